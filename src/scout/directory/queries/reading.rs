//! One stored text, for someone who wants to read it.

use serde::Deserialize;

use super::NamedInHit;
use crate::db::{Database, DbError};

#[derive(Deserialize)]
pub struct StoredText {
    pub url: String,
    pub title: String,
    pub vendor: Option<String>,
    /// A form feed follows each page of a document.
    pub contents: String,
    pub parts: Vec<NamedInHit>,
    /// The pages that were read by OCR, which may have turned them.
    pub scanned_pages: Vec<u32>,
}

pub async fn text_of_datasheet(db: &Database, datasheet_id: i64) -> Result<Option<StoredText>, DbError> {
    let sql = "select d.url, v.name as vendor, coalesce(p.contents, '') as contents,
            coalesce((select nullif(title, '') from store.entry where datasheet_id = d.id), d.title, p.title, '') as title,
            array(
                select jsonb_build_object('part_id', part.id, 'part', part.name)
                from store.record r join store.part on part.id = r.part_id
                where r.datasheet_id = d.id and part.grade is null order by part.name
            ) as parts,
            array(
                select distinct f.page from store.record r join store.finding f using (part_id, datasheet_id)
                where r.datasheet_id = d.id and f.ocr
            ) as scanned_pages
        from store.datasheet d join store.vendor v on v.id = d.vendor_id left join store.page p using (document_id)
        where d.id = $1";
    Ok(db.rows(sql, &[&datasheet_id]).await?.pop())
}

/// Without its site's menus.
pub async fn text_of_page(db: &Database, url: &str) -> Result<Option<StoredText>, DbError> {
    let sql = "select e.url, e.title, v.name as vendor, coalesce(w.own_text, p.contents) as contents,
            '[]'::jsonb as parts, '[]'::jsonb as scanned_pages
        from store.entry e join store.page p on p.id = e.text_id
        left join store.wording w using (page_id) left join store.vendor v on v.id = e.vendor_id
        where e.url = $1 and e.datasheet_id is null";
    Ok(db.rows(sql, &[&url]).await?.pop())
}
