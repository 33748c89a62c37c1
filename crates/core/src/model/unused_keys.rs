//! Keys that have no effect beside others, or without them. Whoever wrote one expects it to do something.

use std::collections::BTreeMap;

use super::{
    checker::Checker,
    schema::{self, RULE_KEYS},
    yaml::{Place, Placed},
};

const KINDS: [&str; 3] = ["choices", "text", "unit"];
const OF_NUMBERS: [&str; 8] = ["plausible", "one_of", "signed", "binary", "at_most", "derive", "within", "convert"];
const FINDERS: [&str; 4] = ["labels", "symbols", "phrases", "means"];
/// Keys of a rule, and those of which each needs one.
const NEEDS: [(&str, &[&str]); 5] = [
    ("needs_symbol", &["symbols"]),
    ("unless_symbols", &["labels", "symbols"]),
    ("if_negative", &["labels", "symbols"]),
    ("if_positive", &["labels", "symbols"]),
    ("except", &["phrases", "means"]),
];

type Keys = BTreeMap<String, Place>;

pub(super) fn check(name: &Placed<String>, written: &Placed<schema::Characteristic>, checker: &mut Checker) {
    let mut keys = written.keys.clone();
    let replaced = |key: &str| written.value.replace.iter().any(|it| it.value == key);
    keys.retain(|key, place| place.file() == name.place.file() || !replaced(key));
    if let Some(kind) = KINDS[..2].iter().find(|kind| keys.contains_key(**kind)) {
        for key in KINDS.iter().chain(&OF_NUMBERS).filter(|key| *key != kind) {
            report(&keys, key, &format!("beside `{kind}`; remove one of the two"), checker);
        }
    }
    for key in written.value.replace.iter().filter(|key| !RULE_KEYS.contains(&key.value.as_str())) {
        let own =
            ["choices", "one_of", "also", "given_in", "misleading_in", "plausible", "at_most", "derive", "better"];
        let known: Vec<_> = RULE_KEYS.iter().chain(&own).map(|key| (*key).to_owned()).collect();
        checker.known("key to replace called", key, &known);
    }
    if written.is_damaged {
        return;
    }
    if !FINDERS.iter().chain(&["also", "derive"]).any(|key| keys.contains_key(*key)) {
        let needs = "`labels`, `symbols`, `phrases`, `means` or `derive`";
        checker.report(name.place, format!("`{}` needs {needs}, by which it is found in a sheet", name.value));
    } else if !check_rule(&keys, checker) {
        for key in RULE_KEYS {
            report(&keys, key, "without `labels`, `symbols`, `phrases` or `means` beside it; add one", checker);
        }
    }
    for rule in &written.value.also {
        if !check_rule(&rule.keys, checker) {
            checker.report(rule.place, "this rule needs `labels`, `symbols`, `phrases` or `means` of its own");
        }
    }
}

/// Whether the rule has something to look for.
fn check_rule(keys: &Keys, checker: &mut Checker) -> bool {
    let has_any = |wanted: &[&str]| wanted.iter().any(|key| keys.contains_key(*key));
    for (key, needs) in NEEDS.iter().filter(|(_, needs)| has_any(&FINDERS) && !has_any(needs)) {
        report(keys, key, &format!("without `{}`; add that, or remove this", needs.join("` or `")), checker);
    }
    has_any(&FINDERS)
}

fn report(keys: &Keys, key: &str, why: &str, checker: &mut Checker) {
    if let Some(place) = keys.get(key) {
        checker.report(*place, format!("`{key}` has no effect {why}"));
    }
}
