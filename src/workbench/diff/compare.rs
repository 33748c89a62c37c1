//! Holds a new reading of one document against the stored one.

use advisor_extract::{Finding, Outcome, Record, Value};
use indexmap::IndexSet;
use serde::Serialize;

use crate::{
    db::views::{Alteration, SchemaChange},
    parts::{OutcomeSummary, StoredDocument, format_amount},
    workbench::queries::{StoredPart, StoredValue},
};

/// The gravest come first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    SheetLost,
    PartLost,
    ValueChanged,
    ValueLost,
    SheetGained,
    PartGained,
    ValueGained,
}

#[derive(Debug, Clone, Serialize)]
pub struct Change {
    pub change: Effect,
    pub vendor: String,
    pub family: String,
    pub part: Option<String>,
    pub grade: Option<String>,
    pub characteristic: Option<String>,
    pub old: Option<String>,
    pub new: Option<String>,
    /// Of the new value, or else of the old one.
    pub page: Option<u32>,
    /// Why a sheet is or was skipped, or a value withheld.
    pub reason: Option<String>,
    /// What becomes of a correction in force.
    pub correction: Option<String>,
    pub datasheet_url: String,
    /// Its copy in the archive.
    pub file: String,
}

pub struct DocumentDiff<'a> {
    pub vendor: &'a str,
    pub document: &'a StoredDocument,
    pub parts: &'a [StoredPart],
    pub values: &'a [StoredValue],
    pub views: &'a [Alteration],
}

