//! The diagonals and triangles of mindspore.numpy.

use sporecheck_kernels::movement::{self, Triangle};
use sporecheck_kernels::{DType, Scalar, Tensor, binary, indexing, linalg, unary};

use super::arguments::{array_in, numpy_dtype};
use super::drawing::{OWN_DTYPE, X, array_from_rank, array_of_rank, length, offset};
use super::steps::{convert, flat, require, sequence, step, to_float32, total, zeros};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Which triangle is kept.
    side: Side { Lower, Upper }
    /// How a diagonal is read: by a sum in float32 of the product with a mask, or directly.
    reading: Reading { Direct, Masked }
}

const K: Slot = argument("k", offset).or("0");
const SIDES: [Slot; 2] = [argument("rows", length), argument("columns", length).or("None")];
const SIDE: Slot = option::<Side>();

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_eye", &[SIDES[0], SIDES[1], K, OWN_DTYPE], eye),
    Op::new("numpy_tri", &[SIDES[0], SIDES[1], K, OWN_DTYPE], |call| {
        Ok(mask(call, &sides(call)?, call.dtype("dtype")?, Side::Lower)?.into())
    }),
    Op::new("numpy_triangle", &[operand("x").drawn(|draw| array_from_rank(draw, 1)), K, SIDE], triangle),
    Op::new("numpy_triangle_indices", &[SIDES[0], K, SIDES[1], SIDE], |call| {
        let rows = call.float("rows")?;
        triangle_indices(call, [rows, call.optional("columns", Call::float)?.unwrap_or(rows)])
    }),
    Op::new("numpy_triangle_indices_from", &[operand("x").drawn(|draw| array_of_rank(draw, 2)), K, SIDE], |call| {
        let x = call.tensor("x")?;
        require!(x.rank() == 2, Rank, "it takes a matrix, not rank {}", x.rank());
        triangle_indices(call, [x.shape()[0] as f64, x.shape()[1] as f64])
    }),
    Op::new("numpy_diag", &[operand("x").drawn(draw_vector_or_matrix), K], diag),
    Op::new("numpy_diagflat", &[X, K], diagflat),
    Op::new(
        "numpy_diagonal",
        &[
            operand("x").drawn(|draw| array_from_rank(draw, 2)),
            argument("offset", offset),
            argument("axis1", samplers::axis),
            argument("axis2", draw_second_axis),
            option::<Reading>(),
        ],
        diagonal,
    ),
    Op::new(
        "numpy_trace",
        &[
            operand("x").drawn(|draw| array_from_rank(draw, 2)),
            argument("offset", offset),
            argument("axis1", samplers::axis),
            argument("axis2", draw_second_axis),
            super::drawing::DTYPE,
        ],
        |call| call.apply("Tensor.trace", &["x", "offset", "axis1", "axis2", "dtype"].map(|it| call.value(it).clone())),
    ),
];

fn draw_vector_or_matrix(draw: &mut Draw) -> Value {
    let rank = draw.pick(&[2, 1]);
    array_of_rank(draw, rank)
}

fn draw_second_axis(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len().max(2);
    let axis = (draw.axis_in("axis1").unwrap_or(0) + 1 + draw.below(rank - 1)) % rank;
    draw.signed(axis, rank).into()
}

fn sides(call: &Call) -> Result<[usize; 2]> {
    let rows = call.length("rows")?;
    Ok([rows, call.optional("columns", Call::length)?.unwrap_or(rows)])
}

fn kept(side: Side) -> Triangle {
    if side == Side::Lower { Triangle::Lower } else { Triangle::Upper }
}

/// A matrix of zeros with `values` on one diagonal.
fn on_diagonal(shape: [usize; 2], k: i64, values: &Tensor) -> Result<Tensor> {
    let matrix = Tensor::full(values.dtype(), &shape, Scalar::Int(0))?;
    linalg::diagonal(&matrix, k, [0, 1])?.assign(values)?;
    Ok(matrix)
}

fn eye(call: &mut Call) -> Result {
    let (dtype, shape) = (numpy_dtype(call.value("dtype"))?, sides(call)?);
    if shape.contains(&0) {
        return Ok(zeros(call, &shape, dtype)?.into());
    }
    Ok(on_diagonal(shape, call.int("k")?, &Tensor::scalar(dtype, Scalar::Int(1)))?.into())
}

