//! Which URL serves which datasheet.

use advisor_crawl::http::Validators;
use chrono::{DateTime, Utc};
use diesel::{
    ExpressionMethods, QueryDsl, QueryResult, QueryableByName,
    dsl::now,
    sql_query,
    sql_types::{Array, BigInt, Integer, Nullable, Text},
};
use diesel_async::{AsyncPgConnection, RunQueryDsl};
use url::Url;

use super::{
    run::Run,
    schema::{datasheet, source},
};

/// That an address served a document which is in the database already.
#[derive(Debug, Clone)]
pub struct Sighting {
    pub sha256: String,
    pub url: Url,
    pub validators: Validators,
}

/// A sighting that is news, by its place in the list.
#[derive(QueryableByName)]
struct Moved {
    #[diesel(sql_type = BigInt)]
    place: i64,
    #[diesel(sql_type = BigInt)]
    datasheet_id: i64,
}

/// As [`note`] for each, but with one statement for all that are where they were.
pub(super) async fn note_all(
    db: &mut AsyncPgConnection,
    vendor_id: i32,
    run: Run,
    sightings: &[Sighting],
) -> QueryResult<Vec<i64>> {
    let column = |cell: fn(&Sighting) -> Option<String>| sightings.iter().map(cell).collect::<Vec<_>>();
    let moved: Vec<Moved> = sql_query(
        "with seen as materialized (
            select seen.*, (
                select id from store.datasheet
                where vendor_id = $1 and document_id = (select id from store.document where sha256 = seen.sha256)
            ) as datasheet_id
            from unnest($3, $4, $5, $6) with ordinality as seen (sha256, url, etag, last_modified, place)
        ), unmoved as (
            update store.source s set last_run_id = $2, etag = seen.etag, last_modified = seen.last_modified
            from seen
            where s.datasheet_id = seen.datasheet_id and s.url = seen.url and s.replaced_at is null
            returning seen.place, s.datasheet_id, s.url
        )
        select place, datasheet_id from seen
        where datasheet_id is not null and place not in (
            select place from unmoved u where u.url = (select url from store.datasheet where id = u.datasheet_id)
        )
        order by place",
    )
    .bind::<Integer, _>(vendor_id)
    .bind::<BigInt, _>(run.id)
    .bind::<Array<Nullable<Text>>, _>(column(|seen| Some(seen.sha256.clone())))
    .bind::<Array<Nullable<Text>>, _>(column(|seen| Some(without_credentials(&seen.url))))
    .bind::<Array<Nullable<Text>>, _>(column(|seen| seen.validators.etag.clone()))
    .bind::<Array<Nullable<Text>>, _>(column(|seen| seen.validators.last_modified.clone()))
    .load(db)
    .await?;

    let mut touched = Vec::new();
    for Moved { place, datasheet_id } in moved {
        let Sighting { url, validators, .. } = &sightings[place as usize - 1];
        touched.extend(note(db, vendor_id, datasheet_id, &without_credentials(url), validators, Some(run)).await?);
    }
    Ok(touched)
}

/// Notes that `url` now serves the datasheet `id`. Returns the datasheets that gained or lost the URL.
pub(super) async fn note(
    db: &mut AsyncPgConnection,
    vendor_id: i32,
    id: i64,
    url: &str,
    validators: &Validators,
    run: Option<Run>,
) -> QueryResult<Vec<i64>> {
    let known = source::table
        .inner_join(datasheet::table)
        .filter(source::url.eq(url))
        .filter(datasheet::vendor_id.eq(vendor_id))
        .select((source::id, source::datasheet_id, source::replaced_at.is_null()));
    let known: Vec<(i64, i64, bool)> = known.load(db).await?;
    let Validators { etag, last_modified } = validators;
    let last_run =
        run.map(|run| (source::last_run_id.eq(run.id), source::etag.eq(etag), source::last_modified.eq(last_modified)));

    let mut touched = Vec::new();
    if known.iter().all(|&(_, served, _)| served != id) {
        let row = (source::datasheet_id.eq(id), source::url.eq(url), source::last_run_id.eq(run.map(|run| run.id)));
        diesel::insert_into(source::table)
            .values((row, source::etag.eq(etag), source::last_modified.eq(last_modified)))
            .execute(db)
            .await?;
        touched.push(id);
    }
    for (source_id, served, in_force) in known {
        let update = diesel::update(source::table.find(source_id));
        if served == id && (!in_force || run.is_some()) {
            update.set((source::replaced_at.eq(None::<DateTime<Utc>>), last_run)).execute(db).await?;
        } else if served != id && in_force {
            update.set(source::replaced_at.eq(now)).execute(db).await?;
        }
        if (served == id) != in_force {
            touched.push(served);
        }
    }

    // The best source still serves the sheet, is on the web, and was seen last.
    sql_query(
        "update store.datasheet d set url = best.url
        from unnest($1) as sheet (id), lateral (
            select s.url from store.source s where s.datasheet_id = sheet.id
            order by s.replaced_at is not null, s.url like 'file:%', s.last_run_id desc nulls last, s.id limit 1
        ) best
        where d.id = sheet.id and d.url <> best.url",
    )
    .bind::<Array<BigInt>, _>([&touched[..], &[id]].concat())
    .execute(db)
    .await?;
    Ok(touched)
}

pub(super) fn without_credentials(url: &Url) -> String {
    let mut url = url.clone();
    // These fail only for URLs that can hold no credentials.
    url.set_password(None).and_then(|()| url.set_username("")).ok();
    url.into()
}