impl DocumentDiff<'_> {
    pub fn with(&self, outcome: &Outcome) -> Vec<Change> {
        let old_family =
            if let OutcomeSummary::Datasheet { family, .. } = &self.document.summary { Some(family) } else { None };
        let sheet = if let Outcome::Datasheet(sheet) = outcome { Some(sheet) } else { None };
        let is_same_family = old_family == sheet.map(|sheet| &sheet.family);
        let is_same = |part: &StoredPart, record: &Record| {
            is_same_family && (&part.name, &part.grade) == (&record.part, &record.grade)
        };
        let records = sheet.map_or(&[][..], |sheet| &sheet.records);

        let mut changes = Vec::new();
        if let Some(family) = old_family {
            if !is_same_family {
                let reason = Some(describe(&OutcomeSummary::from(outcome)));
                changes.push(Change { reason, ..self.change(Effect::SheetLost, family) });
            }
            for part in self.parts.iter().filter(|part| part.is_current) {
                match records.iter().find(|record| is_same(part, record)) {
                    Some(record) => changes.extend(self.of_values(family, part, record)),
                    None => changes.push(self.loss(family, part)),
                }
            }
        }
        if let Some(sheet) = sheet {
            if !is_same_family {
                let reason = Some(format!("was {}", describe(&self.document.summary)));
                changes.push(Change { reason, ..self.change(Effect::SheetGained, &sheet.family) });
            }
            for record in records.iter().filter(|record| !self.parts.iter().any(|part| is_same(part, record))) {
                let (part, grade) = (Some(record.part.clone()), record.grade.clone());
                changes.push(Change { part, grade, ..self.change(Effect::PartGained, &sheet.family) });
            }
        }
        changes
    }

    fn loss(&self, family: &str, part: &StoredPart) -> Change {
        let corrected = self.values.iter().filter(|value| value.part_id == part.id && value.author.is_some());
        let corrected: Vec<_> = corrected.map(|value| value.stated.characteristic.as_str()).collect();
        let correction = (!corrected.is_empty()).then(|| format!("no longer shown: {}", corrected.join(", ")));
        Change { correction, ..self.of_part(Effect::PartLost, family, part) }
    }

    fn of_values(&self, family: &str, part: &StoredPart, record: &Record) -> Vec<Change> {
        let stored = self.values.iter().filter(|value| value.part_id == part.id);
        let stored: Vec<_> = stored.map(|value| (self.present_name(family, value), value)).collect();
        let find = |name: &str, is_correction: bool| {
            stored
                .iter()
                .find(|(known, value)| *known == name && value.author.is_some() == is_correction)
                .map(|it| it.1)
        };
        let change = |name: &str, old: Option<String>, new: Option<String>| {
            let effect = match (&old, &new) {
                _ if old == new => return None,
                (None, _) => Effect::ValueGained,
                (_, None) => Effect::ValueLost,
                _ => Effect::ValueChanged,
            };
            Some(Change { characteristic: Some(name.to_owned()), old, new, ..self.of_part(effect, family, part) })
        };

        let codes = |codes: &[String]| (!codes.is_empty()).then(|| codes.join(" "));
        let mut changes =
            Vec::from_iter(change("product_type", part.product_type.clone(), record.product_type.clone()));
        changes.extend(change("order_codes", codes(&part.order_codes), codes(&record.order_codes)));
        let names = record.values.keys().map(String::as_str).chain(stored.iter().map(|(name, _)| *name));
        for name in names.collect::<IndexSet<_>>() {
            let (old, new) = (find(name, false), record.values.get(name));
            let Some(change) = change(name, old.and_then(|old| old.stated.shown()), new.map(shown)) else { continue };
            // What becomes of the corrections of a column that goes or changes is told with the column.
            let correction = find(name, true).filter(|_| !self.is_altered(family, name));
            changes.push(Change {
                page: new.map(|new| new.page).or_else(|| old?.page?.try_into().ok()),
                reason: record.withheld.get(name).map(|doubt| format!("withheld: {}", doubt.reason)),
                correction: correction.map(|correction| fate(correction, change.new.as_deref())),
                ..change
            });
        }
        changes
    }

    fn columns(&self, family: &str) -> impl Iterator<Item = &Alteration> {
        self.views.iter().filter(move |alteration| alteration.family == family)
    }

    fn present_name<'a>(&'a self, family: &'a str, value: &'a StoredValue) -> &'a str {
        let name = &value.stated.characteristic;
        let rename =
            self.columns(family).find(|it| it.change == SchemaChange::ColumnRenamed && it.old.as_ref() == Some(name));
        rename.map_or(name, |rename| &rename.name)
    }

    fn is_altered(&self, family: &str, name: &str) -> bool {
        self.columns(family)
            .any(|it| it.name == name && matches!(it.change, SchemaChange::ColumnRemoved | SchemaChange::ColumnRetyped))
    }

    fn of_part(&self, effect: Effect, family: &str, part: &StoredPart) -> Change {
        Change { part: Some(part.name.clone()), grade: part.grade.clone(), ..self.change(effect, family) }
    }

    fn change(&self, change: Effect, family: &str) -> Change {
        Change {
            change,
            vendor: self.vendor.to_owned(),
            family: family.to_owned(),
            part: None,
            grade: None,
            characteristic: None,
            old: None,
            new: None,
            page: None,
            reason: None,
            correction: None,
            datasheet_url: self.document.url.clone(),
            file: self.document.path.display().to_string(),
        }
    }
}

fn shown(finding: &Finding) -> String {
    match &finding.value {
        Value::Number(number) => format_amount(&number.normalize().to_string(), &finding.unit),
        Value::Text(text) => text.clone(),
    }
}

fn describe(summary: &OutcomeSummary) -> String {
    match summary {
        OutcomeSummary::Datasheet { family, .. } => format!("read as {family}"),
        OutcomeSummary::Skipped(reason) => format!("skipped: {reason}"),
    }
}

fn fate(correction: &StoredValue, new: Option<&str>) -> String {
    let author = correction.author.as_deref().unwrap_or_default();
    match correction.stated.shown() {
        decided if decided.as_deref() == new => format!("now agrees with {author}"),
        Some(decided) => format!("{decided} by {author} stays in force"),
        None => format!("the rejection by {author} stays in force"),
    }
}

impl Effect {
    /// What it happens to, and how.
    pub fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::SheetLost => ("datasheet", "lost"),
            Self::PartLost => ("part", "lost"),
            Self::ValueChanged => ("value", "changed"),
            Self::ValueLost => ("value", "lost"),
            Self::SheetGained => ("datasheet", "gained"),
            Self::PartGained => ("part", "gained"),
            Self::ValueGained => ("value", "gained"),
        }
    }
}
