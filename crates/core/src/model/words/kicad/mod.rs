//! How parts become symbols for KiCad: their drawings, the names of their pins, and their footprints.

mod drawings;
mod packages;
mod pins;
mod wildcards;

use schemars::JsonSchema;
use serde::Deserialize;

pub use self::{
    drawings::{Drawing, SymbolRule},
    packages::{Footprint, PackageFootprints},
    pins::{PinNameWords, TerminalWords},
    wildcards::Wildcards,
};
use crate::{
    model::{checker::Checker, yaml::Named},
    text::squash,
};

/// How parts become symbols for KiCad.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the words of KiCad's symbols")]
pub struct KicadWords {
    /// How parts are drawn. Each key comes from the last rule that fits the part and has that key.
    pub symbols: Vec<SymbolRule>,
    /// What a pin's name says of its type and its side.
    pub pin_names: PinNameWords,
    /// What sheets call the terminals of transistors and diodes.
    pub terminals: TerminalWords,
    /// The footprints of each package, or of each size of chip.
    packages: Named<PackageFootprints>,
}

impl KicadWords {
    /// Letter case and punctuation do not count, so a user's file may have a second entry for the package.
    pub fn package(&self, name: &str) -> impl DoubleEndedIterator<Item = &PackageFootprints> + Clone {
        let name = squash(name);
        self.packages().filter(move |(own, _)| squash(own) == name).map(|(_, package)| package)
    }

    pub fn packages(&self) -> impl DoubleEndedIterator<Item = (&str, &PackageFootprints)> + Clone {
        self.packages.0.iter().map(|(name, package)| (name.value.as_str(), package))
    }

    pub(super) fn check(&self, checker: &mut Checker) {
        self.packages().flat_map(|(_, package)| &package.footprints).for_each(|footprint| footprint.check(checker));
    }
}
