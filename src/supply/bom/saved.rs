//! Bills of materials that the database keeps, and how the offers for their lines change.

use advisor_core::model::Models;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Line, cost, matching};
use crate::db::{Database, DbError, query};

const LONGEST_NAME: usize = 100;

#[derive(Debug, Serialize, Deserialize)]
pub struct SavedBom {
    pub id: i64,
    pub name: String,
    pub boards: u64,
    pub lines: usize,
    pub saved_at: DateTime<Utc>,
}

pub fn parse_name(typed: &str) -> Result<String, String> {
    let name = typed.trim();
    let fits = (1..=LONGEST_NAME).contains(&name.chars().count()) && !name.contains(char::is_control);
    fits.then(|| name.to_owned()).ok_or_else(|| format!("a name is one line of 1 to {LONGEST_NAME} characters"))
}

pub async fn all(db: &Database) -> Result<Vec<SavedBom>, DbError> {
    let sql = "select *, (select count(*) from store.bom_line where bom_id = id) as lines from store.bom order by lower(name)";
    db.rows(sql, &[]).await
}

pub async fn lines(db: &Database, id: i64) -> Result<Vec<Line>, DbError> {
    db.column("select line from store.bom_line where bom_id = $1 order by position", &[&id]).await
}

pub async fn lines_of_all(db: &Database) -> Result<Vec<Line>, DbError> {
    db.column("select line from store.bom_line order by bom_id, position", &[]).await
}

/// Takes the place of one that has the same name, in any letter case. Returns its id.
pub async fn save(db: &Database, models: &Models, name: &str, boards: u64, lines: &[Line]) -> Result<i64, DbError> {
    let upsert = "insert into store.bom (name, boards) values ($1, $2)
        on conflict (lower(name)) do update set (name, boards, saved_at) = ($1, $2, now()) returning id";
    let add = "insert into store.bom_line select $1, place, line ->> 'code', line ->> 'maker', line
        from jsonb_array_elements($2) with ordinality as given (line, place)";
    let id = db.transaction(async |conn| {
        let id: i64 = query::value(conn, upsert, &[&name, &boards]).await?;
        query::execute(conn, "delete from store.bom_line where bom_id = $1", &[&id]).await?;
        query::execute(conn, add, &[&id, &json!(lines)]).await.map(|_| id)
    });
    let id = id.await?;
    note_supply_of(db, models, id, boards, lines).await.map(|()| id)
}

pub async fn delete(db: &Database, id: i64) -> Result<(), DbError> {
    db.execute("delete from store.bom where id = $1", &[&id]).await.map(drop)
}

/// Notes for the report how the best offer for each saved line stands now. An import replaces the offers themselves.
pub async fn note_supply(db: &Database, models: &Models) -> Result<(), DbError> {
    for bom in all(db).await? {
        note_supply_of(db, models, bom.id, bom.boards, &lines(db, bom.id).await?).await?;
    }
    Ok(())
}

async fn note_supply_of(db: &Database, models: &Models, id: i64, boards: u64, lines: &[Line]) -> Result<(), DbError> {
    let mut entries = matching::entries(Some(db), models, lines).await?;
    cost::add_purchases(Some(db), &mut entries, boards).await?;
    let mut counted = entries.iter().filter(|entry| entry.needed.is_some()).peekable();
    let mut states = Vec::new();
    for (line, position) in lines.iter().zip(1..) {
        let Some(entry) = counted.next_if(|entry| entry.line == *line) else { continue };
        let (purchase, offer) = (entry.purchase.as_ref(), entry.offer());
        states.push(json!({
            "position": position,
            "is_offered": purchase.is_some(),
            "is_short": purchase.is_some_and(|it| it.is_short()),
            "price": offer.and_then(|it| it.price),
            "currency": offer.and_then(|it| it.currency.as_ref()),
            "lead_time": purchase.and_then(|it| it.lead_time),
            "lifecycle": offer.and_then(|it| it.lifecycle.as_ref()),
        }));
    }
    let sql =
        "insert into store.line_supply (bom_id, position, is_offered, is_short, price, currency, lead_time, lifecycle)
        select $1, new.position, new.is_offered, new.is_short, new.price, new.currency, new.lead_time, new.lifecycle
        from jsonb_populate_recordset(null::store.line_supply, $2) new
        join store.bom_line line on (line.bom_id, line.position) = ($1, new.position)
        left join lateral (
            select * from store.line_supply where (bom_id, position) = ($1, new.position) order by since desc limit 1
        ) old on true
        where (old.is_offered, old.is_short, old.price, old.currency, old.lead_time, old.lifecycle)
            is distinct from (new.is_offered, new.is_short, new.price, new.currency, new.lead_time, new.lifecycle)";
    db.execute(sql, &[&id, &json!(states)]).await.map(drop)
}
