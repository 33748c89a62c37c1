//! One condition of a search, read from a term such as `vds_max>=60V`.

use std::sync::LazyLock;

use advisor_core::{
    model::Kind,
    quantity::{Decimal, Dimension, Quantity, Typed},
    spelling::hint,
};
use regex::Regex;

use super::{Field, Subject};

/// What part numbers are compared without.
pub(super) const SEPARATORS: &str = "-_/.,#+ ";
/// A shorter beginning of what was typed is not taken for the part that it means.
const SHORTEST_STEM: usize = 4;

static TERM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(.*?)(>=|<=|!=|<>|==|[<>=~≥≤≠])(.*)$").unwrap());
static RANGE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\.{2,3}|[~…–]|\sto\s").unwrap());

#[derive(Debug, Clone, PartialEq)]
pub struct Filter {
    pub field: Field,
    pub(super) test: Test,
    /// A row with no value passes no comparison, negated or not.
    pub(super) is_negated: bool,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Test {
    /// `NAME=*`. Its negation finds the rows with no value.
    Present,
    /// An operator of SQL, and an amount in the base unit.
    Compare(&'static str, Decimal),
    Between(Decimal, Decimal),
    AnyNumber(Vec<Decimal>),
    /// Choices as the model spells them, and other texts as they were typed.
    AnyText(Vec<String>),
    Contains(String),
    AnyPart(Vec<PartNumber>),
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct PartNumber {
    pub typed: String,
    /// In capitals and without separators.
    pub key: String,
    /// What is left when a suffix is cut off. No cut falls inside a number.
    pub stems: Vec<String>,
}

impl PartNumber {
    fn new(text: &str) -> Result<Self, String> {
        let (mut key, mut stems, mut after_digit) = (String::new(), Vec::new(), false);
        for c in text.chars() {
            if !SEPARATORS.contains(c) {
                if key.len() >= SHORTEST_STEM && !(after_digit && c.is_ascii_digit()) {
                    stems.push(key.clone());
                }
                key.push(c.to_ascii_uppercase());
            }
            after_digit = c.is_ascii_digit();
        }
        if key.is_empty() {
            Err(format!("`{text}` is no part number"))
        } else {
            Ok(Self { typed: text.into(), key, stems })
        }
    }
}

impl Filter {
    pub(super) fn parse(subject: &Subject, term: &str) -> Result<Self, String> {
        let (name, operator, value) = match TERM.captures(term).map(|parts| parts.extract()) {
            Some((_, [name, operator, value])) => (name, operator, value.trim()),
            None => ("part", "=", bare_part_number(subject, term)?),
        };
        if name.trim().is_empty() || value.is_empty() {
            return Err("write a name, a comparison and a value, as in NAME>=VALUE".into());
        }
        let field = subject.field(name)?;
        let order = match operator {
            ">=" | "≥" => Some(">="),
            "<=" | "≤" => Some("<="),
            ">" => Some(">"),
            "<" => Some("<"),
            _ => None,
        };
        let items = || value.split(['|', ',']).map(str::trim);
        let test = match (&field.kind, order, operator) {
            (_, None, _) if value == "*" => Test::Present,
            (Kind::Number(_), _, "~") => return Err("`~` looks in text; write a range as LOW..HIGH".into()),
            (&Kind::Number(dimension), ..) => number_test(Typed { dimension, binary: field.binary }, order, value)?,
            (_, Some(_), _) => return Err(format!("`{}` is no number; use =, != or ~", field.name)),
            _ if field.name == "part" => Test::AnyPart(part_numbers(value)?),
            (_, _, "~") => Test::Contains(value.into()),
            (Kind::Choice(choices), ..) => {
                Test::AnyText(items().map(|item| choice(choices, item)).collect::<Result<_, _>>()?)
            }
            // A name may hold a comma itself.
            (Kind::Text, ..) => Test::AnyText(items().chain([value]).map(String::from).collect()),
        };
        Ok(Self { field: field.clone(), test, is_negated: matches!(operator, "!=" | "<>" | "≠") })
    }

    /// Takes over the values of a later filter on the same text or choice, since no row could have both.
    pub(super) fn absorb(&mut self, later: &Self) -> bool {
        match (&mut self.test, &later.test) {
            (Test::AnyText(own), Test::AnyText(more))
                if self.field == later.field && !self.field.several && !self.is_negated && !later.is_negated =>
            {
                own.extend_from_slice(more);
                own.dedup();
                true
            }
            _ => false,
        }
    }

    /// Whether a value of a field with a pick-list passes.
    pub(super) fn admits(&self, value: Option<&str>) -> bool {
        if self.test == Test::Present {
            return value.is_some() != self.is_negated;
        }
        let Some(value) = value.map(str::to_ascii_lowercase) else { return false };
        let passes = match &self.test {
            Test::AnyText(texts) => {
                self.field.entries(&value).iter().any(|own| texts.iter().any(|text| text.eq_ignore_ascii_case(own)))
            }
            Test::Contains(text) => value.contains(&text.to_ascii_lowercase()),
            _ => false,
        };
        passes != self.is_negated
    }
}

/// Commas part them as bars do, except before a packing suffix, as in `XY100,215`.
fn part_numbers(listed: &str) -> Result<Vec<PartNumber>, String> {
    static ITEM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"[^|,]+(,([0-9]{3}|[A-Za-z]{1,2})\b[^|,]*)?").unwrap());
    let numbers = ITEM.find_iter(listed).map(|item| PartNumber::new(item.as_str().trim()));
    let numbers: Vec<_> = numbers.collect::<Result<_, _>>()?;
    if numbers.is_empty() { Err(format!("`{listed}` is no part number")) } else { Ok(numbers) }
}

/// A term with no operator, unless it looks like a filter that lacks something.
fn bare_part_number<'a>(subject: &Subject, term: &'a str) -> Result<&'a str, String> {
    if subject.field(term).is_ok() {
        return Err(format!("it has no comparison; in a shell, quote the whole term, as in '{term}>=1'"));
    }
    let has_unit = term.parse::<Quantity>().is_ok_and(|amount| amount.dimension != Dimension::NONE);
    let is_prefixed = term.strip_suffix(['p', 'n', 'u', 'µ', 'k', 'M']).is_some_and(|rest| rest.parse::<f64>().is_ok());
    if has_unit || is_prefixed || term.contains(char::is_whitespace) {
        return Err(format!("say what it is a value of, as in NAME>={term}, or write part={term}"));
    }
    Ok(term)
}

fn number_test(typed: Typed, order: Option<&'static str>, value: &str) -> Result<Test, String> {
    let read = |text: &str| typed.read(text).map_err(|error| error.to_string());
    let ends: Vec<_> = RANGE.splitn(value, 2).map(str::trim).collect();
    Ok(match (order, &ends[..]) {
        (Some(_), [_, _]) => return Err("a range goes with =".into()),
        (Some(operator), _) => Test::Compare(operator, read(value)?),
        (None, [low, ""]) => Test::Compare(">=", read(low)?),
        (None, ["", high]) => Test::Compare("<=", read(high)?),
        (None, [low, high]) => match typed.read_ends(low, high).map_err(|error| error.to_string())? {
            (low, high) if low <= high => Test::Between(low, high),
            _ => return Err("the range's low end is above its high end".into()),
        },
        (None, _) => Test::AnyNumber(value.split('|').map(read).collect::<Result<_, _>>()?),
    })
}

fn choice(choices: &[String], typed: &str) -> Result<String, String> {
    let found = choices.iter().find(|choice| choice.eq_ignore_ascii_case(typed)).cloned();
    found.ok_or_else(|| format!("`{typed}` is not one of its values; {}", hint(typed, choices.iter().map(|c| &**c))))
}
