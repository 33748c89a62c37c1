//! Chooses for a characteristic of which a part can have several choices at once.

use advisor_core::model::{Pick, several::SEPARATOR};

use super::choose::{Choice, choose_value, withhold};
use crate::record::{Finding, Value};

/// Every choice that would be given if it had no rival, in the model's order. The evidence is that of the first,
/// and the confidence that of the least sure. `None` if there is no candidate.
pub fn choose(candidates: &[&Finding], choices: &[String]) -> Option<Choice> {
    let judge_alone = |choice: &String| {
        let is_own = |found: &&Finding| matches!(&found.value, Value::Text(text) if text == choice);
        choose_value(&candidates.iter().copied().filter(is_own).collect::<Vec<_>>(), Pick::Agreed)?.ok()
    };
    let stated: Vec<_> = choices.iter().filter_map(judge_alone).collect();
    let Some(first) = stated.first() else {
        return (!candidates.is_empty()).then(|| Err(withhold("the evidence is too weak", candidates)));
    };
    let names: Vec<_> = stated.iter().map(|found| found.value.plain()).collect();
    let confidence = stated.iter().map(|found| found.confidence).fold(first.confidence, f64::min);
    Some(Ok(Finding { value: Value::Text(names.join(SEPARATOR)), confidence, ..first.clone() }))
}
