//! The steps that the functions of mindspore.numpy are made of. Each has the refusals of the operator behind it.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, cast};

use crate::ops::{Call, Result};
use crate::spec::promotion;
use crate::{Error, Value};

/// The tensor that an API gives for some arguments, which may be steps themselves. A refusal ends the caller.
macro_rules! step {
    ($call:expr, $api:expr $(, $argument:expr)* $(,)?) => {{
        let arguments = [$($crate::Value::from($argument)),*];
        $call.apply_tensor($api, &arguments)?
    }};
}
pub(super) use step;

/// Ends the caller with a fault, unless a condition holds.
macro_rules! require {
    ($condition:expr, $fault:ident, $($reason:tt)+) => {{
        let holds: bool = $condition;
        if !holds {
            return Err(sporecheck_kernels::Fault::$fault.because(format!($($reason)+)).into());
        }
    }};
}
pub(super) use require;

/// The functions take only these two dtypes as floats, and convert all others to float32.
pub(super) fn is_numpy_float(dtype: DType) -> bool {
    matches!(dtype, DType::Float16 | DType::Float32)
}

/// The dtype in which two meet by the module's own rule.
pub(super) fn promote(left: DType, right: DType) -> Result<DType> {
    let table = promotion::table("numpy").map_err(|_| Error::Spec("there is no promotion table `numpy`".into()))?;
    Ok(table
        .tensors(left, right)
        .ok_or_else(|| Fault::Mixed.because(format!("{left} does not combine with {right}")))?)
}

pub(super) fn convert(call: &mut Call, x: &Tensor, dtype: DType) -> Result<Tensor> {
    Ok(if x.dtype() == dtype { x.clone() } else { step!(call, "ops.cast", x, dtype) })
}

pub(super) fn to_float32(call: &mut Call, x: &Tensor) -> Result<Tensor> {
    convert(call, x, DType::Float32)
}

pub(super) fn to_numpy_float(call: &mut Call, x: &Tensor) -> Result<Tensor> {
    if is_numpy_float(x.dtype()) { Ok(x.clone()) } else { to_float32(call, x) }
}

/// `x` in the dtype that the slot `dtype` names, if it names one.
pub(super) fn to_asked_dtype(call: &mut Call, x: Tensor) -> Result<Tensor> {
    Ok(match call.value("dtype") {
        Value::None => x,
        dtype => step!(call, "Tensor.astype", x, dtype.clone()),
    })
}

pub(super) fn int32(value: i64) -> Tensor {
    Tensor::scalar(DType::Int32, Scalar::Int(value.into()))
}

pub(super) fn float32(value: f64) -> Tensor {
    Tensor::scalar(DType::Float32, Scalar::Float(value))
}

/// The vector 0, 1, 2 and so on.
pub(super) fn counting(len: usize, dtype: DType) -> Result<Tensor> {
    require!(len > 0, Empty, "it needs at least one element");
    Ok(sporecheck_kernels::creation::progression(Scalar::Int(0), Scalar::Int(1), len, dtype)?)
}

pub(super) fn zeros(call: &mut Call, shape: &[usize], dtype: DType) -> Result<Tensor> {
    Ok(step!(call, "numpy.zeros", Value::shape(shape), dtype))
}

pub(super) fn flat(x: &Tensor) -> Result<Tensor> {
    Ok(x.reshape(&[x.len()])?)
}

/// `shape` with leading axes of length 1, up to `rank`.
pub(super) fn padded_shape(shape: &[usize], rank: usize) -> Vec<usize> {
    [&vec![1; rank.saturating_sub(shape.len())], shape].concat()
}

pub(super) fn with_rank(x: &Tensor, rank: usize) -> Result<Tensor> {
    Ok(x.reshape(&padded_shape(x.shape(), rank))?)
}

/// `shape` with another length on one axis.
pub(super) fn resized(shape: &[usize], axis: usize, len: usize) -> Vec<usize> {
    shape.iter().enumerate().map(|(place, &own)| if place == axis { len } else { own }).collect()
}

