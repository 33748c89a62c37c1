//! What the lines add up to.

use std::collections::BTreeMap;

use advisor_core::quantity::Decimal;

use super::{Entry, Match};
use crate::{search::Value, wording::count};

/// A sentence names no more lines than these.
const MOST_NAMED_LINES: usize = 12;

#[derive(Debug, Default)]
pub struct Totals {
    boards: Option<u64>,
    lines: usize,
    matched: usize,
    unmatched: usize,
    /// By currency, which is empty if the offers name none.
    pub costs: BTreeMap<String, Decimal>,
    /// In the currency that prices are compared in, if every other has a rate.
    base_cost: Option<Decimal>,
    /// These and the next are the numbers of lines.
    unpriced: Vec<u64>,
    short: Vec<u64>,
    with_problems: Vec<u64>,
    /// In seconds, and its line.
    longest_lead_time: Option<(i64, u64)>,
}

/// Rounded to two places, which it also shows.
pub(super) fn in_cents(amount: Decimal) -> Decimal {
    let mut rounded = amount.round_dp(2);
    rounded.rescale(2);
    rounded
}

impl Totals {
    pub(super) fn of(entries: &[Entry], boards: Option<u64>) -> Self {
        let mut totals = Self { boards, base_cost: Some(Decimal::ZERO), ..Self::default() };
        for of_line in entries.chunk_by(|a, b| a.line == b.line) {
            let (line, how) = (of_line[0].line.line, of_line[0].r#match);
            totals.lines += 1;
            totals.matched += usize::from(matches!(how, Match::Exact | Match::Decoded));
            totals.unmatched += usize::from(how == Match::None);
            if of_line.iter().flat_map(|entry| &entry.findings).any(|finding| finding.check.is_problem()) {
                totals.with_problems.push(line);
            }
            let Some(entry) = of_line.iter().find(|entry| entry.needed.is_some()) else { continue };
            if entry.purchase.as_ref().is_none_or(|purchase| purchase.cost().is_none()) {
                totals.unpriced.push(line);
            }
            let Some(order) = entry.order() else { continue };
            totals.short.extend(order.is_short().then_some(line));
            if order.lead_time > totals.longest_lead_time.map(|(seconds, _)| seconds) {
                totals.longest_lead_time = order.lead_time.map(|seconds| (seconds, line));
            }
            if let Some(cost) = order.cost() {
                let sum = totals.costs.entry(order.offer.currency.clone().unwrap_or_default()).or_default();
                *sum = sum.saturating_add(cost);
                totals.base_cost = totals.base_cost.zip(order.base_cost()).map(|(sum, cost)| sum.saturating_add(cost));
            }
        }
        totals
    }

    pub fn matches(&self) -> String {
        let Self { lines, matched, unmatched, .. } = *self;
        let problems = match self.with_problems.len() {
            0 => String::new(),
            number => format!(" Problems on {}.", count(number, "line")),
        };
        let to_check = lines - matched - unmatched;
        format!("{}: {matched} matched, {to_check} to check, {unmatched} unmatched.{problems}", count(lines, "line"))
    }

    /// The total, the shortages and the longest lead time, as sentences. None unless boards were costed.
    pub fn sentences(&self) -> Vec<String> {
        let Some(boards) = self.boards else { return Vec::new() };
        let money = |share: u64| {
            let amounts =
                self.costs.iter().map(|(currency, sum)| format!("{} {currency}", in_cents(sum / Decimal::from(share))));
            amounts.map(|amount| amount.trim_end().to_owned()).collect::<Vec<_>>().join(" + ")
        };
        let converted = self.base_cost.filter(|_| self.costs.len() > 1);
        let wait = |(seconds, line): (i64, u64)| {
            format!("Longest lead time: {}, on line {line}.", Value::Wait(seconds.into()))
        };
        let for_boards = count(boards as usize, "board");
        let sentences = [
            (!self.costs.is_empty())
                .then(|| format!("Total for {for_boards}: {}, or {} a board.", money(1), money(boards))),
            converted.map(|sum| format!("At your exchange rates, that is {} in the base currency.", in_cents(sum))),
            named("No price, and so not in the total", &self.unpriced),
            named("Short of stock", &self.short),
            self.longest_lead_time.map(wait),
        ];
        sentences.into_iter().flatten().collect()
    }
}

fn named(what: &str, lines: &[u64]) -> Option<String> {
    let numbers: Vec<_> = lines.iter().take(MOST_NAMED_LINES).map(ToString::to_string).collect();
    let more =
        if lines.len() > numbers.len() { format!(" and {} more", lines.len() - numbers.len()) } else { String::new() };
    let noun = if lines.len() == 1 { "line" } else { "lines" };
    (!lines.is_empty()).then(|| format!("{what}: {noun} {}{more}.", numbers.join(", ")))
}
