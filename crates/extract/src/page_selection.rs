//! Reads the pages that matter: all of a short sheet, and of a long one those that its bookmarks or headings point to.

use advisor_core::{
    model::{Family, Structure},
    text::{Text, normalize},
};

use crate::{
    document::{Document, Page},
    identify::TitlePage,
    interpret::{Contents, Origin, Pages, section},
};

/// A sheet of up to this many pages is read whole.
const SHORT: usize = 10;
/// Of a longer one, these are read in any case, from the title page on.
const OPENING: usize = 6;
/// A series is compared under its description, which after a long list of contents may start on any of so many pages.
const DESCRIPTION_STARTS_WITHIN: usize = 16;
const DESCRIPTION_PAGES: usize = 3;
/// The most pages that are read on from one bookmark.
const LONGEST_SECTION: usize = 6;
/// The most pages that are read of any sheet.
const MOST_PAGES: usize = 80;
/// The most pages that are skimmed for headings, in a sheet that has no bookmarks and is too long to read whole.
const MOST_SKIMMED: usize = 600;
/// A line of more words is no heading.
const MOST_HEADING_WORDS: usize = 8;
/// The title may come again on so many pages after the first.
const TITLE_REPEATS: usize = 2;
/// Tables of order codes are often appended with no bookmark, so this many pages after the last one are read too.
const APPENDED_PAGES: usize = 3;
/// Of a sheet that is too long to read, so many last pages are searched for order codes.
const LAST_PAGES: usize = 12;

pub fn read(title_page: &TitlePage, pages: &Pages, family: &Family) -> Contents {
    let document = pages.document;
    let mut contents = Contents::default();
    contents.add(pages.get(title_page.page.index), &family.document_model, |bounds| title_page.is_title(bounds));
    let starts = section_starts(document, family).or_else(|| skimmed_starts(document, family));
    let description = description_pages(document, family);
    // How many more pages the section that is being read may take.
    let mut allowance = OPENING;
    let mut pages_read = 1;
    let mut is_cut = false;
    for index in title_page.page.index + 1..document.page_count() {
        if starts.as_ref().is_none_or(|starts| starts.contains(&index)) {
            allowance = allowance.max(LONGEST_SECTION);
        }
        if description.contains(&index) {
            allowance = allowance.max(1);
        }
        if allowance == 0 {
            is_cut &= document.bookmarks().iter().all(|bookmark| bookmark.page != index);
            contents.cut_pages.extend(is_cut.then_some(index));
            continue;
        }
        if pages_read == MOST_PAGES {
            contents.unread_pages.push(index);
            allowance -= 1;
            continue;
        }
        let statements_before = contents.statements.len();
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
        // A table of parts is followed to its end.
        let lists_parts =
            contents.statements[statements_before..].last().is_some_and(|row| row.origin == Origin::PartTable);
        allowance = if goes_on { allowance - 1 } else { 0 }.max(usize::from(lists_parts));
        let has_table = contents.statements[statements_before..].iter().any(|row| row.origin.is_table());
        is_cut = allowance == 0 && has_table && contents.open_section().is_some_and(|open| is_wanted(open, family));
        pages_read += 1;
    }
    add_ordering_pages(&mut contents, title_page.page.index, pages);
    if family.grading().is_some() {
        contents.state_ordering_rows(&family.document_model, &title_page.page.lexicon);
    }
    contents
}

/// Adds the ordering tables of the pages that were passed over: at a bookmark, at the very end, and where one goes on.
fn add_ordering_pages(contents: &mut Contents, first: usize, pages: &Pages) {
    let count = pages.count();
    if contents.outlines.len() == count - first {
        return;
    }
    let bookmarks = pages.document.bookmarks();
    let is_ordering = |title: &str| pages.ordering_words.titles.is_in(&Text::new(normalize(title)));
    let marked: Vec<_> = bookmarks.iter().filter(|it| is_ordering(&it.title)).map(|it| it.page).collect();
    let was_cut = !contents.unread_pages.is_empty();
    let mut goes_on = false;
    for index in first..count {
        let is_marked = marked.iter().any(|page| (*page..=page + 1).contains(&index));
        let is_at_end = was_cut && index + LAST_PAGES >= count;
        let is_read = contents.outlines.iter().any(|outline| outline.page == index);
        if !is_read && (goes_on || is_marked || is_at_end) {
            contents.add_ordering_tables(pages.get(index));
        }
        goes_on = contents.ordering_tables.iter().any(|table| table.page == index);
    }
}

