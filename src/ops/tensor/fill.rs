//! New tensors that hold one value throughout.

use sporecheck_kernels::{DType, Fault, Tensor};

use super::construct::as_array;
use super::convert::{cast_if_asked, cast_operator, check_device, device};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Which tensors without elements can be made.
    empty: Empty { Any, Vectors, None }
}

const VALUE: Slot = argument("value", fill_value);
const DTYPE: Slot = argument("dtype", |draw| draw.dtype().into()).or("None");
/// The dtype of a call that names none.
const FALLBACK: Slot = argument("fallback", samplers::dtype).or("None");
const DEVICE: Slot = argument("device", device).or("None");
pub(super) const EMPTY: Slot = option::<Empty>();

pub(super) static OPS: &[Op] = &[
    Op::new("full", &[argument("shape", shape), VALUE, DTYPE, FALLBACK, DEVICE, EMPTY], |call| {
        let own = match call.value("value") {
            Value::Float(_) => DType::Float32,
            value => as_array(value)?.dtype(),
        };
        fill(call, &checked_lengths(call)?, own)
    }),
    Op::new(
        "full_like",
        &[
            operand("x"),
            argument("shape", shape).or("None"),
            VALUE,
            DTYPE.drawn(samplers::dtype),
            FALLBACK,
            DEVICE,
            EMPTY,
        ],
        |call| {
            let x = call.tensor("x")?;
            let shape = if call.value("shape").is_none() { x.shape().to_vec() } else { checked_lengths(call)? };
            fill(call, &shape, x.dtype())
        },
    ),
    Op::new("full_like_then_cast", &[operand("x"), VALUE, DTYPE.drawn(samplers::dtype)], |call| {
        let x = call.tensor("x")?;
        cast_if_asked(call, Tensor::full(x.dtype(), x.shape(), call.number("value")?)?)
    }),
    Op::new("fill_shape", &[argument("shape", shape), VALUE, DTYPE, FALLBACK], |call| {
        let shape = call.value("shape");
        through_fill(
            call,
            shape.items().map_or_else(|| shape.clone(), |items| Value::Tuple(items.to_vec())),
            call.value("fallback"),
        )
    }),
    Op::new("fill_shape_of", &[operand("x"), VALUE, DTYPE.drawn(samplers::dtype)], |call| {
        let x = call.tensor("x")?;
        through_fill(call, Value::shape(x.shape()), &x.dtype().into())
    }),
    Op::new("numpy_full", &[argument("shape", shape), VALUE, argument("dtype", super::convert::target)], numpy_full),
];

fn fill(call: &Call, shape: &[usize], own: DType) -> Result {
    check_device(call)?;
    let dtype = call.optional("dtype", Call::dtype)?.or(call.optional("fallback", Call::dtype)?).unwrap_or(own);
    let value = cast_operator(&as_array(call.value("value"))?, dtype)?;
    let value = value.item().ok_or_else(|| Fault::Shape.because("the fill value must have one element"))?;
    Ok(Tensor::full(dtype, shape, value)?.into())
}

fn through_fill(call: &mut Call, shape: Value, fallback: &Value) -> Result {
    let dtype = if call.value("dtype").is_none() { fallback } else { call.value("dtype") };
    call.apply("ops.fill", &[dtype.clone(), shape, call.value("value").clone()])
}

/// `mindspore.numpy` reads Python's types as 32 bits wide, and builds an empty array by a way of its own.
fn numpy_full(call: &mut Call) -> Result {
    let shape = call.lengths("shape")?;
    let dtype = match call.value("dtype") {
        Value::PythonType(DType::Int64) => DType::Int32,
        Value::PythonType(DType::Float64) => DType::Float32,
        Value::Str(name) if name == "int" => DType::Int32,
        Value::Str(name) if name == "float" => DType::Float32,
        _ => call.dtype("dtype")?,
    };
    if dtype == DType::BFloat16 || dtype.real() != dtype {
        return Err(Fault::Dtype.because(format!("mindspore.numpy has no {dtype}")).into());
    }
    if shape.contains(&0) {
        let narrowed = match dtype {
            DType::Int64 => DType::Int32,
            DType::Float64 => DType::Float32,
            other => other,
        };
        return Ok(Tensor::full(narrowed, &shape, call.number("value")?)?.into());
    }
    call.apply("ops.fill", &[dtype.into(), Value::shape(&shape), call.value("value").clone()])
}

fn checked_lengths(call: &Call) -> Result<Vec<usize>> {
    let shape = call.lengths("shape")?;
    check_empty(call, &shape).map(|()| shape)
}

pub(super) fn check_empty(call: &Call, shape: &[usize]) -> Result<()> {
    let may_be_empty = match call.option::<Empty>() {
        Empty::Vectors => shape.len() == 1,
        Empty::Any => true,
        Empty::None => false,
    };
    if shape.contains(&0) && !may_be_empty {
        return Err(Fault::Empty.because(format!("shape {shape:?} has an axis of length 0")).into());
    }
    Ok(())
}

fn shape(draw: &mut Draw) -> Value {
    match draw.shape()[..] {
        _ if draw.misstep() => Value::ints([2, -2]),
        [len] if draw.allows(Class::Int) && draw.chance(40) => (len as i64).into(),
        _ => samplers::shape(draw),
    }
}

/// A Python number, or a tensor of rank 0 where the parameter takes one.
pub(super) fn fill_value(draw: &mut Draw) -> Value {
    if draw.allows(Class::Tensor) && (!draw.allows(Class::Float) || draw.chance(15)) {
        return draw.tensor(draw.dtype(), &[]).into();
    }
    match samplers::number(draw) {
        // A negative float has no value in the wide unsigned dtypes.
        Value::Float(value) if !draw.dtype().is_inexact() => value.abs().into(),
        number => number,
    }
}
