//! How much a title page speaks of a family.

use advisor_core::model::Family;

use super::title_page::{HEAD, TitlePage};
use crate::{interpret::section, layout::Phrase};

/// A line of the title stands out if its print is at least this share of that of the largest with a term.
const PROMINENT: f32 = 0.9;
const MOST_HEADLINE_WORDS: usize = 14;
/// A line with a term outweighs one with a word of `unlike` if its print is this much larger.
const OUTWEIGHS: f32 = 1.1;
/// A term in the title counts for more than all those in the body.
const TITLE_TERM_SCORE: usize = 10;
const MOST_TITLE_TERMS: usize = 3;
const MOST_BODY_TERMS: usize = 9;

/// How a page speaks of a family.
#[derive(Debug, Clone, PartialEq)]
pub enum FamilyMatch {
    /// It has none of the family's terms.
    NoTerm,
    /// This line of its title names another kind of document.
    OtherDocument(String),
    /// This line of its title names a neighbouring product.
    UnlikeTitle(String),
    /// Its title has no term, and its text names neighbouring products at least as often as the family.
    UnlikeBody,
    /// The higher, the more it speaks of the family.
    Score(usize),
}

impl FamilyMatch {
    pub fn of(title_page: &TitlePage, family: &Family) -> Self {
        let (terms, unlike) = (&family.phrases.terms, &family.phrases.unlike);
        let (in_title, in_body) = (title_page.title.find_all(terms).count(), title_page.body.find_all(terms).count());
        if in_title + in_body == 0 {
            return Self::NoTerm;
        }
        let headlines = headlines(title_page, family);
        if let Some(line) = headlines.iter().find(|line| line.text.has_any(&family.document_model.not_datasheets)) {
            return Self::OtherDocument(line.as_str().to_owned());
        }
        let (of_neighbours, others): (Vec<&Phrase>, Vec<_>) =
            headlines.iter().partition(|line| line.text.has_any(unlike));
        let is_outweighed =
            |line: &Phrase| others.iter().any(|other| other.size > OUTWEIGHS * line.size && other.text.has_any(terms));
        match of_neighbours.into_iter().max_by(|a, b| a.size.total_cmp(&b.size)) {
            Some(line) if !is_outweighed(line) => Self::UnlikeTitle(line.as_str().to_owned()),
            None if in_title == 0 && title_page.body.find_all(unlike).count() >= in_body => Self::UnlikeBody,
            _ => Self::Score(TITLE_TERM_SCORE * in_title.min(MOST_TITLE_TERMS) + in_body.min(MOST_BODY_TERMS)),
        }
    }
}

/// The lines of the title block that stand out, and so say what the document is.
fn headlines<'a>(title_page: &'a TitlePage, family: &Family) -> Vec<&'a Phrase> {
    let with_term = title_page.title_phrases().filter(|phrase| phrase.text.has_any(&family.phrases.terms));
    let largest = with_term.map(|phrase| phrase.size).fold(0.0, f32::max);
    let is_headline = |phrase: &&Phrase| {
        let is_prominent = phrase.size >= PROMINENT * largest || phrase.bounds.top < HEAD * title_page.page.height;
        let opens_section =
            || phrase.size < largest && section::named_by(&phrase.text, &family.document_model).is_some();
        let is_item = phrase.as_str().starts_with(['•', '-']);
        phrase.words.len() <= MOST_HEADLINE_WORDS && is_prominent && !is_item && !opens_section()
    };
    title_page.title_phrases().filter(is_headline).collect()
}
