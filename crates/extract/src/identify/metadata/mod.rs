//! What a sheet says of itself: its maker, revision, date and status. What is in doubt stays empty.

mod date;
mod history;
mod lifecycle;
pub mod maker;
mod maker_votes;
mod revision;

use std::cell::OnceCell;

use advisor_core::model::Models;
pub(super) use date::YEARS;
use indexmap::IndexSet;
use regex::Regex;

use crate::{
    document::{Document, Page},
    layout::{PageLayout, lines},
    record::Datasheet,
};

/// The share of a page's height that its running head, or its foot, may take.
const MARGIN: f32 = 0.11;
/// The same from the outermost line, on a page that its text does not fill.
const OUTER_LINES: f32 = 0.04;
/// The share of the title page that the title block may take.
const TITLE_BLOCK: f32 = 0.3;
/// Print this much larger than the body's is the title's, wherever it stands.
const TITLE_SIZE: f32 = 1.4;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Zone {
    Head,
    /// High on the title page, or in large print there.
    Title,
    Body,
    Foot,
}

/// A phrase and where it stands.
#[derive(Debug)]
struct Snippet<'a> {
    text: &'a str,
    zone: Zone,
    on_title_page: bool,
    /// Whether nothing else is on its line.
    alone: bool,
}

impl Snippet<'_> {
    fn is_in_margin(&self) -> bool {
        matches!(self.zone, Zone::Head | Zone::Foot)
    }
}

/// Adds what the title page and the margins of the next one tell; failing that, what the small print does.
pub fn add(sheet: Datasheet, title_page: &PageLayout, document: &Document, models: &Models) -> Datasheet {
    let next = Some(title_page.index + 1).filter(|index| *index < document.page_count());
    let next = next.map(|index| PageLayout::new(index, &margins_of(document.page(index)), &title_page.lexicon));
    let mut snippets = snippets_of(title_page, true);
    snippets.extend(next.iter().flat_map(|page| snippets_of(page, false)));
    let small_print = SmallPrint::new(title_page, document);

    let revision = revision::find(&snippets);
    let (vendors, companies) = (&models.vendors, &models.words.companies);
    let maker = maker::in_margins(&snippets, vendors, companies)
        .or_else(|| maker_votes::winner(title_page, small_print.pages(), vendors, companies))
        .or_else(|| maker::by_address(&snippets, vendors, companies));
    let mut date = date::find(&snippets, revision.is_some());
    if date.as_ref().is_none_or(|date| !date::has_month(date)) {
        let year = date.as_ref().map(|date| date[0]);
        let latest = |page: &PageLayout| {
            let next_page =
                || small_print.page(page.index + 1).map(|next| snippets_of(next, false)).unwrap_or_default();
            history::latest_date(&snippets_of(page, false), next_page, year)
        };
        date = small_print.pages().find_map(latest).or(date);
    }
    let stamps = &document.page(title_page.index).stamps;
    Datasheet {
        maker,
        date: date.as_ref().map(date::to_text),
        lifecycle: lifecycle::find(&snippets, stamps, &models.words.lifecycle).map(|status| status.name().to_owned()),
        revision,
        ..sheet
    }
}

/// The pages on which legal notices and revision histories stand, each laid out when it is first needed.
struct SmallPrint<'a> {
    title_page: &'a PageLayout,
    document: &'a Document<'a>,
    layouts: Vec<OnceCell<Box<PageLayout>>>,
}

impl<'a> SmallPrint<'a> {
    fn new(title_page: &'a PageLayout, document: &'a Document) -> Self {
        Self { title_page, document, layouts: (0..document.page_count()).map(|_| OnceCell::new()).collect() }
    }

    fn page(&self, index: usize) -> Option<&PageLayout> {
        let lay_out = || Box::new(PageLayout::new(index, self.document.page(index), &self.title_page.lexicon));
        Some(self.layouts.get(index)?.get_or_init(lay_out))
    }

    /// The likeliest first. Distributors and archives append a page of their own, so the last may not be the sheet's.
    fn pages(&self) -> impl Iterator<Item = &PageLayout> {
        let (second, last) = (self.title_page.index + 1, self.layouts.len().saturating_sub(1));
        let indexes = IndexSet::from([last, second, last.saturating_sub(1)]);
        indexes.into_iter().filter(move |index| *index >= second).filter_map(|index| self.page(index))
    }
}

/// Where the head ends and the foot starts.
fn body_span(height: f32, baselines: impl Iterator<Item = f32>) -> (f32, f32) {
    let (first, last) = baselines.fold((height, 0.0), |(first, last), at| (at.min(first), at.max(last)));
    ((MARGIN * height).max(first + OUTER_LINES * height), ((1.0 - MARGIN) * height).min(last - OUTER_LINES * height))
}

fn margins_of(page: &Page) -> Page {
    let (top, bottom) = body_span(page.height, page.words.iter().map(|word| word.baseline));
    let words = page.words.iter().filter(|word| !(top..bottom).contains(&word.baseline));
    Page { width: page.width, height: page.height, words: words.cloned().collect(), ..Page::default() }
}

fn snippets_of(page: &PageLayout, on_title_page: bool) -> Vec<Snippet<'_>> {
    let (top, bottom) = body_span(page.height, page.phrases.iter().map(|phrase| phrase.baseline));
    let mut snippets = Vec::new();
    for line in lines(&page.phrases) {
        snippets.extend(line.iter().map(|phrase| {
            let zone = match phrase.baseline {
                at if at < top => Zone::Head,
                at if at >= bottom => Zone::Foot,
                at if at < TITLE_BLOCK * page.height || phrase.size > TITLE_SIZE * page.body_size => Zone::Title,
                _ => Zone::Body,
            };
            Snippet { text: phrase.as_str(), zone, on_title_page, alone: line.len() == 1 }
        }));
    }
    snippets
}

/// Letters and word boundaries are those of ASCII, which compiles and matches several times faster.
fn ascii_regex(source: &str) -> Regex {
    let source = source.replace(r"\b", r"(?-u:\b)").replace(r"\d", "[0-9]");
    Regex::new(&source).expect("the pattern is valid")
}
