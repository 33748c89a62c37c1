//! The query that picks and orders the candidates, so that a large family never leaves the database.

use advisor_core::{lifecycle::Lifecycle, model::Better};

use super::{Criterion, Options};
use crate::{
    search::is_no_summary,
    store::{identifier, literal},
    supply::Part,
};

/// Gives part ids. Only grades stand for a part that has them, since its summary may be of no one grade.
pub(super) fn statement(view: &str, original: &Part, criteria: &[Criterion], options: &Options) -> String {
    let [mut worse, mut compared, mut lacking, mut unverified, mut unlike, mut distance] = [const { Vec::new() }; 6];
    for &(own, better) in criteria {
        let column = format!("p.{}", identifier(&own.name));
        let Some(value) = original.value(own) else {
            match better {
                Some(Better::Same) => unverified.push("1".into()),
                Some(_) => unverified.push(format!("({column} is not null)::int")),
                None => {}
            }
            continue;
        };
        let wanted = value.number().map_or_else(|| literal(&value.to_string()), |number| format!("({number})"));
        let operator = match better {
            Some(Better::Higher) => "<",
            Some(Better::Lower) => ">",
            Some(Better::Same) => "<>",
            None if value.number().is_some() => continue,
            None => {
                unlike.push(format!("({column} is distinct from {wanted})::int"));
                continue;
            }
        };
        worse.push(format!("({column} {operator} {wanted} is true)::int"));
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
    let ending = ending.map(|lifecycle| literal(lifecycle.name())).join(", ");
    let itself = match original.grade {
        Some(_) => format!("p.part_id = {}", original.part_id),
        None => format!("p.part = {} and p.vendor = {}", literal(&original.part), literal(&original.vendor)),
    };
    let view = format!("public.{}", identifier(view));
    let (is_no_summary, Options { allow_worse, limit, .. }) = (is_no_summary(&view), options);
    format!(
        "select array[p.part_id::text] as cells
        from {view} p
        join public.parts s on s.part_id = p.part_id
        where not ({itself}) and {worse} <= {allow_worse} and {compared} > {worse} and {is_no_summary}
        order by {worse}, {lacking} + {unverified} > 0,
            not s.listed or coalesce(s.site_lifecycle, s.lifecycle, '') in ({ending}),
            {lacking}, {unlike}, {distance}, p.part, p.vendor, p.grade
        limit {limit}"
    )
}
