//! Part lists in JSON, on their own or in a page's script.

use advisor_core::{markup, model::Feed};
use advisor_crawl::http::Response;
use serde_json::Value;

use super::FeedError;
use crate::tabular::{Cell, MAX_ROWS, TableError, heading_key};

/// How many keys an error lists.
const SHOWN_KEYS: usize = 30;

/// A CSV file's title may start with a bracket too.
pub(super) fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    text.starts_with('{') || text.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with(['{', '[', ']']))
}

pub(super) fn in_script(page: &Response, id: &str) -> Result<String, FeedError> {
    let html = markup::parse(&page.body, &page.content_type)?;
    let script = html.root_element().descendent_elements().find(|element| element.value().id() == Some(id));
    Ok(script.ok_or_else(|| FeedError::NoScript(id.to_owned()))?.text().collect())
}

/// The cells of the feed's columns, row by row, and the address of the next page.
pub(super) fn read(text: &str, feed: &Feed) -> Result<(Vec<Vec<Cell>>, Option<String>), FeedError> {
    let top: Value = serde_json::from_str(text)?;
    let rows: Vec<_> = match at(&top, &feed.rows) {
        Some(Value::Array(rows)) => rows.iter().collect(),
        Some(Value::Object(rows)) if rows.values().all(Value::is_object) => rows.values().collect(),
        Some(Value::Null) => Vec::new(),
        _ => return Err(FeedError::NoRows { path: feed.rows.clone(), found: keys(&top) }),
    };
    if rows.len() > MAX_ROWS {
        return Err(TableError::TooManyRows.into());
    }
    let columns = feed.columns();
    if let Some(first) = rows.first()
        && let Some(missing) = columns.iter().find(|column| rows.iter().all(|row| at(row, column).is_none()))
    {
        return Err(FeedError::NoField { missing: (*missing).to_owned(), found: keys(first) });
    }
    let cells = |row: &Value| columns.iter().map(|column| Cell::new(&scalar(at(row, column)))).collect();
    let next = feed.next.as_ref().map(|path| scalar(at(&top, path))).filter(|next| !next.is_empty());
    Ok((rows.into_iter().map(cells).collect(), next))
}

/// Follows a path such as `documents.0.href`. Keys are matched as headings are, unless one fits exactly.
fn at<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    let step = |value: &'a Value, name: &str| match value {
        Value::Array(items) => items.get(name.parse::<usize>().ok()?),
        Value::Object(fields) => fields.get(name).or_else(|| {
            let wanted = heading_key(name);
            fields.iter().find(|(key, _)| heading_key(key) == wanted).map(|(_, value)| value)
        }),
        _ => None,
    };
    value.get(path).or_else(|| path.split('.').filter(|name| !name.is_empty()).try_fold(value, step))
}

fn scalar(value: Option<&Value>) -> String {
    match value {
        Some(Value::String(text)) => text.clone(),
        Some(value @ (Value::Number(_) | Value::Bool(_))) => value.to_string(),
        Some(Value::Array(items)) => scalar(items.first()),
        _ => String::new(),
    }
}

fn keys(value: &Value) -> String {
    let keys = value.as_object().into_iter().flat_map(|fields| fields.keys()).take(SHOWN_KEYS);
    let keys: Vec<_> = keys.map(|key| format!("`{key:.40}`")).collect();
    if keys.is_empty() { "no keys".into() } else { keys.join(", ") }
}
