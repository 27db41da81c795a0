//! Elementwise application, with broadcasting.
//!
//! Operands are widened one cache-sized block at a time, so the loops vectorise and the per-dtype code is shared by
//! every operation.

use rayon::prelude::*;

use crate::buffer::with_element;
use crate::{DType, Element, Result, Tensor, Wide, shape};

pub(crate) const BLOCK: usize = 1024;
/// Elements per task. A tensor of one task stays on the calling thread.
pub(crate) const TASK: usize = 64 * BLOCK;

/// `f` of each element, cast to `dtype`.
pub fn map1<W: Wide, O: Wide>(x: &Tensor, dtype: DType, f: impl Fn(W) -> O + Sync) -> Tensor {
    map_blocks(&[x.contiguous()], x.shape(), dtype, &|blocks: &[Vec<W>], out| {
        out.extend(blocks[0].iter().map(|&x| f(x)));
    })
}

/// `f` of each pair of elements, cast to `dtype`.
pub fn map2<W: Wide, O: Wide>(x: &Tensor, y: &Tensor, dtype: DType, f: impl Fn(W, W) -> O + Sync) -> Result<Tensor> {
    let shape = shape::broadcast(x.shape(), y.shape())?;
    Ok(map_blocks(&[spread(x, &shape)?, spread(y, &shape)?], &shape, dtype, &|blocks: &[Vec<W>], out| {
        out.extend(blocks[0].iter().zip(&blocks[1]).map(|(&x, &y)| f(x, y)));
    }))
}

/// `f` of each triple of elements, cast to `dtype`.
pub fn map3<W: Wide, O: Wide>(
    [x, y, z]: [&Tensor; 3],
    dtype: DType,
    f: impl Fn(W, W, W) -> O + Sync,
) -> Result<Tensor> {
    let shape = shape::broadcast(&shape::broadcast(x.shape(), y.shape())?, z.shape())?;
    let operands = [spread(x, &shape)?, spread(y, &shape)?, spread(z, &shape)?];
    Ok(map_blocks(&operands, &shape, dtype, &|blocks: &[Vec<W>], out| {
        out.extend(blocks[0].iter().zip(&blocks[1]).zip(&blocks[2]).map(|((&x, &y), &z)| f(x, y, z)));
    }))
}

/// `x` as a row-major tensor of `shape`, or as it is if it holds one element.
fn spread(x: &Tensor, shape: &[usize]) -> Result<Tensor> {
    Ok(if x.len() == 1 { x.clone() } else { x.broadcast_to(shape)?.contiguous() })
}

type BlockFn<'a, W, O> = dyn Fn(&[Vec<W>], &mut Vec<O>) + Sync + 'a;

fn map_blocks<W: Wide, O: Wide>(operands: &[Tensor], shape: &[usize], dtype: DType, f: &BlockFn<W, O>) -> Tensor {
    let block = |start: usize, len: usize, blocks: &mut Vec<Vec<W>>, out: &mut Vec<O>| {
        blocks.resize_with(operands.len(), Vec::new);
        for (operand, block) in operands.iter().zip(blocks.iter_mut()) {
            block.clear();
            if operand.len() == 1 {
                operand.buffer().widen_into(operand.offset, 1, block);
                block.resize(len, block[0]);
            } else {
                operand.buffer().widen_into(operand.offset + start, len, block);
            }
        }
        out.clear();
        f(blocks, out);
    };
    let len = shape.iter().product();
    with_element!(dtype, T => Tensor::from_buffer(dtype, shape, T::into_buffer(fill(len, &block))))
}

type Producer<'a, W, O> = dyn Fn(usize, usize, &mut Vec<Vec<W>>, &mut Vec<O>) + Sync + 'a;

fn fill<T: Element, W: Wide, O: Wide>(len: usize, produce: &Producer<W, O>) -> Vec<T> {
    let mut data = vec![T::default(); len];
    for_each_task(&mut data, &|start, part| {
        let (mut blocks, mut out) = (Vec::new(), Vec::new());
        for (index, block) in part.chunks_mut(BLOCK).enumerate() {
            produce(start + index * BLOCK, block.len(), &mut blocks, &mut out);
            block.iter_mut().zip(&out).for_each(|(slot, value)| *slot = T::narrow(value.scalar()));
        }
    });
    data
}

fn for_each_task<T: Send>(data: &mut [T], task: &(dyn Fn(usize, &mut [T]) + Sync)) {
    if data.len() <= TASK {
        task(0, data);
    } else {
        data.par_chunks_mut(TASK).enumerate().for_each(|(index, part)| task(index * TASK, part));
    }
}
