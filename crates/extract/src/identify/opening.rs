//! The texts with which a sheet opens, each with how much it can tell of what the product is.

use advisor_core::{
    model::{Models, Structure, TITLE, words::TitleWords},
    text::{Pattern, Text},
};

use super::title_page::TitlePage;
use crate::{
    interpret::{Contents, Pages, Passage, section},
    layout::Phrase,
    part_names,
};

/// After a cover, the description may start so many pages later.
const MOST_LATER_PAGES: usize = 2;
/// A block of more words is a paragraph, however large its print.
const MOST_HEADLINE_WORDS: usize = 28;
/// The lines of one headline differ in size by at most this share, and lie at most so many font sizes apart.
const SIZE_SPREAD: f32 = 0.06;
const LINE_GAP: f32 = 0.75;
/// The most tokens before the verb of a sentence that says what the product is.
const LONGEST_SUBJECT: usize = 24;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Rank {
    /// Lines of the title block, with their font size.
    Headline(f32),
    /// What follows the verb in `The XY100 is a ...`.
    Definition,
    Other,
}

#[derive(Debug)]
pub struct OpeningText {
    pub text: Text,
    pub rank: Rank,
}

pub struct Opening {
    pub texts: Vec<OpeningText>,
    /// What the definition says before its verb: `The XY100`.
    pub defined: String,
}

/// The headlines, the definition, and the other sentences and items. Lists of applications are left out.
pub fn read(title_page: &TitlePage, pages: &Pages, models: &Models) -> Opening {
    let (first, model) = (title_page.page.index, &models.blank.document_model);
    let mut contents = Contents::default();
    contents.add(pages.get(first), model, |bounds| title_page.is_title(bounds));
    let has_definition =
        |contents: &Contents| contents.passages.iter().any(|it| definition(it, &models.words.titles).is_some());
    let has_term = models.families.iter().any(|family| title_page.title.has_any(&family.phrases.terms));
    for index in (first + 1..pages.count()).take(MOST_LATER_PAGES) {
        if (title_page.is_cover() || !has_term) && !has_definition(&contents) {
            contents.add(pages.get(index), model, |_| false);
        }
    }
    let tells_of_product = |passage: &&Passage| {
        let section = passage.location.section.map(|index| &model.sections[index]);
        let lists_uses =
            Text::new(&passage.location.heading).words().any(|word| models.words.titles.uses.contains(word));
        passage.location.section == Some(TITLE)
            || !lists_uses && section.is_none_or(|it| it.structure != Structure::Ignored)
    };
    let is_listed = |phrase: &Phrase| {
        let mut holders = contents
            .passages
            .iter()
            .filter(|it| it.location.page == first && it.bounds.holds_middle_of(&phrase.bounds));
        phrase.as_str().starts_with(['•', '-']) || holders.any(|passage| !tells_of_product(&passage))
    };
    let largest = title_page.title_phrases().max_by(|a, b| a.size.total_cmp(&b.size)).map_or(0.0, |it| it.size);
    let is_alone_largest = title_page.title_phrases().filter(|it| it.size >= largest).count() == 1;
    let is_heading = |phrase: &Phrase| {
        !(is_alone_largest && phrase.size >= largest) && section::named_by(&phrase.text, model).is_some()
    };
    let lines = title_page.title_phrases().filter(|it| !is_listed(it) && !is_heading(it));
    let mut texts = headlines(lines);
    let mut defined = None;
    for passage in contents.passages.iter().filter(tells_of_product) {
        match definition(passage, &models.words.titles).filter(|_| defined.is_none()) {
            Some((subject, text)) => {
                defined = Some(subject.to_owned());
                texts.push(OpeningText { text, rank: Rank::Definition });
            }
            None if passage.location.section == Some(TITLE) => {}
            None if passage.location.page > first && !title_page.is_cover() => {}
            None => texts.push(OpeningText { text: Text::new(passage.own_text()), rank: Rank::Other }),
        }
    }
    Opening { texts, defined: defined.unwrap_or_default() }
}

/// Joins the lines that stand one below another in the same print.
fn headlines<'a>(lines: impl Iterator<Item = &'a Phrase>) -> Vec<OpeningText> {
    let mut blocks: Vec<Vec<&Phrase>> = Vec::new();
    for line in lines {
        let goes_on = |block: &&mut Vec<&Phrase>| {
            let last = block[block.len() - 1];
            (last.size / line.size - 1.0).abs() < SIZE_SPREAD
                && last.bounds.overlap_x(&line.bounds) > 0.0
                && line.bounds.top - last.bounds.bottom < LINE_GAP * line.size
        };
        match blocks.iter_mut().find(goes_on) {
            Some(block) => block.push(line),
            None => blocks.push(vec![line]),
        }
    }
    let headline = |block: Vec<&Phrase>| {
        let words: usize = block.iter().map(|line| line.words.len()).sum();
        let rank = if words <= MOST_HEADLINE_WORDS { Rank::Headline(block[0].size) } else { Rank::Other };
        OpeningText { text: Text::new(block.iter().map(|line| line.as_str()).collect::<Vec<_>>().join("\n")), rank }
    };
    blocks.into_iter().map(headline).collect()
}

/// The subject of a sentence that says what the product is, and what it says.
fn definition<'a>(passage: &'a Passage, words: &TitleWords) -> Option<(&'a str, Text)> {
    let text = &passage.text;
    let verb_at = |index: usize| Some((index, words.verbs.end_from(text, index)?));
    let (verb, end) = (1..text.tokens().len().min(LONGEST_SUBJECT)).find_map(verb_at)?;
    let subject = &text.as_str()[..text.tokens()[verb].span.start];
    let is_product = !part_names::find_all(subject).is_empty() || words.subjects.is_in(&Text::new(subject));
    // In `The XY100 transmitter contains ...`, the subject itself says it.
    let after_name = part_names::find_all(subject).last().map_or("", |name| &subject[name.span.end..]);
    let said = format!("{after_name}; {}", &text.as_str()[text.tokens()[end - 1].span.end..]);
    is_product.then(|| (subject, Text::new(said)))
}

impl OpeningText {
    pub fn is_headline(&self) -> bool {
        matches!(self.rank, Rank::Headline(_))
    }

    /// The size of the largest headline that has one of the patterns.
    pub fn largest_with<'a>(texts: &[Self], patterns: impl Iterator<Item = &'a Pattern> + Clone) -> Option<f32> {
        let size = |opening: &Self| match opening.rank {
            Rank::Headline(size) if patterns.clone().any(|pattern| pattern.is_in(&opening.text)) => Some(size),
            _ => None,
        };
        texts.iter().filter_map(size).reduce(f32::max)
    }
}
