//! The versions that a row's conditions limit it to: `VOUT ≥ 2.5 V`, `3.3 V version`.

use std::ops::{Bound, RangeBounds};

use advisor_core::{
    model::{Characteristic, symbol_key},
    quantity::Decimal,
    text::{Amount, Kind, Text},
};

use super::Parts;
use crate::interpret::Statement;

type Interval = (Bound<Decimal>, Bound<Decimal>);

/// The values of the characteristic that makes grades for which a row holds.
#[derive(Debug, Clone, PartialEq)]
pub struct Limit(Vec<Interval>);

impl Limit {
    pub fn to(value: Decimal) -> Self {
        Self(vec![(Bound::Included(value), Bound::Included(value))])
    }

    pub fn admits(&self, value: Decimal) -> bool {
        self.0.iter().any(|interval| interval.contains(&value))
    }
}

impl Parts<'_> {
    /// By the most particular text that sets one. `values` are those that the sheet's versions have.
    pub fn limit_of(&self, row: &Statement, characteristic: &Characteristic, values: &[Decimal]) -> Option<Limit> {
        let reader = Reader { parts: self, characteristic, values };
        let conditions = Text::new(&row.conditions);
        let by_words = |text: &Text| Some(Limit(reader.intervals(text))).filter(|limit| !limit.0.is_empty());
        by_words(&row.row_text)
            .or_else(|| reader.opening(&conditions))
            .or_else(|| reader.opening(&row.column))
            .or_else(|| [&row.column, &row.inherited_text].into_iter().find_map(by_words))
            .or_else(|| row.footnotes.iter().filter(|note| note.tokens().len() <= LONGEST_NOTE).find_map(by_words))
            .or_else(|| by_words(&row.caption))
    }
}

/// In tokens. A longer footnote explains something, and sets no condition.
const LONGEST_NOTE: usize = 12;

struct Reader<'a> {
    parts: &'a Parts<'a>,
    characteristic: &'a Characteristic,
    values: &'a [Decimal],
}

