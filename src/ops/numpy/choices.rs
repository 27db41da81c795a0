//! The functions of mindspore.numpy that pick elements by indices or by conditions.

use sporecheck_kernels::{DType, Tensor, indexing, map1, movement, shape};

use super::arguments::{axis_in, tensor_in, to_tensor, word_in};
use super::drawing::{X, array_from_rank, data, or_listed, shape_from_rank, whole, word};
use super::steps::{convert, flat, is_signed_integer, padded_shape, require, resized, sequence, step, tiled_to};
use crate::draw::shapes::free_len;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};
use crate::{Error, Exception, Value};

pub(super) const MODE: Slot = argument("mode", |draw| word(draw, &["clip", "wrap"]));

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_take", &[X, super::drawing::AXIS, argument("indices", draw_free_indices), MODE], |call| {
        call.apply("Tensor.take", &["x", "indices", "axis", "mode"].map(|slot| call.value(slot).clone()))
    }),
    Op::new(
        "numpy_take_along_axis",
        &[
            operand("x").drawn(|draw| array_from_rank(draw, 1)),
            argument("axis", |draw| if draw.chance(12) { Value::None } else { samplers::axis(draw) }),
            argument("indices", draw_indices_along),
        ],
        take_along_axis,
    ),
    Op::new("numpy_choose", &[argument("index", draw_choice_index), argument("choices", draw_choices), MODE], choose),
    Op::new(
        "numpy_select",
        &[
            argument("conditions", draw_conditions),
            argument("choices", draw_case_values),
            argument("default", samplers::number),
        ],
        |call| {
            let (conditions, choices) = (tensor_in(call, "conditions")?, tensor_in(call, "choices")?);
            select(call, &conditions, &choices, call.value("default"))
        },
    ),
    Op::new(
        "numpy_piecewise",
        &[X, argument("conditions", draw_conditions), argument("pieces", draw_pieces)],
        piecewise,
    ),
];

fn draw_free_indices(draw: &mut Draw) -> Value {
    let shape: Vec<usize> = (0..draw.pick(&[1, 2, 0])).map(|_| free_len(draw)).collect();
    let dtype = draw.pick(&[DType::Int32, DType::Int64]);
    whole(draw, dtype, &shape, [-3, 6]).into()
}

fn draw_indices_along(draw: &mut Draw) -> Value {
    let own = draw.first_shape();
    let (own, axis) = draw.axis_in("axis").map_or((vec![own.iter().product()], 0), |axis| (own, axis));
    let thinned: Vec<usize> = own.iter().map(|&len| if draw.chance(20) { 1 } else { len }).collect();
    let shape = resized(&thinned, axis, draw.pick(&[own[axis], 1]));
    let (len, dtype) = (own[axis] as i64, draw.pick(&[DType::Int32, DType::Int64]));
    whole(draw, dtype, &shape, [-len, len - 1]).into()
}

fn draw_choice_index(draw: &mut Draw) -> Value {
    let (shape, dtype) =
        (shape_from_rank(draw, 1), draw.pick(&[DType::Int32, DType::Int64, DType::Int32, DType::Int16]));
    let index = whole(draw, dtype, &shape, [-2, 4]);
    or_listed(draw, index)
}

fn draw_choices(draw: &mut Draw) -> Value {
    let (count, outer) = (draw.pick(&[2, 3]), draw.first_shape());
    if draw.chance(40) {
        let shape = [vec![count], samplers::shape_within(draw, &outer)].concat();
        return draw.tensor(draw.dtype(), &shape).into();
    }
    let one = |draw: &mut Draw| {
        let shape = samplers::shape_within(draw, &outer);
        data(draw, draw.dtype(), &shape)
    };
    Value::List((0..count).map(|_| one(draw)).collect())
}

/// A tensor, or now and then the list of its rows.
fn or_rows(draw: &mut Draw, x: Tensor) -> Value {
    match movement::unbind(&x, 0) {
        Ok(rows) if x.rank() > 1 && draw.chance(30) => Value::List(sequence(rows.iter().map(Tensor::copy))),
        _ => x.into(),
    }
}

fn draw_conditions(draw: &mut Draw) -> Value {
    let shape = [vec![draw.pick(&[2, 1, 3])], draw.shape()].concat();
    let conditions = whole(draw, DType::Bool, &shape, [0, 1]);
    or_rows(draw, conditions)
}

fn case_count(draw: &Draw) -> usize {
    let conditions = draw.earlier("conditions");
    conditions.items().map_or_else(|| draw.shape_of("conditions").first().copied().unwrap_or(1), <[Value]>::len)
}

fn draw_case_values(draw: &mut Draw) -> Value {
    let shape = [vec![case_count(draw)], samplers::shape_within(draw, &draw.shape())].concat();
    let values = draw.tensor(draw.dtype(), &shape);
    or_rows(draw, values)
}

fn draw_pieces(draw: &mut Draw) -> Value {
    let count = case_count(draw) + if draw.misstep() { 2 } else { usize::from(draw.chance(15)) };
    Value::List((0..count).map(|_| samplers::number(draw)).collect())
}

