//! The words by which a datasheet says what it describes.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{PhraseList, WordSet};

/// The words by which a datasheet says what it describes.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of titles")]
pub struct TitleWords {
    /// What a datasheet calls itself.
    pub datasheet: PhraseList,
    /// Words after which a title tells what the product has or is for, and no longer what it is.
    pub asides: WordSet,
    /// Words that make the terms before them a use of the product, as in `switching regulator applications`.
    pub uses: WordSet,
    /// The verbs of a sentence that says what the product is.
    pub verbs: PhraseList,
    /// What such a sentence calls the product, if not by its part number.
    pub subjects: PhraseList,
}
