//! Keeps each part in the family of its current datasheet. Its id and its corrections go with it.

use diesel::QueryResult;
use diesel_async::AsyncPgConnection;
use serde::Deserialize;
use tracing::warn;

use crate::db::query::{self, prepared};

#[derive(Deserialize)]
struct UnusedCorrection {
    subject: String,
    family: String,
}

/// The parts must come with all their grades, and are yet to be published.
pub(super) async fn follow_datasheets(conn: &mut AsyncPgConnection, part_ids: &[i64]) -> QueryResult<()> {
    let refile = "update store.part p set family = moved.present
        from (
            select id, family as former,
                (select d.family from store.datasheet d
                where d.id = (select datasheet_id from store.part where id = own.headline_id)) as present
            from store.part own where id = any($1)
        ) moved
        where p.id = moved.id and moved.present <> moved.former
        returning jsonb_build_array(p.id, moved.former)";
    let moved: Vec<(i64, String)> = query::column(conn, prepared(refile), &[&part_ids]).await?;
    if moved.is_empty() {
        return Ok(());
    }
    let (ids, former_families): (Vec<_>, Vec<_>) = moved.into_iter().unzip();
    let leave_tables = "select store.tabulate(name, $1) from store.family where name = any($2)";
    query::execute(conn, leave_tables, &[&ids, &former_families]).await?;

    let unused = "select concat_ws(' ', p.name, p.grade, c.characteristic) as subject, p.family
        from store.correction c join store.part p on p.id = c.part_id
        where c.part_id = any($1) and c.withdrawn_at is null and not c.derived and not exists (
            select from store.characteristic k
            where (k.family, k.name) = (p.family, c.characteristic) and store.fits(c, k)
        )";
    for UnusedCorrection { subject, family } in query::rows(conn, unused, &[&ids]).await? {
        warn!(
            "{subject}: the part is now read as {family}, which has no such characteristic; \
            the correction is kept, and holds again once it has"
        );
    }
    Ok(())
}
