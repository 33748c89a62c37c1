//! The keys `replace` and `drop` at the top of a file, which take away from the lists that it inherits.

use serde::Deserialize;
use serde_json::Value;

use super::{
    checker::Checker,
    yaml::{LocatedText, Named},
};
use crate::spelling;

/// Applies each file's keys to the files before it, so that joining them all needs only to add.
pub(super) fn apply(files: &mut [Value], checker: &mut Checker) {
    for index in 0..files.len() {
        let (inherited, rest) = files.split_at_mut(index);
        let Some(own) = rest[0]["value"].as_object_mut() else { continue };
        let replaced = own.shift_remove("replace").and_then(|paths| Vec::<LocatedText>::deserialize(paths).ok());
        let dropped = own.shift_remove("drop").and_then(|lists| Named::<Vec<LocatedText>>::deserialize(lists).ok());
        for (path, entries) in dropped.unwrap_or_default().0 {
            let mut lists = lists_at(&path, inherited, checker);
            if !lists.is_empty() {
                entries.iter().for_each(|entry| drop_entry(entry, &path, &mut lists, checker));
            }
        }
        for path in replaced.unwrap_or_default() {
            lists_at(&path, inherited, checker).into_iter().for_each(Vec::clear);
        }
    }
}

fn drop_entry(entry: &LocatedText, path: &LocatedText, lists: &mut [&mut Vec<Value>], checker: &mut Checker) {
    let is_meant = |item: &Value| text_of(item).eq_ignore_ascii_case(&entry.value);
    let items = || lists.iter().flat_map(|list| list.iter());
    if !items().any(is_meant) {
        let hint = spelling::hint(&entry.value, items().map(text_of));
        checker
            .report(entry.location, format!("the inherited `{}` has no entry `{}`; {hint}", path.value, entry.value));
    }
    lists.iter_mut().for_each(|list| list.retain(|item| !is_meant(item)));
}

fn text_of(item: &Value) -> &str {
    item.as_str().or(item["value"].as_str()).unwrap_or_default()
}

/// The list that a path such as `sections.ordering.headings` names, in each file that has it. Reports a wrong path.
fn lists_at<'a>(path: &LocatedText, files: &'a mut [Value], checker: &mut Checker) -> Vec<&'a mut Vec<Value>> {
    let mut all = Vec::new();
    files.iter_mut().for_each(|file| collect_lists(file, "", &mut all));
    let is_meant = |name: &str| name.eq_ignore_ascii_case(&path.value);
    if !all.iter().any(|(name, _)| is_meant(name)) {
        let mut names: Vec<_> = all.iter().map(|(name, _)| name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let advice = if names.is_empty() {
            "`include` the file that has it".to_owned()
        } else {
            spelling::hint(&path.value, names)
        };
        checker.report(path.location, format!("no list `{}` is inherited here; {advice}", path.value));
    }
    all.into_iter().filter(|(name, _)| is_meant(name)).map(|(_, list)| list).collect()
}

fn collect_lists<'a>(node: &'a mut Value, path: &str, lists: &mut Vec<(String, &'a mut Vec<Value>)>) {
    let is_located = node.get("location").is_some_and(Value::is_number);
    match node {
        Value::Array(list) if path != "include" => lists.push((path.to_owned(), list)),
        Value::Object(fields) => {
            for (key, value) in fields {
                if !is_located {
                    collect_lists(value, format!("{path}.{key}").trim_start_matches('.'), lists);
                } else if key == "value" {
                    collect_lists(value, path, lists);
                }
            }
        }
        _ => {}
    }
}
