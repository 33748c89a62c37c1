//! What the queries beside this file return.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};

use crate::parts::{Failure, Note};

/// A vendor and its last run of the period, or before it.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct VendorState {
    pub vendor: String,
    pub parts: usize,
    /// `None`, like the next two, if its datasheets were only ever loaded from files.
    pub run_id: Option<i64>,
    pub started_at: Option<DateTime<Utc>>,
    pub outcome: Option<RunOutcome>,
    /// The end of its last complete run, which gives the age of its data.
    pub complete_at: Option<DateTime<Utc>>,
    /// Parts that the run did not find, and that still count as listed.
    pub unconfirmed: usize,
    /// Other runs of the period that were not complete.
    pub earlier_troubled_runs: usize,
    /// Those of the run, then those of the period's loads.
    pub failures: Vec<Failure>,
    /// How many of the failures are those of loads.
    pub failed_files: usize,
    pub moves: Vec<Move>,
    /// Of the run: the pages that it doubted or could not show, and the filters that it left.
    pub notes: Vec<Note>,
}

/// A datasheet whose address went dead in the period, and that a run found again.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Move {
    pub old_url: String,
    pub new_url: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunOutcome {
    Complete,
    Partial,
    Unreachable,
    /// Under way, or cut short.
    Unfinished,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartName {
    pub part_id: i64,
    /// The same for a part and all its grades.
    pub headline_id: i64,
    pub vendor: String,
    pub family: String,
    pub part: String,
    pub grade: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct DatasheetVersion {
    pub id: i64,
    pub revision: Option<String>,
    pub date: Option<String>,
    pub url: String,
}

#[derive(Debug, Clone, Deserialize)]
pub struct ListingStatus {
    pub listed: bool,
    pub sheet_lifecycle: Option<String>,
    pub site_lifecycle: Option<String>,
    pub datasheet: DatasheetVersion,
}

/// A part at the two ends of the period; `None` where no datasheet describes it.
#[derive(Debug, Clone, Deserialize)]
pub struct PartChange {
    #[serde(flatten)]
    pub name: PartName,
    /// If so, `old` is how its first run left it.
    pub is_new: bool,
    pub old: Option<ListingStatus>,
    pub new: Option<ListingStatus>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ValueChange {
    #[serde(flatten)]
    pub name: PartName,
    pub characteristic: String,
    pub title: Option<String>,
    /// Whether the two are exact numbers, each followed by its base unit.
    pub is_number: bool,
    pub old: Option<String>,
    pub new: Option<String>,
    pub cause: Cause,
    pub datasheet_url: String,
}

/// Why a value changed, with the one that matters most first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    Revision,
    Correction,
    /// The same datasheet, read by another model or version of the program.
    Reading,
}

/// A line of a saved bill of materials.
#[derive(Debug, Deserialize)]
pub struct SavedLine {
    pub bom: String,
    pub line: u64,
    pub references: String,
    pub code: String,
    /// The headline's id and the grade of each part that it names.
    pub parts: Vec<(i64, Option<String>)>,
    /// At the start of the period and at its end, if there was a change between.
    pub supply: Option<[LineSupply; 2]>,
}

/// How the best offer for a line stood.
#[derive(Debug, Deserialize)]
pub struct LineSupply {
    pub is_offered: bool,
    pub is_short: bool,
    pub price: Option<String>,
    pub currency: Option<String>,
    /// In seconds.
    pub lead_time: Option<i64>,
    pub lifecycle: Option<String>,
}
