//! An entry's own words, the terms among them, and the MinHash by which its mirrors are found.

use advisor_core::{part_number::looks_like_part_number, text::squash};
use serde::Serialize;

use super::{queries::EntryText, terms::TermCounter};
use crate::{
    scout::{
        full_text::{IndexedText, Lexer},
        min_hash::{MinHash, stable_hash},
    },
    wording::shortened,
};

/// About so many bytes at the start of a text say what it is about.
const OPENING: usize = 1500;
/// The headings of a long document are mostly those of its figures and chapters.
const MOST_HEADINGS: usize = 12;
const LONGEST_CAPTION: usize = 120;
const HASHED_WORDS: usize = 3000;
/// A text with fewer runs is too short to be called a copy.
const LEAST_RUNS: usize = 12;
const BUCKETS: usize = 4;

#[derive(Default, Serialize)]
pub struct EntryWords {
    pub page_id: i64,
    /// What to show as its title.
    pub caption: String,
    pub title_words: String,
    /// The descriptors' terms that it has, and how often it has each.
    pub terms: Vec<String>,
    pub occurrences: Vec<f32>,
    pub sketch: MinHash,
    pub buckets: Vec<i64>,
    /// A page's text without its site's menus. This and the rest are too long to be sent as JSON.
    #[serde(skip)]
    pub own_text: Option<String>,
    #[serde(skip)]
    pub words: String,
    #[serde(skip)]
    pub sequence: Vec<u8>,
}

impl EntryWords {
    pub fn of(text: EntryText, lexer: &mut Lexer, counter: &TermCounter) -> Self {
        let first_heading = text.headings.lines().next();
        let title = if text.title.is_empty() { first_heading.unwrap_or_default() } else { &text.title };
        // A mirror puts its own name into the title. What is said of sister parts may differ in little but their codes.
        let heading = first_heading.filter(|_| !text.is_document).unwrap_or(title);
        let codes: String = title.split(' ').filter(|word| looks_like_part_number(word)).collect();
        let subject = format!("{} {codes} {}", squash(heading), text.parts.join(" "));
        let sketch = min_hash(&text);
        // The meta tags weigh as much as headings.
        let headings = text.headings.lines().take(MOST_HEADINGS).chain([&*text.description, &text.keywords]);
        let indexed = IndexedText::new(lexer, title, &headings.collect::<Vec<_>>().join("\n"), &text.contents, OPENING);
        let (terms, occurrences) =
            counter.count(&indexed).into_iter().map(|(term, count)| (term.to_owned(), count)).unzip();
        Self {
            page_id: text.page_id,
            caption: shortened(&caption(&text).unwrap_or_else(|| title.into()), LONGEST_CAPTION),
            title_words: indexed.title_tsvector(),
            terms,
            occurrences,
            words: indexed.tsvector(),
            sequence: indexed.sequence(),
            buckets: sketch.runs().iter().take(BUCKETS).map(|run| stable_hash(&format!("{subject} {run}"))).collect(),
            sketch,
            own_text: (!text.is_document).then_some(text.contents),
        }
    }
}

/// A datasheet's title block holds much else, so its first part and its headline stand for it.
fn caption(text: &EntryText) -> Option<String> {
    let part = text.parts.first().filter(|_| !text.headline.is_empty())?;
    let is_named = text.parts.iter().any(|part| text.headline.contains(part));
    Some(if is_named { text.headline.clone() } else { format!("{part}: {}", text.headline) })
}

fn min_hash(text: &EntryText) -> MinHash {
    // On a page, a bare number may be a counter or the time of day.
    let counts = |word: &&str| text.is_document || word.contains(char::is_alphabetic);
    let sketch = MinHash::of(text.contents.split_whitespace().filter(counts).take(HASHED_WORDS));
    if sketch.runs().len() < LEAST_RUNS { MinHash::default() } else { sketch }
}
