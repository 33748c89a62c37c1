//! The first page that speaks of a product: its title block, and the families that it may belong to.

use advisor_core::{
    model::Family,
    text::{Pattern, Text},
};

use super::{
    page::{PageText, Phrase},
    parts::name,
    section,
    structure::cell,
};
use crate::document::Rect;

/// The share of the page's height in which small print is part of the title too.
const HEAD: f32 = 0.13;
/// A page with no more phrases than this is all title, down to its first section or list.
const SPARSE: usize = 24;
/// Print that is this much larger than the body's belongs to a title.
const TITLE_SIZE: f32 = 1.17;

pub struct Front<'a> {
    pub page: &'a PageText,
    pub title_boxes: Vec<Rect>,
    pub title: Text,
    pub body: Text,
}

/// How a page speaks of a family.
#[derive(Debug, Clone, PartialEq)]
pub enum Affinity {
    /// It has none of the family's terms.
    Silent,
    /// This line of its title names another kind of document.
    OtherDocument(String),
    /// This line of its title names a neighbouring product.
    UnlikeTitle(String),
    /// Its title has no term, and its text names neighbouring products at least as often as the family.
    UnlikeBody,
    /// The higher, the more it speaks of the family.
    Score(usize),
}

impl<'a> Front<'a> {
    pub fn new(page: &'a PageText, families: &[Family]) -> Self {
        let is_sparse = page.phrases.len() <= SPARSE;
        let opens_body =
            |phrase: &&Phrase| is_sparse && (phrase.as_str().starts_with('•') || is_heading(&phrase.text, families));
        let body_start = page.phrases.iter().find(opens_body);
        let top = page.phrases.first().map_or(0.0, |first| first.bounds.top);
        let is_title = |phrase: &&Phrase| {
            let is_high = phrase.bounds.top < (HEAD * page.height).max(top + 0.05 * page.height);
            phrase.size > TITLE_SIZE * page.body_size
                && phrase.bounds.top < 0.9 * page.height
                && !phrase.as_str().starts_with('•')
                || is_high
                || is_sparse && body_start.is_none_or(|start| phrase.baseline < start.baseline)
        };
        let (mut title, mut body) = (Vec::<&Phrase>::new(), Vec::new());
        for phrase in &page.phrases {
            let is_above = |above: &&Phrase| {
                (above.bounds.left - phrase.bounds.left).abs() < 1.0
                    && above.size == phrase.size
                    && phrase.bounds.top - above.bounds.bottom < 0.6 * phrase.size
                    && cell::starts_with_name(&above.text)
            };
            let goes_on_with_list = || cell::starts_with_name(&phrase.text) && title.iter().any(is_above);
            if is_title(&phrase) || goes_on_with_list() { title.push(phrase) } else { body.push(phrase) }
        }
        Self {
            page,
            title_boxes: title.iter().map(|phrase| phrase.bounds).collect(),
            title: Text::join(title.iter().map(|phrase| phrase.as_str())),
            body: Text::join(body.iter().map(|phrase| phrase.as_str())),
        }
    }

    /// The large lines at the top of a later page that say what the product is.
    pub fn repeated_headlines(page: &PageText, family: &Family) -> Vec<Rect> {
        let top = page.within(Rect::new(0.0, 0.0, page.width, 0.25 * page.height));
        let headlines = top.filter(|phrase| {
            phrase.size > TITLE_SIZE * page.body_size
                && phrase.words.len() < 12
                && phrase.text.has_any(&family.phrases.terms)
        });
        headlines.map(|phrase| phrase.bounds).collect()
    }

    pub fn is_title(&self, bounds: &Rect) -> bool {
        self.title_boxes.iter().any(|title| {
            title.holds_middle_of(bounds) || bounds.holds_middle_of(title) && bounds.height() < 2.5 * title.height()
        })
    }

    /// The phrases of the title block, from the top down.
    pub fn title_phrases(&self) -> impl DoubleEndedIterator<Item = &Phrase> + Clone {
        self.page.phrases.iter().filter(|phrase| self.is_title(&phrase.bounds))
    }

    /// Those of them that are no heading of a section.
    pub fn title_lines(&self, family: &Family) -> impl DoubleEndedIterator<Item = &Phrase> {
        self.title_phrases().filter(|phrase| section::named_by(&phrase.text, &family.document_model).is_none())
    }

    /// The line of the title block that says what the product is.
    pub fn headline(&self, family: &Family) -> Option<String> {
        let lines = self.title_lines(family).rev().filter(|phrase| phrase.text.has_any(&family.phrases.terms));
        lines.max_by(|a, b| a.size.total_cmp(&b.size)).map(|phrase| phrase.as_str().to_owned())
    }

    /// Whether the page has a large name and the sections of a datasheet, as no cover has.
    pub fn opens_a_sheet(&self, families: &[Family]) -> bool {
        !name::find_all(self.title.as_str()).is_empty()
            && self.page.phrases.iter().any(|phrase| is_heading(&phrase.text, families))
    }

    pub fn affinity(&self, family: &Family) -> Affinity {
        let count = |text: &Text, patterns: &[Pattern]| text.find_all(patterns).count();
        let (terms, unlike) = (&family.phrases.terms, &family.phrases.unlike);
        let (in_title, in_body) = (count(&self.title, terms), count(&self.body, terms));
        if in_title + in_body == 0 {
            return Affinity::Silent;
        }
        let with_term = self.title_phrases().filter(|phrase| phrase.text.has_any(terms));
        let largest = with_term.map(|phrase| phrase.size).fold(0.0, f32::max);
        let is_prominent =
            |phrase: &Phrase| phrase.size >= 0.9 * largest || phrase.bounds.top < HEAD * self.page.height;
        let is_heading = |phrase: &Phrase| {
            phrase.size < largest && section::named_by(&phrase.text, &family.document_model).is_some()
        };
        let headlines = self.title_phrases().filter(|phrase| {
            phrase.words.len() <= 14
                && is_prominent(phrase)
                && !is_heading(phrase)
                && !phrase.as_str().starts_with(['•', '-'])
        });
        if let Some(kind) = headlines.clone().find(|phrase| phrase.text.has_any(&family.document_model.not_datasheets))
        {
            return Affinity::OtherDocument(kind.as_str().to_owned());
        }
        let (neighbours, mut others) = (
            headlines.clone().filter(|phrase| phrase.text.has_any(unlike)),
            headlines.filter(|phrase| !phrase.text.has_any(unlike)),
        );
        match neighbours.max_by(|a, b| a.size.total_cmp(&b.size)) {
            Some(line) if !others.any(|other| other.size > 1.1 * line.size && other.text.has_any(terms)) => {
                Affinity::UnlikeTitle(line.as_str().to_owned())
            }
            None if in_title == 0 && count(&self.body, unlike) >= in_body => Affinity::UnlikeBody,
            _ => Affinity::Score(10 * in_title.min(3) + in_body.min(9)),
        }
    }
}

fn is_heading(text: &Text, families: &[Family]) -> bool {
    text.as_str().len() < 40 && families.iter().any(|family| section::named_by(text, &family.document_model).is_some())
}
