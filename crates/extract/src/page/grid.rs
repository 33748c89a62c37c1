//! The rules of a page, as the walls and floors of cells.

use crate::document::Rect;

#[derive(Debug, Default)]
pub struct Grid {
    /// From top to bottom.
    floors: Vec<Rect>,
    /// From left to right.
    walls: Vec<Rect>,
}

impl Grid {
    /// Leaves out underlines and the bars over active-low signals, which are as long as their text.
    pub fn new(rules: Vec<Rect>, words: &[Rect]) -> Self {
        let (mut floors, mut walls): (Vec<_>, Vec<_>) =
            rules.into_iter().partition(|rule| rule.width() > rule.height());
        walls.sort_by(|a, b| a.left.total_cmp(&b.left));
        let mut grid = Self { floors: Vec::new(), walls };
        floors.retain(|floor| {
            let meets_wall = |x: f32| grid.has_wall_between(x - 2.0, x + 2.0, floor.top + 2.0);
            let starts_word = |word: &Rect| {
                (word.left - floor.left).abs() < 1.5 && (word.top - 3.0..word.bottom + 2.0).contains(&floor.top)
            };
            floor.width() > 90.0 || meets_wall(floor.left) || floor.width() > 14.0 && !words.iter().any(starts_word)
        });
        floors.sort_by(|a, b| a.top.total_cmp(&b.top));
        grid.floors = floors;
        grid
    }

    pub fn has_wall_between(&self, left: f32, right: f32, y: f32) -> bool {
        let from = self.walls.partition_point(|wall| wall.left < left);
        self.walls[from..]
            .iter()
            .take_while(|wall| wall.left <= right)
            .any(|wall| (wall.top..=wall.bottom).contains(&y))
    }

    /// The rules that cross `x` above `y`, nearest first.
    pub fn floors_above(&self, x: f32, y: f32) -> impl Iterator<Item = &Rect> {
        let end = self.floors.partition_point(|floor| floor.top < y);
        self.floors[..end].iter().rev().filter(move |floor| (floor.left..=floor.right).contains(&x))
    }

    pub fn floors_below(&self, x: f32, y: f32) -> impl Iterator<Item = &Rect> {
        let start = self.floors.partition_point(|floor| floor.top < y);
        self.floors[start..].iter().filter(move |floor| (floor.left..=floor.right).contains(&x))
    }

    pub fn has_floor_between(&self, x: f32, top: f32, bottom: f32) -> bool {
        self.floors_below(x, top).next().is_some_and(|floor| floor.top < bottom)
    }

    /// The ruled cell around the middle of `bounds`. A side without a rule lies infinitely far out.
    pub fn cell(&self, bounds: &Rect) -> Rect {
        let (x, y) = (bounds.centre_x(), bounds.centre_y());
        let (before, after) = self.walls.split_at(self.walls.partition_point(|wall| wall.left < x));
        let crosses = |wall: &&Rect| (wall.top..=wall.bottom).contains(&y);
        Rect {
            left: before.iter().rev().find(crosses).map_or(f32::NEG_INFINITY, |wall| wall.left),
            right: after.iter().find(crosses).map_or(f32::INFINITY, |wall| wall.left),
            top: self.floors_above(x, y).next().map_or(f32::NEG_INFINITY, |floor| floor.top),
            bottom: self.floors_below(x, y).next().map_or(f32::INFINITY, |floor| floor.top),
        }
    }
}
