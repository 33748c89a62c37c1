//! Profiles of texts, and what is known of other items.

use std::collections::{HashMap, HashSet};

use serde_json::json;

use super::{Example, FolderShare, Item, Profile, Terms, Unprofiled};
use crate::db::{Database, DbError};

/// How much of a text is profiled. It has said what it is about by then.
const OPENING_CHARACTERS: usize = 12_000;
/// These bound the time of a suggestion, however much is stored.
const DATASHEETS_PER_FAMILY: usize = 200;
const MOST_DECISIONS: usize = 3000;
const SAMPLED_PROFILES: usize = 1000;

/// Those of the items whose text has changed since it was profiled. A page comes without its site's menus.
pub async fn unprofiled(db: &Database, ids: &[i64]) -> Result<Vec<Unprofiled>, DbError> {
    let sql = format!(
        r"select p.id, own.sha256, case when w.own_text is null then p.title else e.title end as title,
            concat_ws('; ', nullif(keywords, ''), nullif(description, '')) as meta,
            case when w.own_text is null then headings else array_to_string(array(
                select heading from string_to_table(headings, e'\n') heading
                where strpos(e'\n' || w.own_text, e'\n' || heading || e'\n') > 0
            ), e'\n') end as headings,
            left(coalesce(w.own_text, contents), {OPENING_CHARACTERS}) as opening
        from store.page p
        left join store.wording w on w.page_id = p.id
        left join store.entry e on e.page_id = p.id
        cross join lateral (select p.sha256 || coalesce(md5(w.own_text), '') as sha256) own
        where p.id = any ($1)
            and not exists (select from store.profile old where old.page_id = p.id and old.sha256 = own.sha256)
        order by p.id"
    );
    db.rows(&sql, &[&ids]).await
}

/// Those of the words that text search ignores.
pub async fn stop_words(db: &Database, words: &HashSet<String>) -> Result<HashSet<String>, DbError> {
    let sql = "select word from unnest($1) word where ts_lexize('english_stem', word) = '{}'";
    Ok(db.column(sql, &[&Vec::from_iter(words)]).await?.into_iter().collect())
}

pub async fn keep_profiles(db: &Database, profiles: &[Profile]) -> Result<(), DbError> {
    let sql = "insert into store.profile select * from jsonb_populate_recordset(null::store.profile, $1)
        on conflict (page_id) do update set sha256 = excluded.sha256, stated = excluded.stated, terms = excluded.terms";
    db.execute(sql, &[&json!(profiles)]).await.map(drop)
}

pub async fn items(db: &Database, ids: &[i64]) -> Result<Vec<Item>, DbError> {
    db.rows(include_str!("items.sql"), &[&ids]).await
}

/// As much of an item's text as a reviewer would skim.
pub async fn opening(db: &Database, id: i64) -> Result<String, DbError> {
    let sql = "select left(contents, 2500) from store.page where id = $1";
    Ok(db.column(sql, &[&id]).await?.pop().unwrap_or_default())
}

/// The ids of the texts that a URL gives. A datasheet in HTML has two, of which one is an item.
pub async fn ids_at(db: &Database, url: &str) -> Result<Vec<i64>, DbError> {
    let sql = "select id from store.page where url = $1
        union
        select p.id from store.source s join store.datasheet d on d.id = s.datasheet_id join store.page p using (document_id)
        where s.url = $1 and s.replaced_at is null";
    db.column(sql, &[&url]).await
}

/// The ids of the datasheets that the extractor placed, and of the items that reviewers decided on.
pub async fn known_ids(db: &Database) -> Result<Vec<i64>, DbError> {
    db.column("select id from store.item where family is not null union select page_id from store.decided", &[]).await
}

/// The latest decisions, and some datasheets of each family.
pub async fn examples(db: &Database) -> Result<Vec<Example>, DbError> {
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
    db.rows(&sql, &[]).await
}

/// Profiles from all over, to tell common words from rare ones.
pub async fn sampled_terms(db: &Database) -> Result<Vec<Terms>, DbError> {
    let sql = format!("select terms from store.profile order by hashint8(page_id) limit {SAMPLED_PROFILES}");
    db.column(&sql, &[]).await
}

pub async fn folder_shares(db: &Database, sites: &[&str]) -> Result<Vec<FolderShare>, DbError> {
    let sql = "select * from web.folder where site = any ($1) order by items desc, family";
    db.rows(sql, &[&sites]).await
}

/// The trust in each source, by its name.
pub async fn trust(db: &Database) -> Result<HashMap<String, f64>, DbError> {
    Ok(db.column("select jsonb_object_agg(source, trust) from web.trust", &[]).await?.pop().unwrap_or_default())
}
