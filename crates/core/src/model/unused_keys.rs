//! Keys that have no effect beside others, or without them. Whoever wrote one expects it to do something.

use std::collections::BTreeMap;

use super::{
    checker::Checker,
    schema::{self, RULE_KEYS},
    yaml::{Located, Location},
};

const KIND_KEYS: [&str; 3] = ["choices", "text", "unit"];
const NUMBER_KEYS: [&str; 9] =
    ["plausible", "one_of", "signed", "binary", "at_most", "derive", "within", "convert", "agrees_within"];
/// What `replace` may name, besides the keys of a rule.
const REPLACEABLE_KEYS: [&str; 11] = [
    "choices",
    "one_of",
    "also",
    "given_in",
    "misleading_in",
    "plausible",
    "at_most",
    "derive",
    "better",
    "agrees_within",
    "compared_at",
];
const SEARCH_KEYS: [&str; 4] = ["labels", "symbols", "phrases", "means"];
/// Keys of a rule, and those of which each needs one.
const DEPENDENT_KEYS: [(&str, &[&str]); 5] = [
    ("needs_symbol", &["symbols"]),
    ("unless_symbols", &["labels", "symbols"]),
    ("if_negative", &["labels", "symbols"]),
    ("if_positive", &["labels", "symbols"]),
    ("except", &["phrases", "means"]),
];

type Keys = BTreeMap<String, Location>;

pub(super) fn check(name: &Located<String>, written: &Located<schema::Characteristic>, checker: &mut Checker) {
    let mut keys = written.keys.clone();
    let replaced = |key: &str| written.value.replace.iter().any(|name| name.value == key);
    keys.retain(|key, location| location.file() == name.location.file() || !replaced(key));
    if let Some(kind) = ["choices", "text"].iter().find(|kind| keys.contains_key(**kind)) {
        for key in KIND_KEYS.iter().chain(&NUMBER_KEYS).filter(|key| *key != kind) {
            report(&keys, key, &format!("beside `{kind}`; remove one of the two"), checker);
        }
        for rule in written.value.also.iter().map(|rule| &rule.keys).chain([&keys]) {
            report(rule, "sum", &format!("with `{kind}`, since only numbers can be added; remove it"), checker);
        }
    }
    for key in written.value.replace.iter().filter(|key| !RULE_KEYS.contains(&key.value.as_str())) {
        let known: Vec<_> = RULE_KEYS.iter().chain(&REPLACEABLE_KEYS).map(|key| (*key).to_owned()).collect();
        checker.resolve("key to replace called", key, &known);
    }
    if written.is_incomplete {
        return;
    }
    if written.value.several {
        check_several(&written.value.choices, &keys, checker);
    }
    if !SEARCH_KEYS.iter().chain(&["also", "derive"]).any(|key| keys.contains_key(*key)) {
        let needs = "`labels`, `symbols`, `phrases`, `means` or `derive`";
        checker.report(name.location, format!("`{}` needs {needs}, by which it is found in a sheet", name.value));
    } else if !check_rule(&keys, checker) {
        for key in RULE_KEYS {
            report(&keys, key, "without `labels`, `symbols`, `phrases` or `means` beside it; add one", checker);
        }
    }
    for rule in &written.value.also {
        if !check_rule(&rule.keys, checker) {
            checker.report(rule.location, "this rule needs `labels`, `symbols`, `phrases` or `means` of its own");
        }
    }
}

fn check_several(choices: &[String], keys: &Keys, checker: &mut Checker) {
    if choices.is_empty() {
        return report(keys, "several", "without `choices`; add that, or remove this", checker);
    }
    for key in ["pick", "by_grade", "in_part_order", "tells_parts_apart"] {
        report(keys, key, "beside `several`; remove one of the two", checker);
    }
    if let (Some(choice), Some(location)) = (choices.iter().find(|choice| choice.contains(',')), keys.get("several")) {
        checker.report(*location, format!("commas part several choices, so `{choice}` needs a name without one"));
    }
}

/// Whether the rule has something to look for.
fn check_rule(keys: &Keys, checker: &mut Checker) -> bool {
    let has_any = |wanted: &[&str]| wanted.iter().any(|key| keys.contains_key(*key));
    if !has_any(&SEARCH_KEYS) {
        return false;
    }
    for (key, needs) in DEPENDENT_KEYS.iter().filter(|(_, needs)| !has_any(needs)) {
        report(keys, key, &format!("without `{}`; add that, or remove this", needs.join("` or `")), checker);
    }
    true
}

fn report(keys: &Keys, key: &str, why: &str, checker: &mut Checker) {
    if let Some(location) = keys.get(key) {
        checker.report(*location, format!("`{key}` has no effect {why}"));
    }
}
