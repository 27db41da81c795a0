//! Matrix products. `mm` and `bmm` are the two operators; the composites inherit their dtypes and refusals.

use sporecheck_kernels::{DType, Fault, Tensor, linalg, shape};

use crate::Value;
use crate::draw::shapes::{fitted, free_len, inner_len, left_batch, of_rank, partner, right_factor};
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Whether the batch axes of factors of one rank broadcast, or must match.
    equal_ranks: EqualRanks { Broadcast, Match }
    /// What becomes of factors that differ in dtype.
    mixed_dtypes: MixedDtypes { Refused, Float32 }
}

const STACK: Slot = operand("a").drawn(|draw| samplers::input_of_rank(draw, 2));
const VECTOR: Slot = operand("a").drawn(|draw| of_rank(draw, 1));
const BETA: Slot = argument("beta", samplers::number).or("1");
const ALPHA: Slot = argument("alpha", samplers::number).or("1");

pub(super) static OPS: &[Op] = &[
    Op::new(
        "mm",
        &[operand("a").drawn(|draw| of_rank(draw, 2)), operand("b").drawn(|draw| right_factor(draw, &[]))],
        |call| product_at_rank(call, 2),
    ),
    Op::new(
        "bmm",
        &[operand("a").drawn(draw_batch), operand("b").drawn(|draw| right_factor(draw, &left_batch(draw)))],
        bmm,
    ),
    Op::new(
        "matmul",
        &[
            operand("a").drawn(|draw| samplers::input_of_rank(draw, 1)),
            operand("b").drawn(draw_any_factor),
            option::<EqualRanks>(),
            option::<MixedDtypes>(),
        ],
        matmul,
    ),
    Op::new("dot", &[STACK, operand("b").drawn(draw_dot_factor)], dot),
    Op::new("vector_dot", &[VECTOR, operand("b").drawn(draw_vector_factor)], |call| product_at_rank(call, 1)),
    Op::new("outer", &[VECTOR, operand("b").drawn(draw_any_vector)], outer),
    Op::new(
        "addmm",
        &[
            operand("x").drawn(|draw| draw_addend(draw, 2)),
            operand("a").drawn(|draw| draw_left_factor(draw, &[])),
            operand("b").drawn(draw_completing_factor),
            BETA,
            ALPHA,
        ],
        addmm,
    ),
    Op::new(
        "addbmm",
        &[
            operand("x").drawn(|draw| draw_addend(draw, 2)),
            operand("a").drawn(|draw| draw_left_factor(draw, &[2])),
            operand("b").drawn(draw_completing_factor),
            BETA,
            ALPHA,
        ],
        addbmm,
    ),
    Op::new(
        "addmv",
        &[
            operand("x").drawn(|draw| draw_addend(draw, 1)),
            operand("a").drawn(|draw| draw_left_factor(draw, &[])),
            operand("b").drawn(draw_vector_factor),
            BETA,
            ALPHA,
        ],
        addmv,
    ),
    Op::new(
        "baddbmm",
        &[
            operand("x").drawn(|draw| draw_addend(draw, 2)),
            operand("a").drawn(|draw| draw_left_factor(draw, &[2])),
            operand("b").drawn(draw_completing_factor),
            BETA,
            ALPHA,
        ],
        baddbmm,
    ),
    Op::new(
        "addr",
        &[
            operand("x").drawn(|draw| draw_addend(draw, 2)),
            operand("a").drawn(|draw| draw_side(draw, 0)),
            operand("b").drawn(|draw| draw_side(draw, 1)),
            BETA,
            ALPHA,
        ],
        addr,
    ),
    Op::new("mv", &[operand("a").drawn(|draw| of_rank(draw, 2)), operand("b").drawn(draw_vector_factor)], |call| {
        Ok(times_vector(call)?.into())
    }),
];

fn draw_batch(draw: &mut Draw) -> Value {
    let rank = if draw.chance(10) { draw.shape().len().max(2) } else { 3 };
    of_rank(draw, rank)
}

