//! Reads a code by the schemes of the models, and by the legends of stored datasheets.

use advisor_core::{
    model::{Better, Family, MakerNames, Models},
    quantity::Decimal,
    scheme::{self, Scheme, Value},
};
use serde::Deserialize;

use super::{CodeRecord, CodeValue, Source};
use crate::{
    db::{Database, DbError},
    parts::detail::StoredAmount,
    supply::naming::{Fit, Wanted},
};

const STATUS: &str = "well formed";
/// Two sources agree on a number if they differ by at most one part in this many, as 62.5 mW and 63 mW do.
const ROUNDING: u32 = 100;

/// A scheme that was read from a datasheet.
#[derive(Deserialize)]
struct Legend {
    scheme: Scheme,
    page: u32,
    vendor: String,
    maker: Option<String>,
    datasheet_url: String,
    is_current: bool,
}

pub(super) struct Decoder<'a> {
    models: &'a Models,
    makers: MakerNames,
    legends: Vec<Legend>,
}

impl<'a> Decoder<'a> {
    pub async fn new(db: Option<&Database>, models: &'a Models) -> Result<Self, DbError> {
        let sql = "select l.scheme, l.page, d.vendor, d.maker, d.datasheet_url, d.is_current
            from store.legend l join public.datasheets d using (datasheet_id)
            order by d.is_current desc, datasheet_id desc, l.position";
        let legends = if let Some(db) = db { db.rows(sql, &[]).await? } else { Vec::new() };
        Ok(Self { models, makers: MakerNames::new(&models.words), legends })
    }

    /// A record for each meaning that the code can have. If some are of the wanted maker, only those.
    pub fn decode(&self, Wanted { code, maker }: Wanted) -> Vec<CodeRecord> {
        let plain = scheme::plain(code);
        let mut records: Vec<_> = self.models.schemes.iter().filter_map(|it| self.record(code, &plain, it)).collect();
        let by_schemes = records.len();
        let mut is_explained = false;
        for legend in &self.legends {
            // Two sheets of one series may pass for revisions, though each has codes of its own.
            if is_explained && !legend.is_current {
                break;
            }
            let Some(read) = self.record(code, &plain, &legend.scheme).map(|record| legend.sign(record)) else {
                continue;
            };
            is_explained = true;
            match records[..by_schemes].iter_mut().find(|record| record.family == read.family) {
                Some(record) => add_evidence(record, read),
                None => records.push(read),
            }
        }
        let is_of_maker =
            |record: &CodeRecord| record.maker.as_ref().is_some_and(|own| self.makers.are_same(own, maker));
        if records.iter().any(is_of_maker) {
            records.retain(is_of_maker);
        }
        records.dedup_by(|a, b| {
            a.values.iter().all(|(name, it)| b.values.get(name).is_some_and(|other| agree(it, other)))
        });
        records
    }

    fn record(&self, code: &str, plain: &str, scheme: &Scheme) -> Option<CodeRecord> {
        let decoded = scheme.decode(plain)?;
        let family = self.models.family(&scheme.family)?;
        let values = family.characteristics.iter().filter_map(|own| {
            let amount = match (decoded.get(&own.name)?, own.dimension()) {
                (Value::Number(number), Some(dimension)) => StoredAmount::of(*number, &dimension.to_string()),
                (Value::Text(text), None) => StoredAmount { text: Some(text.clone()), ..StoredAmount::default() },
                _ => return None,
            };
            let value = CodeValue { title: own.title.clone(), amount, page: None, corrected: false, is_decoded: true };
            Some((own.name.clone(), value))
        });
        Some(CodeRecord {
            code: code.into(),
            part: Some(code.to_uppercase()),
            maker: scheme.maker.clone(),
            family: Some(family.name.clone()),
            series: Some(scheme.name.clone()),
            source: Some(Source::Scheme),
            fit: Some(Fit::Scheme),
            status: Some(STATUS.into()),
            values: values.collect(),
            ..CodeRecord::default()
        })
    }
}

impl Legend {
    fn sign(&self, mut record: CodeRecord) -> CodeRecord {
        record.values.values_mut().for_each(|value| value.page = Some(self.page));
        CodeRecord {
            maker: record.maker.or_else(|| self.maker.clone()),
            vendor: Some(self.vendor.clone()),
            source: Some(Source::Datasheet),
            datasheet_url: Some(self.datasheet_url.clone()),
            ..record
        }
    }
}

/// A legend that agrees with a scheme gives its page, and the values that the scheme lacks. One that does not is misread.
fn add_evidence(record: &mut CodeRecord, legend: CodeRecord) {
    if legend.values.iter().all(|(name, value)| record.values.get(name).is_none_or(|own| agree(own, value))) {
        record.values.extend(legend.values);
        (record.vendor, record.datasheet_url) = (legend.vendor, legend.datasheet_url);
    }
}

/// Gives a datasheet's part what its code spells besides. If the two differ in what the part is, neither is believed.
pub(super) fn complete(record: &mut CodeRecord, decoded: &CodeRecord, family: &Family) {
    for (name, spelled) in &decoded.values {
        let is_nominal = family.characteristic(name).is_some_and(|own| own.better == Some(Better::Same));
        match record.values.get(name) {
            None => _ = record.values.insert(name.clone(), spelled.clone()),
            Some(read) if is_nominal && !read.corrected && !agree(read, spelled) => {
                _ = record.values.shift_remove(name)
            }
            Some(_) => {}
        }
    }
    record.values.sort_by(|a, _, b, _| family.position(a).cmp(&family.position(b)));
}

fn agree(one: &CodeValue, other: &CodeValue) -> bool {
    match one.amount.decimal().zip(other.amount.decimal()) {
        Some((a, b)) => (a - b).abs() <= a.abs() / Decimal::from(ROUNDING),
        None => one.amount == other.amount,
    }
}
