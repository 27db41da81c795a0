//! Cutting a tensor into views.

use crate::{Fault, Result, Tensor, shape};

/// Consecutive pieces along `axis` with the lengths `lens`, which must add up to that axis.
pub fn split(x: &Tensor, axis: i64, lens: &[usize]) -> Result<Vec<Tensor>> {
    let axis = shape::axis(axis, x.rank())?;
    if lens.iter().try_fold(0usize, |sum, &len| sum.checked_add(len)) != Some(x.shape[axis]) {
        return Err(Fault::Shape.because(format!("the lengths {lens:?} do not add up to {}", x.shape[axis])));
    }
    let mut end = 0;
    let pieces = lens.iter().map(|&len| {
        end += len;
        x.slice(axis, end - len, len, 1)
    });
    pieces.collect()
}

/// Pieces of length `len` along `axis`, the last perhaps shorter. An empty axis gives one piece.
pub fn split_every(x: &Tensor, axis: i64, len: usize) -> Result<Vec<Tensor>> {
    let total = x.shape[shape::axis(axis, x.rank())?];
    if len == 0 {
        return Err(Fault::Value.because("a piece cannot have length 0"));
    }
    let lens: Vec<usize> = (0..total.max(1)).step_by(len).map(|start| len.min(total - start)).collect();
    split(x, axis, &lens)
}

/// Each position along `axis`, without that axis.
pub fn unbind(x: &Tensor, axis: i64) -> Result<Vec<Tensor>> {
    let axis = shape::axis(axis, x.rank())?;
    (0..x.shape[axis]).map(|index| x.select(axis, index)).collect()
}
