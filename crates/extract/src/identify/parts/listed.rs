//! From the names in a table of parts to the parts that they stand for.

use advisor_core::model::{Family, Pick};
use indexmap::{IndexMap, IndexSet};

use super::{find_names, is_ordering_section, title};
use crate::{
    interpret::{Contents, Origin, Statement},
    part_names,
};

/// The names of one maker's series share at least so many characters at their start.
const SHARED_START: usize = 2;

/// The parts of the rows and columns that are `listed`. `titled` are those of the title, which may be generic.
pub fn parts(
    listed: &[String],
    titled: &[String],
    is_generic: bool,
    contents: &Contents,
    family: &Family,
) -> Vec<String> {
    let of_parts = contents.statements.iter().filter(|row| row.origin == Origin::PartTable);
    let (columns, rows): (Vec<_>, Vec<_>) = of_parts.partition(|row| row.part_column.is_some());
    let cells: IndexSet<_> = rows.iter().map(|row| row.listed_for.as_str()).collect();
    let over_columns: IndexSet<_> = columns.iter().map(|row| row.listed_for.as_str()).collect();
    let is_heading = |name: &&String| {
        let is_in_a_row = || cells.iter().any(|cell| cell.contains(*name));
        !cells.contains(name.as_str())
            && (over_columns.contains(name.as_str()) || !columns.is_empty() && !is_in_a_row())
    };
    let (headings, row_names): (Vec<_>, Vec<_>) = listed.iter().partition(is_heading);
    let printed = if headings.is_empty() { IndexSet::new() } else { printed_names(contents, family) };
    let compared: Vec<_> = headings.iter().flat_map(|heading| of_column(heading, titled, &printed, family)).collect();

    // A row may be an order code of a part that is known without it.
    let known = if compared.is_empty() && !is_generic { titled } else { &compared };
    let owner =
        |code: &str| longest_start(code, known.iter().map(String::as_str)).unwrap_or(without_options(code)).to_owned();
    let are_codes = are_order_codes(&rows, owner, family);
    let of_rows = row_names.into_iter().map(|name| {
        let is_code = are_codes || longest_start(name, compared.iter().map(String::as_str)).is_some();
        if is_code { owner(name) } else { name.clone() }
    });
    compared.iter().cloned().chain(of_rows).collect::<IndexSet<_>>().into_iter().collect()
}

/// The longest of the parts that a code starts with, other than by cutting its number short.
pub fn longest_start<'a>(code: &str, parts: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let is_digit = |c: char| c.is_ascii_digit();
    let starts = |part: &&str| {
        code.strip_prefix(part).is_some_and(|rest| !(part.ends_with(is_digit) && rest.starts_with(is_digit)))
    };
    parts.filter(starts).max_by_key(|part| part.len())
}

/// A heading is a name of the title's series, has an x for several that the sheet prints, or is the end of one.
fn of_column(heading: &str, titled: &[String], printed: &IndexSet<String>, family: &Family) -> Vec<String> {
    let is_of_series = |name: &str| titled.iter().any(|part| part.get(..SHARED_START) == name.get(..SHARED_START));
    if heading.contains('x') {
        let starts = printed.iter().filter_map(|name| name.get(..heading.len()));
        return starts.filter(|name| fills_in(heading, name)).map(str::to_owned).collect();
    }
    // With no title and no model, nothing tells a heading from the name of a pin or a package.
    let stands_for_title = titled.is_empty() && !family.is_fallback && !find_names(heading, family).is_empty();
    if is_of_series(heading) || stands_for_title {
        return Vec::from_iter(title::is_part(heading, family).then(|| heading.to_owned()));
    }
    let completed =
        titled.iter().map(|part| if part.ends_with(heading) { part.clone() } else { format!("{part}{heading}") });
    completed.filter(|name| printed.iter().any(|other| other.starts_with(name))).collect()
}

/// Whether a name has a character of its own for each x of a generic one.
pub fn fills_in(generic: &str, name: &str) -> bool {
    let fits = |(wanted, own): (u8, u8)| if wanted == b'x' { !own.eq_ignore_ascii_case(&b'x') } else { wanted == own };
    generic.len() == name.len() && generic.bytes().zip(name.bytes()).all(fits)
}

fn printed_names(contents: &Contents, family: &Family) -> IndexSet<String> {
    let texts = contents.passages.iter().map(|passage| passage.own_text());
    let names = texts.flat_map(|text| find_names(text, family));
    names.filter(|name| title::has_no_wildcard(name) && !name.is_implied).map(|name| name.text).collect()
}

/// A code up to its dash, after which come the package and the packing.
fn without_options(code: &str) -> &str {
    code.split_once('-').map(|(start, _)| start).filter(|start| !part_names::find_all(start).is_empty()).unwrap_or(code)
}

/// Whether the rows are all under the ordering information, and those of one `owner` agree in each value with a unit.
fn are_order_codes(rows: &[&Statement], owner: impl Fn(&str) -> String, family: &Family) -> bool {
    if !rows.iter().all(|row| is_ordering_section(row.location.section, family)) {
        return false;
    }
    let mut first_rows = IndexMap::new();
    let mut shares_an_owner = false;
    for row in rows.iter().filter(|row| row.unit.or(row.values[0].amount.first.unit).is_some()) {
        let first = *first_rows.entry((owner(row.listed_for.as_str()), row.row_text.as_str())).or_insert(row);
        if first.values[0].text != row.values[0].text && !is_widened(row, family) {
            return false;
        }
        shares_an_owner |= first.listed_for.as_str() != row.listed_for.as_str();
    }
    shares_an_owner
}

/// Whether all that a row may state is taken at its widest over a part's codes, as its clock and its supply are.
fn is_widened(row: &Statement, family: &Family) -> bool {
    let dimension = row.dimension();
    let mut alike = family.characteristics.iter().filter(|it| it.dimension() == dimension).peekable();
    alike.peek().is_some() && alike.all(|it| matches!(it.pick, Pick::Lowest | Pick::Highest))
}
