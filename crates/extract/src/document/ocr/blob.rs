//! Connected patches of ink.

use crate::document::bitmap::{Bitmap, Run};

/// The thickest dash, in pixels.
const MAX_FLAT_HEIGHT: i32 = 7;

/// `right` and `bottom` lie just outside it.
pub(super) struct Blob {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
    /// From top to bottom.
    pub runs: Vec<Run>,
    /// Whether it encloses paper, as `p` does and `µ` does not.
    pub has_loop: bool,
}

impl Blob {
    pub fn width(&self) -> i32 {
        self.right - self.left
    }

    pub fn height(&self) -> i32 {
        self.bottom - self.top
    }

    pub fn middle_y(&self) -> i32 {
        self.top.midpoint(self.bottom)
    }

    pub fn ink(&self) -> i32 {
        self.runs.iter().map(Run::length).sum()
    }

    pub fn is_flat(&self) -> bool {
        self.height() <= MAX_FLAT_HEIGHT && self.width() >= 2 * self.height()
    }
}

pub(super) fn find(bitmap: &Bitmap) -> Vec<Blob> {
    join(&bitmap.runs())
}

/// Joins the runs that touch, corners included. They are given from top to bottom and left to right.
pub(super) fn join(runs: &[Run]) -> Vec<Blob> {
    // Union-find over the runs.
    fn root(parents: &mut [usize], mut index: usize) -> usize {
        while parents[index] != index {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        index
    }
    let mut parents: Vec<_> = (0..runs.len()).collect();
    let mut closes_loop = vec![false; runs.len()];
    let mut first_above = 0;
    for (index, run) in runs.iter().enumerate() {
        while (runs[first_above].y, runs[first_above].right) < (run.y - 1, run.left) {
            first_above += 1;
        }
        for above in (first_above..index).take_while(|&above| runs[above].y < run.y && runs[above].left <= run.right) {
            let (a, b) = (root(&mut parents, above), root(&mut parents, index));
            closes_loop[index] |= a == b;
            parents[a.max(b)] = a.min(b);
        }
    }
    let (mut blobs, mut blob_of) = (Vec::new(), vec![0; runs.len()]);
    for (index, &Run { y, left, right }) in runs.iter().enumerate() {
        let first = root(&mut parents, index);
        if first == index {
            blob_of[index] = blobs.len();
            blobs.push(Blob { left, top: y, right, bottom: y, runs: Vec::new(), has_loop: false });
        }
        let blob = &mut blobs[blob_of[first]];
        (blob.left, blob.right, blob.bottom) = (blob.left.min(left), blob.right.max(right), y + 1);
        blob.has_loop |= closes_loop[index];
        blob.runs.push(runs[index]);
    }
    blobs
}
