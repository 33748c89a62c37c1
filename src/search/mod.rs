//! Parametric search, shared by the command line, the browser and the JSON API.
//!
//! A [`Query`] is read from a family's or type's name and terms such as `vds_max>=60V`; [`run`] gives its [`Answer`].

mod answer;
mod error;
mod export;
mod filter;
mod query;
mod sql;
mod subject;

pub use answer::{Answer, Count, PartRow, PickList, Value};
pub use error::SearchError;
pub use export::{ExportError, Format, export};
pub use filter::Filter;
pub use query::{Grades, Query, Sort};
pub(crate) use sql::{is_no_summary, select};
pub use subject::{Field, Subject};

use crate::db::{Database, DbError, views};

/// Finds the page of rows that the query asks for, and counts all that match.
pub async fn run(db: &Database, query: &Query) -> Result<Answer, DbError> {
    let view = views::family_view(db, &query.subject.family).await?;
    let sql = sql::Statement { query, view: &view }.sql();
    let found: Vec<sql::Selected> = select(db, &sql, &[&query.limit, &query.offset]).await?;
    let (mut groups, mut rows) = (Vec::new(), Vec::new());
    for sql::Selected { matches, cells } in found {
        match matches {
            Some(matches) => groups.push((matches, cells)),
            None => rows.push(PartRow::read(query, cells)),
        }
    }
    let (total, pick_lists) = answer::count_matches(query, &groups);
    Ok(Answer { rows, total, pick_lists })
}
