//! Which parts get which drawing.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::Wildcards;
use crate::model::yaml::Named;

/// The picture of a symbol.
#[derive(Debug, Clone, Copy, PartialEq, Default, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Drawing {
    /// A rectangle with the names of the pins.
    #[default]
    Box,
    /// An NPN transistor.
    Npn,
    /// A PNP transistor.
    Pnp,
    /// An N-channel MOSFET.
    Nmos,
    /// A P-channel MOSFET.
    Pmos,
    /// An IGBT.
    Igbt,
    /// A plain diode. In a footprint's `only`, any diode.
    Diode,
    /// A Schottky diode.
    Schottky,
    /// A Zener diode.
    Zener,
    /// A suppressor with an anode and a cathode.
    Suppressor,
    /// A suppressor that works both ways.
    BidirectionalSuppressor,
    /// A resistor.
    Resistor,
    /// A capacitor that may be fitted either way.
    Capacitor,
    /// A capacitor whose pin 1 is the positive one.
    PolarisedCapacitor,
    /// An inductor.
    Inductor,
    /// A ferrite bead.
    FerriteBead,
}

impl Drawing {
    pub fn is_diode(self) -> bool {
        matches!(self, Self::Diode | Self::Schottky | Self::Zener | Self::Suppressor | Self::BidirectionalSuppressor)
    }

    pub fn is_transistor(self) -> bool {
        matches!(self, Self::Npn | Self::Pnp | Self::Nmos | Self::Pmos | Self::Igbt)
    }

    pub fn is_passive(self) -> bool {
        matches!(self, Self::Resistor | Self::Capacitor | Self::PolarisedCapacitor | Self::Inductor | Self::FerriteBead)
    }
}

/// Says how some parts are drawn.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(title = "a rule for symbols")]
pub struct SymbolRule {
    /// The family of the parts.
    pub family: String,
    /// Only parts of this type, or of one below it.
    #[serde(rename = "type")]
    pub product_type: Option<String>,
    /// Only parts that have one of these values of each characteristic. `*` is any value, and an empty list none.
    #[serde(default)]
    values: Named<Vec<String>>,
    /// Only parts with such a code, or lines of a bill with such a footprint or description. `*` is anything.
    #[serde(default)]
    pub named: Wildcards,
    /// Their picture.
    pub drawing: Option<Drawing>,
    /// The letters of their references, such as `Q`.
    pub reference: Option<String>,
    /// The characteristic that the schematic shows in place of the part's number.
    pub shows: Option<String>,
    /// The footprint filter for a part whose package is unknown.
    pub filter: Option<String>,
    /// Their `power_input` and `power_output` pins carry power, not signals.
    pub passes_power: Option<bool>,
}

impl SymbolRule {
    pub fn values(&self) -> BTreeMap<String, Vec<String>> {
        self.values.plain()
    }
}
