//! Profiles of texts, and what is known of other items.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::{Example, FolderShare, Item, Profile, Store, StoreError, Terms, Unprofiled, array};

/// How much of a text is profiled. It has said what it is about by then.
const OPENING_CHARACTERS: usize = 12_000;
/// These bound the time of a suggestion, however much is stored.
const DATASHEETS_PER_FAMILY: usize = 200;
const MOST_DECISIONS: usize = 3000;
const SAMPLED_PROFILES: usize = 1000;

impl Store {
    /// Those of the items whose text has changed since it was profiled.
    pub(crate) async fn unprofiled(&self, ids: &[i64]) -> Result<Vec<Unprofiled>, StoreError> {
        let sql = format!(
            "select id, sha256, title, concat_ws('; ', nullif(keywords, ''), nullif(description, '')) as meta, headings,
                left(contents, {OPENING_CHARACTERS}) as opening
            from store.page p
            where id = any ($1::bigint[])
                and not exists (select from store.profile old where old.page_id = p.id and old.sha256 = p.sha256)
            order by id"
        );
        self.rows(&sql, &[&array(ids)]).await
    }

    /// Those of the words that text search ignores.
    pub(crate) async fn stop_words(&self, words: &HashSet<String>) -> Result<HashSet<String>, StoreError> {
        let sql =
            "select word from jsonb_array_elements_text($1::jsonb) word where ts_lexize('english_stem', word) = '{}'";
        Ok(self.column(sql, &[&json!(words).to_string()]).await?.into_iter().collect())
    }

    pub(crate) async fn keep_profiles(&self, profiles: &[Profile]) -> Result<(), StoreError> {
        let sql = "insert into store.profile select * from jsonb_populate_recordset(null::store.profile, $1::jsonb)
            on conflict (page_id) do update set sha256 = excluded.sha256, stated = excluded.stated, terms = excluded.terms";
        self.change(sql, &[&json!(profiles).to_string()]).await.map(drop)
    }

    pub(crate) async fn items(&self, ids: &[i64]) -> Result<Vec<Item>, StoreError> {
        self.rows(include_str!("items.sql"), &[&array(ids)]).await
    }

    /// As much of an item's text as a reviewer would skim.
    pub(crate) async fn opening(&self, id: i64) -> Result<String, StoreError> {
        let sql = "select left(contents, 2500) from store.page where id = $1::bigint";
        Ok(self.column(sql, &[&id.to_string()]).await?.pop().unwrap_or_default())
    }

    /// The ids of the texts that a URL gives. A datasheet in HTML has two, of which one is an item.
    pub(crate) async fn ids_at(&self, url: &str) -> Result<Vec<i64>, StoreError> {
        let sql = "select id from store.page where url = $1
            union
            select p.id from store.source s join store.datasheet d on d.id = s.datasheet_id join store.page p using (document_id)
            where s.url = $1 and s.replaced_at is null";
        self.column(sql, &[url]).await
    }

    /// The ids of the datasheets that the extractor placed, and of the items that reviewers decided on.
    pub(crate) async fn known_ids(&self) -> Result<Vec<i64>, StoreError> {
        self.column("select id from store.item where family is not null union select page_id from store.decided", &[])
            .await
    }

    /// The latest decisions, and some datasheets of each family.
    pub(crate) async fn examples(&self) -> Result<Vec<Example>, StoreError> {
        let sql = format!(
            "(select url, family, true as decided, terms from store.classification
                where withdrawn_at is null order by id desc limit {MOST_DECISIONS})
            union all
            (select url, family, false, terms
            from (
                select *, row_number() over (partition by family order by hashint8(document_id)) as place
                from (select distinct on (document_id) document_id, url, family from store.datasheet
                    where family is not null order by document_id, id) once
            ) d
            cross join lateral (select id from store.page where document_id = d.document_id offset 0) p
            join store.profile on page_id = p.id
            where place <= {DATASHEETS_PER_FAMILY} and p.id not in (select page_id from store.decided)
            order by p.id)"
        );
        self.rows(&sql, &[]).await
    }

    /// Profiles from all over, to tell common words from rare ones.
    pub(crate) async fn sampled_terms(&self) -> Result<Vec<Terms>, StoreError> {
        let sql = format!("select terms from store.profile order by hashint8(page_id) limit {SAMPLED_PROFILES}");
        self.column(&sql, &[]).await
    }

    pub(crate) async fn folder_shares(&self, sites: &[&str]) -> Result<Vec<FolderShare>, StoreError> {
        let sql = "select * from web.folder where site = any (string_to_array($1, ' ')) order by items desc, family";
        self.rows(sql, &[&sites.join(" ")]).await
    }

    /// The trust in each source, by its name.
    pub(crate) async fn trust(&self) -> Result<HashMap<String, f64>, StoreError> {
        Ok(self.column("select jsonb_object_agg(source, trust) from web.trust", &[]).await?.pop().unwrap_or_default())
    }
}
