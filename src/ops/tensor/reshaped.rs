//! Methods that make another tensor from the elements: resized, summed to a shape, or with some exchanged.

use sporecheck_kernels::indexing::Selection;
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, cast, map1, movement, shape};

use super::construct::as_array;
use super::inspect::position;
use crate::draw::{Draw, Flavour, samplers, shapes};
use crate::ops::{Call, Op, Result, Returns, argument, operand, option, options};
use crate::{Exception, Value};

options! {
    /// Whether the leading axes are summed together with the others, or before them.
    leading_axes: LeadingAxes { Together, First }
}

pub(super) static OPS: &[Op] = &[
    Op::new("resize", &[operand("x"), argument("shape", new_shape)], resize),
    Op::new("sum_to_size", &[operand("x"), argument("shape", smaller_shape), option::<LeadingAxes>()], sum_to_size)
        .returning(Returns::View),
    Op::new("itemset", &[operand("x"), argument("index", position).or("None"), argument("value", element)], itemset),
    Op::new(
        "choose",
        &[operand("x").drawn(choice_numbers), argument("choices", choices), argument("mode", mode)],
        choose,
    ),
];

/// The elements in row-major order, cut short or followed by zeros.
fn resize(call: &mut Call) -> Result {
    let (x, shape) = (call.tensor("x")?, call.lengths("shape")?);
    if shape.is_empty() {
        return Ok(x.into());
    }
    let (flat, count) = (x.reshape(&[x.len()])?, shape::count(&shape)?);
    let resized = match count.saturating_sub(x.len()) {
        0 => flat.slice(0, 0, count, 1)?,
        missing => {
            let zeros = call.apply("ops.fill", &[x.dtype().into(), Value::shape(&[missing]), 0.into()])?;
            call.apply_tensor("ops.cat", &[Value::Tuple(vec![flat.into(), zeros])])?
        }
    };
    Ok(resized.reshape(&shape)?.into())
}

fn sum_to_size(call: &mut Call) -> Result {
    let (mut x, shape) = (call.tensor("x")?.clone(), call.lengths("shape")?);
    if shape.len() > x.rank() || shape::broadcast(&shape, x.shape())?.as_slice() != x.shape() {
        return Err(Fault::Shape.because(format!("shape {shape:?} does not broadcast to {:?}", x.shape())).into());
    }
    if call.option::<LeadingAxes>() == LeadingAxes::First && x.rank() > shape.len() {
        x =
            call.apply_tensor("Tensor.sum", &[(&x).into(), Value::shape(&Vec::from_iter(0..x.rank() - shape.len()))])?;
    }
    let leading = x.rank() - shape.len();
    let axes: Vec<usize> =
        (0..x.rank()).filter(|&axis| axis < leading || shape[axis - leading] != x.shape()[axis]).collect();
    if axes.is_empty() {
        return Ok(x.into());
    }
    let summed = call.apply_with("Tensor.sum", &[x.into(), Value::shape(&axes)], &[("keepdims", true.into())])?;
    call.apply("ops.reshape", &[summed, Value::shape(&shape)])
}

/// A copy with one element replaced. An int is a row-major position.
fn itemset(call: &mut Call) -> Result {
    let result = call.tensor("x")?.copy();
    let flat = match call.value("index") {
        Value::None if result.shape() == [1] => 0,
        Value::Int(_) | Value::NumpyScalar(_) => shape::index(call.int("index")?, result.len())?,
        Value::Tuple(items) if items.len() == result.rank() => {
            let each = call.ints("index")?.into_iter().zip(result.shape()).map(|(at, &len)| shape::index(at, len));
            shape::ravel(&each.collect::<sporecheck_kernels::Result<Vec<_>>>()?, result.shape())
        }
        _ => return Err(Fault::Index.because(format!("that names no element of shape {:?}", result.shape())).into()),
    };
    result.put(&[flat], &cast(&as_array(call.value("value"))?, result.dtype())?.reshape(&[1])?)?;
    Ok(result.into())
}

/// The choices pass through int32, so they lose their fractions.
fn choose(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let choices = match call.value("choices") {
        Value::Tensor(stacked) => movement::unbind(stacked, 0)?,
        listed => listed.items().unwrap_or_default().iter().map(choice).collect::<Result<_>>()?,
    };
    let shape =
        choices.iter().try_fold(x.shape().into(), |all: shape::Shape, it| shape::broadcast(&all, it.shape()))?;
    let spread = choices.iter().map(|it| Ok(it.broadcast_to(&shape)?.into())).collect::<Result<_>>()?;
    let (stacked, count) = (call.apply_tensor("ops.stack", &[Value::Tuple(spread)])?, choices.len() as i128);
    let into_range: fn(i128, i128) -> i128 = match call.text("mode")? {
        "raise" => return Err(Exception::NotImplementedError.because("the mode 'raise' is not implemented")),
        "wrap" => i128::rem_euclid,
        _ => |number, count| number.clamp(0, count - 1),
    };
    let numbers = map1(&cast(x, DType::Int32)?.broadcast_to(&shape)?, DType::Int64, |it| into_range(it, count));
    let chosen = Selection::elements(&stacked, 0, &numbers.insert_axis(0)?)?.read()?.select(0, 0)?;
    Ok(cast(&chosen, DType::Int32)?.cast(stacked.dtype()).into())
}

/// Python's numbers become int64 or float32.
fn choice(value: &Value) -> Result<Tensor> {
    let array = as_array(value)?;
    Ok(if value.tensor().is_none() && array.dtype() == DType::Float64 { array.cast(DType::Float32) } else { array })
}

fn new_shape(draw: &mut Draw) -> Value {
    Value::ints((0..1 + draw.below(3)).map(|_| shapes::free_len(draw) as i64))
}

fn smaller_shape(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let kept = &shape[draw.below(shape.len())..];
    Value::ints(kept.iter().map(|&len| if draw.misstep() { 7 } else { draw.pick(&[1, len as i64]) }))
}

/// Not negative where the dtype may be unsigned.
fn element(draw: &mut Draw) -> Value {
    if draw.dtype().is_inexact() { samplers::number(draw) } else { draw.pick(&[Value::Int(7), Value::Float(2.5)]) }
}

fn choice_numbers(draw: &mut Draw) -> Value {
    draw.tensor_of(draw.dtype(), &draw.shape(), |draw| Scalar::Int(draw.pick(&[0, 1, 2, 1, 0, 4]))).into()
}

fn choices(draw: &mut Draw) -> Value {
    let (shape, count, dtype) = (draw.first_shape(), 1 + draw.below(3), draw.pick(&[DType::Int32, DType::Float32]));
    let plain = |draw: &mut Draw, shape: &[usize]| Value::from(draw.flavoured(Flavour::Plain, dtype, shape));
    if draw.chance(35) {
        return plain(draw, &[vec![count], shape].concat());
    }
    let one = |_| {
        let own = samplers::shape_within(draw, &shape);
        plain(draw, &own)
    };
    Value::List((0..count).map(one).collect())
}

fn mode(draw: &mut Draw) -> Value {
    if draw.misstep() { "raise" } else { draw.pick(&["clip", "wrap"]) }.into()
}
