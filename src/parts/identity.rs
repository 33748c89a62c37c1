//! Decides which stored parts a datasheet describes, and adds those that are new.

use advisor_extract::Datasheet;
use diesel::QueryResult;
use diesel_async::AsyncPgConnection;
use indexmap::{IndexMap, IndexSet};

use crate::db::{
    Params,
    query::{self, prepared},
};

/// The id of the part or grade of each record, in the records' order.
pub(super) async fn part_ids(
    conn: &mut AsyncPgConnection,
    datasheet_id: i64,
    sheet: &Datasheet,
) -> QueryResult<Vec<i64>> {
    // With `offset 0`, each is looked up by its key.
    const WANTED: &str = "unnest($1, $2) with ordinality as w (headline_id, grade, place)
        left join lateral (
            select id from store.part where headline_id = w.headline_id and grade is not distinct from w.grade offset 0
        ) p on true";
    let headlines = headline_ids(conn, datasheet_id, sheet).await?;
    let headline_ids: Vec<_> = sheet.records.iter().map(|record| headlines[record.part.as_str()]).collect();
    let grades: Vec<_> = sheet.records.iter().map(|record| record.grade.as_deref()).collect();
    if grades.iter().all(Option::is_none) {
        return Ok(headline_ids);
    }
    let params: Params = &[&headline_ids, &grades];
    let add_grades = format!(
        "insert into store.part (vendor_id, family, name, grade, headline_id, listed, site_lifecycle)
        select whole.vendor_id, whole.family, whole.name, w.grade, whole.id, whole.listed, whole.site_lifecycle
        from {WANTED}
        cross join lateral (select * from store.part where id = w.headline_id offset 0) whole
        where p.id is null order by w.place"
    );
    query::execute(conn, prepared(&add_grades), params).await?;
    query::column(conn, prepared(&format!("select p.id from {WANTED} order by w.place")), params).await
}

async fn headline_ids<'a>(
    conn: &mut AsyncPgConnection,
    datasheet_id: i64,
    sheet: &'a Datasheet,
) -> QueryResult<IndexMap<&'a str, i64>> {
    let names = Vec::from_iter(sheet.records.iter().map(|record| record.part.as_str()).collect::<IndexSet<_>>());
    let known: Vec<Option<i64>> =
        query::column(conn, prepared(include_str!("identity.sql")), &[&datasheet_id, &names]).await?;
    let new_names: Vec<_> = names.iter().zip(&known).filter(|(_, id)| id.is_none()).map(|(name, _)| *name).collect();
    let add = "insert into store.part (vendor_id, family, name)
        select d.vendor_id, d.family, new.name
        from store.datasheet d, unnest($2) with ordinality as new (name, place)
        where d.id = $1 order by new.place
        returning id";
    let mut added = query::column::<i64>(conn, prepared(add), &[&datasheet_id, &new_names]).await?.into_iter();
    Ok(names.into_iter().zip(known).filter_map(|(name, id)| Some((name, id.or_else(|| added.next())?))).collect())
}
