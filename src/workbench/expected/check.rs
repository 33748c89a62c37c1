//! Holds one expectation against what was read from its sheet.

use std::path::Path;

use advisor_core::{
    model::{Characteristic, Family, Models},
    spelling::hint,
};
use advisor_extract::{Datasheet, Finding, Outcome, Record, Value};
use serde::Serialize;

use super::{
    list::{Expectation, ExpectedValue, Subject, cell_key},
    typed,
};
use crate::tabular::heading_key;

/// What a sheet came to, or why it could not be read.
pub type SheetOutcome = Result<Outcome, String>;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Fault {
    /// Another value was read, or one where there must be none.
    Wrong,
    Missing,
    Withheld,
    PartNotFound,
    Skipped,
    Unreadable,
    OtherFamily,
    /// The file is no datasheet, and was read as one.
    NotSkipped,
}

#[derive(Debug, Serialize)]
pub struct Miss {
    pub list: String,
    pub row: u64,
    pub file: String,
    pub part: String,
    pub grade: String,
    pub characteristic: Option<String>,
    pub expected: Option<String>,
    #[serde(flatten)]
    pub shortfall: Discrepancy,
}

#[derive(Debug, Serialize)]
pub struct Discrepancy {
    pub fault: Fault,
    pub reason: Option<String>,
    /// The wrong value, or the candidates for a withheld one.
    pub found: Vec<FoundValue>,
}

#[derive(Debug, Serialize)]
pub struct FoundValue {
    pub value: String,
    pub page: u32,
    pub text: String,
    pub context: String,
}

pub struct Check {
    pub characteristic: Option<String>,
    /// `None` if no value is expected.
    pub expected: Option<String>,
    pub shortfall: Option<Discrepancy>,
}

/// Why an expectation cannot be tested.
pub enum Unclear {
    Heading(String),
    Row(String),
}

pub fn check(wanted: &Expectation, reading: &SheetOutcome, models: &Models) -> Result<Check, Unclear> {
    let sheet = datasheet(reading);
    let of_no_value = |shortfall| Ok(Check { characteristic: None, expected: None, shortfall });
    let entry = match (&wanted.subject, sheet.as_ref()) {
        (Subject::Value(entry), _) => entry,
        (Subject::Part, _) => return of_no_value(find_record(wanted, &wanted.family, sheet)?.err()),
        (Subject::NoDatasheet, Ok(sheet)) => {
            return of_no_value(Some(Discrepancy::of(Fault::NotSkipped, format!("it was read as {}", sheet.family))));
        }
        (Subject::NoDatasheet, Err(_)) => return of_no_value(sheet.err().filter(|it| it.fault != Fault::Skipped)),
    };

    let read_as = sheet.as_ref().map_or("", |sheet| &sheet.family);
    let (family, model) = characteristic(entry, [&wanted.family, read_as], models)?;
    let expected = typed::read(entry, model).map_err(|cause| Unclear::Row(format!("{}: {cause}", model.name)))?;
    let shortfall = match find_record(wanted, &family.name, sheet)? {
        Ok(record) => compare(expected.as_ref(), record, model),
        Err(shortfall) => Some(shortfall),
    };
    let expected = expected.map(|value| value.shown(model));
    Ok(Check { characteristic: Some(model.name.clone()), expected, shortfall })
}

fn datasheet(reading: &SheetOutcome) -> Result<&Datasheet, Discrepancy> {
    match reading {
        Ok(Outcome::Datasheet(sheet)) => Ok(sheet),
        Ok(Outcome::Skipped(reason)) => Err(Discrepancy::of(Fault::Skipped, reason.clone())),
        Err(cause) => Err(Discrepancy::of(Fault::Unreadable, cause.clone())),
    }
}

