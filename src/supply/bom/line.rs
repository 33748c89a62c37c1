//! A line of a bill of materials, as its file has it.

use serde::{Deserialize, Serialize};

/// What the file does not say is empty.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Line {
    /// Its row in the file, counted from 1.
    pub line: u64,
    pub references: String,
    /// As it is written.
    pub quantity: String,
    /// The maker's part number, or else the line's value.
    pub code: String,
    pub maker: String,
    pub value: String,
    pub footprint: String,
    pub description: String,
    /// The distributors' own numbers.
    pub skus: Vec<String>,
    pub second_sources: Vec<SecondSource>,
    /// How many pieces one board takes, by the quantity. `None` if the file gives none that can be read.
    pub pieces: Option<u64>,
    /// How many references it lists, with ranges counted out. `None` if it lists none.
    pub reference_count: Option<u64>,
    /// False for a line that is marked as not to be fitted.
    pub is_fitted: bool,
}

/// Another part that the file allows for a line.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SecondSource {
    pub code: String,
    pub maker: String,
}
