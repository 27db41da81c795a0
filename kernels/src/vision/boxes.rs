//! Boxes as rows of left, top, right and bottom. Except in [`suppress`], a box includes its right and bottom pixels.

use std::array::from_fn;

use super::rows;
use crate::{Fault, Result, Tensor, shape};

type Corners = [f64; 4];

/// The area, where each side is `extra` longer than its ends are apart.
fn area([left, top, right, bottom]: Corners, extra: f64) -> f64 {
    (right - left + extra) * (bottom - top + extra)
}

fn common_area(a: Corners, b: Corners, extra: f64) -> f64 {
    let side = |axis: usize| (a[axis + 2].min(b[axis + 2]) - a[axis].max(b[axis]) + extra).max(0.0);
    side(0) * side(1)
}

/// For each of `truths`, the area that it shares with each of `anchors`, over their union or else over its own.
pub fn overlaps(anchors: &Tensor, truths: &Tensor, over_union: bool) -> Result<Tensor> {
    const GUARD: f64 = 1e-10;
    let (dtype, anchors, truths) = (anchors.dtype(), rows(anchors)?, rows(truths)?);
    let share = |anchor: Corners, truth: Corners| {
        let common = common_area(anchor, truth, 1.0);
        common / (area(truth, 1.0) + if over_union { area(anchor, 1.0) - common } else { 0.0 } + GUARD)
    };
    let shape = [truths.len(), anchors.len()];
    let mut shares = Vec::with_capacity(shape::count(&shape)?);
    truths.iter().for_each(|&truth| shares.extend(anchors.iter().map(|&anchor| share(anchor, truth))));
    Tensor::from_wide(dtype, &shape, &shares)
}

/// Whether each box lies in an image of this height and width.
pub fn are_inside(boxes: &Tensor, [height, width]: [f64; 2]) -> Result<Tensor> {
    let is_outside =
        |[left, top, right, bottom]: Corners| left < 0.0 || top < 0.0 || right > width - 1.0 || bottom > height - 1.0;
    let inside: Vec<bool> = rows(boxes)?.into_iter().map(|corners| !is_outside(corners)).collect();
    Tensor::new(&[inside.len()], inside)
}

/// How a box is told by its offset from an anchor, in the anchor's sides, and by the logarithms of the sides' ratios.
pub struct Coding {
    pub means: [f64; 4],
    pub deviations: [f64; 4],
}

/// The centre and the length of a box along `axis`.
fn extent(corners: Corners, axis: usize) -> (f64, f64) {
    ((corners[axis] + corners[axis + 2]) / 2.0, corners[axis + 2] - corners[axis] + 1.0)
}

fn row_by_row(a: &Tensor, b: &Tensor, f: impl Fn(Corners, Corners) -> Corners) -> Result<Tensor> {
    if a.shape() != b.shape() {
        return Err(Fault::Shape.because(format!("shapes {:?} and {:?} differ", a.shape(), b.shape())));
    }
    let made: Vec<f64> = rows(a)?.into_iter().zip(rows(b)?).flat_map(|(a, b)| f(a, b)).collect();
    Tensor::from_wide(a.dtype(), a.shape(), &made)
}

impl Coding {
    pub fn encode(&self, anchors: &Tensor, boxes: &Tensor) -> Result<Tensor> {
        row_by_row(anchors, boxes, |anchor, corners| {
            from_fn(|at| {
                let ((origin, unit), (centre, len)) = (extent(anchor, at % 2), extent(corners, at % 2));
                let code = if at < 2 { (centre - origin) / unit } else { libm::log(len / unit) };
                (code - self.means[at]) / self.deviations[at]
            })
        })
    }

    /// No side changes by a factor beyond `ratio` or its inverse, and the boxes are cut to an image of this size.
    pub fn decode(&self, anchors: &Tensor, codes: &Tensor, ratio: f64, [height, width]: [f64; 2]) -> Result<Tensor> {
        let (reach, cut) = (libm::log(ratio).abs(), |x: f64, low: f64, high: f64| {
            if x > high {
                high
            } else if x < low {
                low
            } else {
                x
            }
        });
        row_by_row(anchors, codes, |anchor, codes| {
            let code = |at: usize| codes[at] * self.deviations[at] + self.means[at];
            from_fn(|at| {
                let (axis, (origin, unit)) = (at % 2, extent(anchor, at % 2));
                let half = (unit * libm::exp(cut(code(axis + 2), -reach, reach)) - 1.0) / 2.0;
                cut(origin + unit * code(axis) + if at < 2 { -half } else { half }, 0.0, [width, height][axis])
            })
        })
    }
}

/// Boxes with their scores, the best first, and whether each is kept.
pub struct Survivors {
    pub sorted: Tensor,
    pub kept: Tensor,
}

/// Drops each box that shares more than `threshold` of their union with a better one that is kept.
pub fn suppress(scored: &Tensor, threshold: f64) -> Result<Survivors> {
    let mut sorted = rows::<5>(scored)?;
    sorted.sort_by(|a, b| b[4].total_cmp(&a[4]));
    let (mut chosen, mut kept) = (Vec::<Corners>::new(), Vec::new());
    for &[left, top, right, bottom, _] in &sorted {
        let own = [left, top, right, bottom];
        let hides_it = |&other: &Corners| {
            let common = common_area(own, other, 0.0);
            // In float32, an overlap that equals the threshold as written does not exceed it.
            (common / (area(own, 0.0) + area(other, 0.0) - common)) as f32 > threshold as f32
        };
        let is_kept = !chosen.iter().any(hides_it);
        chosen.extend(is_kept.then_some(own));
        kept.push(is_kept);
    }
    let sorted = Tensor::from_wide(scored.dtype(), scored.shape(), sorted.as_flattened())?;
    Ok(Survivors { sorted, kept: Tensor::new(&[kept.len()], kept)? })
}
