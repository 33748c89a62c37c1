//! A document's text in sentences and lines, whatever its family.

use advisor_core::{model::Words, text::PlainText};

use crate::{
    document::Document,
    identify::TitlePage,
    layout::{Lexicon, PageLayout},
    text_order,
};

const MOST_PAGES: usize = 50;
const LONGEST_TITLE: usize = 200;
/// Print that is this much larger than the body's is a heading.
const HEADING_SIZE: f32 = 1.15;

pub fn plain_text(document: &Document, words: &Words) -> PlainText {
    let lexicon = Lexicon::new(&words.tables);
    let mut text = PlainText::default();
    for index in 0..document.page_count().min(MOST_PAGES) {
        let page = PageLayout::new(index, document.page(index), &lexicon);
        if index == 0 {
            text.title = TitlePage::new(&page, &[]).title.as_str().chars().take(LONGEST_TITLE).collect();
        }
        for passage in text_order::passages(&page) {
            text.add_line(passage.own_text());
            if passage.size > HEADING_SIZE * page.body_size {
                text.add_heading(passage.own_text());
            }
        }
        if text.is_full() {
            break;
        }
        text.contents.push('\u{c}');
    }
    text
}
