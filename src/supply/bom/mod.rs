//! A bill of materials, line by line: the part that it means, how that stands, and what could take its place.

mod line;
mod read;

use advisor_core::model::Models;
use chrono::{DateTime, Utc};
use serde::Serialize;

pub use self::{
    line::Line,
    read::{NamedColumn, read},
};
use super::{
    Part,
    alternatives::{self, Alternative, AlternativesError, Options},
};
use crate::{
    db::{Database, DbError},
    report::{Report, ReportError, changes::Period},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Match {
    Exact,
    /// The part number is unknown, but the line's value is a known part.
    ByValue,
    /// The line names a maker, and only others are known to make the part.
    OtherMaker,
    /// One of several parts of that number.
    Ambiguous,
    /// The code only starts with this part's number.
    Similar,
    None,
}

impl Match {
    pub fn words(self) -> &'static str {
        match self {
            Self::Exact => "exact",
            Self::ByValue => "by value",
            Self::OtherMaker => "other maker",
            Self::Ambiguous => "ambiguous",
            Self::Similar => "similar",
            Self::None => "none",
        }
    }
}

/// A line and one part that it may mean.
#[derive(Debug, Serialize)]
pub struct CheckedLine {
    #[serde(flatten)]
    pub line: Line,
    pub r#match: Match,
    pub part: Option<Part>,
    pub status: Option<String>,
    pub changes: Vec<String>,
    pub alternatives: Vec<Alternative>,
}

/// An entry for each line, or several if it is ambiguous.
pub async fn check(
    db: &Database,
    models: &Models,
    lines: Vec<Line>,
    since: DateTime<Utc>,
    most_alternatives: u32,
) -> Result<Vec<CheckedLine>, DbError> {
    let report = match Report::of(db, Period::Since(since)).await {
        Err(ReportError::Database(error)) => return Err(error),
        report => report.ok(),
    };
    let options = Options { ignore: Vec::new(), allow_worse: 0, limit: most_alternatives };
    let mut entries = Vec::new();
    for line in lines {
        let (r#match, parts) = find(db, &line).await?;
        let entry = || CheckedLine {
            line: line.clone(),
            r#match,
            part: None,
            status: None,
            changes: Vec::new(),
            alternatives: Vec::new(),
        };
        if parts.is_empty() {
            entries.push(entry());
        }
        for part in parts {
            let alternatives = match alternatives::of(db, models, part.clone(), &options).await {
                Err(AlternativesError::Database(error)) => return Err(error),
                found => found.map(|found| found.alternatives).unwrap_or_default(),
            };
            let news = |report: &Report| report.news_of(part.headline_id, part.grade.as_deref());
            let changes = report.as_ref().map(news).unwrap_or_default();
            entries.push(CheckedLine {
                status: Some(part.status()),
                part: Some(part),
                changes,
                alternatives,
                ..entry()
            });
        }
    }
    Ok(entries)
}

async fn find(db: &Database, Line { code, maker, value, .. }: &Line) -> Result<(Match, Vec<Part>), DbError> {
    for (how, code) in [(Match::Exact, code), (Match::Similar, code), (Match::ByValue, value)] {
        let found = match how {
            _ if code.is_empty() => continue,
            Match::Similar => Part::similar(db, code, maker).await?,
            _ => Part::named(db, code, maker).await?,
        };
        let how = match (how, &found[..]) {
            (_, []) => continue,
            (Match::Exact, [named, ..]) if !maker.is_empty() && !named.is_of_maker => Match::OtherMaker,
            (Match::Exact, [_, _, ..]) => Match::Ambiguous,
            _ => how,
        };
        return Ok((how, found.into_iter().map(|named| named.part).collect()));
    }
    Ok((Match::None, Vec::new()))
}
