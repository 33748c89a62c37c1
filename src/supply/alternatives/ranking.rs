//! The query that picks and orders the candidates, so that a large family never leaves the database.

use advisor_core::{
    lifecycle::Lifecycle,
    model::{Better, several},
};
use indexmap::IndexMap;
use postgres_protocol::escape::{escape_identifier, escape_literal};
use serde::Deserialize;

use super::{Criterion, Options};
use crate::{
    db::{Database, DbError, Params, views},
    search::{self, is_no_summary},
    supply::Part,
};

/// So many parts share a statement, which saves as many trips to the server.
const RANKED_AT_ONCE: usize = 50;

/// For each original, the ids of its best alternatives.
pub(super) async fn best_ids(
    db: &Database,
    wanted: &[(&Part, Vec<Criterion<'_>>)],
    options: &Options,
) -> Result<Vec<Vec<i64>>, DbError> {
    #[derive(Deserialize)]
    struct Ranked {
        place: usize,
        ids: Vec<i64>,
    }
    let (allow_worse, limit) = (i32::from(options.allow_worse), i64::from(options.limit));
    let params: Params = &[&allow_worse, &limit];
    let mut of_families = IndexMap::<_, Vec<_>>::new();
    for (place, (original, _)) in wanted.iter().enumerate() {
        of_families.entry(original.family.as_str()).or_default().push(place);
    }
    let mut ranked = vec![Vec::new(); wanted.len()];
    for (family, places) in of_families {
        let view = format!("public.{}", escape_identifier(&views::family_view(db, family).await?));
        let candidates = candidates(&view);
        for places in places.chunks(RANKED_AT_ONCE) {
            let ranking = |&place: &usize| {
                let (original, criteria) = &wanted[place];
                format!("select {place} as place, array({}) as ids", statement(original, criteria))
            };
            // The server reads the candidates once if several rankings use them.
            let rankings = Vec::from_iter(places.iter().map(ranking)).join(" union all ");
            let sql = format!("select * from (with candidate as ({candidates}) {rankings}) ranked");
            for Ranked { place, ids } in search::select(db, &sql, params).await? {
                ranked[place] = ids;
            }
        }
    }
    Ok(ranked)
}

/// Only grades stand for a part that has them, since its summary may be of no one grade.
fn candidates(view: &str) -> String {
    let ending = [Lifecycle::NotForNewDesigns, Lifecycle::LastTimeBuy, Lifecycle::Discontinued, Lifecycle::Obsolete];
    let ending = ending.map(|lifecycle| escape_literal(lifecycle.name())).join(", ");
    // No characteristic's name starts with an underscore.
    format!(
        "select p.*, s.headline_id as _headline_id,
            not s.listed or coalesce(s.site_lifecycle, s.lifecycle, '') in ({ending}) as _is_ending
        from {view} p
        join public.parts s on s.part_id = p.part_id
        where {}",
        is_no_summary(view)
    )
}

fn statement(original: &Part, criteria: &[Criterion]) -> String {
    let [mut worse, mut compared, mut lacking, mut unverified, mut unlike, mut distance] = [const { Vec::new() }; 6];
    for &(own, better) in criteria {
        let column = format!("p.{}", escape_identifier(&own.name));
        let Some(value) = original.value(own) else {
            match better {
                Some(Better::Same) => unverified.push("1".into()),
                Some(_) => unverified.push(format!("({column} is not null)::int")),
                None => {}
            }
            continue;
        };
        let wanted = match value.number() {
            Some(number) => format!("({number})"),
            None if own.several => {
                let choices: Vec<_> = several::split(&value.to_string()).map(escape_literal).collect();
                format!("array[{}]", choices.join(", "))
            }
            None => escape_literal(&value.to_string()),
        };
        let is_worse = match better {
            Some(Better::Higher) => format!("{column} < {wanted}"),
            Some(Better::Lower) => format!("{column} > {wanted}"),
            Some(Better::Same) if own.several => format!("not {column} @> {wanted}"),
            Some(Better::Same) => format!("{column} <> {wanted}"),
            None if value.number().is_some() => continue,
            None => {
                unlike.push(format!("({column} is distinct from {wanted})::int"));
                continue;
            }
        };
        worse.push(format!("(({is_worse}) is true)::int"));
        compared.push(format!("({column} is not null)::int"));
        lacking.push(format!("({column} is null)::int"));
        if value.number().is_some() {
            distance.push(format!("coalesce(abs({column} - {wanted}) / nullif(abs({column}) + abs({wanted}), 0), 0)"));
        }
    }
    // A bare number would name a column in `order by`.
    let sum = |terms: Vec<String>| terms.iter().fold("0 + 0".to_owned(), |sum, term| format!("{sum} + {term}"));
    let [worse, compared, lacking, unverified, unlike, distance] =
        [worse, compared, lacking, unverified, unlike, distance].map(sum);
    let id = original.part_id;
    format!(
        "select p.part_id from candidate p
        where {id} not in (p.part_id, p._headline_id) and {worse} <= $1 and {compared} > {worse}
        order by {worse}, {lacking} + {unverified} > 0, p._is_ending,
            {lacking}, {unlike}, {distance}, p.part, p.vendor, p.grade
        limit $2"
    )
}
