//! Footnotes, which may limit a row of a table to some of the parts.

use advisor_core::text::Text;

use super::{passage::Passage, statement::Statement};

/// Gives each statement of a page the footnotes that it refers to and that stand below it.
pub fn attach(statements: &mut [Statement], passages: &[Passage]) {
    let notes: Vec<_> =
        passages.iter().filter_map(|passage| Some((split(passage.own_text())?, passage.bounds.top))).collect();
    for statement in statements.iter_mut().filter(|statement| statement.origin.is_table() && !notes.is_empty()) {
        let below = |mark: &str| notes.iter().find(|((own, _), top)| *own == mark && *top > statement.bounds().top);
        let texts = [statement.row_text.as_str(), statement.label.as_str(), &statement.symbol];
        let marks = texts.into_iter().flat_map(marks_in).chain(statement.note_marks.split([' ', ',', '(', ')']));
        statement.footnotes = marks.filter_map(below).map(|((_, text), _)| Text::new(*text)).collect();
    }
}

/// The mark and the text of `Note 2: text`, `(2) text` or `2. text`.
fn split(line: &str) -> Option<(&str, &str)> {
    let line = line.strip_prefix("Note ").or(line.strip_prefix("NOTE ")).unwrap_or(line).trim_start_matches(['(', '[']);
    let (mark, text) = line.split_once([':', ')', ']', '.'])?;
    (mark.parse::<u8>().is_ok() && text.starts_with(' ')).then_some((mark, text))
}

/// The numbers of `(Note 2)`, `(2)` and `[2]`.
fn marks_in(text: &str) -> impl Iterator<Item = &str> {
    let inside = text.split(['(', '[']).skip(1).filter_map(|rest| Some(rest.split_once([')', ']'])?.0));
    inside.flat_map(|marks| marks.trim_start_matches("Notes").trim_start_matches("Note").split(',')).map(str::trim)
}
