//! The datasheets that a run has not met, and where they went.

use serde::Deserialize;
use url::Url;

use crate::{
    db::{Database, DbError},
    parts::{Run, without_credentials},
};

/// What a stored document is known by.
#[derive(Debug, Deserialize)]
pub struct KnownSheet {
    pub id: i64,
    pub url: Url,
    pub sha256: String,
    pub title: Option<String>,
    pub parts: Vec<String>,
    pub is_pdf: bool,
    /// Whether a search for it, not a link, led to this address.
    pub has_moved: bool,
}

const KNOWN: &str = "
    select d.id, d.url, document.sha256, d.title, document.file like '%.pdf' as is_pdf,
        array(
            select p.name from store.record r join store.part p on p.id = r.part_id
            where r.datasheet_id = d.id and p.grade is null order by p.id
        ) as parts,
        exists (select from store.move m where m.new_url = d.url) as has_moved
    from store.datasheet d join store.document on document.id = d.document_id";

/// The document that `url` served last.
pub async fn sheet_at(db: &Database, url: &Url) -> Result<Option<KnownSheet>, DbError> {
    let sql = format!(
        "{KNOWN} join store.source s on s.datasheet_id = d.id
        where s.url = $1 order by s.replaced_at desc nulls first, s.id desc limit 1"
    );
    Ok(db.rows(&sql, &[url]).await?.pop())
}

/// The datasheets of listed parts that earlier runs from `home` have found, and this one has not.
pub async fn datasheets_not_seen(
    db: &Database,
    run: Run,
    home: &Url,
    families: &[String],
) -> Result<Vec<KnownSheet>, DbError> {
    let sql = format!(
        "{KNOWN} where d.id in (
            select p.datasheet_id from store.part p
            where p.vendor_id = (select vendor_id from store.run where id = $1)
                and p.grade is null and p.listed and p.family = any ($3)
                and not exists (
                    select from store.record r join store.source s using (datasheet_id)
                    where r.part_id = p.id and s.last_run_id = $1
                )
        ) and exists (
            select from store.source s join store.run r on r.id = s.last_run_id
            where s.datasheet_id = d.id and s.url = d.url and s.replaced_at is null and r.home = $2
        ) order by d.id"
    );
    db.rows(&sql, &[&run.id, &without_credentials(home), &families]).await
}

pub async fn note_move(
    db: &Database,
    sheet: &KnownSheet,
    run: Run,
    to: &Url,
    reasons: &[String],
) -> Result<(), DbError> {
    let sql = "insert into store.move values ($1, $2, $3, $4, $5)";
    db.execute(sql, &[&sheet.id, &run.id, &sheet.url, &without_credentials(to), &reasons]).await.map(drop)
}
