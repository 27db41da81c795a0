//! Loops of their own for dense float32, which need no widened copies.
//!
//! Each use is compiled for three instruction sets, so only the commonest kernels have one. It must give the bits that
//! computing in f64 and rounding once does, as float32 arithmetic and square roots do by themselves.

use multiversion::multiversion;

use crate::tasks::filled;
use crate::{DType, Element, Tensor};

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl", "x86_64+avx2"))]
fn each<T, F: Fn(f32) -> T>(x: &[f32], out: &mut [T], f: &F) {
    for (slot, &x) in out.iter_mut().zip(x) {
        *slot = (*f)(x);
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn each_pair<T, F: Fn(f32, f32) -> T>(x: &[f32], y: &[f32], out: &mut [T], f: &F) {
    match (x, y) {
        (&[x], y) => out.iter_mut().zip(y).for_each(|(slot, &y)| *slot = f(x, y)),
        (x, &[y]) => out.iter_mut().zip(x).for_each(|(slot, &x)| *slot = f(x, y)),
        (x, y) => out.iter_mut().zip(x).zip(y).for_each(|((slot, &x), &y)| *slot = f(x, y)),
    }
}

fn is_dense_single(x: &Tensor) -> bool {
    x.dtype() == DType::Float32 && !x.is_empty() && x.is_contiguous()
}

fn made<T: Element>(shape: &[usize], fill: &(dyn Fn(usize, &mut [T]) + Sync)) -> Tensor {
    Tensor::from_buffer(T::DTYPE, shape, T::into_buffer(filled(shape.iter().product(), 1, fill)))
}

/// `f` of each element, if `x` is dense float32.
pub(crate) fn map1<T: Element>(x: &Tensor, f: impl Fn(f32) -> T + Sync) -> Option<Tensor> {
    let buffer = is_dense_single(x).then(|| x.buffer())?;
    let data = &f32::slice(&buffer)?[x.offset..];
    Some(made(x.shape(), &|start, out| each(&data[start..], out, &f)))
}

/// `f` of each pair of elements, if both are dense float32, and of one shape unless one has rank 0.
pub(crate) fn map2<T: Element>(x: &Tensor, y: &Tensor, f: impl Fn(f32, f32) -> T + Sync) -> Option<Tensor> {
    let fits = x.shape() == y.shape() || x.rank() == 0 || y.rank() == 0;
    let first = (fits && is_dense_single(x) && is_dense_single(y)).then(|| x.buffer())?;
    // A second lock on the same storage could wait for a writer that waits for the first.
    let second = (!y.shares_storage(x)).then(|| y.buffer());
    let data = [f32::slice(&first)?, f32::slice(second.as_deref().unwrap_or(&first))?];
    Some(made(if x.rank() == 0 { y.shape() } else { x.shape() }, &|start, out| {
        let part = |tensor: &Tensor| match tensor.rank() {
            0 => tensor.offset..tensor.offset + 1,
            _ => tensor.offset + start..tensor.offset + start + out.len(),
        };
        let (left, right) = (&data[0][part(x)], &data[1][part(y)]);
        each_pair(left, right, out, &f);
    }))
}
