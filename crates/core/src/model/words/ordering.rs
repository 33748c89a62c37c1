//! The words of the tables that say how parts are ordered.

use schemars::JsonSchema;
use serde::Deserialize;

use super::PhraseList;
use crate::text::Text;

/// The words of the tables that say how parts are ordered.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of ordering tables")]
pub struct OrderingWords {
    /// Titles over an ordering table, and bookmarks that lead to one.
    pub titles: PhraseList,
    /// Titles over a diagram or list that explains how order codes are put together.
    pub legends: PhraseList,
    /// Words by which such a legend says that the last digit of a number counts its zeros.
    pub zeros: PhraseList,
    /// Headings that only a column of order codes has.
    pub order_codes: PhraseList,
    /// Headings of a column of order codes that other tables have too.
    pub part_numbers: PhraseList,
    /// Headings of one of several columns of order codes, which differ in their finish or packing.
    pub finishes: PhraseList,
    /// Words in the heading of a column of packages.
    pub package: PhraseList,
    /// Words in the heading of a column that tells how parts are packed, or how many.
    pub packing: PhraseList,
    /// Words for the pins of a package, after their number or over it.
    pub pins: PhraseList,
    /// Words in the heading of a column that gives what is printed on a part.
    pub marking: PhraseList,
    /// Words in the heading of a column that names other products.
    pub other_products: PhraseList,
    /// Words of a row that offers a board or a kit.
    pub boards: PhraseList,
    /// Letters, in this case, that make a code a board's or a kit's.
    pub board_codes: Vec<String>,
    /// What sheets call each kind of packing.
    pub packings: PackingWords,
}

/// What sheets call each kind of packing.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of packings")]
pub struct PackingWords {
    /// Tape that is folded into a box.
    pub ammo: PhraseList,
    /// A piece of tape.
    pub cut_tape: PhraseList,
    /// Tape on a reel.
    pub reel: PhraseList,
    /// Tubes and rails.
    pub tube: PhraseList,
    /// Trays.
    pub tray: PhraseList,
    /// Loose parts.
    pub bulk: PhraseList,
}

impl PackingWords {
    /// The kinds of packing that a text names, by their keys.
    pub fn named_in(&self, text: &Text) -> impl Iterator<Item = &'static str> {
        let kinds = [
            ("ammo", &self.ammo),
            ("cut_tape", &self.cut_tape),
            ("reel", &self.reel),
            ("tube", &self.tube),
            ("tray", &self.tray),
            ("bulk", &self.bulk),
        ];
        kinds.into_iter().filter(|(_, phrases)| phrases.is_in(text)).map(|(name, _)| name)
    }
}
