//! Prices, and the signs and codes of currencies.

use std::sync::LazyLock;

use advisor_core::quantity::Decimal;
use regex::Regex;

use super::number::Numbers;
use crate::{
    supply::code::is_blank,
    tabular::{Cell, NUMBER, heading_key},
};

/// Those that are known in a heading or beside a number. A column of currencies may hold any code.
pub(super) const CURRENCIES: [&str; 28] = [
    "USD", "EUR", "GBP", "JPY", "CNY", "CHF", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "KRW", "INR", "SEK", "NOK",
    "DKK", "PLN", "CZK", "HUF", "RON", "ILS", "TRY", "BRL", "MXN", "ZAR", "MYR", "THB",
];
const SIGNS: [(&str, &str); 15] = [
    ("US$", "USD"),
    ("CA$", "CAD"),
    ("C$", "CAD"),
    ("A$", "AUD"),
    ("HK$", "HKD"),
    ("NT$", "TWD"),
    ("R$", "BRL"),
    ("€", "EUR"),
    ("EURO", "EUR"),
    ("£", "GBP"),
    ("₹", "INR"),
    ("₩", "KRW"),
    ("RMB", "CNY"),
    ("ZŁ", "PLN"),
    ("KČ", "CZK"),
];
/// Signs of several currencies.
const SHARED_SIGNS: [(&str, &str); 3] =
    [("$", "USD|CAD|AUD|NZD|SGD|HKD|TWD|MXN"), ("¥", "JPY|CNY"), ("KR", "SEK|NOK|DKK")];
const ON_REQUEST: [&str; 8] =
    ["call", "quote", "rfq", "poa", "on request", "request quote", "contact us", "auf anfrage"];

pub(super) struct Price {
    pub amount: Decimal,
    pub currency: Option<String>,
}

/// `None` if there is no price, which ERPs write as 0.
pub(super) fn price(cell: &Cell, numbers: &Numbers) -> Result<Option<Price>, String> {
    static PRICE: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(&format!(r"(?i)^([^0-9.,]*)({NUMBER})(?:[.,]-)?([^0-9]*?)\s*(?:/?\s*(?:ea|each|pc))?$")).unwrap()
    });
    if is_blank(&cell.text) || ON_REQUEST.contains(&cell.text.to_lowercase().as_str()) {
        return Ok(None);
    }
    let (_, [before, digits, after]) = PRICE.captures(&cell.text).ok_or("is no single amount")?.extract();
    if cell.text.contains(['-', '−', '(']) && !cell.text.contains(",-") && !digits.contains('-') {
        return Err("is negative".into());
    }
    let marks = [known_currency(before), known_currency(after)];
    if marks.iter().zip([before, after]).any(|(mark, text)| mark.is_none() && !text.trim().is_empty()) {
        return Err("is no amount in a known currency".into());
    }
    let currency = marks.into_iter().flatten().min_by_key(|mark| shared_by(mark).is_some());
    let currency = currency.map_or_else(|| of_format(cell), |currency| Ok(Some(currency)))?;
    let amount = numbers.amount(digits, cell)?;
    Ok((!amount.is_zero()).then_some(Price { amount, currency }))
}

/// The currency that a workbook shows beside a number.
fn of_format(cell: &Cell) -> Result<Option<String>, String> {
    let Some(unit) = cell.unit.as_deref() else { return Ok(None) };
    let (sign, per) = unit.split_once('/').unwrap_or((unit, ""));
    let known = currency(sign.trim()).ok().filter(|_| per.is_empty() || is_piece(per));
    if is_piece(unit) {
        Ok(None)
    } else {
        known.ok_or_else(|| format!("is shown with `{unit:.20}`, which is no known currency"))
    }
}

fn is_piece(unit: &str) -> bool {
    ["ea", "each", "pc", "pcs", "piece", "st", "stk"].contains(&heading_key(unit).as_str())
}

/// The pieces that a price is for. The column may also hold a unit of measure, such as `EA`.
pub(super) fn price_unit(cell: &Cell, numbers: &Numbers) -> Result<Decimal, String> {
    let pieces = if is_piece(&cell.text) { None } else { numbers.count(cell)? };
    Ok(pieces.unwrap_or(1).max(1).into())
}

/// Reads the cell of a column of currencies.
pub(super) fn currency(text: &str) -> Result<Option<String>, String> {
    match known_currency(text) {
        None if !is_blank(text) => currency_code(text).map(Some),
        known => Ok(known),
    }
}

pub fn currency_code(text: &str) -> Result<String, String> {
    let is_code = text.len() == 3 && text.bytes().all(|letter| letter.is_ascii_alphabetic());
    if is_code { Ok(text.to_uppercase()) } else { Err("is no code of three letters, such as EUR".into()) }
}

pub(super) fn in_heading(heading: &str) -> Option<String> {
    let key = heading_key(heading).to_uppercase();
    let code = CURRENCIES.into_iter().find(|code| key.ends_with(code)).map(String::from);
    code.or_else(|| heading.split(|c: char| c.is_whitespace() || "()[],_/".contains(c)).find_map(known_currency))
}

/// The code on which a price, its row and its heading agree; empty if none names one.
pub(super) fn resolve_currency(stated: [&Option<String>; 3], default: Option<&str>) -> Result<String, String> {
    let stated = || stated.into_iter().flatten().map(String::as_str);
    let fits =
        |code: &&str| stated().all(|mark| mark == *code || shared_by(mark).is_some_and(|all| all.contains(code)));
    let codes = stated().filter(|mark| shared_by(mark).is_none());
    match codes.chain(default).chain(stated().any(|mark| mark == "$").then_some("USD")).find(fits) {
        Some(code) => Ok(code.into()),
        None => match stated().collect::<Vec<_>>()[..] {
            [] => Ok(String::new()),
            [sign] => Err(format!("is ambiguous: several currencies write {sign}; give --currency")),
            ref marks => Err(format!("is marked as {}", marks.join(" and as "))),
        },
    }
}

fn shared_by(sign: &str) -> Option<&'static str> {
    SHARED_SIGNS.iter().find(|shared| shared.0 == sign).map(|shared| shared.1)
}

/// A code, or a sign that several currencies share.
pub(super) fn known_currency(text: &str) -> Option<String> {
    let text = text.to_uppercase().replace(char::is_whitespace, "").replace('￥', "¥");
    let code = SIGNS.iter().find(|sign| sign.0 == text).map(|sign| sign.1);
    let code = code.or_else(|| CURRENCIES.into_iter().find(|code| *code == text.trim_end_matches('$')));
    code.map(String::from).or_else(|| shared_by(&text).map(|_| text.clone()))
}
