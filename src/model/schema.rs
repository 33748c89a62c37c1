//! The keys of concept and document models, as written. Texts keep their place, for messages.

use indexmap::IndexMap;
use serde::Deserialize;
use serde_saphyr::Spanned;

pub type Written = Spanned<String>;

/// Which number of a row or range is meant.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Take {
    Min,
    Typ,
    Max,
    /// A number under a heading that is none of the three, or in running text.
    Value,
    /// The lower end of a range, be it printed in one cell or under min and max.
    Low,
    High,
    /// The largest magnitude in the row: ratings stand under any heading.
    Rating,
}

/// Which value stands when a sheet gives several.
#[derive(Debug, Clone, Copy, PartialEq, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    /// The best supported; none if two are as good as each other.
    #[default]
    Agreed,
    First,
    Lowest,
    Highest,
}

/// What another part's value must be, for that part to stand in.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Better {
    Higher,
    Lower,
    Same,
}

/// `concept.yaml`, or a file that it includes.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Concept {
    pub family: Option<Written>,
    pub title: Option<String>,
    pub include: Vec<Written>,
    pub terms: Vec<Written>,
    pub categories: Vec<String>,
    pub unlike: Vec<Written>,
    pub essential: Vec<Written>,
    pub not_parts: Vec<Written>,
    pub grades: IndexMap<String, Vec<Written>>,
    pub types: IndexMap<String, Spanned<Type>>,
    pub characteristics: IndexMap<String, Spanned<Characteristic>>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Type {
    pub title: Option<String>,
    pub terms: Vec<Written>,
    pub types: IndexMap<String, Spanned<Type>>,
    pub characteristics: IndexMap<String, Spanned<Characteristic>>,
}

/// A characteristic holds the keys of its first rule itself, and serde's `flatten` would lose their places.
macro_rules! characteristic_and_rule {
    ({ $($own:tt)* } { $($(#[$doc:meta])* $key:ident: $kind:ty,)* }) => {
        #[derive(Default, Deserialize)]
        #[serde(deny_unknown_fields, default)]
        pub struct Characteristic { $($own)* $($(#[$doc])* $key: $kind,)* }

        #[derive(Default, Deserialize)]
        #[serde(deny_unknown_fields, default)]
        pub struct Rule { $($(#[$doc])* pub $key: $kind,)* }

        impl Characteristic {
            pub fn take_first_rule(&mut self) -> Rule {
                Rule { $($key: std::mem::take(&mut self.$key),)* }
            }
        }
    };
}

characteristic_and_rule!({
    pub title: Option<String>,
    /// Its former name, whose values, history and corrections the database carries over.
    pub renamed_from: Option<String>,
    pub unit: Option<Written>,
    pub choices: Vec<String>,
    pub text: bool,
    pub plausible: Option<Written>,
    pub one_of: Vec<Written>,
    pub signed: bool,
    pub binary: bool,
    pub pick: Pick,
    pub better: Option<Spanned<Better>>,
    pub by_grade: bool,
    pub in_part_order: bool,
    pub tells_parts_apart: bool,
    pub at_most: Option<Written>,
    pub derive: Option<Written>,
    pub also: Vec<Spanned<Rule>>,
} {
    labels: Vec<Written>,
    symbols: Vec<Written>,
    needs_symbol: bool,
    unless_symbols: Vec<Written>,
    phrases: Vec<Written>,
    means: IndexMap<String, Vec<Written>>,
    except: Vec<Written>,
    if_negative: Option<Written>,
    if_positive: Option<Written>,
    take: Option<Take>,
    when: IndexMap<String, Written>,
    prefer: Vec<Written>,
    avoid: Vec<Written>,
    unless: Vec<Written>,
    only_with: Vec<Written>,
    only_if: IndexMap<String, Vec<Written>>,
    sections: Vec<Written>,
    within: Option<Written>,
    weight: Option<Spanned<f64>>,
    printed_in: Option<Written>,
    bare: bool,
    span: bool,
    convert: Option<Written>,
});

/// `document.yaml`, or a file that it includes.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Layout {
    pub include: Vec<Written>,
    pub not_datasheets: Vec<Written>,
    /// Headings of a column that names a part in each row. With them, each row of such a table becomes a part.
    pub part_columns: Vec<Written>,
    pub sections: IndexMap<String, Section>,
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct Section {
    pub headings: Vec<Written>,
    pub structure: Option<Structure>,
    pub gives: Vec<Written>,
    pub misleads: Vec<Written>,
}

/// How a section is laid out.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Structure {
    Table,
    List,
    Text,
    /// Order codes, with what sets them apart.
    Ordering,
    /// Graphs, drawings and anything else whose numbers are no specification.
    Ignored,
}
