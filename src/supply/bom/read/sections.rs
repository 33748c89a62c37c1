//! Parts a sheet at its headers. Most have one; some have none, and some repeat it or start a second list.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{
    BomError, Line, NamedColumn, choice, headings::Vocabulary, layout::Layout, oddities::Oddities, references,
    role::Role, rows, shapes,
};
use crate::tabular::{Grid, MAX_TITLE_ROWS, Row};

/// A row whose headings have so many roles is a header, whatever else it has.
const SURE_ROLES: usize = 3;

pub(super) struct Sections<'a> {
    pub grid: &'a Grid,
    /// Which of the layouts has the most rows, and how many roles its headings have.
    main: usize,
    roles: usize,
    /// The rows below each header, and which of the layouts is theirs.
    sections: Vec<(&'a [Row], usize)>,
    layouts: Vec<(Option<&'a Row>, Result<Layout, BomError>)>,
}

impl<'a> Sections<'a> {
    /// The grid has a row.
    pub fn of(grid: &'a Grid, vocabulary: &Vocabulary) -> Self {
        let first = first_header(&grid.rows, vocabulary);
        let mut header = first.map(|at| &grid.rows[at]);

        let mut rest = &grid.rows[first.map_or(0, |at| at + 1)..];
        let (mut sections, mut kinds, mut known) = (Vec::new(), Vec::<(_, Vec<&Row>)>::new(), HashMap::new());
        loop {
            let end = rest.iter().position(|row| is_next_header(row, header, vocabulary)).unwrap_or(rest.len());
            let kind = *known.entry(header.map(texts)).or_insert(kinds.len());
            if kind == kinds.len() {
                kinds.push((header, Vec::new()));
            }
            kinds[kind].1.extend(&rest[..end]);
            sections.push((&rest[..end], kind));
            let Some((next, below)) = rest[end..].split_first() else { break };
            (header, rest) = (Some(next), below);
        }
        let main = (0..kinds.len()).rev().max_by_key(|kind| kinds[*kind].1.len()).unwrap_or(0);
        let roles = kinds[main].0.map_or(0, |row| roles(row, vocabulary).len());
        let layouts = kinds.into_iter().map(|(header, rows)| (header, choice::layout(header, &rows, vocabulary)));
        Self { grid, main, roles, sections, layouts: layouts.collect() }
    }

    fn has(&self, roles: &[Role]) -> bool {
        self.layouts[self.main].1.as_ref().is_ok_and(|layout| roles.iter().any(|role| layout.has(*role)))
    }

    pub fn lists_parts(&self) -> bool {
        self.has(&Role::NAMING) && self.has(&[Role::References, Role::Quantity])
    }

    /// The delimiter that finds the most columns is the right one, but any sheet that lists parts is as good as another.
    pub fn likeness(&self) -> [usize; 4] {
        let layout = self.layouts[self.main].1.as_ref();
        if self.grid.sheet.is_none() {
            return [self.roles, layout.map_or(0, |layout| layout.columns.len()), 0, 0];
        }
        let is_exact = self.has(&[Role::Part, Role::References, Role::Sku]);
        [self.lists_parts() && self.roles > 0, self.lists_parts(), is_exact, self.has(&Role::NAMING)].map(usize::from)
    }

    pub fn read(
        self,
        vocabulary: &Vocabulary,
        oddities: &mut Oddities,
    ) -> Result<(Vec<Line>, Vec<NamedColumn>), BomError> {
        if !self.has(&Role::NAMING) {
            let is_empty = self.sections.iter().all(|(rows, _)| rows.is_empty()) && self.roles > 0;
            let (header, layout) = self.layouts.into_iter().nth(self.main).expect("there is always a section");
            layout?;
            let found = choice::listed(header.or(self.grid.rows.first()));
            return Err(if is_empty { BomError::NoLines } else { BomError::NoParts(found) });
        }
        let (mut lists, mut are_fitted) = (Vec::new(), true);
        for &(rows, kind) in &self.sections {
            match (&self.layouts[kind], rows.first()) {
                ((header, Ok(layout)), _) => {
                    lists.push(rows::lines(rows, *header, layout, self.grid, vocabulary, &mut are_fitted))
                }
                ((_, Err(_)), Some(row)) => {
                    oddities.add(row.number, "starts a list without the named columns, which was left out")
                }
                _ => {}
            }
        }
        // KiCad can list each reference by itself, and then all of them again in groups.
        if let [(one, _), (other, _)] = &lists[..]
            && let (Some(first), true) =
                (one.first(), designators(one) == designators(other) && !designators(one).is_empty())
        {
            oddities.add(first.line, "starts a list whose references all come again below, so it was left out");
            lists.remove(0);
        }
        let mut lines = Vec::new();
        for (list, odd) in lists {
            lines.extend(list);
            oddities.append(odd);
        }
        Ok((lines, self.layouts[self.main].1.as_ref().map(Layout::named_columns).unwrap_or_default()))
    }
}

fn designators(lines: &[Line]) -> HashSet<String> {
    lines.iter().flat_map(|line| references::entries(&line.references)).collect()
}

fn texts(row: &Row) -> Vec<(usize, &str)> {
    row.cells.iter().map(|cell| cell.text.as_str()).enumerate().filter(|(_, text)| !text.is_empty()).collect()
}

fn roles(row: &Row, vocabulary: &Vocabulary) -> BTreeSet<Role> {
    row.cells.iter().filter_map(|cell| vocabulary.role(&cell.text)).collect()
}

/// How many cells are no heading but look like those of a line.
fn data_cells(row: &Row, vocabulary: &Vocabulary) -> usize {
    let shapes = [shapes::is_count, shapes::is_value, shapes::is_part_number, references::are_usual];
    let is_data = |text: &str| shapes.iter().any(|has_shape| has_shape(text)) && vocabulary.role(text).is_none();
    row.cells.iter().filter(|cell| is_data(&cell.text)).count()
}

fn first_header(rows: &[Row], vocabulary: &Vocabulary) -> Option<usize> {
    let top = &rows[..rows.len().min(MAX_TITLE_ROWS + 1)];
    let mut widths: Vec<_> = top.iter().map(|row| texts(row).len()).collect();
    widths.sort_unstable();
    // A title is much narrower than the rows below it.
    let is_wide = |row: &Row| 2 * texts(row).len() > widths[widths.len() / 2];
    let strength = |row: &Row| {
        let roles = roles(row, vocabulary);
        let is_header = roles.len() >= SURE_ROLES
            || roles.first().is_some_and(|role| *role <= Role::Sku) && is_wide(row) && data_cells(row, vocabulary) == 0;
        if is_header { roles.len() } else { 0 }
    };
    let strengths: Vec<_> = top.iter().map(strength).collect();
    let best = strengths.iter().copied().max().filter(|best| *best > 0);
    // A later list may have a column more.
    let known = best.and_then(|best| strengths.iter().position(|it| *it == best || *it >= SURE_ROLES.max(best - 1)));
    // Headings in another language are still no line.
    let unknown = || {
        top.iter().take_while(|row| data_cells(row, vocabulary) == 0).enumerate().filter(|(_, row)| is_wide(row)).last()
    };
    known.or_else(|| unknown().map(|(at, _)| at).filter(|at| at + 1 < rows.len()))
}

fn is_next_header(row: &Row, header: Option<&Row>, vocabulary: &Vocabulary) -> bool {
    let cells = texts(row);
    if header.is_some_and(|header| texts(header) == cells) {
        return true;
    }
    // Looking up each cell of each row would be slow.
    let has_number = |text: &str| text.bytes().filter(u8::is_ascii_digit).count() > 1 || text.parse::<u8>().is_ok();
    !cells.iter().any(|(_, text)| has_number(text)) && roles(row, vocabulary).len() >= SURE_ROLES
}
