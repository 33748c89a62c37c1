//! A query as SQL. It reads only the public views, so a read-only role can search. Whatever was typed is a parsed
//! number or a quoted literal.

use advisor_core::model::{Kind, several::SEPARATOR};
use diesel_async::SimpleAsyncConnection;
use postgres_protocol::escape::{escape_identifier, escape_literal};
use serde::{Deserialize, de::DeserializeOwned};

use super::{
    Field, Filter, Grades, PartRow, Query, Sort,
    filter::{PartNumber, SEPARATORS, Test},
};
use crate::db::{Database, DbError, Params, query};

/// Compiling a search takes longer than running it, and the default cost of reading an index is that of a spinning disk.
const SETTINGS: &str =
    "set transaction read only; set local jit = off; set local work_mem = '64MB'; set local random_page_cost = 1.1";

/// A row of the page, or the count of one combination of the pick-lists' values.
#[derive(Deserialize)]
pub(super) struct Selected {
    /// Of a count: how many rows match before the pick-lists' own filters.
    pub matches: Option<u64>,
    /// As text, so that numbers stay exact.
    pub cells: Vec<Option<String>>,
}

/// Runs a query on the families' views, with the planner set for them.
pub async fn select<T: DeserializeOwned + Send>(
    db: &Database,
    sql: &str,
    params: Params<'_>,
) -> Result<Vec<T>, DbError> {
    db.transaction(async |conn| {
        conn.batch_execute(SETTINGS).await?;
        query::rows(conn, sql, params).await
    })
    .await
}

pub(super) struct Statement<'a> {
    pub query: &'a Query,
    /// The family's view.
    pub view: &'a str,
}

impl Statement<'_> {
    /// Reads the table once, and gives rows of [`Selected`]. Its parameters are the limit and the offset.
    pub fn sql(&self) -> String {
        let Query { subject, filters, .. } = self.query;
        let (picks, filters): (Vec<_>, Vec<_>) = filters.iter().partition(|filter| filter.field.has_pick_list());
        let rows = self.rows(&filters);
        // With nothing to narrow the rows, keeping them costs more than reading them twice.
        let keep = if filters.is_empty() { "not materialized" } else { "materialized" };
        let is_picked = join(picks.into_iter().map(condition).chain(["true".into()]), " and ");
        let lists = join(subject.pick_lists().map(|field| escape_identifier(&field.name)), ", ");
        let listed = |field: &Field| format!("{} as {}", column(field), escape_identifier(&field.name));
        let listed = join(subject.pick_lists().map(listed), ", ");
        let order = self.order();
        let keys = join(order.iter().enumerate().map(|(index, (key, _))| format!("{key} as _{index}")), ", ");
        let order = join(order.iter().enumerate().map(|(index, (_, direction))| format!("_{index} {direction}")), ", ");

        let columns = PartRow::COLUMNS.map(String::from).into_iter().chain(subject.fields.iter().map(column));
        format!(
            "with matches as {keep} (select p.part_id, {is_picked} as _picked, {keys}, {listed} {rows})
            select count(*) as matches, array[{lists}] as cells from matches group by {lists}
            union all (
                select null, array[{cells}]
                from (select * from matches where _picked order by {order} limit $1 offset $2) page
                join {view} p on p.part_id = page.part_id
                left join lateral ({offer}) s on true
                order by {order}
            )",
            cells = join(columns.map(|column| format!("{column}::text")), ", "),
            view = self.view(),
            offer = self.best_offers("s.part_id = page.part_id"),
        )
    }

    fn view(&self) -> String {
        format!("public.{}", escape_identifier(self.view))
    }

    /// One offer for each part, so that a row never has the price of one and the stock of another. Of those that pass
    /// the filters, it is the first in the query's order, and else the cheapest.
    fn best_offers(&self, condition_on_parts: &str) -> String {
        let Query { filters, sort, .. } = self.query;
        let asks_for_none = |filter: &&Filter| filter.test == Test::Present && filter.is_negated;
        let filters = filters.iter().filter(|filter| filter.field.is_supply && !asks_for_none(filter));
        let order = sort
            .iter()
            .filter(|sort| sort.field.is_supply)
            .map(|sort| format!("{} {}", column(&sort.field), if sort.descending { "desc nulls last" } else { "" }));
        format!(
            "select distinct on (s.part_id) s.* from (
                select part_id, offer_id, supplier, code, min_quantity, base_price as price, stock, wait as lead_time
                from public.offers
            ) s where {} order by s.part_id, {}",
            join(filters.map(condition).chain([condition_on_parts.into()]), " and "),
            join(order.chain(["s.price, s.stock desc nulls last, s.lead_time, s.offer_id".into()]), ", ")
        )
    }

    /// From `from` to the end of `where`.
    fn rows(&self, filters: &[&Filter]) -> String {
        let view = self.view();
        let supply = match self.query.named_fields().iter().any(|field| field.is_supply) {
            true => format!("left join ({}) s on s.part_id = p.part_id", self.best_offers("s.part_id is not null")),
            false => String::new(),
        };
        let types = self.query.subject.product_types.iter().map(|types| format!("p.product_type in {}", list(types)));
        let conditions = filters.iter().map(|filter| condition(filter)).chain(types).chain([self.grades(&supply)]);
        format!("from {view} p {supply} where {}", join(conditions, " and "))
    }

    /// Whether the row `p` is one that stands for its part.
    fn grades(&self, supply: &str) -> String {
        let (Query { grades, subject, filters, .. }, view) = (self.query, self.view());
        let shown = match self.query.effective_grades() {
            // A version shows where it passes and its part's summary does not.
            Grades::No if *grades == Grades::Auto && subject.has_versions && !filters.is_empty() => format!(
                "(p.grade is null or {} not in (select p.part_id from {view} p {supply} where p.grade is null and {}))",
                headline_of("p"),
                join(filters.iter().map(condition), " and ")
            ),
            Grades::No => "p.grade is null".into(),
            Grades::All => "true".into(),
            Grades::Auto | Grades::Yes => is_no_summary(&view),
        };
        let codes = filters.iter().filter(|filter| !filter.is_negated).find_map(|filter| match &filter.test {
            Test::AnyPart(codes) if *grades == Grades::Auto => Some(named(codes)),
            _ => None,
        });
        // A code that names a grade finds that grade, and not the best values of any.
        let Some(named) = codes else { return shown };
        format!(
            "case when {} in (select headline_id from {named} where part_id <> headline_id)
                then p.part_id in (select part_id from {named}) else {shown} end",
            headline_of("p")
        )
    }

    /// Expressions and their directions. The last is unique, so that pages never overlap.
    fn order(&self) -> Vec<(String, &'static str)> {
        let chosen =
            |Sort { field, descending }: &Sort| (column(field), if *descending { "desc nulls last" } else { "" });
        let exact_first = |filter: &Filter| match &filter.test {
            Test::AnyPart(codes) => Some((format!("p.part_id in (select part_id from {})", named(codes)), "desc")),
            _ => None,
        };
        let ties = [("p.part", ""), ("p.vendor", ""), ("p.grade", "nulls first"), ("p.part_id", "")];
        let order = self.query.sort.iter().map(chosen).chain(self.query.filters.iter().filter_map(exact_first));
        order.chain(ties.map(|(key, direction)| (key.into(), direction))).collect()
    }
}