/// The characteristic that an entry names, in one of the `likely` families or else in any.
fn characteristic<'a>(
    entry: &ExpectedValue,
    likely: [&str; 2],
    models: &'a Models,
) -> Result<(&'a Family, &'a Characteristic), Unclear> {
    let name = &entry.characteristic;
    let likely: Vec<_> = likely.iter().filter_map(|family| models.family(family)).collect();
    let all = || models.families.iter();
    let members = |family: &'a Family| family.characteristics.iter().map(move |model| (family, model));
    let is_named = |(_, model): &(_, &Characteristic)| {
        [&model.name, &model.title].iter().any(|known| heading_key(known) == heading_key(name))
    };
    likely.iter().copied().chain(all()).flat_map(members).find(is_named).ok_or_else(|| {
        let pool = if likely.is_empty() || entry.is_headed { all().collect() } else { likely };
        let names = pool.into_iter().flat_map(members).map(|(_, model)| model.name.as_str());
        let message = format!("there is no characteristic `{name}`; {}", hint(name, names));
        if entry.is_headed { Unclear::Heading(message) } else { Unclear::Row(message) }
    })
}

fn find_record<'a>(
    wanted: &Expectation,
    family: &str,
    sheet: Result<&'a Datasheet, Discrepancy>,
) -> Result<Result<&'a Record, Discrepancy>, Unclear> {
    let sheet = match sheet {
        Ok(sheet) if family.is_empty() || sheet.family.eq_ignore_ascii_case(family) => sheet,
        Ok(sheet) => {
            return Ok(Err(Discrepancy::of(
                Fault::OtherFamily,
                format!("it was read as {}, not {family}", sheet.family),
            )));
        }
        Err(shortfall) => return Ok(Err(shortfall)),
    };
    let parts = sheet.records.iter().filter(|record| record.grade.is_none());
    let parts: Vec<_> = parts.map(|record| record.part.as_str()).collect();
    let not_found = |reason| Ok(Err(Discrepancy::of(Fault::PartNotFound, reason)));
    let part = match parts[..] {
        [only] if wanted.part.is_empty() => only,
        _ if wanted.part.is_empty() => {
            return Err(Unclear::Row(format!("name the part, since the sheet gives {}", parts.join(", "))));
        }
        _ => match parts.iter().find(|part| part.eq_ignore_ascii_case(&wanted.part)) {
            Some(part) => part,
            None => return not_found(format!("the sheet gives {}", parts.join(", "))),
        },
    };
    let of_part = || sheet.records.iter().filter(|record| record.part == part);
    let grade = Some(&wanted.grade).filter(|grade| !grade.is_empty()).map(|grade| cell_key(grade));
    if let Some(record) = of_part().find(|record| record.grade.as_deref().map(cell_key) == grade) {
        return Ok(Ok(record));
    }
    match of_part().filter_map(|record| record.grade.as_deref()).collect::<Vec<_>>()[..] {
        [] => not_found(format!("{part} has no grades")),
        ref grades => not_found(format!("the grades of {part} are {}", grades.join(", "))),
    }
}

fn compare(expected: Option<&Value>, record: &Record, model: &Characteristic) -> Option<Discrepancy> {
    let found = |finding: &Finding| FoundValue {
        value: finding.value.shown(model),
        page: finding.page,
        text: finding.text.clone(),
        context: finding.context.clone(),
    };
    match (expected, record.values.get(&model.name), record.withheld.get(&model.name)) {
        (None, None, _) => None,
        (Some(expected), Some(finding), _) if typed::agree(expected, &finding.value, model) => None,
        (_, Some(finding), _) => Some(Discrepancy { fault: Fault::Wrong, reason: None, found: vec![found(finding)] }),
        (_, None, Some(doubt)) => Some(Discrepancy {
            found: doubt.candidates.iter().map(found).collect(),
            ..Discrepancy::of(Fault::Withheld, doubt.reason.clone())
        }),
        (_, None, None) => Some(Discrepancy { fault: Fault::Missing, reason: None, found: Vec::new() }),
    }
}

impl Discrepancy {
    fn of(fault: Fault, reason: String) -> Self {
        Self { fault, reason: Some(reason), found: Vec::new() }
    }
}

impl Check {
    pub fn into_miss(self, list: &Path, file: &Path, wanted: &Expectation) -> Option<Miss> {
        Some(Miss {
            list: list.display().to_string(),
            row: wanted.row,
            file: file.display().to_string(),
            part: wanted.part.clone(),
            grade: wanted.grade.clone(),
            characteristic: self.characteristic,
            expected: self.expected,
            shortfall: self.shortfall?,
        })
    }
}
