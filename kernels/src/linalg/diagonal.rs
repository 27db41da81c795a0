//! Diagonals, which a trace sums.

use crate::shape::{self, Shape};
use crate::{Fault, Result, Tensor};

/// A view whose last axis is the diagonal `offset` places above the main one, in the planes of `axes`.
pub fn diagonal(x: &Tensor, offset: i64, axes: [i64; 2]) -> Result<Tensor> {
    if x.rank() < 2 {
        return Err(Fault::Rank.because(format!("a diagonal needs rank 2 or more, not {}", x.rank())));
    }
    let (rows, columns) = (shape::axis(axes[0], x.rank())?, shape::axis(axes[1], x.rank())?);
    if rows == columns {
        return Err(Fault::Value.because(format!("a diagonal needs two different axes, not {axes:?}")));
    }
    let shifted = if offset < 0 { rows } else { columns };
    let skipped = usize::try_from(offset.unsigned_abs()).unwrap_or(usize::MAX).min(x.shape()[shifted]);
    let plane = x.slice(shifted, skipped, x.shape()[shifted] - skipped, 1)?;
    let order: Shape = (0..x.rank()).filter(|&axis| axis != rows && axis != columns).chain([rows, columns]).collect();
    let mut view = plane.permute(&order)?;
    let last = x.rank() - 2;
    view.shape[last] = view.shape[last].min(view.shape.remove(last + 1));
    view.strides[last] += view.strides[last + 1];
    view.strides.truncate(last + 1);
    Ok(view)
}
