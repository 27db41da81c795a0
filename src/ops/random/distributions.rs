//! Tensors of independent draws from a named distribution.

use sporecheck_kernels::random::{Field, Law};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, shape};

use super::{SEED, SEED2, UNSEEDED, accept_samples, ample_input, ample_shape, sample, seeded};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// The distribution, with its mean or its least value at `shift`.
    family: Family { Uniform, Normal, Laplace, Cauchy, LogNormal, TruncatedNormal, Exponential }
    /// What becomes of a shape with a length of 0.
    zero_length: ZeroLength { Accepted, Refused }
}

/// The tensor whose shape the result has, unless there is a `shape`.
const X: Slot = operand("x").drawn(ample_input).or("None");
const SHAPE: Slot = argument("shape", draw_shape).or("None");
const DTYPE: Slot = argument("dtype", |draw| draw.dtype().into()).or("None");
/// The dtype of a call that names none, where it is not that of `x`.
const FALLBACK: Slot = argument("fallback", samplers::dtype).or("None");
const SHIFT: Slot = argument("shift", |draw| draw_parameter(draw, Flavour::Plain)).or("0");
/// For a uniform distribution its upper end, and for an exponential one its rate.
const SPREAD: Slot = argument("spread", draw_spread).or("1");
const ZERO_LENGTH: Slot = option::<ZeroLength>();
const FAMILY: Slot = option::<Family>();

pub(super) static OPS: &[Op] = &[
    Op::new("random_reals", &[FAMILY, X, SHAPE, ZERO_LENGTH, SHIFT, SPREAD, DTYPE, FALLBACK, SEED, SEED2], reals),
    Op::new("scaled_random_reals", &[FAMILY, SHAPE, ZERO_LENGTH, SHIFT, SPREAD, SEED, SEED2], scaled),
    Op::new(
        "random_between_tensors",
        &[FAMILY, SHAPE, ZERO_LENGTH, SHIFT, SPREAD, DTYPE, SEED, SEED2],
        between_tensors,
    ),
    Op::new(
        "random_integers",
        &[
            X,
            SHAPE,
            ZERO_LENGTH,
            argument("low", |draw| draw_bound(draw, 0)).or("0"),
            argument("high", draw_high).or("None"),
            DTYPE,
            FALLBACK,
            SEED,
            SEED2,
        ],
        integers,
    ),
    Op::new("bernoulli", &[X, argument("p", draw_chances).or("None"), SEED, SEED2, UNSEEDED], bernoulli),
    Op::new("random_gamma", &[SHAPE, ZERO_LENGTH, operand("alpha").drawn(draw_positive), SEED, SEED2], |call| {
        for_each_parameter(call, "alpha", call.tensor("alpha")?.dtype(), |shape| Law::Gamma { shape, scale: 1.0 })
    }),
    Op::new(
        "random_poisson",
        &[SHAPE, ZERO_LENGTH, operand("rate").drawn(draw_positive), DTYPE.drawn(samplers::dtype), SEED, SEED2],
        |call| for_each_parameter(call, "rate", call.dtype("dtype")?, |rate| Law::Poisson { rate: rate.max(0.0) }),
    ),
];

fn draw_shape(draw: &mut Draw) -> Value {
    if draw.misstep() { Value::ints([2, -2]) } else { Value::shape(&ample_shape(draw)) }
}

/// A number, or a tensor that broadcasts with the result. Extreme ones would only test the final multiplication.
fn draw_parameter(draw: &mut Draw, flavour: Flavour) -> Value {
    if draw.allows(Class::Float) && (!draw.allows(Class::Tensor) || draw.chance(40)) {
        let whole = draw.allows(Class::Int) && draw.chance(25);
        return Value::nested(&draw.flavoured(flavour, if whole { DType::Int32 } else { DType::Float32 }, &[]));
    }
    let is_shared = ample_shape(draw) != draw.shape() || !draw.dtype().is_inexact() || draw.chance(30);
    let mut shape = if is_shared { Vec::new() } else { samplers::shape_within(draw, &draw.shape()) };
    if !is_shared && draw.chance(10) {
        shape.insert(0, 2);
    }
    draw.flavoured(flavour, draw.dtype(), &shape).into()
}

fn draw_spread(draw: &mut Draw) -> Value {
    let spread = draw_parameter(draw, Flavour::Positive);
    match (draw.earlier("shift").int(), spread.tensor().filter(|spread| spread.rank() == 0)) {
        (Some(low), Some(spread)) if *draw.earlier("family") == "uniform".into() => {
            Tensor::scalar(spread.dtype(), Scalar::Int(i128::from(low) + spread.to_scalars()[0].int())).into()
        }
        _ => spread,
    }
}

