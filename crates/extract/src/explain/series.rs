//! What was read in the sheet of a series: its parts, where their values stand, and its legends.

use std::collections::BTreeSet;

use advisor_core::{
    model::{Characteristic, Family},
    scheme::{Entry, Field, Reading, Value},
};

use super::explanation::{AttemptReport, CharacteristicReport, PageRead, PartFound, Status};
use crate::{
    part_names,
    record::{Datasheet, Legend, Record},
};

/// The reading for `part` or the first, and a hint for each legend.
pub fn describe(family: &Family, sheet: &Datasheet, part: Option<&str>) -> (AttemptReport, Vec<String>) {
    let is_asked = |record: &&Record| {
        part.is_none_or(|part| part_names::key(&record.part) == part_names::key(&part.to_uppercase()))
    };
    let record = sheet.records.iter().find(is_asked);
    let findings = sheet.records.iter().flat_map(|record| record.values.values());
    let pages: BTreeSet<_> = findings.map(|it| it.page).chain(sheet.legends.iter().map(|it| it.page)).collect();
    let found = |record: &Record| PartFound {
        name: record.part.clone(),
        product_type: record.product_type.clone(),
        grades: Vec::new(),
        dropped: None,
    };
    let reports = |record| family.characteristics.iter().map(move |it| report(it, record));
    let reading = AttemptReport {
        family: Some(family.name.clone()),
        pages: pages.into_iter().map(|page| PageRead { page: page as usize, ocr: false }).collect(),
        parts: sheet.records.iter().map(found).collect(),
        part: record.map(|record| record.part.clone()),
        characteristics: record.into_iter().flat_map(reports).collect(),
        ..AttemptReport::default()
    };
    let hint = |Legend { page, scheme }: &Legend| {
        let fields: Vec<_> = scheme.layouts.iter().flatten().map(field).collect();
        format!("The legend on page {page} puts a code together from: {}.", fields.join("; "))
    };
    (reading, sheet.legends.iter().map(hint).collect())
}

fn report(characteristic: &Characteristic, record: &Record) -> CharacteristicReport {
    let found = record.values.get(&characteristic.name);
    let (status, reason) = match (found, record.withheld.get(&characteristic.name)) {
        (Some(found), _) => (Status::Found, format!("page {}: {}", found.page, found.context)),
        (None, Some(doubt)) => (Status::Withheld, doubt.reason.clone()),
        (None, None) if record.values.is_empty() => (Status::Missing, "this is a series; see its legend".into()),
        (None, None) => (Status::Missing, "no column or heading of its table gives it".into()),
    };
    CharacteristicReport {
        name: characteristic.name.clone(),
        title: characteristic.title.clone(),
        status,
        value: found.map(|found| found.value.shown(characteristic)),
        confidence: found.map(|found| found.confidence),
        reason,
        grades: Vec::new(),
        entries: Vec::new(),
        omitted: 0,
    }
}

/// One field of a legend, in a line.
pub fn field(field: &Field) -> String {
    let entry = |Entry { code, values }: &Entry| {
        let shown = values.iter().map(|(name, value)| match value {
            Value::Number(number) => format!(" {name} {}", number.normalize()),
            Value::Text(text) => format!(" {name} {text}"),
        });
        format!("{code}{}", shown.collect::<String>())
    };
    let text = match &field.reading {
        Reading::Table(entries) => entries.iter().map(entry).collect::<Vec<_>>().join(", "),
        Reading::Number(code) => {
            let points: String = code.points.iter().map(|(letter, _)| letter).collect();
            format!(
                "{} in units of {}, of {:?} characters, with the points {points}",
                code.gives, code.unit, code.lengths
            )
        }
    };
    if field.is_optional { format!("{text} or nothing") } else { text }
}