fn draw_any_factor(draw: &mut Draw) -> Value {
    match draw.below(6) {
        0 | 1 => right_factor(draw, &[]),
        2 => draw_vector_factor(draw),
        3 if left_batch(draw).is_empty() => right_factor(draw, &[2]),
        _ => {
            let batch = samplers::shape_within(draw, &left_batch(draw));
            right_factor(draw, &batch)
        }
    }
}

fn draw_dot_factor(draw: &mut Draw) -> Value {
    let batch: &[usize] = draw.pick(&[&[], &[], &[2]]);
    right_factor(draw, batch)
}

fn draw_vector_factor(draw: &mut Draw) -> Value {
    let len = inner_len(draw, "a");
    partner(draw, &[len])
}

fn draw_any_vector(draw: &mut Draw) -> Value {
    let len = free_len(draw);
    partner(draw, &[len])
}

/// What a product of the case's last `rank` axes is added to.
fn draw_addend(draw: &mut Draw, rank: usize) -> Value {
    let shape = samplers::shape_within(draw, &fitted(draw, 2)[..rank]);
    draw.tensor(draw.dtype(), &shape).into()
}

fn draw_left_factor(draw: &mut Draw, batch: &[usize]) -> Value {
    let matrix = [fitted(draw, 2)[0], free_len(draw)];
    partner(draw, &[batch, &matrix].concat())
}

/// The right factor that gives a product the case's last two axes.
fn draw_completing_factor(draw: &mut Draw) -> Value {
    let matrix = vec![inner_len(draw, "a"), fitted(draw, 2)[1]];
    let dtype = draw.earlier("a").tensor().map_or(draw.dtype(), Tensor::dtype);
    draw.tensor(dtype, &[left_batch(draw), matrix].concat()).into()
}

/// A vector as long as one of the case's last two axes.
fn draw_side(draw: &mut Draw, axis: usize) -> Value {
    let shape = [1, fitted(draw, 2)[axis]];
    let start = usize::from(!draw.misstep());
    partner(draw, &shape[start..])
}

fn factors<'a>(call: &Call<'a>) -> Result<(&'a Tensor, &'a Tensor)> {
    Ok((call.tensor("a")?, call.tensor("b")?))
}

fn wrong_ranks<T>(a: &Tensor, b: &Tensor, wanted: &str) -> Result<T> {
    Err(Fault::Rank.because(format!("the factors need {wanted}, not ranks {} and {}", a.rank(), b.rank())).into())
}

fn product_at_rank(call: &Call, rank: usize) -> Result {
    let (a, b) = factors(call)?;
    if a.rank() != rank || b.rank() != rank {
        return wrong_ranks(a, b, &format!("rank {rank}"));
    }
    Ok(linalg::matmul(a, b)?.into())
}

fn bmm(call: &mut Call) -> Result {
    let (a, b) = factors(call)?;
    let Some(batch) = a.rank().checked_sub(2).filter(|_| a.rank() == b.rank()) else {
        return wrong_ranks(a, b, "one rank of 2 or more");
    };
    if a.shape()[..batch] != b.shape()[..batch] {
        return Err(Fault::Shape.because(format!("the batches of {:?} and {:?} differ", a.shape(), b.shape())).into());
    }
    Ok(linalg::matmul(a, b)?.into())
}

/// Lays the factors out for `ops.mm` if there is one matrix on the right, and else for `ops.bmm`.
fn matmul(call: &mut Call) -> Result {
    let (a, b) = factors(call)?;
    if a.rank() == b.rank() && a.rank() >= 2 && call.option::<EqualRanks>() == EqualRanks::Match {
        return call.apply(if a.rank() == 2 { "ops.mm" } else { "ops.bmm" }, &[a.into(), b.into()]);
    }
    if a.dtype() != b.dtype() && call.option::<MixedDtypes>() == MixedDtypes::Float32 {
        let mut single = |x: &Tensor| call.apply_tensor("Tensor.astype", &[x.into(), DType::Float32.into()]);
        let (a, b) = (single(a)?, single(b)?);
        return Ok(routed(call, &a, &b)?.into());
    }
    Ok(routed(call, a, b)?.into())
}

