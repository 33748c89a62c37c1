//! Gives out what a host's sites are made of, and keeps them.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::refresh::apply;
use crate::db::{Database, DbError};

#[derive(Deserialize)]
pub struct Member {
    pub category: String,
    pub page_id: i64,
    pub vendor_id: Option<i32>,
    pub is_document: bool,
    pub score: f32,
}

/// Each category's terms that speak for it, with their weights.
pub async fn weighted_terms(db: &Database) -> Result<Vec<(String, String, f32)>, DbError> {
    db.column("select jsonb_build_array(category, term, weight) from store.term where weight > 0", &[]).await
}

/// Best first.
pub async fn members_on(db: &Database, host: &str) -> Result<Vec<Member>, DbError> {
    let sql = "select m.category, page_id, e.vendor_id, e.datasheet_id is not null as is_document, m.score
        from store.entry e join store.member m using (page_id) where e.host = $1 order by m.score desc, page_id";
    db.rows(sql, &[&host]).await
}

/// The links among a host's entries, outside the margins, as source and destination.
pub async fn links_on(db: &Database, host: &str) -> Result<Vec<(i64, i64)>, DbError> {
    let sql = "with own as materialized (select page_id, datasheet_id, url from store.entry where host = $1),
        address as materialized (
            select page_id, url from own
            union select page_id, s.url from own join store.source s using (datasheet_id) where s.replaced_at is null
            union select page_id, p.url from own join store.page p on p.id = page_id where p.final_url is not null
        )
        select distinct array[l.page_id, address.page_id]
        from own join store.link l using (page_id) join address on address.url = l.destination_url
        where not l.in_margin";
    db.column(sql, &[&host]).await
}

pub async fn keep_sites(db: &Database, host: &str, sites: &impl Serialize) -> Result<(), DbError> {
    let sites = json!(sites);
    apply(db, &[("delete from store.site where host = $1", &[&host]), (include_str!("sites.sql"), &[&host, &sites])])
        .await
}

/// Marks the sites that mirror others, which ends a refresh.
pub async fn mark_hosts_fresh(db: &Database) -> Result<(), DbError> {
    let mark_fresh = "update store.host set is_stale = false where is_stale";
    apply(db, &[(include_str!("mirror_sites.sql"), &[]), (mark_fresh, &[])]).await
}
