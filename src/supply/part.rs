//! A part or one grade of it as a buyer sees it, and how a code finds it.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{
    model::{Characteristic, Kind},
    quantity::{Decimal, Quantity},
    search::Value,
    store::{Store, StoreError, literal},
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Part {
    pub part_id: i64,
    pub vendor: String,
    pub family: String,
    pub product_type: Option<String>,
    pub part: String,
    pub grade: Option<String>,
    /// The site's word, or else the datasheet's.
    pub lifecycle: Option<String>,
    pub listed: bool,
    pub datasheet_url: String,
    pub price: Option<serde_json::Number>,
    pub currency: Option<String>,
    pub stock: Option<i64>,
    /// In seconds.
    pub lead_time: Option<i64>,
    /// By characteristic: a text or an exact number, and its unit.
    #[serde(skip_serializing)]
    values: HashMap<String, (String, String)>,
}

#[derive(Debug, thiserror::Error)]
pub enum LookupError {
    #[error("no part has the number or order code `{code}`{hint}")]
    Unknown { code: String, hint: String },
    #[error("`{code}` may be {parts}; choose with --vendor, or give the part's own number")]
    Ambiguous { code: String, parts: String },
    #[error("`{code}` is known only as {parts}")]
    OtherVendor { code: String, parts: String },
    #[error(transparent)]
    Store(#[from] StoreError),
}

/// A part that a code names.
pub(super) struct Named {
    pub part: Part,
    pub is_of_maker: bool,
}

impl Part {
    /// The one part that a part number or order code names.
    pub async fn find(store: &Store, code: &str, vendor: Option<&str>) -> Result<Self, LookupError> {
        let code = code.trim().to_owned();
        let mut found = Self::named(store, &code, vendor.unwrap_or_default()).await?;
        let parts = found.iter().map(|named| named.part.full_name()).collect::<Vec<_>>().join(" or ");
        match found.pop() {
            None => {
                let similar = Self::similar(store, &code, "").await?;
                let hint = similar.first().map(|named| format!("; did you mean `{}`?", named.part.part));
                Err(LookupError::Unknown { code, hint: hint.unwrap_or_default() })
            }
            Some(named) if vendor.is_some() && !named.is_of_maker => Err(LookupError::OtherVendor { code, parts }),
            Some(named) if found.is_empty() => Ok(named.part),
            Some(_) => Err(LookupError::Ambiguous { code, parts }),
        }
    }

    /// In the order of `ids`, without those that no datasheet describes.
    pub async fn load(store: &Store, ids: &[i64]) -> Result<Vec<Self>, StoreError> {
        let sql = format!(
            "select array[to_jsonb(whole)::text] as cells
            from unnest(array{ids:?}::bigint[]) with ordinality as wanted (id, place)
            cross join lateral (
                select p.part_id, p.vendor, p.family, p.product_type, p.part, p.grade, p.listed, p.datasheet_url,
                    coalesce(p.site_lifecycle, p.lifecycle) as lifecycle, s.price, s.currency, s.stock, s.lead_time, (
                        select coalesce(jsonb_object_agg(characteristic, array[coalesce(text, number::text), unit]), '{{}}')
                        from store.value v where v.part_id = p.part_id and until is null
                    ) as values
                from public.parts p
                left join lateral (select * from public.supply where part_id = p.part_id limit 1) s on true
                where p.part_id = wanted.id
            ) whole
            order by place"
        );
        let parts = store.texts(&sql).await?.into_iter().flatten().flatten();
        parts.map(|json| serde_json::from_str(&json).map_err(|error| StoreError::Query(error.to_string()))).collect()
    }

    /// Of each part that the code names, the grade if it names just one, and otherwise the summary.
    pub(super) async fn named(store: &Store, code: &str, maker: &str) -> Result<Vec<Named>, StoreError> {
        Self::named_by(store, &literal(code), maker).await
    }

