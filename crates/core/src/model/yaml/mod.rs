//! Reads a YAML file as far as it can be read, so that one mistake hides no other.
//!
//! Text becomes a tree (`tree`, `syntax`). The tree is fitted to the shape that the JSON Schema of the Rust types
//! describes (`shape`, `conform`, `advice`). What fits becomes JSON with locations, which serde cannot fail to read.

mod advice;
mod conform;
mod located;
mod shape;
mod syntax;
mod tree;

pub(super) use located::{LOCATED, Located, LocatedText, Location, Named};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{
    FileKind,
    checker::Checker,
    source::{Source, plain_text},
};

/// A file's tree.
pub(super) struct Parsed {
    root: tree::Node,
    /// Whether lines were left out for their mistakes.
    is_incomplete: bool,
}

impl Parsed {
    pub fn of(source: &Source, checker: &mut Checker) -> Self {
        syntax::parse(source, checker)
    }

    pub fn is_empty(&self) -> bool {
        matches!(self.root.content, tree::Content::Empty) && !self.is_incomplete
    }

    /// Whether more of its keys belong to this kind of file than to the other.
    pub fn looks_more_like(&self, kind: FileKind, other: FileKind) -> bool {
        let count = |kind| self.root.keys().filter(|key| shape::of_file(kind).fields.contains_key(*key)).count();
        count(kind) > count(other)
    }

    /// All that fits the kind of file, for [`typed`].
    pub fn conform(&self, kind: FileKind, checker: &mut Checker) -> Value {
        conform::file(&self.root, kind, self.is_incomplete, checker)
    }
}

/// The value of a key at the top of a file, if the file can be read and that value is a text.
pub(super) fn text_at_top(yaml: &str, key: &str) -> Option<String> {
    let root = tree::parse(&plain_text(yaml.as_bytes()), 0).ok()?;
    let (_, node) = root.entries().iter().find(|(name, _)| name.value == key)?;
    if let tree::Content::Text { text, .. } = &node.content { Some(text.clone()) } else { None }
}

pub(super) fn typed<T: DeserializeOwned>(conformed: Value) -> Located<T> {
    serde_json::from_value(conformed).expect("it was fitted to the schema of this type")
}
