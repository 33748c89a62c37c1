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

pub use answer::{Answer, Count, PickList, Row, Value};
pub use error::SearchError;
pub use export::{ExportError, Format, export};
pub use filter::Filter;
pub use query::{Grades, Query, Sort};
pub(crate) use sql::is_no_summary;
pub use subject::{Field, Subject};

use crate::store::{Store, StoreError};

/// Finds the page of rows that the query asks for, and counts all that match.
pub async fn run(store: &Store, query: &Query) -> Result<Answer, StoreError> {
    let view = store.family_view(&query.subject.family).await?;
    let found = store.texts(&sql::Statement { query, view: &view }.sql()).await?;
    let (counts, page): (Vec<_>, Vec<_>) = found.into_iter().partition(|cells| matches!(cells[..], [Some(_), ..]));
    let (total, pick_lists) = answer::tally(query, &counts);
    Ok(Answer { rows: page.into_iter().map(|cells| Row::read(query, cells)).collect(), total, pick_lists })
}