/// The elements of `x` along one axis of `rank`.
pub(super) fn laid_along(x: &Tensor, axis: usize, rank: usize) -> Result<Tensor> {
    Ok(x.reshape(&resized(&vec![1; rank], axis, x.len()))?)
}

/// The module broadcasts by tiling each axis whose length differs, whether or not that length is 1.
pub(super) fn tiled_to(call: &mut Call, x: &Tensor, shape: &[usize]) -> Result<Tensor> {
    let x = with_rank(x, shape.len())?;
    let mut counts: Vec<usize> =
        x.shape().iter().zip(shape).map(|(own, &len)| if *own == len { 1 } else { len }).collect();
    counts.resize(shape.len(), 1);
    Ok(step!(call, "ops.tile", x, Value::shape(&counts)))
}

/// Both tensors, tiled to the shape that they broadcast to.
pub(super) fn tiled_together(call: &mut Call, x: &Tensor, y: &Tensor) -> Result<[Tensor; 2]> {
    let shape = sporecheck_kernels::shape::broadcast(x.shape(), y.shape())?;
    Ok([tiled_to(call, x, &shape)?, tiled_to(call, y, &shape)?])
}

pub(super) fn sequence(tensors: impl IntoIterator<Item = Tensor>) -> Vec<Value> {
    tensors.into_iter().map(Value::from).collect()
}

/// Joins tensors by the module's own rule of promotion.
pub(super) fn concatenate(call: &mut Call, parts: impl IntoIterator<Item = Tensor>, axis: usize) -> Result<Tensor> {
    Ok(step!(call, "numpy.concatenate", Value::Tuple(sequence(parts)), axis as i64))
}

/// Joins tensors of one dtype.
pub(super) fn cat(call: &mut Call, parts: impl IntoIterator<Item = Tensor>, axis: usize) -> Result<Tensor> {
    Ok(step!(call, "ops.cat", Value::Tuple(sequence(parts)), axis as i64))
}

/// The sum over some axes, or with none over all.
pub(super) fn total(call: &mut Call, x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    let sum = step!(call, "ops.reduce_sum", x, Value::shape(axes));
    Ok(sum.reshape(&reduced_shape(x.shape(), axes, keep))?)
}

/// What a reduction over `axes`, or with none over all, leaves of `shape`.
pub(super) fn reduced_shape(shape: &[usize], axes: &[usize], keep: bool) -> Vec<usize> {
    let left = |(axis, &len)| if axes.is_empty() || axes.contains(&axis) { keep.then_some(1) } else { Some(len) };
    shape.iter().enumerate().filter_map(left).collect()
}

/// The division that keeps the promoted dtype, so that of integers truncates. It promotes as addition does.
pub(super) fn quotient(call: &mut Call, x: impl Into<Value>, y: impl Into<Value>) -> Result<Tensor> {
    let operands = [x.into(), y.into()];
    let stand_in =
        |value: &Value| value.tensor().map_or(value.clone(), |x| Tensor::scalar(x.dtype(), Scalar::Int(1)).into());
    let dtype = call.apply_tensor("ops.add", &operands.each_ref().map(stand_in))?.dtype();
    require!(!matches!(dtype, DType::Bool | DType::BFloat16), Dtype, "{dtype} cannot be divided");
    let [x, y] = operands.map(|operand| match operand {
        Value::Tensor(tensor) => cast(&tensor, dtype),
        Value::Float(number) => cast(&float32(number), dtype),
        number => Ok(Tensor::scalar(dtype, number.number().unwrap_or(Scalar::Int(0)))),
    });
    Ok(binary::divide(&x?, &y?)?)
}

/// Where the module asks for integers, it takes only signed ones.
pub(super) fn is_signed_integer(dtype: DType) -> bool {
    dtype.integer_range().is_some_and(|(least, _)| least < 0)
}

/// Refuses NumPy's ints if `operator` does, for a function that hands it a tuple of them as it got them.
pub(super) fn check_numpy_ints(call: &mut Call, operator: &str, valid: i64) -> Result<()> {
    let ints = Value::Tuple(vec![Value::NumpyScalar(int32(valid).cast(DType::Int64))]);
    step!(call, operator, flat(&float32(0.0))?, ints);
    Ok(())
}
