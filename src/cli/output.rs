//! Results on standard output. Text from outside stays text, in a terminal and in a spreadsheet.

use std::{
    borrow::Cow,
    fmt::Write as _,
    io::{self, IsTerminal, Write},
};

use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::progress;
use crate::tabular::{is_number, no_formula};

/// Standard output took no more.
#[derive(Debug, thiserror::Error)]
#[error("cannot write the results")]
pub struct OutputError(#[from] io::Error);

impl OutputError {
    /// Whether the reader has merely seen enough, as `head` does.
    pub fn is_closed_pipe(&self) -> bool {
        self.0.kind() == io::ErrorKind::BrokenPipe
    }
}

type Result = std::result::Result<(), OutputError>;

/// Prints one line of text.
pub fn line(text: &str) -> Result {
    write(format!("{}\n", safe(text)).as_bytes())
}

/// Prints aligned columns under a header. Columns of plain numbers are set flush right.
pub fn table(header: &[impl AsRef<str>], rows: &[Vec<String>]) -> Result {
    write(aligned(header, rows).as_bytes())
}

/// Prints CSV rows, of which the header is just the first.
pub fn csv(rows: impl IntoIterator<Item = impl IntoIterator<Item = impl AsRef<str>>>) -> Result {
    let on_terminal = io::stdout().is_terminal();
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        let cells = row.into_iter().map(|cell| {
            let cell = no_formula(cell.as_ref());
            if on_terminal { safe(&cell).into_owned() } else { cell.into_owned() }
        });
        writer.write_record(cells).map_err(io::Error::from)?;
    }
    write(&writer.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// Prints a value as one line of JSON.
pub fn json(value: &impl Serialize) -> Result {
    let text = serde_json::to_string(value).map_err(io::Error::from)?;
    line(&text)
}

/// The text on one line, with whatever could steer a terminal written as a JSON escape.
pub fn safe(text: &str) -> Cow<'_, str> {
    let steers = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if !text.contains(steers) {
        return text.into();
    }
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            '\t' | '\n' | '\r' => shown.push(' '),
            c if steers(c) => _ = write!(shown, "\\u{:04x}", u32::from(c)),
            c => shown.push(c),
        }
    }
    shown.into()
}

/// Prints bytes as they are.
pub fn write(bytes: &[u8]) -> Result {
    let mut stdout = io::stdout();
    let on_terminal = stdout.is_terminal();
    let mut write = || stdout.write_all(bytes).and_then(|()| stdout.flush());
    Ok(if on_terminal { progress::above_bars(write) } else { write() }?)
}

fn aligned(header: &[impl AsRef<str>], rows: &[Vec<String>]) -> String {
    let mut lines = vec![String::new(); rows.len() + 2];
    for (column, title) in header.iter().enumerate() {
        let title = safe(title.as_ref());
        let cells: Vec<_> = rows.iter().map(|row| safe(row.get(column).map_or("", String::as_str))).collect();
        let width = cells.iter().map(|cell| cell.width()).fold(title.width(), usize::max);
        let flush_right = cells.iter().all(|cell| cell.is_empty() || is_number(cell));
        for (line, cell) in lines.iter_mut().zip([title, "-".repeat(width).into()].into_iter().chain(cells)) {
            let padding = " ".repeat(width - cell.width());
            line.extend(if flush_right { [&*padding, &cell, "  "] } else { [&*cell, &padding, "  "] });
        }
    }
    lines.iter().flat_map(|line| [line.trim_end(), "\n"]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_line_up_by_display_width() {
        let rows = [["XY1", "6.6 mΩ", "4"], ["存储", "", "12"]].map(|row| row.map(String::from).to_vec());
        let expected = "part  value   page\n----  ------  ----\nXY1   6.6 mΩ     4\n存储            12\n";
        assert_eq!(aligned(&["part", "value", "page"], &rows), expected);
    }

    #[test]
    fn text_cannot_steer_a_terminal() {
        assert_eq!(safe("a\x1b[2J\u{9b}\u{202e}\nb µΩ"), "a\\u001b[2J\\u009b\\u202e b µΩ");
    }

    #[test]
    fn json_made_safe_still_parses_to_the_same_text() {
        let text = "a\x1b\u{7f}\u{9b}\u{202e}\n\\";
        let shown = serde_json::to_string(text).unwrap();
        assert_eq!(serde_json::from_str::<String>(&safe(&shown)).unwrap(), text);
    }
}
