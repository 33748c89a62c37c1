//! The first page that speaks of a product, and its title block.

use advisor_core::{
    model::{DocumentModel, Family, Structure},
    text::Text,
};

use crate::{
    document::Rect,
    interpret::section,
    layout::{PageLayout, Phrase, cell},
    part_names,
};

/// The share of the page's height in which small print is part of the title too.
pub const HEAD: f32 = 0.13;
/// A page with no more phrases than this is all title, down to its first section or list.
const SPARSE: usize = 24;
/// Print that is this much larger than the body's belongs to a title.
const TITLE_SIZE: f32 = 1.17;
/// As shares of the page's height: how far the head reaches below the first line, where the foot starts, and how
/// far down a later page repeats the title.
const BELOW_FIRST_LINE: f32 = 0.05;
const FOOT_STARTS: f32 = 0.9;
const REPEATED_TITLE_ENDS: f32 = 0.25;
const MOST_REPEATED_TITLE_WORDS: usize = 11;
/// A list of part numbers goes on with a line that is aligned to within so many points, and so many font sizes below.
const LIST_ALIGNMENT: f32 = 1.0;
const LIST_LINE_GAP: f32 = 0.6;
/// A box up to this much taller than a line of the title is still that line's.
const TALLEST_TITLE_LINE: f32 = 2.5;
/// In bytes.
const LONGEST_HEADING: usize = 39;

pub struct TitlePage<'a> {
    pub page: &'a PageLayout,
    pub title_boxes: Vec<Rect>,
    pub title: Text,
    pub body: Text,
    /// The subject of the sentence that says what the product is, once that has been found.
    pub defined: String,
}

impl<'a> TitlePage<'a> {
    pub fn new(page: &'a PageLayout, families: &[Family]) -> Self {
        // A cover has no body text to compare sizes with.
        let is_cover = page.phrases.len() <= SPARSE;
        let opens_body = |phrase: &&Phrase| is_bullet_point(phrase) || is_heading(&phrase.text, families);
        let body_start = if is_cover { page.phrases.iter().find(opens_body) } else { None };
        let top = page.phrases.first().map_or(0.0, |first| first.bounds.top);
        let head_ends = (HEAD * page.height).max(top + BELOW_FIRST_LINE * page.height);

        let (mut title, mut body) = (Vec::<&Phrase>::new(), Vec::new());
        for phrase in &page.phrases {
            let is_large = phrase.size > TITLE_SIZE * page.body_size;
            let is_headline = is_large
                && phrase.bounds.top < FOOT_STARTS * page.height
                && (!is_bullet_point(phrase) || follows_on_line(phrase, &title));
            let in_head = phrase.bounds.top < head_ends;
            let on_cover = is_cover && body_start.is_none_or(|start| phrase.baseline < start.baseline);
            if is_headline || in_head || on_cover || goes_on_with_part_list(phrase, &title) {
                title.push(phrase);
            } else {
                body.push(phrase);
            }
        }
        Self {
            page,
            defined: String::new(),
            title_boxes: title.iter().map(|phrase| phrase.bounds).collect(),
            title: Text::join(title.iter().map(|phrase| phrase.as_str())),
            body: Text::join(body.iter().map(|phrase| phrase.as_str())),
        }
    }

    /// The large lines at the top of a later page that say what the product is.
    pub fn repeated_headlines(page: &PageLayout, family: &Family) -> Vec<Rect> {
        let top = page.within(Rect::new(0.0, 0.0, page.width, REPEATED_TITLE_ENDS * page.height));
        let headlines = top.filter(|phrase| {
            phrase.size > TITLE_SIZE * page.body_size
                && phrase.words.len() <= MOST_REPEATED_TITLE_WORDS
                && phrase.text.has_any(&family.phrases.terms)
        });
        headlines.map(|phrase| phrase.bounds).collect()
    }

    pub fn is_cover(&self) -> bool {
        self.page.phrases.len() <= SPARSE
    }

    pub fn is_title(&self, bounds: &Rect) -> bool {
        self.title_boxes.iter().any(|title| {
            title.holds_middle_of(bounds)
                || bounds.holds_middle_of(title) && bounds.height() < TALLEST_TITLE_LINE * title.height()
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

    pub fn names_a_part(&self) -> bool {
        !part_names::find_all(self.title.as_str()).is_empty()
    }

    /// Whether the page has the sections of a datasheet, as no cover letter has.
    pub fn has_sections(&self, families: &[Family]) -> bool {
        let is_read = |text: &Text, model: &DocumentModel| {
            section::named_by(text, model).is_some_and(|index| model.sections[index].structure != Structure::Ignored)
        };
        let mut short = self.page.phrases.iter().filter(|phrase| phrase.as_str().len() <= LONGEST_HEADING);
        short.any(|phrase| families.iter().any(|family| is_read(&phrase.text, &family.document_model)))
    }
}

fn is_heading(text: &Text, families: &[Family]) -> bool {
    text.as_str().len() <= LONGEST_HEADING
        && families.iter().any(|family| section::named_by(text, &family.document_model).is_some())
}

fn is_bullet_point(phrase: &Phrase) -> bool {
    phrase.as_str().starts_with('•')
}

/// Some titles set a bullet between the part numbers of one line.
fn follows_on_line(phrase: &Phrase, title: &[&Phrase]) -> bool {
    title.last().is_some_and(|last| {
        last.is_level_with(phrase) && last.size == phrase.size && phrase.bounds.left - last.bounds.right < phrase.size
    })
}

/// Whether a phrase is the next of some part numbers that the title lists one below another.
fn goes_on_with_part_list(phrase: &Phrase, title: &[&Phrase]) -> bool {
    let is_above = |above: &&Phrase| {
        (above.bounds.left - phrase.bounds.left).abs() < LIST_ALIGNMENT
            && above.size == phrase.size
            && phrase.bounds.top - above.bounds.bottom < LIST_LINE_GAP * phrase.size
            && cell::starts_with_part_number(&above.text)
    };
    cell::starts_with_part_number(&phrase.text) && title.iter().any(is_above)
}
