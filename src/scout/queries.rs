//! What the stored pages say of each other.

use serde::Deserialize;
use url::Url;

use crate::db::{Database, DbError};

/// The most links that one question gives.
const MOST_LINKS: usize = 20_000;

#[derive(Debug, Clone, Deserialize)]
pub struct StoredLink {
    pub source_url: Url,
    pub destination_url: Url,
    pub anchor: String,
    pub heading: String,
    pub hstruct: Option<Vec<i32>>,
    pub lstruct: Option<Vec<i32>>,
    pub in_margin: bool,
}

/// Where a page has a name.
#[derive(Deserialize)]
pub struct Mention {
    pub url: Url,
    /// It is gone, or a PDF.
    pub is_no_page: bool,
    pub in_title: bool,
    pub in_heading: bool,
    pub in_text: bool,
}

/// A web address that documents print.
#[derive(Deserialize)]
pub struct PrintedHost {
    pub host: String,
    pub documents: usize,
}

/// A vendor that has parts or has been mined, and where its last run began.
#[derive(Deserialize)]
pub struct VendorHome {
    pub vendor: String,
    pub home: Option<Url>,
}

/// What a vendor makes.
#[derive(Deserialize)]
pub struct VendorRange {
    pub vendor: String,
    pub families: Vec<String>,
    /// How many of its part numbers the vendors in question have too.
    pub shared_parts: usize,
}

/// All links of the pages that link to an address with one of these texts in it, and do not have it in their own.
pub async fn links_beside(db: &Database, texts: &[String]) -> Result<Vec<StoredLink>, DbError> {
    let sql = "select * from web.link where source_url in (
            select source_url from web.link join unnest($1) sought (text)
                on strpos(destination_url, text) > 0 and strpos(source_url, text) = 0
            group by source_url order by count(distinct text) desc, source_url limit 200
        ) order by source_url, position";
    db.rows(sql, &[&texts]).await
}

/// The links whose anchor text matches a regular expression, in any letter case.
pub async fn links_called(db: &Database, pattern: &str) -> Result<Vec<StoredLink>, DbError> {
    let sql = "select * from web.link where anchor ~* $1 order by length(anchor), source_url, position limit $2";
    db.rows(sql, &[&pattern, &MOST_LINKS]).await
}

/// Where each of the pages that is stored matches a regular expression, in any letter case.
pub async fn mentions(db: &Database, urls: &[&Url], pattern: &str) -> Result<Vec<Mention>, DbError> {
    let sql = "select url, status in (404, 410) or content_type like '%pdf%' as is_no_page,
            title ~* $2 as in_title, headings ~* $2 as in_heading, contents ~* $2 as in_text
        from web.page where url = any ($1)";
    db.rows(sql, &[&urls, &pattern]).await
}

/// The hosts that datasheets print if their maker, their vendor or their text, which has these words, matches a
/// regular expression.
pub async fn printed_hosts(db: &Database, words: &str, pattern: &str) -> Result<Vec<PrintedHost>, DbError> {
    let sql = r"select lower(found[1]) as host, count(distinct p.id) as documents
        from store.datasheet d join store.vendor v on v.id = d.vendor_id join store.page p using (document_id)
        cross join regexp_matches(p.contents, '(?:https?://|\m(?=www\.))((?:[a-z0-9-]+\.)+[a-z]{2,})', 'gi') found
        where d.maker ~* $1 or v.name ~* $1
            or (p.id in (select page_id from store.wording where words @@ $2::tsquery) and p.contents ~* $1)
        group by 1 order by 2 desc, 1 limit 5";
    db.rows(sql, &[&pattern, &super::full_text::tsquery_of_all(words)]).await
}

pub async fn homes(db: &Database) -> Result<Vec<VendorHome>, DbError> {
    let sql = "select v.name as vendor,
            (select home from store.run where vendor_id = v.id and home is not null order by id desc limit 1)
        from store.vendor v order by v.name";
    db.rows(sql, &[]).await
}

/// Every vendor, with what it has in common with those that are named.
pub async fn ranges(db: &Database, named: &[&str]) -> Result<Vec<VendorRange>, DbError> {
    let sql = "with theirs as materialized (
            select distinct p.name from store.part p join store.vendor v on v.id = p.vendor_id
            where lower(v.name) in (select lower(unnest($1)))
        )
        select v.name as vendor,
            array(
                select distinct d.family from store.datasheet d join store.family f on f.name = d.family
                where d.vendor_id = v.id and not f.is_fallback order by 1
            ) as families,
            (select count(*) from store.part p join theirs using (name) where p.vendor_id = v.id and p.grade is null)
                as shared_parts
        from store.vendor v order by v.name";
    db.rows(sql, &[&named]).await
}
