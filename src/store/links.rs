//! What the stored pages say of each other.

use serde::Deserialize;
use serde_json::json;
use url::Url;

use super::{Run, Store, StoreError};

/// The most links or pages that one question gives.
const MOST: &str = "20000";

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

/// A page that links to an address, or once did.
#[derive(Deserialize)]
pub struct Referrer {
    pub url: Url,
    pub anchor: String,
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
pub struct Imprint {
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

impl Store {
    /// The pages that link to `url` or once did, the latest first.
    pub(crate) async fn referrers(&self, url: &Url) -> Result<Vec<Referrer>, StoreError> {
        let sql = "select p.url, max(l.anchor) as anchor
            from (
                select page_id, anchor from store.link where destination_url = $1
                union select page_id, anchor from store.former_link where destination_url = $1
            ) l join store.page p on p.id = l.page_id
            group by p.id order by p.fetched_at desc limit 100";
        self.rows(sql, &[url.as_str()]).await
    }

    /// The address and anchor of each link on the page at `url`; `None` unless it was read after the run began.
    pub(crate) async fn links_in_run(&self, url: &Url, run: Run) -> Result<Option<Vec<(Url, String)>>, StoreError> {
        let sql = "select array(
                select jsonb_build_array(destination_url, anchor) from store.link where page_id = p.id order by position
            )
            from store.page p
            where url = $1 and status = 200 and fetched_at >= (select started_at from store.run where id = $2::bigint)";
        Ok(self.column(sql, &[url.as_str(), &run.id.to_string()]).await?.pop())
    }

    /// All links of the pages that link to an address with one of these texts in it, and do not have it in their own.
    pub(crate) async fn links_beside(&self, texts: &[String]) -> Result<Vec<StoredLink>, StoreError> {
        let sql = "select * from web.link where source_url in (
                select source_url from web.link join jsonb_array_elements_text($1::jsonb) sought (text)
                    on strpos(destination_url, text) > 0 and strpos(source_url, text) = 0
                group by source_url order by count(distinct text) desc, source_url limit 200
            ) order by source_url, position";
        self.rows(sql, &[&json!(texts).to_string()]).await
    }

    /// The links whose anchor text matches a regular expression, in any letter case.
    pub(crate) async fn links_called(&self, pattern: &str) -> Result<Vec<StoredLink>, StoreError> {
        let sql =
            "select * from web.link where anchor ~* $1 order by length(anchor), source_url, position limit $2::int";
        self.rows(sql, &[pattern, MOST]).await
    }

    /// The pages and documents on the web that have these words in their title, those with the shortest address first.
    pub(crate) async fn pages_titled(&self, words: &str) -> Result<Vec<Url>, StoreError> {
        // A fragment marks a second spelling of an address, or the answer to a form.
        let sql = "select url from web.page, phraseto_tsquery('english', $1) sought
            where words @@ sought and ts_filter(words, '{a}') @@ sought and status = 200 and url ~* '^http[^#]*$'
            order by length(url), url limit 20";
        self.column(sql, &[words]).await
    }

    /// Where each of the pages that is stored matches a regular expression, in any letter case.
    pub(crate) async fn mentions(&self, urls: &[&Url], pattern: &str) -> Result<Vec<Mention>, StoreError> {
        let sql = "select url, status in (404, 410) or content_type like '%pdf%' as is_no_page,
                title ~* $2 as in_title, headings ~* $2 as in_heading, contents ~* $2 as in_text
            from web.page where url = any (array(select jsonb_array_elements_text($1::jsonb)))";
        self.rows(sql, &[&json!(urls).to_string(), pattern]).await
    }

    /// The hosts that datasheets print if their maker, their vendor or their text, which has these words, matches a
    /// regular expression.
    pub(crate) async fn imprints(&self, words: &str, pattern: &str) -> Result<Vec<Imprint>, StoreError> {
        let sql = r"select lower(found[1]) as host, count(distinct p.id) as documents
            from store.datasheet d join store.vendor v on v.id = d.vendor_id join store.page p using (document_id)
            cross join regexp_matches(p.contents, '(?:https?://|\m(?=www\.))((?:[a-z0-9-]+\.)+[a-z]{2,})', 'gi') found
            where d.maker ~* $1 or v.name ~* $1 or (p.words @@ plainto_tsquery('english', $2) and p.contents ~* $1)
            group by 1 order by 2 desc, 1 limit 5";
        self.rows(sql, &[pattern, words]).await
    }

    pub(crate) async fn homes(&self) -> Result<Vec<VendorHome>, StoreError> {
        let sql = "select v.name as vendor,
                (select home from store.run where vendor_id = v.id and home is not null order by id desc limit 1)
            from store.vendor v order by v.name";
        self.rows(sql, &[]).await
    }

    /// Every vendor, with what it has in common with those that are named.
    pub(crate) async fn ranges(&self, named: &[&str]) -> Result<Vec<VendorRange>, StoreError> {
        let sql = "with theirs as materialized (
                select distinct p.name from store.part p join store.vendor v on v.id = p.vendor_id
                where lower(v.name) in (select lower(jsonb_array_elements_text($1::jsonb)))
            )
            select v.name as vendor,
                array(select distinct family from store.datasheet where vendor_id = v.id and family is not null order by 1)
                    as families,
                (select count(*) from store.part p join theirs using (name) where p.vendor_id = v.id and p.grade is null)
                    as shared_parts
            from store.vendor v order by v.name";
        self.rows(sql, &[&json!(named).to_string()]).await
    }
}
