//! Footnotes, which may limit a row of a table to some of the parts.

use advisor_core::text::Text;

use super::{passage::Passage, statement::Statement};
use crate::{document::Rect, layout::PageLayout};

/// In font sizes: how far a footnote's text may stand from its mark.
const MARK_GAP: f32 = 2.5;

struct Footnote<'a> {
    mark: &'a str,
    text: &'a str,
    top: f32,
}

/// Gives each statement of a page the footnotes that it refers to and that stand below it.
pub fn attach(statements: &mut [Statement], passages: &[Passage], page: &PageLayout) {
    let notes: Vec<_> = passages.iter().filter_map(|passage| footnote(passage, page)).collect();
    for statement in statements.iter_mut().filter(|statement| statement.origin.is_table() && !notes.is_empty()) {
        let bounds = statement.bounds();
        let below = |mark: &str| notes.iter().find(|note| note.mark == mark && note.top > bounds.top);
        let texts = [statement.row_text.as_str(), statement.label.as_str(), &statement.symbol];
        let printed = texts.into_iter().flat_map(marks_in).chain(statement.note_marks.split([' ', ',', '(', ')']));
        let row = Rect { left: 0.0, ..bounds };
        let raised = page.footnote_marks.iter().filter(|mark| row.holds_middle_of(&mark.bounds));
        let marks = printed.chain(raised.map(|mark| mark.name.as_str()));
        statement.footnotes = marks.filter_map(below).map(|note| Text::new(note.text)).collect();
    }
}

fn footnote<'a>(passage: &'a Passage, page: &'a PageLayout) -> Option<Footnote<'a>> {
    let Rect { left, top, .. } = passage.bounds;
    let before = Rect::new(left - MARK_GAP * passage.size, top, left + passage.size, top + passage.size);
    let starred = || {
        let mark = page.footnote_marks.iter().find(|mark| mark.opens_word && before.holds_middle_of(&mark.bounds))?;
        Some((mark.name.as_str(), passage.own_text()))
    };
    let (mark, text) = split(passage.own_text()).or_else(starred)?;
    Some(Footnote { mark, text, top })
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
