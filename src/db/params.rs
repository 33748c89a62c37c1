//! Rust values as the parameters of a statement.

use std::marker::PhantomData;

use chrono::{DateTime, Utc};
use diesel::{
    QueryResult,
    pg::Pg,
    query_builder::{AstPass, QueryFragment},
    serialize::ToSql,
    sql_types::{Array, BigInt, Binary, Bool, Double, Float, HasSqlType, Integer, Jsonb, Nullable, Text, Timestamptz},
};
use serde_json::Value as Json;
use url::Url;

/// The values of `$1`, `$2` and so on.
pub type Params<'a> = &'a [&'a dyn Param];

/// A value that can be a parameter: any that is [`Typed`].
pub trait Param: Sync {
    fn to_bind(&self) -> Bind;
}

impl<T: Typed + Sync> Param for T
where
    Pg: HasSqlType<T::Sql>,
    T::Bound: ToSql<T::Sql, Pg>,
{
    fn to_bind(&self) -> Bind {
        Box::new(BoundValue::<T::Sql, _>(self.to_bound(), PhantomData))
    }
}

pub type Bind = Box<dyn QueryFragment<Pg> + Send>;

/// Sends a value for a `$1` that the text has already.
struct BoundValue<Sql, Value>(Value, PhantomData<Sql>);

impl<Sql, Value: ToSql<Sql, Pg>> QueryFragment<Pg> for BoundValue<Sql, Value>
where
    Pg: HasSqlType<Sql>,
{
    fn walk_ast<'b>(&'b self, mut pass: AstPass<'_, 'b, Pg>) -> QueryResult<()> {
        pass.push_bind_param_value_only(&self.0)
    }
}

/// A Rust type that has a type in SQL. An `Option` may be null, and a slice or `Vec` is an array.
pub trait Typed {
    type Sql: Send + 'static;
    /// What Diesel is given.
    type Bound: Send + 'static;

    fn to_bound(&self) -> Self::Bound;
}

macro_rules! typed {
    ($($rust:ty => $sql:ty, $bound:ty, $convert:expr;)*) => {$(
        impl Typed for $rust {
            type Sql = $sql;
            type Bound = $bound;

            fn to_bound(&self) -> $bound {
                $convert(self)
            }
        }
    )*};
}

typed! {
    bool => Bool, bool, Clone::clone;
    i32 => Integer, i32, Clone::clone;
    i64 => BigInt, i64, Clone::clone;
    u64 => BigInt, i64, saturating;
    usize => BigInt, i64, saturating;
    f32 => Float, f32, Clone::clone;
    f64 => Double, f64, Clone::clone;
    str => Text, String, storable;
    String => Text, String, storable;
    Vec<u8> => Binary, Vec<u8>, Clone::clone;
    Url => Text, String, Url::to_string;
    DateTime<Utc> => Timestamptz, DateTime<Utc>, Clone::clone;
    Json => Jsonb, Json, storable_json;
}

impl<T: Typed + ?Sized> Typed for &T {
    type Sql = T::Sql;
    type Bound = T::Bound;

    fn to_bound(&self) -> T::Bound {
        T::to_bound(self)
    }
}

impl<T: Typed> Typed for Option<T> {
    type Sql = Nullable<T::Sql>;
    type Bound = Option<T::Bound>;

    fn to_bound(&self) -> Self::Bound {
        self.as_ref().map(T::to_bound)
    }
}

impl<T: Typed> Typed for [T] {
    type Sql = Array<T::Sql>;
    type Bound = Vec<T::Bound>;

    fn to_bound(&self) -> Self::Bound {
        self.iter().map(T::to_bound).collect()
    }
}

impl<T: Typed> Typed for Vec<T> {
    type Sql = Array<T::Sql>;
    type Bound = Vec<T::Bound>;

    fn to_bound(&self) -> Self::Bound {
        self.as_slice().to_bound()
    }
}

/// Counts, limits and offsets mean the same at the greatest `bigint` as beyond it.
fn saturating(count: &(impl TryInto<i64> + Copy)) -> i64 {
    (*count).try_into().unwrap_or(i64::MAX)
}

/// PostgreSQL's text cannot hold NUL, which a PDF's can.
pub(crate) fn storable(text: &str) -> String {
    text.replace('\0', "\u{FFFD}")
}

fn storable_json(json: &Json) -> Json {
    match json {
        Json::String(text) => storable(text).into(),
        Json::Array(items) => items.iter().map(storable_json).collect(),
        Json::Object(fields) => fields.iter().map(|(name, value)| (name.clone(), storable_json(value))).collect(),
        other => other.clone(),
    }
}
