//! Keeps the text of archived documents.

use std::path::PathBuf;

use advisor_core::text::PlainText;
use serde::Deserialize;

use crate::{
    db::{Database, DbError, Params},
    worker::Origin,
};

#[derive(Deserialize)]
struct DocumentFile {
    id: i64,
    file: String,
    url: String,
    content_type: String,
}

/// The id, the archived copy and the origin of each of a vendor's documents whose text is not stored yet.
pub async fn documents_without_text(db: &Database, vendor: &str) -> Result<Vec<(i64, PathBuf, Origin)>, DbError> {
    let sql = "select document.id, document.file, d.url, document.content_type
        from store.datasheet d join store.document on document.id = d.document_id
        where d.vendor_id = (select id from store.vendor where lower(name) = lower($1))
            and not exists (select from store.page p where p.document_id = document.id)
        order by document.id";
    let rows: Vec<DocumentFile> = db.rows(sql, &[&vendor]).await?;
    Ok(rows
        .into_iter()
        .map(|row| (row.id, db.archive().path(&row.file), Origin::new(&row.url, row.content_type)))
        .collect())
}

/// The id of the document with this digest, if its text is not stored yet.
pub async fn document_without_text(db: &Database, sha256: &str) -> Result<Option<i64>, DbError> {
    let sql = "select id from store.document
        where sha256 = $1 and not exists (select from store.page p where p.document_id = document.id)";
    Ok(db.column(sql, &[&sha256]).await?.pop())
}

pub async fn keep_document_text(db: &Database, document_id: i64, text: &PlainText) -> Result<(), DbError> {
    let sql = "insert into store.page (document_id, content_type, bytes, sha256, title, headings, contents)
        select id, case when file like '%.pdf' then 'application/pdf' else 'text/html' end, size, sha256, $2, $3, $4
        from store.document where id = $1
        on conflict do nothing";
    let params: Params = &[&document_id, &text.title, &text.headings, &text.contents];
    db.execute_unsynced(sql, params).await.map(drop)
}
