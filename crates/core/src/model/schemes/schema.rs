//! The keys of a file of schemes, as written. Their comments are the descriptions that editors show.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::{
    model::yaml::{Located, LocatedText, Named},
    scheme::Digits,
};

/// How the order codes of one maker's series spell out their values.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "schemes")]
#[schemars(title = "a file of schemes")]
pub(in crate::model) struct SchemeFile {
    /// Who makes these series.
    pub maker: Option<String>,
    /// Fields that any scheme of this file can use. Those of the file `common` serve all files.
    pub fields: Named<Located<Field>>,
    /// Each series under its name.
    pub schemes: Named<Located<Scheme>>,
}

/// The order codes of one series.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "a scheme")]
pub(in crate::model) struct Scheme {
    /// The family whose characteristics it gives. Required.
    pub family: Option<LocatedText>,
    /// Who makes it, if that is not the file's maker.
    pub maker: Option<String>,
    /// Each way in which a code is put together: names of fields, and fixed letters in capitals. Required.
    pub code: Vec<LocatedText>,
    /// What holds for every code of the series.
    pub values: Named<LocatedText>,
    /// Fields of this scheme alone.
    pub fields: Named<Located<Field>>,
    /// Real codes, each with values that it must give. At least one is required.
    pub examples: Named<Named<LocatedText>>,
    /// Codes that must not fit.
    pub not_codes: Vec<LocatedText>,
}

/// A stretch of a code: one of the entries of a `table`, or else a number in a `unit`.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "a field")]
pub(in crate::model) struct Field {
    /// The characteristics that it gives. By default the one that has the field's name.
    pub gives: Vec<LocatedText>,
    /// Each code with its values, in the order of `gives`. A shorter list gives only the first ones.
    pub table: Named<Vec<LocatedText>>,
    /// What the number counts, such as `pF`.
    pub unit: Option<LocatedText>,
    /// How many characters the number may have. By default 3.
    pub lengths: Vec<LocatedText>,
    /// What digits alone mean. By default `zeros`.
    pub digits: Digits,
    /// Letters that stand for the decimal point, each with its factor: `{R: 1, K: 1000}`.
    pub points: Named<LocatedText>,
    /// Last characters that stand for a factor: `{9: 0.1, 8: 0.01}`.
    pub multipliers: Named<LocatedText>,
    /// The range of the series, as in `1 ohm .. 10 Mohm`. By default the characteristic's plausible one.
    pub within: Option<LocatedText>,
    /// Allows the number 0, and names the characteristics that such a code lacks.
    pub unless_zero: Vec<String>,
}
