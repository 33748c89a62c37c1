//! Grids of names, with letters along one edge and numbers along another.

use super::{
    label::{Label, spell},
    name,
    number::{self, BALL_ROWS},
    page::PinPage,
    reading::{Kind, Reading},
};
use crate::document::Rect;

/// How far a letter or a number may stand out of its row, and from the one before it.
const ROW_SLACK: f32 = 0.7;
const STEPS: std::ops::Range<f32> = 1.0..16.0;
/// How far the first letter may be from the row of numbers, and the nearest number from the letters, in steps.
const CORNER_STEPS: f32 = 2.2;
const FEWEST_LETTERS: usize = 2;
const FEWEST_BALLS: usize = 4;

pub fn find_all(page: &PinPage) -> Vec<Reading> {
    let single = page.layout.phrases.iter().filter(|phrase| phrase.as_str().len() == 1).flat_map(Label::all_of);
    let letters: Vec<_> = single.filter(|label| BALL_ROWS.contains(label.text)).collect();
    let mut grids: Vec<Reading> = Vec::new();
    for first in letters.iter().filter(|label| label.text == "A") {
        // With the page mirrored in its diagonal, letters along the top are letters down the side.
        let turns: [fn(Rect) -> Rect; 2] = [|rect| rect, Rect::transposed];
        let found = turns.into_iter().find_map(|turn| read(&rows_from(first, &letters, turn)?, turn, page));
        grids.extend(found.filter(|grid| !grids.iter().any(|other| other.bounds.holds_middle_of(&grid.bounds))));
    }
    grids
}

/// The letters that follow each other at even steps, down or up.
fn rows_from<'a>(first: &Label<'a>, letters: &[Label<'a>], turn: fn(Rect) -> Rect) -> Option<Vec<Label<'a>>> {
    let mut rows = vec![*first];
    let step_to = |from: &Label, to: &Label| (turn(to.bounds).centre_y() - turn(from.bounds).centre_y()) / first.size();
    for letter in BALL_ROWS.chars().skip(1) {
        let last = rows[rows.len() - 1];
        let fits = |next: &&Label| {
            let step = step_to(&last, next);
            next.text.starts_with(letter)
                && (turn(next.bounds).centre_x() - turn(last.bounds).centre_x()).abs() < ROW_SLACK * first.size()
                && STEPS.contains(&step.abs())
                && rows.get(1).is_none_or(|second| (0.6..1.6).contains(&(step / step_to(first, second))))
        };
        let nearest =
            letters.iter().filter(fits).min_by(|a, b| step_to(&last, a).abs().total_cmp(&step_to(&last, b).abs()));
        let Some(next) = nearest else { break };
        rows.push(*next);
    }
    (rows.len() >= FEWEST_LETTERS).then_some(rows)
}

/// The numbers in a row just past either end of the letters, from the letters outward. They count up or down.
fn columns_of<'a>(rows: &[Label], turn: fn(Rect) -> Rect, page: &PinPage<'a>) -> Option<Vec<Label<'a>>> {
    let (first, last) = (turn(rows[0].bounds), turn(rows[rows.len() - 1].bounds));
    let (all, size) = (first.union(last), rows[0].size());
    let reach = CORNER_STEPS * (first.centre_y() - last.centre_y()).abs() / (rows.len() - 1) as f32;
    let is_past_end = |label: &Label| (0.0..reach).contains(&-turn(label.bounds).overlap_y(&all));
    let numbers: Vec<_> =
        page.labels().filter(|label| is_past_end(label) && number::plain(label.text).is_some()).collect();
    let row_of = |one: &Label| {
        let outward = |label: &Label| turn(label.bounds).centre_x() - all.centre_x();
        let is_level =
            |label: &Label| (turn(label.bounds).centre_y() - turn(one.bounds).centre_y()).abs() < ROW_SLACK * size;
        let mut row: Vec<_> =
            numbers.iter().copied().filter(|it| is_level(it) && outward(it) * outward(one) > 0.0).collect();
        row.sort_by(|a, b| outward(a).abs().total_cmp(&outward(b).abs()));
        let rises = row.first()?.text == "1";
        let counts_on =
            |a: &Label, b: &Label| a.text != b.text && (number::plain(a.text) < number::plain(b.text)) == rises;
        let row = row.chunk_by(counts_on).next()?;
        let step = (outward(row.get(1)?) - outward(&row[0])).abs();
        let has_one = rises || row[row.len() - 1].text == "1";
        (has_one && outward(&row[0]).abs() < CORNER_STEPS * step && STEPS.contains(&(step / size)))
            .then(|| row.to_vec())
    };
    numbers.iter().filter(|label| label.text == "1").filter_map(row_of).max_by_key(Vec::len)
}

fn read(rows: &[Label], turn: fn(Rect) -> Rect, page: &PinPage) -> Option<Reading> {
    let columns = columns_of(rows, turn, page)?;
    let xs: Vec<_> = columns.iter().map(|label| turn(label.bounds).centre_x()).collect();
    let ys: Vec<_> = rows.iter().map(|label| turn(label.bounds).centre_y()).collect();
    let half_step =
        |places: &[f32]| places.windows(2).map(|pair| (pair[1] - pair[0]).abs() / 2.0).fold(f32::MAX, f32::min);
    let (half_width, half_height) = (half_step(&xs), half_step(&ys));
    let mut cells = vec![Vec::new(); xs.len() * ys.len()];
    for label in page.labels().filter(|label| label.text.contains(|c: char| c.is_alphanumeric() || "+-/#".contains(c)))
    {
        let place = turn(label.bounds);
        let row = ys.iter().position(|y| (place.centre_y() - y).abs() < half_height);
        let column = xs.iter().position(|x| (place.centre_x() - x).abs() < half_width);
        if let (Some(row), Some(column)) = (row, column)
            && !rows.iter().chain(&columns).any(|edge| edge.bounds == label.bounds)
        {
            cells[row * xs.len() + column].push(label);
        }
    }
    let mut pins = Vec::new();
    for (index, cell) in cells.iter_mut().enumerate() {
        let number = format!("{}{}", rows[index / xs.len()].text, columns[index % xs.len()].text);
        // Some grids repeat each ball's number over its name.
        if cell.len() > 1 {
            cell.retain(|label| label.text != number);
        }
        let Some(bounds) = cell.iter().map(|label| label.bounds).reduce(Rect::union) else { continue };
        let lines = cell.chunk_by(|a, b| (a.bounds.centre_y() - b.bounds.centre_y()).abs() < a.size() / 2.0);
        let text = lines.map(|line| spell(line, page.short_rules())).collect::<Vec<_>>().join(" ");
        let text = text.replace("/ ", "/").replace("_ ", "_").replace(" _", "_").replace("- ", "-");
        if text.contains(char::is_alphabetic) && name::is_plausible(&text) {
            pins.push(page.pin(number, name::without_marks(&text), bounds));
        }
    }
    let is_grid = pins.len() >= FEWEST_BALLS
        && 2 * pins.len() > cells.len()
        && pins.iter().any(|pin| pin.name.len() > 2 && name::is_known(&pin.name, page.words));
    let mut reading = Reading::new(Kind::BallGrid, page.layout.index, pins);
    reading.bounds = rows.iter().chain(&columns).fold(reading.bounds, |bounds, label| bounds.union(label.bounds));
    is_grid.then_some(reading)
}
