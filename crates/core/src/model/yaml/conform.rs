//! Fits a tree to its shape: forgives what is clear, and reports and leaves out what is not.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use super::{
    Place, Written, advice,
    shape::{self, Block, Shape},
    tree::{Content, Node},
};
use crate::{
    model::{FileKind, checker::Checker},
    spelling::snake_case,
};

pub fn file(root: &Node, kind: FileKind, is_damaged: bool, checker: &mut Checker) -> Value {
    let mut fitting = Fitting { checker, is_damaged, losses: 0 };
    let shape = Shape::Placed(Box::new(Shape::Block(kind.name().into())));
    let nothing = || json!({"value": {}, "place": root.place, "is_damaged": true});
    fitting.value(root, &shape, &format!("{}.yaml", kind.name())).unwrap_or_else(nothing)
}

struct Fitting<'a, 'b> {
    checker: &'a mut Checker<'b>,
    /// Whether lines of the file are missing.
    is_damaged: bool,
    /// How much has been left out so far.
    losses: usize,
}

fn placed(value: Value, place: Place) -> Value {
    Value::Object(Map::from_iter([("value".into(), value), ("place".into(), json!(place))]))
}

impl Fitting<'_, '_> {
    fn refuse(&mut self, place: Place, message: String, node: &Node) {
        self.checker.report(place, message);
        self.losses += 1;
        self.lose(node);
    }

    fn refuse_key(&mut self, key: &Written, message: String, node: &Node) {
        self.checker.lose(&key.value);
        self.refuse(key.place, message, node);
    }

    /// Keys may be names to which others refer.
    fn lose(&mut self, node: &Node) {
        if let Content::List(items) = &node.content {
            for item in items {
                match &item.content {
                    Content::Text { text, .. } => self.checker.lose(text),
                    _ => self.lose(item),
                }
            }
        }
        for (key, value) in node.entries() {
            self.checker.lose(&key.value);
            self.lose(value);
        }
    }

    fn value(&mut self, node: &Node, shape: &Shape, key: &str) -> Option<Value> {
        let fitted = match (shape, &node.content) {
            (Shape::Placed(inner), _) => return self.placed(node, inner, key),
            (Shape::Block(name), Content::Map(_) | Content::Empty) => Some(self.block(node, shape::block(name)).0),
            (Shape::Named(entry), Content::Map(_) | Content::Empty) => Some(self.named(node, entry)),
            (Shape::List(item), Content::List(items)) => {
                let items = items.iter().filter(|node| !matches!(node.content, Content::Empty));
                Some(items.filter_map(|node| self.value(node, item, key)).collect())
            }
            (Shape::List(_), Content::Empty) => Some(json!([])),
            (Shape::List(_), Content::Text { text, is_quoted: false }) if text.contains(',') => {
                let message = format!("put brackets around several items, as in `{key}: [one, another]`");
                self.checker.lose(text);
                self.refuse(node.place, message, node);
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
            self.refuse(node.place, advice::wrong_form(key, shape, node), node);
        }
        fitted
    }

    fn placed(&mut self, node: &Node, shape: &Shape, key: &str) -> Option<Value> {
        let (Shape::Block(name), Content::Map(_) | Content::Empty) = (shape, &node.content) else {
            return Some(placed(self.value(node, shape, key)?, node.place));
        };
        let losses = self.losses;
        let (value, keys) = self.block(node, shape::block(name));
        let mut placed = placed(value, node.place);
        placed["keys"] = keys;
        if self.is_damaged || self.losses > losses {
            placed["is_damaged"] = true.into();
        }
        Some(placed)
    }

    /// The values, and the places of the keys that say something.
    fn block(&mut self, node: &Node, block: &'static Block) -> (Value, Value) {
        let (mut values, mut places, mut seen, losses) = (Map::new(), Map::new(), HashMap::new(), self.losses);
        for (key, value) in node.entries() {
            let Some(name) = self.field(key, value, node, block) else { continue };
            if self.is_repeated(name, key, value, &mut seen) || matches!(value.content, Content::Empty) {
                continue;
            }
            let Some(value) = self.value(value, &block.fields[name], name) else { continue };
            if value != false && value != json!([]) && value != json!({}) {
                places.insert(name.into(), json!(key.place));
            }
            values.insert(name.into(), value);
        }
        for key in block.required.iter().filter(|key| !values.contains_key(*key)) {
            if !self.is_damaged && self.losses == losses {
                self.checker.report(node.place, format!("{} needs the key `{key}`; add it", block.title));
            }
        }
        (values.into(), places.into())
    }

    /// The field that a key stands for. A misspelt one still does, so that its value is checked and not missed.
    fn field(&mut self, key: &Written, value: &Node, node: &Node, block: &'static Block) -> Option<&'static str> {
        if let Some((name, _)) = block.fields.get_key_value(&snake_case(&key.value)) {
            return Some(name);
        }
        let (message, meant) = advice::unknown_key(&key.value, value, block);
        let meant = meant.filter(|meant| node.keys().all(|other| other != *meant));
        match meant {
            Some(_) => self.checker.report(key.place, message),
            None => self.refuse_key(key, message, value),
        }
        meant
    }

    fn is_repeated(&mut self, name: &str, key: &Written, value: &Node, seen: &mut HashMap<String, Place>) -> bool {
        let Some(first) = seen.insert(name.into(), key.place) else { return false };
        let message = format!("`{name}` is a duplicate of the key in line {}; join the two", first.position().0);
        self.refuse(key.place, message, value);
        true
    }

    fn named(&mut self, node: &Node, entry: &Shape) -> Value {
        let (mut entries, mut seen) = (Map::new(), HashMap::new());
        let mut previous: Option<&str> = None;
        for (key, value) in node.entries() {
            if let Some(message) = entry.block().and_then(|block| advice::stray_key(&key.value, value, block)) {
                self.refuse_key(key, message, value);
                // The entry above has lost a key.
                if let Some(above) = previous.and_then(|name| entries.get_mut(name)) {
                    above["value"]["is_damaged"] = true.into();
                }
            } else if !self.is_repeated(&key.value, key, value, &mut seen) {
                match self.value(value, entry, &key.value) {
                    Some(value) => drop(entries.insert(key.value.clone(), placed(value, key.place))),
                    None => self.checker.lose(&key.value),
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
        Shape::Flag => match snake_case(text).as_str() {
            "true" | "yes" | "on" => Some(true.into()),
            "false" | "no" | "off" => Some(false.into()),
            _ => None,
        },
        Shape::Number => text.parse().ok().and_then(serde_json::Number::from_f64).map(Value::Number),
        Shape::Whole => text.parse::<u32>().ok().map(Value::from),
        Shape::Word(words) => Some(snake_case(text)).filter(|word| words.contains(word)).map(Value::from),
        _ => None,
    }
}
