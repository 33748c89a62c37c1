//! What a family says of a column in a table of parts that has an odd heading, or none.

use super::{checker::Checker, schema, yaml::Located};
use crate::text::{Pattern, Text, normalize};

#[derive(Debug)]
pub struct Column {
    headings: Vec<Pattern>,
    /// Of a column without a heading, counted from 1.
    pub position: Option<usize>,
    /// The heading that it is read by; `None` if it is ignored.
    pub read_as: Option<String>,
}

impl Column {
    pub(super) fn check(written: &Located<schema::Column>, checker: &mut Checker) -> Self {
        let schema::Column { headings, position, read_as, ignored } = &written.value;
        let mistakes = [
            (headings.is_empty() && position.is_none(), "a column needs `headings`, or `position` if it has none"),
            (
                !headings.is_empty() && position.is_some(),
                "`position` is for a column without a heading; remove it or `headings`",
            ),
            (
                read_as.is_none() && !ignored,
                "a column needs `read_as`, as in `read_as: Current max (A)`, or `ignored: true`",
            ),
            (read_as.is_some() && *ignored, "a column that is `ignored` is not read; remove that or `read_as`"),
            (*position == Some(0), "columns are counted from 1"),
        ];
        for (_, message) in mistakes.into_iter().filter(|(is_made, _)| *is_made && !written.is_incomplete) {
            checker.report(written.location, message);
        }
        Self {
            headings: checker.patterns(headings),
            position: position.map(|position| position as usize),
            read_as: read_as.as_deref().map(normalize),
        }
    }

    /// Whether a printed heading starts as one of its own.
    pub fn is_headed(&self, heading: &Text) -> bool {
        let first = heading.tokens().iter().position(|token| !token.is_mark());
        first.is_some_and(|first| self.headings.iter().any(|pattern| pattern.at(heading, first).is_some()))
    }
}
