//! Tensors made from Python and NumPy data.

use sporecheck_kernels::{Category, DType, Fault, Scalar, Tensor, cast};

use super::convert::cast_operator;
use super::fill::{EMPTY, check_empty};
use crate::draw::{Draw, samplers};
use crate::kind::{Class, Kind};
use crate::ops::{Call, Op, Result, Returns, argument, operand, option, options};
use crate::{Error, Exception, Value};

options! {
    /// How a tensor given as data changes dtype: by the Cast operator, or as NumPy does.
    tensor_data: TensorData { ByCast, AsArrays }
    /// What becomes of a tensor that already has contents.
    contents: Contents { Kept, Replaced }
}

pub(super) static OPS: &[Op] = &[
    Op::new(
        "construct",
        &[
            argument("data", data),
            argument("dtype", super::convert::target).or("None"),
            argument("shape", shape).or("None"),
            argument("init", |_| Value::None).or("None"),
            argument("device", |draw| if draw.misstep() { "GPU" } else { "CPU" }.into()).or("None"),
            EMPTY,
            option::<TensorData>(),
        ],
        construct,
    )
    .returning(Returns::View),
    Op::new("from_numpy", &[argument("array", array)], |call| Ok(as_array(call.value("array"))?.copy().into())),
    Op::new(
        "restore",
        &[operand("x"), argument("state", |draw| Value::Tuple(vec![array(draw)])), option::<Contents>()],
        restore,
    )
    .returning(Returns::Mutation),
    Op::new("tuple_to_array", &[argument("items", numbers)], tuple_to_array),
];

fn construct(call: &mut Call) -> Result {
    if !call.value("init").is_none() {
        return Err(Error::Unmodelled("Tensor(init=...)".into()).into());
    }
    let device = call.value("device");
    if !device.is_none() && *device != "CPU".into() {
        return Err(Fault::Value.because(format!("`device` can only be 'CPU', not {device}")).into());
    }
    let (data, dtype) = (call.value("data"), call.optional("dtype", Call::dtype)?);
    match (data, call.value("shape"), dtype) {
        (Value::None, Value::None, Some(_)) => {
            return Err(Fault::Undefined.because("with only a dtype, it stands for an input of unknown rank").into());
        }
        (Value::None, _, None) => {
            return Err(Fault::Binding.because("a tensor needs data, or else a shape and a dtype").into());
        }
        (Value::None, _, Some(dtype)) => {
            return Ok(Tensor::full(dtype, &call.lengths("shape")?, Scalar::Int(0))?.into());
        }
        (_, Value::None, _) => {}
        _ => return Err(Fault::Value.because("`shape` cannot be given together with data").into()),
    }
    let array = as_array(data)?;
    if data.tensor().is_none() {
        check_empty(call, array.shape())?;
    }
    let own = match (data, array.dtype()) {
        (Value::Tensor(_) | Value::Array(_) | Value::NumpyScalar(_), own) => own,
        (_, DType::Float64) => DType::Float32,
        (_, DType::Int32) => DType::Int64,
        (_, own) => own,
    };
    let convert =
        if data.tensor().is_some() && call.option::<TensorData>() == TensorData::ByCast { cast_operator } else { cast };
    let tensor = convert(&array, dtype.unwrap_or(own))?;
    Ok(if matches!(data, Value::Array(_)) && tensor.shares_storage(&array) { tensor.copy() } else { tensor }.into())
}

/// What `np.array(data)` holds. MindSpore reads all data that way first.
pub(super) fn as_array(data: &Value) -> Result<Tensor> {
    if let Value::Tensor(array) | Value::Array(array) | Value::NumpyScalar(array) = data {
        return Ok(array.clone());
    }
    let (shape, elements, _) = data.flatten()?;
    let Some(dtype) = numpy_dtype(data) else {
        let class = if data.items().is_some() { Exception::TypeError } else { Exception::RuntimeError };
        return Err(class.because("no dtype holds an int of more than 64 bits"));
    };
    if dtype == DType::BFloat16 {
        return Err(Fault::Dtype.because("the items of a sequence cannot be bfloat16").into());
    }
    Ok(Tensor::from_scalars(dtype, &shape, &elements)?)
}

