//! Fetches the pages that a query names, so that it can be answered from the database.
//!
//! `scope` reads a `select` into its tables and conditions, `naming` finds those that name pages, and `probe`
//! turns each into a smaller query that gives the addresses. `demand` puts these in order. A fetched page can name
//! more, so the probes run until none does.

mod demand;
mod mentions;
mod naming;
mod probe;
mod scope;
mod table;

use std::sync::LazyLock;

use regex::Regex;
use sqlparser::{dialect::PostgreSqlDialect, parser::Parser};

use self::{
    demand::{Demand, DemandFinder},
    table::Table,
};
use super::{Fetcher, Tags, queries};
use crate::db::DbError;

static ADDRESS: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"(?i)https?://[^\s'",{}$]+"#).expect("the pattern is valid"));

#[derive(Debug, thiserror::Error)]
pub enum QueryError {
    #[error("cannot tell which pages the query names; fetch them with a simpler one, and then leave out --fetch: {0}")]
    Opaque(String),
    #[error(transparent)]
    Database(#[from] DbError),
}

pub async fn fetch_named(sql: &str, fetcher: &mut Fetcher<'_>) -> Result<(), QueryError> {
    let db = fetcher.db;
    db.check_user_sql(sql).await?;
    let opaque = |cause: &dyn ToString| QueryError::Opaque(cause.to_string());
    let statements = Parser::parse_sql(&PostgreSqlDialect {}, sql).map_err(|error| opaque(&error))?;
    let DemandFinder { demands, in_capitals, .. } = demand::walk(&statements);
    for name in in_capitals {
        tracing::warn!("names of tags and attributes are in lower case; write '{}' for '{name}'", name.to_lowercase());
    }
    if demands.iter().all(|demand| matches!(demand, Demand::Search { .. }) && !fetcher.has_engine()) {
        tracing::info!("the query names no page by `url` or `source_url`, so the stored pages answer it");
    }
    ADDRESS.find_iter(sql).filter_map(|found| found.as_str().parse().ok()).for_each(|url| fetcher.trust(&url));

    for demand in &demands {
        if let Demand::Search { words } = demand {
            let hits: Vec<_> = fetcher.search(words, 1).await.into_iter().map(String::from).collect();
            fetcher.ensure(&hits, Tags::Kept).await?;
        }
    }
    loop {
        let mut asked = 0;
        for demand in &demands {
            let Demand::Pages { table, probe } = demand else { continue };
            tracing::debug!("probing with {probe}");
            let rows = db.run_user_sql(probe).await.map_err(|error| opaque(&error))?.rows;
            let addresses: Vec<_> = rows.iter().flatten().map(ToString::to_string).collect();
            match table {
                Table::Parse => queries::note_named(db, &addresses).await?,
                Table::Page | Table::Link => asked += fetcher.ensure(&addresses, Tags::Kept).await?,
                Table::Tag | Table::Att => asked += fetcher.ensure(&addresses, Tags::Needed).await?,
            }
        }
        if asked == 0 {
            return Ok(());
        }
    }
}
