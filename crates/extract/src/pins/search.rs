//! Chooses the pages that may show pins, and reads each in every way.

use advisor_core::{
    model::words::PinWords,
    text::{Text, normalize},
};

use super::{
    ball_grid, caption, diagram, legend,
    page::PinPage,
    reading::{Kind, Reading},
    table::Tables,
    terminals, unnumbered,
};
use crate::{document::Document, interpret::Pages, page_selection::large_lines};

/// The most pages that are read for their pins alone.
const MOST_ADDED_PAGES: usize = 24;
/// Symbols and lettered drawings are looked for on so many pages, from the title page on.
const FRONT_PAGES: usize = 2;
/// A sheet without bookmarks is searched for headings on so many pages.
const MOST_SKIMMED: usize = 60;
/// No sheet has more; a file that does is no datasheet.
const MOST_READINGS: usize = 200;

/// Searches the pages that were read anyway. Of the others: those under a title of pins, and where pins go on.
pub fn read(pages: &Pages, first: usize, words: &PinWords) -> Vec<Reading> {
    let is_all_read = (first..pages.count()).all(|index| pages.laid_out(index).is_some());
    let marked = if is_all_read { Vec::new() } else { marked_pages(pages, words) };
    let (mut readings, mut tables) = (Vec::new(), Tables::default());
    let (mut added_pages, mut goes_on) = (0, false);
    for index in first..pages.count() {
        let added;
        let layout = match pages.laid_out(index) {
            Some(layout) => layout,
            None if (goes_on || marked.contains(&index)) && added_pages < MOST_ADDED_PAGES => {
                added_pages += 1;
                added = pages.lay_out(index);
                &added
            }
            None => {
                goes_on = false;
                continue;
            }
        };
        let page = PinPage::new(layout, pages.document.page(index), words);
        let table_areas = tables.read(&page);
        let mut figures = diagram::find_all(&page, &table_areas);
        figures.extend(ball_grid::find_all(&page));
        figures.extend(legend::find_all(&page, &table_areas));
        if index < first + FRONT_PAGES && figures.is_empty() && table_areas.is_empty() {
            figures.extend(terminals::find_all(&page));
            figures.extend(unnumbered::find_all(&page));
        }
        caption::add(&mut figures, &page, &table_areas);
        let has_pins = figures.iter().any(|figure| figure.is_titled) || !table_areas.is_empty();
        let is_in_section =
            (has_pins || marked.contains(&index)) && is_in_pin_section(pages.document, index + 1, words);
        goes_on = tables.is_unfinished() || is_in_section && !tables.has_just_ended(index);
        readings.extend(figures.into_iter().map(|figure| Reading { ocr: layout.ocr, ..figure.checked() }));
    }
    readings.extend(tables.finish());
    readings.truncate(MOST_READINGS);
    keep_the_best(readings)
}

/// What has no title counts only if it is whole, and if the sheet has nothing better.
fn keep_the_best(mut readings: Vec<Reading>) -> Vec<Reading> {
    readings.retain(|reading| reading.is_titled || reading.fault.is_none());
    if readings.iter().any(|reading| reading.kind != Kind::Unnumbered) {
        readings.retain(|reading| reading.kind != Kind::Unnumbered);
    }
    if readings.iter().any(|reading| reading.is_titled && reading.fault.is_none()) {
        readings.retain(|reading| reading.is_titled);
    }
    readings
}

fn is_title(text: &str, words: &PinWords) -> bool {
    let text = Text::new(normalize(text));
    words.titles.is_in(&text) && !words.other_figures.is_in(&text)
}

/// Whether the last bookmark before a page leads to pins, and no other section starts on that page.
fn is_in_pin_section(document: &Document, index: usize, words: &PinWords) -> bool {
    let up_to_it = document.bookmarks().iter().filter(|bookmark| bookmark.page <= index);
    up_to_it.max_by_key(|bookmark| bookmark.page).is_none_or(|last| is_title(&last.title, words))
}

/// The pages on which a bookmark, or else a heading on a page that was skimmed, announces pins.
fn marked_pages(pages: &Pages, words: &PinWords) -> Vec<usize> {
    let bookmarks = pages.document.bookmarks().iter().filter(|bookmark| pages.laid_out(bookmark.page).is_none());
    let mut marked: Vec<_> = bookmarks.filter(|it| is_title(&it.title, words)).map(|it| it.page).collect();
    let skimmed = pages.document.decoded_pages().take_while(|(index, _)| *index < MOST_SKIMMED);
    let unread = skimmed.filter(|(index, _)| pages.laid_out(*index).is_none());
    let headed = unread.filter(|(_, page)| large_lines(page).iter().any(|line| is_title(line, words)));
    marked.extend(headed.map(|(index, _)| index));
    marked
}
