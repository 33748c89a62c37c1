//! A part or one grade of it as a buyer sees it.

use std::collections::HashMap;

use advisor_core::{
    lifecycle::Lifecycle,
    model::{Characteristic, Kind},
    quantity::{Decimal, Quantity},
};
use serde::{Deserialize, Serialize};

use crate::{
    db::{Database, DbError},
    search::{self, Value},
};

pub(super) const ENDING: [Lifecycle; 4] =
    [Lifecycle::NotForNewDesigns, Lifecycle::LastTimeBuy, Lifecycle::Discontinued, Lifecycle::Obsolete];

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Part {
    pub part_id: i64,
    /// The same for a part and all its grades.
    pub headline_id: i64,
    pub vendor: String,
    pub maker: Option<String>,
    /// The same for all names of its maker.
    #[serde(skip_serializing)]
    pub maker_key: String,
    pub family: String,
    pub product_type: Option<String>,
    pub part: String,
    pub grade: Option<String>,
    /// The site's word, or else the datasheet's.
    pub lifecycle: Option<String>,
    pub listed: bool,
    pub datasheet_url: String,
    /// This and the next five are of one offer: the cheapest in stock, or else the cheapest.
    pub supplier: Option<String>,
    pub offered_code: Option<String>,
    pub price: Option<serde_json::Number>,
    pub currency: Option<String>,
    pub stock: Option<i64>,
    /// In seconds.
    pub lead_time: Option<i64>,
    #[serde(skip_serializing)]
    pub(super) values: Values,
}

/// By characteristic: a text or an exact number, and its unit.
pub(super) type Values = HashMap<String, (String, String)>;

impl Part {
    /// In the order of `ids`, without those that no datasheet describes.
    pub async fn load(db: &Database, ids: &[i64]) -> Result<Vec<Self>, DbError> {
        if ids.is_empty() {
            return Ok(Vec::new());
        }
        let sql = "with whole as materialized (
            select wanted.place, own.*
            from unnest($1) with ordinality as wanted (id, place)
            cross join lateral (
                select p.part_id, p.headline_id, p.vendor, p.maker, p.family, p.product_type, p.part, p.grade,
                    p.listed, p.datasheet_url,
                    coalesce(p.site_lifecycle, p.lifecycle) as lifecycle,
                    s.supplier, s.code as offered_code, trim_scale(s.price) as price, nullif(s.currency, '') as currency,
                    s.stock, s.wait as lead_time, (
                        select coalesce(jsonb_object_agg(characteristic, array[coalesce(text, number::text), unit]), '{}')
                        from store.value v where v.part_id = p.part_id and until is null
                    ) as values
                from public.parts p
                left join lateral (
                    select * from public.offers where part_id = p.part_id
                    order by coalesce(stock, 0) = 0, base_price, offer_id limit 1
                ) s on true
                where p.part_id = wanted.id
            ) own
            ), maker as materialized (
                select name, store.maker_key(name) as maker_key
                from (select distinct coalesce(maker, vendor) as name from whole) names
            )
            select whole.*, maker_key from whole join maker on name = coalesce(whole.maker, vendor) order by place";
        search::select(db, sql, &[&ids]).await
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
        match (self.listed, self.notable_lifecycle()) {
            (true, _) => self.lifecycle.as_deref().unwrap_or("not stated").into(),
            (false, None) => "no longer listed".into(),
            (false, Some(lifecycle)) => format!("{lifecycle}, no longer listed"),
        }
    }

    /// Its status, if a buyer should heed it.
    pub fn caution(&self) -> Option<String> {
        (!self.listed || self.notable_lifecycle().is_some()).then(|| self.status())
    }

    /// Whether it is unlisted, or near the end of its life.
    pub(super) fn is_ending(&self) -> bool {
        !self.listed || ENDING.iter().any(|status| self.lifecycle.as_deref() == Some(status.name()))
    }

    fn notable_lifecycle(&self) -> Option<&str> {
        self.lifecycle.as_deref().filter(|lifecycle| *lifecycle != Lifecycle::Active.name())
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
