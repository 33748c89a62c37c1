//! Converts a tree to JSON of its shape. Accepts unambiguous shorthand; reports and skips whatever else does not fit.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use super::{
    LocatedText, Location, advice,
    shape::{self, Block, Shape},
    tree::{Content, Node},
};
use crate::{
    model::{FileKind, checker::Checker},
    spelling::snake_case,
};

pub(super) fn file(root: &Node, kind: FileKind, is_incomplete: bool, checker: &mut Checker) -> Value {
    let mut conformer = Conformer { checker, is_incomplete, skipped_nodes: 0 };
    let shape = Shape::Located(Box::new(Shape::Block(kind.name().into())));
    let nothing = || json!({"value": {}, "location": root.location, "is_incomplete": true});
    conformer.value(root, &shape, &format!("{}.yaml", kind.name())).unwrap_or_else(nothing)
}

struct Conformer<'a, 'b> {
    checker: &'a mut Checker<'b>,
    /// Whether lines of the file are missing.
    is_incomplete: bool,
    /// How much has been left out so far.
    skipped_nodes: usize,
}

fn located(value: Value, location: Location) -> Value {
    Value::Object(Map::from_iter([("value".into(), value), ("location".into(), json!(location))]))
}

impl Conformer<'_, '_> {
    fn reject(&mut self, location: Location, message: String, node: &Node) {
        self.checker.report(location, message);
        self.skipped_nodes += 1;
        self.skip_node(node);
    }

    fn reject_key(&mut self, key: &LocatedText, message: String, node: &Node) {
        self.checker.skip_names_in(&key.value);
        self.reject(key.location, message, node);
    }

    /// The keys and items of a skipped node may be names to which other keys refer.
    fn skip_node(&mut self, node: &Node) {
        if let Content::List(items) = &node.content {
            for item in items {
                match &item.content {
                    Content::Text { text, .. } => self.checker.skip_names_in(text),
                    _ => self.skip_node(item),
                }
            }
        }
        for (key, value) in node.entries() {
            self.checker.skip_names_in(&key.value);
            self.skip_node(value);
        }
    }

    fn value(&mut self, node: &Node, shape: &Shape, key: &str) -> Option<Value> {
        let fitted = match (shape, &node.content) {
            (Shape::Located(inner), _) => return self.located(node, inner, key),
            (Shape::Block(name), Content::Map(_) | Content::Empty) => Some(self.block(node, shape::block(name)).0),
            (Shape::Named(entry), Content::Map(_) | Content::Empty) => Some(self.named(node, entry)),
            (Shape::List(item), Content::List(items)) => {
                let items = items.iter().filter(|node| !matches!(node.content, Content::Empty));
                Some(items.filter_map(|node| self.value(node, item, key)).collect())
            }
            (Shape::List(_), Content::Empty) => Some(json!([])),
            (Shape::List(_), Content::Text { text, is_quoted: false }) if text.contains(',') => {
                let message = format!("put brackets around several items, as in `{key}: [one, another]`");
                self.checker.skip_names_in(text);
                self.reject(node.location, message, node);
                return None;
            }
            (Shape::List(item), Content::Text { .. }) if item.block().is_none() => {
                return Some(json!([self.value(node, item, key)?]));
            }
            (Shape::List(item), Content::Map(_)) if item.block().is_some() => {
                return Some(json!([self.value(node, item, key)?]));
            }
            (_, Content::Text { text, .. }) => scalar(text, shape),
            _ => None,
        };
        if fitted.is_none() {
            self.reject(node.location, advice::wrong_form(key, shape, node), node);
        }
        fitted
    }

    fn located(&mut self, node: &Node, shape: &Shape, key: &str) -> Option<Value> {
        let (Shape::Block(name), Content::Map(_) | Content::Empty) = (shape, &node.content) else {
            return Some(located(self.value(node, shape, key)?, node.location));
        };
        let skipped_before = self.skipped_nodes;
        let (value, keys) = self.block(node, shape::block(name));
        let mut located = located(value, node.location);
        located["keys"] = keys;
        if self.is_incomplete || self.skipped_nodes > skipped_before {
            located["is_incomplete"] = true.into();
        }
        Some(located)
    }

