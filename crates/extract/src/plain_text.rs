//! A document's text in sentences and lines, whatever its family.

use advisor_core::{model::Words, text::PlainText};

use crate::{
    document::Document,
    identify::TitlePage,
    interpret::Pages,
    layout::{Lexicon, PageLayout},
    text_order,
};

const MOST_PAGES: usize = 50;
const LONGEST_TITLE: usize = 200;
/// Print that is this much larger than the body's is a heading.
const HEADING_SIZE: f32 = 1.15;

/// The text of the pages that a reading has laid out, so that none is laid out twice.
#[derive(Default)]
pub struct PageTexts(Vec<Option<PageText>>);

struct PageText {
    /// Only the first page has one.
    title: Option<String>,
    lines: Vec<Line>,
}

struct Line {
    text: String,
    is_heading: bool,
}

/// The text layer of a document that is not read otherwise.
pub fn plain_text(document: &Document, words: &Words) -> PlainText {
    PageTexts::default().complete(document, words)
}

impl PageTexts {
    pub(crate) fn of(pages: &Pages) -> Self {
        Self((0..pages.count().min(MOST_PAGES)).map(|index| pages.laid_out(index).map(PageText::of)).collect())
    }

    /// Adds the other pages, from the text layer.
    pub fn complete(self, document: &Document, words: &Words) -> PlainText {
        let lexicon = Lexicon::new(&words.tables);
        let lay_out = |index| PageText::of(&PageLayout::new(index, document.page(index), &lexicon));
        let (mut known, mut text) = (self.0.into_iter(), PlainText::default());
        for index in 0..document.page_count().min(MOST_PAGES) {
            let page = known.next().flatten().unwrap_or_else(|| lay_out(index));
            text.title.extend(page.title);
            for line in page.lines {
                text.add_line(&line.text);
                if line.is_heading {
                    text.add_heading(&line.text);
                }
            }
            if text.is_full() {
                break;
            }
            text.contents.push('\u{c}');
        }
        text
    }
}

impl PageText {
    fn of(page: &PageLayout) -> Self {
        let title = || TitlePage::new(page, &[]).title.as_str().chars().take(LONGEST_TITLE).collect();
        let lines = text_order::passages(page).into_iter().map(|passage| Line {
            text: passage.own_text().to_owned(),
            is_heading: passage.size > HEADING_SIZE * page.body_size,
        });
        Self { title: (page.index == 0).then(title), lines: lines.collect() }
    }
}