impl Reader<'_> {
    /// The ends of an amount in the characteristic's unit, as magnitudes unless it is signed.
    fn ends(&self, amount: &Amount) -> Option<(Decimal, Decimal)> {
        let [first, last] = [amount.first, amount.last.unwrap_or(amount.first)].map(|number| {
            let quantity =
                number.quantity(None, false).filter(|it| Some(it.dimension) == self.characteristic.dimension())?;
            Some(if self.characteristic.signed { quantity.value } else { quantity.value.abs() })
        });
        Some((first?.min(last?), first?.max(last?)))
    }

    /// A value of the sheet's versions that opens a text with no symbol: `1.8 V (VIN = 3.8 V)`.
    fn opening(&self, text: &Text) -> Option<Limit> {
        let at = usize::from(text.tokens().first()?.kind == Kind::Mark('('));
        let (low, high) = self.ends(text.tokens().get(at)?.amount()?)?;
        let stands_alone =
            text.tokens().get(at + 1).is_none_or(|next| matches!(next.kind, Kind::Mark('(' | ')' | ',' | ':')));
        let is_bare = !text.token_text(at).contains(['≤', '<']);
        (stands_alone && is_bare && self.values.contains(&low) && self.values.contains(&high))
            .then(|| Limit(vec![(Bound::Included(low), Bound::Included(high))]))
    }

    fn is_symbol(&self, printed: &str) -> bool {
        let key = symbol_key(printed);
        self.characteristic.rules.iter().any(|rule| rule.symbols.contains(&key))
    }

    fn intervals(&self, text: &Text) -> Vec<Interval> {
        let mut intervals = Vec::new();
        // Whether the last amount was one that the symbol equals, so that a list of more may follow.
        let mut is_listing = false;
        for (index, token) in text.tokens().iter().enumerate() {
            let Some((low, high)) = token.amount().and_then(|amount| self.ends(amount)) else {
                is_listing &= matches!(token.kind, Kind::Mark(',' | '/'));
                continue;
            };
            let (before, printed, after) =
                (&text.as_str()[..token.span.start], text.token_text(index), &text.as_str()[token.span.end..]);
            let is_version = index + 1 < text.tokens().len()
                && self.parts.words.suffix_markers.contains(text.squashed_token(index + 1));
            let closed = (Bound::Included(low), Bound::Included(high));
            let interval = match (self.symbol_before(before), self.symbol_after(after)) {
                (Some(Sign::Equal), _) => Some(closed),
                (Some(sign), _) => Some(sign.interval(low)),
                (None, Some(sign)) if sign != Sign::Equal => Some(sign.reversed().interval(low)),
                _ if is_version || is_listing && Sign::starting(after).is_none() => Some(closed),
                _ => self.around_symbol(printed, low, high),
            };
            is_listing = interval == Some(closed);
            let is_plausible = self.characteristic.admits(high);
            match (interval.filter(|_| is_plausible), intervals.last_mut()) {
                // The two halves of `1.5 V ≤ VOUT(nom) < 2.5 V`.
                (Some((Bound::Unbounded, end)), Some((_, open @ Bound::Unbounded))) => *open = end,
                (Some((start, Bound::Unbounded)), Some((open @ Bound::Unbounded, _))) => *open = start,
                (interval, _) => intervals.extend(interval),
            }
        }
        intervals
    }

    /// The sign of `VOUT ≥` at the end of a text, unless the symbol is part of a sum such as `VIN - VOUT`.
    fn symbol_before(&self, text: &str) -> Option<Sign> {
        let (sign, rest) = Sign::ending(text)?;
        let start = rest.trim_end_matches(|c: char| c.is_alphabetic() || c == ')');
        // As in `VOUT(nom)`; otherwise the bracket opens the condition.
        let start = match start.strip_suffix('(') {
            Some(outer) if rest.ends_with(')') => outer.trim_end().trim_end_matches(char::is_alphabetic),
            _ => start,
        };
        let is_in_sum = start.trim_end().ends_with(['-', '+', '=', '/', 'Δ']);
        (self.is_symbol(&rest[start.len()..]) && !is_in_sum).then_some(sign)
    }

    /// The sign of `≤ VOUT` at the start of a text.
    fn symbol_after(&self, text: &str) -> Option<Sign> {
        let (sign, rest) = Sign::starting(text)?;
        let end = rest.trim_start_matches(char::is_alphabetic);
        let is_in_sum = end.trim_start().starts_with(['-', '+', '/']);
        (self.is_symbol(&rest[..rest.len() - end.len()]) && !is_in_sum).then_some(sign)
    }

    /// `1.5 V ≤ VOUT < 2.5 V`, which is one amount.
    fn around_symbol(&self, printed: &str, low: Decimal, high: Decimal) -> Option<Interval> {
        let inner = &printed[printed.find(['≤', '<'])?..];
        let lower = self.symbol_after(inner)?;
        let (upper, _) = Sign::ending(inner.trim_end_matches(|c: char| !"≤<=".contains(c)))?;
        Some((lower.reversed().interval(low).0, upper.interval(high).1))
    }
}

/// How a symbol compares with the amount after it.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Sign {
    Below,
    AtMost,
    Equal,
    AtLeast,
    Above,
}

impl Sign {
    /// The longer spellings first.
    const SPELLINGS: [(&str, Self); 7] = [
        ("<=", Self::AtMost),
        (">=", Self::AtLeast),
        ("≤", Self::AtMost),
        ("≥", Self::AtLeast),
        ("<", Self::Below),
        (">", Self::Above),
        ("=", Self::Equal),
    ];

    fn starting(text: &str) -> Option<(Self, &str)> {
        Self::SPELLINGS
            .iter()
            .find_map(|(mark, sign)| Some((*sign, text.trim_start().strip_prefix(mark)?.trim_start())))
    }

    fn ending(text: &str) -> Option<(Self, &str)> {
        Self::SPELLINGS.iter().find_map(|(mark, sign)| Some((*sign, text.trim_end().strip_suffix(mark)?.trim_end())))
    }

    fn reversed(self) -> Self {
        match self {
            Self::Below => Self::Above,
            Self::AtMost => Self::AtLeast,
            Self::Equal => Self::Equal,
            Self::AtLeast => Self::AtMost,
            Self::Above => Self::Below,
        }
    }

    fn interval(self, value: Decimal) -> Interval {
        match self {
            Self::Below => (Bound::Unbounded, Bound::Excluded(value)),
            Self::AtMost => (Bound::Unbounded, Bound::Included(value)),
            Self::Equal => (Bound::Included(value), Bound::Included(value)),
            Self::AtLeast => (Bound::Included(value), Bound::Unbounded),
            Self::Above => (Bound::Excluded(value), Bound::Unbounded),
        }
    }
}
