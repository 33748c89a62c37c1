//! What each key takes, read from the JSON Schema of the Rust types so that the two cannot differ.

use std::sync::LazyLock;

use indexmap::IndexMap;
use schemars::SchemaGenerator;
use serde_json::{Map, Value};

use super::LOCATED;
use crate::model::FileKind;

pub(super) enum Shape {
    Text,
    Boolean,
    Number,
    Integer,
    /// One of these.
    Keyword(Vec<String>),
    List(Box<Shape>),
    Named(Box<Shape>),
    /// A [`Block`], by the name of its type.
    Block(String),
    Located(Box<Shape>),
}

/// Keys that stand together.
pub(super) struct Block {
    /// What messages call it: `a characteristic`.
    pub title: String,
    pub fields: IndexMap<String, Shape>,
    pub required: Vec<String>,
}

/// Those of a whole file are also under the name of its kind.
static BLOCKS: LazyLock<IndexMap<String, Block>> = LazyLock::new(|| {
    let mut generator = SchemaGenerator::default();
    FileKind::ALL.iter().for_each(|kind| kind.define(&mut generator));
    let definitions = generator.definitions();
    definitions.iter().filter_map(|(name, schema)| Some((name.clone(), read_block(schema, definitions)?))).collect()
});

pub(super) fn block(name: &str) -> &'static Block {
    &BLOCKS[name]
}

pub(super) fn blocks() -> impl Iterator<Item = &'static Block> {
    BLOCKS.values()
}

pub(super) fn of_file(kind: FileKind) -> &'static Block {
    block(kind.name())
}

impl Shape {
    pub fn without_location(&self) -> &Self {
        if let Self::Located(inner) = self { inner } else { self }
    }

    /// The block that it is, or that its items or entries are.
    pub fn block(&self) -> Option<&'static Block> {
        match self {
            Self::Block(name) => Some(block(name)),
            Self::List(inner) | Self::Named(inner) | Self::Located(inner) => inner.block(),
            _ => None,
        }
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn read_block(schema: &Value, definitions: &Map<String, Value>) -> Option<Block> {
    let fields = schema["properties"].as_object()?.iter();
    Some(Block {
        title: schema["title"].as_str()?.to_owned(),
        fields: fields.map(|(key, schema)| (key.clone(), read(schema, definitions))).collect(),
        required: items(&schema["required"]).filter_map(Value::as_str).map(str::to_owned).collect(),
    })
}

fn read(schema: &Value, definitions: &Map<String, Value>) -> Shape {
    let inner = |schema| Box::new(read(schema, definitions));
    let is = |kind: &str| schema["type"] == kind || schema["type"][0] == kind;
    let shape = if let Some(optional) = schema["anyOf"].get(0) {
        read(optional, definitions)
    } else if let Some(name) = schema["$ref"].as_str().and_then(|path| path.rsplit('/').next()) {
        let words: Vec<_> = items(&definitions[name]["oneOf"]).filter_map(|word| word["const"].as_str()).collect();
        if words.is_empty() {
            Shape::Block(name.into())
        } else {
            Shape::Keyword(words.into_iter().map(Into::into).collect())
        }
    } else if is("array") {
        Shape::List(inner(&schema["items"]))
    } else if is("object") {
        Shape::Named(inner(&schema["additionalProperties"]))
    } else if is("boolean") {
        Shape::Boolean
    } else if is("number") {
        Shape::Number
    } else if is("integer") {
        Shape::Integer
    } else {
        Shape::Text
    };
    if schema[LOCATED] == true { Shape::Located(Box::new(shape)) } else { shape }
}
