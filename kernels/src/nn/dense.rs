//! The product of a fully connected layer, which reads its weight where it lies.

use crate::gemm::{Work, multiply, with_elements};
use crate::{Result, Tensor, linalg, shape};

/// `x` times the transpose of `weight`, a matrix or a vector.
pub fn dense(x: &Tensor, weight: &Tensor) -> Result<Tensor> {
    let transposed = crate::movement::reverse_axes(weight);
    let shape = linalg::matmul_shape(x.shape(), transposed.shape())?;
    let (count, inner) = (shape::count(&shape)?, x.shape()[x.rank() - 1]);
    let work = Work::of(count, inner)?;
    if !work.is_single(x.dtype()) || weight.rank() != 2 {
        return linalg::matmul(x, &transposed);
    }
    let (mut out, columns) = (vec![0f32; count], weight.shape()[0]);
    with_elements(x, weight, |x, weight| {
        // A single row is split among the threads as the column that it equals.
        let (left, right, columns) = if count == columns { (weight, x, 1) } else { (x, weight, columns) };
        work.in_bands(&mut out, columns, |first, out| {
            let sizes = [out.len() / columns, inner, columns];
            multiply(sizes, (&left[first * inner..], [inner, 1]), (right, [1, inner]), out, columns);
        });
    });
    Ok(Tensor::new(&shape, out)?.cast(x.dtype()))
}
