//! Elementwise application, with broadcasting.
//!
//! Operands are widened one cache-sized block at a time, so the loops vectorise and the per-dtype code is shared by
//! every operation.

use std::borrow::Cow;

use crate::buffer::Buffer;
use crate::tasks::{BLOCK, each, each_pair};
use crate::{DType, Result, Tensor, Wide, shape};

/// `f` of each element, cast to `dtype`.
pub fn map1<W: Wide, O: Wide>(x: &Tensor, dtype: DType, f: impl Fn(W) -> O + Sync) -> Tensor {
    map_blocks(&[x.dense()], x.shape(), dtype, &|x: &[W], out| each(x, out, &f))
}

/// `f` of each pair of elements, cast to `dtype`.
pub fn map2<W: Wide, O: Wide>(x: &Tensor, y: &Tensor, dtype: DType, f: impl Fn(W, W) -> O + Sync) -> Result<Tensor> {
    let shape = shape::broadcast(x.shape(), y.shape())?;
    Ok(map_blocks(&[spread(x, &shape)?, spread(y, &shape)?], &shape, dtype, &|blocks: &[W], out| {
        each_pair(blocks, &blocks[out.len()..], out, &f);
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
    Ok(map_blocks(&operands, &shape, dtype, &|blocks: &[W], out| {
        let triples = blocks.iter().zip(&blocks[out.len()..]).zip(&blocks[2 * out.len()..]);
        out.iter_mut().zip(triples).for_each(|(slot, ((&x, &y), &z))| *slot = f(x, y, z));
    }))
}

/// `x` as a row-major tensor of `shape`, or as it is if it holds one element.
fn spread<'a>(x: &'a Tensor, shape: &[usize]) -> Result<Cow<'a, Tensor>> {
    Ok(if x.len() == 1 || x.shape() == shape { x.dense() } else { Cow::Owned(x.broadcast_to(shape)?.contiguous()) })
}

/// Computes a block of results from a block of each operand. Those lie end to end.
type BlockFn<'a, W, O> = dyn Fn(&[W], &mut [O]) + Sync + 'a;

fn map_blocks<W: Wide, O: Wide>(operands: &[Cow<Tensor>], shape: &[usize], dtype: DType, f: &BlockFn<W, O>) -> Tensor {
    let compute = |start: usize, out: &mut [O], blocks: &mut Vec<W>| {
        blocks.resize(operands.len() * out.len(), W::ZERO);
        for (operand, block) in operands.iter().zip(blocks.chunks_mut(out.len())) {
            if operand.len() == 1 {
                operand.widen_into(0, &mut block[..1]);
                block.fill(block[0]);
            } else {
                operand.widen_into(start, block);
            }
        }
        f(blocks, out);
    };
    Tensor::from_buffer(dtype, shape, Buffer::from_blocks(dtype, shape.iter().product(), BLOCK, &compute))
}
