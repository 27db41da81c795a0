//! Widening and cropping at the edges.

use super::concat;
use super::rearrange::pick;
use crate::{Fault, Result, Scalar, Tensor};

/// What [`pad`] puts beyond the edges.
#[derive(Clone, Copy, Debug)]
pub enum Padding {
    Constant(Scalar),
    /// The mirror image, without the edge itself.
    Reflect,
    /// The element at the edge.
    Replicate,
    /// The elements from the other end.
    Circular,
}

/// `x` with `(before, after)` more positions on its last axis, then the one before, and so on. Negative widths crop.
pub fn pad(x: &Tensor, widths: &[(i64, i64)], padding: Padding) -> Result<Tensor> {
    if widths.len() > x.rank() {
        return Err(Fault::Rank.because(format!("rank {} is too low to pad {} axes", x.rank(), widths.len())));
    }
    let mut axes = (0..x.rank()).rev().zip(widths);
    axes.try_fold(x.copy(), |x, (axis, &(before, after))| pad_axis(&x, axis, before.into(), after.into(), padding))
}

fn pad_axis(x: &Tensor, axis: usize, before: i128, after: i128, padding: Padding) -> Result<Tensor> {
    let len = x.shape[axis] as i128;
    let misfit = || Fault::Value.because(format!("widths {before} and {after} do not fit length {len}"));
    let padded = usize::try_from(before + len + after).map_err(|_| misfit())?;
    let positions = -before..len + after;
    let widest = before.max(after);
    match padding {
        Padding::Constant(value) => {
            let mut layer = x.shape.clone();
            layer[axis] = 1;
            let filled = concat(&[x.clone(), Tensor::full(x.dtype(), &layer, value)?], axis as i64)?;
            pick(&filled, axis, padded, positions.map(|i| if (0..len).contains(&i) { i } else { len } as usize))
        }
        Padding::Reflect if widest < len && len > 0 => {
            pick(x, axis, padded, positions.map(|i| (len - 1 - (len - 1 - i.abs()).abs()) as usize))
        }
        Padding::Replicate if len > 0 => pick(x, axis, padded, positions.map(|i| i.clamp(0, len - 1) as usize)),
        Padding::Circular if widest <= len && len > 0 => {
            pick(x, axis, padded, positions.map(|i| i.rem_euclid(len) as usize))
        }
        _ => Err(misfit()),
    }
}
