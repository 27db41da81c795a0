//! Quotients, remainders and common divisors in mindspore.numpy, which works them out in float32.

use sporecheck_kernels::{DType, Tensor, binary, indexing, shape, unary};

use super::drawing::{DTYPE, X, Y, or_listed, whole};
use super::steps::{
    convert, int32, is_numpy_float, is_signed_integer, promote, quotient, require, step, to_asked_dtype, to_float32,
};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, operand, option, options};

options! {
    /// Which way the quotient behind a remainder is rounded.
    rounding: Rounding { Down, TowardsZero }
}

const WHOLE_PAIR: &[Slot] = &[
    operand("x").drawn(|draw| draw_whole(draw, draw.dtype(), &draw.shape())),
    operand("y").drawn(|draw| {
        let (dtype, shape) = (draw.other_dtype(), samplers::shape_within(draw, &draw.first_shape()));
        draw_whole(draw, dtype, &shape)
    }),
];

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_divide", &[X, Y], divide).elementwise(),
    Op::new("numpy_reciprocal", &[X], |call| Ok(quotient(call, 1, call.tensor("x")?)?.into())).elementwise(),
    Op::new("numpy_remainder", &[X, Y, option::<Rounding>()], remainder).elementwise(),
    Op::new("numpy_divmod", &[X, Y, DTYPE], divmod).elementwise(),
    Op::new("numpy_gcd", WHOLE_PAIR, |call| Ok(common_divisor(call)?.into())),
    Op::new("numpy_lcm", WHOLE_PAIR, common_multiple),
];

/// Small whole numbers: with others, a build's search for a common divisor may never end.
fn draw_whole(draw: &mut Draw, dtype: DType, shape: &[usize]) -> Value {
    let reach = draw.pick(&[12, 100, 40]);
    let numbers = whole(draw, dtype, shape, [-reach, reach]);
    or_listed(draw, numbers)
}

/// The operands, both in float32 unless `keep`.
fn float_operands(call: &mut Call, keep: bool) -> Result<[Tensor; 2]> {
    let (x, y) = (call.tensor("x")?, call.tensor("y")?);
    Ok(if keep { [x.clone(), y.clone()] } else { [to_float32(call, x)?, to_float32(call, y)?] })
}

fn promoted(call: &Call) -> Result<DType> {
    promote(call.tensor("x")?.dtype(), call.tensor("y")?.dtype())
}

fn divide(call: &mut Call) -> Result {
    let has_float = is_numpy_float(call.tensor("x")?.dtype()) || is_numpy_float(call.tensor("y")?.dtype());
    let [x, y] = float_operands(call, has_float)?;
    Ok(quotient(call, x, y)?.into())
}

/// What is left after a whole multiple of `y` is taken off. Of signed integers, a division by zero leaves zero.
fn remainder(call: &mut Call) -> Result {
    let dtype = promoted(call)?;
    let [x, y] = float_operands(call, is_numpy_float(dtype))?;
    let ratio = quotient(call, &x, &y)?;
    let times = if call.option::<Rounding>() == Rounding::Down { unary::floor(&ratio)? } else { unary::trunc(&ratio)? };
    let mut rest = step!(call, "ops.sub", x, step!(call, "ops.mul", &y, times));
    if is_signed_integer(dtype) {
        let by_zero = unary::logical_not(&y)?.broadcast_to(rest.shape())?;
        rest = indexing::choose(&by_zero, &int32(0).cast(rest.dtype()), &rest)?;
    }
    Ok(convert(call, &rest, dtype)?.into())
}

fn divmod(call: &mut Call) -> Result {
    let times = step!(call, "ops.floor_div", call.raw("x").clone(), call.raw("y").clone());
    let rest = step!(call, "numpy.remainder", call.tensor("x")?, call.tensor("y")?);
    Ok(Value::Tuple(vec![to_asked_dtype(call, times)?.into(), to_asked_dtype(call, rest)?.into()]))
}

fn common_divisor(call: &mut Call) -> Result<Tensor> {
    let dtype = promoted(call)?;
    let [x, y] = float_operands(call, is_numpy_float(dtype))?;
    let (x, y) = (step!(call, "ops.abs", x), step!(call, "ops.abs", y));
    shape::broadcast(x.shape(), y.shape())?;
    let exact_below = if dtype == DType::Float16 { 2048.0 } else { 16_777_216.0 };
    let is_whole = |x: &Tensor| x.to_wide::<f64>().iter().all(|it| it.fract() == 0.0 && *it <= exact_below);
    require!(
        is_whole(&x) && is_whole(&y),
        Undefined,
        "Euclid's algorithm needs whole numbers that a float holds exactly"
    );
    let divisor = binary::gcd(&x.cast(DType::Int64), &y.cast(DType::Int64))?;
    convert(call, &divisor, dtype)
}

fn common_multiple(call: &mut Call) -> Result {
    let (divisor, [x, y]) = (common_divisor(call)?, float_operands(call, false)?);
    let cofactors = step!(call, "ops.mul", quotient(call, &x, &divisor)?, quotient(call, &y, &divisor)?);
    let multiple = step!(call, "ops.mul", cofactors, &divisor);
    let has_zero = unary::logical_not(&binary::multiply(&x, &y)?)?;
    let multiple = step!(call, "ops.abs", step!(call, "numpy.where", has_zero, int32(0), multiple));
    Ok(convert(call, &multiple, divisor.dtype())?.into())
}
