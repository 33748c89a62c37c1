//! Chooses among candidates. Places that agree raise the confidence; a doubt is withheld with its reason.

use advisor_core::{
    model::{Characteristic, Pick},
    quantity::Decimal,
};

use crate::record::{Finding, Record, Value, Withheld};

/// Below this, a value is withheld.
pub const LEAST_CONFIDENCE: f64 = 0.6;
/// A rival within this share of the best candidate is as good.
const AS_GOOD: f64 = 0.96;
/// The lowest or highest value is chosen among candidates within this share of the best.
const CREDIBLE: f64 = 0.8;
/// A rival a thousand times apart casts doubt from this share of the best.
const SUSPICIOUS: f64 = 0.9;
/// The share of its confidence that a value loses to a rival with the best score. Weaker ones cost far less.
const RIVAL_COST: f64 = 0.1;
/// What a further place that agrees counts for, beside the best, and how many places count in all.
const FURTHER_PLACE: f64 = 0.7;
const MOST_PLACES: usize = 4;
/// Numbers agree if they differ by at most one part in this many.
const ROUNDING: u32 = 250;
const MOST_CANDIDATES_KEPT: usize = 6;
/// No reading of a sheet is certain.
const HIGHEST_CONFIDENCE: f64 = 0.99;

pub type Choice = Result<Finding, Withheld>;

/// `None` if there is no candidate. They must be in reading order.
pub fn choose_value(candidates: &[&Finding], pick: Pick) -> Option<Choice> {
    let best = candidates.iter().map(|found| found.confidence).reduce(f64::max)?;
    let support = |value: &Value| support(candidates, value);
    let mut contenders = candidates.iter().copied().filter(|found| contends(found, best, pick));
    let chosen = match pick {
        Pick::Lowest => contenders.min_by_key(|found| &found.value),
        Pick::Highest => contenders.max_by_key(|found| &found.value),
        Pick::First => contenders.next(),
        Pick::Agreed => contenders.rev().max_by(|a, b| support(&a.value).total_cmp(&support(&b.value))),
    }?;
    let agreeing = candidates.iter().rev().filter(|found| found.value == chosen.value);
    let chosen = agreeing.max_by(|a, b| a.confidence.total_cmp(&b.confidence))?;
    let rivals = || candidates.iter().filter(|found| !agree(&found.value, &chosen.value));
    let withheld = |reason: &str| Some(Err(withhold(reason, candidates)));

    let mut confidence = support(&chosen.value);
    if pick == Pick::Agreed {
        // Agreement decides a tie only if it leaves half the doubt that the rival has, or less.
        let is_as_supported = |rival: &Finding| 1.0 - support(&rival.value) < 2.0 * (1.0 - confidence);
        if rivals().any(|rival| rival.confidence >= AS_GOOD * best && is_as_supported(rival)) {
            return withheld("the sheet gives several values, and nothing tells which one holds");
        }
        let doubt = rivals().map(|rival| rival.confidence / best).fold(0.0, f64::max);
        confidence *= 1.0 - RIVAL_COST * doubt.powi(4);
    }
    if rivals().any(|rival| rival.confidence >= SUSPICIOUS * best && differ_by_a_prefix(&rival.value, &chosen.value))
        && matches!(pick, Pick::Agreed | Pick::First)
    {
        return withheld("the sheet gives this number in two units, a thousand times apart");
    }
    if confidence < LEAST_CONFIDENCE {
        return withheld("the evidence is too weak");
    }
    Some(Ok(with_confidence(chosen, confidence.min(HIGHEST_CONFIDENCE))))
}

/// Confidences are given in hundredths.
fn with_confidence(found: &Finding, confidence: f64) -> Finding {
    Finding { confidence: (confidence * 100.0).round() / 100.0, ..found.clone() }
}

/// Whether a candidate is near enough to the `best` score to be picked.
pub fn contends(found: &Finding, best: f64, pick: Pick) -> bool {
    let score = found.confidence;
    match pick {
        Pick::Lowest | Pick::Highest => score >= CREDIBLE * best && (score >= LEAST_CONFIDENCE || score == best),
        Pick::First | Pick::Agreed => score >= AS_GOOD * best,
    }
}

/// The best place for a value, raised by each other place that agrees.
fn support(candidates: &[&Finding], value: &Value) -> f64 {
    let mut agreeing: Vec<_> = candidates.iter().filter(|found| agree(&found.value, value)).collect();
    agreeing.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    let is_new = |index: &usize| {
        agreeing[..*index].iter().all(|earlier| {
            earlier.page != agreeing[*index].page || earlier.bounds.overlap_y(&agreeing[*index].bounds) < 0.0
        })
    };
    let weight = |index: usize| {
        agreeing[index].confidence * if index == 0 { 1.0 } else { FURTHER_PLACE * agreeing[index].confidence }
    };
    1.0 - (0..agreeing.len()).filter(is_new).take(MOST_PLACES).map(|index| 1.0 - weight(index)).product::<f64>()
}

/// Equal but for rounding.
pub fn agree(a: &Value, b: &Value) -> bool {
    match (a, b) {
        (Value::Number(a), Value::Number(b)) => {
            a.checked_sub(*b).is_some_and(|gap| gap.abs() <= a.abs() / Decimal::from(ROUNDING))
        }
        _ => a == b,
    }
}

fn differ_by_a_prefix(a: &Value, b: &Value) -> bool {
    matches!((a, b), (Value::Number(a), Value::Number(b)) if *a.max(b) / Decimal::ONE_THOUSAND == *a.min(b))
}

/// Keeps the best place for each of the likeliest values.
pub fn withhold(reason: &str, candidates: &[&Finding]) -> Withheld {
    let mut sorted = candidates.to_vec();
    sorted.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    let mut kept: Vec<Finding> = Vec::new();
    for found in sorted {
        if kept.len() < MOST_CANDIDATES_KEPT && kept.iter().all(|other| other.value != found.value) {
            kept.push(with_confidence(found, found.confidence));
        }
    }
    Withheld { reason: reason.to_owned(), candidates: kept }
}

/// Puts a choice into a record, as a value or as a doubt.
pub fn enter(choice: Option<Choice>, characteristic: &Characteristic, record: &mut Record) {
    match choice {
        Some(Ok(finding)) => drop(record.values.insert(characteristic.name.clone(), finding)),
        Some(Err(doubt)) => drop(record.withheld.insert(characteristic.name.clone(), doubt)),
        None => {}
    }
}
