//! The near misses: rows and sentences that speak of a characteristic, and that its rules refused.

use advisor_core::{
    model::label_words,
    quantity::Dimension,
    text::{Text, squash},
};

use super::{candidate::Source, matcher::Matcher, number, phrase, refusal::Refusal, row_label::RowLabel};
use crate::{
    document::Rect,
    interpret::{Contents, Passage, Statement},
};

/// A row whose words are less alike than this is not worth showing.
const LEAST_LIKENESS: f64 = 0.3;

pub struct Miss {
    pub source: Source,
    pub bounds: Rect,
    /// Each with the index of the rule that refused.
    pub refusals: Vec<(usize, Refusal)>,
}

impl Miss {
    /// A row in another unit or in a misleading section is mostly about something else, and so is running text.
    fn distance(&self) -> (bool, bool) {
        let is_far = |refusal: &Refusal| match refusal {
            Refusal::Dimension(found) => *found != Dimension::NONE,
            other => matches!(other, Refusal::MisleadingSection | Refusal::OtherSymbol | Refusal::NeedsSymbol),
        };
        (self.refusals.iter().all(|(_, refusal)| is_far(refusal)), matches!(self.source, Source::Passage(_)))
    }
}

impl Matcher<'_> {
    /// The nearest first. What one rule refused and another took is no miss.
    pub fn misses(&self, contents: &Contents) -> Vec<Miss> {
        let row_labels: Vec<_> = contents.statements.iter().map(RowLabel::of).collect();
        let mut misses: Vec<Miss> = Vec::new();
        let taken = self.find(contents, &row_labels, |source, index, refusal| {
            let rule = &self.characteristic.rules[index];
            let (bounds, refusal) = match source {
                Source::Row(row) => match row_labels[row].fit(rule, self.synonyms_of(rule)) {
                    Err(Refusal::Unnamed) => return,
                    named => (contents.statements[row].bounds(), named.err().unwrap_or(refusal)),
                },
                Source::Passage(passage) => {
                    let passage = &contents.passages[passage];
                    let Some((span, refusal)) = phrase::near_miss(passage, rule, self, refusal) else { return };
                    (passage.bounds_of(&span), refusal)
                }
            };
            match misses.iter_mut().rfind(|miss| miss.source == source) {
                Some(miss) if miss.refusals.iter().any(|(_, earlier)| *earlier == refusal) => {}
                Some(miss) => miss.refusals.push((index, refusal)),
                None => misses.push(Miss { source, bounds, refusals: vec![(index, refusal)] }),
            }
        });
        misses.retain(|miss| taken.iter().all(|candidate| candidate.source != miss.source));
        misses.sort_by_key(Miss::distance);
        misses
    }

    /// The indices of the passages that a label or symbol names, and in which no row was recognised.
    pub fn unread_lines(&self, contents: &Contents) -> Vec<usize> {
        let is_named = |line: &Passage| {
            let row_label = RowLabel::of(&Statement { label: Text::new(line.own_text()), ..Statement::default() });
            self.characteristic.rules.iter().any(|rule| row_label.fit(rule, self.synonyms_of(rule)).is_ok())
        };
        let is_row = |line: &Passage| {
            let mut rows = contents.statements.iter().filter(|row| row.location.page == line.location.page);
            rows.any(|row| line.bounds.holds_middle_of(&row.bounds()))
        };
        let lines = contents.passages.iter().enumerate();
        lines.filter(|(_, line)| !line.is_prose && is_named(line) && !is_row(line)).map(|(index, _)| index).collect()
    }

    /// The indices of the rows in the right unit that no rule names, the most alike first.
    pub fn similar_rows(&self, contents: &Contents) -> Vec<usize> {
        let rules = || self.characteristic.rules.iter();
        let has_unit = |row: &Statement| {
            let is_read =
                |rule| number::printed(&row.values[0].amount.first, row.unit, rule, self.characteristic).is_ok();
            rules().any(is_read)
        };
        let is_unnamed = |row: &Statement| {
            let row_label = RowLabel::of(row);
            rules().all(|rule| row_label.fit(rule, self.synonyms_of(rule)) == Err(Refusal::Unnamed))
        };
        let likeness = |row: &Statement| {
            let (label, symbol) = (label_words(&row.label).concat(), squash(&row.symbol));
            let labels = rules().flat_map(|rule| &rule.labels).map(|words| words.concat());
            let by_label =
                labels.chain([squash(&self.characteristic.title)]).map(|own| strsim::sorensen_dice(&own, &label));
            let symbols = rules().flat_map(|rule| &rule.symbols);
            by_label.chain(symbols.map(|own| strsim::normalized_levenshtein(own, &symbol))).fold(0.0, f64::max)
        };
        let rows = contents.statements.iter().enumerate().filter(|(_, row)| has_unit(row) && is_unnamed(row));
        let mut rows: Vec<_> = rows.map(|(index, row)| (index, likeness(row))).collect();
        rows.sort_by(|a, b| b.1.total_cmp(&a.1));
        // Where nothing is alike, the rows of tables are still the likeliest, and then any.
        let is_in_table = |index: usize| contents.statements[index].origin.is_table();
        if rows.first().is_some_and(|(_, likeness)| *likeness >= LEAST_LIKENESS) {
            rows.retain(|(_, likeness)| *likeness >= LEAST_LIKENESS);
        } else if rows.iter().any(|(index, _)| is_in_table(*index)) {
            rows.retain(|(index, _)| is_in_table(*index));
        }
        rows.into_iter().map(|(index, _)| index).collect()
    }
}
