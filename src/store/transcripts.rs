//! Keeps the text of archived documents.

use std::path::PathBuf;

use advisor_core::text::PlainText;
use diesel::{
    sql_query,
    sql_types::{BigInt, Text},
};
use diesel_async::RunQueryDsl;
use serde::Deserialize;

use super::{Store, StoreError, contents::storable};

#[derive(Deserialize)]
struct Archived {
    id: i64,
    file: String,
}

impl Store {
    /// The id and the archived copy of each of a vendor's documents whose text is not stored yet.
    pub(crate) async fn untranscribed(&self, vendor: &str) -> Result<Vec<(i64, PathBuf)>, StoreError> {
        let sql = "select document.id, document.file
            from store.datasheet d join store.document on document.id = d.document_id
            where d.vendor_id = (select id from store.vendor where lower(name) = lower($1))
                and not exists (select from store.page p where p.document_id = document.id)
            order by document.id";
        let rows: Vec<Archived> = self.rows(sql, &[vendor]).await?;
        Ok(rows.into_iter().map(|row| (row.id, self.0.archive.path(&row.file))).collect())
    }

    pub(crate) async fn keep_transcript(&self, document_id: i64, text: &PlainText) -> Result<(), StoreError> {
        let query = sql_query(
            "insert into store.page (document_id, content_type, bytes, sha256, title, headings, contents)
            select id, case when file like '%.pdf' then 'application/pdf' else 'text/html' end, size, sha256, $2, $3, $4
            from store.document where id = $1
            on conflict do nothing",
        );
        let query = query.bind::<BigInt, _>(document_id).bind::<Text, _>(storable(&text.title));
        let query = query.bind::<Text, _>(storable(&text.headings)).bind::<Text, _>(storable(&text.contents));
        self.write_lightly(async |db| query.execute(db).await.map(drop)).await
    }
}
