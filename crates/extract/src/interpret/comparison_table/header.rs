//! The names over the columns, which may be broken over lines or given as suffixes under a common stem.

use advisor_core::part_number::looks_like_part_number;

use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
};

/// The widest gap between the lines of a header, in font sizes.
const LINE_GAP: f32 = 1.8;
/// The most letters of a suffix that has no digit.
const LONGEST_LETTER_SUFFIX: usize = 3;
/// Names that share so many characters at their start are of one series.
const SERIES_LETTERS: usize = 3;
/// In points: how much narrower a cell must be to be part of the one above it.
const NARROWER: f32 = 3.0;

#[derive(Debug, Clone)]
pub struct Column {
    /// One name, a list of names or a suffix. An x stands for any character.
    pub name: String,
    pub left: f32,
    pub right: f32,
    /// Whether rules, and not its neighbours, set its edges.
    pub is_ruled: bool,
    /// Of the lowest line of its name.
    heading: Rect,
}

impl Column {
    pub fn holds(&self, x: f32) -> bool {
        (self.left..self.right).contains(&x)
    }

    pub fn centre(&self) -> f32 {
        if self.is_ruled { f32::midpoint(self.left, self.right) } else { self.heading.centre_x() }
    }

    /// Whether another heading is a whole name of its series.
    pub fn starts_like(&self, name: &str) -> bool {
        self.name.len() > SERIES_LETTERS && self.name.get(..SERIES_LETTERS) == name.get(..SERIES_LETTERS)
    }
}

/// The columns of a header that starts with the first of `lines`, and how many lines it takes.
pub fn at(lines: &[Vec<&Phrase>], page: &PageLayout) -> Option<(Vec<Column>, usize)> {
    let mut columns = names_in(&lines[0], page);
    let (mut bottom, mut taken) = (columns.first()?.heading.bottom, 1);
    for (index, line) in lines.iter().enumerate().skip(1) {
        if line[0].bounds.top - bottom > LINE_GAP * line[0].size {
            break;
        }
        let lower = names_in(line, page);
        let is_in_corner = |phrase: &&Phrase| phrase.bounds.right < columns[0].left.max(0.0);
        if lower.is_empty() && (line.iter().all(is_in_corner) || line.len() == 1 && columns[0].left.is_infinite()) {
            continue;
        }
        let Some(joined) = with_line_below(&columns, lower, page) else { break };
        (columns, bottom, taken) = (joined, line[0].bounds.bottom, index + 1);
    }
    let has_digit = |column: &Column| column.name.contains(|c: char| c.is_ascii_digit());
    columns.iter().any(has_digit).then_some((columns, taken))
}

/// The cells that end a line and may be names or pieces of names.
pub fn names_in(line: &[&Phrase], page: &PageLayout) -> Vec<Column> {
    let mut pieces: Vec<_> =
        line.iter().rev().map_while(|phrase| Some((piece_of_name(phrase)?, phrase.bounds))).collect();
    pieces.reverse();
    let centre = |index: usize| pieces.get(index).map(|(_, bounds)| bounds.centre_x());
    let column = |(index, (name, heading)): (usize, &(String, Rect))| {
        let (cell, own) = (page.grid.cell(heading), heading.centre_x());
        let (before, after) = (index.checked_sub(1).and_then(centre), centre(index + 1));
        // A table may have no outer border.
        let is_ruled = cell.left.is_finite()
            && before.is_none_or(|x| x < cell.left)
            && after.map_or(before.is_some() || cell.right.is_finite(), |x| x > cell.right);
        let reach = |near: Option<f32>, far: Option<f32>| near.or(far).map_or(f32::INFINITY, |x| (x - own).abs() / 2.0);
        let (left, right) = if is_ruled {
            (cell.left, if cell.right.is_finite() { cell.right } else { 2.0 * own - cell.left })
        } else {
            (own - reach(before, after), own + reach(after, before))
        };
        Column { name: name.clone(), left, right, is_ruled, heading: *heading }
    };
    pieces.iter().enumerate().map(column).collect()
}

/// A cell's text without its remark or footnote, if it can be a name, a list of names or a piece of one.
fn piece_of_name(phrase: &Phrase) -> Option<String> {
    let text = phrase.as_str().split(['(', '^', '*']).next()?.trim_end();
    let is_piece = |word: &str| {
        let is_capitals = word.bytes().all(|c| c.is_ascii_uppercase() || c.is_ascii_digit() || b"x-_/".contains(&c));
        let is_short = word.len() <= LONGEST_LETTER_SUFFIX || word.contains(|c: char| c.is_ascii_digit());
        let is_name =
            looks_like_part_number(word) && word.bytes().all(|c| c.is_ascii_alphanumeric() || b"-/".contains(&c));
        is_capitals && is_short && word.contains(|c: char| c.is_ascii_uppercase()) || is_name
    };
    let is_list = text.split(", ").flat_map(|item| item.split(" / ")).all(|item| is_piece(item.trim_end_matches(',')));
    (is_list && phrase.amounts().is_none()).then(|| text.trim_end_matches([',', '/']).to_owned())
}

/// `None` if the line is no part of the header.
fn with_line_below(upper: &[Column], lower: Vec<Column>, page: &PageLayout) -> Option<Vec<Column>> {
    lower.first()?;
    let is_over = |above: &Column, below: &Column| above.holds(below.heading.centre_x());
    let mut columns: Vec<_> =
        upper.iter().filter(|above| !lower.iter().any(|below| is_over(above, below))).cloned().collect();
    for below in &lower {
        let Some(above) = upper.iter().find(|above| is_over(above, below)) else {
            // A name on one line stands lower than the first line of a broken one beside it.
            columns.extend(upper.iter().any(|above| above.starts_like(&below.name)).then(|| below.clone()));
            continue;
        };
        let is_parted = page.grid.has_horizontal_rule_between(
            below.heading.centre_x(),
            above.heading.centre_y(),
            below.heading.centre_y(),
        );
        let is_stem = lower.iter().filter(|other| is_over(above, other)).count() > 1
            || above.is_ruled && below.is_ruled && below.right - below.left < above.right - above.left - NARROWER
            || upper.iter().filter(|other| other.name == above.name).count() > 1
            || is_parted && above.name.ends_with('x');
        let name = match (above.starts_like(&below.name), is_stem) {
            (true, true) => below.name.clone(),
            (true, false) if !is_parted => format!("{}, {}", above.name, below.name),
            _ if looks_like_package(&below.name) => return None,
            (false, true) if !above.name.contains([',', '/']) => {
                format!(
                    "{}{}",
                    above.name.trim_end_matches("XX").trim_end_matches('x'),
                    below.name.trim_start_matches('_')
                )
            }
            (false, false) if above.is_ruled && !is_parted => format!("{}{}", above.name, below.name),
            _ => return None,
        };
        let edges = if below.is_ruled || is_stem { below } else { above };
        columns.push(Column { name, heading: below.heading, ..edges.clone() });
    }
    columns.sort_by(|a, b| a.left.total_cmp(&b.left));
    Some(columns)
}

/// Letters and then a count of pins, as `LQFP48` has.
fn looks_like_package(piece: &str) -> bool {
    let pins = piece.trim_start_matches(|c: char| c.is_ascii_uppercase());
    let is_count = pins.len() > 1 && pins.bytes().all(|c| c.is_ascii_digit());
    is_count && piece.len() - pins.len() >= LONGEST_LETTER_SUFFIX
}