/// Where a family that reads tables of parts may find one among a long sheet's features and description.
fn description_pages(document: &Document, family: &Family) -> Vec<usize> {
    let model = &family.document_model;
    if document.page_count() <= SHORT || model.part_columns.is_empty() || family.is_fallback {
        return Vec::new();
    }
    let describes = |title: &str| {
        let section = section::named_by(&Text::new(normalize(title)), model).map(|index| &model.sections[index]);
        section.is_some_and(|it| matches!(it.structure, Structure::List | Structure::Text) && !it.gives.is_empty())
    };
    let early = document.bookmarks().iter().filter(|bookmark| bookmark.page < DESCRIPTION_STARTS_WITHIN);
    early.filter(|bookmark| describes(&bookmark.title)).flat_map(|it| it.page..it.page + DESCRIPTION_PAGES).collect()
}

/// Names the pages that were wanted and not read.
pub fn notes(contents: &Contents) -> impl Iterator<Item = String> {
    let limits = [(MOST_PAGES, "a sheet", &contents.unread_pages), (LONGEST_SECTION, "a section", &contents.cut_pages)];
    let reached = limits.into_iter().filter(|(.., left_out)| !left_out.is_empty());
    reached.map(|(most, whole, left_out)| {
        format!("at most {most} pages of {whole} are read, which left out: {}", page_numbers(left_out))
    })
}

fn page_numbers(indexes: &[usize]) -> String {
    let run = |pages: &[usize]| match pages {
        [first, .., last] => format!("{} to {}", first + 1, last + 1),
        _ => (pages[0] + 1).to_string(),
    };
    indexes.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(", ")
}

/// The pages with a wanted heading, if a sheet is too long to read whole; also those that are too far on to skim.
fn skimmed_starts(document: &Document, family: &Family) -> Option<Vec<usize>> {
    if document.page_count() <= MOST_PAGES {
        return None;
    }
    let skimmed = document.page_count().min(MOST_SKIMMED);
    let has_heading = |index: &usize| large_lines(document.page(*index)).iter().any(|line| opens_wanted(line, family));
    let starts: Vec<_> = (0..skimmed).filter(has_heading).collect();
    (starts.len() >= 2).then(|| starts.into_iter().chain(skimmed..document.page_count()).collect())
}

/// The short lines in larger print than most of a page, found without laying it out.
pub fn large_lines(page: &Page) -> Vec<String> {
    let mut sizes: Vec<_> = page.words.iter().map(|word| word.size).collect();
    sizes.sort_by(f32::total_cmp);
    let usual = sizes.get(sizes.len() / 2).copied().unwrap_or_default();
    let mut large: Vec<_> = page.words.iter().filter(|word| word.size > usual || word.bold).collect();
    large.sort_by(|a, b| {
        a.baseline.round().total_cmp(&b.baseline.round()).then(a.bounds.left.total_cmp(&b.bounds.left))
    });
    let lines = large.chunk_by(|a, b| a.baseline.round() == b.baseline.round());
    let short = lines.filter(|line| line.len() <= MOST_HEADING_WORDS);
    short.map(|line| line.iter().map(|word| word.text.as_str()).collect::<Vec<_>>().join(" ")).collect()
}

fn opens_wanted(heading: &str, family: &Family) -> bool {
    section::named_by(&Text::new(normalize(heading)), &family.document_model)
        .is_some_and(|section| is_wanted(section, family))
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
    let mut starts: Vec<_> = bookmarks
        .iter()
        .filter(|bookmark| opens_wanted(&bookmark.title, family))
        .map(|bookmark| bookmark.page)
        .collect();
    starts.dedup();
    let last = bookmarks.iter().map(|bookmark| bookmark.page).max()?;
    (starts.len() >= 2).then(|| starts.into_iter().chain(last + 1..=last + APPENDED_PAGES).collect())
}
