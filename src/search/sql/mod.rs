//! A query as SQL. It reads only views, so a read-only role can search. Whatever was typed is a parsed number or a
//! quoted literal.
//!
//! The row of a part or an orderable is `p`, its offer `s`, and its value of a stated parameter `t0`, `t1` and so on.

mod condition;
mod grades;
mod grid;
mod joins;
mod orderables;

pub use grades::is_no_summary;
use postgres_protocol::escape::{escape_identifier, escape_literal};
use serde::Deserialize;

use self::{
    condition::{column, condition, named},
    grid::GridSearch,
    joins::Reach,
};
use super::{Field, Query, Rows, Sort, Subject, filter::Test};
use crate::db::views::{Grid, search_view};

/// If fewer rows match than so many for each that is wanted, sorting them all is quicker than walking along an index
/// in their order until enough have come by.
const FEW_MATCHES_PER_ROW: u64 = 10;
/// The same, where no match has to be fetched from the table.
const FEW_MATCHES_PER_ROW_IN_GRID: u64 = 200;

pub(super) struct Statement<'a> {
    query: &'a Query,
    /// The family's public view.
    public_view: String,
    /// Its table, with the columns that only a search reads.
    view: String,
    by_grid: Option<GridSearch<'a>>,
}

/// What the count has told of the page.
pub(super) struct Page {
    pub length: u64,
    pub total: u64,
    /// The `_picks` that pass the filters on pick-lists, unless all do.
    pub admitted: Option<Vec<String>>,
    /// Read backwards, an index gives the rows with no value first. Leaving them out lets it give the order.
    pub only_with_sort_value: bool,
}

/// How the rows are gone through.
#[derive(Clone, Copy, PartialEq)]
enum Scan {
    AllMatches,
    /// Along an index, until the page is full.
    InOrder,
}

#[derive(Deserialize)]
pub(super) struct StoredText {
    pub text: String,
}

/// Gives each [`StoredText`] of a field.
pub(super) fn stored_texts(subject: &Subject, field: &Field) -> String {
    let (text, view) = (column(subject, field), search_view(&subject.family));
    format!("select distinct {text} as text from {view} p where {text} is not null")
}

impl<'a> Statement<'a> {
    /// `grid` is that of the family, if the database has it.
    pub fn new(query: &'a Query, public_view: &str, grid: Option<&'a Grid>) -> Self {
        let by_grid = grid.and_then(|grid| GridSearch::of(query, grid));
        let public_view = format!("public.{}", escape_identifier(public_view));
        Self { query, public_view, view: search_view(&query.subject.family), by_grid }
    }

    pub fn starts_from_the_highest(&self) -> bool {
        let is_indexed = |field: &Field| field.is_characteristic() && field.is_number();
        self.query.rows == Rows::Parts
            && self.query.sort.first().is_some_and(|it| it.descending && is_indexed(&it.field))
    }

    /// Gives the groups that [`totals`](super::counts::totals) takes.
    pub fn counts(&self) -> String {
        let (cells, rows) = (pick_list_cells(&self.query.subject), self.rows(Scan::AllMatches));
        match self.query.rows {
            Rows::Parts => {
                let one_by_one = || format!("select p._picks as picks, count(*) as matches {rows} group by 1");
                // With `=`, the planner might look through the table for a group's first row.
                format!(
                    "select g.*, (select {cells} from {} p where p._picks >= g.picks order by p._picks limit 1) as cells
                    from ({}) g",
                    self.view,
                    self.groups_from_tally().unwrap_or_else(one_by_one)
                )
            }
            Rows::Orderables => {
                format!("select p._picks as picks, count(*) as matches, {cells} as cells {rows} group by 1, 3")
            }
        }
    }