    /// The parts with the longest number that the code starts with. No cut falls inside a number.
    pub(super) async fn similar(store: &Store, code: &str, maker: &str) -> Result<Vec<Named>, StoreError> {
        let stem = format!(
            "(select left(key, cut) from store.code_key({}) as key, generate_series(4, 40) as cut
            where substr(key, cut, 2) !~ '[0-9][0-9]' and exists (select from store.parts_named(left(key, cut)))
            order by cut desc limit 1)",
            literal(code)
        );
        Self::named_by(store, &stem, maker).await
    }

    async fn named_by(store: &Store, code_sql: &str, maker: &str) -> Result<Vec<Named>, StoreError> {
        let sql = format!(
            "select array[
                case when count(p.grade) = 1 then min(p.id) filter (where p.grade is not null)
                    else coalesce(min(p.id) filter (where p.grade is null), min(p.id)) end::text,
                bool_or(is_of_maker)::text
            ] as cells
            from store.parts_meant({code_sql}, {}) join store.part p on p.id = part_id
            where p.datasheet_id is not null
            group by p.name, p.vendor_id, p.family order by p.name, min(p.id)",
            literal(maker)
        );
        let rows = store.texts(&sql).await?;
        let is_of_maker = rows.iter().any(|row| row[1].as_deref() == Some("true"));
        let parts = Self::listed_in(store, &rows).await?;
        Ok(parts.into_iter().map(|part| Named { part, is_of_maker }).collect())
    }

    /// The parts whose ids lead these rows.
    pub(super) async fn listed_in(store: &Store, rows: &[Vec<Option<String>>]) -> Result<Vec<Self>, StoreError> {
        let ids: Vec<_> = rows.iter().filter_map(|row| row.first()?.as_ref()?.parse().ok()).collect();
        if ids.is_empty() { Ok(Vec::new()) } else { Self::load(store, &ids).await }
    }

    /// `None` also for a value that was read when the model had another unit.
    pub(super) fn value(&self, characteristic: &Characteristic) -> Option<Value> {
        let (text, unit) = self.values.get(&characteristic.name)?;
        match characteristic.kind {
            Kind::Number(dimension) if dimension.to_string() == *unit => {
                Some(Value::Number(Quantity { value: text.parse::<Decimal>().ok()?.normalize(), dimension }))
            }
            Kind::Number(_) => None,
            Kind::Choice(_) | Kind::Text => Some(Value::Text(text.clone())),
        }
    }

    /// `XY62256-55`, or `XY358 industrial`.
    pub fn name(&self) -> String {
        match &self.grade {
            Some(grade) if grade.starts_with('-') => format!("{}{grade}", self.part),
            Some(grade) => format!("{} {grade}", self.part),
            None => self.part.clone(),
        }
    }

    pub fn full_name(&self) -> String {
        format!("{} ({})", self.name(), self.vendor)
    }

    pub fn status(&self) -> String {
        match (self.lifecycle.as_deref(), self.listed) {
            (lifecycle, true) => lifecycle.unwrap_or("not stated").into(),
            (None | Some("active"), false) => "no longer listed".into(),
            (Some(lifecycle), false) => format!("{lifecycle}, no longer listed"),
        }
    }

    /// Its status, if a buyer should heed it.
    pub fn caution(&self) -> Option<String> {
        (!self.listed || self.lifecycle.as_deref().is_some_and(|lifecycle| lifecycle != "active"))
            .then(|| self.status())
    }

    /// Price, stock and lead time for people; each is empty if no offer gives it.
    pub fn supply(&self) -> [String; 3] {
        let currency = self.currency.as_ref().map(|code| format!(" {code}")).unwrap_or_default();
        [
            self.price.as_ref().map(|price| format!("{price}{currency}")),
            self.stock.map(|stock| stock.to_string()),
            self.lead_time.map(|seconds| Value::Wait(seconds.into()).to_string()),
        ]
        .map(Option::unwrap_or_default)
    }
}
