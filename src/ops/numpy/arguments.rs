//! How the functions of mindspore.numpy read their arguments.

use sporecheck_kernels::{Category, DType, Fault, Tensor, cast, shape};

use super::steps::{require, step};
use crate::Value;
use crate::kind::Kind;
use crate::ops::{Call, Result};

/// The module works in 32 bits unless it is asked for more.
pub(super) fn narrowed(dtype: DType) -> DType {
    match dtype {
        DType::Int64 => DType::Int32,
        DType::Float64 => DType::Float32,
        other => other,
    }
}

/// The dtype that a name of the module's own stands for.
pub(super) fn named_dtype(name: &str) -> Option<DType> {
    match name {
        "int" => Some(DType::Int32),
        "uint" => Some(DType::UInt32),
        "float" => Some(DType::Float32),
        other => DType::from_name(other),
    }
}

/// One of the module's dtypes, which leave out bfloat16 and the complex ones.
pub(super) fn numpy_dtype(value: &Value) -> Result<DType> {
    let dtype = match value {
        Value::DType(dtype) | Value::NumpyDType(dtype) => Some(*dtype),
        Value::PythonType(dtype) => Some(narrowed(*dtype)),
        Value::Str(name) => named_dtype(&name.to_lowercase()),
        _ => None,
    };
    let known = dtype.filter(|&dtype| dtype != DType::BFloat16 && dtype.real() == dtype);
    Ok(known.ok_or_else(|| Fault::Dtype.because(format!("{value} is no dtype of mindspore.numpy")))?)
}

/// What the slot `dtype` names, if anything.
pub(super) fn asked_dtype(call: &Call) -> Result<Option<DType>> {
    call.optional("dtype", |call, slot| numpy_dtype(call.value(slot)))
}

/// A tensor as it is, or else Python data in 32 bits.
pub(super) fn to_tensor(call: &mut Call, value: &Value) -> Result<Tensor> {
    match value {
        Value::Tensor(tensor) => Ok(tensor.clone()),
        Value::Tuple(items) | Value::List(items) if !items.is_empty() => {
            let tensor = step!(call, "Tensor.__init__", value.clone());
            Ok(tensor.cast(narrowed(tensor.dtype())))
        }
        _ => to_array(value, None),
    }
}

/// The tensor in a slot, or one made of the Python data there.
pub(super) fn tensor_in(call: &mut Call, slot: &str) -> Result<Tensor> {
    to_tensor(call, call.value(slot))
}

/// As [`tensor_in`], unless the argument is `None`.
pub(super) fn optional_tensor(call: &mut Call, slot: &str) -> Result<Option<Tensor>> {
    (!call.value(slot).is_none()).then(|| tensor_in(call, slot)).transpose()
}

/// The dtype that NumPy gives Python data, where tensors and NumPy's own values keep theirs.
fn natural_dtype(value: &Value) -> Result<DType> {
    let join = |left: DType, right: DType| {
        let (int, float) = if left.is_inexact() { (right, left) } else { (left, right) };
        if int.category() != Category::Integer || !float.is_inexact() {
            return super::steps::promote(left, right);
        }
        let holds_int = [DType::Float16, DType::Float32].into_iter().find(|wide| wide.size() > int.size());
        super::steps::promote(float, holds_int.unwrap_or(DType::Float64))
    };
    match value {
        Value::Tuple(items) | Value::List(items) if !items.is_empty() => {
            items[1..].iter().try_fold(natural_dtype(&items[0])?, |dtype, item| join(dtype, natural_dtype(item)?))
        }
        Value::Tensor(tensor) | Value::Array(tensor) | Value::NumpyScalar(tensor) => Ok(tensor.dtype()),
        Value::Bool(_) => Ok(DType::Bool),
        Value::Int(_) => Ok(DType::Int64),
        Value::Complex(_) => Ok(DType::Complex128),
        _ => Ok(DType::Float64),
    }
}

/// Python data as NumPy reads it, in `dtype` or else in 32 bits.
pub(super) fn to_array(value: &Value, dtype: Option<DType>) -> Result<Tensor> {
    let is_data = match value {
        Value::NumpyScalar(scalar) => scalar.dtype() == DType::Float64,
        other => matches!(other, Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::Tuple(_) | Value::List(_)),
    };
    require!(is_data, Binding, "{} is not a tensor, a number, a tuple or a list", Kind::of(value).describe());
    let ((shape, elements, _), natural) = (value.flatten()?, natural_dtype(value)?);
    require!(dtype.is_some() || natural.real() == natural, Dtype, "a sequence cannot hold complex numbers");
    Ok(cast(&Tensor::from_scalars(natural, &shape, &elements)?, dtype.unwrap_or(narrowed(natural)))?)
}

/// The tensor in a slot, or what NumPy makes of the Python data there.
pub(super) fn array_in(call: &Call, slot: &str) -> Result<Tensor> {
    call.value(slot).tensor().map_or_else(|| to_array(call.value(slot), None), |tensor| Ok(tensor.clone()))
}

/// The arguments of a variadic parameter.
pub(super) fn each_of(value: &Value) -> &[Value] {
    value.items().unwrap_or(std::slice::from_ref(value))
}

/// The tensors of a variadic parameter.
pub(super) fn each_tensor<'a>(call: &Call<'a>, slot: &str) -> Result<Vec<&'a Tensor>> {
    call.value(slot).tensor().map_or_else(|| call.tensors(slot), |lone| Ok(vec![lone]))
}

pub(super) fn axis_in(call: &Call, slot: &str, rank: usize) -> Result<usize> {
    Ok(shape::axis(call.int(slot)?, rank)?)
}

/// The distinct axes that a slot names, in its order. `None` names all.
pub(super) fn axes_in(call: &Call, slot: &str, rank: usize) -> Result<Vec<usize>> {
    let Some(named) = call.optional(slot, Call::ints)? else { return Ok((0..rank).collect()) };
    let mut axes = Vec::new();
    for axis in named {
        let axis = shape::axis(axis, rank)?;
        require!(!axes.contains(&axis), Axis, "axis {axis} is named twice");
        axes.push(axis);
    }
    Ok(axes)
}

/// As [`axes_in`], in ascending order, where a sequence may not be empty.
pub(super) fn sorted_axes_in(call: &Call, slot: &str, rank: usize) -> Result<Vec<usize>> {
    let mut axes = axes_in(call, slot, rank)?;
    require!(!axes.is_empty() || call.value(slot).is_none(), Index, "`{slot}` names no axis");
    axes.sort_unstable();
    Ok(axes)
}

/// The string in a slot, which must be one of `words`.
pub(super) fn word_in<'a>(call: &Call<'a>, slot: &str, words: &[&str]) -> Result<&'a str> {
    let word = call.text(slot)?;
    require!(words.contains(&word), Value, "`{slot}` is one of {words:?}, not {word:?}");
    Ok(word)
}
