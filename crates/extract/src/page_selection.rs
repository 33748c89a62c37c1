//! Reads the pages that matter: all of a short sheet, and of a long one those that its bookmarks point to.

use advisor_core::{
    model::{Family, Structure},
    text::{Text, normalize},
};

use crate::{
    document::Document,
    identify::TitlePage,
    interpret::{Contents, Pages, section},
};

/// A sheet of up to this many pages is read whole.
const SHORT: usize = 10;
/// Of a longer one, these are read in any case, from the title page on.
const OPENING: usize = 6;
/// The most pages that are read on from one bookmark.
const LONGEST_SECTION: usize = 6;
/// The most pages that are read of any sheet.
const MOST_PAGES: usize = 80;
/// The title may come again on so many pages after the first.
const TITLE_REPEATS: usize = 2;
/// Tables of order codes are often appended with no bookmark, so this many pages after the last one are read too.
const APPENDED_PAGES: usize = 3;

pub fn read(title_page: &TitlePage, pages: &Pages, family: &Family) -> Contents {
    let document = pages.document;
    let mut contents = Contents::default();
    contents.add(pages.get(title_page.page.index), &family.document_model, |bounds| title_page.is_title(bounds));
    let starts = section_starts(document, family);
    // How many more pages the section that is being read may take.
    let mut allowance = OPENING;
    let mut pages_read = 1;
    for index in title_page.page.index + 1..document.page_count() {
        if starts.as_ref().is_none_or(|starts| starts.contains(&index)) {
            allowance = allowance.max(LONGEST_SECTION);
        }
        if allowance == 0 || pages_read == MOST_PAGES {
            continue;
        }
        let page = pages.get(index);
        // After a cover or a page of revisions, the title comes again.
        let headlines = if index <= title_page.page.index + TITLE_REPEATS {
            TitlePage::repeated_headlines(&page.layout, family)
        } else {
            Vec::new()
        };
        contents.add(page, &family.document_model, |bounds| {
            headlines.iter().any(|headline| headline.holds_middle_of(bounds))
        });
        let goes_on = index < title_page.page.index + OPENING
            || contents.open_section().is_some_and(|open| is_wanted(open, family));
        allowance = if goes_on { allowance - 1 } else { 0 };
        pages_read += 1;
    }
    contents
}

fn is_wanted(section: usize, family: &Family) -> bool {
    matches!(family.document_model.sections[section].structure, Structure::Ordering | Structure::Table)
}

/// The pages on which wanted sections start; `None` if the bookmarks do not tell, or need not.
fn section_starts(document: &Document, family: &Family) -> Option<Vec<usize>> {
    if document.page_count() <= SHORT {
        return None;
    }
    let bookmarks = document.bookmarks();
    let opens_wanted = |title: &str| {
        section::named_by(&Text::new(normalize(title)), &family.document_model)
            .is_some_and(|section| is_wanted(section, family))
    };
    let mut starts: Vec<_> =
        bookmarks.iter().filter(|bookmark| opens_wanted(&bookmark.title)).map(|bookmark| bookmark.page).collect();
    starts.dedup();
    let last = bookmarks.iter().map(|bookmark| bookmark.page).max()?;
    (starts.len() >= 2).then(|| starts.into_iter().chain(last + 1..=last + APPENDED_PAGES).collect())
}
