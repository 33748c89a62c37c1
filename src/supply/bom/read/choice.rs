//! Gives the columns their roles: first as the user has named them, and then by [precedence](super::precedence).

use super::{
    BomError,
    contents::Contents,
    headings::{Group, Meaning, Vocabulary, is_same},
    layout::{Column, Layout},
    precedence::MOST,
    role::Role,
};
use crate::tabular::{Row, heading_key};

/// Columns further right are not read.
const MOST_COLUMNS: usize = 256;
/// How many headings an error lists.
const SHOWN_HEADINGS: usize = 30;

pub(super) struct Candidate {
    pub at: usize,
    pub heading: String,
    meaning: Option<Meaning>,
    pub speaks_of_numbers: bool,
    pub contents: Contents,
}

impl Candidate {
    pub fn is_headed(&self, role: Role) -> bool {
        !self.contents.is_empty && self.meaning.is_some_and(|meaning| meaning.role == Some(role) && !meaning.is_vague)
    }

    pub fn is_vague(&self) -> bool {
        !self.contents.is_empty && self.meaning.is_some_and(|meaning| meaning.is_vague)
    }

    pub fn is_unknown(&self) -> bool {
        self.meaning.is_none()
    }
}

pub(super) struct Choice {
    pub layout: Layout,
    pub free: Vec<Candidate>,
    /// The roles that the user has settled.
    named: Vec<Role>,
}

pub(super) fn layout(header: Option<&Row>, rows: &[&Row], vocabulary: &Vocabulary) -> Result<Layout, BomError> {
    let width = rows.iter().copied().chain(header).map(|row| row.cells.len()).max().unwrap_or(0).min(MOST_COLUMNS);
    let candidate = |at: usize| {
        let heading = header.and_then(|row| row.cells.get(at)).map(|cell| cell.text.clone()).unwrap_or_default();
        let (meaning, speaks_of_numbers) = (vocabulary.meaning(&heading), vocabulary.speaks_of_numbers(&heading));
        Candidate { at, meaning, speaks_of_numbers, heading, contents: Contents::of(rows, at, vocabulary) }
    };
    let mut choice = Choice { layout: Layout::default(), free: (0..width).map(candidate).collect(), named: Vec::new() };
    for &(role, heading) in &vocabulary.named {
        choice.named.push(role);
        if !heading.is_empty() {
            let found = choice.find(heading).ok_or_else(|| BomError::NoSuchColumn {
                heading: heading.into(),
                found: listed(header.or(rows.first().copied())),
            })?;
            choice.assign(found, role);
        }
    }
    choice.free.sort_by_key(|it| it.meaning.map_or((usize::MAX, Group::default()), |it| (it.rank, it.group)));
    choice.choose(rows, &vocabulary.words.parts.order_code);
    Ok(Layout { others: choice.free.iter().map(|it| it.at).collect(), ..choice.layout })
}

impl Choice {
    /// By its heading as written, by that in any spelling, or by its number.
    fn find(&self, name: &str) -> Option<usize> {
        let place = |test: &dyn Fn(&Candidate) -> bool| self.free.iter().position(test);
        place(&|it| it.heading == name)
            .or_else(|| place(&|it| is_same(&it.heading, name)))
            .or_else(|| place(&|it| name.parse() == Ok(it.at + 1)))
    }

    fn assign(&mut self, index: usize, role: Role) {
        let candidate = self.free.remove(index);
        let may_have_names = candidate.is_vague() && !candidate.speaks_of_numbers && !self.named.contains(&role);
        let Candidate { at, heading, meaning, contents, .. } = candidate;
        let is_mousers = heading_key(&heading).contains("mouser") || contents.mouser_numbers >= MOST;
        let group = meaning.map(|meaning| meaning.group).unwrap_or_default();
        self.layout.columns.push(Column { at, heading, role, group, is_mousers, may_have_names });
    }

    /// Gives the role to free columns that pass the test, until so many have it. Those that are mostly filled come first.
    pub fn take(&mut self, role: Role, most: usize, test: impl Fn(&Candidate, &Contents) -> bool) {
        while !self.named.contains(&role) && self.layout.all(role).count() < most {
            let passing = self.free.iter().enumerate().filter(|(_, it)| test(it, &it.contents));
            let Some((index, _)) = passing.min_by_key(|(_, it)| most == 1 && it.contents.is_sparse) else { return };
            self.assign(index, role);
        }
    }
}

/// The cells of a row, for a message.
pub(super) fn listed(row: Option<&Row>) -> String {
    let cells = row.into_iter().flat_map(|row| &row.cells).filter(|cell| !cell.text.is_empty()).take(SHOWN_HEADINGS);
    cells.map(|cell| format!("`{:.40}`", cell.text)).collect::<Vec<_>>().join(", ")
}
