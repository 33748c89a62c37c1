//! The name beside each number of one side of a diagram.

use super::ring::{Axis, Mark};
use crate::{
    document::Rect,
    pins::{
        label::{Direction, Label, spell},
        name,
    },
};

/// How far a name may start from its number, if it runs away from the package and if it runs along it.
const REACH: f32 = 7.5;
const REACH_ACROSS: f32 = 4.0;
/// How far the names of one side may start from where most do, and the lines of one name from each other.
const RAGGED: f32 = 3.5;
/// How far a line of a name may lie to the side of its number.
const WIDEST_LANE: f32 = 1.35;
/// The step between pins that a side with only one is taken to have.
const LONE_STEP: f32 = 4.0;
const WORD_GAP: f32 = 0.7;
/// Words whose middles lie closer are on one line.
const LINE_SLACK: f32 = 0.45;

#[derive(Clone)]
pub struct Name {
    pub text: String,
    pub bounds: Rect,
    /// From its number, in font sizes.
    pub distance: f32,
}

/// For each mark, its name in the direction `toward`, among the `labels` that start within `room` points.
pub fn beside(marks: &[Mark], toward: Axis, room: f32, labels: &[Label], bars: &[Rect]) -> Vec<Option<Name>> {
    let along = toward.turned(1.0);
    let steps = marks.windows(2).map(|pair| (along.of(&pair[0].bounds) - along.of(&pair[1].bounds)).abs());
    let step = steps.reduce(f32::min).unwrap_or(LONE_STEP * marks[0].size);
    let lane = |mark: &Mark, runs_away: bool| -> Vec<(f32, Label)> {
        let half = if runs_away { (step / 2.0).min(WIDEST_LANE * mark.size) } else { step / 2.0 };
        let (middle, edge) = (along.of(&mark.bounds), toward.span(&mark.bounds).1);
        let in_lane = labels.iter().filter(|label| {
            (along.of(&label.bounds) - middle).abs() < half
                && ((label.direction == Direction::Right) == (toward.1 == 0.0)) == runs_away
        });
        let ahead = in_lane.map(|label| (toward.span(&label.bounds).0 - edge, *label));
        let mut ahead: Vec<_> = ahead.filter(|(distance, _)| (-mark.size / 2.0..room).contains(distance)).collect();
        ahead.sort_by(|a, b| a.0.total_cmp(&b.0));
        ahead
    };
    let mut names: Vec<_> = marks.iter().map(|mark| running_away(mark, toward, &lane(mark, true), bars)).collect();
    if toward.0 == 0.0 && names.iter().any(Option::is_none) {
        let upright: Vec<_> = marks.iter().map(|mark| running_along(mark, &lane(mark, false), bars)).collect();
        if upright.iter().flatten().count() > names.iter().flatten().count() {
            names = upright;
        }
    }
    let mut distances: Vec<_> = names.iter().flatten().map(|name| name.distance).collect();
    distances.sort_by(f32::total_cmp);
    let usual = distances.get(distances.len().saturating_sub(1) / 2).copied().unwrap_or_default();
    let is_sound = |found: &Name| (found.distance - usual).abs() < RAGGED && name::is_plausible(&found.text);
    names.into_iter().map(|name| name.filter(is_sound)).collect()
}

/// `lane` has each word with its distance, the nearest first.
fn running_away(mark: &Mark, toward: Axis, lane: &[(f32, Label)], bars: &[Rect]) -> Option<Name> {
    let nearest = lane.first().map(|(distance, _)| distance / mark.size).filter(|distance| *distance < REACH)?;
    let along = toward.turned(1.0);
    let offset = |line: &[Label]| (along.of(&line[0].bounds) - along.of(&mark.bounds)) / mark.size;
    let mut lines: Vec<Vec<Label>> = Vec::new();
    for (distance, label) in lane {
        let size = label.size().max(mark.size);
        let is_level =
            |line: &&mut Vec<Label>| (offset(line) - offset(&[*label])).abs() * mark.size < LINE_SLACK * size;
        match lines.iter_mut().find(is_level) {
            Some(line) => {
                let gap = toward.span(&label.bounds).0 - toward.span(&line[line.len() - 1].bounds).1;
                line.extend((gap < WORD_GAP * size).then_some(*label));
            }
            None if distance / mark.size < nearest + RAGGED => lines.push(vec![*label]),
            None => {}
        }
    }
    // A name of several lines stands centred at its pin. Other lines are no part of it.
    lines.sort_by(|a, b| offset(a).abs().total_cmp(&offset(b).abs()));
    let middle = lines.iter().map(|line| offset(line)).sum::<f32>() / lines.len() as f32;
    if middle.abs() > LINE_SLACK.min(offset(&lines[0]).abs() + 0.1) {
        lines.truncate(1);
    }
    let distance = (toward.span(&lines[0][0].bounds).0 - toward.span(&mark.bounds).1) / mark.size;
    Some(name_of(lines, " ", distance, bars))
}

/// An upright name over or under its number. Its letters may be stacked.
fn running_along(mark: &Mark, lane: &[(f32, Label)], bars: &[Rect]) -> Option<Name> {
    let nearest = lane.first().map(|(distance, _)| distance / mark.size).filter(|distance| *distance < REACH_ACROSS)?;
    let mut rows = lane.chunk_by(|a, b| b.0 - a.0 < LINE_SLACK * mark.size);
    let first = rows.next()?;
    let mut lines: Vec<Vec<Label>> = vec![first.iter().map(|(_, label)| *label).collect()];
    let is_letter = |row: &[(f32, Label)]| matches!(row, [(_, only)] if only.text.len() == 1);
    let mut reached = first[0].0;
    for row in rows.take_while(|row| is_letter(first) && is_letter(row)) {
        if row[0].0 - reached < (1.0 + LINE_SLACK) * row[0].1.size() {
            reached = row[0].0;
            lines.push(vec![row[0].1]);
        }
    }
    Some(name_of(lines, "", nearest, bars))
}

fn name_of(mut lines: Vec<Vec<Label>>, between_lines: &str, distance: f32, bars: &[Rect]) -> Name {
    lines.iter_mut().for_each(|line| line.sort_by(|a, b| a.upright().left.total_cmp(&b.upright().left)));
    lines.sort_by(|a, b| a[0].upright().top.total_cmp(&b[0].upright().top));
    let text = lines.iter().map(|line| spell(line, bars)).collect::<Vec<_>>().join(between_lines).replace("/ ", "/");
    let bounds = lines.iter().flatten().map(|label| label.bounds).reduce(Rect::union).unwrap_or_default();
    Name { text: name::without_marks(&text).to_owned(), bounds, distance }
}
