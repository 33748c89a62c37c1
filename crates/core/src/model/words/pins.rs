//! The words of pin tables, pin diagrams and their captions.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{PhraseList, WordSet};

/// The words of pin tables, pin diagrams and their captions.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of pin-outs")]
pub struct PinWords {
    /// Titles over a pin-out, and bookmarks that lead to one.
    pub titles: PhraseList,
    /// Words of a caption that say from where a package is seen.
    pub views: PhraseList,
    /// Words in the title of a figure or table that has numbered pins and is no pin-out.
    pub other_figures: PhraseList,
    /// First words of the caption of a figure.
    pub figures: Vec<String>,
    /// First words of a line that ends a pin table.
    pub after_table: Vec<String>,
    /// Words for a pin, in a heading or before its number.
    pub pins: Vec<String>,
    /// Words that head a column of pin numbers, alone or after a word for a pin.
    pub numbers: Vec<String>,
    /// Words that head the column of names.
    pub names: Vec<String>,
    /// Words that head a column which gives the names only in a table that has no column of names.
    pub descriptions: Vec<String>,
    /// Words that head the column of types.
    pub type_headings: Vec<String>,
    /// What that column calls each type.
    pub types: PinTypeWords,
    /// What stands for an exposed pad or a tab, in place of a number or as its name.
    pub pads: WordSet,
    /// Words between the ends of a range of pins.
    pub ranges: Vec<String>,
    /// Names that mean the same pin, in capitals and without spaces. A numbered list of such names is a pin-out.
    pub synonyms: Vec<Vec<String>>,
    /// The names of a pin that is not connected, spelled likewise.
    pub unconnected: Vec<String>,
    /// The terminals of each kind of device whose symbol may bear its pin numbers. Each is the first of its synonyms.
    pub devices: Vec<Vec<String>>,
    /// Letters in the name of an output. A part with several channels has an output for each.
    pub outputs: Vec<String>,
    /// Words over each of the several pin-outs that the drawing of a package lists for all products.
    pub styles: Vec<String>,
    /// Words after a maker's own code for a package, as in `D package`.
    pub packages: Vec<String>,
    /// Headings of a size that includes the leads, and so is not that of the body.
    pub outer_sizes: PhraseList,
    /// What is known of the pins of packages. A package that is not listed may have any number.
    pub shapes: Vec<PackageShape>,
}

/// What a table calls each type of pin.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words for types of pins")]
pub struct PinTypeWords {
    /// Inputs.
    pub input: WordSet,
    /// Outputs.
    pub output: WordSet,
    /// Pins that are both.
    pub bidirectional: WordSet,
    /// Outputs that only pull down.
    pub open_drain: WordSet,
    /// Supplies.
    pub power: WordSet,
    /// Grounds.
    pub ground: WordSet,
    /// Pins for passive parts.
    pub passive: WordSet,
    /// Pins that are not connected.
    pub no_connect: WordSet,
}

/// What some packages have in common.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the shape of some packages")]
pub struct PackageShape {
    /// As the characteristic `package` gives them.
    pub names: Vec<String>,
    /// The numbers of pins that they come with. Empty for any.
    pub pin_counts: Vec<u32>,
    /// Whether their number of pins is even.
    pub even: bool,
    /// Whether their pins stand in one row.
    pub one_row: bool,
    /// Whether they have a tab, which may have the number after the last pin's.
    pub tab: bool,
    /// Whether they may have an exposed pad, which may be numbered likewise.
    pub exposed_pad: bool,
    /// Whether their pins may be balls, with numbers such as `A1`.
    pub balls: bool,
    /// The usual orders of terminals, from pin 1 on. A drawing that has no numbers counts only if it shows one of these.
    pub usual_orders: Vec<Vec<String>>,
}

impl PinWords {
    pub fn shape_of(&self, package: &str) -> Option<&PackageShape> {
        self.shapes.iter().rfind(|shape| shape.names.iter().any(|name| name == package))
    }
}
