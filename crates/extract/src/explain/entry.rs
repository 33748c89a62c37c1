//! An entry for each candidate and near miss.

use advisor_core::model::Characteristic;

use super::{
    characteristic::{Explainer, MOST_NEAR_MISSES},
    explanation::{CandidateOutcome, Reason, Scored, SourceReport, Weight},
    outcome, wording,
};
use crate::{
    assemble::Decision,
    attempt::Attempt,
    interpret::{Location, Origin},
    matching::{Candidate, Cause, Factor, Matcher, Miss, Source},
    record::Record,
};

impl Explainer<'_> {
    pub fn candidate(
        &self,
        candidate: &Candidate,
        characteristic: &Characteristic,
        decided: Option<(&Decision, &Record)>,
    ) -> SourceReport {
        let (found, rule) = (&candidate.finding, &characteristic.rules[candidate.rule]);
        let (standing, reason) = match decided {
            Some((decision, record)) => outcome::of_candidate(candidate, decision, record),
            None => (
                CandidateOutcome::Undecided,
                Reason::new(format!("{} has no part to go to", found.value.shown(characteristic)), None),
            ),
        };
        let result = decided.and_then(|(_, record)| record.values.get(&characteristic.name));
        let is_winner = result.is_some_and(|result| outcome::is_same_place(result, found));
        let is_given = |grade: &&Record| {
            grade.values.get(&characteristic.name).is_some_and(|own| outcome::is_same_place(own, found))
        };
        let grades = self.grades.iter().filter(|_| characteristic.by_grade && !is_winner).filter(is_given);
        let grades = grades.filter_map(|grade| grade.grade.as_ref());
        let for_grades =
            grades.map(|grade| Reason::new(format!("it is the value of the grade {grade}"), Some("by_grade")));
        let factors = candidate.factors.iter().filter(|factor| **factor != Factor(Cause::RuleWeight, 1.0));
        let scored = Scored {
            value: found.value.shown(characteristic),
            score: found.confidence,
            rule: Some(candidate.rule + 1),
            holds_for: wording::holds_for(candidate, &self.attempt.parts),
            factors: factors
                .map(|&Factor(cause, weight)| Weight { weight, reason: wording::cause(cause, rule) })
                .collect(),
        };
        let reasons = std::iter::once(reason).chain(for_grades).collect();
        SourceReport {
            bounds: found.bounds,
            candidate: Some(scored),
            ..self.entry(candidate.source, standing, reasons)
        }
    }

    pub fn add_misses(&self, characteristic: &Characteristic, entries: &mut Vec<SourceReport>) {
        let Attempt { family, contents, parts, title_page, .. } = self.attempt;
        let matcher = Matcher::new(characteristic, family, parts, title_page.page.index, self.vendor);
        for Miss { source, bounds, refusals } in matcher.misses(contents) {
            if !self.may_concern_part(source) {
                continue;
            }
            let reason = |(rule, refusal): &(usize, _)| {
                wording::refusal(refusal, *rule, characteristic, self.location(source), family)
            };
            let entry = SourceReport {
                bounds,
                ..self.entry(source, CandidateOutcome::Refused, refusals.iter().map(reason).collect())
            };
            // The columns of a row's grades are mostly refused alike.
            let is_beside = |last: &&mut SourceReport| {
                (last.page, &last.reasons) == (entry.page, &entry.reasons)
                    && last.bounds.overlap_y(&bounds) > 0.5 * bounds.height()
            };
            match entries.last_mut().filter(is_beside) {
                Some(last) => last.bounds = last.bounds.union(bounds),
                None => entries.push(entry),
            }
        }
        if characteristic.dimension().is_none()
            || entries.iter().any(|entry| entry.standing < CandidateOutcome::Refused)
        {
            return;
        }
        let rows =
            matcher.similar_rows(contents).into_iter().map(Source::Row).filter(|row| self.may_concern_part(*row));
        let rows = rows.map(|row| (row, "the unit fits, but no label or symbol names it", "labels"));
        let lines = matcher.unread_lines(contents).into_iter().map(Source::Passage);
        let lines =
            lines.map(|line| (line, "a label or symbol names it, but it was not recognised as a row", "phrases"));
        for (source, text, key) in rows.take(MOST_NEAR_MISSES).chain(lines.take(MOST_NEAR_MISSES)) {
            entries.push(self.entry(source, CandidateOutcome::Similar, vec![Reason::new(text, Some(key))]));
        }
    }

    /// The row of another part says nothing that the part's own does not.
    fn may_concern_part(&self, source: Source) -> bool {
        let (Source::Row(index), Some(record)) = (source, &self.record) else { return true };
        let row = &self.attempt.contents.statements[index];
        row.origin != Origin::PartTable || row.listed_for.as_str() == record.part || {
            let scope = self.attempt.parts.scope_of_row(row);
            let part = self.attempt.parts.all.iter().position(|part| part.name == record.part);
            part.is_some_and(|part| scope.specificity(part).is_some())
        }
    }

    fn location(&self, source: Source) -> &Location {
        match source {
            Source::Row(index) => &self.attempt.contents.statements[index].location,
            Source::Passage(index) => &self.attempt.contents.passages[index].location,
        }
    }

    fn entry(&self, source: Source, standing: CandidateOutcome, reasons: Vec<Reason>) -> SourceReport {
        let (contents, location) = (&self.attempt.contents, self.location(source));
        let (text, bounds) = match source {
            Source::Row(index) => (wording::row(&contents.statements[index]), contents.statements[index].bounds()),
            Source::Passage(index) => (contents.passages[index].text.as_str().into(), contents.passages[index].bounds),
        };
        let section = location.section_name(&self.attempt.family.document_model);
        SourceReport { standing, page: location.page + 1, bounds, text, section, reasons, candidate: None }
    }
}

pub fn derived(decision: &Decision, record: &Record) -> Option<SourceReport> {
    let found = decision.derived.as_ref()?;
    let (standing, reason) = outcome::of_counted(found, decision, record);
    let reason_of_score = match decision.characteristic.if_graded {
        Some(_) => "the value that makes the part a version, by `if_graded`",
        None if decision.characteristic.makes_grades => "the digits of its name, read as its siblings' rows bear out",
        None => "the least certain input of `derive`",
    };
    let scored = Scored {
        value: found.value.shown(decision.characteristic),
        score: found.confidence,
        rule: None,
        holds_for: record.part.clone(),
        factors: vec![Weight { weight: found.confidence, reason: reason_of_score.into() }],
    };
    let (page, text) = (found.page as usize, found.context.clone());
    Some(SourceReport {
        standing,
        page,
        bounds: found.bounds,
        text,
        section: None,
        reasons: vec![reason],
        candidate: Some(scored),
    })
}
