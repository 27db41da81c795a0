//! Other windows onto a tensor's storage.

use crate::shape::{self, Shape, Strides};
use crate::{Fault, Result, Tensor};

#[doc(hidden)]
impl Tensor {
    /// A view in which axes of length 1, and new leading ones, repeat to fill `shape`.
    pub fn broadcast_to(&self, shape: &[usize]) -> Result<Tensor> {
        let mut view = self.clone();
        if self.shape() == shape {
            return Ok(view);
        }
        if shape::broadcast(&self.shape, shape)?.as_slice() != shape {
            return Err(Fault::Shape.because(format!("shape {:?} does not broadcast to {shape:?}", self.shape())));
        }
        view.shape = Shape::from_slice(shape);
        view.strides = Strides::from_elem(0, shape.len());
        for (stride, (&len, &old)) in view.strides.iter_mut().rev().zip(self.shape.iter().zip(&self.strides).rev()) {
            *stride = if len == 1 { 0 } else { old };
        }
        Ok(view)
    }

    /// A view whose axis `i` is this tensor's axis `order[i]`.
    pub fn permute(&self, order: &[usize]) -> Result<Tensor> {
        if order.len() != self.rank() || (0..self.rank()).any(|axis| !order.contains(&axis)) {
            return Err(Fault::Axis.because(format!("{order:?} is no permutation of {} axes", self.rank())));
        }
        let mut view = self.clone();
        view.shape = order.iter().map(|&axis| self.shape[axis]).collect();
        view.strides = order.iter().map(|&axis| self.strides[axis]).collect();
        Ok(view)
    }

    /// The same elements in another shape: a view of a row-major tensor, a copy of any other.
    pub fn reshape(&self, shape: &[usize]) -> Result<Tensor> {
        if shape::count(shape)? != self.len() {
            return Err(Fault::Shape.because(format!("shape {:?} cannot become {shape:?}", self.shape())));
        }
        let mut view = self.contiguous();
        view.shape = Shape::from_slice(shape);
        view.strides = shape::row_major(shape);
        Ok(view)
    }

    /// A view of `len` positions along `axis`, from `start` on and `step` apart.
    pub fn slice(&self, axis: usize, start: usize, len: usize, step: isize) -> Result<Tensor> {
        let axis = shape::axis(axis as i64, self.rank())?;
        let (first, limit) = (start as i128, self.shape[axis] as i128);
        let last = first + (len as i128 - 1) * step as i128;
        if len > 0 && (first >= limit || !(0..limit).contains(&last)) {
            return Err(Fault::Index.because(format!("positions {first} to {last} are not all below {limit}")));
        }
        let mut view = self.clone();
        view.shape[axis] = len;
        if len > 0 {
            view.offset = self.offset.wrapping_add_signed(start as isize * self.strides[axis]);
        }
        if len > 1 {
            view.strides[axis] *= step;
        }
        Ok(view)
    }

    /// A view of position `index` along `axis`, without that axis.
    pub fn select(&self, axis: usize, index: usize) -> Result<Tensor> {
        let mut view = self.slice(axis, index, 1, 1)?;
        view.shape.remove(axis);
        view.strides.remove(axis);
        Ok(view)
    }

    /// A view with a new axis of length 1 at `axis`.
    pub fn insert_axis(&self, axis: usize) -> Result<Tensor> {
        let axis = shape::axis(axis as i64, self.rank() + 1)?;
        let mut view = self.clone();
        view.shape.insert(axis, 1);
        view.strides.insert(axis, self.strides.get(axis).map_or(1, |stride| stride * self.shape[axis] as isize));
        shape::count(&view.shape)?;
        Ok(view)
    }
}
