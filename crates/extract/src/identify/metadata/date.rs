//! The date of a sheet, as exactly as it is sure.

use std::{ops::RangeInclusive, sync::LazyLock};

use chrono::{Month, NaiveDate};
use regex::{Captures, Regex};

use super::{Snippet, Zone, ascii_regex, revision};

/// The years that can be meant; a two-digit one is read as one of them.
pub const YEARS: RangeInclusive<u32> = 1965..=2049;
/// A longer line with a revision and a date is prose.
const LONGEST_STAMP: usize = 48;
/// In bytes: what may stand beside a date in a title, as the `V6` of a version does.
const LONGEST_MARK: usize = 4;
/// So many phrases may lie between the end of one line and the end of the next.
const PHRASES_TO_NEXT_LINE: usize = 3;

/// A month's name with the numbers around it.
static WORDED: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(concat!(
        r"(?i-u)(?:(?:^|[ ,:(-])(\d{4}|\d{1,2})(?:st|nd|rd|th)?([-/. ]))?",
        r"\b((?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6})([-/.,' ]{0,3})",
        r"(\d{4}|\d{1,2})(?:st|nd|rd|th)?\b(?:[-/., ]{1,3}(\d{4})\b)?"
    ))
});
/// A word of two or three numbers.
static NUMERIC: LazyLock<Regex> =
    LazyLock::new(|| ascii_regex(r"(?:^|\()(\d{1,4})([-/.])(\d{1,4})(?:([-/.])(\d{1,4}))?(?:[-).]|-Rev.*)?$"));
/// The month and year that end a document's number, as in `1234B-MEM-05/12`.
static IN_NUMBER: LazyLock<Regex> =
    LazyLock::new(|| ascii_regex(r"\b[A-Z]?\d{4,}[A-Z]{0,2}-[A-Z0-9]+-(\d{1,2})/(\d\d)(?:\([A-Z0-9]\))?$"));
static LABEL: LazyLock<Regex> = LazyLock::new(|| ascii_regex(r"(?i-u)\b(?:version|date|revised|issued|updated):? "));
static COPYRIGHT: LazyLock<Regex> =
    LazyLock::new(|| ascii_regex(r"(?:©|(?i-u:copyright))[^0-9]{0,50}(\d{4})\b(?: ?[-,] ?(\d{4})\b)*"));
/// Words before a date that is not this edition's.
static OF_OTHER_EDITION: LazyLock<Regex> = LazyLock::new(|| {
    ascii_regex(
        r"(?i-u)\b(?:supersed|replac|original|initial|first|download|chang|since|after|before|until|directive|to rev)",
    )
});

/// The year, month and day, as far as they are known. A later or more exact date is the greater.
pub(super) type Date = Vec<u32>;

/// The latest date in the margins, since a first issue is earlier than its revision; else one on the title page.
pub(super) fn find(snippets: &[Snippet], is_revised: bool) -> Option<Date> {
    let latest = |wanted: &dyn Fn(&Snippet) -> bool| {
        snippets.iter().filter(|snippet| wanted(snippet)).flat_map(|snippet| dates_in(snippet.text)).max()
    };
    latest(&|snippet| snippet.is_in_margin())
        .or_else(|| latest(&|snippet| is_stamp(snippet.text) || snippet.zone == Zone::Title && is_bare(snippet.text)))
        .or_else(|| wrapped_in_title(snippets))
        .or_else(|| snippets.iter().filter_map(|snippet| copyright_year(snippet.text, is_revised)).max())
}

pub(super) fn has_month(date: &Date) -> bool {
    date.len() > 1
}

pub(super) fn to_text(date: &Date) -> String {
    date.iter().map(|number| format!("{number:02}")).collect::<Vec<_>>().join("-")
}

/// Whether the text is a date or two, with no more beside them than labels and a short mark.
fn is_bare(text: &str) -> bool {
    let unlabelled = LABEL.replace_all(text, "");
    let rest = WORDED.replace_all(&unlabelled, "");
    let is_worded = rest.len() < unlabelled.len() && rest.len() <= LONGEST_MARK;
    is_worded || NUMERIC.find(&unlabelled).is_some_and(|found| found.len() == unlabelled.len())
}

/// A month whose year has slipped to the next line.
fn wrapped_in_title(snippets: &[Snippet]) -> Option<Date> {
    let title: Vec<_> = snippets.iter().filter(|snippet| snippet.on_title_page && snippet.zone != Zone::Body).collect();
    title.iter().enumerate().find_map(|(at, snippet)| {
        let month = snippet.text.parse::<Month>().ok()?.number_from_month();
        let mut below = title[at + 1..].iter().take(PHRASES_TO_NEXT_LINE).filter(|below| below.text.len() == 4);
        Some(vec![below.find_map(|below| year(below.text))?, month])
    })
}

/// Whether the text is a revision with its date, and little else.
pub(super) fn is_stamp(text: &str) -> bool {
    text.len() <= LONGEST_STAMP && revision::stated_in(text).is_some() && !dates_in(text).is_empty()
}

/// A revised sheet often keeps the copyright year of its first issue, so there only the end of a span counts.
fn copyright_year(text: &str, is_revised: bool) -> Option<Date> {
    let found = COPYRIGHT.captures(text)?;
    let last = found.get(2).or(found.get(1).filter(|_| !is_revised))?;
    Some(vec![year(last.as_str())?])
}

