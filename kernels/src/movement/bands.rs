//! Moving elements onto the diagonals of matrices, and off them.

use crate::linalg::diagonal;
use crate::{Fault, Result, Scalar, Tensor, shape};

/// The end of its row against which a diagonal lies, where the row is longer than it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Right,
}

/// Neighbouring diagonals, packed one to a row from the highest down. A band of one has no axis for its rows.
#[derive(Clone, Copy, Debug)]
pub struct Band {
    /// 0 is the main diagonal, and those above it are positive.
    pub lowest: i64,
    pub highest: i64,
    pub above: Align,
    pub below: Align,
}

impl Band {
    /// The band of each matrix of `x`, with `padding` beside the shorter diagonals.
    pub fn read(&self, x: &Tensor, padding: Scalar) -> Result<Tensor> {
        let packed = Tensor::full(x.dtype(), &self.packed_shape(x.shape())?, padding)?;
        self.each(x, &packed, |diagonal, row| row.assign(diagonal))?;
        Ok(packed)
    }

    /// A copy of `x` whose band is `packed`.
    pub fn write(&self, x: &Tensor, packed: &Tensor) -> Result<Tensor> {
        let (result, wanted) = (x.copy(), self.packed_shape(x.shape())?);
        if packed.shape() != wanted {
            return Err(Fault::Shape.because(format!("the band has shape {wanted:?}, not {:?}", packed.shape())));
        }
        self.each(&result, packed, |diagonal, row| diagonal.assign(row))?;
        Ok(result)
    }

    pub fn packed_shape(&self, shape: &[usize]) -> Result<Vec<usize>> {
        let (batch, &[rows, columns]) = shape.split_at(shape.len().saturating_sub(2)) else {
            return Err(Fault::Rank.because(format!("a band needs at least 2 axes, not {}", shape.len())));
        };
        let (Band { lowest, highest, .. }, rows, columns) = (*self, rows as i64, columns as i64);
        if lowest > highest || lowest <= -rows || highest >= columns {
            let message = format!("diagonals {lowest} to {highest} are not those of a {rows} by {columns} matrix");
            return Err(Fault::Value.because(message));
        }
        let longest = (rows + highest.min(0)).min(columns - lowest.max(0)) as usize;
        let count = (lowest < highest).then_some((highest - lowest + 1) as usize);
        Ok(batch.iter().copied().chain(count).chain([longest]).collect())
    }

    /// Calls `visit` with a view of each diagonal of `x`, and one of its place in `packed`.
    fn each(&self, x: &Tensor, packed: &Tensor, visit: impl Fn(&Tensor, &Tensor) -> Result<()>) -> Result<()> {
        let axis = x.rank() - 2;
        let rows = if self.lowest == self.highest { packed.insert_axis(axis)? } else { packed.clone() };
        for (row, offset) in (self.lowest..=self.highest).rev().enumerate() {
            let (line, row) = (diagonal(x, offset, [-2, -1])?, rows.select(axis, row)?);
            let (len, align) = (line.shape[axis], if offset >= 0 { self.above } else { self.below });
            let start = if align == Align::Left { 0 } else { row.shape[axis] - len };
            visit(&line, &row.slice(axis, start, len, 1)?)?;
        }
        Ok(())
    }
}

/// Square matrices of zeros in the planes of `axes`, with the last axis of `x` on the diagonal at `offset`.
pub fn embed_diagonal(x: &Tensor, offset: i64, axes: [i64; 2]) -> Result<Tensor> {
    let (&len, batch) = x.shape().split_last().ok_or_else(|| Fault::Rank.because("a diagonal needs an axis"))?;
    let side = len.saturating_add(usize::try_from(offset.unsigned_abs()).unwrap_or(usize::MAX));
    let (mut places, mut shape) = (shape::axes(&axes, x.rank() + 1)?, batch.to_vec());
    places.sort_unstable();
    places.into_iter().for_each(|place| shape.insert(place, side));
    let result = Tensor::full(x.dtype(), &shape, Scalar::Int(0))?;
    diagonal(&result, offset, axes)?.assign(x)?;
    Ok(result)
}

/// A copy of `x` with `value` where all coordinates are equal. With `wraps`, a tall matrix starts over after one row.
pub fn fill_diagonal(x: &Tensor, value: Scalar, wraps: bool) -> Result<Tensor> {
    let (&rows, &columns) = match x.shape() {
        [rows, columns] => (rows, columns),
        [side, rest @ ..] if !rest.is_empty() && rest.iter().all(|len| len == side) => (side, side),
        shape => return Err(Fault::Shape.because(format!("shape {shape:?} is no matrix and no cube"))),
    };
    let (result, step) = (x.copy(), shape::row_major(x.shape()).iter().sum::<isize>().unsigned_abs());
    let places: Vec<usize> = (0..x.len()).step_by(step).take(if wraps { rows } else { columns }).collect();
    result.put(&places, &Tensor::full(x.dtype(), &[places.len()], value)?)?;
    Ok(result)
}