/// An int near `from`, as a tensor where the parameter wants one.
fn draw_bound(draw: &mut Draw, from: i64) -> Value {
    let bound = from.saturating_add(draw.pick(&[0, 1, 2, 5, 40]) - if from == 0 && draw.chance(30) { 7 } else { 0 });
    if draw.allows(Class::Int) { bound.into() } else { Tensor::scalar(draw.dtype(), Scalar::Int(bound.into())).into() }
}

fn draw_high(draw: &mut Draw) -> Value {
    let gap = if draw.misstep() { -50 } else { 1 };
    draw_bound(draw, draw.earlier("low").int().unwrap_or(0).saturating_add(gap))
}

fn draw_chances(draw: &mut Draw) -> Value {
    let chance = |draw: &mut Draw| if draw.misstep() { 1.5 } else { draw.pick(&[0.5, 0.25, 0.875, 0.0, 1.0]) };
    if draw.allows(Class::Float) && (!draw.allows(Class::Tensor) || draw.chance(50)) {
        return chance(draw).into();
    }
    let shape = if draw.chance(30) { vec![1] } else { draw.first_shape() };
    let dtype = draw.pick(&[DType::Float32, DType::Float64]);
    draw.tensor_of(dtype, &shape, |draw| Scalar::Float(chance(draw))).into()
}

fn draw_positive(draw: &mut Draw) -> Value {
    let is_ample = ample_shape(draw) != draw.shape();
    let shape: &[usize] = if is_ample { &[] } else { draw.pick(&[&[2], &[], &[1], &[2, 3]]) };
    draw.flavoured(Flavour::Positive, draw.dtype(), shape).into()
}

impl Family {
    fn law(self, shift: f64, spread: f64) -> Law {
        match self {
            Family::Uniform => Law::Uniform { low: shift, high: spread },
            Family::Normal => Law::Normal { mean: shift, deviation: spread },
            Family::Laplace => Law::Laplace { mean: shift, scale: spread },
            Family::Cauchy => Law::Cauchy { median: shift, scale: spread },
            Family::LogNormal => Law::LogNormal { mean: shift, deviation: spread },
            Family::TruncatedNormal => Law::TruncatedNormal,
            Family::Exponential => Law::Gamma { shape: 1.0, scale: spread.recip() },
        }
    }
}

fn lengths(call: &Call) -> Result<Vec<usize>> {
    match (call.value("shape"), call.optional("x", Call::tensor)?) {
        (Value::None, Some(x)) => Ok(x.shape().to_vec()),
        (Value::None, None) => Ok(vec![1]),
        _ => named_lengths(call),
    }
}

fn named_lengths(call: &Call) -> Result<Vec<usize>> {
    if call.value("shape").tensor().is_some_and(|shape| shape.rank() != 1) {
        return Err(Fault::Rank.because("a shape is a vector").into());
    }
    let shape = call.lengths("shape")?;
    if shape.contains(&0) && call.option::<ZeroLength>() == ZeroLength::Refused {
        return Err(Fault::Value.because("each length must be positive").into());
    }
    Ok(shape)
}

fn result_dtype(call: &Call) -> Result<DType> {
    let named = call.optional("dtype", Call::dtype)?.or(call.optional("fallback", Call::dtype)?);
    Ok(named.or(call.value("x").tensor().map(Tensor::dtype)).unwrap_or(DType::Float32))
}

/// A parameter as a tensor, where a Python number has the dtype that `Tensor` would give it.
fn parameter(call: &Call, slot: &str) -> Result<Tensor> {
    let tensor = match call.value(slot) {
        Value::Tensor(tensor) | Value::Array(tensor) | Value::NumpyScalar(tensor) => tensor.clone(),
        Value::Float(_) => Tensor::scalar(DType::Float32, call.number(slot)?),
        Value::Bool(_) => Tensor::scalar(DType::Bool, call.number(slot)?),
        _ => Tensor::scalar(DType::Int64, call.number(slot)?),
    };
    if tensor.dtype() != tensor.dtype().real() {
        return Err(Fault::Undefined.because("a distribution has no complex parameters").into());
    }
    Ok(tensor)
}

