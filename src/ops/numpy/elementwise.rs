//! The elementwise functions of mindspore.numpy, other than sums and divisions.

use std::f64::consts::PI;

use sporecheck_kernels::{Category, DType, Scalar, Tensor, indexing, unary};

use super::arguments::array_in;
use super::drawing::{DTYPE, X, Y, count};
use super::steps::{convert, float32, promote, quotient, require, step, tiled_together, to_float32, zeros};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// Whether an integer may be raised to a negative integer.
    negative_exponents: NegativeExponents { Allowed, Refused }
}

/// The API that does the work.
const FUNCTION: Slot = argument("function", |_| Value::None);

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_unary", &[X, FUNCTION], |call| Ok(step!(call, call.text("function")?, call.tensor("x")?).into()))
        .elementwise(),
    Op::new("numpy_binary", &[X, Y, FUNCTION], |call| {
        Ok(step!(call, call.text("function")?, call.tensor("x")?, call.tensor("y")?).into())
    })
    .elementwise(),
    Op::new("numpy_arctan2", &[X, Y], |call| {
        Ok(step!(call, "ops.atan2", angles(call, "x")?, angles(call, "y")?).into())
    })
    .elementwise(),
    Op::new("numpy_absolute", &[X], absolute).elementwise(),
    Op::new("numpy_sign", &[X], sign).elementwise(),
    Op::new("numpy_signbit", &[X], |call| Ok(step!(call, "ops.less", call.tensor("x")?, 0).into())).elementwise(),
    Op::new("numpy_cbrt", &[X], cube_root).elementwise(),
    Op::new("numpy_exp2", &[X], |call| Ok(step!(call, "ops.pow", 2, call.tensor("x")?).into())).elementwise(),
    Op::new("numpy_logarithm", &[X, argument("base", |_| Value::None)], logarithm).elementwise(),
    Op::new("numpy_logaddexp2", &[X, Y], logaddexp2).elementwise().log_of_sum(),
    Op::new("numpy_radians", &[X], |call| rescale(call, PI, 180.0)).elementwise(),
    Op::new("numpy_degrees", &[X], |call| rescale(call, 180.0, PI)).elementwise(),
    Op::new("numpy_around", &[X, argument("decimals", |draw| count(draw, &[0, 1, 2]))], around).elementwise(),
    Op::new("numpy_multiply", &[X, Y], |call| {
        let [x, y] = tiled_together(call, call.tensor("x")?, call.tensor("y")?)?;
        Ok(step!(call, "ops.mul", x, y).into())
    })
    .elementwise(),
    Op::new("numpy_power", &[X, Y, option::<NegativeExponents>()], power).elementwise(),
    Op::new("numpy_heaviside", &[X, Y], heaviside).elementwise(),
    Op::new("numpy_logical_xor", &[X, Y], logical_xor).elementwise(),
    Op::new("numpy_extremum", &[X, Y, DTYPE, FUNCTION], extremum).elementwise(),
    Op::new("numpy_clip", &[X, operand("min").drawn(draw_bound), operand("max").drawn(draw_bound), DTYPE], clip)
        .elementwise(),
    Op::new(
        "numpy_isclose",
        &[
            X,
            operand("y").drawn(draw_neighbours),
            argument("rtol", |draw| draw.pick(&[0.25, 0.001, 0.0]).into()),
            argument("atol", |draw| draw.pick(&[0.3, 1.1, 1e-6]).into()),
            argument("equal_nan", samplers::flag),
        ],
        |call| call.apply("ops.isclose", &["x", "y", "rtol", "atol", "equal_nan"].map(|slot| call.value(slot).clone())),
    )
    .elementwise(),
];

fn draw_bound(draw: &mut Draw) -> Value {
    if draw.chance(20) { Value::None } else { samplers::broadcastable(draw) }
}

fn draw_neighbours(draw: &mut Draw) -> Value {
    if draw.chance(25) { draw.earlier("x").clone() } else { samplers::broadcastable(draw) }
}

/// Integers become the narrowest float that NumPy would give them, but no wider than float32.
fn angles(call: &mut Call, slot: &str) -> Result<Tensor> {
    let x = call.tensor(slot)?;
    let dtype = match x.dtype() {
        DType::Bool | DType::Int8 | DType::UInt8 => DType::Float16,
        integer if !integer.is_inexact() => DType::Float32,
        other => promote(other, DType::Bool)?,
    };
    convert(call, x, dtype)
}

/// Unless `dtype=` is given, a dtype that the operator once lacked makes a round trip through float32.
fn absolute(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let is_direct = matches!(x.dtype(), DType::Int32 | DType::Float16 | DType::Float32 | DType::Float64);
    if is_direct || call.result_dtype().is_some() {
        return Ok(step!(call, "ops.abs", x).into());
    }
    let magnitude = unary::abs(&to_float32(call, x)?)?;
    Ok(convert(call, &magnitude, x.dtype())?.into())
}

