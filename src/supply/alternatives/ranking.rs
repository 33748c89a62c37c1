//! The query that picks the candidates worth comparing, so that a large family never leaves the database.

use advisor_core::model::{Better, Characteristic, several};
use indexmap::IndexMap;
use postgres_protocol::escape::{escape_identifier, escape_literal};
use serde::Deserialize;

use super::{
    Options, USUALLY_ALLOWED_WORSE, Wanted,
    criteria::Criterion,
    variant::{PACKAGE, SIZE},
};
use crate::{
    db::{Database, DbError, Params, views},
    search::{self, Value, is_no_summary},
    supply::part::ENDING,
};

/// The query sees neither pins nor test conditions, so it gives this many more candidates than are to be shown.
const SPARE_CANDIDATES: i64 = 12;
/// Unless worse parts are asked for, none is offered that falls short of a needed value by more than this factor.
const NEAR_MISS_FACTOR: u8 = 2;
/// A value that is worse or unknown counts as much as one that is three times the original's.
const SHORTFALL_DISTANCE: f32 = 0.5;
/// PostgreSQL's limit for a function.
const MOST_ARGUMENTS: usize = 100;
/// So many parts share a statement, which saves as many trips to the server.
const RANKED_AT_ONCE: usize = 50;

/// For each original, the ids of its most promising candidates, the closest first.
pub(super) async fn shortlists(
    db: &Database,
    wanted: &[Wanted<'_>],
    options: &Options,
) -> Result<Vec<Vec<i64>>, DbError> {
    #[derive(Deserialize)]
    struct Ranked {
        place: usize,
        ids: Vec<i64>,
    }
    let allow_worse = i32::from(options.allow_worse.unwrap_or(USUALLY_ALLOWED_WORSE));
    let limit = 2 * i64::from(options.limit) + SPARE_CANDIDATES;
    let params: Params = &[&allow_worse, &limit];
    let mut of_families = IndexMap::<_, Vec<_>>::new();
    for (place, original) in wanted.iter().enumerate() {
        of_families.entry(original.part().family.as_str()).or_default().push(place);
    }
    let mut ranked = vec![Vec::new(); wanted.len()];
    for (family, places) in of_families {
        let view = format!("public.{}", escape_identifier(&views::family_view(db, family).await?));
        let candidates = candidates(&view);
        for places in places.chunks(RANKED_AT_ONCE) {
            let ranking = |&place: &usize| {
                format!("select {place} as place, array({}) as ids", statement(&wanted[place], options))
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
    let ending = ENDING.map(|lifecycle| escape_literal(lifecycle.name())).join(", ");
    // No characteristic's name starts with an underscore.
    format!(
        "select p.*, s.headline_id as _headline_id, coalesce(s.maker, s.vendor) as _maker,
            array(
                select package from store.orderable o where (o.part_id, o.datasheet_id) = (s.headline_id, s.datasheet_id)
            ) as _packages,
            not s.listed or coalesce(s.site_lifecycle, s.lifecycle, '') in ({ending}) as _is_ending
        from {view} p
        join public.parts s on s.part_id = p.part_id
        where {}",
        is_no_summary(view)
    )
}

/// The pieces of one ranking. Of most, the conditions that hold are counted.
#[derive(Default)]
struct Terms {
    required: Vec<String>,
    worse: Vec<String>,
    /// It would be worse, if the test conditions should be alike.
    seems_worse: Vec<String>,
    /// The columns in which the original has a value with a rule.
    compared: Vec<String>,
    nominal_compared: Vec<String>,
    unverified: Vec<String>,
    unlike: Vec<String>,
    distance: Vec<String>,
}

impl Terms {
    fn add(&mut self, criterion: &Criterion, value: Option<Value>, options: &Options) {
        let &Criterion { own, better, tolerance, is_needed } = criterion;
        let mut column = format!("p.{}", escape_identifier(&own.name));
        if let Some(assumed) = &own.assumed {
            column = format!("coalesce({column}, {})", literal(own, &Value::Text(assumed.clone())));
        }
        let is_known = format!("{column} is not null");
        let Some(value) = value else {
            self.unverified.extend(better.map(|_| is_known));
            return;
        };
        let wanted = literal(own, &value);
        if let Some(tolerance) = tolerance {
            self.required.push(format!("(abs({column} - {wanted}) <= abs({wanted}) * {tolerance}) is not false"));
            self.nominal_compared.push(is_known.clone());
        }
        if is_needed {
            self.required.push(is_known.clone());
        }
        match better {
            None if value.number().is_some() => return,
            None => return self.unlike.push(format!("{column} is distinct from {wanted}")),
            Some(Better::Same) if tolerance.is_some() => {}
            Some(Better::Same) => {
                let operator = if own.several { "@>" } else { "=" };
                self.required.push(format!("({column} {operator} {wanted}) is not false"));
            }
            Some(better) => {
                let (operator, scale) = if better == Better::Higher { ('<', '/') } else { ('>', '*') };
                let counted = if own.compared_at.is_empty() { &mut self.worse } else { &mut self.seems_worse };
                counted.push(format!("{column} {operator} {wanted}"));
                if is_needed && options.allow_worse.is_none() && !own.signed {
                    self.required.push(format!("not {column} {operator} {wanted}::numeric {scale} {NEAR_MISS_FACTOR}"));
                }
            }
        }
        self.compared.push(column.clone());
        if value.number().is_some() {
            self.distance
                .push(format!("coalesce(abs({column} - {wanted}) / nullif(abs({column}) + abs({wanted}), 0), 0)"));
        }
    }
}

fn literal(own: &Characteristic, value: &Value) -> String {
    match value.number() {
        Some(number) => format!("({number})"),
        None if own.several => {
            let choices: Vec<_> = several::split(&value.to_string()).map(escape_literal).collect();
            format!("array[{}]", choices.join(", "))
        }
        None => escape_literal(&value.to_string()),
    }
}

fn statement(wanted: &Wanted, options: &Options) -> String {
    let original = wanted.part();
    let mut terms = Terms::default();
    for criterion in &wanted.criteria.each {
        terms.add(criterion, criterion.value(original), options);
    }
    let types: Vec<_> = wanted.criteria.types.iter().map(|kind| escape_literal(kind.unwrap_or_default())).collect();
    terms.required.push(format!("coalesce(p.product_type, '') in ({})", types.join(", ")));
    if !terms.nominal_compared.is_empty() {
        terms.required.push(format!("({})", terms.nominal_compared.join(" or ")));
    }
    let own_type = escape_literal(original.product_type.as_deref().unwrap_or_default());
    terms.unverified.push(format!("coalesce(p.product_type, '') <> {own_type}"));

    // A bare number would name a column in `order by`.
    let sum = |terms: Vec<String>| terms.iter().fold("(0 + 0".to_owned(), |sum, term| format!("{sum} + {term}")) + ")";
    let count = |terms: Vec<String>| sum(terms.iter().map(|term| format!("(({term}) is true)::int")).collect());
    let (id, known) = (original.part_id, terms.compared.len());
    let (required, distance) = (terms.required.join(" and "), sum(terms.distance));
    let compared =
        sum(terms.compared.chunks(MOST_ARGUMENTS).map(|it| format!("num_nonnulls({})", it.join(", "))).collect());
    let [worse, seems_worse, unverified, unlike] =
        [terms.worse, terms.seems_worse, terms.unverified, terms.unlike].map(count);
    let shares_package = shares_package(wanted);
    let own_maker = escape_literal(original.maker.as_ref().unwrap_or(&original.vendor));
    let is_no_second_source = format!("({} and p._maker = {own_maker})", options.second_source);
    // Too little is known of a part that has at most half of the original's values.
    format!(
        "select p.part_id from candidate p
        cross join lateral (select {worse} as worse, {seems_worse} as seems_worse, {compared} as compared offset 0) n
        where {id} not in (p.part_id, p._headline_id) and {required}
            and 2 * n.compared > {known} and n.worse <= $1 and n.compared > n.worse
        order by n.worse + n.seems_worse + {known} - n.compared + {unverified} > 0, not ({shares_package}),
            {is_no_second_source}, p._is_ending,
            {distance} + {SHORTFALL_DISTANCE} * (n.worse + n.seems_worse + {known} - n.compared),
            {unlike}, p.part, p.vendor, p.grade
        limit $2"
    )
}

/// Whether the candidate or one of its codes may come in a package of the original's.
fn shares_package(wanted: &Wanted) -> String {
    let packages = wanted.variants.iter().filter_map(|variant| variant.package.as_deref()).map(escape_literal);
    let packages = format!("array[{}]::text[]", packages.collect::<Vec<_>>().join(", "));
    let name = if wanted.variants[0].is_chip { SIZE } else { PACKAGE };
    let is_own = match wanted.criteria.family.characteristic(name) {
        Some(_) => format!("(p.{name}::text = any({packages})) is true"),
        None => "false".into(),
    };
    if name == SIZE { is_own } else { format!("{is_own} or p._packages && {packages}") }
}
