//! The word lists of `shared/words`, which hold for all families and sites. A user's files add to the shipped ones.

mod companies;
mod footprints;
pub mod kicad;
mod layouts;
mod lifecycle;
mod list;
mod maker_names;
mod makers;
mod navigation;
mod ordering;
mod part_numbers;
mod pin_functions;
mod pins;
mod suffixes;
mod supply;
mod tables;
mod titles;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::{
    companies::*,
    footprints::FootprintWords,
    layouts::{LayoutWords, PinArrangement},
    lifecycle::LifecycleWords,
    list::{PhraseList, WordSet},
    maker_names::MakerNames,
    makers::MakerWords,
    navigation::*,
    ordering::*,
    part_numbers::*,
    pin_functions::PinFunctions,
    pins::*,
    suffixes::SuffixWords,
    supply::*,
    tables::*,
    titles::*,
};
use super::{
    FileKind,
    checker::Checker,
    include, overrides,
    yaml::{self, LocatedText, Named, Parsed},
};

/// Word lists that hold for all families and sites. Each file in `shared/words` adds to them.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default, rename = "words")]
#[schemars(title = "a file of words")]
pub struct Words {
    /// Inherited lists that start afresh, each named by its keys with dots between: `tables.notes`.
    pub(super) replace: Vec<LocatedText>,
    /// Entries to take out of inherited lists, as in `{tables.notes: [level]}`.
    pub(super) drop: Named<Vec<LocatedText>>,
    /// The headings and marks of the tables in datasheets.
    pub tables: TableWords,
    /// The words by which a datasheet says what it describes.
    pub titles: TitleWords,
    /// The words around part numbers in a datasheet.
    pub part_numbers: PartNumberWords,
    /// The words of the tables that say how parts are ordered.
    pub ordering: OrderingWords,
    /// The words of pin tables, pin diagrams and their captions.
    pub pins: PinWords,
    /// What sites, part lists and datasheets call each status of a part.
    pub lifecycle: LifecycleWords,
    /// The words by which the name of a company is known.
    pub companies: CompanyWords,
    /// Which names stand for one maker.
    pub makers: MakerWords,
    /// What may be added to a part's number.
    pub suffixes: SuffixWords,
    /// How the names of footprints spell the size of a chip.
    pub footprints: FootprintWords,
    /// What a package settles of a part's layout, and which names of pins mean the same.
    pub layouts: LayoutWords,
    /// The words of links, forms and addresses on any site.
    pub navigation: NavigationWords,
    /// The headings of lists of offers and bills of materials.
    pub supply: SupplyWords,
    /// How parts become symbols for KiCad.
    pub kicad: kicad::KicadWords,
}

impl Words {
    /// Joins all of the checker's files. Where order counts, the shipped words come first.
    pub(super) fn load(checker: &mut Checker) -> Self {
        let mut sources: Vec<_> = checker.sources.values().collect();
        sources.sort_by_key(|source| !source.is_built_in);
        let files = sources.into_iter().map(|source| Parsed::of(source, checker).conform(FileKind::Words, checker));
        let mut files: Vec<_> = files.collect();
        overrides::apply(&mut files, checker);
        let joined = files.into_iter().reduce(include::extend);
        let mut words: Self = joined.map(|joined| yaml::typed(joined).value).unwrap_or_default();
        words.supply.maker_names = words.makers.aliases().into_keys().collect();
        words.kicad.check(checker);
        words
    }
}
