//! What a code is: its part, and the values that hold for that very code.

mod decode;
mod record;

use advisor_core::model::Models;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use self::decode::Decoder;
pub use self::record::{CodeRecord, CodeValue, Source};
use super::{
    Part,
    naming::{self, Fit, NamedPart, Wanted},
};
use crate::{
    db::{Database, DbError},
    search,
};

/// One thing that a code may be.
#[derive(Debug, Clone)]
pub struct Identified {
    pub record: CodeRecord,
    /// `None` if only a scheme or a legend knows the code.
    pub part: Option<Part>,
    pub is_of_maker: bool,
    /// Whether the code names another maker's part too.
    pub has_rivals: bool,
}

#[derive(Deserialize)]
struct ValueRow {
    place: usize,
    characteristic: String,
    #[serde(flatten)]
    value: CodeValue,
}

/// At least one record for each code, the best first. With no database, only the schemes answer.
pub async fn look_up(db: Option<&Database>, models: &Models, typed: &[String]) -> Result<Vec<CodeRecord>, DbError> {
    let codes: Vec<_> = typed.iter().map(|typed| spelled_plainly(typed)).collect();
    let wanted: Vec<_> = codes.iter().map(|code| Wanted { code, maker: "" }).collect();
    let mut records = Vec::new();
    for ((typed, wanted), found) in typed.iter().zip(&wanted).zip(identify(db, models, &wanted).await?) {
        if found.is_empty() {
            let similar = if let Some(db) = db { naming::similar(db, &[*wanted]).await?.remove(0) } else { Vec::new() };
            let mut similar: Vec<_> = similar.iter().map(|named| named.part.name()).collect();
            similar.dedup();
            records.push(CodeRecord { code: typed.clone(), similar, ..CodeRecord::default() });
        }
        records.extend(found.into_iter().map(|found| CodeRecord { code: typed.clone(), ..found.record }));
    }
    Ok(records)
}

/// Text that was copied from a page may have full-width letters and typographic dashes.
fn spelled_plainly(typed: &str) -> String {
    typed.trim().nfkc().map(|c| if ('\u{2010}'..='\u{2015}').contains(&c) { '-' } else { c }).collect()
}

/// For each code, all that it may be.
pub(super) async fn identify(
    db: Option<&Database>,
    models: &Models,
    wanted: &[Wanted<'_>],
) -> Result<Vec<Vec<Identified>>, DbError> {
    let decoder = Decoder::new(db, models).await?;
    let stored = match db {
        Some(db) => described(db, wanted, naming::named(db, wanted).await?).await?,
        None => vec![Vec::new(); wanted.len()],
    };
    let identify_one = |(&wanted, mut found): (&Wanted, Vec<Identified>)| {
        let decoded = decoder.decode(wanted);
        // A scheme knows more of a code than the part that it merely starts with.
        found.retain(|it| decoded.is_empty() || it.record.fit.is_some_and(Fit::is_whole));
        if found.is_empty() {
            let identified = |record| Identified { record, part: None, is_of_maker: true, has_rivals: false };
            return decoded.into_iter().map(identified).collect();
        }
        for Identified { record, .. } in &mut found {
            let spelled = decoded.iter().find(|other| other.family == record.family);
            if let Some((spelled, family)) = spelled.zip(record.family.as_ref().and_then(|name| models.family(name))) {
                decode::complete(record, spelled, family);
            }
        }
        found
    };
    Ok(wanted.iter().zip(stored).map(identify_one).collect())
}

/// The parts that each code only starts like. They have no values, since those may not be the code's.
pub(super) async fn similar(db: &Database, wanted: &[Wanted<'_>]) -> Result<Vec<Vec<Identified>>, DbError> {
    let found = naming::similar(db, wanted).await?.into_iter().zip(wanted);
    Ok(found.map(|(parts, wanted)| parts.into_iter().map(|named| without_values(wanted, named)).collect()).collect())
}

async fn described(
    db: &Database,
    wanted: &[Wanted<'_>],
    named: Vec<Vec<NamedPart>>,
) -> Result<Vec<Vec<Identified>>, DbError> {
    let all = || named.iter().flatten();
    let (ids, codes): (Vec<_>, Vec<_>) = all().map(|it| (it.part.part_id, it.order_code.as_deref())).unzip();
    let are_whole: Vec<_> = all().map(|it| it.fit.is_whole()).collect();
    let values: Vec<ValueRow> = search::select(db, include_str!("values.sql"), &[&ids, &codes, &are_whole]).await?;
    let packings = "select (
            select o.packing from store.part p join store.current_orderable o on o.part_id = p.headline_id
            where p.id = wanted.id and o.code = wanted.code
        )
        from unnest($1, $2) with ordinality as wanted (id, code, place) order by place";
    let packings: Vec<Option<String>> = db.column(packings, &[&ids, &codes]).await?;

    let of_code =
        |(parts, wanted): (Vec<NamedPart>, _)| parts.into_iter().map(|it| without_values(wanted, it)).collect();
    let mut found: Vec<Vec<Identified>> = named.into_iter().zip(wanted).map(of_code).collect();
    let mut records: Vec<_> = found.iter_mut().flatten().map(|found| &mut found.record).collect();
    for ValueRow { place, characteristic, value } in values {
        records[place - 1].values.insert(characteristic, value);
    }
    for (record, packing) in records.into_iter().zip(packings) {
        record.packing = packing.filter(|_| record.fit == Some(Fit::Exact));
    }
    Ok(found)
}

fn without_values(wanted: &Wanted, named: NamedPart) -> Identified {
    let NamedPart { part, order_code, fit, is_of_maker, has_rivals } = named;
    let record = CodeRecord {
        code: wanted.code.into(),
        status: Some(part.status()),
        part: Some(part.part.clone()),
        grade: part.grade.clone(),
        maker: part.maker.clone(),
        vendor: Some(part.vendor.clone()),
        family: Some(part.family.clone()),
        product_type: part.product_type.clone(),
        source: Some(Source::Datasheet),
        fit: Some(fit),
        order_code,
        part_id: Some(part.part_id),
        datasheet_url: Some(part.datasheet_url.clone()),
        ..CodeRecord::default()
    };
    Identified { record, part: Some(part), is_of_maker, has_rivals }
}
