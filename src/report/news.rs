//! Changes in short phrases, and all that a report holds about one part.

use advisor_core::quantity::Quantity;

use super::{
    LifecycleChange, Report,
    changes::{Cause, DatasheetVersion, PartName, ValueChange},
};

impl Report {
    /// The gravest first. Values are those of this grade alone; all else holds for every grade.
    pub(crate) fn news_of(&self, headline_id: i64, grade: Option<&str>) -> Vec<String> {
        let is_part = |name: &PartName| name.headline_id == headline_id;
        let mut news = Vec::new();
        for change in self.lifecycle_changes.iter().filter(|change| is_part(&change.name)) {
            news.push(format!("status {}", old_and_new_status(change)));
        }
        for (parts, phrase) in [(&self.unlisted, "no longer listed"), (&self.listed_again, "listed again")] {
            if parts.iter().any(|part| is_part(&part.name)) {
                news.push(phrase.into());
            }
        }
        for revision in self.new_revisions.iter().filter(|revision| is_part(&revision.name)) {
            news.push(format!("datasheet {} → {}", revision_name(&revision.old), revision_name(&revision.new)));
        }
        let is_grade = |change: &&ValueChange| is_part(&change.name) && change.name.grade.as_deref() == grade;
        for change in self.changed_values.iter().filter(is_grade) {
            news.push(format!("{} {} ({})", change.characteristic, old_and_new(change), cause(change)));
        }
        news
    }
}

pub(super) fn revision_name(sheet: &DatasheetVersion) -> String {
    match (&sheet.revision, &sheet.date) {
        (Some(revision), Some(date)) => format!("rev. {revision} of {date}"),
        (Some(revision), None) => format!("rev. {revision}"),
        (None, Some(date)) => date.clone(),
        (None, None) => "undated".into(),
    }
}

pub(super) fn old_and_new_status(change: &LifecycleChange) -> String {
    [&change.old, &change.new].map(|status| status.as_deref().unwrap_or("not stated")).join(" → ")
}

pub(super) fn old_and_new(change: &ValueChange) -> String {
    let shown = [&change.old, &change.new].map(|value| match value {
        Some(value) if change.is_number => value.parse::<Quantity>().map_or(value.clone(), |it| it.to_string()),
        Some(text) => text.clone(),
        None => "none".into(),
    });
    shown.join(" → ")
}

pub(super) fn cause(change: &ValueChange) -> &'static str {
    match change.cause {
        Cause::Revision => "new revision",
        Cause::Correction => "correction",
        Cause::Reading => "new reading",
    }
}
