//! A page of rows as a table: its columns, and the links that sort and turn it.

use advisor_core::model::Kind;

use super::{PAGE_ROWS, SearchUrl};
use crate::{
    search::{Answer, Field, PartRow, Query},
    serve::paging::Pager,
};

pub struct Results<'a> {
    pub rows: &'a [PartRow],
    pub total: u64,
    pub offset: u64,
    /// Part and vendor.
    pub leading: Vec<Heading<'a>>,
    /// Each with its place among a row's values.
    pub columns: Vec<(usize, Heading<'a>)>,
    pub pager: Pager,
}

pub struct Heading<'a> {
    pub field: &'a Field,
    pub is_number: bool,
    /// As `aria-sort` spells it.
    pub order: Option<&'static str>,
    pub link: String,
}

impl<'a> Results<'a> {
    pub fn has_offers(&self) -> bool {
        self.rows.iter().any(|row| row.offer.is_some())
    }

    pub fn new(address: &SearchUrl, query: &'a Query, answer: &'a Answer) -> Self {
        let heading = |field: &'a Field| {
            let descending = query.sort.first().filter(|sort| sort.field == *field).map(|sort| sort.descending);
            let sign = if descending == Some(false) { "-" } else { "" };
            Heading {
                field,
                is_number: matches!(field.kind, Kind::Number(_)),
                order: descending.map(|descending| if descending { "descending" } else { "ascending" }),
                link: address.with("sort", &format!("{sign}{}", field.name)).link(),
            }
        };
        let is_filtered = |field: &Field| query.filters.iter().any(|filter| filter.field == *field);
        let is_filled = |index: usize| answer.rows.iter().any(|row| row.values[index].is_some());
        let fields = query.subject.fields.iter().enumerate();
        let shown = fields.filter(|(index, field)| is_filled(*index) || query.named_fields().contains(field));
        let mut columns: Vec<_> = shown.map(|(index, field)| (index, heading(field))).collect();
        columns.sort_by_key(|(_, heading)| !is_filtered(heading.field));

        let (offset, length) = (query.offset, query.limit.unwrap_or(PAGE_ROWS));
        let from = |offset: u64| address.with("offset", &offset.to_string()).link();
        Self {
            rows: &answer.rows,
            total: answer.total,
            offset,
            leading: ["part", "vendor"].iter().filter_map(|name| query.subject.field(name).ok()).map(heading).collect(),
            columns,
            pager: Pager::new(offset, length, answer.total, from),
        }
    }
}
