//! Reading one diagonal, and making matrices from one.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, linalg, movement, shape};

use super::split::INPUT;
use super::turns::{MATRICES, other_axis};
use crate::Value;
use crate::draw::{Draw, samplers, shapes};
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand, option, options};

options! {
    /// What a diagonal without elements gives.
    off_the_matrix: OffTheMatrix { EmptyAxis, Float32Vector }
    /// How the new diagonal gets in: as its difference from the old one, or once that has been subtracted.
    arithmetic: Arithmetic { AddDifference, SubtractThenAdd }
}

const OFFSET: Slot = argument("offset", |draw| draw.pick(&[0, 1, -1, 0, 1, -1, 2, -2]).into()).or("0");
const FIRST: Slot = argument("dim1", samplers::axis);
const SECOND: Slot = argument("dim2", second_axis);

pub(super) static OPS: &[Op] = &[
    Op::new("diagonal", &[MATRICES, OFFSET, FIRST, SECOND, option::<OffTheMatrix>()], diagonal)
        .returning(Returns::View),
    Op::new("diag", &[operand("x").drawn(small), OFFSET.drawn(|draw| i64::from(draw.chance(20)).into())], |call| {
        let x = call.tensor("x")?;
        Ok(flat_embedded(x, call.int("offset")?)?.reshape(&x.shape().repeat(2))?.into())
    }),
    Op::new("diag_part", &[operand("x").drawn(doubled)], diag_part),
    Op::new("diagflat", &[operand("x").drawn(small), OFFSET], |call| {
        Ok(flat_embedded(call.tensor("x")?, call.int("offset")?)?.into())
    }),
    Op::new("diag_embed", &[INPUT, OFFSET, FIRST.drawn(first_new_axis), SECOND.drawn(second_new_axis)], |call| {
        Ok(movement::embed_diagonal(call.tensor("x")?, call.int("offset")?, plane(call)?)?.into())
    }),
    Op::new(
        "diagonal_scatter",
        &[MATRICES, OFFSET, FIRST, SECOND, operand("src").drawn(new_diagonal), option::<Arithmetic>()],
        diagonal_scatter,
    ),
    Op::new(
        "fill_diagonal",
        &[operand("x").drawn(matrix_or_cube), argument("value", fill_value), argument("wrap", samplers::flag)],
        |call| {
            let value = call.number("value")?.cast(DType::Float32);
            Ok(movement::fill_diagonal(call.tensor("x")?, value, call.flag("wrap")?)?.into())
        },
    ),
];

fn plane(call: &Call) -> Result<[i64; 2]> {
    Ok([call.int("dim1")?, call.int("dim2")?])
}

fn diagonal(call: &mut Call) -> Result {
    let line = linalg::diagonal(call.tensor("x")?, call.int("offset")?, plane(call)?)?;
    if call.option::<OffTheMatrix>() == OffTheMatrix::Float32Vector && line.shape().last() == Some(&0) {
        return Ok(Tensor::new::<f32>(&[0], Vec::new())?.into());
    }
    Ok(line.into())
}

fn flat_embedded(x: &Tensor, offset: i64) -> Result<Tensor> {
    Ok(movement::embed_diagonal(&x.reshape(&[x.len()])?, offset, [0, 1])?)
}

/// The elements whose coordinates in the first half of the axes are those in the second.
fn diag_part(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let (half, other) = x.shape().split_at(x.rank() / 2);
    if half != other || half.is_empty() {
        return Err(Fault::Shape.because(format!("shape {:?} is not one shape twice", x.shape())).into());
    }
    let side = half.iter().product();
    Ok(linalg::diagonal(&x.reshape(&[side, side])?, 0, [0, 1])?.reshape(half)?.into())
}

/// Sums of whole tensors put the diagonal in, so they promote and round, and an infinity on it gives NaN.
fn diagonal_scatter(call: &mut Call) -> Result {
    let (x, source, offset, plane) = (call.tensor("x")?, call.tensor("src")?, call.int("offset")?, plane(call)?);
    let old = linalg::diagonal(x, offset, plane)?;
    if old.shape() != source.shape() {
        let message = format!("the diagonal has shape {:?}, not {:?}", old.shape(), source.shape());
        return Err(Fault::Shape.because(message).into());
    }
    let sides = shape::axes(&plane, x.rank())?;
    if sides.iter().all(|&axis| offset.unsigned_abs() >= x.shape()[axis] as u64) {
        return Err(Fault::Value.because(format!("diagonal {offset} is beyond the longer side of the matrix")).into());
    }
    let embedded = |line: &Tensor| -> Result {
        let zeros = Tensor::full(line.dtype(), x.shape(), Scalar::Int(0))?;
        linalg::diagonal(&zeros, offset, plane)?.assign(line)?;
        Ok(zeros.into())
    };
    let (base, added) = match call.option::<Arithmetic>() {
        Arithmetic::AddDifference => (x.into(), call.apply_tensor("Tensor.__sub__", &[source.into(), old.into()])?),
        Arithmetic::SubtractThenAdd => (call.apply("Tensor.__sub__", &[x.into(), embedded(&old)?])?, source.clone()),
    };
    call.apply("Tensor.__add__", &[base, embedded(&added)?])
}

/// At most two axes, as the result has the square of the input's size.
fn small(draw: &mut Draw) -> Value {
    draw.tensor(draw.dtype(), &shapes::fitted(draw, draw.shape().len().min(2))).into()
}

fn doubled(draw: &mut Draw) -> Value {
    let mut shape = shapes::fitted(draw, if draw.shape().len() > 2 { 2 } else { 1 }).repeat(2);
    shape[0] += usize::from(draw.misstep());
    draw.tensor(draw.dtype(), &shape).into()
}

fn matrix_or_cube(draw: &mut Draw) -> Value {
    let shape = match draw.shape()[..] {
        [len] if !draw.misstep() => vec![2 * len + 1, 2],
        [.., len] if draw.shape().len() > 2 && !draw.misstep() => vec![len; 3],
        _ => draw.shape(),
    };
    draw.tensor(draw.dtype(), &shape).into()
}

/// Never negative, which a float could not become in an unsigned dtype.
fn fill_value(draw: &mut Draw) -> Value {
    draw.pick(&[1.5, 9.0, 0.0, 0.1]).into()
}

fn second_axis(draw: &mut Draw) -> Value {
    let axis = other_axis(draw, "dim1");
    draw.signed(axis, draw.first_shape().len()).into()
}

/// Never the last, which is the default of the second.
fn first_new_axis(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len() + 1;
    let axis = draw.below(rank - 1);
    draw.signed(axis, rank).into()
}

fn second_new_axis(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len() + 1;
    let first = draw.earlier("dim1").int().unwrap_or(0).rem_euclid(rank as i64) as usize;
    let axis = if draw.misstep() { first } else { (first + 1 + draw.below(rank - 1)) % rank };
    draw.signed(axis, rank).into()
}

fn new_diagonal(draw: &mut Draw) -> Value {
    let [offset, first, second] = ["offset", "dim1", "dim2"].map(|slot| draw.earlier(slot).int().unwrap_or(0));
    let old = draw.earlier("x").tensor().and_then(|x| linalg::diagonal(x, offset, [first, second]).ok());
    let shape = old.filter(|_| !draw.misstep()).map_or(vec![7], |old| old.shape().to_vec());
    shapes::partner(draw, &shape)
}
