//! Combines the proposed rules of a characteristic, step by step.
//!
//! Each step takes the change that gives the most expected values and no wrong one; credible rows come first, then
//! running text, and last the rows that may hold the number by chance. What
//! else is credible is then added if it does no harm, since other sheets will word things otherwise.

use std::cmp::Reverse;

use advisor_core::text::squash;
use advisor_extract::survey::Survey;
use anyhow::Result;

use super::{
    definition::{Definition, Rule},
    meanings, phrases,
    rows::{self, RowProposal},
    target::Target,
    trials::{Tally, Trials},
};
use crate::workbench::draft::wording;

const MOST_STEPS: usize = 12;
const MOST_TEXT_RULES: usize = 8;
/// So many rules for running text are added that no expected value needs.
const MOST_SPARE_TEXT_RULES: usize = 2;
/// A name of more letters is made of words, and is no symbol.
const LONGEST_SYMBOL: usize = 6;
const PICKS: [&str; 3] = ["first", "highest", "lowest"];

pub struct Search<'a> {
    pub target: &'a Target,
    pub best: Definition,
    pub tally: Tally,
    rows: Vec<RowProposal>,
    /// Each with the number of values that it gives alone.
    texts: Vec<(Rule, usize)>,
    stage: Stage,
}

/// Which proposals are being tried.
#[derive(Clone, Copy)]
enum Stage {
    CredibleRows,
    Texts,
    OtherRows,
    Done,
}

impl Stage {
    fn next(self) -> Self {
        match self {
            Self::CredibleRows => Self::Texts,
            Self::Texts => Self::OtherRows,
            Self::OtherRows | Self::Done => Self::Done,
        }
    }
}

