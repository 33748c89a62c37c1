//! Values that remember where they were written, for messages.

use std::{borrow::Cow, collections::BTreeMap};

use indexmap::IndexMap;
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Deserializer, Serialize};

/// Marks the schema of a [`Placed`].
pub const PLACED: &str = "x-placed";
/// A file is too small to have more lines or columns.
const BITS: u32 = 21;

/// A file, a line and a column in one number, which passes through JSON as it is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Place(u64);

impl Place {
    pub fn new(file: usize, line: usize, column: usize) -> Self {
        Self(((file as u64) << BITS | line as u64) << BITS | column as u64)
    }

    pub fn file(self) -> usize {
        (self.0 >> (2 * BITS)) as usize
    }

    /// Line and column, from 1.
    pub fn position(self) -> (usize, usize) {
        let field = |shift: u32| (self.0 >> shift & ((1 << BITS) - 1)) as usize;
        (field(BITS), field(0))
    }
}

#[derive(Debug, Clone, Deserialize)]
pub struct Placed<T> {
    pub value: T,
    pub place: Place,
    /// The places of those of its keys that say something.
    #[serde(default)]
    pub keys: BTreeMap<String, Place>,
    /// Whether something in it was left out as a mistake. What it then lacks is no further one.
    #[serde(default)]
    pub is_damaged: bool,
}

pub type Written = Placed<String>;

impl<T> Placed<T> {
    pub fn new(value: T, place: Place) -> Self {
        Self { value, place, keys: BTreeMap::new(), is_damaged: false }
    }
}

impl<T: JsonSchema> JsonSchema for Placed<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Placed{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let mut schema = generator.subschema_for::<T>();
        schema.insert(PLACED.into(), true.into());
        schema
    }
}

/// Entries under names of the writer's choosing, in their order.
pub struct Named<T>(pub Vec<(Written, T)>);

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
        let entries = IndexMap::<String, Placed<T>>::deserialize(deserializer)?;
        Ok(Self(entries.into_iter().map(|(name, entry)| (Placed::new(name, entry.place), entry.value)).collect()))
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
