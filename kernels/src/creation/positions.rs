//! Tables of positions, all of them int64.

use crate::indexing::nonzero;
use crate::movement::{Triangle, reverse_axes, triangle};
use crate::{DType, Fault, Result, Scalar, Tensor, shape};

/// A row of row numbers and one of column numbers, for the elements that [`triangle`] keeps of a matrix.
pub fn triangle_indices(matrix: [usize; 2], keep: Triangle, diagonal: i64) -> Result<Tensor> {
    let kept = triangle(&Tensor::full(DType::Bool, &matrix, Scalar::Int(1))?, keep, diagonal)?;
    Ok(reverse_axes(&nonzero(&kept)?).copy())
}

/// The coordinates in `lens` of each row-major position in `flat`, along a new first axis.
pub fn unravel(flat: &Tensor, lens: &[usize]) -> Result<Tensor> {
    let (count, shape) = (shape::count(lens)?, [&[lens.len()], flat.shape()].concat());
    let mut coordinates = vec![0; shape::count(&shape)?];
    for (nth, given) in flat.to_vec::<i64>().into_iter().enumerate() {
        let position = usize::try_from(given).ok().filter(|&position| position < count);
        let position =
            position.ok_or_else(|| Fault::Index.because(format!("shape {lens:?} has no position {given}")))?;
        for (axis, coordinate) in shape::unravel(position, lens).into_iter().enumerate() {
            coordinates[axis * flat.len() + nth] = coordinate as i64;
        }
    }
    Tensor::new(&shape, coordinates)
}

/// One row for each way to choose `size` of `len` positions in rising order. With `repeats`, one may come again.
pub fn combinations(len: usize, size: usize, repeats: bool) -> Result<Tensor> {
    shape::count(&[size])?;
    // With repeats, place `i` holds what it would without them, less `i`.
    let pool = if repeats && len > 0 { len + size.saturating_sub(1) } else { len };
    let Some(spare) = pool.checked_sub(size) else { return Tensor::new::<i64>(&[0, size], Vec::new()) };
    let count =
        (0..size.min(spare)).try_fold(1, |count, taken| shape::count(&[count * (pool - taken) / (taken + 1)]))?;
    let mut rows = Vec::with_capacity(shape::count(&[count, size])?);
    let mut skipped = vec![0; size];
    loop {
        rows.extend(skipped.iter().enumerate().map(|(place, skip)| (skip + if repeats { 0 } else { place }) as i64));
        let Some(place) = skipped.iter().rposition(|&skip| skip < spare) else { break };
        let next = skipped[place] + 1;
        skipped[place..].fill(next);
    }
    Tensor::new(&[count, size], rows)
}
