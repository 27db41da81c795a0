//! Loops of their own for dense float32, which need no widened copies.
//!
//! Each use is compiled for three instruction sets, so only the commonest kernels have one. It must give the bits that
//! computing in f64 and rounding once does, as float32 arithmetic and square roots do by themselves.

use std::mem::MaybeUninit;

use multiversion::multiversion;

use crate::tasks::{Filler, in_parts, written};
use crate::{DType, Element, Tensor};

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn each<T, F: Fn(f32) -> T>(x: &[f32], out: &mut [MaybeUninit<T>], f: &F) {
    for (slot, &x) in out.iter_mut().zip(x) {
        slot.write((*f)(x));
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn each_pair<T, F: Fn(f32, f32) -> T>(x: &[f32], y: &[f32], out: &mut [MaybeUninit<T>], f: &F) {
    match (x, y) {
        (&[x], y) => out.iter_mut().zip(y).for_each(|(slot, &y)| _ = slot.write(f(x, y))),
        (x, &[y]) => out.iter_mut().zip(x).for_each(|(slot, &x)| _ = slot.write(f(x, y))),
        (x, y) => out.iter_mut().zip(x).zip(y).for_each(|((slot, &x), &y)| _ = slot.write(f(x, y))),
    }
}

#[inline]
fn is_dense_single(x: &Tensor) -> bool {
    x.dtype() == DType::Float32 && !x.is_empty() && x.is_contiguous()
}

/// # Safety
/// `write` must write every element of each part.
unsafe fn made<T: Element>(shape: &[usize], write: &Filler<MaybeUninit<T>>) -> Tensor {
    // SAFETY: the parts cover the vector.
    let data = unsafe { written(shape.iter().product(), |out| in_parts(out, 1, write)) };
    Tensor::from_buffer(T::DTYPE, shape, T::into_buffer(data))
}

/// `f` of each element, if `x` is dense float32.
pub(crate) fn map1<T: Element>(x: &Tensor, f: impl Fn(f32) -> T + Sync) -> Option<Tensor> {
    let buffer = is_dense_single(x).then(|| x.buffer())?;
    let data = &f32::slice(&buffer)?[x.offset..];
    // SAFETY: `each` gets as many elements as it has places.
    Some(unsafe { made(x.shape(), &|start, out| each(&data[start..][..out.len()], out, &f)) })
}

/// `f` of each pair of elements, if both are dense float32, and of one shape unless one has rank 0.
pub(crate) fn map2<T: Element>(x: &Tensor, y: &Tensor, f: impl Fn(f32, f32) -> T + Sync) -> Option<Tensor> {
    let fits = x.shape().iter().eq(y.shape()) || x.rank() == 0 || y.rank() == 0;
    let first = (fits && is_dense_single(x) && is_dense_single(y)).then(|| x.buffer())?;
    // A second lock on the same storage could wait for a writer that waits for the first.
    let second = (!y.shares_storage(x)).then(|| y.buffer());
    let data = [f32::slice(&first)?, f32::slice(second.as_deref().unwrap_or(&first))?];
    let write = |start: usize, out: &mut [MaybeUninit<T>]| {
        let part = |tensor: &Tensor| match tensor.rank() {
            0 => tensor.offset..tensor.offset + 1,
            _ => tensor.offset + start..tensor.offset + start + out.len(),
        };
        let (left, right) = (&data[0][part(x)], &data[1][part(y)]);
        each_pair(left, right, out, &f);
    };
    // SAFETY: on each side `each_pair` gets one element, or as many as it has places.
    Some(unsafe { made(if x.rank() == 0 { y.shape() } else { x.shape() }, &write) })
}

/// The least and the greatest of `x`, unless it holds a NaN. They are compared as integers, whose extremes vectorise.
#[multiversion(targets("x86_64+avx2"))]
pub(crate) fn range(x: &[f32]) -> Option<[f32; 2]> {
    // Its own inverse. It puts the floats in order, with the NaNs at both ends.
    let ordered = |bits: i32| bits ^ ((bits >> 31) & i32::MAX);
    let (mut least, mut greatest) = (i32::MAX, i32::MIN);
    for x in x {
        let key = ordered(x.to_bits().cast_signed());
        (least, greatest) = (least.min(key), greatest.max(key));
    }
    let ends = [least, greatest].map(|key| f32::from_bits(ordered(key).cast_unsigned()));
    (!ends[0].is_nan() && !ends[1].is_nan()).then_some(ends)
}