/// The dtype is that of a number divided by its magnitude.
fn sign(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    require!(x.dtype() != DType::Bool, Dtype, "a bool has no sign");
    let ratio = step!(call, "Tensor.__truediv__", x, step!(call, "numpy.absolute", x));
    let ratio = if x.dtype().real() == x.dtype() {
        indexing::choose(&unary::isnan(x)?, &ratio, &unary::sign(x)?.cast(ratio.dtype()))?
    } else {
        ratio
    };
    let zero = Tensor::full(x.dtype(), x.shape(), Scalar::Int(0))?;
    Ok(step!(call, "ops.select", step!(call, "ops.equal", x, 0), zero, ratio).into())
}

fn cube_root(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let x = convert(call, x, promote(x.dtype(), DType::Float32)?)?;
    let root = step!(call, "ops.pow", unary::abs(&x)?, 1.0 / 3.0);
    Ok(sporecheck_kernels::map2(&root, &x, x.dtype(), f64::copysign)?.into())
}

fn logarithm(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let base = Tensor::scalar(x.dtype(), call.number("base")?);
    Ok(step!(call, "Tensor.__truediv__", step!(call, "ops.log", x), step!(call, "ops.log", base)).into())
}

fn logaddexp2(call: &mut Call) -> Result {
    let powers = [step!(call, "ops.pow", 2, call.tensor("x")?), step!(call, "ops.pow", 2, call.tensor("y")?)];
    Ok(step!(call, "numpy.log2", step!(call, "ops.add", &powers[0], &powers[1])).into())
}

fn rescale(call: &mut Call, factor: f64, divisor: f64) -> Result {
    let product = step!(call, "Tensor.__mul__", call.tensor("x")?, factor);
    Ok(step!(call, "Tensor.__truediv__", product, divisor).into())
}

fn around(call: &mut Call) -> Result {
    let (x, decimals) = (call.tensor("x")?, call.length("decimals")?);
    if decimals == 0 {
        return Ok(step!(call, "ops.round", x).into());
    }
    require!(decimals <= 18, Value, "10 to the power of {decimals} is past the range of int64");
    let scale = 10i64.pow(decimals as u32);
    let rounded = step!(call, "ops.round", step!(call, "Tensor.__mul__", x, scale));
    Ok(quotient(call, rounded, scale)?.into())
}

fn power(call: &mut Call) -> Result {
    let (x, y) = (call.tensor("x")?, call.tensor("y")?);
    let is_integer = |x: &Tensor| x.dtype().category() == Category::Integer;
    if call.option::<NegativeExponents>() == NegativeExponents::Refused && is_integer(x) && is_integer(y) {
        let least = step!(call, "Tensor.min", y);
        let is_negative = step!(call, "Tensor.__lt__", least, 0).to_vec::<bool>().contains(&true);
        require!(!is_negative, Value, "an integer cannot be raised to a negative integer");
    }
    Ok(step!(call, "ops.pow", x, y).into())
}

/// Where `x` is neither below nor above zero, which takes in NaN, the result is `y`.
fn heaviside(call: &mut Call) -> Result {
    let (x, y) = (call.tensor("x")?, call.tensor("y")?);
    let dtype = promote(x.dtype(), y.dtype())?;
    let [x, y] = tiled_together(call, &x.cast(dtype), &y.cast(dtype))?;
    let (below, above) = (step!(call, "Tensor.__lt__", &x, 0), step!(call, "Tensor.__gt__", &x, 0));
    let low = step!(call, "ops.select", below, zeros(call, x.shape(), dtype)?, y);
    Ok(indexing::choose(&above, &float32(1.0).cast(low.dtype()), &low)?.into())
}

fn logical_xor(call: &mut Call) -> Result {
    let (x, y) = (call.tensor("x")?, call.tensor("y")?);
    let either = step!(call, "ops.logical_or", x, y);
    let not_both = step!(call, "ops.logical_or", step!(call, "ops.logical_not", x), step!(call, "ops.logical_not", y));
    Ok(step!(call, "ops.logical_and", either, not_both).into())
}

/// Beside an operand of rank 0, the other one's dtype takes the place of `dtype=`.
fn extremum(call: &mut Call) -> Result {
    let (x, y) = (array_in(call, "x")?, array_in(call, "y")?);
    let has_nan = step!(call, "ops.logical_or", step!(call, "ops.isnan", &x), step!(call, "ops.isnan", &y));
    let nan = Tensor::full(promote(x.dtype(), y.dtype())?, has_nan.shape(), Scalar::Float(f64::NAN))?;
    let picked = step!(call, "ops.select", has_nan, nan, step!(call, call.text("function")?, &x, &y));
    let dtype = match (x.rank(), y.rank()) {
        (0, 1..) => y.dtype(),
        (1.., 0) => x.dtype(),
        _ if call.value("dtype").is_none() => picked.dtype(),
        _ => call.dtype("dtype")?,
    };
    Ok(convert(call, &picked, dtype)?.into())
}

fn clip(call: &mut Call) -> Result {
    require!(!call.value("min").is_none() || !call.value("max").is_none(), Value, "it needs at least one bound");
    let mut x = call.tensor("x")?.clone();
    for (slot, function) in [("min", "numpy.maximum"), ("max", "numpy.minimum")] {
        if let Some(bound) = call.optional(slot, Call::tensor)? {
            x = step!(call, function, x, bound, call.value("dtype").clone());
        }
    }
    Ok(x.into())
}
