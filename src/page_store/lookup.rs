//! Finds stored pages by their links and titles.

use serde::Deserialize;
use url::Url;

use crate::{
    db::{Database, DbError},
    parts::Run,
};

/// A page that links to an address, or once did.
#[derive(Deserialize)]
pub struct Referrer {
    pub url: Url,
    pub anchor: String,
}

/// The pages that link to `url` or once did, the latest first.
pub async fn referrers(db: &Database, url: &Url) -> Result<Vec<Referrer>, DbError> {
    let sql = "select p.url, max(l.anchor) as anchor
        from (
            select page_id, anchor from store.link where destination_url = $1
            union select page_id, anchor from store.former_link where destination_url = $1
        ) l join store.page p on p.id = l.page_id
        group by p.id order by p.fetched_at desc limit 100";
    db.rows(sql, &[url]).await
}

/// The address and anchor of each link on the page at `url`; `None` unless it was read after the run began.
pub async fn links_in_run(db: &Database, url: &Url, run: Run) -> Result<Option<Vec<(Url, String)>>, DbError> {
    let sql = "select array(
            select jsonb_build_array(destination_url, anchor) from store.link where page_id = p.id order by position
        )
        from store.page p
        where url = $1 and status = 200 and fetched_at >= (select started_at from store.run where id = $2)";
    Ok(db.column(sql, &[url, &run.id]).await?.pop())
}

/// The pages and documents on the web that have these words in their title, those with the shortest address first.
pub async fn pages_titled(db: &Database, words: &str) -> Result<Vec<Url>, DbError> {
    // A fragment marks a second spelling of an address, or the answer to a form.
    let sql = "select url from web.page, phraseto_tsquery('english', $1) sought
        where to_tsvector('english', title) @@ sought and status = 200 and url ~* '^http[^#]*$'
        order by length(url), url limit 20";
    db.column(sql, &[&words]).await
}

/// The title that the page at `url` had last.
pub async fn title_at(db: &Database, url: &Url) -> Result<Option<String>, DbError> {
    Ok(db.column("select title from web.page where url = $1 and title <> ''", &[url]).await?.pop())
}
