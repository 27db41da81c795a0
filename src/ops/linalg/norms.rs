//! The norms that name their kind, and the condition number. Each comes down to `ops.norm`.

use sporecheck_kernels::{DType, Fault, Tensor, movement, shape};

use super::conditioned::invertible;
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const KEEP: Slot = argument("keep", samplers::flag);
const MATRIX_ORDER: Slot = argument("ord", draw_matrix_order);

pub(super) static OPS: &[Op] = &[
    Op::new(
        "matrix_norm",
        &[
            operand("x").drawn(|draw| samplers::input_of_rank(draw, 2)),
            MATRIX_ORDER,
            argument("axes", draw_plane),
            KEEP,
        ],
        matrix_norm,
    ),
    Op::new(
        "vector_norm",
        &[operand("x"), argument("ord", draw_vector_order), argument("axes", samplers::axes), KEEP],
        vector_norm,
    ),
    Op::new("condition_number", &[operand("x").drawn(invertible), MATRIX_ORDER], condition_number),
];

fn draw_matrix_order(draw: &mut Draw) -> Value {
    let ends = [f64::INFINITY, f64::NEG_INFINITY].map(Value::from);
    let orders = [&["fro".into(), "nuc".into()], &[1, -1, 2, -2].map(Value::from)[..], &ends].concat();
    if draw.misstep() { 3.into() } else { draw.pick(&orders) }
}

fn draw_vector_order(draw: &mut Draw) -> Value {
    let floats = [2.5, 0.5, -1.0, f64::INFINITY, f64::NEG_INFINITY].map(Value::from);
    draw.pick(&[&[2, 1, 0, 3].map(Value::from)[..], &floats].concat())
}

fn draw_plane(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len().max(2);
    let order = if draw.misstep() { vec![0, 0] } else { draw.permutation(rank) };
    Value::ints([draw.signed(order[0], rank), draw.signed(order[1], rank)])
}

/// `ops.norm` over `axes`. The Euclidean norm of complex numbers takes their moduli, and stays complex.
fn norm(call: &mut Call, x: &Tensor, order: Value, axes: Value) -> Result<Tensor> {
    if order.is_none() && x.dtype() != x.dtype().real() {
        let moduli = call.apply("ops.abs", &[x.into()])?;
        return Ok(call.apply_tensor("ops.norm", &[moduli, order, axes])?.cast(x.dtype()));
    }
    call.apply_tensor("ops.norm", &[x.into(), order, axes])
}

fn kept(call: &Call, norms: Tensor, axes: &[usize]) -> Result {
    let lengths = call.tensor("x")?.shape().iter().enumerate();
    let shape: Vec<usize> = lengths.map(|(axis, &len)| if axes.contains(&axis) { 1 } else { len }).collect();
    Ok(if call.flag("keep")? { norms.reshape(&shape)? } else { norms }.into())
}

fn matrix_norm(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let axes = shape::axes(&call.ints("axes")?, x.rank())?;
    if axes.len() != 2 {
        return Err(Fault::Value.because("a matrix has two axes").into());
    }
    let order = match call.value("ord") {
        Value::Str(order) if order == "fro" => Value::None,
        order => match order.number().map(|number| number.real()) {
            Some(whole @ (1.0 | -1.0 | 2.0 | -2.0)) => (whole as i64).into(),
            _ => order.clone(),
        },
    };
    let norms = norm(call, x, order, Value::shape(&axes))?;
    kept(call, norms, &axes)
}

fn vector_norm(call: &mut Call) -> Result {
    let (x, order) = (call.tensor("x")?, call.float("ord")?);
    // The sums take no axes for all of them.
    let named = call.optional("axes", Call::ints)?.filter(|axes| !axes.is_empty());
    let axes = named.map_or(Ok((0..x.rank()).collect()), |axes| shape::axes(&axes, x.rank()))?;
    let others: Vec<usize> = (0..x.rank()).filter(|axis| !axes.contains(axis)).collect();
    let moved = x.permute(&[&others, &axes[..]].concat())?;
    let (rows, lane) = moved.shape().split_at(others.len());
    let vectors = moved.reshape(&[rows, &[lane.iter().product()]].concat())?;
    let norms = norm(call, &vectors, (order != 2.0).then_some(order).into(), (others.len() as i64).into())?;
    kept(call, norms, &axes)
}

fn condition_number(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let order = if call.value("ord").is_none() { 2.into() } else { call.value("ord").clone() };
    let mut one = |matrix: &Tensor| -> Result<Tensor> {
        let inverse = call.apply("ops.inverse", &[matrix.into()])?;
        let norms = [
            call.apply("ops.norm", &[matrix.into(), order.clone()])?,
            call.apply("ops.norm", &[inverse, order.clone()])?,
        ];
        call.apply_tensor("Tensor.__mul__", &norms)
    };
    let (batch, matrix) = x.shape().split_at(x.rank().saturating_sub(2));
    if batch.is_empty() {
        return Ok(one(x)?.into());
    }
    let matrices = movement::unbind(&x.reshape(&[&[batch.iter().product()], matrix].concat())?, 0)?;
    let numbers: Vec<Tensor> = matrices.iter().map(one).collect::<Result<_>>()?;
    Ok(movement::stack(&numbers, 0)?.reshape(batch)?.cast(DType::Float32).into())
}
