//! The keys of concept and document models, as written. Their comments are the descriptions that editors show.

use schemars::JsonSchema;
use serde::Deserialize;

use super::yaml::{Located, LocatedText, Named};

/// Which number of a row or range is meant.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Take {
    /// The number under the heading for the minimum.
    Min,
    /// The number under the heading for the typical value.
    Typ,
    /// The number under the heading for the maximum.
    Max,
    /// A number under a heading that is none of the three, or in running text.
    Value,
    /// The lower end of a range, be it printed in one cell or under min and max.
    Low,
    /// The upper end of a range.
    High,
    /// The largest magnitude in the row: ratings stand under any heading.
    Rating,
}

/// Which value stands when a sheet gives several.
#[derive(Debug, Clone, Copy, PartialEq, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Pick {
    /// The best supported; none if two are as good as each other.
    #[default]
    Agreed,
    /// The first in the sheet.
    First,
    /// The lowest.
    Lowest,
    /// The highest.
    Highest,
}

/// What another part's value must be, for that part to stand in.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Better {
    /// At least as high.
    Higher,
    /// At most as high.
    Lower,
    /// The same.
    Same,
}

/// A product family: what it is called, its types and its characteristics. Also a shared file that one includes.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "concept")]
#[schemars(title = "a concept model")]
pub(super) struct Concept {
    /// The family's name, and that of its SQL view: lower-case letters, digits and `_`. Required, unless shared.
    pub family: Option<LocatedText>,
    /// The name for people.
    pub title: Option<String>,
    /// Files in `shared` whose keys this one gains, such as `electronics` or `temperatures`.
    pub include: Vec<LocatedText>,
    /// Inherited lists that start afresh, each named by its keys with dots between: `not_parts`.
    replace: Vec<LocatedText>,
    /// Entries to take out of inherited lists, as in `{not_parts: [UL]}`.
    drop: Named<Vec<LocatedText>>,
    /// What sheets and sites call its products, most telling first. Required, unless shared.
    pub terms: Vec<LocatedText>,
    /// Broader words under which sites file the family.
    pub categories: Vec<String>,
    /// Neighbouring products. That a title names one counts against this family.
    pub unlike: Vec<LocatedText>,
    /// Characteristics that nearly all its sheets give. That a sheet gives none counts against this family.
    pub essential: Vec<LocatedText>,
    /// Characteristics without which too little is known of a part to offer it as an alternative.
    pub needs: Vec<LocatedText>,
    /// The family takes every datasheet that fits no other, and its `types` are the kinds of such products.
    pub fallback: bool,
    /// Shapes of part numbers that are not found otherwise: `#` is a number, `?` a letter and `*` any ending.
    pub part_numbers: Vec<LocatedText>,
    /// Its part numbers end in the code of a speed grade, such as `-70`, and its tables have a column for each.
    pub speed_grades: Option<bool>,
    /// Starts of words that look like part numbers and are none, such as `SOT`.
    pub not_parts: Vec<LocatedText>,
    /// Grades that go by a name, each with its spellings.
    pub grades: Named<Vec<LocatedText>>,
    /// Kinds of product, by the names of their SQL views.
    pub types: Named<Located<Type>>,
    /// What to read from each sheet, by the names of the SQL columns.
    pub characteristics: Named<Located<Characteristic>>,
}

/// A kind of product within a family. It inherits the characteristics of those above it.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "a type")]
pub(super) struct Type {
    /// The name for people.
    pub title: Option<String>,
    /// What a sheet's title calls this kind of product.
    pub terms: Vec<LocatedText>,
    /// Characteristics without which too little is known of a part to offer it as an alternative.
    pub needs: Vec<LocatedText>,
    /// Narrower kinds.
    pub types: Named<Located<Type>>,
    /// Characteristics that only this kind has.
    pub characteristics: Named<Located<Characteristic>>,
}

