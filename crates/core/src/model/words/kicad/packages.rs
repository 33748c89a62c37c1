//! Which of KiCad's footprints a package has.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Drawing;
use crate::model::{checker::Checker, yaml::LocatedText};

/// The footprints of a package.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the footprints of a package")]
pub struct PackageFootprints {
    /// The footprint filters of a symbol that gets no footprint. `#` stands for its number of pins.
    pub filters: Vec<String>,
    /// The last one that fits is taken.
    pub footprints: Vec<Footprint>,
}

/// A footprint, and the parts that it fits.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "a footprint")]
pub struct Footprint {
    /// `Library:Name`.
    name: LocatedText,
    /// Its pads are numbered from 1 to this, apart from a tab.
    pub pins: u32,
    /// The pad of the tab or exposed pad. If it is one of `pins`, further pins must have the name of that pin.
    pub tab: Option<u32>,
    /// Sizes in millimetres, such as `3.9x4.9`, of which the sheet must state one.
    #[serde(default)]
    body: Vec<LocatedText>,
    /// It also fits if the sheet states no size.
    #[serde(default)]
    pub usual: bool,
    /// The pad of a transistor's base or gate. A sheet that has it elsewhere may count its pins another way.
    pub control: Option<u32>,
    /// Only parts with one of these drawings.
    #[serde(default)]
    pub only: Vec<Drawing>,
}

impl Footprint {
    pub fn name(&self) -> &str {
        &self.name.value
    }

    /// The two sides of each body, in millimetres.
    pub fn bodies(&self) -> impl Iterator<Item = [f32; 2]> {
        self.body.iter().filter_map(|written| sides(&written.value).ok())
    }

    pub(super) fn check(&self, checker: &mut Checker) {
        let halves = self.name().split_once(':');
        if halves.is_none_or(|(library, name)| library.is_empty() || name.is_empty()) {
            let message = format!("`{}` names no library; write it as in `Package_SO:SOIC-8`", self.name());
            checker.report(self.name.location, message);
        }
        for written in &self.body {
            checker.check(written, sides);
        }
    }
}

fn sides(written: &str) -> Result<[f32; 2], String> {
    let side = |text: &str| text.trim().trim_end_matches("mm").trim().parse().ok();
    let both = written.split_once(['x', 'X', '×']).and_then(|(one, other)| Some([side(one)?, side(other)?]));
    both.ok_or_else(|| format!("`{written}` is no size of a body; write millimetres, as in `3.9x4.9`"))
}
