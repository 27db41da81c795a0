//! Tensors made from a few numbers.

mod positions;

pub use positions::{combinations, triangle_indices, unravel};

use crate::{DType, Fault, Result, Scalar, Tensor, Wide, shape};

/// How many of the values `start + i * step` come before `end`. Floats are divided in the precision of `dtype`.
pub fn range_len(start: Scalar, end: Scalar, step: Scalar, dtype: DType) -> Result<usize> {
    if step.real() == 0.0 {
        return Err(Fault::Value.because("the step of a range must not be zero"));
    }
    if let (Scalar::Int(start), Scalar::Int(end), Scalar::Int(step)) = (start, end, step) {
        let span = if (end > start) == (step > 0) { end.abs_diff(start) } else { 0 };
        return Ok(usize::try_from(span.div_ceil(step.unsigned_abs())).unwrap_or(usize::MAX));
    }
    let [start, end, step] = [start, end, step].map(|bound| round(bound.real(), dtype));
    let len = round(round(end - start, dtype) / step, dtype).ceil();
    if !len.is_finite() {
        return Err(Fault::Value.because(format!("the range from {start} to {end} by {step} has no finite length")));
    }
    Ok(len as usize)
}

/// The first `len` values `start + i * step`, in the arithmetic of `dtype`.
pub fn progression(start: Scalar, step: Scalar, len: usize, dtype: DType) -> Result<Tensor> {
    if !dtype.is_inexact() {
        return sequence(dtype, len, |index| start.int().plus(step.int().times(index as i128)));
    }
    let (start, step) = (round(start.real(), dtype), round(step.real(), dtype));
    sequence(dtype, len, |index| start + round(step * index as f64, dtype))
}

fn round(value: f64, dtype: DType) -> f64 {
    Scalar::Float(value).cast(dtype).real()
}

/// `len` evenly spaced values from `start` to `end`, both included.
pub fn linspace(start: f64, end: f64, len: usize, dtype: DType) -> Result<Tensor> {
    sequence(dtype, len, |index| match index {
        0 => start,
        _ if index + 1 == len => end,
        _ => start + (end - start) / (len - 1) as f64 * index as f64,
    })
}

/// `base` to the power of each of `len` evenly spaced values from `start` to `end`, both included.
pub fn logspace(start: f64, end: f64, len: usize, base: f64, dtype: DType) -> Result<Tensor> {
    Ok(crate::map1(&linspace(start, end, len, DType::Float64)?, dtype, |exponent: f64| base.powf(exponent)))
}

/// A matrix with ones on its main diagonal.
pub fn eye(rows: usize, columns: usize, dtype: DType) -> Result<Tensor> {
    let mut values = vec![false; shape::count(&[rows, columns])?];
    values.iter_mut().step_by(columns + 1).take(rows.min(columns)).for_each(|value| *value = true);
    Ok(Tensor::new(&[rows, columns], values)?.cast(dtype))
}

fn sequence<W: Wide>(dtype: DType, len: usize, at: impl Fn(usize) -> W) -> Result<Tensor> {
    let values: Vec<W> = (0..shape::count(&[len])?).map(at).collect();
    Tensor::from_wide(dtype, &[len], &values)
}
