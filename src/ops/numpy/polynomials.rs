//! Polynomials in mindspore.numpy, by their coefficients from the highest power down.

use sporecheck_kernels::linalg::{self, Overlap};
use sporecheck_kernels::{DType, Scalar, Tensor, movement};

use super::arguments::{optional_tensor, to_tensor, word_in};
use super::arithmetic::{coefficients, draw_vector};
use super::drawing::{array_like, array_of_rank, count, word};
use super::steps::{concatenate, convert, counting, flat, promote, require, step, total, zeros};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const P: Slot = operand("p").drawn(|draw| array_of_rank(draw, 1));
const ORDER: Slot = argument("m", |draw| count(draw, &[1, 2, 3, 0]));
/// The most times that a polynomial may be integrated.
const MAX_ORDER: usize = 1 << 12;

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_polyval", &[P.drawn(draw_vector), operand("x").drawn(array_like)], evaluate),
    Op::new("numpy_polyder", &[P, ORDER], derivative),
    Op::new("numpy_polyint", &[P, ORDER, argument("k", draw_constants)], integral),
    Op::new(
        "numpy_convolve",
        &[
            P,
            operand("v").drawn(draw_vector),
            argument("mode", |draw| word(draw, &["full", "same", "valid"])).or("'full'"),
        ],
        convolve,
    ),
    Op::new(
        "numpy_vander",
        &[P, argument("columns", |draw| count(draw, &[3, 2, 1, 4])), argument("increasing", samplers::flag)],
        vandermonde,
    ),
];

fn draw_constants(draw: &mut Draw) -> Value {
    if draw.chance(50) {
        return samplers::number(draw);
    }
    Value::List((0..draw.earlier("m").int().unwrap_or(1).max(1)).map(|_| samplers::number(draw)).collect())
}

/// The whole numbers from `highest` down, `len` of them.
fn falling(highest: usize, len: usize, dtype: DType) -> Result<Tensor> {
    Ok(sporecheck_kernels::creation::progression(Scalar::Int(highest as i128), Scalar::Int(-1), len, dtype)?)
}

fn evaluate(call: &mut Call) -> Result {
    let (p, x) = (coefficients(call.tensor("p")?)?, call.tensor("x")?);
    require!(!p.is_empty(), Empty, "the polynomial has no coefficients");
    let exponents = falling(p.len() - 1, p.len(), DType::Float32)?;
    let terms = step!(call, "Tensor.__mul__", p, step!(call, "Tensor.__pow__", x.insert_axis(x.rank())?, exponents));
    Ok(total(call, &terms, &[x.rank()], false)?.into())
}

/// With no coefficient left, the result is float32.
fn derivative(call: &mut Call) -> Result {
    let (mut p, order) = (coefficients(call.tensor("p")?)?, call.length("m")?);
    if order >= p.len() {
        return Ok(zeros(call, &[0], DType::Float32)?.into());
    }
    for degree in (p.len() - order..p.len()).rev() {
        p = step!(call, "Tensor.__mul__", p.slice(0, 0, degree, 1)?, falling(degree, degree, DType::Int32)?);
    }
    Ok(p.into())
}

fn integral(call: &mut Call) -> Result {
    let (mut p, order) = (coefficients(call.tensor("p")?)?, call.length("m")?);
    require!(order <= MAX_ORDER, Limit, "the order may be at most {MAX_ORDER}");
    if order == 0 {
        return Ok(p.into());
    }
    let constants = match optional_tensor(call, "k")? {
        Some(constants) => flat(&constants)?,
        None => step!(call, "numpy.zeros", call.value("m").clone(), p.dtype()),
    };
    let counts = Value::Tuple(vec![call.value("m").clone()]);
    let constants = if constants.len() == 1 { step!(call, "ops.tile", constants, counts) } else { constants };
    for place in 0..order {
        let raised = step!(call, "numpy.divide", &p, falling(p.len(), p.len(), DType::Int32)?);
        let constant = constants.slice(0, place, 1, 1)?;
        p = concatenate(call, [raised, constant], 0)?;
    }
    Ok(p.into())
}

/// The sums are float32, whatever the dtype of the result.
fn convolve(call: &mut Call) -> Result {
    let (mut a, mut v) = (coefficients(call.tensor("p")?)?, coefficients(call.tensor("v")?)?);
    let dtype = promote(to_tensor(call, call.raw("p"))?.dtype(), to_tensor(call, call.raw("v"))?.dtype())?;
    let overlap = match word_in(call, "mode", &["full", "same", "valid"])? {
        "full" => Overlap::Full,
        "same" => Overlap::Same,
        _ => Overlap::Valid,
    };
    if a.len() < v.len() {
        std::mem::swap(&mut a, &mut v);
    }
    let v = movement::flip(&v, &[0])?;
    Ok(convert(call, &linalg::correlate(&a, &v, overlap, DType::Float32)?, dtype)?.into())
}

/// No columns means as many as there are rows.
fn vandermonde(call: &mut Call) -> Result {
    let x = call.tensor("p")?;
    require!(x.rank() == 1, Rank, "it takes a vector, not rank {}", x.rank());
    let columns = call.optional("columns", Call::length)?.filter(|&len| len > 0).unwrap_or(x.len());
    let rising = counting(columns, DType::Int64)?.cast(x.dtype());
    let exponents = if call.flag("increasing")? { rising } else { movement::flip(&rising, &[0])? };
    Ok(step!(call, "ops.pow", x.insert_axis(1)?, exponents).into())
}