/// Whether the row `p` of a family's view is a grade, or a part that has none.
pub fn is_no_summary(view: &str) -> String {
    format!(
        "(p.grade is not null or not exists (
            select from {view} g where g.part = p.part and g.grade is not null and {} = p.part_id))",
        headline_of("g")
    )
}

fn headline_of(row: &str) -> String {
    format!("(select headline_id from public.parts whole where whole.part_id = {row}.part_id)")
}

/// A table of the parts and grades that these codes name.
fn named(codes: &[PartNumber]) -> String {
    let codes = join(codes.iter().map(|code| escape_literal(&code.typed)), ", ");
    format!("unnest(array[{codes}]) as typed, public.parts_named(typed)")
}

fn condition(Filter { field, test, is_negated, .. }: &Filter) -> String {
    let column = column(field);
    // As in `Filter::admits`, and whatever the server's locale, only ASCII letters fold.
    let folded = format!("lower({column} collate \"C\")");
    let holds = match test {
        Test::Present => format!("{column} is not null"),
        Test::Compare(operator, number) => format!("{column} {operator} {number}"),
        Test::Between(low, high) => format!("{column} between {low} and {high}"),
        Test::AnyNumber(numbers) => format!("{column} in ({})", join(numbers.iter().map(ToString::to_string), ", ")),
        Test::AnyText(choices) if field.several => {
            join(choices.iter().map(|choice| format!("{} = any({})", escape_literal(choice), stored(field))), " or ")
        }
        Test::AnyText(choices) if field.kind != Kind::Text => format!("{column} in {}", list(choices)),
        Test::AnyText(texts) => format!("{folded} in {}", list(texts.iter().map(|text| text.to_ascii_lowercase()))),
        Test::Contains(text) => format!("strpos({folded}, {}) > 0", escape_literal(&text.to_ascii_lowercase())),
        Test::AnyPart(codes) => {
            let is_named = format!("p.part_id in (select unnest(array[part_id, headline_id]) from {})", named(codes));
            join(codes.iter().map(is_like).chain([is_named]), " or ")
        }
    };
    format!("{}({holds})", if *is_negated { "not " } else { "" })
}

fn is_like(PartNumber { key, stems, .. }: &PartNumber) -> String {
    let fits = |name: &str| {
        let name = part_key(name);
        format!("strpos({name}, {}) > 0 or {name} in {}", escape_literal(key), list(stems.iter().chain([key])))
    };
    format!("{} or exists (select from unnest(p.order_codes) code where {})", fits("p.part"), fits("code"))
}

fn part_key(name: &str) -> String {
    format!("translate(upper({name} collate \"C\"), {}, '')", escape_literal(SEPARATORS))
}

/// As a number or a text.
fn column(field: &Field) -> String {
    if field.several { format!("array_to_string({}, '{SEPARATOR}')", stored(field)) } else { stored(field) }
}

fn stored(field: &Field) -> String {
    format!("{}.{}", if field.is_supply { "s" } else { "p" }, escape_identifier(&field.name))
}

fn list(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("({})", join(texts.into_iter().map(|text| escape_literal(text.as_ref())), ", "))
}

fn join(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}
