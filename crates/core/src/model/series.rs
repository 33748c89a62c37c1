//! What a family says of its series sheets, which list order codes or explain how they are put together.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{
    checker::Checker,
    yaml::{LocatedText, Named},
};
use crate::quantity::{Decimal, Quantity};

/// How to read the sheet of a series whose order codes spell out their values.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "Series")]
#[schemars(title = "a series")]
pub(super) struct Written {
    /// Characteristics that a code spells as a number, such as `103` or `4R7`. Each part has one of them.
    spells: Vec<LocatedText>,
    /// Characteristics that a table of ratings gives for each value of another, as in `{power_max: size}`.
    follows: Named<LocatedText>,
    /// What the letter after the first of `spells` stands for, as in `{K: 10 %}`.
    tolerance_letters: Named<LocatedText>,
}

#[derive(Debug, Default)]
pub struct SeriesModel {
    /// Empty if the family has no series sheets.
    pub spells: Vec<String>,
    /// Each characteristic, with the one that it depends on.
    pub follows: Vec<(String, String)>,
    /// In per cent.
    pub tolerance_letters: Vec<(char, Decimal)>,
}

impl SeriesModel {
    pub(super) fn add(&mut self, written: &Written, characteristics: &[String], checker: &mut Checker) {
        let mut known = |name: &LocatedText| {
            checker.resolve("characteristic", name, characteristics).map(|index| characteristics[index].clone())
        };
        self.spells.extend(written.spells.iter().filter_map(&mut known));
        self.follows.extend(written.follows.0.iter().filter_map(|(name, other)| known(name).zip(known(other))));
        for (letter, amount) in &written.tolerance_letters.0 {
            let letter = checker.check(letter, |text| text.parse().map_err(|_| "write one letter here".to_owned()));
            self.tolerance_letters.extend(letter.zip(checker.quantity::<Quantity>(amount).map(|it| it.value)));
        }
    }
}
