//! Values that remember where they were written, for messages.

use std::{borrow::Cow, collections::BTreeMap};

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

/// Marks the schema of a [`Located`].
pub(in crate::model) const LOCATED: &str = "x-located";
/// A file is too small to have more lines or columns.
const POSITION_BITS: u32 = 21;

/// A file, a line and a column in one number, which passes through JSON as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::model) struct Location(u64);

impl Location {
    pub fn new(file: usize, line: usize, column: usize) -> Self {
        Self(((file as u64) << POSITION_BITS | line as u64) << POSITION_BITS | column as u64)
    }

    pub fn file(self) -> usize {
        (self.0 >> (2 * POSITION_BITS)) as usize
    }

    /// Line and column, from 1.
    pub fn position(self) -> (usize, usize) {
        let field = |shift: u32| (self.0 >> shift & ((1 << POSITION_BITS) - 1)) as usize;
        (field(POSITION_BITS), field(0))
    }
}

#[derive(Debug, Clone, Deserialize)]
pub(in crate::model) struct Located<T> {
    pub value: T,
    pub location: Location,
    /// The locations of those of its keys that are not empty or false.
    #[serde(default)]
    pub keys: BTreeMap<String, Location>,
    /// Whether part of it was skipped for a mistake. Missing keys are then not reported.
    #[serde(default)]
    pub is_incomplete: bool,
}

pub(in crate::model) type LocatedText = Located<String>;

impl<T> Located<T> {
    pub fn new(value: T, location: Location) -> Self {
        Self { value, location, keys: BTreeMap::new(), is_incomplete: false }
    }
}

impl<T: JsonSchema> JsonSchema for Located<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Located{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = generator.subschema_for::<T>();
        schema.insert(LOCATED.into(), true.into());
        schema
    }
}

/// Entries under names of the writer's choosing, in their order.
#[derive(Debug)]
pub(in crate::model) struct Named<T>(pub Vec<(LocatedText, T)>);

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T: Clone> Named<T> {
    pub fn plain<C: FromIterator<(String, T)>>(&self) -> C {
        self.0.iter().map(|(name, value)| (name.value.clone(), value.clone())).collect()
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entries = IndexMap::<String, Located<T>>::deserialize(deserializer)?;
        Ok(Self(entries.into_iter().map(|(name, entry)| (Located::new(name, entry.location), entry.value)).collect()))
    }
}

impl<T: JsonSchema> JsonSchema for Named<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Named{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        BTreeMap::<String, T>::json_schema(generator)
    }
}
