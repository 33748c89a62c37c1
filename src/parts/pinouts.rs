//! The pin-outs that parts have at present, with what people decided of them.

use std::collections::HashMap;

use advisor_extract::{BodySize, Pin, PinType, Pinout, document::Rect};
use serde::{Deserialize, Serialize};

use crate::db::{Database, DbError};

/// The number of an exposed pad or tab that has none.
pub const EXPOSED_PAD: &str = "EP";

/// A pin as the database has it.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct StoredPin {
    pub number: String,
    pub name: String,
    #[serde(rename = "type")]
    pub pin_type: Option<PinType>,
    pub page: u32,
    #[serde(rename = "box")]
    pub corners: [f32; 4],
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub corrected: bool,
}

/// A row of `store.current_pinout` or `store.pinout_standing`.
#[derive(Debug, Serialize, Deserialize)]
pub struct StoredPinout {
    pub package: Option<String>,
    pub pin_count: u32,
    pub page: u32,
    #[serde(rename = "box")]
    pub corners: [f32; 4],
    pub body_length: Option<f32>,
    pub body_width: Option<f32>,
    pub pins: Vec<StoredPin>,
}

#[derive(Deserialize)]
struct PinoutRow {
    wanted_id: i64,
    #[serde(flatten)]
    pinout: StoredPinout,
}

/// The given pin-outs of parts or grades, by their ids. A grade has its part's for each package in which it has none
/// of its own. One that has no pin-out has no entry.
pub async fn current(db: &Database, part_ids: &[i64]) -> Result<HashMap<i64, Vec<Pinout>>, DbError> {
    let sql = "select wanted.id as wanted_id, o.*
        from (select distinct unnest($1) as id) wanted
        cross join lateral store.pinouts_of(wanted.id) own
        cross join lateral (
            select * from store.current_pinout o where (o.part_id, o.position) = (own.part_id, own.position) offset 0
        ) o
        order by wanted.id, o.part_id, o.position";
    let mut by_part = HashMap::<_, Vec<_>>::new();
    for row in db.rows::<PinoutRow>(sql, &[&part_ids]).await? {
        by_part.entry(row.wanted_id).or_default().push(row.pinout.into());
    }
    Ok(by_part)
}

impl From<StoredPinout> for Pinout {
    fn from(row: StoredPinout) -> Self {
        Self {
            package: row.package,
            pin_count: row.pin_count,
            page: row.page,
            bounds: rect(row.corners),
            pins: row.pins.into_iter().map(Pin::from).collect(),
            body: row.body_length.zip(row.body_width).map(|(length, width)| BodySize { length, width }),
        }
    }
}

impl From<StoredPin> for Pin {
    fn from(StoredPin { number, name, pin_type, page, corners, .. }: StoredPin) -> Self {
        Self { number, name, pin_type, page, bounds: rect(corners) }
    }
}

/// An exposed pad or tab is not counted among the pins, even if it has the number before or after theirs.
pub fn is_pad(number: &str, pin_count: u32) -> bool {
    number == EXPOSED_PAD || number.parse().is_ok_and(|number: u32| number == 0 || number == pin_count + 1)
}

/// The row and column of a ball, such as `AB12`.
pub fn ball(number: &str) -> Option<(&str, u32)> {
    let (row, column) = number.split_at(number.find(|c: char| !c.is_ascii_uppercase())?);
    Some((row, column.parse().ok()?)).filter(|_| (1..=2).contains(&row.len()))
}

pub(crate) fn rect([left, top, right, bottom]: [f32; 4]) -> Rect {
    Rect::new(left, top, right, bottom)
}
