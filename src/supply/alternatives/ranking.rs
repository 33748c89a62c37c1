//! The query that picks and orders the candidates, so that a large family never leaves the database.

use advisor_core::{
    lifecycle::Lifecycle,
    model::{Better, several},
};
use postgres_protocol::escape::{escape_identifier, escape_literal};
use serde::Deserialize;

use super::{Criterion, Options};
use crate::{
    db::{Database, DbError, Params},
    search::{self, is_no_summary},
    supply::Part,
};

pub(super) async fn best_ids(
    db: &Database,
    view: &str,
    original: &Part,
    criteria: &[Criterion<'_>],
    options: &Options,
) -> Result<Vec<i64>, DbError> {
    #[derive(Deserialize)]
    struct Ranked {
        part_id: i64,
    }
    let (allow_worse, limit) = (i32::from(options.allow_worse), i64::from(options.limit));
    let params: Params = &[&original.part_id, &allow_worse, &limit];
    let ranked: Vec<Ranked> = search::select(db, &statement(view, original, criteria), params).await?;
    Ok(ranked.into_iter().map(|row| row.part_id).collect())
}

/// Only grades stand for a part that has them, since its summary may be of no one grade.
fn statement(view: &str, original: &Part, criteria: &[Criterion]) -> String {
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
    let ending = [Lifecycle::NotForNewDesigns, Lifecycle::LastTimeBuy, Lifecycle::Discontinued, Lifecycle::Obsolete];
    let ending = ending.map(|lifecycle| escape_literal(lifecycle.name())).join(", ");
    let view = format!("public.{}", escape_identifier(view));
    let is_no_summary = is_no_summary(&view);
    format!(
        "select p.part_id
        from {view} p
        join public.parts s on s.part_id = p.part_id
        where $1 not in (s.part_id, s.headline_id) and {worse} <= $2 and {compared} > {worse} and {is_no_summary}
        order by {worse}, {lacking} + {unverified} > 0,
            not s.listed or coalesce(s.site_lifecycle, s.lifecycle, '') in ({ending}),
            {lacking}, {unlike}, {distance}, p.part, p.vendor, p.grade
        limit $3"
    )
}
