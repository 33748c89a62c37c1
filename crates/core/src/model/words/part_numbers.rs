//! The words around part numbers in a datasheet.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{PhraseList, WordSet};

/// The words around part numbers in a datasheet.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of part numbers")]
pub struct PartNumberWords {
    /// Words of a title which say that each row of the sheet's table of parts is a part of its own.
    pub series: WordSet,
    /// Words after which a title gives the part number, as in `Model: XY7`.
    pub labels: PhraseList,
    /// Words by which a footnote limits a value to the parts that it names.
    pub limits: PhraseList,
    /// Words after which a name is that of another product.
    pub others: PhraseList,
    /// Words before a value, or just after it, which say that only some parts of a series have it, as `up to` does.
    pub one_of_several: PhraseList,
    /// Words beside a letter or two that make them a suffix of some parts, as in `C suffix` or `grade B`.
    pub suffix_markers: WordSet,
    /// How the numbers start that the industry gives out, and not one maker. Letters before them are no part of them.
    pub industry_prefixes: WordSet,
}
