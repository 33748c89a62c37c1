//! The day on which a supplier gave an offer.

use std::sync::LazyLock;

use chrono::{DateTime, Days, NaiveDate, Utc};
use regex::Regex;

use crate::{supply::code::is_blank, tabular::Cell};

/// `%y` comes first, since `%Y` would take 26 for the year 26.
const WORDED: [&str; 8] =
    ["%d-%b-%y", "%d-%b-%Y", "%d %B %Y", "%B %d, %Y", "%B %d %Y", "%Y-%m-%d", "%Y/%m/%d", "%Y%m%d"];

/// Which comes first in `01/02/2026`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum DateOrder {
    DayFirst,
    MonthFirst,
}

impl DateOrder {
    /// The order that all dates with only one reading have.
    pub(super) fn shown_by<'a>(cells: impl Iterator<Item = &'a Cell>) -> Option<Self> {
        let mut shown = cells.filter_map(|cell| match readings(&cell.text)? {
            [Some(_), None] => Some(Self::DayFirst),
            [None, Some(_)] => Some(Self::MonthFirst),
            _ => None,
        });
        shown.next().filter(|first| shown.all(|order| order == *first))
    }
}

/// A day counts from noon in UTC, which is on that day nearly everywhere.
pub(super) fn seen_at(text: &str, order: Option<DateOrder>) -> Result<Option<DateTime<Utc>>, String> {
    if is_blank(text) {
        return Ok(None);
    }
    if let Ok(moment) = DateTime::parse_from_rfc3339(text) {
        return Ok(Some(moment.to_utc()));
    }
    let day = match (readings(text), order) {
        (Some([Some(one), Some(other)]), None) if one != other => {
            return Err(format!("is ambiguous: give --dates day-first for {one}, or --dates month-first for {other}"));
        }
        (Some([day_first, month_first]), Some(DateOrder::MonthFirst)) => month_first.or(day_first),
        (Some([day_first, month_first]), _) => day_first.or(month_first),
        // A spreadsheet's count of days, in a cell that has lost its format.
        (None, _) if text.len() == 5 => {
            let days = text.parse().ok().map(Days::new);
            days.and_then(|days| NaiveDate::from_ymd_opt(1899, 12, 30)?.checked_add_days(days))
        }
        (None, _) => WORDED.iter().find_map(|format| {
            let (day, rest) = NaiveDate::parse_and_remainder(text, format).ok()?;
            (rest.is_empty() || rest.starts_with([' ', 'T'])).then_some(day)
        }),
    };
    let noon = day.and_then(|day| day.and_hms_opt(12, 0, 0)).map(|noon| noon.and_utc());
    noon.filter(|noon| *noon > DateTime::UNIX_EPOCH)
        .map(Some)
        .ok_or_else(|| "is no date; write it like 2026-03-14".into())
}

/// With the day first and with the month first; `None` if the year is not last. Points are written only after a day.
fn readings(text: &str) -> Option<[Option<NaiveDate>; 2]> {
    static YEAR_LAST: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"^([0-9]{1,2})([./-]) ?([0-9]{1,2})[./-] ?([0-9]{4}|[0-9]{2})(?:$|[ ,])").unwrap()
    });
    let (_, [first, mark, second, year]) = YEAR_LAST.captures(text)?.extract();
    let (first, second, year): (u32, u32, i32) = (first.parse().ok()?, second.parse().ok()?, year.parse().ok()?);
    let year = if year < 100 { 2000 + year } else { year };
    Some([
        NaiveDate::from_ymd_opt(year, second, first),
        NaiveDate::from_ymd_opt(year, first, second).filter(|_| mark != "."),
    ])
}
