//! Proposes rules from the rows of tables that hold an expected value.

use std::cmp::Reverse;

use advisor_core::{
    model::row_symbol_key,
    quantity::Quantity,
    text::{Text, squash},
};
use advisor_extract::survey::{Stated, Survey, Unclaimed};

use super::{definition::Rule, target::Target};
use crate::workbench::draft::{by_frequency, group::RATINGS, proposal::ROOM_TEMPERATURE, wording};

const MOST_PROPOSALS: usize = 10;
const MOST_CONDITIONS: usize = 3;
const MOST_UNLESS: usize = 3;
/// What speaks for a row: that the characteristic's name is its symbol or is in its label; each other sheet that
/// has its value in a row of the same name; and that most sheets have the value in a table, and this one nowhere else.
const NAMED: usize = 3;
const CONFIRMED: usize = 2;
const ALONE: usize = 1;
/// The sections of tables. A row under another heading is there because its own was not recognised.
const TABLE_SECTIONS: [&str; 5] = [RATINGS, "operating", "electrical", "thermal", "summary"];
/// Numbers in this section are pieces of order codes.
const ORDERING: &str = "ordering";
/// Rows with these words have the name of a range, and give a level within it.
const LEVELS: [&str; 4] = ["threshold", "lockout", "low", "high"];

pub struct RowProposal {
    pub rule: Rule,
    /// Whether more speaks for it than its number, which may be there by chance.
    pub is_credible: bool,
    pub is_listed: bool,
    /// Its test conditions that the value has in each sheet, and its others.
    pub common_conditions: Vec<(String, String)>,
    pub own_conditions: Vec<(String, String)>,
    /// Words in the conditions and remarks of the other rows that the rule finds.
    pub words_of_rivals: Vec<String>,
}

/// A row in the characteristic's unit, of a sheet that should give a value.
struct Row<'a> {
    sheet: usize,
    label: String,
    symbol: String,
    stated: &'a Unclaimed,
    /// As what it gives an expected value, if it does.
    holds: Option<Stated>,
}

/// The likeliest first.
pub fn proposals(target: &Target, sheets: &[Survey]) -> Vec<RowProposal> {
    let (places, others): (Vec<_>, Vec<_>) = rows(target, sheets).into_iter().partition(|row| row.holds.is_some());
    let mut ranked: Vec<_> = places.iter().map(|place| (place, place.evidence(target, &places))).collect();
    ranked.sort_by_key(|(place, evidence)| {
        Reverse((*evidence, place.holds.is_some_and(|held| suits(held, target)), !place.is_rating()))
    });
    let mut proposals: Vec<RowProposal> = Vec::new();
    for (place, evidence) in ranked {
        let proposal = place.proposal(target, &places, &others, evidence > 0);
        if proposals.len() < MOST_PROPOSALS && proposals.iter().all(|known| known.rule != proposal.rule) {
            proposals.push(proposal);
        }
    }
    proposals
}

fn rows<'a>(target: &Target, sheets: &'a [Survey]) -> Vec<Row<'a>> {
    let Some(dimension) = target.dimension else { return Vec::new() };
    let (unit, mut rows) = (dimension.to_string(), Vec::new());
    for sheet in target.sheets() {
        for stated in
            sheets[sheet].rows.iter().filter(|row| row.unit == unit && row.section.as_deref() != Some(ORDERING))
        {
            let held =
                stated.numbers.iter().filter(|&&(_, value)| target.is_expected(sheet, Quantity { value, dimension }));
            let holds = held.map(|(kind, _)| *kind).min_by_key(|kind| !suits(*kind, target));
            let symbol = wording::symbol(&stated.symbol);
            let mut label = wording::label(&stated.label, &symbol);
            if wording::is_measure(&label) && !symbol.is_empty() {
                label.clear();
            }
            if !label.is_empty() || !symbol.is_empty() {
                rows.push(Row { sheet, label, symbol, stated, holds });
            }
        }
    }
    rows
}

/// Whether a number is of the kind that the characteristic's name says.
fn suits(stated: Stated, target: &Target) -> bool {
    match (target.limit(), stated) {
        (None, _) | (_, Stated::Value) => true,
        (Some(limit), Stated::Min | Stated::Low) => limit == "min",
        (Some(limit), Stated::Max | Stated::High) => limit == "max",
        (Some(limit), Stated::Typ) => limit == "typ",
    }
}

