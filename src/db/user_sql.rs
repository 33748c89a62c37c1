//! Runs a user's SQL so that it can only read.

use std::{fmt, sync::LazyLock};

use postgres_protocol::escape::{escape_identifier, escape_literal};
use regex::Regex;
use tokio_postgres::{
    Client, Column, SimpleQueryMessage, Statement,
    error::{ErrorPosition, SqlState},
    types::{Kind, Type},
};

use super::{DbError, error::cause_of};

/// The answer to a query.
#[derive(Debug, Clone, PartialEq)]
pub struct Rows {
    pub columns: Vec<String>,
    pub rows: Vec<Vec<Cell>>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Cell {
    Null,
    Bool(bool),
    /// Exact, with no exponent and no trailing zeros.
    Number(String),
    Text(String),
    /// The text of a `json` or `jsonb` value.
    Json(String),
    List(Vec<Cell>),
}

/// Null is empty, and a list's items are joined by commas.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Null => Ok(()),
            Self::Bool(value) => write!(f, "{value}"),
            Self::Number(text) | Self::Text(text) | Self::Json(text) => f.write_str(text),
            Self::List(items) => f.write_str(&items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")),
        }
    }
}

/// A superuser can write files and end sessions even in a read-only transaction. Inside this function the query has
/// the rights of a role that may only read, and PostgreSQL forbids changing the role back.
const DEMOTE: &str = "
    set transaction read write;
    create function pg_temp.as_reader(query text) returns setof record security definer language plpgsql
        as 'begin return query execute query; end';
    alter function pg_temp.as_reader owner to pg_read_all_data";

/// Refuses several statements, and those with no columns, such as end the transaction, run code or copy.
pub(super) async fn prepare(client: &Client, sql: &str) -> Result<Statement, DbError> {
    let statement = client.prepare(sql).await.map_err(|error| explain(&error, sql))?;
    if statement.columns().is_empty() {
        return Err(DbError::Query("queries are read-only: give one statement that returns rows".into()));
    }
    Ok(statement)
}

/// The transaction is never committed, and the session ends with `client`.
pub(super) async fn read(client: &Client, sql: &str) -> Result<Rows, DbError> {
    let explain = |error| explain(&error, sql);
    let is_superuser = "select rolsuper and not pg_is_in_recovery() from pg_roles where rolname = session_user";
    let is_superuser: bool = client.query_one(is_superuser, &[]).await.map_err(explain)?.get(0);
    let demote = if is_superuser { DEMOTE } else { "" };
    // The bare `select` takes a snapshot, after which the transaction cannot be made writable.
    let begin = format!("begin; {demote}; set transaction read only; set local timezone = 'UTC'; select");
    client.batch_execute(&begin).await.map_err(explain)?;

    let statement = prepare(client, sql).await?;
    let columns = statement.columns();
    let messages = client.simple_query(&if is_superuser { as_reader(sql, columns) } else { sql.to_owned() }).await;
    let cells = |message| match message {
        SimpleQueryMessage::Row(row) => {
            Some(columns.iter().enumerate().map(|(index, column)| cell(row.get(index), column.type_())).collect())
        }
        _ => None,
    };
    let rows = messages.map_err(explain)?.into_iter().filter_map(cells).collect();
    Ok(Rows { columns: columns.iter().map(|column| column.name().to_owned()).collect(), rows })
}

fn as_reader(sql: &str, columns: &[Column]) -> String {
    let list = |item: fn(usize, &Type) -> String| {
        columns.iter().enumerate().map(|(index, column)| item(index, column.type_())).collect::<Vec<_>>().join(", ")
    };
    // A function's result can have no column of type void, such as that of `pg_sleep`.
    let sql = if columns.iter().any(|column| *column.type_() == Type::VOID) {
        let casts = list(|index, kind| format!("c{index}{}", if *kind == Type::VOID { "::text" } else { "" }));
        let names = list(|index, _| format!("c{index}"));
        &format!("select {casts} from ({}\n) as query ({names})", sql.trim_end().trim_end_matches(';'))
    } else {
        sql
    };
    let definitions = list(|index, kind| match kind {
        &Type::VOID => format!("c{index} text"),
        _ => format!("c{index} {}.{}", escape_identifier(kind.schema()), escape_identifier(kind.name())),
    });
    format!("select * from pg_temp.as_reader({}) as answer ({definitions})", escape_literal(sql))
}

fn explain(error: &tokio_postgres::Error, sql: &str) -> DbError {
    let Some(refusal) = error.as_db_error() else { return DbError::Lost(cause_of(error)) };
    let mut message = refusal.message().to_owned();
    if *refusal.code() == SqlState::READ_ONLY_SQL_TRANSACTION || message.contains("multiple commands") {
        return DbError::Query(format!("queries are read-only, and one statement each: {message}"));
    }
    if let Some(&ErrorPosition::Original(position)) = refusal.position()
        && position as usize <= sql.chars().count()
    {
        message += &format!(" (at character {position})");
    }
    message.extend(refusal.hint().map(|hint| format!(". {hint}")));
    DbError::Query(message)
}

/// Reads PostgreSQL's text form of a value.
fn cell(text: Option<&str>, kind: &Type) -> Cell {
    let Some(text) = text else { return Cell::Null };
    let finite = text.parse::<f64>().ok().filter(|_| text.ends_with(|last: char| last.is_ascii_digit()));
    match (kind, kind.kind(), finite) {
        (&Type::BOOL, ..) => Cell::Bool(text == "t"),
        (&Type::JSON | &Type::JSONB, ..) => Cell::Json(text.into()),
        (&Type::FLOAT4 | &Type::FLOAT8, _, Some(number)) => Cell::Number(number.to_string()),
        (&Type::NUMERIC, _, Some(_)) if text.contains('.') => {
            Cell::Number(text.trim_end_matches('0').trim_end_matches('.').into())
        }
        (&Type::NUMERIC | &Type::INT2 | &Type::INT4 | &Type::INT8, _, Some(_)) => Cell::Number(text.into()),
        (_, Kind::Array(item), _) if text.starts_with('{') && !text.starts_with("{{") => list(text, item),
        _ => Cell::Text(text.into()),
    }
}

/// Reads `{a,"b, \"c\"",NULL}`.
fn list(text: &str, kind: &Type) -> Cell {
    static ITEM: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"(?s)"((?:[^"\\]|\\.)*)"|[^{},]+"#).unwrap());
    static ESCAPE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?s)\\(.)").unwrap());
    let item = |found: regex::Captures| match found.get(1) {
        Some(quoted) => cell(Some(&ESCAPE.replace_all(quoted.as_str(), "$1")), kind),
        None => cell(Some(&found[0]).filter(|text| *text != "NULL"), kind),
    };
    Cell::List(ITEM.captures_iter(text).map(item).collect())
}
