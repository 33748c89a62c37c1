//! Keeps the text of archived documents.

use std::path::PathBuf;

use advisor_core::text::PlainText;
use serde::Deserialize;

use crate::{
    db::{Database, DbError},
    worker::Origin,
};

#[derive(Deserialize)]
struct DocumentFile {
    sha256: String,
    file: String,
    url: String,
    content_type: String,
}

/// The digest, the archived copy and the origin of each of a vendor's documents whose text is not stored yet.
pub async fn documents_without_text(db: &Database, vendor: &str) -> Result<Vec<(String, PathBuf, Origin)>, DbError> {
    let sql = "select document.sha256, document.file, d.url, document.content_type
        from store.datasheet d join store.document on document.id = d.document_id
        where d.vendor_id = (select id from store.vendor where lower(name) = lower($1))
            and not exists (select from store.page p where p.document_id = document.id)
        order by document.id";
    let rows: Vec<DocumentFile> = db.rows(sql, &[&vendor]).await?;
    Ok(rows
        .into_iter()
        .map(|row| (row.sha256, db.archive().path(&row.file), Origin::new(&row.url, row.content_type)))
        .collect())
}

/// Each text comes with the digest of its document. One that has a text already keeps it.
pub async fn keep_document_texts(db: &Database, texts: &[(&str, &PlainText)]) -> Result<(), DbError> {
    let sql = "insert into store.page (document_id, content_type, bytes, sha256, title, headings, contents)
        select id, case when file like '%.pdf' then 'application/pdf' else 'text/html' end, size, sha256,
            title, headings, contents
        from unnest($1, $2, $3, $4) with ordinality as given (sha256, title, headings, contents, place)
        join store.document using (sha256)
        order by place
        on conflict do nothing";
    let digests: Vec<_> = texts.iter().map(|(sha256, _)| sha256).collect();
    let titles: Vec<_> = texts.iter().map(|(_, text)| &text.title).collect();
    let headings: Vec<_> = texts.iter().map(|(_, text)| &text.headings).collect();
    let contents: Vec<_> = texts.iter().map(|(_, text)| &text.contents).collect();
    db.execute_unsynced(sql, &[&digests, &titles, &headings, &contents]).await.map(drop)
}
