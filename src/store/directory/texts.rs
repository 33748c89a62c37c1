//! Gives out the texts of entries, and keeps what is their own.

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::store::{Store, StoreError};

/// How many unlike pages of a host tell what its menu is.
const MENU_SAMPLE: usize = 60;
const TEXT_COLUMNS: &str =
    "e.page_id, e.datasheet_id is not null as is_document, p.description, p.keywords, p.headings";

/// What an entry says.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Text {
    pub page_id: i64,
    pub is_document: bool,
    pub title: String,
    /// The line in which a datasheet says what its product is.
    pub headline: String,
    pub description: String,
    pub keywords: String,
    pub headings: String,
    pub contents: String,
    /// The texts of the links in its header, footer and menu.
    pub margin: Vec<String>,
    /// The names of a datasheet's parts.
    pub parts: Vec<String>,
}

impl Store {
    /// Pages of a host, of which no two differ only in the numbers of their titles and headings, as those of a list do.
    pub(crate) async fn sample_pages(&self, host: &str) -> Result<Vec<Text>, StoreError> {
        let sql = format!(
            "select {TEXT_COLUMNS}, p.title, p.contents
            from (
                select min(p.id) as id, md5(translate(
                    p.title || coalesce(nullif(p.headings, ''), p.contents), '0123456789', ''
                )) as kind
                from store.entry e join store.page p on p.id = e.page_id
                where e.host = $1 and e.datasheet_id is null
                group by kind order by kind limit {MENU_SAMPLE}
            ) sample
            join store.page p using (id) join store.entry e on e.page_id = p.id"
        );
        self.rows(&sql, &[host]).await
    }

    /// If the menu is another than before, the host's pages are to be read again.
    pub(crate) async fn keep_menu(&self, host: &str, menu: &impl Serialize) -> Result<(), StoreError> {
        let sql = "with changed as (update store.host set menu = $2::jsonb where name = $1 and menu <> $2::jsonb returning name)
            update store.entry set awaits = 'reading' where host in (select name from changed) and datasheet_id is null";
        self.apply(&[(sql, &[host, &json!(menu).to_string()])]).await
    }

    pub(crate) async fn unread_entries(&self, host: &str, limit: usize) -> Result<Vec<Text>, StoreError> {
        let sql = format!(
            "select {TEXT_COLUMNS}, p.title, coalesce(d.title, '') as headline, p.contents,
                array(select distinct anchor from store.link where page_id = p.id and in_margin) as margin,
                array(
                    select distinct part.name from store.record r join store.part on part.id = r.part_id
                    where r.datasheet_id = d.id order by 1
                ) as parts
            from (select * from store.entry where awaits = 'reading' and host = $1 order by page_id limit {limit}) e
            join store.page p on p.id = e.page_id
            left join store.datasheet d on d.id = e.datasheet_id"
        );
        self.rows(&sql, &[host]).await
    }

    pub(crate) async fn keep_readings(&self, readings: &impl Serialize) -> Result<(), StoreError> {
        self.apply(&[(include_str!("read.sql"), &[&json!(readings).to_string()])]).await
    }

    /// The beginnings of entries' own texts, in the order given.
    pub(crate) async fn own_texts(&self, page_ids: &[i64]) -> Result<Vec<Text>, StoreError> {
        let sql = format!(
            "select {TEXT_COLUMNS}, e.title, left(coalesce(w.own_text, p.contents), 8000) as contents
            from jsonb_array_elements_text($1::jsonb) with ordinality asked (id, place)
            join store.entry e on e.page_id = asked.id::bigint join store.wording w using (page_id)
            join store.page p on p.id = e.page_id order by place"
        );
        self.rows(&sql, &[&json!(page_ids).to_string()]).await
    }
}
