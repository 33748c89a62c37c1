//! A query as SQL. It reads only the public views, so a read-only role can search. Whatever was typed is a parsed
//! number or a quoted literal.

use super::{
    Field, Filter, Grades, Query, Row, Sort,
    filter::{PartNumber, SEPARATORS, Test},
};
use crate::{
    model::Kind,
    store::{identifier, literal},
};

/// Up to so many matches are gathered and then sorted. Walking an index in order could pass most of the table first.
const FEW: u64 = 20_000;

pub(super) struct Statements<'a> {
    pub query: &'a Query,
    /// The family's view.
    pub view: &'a str,
}

impl Statements<'_> {
    /// One pass gives every count: the rows in each combination of the pick-lists' values, before their own filters.
    pub fn counts(&self) -> String {
        let lists = join(self.query.subject.pick_lists().map(column), ", ");
        let filters: Vec<_> = self.query.filters.iter().filter(|filter| !filter.field.has_pick_list()).collect();
        let rows = self.rows(&filters, filters.iter().any(|filter| filter.field.is_supply));
        format!("select array[count(*)::text, {lists}] as cells {rows} group by {lists}")
    }

    /// Picks the page's keys first, so that only its own rows are joined and converted.
    pub fn page(&self, total: u64) -> String {
        let Query { subject, filters, offset, limit, .. } = self.query;
        let needs_supply = self.query.named_fields().iter().any(|field| field.is_supply);
        let rows = self.rows(&Vec::from_iter(filters), needs_supply);
        let order = self.order();
        let keys = join(order.iter().enumerate().map(|(index, (key, _))| format!("{key} as k{index}")), ", ");
        let order = join(order.iter().enumerate().map(|(index, (_, direction))| format!("k{index} {direction}")), ", ");
        let fence = if total <= FEW { "offset 0" } else { "" };
        let limit = limit.map_or("all".into(), |limit| limit.to_string());
        let columns = Row::COLUMNS.iter().map(|name| format!("p.{name}")).chain(subject.fields.iter().map(column));
        format!(
            "select array[{cells}] as cells
            from (
                select * from (select p.part_id, {keys} {rows} {fence}) matches
                order by {order} limit {limit} offset {offset}
            ) page
            join {view} p on p.part_id = page.part_id
            left join public.supply s on s.part_id = page.part_id
            order by {order}",
            cells = join(columns.map(|column| format!("{column}::text")), ", "),
            view = self.view(),
        )
    }

    fn view(&self) -> String {
        format!("public.{}", identifier(self.view))
    }

    /// From `from` to the end of `where`.
    fn rows(&self, filters: &[&Filter], with_supply: bool) -> String {
        let view = self.view();
        let supply = if with_supply { "left join public.supply s on s.part_id = p.part_id" } else { "" };
        let grades = match self.query.effective_grades() {
            Grades::No => "p.grade is null".into(),
            Grades::All => "true".into(),
            Grades::Auto | Grades::Yes => format!(
                "(p.grade is not null or not exists (
                    select from {view} g where g.part = p.part and g.vendor = p.vendor and g.grade is not null))"
            ),
        };
        let types = self.query.subject.product_types.iter().map(|types| format!("p.product_type in {}", list(types)));
        let conditions = filters.iter().map(|filter| condition(filter)).chain(types).chain([grades]);
        format!("from {view} p {supply} where {}", join(conditions, " and "))
    }

    /// Expressions and their directions. The last is unique, so that pages never overlap.
    fn order(&self) -> Vec<(String, &'static str)> {
        let chosen =
            |Sort { field, descending }: &Sort| (column(field), if *descending { "desc nulls last" } else { "" });
        let exact_first = |filter: &Filter| match &filter.test {
            Test::AnyPart(parts) => {
                Some((format!("{} in {}", part_key("p.part"), list(parts.iter().map(|part| &part.key))), "desc"))
            }
            _ => None,
        };
        let ties = [("p.part", ""), ("p.vendor", ""), ("p.grade", "nulls first"), ("p.part_id", "")];
        let order = self.query.sort.iter().map(chosen).chain(self.query.filters.iter().filter_map(exact_first));
        order.chain(ties.map(|(key, direction)| (key.into(), direction))).collect()
    }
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
        Test::AnyText(choices) if field.kind != Kind::Text => format!("{column} in {}", list(choices)),
        Test::AnyText(texts) => format!("{folded} in {}", list(texts.iter().map(|text| text.to_ascii_lowercase()))),
        Test::Contains(text) => format!("strpos({folded}, {}) > 0", literal(&text.to_ascii_lowercase())),
        Test::AnyPart(parts) => join(parts.iter().map(is_part), " or "),
    };
    format!("{}({holds})", if *is_negated { "not " } else { "" })
}

fn is_part(PartNumber { key, stems }: &PartNumber) -> String {
    let fits = |name: &str| {
        let name = part_key(name);
        format!("strpos({name}, {}) > 0 or {name} in {}", literal(key), list(stems.iter().chain([key])))
    };
    format!("{} or exists (select from unnest(p.order_codes) code where {})", fits("p.part"), fits("code"))
}

fn part_key(name: &str) -> String {
    format!("translate(upper({name} collate \"C\"), {}, '')", literal(SEPARATORS))
}

fn column(field: &Field) -> String {
    format!("{}.{}", if field.is_supply { "s" } else { "p" }, identifier(&field.name))
}

fn list(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("({})", join(texts.into_iter().map(|text| literal(text.as_ref())), ", "))
}

fn join(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}
