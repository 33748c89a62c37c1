//! Says in plain words why a line is no YAML, then leaves the line out and reads the rest.

use serde_saphyr::granit_parser::{ErrorKind, ScanError};

use super::{
    Location, Parsed,
    tree::{self, Content, Node, TreeError},
};
use crate::model::{checker::Checker, source::Source};

const MAX_ATTEMPTS: usize = 50;

/// The index of a line, the index of a character in it, and what is wrong there.
type Diagnosis = (usize, usize, String);

pub(super) fn parse(source: &Source, checker: &mut Checker) -> Parsed {
    let root = if let Some(diagnosis) = foreign_encoding(&source.text) {
        report(diagnosis, source, checker);
        None
    } else if let Ok(root) = tree::parse(&source.text, source.id) {
        return Parsed { root, is_incomplete: false };
    } else {
        salvage(source, checker)
    };
    let root = root.unwrap_or_else(|| {
        checker.skip_names_in(&source.text);
        Node { location: Location::new(source.id, 1, 1), content: Content::Empty }
    });
    Parsed { root, is_incomplete: true }
}

fn report((line, column, message): Diagnosis, source: &Source, checker: &mut Checker) {
    checker.report(Location::new(source.id, line + 1, column + 1), message);
}

fn foreign_encoding(text: &str) -> Option<Diagnosis> {
    let column = |line: &str| line.chars().position(|c| c == char::REPLACEMENT_CHARACTER || c == '\0');
    let (line, column) = text.lines().enumerate().find_map(|(index, line)| Some((index, column(line)?)))?;
    Some((line, column, "this character is in another encoding, such as Windows' ANSI; save the file as UTF-8".into()))
}

fn salvage(source: &Source, checker: &mut Checker) -> Option<Node> {
    let mut lines: Vec<_> = source.text.lines().collect();
    // The line after the last that was left out. A failure up to there has the same cause.
    let mut resumed = None;
    for _ in 0..MAX_ATTEMPTS {
        let (diagnosis, may_be_caused_by_skip) = match tree::parse(&lines.join("\n"), source.id) {
            Ok(root) => return Some(root),
            Err(TreeError::Refused(location, message)) => {
                checker.report(location, message);
                return None;
            }
            Err(TreeError::Syntax(error)) => {
                (diagnose(&error, &lines), matches!(error.kind(), ErrorKind::UnknownAnchor))
            }
        };
        let first = diagnosis.0;
        if resumed.is_none_or(|resumed| first > resumed && !may_be_caused_by_skip) {
            report(diagnosis, source, checker);
        }
        let depth = indentation(lines.get(first).filter(|line| !without_comment(line).is_empty())?);
        let is_below = |line: &&&str| without_comment(line).is_empty() || indentation(line) > depth;
        let end = first + 1 + lines[first + 1..].iter().take_while(is_below).count();
        lines[first..end].iter_mut().for_each(|line| checker.skip_names_in(std::mem::take(line)));
        resumed = resumed.max(Some(end));
    }
    None
}

/// A tab counts as more than is usual, so that it takes no other lines with it.
fn indentation(line: &str) -> usize {
    line.chars().take_while(|c| c.is_whitespace()).map(|c| if c == '\t' { 16 } else { 1 }).sum()
}

/// A line without its indentation and its comment.
fn without_comment(line: &str) -> &str {
    let line = line.trim();
    if line.starts_with('#') { "" } else { line.split(" #").next().unwrap_or_default().trim_end() }
}

/// The parser stops where it can go no further, which is often a line after the cause.
fn diagnose(error: &ScanError, lines: &[&str]) -> Diagnosis {
    let last_code =
        |end: usize| lines[..end.min(lines.len())].iter().rposition(|line| !without_comment(line).is_empty());
    let index = last_code(error.marker().line()).unwrap_or_default();
    let line = lines.get(index).copied().unwrap_or_default();
    let start = |index: usize| lines.get(index).map_or(0, |line| line.chars().take_while(|c| *c == ' ').count());
    if line[start(index)..].starts_with('\t') {
        return (index, start(index), "this line is indented with a tab; use spaces, two for each level".into());
    }
    if let Some((line, column, open)) = open_brackets(lines).into_iter().find(|(line, ..)| *line <= index) {
        let close = if open == '[' { ']' } else { '}' };
        return (line, column, format!("this `{open}` is never closed; add `{close}` after the last item"));
    }
    let lacks_colon = |index: &usize| {
        let content = lines.get(*index).map_or("", |line| without_comment(line));
        let is_key = content.contains(": ") || content.ends_with(':');
        !is_key && content.starts_with(char::is_alphabetic) && open_brackets(&lines[..*index]).is_empty()
    };
    if let Some(index) = last_code(index).into_iter().chain([index]).find(lacks_colon) {
        return (index, start(index), "a key needs a colon and a space after it, as in `unit: V`".into());
    }
    let column = if error.marker().line() == index + 1 { error.marker().col() } else { start(index) };
    let is_in_value = line.chars().take(column).any(|c| c == ':');
    let message = match error.kind() {
        ErrorKind::UnknownAnchor => "`*` repeats what an `&` above has named, and none has; put quotes around a text",
        ErrorKind::UnclosedQuotedScalar | ErrorKind::InvalidQuotedScalarIndent => {
            let is_odd =
                |line: &&str| ['"', '\''].iter().any(|quote| without_comment(line).matches(*quote).count() % 2 == 1);
            let index = lines[..=index].iter().rposition(is_odd).unwrap_or(index);
            let column = lines[index].chars().position(|c| c == '"' || c == '\'').unwrap_or_default();
            return (index, column, "this quote is never closed; add one at the end of the text".into());
        }
        ErrorKind::UnknownQuotedScalarEscape => "a `\\` has a meaning within double quotes; use single quotes",
        ErrorKind::MisplacedFlowCollectionEnd | ErrorKind::MismatchedFlowCollectionEnd { .. } => {
            "this bracket closes none that is open; remove it, or add its partner"
        }
        _ if is_in_value => "this cannot stand here; put quotes around a text that has signs such as `:`, `%` or `[`",
        _ => return (index, start(index), "this line is out of line; indent it exactly as the keys beside it".into()),
    };
    (index, column, message.into())
}

/// The line, column and kind of each bracket that these lines leave open.
fn open_brackets(lines: &[&str]) -> Vec<(usize, usize, char)> {
    let mut open = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let margin = line.chars().take_while(|c| c.is_whitespace()).count();
        for (column, character) in without_comment(line).chars().enumerate() {
            match character {
                '[' | '{' => open.push((index, margin + column, character)),
                ']' | '}' => drop(open.pop()),
                _ => {}
            }
        }
    }
    open
}
