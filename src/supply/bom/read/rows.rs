//! Turns the rows below a header into lines. A row may also add to the line above it, or be a title, a total or a note.

use std::{collections::HashMap, sync::LazyLock};

use regex::Regex;

use super::{
    Line,
    headings::Vocabulary,
    layout::Layout,
    long_row,
    oddities::Oddities,
    one_row::{Reading, RowReader, add_second_sources},
    references,
    role::Role,
    shapes,
};
use crate::{
    supply::bom::line::SecondSource,
    tabular::{Cell, Grid, Row},
};

/// More rows with a part number alone are a list of their own.
const MOST_SECOND_SOURCES: usize = 30;

/// `are_fitted` passes on what a title says of the lines below it, since a repeated header may come between.
pub(super) fn lines(
    rows: &[Row],
    header: Option<&Row>,
    layout: &Layout,
    grid: &Grid,
    vocabulary: &Vocabulary,
    are_fitted: &mut bool,
) -> (Vec<Line>, Oddities) {
    let values = rows.iter().filter_map(|row| layout.cells(row, Role::Value).next()).map(|cell| cell.text.as_str());
    let unfitted_values = vocabulary.marks.used_with_brackets(values);
    let reader = RowReader { layout, vocabulary, is_comma_separated: grid.delimiter == Some(b','), unfitted_values };
    let width = usual_width(rows, header, layout);
    let mut list =
        List { reader, lines: Vec::new(), oddities: Oddities::default(), follows_line: false, are_fitted: *are_fitted };
    for row in rows.iter().filter(|row| !is_decoration(row)) {
        match grid.delimiter {
            Some(delimiter) if row.cells.len() > width => {
                let mended = long_row::mend(row, width, delimiter, layout);
                let (kept, surplus) = row.cells.split_at(width);
                if mended.cells != kept || !surplus.iter().all(Cell::is_empty) {
                    list.oddities.add(row.number, "has more cells than the header; check how it was read");
                }
                list.add(&mended);
            }
            _ => list.add(row),
        }
    }
    *are_fitted = list.are_fitted || list.follows_line;
    (list.lines, list.oddities)
}

/// That of the header, unless most rows have a cell more that holds something.
fn usual_width(rows: &[Row], header: Option<&Row>, layout: &Layout) -> usize {
    let mut counts = HashMap::new();
    rows.iter().for_each(|row| *counts.entry(row.cells.len()).or_insert(0) += 1);
    let commonest = counts.into_iter().max_by_key(|&(width, count)| (count, std::cmp::Reverse(width)));
    let (commonest, count) = commonest.unwrap_or_default();
    let is_read_beyond = |width| layout.columns.iter().any(|column| column.at >= width);
    match header.map(|header| header.cells.len()) {
        Some(width) if commonest <= width || count < 3 && !is_read_beyond(width) => width,
        _ => commonest,
    }
}

fn filled(row: &Row) -> Vec<&Cell> {
    row.cells.iter().filter(|cell| !cell.is_merged && cell.text.contains(char::is_alphanumeric)).collect()
}

/// A rule, a comment, or a label with its figure as in `Component Count:,51`.
fn is_decoration(row: &Row) -> bool {
    let (cells, start) = (filled(row), row.cells.first().map_or("", |cell| cell.text.as_str()));
    let is_comment = start.starts_with("# ") || start.starts_with("//") || start.starts_with('#') && cells.len() == 1;
    is_comment || cells.first().is_none_or(|first| first.text.ends_with(':') && (2..=4).contains(&cells.len()))
}

fn is_total(row: &Row, line: &Line) -> bool {
    static TOTAL: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?i)^((grand |sub[- ]?)?totals?|sum|summe|gesamt\w*|合计|合計|итого)($|[ :(])").unwrap()
    });
    !references::are_usual(&line.references)
        && !shapes::may_be_part_number(&line.code)
        && row
            .cells
            .iter()
            .find(|cell| cell.text.contains(char::is_alphabetic))
            .is_some_and(|it| TOTAL.is_match(&it.text))
}

struct List<'a> {
    reader: RowReader<'a>,
    lines: Vec<Line>,
    oddities: Oddities,
    /// Whether the row before went into a line.
    follows_line: bool,
    /// False below a title that says so.
    are_fitted: bool,
}