/// A characteristic holds the keys of its first rule itself, and serde's `flatten` cannot refuse unknown keys.
macro_rules! characteristic_and_rule {
    ({ $($own:tt)* } { $($(#[$doc:meta])* $key:ident: $kind:ty,)* }) => {
        /// A property by which people select parts, with the first rule that recognises it.
        #[derive(Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields, default)]
        #[schemars(title = "a characteristic")]
        pub(super) struct Characteristic { $($own)* $($(#[$doc])* pub $key: $kind,)* }

        /// One more way to recognise a characteristic.
        #[derive(Default, Deserialize, JsonSchema)]
        #[serde(deny_unknown_fields, default)]
        #[schemars(title = "a rule")]
        pub(super) struct Rule { $($(#[$doc])* pub $key: $kind,)* }

        pub(super) const RULE_KEYS: &[&str] = &[$(stringify!($key),)*];

        impl Characteristic {
            pub fn take_first_rule(&mut self) -> Rule {
                Rule { $($key: std::mem::take(&mut self.$key),)* }
            }
        }
    };
}

characteristic_and_rule!({
    /// The name for people.
    pub title: Option<String>,
    /// Its former name, whose values, history and corrections the database carries over.
    pub renamed_from: Option<String>,
    /// Makes it a number in this kind of unit, such as `V`, `ohm` or `degC`. It is stored in the SI base unit.
    pub unit: Option<LocatedText>,
    /// Makes it one of these names.
    pub choices: Vec<String>,
    /// A part has every one of the `choices` that its sheet states. The column is an array.
    pub several: bool,
    /// Makes it any text that `means` gives.
    pub text: bool,
    /// The range outside which a number is not believed, as in `1 mA .. 2 A`.
    pub plausible: Option<LocatedText>,
    /// The only amounts that are believed.
    pub one_of: Vec<LocatedText>,
    /// Keeps a minus sign. Otherwise values are magnitudes; temperatures are always signed.
    pub signed: bool,
    /// A bare K is 1024, as it always is for bits.
    pub binary: bool,
    /// Which of several values stands. By default `agreed`.
    pub pick: Pick,
    /// What another part's value must be for that part to be an alternative.
    pub better: Option<Located<Better>>,
    /// A part whose value differs by more than this share, as in `2 %`, is no alternative.
    pub agrees_within: Option<LocatedText>,
    /// For a choice: what it is taken to be, when alternatives are compared, if a part's sheet does not say.
    pub assumed: Option<LocatedText>,
    /// Symbols of the test conditions that must be alike for two parts' values to be compared: `[VGS, TC|Tcase]`.
    pub compared_at: Vec<String>,
    /// It can differ among speed or temperature grades, and each grade gets its own value.
    pub by_grade: bool,
    /// The parts of a series differ in it, so what is said of the series, such as `up to 64 KB`, goes to none.
    pub by_part: bool,
    /// Each of its values makes a version: a part if the sheet has a name for it, or else a grade. One per family.
    pub makes_grades: bool,
    /// For a choice: what it is in each version that `makes_grades` gives.
    pub if_graded: Option<LocatedText>,
    /// The versions that `makes_grades` gives do not have it, where a sheet describes several.
    pub unless_graded: bool,
    /// A list of as many values as the title has parts gives one to each.
    pub in_part_order: bool,
    /// A column or row headed with one of its values holds only for the parts that have that value.
    pub tells_parts_apart: bool,
    /// The characteristic at the upper end of its range.
    pub at_most: Option<LocatedText>,
    /// Arithmetic on other characteristics and amounts, as in `rds_on_max * qg_typ`.
    pub derive: Option<LocatedText>,
    /// Sections that give it, if the document model does not name it anywhere.
    pub given_in: Vec<LocatedText>,
    /// Sections that only seem to give it, if the document model does not name it anywhere.
    pub misleading_in: Vec<LocatedText>,
    /// When refining an included characteristic: the keys that start afresh instead of being inherited.
    pub replace: Vec<LocatedText>,
    /// More rules.
    pub also: Vec<Located<Rule>>,
} {
    /// What a row calls it. The words must all be there, in order; abbreviations and a misprint are forgiven.
    labels: Vec<LocatedText>,
    /// Its symbols, with subscripts joined on: `RDS(on)`.
    symbols: Vec<LocatedText>,
    /// A label alone is not enough.
    needs_symbol: bool,
    /// Symbols of look-alike rows.
    unless_symbols: Vec<LocatedText>,
    /// Running text that gives the number, with `VALUE` in its place: `retention ... VALUE`.
    phrases: Vec<LocatedText>,
    /// Values, each with the phrases that stand for it: `{2: [dual], 4: [quad]}`.
    means: Named<Vec<LocatedText>>,
    /// Phrases within which `phrases` and `means` find nothing, such as `dual supply`.
    except: Vec<LocatedText>,
    /// The choice that a negative number in the row stands for.
    if_negative: Option<LocatedText>,
    /// The choice that a positive number in the row stands for.
    if_positive: Option<LocatedText>,
    /// Which number of the row or range is meant. By default `value`.
    take: Option<Take>,
    /// Test conditions by symbol, as in `{VGS: 10 V, T: 25 degC}`.
    when: Named<LocatedText>,
    /// Words that make a row or sentence more likely.
    prefer: Vec<LocatedText>,
    /// Words that make a row or sentence less likely.
    avoid: Vec<LocatedText>,
    /// Words that rule a row or sentence out.
    unless: Vec<LocatedText>,
    /// Words of which a row or sentence needs one.
    only_with: Vec<LocatedText>,
    /// Choices that the part must have, as in `{interface: [parallel]}`.
    only_if: Named<Vec<LocatedText>>,
    /// Where this rule looks, in place of the sections that give the characteristic.
    sections: Vec<LocatedText>,
    /// A narrower plausible range, for this rule alone.
    within: Option<LocatedText>,
    /// How far to trust the rule, from 0 to 1. Below about 0.75 it counts only where no other finds anything.
    weight: Option<Located<f64>>,
    /// The unit that the sheet prints, if it is not the characteristic's.
    printed_in: Option<LocatedText>,
    /// A number with no unit is taken to be in `printed_in`, or else in the SI base unit.
    bare: bool,
    /// The numbers that the rule finds for a part in one table, or in one sentence, are added up.
    sum: bool,
    /// ±15 V means 30 V.
    span: bool,
    /// Arithmetic that turns the printed `value` into the characteristic, as in `1 / value`.
    convert: Option<LocatedText>,
});

/// The sections of a family's datasheets, and what each gives. Also a shared file that one includes.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "document")]
#[schemars(title = "a document model")]
pub(super) struct DocumentModel {
    /// Files in `shared` whose keys this one gains, such as `sections` or `part_tables`.
    pub include: Vec<LocatedText>,
    /// Inherited lists that start afresh, each named by its keys with dots between: `sections.summary.headings`.
    replace: Vec<LocatedText>,
    /// Entries to take out of inherited lists, as in `{not_datasheets: [errata]}`.
    drop: Named<Vec<LocatedText>>,
    /// What other kinds of document call themselves in their title.
    pub not_datasheets: Vec<LocatedText>,
    /// Headings of a column that names a part in each row. With them, each row of such a table becomes a part.
    pub part_columns: Vec<LocatedText>,
    /// What columns of a table of parts hold whose heading is odd or missing.
    pub columns: Vec<Located<Column>>,
    /// How to read the sheet of a series whose order codes spell out their values.
    pub series: super::series::Written,
    /// By name. `title`, the large print that opens a sheet, is always there.
    pub sections: Named<Located<Section>>,
}

/// A column of a table with a row for each part, or a row of one with a column for each.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "a column")]
pub(super) struct Column {
    /// How its printed heading starts.
    pub headings: Vec<LocatedText>,
    /// For a column without a heading: its place in the table, counted from 1 at the left.
    pub position: Option<u32>,
    /// The heading to read it by, with min, typ or max, conditions and unit: `Zener voltage min at 5 mA (V)`.
    pub read_as: Option<String>,
    /// It is not read.
    pub ignored: bool,
}

/// A part of a datasheet under one heading.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "a section")]
pub(super) struct Section {
    /// How its heading starts, after any numbering and up to three other words.
    pub headings: Vec<LocatedText>,
    /// How it is laid out. By default `table`.
    pub(super) structure: Option<Structure>,
    /// Characteristics to look for in it. Table rows elsewhere count too, for less.
    pub gives: Vec<LocatedText>,
    /// Characteristics that its rows only seem to give, as ratings seem to give the supply range.
    pub misleads: Vec<LocatedText>,
}

/// How a section is laid out.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Structure {
    /// Rows of parameters.
    Table,
    /// Bullet points. It counts only where it first occurs.
    List,
    /// Running text. It counts only where it first occurs.
    Text,
    /// Order codes, with what sets them apart.
    Ordering,
    /// Graphs, drawings and anything else whose numbers are no specification.
    Ignored,
}
