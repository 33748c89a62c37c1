//! The components that typed codes or the lines of a bill of materials mean.

use std::collections::HashMap;

use advisor_core::model::Models;

use super::{
    Component,
    component::{LineTexts, Orderable},
    stored, style,
    symbols::SIZE,
};
use crate::{
    db::{Database, DbError},
    parts::detail::StoredAmount,
    supply::{
        bom::{self, Entry, Line, Match},
        lookup::{self, CodeRecord},
    },
};

/// What was asked for, as messages name it, and what it means.
pub type Wanted = (String, Result<Component, &'static str>);

const UNKNOWN: &str = "no part has this number or order code";

/// A code that names the parts of several makers gives them all.
pub async fn by_codes(db: Option<&Database>, models: &Models, codes: &[String]) -> Result<Vec<Wanted>, DbError> {
    let records = lookup::look_up(db, models, codes).await?;
    let stored = stored_parts(db, records.iter()).await?;
    Ok(records.iter().map(|record| (record.code.clone(), component(record, &stored).ok_or(UNKNOWN))).collect())
}

pub async fn by_lines(db: Option<&Database>, models: &Models, lines: &[Line]) -> Result<Vec<Wanted>, DbError> {
    let entries = bom::entries(db, models, lines).await?;
    let stored = stored_parts(db, entries.iter().filter_map(|entry| Some(&entry.found.as_ref()?.record))).await?;
    let wanted = |entry: &Entry| {
        let found = entry.found.as_ref().and_then(|found| component(&found.record, &stored));
        let component = match entry.r#match {
            Match::Exact | Match::Decoded | Match::Ambiguous | Match::ByValue => found.ok_or(UNKNOWN),
            Match::OtherMaker => Err("only another maker's part has this number, and its pins may differ"),
            Match::Similar | Match::None => Err(UNKNOWN),
        };
        let label = format!("line {} ({})", entry.line.line, entry.shown_code());
        (label, component.or_else(|why| passive(&entry.line, models).ok_or(why)))
    };
    Ok(entries.iter().map(wanted).collect())
}

async fn stored_parts(
    db: Option<&Database>,
    records: impl Iterator<Item = &CodeRecord>,
) -> Result<HashMap<Option<i64>, Component>, DbError> {
    let Some(db) = db else { return Ok(HashMap::new()) };
    let ids: Vec<_> = records.filter_map(|record| record.part_id).collect();
    Ok(stored::components(db, &ids).await?.into_iter().map(|part| (part.part_id, part)).collect())
}

fn component(record: &CodeRecord, stored: &HashMap<Option<i64>, Component>) -> Option<Component> {
    let mut component = match record.part_id {
        Some(_) => stored.get(&record.part_id)?.clone(),
        None => Component {
            name: record.part.clone()?,
            family: record.family.clone()?,
            maker: record.maker.clone(),
            datasheet_url: record.datasheet_url.clone(),
            ..Component::default()
        },
    };
    let values = record.values.iter().map(|(name, value)| (name.clone(), value.amount.clone()));
    let Some(printed) = record.order_code.as_ref().filter(|_| record.is_whole()) else {
        component.values.extend(values);
        return Some(component);
    };
    component.values = values.collect();
    // A code for another packing is still the one that is bought.
    let code = if record.is_exact() { printed.clone() } else { record.code.trim().to_uppercase() };
    component.ordered = Some(Orderable { code, package: component.value("package") });
    Some(component)
}

/// A resistor, capacitor or inductor that is known by its references and its value.
fn passive(line: &Line, models: &Models) -> Option<Component> {
    let letters: String = line.references.trim().chars().take_while(char::is_ascii_alphabetic).collect();
    let rule = style::passive_with_reference(&letters, models)?;
    if !line.value.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let mut sizes = models.words.footprints.sizes_in(&line.footprint);
    sizes.dedup();
    let size = |size: &&str| (SIZE.to_owned(), StoredAmount { text: Some((*size).into()), ..StoredAmount::default() });
    let code = if line.code == line.value { "" } else { &line.code };
    Some(Component {
        name: if code.is_empty() { format!("{}-{}", letters.to_uppercase(), line.value) } else { code.into() },
        family: rule.family.clone(),
        product_type: rule.product_type.clone(),
        maker: Some(line.maker.clone()),
        values: sizes.first().filter(|_| sizes.len() == 1).map(size).into_iter().collect(),
        line: Some(LineTexts {
            value: line.value.clone(),
            code: code.into(),
            footprint: line.footprint.clone(),
            description: line.description.clone(),
        }),
        ..Component::default()
    })
}