impl List<'_> {
    fn add(&mut self, row: &Row) {
        let reading = self.reader.read(row);
        if is_total(row, &reading.line) {
            return;
        }
        if self.follows_line && (self.continue_references(row, &reading.line) || self.add_source(&reading)) {
            return;
        }
        self.follows_line = self.is_line(&reading);
        if self.follows_line {
            let Reading { line, oddities, .. } = reading;
            oddities.into_iter().for_each(|oddity| self.oddities.add(row.number, oddity));
            self.lines.push(Line { is_fitted: line.is_fitted && self.are_fitted, ..line });
        } else {
            let cells = filled(row);
            let is_title = matches!(cells[..], [only] if !references::are_usual(&only.text));
            if is_title {
                self.are_fitted = !self.reader.vocabulary.marks.is_title(&cells[0].text);
            }
            if is_title && !self.are_fitted {
                self.oddities.add(row.number, "says that the lines below it are not fitted");
            } else if cells.iter().any(|cell| cell.text.contains(char::is_alphabetic)) {
                self.oddities.add(row.number, "is no line, and was left out");
            }
        }
    }

    fn is_line(&self, Reading { line, has_number, .. }: &Reading) -> bool {
        let layout = self.reader.layout;
        let has_sku = line.skus.iter().any(|sku| !sku.contains(' ') || shapes::is_digikey_number(sku));
        let names =
            [&line.code, &line.description, &line.footprint].into_iter().filter(|text| !text.is_empty()).count();
        let has_references = !line.references.is_empty();
        match (layout.has(Role::Quantity), layout.has(Role::References)) {
            _ if has_sku || *has_number && shapes::may_be_part_number(&line.code) => true,
            _ if line.pieces.is_some() => has_references || names > 0,
            (true, _) if references::are_usual(&line.references) => names > 0 || !line.is_fitted,
            (true, _) => {
                names + usize::from(has_references) + usize::from(!line.quantity.is_empty()) > 2
                    || shapes::is_value(&line.value)
            }
            (false, true) => references::are_usual(&line.references) || names + usize::from(has_references) > 1,
            (false, false) => names > 1 || !line.code.is_empty() && line.code.split_whitespace().count() <= 3,
        }
    }

    /// OrCAD wraps a long list of references into rows of their own.
    fn continue_references(&mut self, row: &Row, line: &Line) -> bool {
        let Some(above) = self.lines.last_mut() else { return false };
        let is_open = above.references.ends_with(',') || above.pieces.is_some() && above.reference_count < above.pieces;
        if !is_open
            || line.references.is_empty()
            || filled(row).len() > 1
            || line.references.contains(char::is_lowercase)
        {
            return false;
        }
        above.references.extend([if above.references.ends_with(',') { "" } else { "," }, &line.references]);
        above.reference_count = Some(above.reference_count.unwrap_or(0) + line.reference_count.unwrap_or(0));
        true
    }

    /// A second source, or another distributor, has the references of the line above or has none and no quantity.
    fn add_source(&mut self, Reading { line, has_number, .. }: &Reading) -> bool {
        let Some(above) = self.lines.last_mut() else { return false };
        let vocabulary = self.reader.vocabulary;
        let is_label =
            |text: &str| text.split_whitespace().next().is_some_and(|word| vocabulary.is_second_source_word(word));
        let adds_nothing = |own: &str, other: &str| own.is_empty() || own == other || is_label(own);
        let has_own_description = !adds_nothing(&line.description, &above.description);
        let kind = |description: &str| description.split([' ', ',', '_']).next().map(str::to_lowercase);
        let is_same_kind = line.references.is_empty() && kind(&line.description) == kind(&above.description);
        let is_alike = adds_nothing(&line.value, &above.value) && (!has_own_description || is_same_kind);
        let is_bare = line.references.is_empty() && (line.quantity.is_empty() || line.pieces == Some(0));
        let is_labelled = is_label(&line.references) || is_label(&line.quantity);
        let is_repeat = line.references == above.references
            && references::are_usual(&line.references)
            && !line.references.contains('?')
            && line.is_fitted == above.is_fitted;
        let is_placed = above.pieces.is_some() || above.reference_count.is_some();
        let is_source = is_placed && (is_labelled || is_alike && (is_bare || is_repeat));
        if !is_source || !has_number && line.skus.is_empty() || above.second_sources.len() >= MOST_SECOND_SOURCES {
            return false;
        }
        let (code, maker) = (line.code.clone(), line.maker.clone());
        if *has_number && above.part_number().is_none() {
            (above.code, above.maker) = (code, maker);
        } else if *has_number && code != above.code {
            if is_repeat {
                self.oddities.add(line.line, "repeats the references above it, and was read as a second source");
            } else if has_own_description && !is_labelled {
                self.oddities.add(line.line, "has no quantity and no references, and was read as a second source");
            }
            add_second_sources(above, [SecondSource { code, maker }]);
            add_second_sources(above, line.second_sources.clone());
            return true;
        } else if *has_number {
            add_second_sources(above, [SecondSource { code, maker }]);
        }
        above.skus.extend(line.skus.iter().filter(|sku| !above.skus.contains(sku)).cloned().collect::<Vec<_>>());
        true
    }
}
