//! The words by which the name of a company is known.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{PhraseList, WordSet};

/// The words by which the name of a company is known, in a datasheet or on a page.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of companies")]
pub struct CompanyWords {
    /// Legal forms that end a name, such as `Inc` and `GmbH`.
    pub legal_forms: WordSet,
    /// Those of the legal forms that mean nothing else.
    pub unambiguous_legal_forms: WordSet,
    /// Legal forms that are too rare to tell a sheet's maker by, since they also name packages and classes.
    pub rare_legal_forms: WordSet,
    /// Words that end a name but make none by themselves, such as `semiconductor`.
    pub trades: WordSet,
    /// Words that are often left off a name, but follow too many other words to show one.
    pub optional_endings: WordSet,
    /// Words that make a trade a kind of product, and a legal form a word of prose.
    pub common_words: WordSet,
    /// Capitalised words that follow a name in a foot and are no part of it, as `All` in `All rights reserved`.
    pub after_names: WordSet,
    /// Words of prose that may be capitalised before a name and are no part of it, or stand in its place.
    pub before_names: WordSet,
    /// What a sheet's maker says of itself, right after its name, as `reserves the right`.
    pub disclaimers: PhraseList,
    /// Distributors and archives, which stamp their names and addresses on the sheets of others.
    pub resellers: WordSet,
}
