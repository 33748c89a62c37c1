//! Which pin of a package does what.

use serde::{Deserialize, Serialize};

use crate::document::Rect;

/// The pins of one package of a part.
#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Pinout {
    /// Under the name that orderables give it, or else as printed. `None` if the sheet names none.
    pub package: Option<String>,
    /// As the package is called: an exposed pad or a tab is not counted, even if it has a number. That of SOT-223 is.
    pub pin_count: u32,
    /// Counted from 1.
    pub page: u32,
    /// The table or drawing on that page.
    pub bounds: Rect,
    /// In the order of their numbers.
    pub pins: Vec<Pin>,
    /// The size of the package's body, if the sheet states it beside the package's name.
    pub body: Option<BodySize>,
}

/// In millimetres.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct BodySize {
    pub length: f32,
    pub width: f32,
}

#[derive(Debug, Clone, PartialEq, Default, Serialize, Deserialize)]
pub struct Pin {
    /// `1`, a ball's `A1`, or `EP` for an exposed pad or a tab that has no number.
    pub number: String,
    /// As printed, with alternate functions after a `/`. An overbar is written `~{CE}`.
    pub name: String,
    /// `None` if the sheet does not give it.
    pub pin_type: Option<PinType>,
    /// Counted from 1.
    pub page: u32,
    pub bounds: Rect,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PinType {
    Input,
    Output,
    Bidirectional,
    OpenDrain,
    Power,
    Ground,
    Passive,
    NoConnect,
}

/// A pin-out that is not whole or not consistent, as far as it was read.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct WithheldPinout {
    pub reason: String,
    pub pinout: Pinout,
}
