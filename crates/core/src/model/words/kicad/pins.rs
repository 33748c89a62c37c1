//! What the name of a pin says.

use schemars::JsonSchema;
use serde::Deserialize;

use super::Wildcards;

/// What a pin's name says. `*` is anything, `?` a letter and `#` a number, and a number may follow each name.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the names of pins")]
pub struct PinNameWords {
    /// Pins that are not connected, which are hidden.
    pub no_connect: Wildcards,
    /// Contacts of a switch. Beside one of them, `NC` means normally closed.
    pub normally_open: Wildcards,
    /// Grounds and negative supplies, which go below.
    pub ground: Wildcards,
    /// Positive supplies, which go on top.
    pub supply: Wildcards,
    /// Where the power enters a part that `passes_power`.
    pub power_input: Wildcards,
    /// Where it leaves.
    pub power_output: Wildcards,
    /// Pins that are both input and output, whatever their other functions.
    pub bidirectional: Wildcards,
    /// Pins that are inputs on any part.
    pub input: Wildcards,
    /// Pins that are outputs on any part.
    pub output: Wildcards,
    /// Pins that go on the left, though their type is not sure.
    pub left: Wildcards,
    /// Pins that go on the right, though their type is not sure.
    pub right: Wildcards,
    /// Exposed pads and tabs, which go below.
    pub pad: Wildcards,
}

/// What sheets call the terminals of transistors and diodes.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, default)]
#[schemars(title = "the names of terminals")]
pub struct TerminalWords {
    /// Of a bipolar transistor.
    pub base: Wildcards,
    /// Of a bipolar transistor or an IGBT.
    pub collector: Wildcards,
    /// Of a bipolar transistor or an IGBT.
    pub emitter: Wildcards,
    /// Of a MOSFET or an IGBT.
    pub gate: Wildcards,
    /// Of a MOSFET.
    pub drain: Wildcards,
    /// Of a MOSFET.
    pub source: Wildcards,
    /// Of a diode.
    pub anode: Wildcards,
    /// Of a diode.
    pub cathode: Wildcards,
}
