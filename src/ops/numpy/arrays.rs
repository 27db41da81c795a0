//! The functions of mindspore.numpy that make a tensor from data, or fill one.

use sporecheck_kernels::{Category, DType, Scalar, Tensor, shape};

use super::arguments::{array_in, asked_dtype, narrowed, to_array};
use super::drawing::{DTYPE, OWN_DTYPE, array_like, data};
use super::steps::{convert, require, step, with_rank};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Returns, Slot, argument};

const DATA: Slot = argument("data", draw_data);
const VALUE: Slot = argument("value", draw_fill_value);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "numpy_array",
        &[DATA, DTYPE, argument("copy", samplers::flag), argument("ndmin", |draw| draw.between(0, 4).into())],
        array,
    ),
    Op::new("numpy_asarray", &[DATA, DTYPE], |call| Ok(as_array(call, asked_dtype(call)?)?.into()))
        .returning(Returns::View),
    Op::new("numpy_asfarray", &[DATA, DTYPE], |call| {
        let float = |dtype: DType| if dtype.category() == Category::Float { dtype } else { DType::Float32 };
        let asked = asked_dtype(call)?.map(float);
        let array = as_array(call, asked)?;
        // Unlike `asarray`, it casts to a dtype that the tensor has already, and some releases copy then.
        asked.map_or(Ok(array.clone().into()), |dtype| call.apply("ops.cast", &[array.into(), dtype.into()]))
    })
    .returning(Returns::View),
    Op::new("numpy_copy", &[DATA], |call| Ok(step!(call, "Tensor.copy", array_in(call, "data")?).into())),
    Op::new("numpy_filled", &[argument("shape", draw_shape), VALUE, OWN_DTYPE], full),
    Op::new(
        "numpy_like",
        &[DATA, DTYPE, argument("shape", draw_shape), VALUE.or("None"), argument("function", |_| Value::None)],
        like,
    ),
];

fn draw_data(draw: &mut Draw) -> Value {
    let dtype = match draw.dtype().category() {
        Category::Bool => DType::Bool,
        Category::Integer => DType::Int32,
        _ => DType::Float64,
    };
    match draw.below(10) {
        0..6 => array_like(draw),
        6..9 => Value::nested(&draw.flavoured(Flavour::Ordinary, dtype, &draw.shape())),
        _ => Value::List(vec![samplers::input(draw), samplers::input(draw)]),
    }
}

fn draw_shape(draw: &mut Draw) -> Value {
    match draw.below(4) {
        _ if draw.misstep() => Value::ints([2, -2]),
        3 => draw.between(1, 4).into(),
        _ => samplers::shape(draw),
    }
}

fn draw_fill_value(draw: &mut Draw) -> Value {
    if draw.chance(70) {
        return samplers::number(draw);
    }
    let shape = samplers::shape_within(draw, &draw.shape());
    data(draw, draw.dtype(), &shape)
}

fn as_array(call: &mut Call, dtype: Option<DType>) -> Result<Tensor> {
    match call.value("data") {
        Value::Tensor(x) => convert(call, x, dtype.unwrap_or(x.dtype())),
        other => to_array(other, dtype),
    }
}

fn array(call: &mut Call) -> Result {
    let mut x = as_array(call, asked_dtype(call)?)?;
    let rank = usize::try_from(call.int("ndmin")?).unwrap_or(0);
    if rank > x.rank() {
        require!(!x.is_empty(), Empty, "an empty tensor cannot be given more axes");
        require!(rank <= shape::MAX_RANK, Limit, "rank {rank} is past the limit of {}", shape::MAX_RANK);
        x = step!(call, "ops.reshape", &x, Value::shape(with_rank(&x, rank)?.shape()));
    }
    Ok(if call.flag("copy")? && call.value("data").tensor().is_some() { step!(call, "Tensor.copy", x) } else { x }
        .into())
}

/// Only a number takes on `dtype`. A tensor or a sequence is broadcast in its own.
fn full(call: &mut Call) -> Result {
    let (shape, value, filler) = (call.lengths("shape")?, call.value("value"), array_in(call, "value")?);
    let asked = asked_dtype(call)?;
    let dtype = asked.unwrap_or(filler.dtype());
    Ok(match value {
        _ if shape.contains(&0) => {
            require!(
                asked.is_some() || value.items().is_none(),
                Binding,
                "an empty tensor takes no dtype from a sequence"
            );
            Tensor::full(narrowed(dtype), &shape, Scalar::Int(0))?
        }
        Value::Tensor(_) | Value::Tuple(_) | Value::List(_) => {
            step!(call, "numpy.broadcast_to", filler, Value::shape(&shape))
        }
        number => step!(call, "ops.fill", dtype, Value::shape(&shape), number.clone()),
    }
    .into())
}

/// An empty sequence for `shape` counts as none.
fn like(call: &mut Call) -> Result {
    let prototype = || array_in(call, "data");
    let shape = match call.value("shape") {
        shape if shape.is_none() || shape.items().is_some_and(<[Value]>::is_empty) => {
            Value::shape(prototype()?.shape())
        }
        shape => shape.clone(),
    };
    let dtype = if call.value("dtype").is_none() { prototype()?.dtype().into() } else { call.value("dtype").clone() };
    let arguments = match call.value("value") {
        Value::None => vec![shape, dtype],
        value => vec![shape, value.clone(), dtype],
    };
    call.apply(call.text("function")?, &arguments)
}
