//! One condition of a search, read from a term such as `vds_max>=60V`.

use std::sync::LazyLock;

use advisor_core::{
    model::{Kind, Models},
    quantity::{Decimal, Dimension},
};
use regex::Regex;

use super::{
    Field, Subject, amount,
    error::Refusal,
    field::Source,
    part_number::{PartNumber, bare_part_number, part_numbers},
    terms::OPERATOR,
    texts,
};

static RANGE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\.{2,3}|[~…]|\sto\s|–$").unwrap());

#[derive(Debug, Clone, PartialEq)]
pub struct Filter {
    pub field: Field,
    pub(super) test: Test,
    /// A row with no value passes no comparison, negated or not.
    pub(super) is_negated: bool,
}

/// What a term asks for.
pub(super) struct Meaning {
    pub filter: Option<Filter>,
    /// The choice that its minus sign stands for.
    pub polarity: Option<Filter>,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) enum Test {
    /// `NAME=*`. Its negation finds the rows with no value.
    Present,
    /// An operator of SQL, and an amount in the base unit.
    Compare(&'static str, Decimal),
    /// The ends may be equal.
    Between(Decimal, Decimal),
    AnyNumber(Vec<Decimal>),
    /// As the model or the database spells them, and other texts as they were typed.
    AnyText(Vec<String>),
    Contains(String),
    AnyPart(Vec<PartNumber>),
}

impl Filter {
    /// The rows that have a value.
    pub fn present(field: &Field) -> Self {
        Self { field: field.clone(), test: Test::Present, is_negated: false }
    }

    /// The rows whose value lies between two amounts in the base unit.
    pub fn between(field: &Field, low: Decimal, high: Decimal) -> Self {
        Self { test: Test::Between(low, high), ..Self::present(field) }
    }

    /// The rows of these parts and grades.
    pub fn among_parts(ids: impl Iterator<Item = i64>) -> Self {
        let field = Field::new("part_id", "Id", Kind::Number(Dimension::NONE), Source::Identity);
        Self { field, test: Test::AnyNumber(ids.map(Decimal::from).collect()), is_negated: false }
    }

    pub(super) fn parse(models: &Models, subject: &Subject, term: &str) -> Result<Meaning, Refusal> {
        let (name, operator, value) = match OPERATOR.find(term) {
            Some(found) => (&term[..found.start()], found.as_str(), term[found.end()..].trim().trim_matches('"')),
            None => ("part", "=", bare_part_number(subject, term)?),
        };
        if name.trim().is_empty() || value.is_empty() {
            return Err("write a name, a comparison and a value, as in NAME>=VALUE".into());
        }
        let field = subject.known_field(name)?;
        let order = match operator {
            ">=" | "≥" => Some(">="),
            "<=" | "≤" => Some("<="),
            ">" => Some(">"),
            "<" => Some("<"),
            _ => None,
        };
        let test = match (&field.kind, order, operator) {
            (_, None, _) if value == "*" => Test::Present,
            (Kind::Number(_), _, "~") => return Err("`~` looks in text; write a range as LOW..HIGH".into()),
            (Kind::Number(_), ..) => number_test(field, order, value)?,
            (_, Some(_), _) => return Err(format!("`{}` is no number; use =, != or ~", field.name).into()),
            _ if field.name == "part" => Test::AnyPart(part_numbers(value)?),
            (_, _, "~") => Test::Contains(value.into()),
            _ => Test::AnyText(texts::read(models, subject, field, value)?),
        };
        let (test, is_negated) = match (test, matches!(operator, "!=" | "<>" | "≠")) {
            (Test::Compare(">=", low), true) => (Test::Compare("<", low), false),
            (Test::Compare("<=", high), true) => (Test::Compare(">", high), false),
            other => other,
        };
        Ok(Self { field: field.clone(), test, is_negated }.on_magnitudes(subject))
    }

    /// Ratings are stored without their sign, so `vds_max<=-60V` asks for a P channel with at least 60 V.
    fn on_magnitudes(self, subject: &Subject) -> Meaning {
        let polarity = self.field.if_negative.as_ref().filter(|_| !self.is_negated).and_then(|(name, choice)| {
            Some(Self { test: Test::AnyText(vec![choice.clone()]), ..Self::present(subject.field(name).ok()?) })
        });
        let is_below_zero = matches!(self.test, Test::Compare("<" | "<=", limit) if limit.is_zero());
        match self.test.mirrored().filter(|_| self.field.is_magnitude) {
            Some(test) => Meaning { filter: Some(Self { test, ..self }), polarity },
            None if is_below_zero && polarity.is_some() => Meaning { filter: None, polarity },
            None => Meaning { filter: Some(self), polarity: None },
        }
    }

    /// Takes over a later filter on the same field, if the two are better shown as one: the ends of a range, or values
    /// of which no row could have both.
    pub(super) fn absorb(&mut self, later: &Self) -> bool {
        if self.field != later.field || self.is_negated || later.is_negated {
            return self == later;
        }
        match (&mut self.test, &later.test) {
            (Test::AnyText(own), Test::AnyText(more)) if !self.field.several => {
                for text in more {
                    if !own.contains(text) {
                        own.push(text.clone());
                    }
                }
                true
            }
            (&mut Test::Compare(">=", low), &Test::Compare("<=", high))
            | (&mut Test::Compare("<=", high), &Test::Compare(">=", low))
                if low <= high =>
            {
                self.test = Test::Between(low, high);
                true
            }
            (own, other) => own == other,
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

impl Test {
    /// The same test on the other side of zero, if it has negative amounts and no positive one.
    fn mirrored(&self) -> Option<Self> {
        let is_negative = |amount: &Decimal| *amount < Decimal::ZERO;
        match self {
            Self::Compare(operator, amount) if is_negative(amount) => {
                let opposites = [(">=", "<="), ("<=", ">="), (">", "<"), ("<", ">")];
                let (_, opposite) = opposites.into_iter().find(|(own, _)| own == operator)?;
                Some(Self::Compare(opposite, amount.abs()))
            }
            Self::Between(low, high) if is_negative(low) && *high <= Decimal::ZERO => {
                Some(Self::Between(high.abs(), low.abs()))
            }
            Self::AnyNumber(amounts) if amounts.iter().all(is_negative) => {
                Some(Self::AnyNumber(amounts.iter().map(Decimal::abs).collect()))
            }
            _ => None,
        }
    }
}

fn number_test(field: &Field, order: Option<&'static str>, value: &str) -> Result<Test, String> {
    let read = |text: &str| amount::read(field, text);
    let ends: Vec<_> = RANGE.splitn(value, 2).map(str::trim).collect();
    let between = |(low, high): (Decimal, Decimal)| match low <= high {
        true => Ok(Test::Between(low, high)),
        // The ratings of a P channel are written from the smaller magnitude on.
        false if low < Decimal::ZERO => Ok(Test::Between(high, low)),
        false => Err("the range's low end is above its high end".to_owned()),
    };
    match (order, &ends[..]) {
        (Some(_), [_, _]) => Err("a range goes with =".into()),
        (Some(operator), _) => Ok(Test::Compare(operator, read(value)?)),
        (None, [low, ""]) => Ok(Test::Compare(">=", read(low)?)),
        (None, ["", high]) => Ok(Test::Compare("<=", read(high)?)),
        (None, [low, high]) => between(amount::read_ends(field, low, high)?),
        (None, _) if value.contains('|') => Ok(Test::AnyNumber(value.split('|').map(read).collect::<Result<_, _>>()?)),
        (None, _) => {
            // A dash may also be a sign, or that of an exponent.
            let mut cuts =
                value.match_indices(['-', '–', '—']).map(|(at, dash)| (&value[..at], &value[at + dash.len()..]));
            let as_range = |error| cuts.find_map(|(low, high)| amount::read_ends(field, low, high).ok()).ok_or(error);
            between(read(value).map(|amount| (amount, amount)).or_else(as_range)?)
        }
    }
}
