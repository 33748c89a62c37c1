//! Follows `include`, and lays a concept model over those that it includes.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::{
    FileKind,
    checker::Checker,
    source::{SHARED, Source, Sources},
    yaml::{Parsed, Written},
};
use crate::spelling;

/// The files of `shared`, each read once.
pub(super) struct Library<'a> {
    files: Vec<(&'a str, &'a Source, Parsed)>,
    conformed: HashMap<(usize, FileKind), Value>,
}

/// What has been gathered for one file.
#[derive(Default)]
struct Gathered {
    /// Indices of the shared files that are being followed.
    path: Vec<usize>,
    done: Vec<usize>,
    files: Vec<Value>,
}

impl<'a> Library<'a> {
    pub fn new(sources: &'a Sources, checker: &mut Checker) -> Self {
        let shared = sources.iter().filter_map(|(key, source)| Some((shared_name(key)?, source)));
        let files = shared.map(|(name, source)| (name, source, Parsed::of(source, checker))).collect();
        Self { files, conformed: HashMap::new() }
    }

    pub fn has(&self, file: usize) -> bool {
        self.files.iter().any(|(_, source, _)| source.id == file)
    }

    /// The files that `source` includes, each once and after those that it includes; then `source` itself.
    pub fn read(&mut self, source: &Source, kind: FileKind, checker: &mut Checker) -> Vec<Value> {
        let own = Parsed::of(source, checker).conform(kind, checker);
        if own["is_damaged"] == true {
            // An `include` may be among what was left out. The second round finds what those files include.
            for (name, source, _) in self.files.iter().chain(&self.files) {
                if checker.is_lost(name) && own["keys"]["include"].is_null() {
                    checker.lose(&source.text);
                }
            }
        }
        let mut gathered = Gathered::default();
        self.follow(own, kind, &mut gathered, checker);
        gathered.files
    }

    /// Checks the keys and the includes of the user's files that no family includes.
    pub fn check_unused(&mut self, checker: &mut Checker) {
        for index in 0..self.files.len() {
            let (_, source, parsed) = &self.files[index];
            if !source.is_built_in && self.conformed.keys().all(|(used, _)| *used != index) {
                let is_document = parsed.is_rather(FileKind::Document, FileKind::Concept);
                let kind = if is_document { FileKind::Document } else { FileKind::Concept };
                self.enter(index, kind, &mut Gathered::default(), checker);
            }
        }
    }

    fn enter(&mut self, index: usize, kind: FileKind, gathered: &mut Gathered, checker: &mut Checker) {
        // A damaged file is read again, so that each family knows what it has lost.
        let sound = self.conformed.get(&(index, kind)).filter(|file| file["is_damaged"] != true).cloned();
        let file = sound.unwrap_or_else(|| {
            let file = self.files[index].2.conform(kind, checker);
            self.conformed.insert((index, kind), file.clone());
            file
        });
        for key in ["family", "title"] {
            if let Ok(place) = Deserialize::deserialize(&file["keys"][key]) {
                checker.report(place, format!("`{key}` belongs in a family's own `concept.yaml`; remove it here"));
            }
        }
        gathered.path.push(index);
        self.follow(file, kind, gathered, checker);
        gathered.done.extend(gathered.path.pop());
    }

    fn follow(&mut self, file: Value, kind: FileKind, gathered: &mut Gathered, checker: &mut Checker) {
        for name in Vec::<Written>::deserialize(&file["value"]["include"]).unwrap_or_default() {
            let Some(index) = self.find(&name, kind, checker) else { continue };
            if let Some(start) = gathered.path.iter().position(|open| *open == index) {
                let cycle: Vec<_> = gathered.path[start..].iter().chain([&index]).map(|it| self.files[*it].0).collect();
                let message = format!("these files include each other in a cycle: {}; remove one", cycle.join(" -> "));
                checker.report(name.place, message);
            } else if !gathered.done.contains(&index) {
                self.enter(index, kind, gathered, checker);
            }
        }
        gathered.files.push(file);
    }

    /// A misspelt name is reported and then taken for the nearest, so that nothing is missed for want of that.
    fn find(&self, name: &Written, kind: FileKind, checker: &mut Checker) -> Option<usize> {
        let lower = name.value.to_lowercase();
        let bare = shared_name(&lower).unwrap_or(&lower).trim_end_matches(".yaml").trim_end_matches(".yml");
        let position = |name: &str| self.files.iter().position(|file| file.0 == name);
        let other = if kind == FileKind::Concept { FileKind::Document } else { FileKind::Concept };
        let Some(index) = position(bare) else {
            let names = || self.files.iter().filter(|file| !file.2.is_rather(other, kind)).map(|file| file.0);
            checker.report(name.place, format!("there is no shared file `{bare}`; {}", spelling::hint(bare, names())));
            return spelling::meant(bare, names()).and_then(position);
        };
        if self.files[index].2.is_rather(other, kind) {
            let other = other.name();
            checker.report(name.place, format!("`{bare}` is part of a {other} model; include it in `{other}.yaml`"));
            checker.lose(&self.files[index].1.text);
            return None;
        }
        Some(index)
    }
}

pub(super) fn shared_name(key: &str) -> Option<&str> {
    key.strip_prefix(SHARED)?.strip_prefix('/')
}

/// One concept model from those that [`Library::read`] gives. The family's own characteristics come first.
pub(super) fn merge(mut files: Vec<Value>) -> Value {
    let own = files.pop().unwrap_or_default();
    let included = files.into_iter().fold(Value::Null, extend);
    refine(included, own, true)
}

/// The earlier file with all that the later one adds.
pub(super) fn extend(earlier: Value, later: Value) -> Value {
    refine(earlier, later, false)
}

/// Lists and tables gain what is added, unless `replace` names them. Any other value gives way.
fn refine(inherited: Value, own: Value, own_first: bool) -> Value {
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
                    *value = refine(earlier.take(), value.take(), own_first);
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
