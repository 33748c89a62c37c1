//! Gives out the texts of entries, and keeps what is their own.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::refresh::apply;
use crate::{
    db::{Database, DbError},
    scout::directory::entry_words::EntryWords,
};

/// How many unlike pages of a host tell what its menu is.
const MENU_SAMPLE: usize = 60;
const TEXT_COLUMNS: &str =
    "e.page_id, e.datasheet_id is not null as is_document, p.description, p.keywords, p.headings";

/// What an entry says.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub struct EntryText {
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

/// Pages of a host, of which no two differ only in the numbers of their titles and headings, as those of a list do.
pub async fn sample_pages(db: &Database, host: &str) -> Result<Vec<EntryText>, DbError> {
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
    db.rows(&sql, &[&host]).await
}

/// If the menu is another than before, the host's pages are to be read again.
pub async fn keep_menu(db: &Database, host: &str, menu: &impl Serialize) -> Result<(), DbError> {
    let sql = "with changed as (update store.host set menu = $2 where name = $1 and menu <> $2 returning name)
        update store.entry set awaits = 'reading' where host in (select name from changed) and datasheet_id is null";
    apply(db, &[(sql, &[&host, &json!(menu)])]).await
}

pub async fn unread_entries(db: &Database, host: &str, limit: usize) -> Result<Vec<EntryText>, DbError> {
    let sql = format!(
        "select {TEXT_COLUMNS}, p.title, coalesce(d.title, '') as headline, p.contents,
            array(select distinct anchor from store.link where page_id = p.id and in_margin) as margin,
            array(
                select distinct (select name from store.part where id = r.part_id) from store.record r
                where r.datasheet_id = d.id order by 1
            ) as parts
        from (select * from store.entry where awaits = 'reading' and host = $1 order by page_id limit $2) e
        join store.page p on p.id = e.text_id
        left join store.datasheet d on d.id = e.datasheet_id"
    );
    db.rows(&sql, &[&host, &limit]).await
}

pub async fn keep_entry_words(db: &Database, entries: &[EntryWords]) -> Result<(), DbError> {
    let ids: Vec<_> = entries.iter().map(|entry| entry.page_id).collect();
    let own_texts: Vec<_> = entries.iter().map(|entry| &entry.own_text).collect();
    let words: Vec<_> = entries.iter().map(|entry| &entry.words).collect();
    let sequences: Vec<_> = entries.iter().map(|entry| &entry.sequence).collect();
    apply(db, &[(include_str!("read.sql"), &[&json!(entries), &ids, &own_texts, &words, &sequences])]).await
}

/// The beginnings of entries' own texts.
pub async fn own_texts(db: &Database, page_ids: &[i64]) -> Result<Vec<EntryText>, DbError> {
    let sql = format!(
        "select {TEXT_COLUMNS}, e.title, left(coalesce(w.own_text, p.contents), 8000) as contents
        from store.entry e join store.wording w using (page_id) join store.page p on p.id = e.text_id
        where e.page_id = any($1)"
    );
    db.rows(&sql, &[&page_ids]).await
}