/// The indices are tiled along every axis whose length differs from the tensor's, and then the tensor to them.
fn take_along_axis(call: &mut Call) -> Result {
    let (x, indices) = (call.tensor("x")?, call.tensor("indices")?);
    let (x, axis) =
        if call.value("axis").is_none() { (flat(x)?, 0) } else { (x.clone(), axis_in(call, "axis", x.rank())?) };
    require!(x.rank() == indices.rank(), Rank, "the indices have rank {}, not {}", indices.rank(), x.rank());
    let indices = tiled_to(call, indices, &resized(x.shape(), axis, indices.shape()[axis]))?;
    let x = tiled_to(call, &x, indices.shape())?;
    Ok(step!(call, "ops.gather_d", x, axis as i64, indices).into())
}

/// `index` brought below `len` in the way that the slot `mode` names.
pub(super) fn within(call: &Call, index: &Tensor, len: i128) -> Result<Tensor> {
    let mode = word_in(call, "mode", &["clip", "wrap", "raise"])?;
    if mode == "raise" {
        return Err(Exception::NotImplementedError.because("it has no mode that raises"));
    }
    let wraps = mode == "wrap";
    let inside = |it: i128| if wraps { it.checked_rem_euclid(len).unwrap_or(0) } else { it.max(0).min(len - 1) };
    Ok(map1(index, index.dtype(), inside))
}

fn choose(call: &mut Call) -> Result {
    let index = tensor_in(call, "index")?;
    require!(is_signed_integer(index.dtype()), Value, "the indices must be signed integers, not {}", index.dtype());
    let choices = match call.value("choices").items() {
        Some(items) => items.iter().map(|item| to_tensor(call, item)).collect::<Result<Vec<_>>>()?,
        None => movement::unbind(&tensor_in(call, "choices")?, 0)?,
    };
    require!(index.rank() > 0 && !choices.is_empty(), Rank, "the indices and the choices need an axis");
    let widen = |shape: Vec<usize>, x: &Tensor| shape::broadcast(&shape, x.shape()).map(|it| it.to_vec());
    let shape = choices.iter().try_fold(index.shape().to_vec(), widen)?;
    let layers = choices.iter().map(|choice| tiled_to(call, choice, &shape)).collect::<Result<Vec<_>>>()?;
    let stacked = step!(call, "numpy.stack", Value::List(sequence(layers)));
    let index = within(call, &index.broadcast_to(&shape)?, choices.len() as i128)?;
    require!(!index.is_empty(), Empty, "there is nothing to choose");
    Ok(indexing::Selection::elements(&stacked, 0, &index.cast(DType::Int64).insert_axis(0)?)?
        .read()?
        .reshape(&shape)?
        .into())
}

/// The first case whose condition holds wins. A tensor for `default` must have as many elements as the result.
fn select(call: &mut Call, conditions: &Tensor, choices: &Tensor, default: &Value) -> Result {
    require!(conditions.rank() > 0 && choices.rank() > 0, Rank, "the conditions and the choices need an axis");
    let (count, dtype) = (conditions.shape()[0], choices.dtype());
    require!(count == choices.shape()[0], Shape, "there are {count} conditions and {} choices", choices.shape()[0]);
    let shape = shape::broadcast(&conditions.shape()[1..], &choices.shape()[1..])?;
    let one_case = padded_shape(&shape, shape.len() + 1);
    let mut result = match default {
        Value::Tensor(default) => convert(call, default, dtype)?.reshape(&one_case)?,
        number => step!(call, "ops.fill", dtype, Value::shape(&one_case), number.clone()),
    };
    for case in (0..count).rev() {
        let holds = conditions.select(0, case)?.cast(DType::Bool).broadcast_to(&one_case)?;
        result = step!(call, "ops.select", holds, choices.select(0, case)?.broadcast_to(&one_case)?, result);
    }
    Ok(result.reshape(&shape)?.into())
}

/// The items of a sequence, stacked, or else one tensor with at least one axis.
fn cases(call: &mut Call, slot: &str) -> Result<Tensor> {
    let Some(items) = call.value(slot).items() else {
        return Ok(step!(call, "numpy.atleast_1d", tensor_in(call, slot)?));
    };
    if let Some(Value::Object(_)) = items.first() {
        return Err(Error::Unmodelled("numpy.piecewise with functions for its pieces".into()).into());
    }
    let tensors = items.iter().map(|item| to_tensor(call, item)).collect::<Result<Vec<_>>>()?;
    Ok(step!(call, "numpy.stack", Value::List(sequence(tensors))))
}

/// With constant pieces the input plays no part. A piece too many is the default.
fn piecewise(call: &mut Call) -> Result {
    let (conditions, pieces) = (cases(call, "conditions")?, cases(call, "pieces")?);
    let count = conditions.shape()[0];
    if pieces.shape()[0] == count + 1 {
        return select(call, &conditions, &pieces.slice(0, 0, count, 1)?, &pieces.select(0, count)?.into());
    }
    select(call, &conditions, &pieces, &0.into())
}
