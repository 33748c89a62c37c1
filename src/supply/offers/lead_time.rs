//! Lead times as suppliers word them. Where one is open to doubt, the longer wait is taken.

use std::sync::LazyLock;

use regex::Regex;

use crate::supply::code::is_blank;

pub const DAY: i64 = 86_400;
const IN_STOCK: &str = "in stock|stock|ex stock|from stock|available|yes|immediate|immediately|now|same day|ships today\
    |ships now|ab lager|auf lager|sofort|en stock";
const NOT_QUOTED: &str = "call|quote|rfq|on request|request quote|contact us|out of stock|backorder|obsolete|discontinued\
    |auf anfrage";

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum LeadTimeUnit {
    Hours,
    Days,
    WorkingDays,
    Weeks,
    Months,
}

impl LeadTimeUnit {
    pub(super) fn named(word: &str) -> Option<Self> {
        Some(match word.to_lowercase().replace("(s)", "").trim_end_matches(['.', 's']) {
            "h" | "hr" | "hour" => Self::Hours,
            "d" | "day" | "calendar day" | "tag" | "tage" | "tagen" | "jour" => Self::Days,
            "wd" | "bd" | "working day" | "business day" | "workday" | "arbeitstage" | "werktage" => Self::WorkingDays,
            "w" | "wk" | "week" | "woche" | "wochen" | "semaine" => Self::Weeks,
            "mo" | "month" | "monat" | "monate" | "moi" => Self::Months,
            _ => return None,
        })
    }

    fn seconds(self, number: f64) -> i64 {
        let days = match self {
            Self::Hours => number / 24.0,
            Self::Days => number,
            Self::WorkingDays => number * 7.0 / 5.0,
            Self::Weeks => number * 7.0,
            Self::Months => number * 30.0,
        };
        days.ceil() as i64 * DAY
    }
}

pub(super) fn says_in_stock(text: &str) -> bool {
    let text = text.to_lowercase().replace('-', " ");
    IN_STOCK.split('|').any(|words| words == text)
}

/// Whole days, in seconds. `unit` is that of a bare number.
pub fn seconds(text: &str, unit: Option<LeadTimeUnit>) -> Result<Option<i64>, String> {
    static WAIT: LazyLock<Regex> = LazyLock::new(|| {
        let number = "[0-9]{1,4}(?:[.,][0-9]{1,2}0*)?";
        let about = r"(?:ships )?(?:in|within|up to|approx\.?|about|ca\.?|~|<=?|≤)";
        let low = format!(r"(?<low>{number})\s*(?:[-–—~]|\.\.|to|bis)\s*");
        let pattern = format!(
            r"^(?:{about}|(?<over>>=?|over))?\s*(?:{low})?(?<high>{number})(?<plus>\+)?\s*(?<unit>\D*?)(?: aro)?$"
        );
        Regex::new(&pattern).unwrap()
    });
    let text = text.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    match text.as_str() {
        text if is_blank(text) || NOT_QUOTED.split('|').any(|words| words == text) => return Ok(None),
        text if says_in_stock(text) => return Ok(Some(0)),
        "next day" => return Ok(Some(DAY)),
        _ => {}
    }
    let unreadable = "is no length of time; write it like 2 weeks, 14 days or in stock";
    let wait = WAIT.captures(&text).ok_or(unreadable)?;
    let number = |name| wait.name(name).and_then(|digits| digits.as_str().replace(',', ".").parse::<f64>().ok());
    let high = number("high").filter(|high| number("low").is_none_or(|low| low <= *high)).ok_or(unreadable)?;
    let unit = match &wait["unit"] {
        "" if high == 0.0 => LeadTimeUnit::Days,
        "" => unit.ok_or("has no unit; give --lead-time-unit days or --lead-time-unit weeks")?,
        word => LeadTimeUnit::named(word).ok_or(unreadable)?,
    };
    // "Over 52 weeks" promises nothing.
    Ok((wait.name("over").is_none() && wait.name("plus").is_none()).then(|| unit.seconds(high)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wordings_come_to_days() {
        for (text, days) in [
            ("2 Weeks", Some(14)),
            ("14 days", Some(14)),
            ("6-8 wks", Some(56)),
            ("6 to 8 week(s) ARO", Some(56)),
            ("1,5 Wochen", Some(11)),
            ("10 business days", Some(14)),
            ("2W", Some(14)),
            ("24h", Some(1)),
            ("In-Stock", Some(0)),
            ("0", Some(0)),
            ("52+ weeks", None),
            ("call", None),
        ] {
            assert_eq!(seconds(text, None), Ok(days.map(|days| days * DAY)), "{text}");
        }
        assert!(seconds("14", None).unwrap_err().contains("--lead-time-unit"));
        for text in ["2027-03-01", "2027-03", "KW 12", "-2 weeks", "2 m", "soon"] {
            assert!(seconds(text, Some(LeadTimeUnit::Days)).is_err(), "{text}");
        }
    }
}