pub(super) fn dates_in(text: &str) -> Vec<Date> {
    let text = OF_OTHER_EDITION.find(text).map_or(text, |aside| &text[..aside.start()]);
    let numeric = text.split([' ', ',', ':', ';']).filter_map(|word| numeric(&NUMERIC.captures(word)?, text));
    WORDED
        .captures_iter(text)
        .filter_map(|found| worded(&found, text))
        .chain(numeric)
        .chain(in_document_number(text))
        .collect()
}

pub(super) fn in_document_number(text: &str) -> Option<Date> {
    let found = IN_NUMBER.captures(text)?;
    Some(vec![year(&found[2])?, found[1].parse().ok().filter(|month| (1..=12).contains(month))?])
}

fn worded(found: &Captures, text: &str) -> Option<Date> {
    let part = |index| found.get(index).map(|part| part.as_str());
    let name = found[3].to_lowercase();
    let month = name[..3].parse::<Month>().ok().filter(|month| month.name().to_lowercase().starts_with(&name))?;
    let month = month.number_from_month();
    // In `Rev 3 May 2004`, the number is no day.
    let is_revision = |number: &regex::Match| {
        let upto = &text[..number.end()];
        &found[2] == " " && revision::stated_in(upto).is_some_and(|revision| upto.ends_with(&revision))
    };
    let before = found.get(1).filter(|number| !is_revision(number)).map(|number| number.as_str());
    let after = &found[5];
    match (before, part(6)) {
        (_, Some(last)) if after.len() <= 2 => day(year(last)?, month, after),
        (Some(first), _) if first.len() == 4 && after.len() <= 2 => day(year(first)?, month, after),
        (Some(first), _) if first.len() <= 2 && (after.len() == 4 || found[2] == found[4]) => {
            day(year(after)?, month, first)
        }
        _ if after.len() == 4 || after.parse::<u32>().ok()? > 31 || found[4].contains(['/', '\'']) => {
            Some(vec![year(after)?, month])
        }
        _ => None,
    }
}

fn numeric(found: &Captures, text: &str) -> Option<Date> {
    let (first, mark, second) = (&found[1], &found[2], &found[3]);
    let Some(third) = found.get(5).map(|third| third.as_str()) else {
        // Two numbers are mostly a page and the count of pages.
        let month = first.parse().ok().filter(|month| (1..=12).contains(month) && mark == "/")?;
        let is_dated = revision::stated_in(text).is_some() || found[0].starts_with('(') || found[0].contains("Rev");
        let is_sure = second.len() == 4 || is_dated && (first.len() == 2 || month > 2 || second.starts_with('0'));
        return is_sure.then_some(vec![year(second)?, month]);
    };
    let has_long_year = first.len() == 4 || third.len() == 4;
    if mark != &found[4] || mark != "/" && !has_long_year {
        return None;
    }
    let orders = [(third, first, second), (third, second, first), (first, second, third)];
    let orders = orders.into_iter().filter_map(|(y, m, d)| day(year(y)?, m.parse().ok()?, d));
    let agreed = orders.reduce(|a, b| a.into_iter().zip(b).take_while(|(a, b)| a == b).map(|(a, _)| a).collect());
    agreed.filter(|date| !date.is_empty())
}

fn year(digits: &str) -> Option<u32> {
    let number: u32 = digits.parse().ok()?;
    let years = match digits.len() {
        2 => [1900 + number, 2000 + number],
        4 => [number; 2],
        _ => return None,
    };
    years.into_iter().find(|year| YEARS.contains(year))
}

fn day(year: u32, month: u32, digits: &str) -> Option<Date> {
    let day = digits.parse().ok()?;
    NaiveDate::from_ymd_opt(year as i32, month, day).map(|_| vec![year, month, day])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn date(text: &str) -> String {
        let snippets = [Snippet { text, zone: Zone::Foot, on_title_page: true, alone: true }];
        find(&snippets, revision::find(&snippets).is_some()).as_ref().map(to_text).unwrap_or_default()
    }

    #[test]
    fn reads_the_usual_spellings() {
        for text in [
            "17 March 2014",
            "Mar. 17, 2014",
            "2014 Mar 17",
            "17-Mar-14",
            "Revision: 17-Mar-14",
            "2014/03/17",
            "3/17/2014",
            "17.03.2014",
        ] {
            assert_eq!(date(text), "2014-03-17", "{text}");
        }
        for text in [
            "MARCH 2014",
            "Rev 3 March 2014",
            "03/2014",
            "Rev. B 3/14",
            "1234B-MEM-03/14",
            "JUNE 1990 - REVISED MARCH 2014",
        ] {
            assert_eq!(date(text), "2014-03", "{text}");
        }
    }

    #[test]
    fn gives_only_what_is_sure() {
        assert_eq!(date("03/04/2005"), "2005");
        assert_eq!(date("© 2001-2005 Acme, Rev. C"), "2005");
        for text in [
            "03/04/05",
            "Rev 3 1/22",
            "Rev. 1.2.10",
            "Supersedes data of 2002 May 3",
            "© 2001 Acme, Rev. C",
            "Mark 2000",
        ] {
            assert_eq!(date(text), "", "{text}");
        }
    }
}
