//! The three ways in which gathers and scatters read an index tensor.

use super::Selection;
use crate::shape::{self, Shape};
use crate::{Fault, Result, Tensor};

/// Each of `indices` counted from the front of an axis of `len`.
pub(super) fn positions(indices: &Tensor, len: usize) -> Result<Vec<usize>> {
    indices.to_vec::<i64>().into_iter().map(|index| shape::index(index, len)).collect()
}

impl Selection {
    /// Whole slices of `x` at `indices` along `axis`. The first `batch` axes of the two run in step.
    pub fn slices(x: &Tensor, axis: usize, indices: &Tensor, batch: usize) -> Result<Selection> {
        let axis = shape::axis(axis as i64, x.rank())?;
        if batch > axis || batch > indices.rank() {
            let message = format!("{batch} batch axes do not fit axis {axis} and indices of rank {}", indices.rank());
            return Err(Fault::Axis.because(message));
        }
        let (batches, each) = indices.shape().split_at(batch);
        if batches != &x.shape()[..batch] {
            let message = format!("shapes {:?} and {:?} differ in their batch axes", x.shape(), indices.shape());
            return Err(Fault::Shape.because(message));
        }
        let (before, len, after) = (&x.shape()[..axis], x.shape()[axis], &x.shape()[axis + 1..]);
        let shape = Shape::from([before, each, after].concat());
        let mut picks = Vec::with_capacity(shape::count(&shape)?);
        if !shape.contains(&0) {
            let [blocks, per_batch, inner] = [&before[batch..], each, after].map(|part| part.iter().product::<usize>());
            for (nth, positions) in positions(indices, len)?.chunks(per_batch).enumerate() {
                for block in nth * blocks..(nth + 1) * blocks {
                    let starts = positions.iter().map(|position| (block * len + position) * inner);
                    starts.for_each(|start| picks.extend(start..start + inner));
                }
            }
        }
        Ok(Selection::picked(x.clone(), picks, shape))
    }

    /// One element of `x` for each of `index`: the one with the same coordinates, but with that value along `axis`.
    pub fn elements(x: &Tensor, axis: usize, index: &Tensor) -> Result<Selection> {
        let axis = shape::axis(axis as i64, x.rank())?;
        if index.rank() != x.rank() {
            return Err(Fault::Rank.because(format!("the index has rank {}, not {}", index.rank(), x.rank())));
        }
        if (0..x.rank()).any(|other| other != axis && index.shape()[other] > x.shape()[other]) {
            let message = format!("an index of shape {:?} is larger than shape {:?}", index.shape(), x.shape());
            return Err(Fault::Shape.because(message));
        }
        let strides = shape::row_major(x.shape());
        let mut picks = vec![0];
        for (other, (&len, &stride)) in index.shape().iter().zip(&strides).enumerate() {
            let step = if other == axis { 0 } else { stride.unsigned_abs() };
            picks = picks.into_iter().flat_map(|start| (0..len).map(move |nth| start + nth * step)).collect();
        }
        for (pick, position) in picks.iter_mut().zip(positions(index, x.shape()[axis])?) {
            *pick += position * strides[axis].unsigned_abs();
        }
        Ok(Selection::picked(x.clone(), picks, index.shape().into()))
    }

    /// The parts of `x` whose leading coordinates lie along the last axis of `indices`. None may be negative.
    pub fn coordinates(x: &Tensor, indices: &Tensor) -> Result<Selection> {
        let (&depth, shape) = indices.shape().split_last().unwrap_or((&1, &[]));
        let Some(lens) = x.shape().get(..depth) else {
            return Err(Fault::Rank.because(format!("{depth} coordinates are too many for rank {}", x.rank())));
        };
        let mut picks = vec![0; shape.iter().product()];
        if !x.shape()[depth..].contains(&0) {
            for (nth, index) in indices.to_vec::<i64>().into_iter().enumerate() {
                if index < 0 {
                    return Err(Fault::Index.because(format!("coordinate {index} is negative")));
                }
                let (pick, len) = (&mut picks[nth / depth], lens[nth % depth]);
                *pick = *pick * len + shape::index(index, len)?;
            }
        }
        Selection::across(x.clone(), 0..depth, &picks, shape)
    }
}