/// All characteristics take each step together, since a trial costs a reading of the sheets.
pub async fn run(searches: &mut [Search<'_>], trials: &Trials<'_>) -> Result<()> {
    let alone = |(rule, _): &(Rule, usize)| Definition::default().with(rule);
    let tried: Vec<_> = searches.iter().map(|it| (it.target, it.texts.iter().map(alone).collect())).collect();
    for (search, tallies) in searches.iter_mut().zip(trials.run(&tried).await?) {
        search.keep_sound_texts(&tallies);
    }

    for _ in 0..MOST_STEPS {
        let tried: Vec<_> = searches.iter().map(|search| (search.target, search.changes())).collect();
        let tallies = trials.run(&tried).await?;
        for (search, ((_, changes), tallies)) in searches.iter_mut().zip(tried.into_iter().zip(tallies)) {
            if !search.take_best(changes, tallies, search.tally.right + 1) {
                search.stage = search.stage.next();
            }
        }
    }

    let spares: Vec<_> = searches.iter().map(Search::spare_rules).collect();
    for step in 0..spares.iter().map(Vec::len).max().unwrap_or(0) {
        let widened = |search: &Search, spares: &[Rule]| {
            Vec::from_iter(spares.get(step).map(|rule| search.best.with(rule)).filter(|new| *new != search.best))
        };
        let tried: Vec<_> = searches.iter().zip(&spares).map(|(it, spares)| (it.target, widened(it, spares))).collect();
        let tallies = trials.run(&tried).await?;
        for (search, ((_, changes), tallies)) in searches.iter_mut().zip(tried.into_iter().zip(tallies)) {
            search.take_best(changes, tallies, search.tally.right);
        }
    }
    Ok(())
}

impl<'a> Search<'a> {
    pub fn new(target: &'a Target, sheets: &[Survey]) -> Self {
        let texts = phrases::proposals(target, sheets).into_iter().chain(meanings::proposals(target, sheets));
        Self {
            target,
            best: Definition::default(),
            tally: Tally::default(),
            rows: rows::proposals(target, sheets),
            texts: texts.map(|rule| (rule, 0)).collect(),
            stage: Stage::CredibleRows,
        }
    }

    pub fn needs_part_tables(&self) -> bool {
        self.rows.iter().any(|row| row.is_listed)
    }

    fn keep_sound_texts(&mut self, tallies: &[Tally]) {
        for ((_, gives), tally) in self.texts.iter_mut().zip(tallies) {
            *gives = if tally.wrong == 0 { tally.right } else { 0 };
        }
        self.texts.retain(|(_, gives)| *gives > 0);
        let target = self.target;
        self.texts.sort_by_key(|(rule, gives)| {
            let names_measure = rule.keywords().flat_map(|words| words.split(' ')).any(wording::is_measure);
            Reverse((*gives, rule.keywords().any(|words| target.is_short_for(words)), names_measure))
        });
        self.texts.truncate(MOST_TEXT_RULES);
    }

    /// Whether one of the changes gives at least so many values, and no wrong one.
    fn take_best(&mut self, changes: Vec<Definition>, tallies: Vec<Tally>, least: usize) -> bool {
        let sound = changes.into_iter().zip(tallies).filter(|(_, tally)| tally.wrong == 0 && tally.right >= least);
        let Some(best) = sound.min_by_key(|(_, tally)| Reverse(tally.right)) else { return false };
        (self.best, self.tally) = best;
        true
    }

    /// The likeliest first.
    fn changes(&self) -> Vec<Definition> {
        if self.tally.right == self.target.values().count() {
            return Vec::new();
        }
        let by_rows = |are_credible: bool| {
            let rows = self.rows.iter().filter(|row| row.is_credible == are_credible);
            rows.flat_map(|row| self.changes_by_row(row)).collect()
        };
        let all = match self.stage {
            Stage::CredibleRows => by_rows(true),
            Stage::Texts => self.texts.iter().map(|(rule, _)| self.best.with(rule)).collect(),
            Stage::OtherRows => by_rows(false),
            Stage::Done => Vec::new(),
        };
        let mut distinct = Vec::new();
        for change in all {
            if change != self.best && !distinct.contains(&change) {
                distinct.push(change);
            }
        }
        distinct
    }

    /// The row's rule alone, and with each key that could choose among several rows.
    fn changes_by_row(&self, row: &RowProposal) -> Vec<Definition> {
        let plain = self.best.with(&row.rule);
        let under =
            |condition: &(String, String)| plain.with(&Rule { when: vec![condition.clone()], ..row.rule.clone() });
        let unless = |word: &String| plain.with(&Rule { unless: vec![word.clone()], ..row.rule.clone() });
        let mut changes = vec![plain.clone()];
        changes.extend(row.common_conditions.iter().map(under));
        changes.extend(PICKS.map(|pick| Definition { pick, ..plain.clone() }));
        changes.extend(row.words_of_rivals.iter().map(unless));
        changes.extend(row.own_conditions.iter().map(under));
        changes
    }

    /// Rules that the expected values may not need, and other sheets will.
    fn spare_rules(&self) -> Vec<Rule> {
        if self.tally.right == 0 {
            return Vec::new();
        }
        let is_rating = self.best.row_rules().any(Rule::reads_ratings);
        let rows = self.rows.iter().filter(|row| row.is_credible && row.rule.reads_ratings() == is_rating);
        let mut spares: Vec<_> = rows.map(|row| row.rule.clone()).collect();
        let labels: Vec<_> = spares.iter().chain(&self.best.rules).flat_map(|rule| rule.labels.clone()).collect();

        let stem = squash(self.target.stem());
        let is_symbol = stem.len() <= LONGEST_SYMBOL && !labels.iter().any(|label| squash(label).contains(&stem));
        let take = self.best.row_rules().chain(&spares).next().map(|rule| rule.take);
        if let Some(take) = take.filter(|_| is_symbol) {
            spares.push(Rule { symbols: vec![stem.to_uppercase()], take, ..Rule::default() });
        }

        // Beside rows, running text must call the value what they do.
        let is_credible = |(rule, gives): &&(Rule, usize)| match &labels[..] {
            [] => *gives > 1 && rule.keywords().next().is_none() && rule.means.is_empty(),
            _ => rule.keywords().any(|words| labels.iter().any(|label| wording::has_words(label, words))),
        };
        spares.extend(self.texts.iter().filter(is_credible).take(MOST_SPARE_TEXT_RULES).map(|(rule, _)| rule.clone()));
        spares
    }
}
