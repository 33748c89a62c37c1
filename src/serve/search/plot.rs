//! A scatter plot of two characteristics, as places in an SVG picture of 900 by 380.

use advisor_core::{
    model::Kind,
    quantity::{Decimal, Dimension},
};
use rust_decimal::prelude::ToPrimitive;

use super::{
    SearchState,
    scale::{Axis, Scale},
};
use crate::{
    db::Database,
    search::{self, Field, Filter, PartRow, Query},
    serve::page::PageResult,
};

const MOST_POINTS: u64 = 2000;
/// Where each axis has its low and its high end.
const ENDS: [(f64, f64); 2] = [(100.0, 860.0), (330.0, 20.0)];
/// Rows that lie closer than this share a dot, so that none hides under another.
const LEAST_DISTANCE: i32 = 11;
const MOST_NAMED_IN_LABEL: usize = 8;

pub struct Plot {
    pub x: Axis,
    pub y: Axis,
    pub dots: Vec<Dot>,
    pub drawn: usize,
    /// The rows that have both values, drawn or not.
    pub total: u64,
}

pub struct Dot {
    pub x: i32,
    pub y: i32,
    pub rows: usize,
    /// To the part, or to the search for the rows of this dot.
    pub link: String,
    pub label: String,
}

/// A row with its two values and its place.
struct Point<'a> {
    row: &'a PartRow,
    values: [Decimal; 2],
    place: [i32; 2],
}

impl Plot {
    /// Of the rows on all pages.
    pub async fn of(db: &Database, state: &SearchState, fields: [&Field; 2]) -> PageResult<Self> {
        let query = &state.query;
        let mut both = Query { offset: 0, limit: Some(MOST_POINTS), ..query.clone() };
        if !query.subject.has_versions {
            both.grades = query.effective_grades();
        }
        both.filters.extend(fields.map(Filter::present));
        let answer = search::run(db, &both).await?;

        let number = |row: &PartRow, axis: usize| row.value(&query.subject, fields[axis])?.number();
        let scales = [0, 1].map(|axis| {
            let values = answer.rows.iter().filter_map(|row| number(row, axis)?.to_f64());
            Scale::around(values, fields[axis].kind == Kind::Number(Dimension::INFORMATION), ENDS[axis])
        });
        let point = |row| {
            let values = [number(row, 0)?, number(row, 1)?];
            Some(Point {
                row,
                values,
                place: [scales[0].place(values[0].to_f64()?), scales[1].place(values[1].to_f64()?)],
            })
        };
        let dots = crowds(answer.rows.iter().filter_map(point)).iter().map(|crowd| dot(state, fields, crowd)).collect();
        let [x, y] = [0, 1].map(|axis| scales[axis].axis(fields[axis]));
        Ok(Self { x, y, dots, drawn: answer.rows.len(), total: answer.total })
    }
}

/// Each point joins the first crowd whose first point is near.
fn crowds<'a>(points: impl Iterator<Item = Point<'a>>) -> Vec<Vec<Point<'a>>> {
    let mut crowds: Vec<Vec<Point>> = Vec::new();
    for point in points {
        let is_near =
            |[x, y]: [i32; 2]| (x - point.place[0]).pow(2) + (y - point.place[1]).pow(2) < LEAST_DISTANCE.pow(2);
        match crowds.iter().position(|crowd| is_near(crowd[0].place)) {
            Some(index) => crowds[index].push(point),
            None => crowds.push(vec![point]),
        }
    }
    crowds
}

fn dot(state: &SearchState, fields: [&Field; 2], crowd: &[Point]) -> Dot {
    let line = |Point { row, .. }: &Point| {
        let [x, y] = fields.map(|field| row.shown(&state.query.subject, field).unwrap_or_default());
        format!("{}: {x}, {y}", row.name())
    };
    let mut lines: Vec<_> = crowd.iter().take(MOST_NAMED_IN_LABEL).map(line).collect();
    if crowd.len() > lines.len() {
        lines.push(format!("and {} more", crowd.len() - lines.len()));
    }
    let span = |axis: usize| {
        let values = || crowd.iter().map(|point| point.values[axis]);
        Filter::between(fields[axis], values().min().unwrap_or_default(), values().max().unwrap_or_default())
    };
    let link = match crowd {
        [point] => format!("/parts/{}", point.row.part_id),
        _ => state.changed(|state| state.query.filters.extend([span(0), span(1)])).link(),
    };
    let [x, y] = crowd[0].place;
    Dot { x, y, rows: crowd.len(), link, label: lines.join("\n") }
}
