//! How a mistake in the YAML is shown: its location, its cause, and the line itself.

use std::{fmt, sync::LazyLock};

use regex::Regex;
use unicode_width::UnicodeWidthStr;

/// Characters shown on either side of a mistake in a long line.
const CONTEXT: usize = 100;

static PASSWORD: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"://[^/\s]*@").expect("the pattern is valid"));

/// One thing wrong in one file.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Mistake {
    pub file: String,
    /// Line and column, from 1.
    pub position: Option<(usize, usize)>,
    /// What is wrong, and what to do about it.
    pub message: String,
    /// The line, without secrets.
    pub line: String,
}

impl Mistake {
    pub(super) fn of_file(file: impl fmt::Display, message: impl Into<String>) -> Self {
        Self { file: file.to_string(), position: None, message: message.into(), line: String::new() }
    }

    pub(super) fn at(file: &str, text: &str, (line, column): (usize, usize), message: String) -> Self {
        Self { file: file.into(), position: Some((line, column)), message, line: excerpt(text, line) }
    }
}

/// Messages go to logs, so the values of request headers and the passwords in addresses are left out.
fn excerpt(text: &str, number: usize) -> String {
    let line = text.lines().nth(number - 1).unwrap_or_default().trim_end();
    let top_key = text.lines().take(number).filter(|line| line.starts_with(char::is_alphabetic)).last();
    let is_header = top_key.is_some_and(|key| key.to_lowercase().starts_with("header"));
    let shown = match line.trim_start().find([':', ' ']) {
        Some(end) if is_header => format!("{}: ...", &line[..line.len() - line.trim_start().len() + end]),
        _ => PASSWORD.replace_all(line, "://...@").into_owned(),
    };
    shown.replace('\t', "→").replace(char::is_control, "?")
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((line, column)) = self.position else { return write!(f, "{}: {}", self.file, self.message) };
        let before: String = self.line.chars().take(column - 1).skip(column.saturating_sub(CONTEXT)).collect();
        let after: String = self.line.chars().skip(column - 1).take(CONTEXT).collect();
        let marked = after.split([':', ',', ']', '}', '#']).next().unwrap_or_default().trim_end();
        writeln!(f, "{}:{line}:{column}: {}", self.file, self.message)?;
        writeln!(f, "{line:>5} | {before}{after}")?;
        write!(f, "      | {}{}", " ".repeat(before.width()), "^".repeat(marked.width().max(1)))
    }
}

/// Every mistake found while loading.
#[derive(Debug, thiserror::Error)]
#[error("{}", .0.iter().map(Mistake::to_string).collect::<Vec<_>>().join("\n"))]
pub struct ModelError(pub Vec<Mistake>);
