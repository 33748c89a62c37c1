//! Keeps suggestions, knows which are out of date, and lists them.

use serde_json::{Value as Json, json};

use super::{Item, Outdated, State, SuggestionRow};
use crate::{
    db::{Database, DbError},
    review::queue::Backlog,
};

/// How many of each kind of neighbour are judged again at once after a decision.
const MOST_NEIGHBOURS: usize = 300;

/// The vendors, or only the one named, whose items, models or reviewers have changed something.
pub async fn outdated(db: &Database, vendor: Option<&str>, models: &str) -> Result<Vec<Outdated>, DbError> {
    let sql = "select vendor_id, stamp
        from (select id as vendor_id, name from store.vendor union all select 0, '') v
        cross join lateral concat_ws(' ', $2,
            (select count(*) || '-' || count(withdrawn_at) from store.classification),
            (select sum(hashtext(concat(id, sha256, status))) from store.page
                where url is not null and coalesce(vendor_id, 0) = v.vendor_id),
            (select sum(hashtext(concat(p.id, s.id, d.url, d.family, s.replaced_at is null)))
                from store.datasheet d join store.page p using (document_id) join store.source s on s.datasheet_id = d.id
                where d.vendor_id = v.vendor_id)
        ) stamp
        where lower($1) in ('', lower(name))
            and stamp is distinct from (select old.stamp from store.suggested old where old.vendor_id = v.vendor_id)
        order by vendor_id";
    db.rows(sql, &[&vendor.unwrap_or_default(), &models]).await
}

/// The ids of a vendor's items, each with whether the extractor has placed it.
pub async fn ids_of(db: &Database, vendor: &Outdated) -> Result<Vec<(i64, bool)>, DbError> {
    let sql = "select jsonb_build_array(id, family is not null) from store.item
        where coalesce(vendor_id, 0) = $1 order by id";
    db.column(sql, &[&vendor.vendor_id]).await
}

/// `rows` have the columns of `store.suggestion`.
pub async fn keep_suggestions(db: &Database, rows: &[Json]) -> Result<(), DbError> {
    const COLUMNS: &str = "vendor_id, url, folder, kind, title, family, confidence, unsure, keywords, reasons";
    let sql = format!(
        "insert into store.suggestion as old select * from jsonb_populate_recordset(null::store.suggestion, $1)
        on conflict (page_id) do update set ({COLUMNS}) = (select {COLUMNS} from (select excluded.*) new)
        where old is distinct from excluded"
    );
    db.execute(&sql, &[&json!(rows)]).await.map(drop)
}

/// Notes that a vendor is up to date, and has suggestions for these items and no others.
pub async fn close_suggestions(db: &Database, vendor: &Outdated, ids: &[i64]) -> Result<(), DbError> {
    let sql = "with gone as (
            delete from store.suggestion s
            where coalesce(vendor_id, 0) = $1
                and not exists (select from unnest($3) id where id = s.page_id)
        )
        insert into store.suggested values ($1, $2) on conflict (vendor_id) do update set stamp = $2";
    db.execute(sql, &[&vendor.vendor_id, &vendor.stamp, &ids]).await.map(drop)
}

/// The items whose suggestions should follow a decision at once: those that wait, and the item's neighbours.
pub async fn ids_near(db: &Database, item: &Item) -> Result<Vec<i64>, DbError> {
    let sql = format!(
        "select page_id from store.suggestion where page_id = any (array(
            select $1
            union (select page_id from web.suggestion where state = 'waiting' order by page_id limit {MOST_NEIGHBOURS})
            union (select page_id from store.suggestion where starts_with(url, $3)
                order by folder <> $3, not unsure, page_id limit {MOST_NEIGHBOURS})
            union (select page_id from store.link where destination_url = $2 limit {MOST_NEIGHBOURS})
            union (select s.page_id from store.link l join store.suggestion s on s.url = l.destination_url
                where l.page_id = $1 limit {MOST_NEIGHBOURS})
        ))
        order by page_id"
    );
    db.column(&sql, &[&item.id, &item.url, item.folders.last().unwrap_or(&item.url)]).await
}

/// Suggestions or decisions from the id `first` on. `family` may be `none`, or empty for all.
pub async fn listed(
    db: &Database,
    state: State,
    family: &str,
    first: i64,
    most: usize,
) -> Result<Vec<SuggestionRow>, DbError> {
    let sql = format!(
        "select * from ({}) list where id >= $2 and $1 in ('', coalesce(family, 'none'))
        order by id limit $3",
        list(state)
    );
    db.rows(&sql, &[&family, &first, &most]).await
}

/// How many items of each family, and of `none`, are in a state.
pub async fn listed_counts(db: &Database, state: State) -> Result<Vec<Backlog>, DbError> {
    let sql = format!(
        "select coalesce(family, 'none') as family, count(*) from ({}) list group by 1 order by 1",
        list(state)
    );
    db.rows(&sql, &[]).await
}

fn list(state: State) -> String {
    match state {
        State::Decided => "select decision_id as id, * from web.decision where withdrawn_at is null".into(),
        state => format!("select page_id as id, * from web.suggestion where state = '{}'", state.name()),
    }
}