    /// The values, and the locations of the keys that are not empty or false.
    fn block(&mut self, node: &Node, block: &'static Block) -> (Value, Value) {
        let (mut values, mut key_locations, mut seen) = (Map::new(), Map::new(), HashMap::new());
        let skipped_before = self.skipped_nodes;
        for (key, value) in node.entries() {
            let Some(name) = self.field(key, value, node, block) else { continue };
            if self.is_repeated(name, key, value, &mut seen) || matches!(value.content, Content::Empty) {
                continue;
            }
            let Some(value) = self.value(value, &block.fields[name], name) else { continue };
            if value != false && value != json!([]) && value != json!({}) {
                key_locations.insert(name.into(), json!(key.location));
            }
            values.insert(name.into(), value);
        }
        let is_complete = !self.is_incomplete && self.skipped_nodes == skipped_before;
        if is_complete {
            for key in block.required.iter().filter(|key| !values.contains_key(*key)) {
                self.checker.report(node.location, format!("{} needs the key `{key}`; add it", block.title));
            }
        }
        (values.into(), key_locations.into())
    }

    /// The field that a key stands for. A misspelt one still does, so that its value is checked and not missed.
    fn field(&mut self, key: &LocatedText, value: &Node, node: &Node, block: &'static Block) -> Option<&'static str> {
        if let Some((name, _)) = block.fields.get_key_value(&snake_case(&key.value)) {
            return Some(name);
        }
        let (message, meant) = advice::unknown_key(&key.value, value, block);
        let meant = meant.filter(|meant| node.keys().all(|other| other != *meant));
        match meant {
            Some(_) => self.checker.report(key.location, message),
            None => self.reject_key(key, message, value),
        }
        meant
    }

    fn is_repeated(
        &mut self,
        name: &str,
        key: &LocatedText,
        value: &Node,
        seen: &mut HashMap<String, Location>,
    ) -> bool {
        let Some(first) = seen.insert(name.into(), key.location) else { return false };
        let message = format!("`{name}` is a duplicate of the key in line {}; join the two", first.position().0);
        self.reject(key.location, message, value);
        true
    }

    fn named(&mut self, node: &Node, entry: &Shape) -> Value {
        let (mut entries, mut seen) = (Map::new(), HashMap::new());
        let mut previous: Option<&str> = None;
        for (key, value) in node.entries() {
            if let Some(message) = entry.block().and_then(|block| advice::stray_key(&key.value, value, block)) {
                self.reject_key(key, message, value);
                // The entry above lacks this key.
                if let Some(above) = previous.and_then(|name| entries.get_mut(name)) {
                    above["value"]["is_incomplete"] = true.into();
                }
            } else if !self.is_repeated(&key.value, key, value, &mut seen) {
                match self.value(value, entry, &key.value) {
                    Some(value) => drop(entries.insert(key.value.clone(), located(value, key.location))),
                    None => self.checker.skip_names_in(&key.value),
                }
                previous = Some(&key.value);
            }
        }
        entries.into()
    }
}

fn scalar(text: &str, shape: &Shape) -> Option<Value> {
    match shape {
        Shape::Text => Some(text.into()),
        Shape::Boolean => match snake_case(text).as_str() {
            "true" | "yes" | "on" => Some(true.into()),
            "false" | "no" | "off" => Some(false.into()),
            _ => None,
        },
        Shape::Number => text.parse().ok().and_then(serde_json::Number::from_f64).map(Value::Number),
        Shape::Integer => text.parse::<u32>().ok().map(Value::from),
        Shape::Keyword(words) => Some(snake_case(text)).filter(|word| words.contains(word)).map(Value::from),
        _ => None,
    }
}