/// Ones in a triangle, and zeros elsewhere.
fn mask(call: &mut Call, shape: &[usize], dtype: DType, side: Side) -> Result<Tensor> {
    let ones = step!(call, "ops.ones", Value::shape(shape), dtype);
    Ok(step!(call, if side == Side::Lower { "ops.tril" } else { "ops.triu" }, ones, call.int("k")?))
}

/// The product of `x` and a mask, so that a negative number leaves -0.0, but with zeros for what is not finite too.
fn masked(call: &mut Call, x: &Tensor, mask: &Tensor) -> Result<Tensor> {
    let product = step!(call, "ops.mul", mask, x);
    let is_spoilt = binary::logical(&unary::isnan(&product)?, &unary::logical_not(mask)?, binary::Connective::And)?;
    Ok(indexing::choose(&is_spoilt, mask, &product)?)
}

/// A vector stands for a square matrix with it in every row.
fn triangle(call: &mut Call) -> Result {
    let (x, side) = (array_in(call, "x")?, call.option::<Side>());
    require!(x.rank() > 0, Rank, "it needs at least one axis");
    if let [len] = *x.shape() {
        let (ones, zero) = (mask(call, &[len, len], DType::Bool, side)?, zeros(call, &[1], x.dtype())?);
        return Ok(step!(call, "numpy.where", ones, x, zero).into());
    }
    let numbers = if x.dtype() == DType::Bool { x.cast(DType::Float32) } else { x.clone() };
    let ones = mask(call, x.shape(), numbers.dtype(), side)?;
    Ok(masked(call, &numbers, &ones)?.cast(x.dtype()).into())
}

/// Lengths and the offset may have fractions. With no element in the triangle, the indices are float32.
fn triangle_indices(call: &mut Call, lens: [f64; 2]) -> Result {
    let (side, k) = (call.option::<Side>(), call.float("k")?);
    let everywhere = Tensor::full(DType::Bool, &lens.map(|len| len.ceil() as usize), Scalar::Int(1))?;
    let diagonal = if side == Side::Lower { k.floor() } else { k.ceil() } as i64;
    let places = indexing::nonzero(&movement::triangle(&everywhere, kept(side), diagonal)?)?;
    let dtype = if places.is_empty() { DType::Float32 } else { DType::Int32 };
    Ok(Value::Tuple(sequence(movement::unbind(&places.cast(dtype), 1)?)))
}

fn diag(call: &mut Call) -> Result {
    let (x, k) = (call.tensor("x")?, call.int("k")?);
    if x.rank() == 1 {
        return diagflat(call);
    }
    require!(x.rank() == 2, Rank, "it takes a vector or a matrix, not rank {}", x.rank());
    if !x.is_empty() {
        let one = Tensor::scalar(numpy_dtype(&x.dtype().into())?, Scalar::Int(1));
        step!(call, "ops.mul", &one, &one);
    }
    Ok(linalg::diagonal(x, k, [0, 1])?.into())
}

fn diagflat(call: &mut Call) -> Result {
    let (x, k) = (flat(call.tensor("x")?)?, call.int("k")?);
    let (len, shift) = (x.len(), usize::try_from(k.unsigned_abs()).unwrap_or(usize::MAX));
    sporecheck_kernels::shape::count(&[shift, shift])?;
    let matrix = zeros(call, &[len + shift; 2], x.dtype())?;
    if len > 0 {
        let identity = step!(call, "numpy.identity", len as i64, x.dtype());
        let (top, left) = if k < 0 { (shift, 0) } else { (0, shift) };
        matrix.slice(0, top, len, 1)?.slice(1, left, len, 1)?.assign(&masked(call, &x, &identity)?)?;
    }
    Ok(matrix.into())
}

fn diagonal(call: &mut Call) -> Result {
    let line = linalg::diagonal(call.tensor("x")?, call.int("offset")?, [call.int("axis1")?, call.int("axis2")?])?;
    if call.option::<Reading>() == Reading::Direct {
        return Ok(line.into());
    }
    if line.shape().last() == Some(&0) {
        return Ok(Tensor::full(DType::Float32, &[0], Scalar::Int(0))?.into());
    }
    let terms = to_float32(call, &line.insert_axis(0)?)?;
    let sums = total(call, &terms, &[0], false)?;
    Ok(convert(call, &sums, line.dtype())?.into())
}
