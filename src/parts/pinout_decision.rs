//! Stores what people decide about a pin-out. The view `store.pinout_standing` applies it.

use advisor_extract::PinType;
use serde::Serialize;
use serde_json::json;

use super::detail::{PartDetail, PartPinout};
use crate::db::{Database, DbError, query};

#[derive(Debug, PartialEq, Serialize)]
pub struct DecidedPin {
    pub number: String,
    pub name: String,
    #[serde(rename = "type")]
    pub pin_type: Option<PinType>,
}

pub enum PinoutChange {
    /// All of its pins, in the order of their numbers.
    Accept {
        pin_count: u32,
        pins: Vec<DecidedPin>,
    },
    Reject,
    /// Withdraws the latest decision, and brings back the one that it replaced.
    Undo,
}

const IS_UNCHANGED: &str = "
    select exists (
        select from store.pinout_standing s join store.pinout o using (part_id, datasheet_id, position)
        where (part_id, datasheet_id, position, md5(concat(o.package, o.variant, o.pins))) = ($1, $2, $3, $4)
            and s.decision_id is not distinct from $5
    )";
const WITHDRAW: &str = "update store.pinout_decision set withdrawn_at = now(), withdrawn_by = $2 where id = $1";
const BRING_BACK: &str = "
    update store.pinout_decision set withdrawn_at = null, withdrawn_by = null
    where id = (select replaces from store.pinout_decision where id = $1)";
const ADD: &str = "
    insert into store.pinout_decision
        (part_id, package, variant, datasheet_id, seen_pins, seen_pin_count, pins, author, replaces, pin_count)
    select part_id, package, variant, datasheet_id, store.without_places(pins), pin_count, $4, $5, $6, $7
    from store.pinout where (part_id, datasheet_id, position) = ($1, $2, $3)";

/// Stores nothing, and gives `false`, if the pin-out has had a new reading or another decision in the meantime.
pub async fn decide_pinout(
    db: &Database,
    part: &PartDetail,
    pinout: &PartPinout,
    author: &str,
    change: &PinoutChange,
) -> Result<bool, DbError> {
    let (part_id, datasheet_id, position) = (&pinout.part_id, &part.datasheet_id, &pinout.position);
    let latest = &pinout.decision().map(|made| made.id);
    db.transaction(async |conn| {
        query::execute(conn, super::correction::LOCK_VENDOR, &[part_id]).await?;
        if !query::value::<bool>(conn, IS_UNCHANGED, &[part_id, datasheet_id, position, &pinout.reading, latest])
            .await?
        {
            return Ok(false);
        }
        query::execute(conn, WITHDRAW, &[latest, &author]).await?;
        let (pins, pin_count) = match change {
            PinoutChange::Undo => return query::execute(conn, BRING_BACK, &[latest]).await.map(|_| true),
            PinoutChange::Reject => (None, None),
            PinoutChange::Accept { pin_count, pins } => (Some(json!(pins)), Some(i64::from(*pin_count))),
        };
        query::execute(conn, ADD, &[part_id, datasheet_id, position, &pins, &author, latest, &pin_count])
            .await
            .map(|_| true)
    })
    .await
}
