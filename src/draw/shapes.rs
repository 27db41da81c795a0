//! Draws operands whose shapes fit each other.

use super::Draw;
use crate::Value;

/// The last `rank` axes of the case's shape, with leading ones added if it has too few.
pub(crate) fn fitted(draw: &Draw, rank: usize) -> Vec<usize> {
    let mut shape = draw.shape();
    shape.splice(..shape.len().saturating_sub(rank), vec![2; rank.saturating_sub(shape.len())]);
    shape
}

/// A tensor of the case's dtype and of `rank`, unless the call is meant to be invalid.
pub(crate) fn of_rank(draw: &mut Draw, rank: usize) -> Value {
    let extra = usize::from(draw.misstep());
    let shape = fitted(draw, rank + extra);
    draw.tensor(draw.dtype(), &shape).into()
}

/// A further operand of `shape`, which may have another dtype.
pub(crate) fn partner(draw: &mut Draw, shape: &[usize]) -> Value {
    let dtype = draw.other_dtype();
    draw.tensor(dtype, shape).into()
}

/// The length of an axis that nothing else fixes.
pub(crate) fn free_len(draw: &mut Draw) -> usize {
    1 + draw.below(4)
}

/// The length that a product with the tensor in `slot` sums over, unless the call is meant to be invalid.
pub(crate) fn inner_len(draw: &mut Draw, slot: &str) -> usize {
    draw.shape_of(slot).last().map_or(1, |&len| len) + usize::from(draw.misstep())
}

/// The right factor for the tensor in the slot `a`, with the axes `batch` in front.
pub(crate) fn right_factor(draw: &mut Draw, batch: &[usize]) -> Value {
    let matrix = [inner_len(draw, "a"), free_len(draw)];
    partner(draw, &[batch, &matrix].concat())
}

/// The axes in front of the matrices of the tensor in the slot `a`.
pub(crate) fn left_batch(draw: &Draw) -> Vec<usize> {
    let shape = draw.shape_of("a");
    shape[..shape.len().saturating_sub(2)].to_vec()
}
