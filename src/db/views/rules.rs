//! Gives SQL what it needs of the models to apply decisions, compare makers and understand codes.

use advisor_core::model::{Characteristic, Family, Pick, Words};
use diesel::QueryResult;
use diesel_async::{AsyncConnection, AsyncPgConnection, SimpleAsyncConnection};
use postgres_protocol::escape::escape_literal;
use serde_json::{Value as Json, json};

use super::{Refresh, TAKE_OVER};
use crate::db::query;

/// The rows of a family's characteristics that differ from the rules in `$2`.
const OUTDATED: &str = "jsonb_populate_recordset(null::store.characteristic, $2) new
    where (k.family, k.name) = ($1, new.name) and (k.position, k.by_grade, k.pick, k.formula, k.plausible, k.one_of)
        is distinct from (new.position, new.by_grade, new.pick, new.formula, new.plausible, new.one_of)";

/// A reader gives rules only to a database that has none, since its models may be on trial.
pub(super) async fn refresh_family(conn: &mut AsyncPgConnection, family: &Family, refresh: Refresh) -> QueryResult<()> {
    let sql = format!("select exists (select from store.characteristic k, {OUTDATED} and ($3 or k.position is null))");
    if !query::value::<bool>(conn, &sql, &[&family.name, &rules(family), &(refresh == Refresh::Fully)]).await? {
        return Ok(());
    }
    conn.transaction(async |conn| {
        conn.batch_execute(TAKE_OVER).await?;
        write_family(conn, family).await
    })
    .await
}

/// Also applies the family's decisions anew. Must run in a transaction that has taken over.
pub(super) async fn write_family(conn: &mut AsyncPgConnection, family: &Family) -> QueryResult<()> {
    let sql = format!(
        "update store.characteristic k set (position, by_grade, pick, formula, plausible, one_of)
            = (new.position, new.by_grade, new.pick, new.formula, new.plausible, new.one_of)
        from {OUTDATED}"
    );
    query::execute(conn, &sql, &[&family.name, &rules(family)]).await?;
    query::execute(conn, "select store.publish_decided($1)", &[&family.name]).await.map(drop)
}

fn rules(family: &Family) -> Json {
    let rule = |(position, own): (usize, &Characteristic)| {
        let pick = match own.pick {
            Pick::Lowest => Some("lowest"),
            Pick::Highest => Some("highest"),
            Pick::Agreed | Pick::First => None,
        };
        json!({
            "name": own.name,
            "position": position,
            "by_grade": family.differs_by_grade(own),
            "pick": pick.filter(|_| own.dimension().is_some()),
            "formula": own.derive.as_ref().map(|formula| formula.postfix()),
            "plausible": own.plausible.map(|range| format!("[{},{}]", range.low, range.high)),
            "one_of": (!own.one_of.is_empty()).then(|| Vec::from_iter(own.one_of.iter().map(ToString::to_string))),
        })
    };
    family.characteristics.iter().enumerate().map(rule).collect()
}

/// Writes the names of makers and the suffixes of codes if they have changed, and then matches all offers anew.
pub(super) async fn refresh_words(conn: &mut AsyncPgConnection, words: &Words, refresh: Refresh) -> QueryResult<()> {
    let Words { makers, companies, suffixes, .. } = words;
    let vague = [&companies.legal_forms, &companies.rare_legal_forms, &companies.trades, &companies.optional_endings];
    let vague: Vec<_> = vague.into_iter().chain([&makers.vague_words]).flat_map(|list| list.iter()).collect();
    let makers = json!(makers.present_makers());
    let patterns = [suffixes.packing_pattern(), suffixes.other_product_pattern()];

    let is_outdated = "select ($5 or not exists (select from store.vague_word)) and not (
        (store.packing_pattern(), store.other_product_pattern()) = ($3, $4)
        and (select coalesce(jsonb_object_agg(alias, maker), '{}') from store.maker) = $1
        and array(select word from store.vague_word order by 1) = array(select distinct unnest($2) order by 1)
    )";
    let is_writer = refresh == Refresh::Fully;
    if !query::value::<bool>(conn, is_outdated, &[&makers, &vague, &patterns[0], &patterns[1], &is_writer]).await? {
        return Ok(());
    }
    let [packing, other_product] = patterns.map(|pattern| escape_literal(&pattern));
    // The indexes hold what the functions gave, so they are built again with them.
    let replace_patterns = format!(
        "create or replace function store.packing_pattern() returns text language sql immutable parallel safe
            return {packing};
        create or replace function store.other_product_pattern() returns text language sql immutable parallel safe
            return {other_product};
        reindex index store.part_bare_code;
        reindex index store.orderable_bare_code;
        reindex index store.offer_code_forms_idx;
        select store.match_offers(array(select id from store.offer))"
    );
    conn.transaction(async |conn| {
        conn.batch_execute(TAKE_OVER).await?;
        conn.batch_execute("select store.lock_offers(); delete from store.maker; delete from store.vague_word").await?;
        query::execute(conn, "insert into store.maker select * from jsonb_each_text($1)", &[&makers]).await?;
        query::execute(conn, "insert into store.vague_word select distinct unnest($1)", &[&vague]).await?;
        conn.batch_execute(&replace_patterns).await
    })
    .await
}
