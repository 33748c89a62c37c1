//! What a package settles of a part's layout, and which names of pins mean the same.

use schemars::JsonSchema;
use serde::Deserialize;

use super::{PinFunctions, WordSet};
use crate::model::yaml::Named;

/// What a package settles of a part's layout, and which names of pins mean the same.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of layouts")]
pub struct LayoutWords {
    /// Packages whose leads stand in one row.
    one_sided: WordSet,
    /// Packages with pins on four sides, numbered from a corner.
    four_sided: WordSet,
    /// Packages with pins on four sides, numbered from the middle of one.
    chip_carriers: WordSet,
    /// Families whose parts have two terminals if they come as a chip or in one of the `two_pin` packages.
    two_terminal_families: WordSet,
    /// Packages that have two pins.
    two_pin: WordSet,
    /// Packages whose name and number of pins leave the size of the body open.
    several_bodies: Vec<OpenBody>,
    /// For a family, or for `all`: each function of a pin with its other names. `#` is a number, and `?` a channel's
    /// number or letter.
    pin_names: Named<Named<Vec<String>>>,
}

/// Packages that are made in several sizes.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "packages of several sizes")]
struct OpenBody {
    /// Their names.
    packages: WordSet,
    /// Only with one of these numbers of pins.
    pins: Vec<String>,
    /// Only in these families.
    families: Vec<String>,
}

/// Where a package has its leads.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum PinArrangement {
    OneSided,
    TwoSided,
    FourSided,
    ChipCarrier,
}

impl LayoutWords {
    pub fn arrangement(&self, package: &str) -> PinArrangement {
        let listed = [
            (&self.one_sided, PinArrangement::OneSided),
            (&self.four_sided, PinArrangement::FourSided),
            (&self.chip_carriers, PinArrangement::ChipCarrier),
        ];
        let found = listed.into_iter().find(|(packages, _)| packages.contains(package));
        found.map_or(PinArrangement::TwoSided, |(_, arrangement)| arrangement)
    }

    pub fn is_two_terminal_family(&self, family: &str) -> bool {
        self.two_terminal_families.contains(family)
    }

    pub fn has_two_pins(&self, package: &str) -> bool {
        self.two_pin.contains(package)
    }

    /// Whether two parts in this package may still differ in the size of their bodies.
    pub fn leaves_body_open(&self, family: &str, package: &str, pin_count: u32) -> bool {
        let admits = |list: &[String], item: &str| list.is_empty() || list.iter().any(|listed| listed == item);
        self.several_bodies.iter().any(|open| {
            open.packages.contains(package)
                && admits(&open.pins, &pin_count.to_string())
                && admits(&open.families, family)
        })
    }

    /// A family's own meaning of a name comes before that of all families.
    pub fn pin_functions(&self, family: &str) -> PinFunctions {
        let lists = ["all", family].into_iter().flat_map(|scope| {
            self.pin_names.0.iter().filter(move |(name, _)| name.value == scope).flat_map(|(_, lists)| &lists.0)
        });
        PinFunctions::new(lists.map(|(function, names)| (function.value.as_str(), names.as_slice())))
    }
}
