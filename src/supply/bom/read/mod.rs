//! Reads a bill of materials from a file.
//!
//! The rows are parted into [sections] at their headers. A [layout] says what each column holds, by its
//! [heading](headings) and its [contents]. Then the [rows] become lines.

mod choice;
mod contents;
mod fitted;
mod headings;
mod layout;
mod long_row;
mod oddities;
mod one_row;
mod precedence;
mod quantity;
mod references;
mod role;
mod rows;
mod sections;
mod shapes;
mod sources;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use advisor_core::model::words::SupplyWords;
use serde::Serialize;

use self::{headings::Vocabulary, oddities::Oddities, role::Role, sections::Sections};
use super::Line;
use crate::{
    supply::code,
    tabular::{self, Grid, TableError, as_written},
};

const MOST_LINES: usize = 10_000;
/// Second sources and notes have rows of their own.
const MOST_ROWS: usize = 5 * MOST_LINES;

#[derive(Debug, thiserror::Error)]
pub enum BomError {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("it has more than the limit of {MOST_LINES} lines")]
    TooLong,
    #[error("it has no line below its header")]
    NoLines,
    #[error("no column has part numbers or values; name one, as in --column part=HEADING. Its first row has {0}")]
    NoParts(String),
    #[error("a column cannot hold `{0}`; the roles are {roles}", roles = Role::names())]
    NoSuchRole(String),
    #[error("it has no column `{heading}`; give its number, or one of {found}")]
    NoSuchColumn { heading: String, found: String },
}

#[derive(Debug)]
pub struct BomFile {
    pub lines: Vec<Line>,
    /// The columns that were read.
    pub columns: Vec<NamedColumn>,
    /// What was odd in the file, as sentences that name the row.
    pub oddities: Vec<String>,
}

/// A column and what it holds. A user writes it as `ROLE=HEADING`.
#[derive(Debug, Clone, Serialize)]
pub struct NamedColumn {
    pub role: String,
    /// Its heading, or its number counted from 1. A user leaves it empty to say that no column has the role.
    pub heading: String,
}

impl std::str::FromStr for NamedColumn {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (role, heading) = text.split_once('=').ok_or("write it as in part=MPN")?;
        let role = Role::named(role.trim()).map_err(|error| error.to_string())?;
        Ok(Self { role: role.name().into(), heading: heading.trim().into() })
    }
}

impl Line {
    /// The code, unless that is only a value such as `10k` or a name such as `RESET`.
    pub fn part_number(&self) -> Option<&str> {
        let is_words = self.code.split(' ').any(|word| word.len() > 3 && word.chars().all(char::is_lowercase));
        let is_stated = !self.code.is_empty() && self.code != self.value && !is_words;
        let is_number = is_stated || shapes::may_be_part_number(&self.code);
        is_number.then_some(&self.code)
    }
}

/// `named` are the columns that the user has chosen.
pub fn read(bytes: &[u8], words: &SupplyWords, named: &[NamedColumn]) -> Result<BomFile, BomError> {
    let named = named.iter().map(|column| Ok((Role::named(&column.role)?, column.heading.as_str())));
    let vocabulary = Vocabulary::new(words, named.collect::<Result<_, BomError>>()?);
    let mut grids = tabular::grids(bytes, MOST_ROWS)?;
    grids.retain(|grid| !grid.rows.is_empty());
    grids.iter_mut().for_each(tidy);

    let mut candidates: Vec<_> = grids.iter().map(|grid| Sections::of(grid, &vocabulary)).collect();
    candidates.sort_by_cached_key(|candidate| Reverse(candidate.likeness()));
    let mut candidates = candidates.into_iter();
    let best = candidates.next().ok_or(TableError::Empty)?;
    let grid = best.grid;
    if grid.is_cut {
        return Err(BomError::TooLong);
    }
    let mut oddities = Oddities::default();
    let (lines, columns) = best.read(&vocabulary, &mut oddities)?;
    match lines.len() {
        0 => return Err(BomError::NoLines),
        1..=MOST_LINES => {}
        _ => return Err(BomError::TooLong),
    }
    for row in &grid.open_quotes {
        oddities.add(*row, "has a quote that is never closed");
    }
    let mut oddities = oddities.sentences();
    let unread = candidates.filter(Sections::lists_parts).filter_map(|other| other.grid.sheet.as_ref());
    let unread: Vec<_> = unread.map(|name| format!("`{name}`")).collect();
    if let (Some(sheet), false) = (&grid.sheet, unread.is_empty()) {
        oddities.insert(0, format!("Only the sheet `{sheet}` was read, and not {}.", unread.join(", ")));
    }
    Ok(BomFile { lines, columns, oddities })
}

/// Takes off what keeps a spreadsheet from changing a cell, as in `="0603"`.
fn tidy(grid: &mut Grid) {
    code::spell_plainly(&mut grid.rows);
    for cell in grid.rows.iter_mut().flat_map(|row| &mut row.cells) {
        let quoted = cell.text.strip_prefix("=\"").and_then(|text| text.strip_suffix('"'));
        let text = quoted.unwrap_or_else(|| as_written(&cell.text));
        if text.len() != cell.text.len() || text.contains('\0') {
            cell.text = text.replace('\0', " ");
        }
    }
}
