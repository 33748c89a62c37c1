//! The cells of a table that stand below each other.

use crate::{
    document::Rect,
    layout::{PageLayout, Phrase},
};

pub struct Column {
    pub bounds: Rect,
    pub cells: Vec<Phrase>,
}

impl Column {
    /// From left to right.
    pub fn all_of(mut cells: Vec<Phrase>) -> Vec<Self> {
        cells.sort_by(|a, b| a.bounds.left.total_cmp(&b.bounds.left));
        let mut columns = Vec::<Self>::new();
        for cell in cells {
            match columns.last_mut().filter(|column| column.bounds.overlap_x(&cell.bounds) > 0.0) {
                Some(column) => {
                    column.bounds = column.bounds.union(cell.bounds);
                    column.cells.push(cell);
                }
                None => columns.push(Self { bounds: cell.bounds, cells: vec![cell] }),
            }
        }
        columns.into_iter().flat_map(Self::apart).collect()
    }

    /// Parts two columns that a merged cell has joined. That cell is then in both.
    fn apart(mut self) -> Vec<Self> {
        self.cells.sort_by(|a, b| a.baseline.total_cmp(&b.baseline));
        let is_number = |cell: &Phrase| cell.as_str().starts_with(char::is_numeric);
        let gap = |pair: &[Phrase]| {
            let (a, b) = (pair[0].bounds, pair[1].bounds);
            let are_apart = pair[0].is_level_with(&pair[1]) && pair.iter().all(is_number) && a.overlap_x(&b) < 0.0;
            are_apart.then(|| f32::midpoint(a.right.min(b.right), a.left.max(b.left)))
        };
        let Some(cut) = self.cells.windows(2).find_map(gap) else { return vec![self] };
        let (merged, own): (Vec<_>, Vec<_>) =
            self.cells.into_iter().partition(|it| (it.bounds.left..=it.bounds.right).contains(&cut));
        let mut columns = Self::all_of(own);
        for column in &mut columns {
            column.cells.extend(merged.iter().filter(|it| it.bounds.overlap_x(&column.bounds) > 0.0).cloned());
        }
        columns
    }

    /// For each code, the cell in its row: that on its line, or else the only one between the rules around it.
    pub fn cells_beside(&self, codes: &[(String, &Phrase)], page: &PageLayout) -> Vec<Option<&Phrase>> {
        let cells = self.cells.iter().filter(|cell| !cell.as_str().starts_with('('));
        let bands: Vec<_> = cells.map(|cell| (cell, page.grid.cell(&cell.bounds))).collect();
        let beside = |(_, code): &(String, &Phrase)| {
            let middle = code.bounds.centre_y();
            let mut level = bands.iter().filter(|(cell, _)| cell.is_level_with(code));
            let mut merged =
                bands.iter().filter(|(_, it)| it.height().is_finite() && (it.top..it.bottom).contains(&middle));
            match (level.next(), level.next()) {
                (Some((cell, _)), None) => Some(*cell),
                (None, _) => merged.next().filter(|_| merged.next().is_none()).map(|(cell, _)| *cell),
                _ => None,
            }
        };
        codes.iter().map(beside).collect()
    }
}
