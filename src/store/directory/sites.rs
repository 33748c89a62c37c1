//! Gives out what a host's sites are made of, and keeps them.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::store::{Store, StoreError};

#[derive(Deserialize)]
pub struct Member {
    pub category: String,
    pub page_id: i64,
    pub vendor_id: Option<i32>,
    pub is_document: bool,
    pub score: f32,
}

impl Store {
    /// Each category's terms that speak for it, with their weights.
    pub(crate) async fn weighted_terms(&self) -> Result<Vec<(String, String, f32)>, StoreError> {
        self.column("select jsonb_build_array(category, term, weight) from store.term where weight > 0", &[]).await
    }

    /// Best first.
    pub(crate) async fn members_on(&self, host: &str) -> Result<Vec<Member>, StoreError> {
        let sql = "select m.category, page_id, e.vendor_id, e.datasheet_id is not null as is_document, m.score
            from store.entry e join store.member m using (page_id) where e.host = $1 order by m.score desc, page_id";
        self.rows(sql, &[host]).await
    }

    /// The links among a host's entries, outside the margins, as source and destination.
    pub(crate) async fn links_on(&self, host: &str) -> Result<Vec<(i64, i64)>, StoreError> {
        let sql = "with own as materialized (select page_id, datasheet_id, url from store.entry where host = $1),
            address as materialized (
                select page_id, url from own
                union select page_id, s.url from own join store.source s using (datasheet_id) where s.replaced_at is null
                union select page_id, p.url from own join store.page p on p.id = page_id where p.final_url is not null
            )
            select distinct array[l.page_id, address.page_id]
            from own join store.link l using (page_id) join address on address.url = l.destination_url
            where not l.in_margin";
        self.column(sql, &[host]).await
    }

    pub(crate) async fn keep_sites(&self, host: &str, sites: &impl Serialize) -> Result<(), StoreError> {
        let sites = json!(sites).to_string();
        self.apply(&[("delete from store.site where host = $1", &[host]), (include_str!("sites.sql"), &[host, &sites])])
            .await
    }

    /// Marks the sites that mirror others, which ends a refresh.
    pub(crate) async fn settle_hosts(&self) -> Result<(), StoreError> {
        let settle = "update store.host set is_stale = false where is_stale";
        self.apply(&[(include_str!("mirror_sites.sql"), &[]), (settle, &[])]).await
    }
}
