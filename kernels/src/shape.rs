//! Arithmetic on shapes and axes.

use smallvec::SmallVec;

use crate::{Fault, Result};

/// The most elements that a tensor may have. The embedding table of a large language model has over 2³⁰.
pub const MAX_ELEMENTS: usize = 1 << 31;
/// The most axes that a tensor may have.
pub const MAX_RANK: usize = 32;

pub type Shape = SmallVec<[usize; 4]>;
pub type Strides = SmallVec<[isize; 4]>;

/// The number of elements of `shape`. Call it before allocating: it refuses a shape past the limits.
pub fn count(shape: &[usize]) -> Result<usize> {
    if shape.len() > MAX_RANK {
        return Err(Fault::Limit.because(format!("rank {} is past the limit of {MAX_RANK}", shape.len())));
    }
    // An empty axis must not hide the others: reducing over it would allocate them.
    let extent = shape.iter().try_fold(1usize, |count, &len| count.checked_mul(len.max(1)));
    match extent {
        Some(extent) if extent <= MAX_ELEMENTS => Ok(shape.iter().product()),
        _ => Err(Fault::Limit.because(format!("shape {shape:?} is past the limit of {MAX_ELEMENTS} elements"))),
    }
}

/// A shape or strides from a slice. For a few items, a call of `memcpy` would take longer than all else.
#[inline(always)]
pub(crate) fn short<T: Copy + Default>(items: &[T]) -> SmallVec<[T; 4]> {
    match items.len() {
        len @ ..=4 => {
            SmallVec::from_buf_and_len(std::array::from_fn(|at| items.get(at).copied().unwrap_or_default()), len)
        }
        _ => SmallVec::from_slice(items),
    }
}

/// The strides of a row-major tensor.
#[inline]
pub fn row_major(shape: &[usize]) -> Strides {
    let mut strides = [1; 4].get(..shape.len()).map_or_else(|| Strides::from_elem(1, shape.len()), short);
    for axis in (1..shape.len()).rev() {
        strides[axis - 1] = strides[axis] * shape[axis].max(1) as isize;
    }
    strides
}

/// `axis` counted from the front, where a negative one counts from the back.
pub fn axis(axis: i64, rank: usize) -> Result<usize> {
    wrap(axis, rank).ok_or_else(|| Fault::Axis.because(format!("axis {axis} is out of range for rank {rank}")))
}

/// Each of `axes` counted from the front. None may repeat.
pub fn axes(axes: &[i64], rank: usize) -> Result<Shape> {
    let mut found = Shape::new();
    for &given in axes {
        let next = axis(given, rank)?;
        if found.contains(&next) {
            return Err(Fault::Axis.because(format!("axis {given} is repeated in {axes:?}")));
        }
        found.push(next);
    }
    Ok(found)
}

/// `index` counted from the front, where a negative one counts from the back.
pub fn index(index: i64, len: usize) -> Result<usize> {
    wrap(index, len).ok_or_else(|| Fault::Index.because(format!("index {index} is out of range for length {len}")))
}

fn wrap(position: i64, len: usize) -> Option<usize> {
    let from_front = if position < 0 { position + len as i64 } else { position };
    usize::try_from(from_front).ok().filter(|&position| position < len)
}

/// The shape to which both `a` and `b` broadcast.
pub fn broadcast(a: &[usize], b: &[usize]) -> Result<Shape> {
    let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let mut shape = Shape::from_slice(long);
    for (len, &other) in shape.iter_mut().rev().zip(short.iter().rev()) {
        if *len == 1 {
            *len = other;
        } else if other != 1 && other != *len {
            return Err(Fault::Shape.because(format!("shapes {a:?} and {b:?} do not broadcast")));
        }
    }
    count(&shape)?;
    Ok(shape)
}

/// The coordinates of the element that comes `flat`-th in row-major order.
pub fn unravel(mut flat: usize, shape: &[usize]) -> Shape {
    let mut coordinates = Shape::from_elem(0, shape.len());
    for (coordinate, &len) in coordinates.iter_mut().zip(shape).rev() {
        *coordinate = flat % len.max(1);
        flat /= len.max(1);
    }
    coordinates
}

/// The position in row-major order of the element at `coordinates`.
pub fn ravel(coordinates: &[usize], shape: &[usize]) -> usize {
    coordinates.iter().zip(shape).fold(0, |flat, (coordinate, len)| flat * len + coordinate)
}
