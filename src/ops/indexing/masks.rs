//! Choosing, filling and finding elements by a condition.

use sporecheck_kernels::indexing::{Selection, Subscript, choose, nonzero};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, cast, shape};

use super::indices::indexable;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::{Class, Kind};
use crate::ops::tensor::can_fill;
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// The shape of a Python number: rank 0, or the other value's, which `like_condition` asks of the condition too.
    number: NumberShape { Scalar, LikeOther, LikeCondition }
    /// Whether a tensor can broadcast to an empty shape.
    to_empty: ToEmpty { Allowed, Refused }
    /// Whether the condition and the two values may differ in shape.
    shapes: Shapes { Broadcast, Equal }
    /// The dtype of a Python number: that of `x`, the same by way of float32, or its own int64 or float32.
    number: NumberDtype { Exact, Float32, Own }
    /// Whether a value of another width, among the floats or the integers from int16 up, is converted.
    width: Width { Same, Any }
}

pub(super) static OPS: &[Op] = &[
    Op::new(
        "where",
        &[
            operand("x"),
            operand("y").drawn(samplers::broadcastable),
            argument("condition", samplers::mask),
            option::<NumberShape>(),
            option::<ToEmpty>(),
            option::<Shapes>(),
        ],
        choose_by_condition,
    ),
    Op::new(
        "masked_fill",
        &[
            operand("x"),
            argument("mask", samplers::mask),
            argument("value", fill_value),
            option::<NumberDtype>(),
            option::<Width>(),
        ],
        masked_fill,
    ),
    Op::new("masked_select", &[operand("x"), argument("mask", samplers::mask)], |call| {
        let (x, mask) = (call.tensor("x")?, call.tensor("mask")?);
        let shape = shape::broadcast(x.shape(), mask.shape())?;
        let entries = [Subscript::Mask(mask.broadcast_to(&shape)?.cast(DType::Bool))];
        Ok(Selection::subscript(&x.broadcast_to(&shape)?, &entries)?.read()?.into())
    }),
    Op::new(
        "nonzero",
        &[operand("x").drawn(partly_zero), argument("as_tuple", |draw| draw.chance(20).into()).or("False")],
        |call| {
            let x = call.tensor("x")?;
            if !call.flag("as_tuple")? {
                return Ok(nonzero(x)?.into());
            }
            let found = nonzero(&if x.rank() == 0 { x.insert_axis(0)? } else { x.clone() })?;
            let column = |axis| Ok(found.select(1, axis)?.copy().into());
            Ok(Value::Tuple((0..found.shape()[1]).map(column).collect::<Result<_>>()?))
        },
    ),
];

fn choose_by_condition(call: &mut Call) -> Result {
    let (shape, flags, _) = call.value("condition").flatten()?;
    let condition = Tensor::from_scalars(DType::Bool, &shape, &flags)?;
    let result = choose(&condition, call.tensor("x")?, call.tensor("y")?)?;
    let number = call.option::<NumberShape>();
    let is_shaped = |slot: &&str| number == NumberShape::Scalar || call.raw(slot).tensor().is_some();
    let values: Vec<_> =
        ["x", "y"].into_iter().filter(is_shaped).map(|slot| call.tensor(slot)).collect::<Result<_>>()?;
    if number == NumberShape::LikeCondition && matches!(values[..], [only] if only.shape() != shape) {
        return Err(Fault::Shape.because("beside a number, the condition needs the other value's shape").into());
    }
    if call.option::<Shapes>() == Shapes::Equal && values.iter().any(|value| value.shape() != shape) {
        return Err(Fault::Shape.because("the condition and the two values need one shape").into());
    }
    let stretches_to_empty = |tensor: &Tensor| {
        let lens = tensor.shape().iter().rev().chain(std::iter::repeat(&1));
        lens.zip(result.shape().iter().rev()).any(|pair| pair == (&1, &0))
    };
    if call.option::<ToEmpty>() == ToEmpty::Refused && values.into_iter().chain([&condition]).any(stretches_to_empty) {
        return Err(Fault::Shape.because("an axis of length 1 cannot broadcast to length 0").into());
    }
    Ok(result.into())
}

fn masked_fill(call: &mut Call) -> Result {
    let (x, given) = (call.tensor("x")?, call.value("value"));
    let value = match (given, Kind::of(given).category(), call.option::<NumberDtype>()) {
        (Value::Tensor(value), ..) => value.clone(),
        (Value::NumpyScalar(value), ..) if value.dtype() != DType::Float64 => value.clone(),
        (_, category, rule) => {
            let float = if rule == NumberDtype::Exact { DType::Float64 } else { DType::Float32 };
            let own = category.map_or(float, |category| [DType::Bool, DType::Int64, float, float][category as usize]);
            let own = if rule == NumberDtype::Float32 && x.dtype().is_inexact() { float } else { own };
            let value = Tensor::scalar(own, call.number("value")?);
            if rule == NumberDtype::Own { value } else { cast(&value, x.dtype())? }
        }
    };
    if value.rank() != 0 {
        return Err(Fault::Rank.because(format!("the value has rank {}, not 0", value.rank())).into());
    }
    let converts = call.option::<Width>() == Width::Any || matches!(given, Value::NumpyScalar(_));
    if value.dtype() != x.dtype() && !(converts && can_fill(value.dtype(), x.dtype())) {
        return Err(Fault::Mixed.because(format!("a value of {} cannot fill {}", value.dtype(), x.dtype())).into());
    }
    Ok(choose(call.tensor("mask")?, &value.cast(x.dtype()), x)?.into())
}

fn fill_value(draw: &mut Draw) -> Value {
    if !draw.allows(Class::Tensor) || (draw.allows(Class::Float) && draw.chance(55)) {
        return samplers::number(draw);
    }
    let (dtype, shape) = (draw.other_dtype(), if draw.misstep() { vec![1] } else { Vec::new() });
    draw.tensor(dtype, &shape).into()
}

fn partly_zero(draw: &mut Draw) -> Value {
    let Value::Tensor(x) = indexable(draw) else { return Value::None };
    let mut elements = x.to_scalars().into_iter();
    let element = |draw: &mut Draw| elements.next().filter(|_| !draw.chance(40)).unwrap_or(Scalar::Int(0));
    draw.tensor_of(x.dtype(), x.shape(), element).into()
}