fn routed(call: &mut Call, a: &Tensor, b: &Tensor) -> Result<Tensor> {
    let Some((&inner, rows)) = a.shape().split_last().filter(|_| b.rank() > 0) else {
        return wrong_ranks(a, b, "rank 1 or more");
    };
    // The length of a vector on the right is left for `ops.mm` to check, which raises another class.
    let shape = if b.rank() == 1 { rows.into() } else { linalg::matmul_shape(a.shape(), b.shape())? };
    let product = if b.rank() <= 2 {
        let matrix = if b.rank() == 1 { b.insert_axis(1)? } else { b.clone() };
        call.apply_tensor("ops.mm", &[a.reshape(&[rows.iter().product(), inner])?.into(), matrix.into()])?
    } else {
        let a = if a.rank() == 1 { a.insert_axis(0)? } else { a.clone() };
        let batch = shape::broadcast(&a.shape()[..a.rank() - 2], &b.shape()[..b.rank() - 2])?;
        let spread = |x: &Tensor| x.broadcast_to(&[&batch, &x.shape()[x.rank() - 2..]].concat());
        call.apply_tensor("ops.bmm", &[spread(&a)?.into(), spread(b)?.into()])?
    };
    Ok(product.reshape(&shape)?)
}

fn dot(call: &mut Call) -> Result {
    let (a, b) = factors(call)?;
    if a.rank() < 2 || b.rank() < 2 {
        return wrong_ranks(a, b, "rank 2 or more");
    }
    Ok(linalg::dot(a, b)?.into())
}

fn column(x: &Tensor) -> Result {
    Ok(x.reshape(&[x.len(), 1])?.into())
}

fn outer(call: &mut Call) -> Result {
    let (a, b) = factors(call)?;
    call.apply("ops.mul", &[column(a)?, b.into()])
}

/// `beta * x + alpha * product`, by the tensor's own operators.
fn add_scaled(call: &mut Call, product: Value, [beta, alpha]: [Value; 2]) -> Result {
    let kept = call.apply("Tensor.__rmul__", &[call.value("x").clone(), beta])?;
    let added = call.apply("Tensor.__rmul__", &[product, alpha])?;
    call.apply("Tensor.__add__", &[kept, added])
}

fn scales(call: &Call) -> [Value; 2] {
    ["beta", "alpha"].map(|slot| call.value(slot).clone())
}

fn addmm(call: &mut Call) -> Result {
    let (a, b) = factors(call)?;
    let product = call.apply("ops.mm", &[a.into(), b.into()])?;
    add_scaled(call, product, scales(call))
}

fn addbmm(call: &mut Call) -> Result {
    let (a, b) = factors(call)?;
    let products = call.apply("ops.bmm", &[a.into(), b.into()])?;
    let total = call.apply_with("Tensor.sum", &[products], &[("axis", 0.into())])?;
    add_scaled(call, total, scales(call))
}

/// The scales, truncated where they are to multiply integers.
fn fitting_scales(call: &Call) -> Result<[Value; 2]> {
    let is_whole = !call.tensor("x")?.dtype().is_inexact();
    Ok(scales(call).map(|scale| scale.number().filter(|_| is_whole).map_or(scale, |number| Value::Int(number.int()))))
}

fn times_vector(call: &mut Call) -> Result<Tensor> {
    let (a, b) = factors(call)?;
    Ok(call.apply_tensor("ops.mm", &[a.into(), column(b)?])?.select(1, 0)?)
}

fn addmv(call: &mut Call) -> Result {
    let product = times_vector(call)?;
    add_scaled(call, product.into(), fitting_scales(call)?)
}

fn baddbmm(call: &mut Call) -> Result {
    let (a, b) = factors(call)?;
    let products = call.apply("ops.bmm", &[a.into(), b.into()])?;
    add_scaled(call, products, scales(call))
}

fn addr(call: &mut Call) -> Result {
    let (a, b) = factors(call)?;
    let product = call.apply("ops.mm", &[column(a)?, b.reshape(&[1, b.len()])?.into()])?;
    add_scaled(call, product, fitting_scales(call)?)
}
