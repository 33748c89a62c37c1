//! A page of rows as a table: its columns, and the links that sort and turn it.

use super::{PAGE_ROWS, SearchState};
use crate::{
    search::{self, Answer, Field, PartRow, Query, Rows, Sort},
    serve::paging::Pager,
};

/// With the part, its maker and its package, so many fit a laptop's screen.
const USUAL_COLUMNS: usize = 6;

pub struct Results<'a> {
    pub total: u64,
    pub offset: u64,
    /// The part's comes first.
    pub headings: Vec<Heading<'a>>,
    pub lines: Vec<Line<'a>>,
    pub has_offers: bool,
    /// Each field that can be a column, and whether it is one.
    pub choices: Vec<(&'a Field, bool)>,
    /// What the form that chooses the columns must keep.
    pub other_parameters: Vec<(String, String)>,
    pub pager: Pager,
}

pub struct Heading<'a> {
    pub field: &'a Field,
    /// As `aria-sort` spells it.
    pub order: Option<&'static str>,
    pub link: String,
}

pub struct Line<'a> {
    pub row: &'a PartRow,
    /// That of an orderable.
    pub code: Option<&'a String>,
    /// A lifecycle that a designer must know of.
    pub caution: Option<&'a String>,
    pub cells: Vec<Cell>,
}

pub struct Cell {
    pub text: String,
    pub is_number: bool,
    /// To its evidence.
    pub link: Option<String>,
    /// The conditions of a stated parameter, or the price as it was quoted.
    pub note: String,
    pub mark: Option<&'static str>,
}

impl<'a> Results<'a> {
    pub fn new(state: &'a SearchState, answer: &'a Answer) -> Self {
        let (query, address) = (&state.query, state.address());
        let heading = |field: &'a Field| {
            let descending = query.sort.first().filter(|sort| sort.field == *field).map(|sort| sort.descending);
            let sort = Sort { field: field.clone(), descending: descending == Some(false) };
            Heading {
                field,
                order: descending.map(|descending| if descending { "descending" } else { "ascending" }),
                link: state.changed(|state| state.query.sort = vec![sort]).link(),
            }
        };
        let columns = columns(query, answer);
        let line = |row: &'a PartRow| Line {
            row,
            code: row.order_codes.first().filter(|_| query.rows == Rows::Orderables),
            caution: row.lifecycle.as_ref().filter(|lifecycle| *lifecycle != "active"),
            cells: columns.iter().map(|field| Cell::new(query, row, field)).collect(),
        };
        let choices = query.subject.all_fields().filter(|field| !["part", "grade"].contains(&field.name.as_str()));
        let from = |offset: u64| state.changed(|state| state.query.offset = offset).link();
        Self {
            total: answer.total,
            offset: query.offset,
            headings: query.subject.field("part").into_iter().chain(columns.iter().copied()).map(heading).collect(),
            lines: answer.rows.iter().map(line).collect(),
            has_offers: columns.iter().any(|field| field.is_supply()),
            choices: choices.map(|field| (field, columns.contains(&field))).collect(),
            other_parameters: address.keeping(|name| name != "columns").parameters,
            pager: Pager::new(query.offset, query.limit.unwrap_or(PAGE_ROWS), answer.total, from),
        }
    }
}

/// Unless the visitor has chosen, a table also says whose the parts are, their packages and what they cost.
fn columns<'a>(query: &'a Query, answer: &Answer) -> Vec<&'a Field> {
    let mut columns = search::shown_columns(query, answer, USUAL_COLUMNS);
    if !query.columns.is_empty() {
        return columns;
    }
    let has_makers = answer.rows.iter().any(|row| row.maker.is_some());
    let has_vendors = answer.pick_lists.iter().any(|list| list.field.name == "vendor" && list.counts.len() > 1);
    let has_packages = answer.rows.iter().any(|row| !row.packages.is_empty());
    let leading = [("maker", has_makers), ("vendor", has_vendors || !has_makers), ("package", has_packages)];
    let leading = leading.into_iter().filter(|(_, is_telling)| *is_telling);
    let leading =
        leading.filter_map(|(name, _)| query.subject.field(name).ok()).filter(|field| !columns.contains(field));
    columns.splice(0..0, leading.collect::<Vec<_>>());
    if answer.rows.iter().any(|row| row.offer.is_some()) {
        let supply = query.subject.fields.iter().filter(|field| field.is_supply() && !columns.contains(field));
        columns.extend(supply.collect::<Vec<_>>());
    }
    columns
}

impl Cell {
    fn new(query: &Query, row: &PartRow, field: &Field) -> Self {
        let text = row.shown(&query.subject, field).unwrap_or_default();
        let is_own_value = row.value(&query.subject, field).is_some_and(|value| value.to_string() == text);
        let is_of_code = field.is_package() && query.rows == Rows::Orderables;
        let has_evidence = field.is_characteristic() && row.has_evidence && is_own_value && !is_of_code;
        let (link, note) = match (row.places.get(&field.name), &row.offer) {
            (Some(place), _) => {
                (Some(format!("/datasheets/{}#page={}", row.datasheet_id, place.page)), place.conditions.clone())
            }
            (_, Some(offer)) if field.is_supply() && field.name == "price" => {
                (None, offer.quoted_price.clone().unwrap_or_default())
            }
            _ => (has_evidence.then(|| format!("/parts/{}/{}", row.part_id, field.name)), String::new()),
        };
        Self { text, is_number: field.is_number(), link, note, mark: row.marks.get(&field.name).map(|it| it.word()) }
    }
}
