//! Stores what people decide about a value.

use super::detail::{PartCharacteristic, PartDetail, StoredAmount};
use crate::db::{Database, DbError, Params, query};

/// Two people who decide at the same moment take turns, so that the later decision replaces the earlier.
const DECISION_LOCK: i64 = i64::from_be_bytes(*b"advisorv");

/// What someone made of a value.
pub struct Decision {
    pub part_id: i64,
    pub characteristic: String,
    /// The datasheet that they looked at.
    pub datasheet_id: i64,
    pub author: String,
    /// `None` only withdraws the correction that is in force.
    pub amount: Option<StoredAmount>,
    /// Whether it only follows from a decision on another value.
    pub derived: bool,
}

impl Decision {
    pub fn new(part: &PartDetail, entry: &PartCharacteristic, author: &str, amount: Option<StoredAmount>) -> Self {
        let (characteristic, author) = (entry.name.clone(), author.to_owned());
        Self { part_id: part.id, characteristic, datasheet_id: part.datasheet_id, author, amount, derived: false }
    }
}

/// One statement, so that the trigger never publishes the datasheet's value between the old correction and the new.
/// Counting `withdrawn` only makes the update run before the insert.
const DECIDE: &str = "
    with meant as (
        select part_id from store.sharing_cell($1, $2) part_id where part_id = $1 or not $8
    ), withdrawn as (
        update store.correction set withdrawn_at = now(), withdrawn_by = $4
        where part_id in (select part_id from meant) and characteristic = $2 and withdrawn_at is null
        returning id
    )
    insert into store.correction (part_id, characteristic, datasheet_id, author, number, text, unit, derived)
    select part_id, $2, $3, $4, $5::numeric, $6, $7, $8 from meant
    where (select count(*) from withdrawn) >= 0 and $7 is not null";

/// A decision on a part holds for those of its grades that read the value from the same cell.
pub async fn decide(db: &Database, decision: Decision) -> Result<(), DbError> {
    let Decision { part_id, characteristic, datasheet_id, author, amount, derived } = decision;
    let unit = amount.as_ref().map(|amount| amount.unit.clone());
    let StoredAmount { number, text, .. } = amount.unwrap_or_default();
    db.transaction(async move |conn| {
        query::lock_until_commit(conn, DECISION_LOCK).await?;
        let params: Params = &[&part_id, &characteristic, &datasheet_id, &author, &number, &text, &unit, &derived];
        query::execute(conn, DECIDE, params).await.map(drop)
    })
    .await
}