fn reals(call: &mut Call) -> Result {
    let (family, shift, spread) = (call.option::<Family>(), parameter(call, "shift")?, parameter(call, "spread")?);
    let is_unshaped = call.value("shape").is_none() && call.value("x").is_none() && shift.rank() + spread.rank() > 0;
    let shape = if is_unshaped { shape::broadcast(shift.shape(), spread.shape())?.to_vec() } else { lengths(call)? };
    let field = Field::varying(&shape, [&shift, &spread], |shift, spread| family.law(shift, spread))?;
    let (mut generator, dtype) = (call.generator(), result_dtype(call)?);
    if !dtype.is_inexact() {
        // Truncated draws follow no law that is known here, so any values pass.
        return Ok(field.sample(&mut generator, DType::Float32)?.cast(dtype).into());
    }
    sample(call, field, generator, dtype)
}

/// Standard draws in float32, which the tensor's own operators then scale and shift.
fn scaled(call: &mut Call) -> Result {
    let (family, shape) = (call.option::<Family>(), named_lengths(call)?);
    let (shift, spread) = (parameter(call, "shift")?, parameter(call, "spread")?);
    let standard = Field::alike(&shape, family.law(0.0, 1.0))?.sample(&mut call.generator(), DType::Float32)?;
    let scale = match family {
        Family::Uniform => call.apply("Tensor.__sub__", &[(&spread).into(), (&shift).into()])?,
        _ => (&spread).into(),
    };
    let stretched = call.apply("Tensor.__mul__", &[(&standard).into(), scale])?;
    let result = call.apply_tensor("Tensor.__add__", &[stretched, (&shift).into()])?;
    let field = Field::varying(result.shape(), [&shift, &spread], |shift, spread| family.law(shift, spread))?;
    accept_samples(call, field.sharing(standard.len()));
    Ok(result.into())
}

fn between_tensors(call: &mut Call) -> Result {
    let (dtype, ends) = (call.dtype("dtype")?, [call.tensor("shift")?, call.tensor("spread")?]);
    if ends.iter().any(|end| end.dtype() != dtype) {
        return Err(Fault::Mixed.because(format!("both ends must be {dtype}")).into());
    }
    if dtype.is_inexact() {
        return scaled(call);
    }
    call.apply("ops.UniformInt", &[call.value("shape").clone(), ends[0].into(), ends[1].into()])
}

/// From `low` up to `high`, or without a `high`, up to `low`.
fn integers(call: &mut Call) -> Result {
    if ["low", "high"].into_iter().any(|slot| call.value(slot).tensor().is_some_and(|bound| bound.len() != 1)) {
        return Err(Fault::Shape.because("each bound must be one number").into());
    }
    let (low, high) = match (call.int("low")?, call.optional("high", Call::int)?) {
        (low, Some(high)) => (low, high),
        (high, None) => (0, high),
    };
    let (shape, dtype) = (lengths(call)?, result_dtype(call)?);
    if low >= high {
        return Err(Fault::Empty.because(format!("no integer is from {low} up to {high}")).into());
    }
    let (least, greatest) = dtype.integer_range().unwrap_or((i64::MIN.into(), i64::MAX.into()));
    if i128::from(low) < least.max(i32::MIN.into()) || i128::from(high) - 1 > greatest.min(i32::MAX.into()) {
        return Err(Fault::Undefined.because(format!("the bounds are past the range of int32 or of {dtype}")).into());
    }
    let generator = call.generator();
    sample(call, Field::alike(&shape, Law::Integers { low, high })?, generator, dtype)
}

/// Ones with the chances in `p`, or without it, with those in `x`.
fn bernoulli(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let chances = parameter(call, if call.value("p").is_none() { "x" } else { "p" })?;
    if chances.len() != 1 && chances.shape() != x.shape() {
        return Err(Fault::Shape.because("there must be one chance, or one for each element").into());
    }
    if chances.to_wide::<f64>().iter().any(|chance| *chance < 0.0 || *chance > 1.0) {
        return Err(Fault::Value.because("a chance must be from 0 to 1").into());
    }
    let chances = if chances.len() == 1 { chances.reshape(&[])? } else { chances };
    let field = Field::varying(x.shape(), [&chances; 2], |chance, _| Law::Bernoulli { chance })?;
    let generator = seeded(call)?;
    sample(call, field, generator, x.dtype())
}

/// A tensor of `shape` draws for each element in `slot`, whose axes come last.
fn for_each_parameter(call: &mut Call, slot: &str, dtype: DType, law: fn(f64) -> Law) -> Result {
    let parameters = call.tensor(slot)?;
    let shape = [&named_lengths(call)?, parameters.shape()].concat();
    let generator = call.generator();
    sample(call, Field::varying(&shape, [parameters; 2], |parameter, _| law(parameter))?, generator, dtype)
}
