//! A page that is searched for pins.

use std::cell::OnceCell;

use advisor_core::model::words::PinWords;

use super::label::Label;
use crate::{
    document::{Page, Rect},
    layout::{PageLayout, Phrase},
    pinout::Pin,
};

/// A phrase of more words is no title.
const MOST_TITLE_WORDS: usize = 10;
/// In points. No bar over a name is longer.
const LONGEST_BAR: f32 = 120.0;

pub struct PinPage<'a> {
    pub layout: &'a PageLayout,
    pub words: &'a PinWords,
    drawn: &'a Page,
    titles: OnceCell<Vec<&'a Phrase>>,
    short_rules: OnceCell<Vec<Rect>>,
}

impl<'a> PinPage<'a> {
    pub fn new(layout: &'a PageLayout, drawn: &'a Page, words: &'a PinWords) -> Self {
        Self { layout, words, drawn, titles: OnceCell::new(), short_rules: OnceCell::new() }
    }

    /// Every word, upright or not.
    pub fn labels(&self) -> impl Iterator<Item = Label<'a>> + use<'a> {
        self.layout.phrases.iter().flat_map(Label::all_of).chain(self.sideways())
    }

    pub fn sideways(&self) -> impl Iterator<Item = Label<'a>> + use<'a> {
        self.drawn.sideways.iter().map(Label::sideways)
    }

    pub fn rules(&self) -> &'a [Rect] {
        &self.drawn.rules
    }

    /// The rules that may be bars over names.
    pub fn short_rules(&self) -> &[Rect] {
        let is_short = |rule: &Rect| rule.width() + rule.height() < LONGEST_BAR;
        self.short_rules.get_or_init(|| self.drawn.rules.iter().copied().filter(is_short).collect())
    }

    /// The headings and captions that announce a pin-out.
    pub fn titles(&self) -> &[&'a Phrase] {
        let is_title = |phrase: &&Phrase| {
            phrase.words.len() <= MOST_TITLE_WORDS
                && phrase.as_str().len() >= "引脚".len()
                && !phrase.as_str().starts_with(char::is_lowercase)
                && self.words.titles.is_in(&phrase.text)
        };
        self.titles.get_or_init(|| self.layout.phrases.iter().filter(is_title).collect())
    }

    pub fn pin(&self, number: impl ToString, name: &str, bounds: Rect) -> Pin {
        Pin {
            number: number.to_string(),
            name: name.to_owned(),
            pin_type: None,
            page: self.layout.index as u32 + 1,
            bounds,
        }
    }
}

/// How far apart two boxes are; not above 0 if they meet.
pub fn gap(a: &Rect, b: &Rect) -> f32 {
    (-a.overlap_x(b)).max(-a.overlap_y(b))
}
