//! Writing through an index tensor, into a copy.

use sporecheck_kernels::indexing::{Selection, Subscript};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, shape};

use super::indices::{self, indexable};
use super::updates::variable;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// The lengths of `src`, against those of the index.
    extent: Extent { Equal, AtLeast }
}

const X: Slot = operand("x").drawn(indexable);
const AXIS: Slot = argument("axis", samplers::axis);
const INDEX: Slot = argument("index", distinct_index);
const SOURCE: Slot = operand("src").drawn(source);
const EXTENT: Slot = option::<Extent>();

pub(super) static OPS: &[Op] = &[
    // The CPU keeps the first `reduce` that a process uses for its later calls, so drawing another would spoil them.
    Op::new("scatter", &[X, AXIS, INDEX, SOURCE, argument("reduce", |_| "none".into()).or("'none'"), EXTENT], scatter),
    Op::new(
        "scatter_reduce",
        &[X, AXIS, INDEX, SOURCE, argument("reduce", |draw| draw.pick(&["add", "none"]).into()), EXTENT],
        scatter,
    ),
    Op::new(
        "index_put",
        &[
            X,
            argument("indices", index_vectors),
            operand("values").drawn(put_values),
            argument("accumulate", accumulates),
        ],
        index_put,
    ),
];

fn scatter(call: &mut Call) -> Result {
    let (result, index, mut source) = (variable(call)?, call.tensor("index")?, call.tensor("src")?.clone());
    let axis = shape::axis(call.int("axis")?, result.rank())?;
    if call.raw("src").tensor().is_some() {
        let is_cropped = call.option::<Extent>() == Extent::AtLeast && source.rank() == index.rank();
        for (axis, &len) in index.shape().iter().enumerate().filter(|_| is_cropped) {
            source = source.slice(axis, 0, len.min(source.shape()[axis]), 1)?;
        }
        require_shape(&source, index.shape())?;
    }
    // The kernel stops at such an index, wherever its threads have got to.
    let selection = Selection::elements(&result, axis, index).map_err(|error| match error.fault {
        Fault::Index => Fault::Undefined.because(error.message),
        _ => error,
    })?;
    match call.text("reduce")? {
        "none" => overwrite(&selection, &source)?,
        "add" => selection.add(&source)?,
        "multiply" => selection.multiply(&source)?,
        other => return Err(Fault::Value.because(format!("{other:?} is no reduction")).into()),
    }
    Ok(result.into())
}

fn index_put(call: &mut Call) -> Result {
    let (result, values) = (call.tensor("x")?.copy(), call.tensor("values")?);
    let indices = call.tensors("indices")?;
    if indices.is_empty() || indices.iter().chain([&values]).any(|tensor| tensor.rank() != 1) {
        return Err(Fault::Rank.because("the values, and one or more indices, must be vectors").into());
    }
    if let Some(index) = indices.iter().find(|index| ![DType::Int32, DType::Int64].contains(&index.dtype())) {
        return Err(Fault::Dtype.because(format!("an index cannot be {}", index.dtype())).into());
    }
    let entries: Vec<_> = indices.into_iter().cloned().map(Subscript::Indices).collect();
    let selection = Selection::subscript(&result, &entries)?;
    if call.flag("accumulate")? {
        selection.add(values)?
    } else {
        overwrite(&selection, values)?
    }
    Ok(result.into())
}

pub(super) fn overwrite(selection: &Selection, values: &Tensor) -> Result<()> {
    if selection.is_contested(values)? {
        return Err(Fault::Undefined.because("one element is given different values, and any of them may win").into());
    }
    Ok(selection.write(values)?)
}

pub(super) fn require_shape(values: &Tensor, shape: &[usize]) -> Result<()> {
    if values.shape() == shape {
        return Ok(());
    }
    Err(Fault::Shape
        .because(format!("the indices call for values of shape {shape:?}, not {:?}", values.shape()))
        .into())
}

/// An index whose positions along the axis differ within each lane.
fn distinct_index(draw: &mut Draw) -> Value {
    let (mut shape, dtype) = (draw.first_shape(), indices::dtype(draw));
    let Some(axis) = draw.axis_in("axis") else { return draw.tensor_of(dtype, &shape, |_| Scalar::Int(0)).into() };
    let len = shape[axis];
    if draw.chance(25) {
        shape.iter_mut().for_each(|len| *len = len.div_ceil(2));
    }
    shape[axis] = len.min(1 + draw.below(len));
    let (order, mut count) = (draw.permutation(len), 0..);
    let position = |draw: &mut Draw| {
        let lane_shift: usize = shape::unravel(count.next().unwrap_or_default(), &shape).iter().sum();
        Scalar::Int(draw.signed(order[lane_shift % len], len).into())
    };
    draw.tensor_of(dtype, &shape, position).into()
}

fn source(draw: &mut Draw) -> Value {
    if draw.allows(Class::Float) && (!draw.allows(Class::Tensor) || draw.chance(25)) {
        return draw.pick(&[Value::Float(1.5), Value::Float(0.1), Value::Float(2.0), Value::Int(3)]);
    }
    values_of_shape(draw, draw.shape_of("index"))
}

fn index_vectors(draw: &mut Draw) -> Value {
    let mut lens = draw.first_shape();
    lens.truncate(1 + draw.below(lens.len()));
    let count = lens.iter().fold(1 + draw.below(3), |count, &len| count.min(len));
    let vector = |len| {
        let mut order = draw.permutation(len).into_iter();
        draw.tensor_of(DType::Int64, &[count], |_| Scalar::Int(order.next().unwrap_or_default() as i128)).into()
    };
    Value::List(lens.into_iter().map(vector).collect())
}

/// The operator class takes 0 or 1.
fn accumulates(draw: &mut Draw) -> Value {
    if draw.allows(Class::Bool) { samplers::flag(draw) } else { draw.between(0, 1).into() }
}

fn put_values(draw: &mut Draw) -> Value {
    let (shape, indexed) = (draw.first_shape(), draw.earlier("indices").items().map_or(0, <[Value]>::len));
    let last = if indexed < shape.len() { shape.last().copied() } else { draw.shape_of("indices").pop() };
    let len = last.filter(|_| draw.chance(70)).unwrap_or(1);
    values_of_shape(draw, vec![len])
}

pub(super) fn values_of_shape(draw: &mut Draw, mut shape: Vec<usize>) -> Value {
    if draw.misstep() {
        shape.push(2);
    }
    let dtype = draw.other_dtype();
    draw.tensor(dtype, &shape).into()
}