impl Row<'_> {
    fn is_rating(&self) -> bool {
        self.stated.section.as_deref() == Some(RATINGS)
    }

    fn has_symbol(&self, symbol: &str) -> bool {
        !symbol.is_empty() && row_symbol_key(&self.symbol) == row_symbol_key(symbol)
    }

    fn has_label(&self, label: &str) -> bool {
        !label.is_empty() && wording::has_words(&self.label, label)
    }

    fn temperature(&self) -> Option<&str> {
        self.stated.conditions.iter().map(|(_, amount)| amount.as_str()).find(|amount| amount.ends_with("°C"))
    }

    fn is_hot_or_cold(&self) -> bool {
        self.temperature().is_some_and(|temperature| temperature != ROOM_TEMPERATURE)
    }

    fn evidence(&self, target: &Target, places: &[Self]) -> usize {
        if !self.holds.is_some_and(|held| suits(held, target)) {
            return 0;
        }
        let (stem, symbol) = (squash(target.stem()), squash(&self.symbol));
        let is_named = symbol.len() > 1 && (symbol.starts_with(&stem) || stem.starts_with(&symbol))
            || self.has_label(&target.stem().replace('_', " "));
        let confirms = |other: &&Self| {
            other.sheet != self.sheet
                && (other.has_symbol(&self.symbol) || self.phrases().iter().any(|words| other.has_label(words)))
        };
        let confirming = by_frequency(places.iter().filter(confirms).map(|other| other.sheet));
        let fitting = || places.iter().filter(|place| place.holds.is_some_and(|held| suits(held, target)));
        let is_tabled = 2 * by_frequency(fitting().map(|place| place.sheet)).len() > target.sheets().len();
        let is_alone = is_tabled && fitting().all(|other| other.sheet != self.sheet || other.label == self.label);
        NAMED * usize::from(is_named) + CONFIRMED * confirming.len() + ALONE * usize::from(is_alone)
    }

    /// The runs of words that could stand for its label, the shortest first. They end in what is measured, and do
    /// not start within a term such as `collector to emitter` or just after one such as `turn-off`.
    fn phrases(&self) -> Vec<String> {
        let words: Vec<_> = self.label.split(' ').collect();
        let last = words.iter().rposition(|word| wording::is_measure(word)).filter(|last| *last > 0);
        let last = last.unwrap_or(words.len() - 1);
        let can_start = |&first: &usize| {
            let binds = |word: &str| wording::is_joining(word) || word.contains('-') && !words[first].contains('-');
            first == 0 || !binds(words[first - 1]) && !wording::is_joining(words[first])
        };
        let runs = (0..last).rev().filter(can_start).map(|first| words[first..=last].join(" "));
        runs.chain([self.label.clone()]).collect()
    }

    fn names_measure(&self) -> bool {
        self.label.split(' ').any(wording::is_measure)
    }

    /// The shortest run of its label that finds no more other rows than `unless` can rule out.
    fn short_label(&self, others: &[Self]) -> String {
        // Where a label wraps or is in two languages, the next row of the symbol has the half that says more.
        let is_other_half =
            |row: &&Self| row.sheet == self.sheet && row.has_symbol(&self.symbol) && row.names_measure();
        let named = if self.names_measure() { self } else { others.iter().find(is_other_half).unwrap_or(self) };
        let is_telling = |words: &String| {
            let found = others.iter().filter(|row| row.has_label(words) && !row.has_label(&named.label));
            by_frequency(found.map(|row| &row.label)).len() <= MOST_UNLESS
        };
        named.phrases().into_iter().find(is_telling).unwrap_or_default()
    }

    fn take(&self, target: &Target) -> &'static str {
        match (self.holds, target.limit()) {
            (Some(Stated::Low), _) => "low",
            (Some(Stated::Min), _) if target.is_range_end => "low",
            (Some(Stated::High | Stated::Max), _) if target.is_range_end => "high",
            (Some(Stated::High | Stated::Max | Stated::Value), _) if self.is_rating() => "rating",
            (Some(Stated::High), _) => "high",
            (Some(Stated::Max), _) => "max",
            (Some(Stated::Min), _) | (Some(Stated::Value), Some("min")) => "min",
            (Some(Stated::Typ), _) | (_, Some("typ")) => "typ",
            (_, Some("max")) => "rating",
            _ => "value",
        }
    }

    fn proposal(&self, target: &Target, places: &[Self], others: &[Self], is_credible: bool) -> RowProposal {
        let label = self.short_label(others);
        let is_rival = |row: &&Self| row.has_label(&label) || row.has_symbol(&self.symbol);
        let rivals: Vec<_> = others.iter().filter(is_rival).collect();
        let depends_on_temperature = self.temperature().is_some() || rivals.iter().any(|row| row.is_hot_or_cold());
        let temperature = self.temperature().unwrap_or(ROOM_TEMPERATURE);

        let own_words = Text::join(places.iter().flat_map(|place| [&*place.stated.label, &*place.stated.text]));
        let is_foreign = |word: &String| !wording::is_joining(word) && !own_words.squashed().contains(&squash(word));
        // A row that differs only by its section or its temperature has no wrong word.
        let look_alikes = || rivals.iter().filter(|row| row.is_rating() == self.is_rating() && !row.is_hot_or_cold());
        let of_others = look_alikes().filter(|row| !row.has_symbol(&self.symbol));
        let telling = of_others.filter_map(|row| wording::plain_words(&row.label).find(is_foreign));
        let remarks = look_alikes().flat_map(|row| wording::plain_words(&row.stated.text)).filter(is_foreign);

        let levels = LEVELS.map(String::from).into_iter().filter(|word| target.is_range_end && is_foreign(word));

        let is_common = |condition: &(String, String)| {
            let has_it = |sheet| places.iter().any(|it| it.sheet == sheet && it.stated.conditions.contains(condition));
            places.iter().all(|place| has_it(place.sheet))
        };
        let conditions = self.stated.conditions.iter().filter(|(_, amount)| !amount.ends_with("°C"));
        let (common_conditions, own_conditions) = conditions.take(MOST_CONDITIONS).cloned().partition(is_common);
        let unless_empty = |text: &String| if text.is_empty() { Vec::new() } else { vec![text.clone()] };
        let rule = Rule {
            labels: unless_empty(&label),
            symbols: unless_empty(&self.symbol),
            take: self.take(target),
            when: Vec::from_iter(depends_on_temperature.then(|| ("T".to_owned(), temperature.to_owned()))),
            unless: by_frequency(levels.chain(by_frequency(telling).into_iter().take(MOST_UNLESS))),
            sections: Vec::from_iter(self.stated.section.clone().filter(|it| TABLE_SECTIONS.contains(&it.as_str()))),
            ..Rule::default()
        };
        RowProposal {
            rule,
            is_credible,
            is_listed: self.stated.is_listed,
            common_conditions,
            own_conditions,
            words_of_rivals: by_frequency(remarks).into_iter().take(MOST_UNLESS).collect(),
        }
    }
}
