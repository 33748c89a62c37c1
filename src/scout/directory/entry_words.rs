//! An entry's own words by their place, and the MinHash by which its mirrors are found.

use advisor_core::{part_number::looks_like_part_number, text::squash};
use serde::Serialize;

use super::queries::EntryText;
use crate::{
    scout::min_hash::{MinHash, stable_hash},
    wording::shortened,
};

/// About so many characters at the start of a text say what it is about.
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
    pub title: String,
    /// With the meta tags, which weigh as much.
    pub headings: String,
    pub contents: String,
    /// How many characters of the contents are the opening.
    pub opening: usize,
    pub sketch: MinHash,
    pub buckets: Vec<i64>,
}

impl EntryWords {
    pub fn of(text: EntryText) -> Self {
        let first_heading = text.headings.lines().next();
        let title = if text.title.is_empty() { first_heading.unwrap_or_default() } else { &text.title };
        // A mirror puts its own name into the title. What is said of sister parts may differ in little but their codes.
        let heading = first_heading.filter(|_| !text.is_document).unwrap_or(title);
        let codes: String = title.split(' ').filter(|word| looks_like_part_number(word)).collect();
        let subject = format!("{} {codes} {}", squash(heading), text.parts.join(" "));
        let sketch = min_hash(&text);
        let headings = text.headings.lines().take(MOST_HEADINGS).chain([&*text.description, &text.keywords]);
        let rest_of_word = text.contents.chars().skip(OPENING).take_while(|c| !c.is_whitespace()).count();
        Self {
            page_id: text.page_id,
            caption: shortened(&caption(&text).unwrap_or_else(|| title.into()), LONGEST_CAPTION),
            title: title.into(),
            headings: headings.collect::<Vec<_>>().join("\n"),
            opening: OPENING + rest_of_word,
            buckets: sketch.runs().iter().take(BUCKETS).map(|run| stable_hash(&format!("{subject} {run}"))).collect(),
            sketch,
            contents: text.contents,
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