    /// Gives a [`StoredRow`](super::answer::StoredRow) for each row of the page.
    pub fn page(&self, page: &Page) -> String {
        let Query { subject, offset, .. } = self.query;
        let sorts_from_grid = self.by_grid.as_ref().is_some_and(|search| search.can_sort(self.query));
        let few_per_row = if sorts_from_grid { FEW_MATCHES_PER_ROW_IN_GRID } else { FEW_MATCHES_PER_ROW };
        let (scan, fence) = match page.total < few_per_row * (offset + page.length) {
            true => (Scan::AllMatches, "offset 0"),
            false => (Scan::InOrder, ""),
        };
        let (mut order, mut rows) = (self.order(), self.rows(scan));
        if let Some(admitted) = &page.admitted {
            rows += &format!(" and p._picks in {}", list(admitted));
        }
        if page.only_with_sort_value {
            rows += &format!(" and {} is not null", order[0].0);
            order[0].1 = "desc";
        }
        let keys = join(order.iter().enumerate().map(|(index, (key, _))| format!("{key} as _{index}")), ", ");
        let order = join(order.iter().enumerate().map(|(index, (_, direction))| format!("_{index} {direction}")), ", ");
        let (kept, whole_row, own) = match self.query.rows {
            Rows::Parts => (
                "p.part_id",
                format!(
                    "page cross join lateral (select * from {} where part_id = page.part_id offset 0) p",
                    self.view
                ),
                "coalesce(whole.order_codes, '{}') as order_codes, null as packing, true as has_evidence",
            ),
            Rows::Orderables => (
                "p.*",
                "p".into(),
                "array_remove(array[p._code], null) as order_codes, p._packing as packing, p._has_evidence as has_evidence",
            ),
        };
        format!(
            "select p.part_id, p.vendor, p.part, p.grade, p.product_type, p._maker as maker, p._lifecycle as lifecycle,
                p.datasheet_id, coalesce(whole.datasheet_url, '') as datasheet_url,
                coalesce(p._packages, '{{}}') as packages, {own}, {notes}, array[{cells}]::text[] as cells
            from (
                select * from (select {kept}, {keys} {rows} {fence}) matches order by {order} limit {length} offset {offset}
            ) {whole_row}
            left join lateral (
                select order_codes, datasheet_url from {public_view} where part_id = p.part_id offset 0
            ) whole on true
            {joins}
            order by {order}",
            notes = self.notes(),
            cells = join(subject.fields.iter().map(|field| format!("{}::text", condition::value(subject, field))), ", "),
            length = page.length,
            public_view = self.public_view,
            joins = self.joins(Reach::Page),
        )
    }

    /// From `from` to the end of `where`, without the filters on pick-lists.
    fn rows(&self, scan: Scan) -> String {
        let Query { subject, rows, .. } = self.query;
        let filters = match &self.by_grid {
            Some(search) if scan == Scan::AllMatches => search.conditions(),
            _ => self.query.row_filters().map(|filter| condition(subject, filter)).collect(),
        };
        let (source, grades) = match rows {
            Rows::Parts => (self.view.clone(), self.grades()),
            Rows::Orderables => (self.orderables(), "true".into()),
        };
        let conditions = filters.into_iter().chain(self.type_condition()).chain([grades]);
        format!("from {source} p {} where {}", self.joins(Reach::Matches), join(conditions, " and "))
    }

    fn type_condition(&self) -> Option<String> {
        self.query.subject.product_types.as_ref().map(|types| format!("p.product_type in {}", list(types)))
    }

    /// Expressions and their directions. The last are unique, so that pages never overlap.
    fn order(&self) -> Vec<(String, &'static str)> {
        let Query { subject, filters, sort, rows, .. } = self.query;
        let chosen = |Sort { field, descending }: &Sort| (column(subject, field), direction(*descending));
        let mut order: Vec<_> = sort.iter().map(chosen).collect();
        for filter in filters {
            let Test::AnyPart(codes) = &filter.test else { continue };
            if *rows == Rows::Orderables {
                order.push((format!("p._code in (select order_code from {})", named(codes)), "desc nulls last"));
            }
            order.push((format!("p.part_id in (select part_id from {})", named(codes)), "desc"));
        }
        let ties = [("p.part", ""), ("p.vendor", ""), ("p.grade", "nulls first"), ("p.part_id", "")];
        let ties = ties.into_iter().chain((*rows == Rows::Orderables).then_some(("p._code", "")));
        order.extend(ties.map(|(key, direction)| (key.into(), direction)));
        order
    }
}

/// An array of the row's value in each pick-list.
fn pick_list_cells(subject: &Subject) -> String {
    format!("array[{}]", join(subject.pick_lists().map(|field| column(subject, field)), ", "))
}

fn direction(descending: bool) -> &'static str {
    if descending { "desc nulls last" } else { "" }
}

fn list(texts: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    format!("({})", join(texts.into_iter().map(|text| escape_literal(text.as_ref())), ", "))
}

fn join(items: impl Iterator<Item = String>, separator: &str) -> String {
    items.collect::<Vec<_>>().join(separator)
}
