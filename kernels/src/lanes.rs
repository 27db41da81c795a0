//! A tensor seen as the lanes that a reduction, scan or sort works on.

use std::ops::Range;
use std::sync::OnceLock;

use rayon::prelude::*;

use crate::buffer::Buffer;
use crate::shape::{self, Shape};
use crate::tasks::{BLOCK, TASK, threaded};
use crate::{DType, Element, Result, Tensor, Wide};

/// The elements of a tensor, grouped so that each lane runs over the chosen axes.
pub struct Lanes<W> {
    /// Row-major, with the chosen axes last.
    dense: Tensor,
    values: OnceLock<Vec<W>>,
    shape: Shape,
    /// The other axes, then the chosen ones.
    order: Shape,
    kept: usize,
}

impl<W: Wide> Lanes<W> {
    /// Lanes of `x` over `axes`. With no axes each element is a lane.
    pub fn over(x: &Tensor, axes: &[usize]) -> Result<Self> {
        let mut order: Shape = (0..x.rank()).filter(|axis| !axes.contains(axis)).collect();
        let kept = order.len();
        order.extend_from_slice(axes);
        order[kept..].sort_unstable();
        Ok(Lanes {
            dense: if order.iter().copied().eq(0..x.rank()) { x.contiguous() } else { x.permute(&order)?.contiguous() },
            values: OnceLock::new(),
            shape: shape::short(x.shape()),
            order,
            kept,
        })
    }

    /// The number of elements in each lane.
    pub fn lane_len(&self) -> usize {
        self.order[self.kept..].iter().map(|&axis| self.shape[axis]).product()
    }

    pub fn iter(&self) -> impl Iterator<Item = &[W]> {
        let (count, len) = (self.kept_shape().iter().product(), self.lane_len());
        let values = self.values.get_or_init(|| self.dense.to_wide());
        (0..count).map(move |lane| &values[lane * len..(lane + 1) * len])
    }

    /// One value for each lane, without widening the whole tensor: `part` sums up each block of a lane, given where it
    /// starts, and `join` a lane's parts. Blocks do not depend on the number of threads, so neither does the result.
    pub fn fold<P: Send, O>(&self, part: impl Fn(&[W], usize) -> P + Sync, join: impl Fn(&[P]) -> O) -> Vec<O> {
        let widened = |scratch: &mut Vec<W>, elements: Range<usize>, start| {
            scratch.resize(elements.len(), W::ZERO);
            self.dense.widen_into(elements.start, scratch);
            part(scratch, start)
        };
        self.fold_blocks(widened, join)
    }

    /// As [`fold`](Self::fold), on the elements where they lie, if they are float32.
    pub(crate) fn fold_singles<P: Send, O>(
        &self,
        part: impl Fn(&[f32], usize) -> P + Sync,
        join: impl Fn(&[P]) -> O,
    ) -> Option<Vec<O>> {
        let buffer = self.dense.buffer();
        let data = f32::slice(&buffer)?.get(self.dense.offset..)?;
        Some(self.fold_blocks(|_, elements, start| part(&data[elements], start), join))
    }

    fn fold_blocks<P: Send, O>(
        &self,
        part: impl Fn(&mut Vec<W>, Range<usize>, usize) -> P + Sync,
        join: impl Fn(&[P]) -> O,
    ) -> Vec<O> {
        let (count, len) = (self.kept_shape().iter().product::<usize>(), self.lane_len());
        let (blocks, mut scratch) = (len.div_ceil(BLOCK), Vec::new());
        let one = |scratch: &mut Vec<W>, lane: usize, start: usize| {
            part(scratch, lane * len + start..lane * len + len.min(start + BLOCK), start)
        };
        if blocks == 1 && count * len <= TASK {
            return (0..count).map(|lane| join(&[one(&mut scratch, lane, 0)])).collect();
        }
        let numbered = |scratch: &mut Vec<W>, block: usize| one(scratch, block / blocks, block % blocks * BLOCK);
        let parts: Vec<P> = if count * len <= TASK {
            (0..count * blocks).map(|block| numbered(&mut scratch, block)).collect()
        } else {
            threaded(|| {
                (0..count * blocks).into_par_iter().with_min_len(TASK / BLOCK).map_init(Vec::new, numbered).collect()
            })
        };
        (0..count).map(|lane| join(&parts[lane * blocks..(lane + 1) * blocks])).collect()
    }

    /// A tensor of one value per lane. With `keep`, the chosen axes stay at length 1.
    pub fn reduced<O: Wide>(&self, dtype: DType, keep: bool, values: &[O]) -> Result<Tensor> {
        if !keep {
            return Tensor::from_wide(dtype, &self.kept_shape(), values);
        }
        let mut shape = self.shape.clone();
        self.order[self.kept..].iter().for_each(|&axis| shape[axis] = 1);
        Tensor::from_wide(dtype, &shape, values)
    }

    /// A tensor of `len` values per lane, laid along the one chosen axis. A tensor of rank 0 has none, and stays so.
    pub fn along<O: Wide>(&self, dtype: DType, len: usize, values: &[O]) -> Result<Tensor> {
        let mut shape = self.kept_shape();
        shape.extend((self.kept < self.order.len()).then_some(len));
        shape::count(&shape)?;
        self.in_own_order(Tensor::from_wide(dtype, &shape, values)?)
    }

    /// The tensor, with each lane as `rewrite` leaves it.
    pub fn rewritten(&self, rewrite: impl Fn(&mut [W]) + Sync) -> Result<Tensor> {
        let (dtype, len) = (self.dense.dtype(), self.lane_len().max(1));
        let produce = |start, lanes: &mut [W], _: &mut Vec<W>| {
            self.dense.widen_into(start, lanes);
            lanes.chunks_mut(len).for_each(&rewrite);
        };
        let buffer = Buffer::from_blocks(dtype, self.dense.len(), BLOCK.next_multiple_of(len), &produce);
        self.in_own_order(Tensor::from_buffer(dtype, self.dense.shape(), buffer))
    }

    /// Moves the chosen axes of `lanes` back from the end.
    fn in_own_order(&self, lanes: Tensor) -> Result<Tensor> {
        if self.order.is_sorted() {
            return Ok(lanes);
        }
        let mut back = self.order.clone();
        self.order.iter().enumerate().for_each(|(position, &axis)| back[axis] = position);
        Ok(lanes.permute(&back)?.contiguous())
    }

    fn kept_shape(&self) -> Shape {
        self.order[..self.kept].iter().map(|&axis| self.shape[axis]).collect()
    }
}
