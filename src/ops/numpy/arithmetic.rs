//! The sums of mindspore.numpy, and the functions that are built on them.

use sporecheck_kernels::{DType, Fault, Tensor, cast, indexing, map2, movement, shape};

use super::steps::is_numpy_float;
use crate::Value;
use crate::draw::shapes::{free_len, of_rank, partner};
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// The operators that make the sum.
    route: Route { SubtractNegated, Direct }
}

const Y: Slot = operand("y").drawn(samplers::broadcastable);
const PAIR: &[Slot] = &[operand("x"), Y];
const POLYNOMIALS: &[Slot] = &[operand("x").drawn(|draw| of_rank(draw, 1)), operand("y").drawn(draw_vector)];

pub(super) static OPS: &[Op] = &[
    Op::new("numpy_add", &[operand("x"), Y, option::<Route>()], add).elementwise(),
    Op::new("numpy_subtract", PAIR, |call| call.apply("ops.sub", &operands(call)?.map(Value::from))).elementwise(),
    Op::new("numpy_hypot", PAIR, hypot).elementwise(),
    Op::new("numpy_logaddexp", PAIR, logaddexp).elementwise().log_of_sum(),
    Op::new("numpy_copysign", PAIR, copysign).elementwise(),
    Op::new("numpy_polyadd", POLYNOMIALS, polyadd),
    Op::new("numpy_polysub", POLYNOMIALS, |call| {
        let negated = call.apply("ops.neg", &[call.value("y").clone()])?;
        call.apply("numpy.polyadd", &[call.value("x").clone(), negated])
    }),
    Op::new(
        "numpy_cumsum",
        &[operand("x"), argument("axis", samplers::axis).or("None"), argument("dtype", samplers::dtype).or("None")],
        |call| call.apply("Tensor.cumsum", &["x", "axis", "dtype"].map(|slot| call.value(slot).clone())),
    ),
];

/// A vector of any length: a tensor, or now and then a list.
pub(super) fn draw_vector(draw: &mut Draw) -> Value {
    let len = free_len(draw);
    if draw.allows(Class::List) && draw.chance(10) {
        let dtype = if draw.dtype().is_inexact() { DType::Float32 } else { DType::Int32 };
        return Value::nested(&draw.flavoured(Flavour::Plain, dtype, &[len]));
    }
    partner(draw, &[len])
}

fn operands<'a>(call: &Call<'a>) -> Result<[&'a Tensor; 2]> {
    Ok([call.tensor("x")?, call.tensor("y")?])
}

fn on_each(call: &mut Call, api: &str) -> Result<[Value; 2]> {
    let [x, y] = operands(call)?;
    Ok([call.apply(api, &[x.into()])?, call.apply(api, &[y.into()])?])
}

fn subtract_negated(call: &mut Call, [x, y]: [Value; 2]) -> Result {
    let negated = call.apply("ops.neg", &[y])?;
    call.apply("ops.sub", &[x, negated])
}

fn add(call: &mut Call) -> Result {
    let operands = operands(call)?.map(Value::from);
    if call.option::<Route>() == Route::Direct {
        call.apply("ops.add", &operands)
    } else {
        subtract_negated(call, operands)
    }
}

/// The values of `definition`, which does not overflow on the way, where the operands are floats of `composed`'s
/// dtype. With any others, each step's own rounding and wrapping show in the result.
fn by_definition(call: &Call, composed: Tensor, definition: fn(f64, f64) -> f64) -> Result {
    let ([x, y], dtype) = (operands(call)?, composed.dtype());
    let is_uniform = dtype.is_inexact() && dtype.real() == dtype && x.dtype() == dtype && y.dtype() == dtype;
    Ok(if is_uniform { map2(x, y, dtype, definition)? } else { composed }.into())
}

fn hypot(call: &mut Call) -> Result {
    let squares = on_each(call, "ops.square")?;
    let sum = call.apply("numpy.add", &squares)?;
    let root = call.apply_tensor("ops.sqrt", &[sum])?;
    by_definition(call, root, |x, y| if x.is_nan() || y.is_nan() { f64::NAN } else { x.hypot(y) })
}

fn logaddexp(call: &mut Call) -> Result {
    let powers = on_each(call, "ops.exp")?;
    let sum = call.apply("ops.add", &powers)?;
    let logarithm = call.apply_tensor("ops.log", &[sum])?;
    by_definition(call, logarithm, |x, y| {
        let gap = if x == y { 0.0 } else { (x - y).abs() };
        x.max(y) + (-gap).exp().ln_1p()
    })
}

/// The sign is that of `y < 0`, so -0.0 and NaN count as positive.
fn copysign(call: &mut Call) -> Result {
    let [x, y] = operands(call)?;
    let shape = shape::broadcast(x.shape(), y.shape())?;
    if y.dtype() == DType::Bool {
        return Err(Fault::Dtype.because("a bool has no sign to copy").into());
    }
    let float = match is_numpy_float(x.dtype()) {
        true => x.into(),
        false => call.apply("Tensor.astype", &[x.into(), DType::Float32.into()])?,
    };
    let positive = cast(&call.apply_tensor("ops.abs", &[float])?, x.dtype())?;
    let negative = call.apply_tensor("ops.neg", &[(&positive).into()])?;
    let is_negative = call.apply_tensor("ops.less", &[y.into(), 0.into()])?;
    Ok(indexing::choose(&is_negative.broadcast_to(&shape)?, &negative, &positive)?.into())
}

pub(super) fn coefficients(x: &Tensor) -> Result<Tensor> {
    if x.rank() > 1 {
        return Err(Fault::Rank.because(format!("a polynomial has rank 0 or 1, not {}", x.rank())).into());
    }
    Ok(x.reshape(&[x.len()])?)
}

fn polyadd(call: &mut Call) -> Result {
    let (x, y) = (coefficients(call.tensor("x")?)?, coefficients(call.tensor("y")?)?);
    let shared = x.len().min(y.len());
    let low_terms = |p: &Tensor| p.slice(0, p.len() - shared, shared, 1);
    let sum = call.apply_tensor("numpy.add", &[low_terms(&x)?.into(), low_terms(&y)?.into()])?;
    let longer = if x.len() > y.len() { x } else { y };
    let high_terms = longer.slice(0, 0, longer.len() - shared, 1)?;
    // Joining them promotes by NumPy's rule, which has no place for these dtypes.
    let is_exotic = |dtype: DType| dtype == DType::BFloat16 || dtype.real() != dtype;
    let (high, low) = (longer.dtype(), sum.dtype());
    if !high_terms.is_empty() && high != low && (is_exotic(high) || is_exotic(low)) {
        return Err(Fault::Mixed.because(format!("{high} terms do not join {low} ones")).into());
    }
    Ok(movement::concat(&[high_terms.cast(low), sum], 0)?.into())
}
