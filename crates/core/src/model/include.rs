//! Follows `include`, and merges a concept model with those that it includes.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::{
    FileKind,
    checker::Checker,
    overrides,
    source::{SHARED, Source, Sources},
    yaml::{LocatedText, Parsed},
};
use crate::spelling;

/// The files of `shared`, each read once.
pub(super) struct SharedFiles<'a> {
    files: Vec<SharedFile<'a>>,
    conformed: HashMap<(usize, FileKind), Value>,
}

struct SharedFile<'a> {
    name: &'a str,
    source: &'a Source,
    parsed: Parsed,
}

/// The state of following one file's includes.
#[derive(Default)]
struct IncludeWalk {
    /// Indices of the shared files that are being followed.
    path: Vec<usize>,
    done: Vec<usize>,
    files: Vec<Value>,
}

impl<'a> SharedFiles<'a> {
    pub fn new(sources: &'a Sources, checker: &mut Checker) -> Self {
        let shared = sources.iter().filter_map(|(key, source)| Some((shared_name(key)?, source)));
        let files =
            shared.map(|(name, source)| SharedFile { name, source, parsed: Parsed::of(source, checker) }).collect();
        Self { files, conformed: HashMap::new() }
    }

    pub fn has(&self, file: usize) -> bool {
        self.files.iter().any(|shared| shared.source.id == file)
    }

    /// The files that `source` includes, each once and after those that it includes; then `source` itself.
    pub fn read(&mut self, source: &Source, kind: FileKind, checker: &mut Checker) -> Vec<Value> {
        let own = Parsed::of(source, checker).conform(kind, checker);
        if own["is_incomplete"] == true {
            // An `include` may be among what was left out. The second round finds what those files include.
            for SharedFile { name, source, .. } in self.files.iter().chain(&self.files) {
                if checker.is_skipped(name) && own["keys"]["include"].is_null() {
                    checker.skip_names_in(&source.text);
                }
            }
        }
        let mut walk = IncludeWalk::default();
        self.follow(own, kind, &mut walk, checker);
        overrides::apply(&mut walk.files, checker);
        walk.files
    }

    /// Checks the keys and the includes of the user's files that no family includes.
    pub fn check_unused(&mut self, checker: &mut Checker) {
        for index in 0..self.files.len() {
            let SharedFile { source, parsed, .. } = &self.files[index];
            if !source.is_built_in && self.conformed.keys().all(|(used, _)| *used != index) {
                let is_document = parsed.looks_more_like(FileKind::Document, FileKind::Concept);
                let kind = if is_document { FileKind::Document } else { FileKind::Concept };
                self.enter(index, kind, &mut IncludeWalk::default(), checker);
            }
        }
    }

    fn enter(&mut self, index: usize, kind: FileKind, walk: &mut IncludeWalk, checker: &mut Checker) {
        // An incomplete file is read again, so that its skipped names are noted for each family.
        let cached = self.conformed.get(&(index, kind)).filter(|file| file["is_incomplete"] != true).cloned();
        let file = cached.unwrap_or_else(|| {
            let file = self.files[index].parsed.conform(kind, checker);
            self.conformed.insert((index, kind), file.clone());
            file
        });
        for key in ["family", "title"] {
            if let Ok(location) = Deserialize::deserialize(&file["keys"][key]) {
                checker.report(location, format!("`{key}` belongs in a family's own `concept.yaml`; remove it here"));
            }
        }
        walk.path.push(index);
        self.follow(file, kind, walk, checker);
        walk.done.extend(walk.path.pop());
    }

    fn follow(&mut self, file: Value, kind: FileKind, walk: &mut IncludeWalk, checker: &mut Checker) {
        for name in Vec::<LocatedText>::deserialize(&file["value"]["include"]).unwrap_or_default() {
            let Some(index) = self.find(&name, kind, checker) else { continue };
            if let Some(start) = walk.path.iter().position(|open| *open == index) {
                let cycle: Vec<_> =
                    walk.path[start..].iter().chain([&index]).map(|open| self.files[*open].name).collect();
                let message = format!("these files include each other in a cycle: {}; remove one", cycle.join(" -> "));
                checker.report(name.location, message);
            } else if !walk.done.contains(&index) {
                self.enter(index, kind, walk, checker);
            }
        }
        walk.files.push(file);
    }

    /// A misspelt name is reported and then taken for the nearest, so that its contents are not reported as missing.
    fn find(&self, name: &LocatedText, kind: FileKind, checker: &mut Checker) -> Option<usize> {
        let lower = name.value.to_lowercase();
        let bare = shared_name(&lower).unwrap_or(&lower).trim_end_matches(".yaml").trim_end_matches(".yml");
        let position = |name: &str| self.files.iter().position(|file| file.name == name);
        let other = if kind == FileKind::Concept { FileKind::Document } else { FileKind::Concept };
        let Some(index) = position(bare) else {
            let names =
                || self.files.iter().filter(|file| !file.parsed.looks_more_like(other, kind)).map(|file| file.name);
            checker
                .report(name.location, format!("there is no shared file `{bare}`; {}", spelling::hint(bare, names())));
            return spelling::meant(bare, names()).and_then(position);
        };
        if self.files[index].parsed.looks_more_like(other, kind) {
            let other = other.name();
            checker.report(name.location, format!("`{bare}` is part of a {other} model; include it in `{other}.yaml`"));
            checker.skip_names_in(&self.files[index].source.text);
            return None;
        }
        Some(index)
    }
}

pub(super) fn shared_name(key: &str) -> Option<&str> {
    key.strip_prefix(SHARED)?.strip_prefix('/')
}

/// One concept model from those that [`SharedFiles::read`] gives. The family's own characteristics come first.
pub(super) fn merge(mut files: Vec<Value>) -> Value {
    let own = files.pop().unwrap_or_default();
    let included = files.into_iter().fold(Value::Null, extend);
    merge_values(included, own, true)
}

/// The earlier file with all that the later one adds.
pub(super) fn extend(earlier: Value, later: Value) -> Value {
    merge_values(earlier, later, false)
}

/// Lists and tables gain what is added, unless `replace` names them. Any other value is replaced.
fn merge_values(inherited: Value, own: Value, own_first: bool) -> Value {
    match (inherited, own) {
        (Value::Array(inherited), Value::Array(own)) => {
            let (first, second) = if own_first { (own, inherited) } else { (inherited, own) };
            let is_new = |item: &Value| !item.is_string() || !first.contains(item);
            let added: Vec<_> = second.into_iter().filter(is_new).collect();
            first.into_iter().chain(added).collect()
        }
        (Value::Object(mut inherited), Value::Object(mut own)) => {
            for key in own.get("replace").and_then(Value::as_array).into_iter().flatten() {
                inherited.shift_remove(&key["value"].as_str().unwrap_or_default().to_lowercase());
            }
            for (key, value) in &mut own {
                if let Some(earlier) = inherited.get_mut(key) {
                    *value = merge_values(earlier.take(), value.take(), own_first);
                }
            }
            if own_first {
                inherited.retain(|key, _| !own.contains_key(key));
                own.extend(inherited);
                own.into()
            } else {
                inherited.extend(own);
                inherited.into()
            }
        }
        (_, own) => own,
    }
}
