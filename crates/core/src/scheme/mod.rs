//! Schemes: how the order codes of a series spell out their values.

mod value_code;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

pub use self::value_code::{Digits, ValueCode, with_zeros};
use crate::quantity::Decimal;

/// In the code of an [`Entry`], these stand for any digit, and for any digit or letter.
pub const ANY_DIGIT: char = '#';
pub const ANY_CHARACTER: char = '@';
/// No longer text is decoded.
const LONGEST_CODE: usize = 40;
/// Bounds the work on a scheme whose optional fields fit in very many ways.
const MOST_STEPS: usize = 10_000;

/// By characteristic.
pub type Values = IndexMap<String, Value>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Value {
    /// In the base unit.
    Number(Decimal),
    Text(String),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scheme {
    /// The name of the series.
    pub name: String,
    pub maker: Option<String>,
    pub family: String,
    /// Each way in which its codes are put together.
    pub layouts: Vec<Vec<Field>>,
    /// What holds for all its codes, unless a field says otherwise.
    pub values: Values,
}

/// A stretch of a code.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub reading: Reading,
    pub is_optional: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Reading {
    /// Fixed letters are a table whose entries have no values.
    Table(Vec<Entry>),
    Number(ValueCode),
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// As [`plain`] gives it.
    pub code: String,
    pub values: Values,
}

/// A code in capitals, without the hyphens and spaces that people add and leave out at will.
pub fn plain(code: &str) -> String {
    code.chars().filter(|c| !matches!(c, '-' | '_') && !c.is_whitespace()).map(|c| c.to_ascii_uppercase()).collect()
}

impl Scheme {
    /// `None` unless the whole of a [`plain`] code fits, and has the same values in every way that it does.
    pub fn decode(&self, code: &str) -> Option<Values> {
        if code.len() > LONGEST_CODE || !code.is_ascii() {
            return None;
        }
        let mut search = Search { scheme: self, taken: Vec::new(), found: Vec::new(), steps: 0 };
        self.layouts.iter().for_each(|layout| search.fit(layout, code));
        let values = search.found.pop().filter(|_| search.steps < MOST_STEPS)?;
        search.found.iter().all(|other| *other == values).then_some(values)
    }
}

/// What one field has read.
enum Taken<'a> {
    Entry(&'a Entry),
    Number(&'a ValueCode, Decimal),
}

struct Search<'a> {
    scheme: &'a Scheme,
    taken: Vec<Taken<'a>>,
    found: Vec<Values>,
    steps: usize,
}

impl<'a> Search<'a> {
    fn fit(&mut self, fields: &'a [Field], code: &str) {
        self.steps += 1;
        let Some((field, later)) = fields.split_first().filter(|_| self.steps < MOST_STEPS) else {
            if code.is_empty() {
                self.found.push(self.values());
            }
            return;
        };
        if field.is_optional {
            self.fit(later, code);
        }
        let mut go_on = |taken, length: usize| {
            self.taken.push(taken);
            self.fit(later, &code[length..]);
            self.taken.pop();
        };
        match &field.reading {
            Reading::Table(entries) => {
                let fitting = entries.iter().filter(|entry| starts_with(code, &entry.code));
                fitting.for_each(|entry| go_on(Taken::Entry(entry), entry.code.len()));
            }
            Reading::Number(value_code) => {
                for &length in &value_code.lengths {
                    if let Some(number) = code.get(..length).and_then(|piece| value_code.read(piece)) {
                        go_on(Taken::Number(value_code, number), length);
                    }
                }
            }
        }
    }

    fn values(&self) -> Values {
        let (mut values, mut void) = (self.scheme.values.clone(), Vec::new());
        for taken in &self.taken {
            match *taken {
                Taken::Entry(entry) => values.extend(entry.values.clone()),
                Taken::Number(value_code, number) => {
                    values.insert(value_code.gives.clone(), Value::Number(number));
                    void.extend(value_code.unless_zero.iter().filter(|_| number.is_zero()));
                }
            }
        }
        values.retain(|name, _| !void.contains(&name));
        values
    }
}

fn starts_with(code: &str, start: &str) -> bool {
    let fits = |(wanted, found): (char, char)| match wanted {
        ANY_DIGIT => found.is_ascii_digit(),
        ANY_CHARACTER => found.is_ascii_alphanumeric(),
        _ => wanted == found,
    };
    code.len() >= start.len() && start.chars().zip(code.chars()).all(fits)
}
