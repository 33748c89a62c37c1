//! The headings and marks of the tables in datasheets.

use schemars::JsonSchema;
use serde::Deserialize;

use super::WordSet;

/// The headings and marks of the tables in datasheets.
#[derive(Debug, Clone, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of tables")]
pub struct TableWords {
    /// Headings of the column that names each parameter. Plurals are understood in all headings.
    pub label: WordSet,
    /// Headings of the column of symbols.
    pub symbol: WordSet,
    /// Headings of the column of test conditions.
    pub conditions: WordSet,
    /// Words that head the test conditions only when they are the whole heading.
    pub conditions_alone: WordSet,
    /// Words for a minimum, over a column or beside a number.
    pub min: WordSet,
    /// Words for a typical value.
    pub typ: WordSet,
    /// Words for a maximum.
    pub max: WordSet,
    /// Headings of a column of numbers that are none of min, typ and max.
    pub value: WordSet,
    /// Headings that stand over the labels in some tables and over the numbers in others.
    pub rating: WordSet,
    /// Headings of the column of units.
    pub unit: WordSet,
    /// Headings of columns that are not read: footnote numbers, figures, test levels.
    pub notes: WordSet,
    /// Those of the headings that are too common elsewhere to show a table of parameters by themselves.
    pub ambiguous: WordSet,
    /// Words of a heading that add nothing to it.
    pub fillers: WordSet,
    /// What a cell says in place of a value that is not specified.
    pub blanks: Vec<String>,
    /// First words of a line that ends a table.
    pub after_table: WordSet,
    /// How captions and footnotes start, in this letter case. Such a line is no heading of a section.
    pub caption_starts: Vec<String>,
    /// Words, in this letter case, that make a line a sentence and no heading of a section.
    pub sentence_words: Vec<String>,
}
