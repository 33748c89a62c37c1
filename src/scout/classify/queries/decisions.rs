//! Keeps what reviewers decided, and tells the navigator what is known of a site.

use advisor_crawl::navigate::SiteHistory;
use serde_json::{Value as Json, json};

use super::{FamilyDecision, FolderShare, Item};
use crate::db::{Database, DbError, Params, query};

/// Two reviewers who decide at the same moment take turns, so that the second finds the decision of the first.
const DECISION_LOCK: i64 = i64::from_be_bytes(*b"advisorc");

/// The decisions in force on the URL `$1`, or on the item with the id `$2`, which may have had another URL.
const IN_FORCE: &str = "withdrawn_at is null
    and (url = $1 or id in (select classification_id from store.decided where page_id = $2))";

fn id_of(item: Option<&Item>) -> Option<i64> {
    item.map(|item| item.id)
}

pub async fn decision(db: &Database, url: &str, item: Option<&Item>) -> Result<Option<FamilyDecision>, DbError> {
    let sql = format!("select * from store.classification where {IN_FORCE} order by id");
    Ok(db.rows(&sql, &[&url, &id_of(item)]).await?.pop())
}

/// Replaces the decision with the id `replaced`. `decision` has its `family`, `suggested` and `votes`.
///
/// Stores nothing, and gives `false`, if another decision is in force by now.
pub async fn classify(
    db: &Database,
    item: &Item,
    author: &str,
    decision: &Json,
    replaced: Option<i64>,
) -> Result<bool, DbError> {
    let sql = format!(
        "with withdrawn as (
            update store.classification set withdrawn_at = now(), withdrawn_by = $3 where {IN_FORCE} returning id
        )
        insert into store.classification
            (url, author, title, terms, sha256, vendor_id, family, suggested, votes, replaces)
        select $1, $3, $4, $5, case when i.datasheet_id is not null then i.sha256 end, i.vendor_id,
            new.family, new.suggested, new.votes, (select max(id) from withdrawn)
        from store.item i, jsonb_populate_record(null::store.classification, $6) new
        where i.id = $2"
    );
    let params: Params = &[&item.url, &item.id, &author, &item.title, &json!(item.terms), decision];
    change_unless_overtaken(db, &sql, params, replaced).await
}

/// Takes back the decision with the id `undone`, and brings back the one that it replaced. Otherwise as [`classify`].
pub async fn unclassify(
    db: &Database,
    url: &str,
    item: Option<&Item>,
    author: &str,
    undone: i64,
) -> Result<bool, DbError> {
    let sql = format!(
        "with withdrawn as (
            update store.classification set withdrawn_at = now(), withdrawn_by = $3 where {IN_FORCE} returning replaces
        )
        update store.classification set withdrawn_at = null, withdrawn_by = null
        where id = (select max(replaces) from withdrawn)"
    );
    change_unless_overtaken(db, &sql, &[&url, &id_of(item), &author], Some(undone)).await
}

/// The first two of `params` are those of [`IN_FORCE`].
async fn change_unless_overtaken(
    db: &Database,
    change: &str,
    params: Params<'_>,
    expected: Option<i64>,
) -> Result<bool, DbError> {
    let latest = format!("select max(id) from store.classification where {IN_FORCE}");
    db.transaction(async |conn| {
        query::lock_until_commit(conn, DECISION_LOCK).await?;
        if query::value::<Option<i64>>(conn, &latest, &params[..2]).await? != expected {
            return Ok(false);
        }
        query::execute(conn, change, params).await.map(|_| true)
    })
    .await
}

/// What earlier runs and reviewers have found out about a vendor's site, for a search for some families.
pub async fn site_history(db: &Database, vendor: &str, families: &[String]) -> Result<SiteHistory, DbError> {
    let sql = "with vendor as (select id from store.vendor where lower(name) = lower($1)),
        known as materialized (
            select url, decided, coalesce(family = any ($2), false) as sought
            from store.known where vendor_id = (select id from vendor) and url like 'http%'
        )
        select array(select distinct store.site(url) from known) as sites,
            array(select url from known where decided and sought order by url) as chosen,
            array(select url from known where decided and not sought) as refused,
            array(
                select k.url from known k join store.page p using (url) where decided and sought and p.status <> 200
            ) as gone,
            array(
                select url from store.page where status = 200 and id in (
                    select l.page_id from known k
                    cross join lateral (select page_id from store.link where destination_url = k.url limit 20) l
                    where sought and not decided
                )
            ) as linking_pages,
            array(
                select d.url from store.datasheet d
                where vendor_id = (select id from vendor) and family = any ($2) and url like 'http%'
                    and exists (select from store.part where datasheet_id = d.id and listed)
            ) as datasheets";
    #[derive(serde::Deserialize)]
    struct HistoryRow {
        sites: Vec<String>,
        #[serde(flatten)]
        history: SiteHistory,
    }
    let rows = db.rows(sql, &[&vendor, &families]).await?;
    let HistoryRow { sites, mut history } = rows.into_iter().next().expect("the query has one row");
    let mut codes = super::folder_shares(db, &sites.iter().map(String::as_str).collect::<Vec<_>>()).await?;
    codes.retain(|share| share.is_code);
    codes.sort_by(|one, other| one.folder.cmp(&other.folder));
    let mut codes = codes.into_iter().peekable();
    while let Some(share) = codes.next() {
        // The code of a site would speak for its news too, and so would one that is all owed to an inner folder.
        let is_owed = |inner: &FolderShare| inner.folder.starts_with(&share.folder) && inner.items == share.items;
        if sites.contains(&share.folder) || codes.peek().is_some_and(is_owed) {
            continue;
        }
        let FolderShare { folder, family, items, decided, known, .. } = share;
        if family.is_some_and(|family| families.contains(&family)) {
            history.folders.insert(folder, true);
        } else if decided == items && items == known {
            history.folders.insert(folder, false);
        }
    }
    Ok(history)
}
