//! Parametric search, shared by the command line, the browser and the JSON API.
//!
//! A [`Query`] is read from a family's or type's name and terms such as `vds_max>=60V`; [`run`] gives its [`Answer`].

mod amount;
mod answer;
mod columns;
mod counts;
mod error;
mod export;
mod field;
mod filter;
mod part_number;
mod query;
mod sql;
mod stated;
mod subject;
mod terms;
mod texts;
mod value;
mod wording;

pub use answer::{Answer, Mark, Offer, PartRow};
pub use columns::shown_columns;
pub use counts::{Count, PickList};
use diesel::QueryResult;
use diesel_async::{AsyncPgConnection, SimpleAsyncConnection};
pub use error::SearchError;
pub use export::{ExportError, Format, export};
pub use field::Field;
pub use filter::Filter;
use postgres_protocol::escape::escape_identifier;
pub use query::{Grades, Query, Rows, Sort};
use serde::de::DeserializeOwned;
pub(crate) use sql::is_no_summary;
pub use subject::Subject;
pub use value::Value;

use self::sql::{Page, Statement};
use crate::db::{self, Database, DbError, Params, views};

/// Compiling a search takes longer than running it, and the default cost of reading an index is that of a spinning disk.
const SETTINGS: &str = "set local jit = off; set local work_mem = '64MB'; set local random_page_cost = 1.1";

/// Finds the page of rows that the query asks for, and counts all that match.
pub async fn run(db: &Database, query: &Query) -> Result<Answer, DbError> {
    let view = views::family_view(db, &query.subject.family).await?;
    db.transaction(async |conn| count_and_fetch(conn, query, &view).await).await
}

/// The count comes first, since it tells which rows the pick-lists let through and how the page is best found.
async fn count_and_fetch(conn: &mut AsyncPgConnection, query: &Query, view: &str) -> QueryResult<Answer> {
    // Both statements see one moment. The lock comes before that moment, and keeps the family's table from being replaced.
    let lock = format!("lock table public.{} in access share mode", escape_identifier(view));
    conn.batch_execute(&format!("set transaction isolation level repeatable read, read only; {lock}; {SETTINGS}"))
        .await?;
    let grid = match &query.subject.grid {
        Some(grid) if views::has_grid(conn, grid).await? => Some(grid),
        _ => None,
    };
    let statement = Statement::new(query, view, grid);
    let groups = db::query::rows(conn, &statement.counts(), &[]).await?;
    let counts::Totals { total, pick_lists, admitted } = counts::totals(query, groups);

    let length = total.saturating_sub(query.offset).min(query.limit.unwrap_or(u64::MAX));
    let mut page = Page { length, total, admitted, only_with_sort_value: statement.starts_from_the_highest() };
    let mut rows: Vec<answer::StoredRow> = Vec::new();
    if length > 0 {
        rows = db::query::rows(conn, &statement.page(&page), &[]).await?;
    }
    if page.only_with_sort_value && (rows.len() as u64) < length {
        page.only_with_sort_value = false;
        rows = db::query::rows(conn, &statement.page(&page), &[]).await?;
    }
    let rows = rows.into_iter().map(|row| row.read(&query.subject)).collect();
    Ok(Answer { rows, total, pick_lists })
}

/// Runs a query on the families' views, with the planner set for them.
pub(crate) async fn select<T: DeserializeOwned + Send>(
    db: &Database,
    sql: &str,
    params: Params<'_>,
) -> Result<Vec<T>, DbError> {
    db.transaction(async |conn| {
        conn.batch_execute(SETTINGS).await?;
        db::query::rows(conn, sql, params).await
    })
    .await
}
