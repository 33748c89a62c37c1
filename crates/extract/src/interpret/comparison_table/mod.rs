//! Tables with a column for each part and a row for each feature, by which a series is compared.

mod header;
mod rows;

use advisor_core::text::Pattern;

use self::{header::Column, rows::Rows};
use super::{parameter_table::ParameterTable, part_table, passage::Passage, statement::Statement};
use crate::{
    document::Rect,
    layout::{PageLayout, Phrase, lines},
};

/// The widest gap between the rows of a table without borders, in font sizes.
const ROW_GAP: f32 = 2.5;
/// How far, in points, a rule may lie from where it is expected.
const RULE_SLACK: f32 = 2.0;
/// As shares of the page's height: a table that ends below the first may go on above the second on the next page.
const PAGE_ENDS: f32 = 0.8;
const PAGE_STARTS: f32 = 0.2;

pub struct ComparisonTable {
    /// From the header to the last row.
    pub bounds: Rect,
    /// Their place is left for the caller to fill in, as is that of the passages.
    pub statements: Vec<Statement>,
    pub passages: Vec<Passage>,
    columns: Vec<Column>,
}

/// `before` is the last such table of the page before. A table of parameters keeps its own columns of parts.
pub fn find_all(
    page: &PageLayout,
    before: Option<&ComparisonTable>,
    parameter_tables: &[ParameterTable],
    part_columns: &[&Pattern],
) -> Vec<ComparisonTable> {
    let heads_parts = |phrase: &&Phrase| part_table::heads_parts(phrase, part_columns.iter().copied());
    let is_taken = |line: &[&Phrase]| {
        let mut read = parameter_tables.iter().filter(|table| !table.statements.is_empty());
        read.any(|table| table.bounds.holds_middle_of(&line[line.len() - 1].bounds))
    };
    let lines = lines(&page.phrases);
    let (mut tables, mut next) = (Vec::new(), 0);
    while next < lines.len() {
        let rest = &lines[next..];
        // One name heads a column only beside a word such as `Product`.
        let header = header::at(rest, page).filter(|(columns, taken)| {
            columns.len() > 1 || columns[0].is_ruled && rest[..*taken].iter().flatten().any(heads_parts)
        });
        let unheaded = || Some((continued(before.filter(|_| tables.is_empty())?, &rest[0], page)?, 0));
        next += 1;
        let Some((columns, taken)) = header.or_else(unheaded).filter(|_| !is_taken(&rest[0])) else { continue };
        let rows = count_rows(rest, taken, &columns, page, heads_parts);
        if let Some(table) = read(&rest[0], &rest[taken..taken + rows], columns, page) {
            tables.push(table);
            next += taken + rows - 1;
        }
    }
    tables
}

/// The columns of the page before, if a line at the top of this one is ruled like them.
fn continued(before: &ComparisonTable, line: &[&Phrase], page: &PageLayout) -> Option<Vec<Column>> {
    let y = line[0].bounds.centre_y();
    let is_ruled_alike = |column: &Column| column.is_ruled && has_rule_at(column.left, y, page);
    let goes_on = before.bounds.bottom > PAGE_ENDS * page.height
        && y < PAGE_STARTS * page.height
        && before.columns.len() > 1
        && before.columns.iter().all(is_ruled_alike);
    goes_on.then(|| before.columns.clone())
}

fn has_rule_at(x: f32, y: f32, page: &PageLayout) -> bool {
    page.grid.has_vertical_rule_between(x - RULE_SLACK, x + RULE_SLACK, y)
}

/// How many of the lines after the `header` belong to the table.
fn count_rows(
    lines: &[Vec<&Phrase>],
    header: usize,
    columns: &[Column],
    page: &PageLayout,
    heads_parts: impl Fn(&&Phrase) -> bool,
) -> usize {
    let (first, last) = (&columns[0], &columns[columns.len() - 1]);
    let has_border = has_rule_at(last.right, lines[0][0].bounds.centre_y(), page);
    let is_row = |index: &usize| {
        let (line, start) = (&lines[*index], lines[*index][0]);
        let above = lines[index.saturating_sub(1)][0].bounds.bottom;
        let is_joined = if has_border {
            let between = f32::midpoint(above, start.bounds.top);
            has_rule_at(last.right, start.bounds.centre_y(), page)
                && [between - RULE_SLACK, between + RULE_SLACK].iter().any(|y| has_rule_at(last.right, *y, page))
        } else {
            let runs_across = start.bounds.left < first.left && start.bounds.right > first.centre();
            let is_footnote =
                start.text.words().next().is_some_and(|word| page.lexicon.words.after_table.contains(word));
            start.bounds.top - above < ROW_GAP * start.size && !runs_across && !is_footnote
        };
        let names = header::names_in(line, page);
        let is_header =
            names.iter().any(|name| first.starts_like(&name.name)) || names.len() > 1 && heads_parts(&start);
        is_joined && !is_header
    };
    (header..lines.len()).take_while(is_row).count()
}

fn read(top: &[&Phrase], rows: &[Vec<&Phrase>], columns: Vec<Column>, page: &PageLayout) -> Option<ComparisonTable> {
    let (first, last) = (rows.first()?[0].bounds, rows.last()?[0].bounds);
    let rule = page.grid.rules_above(columns[0].centre(), first.centre_y()).next();
    let edges = rule.filter(|rule| rule.left < columns[0].left - RULE_SLACK).and_then(|rule| page.table_edges(rule));
    let right = columns[columns.len() - 1].right.min(page.width);
    let body = Rect::new(edges.map_or(0.0, |(left, _)| left), first.top, right, last.bottom);
    let rows = Rows::new(body, &columns, page);
    let statements = rows.statements();
    statements.first()?;
    let passages = rows.passages();
    Some(ComparisonTable { bounds: Rect { top: top[0].bounds.top, ..body }, statements, passages, columns })
}
