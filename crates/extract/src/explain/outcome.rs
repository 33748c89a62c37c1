//! Why a candidate won or lost.

use advisor_core::model::{Pick, several};

use super::explanation::{CandidateOutcome, Reason};
use crate::{
    assemble::{
        Decision, LeftOut,
        choose::{agree, contends},
    },
    matching::Candidate,
    record::{Finding, Record},
};

/// Of a candidate that may not have counted for the part at all.
pub fn of_candidate(candidate: &Candidate, decision: &Decision, record: &Record) -> (CandidateOutcome, Reason) {
    let is_it = |other: &Candidate| std::ptr::eq(other, candidate);
    if decision.counted.iter().any(|other| is_it(other)) {
        return of_counted(&candidate.finding, decision, record);
    }
    let reason = match decision.left_out.iter().find(|(other, _)| is_it(other)) {
        None => return (CandidateOutcome::OtherPart, Reason::new(format!("it is not said of {}", record.part), None)),
        Some((_, LeftOut::OnlyIf)) => {
            let needs = candidate.only_if.iter().map(|(name, values)| format!("{name} {}", values.join(" or ")));
            Reason::new(format!("the part must have {}", Vec::from_iter(needs).join(" and ")), Some("only_if"))
        }
        Some((_, LeftOut::OtherVersion)) => Reason::new("it holds for another version", Some("makes_grades")),
        Some((_, LeftOut::OtherVariant)) => {
            let names = Vec::from_iter(candidate.headed_by.iter().map(|(name, _)| name.as_str())).join(" or ");
            Reason::new(format!("its row or column is for another {names}"), Some("tells_parts_apart"))
        }
        Some((_, LeftOut::Overruled)) => Reason::new("another place names the part more exactly", None),
    };
    (CandidateOutcome::Lost, reason)
}

pub fn of_counted(found: &Finding, decision: &Decision, record: &Record) -> (CandidateOutcome, Reason) {
    let counted = || decision.counted.iter().map(|candidate| &candidate.finding).chain(&decision.derived);
    let best = counted().map(|found| found.confidence).fold(0.0, f64::max);
    let outscored =
        || (CandidateOutcome::Lost, Reason::new(format!("its score is too far below the best, {best:.2}"), None));
    let is_contender = contends(found, best, decision.pick);
    let Some(result) = record.values.get(&decision.characteristic.name) else {
        let reason = record.withheld.get(&decision.characteristic.name).map_or("", |doubt| &doubt.reason);
        return if is_contender { (CandidateOutcome::Undecided, Reason::new(reason, None)) } else { outscored() };
    };
    if decision.characteristic.several {
        return if several::split(&result.value.plain()).any(|choice| choice == found.value.plain()) {
            (CandidateOutcome::Won, Reason::new("it is one of the choices that the sheet states", Some("several")))
        } else {
            (CandidateOutcome::Lost, Reason::new("the evidence for this choice is too weak", None))
        };
    }
    // Two rules may read one place: the better reading is the one that won.
    let values = counted().filter(|other| is_same_place(other, result));
    let winner = values.reduce(|best, other| if other.confidence > best.confidence { other } else { best });
    let (won, lost) = match decision.pick {
        Pick::Agreed => ("it is the best supported value", "another value is better supported"),
        Pick::First => ("it is the first of the best", "an earlier one is as good, and the first is picked"),
        Pick::Lowest => ("it is the lowest credible value", "the lowest is picked"),
        Pick::Highest => ("it is the highest credible value", "the highest is picked"),
    };
    let key = (decision.pick == decision.characteristic.pick).then_some("pick");
    match winner.is_some_and(|winner| std::ptr::eq(winner, found)) {
        true if counted().count() == 1 => {
            (CandidateOutcome::Won, Reason::new("it is the only candidate that counts", None))
        }
        true if counted().all(|other| agree(&other.value, &result.value)) => {
            (CandidateOutcome::Won, Reason::new("all candidates agree, and it has the best score", None))
        }
        true => (CandidateOutcome::Won, Reason::new(won, key)),
        false if is_same_place(found, result) => {
            (CandidateOutcome::Agrees, Reason::new("it is the winner, read by another rule", None))
        }
        false if agree(&found.value, &result.value) => {
            (CandidateOutcome::Agrees, Reason::new("it confirms the value", None))
        }
        false if is_contender => (CandidateOutcome::Lost, Reason::new(lost, key)),
        false => outscored(),
    }
}

pub fn is_same_place(a: &Finding, b: &Finding) -> bool {
    (a.page, a.bounds, &a.value, &a.context) == (b.page, b.bounds, &b.value, &b.context)
}
