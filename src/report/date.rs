//! A past day or time, as people type it.

use chrono::{DateTime, Datelike, Days, Month, Months, NaiveDate, NaiveTime, TimeDelta, TimeZone, Utc, Weekday};
use regex::Regex;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum DateError {
    #[error("it is ambiguous: write {0} or {1}")]
    Ambiguous(NaiveDate, NaiveDate),
    #[error("it is ambiguous: write the year in full, as in 2026-03-14")]
    NoFullYear,
    #[error("it lies in the future")]
    Future,
    #[error("there is no such day or time")]
    Impossible,
    #[error("it is no date; write it like 2026-03-14, \"14 March\", yesterday, monday or \"3 days ago\"")]
    Unknown,
}

/// A day starts at its midnight in the zone of `now`. A weekday, or a date with no year, is the latest such day.
pub fn parse_date<Zone: TimeZone>(text: &str, now: &DateTime<Zone>) -> Result<DateTime<Utc>, DateError> {
    let text = text.trim().to_lowercase();
    let time = match DateTime::parse_from_rfc3339(&text) {
        Ok(time) => time.to_utc(),
        Err(_) => ago(&text, now.to_utc()).unwrap_or_else(|| on_day(&text, now))?,
    };
    if time > now.to_utc() { Err(DateError::Future) } else { Ok(time) }
}

fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

fn ago(text: &str, now: DateTime<Utc>) -> Option<Result<DateTime<Utc>, DateError>> {
    let span = pattern(r"^([0-9]{1,5}|an?|last) *(h|hours?|d|days?|w|weeks?|months?|years?)(?: +ago)?$");
    let (_, [number, unit]) = span.captures(text)?.extract();
    let number: u32 = number.parse().unwrap_or(1);
    let hours = |each: i64| now.checked_sub_signed(TimeDelta::hours(each * i64::from(number)));
    let time = match &unit[..1] {
        "h" => hours(1),
        "d" => hours(24),
        "w" => hours(7 * 24),
        "m" => now.checked_sub_months(Months::new(number)),
        _ => now.checked_sub_months(Months::new(12 * number)),
    };
    Some(time.filter(|time| time.year() > 0).ok_or(DateError::Impossible))
}

fn on_day<Zone: TimeZone>(text: &str, now: &DateTime<Zone>) -> Result<DateTime<Utc>, DateError> {
    let (date, clock) = match pattern(r"^(.+?)(?:t|,? +(?:at )?)([0-9]{1,2}:[0-9]{2})(:[0-9]{2})?$").captures(text) {
        Some(parts) => {
            let clock = format!("{}{}", &parts[2], parts.get(3).map_or(":00", |seconds| seconds.as_str()));
            (parts[1].to_owned(), NaiveTime::parse_from_str(&clock, "%T").map_err(|_| DateError::Impossible)?)
        }
        None => (text.to_owned(), NaiveTime::MIN),
    };
    let time = day(&date, now.date_naive())?.and_time(clock);
    // Where summer time skips this hour, the next one stands for it.
    let local =
        [time, time + TimeDelta::hours(1)].iter().find_map(|it| now.timezone().from_local_datetime(it).earliest());
    local.map(|time| time.to_utc()).ok_or(DateError::Impossible)
}

fn day(text: &str, today: NaiveDate) -> Result<NaiveDate, DateError> {
    if let Ok(weekday) = text.trim_start_matches("last ").parse::<Weekday>() {
        let back = today.weekday().days_since(weekday);
        return Ok(today - Days::new(if back == 0 && text.starts_with("last ") { 7 } else { back.into() }));
    }
    match text {
        "today" => return Ok(today),
        "yesterday" => return Ok(today - Days::new(1)),
        _ => {}
    }
    let (mut month, mut numbers) = (None, Vec::new());
    for word in pattern("[0-9]+|[^0-9 ,./-]+").find_iter(text).map(|word| word.as_str()) {
        match (word.parse::<u32>(), word.replace("sept", "sep").parse::<Month>().or_else(|_| word.parse())) {
            (Ok(number), _) => numbers.push(number),
            (_, Ok(name)) if month.is_none() => month = Some(name.number_from_month()),
            _ if ["st", "nd", "rd", "th", "of"].contains(&word) => {}
            _ => return Err(DateError::Unknown),
        }
    }
    let date = |year: u32, month, day| NaiveDate::from_ymd_opt(year as i32, month, day);
    let latest =
        |month, day| (0..8).filter_map(|back| date(today.year() as u32 - back, month, day)).find(|it| *it <= today);
    let either = |a, b| match (a, b) {
        (Some(a), Some(b)) if a != b => Err(DateError::Ambiguous(a, b)),
        _ => Ok(a.or(b)),
    };
    let found = match (month, &numbers[..]) {
        (None, &[year @ 1000..=9999, month, day]) => date(year, month, day),
        (None, &[year @ 1000..=9999, month]) => date(year, month, 1),
        (None, &[packed @ 10_000_000..=99_999_999]) => date(packed / 10_000, packed / 100 % 100, packed % 100),
        (None, &[a, b, year @ 1000..=9999]) => either(date(year, b, a), date(year, a, b))?,
        (None, &[a @ ..=31, b @ ..=31]) => either(latest(b, a), latest(a, b))?,
        (Some(month), &[day, year @ 1000..=9999] | &[year @ 1000..=9999, day]) => date(year, month, day),
        (Some(month), &[year @ 1000..=9999]) => date(year, month, 1),
        (Some(month), &[day]) => latest(month, day),
        (Some(month), []) => latest(month, 1),
        (None, [_, _, _]) | (Some(_), [_, _]) => return Err(DateError::NoFullYear),
        _ => return Err(DateError::Unknown),
    };
    found.ok_or(DateError::Impossible)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// As read on a Monday morning, an hour east of Greenwich.
    fn read(text: &str) -> Result<String, DateError> {
        let now = DateTime::parse_from_rfc3339("2026-03-16T08:00:00+01:00").unwrap();
        parse_date(text, &now).map(|time| time.with_timezone(&now.timezone()).format("%F %R").to_string())
    }

    #[test]
    fn a_day_is_known_in_any_spelling() {
        let numeric = ["2026-03-14", "2026/3/14", "20260314", "14.03.2026", "3/14/2026", "14/3"];
        let worded = [" 14 MARCH ", "Mar 14th, 2026", "14-Mar-2026", "Saturday", "last sat"];
        for text in numeric.into_iter().chain(worded) {
            assert_eq!(read(text).as_deref(), Ok("2026-03-14 00:00"), "{text}");
        }
        assert_eq!(read("1 September").unwrap(), "2025-09-01 00:00");
    }

    #[test]
    fn times_and_spans_are_exact() {
        for text in ["2 days ago", "48h", "2026-03-14T08:00", "14 March 8:00", "2026-03-14T07:00:00Z"] {
            assert_eq!(read(text).as_deref(), Ok("2026-03-14 08:00"), "{text}");
        }
    }

    #[test]
    fn a_doubtful_date_is_refused_with_the_reason() {
        assert_eq!(read("02/03/2026").unwrap_err().to_string(), "it is ambiguous: write 2026-03-02 or 2026-02-03");
        assert_eq!(read("14/03/26"), Err(DateError::NoFullYear));
        assert_eq!(read("2026-02-30"), Err(DateError::Impossible));
        assert_eq!(read("2026-03-17"), Err(DateError::Future));
        assert_eq!(read("soon"), Err(DateError::Unknown));
    }
}
