//! The same elements under another shape or order of axes.

use crate::shape::{self, Shape, Strides};
use crate::{Fault, Result, Tensor};

/// `lens` with its one `-1`, if it has any, replaced by the length that makes `count` elements.
pub fn infer_shape(lens: &[i64], count: usize) -> Result<Shape> {
    let unknown = lens.iter().position(|&len| len == -1);
    let known = lens.iter().enumerate().map(|(axis, &len)| match usize::try_from(len) {
        Ok(len) => Ok(len),
        Err(_) if unknown == Some(axis) => Ok(1),
        Err(_) => Err(Fault::Value.because(format!("{lens:?} may hold one -1 and no other negative length"))),
    });
    let mut shape = known.collect::<Result<Shape>>()?;
    let misfit = || Fault::Shape.because(format!("{count} elements do not fill shape {lens:?}"));
    let product = shape.iter().try_fold(1usize, |product, &len| product.checked_mul(len)).ok_or_else(misfit)?;
    match unknown {
        Some(axis) if product > 0 && count.is_multiple_of(product) => shape[axis] = count / product,
        Some(axis) if product == count => shape[axis] = 0,
        None if product == count => {}
        _ => return Err(misfit()),
    }
    Ok(shape)
}

/// A view of `x` in `shape`, if any strides can express it.
pub fn reshape_view(x: &Tensor, shape: &[usize]) -> Result<Option<Tensor>> {
    if x.is_contiguous() || shape::count(shape)? != x.len() {
        return x.reshape(shape).map(Some);
    }
    // From the back, each new axis takes its length out of a run of evenly spaced elements.
    let mut old = x.shape.iter().zip(&x.strides).rev().filter(|&(&len, _)| len != 1);
    let (mut left, mut step) = old.next().map_or((1, 1), |(&len, &stride)| (len, stride));
    let mut strides = Strides::from_elem(0, shape.len());
    for (stride, &len) in strides.iter_mut().zip(shape).rev() {
        while !left.is_multiple_of(len) {
            match old.next() {
                Some((&next, &stride)) if left == 1 => (left, step) = (next, stride),
                Some((&next, &stride)) if stride == step * left as isize => left *= next,
                _ => return Ok(None),
            }
        }
        *stride = step;
        (left, step) = (left / len, step * len as isize);
    }
    let mut view = x.clone();
    (view.shape, view.strides) = (shape.into(), strides);
    Ok(Some(view))
}

/// `shape` with the axes from `first` to `last` merged into one. A scalar counts as having one axis.
pub fn flattened(shape: &[usize], first: i64, last: i64) -> Result<Vec<usize>> {
    let lens = if shape.is_empty() { &[1] } else { shape };
    let (start, end) = (shape::axis(first, lens.len())?, shape::axis(last, lens.len())?);
    if start > end {
        return Err(Fault::Value.because(format!("the first axis, {first}, comes after the last, {last}")));
    }
    Ok([&lens[..start], &[lens[start..=end].iter().product()], &lens[end + 1..]].concat())
}

/// A view with the axes `a` and `b` exchanged.
pub fn swap_axes(x: &Tensor, a: i64, b: i64) -> Result<Tensor> {
    let mut order: Shape = (0..x.rank()).collect();
    order.swap(shape::axis(a, x.rank())?, shape::axis(b, x.rank())?);
    x.permute(&order)
}

/// A view with the last axis first, and so on.
pub fn reverse_axes(x: &Tensor) -> Tensor {
    let mut view = x.clone();
    view.shape.reverse();
    view.strides.reverse();
    view
}

/// A view without those of `axes` that have length 1.
pub fn squeeze(x: &Tensor, axes: &[usize]) -> Tensor {
    let mut view = x.clone();
    for axis in (0..x.rank()).rev().filter(|axis| x.shape[*axis] == 1 && axes.contains(axis)) {
        view.shape.remove(axis);
        view.strides.remove(axis);
    }
    view
}

/// A view of `x` broadcast to `lens`, where `-1` keeps the length of an axis that `x` has.
pub fn expand(x: &Tensor, lens: &[i64]) -> Result<Tensor> {
    let misfit = || Fault::Shape.because(format!("shape {:?} does not broadcast to {lens:?}", x.shape()));
    let added = lens.len().checked_sub(x.rank()).ok_or_else(misfit)?;
    let shape = lens.iter().enumerate().map(|(axis, &len)| match axis.checked_sub(added) {
        Some(own) if len == -1 => Ok(x.shape[own]),
        _ => usize::try_from(len).map_err(|_| misfit()),
    });
    let shape = shape.collect::<Result<Shape>>()?;
    // Axes that stay at length 1 keep a stride other than 0, which `Tensor.stride()` shows.
    let padded = (0..added).try_fold(x.clone(), |x, _| x.insert_axis(0))?;
    let mut view = padded.broadcast_to(&shape)?;
    for axis in (0..shape.len()).rev().filter(|&axis| shape[axis] == 1) {
        view.strides[axis] = match view.strides.get(axis + 1) {
            Some(next) if axis < added => next * shape[axis + 1] as isize,
            _ => padded.strides[axis],
        };
    }
    Ok(view)
}
