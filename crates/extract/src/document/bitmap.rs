//! A greyscale picture of a page, which the PDF reader draws and OCR reads.

use std::ops::Range;

/// Pixels along a page's longer side: 300 dpi for Letter paper. Scans often claim a wrong paper size,
/// so this is fixed, and the lengths in `ocr` are in such pixels.
pub(super) const PAGE_PIXELS: f32 = 3300.0;
pub(super) const WHITE: u8 = 255;
/// Anything darker is ink; the shading of table rows is lighter.
const INK_THRESHOLD: u8 = 150;
/// The steepest skew that is looked for, as a slope (3°), and the steps in which it is.
const MAX_SLOPE: f32 = 0.05;
const SLOPE_STEP: f32 = 0.0005;
/// A smaller skew is left as it is.
const MIN_CORRECTED_SLOPE: f32 = 1.5 * SLOPE_STEP;
/// The skew is measured on the ink of every so many columns, and on a bounded number of pixels.
const SAMPLED_COLUMN_STEP: i32 = 8;
const MAX_SAMPLES: usize = 60_000;

pub(super) struct Bitmap {
    pub width: i32,
    pub height: i32,
    /// Row by row, from black at 0 to white.
    pub pixels: Vec<u8>,
}

/// Unbroken ink in one row.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub y: i32,
    pub left: i32,
    pub right: i32,
}

impl Run {
    pub fn length(&self) -> i32 {
        self.right - self.left
    }
}

impl Bitmap {
    pub fn blank(width: i32, height: i32) -> Self {
        Self { width, height, pixels: vec![WHITE; (width * height) as usize] }
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        (x >= 0 && x < self.width && y >= 0 && y < self.height).then(|| (y * self.width + x) as usize)
    }

    /// White outside the picture.
    pub fn get(&self, x: i32, y: i32) -> u8 {
        self.index(x, y).map_or(WHITE, |index| self.pixels[index])
    }

    pub fn set(&mut self, x: i32, y: i32, grey: u8) {
        if let Some(index) = self.index(x, y) {
            self.pixels[index] = grey;
        }
    }

    pub fn fill(&mut self, columns: Range<i32>, rows: Range<i32>, grey: u8) {
        for y in rows {
            for x in columns.clone() {
                self.set(x, y, grey);
            }
        }
    }

    /// The grey at a point between pixels, by bilinear interpolation.
    pub fn sample(&self, x: f32, y: f32) -> u8 {
        let (column, row) = (x.floor() as i32, y.floor() as i32);
        let mix = |a: f32, b: f32, share: f32| a + (b - a) * share;
        let along = |row| mix(self.get(column, row).into(), self.get(column + 1, row).into(), x - column as f32);
        (mix(along(row), along(row + 1), y - row as f32) + 0.5) as u8
    }

    /// From top to bottom, and from left to right.
    pub fn runs(&self) -> Vec<Run> {
        let mut runs = Vec::new();
        for (y, row) in (0..).zip(self.pixels.chunks(self.width.max(1) as usize)) {
            let mut left = 0;
            for stretch in row.chunk_by(|a, b| (*a < INK_THRESHOLD) == (*b < INK_THRESHOLD)) {
                let right = left + stretch.len() as i32;
                if stretch[0] < INK_THRESHOLD {
                    runs.push(Run { y, left, right });
                }
                left = right;
            }
        }
        runs
    }

    /// Mirrored in its diagonal, so that columns become rows.
    pub fn transposed(&self) -> Self {
        let column = |x| self.pixels.iter().skip(x).step_by(self.width as usize).copied();
        Self { width: self.height, height: self.width, pixels: (0..self.width as usize).flat_map(column).collect() }
    }

    /// Turned so that its lines of text are level.
    pub fn straightened(self) -> Self {
        let slope = self.slope();
        if slope.abs() < MIN_CORRECTED_SLOPE {
            return self;
        }
        let (sin, cos) = slope.atan().sin_cos();
        let (centre_x, centre_y) = (self.width as f32 / 2.0, self.height as f32 / 2.0);
        let mut pixels = Vec::with_capacity(self.pixels.len());
        for y in (0..self.height).map(|y| y as f32 - centre_y) {
            let row = (0..self.width).map(|x| x as f32 - centre_x);
            pixels.extend(row.map(|x| self.sample(centre_x + x * cos - y * sin, centre_y + x * sin + y * cos)));
        }
        Self { pixels, ..self }
    }

    /// The slope along which the ink gathers in the fewest rows.
    fn slope(&self) -> f32 {
        let dots = |run: Run| {
            (run.left..run.right).filter(|x| x % SAMPLED_COLUMN_STEP == 0).map(move |x| (x as f32, run.y as f32))
        };
        let ink: Vec<_> = self.runs().into_iter().flat_map(dots).collect();
        let margin = MAX_SLOPE * self.width as f32 + 1.0;
        let sharpness = |step: &i32| {
            let mut rows = vec![0_u64; self.height as usize + 2 * margin as usize + 2];
            for (x, y) in ink.iter().step_by(ink.len() / MAX_SAMPLES + 1) {
                rows[(y + margin - x * *step as f32 * SLOPE_STEP) as usize] += 1;
            }
            (rows.iter().map(|count| count * count).sum::<u64>(), -step.abs())
        };
        let steps = (MAX_SLOPE / SLOPE_STEP) as i32;
        (-steps..=steps).max_by_key(sharpness).unwrap_or(0) as f32 * SLOPE_STEP
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slanted_line_is_made_level() {
        let mut bitmap = Bitmap::blank(600, 100);
        (0..600).for_each(|x| bitmap.fill(x..x + 1, 40 + x / 50..43 + x / 50, 0));
        assert!(bitmap.runs().iter().all(|run| run.length() <= 150));
        assert!(bitmap.straightened().runs().iter().any(|run| run.length() > 550));
    }
}
