//! Functions of one tensor, with their few options.

use sporecheck_kernels::{DType, Fault, Tensor, movement, unary};

use crate::Value;
use crate::draw::Draw;
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand};

const X: Slot = operand("x").drawn(input);
const INPLACE: Slot = argument("inplace", |draw| draw.chance(20).into()).or("False");

macro_rules! plain {
    ($($name:ident),* $(,)?) => {
        &[$(Op::new(stringify!($name), &[X], |call| Ok(unary::$name(call.tensor("x")?)?.into())).elementwise()),*]
    };
}

#[rustfmt::skip]
pub(super) static PLAIN: &[Op] = plain![
    abs, neg, sign, square, reciprocal, sqrt, rsqrt, ceil, floor, trunc, frac,
    exp, expm1, log, log2, log10, log1p, sigmoid, erf, erfc, sinc,
    sin, cos, tan, sinh, cosh, tanh, asin, acos, atan, asinh, acosh, atanh,
    isfinite, isinf, isnan, isneginf, isposinf, logical_not, bitwise_not, population_count,
    real, imag, conj, angle, modulus, isreal,
];

pub(super) static OPS: &[Op] = &[
    Op::new("positive", &[X], |call| Ok(call.tensor("x")?.into())).elementwise(),
    Op::new("parts_side_by_side", &[X], |call| {
        let x = call.tensor("x")?;
        Ok(movement::stack(&[unary::real(x)?, unary::imag(x)?], -1)?.into())
    }),
    Op::new("round", &[X, argument("decimals", decimals).or("0")], |call| {
        let decimals = call.int("decimals")?;
        // A spec's rule on the number of decimals cannot look into a tensor.
        if decimals != 0 && call.value("decimals").tensor().is_some() {
            return Err(Fault::Undefined.because("only some platforms round to the decimals in a tensor").into());
        }
        Ok(unary::round(call.tensor("x")?, decimals)?.into())
    })
    .elementwise(),
    Op::new("relu", &[X, INPLACE], |call| activate(call, unary::relu)).elementwise().returning(Returns::Mutation),
    Op::new("silu", &[X, INPLACE], |call| activate(call, unary::silu)).elementwise().returning(Returns::Mutation),
];

/// The case's tensor, or now and then its elements as Python numbers where the parameter takes a list.
fn input(draw: &mut Draw) -> Value {
    let shape = draw.shape();
    if draw.allows(Class::List) && !shape.contains(&0) && draw.chance(10) {
        let dtype = if draw.dtype().is_inexact() { DType::Float32 } else { DType::Int16 };
        return Value::nested(&draw.tensor(dtype, &shape));
    }
    draw.tensor(draw.dtype(), &shape).into()
}

fn decimals(draw: &mut Draw) -> Value {
    if draw.chance(20) { draw.pick(&[1, 2, -1]) } else { 0 }.into()
}

fn activate(call: &mut Call, function: fn(&Tensor) -> sporecheck_kernels::Result<Tensor>) -> Result {
    let x = call.tensor("x")?;
    let result = function(x)?;
    if call.flag("inplace")? {
        x.assign(&result)?;
        return Ok(x.into());
    }
    Ok(result.into())
}
