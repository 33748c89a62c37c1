//! An entry for each candidate and near miss.

use advisor_core::model::Characteristic;

use super::{
    Entry, Reason, Scored, Standing, Weight,
    account::{Accountant, MOST_ASIDES},
    standing, wording,
};
use crate::{
    Record,
    assemble::Decision,
    attempt::Attempt,
    matcher::{Candidate, Cause, Factor, Miss, Search, Source},
    statement::{Origin, Place},
};

const MOST_NAMES: usize = 6;

impl Accountant<'_> {
    pub fn candidate(
        &self,
        candidate: &Candidate,
        of: &Characteristic,
        decided: Option<(&Decision, &Record)>,
    ) -> Entry {
        let (found, rule) = (&candidate.finding, &of.rules[candidate.rule]);
        let (standing, reason) = match decided {
            Some((decision, record)) => standing::of_candidate(candidate, decision, record),
            None => (Standing::Undecided, Reason::new(format!("{} has no part to go to", found.value.shown(of)), None)),
        };
        let result = decided.and_then(|(_, record)| record.values.get(&of.name));
        let is_winner = result.is_some_and(|result| standing::is_same_place(result, found));
        let is_given =
            |grade: &&Record| grade.values.get(&of.name).is_some_and(|own| standing::is_same_place(own, found));
        let grades = self.grades.iter().filter(|_| of.by_grade && !is_winner).filter(is_given);
        let grades = grades.filter_map(|grade| grade.grade.as_ref());
        let for_grades =
            grades.map(|grade| Reason::new(format!("it is the value of the grade {grade}"), Some("by_grade")));
        let factors = candidate.factors.iter().filter(|factor| **factor != Factor(Cause::RuleWeight, 1.0));
        let scored = Scored {
            value: found.value.shown(of),
            score: found.confidence,
            rule: Some(candidate.rule + 1),
            holds_for: self.holds_for(candidate),
            factors: factors
                .map(|&Factor(cause, weight)| Weight { weight, reason: wording::cause(cause, rule) })
                .collect(),
        };
        let reasons = std::iter::once(reason).chain(for_grades).collect();
        Entry { bounds: found.bounds, candidate: Some(scored), ..self.entry(candidate.source, standing, reasons) }
    }

    fn holds_for(&self, candidate: &Candidate) -> String {
        let parts = self.attempt.parts.all.iter().enumerate();
        let names = parts.filter(|(index, _)| candidate.scope.closeness(*index).is_some()).map(|(_, part)| &*part.name);
        let parts = match Vec::from_iter(names) {
            _ if candidate.scope.is_general() => "all parts".into(),
            names if names.is_empty() => "no part".into(),
            names if names.len() > MOST_NAMES => format!("{} and others", names[..MOST_NAMES].join(", ")),
            names => names.join(", "),
        };
        let grades = [&candidate.grades.coded[..], &candidate.grades.named].concat();
        if grades.is_empty() { parts } else { format!("{parts}, grade {}", grades.join(", ")) }
    }

    pub fn add_misses(&self, of: &Characteristic, entries: &mut Vec<Entry>) {
        let Attempt { family, contents, parts, front, .. } = self.attempt;
        let search = Search::new(of, family, parts, front.page.index, self.vendor);
        for Miss { source, bounds, refusals } in search.misses(contents) {
            if !self.may_concern_part(source) {
                continue;
            }
            let reason =
                |(rule, refusal): &(usize, _)| wording::refusal(refusal, *rule, of, self.place(source), family);
            let entry =
                Entry { bounds, ..self.entry(source, Standing::Refused, refusals.iter().map(reason).collect()) };
            // The columns of a row's grades are mostly refused alike.
            let is_beside = |last: &&mut Entry| {
                (last.page, &last.reasons) == (entry.page, &entry.reasons)
                    && last.bounds.overlap_y(&bounds) > 0.5 * bounds.height()
            };
            match entries.last_mut().filter(is_beside) {
                Some(last) => last.bounds = last.bounds.union(bounds),
                None => entries.push(entry),
            }
        }
        if of.dimension().is_none() || entries.iter().any(|entry| entry.standing < Standing::Refused) {
            return;
        }
        let rows = search.similar_rows(contents).into_iter().map(Source::Row).filter(|row| self.may_concern_part(*row));
        let rows = rows.map(|row| (row, "the unit fits, but no label or symbol names it", "labels"));
        let lines = search.unread_lines(contents).into_iter().map(Source::Passage);
        let lines =
            lines.map(|line| (line, "a label or symbol names it, but it was not recognised as a row", "phrases"));
        for (source, text, key) in rows.take(MOST_ASIDES).chain(lines.take(MOST_ASIDES)) {
            entries.push(self.entry(source, Standing::Similar, vec![Reason::new(text, Some(key))]));
        }
    }

    /// The row of another part says nothing that the part's own does not.
    fn may_concern_part(&self, source: Source) -> bool {
        let (Source::Row(index), Some(record)) = (source, &self.record) else { return true };
        let row = &self.attempt.contents.statements[index];
        row.origin != Origin::Roster || row.listed_for.as_str() == record.part
    }

    fn place(&self, source: Source) -> &Place {
        match source {
            Source::Row(index) => &self.attempt.contents.statements[index].place,
            Source::Passage(index) => &self.attempt.contents.passages[index].place,
        }
    }

    fn entry(&self, source: Source, standing: Standing, reasons: Vec<Reason>) -> Entry {
        let (contents, place) = (&self.attempt.contents, self.place(source));
        let (text, bounds) = match source {
            Source::Row(index) => (wording::row(&contents.statements[index]), contents.statements[index].bounds()),
            Source::Passage(index) => (contents.passages[index].text.as_str().into(), contents.passages[index].bounds),
        };
        let section = place.section_name(&self.attempt.family.document_model);
        Entry { standing, page: place.page + 1, bounds, text, section, reasons, candidate: None }
    }
}

pub fn derived(decision: &Decision, record: &Record) -> Option<Entry> {
    let found = decision.derived.as_ref()?;
    let (standing, reason) = standing::of_counted(found, decision, record);
    let scored = Scored {
        value: found.value.shown(decision.of),
        score: found.confidence,
        rule: None,
        holds_for: record.part.clone(),
        factors: vec![Weight { weight: found.confidence, reason: "the least certain input of `derive`".into() }],
    };
    let (page, text) = (found.page as usize, found.context.clone());
    Some(Entry {
        standing,
        page,
        bounds: found.bounds,
        text,
        section: None,
        reasons: vec![reason],
        candidate: Some(scored),
    })
}