fn numpy_dtype(data: &Value) -> Option<DType> {
    match data {
        Value::Bool(_) => Some(DType::Bool),
        Value::Int(int) if i64::try_from(*int).is_ok() => Some(DType::Int64),
        Value::Int(int) => u64::try_from(*int).ok().map(|_| DType::UInt64),
        Value::Float(_) => Some(DType::Float64),
        Value::Complex(_) => Some(DType::Complex128),
        Value::Tuple(items) | Value::List(items) if items.is_empty() => Some(DType::Float64),
        Value::Tuple(items) | Value::List(items) => {
            items.iter().try_fold(DType::Bool, |all, item| Some(numpy_promotion(all, numpy_dtype(item)?)))
        }
        other => Kind::of(other).dtype,
    }
}

/// The smallest dtype to which NumPy casts both safely.
fn numpy_promotion(a: DType, b: DType) -> DType {
    let holds = |wide: DType, narrow: DType| match (wide.integer_range(), narrow.integer_range()) {
        (Some(wide), Some(narrow)) => wide.0 <= narrow.0 && narrow.1 <= wide.1,
        (Some(_), None) => false,
        (None, Some(_)) => wide.real().size() > narrow.size() || wide.real() == DType::Float64,
        (None, None) => {
            wide.category() >= narrow.category()
                && (wide.real() == narrow.real() || wide.real().size() > narrow.real().size())
        }
    };
    if holds(a, b) {
        return a;
    }
    let candidates = DType::ALL.into_iter().filter(|&wide| holds(wide, a) && holds(wide, b));
    candidates.min_by_key(|dtype| (dtype.category(), dtype.size())).unwrap_or(DType::Complex128)
}

/// What `x` holds once it has been given a pickled state.
fn restore(call: &mut Call) -> Result {
    match call.value("state").items() {
        _ if call.option::<Contents>() == Contents::Kept => Ok(call.value("x").clone()),
        Some([Value::Array(array)]) => Ok(array.copy().into()),
        _ => Err(Fault::Value.because("a state holds one array").into()),
    }
}

fn tuple_to_array(call: &mut Call) -> Result {
    let items = call.value("items");
    let dtype = match items.items().and_then(<[Value]>::first) {
        None => return Err(Fault::Index.because("the first item sets the dtype, and there is none").into()),
        Some(Value::Int(_) | Value::Bool(_)) => DType::Int32,
        Some(_) => DType::Float32,
    };
    Ok(cast(&as_array(items)?, dtype)?.into())
}

fn array(draw: &mut Draw) -> Value {
    let dtype = if draw.dtype() == DType::BFloat16 { DType::Float32 } else { draw.dtype() };
    Value::Array(draw.tensor(dtype, &draw.shape()))
}

fn data(draw: &mut Draw) -> Value {
    if draw.misstep() {
        return Value::List(vec![1.into(), Value::List(vec![2.into()])]);
    }
    match (draw.below(20), array(draw)) {
        (0..9, Value::Array(array)) => Value::nested(&array),
        (9..14, Value::Array(array)) if array.rank() == 0 => Value::NumpyScalar(array),
        (14..18, _) => samplers::input(draw),
        (18, _) if !draw.shape().contains(&0) => Value::List(vec![samplers::input(draw), samplers::input(draw)]),
        (19, _) if draw.allows(Class::None) => Value::None,
        (_, array) => array,
    }
}

fn shape(draw: &mut Draw) -> Value {
    let replaces_data = draw.earlier("data").is_none() && !draw.shape().is_empty();
    if replaces_data || draw.misstep() { samplers::shape(draw) } else { Value::None }
}

fn numbers(draw: &mut Draw) -> Value {
    let len = if draw.misstep() { 0 } else { 1 + draw.below(4) };
    let floats = draw.dtype().category() >= Category::Float;
    let number = |draw: &mut Draw| match draw.between(-9, 9) {
        halves if floats => Value::from(halves as f64 / 2.0),
        whole => whole.into(),
    };
    Value::Tuple((0..len).map(|_| number(draw)).collect())
}

#[cfg(test)]
mod tests {
    use super::DType::*;
    use super::numpy_promotion;

    #[test]
    fn items_of_two_dtypes_meet_as_in_numpy() {
        for (a, b, both) in [
            (Bool, BFloat16, BFloat16),
            (Int8, UInt8, Int16),
            (Int64, UInt64, Float64),
            (Int16, Float16, Float32),
            (Int32, Complex64, Complex128),
            (Float32, Complex64, Complex64),
        ] {
            assert_eq!((numpy_promotion(a, b), numpy_promotion(b, a)), (both, both), "{a} with {b}");
        }
    }
}
