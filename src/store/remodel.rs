//! What the tools for models ask of the database: its views, its present values and people's decisions.

use std::path::{Path, PathBuf};

use advisor_core::{
    model::{Family, Models},
    quantity::{Quantity, Unit, parse_decimal},
};
use serde::Deserialize;

pub use super::views::{Alteration, Step};
use super::{Store, StoreError, layout::Layout, migrate, views};

/// A part or grade that a datasheet describes.
#[derive(Debug, Deserialize)]
pub struct StoredPart {
    pub id: i64,
    pub name: String,
    pub grade: Option<String>,
    pub product_type: Option<String>,
    pub order_codes: Vec<String>,
    /// Whether its values come from this datasheet.
    pub is_current: bool,
}

/// A number with its unit, a text, or with neither a rejection.
#[derive(Debug, Deserialize)]
pub struct Stated {
    pub characteristic: String,
    number: Option<String>,
    text: Option<String>,
    unit: String,
}

/// What a datasheet gives, or a correction in force.
#[derive(Debug, Deserialize)]
pub struct StoredValue {
    pub part_id: i64,
    #[serde(flatten)]
    pub stated: Stated,
    pub page: Option<i32>,
    /// Only a correction has one.
    pub author: Option<String>,
}

/// A person's last word on a value of one datasheet.
#[derive(Debug, Deserialize)]
pub struct Decided {
    pub vendor: String,
    pub family: String,
    pub part: String,
    pub grade: String,
    #[serde(flatten)]
    pub stated: Stated,
    pub author: String,
    pub day: String,
    pub is_withdrawn: bool,
    pub sha256: String,
    file: String,
}

impl Stated {
    /// As people write it; `None` for a rejection.
    pub fn shown(&self) -> Option<String> {
        self.number.as_deref().map(|number| shown(number, &self.unit)).or_else(|| self.text.clone())
    }
}

/// A number in a base unit, with the prefix that suits it.
pub fn shown(number: &str, unit: &str) -> String {
    let quantity = parse_decimal(number).zip(Unit::parse(unit)).and_then(|(number, unit)| Quantity::of(number, unit));
    quantity.map_or_else(|| format!("{number} {unit}").trim_end().to_owned(), |quantity| quantity.to_string())
}

impl Store {
    /// As [`Store::open`], but makes no database, migrates nothing and leaves the views as they are.
    pub(crate) async fn open_as_it_is(
        data_dir: &Path,
        database_url: Option<&str>,
        models: &Models,
    ) -> Result<Self, StoreError> {
        if database_url.is_none() && !data_dir.join("postgres").exists() {
            return Err(StoreError::Query(format!("there is no database in {}", data_dir.display())));
        }
        let store = Self::start(data_dir, database_url, models).await?;
        let checked = store.check_schema().await;
        store.close_on_error(checked).await
    }

    async fn check_schema(&self) -> Result<(), StoreError> {
        let mut session = self.0.session.lock().await;
        let mut connection = session.take().await?;
        let is_up_to_date = migrate::is_up_to_date(&mut connection).await;
        let cause = "nothing was loaded into it yet, or only by an older version; `advisor sql` migrates it";
        session.give_back(connection, is_up_to_date).await?.then_some(()).ok_or(StoreError::Unsuitable(cause.into()))
    }

    /// What opening the store with this model would do to the family's views.
    pub(crate) async fn alterations(&self, family: &Family) -> Result<Vec<Alteration>, StoreError> {
        let layout = Layout::of(family)?;
        self.connected(async |db| views::alterations(db, &layout).await).await
    }

    /// The families that have a view.
    pub(crate) async fn families(&self) -> Result<Vec<String>, StoreError> {
        let rows = self.texts("select array[name] as cells from store.family order by name").await?;
        Ok(rows.into_iter().flatten().flatten().collect())
    }

    /// Notes that the archive has been read with this process's models.
    pub(crate) async fn note_columns_filled(&self) -> Result<(), StoreError> {
        self.connected(async |db| views::note_filled(db, self.0.loader.edition.families()).await).await
    }

    /// The parts of a datasheet, and the values and corrections of those for which it is the current one.
    pub(crate) async fn stored_reading(
        &self,
        datasheet_id: i64,
    ) -> Result<(Vec<StoredPart>, Vec<StoredValue>), StoreError> {
        let parts = "select p.id, p.name, p.grade, r.product_type, r.order_codes,
                p.datasheet_id is not distinct from $1::bigint as is_current
            from store.record r join store.part p on p.id = r.part_id where r.datasheet_id = $1::bigint order by p.id";
        let values = "select f.part_id, f.characteristic, f.number::text, f.text, f.unit, f.page, null as author
            from store.part p join store.finding f on (f.part_id, f.datasheet_id) = (p.id, p.datasheet_id)
            where p.datasheet_id = $1::bigint
            union all
            select c.part_id, c.characteristic, c.number::text, c.text, c.unit, null, c.author
            from store.part p join store.correction c on c.part_id = p.id and c.withdrawn_at is null
            where p.datasheet_id = $1::bigint
            order by part_id, characteristic";
        let id = datasheet_id.to_string();
        Ok((self.rows(parts, &[&id]).await?, self.rows(values, &[&id]).await?))
    }

    /// What people have decided, each with the archived copy of the datasheet that they checked.
    pub(crate) async fn decisions(&self) -> Result<Vec<(Decided, PathBuf)>, StoreError> {
        let query = "select * from (
                select distinct on (c.part_id, c.characteristic, d.id)
                    vendor.name as vendor, p.family, p.name as part, coalesce(p.grade, '') as grade,
                    c.characteristic, c.number::text, c.text, c.unit, c.author,
                    to_char(c.made_at at time zone 'UTC', 'YYYY-MM-DD') as day,
                    c.withdrawn_at is not null as is_withdrawn, document.sha256, document.file
                from store.correction c
                join store.part p on p.id = c.part_id
                join store.vendor on vendor.id = p.vendor_id
                join store.characteristic k on (k.family, k.name) = (p.family, c.characteristic)
                join store.datasheet d on d.id = coalesce(c.datasheet_id, p.datasheet_id)
                join store.document on document.id = d.document_id
                where not c.derived
                order by c.part_id, c.characteristic, d.id, c.withdrawn_at desc nulls first
            ) latest
            order by vendor, sha256, part, grade, characteristic";
        let rows: Vec<Decided> = self.rows(query, &[]).await?;
        Ok(rows
            .into_iter()
            .map(|row| {
                let path = self.0.archive.path(&row.file);
                (row, path)
            })
            .collect())
    }
}
