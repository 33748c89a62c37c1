//! Stores what people decide about a value. What follows from it is worked out in SQL, by `store.rule`.

use diesel::QueryResult;
use diesel_async::AsyncPgConnection;

use super::detail::{PartCharacteristic, PartDetail, StoredAmount};
use crate::db::{Database, DbError, Params, query};

/// What someone made of a value.
pub struct Decision<'a> {
    /// As it stood when the decision was checked.
    pub part: &'a PartDetail,
    pub entry: &'a PartCharacteristic,
    pub author: &'a str,
    pub change: Change,
}

pub enum Change {
    /// An amount with neither number nor text rejects the datasheet's value.
    Set(StoredAmount),
    /// Withdraws the correction with this id, and brings back the one that it replaced.
    Undo(i64),
}

/// As when loading: one writer at a time for the parts of a part's vendor.
pub(super) const LOCK_VENDOR: &str =
    "select from store.vendor where id = (select vendor_id from store.part where id = $1) for no key update";

// Each change is one statement, so that the trigger never publishes the datasheet's value between the old correction
// and the new. Reading `withdrawn` makes its update run first.

const SET: &str = "
    with withdrawn as (
        update store.correction set withdrawn_at = now(), withdrawn_by = $3
        where (part_id, characteristic) = ($1, $2) and withdrawn_at is null
        returning id
    )
    insert into store.correction (part_id, characteristic, author, number, text, unit, replaces)
    select $1, $2, $3, $4::numeric, $5, $6, (select min(id) from withdrawn)";

/// One step may have made a row for each of several grades.
const UNDO: &str = "
    with withdrawn as (
        update store.correction c set withdrawn_at = now(), withdrawn_by = $2
        from store.correction step
        where step.id = $1 and c.part_id = any(store.with_kin(array[step.part_id])) and c.withdrawn_at is null
            and (c.characteristic, c.author, c.made_at) = (step.characteristic, step.author, step.made_at)
        returning c.replaces
    )
    update store.correction set withdrawn_at = null, withdrawn_by = null
    where id = any(array(select replaces from withdrawn))";

/// Stores nothing, and gives `false`, if the part has had a new datasheet or another decision in the meantime.
pub async fn decide(db: &Database, decision: Decision<'_>) -> Result<bool, DbError> {
    db.transaction(async |conn| write(conn, &decision).await).await
}

async fn write(conn: &mut AsyncPgConnection, decision: &Decision<'_>) -> QueryResult<bool> {
    let Decision { part, entry, author, change } = decision;
    query::execute(conn, LOCK_VENDOR, &[&part.id]).await?;
    let is_unchanged = "select datasheet_id is not distinct from $2 and $3 = array(
            select id from store.correction where part_id = any(store.with_kin(array[$1])) and withdrawn_at is null
            order by id
        )
        from store.part where id = $1";
    if !query::value::<bool>(conn, is_unchanged, &[&part.id, &part.datasheet_id, &part.correction_ids]).await? {
        return Ok(false);
    }
    match change {
        Change::Set(StoredAmount { number, text, unit }) => {
            // What holds for all grades must outlast the one on whose page it was decided.
            let part_id = if entry.by_grade { part.id } else { part.headline_id };
            let params: Params = &[&part_id, &entry.name, author, number, text, unit];
            query::execute(conn, SET, params).await?
        }
        Change::Undo(id) => query::execute(conn, UNDO, &[id, author]).await?,
    };
    Ok(true)
}
