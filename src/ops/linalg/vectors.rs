//! Products of vectors, and the Kronecker product.

use sporecheck_kernels::{Fault, Tensor, linalg, map1, shape};

use crate::Value;
use crate::draw::shapes::{fitted, free_len, partner};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, argument, operand};

/// What the operator takes for "the first axis of length 3".
const FIRST_FITTING: i64 = -65530;

pub(super) static OPS: &[Op] = &[
    Op::new("kron", &[operand("a"), operand("b").drawn(draw_block)], kron),
    Op::new(
        "vecdot",
        &[
            operand("a").drawn(|draw| samplers::input_of_rank(draw, 1)),
            operand("b").drawn(samplers::broadcastable),
            argument("axis", samplers::axis),
        ],
        vecdot,
    ),
    Op::new(
        "cross_product",
        &[
            operand("a").drawn(draw_triples),
            operand("b").drawn(samplers::same_shape),
            argument("axis", draw_triple_axis),
        ],
        cross,
    ),
    Op::new(
        "tridiagonal_matmul",
        &[
            operand("above").drawn(draw_band),
            operand("main").drawn(draw_band),
            operand("below").drawn(draw_band),
            operand("b").drawn(draw_banded_factor),
        ],
        tridiagonal_matmul,
    ),
];

fn draw_block(draw: &mut Draw) -> Value {
    let shape: Vec<usize> = (0..draw.pick(&[2, 1, 0, 3])).map(|_| 1 + draw.below(2)).collect();
    partner(draw, &shape)
}

fn draw_triples(draw: &mut Draw) -> Value {
    let mut shape = fitted(draw, draw.shape().len().max(1));
    let axis = draw.below(shape.len());
    shape[axis] = if draw.misstep() { 4 } else { 3 };
    draw.tensor(draw.dtype(), &shape).into()
}

fn draw_triple_axis(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    match shape.iter().rposition(|&len| len == 3) {
        Some(axis) if !draw.misstep() => draw.signed(axis, shape.len()).into(),
        _ => samplers::axis(draw),
    }
}

fn draw_band(draw: &mut Draw) -> Value {
    let mut shape = fitted(draw, draw.shape().len().max(2) - 1);
    shape.insert(shape.len() - 1, 1 + usize::from(draw.misstep()));
    draw.tensor(draw.dtype(), &shape).into()
}

fn draw_banded_factor(draw: &mut Draw) -> Value {
    let shape = [fitted(draw, draw.shape().len().max(2) - 1), vec![free_len(draw)]].concat();
    partner(draw, &shape)
}

fn kron(call: &mut Call) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    if a.rank() == 0 || b.rank() == 0 {
        return call.apply("Tensor.__mul__", &[a.into(), b.into()]);
    }
    let padded = |x: &Tensor| [&vec![1; a.rank().max(b.rank()) - x.rank()], x.shape()].concat();
    let (outer, inner) = (padded(a), padded(b));
    let coarse = a.reshape(&outer.iter().flat_map(|&len| [len, 1]).collect::<Vec<_>>())?;
    let fine = b.reshape(&inner.iter().flat_map(|&len| [1, len]).collect::<Vec<_>>())?;
    let product = call.apply_tensor("Tensor.__mul__", &[coarse.into(), fine.into()])?;
    Ok(product.reshape(&outer.iter().zip(inner).map(|(outer, inner)| outer * inner).collect::<Vec<_>>())?.into())
}

fn vecdot(call: &mut Call) -> Result {
    let (a, b, axis) = (call.tensor("a")?, call.tensor("b")?, call.int("axis")?);
    shape::axis(axis, a.rank().max(b.rank()))?;
    let is_complex = a.dtype() != a.dtype().real();
    let a = if is_complex { map1(a, a.dtype(), |z: sporecheck_kernels::Complex| z.conj()) } else { a.clone() };
    let products = call.apply("Tensor.__mul__", &[a.into(), b.into()])?;
    call.apply_with("Tensor.sum", &[products], &[("axis", axis.into())])
}

fn cross(call: &mut Call) -> Result {
    let (a, b) = (call.tensor("a")?, call.tensor("b")?);
    if a.shape() != b.shape() {
        return Err(Fault::Shape.because(format!("shapes {:?} and {:?} differ", a.shape(), b.shape())).into());
    }
    let axis = match call.optional("axis", Call::int)?.filter(|&axis| axis != FIRST_FITTING) {
        Some(axis) => shape::axis(axis, a.rank())?,
        None => a.shape().iter().position(|&len| len == 3).unwrap_or(0),
    };
    Ok(linalg::cross(a, b, axis)?.into())
}

fn tridiagonal_matmul(call: &mut Call) -> Result {
    let bands = [call.tensor("below")?, call.tensor("main")?, call.tensor("above")?];
    Ok(linalg::tridiagonal_product(bands, call.tensor("b")?)?.into())
}
