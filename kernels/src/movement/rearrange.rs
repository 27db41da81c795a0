//! Copies in which elements repeat, change places or are zeroed.

use std::iter;

use crate::buffer::Runs;
use crate::buffer::with_element;
use crate::shape::{self, Shape};
use crate::{Fault, Result, Scalar, Tensor};

/// The side of a diagonal that [`triangle`] keeps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Triangle {
    Lower,
    Upper,
}

/// `x` laid end to end `counts[i]` times along each axis. The shorter of shape and counts gains leading ones.
pub fn tile(x: &Tensor, counts: &[usize]) -> Result<Tensor> {
    let rank = x.rank().max(counts.len());
    let padded = |lens: &[usize]| iter::repeat_n(1, rank - lens.len()).chain(lens.iter().copied()).collect::<Shape>();
    let (lens, counts) = (padded(x.shape()), padded(counts));
    let shape: Shape = lens.iter().zip(&counts).map(|(len, &count)| len.saturating_mul(count)).collect();
    if shape::count(&shape)? == 0 {
        return Tensor::full(x.dtype(), &shape, Scalar::Int(0));
    }
    // Each axis gets a broadcast one before it. Without those of length 1, they cannot pass the limit on ranks.
    let pairs = lens.iter().zip(&counts).flat_map(|(&len, &count)| [(1, count), (len, len)]);
    let (own, repeated): (Shape, Shape) = pairs.filter(|&(_, len)| len != 1).unzip();
    x.reshape(&own)?.broadcast_to(&repeated)?.copy().reshape(&shape)
}

/// `x` with each position along `axis` taken `count` times in a row.
pub fn repeat(x: &Tensor, axis: i64, count: usize) -> Result<Tensor> {
    repeat_each(x, axis, &vec![count; x.shape[shape::axis(axis, x.rank())?]])
}

/// `x` with position `i` along `axis` taken `counts[i]` times in a row.
pub fn repeat_each(x: &Tensor, axis: i64, counts: &[usize]) -> Result<Tensor> {
    let axis = shape::axis(axis, x.rank())?;
    if counts.len() != x.shape[axis] {
        return Err(Fault::Shape.because(format!("{} counts do not fit length {}", counts.len(), x.shape[axis])));
    }
    let len = counts.iter().fold(0usize, |sum, &count| sum.saturating_add(count));
    pick(x, axis, len, counts.iter().enumerate().flat_map(|(index, &count)| iter::repeat_n(index, count)))
}

/// `x` in reverse order along each of `axes`.
pub fn flip(x: &Tensor, axes: &[i64]) -> Result<Tensor> {
    let mut view = x.clone();
    for axis in shape::axes(axes, x.rank())? {
        view = view.slice(axis, x.shape[axis].saturating_sub(1), x.shape[axis], -1)?;
    }
    Ok(view.copy())
}

/// `x` with the first `lens[i]` positions along `axis` reversed, where `i` is the position along `batch`.
pub fn reverse_sequences(x: &Tensor, axis: usize, batch: usize, lens: &[usize]) -> Result<Tensor> {
    shape::axes(&[axis as i64, batch as i64], x.rank())?;
    if lens.len() != x.shape[batch] {
        return Err(Fault::Shape.because(format!("{} lengths do not fit a batch of {}", lens.len(), x.shape[batch])));
    }
    let result = x.copy();
    for (nth, &len) in lens.iter().enumerate() {
        let head = result.slice(batch, nth, 1, 1)?.slice(axis, 0, len, 1)?;
        head.assign(&flip(&head, &[axis as i64])?)?;
    }
    Ok(result)
}

/// `x` with each element `shift` places further along `axis`. What falls off one end comes in at the other.
pub fn roll(x: &Tensor, axis: i64, shift: i64) -> Result<Tensor> {
    let axis = shape::axis(axis, x.rank())?;
    let len = x.shape[axis];
    let first = len - shift.rem_euclid(len.max(1) as i64) as usize;
    pick(x, axis, len, (first..len).chain(0..first))
}

/// Each matrix of `x` with zeros on one side of `diagonal`, which is 0 for the main one and positive above it.
pub fn triangle(x: &Tensor, keep: Triangle, diagonal: i64) -> Result<Tensor> {
    let &[.., rows, columns] = x.shape() else {
        return Err(Fault::Rank.because(format!("a triangle needs at least 2 axes, not {}", x.rank())));
    };
    with_element!(x.dtype(), T => {
        let mut data = x.to_vec::<T>();
        for (row, line) in (0..rows as i64).cycle().zip(data.chunks_mut(columns.max(1))) {
            let column = |past: i64| diagonal.saturating_add(row + past).clamp(0, columns as i64) as usize;
            match keep {
                Triangle::Lower => line[column(1)..].fill(T::default()),
                Triangle::Upper => line[..column(0)].fill(T::default()),
            }
        }
        Tensor::new(x.shape(), data)
    })
}

/// A copy of the first `len` of `positions` along `axis`, all of which must exist.
pub(crate) fn pick(x: &Tensor, axis: usize, len: usize, positions: impl Iterator<Item = usize>) -> Result<Tensor> {
    let mut shape = x.shape.clone();
    shape[axis] = len;
    let mut starts = Vec::new();
    let (dense, inner) = (x.contiguous(), shape[axis + 1..].iter().product::<usize>());
    if shape::count(&shape)? > 0 {
        let within: Vec<usize> = positions.take(len).map(|position| dense.offset + position * inner).collect();
        for block in (0..x.len()).step_by(x.shape[axis] * inner) {
            starts.extend(within.iter().map(|start| block + start));
        }
    }
    let buffer = dense.buffer().gather(Runs { starts: &starts, len: inner, step: 1 });
    Ok(Tensor::from_buffer(x.dtype(), &shape, buffer))
}
