//! Applies what a document model says of the columns of a table of parts.

use advisor_core::model::DocumentModel;

use super::ColumnHeading;
use crate::{
    document::Rect,
    interpret::statement::Statement,
    layout::{Lexicon, Phrase},
};

/// A number in a column that has no heading.
#[derive(Clone)]
pub struct Unheaded {
    /// Of its column, counted from 1.
    pub position: usize,
    pub statement: Statement,
}

/// Which column of the table a cell is in, counted from 1. `cells` include the names.
pub fn position_of(cell: &Phrase, cells: &[&Phrase]) -> usize {
    let mut before: Vec<Rect> =
        cells.iter().map(|other| other.bounds).filter(|other| other.left <= cell.bounds.left).collect();
    before.sort_by(|a, b| a.left.total_cmp(&b.left));
    let (mut count, mut reach) = (0, f32::NEG_INFINITY);
    for bounds in before {
        count += usize::from(bounds.left > reach);
        reach = reach.max(bounds.right);
    }
    count
}

/// The statements of a table under the headings that the model gives them, without those that it ignores.
pub fn as_modelled(
    headed: Vec<Statement>,
    unheaded: Vec<Unheaded>,
    document_model: &DocumentModel,
    lexicon: &Lexicon,
) -> Vec<Statement> {
    let columns = &document_model.columns;
    if columns.is_empty() {
        return headed;
    }
    let reheaded = |mut statement: Statement, read_as: &Option<String>| {
        let heading = ColumnHeading::parse(&[read_as.as_deref()?], lexicon);
        statement.values.iter_mut().for_each(|value| value.kind = heading.kind);
        Some(heading.over(statement))
    };
    let headed = headed.into_iter().filter_map(|statement| {
        match columns.iter().find(|column| column.is_headed(&statement.row_text)) {
            Some(column) => reheaded(statement, &column.read_as),
            None => Some(statement),
        }
    });
    let unheaded = unheaded.into_iter().filter_map(|Unheaded { position, statement }| {
        reheaded(statement, &columns.iter().find(|column| column.position == Some(position))?.read_as)
    });
    headed.chain(unheaded).collect()
}
