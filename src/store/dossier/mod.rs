//! What the browser shows of single parts, and the decisions that are made there.

mod rows;

use std::path::PathBuf;

use diesel::{
    QueryableByName, sql_query,
    sql_types::{BigInt, Jsonb, Nullable, Text},
};
use diesel_async::RunQueryDsl;
use serde::{Deserialize, de::DeserializeOwned};

pub use self::rows::*;
use super::{Store, StoreError};

/// What someone made of a value.
pub struct Decision {
    pub part_id: i64,
    pub characteristic: String,
    /// The datasheet that they looked at.
    pub datasheet_id: i64,
    pub author: String,
    /// `None` only withdraws the correction that is in force.
    pub amount: Option<Amount>,
}

/// One statement, so that the trigger never publishes the datasheet's value between the old correction and the new.
const DECIDE: &str = "
    with withdrawn as (
        update store.correction set withdrawn_at = now()
        where part_id in (select store.sharing_cell($1, $2)) and characteristic = $2 and withdrawn_at is null
        returning id
    )
    insert into store.correction (part_id, characteristic, datasheet_id, author, number, text, unit)
    select part_id, $2, $3, $4, $5::numeric, $6, $7 from store.sharing_cell($1, $2) part_id
    where (select count(*) from withdrawn) >= 0 and $7 is not null";

#[derive(QueryableByName)]
struct Row {
    #[diesel(sql_type = Jsonb)]
    json: serde_json::Value,
}

impl Store {
    pub async fn dossier(&self, part_id: i64) -> Result<Option<Dossier>, StoreError> {
        Ok(self.look_up(include_str!("part.sql"), part_id).await?.pop())
    }

    /// How many parts each family has, grades aside.
    pub async fn census(&self) -> Result<Vec<Census>, StoreError> {
        let sql = "select family, count(*) as parts, count(distinct vendor_id) as vendors
            from store.part where grade is null and datasheet_id is not null group by family";
        self.look_up(sql, 0).await
    }

    /// The values that await a decision, by part and characteristic, from the part `first` on.
    pub async fn questions(&self, first: i64, most: usize) -> Result<Vec<Question>, StoreError> {
        let order = r#"order by part_id, characteristic collate "C""#;
        self.look_up(&format!("select * from public.review where part_id >= $1 {order} limit {most}"), first).await
    }

    pub async fn latest_runs(&self, most: i64) -> Result<Vec<PastRun>, StoreError> {
        self.look_up("select * from public.runs order by run_id desc limit $1", most).await
    }

    /// Where the copy of a datasheet is kept.
    pub async fn archived_file(&self, datasheet_id: i64) -> Result<Option<PathBuf>, StoreError> {
        #[derive(Deserialize)]
        struct Kept {
            file: String,
        }
        let kept = self.look_up("select file from public.datasheets where datasheet_id = $1", datasheet_id).await?;
        Ok(kept.first().map(|Kept { file }| self.0.archive.path(file)))
    }

    /// A decision on a part holds for those of its grades that read the value from the same cell.
    pub async fn decide(&self, decision: Decision) -> Result<(), StoreError> {
        let unit = decision.amount.as_ref().map(|amount| amount.unit.clone());
        let Amount { number, text, .. } = decision.amount.unwrap_or_default();
        let statement = sql_query(DECIDE)
            .bind::<BigInt, _>(decision.part_id)
            .bind::<Text, _>(decision.characteristic)
            .bind::<BigInt, _>(decision.datasheet_id)
            .bind::<Text, _>(decision.author)
            .bind::<Nullable<Text>, _>(number)
            .bind::<Nullable<Text>, _>(text)
            .bind::<Nullable<Text>, _>(unit);
        let mut session = self.0.session.lock().await;
        let mut connection = session.take().await?;
        let decided = statement.execute(&mut connection).await;
        session.give_back(connection, decided.map(drop).map_err(Into::into)).await
    }

    /// The rows of a query in which `$1` is `key`.
    async fn look_up<T: DeserializeOwned>(&self, query: &str, key: i64) -> Result<Vec<T>, StoreError> {
        let query = sql_query(format!("select to_jsonb(answer) as json from ({query}) answer")).bind::<BigInt, _>(key);
        let mut session = self.0.session.lock().await;
        let mut connection = session.take().await?;
        let rows = query.load::<Row>(&mut connection).await;
        let rows = session.give_back(connection, rows.map_err(Into::into)).await?;
        let rows = rows.into_iter().map(|row| serde_json::from_value(row.json)).collect::<Result<_, _>>();
        Ok(rows.map_err(|error| diesel::result::Error::DeserializationError(error.into()))?)
    }
}
