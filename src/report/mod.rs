//! What changed in a period, for those who buy the parts.
//!
//! A [`Report`] holds the facts and is the JSON form. An [`Outline`] words and orders them, for text and HTML alike.

mod boms;
pub mod changes;
mod date;
mod html;
mod news;
mod outline;
pub mod runs;
mod vendors;

use chrono::{DateTime, Utc};
use serde::Serialize;

use self::changes::{Changes, DatasheetVersion, ListingStatus, PartChange, PartName, Period, ValueChange, VendorState};
pub use self::{
    boms::LineNews,
    date::{DateError, parse_date},
    outline::{Cell, Outline},
};
use crate::db::{Database, DbError};

#[derive(Debug, thiserror::Error)]
pub enum ReportError {
    #[error("there is no run {0}; `advisor sql \"select * from runs\"` lists them")]
    NoSuchRun(i64),
    #[error("the database is empty, so there is nothing to report; `advisor mine` fills it")]
    Empty,
    #[error(transparent)]
    Database(#[from] DbError),
}

#[derive(Debug, Serialize)]
pub struct Report {
    pub period: Period,
    pub made_at: DateTime<Utc>,
    pub bom_changes: Vec<LineNews>,
    pub vendors: Vec<VendorState>,
    pub lifecycle_changes: Vec<LifecycleChange>,
    pub unlisted: Vec<Part>,
    pub listed_again: Vec<Part>,
    /// Parts and grades that their datasheets no longer describe.
    pub dropped: Vec<Part>,
    pub changed_values: Vec<ValueChange>,
    pub new_revisions: Vec<Revision>,
    pub new_parts: Vec<Part>,
}

#[derive(Debug, Serialize)]
pub struct Part {
    #[serde(flatten)]
    pub name: PartName,
    /// The site's word, or else the datasheet's.
    pub lifecycle: Option<String>,
    pub datasheet_url: String,
}

#[derive(Debug, Serialize)]
pub struct LifecycleChange {
    #[serde(flatten)]
    pub name: PartName,
    pub old: Option<String>,
    pub new: Option<String>,
    /// `site` or `datasheet`.
    pub stated_by: &'static str,
    pub datasheet_url: String,
}

#[derive(Debug, Serialize)]
pub struct Revision {
    #[serde(flatten)]
    pub name: PartName,
    pub old: DatasheetVersion,
    pub new: DatasheetVersion,
}

impl Report {
    pub async fn of(db: &Database, period: Period) -> Result<Self, ReportError> {
        let mut report = Self::of_parts(db, period).await?;
        let lines = changes::saved_lines(db, period).await?;
        match period {
            Period::Run(id) if report.vendors.is_empty() => return Err(ReportError::NoSuchRun(id)),
            _ if report.vendors.is_empty() && lines.is_empty() => return Err(ReportError::Empty),
            _ => {}
        }
        report.bom_changes = lines.into_iter().filter_map(|line| report.news_of_line(line)).collect();
        Ok(report)
    }

    /// Without the saved bills of materials.
    pub(crate) async fn of_parts(db: &Database, period: Period) -> Result<Self, DbError> {
        let Changes { now, vendors, parts, mut values } = changes::changes(db, period).await?;
        values.sort_by_key(|value| (value.cause, value.old.is_none()));
        let mut report = Self {
            period,
            made_at: now,
            bom_changes: Vec::new(),
            vendors,
            lifecycle_changes: Vec::new(),
            unlisted: Vec::new(),
            listed_again: Vec::new(),
            dropped: Vec::new(),
            changed_values: values,
            new_revisions: Vec::new(),
            new_parts: Vec::new(),
        };
        for kin in parts.chunk_by(|a, b| a.name.headline_id == b.name.headline_id) {
            // Grades come and go with their part, and are then not named again.
            let comes_or_goes = |part: &PartChange| part.is_new || part.old.is_none() || part.new.is_none();
            let with_grades = kin[0].name.grade.is_some() || !comes_or_goes(&kin[0]);
            kin.iter().take(if with_grades { kin.len() } else { 1 }).for_each(|part| report.note(part));
        }
        Ok(report)
    }

    fn note(&mut self, PartChange { name, is_new, old, new }: &PartChange) {
        let part = |status: &ListingStatus| Part {
            name: name.clone(),
            lifecycle: status.site_lifecycle.clone().or_else(|| status.sheet_lifecycle.clone()),
            datasheet_url: status.datasheet.url.clone(),
        };
        match (old, new) {
            (Some(old), None) if !is_new => self.dropped.push(part(old)),
            (_, Some(new)) if *is_new || old.is_none() => self.new_parts.push(part(new)),
            _ => {}
        }
        let (Some(old), Some(new), None) = (old, new, &name.grade) else { return };
        match (old.listed, new.listed) {
            (true, false) => self.unlisted.push(part(new)),
            (false, true) => self.listed_again.push(part(new)),
            _ => {}
        }
        if old.datasheet.id != new.datasheet.id {
            let (old, new) = (old.datasheet.clone(), new.datasheet.clone());
            self.new_revisions.push(Revision { name: name.clone(), old, new });
        }
        let datasheet_url = &new.datasheet.url;
        for (stated_by, old, new) in [
            ("site", &old.site_lifecycle, &new.site_lifecycle),
            ("datasheet", &old.sheet_lifecycle, &new.sheet_lifecycle),
        ] {
            if caution(old) != caution(new) {
                let (name, old, new, datasheet_url) = (name.clone(), old.clone(), new.clone(), datasheet_url.clone());
                self.lifecycle_changes.push(LifecycleChange { name, old, new, stated_by, datasheet_url });
            }
        }
    }
}

/// A status other than active, which a buyer assumes where none is stated.
fn caution(status: &Option<String>) -> Option<&str> {
    status.as_deref().filter(|status| *status != advisor_core::lifecycle::Lifecycle::Active.name())
}

/// Whether an address from outside may be a link: no other kind could run a script.
pub fn is_web(url: &str) -> bool {
    url.starts_with("https://") || url.starts_with("http://")
}
