//! Activations that rest on the exponential.

use sporecheck_kernels::nn::activation;
use sporecheck_kernels::{Category, DType, Fault, shape};

use super::piecewise::float_or_int;
use super::{INPLACE, X, deliver, plain};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand, option, options};

options! {
    /// The dtype of the exact GELU: that of `x`, or at least float32, as its constants are.
    exact_in: ExactIn { Input, Float32 }
    /// The steps to the sigmoid: its own operator, or an exponential, a sum and a reciprocal.
    sigmoid_by: SigmoidBy { Operator, Steps }
    /// The dtype that integers are first cast to.
    ints_as: IntsAs { Float32, Float64 }
}

const SOFTPLUS: &[Slot] = &[
    X,
    argument("beta", |draw| float_or_int(draw, &[2.0, 0.5, 1.5], &[2, 1, 3])).or("1"),
    argument("threshold", |draw| float_or_int(draw, &[2.75, 15.0], &[20, 5])).or("inf"),
];

pub(super) static OPS: &[Op] =
    &[
        plain!(selu),
        plain!(softsign),
        plain!(fast_gelu),
        plain!(mish).log_of_sum(),
        Op::new("elu", &[X, argument("alpha", draw_alpha), INPLACE], |call| {
            deliver(call, activation::elu(call.tensor("x")?, call.float("alpha")?, 1.0).into())
        })
        .elementwise()
        .returning(Returns::Mutation),
        Op::new("unit_elu", &[X, argument("alpha", |draw| if draw.misstep() { 0.5 } else { 1.0 }.into())], |call| {
            match call.float("alpha")? {
                1.0 => Ok(activation::elu(call.tensor("x")?, 1.0, 1.0).into()),
                alpha => Err(Fault::Value.because(format!("`alpha` must be 1, not {alpha}")).into()),
            }
        })
        .elementwise(),
        Op::new("celu", &[X, argument("alpha", draw_alpha)], |call| match f64::from(call.float("alpha")? as f32) {
            0.0 => Err(Fault::Value.because("`alpha` cannot be 0").into()),
            alpha => Ok(activation::elu(call.tensor("x")?, alpha, alpha).into()),
        })
        .elementwise(),
        // Both forms add 1 to a function that tends to -1, as the logarithm of a sum does.
        Op::new("gelu", &[X, argument("approximate", draw_approximation), option::<ExactIn>()], gelu)
            .elementwise()
            .log_of_sum(),
        Op::new("softplus", SOFTPLUS, |call| {
            Ok(activation::softplus(call.tensor("x")?, call.float("beta")?, call.float("threshold")?).into())
        })
        .elementwise()
        .log_of_sum(),
        Op::new("softplus_in_steps", SOFTPLUS, softplus_in_steps).elementwise().log_of_sum(),
        Op::new("log_sigmoid", &[X, option::<SigmoidBy>()], log_sigmoid).elementwise().log_of_sum(),
        Op::new("tanhshrink", &[X, option::<IntsAs>()], tanhshrink).elementwise().log_of_sum(),
        Op::new("glu", &[operand("x").drawn(draw_even_input), argument("axis", samplers::axis)], glu),
    ];

fn draw_alpha(draw: &mut Draw) -> Value {
    if draw.misstep() { 0.0.into() } else { float_or_int(draw, &[2.0, 0.5, 1.0, 1.3], &[2, 1]) }
}

fn draw_approximation(draw: &mut Draw) -> Value {
    if !draw.allows(Class::Str) {
        return samplers::flag(draw);
    }
    if draw.misstep() { "sigmoid" } else { draw.pick(&["tanh", "none"]) }.into()
}

fn draw_even_input(draw: &mut Draw) -> Value {
    let (mut shape, step) = (draw.shape(), if draw.misstep() { 1 } else { 2 });
    shape.iter_mut().for_each(|len| *len = len.next_multiple_of(step));
    draw.tensor(draw.dtype(), &shape).into()
}

fn gelu(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let by_tanh = match call.text("approximate") {
        Ok("tanh") => true,
        Ok("none") => false,
        Ok(other) => return Err(Fault::Value.because(format!("`approximate` is none or tanh, not {other:?}")).into()),
        Err(_) => call.flag("approximate")?,
    };
    let widens = call.option::<ExactIn>() == ExactIn::Float32 && x.dtype() == DType::Float16;
    Ok(match (by_tanh, widens) {
        (true, _) => activation::gelu_by_tanh(x),
        (false, true) => activation::gelu(&x.cast(DType::Float32)),
        (false, false) => activation::gelu(x),
    }
    .into())
}

/// Scales `x`, takes the plain softplus and scales that back, with an operator for each step.
fn softplus_in_steps(call: &mut Call) -> Result {
    let (x, beta) = (call.value("x").clone(), call.float("beta")?);
    if beta == 0.0 {
        return Err(Fault::Value.because("`beta` cannot be 0").into());
    }
    let scaled = call.apply("Tensor.__mul__", &[x.clone(), call.value("beta").clone()])?;
    let curve = call.apply("ops.Softplus", std::slice::from_ref(&scaled))?;
    let curve = call.apply("Tensor.__mul__", &[curve, beta.recip().into()])?;
    let is_straight = call.apply("ops.greater", &[scaled, call.value("threshold").clone()])?;
    call.apply("ops.select", &[is_straight, x, curve])
}

fn log_sigmoid(call: &mut Call) -> Result {
    let x = call.value("x").clone();
    let sigmoid = match call.option::<SigmoidBy>() {
        SigmoidBy::Operator => call.apply("ops.sigmoid", &[x])?,
        SigmoidBy::Steps => {
            let negated = call.apply("ops.mul", &[x, (-1).into()])?;
            let odds = call.apply("ops.exp", &[negated])?;
            let sum = call.apply("ops.add", &[odds, 1.into()])?;
            call.apply("ops.reciprocal", &[sum])?
        }
    };
    call.apply("ops.log", &[sigmoid])
}

fn tanhshrink(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let x = match (x.dtype().category(), call.option::<IntsAs>()) {
        (Category::Integer, IntsAs::Float32) => x.cast(DType::Float32),
        (Category::Integer, IntsAs::Float64) => x.cast(DType::Float64),
        _ => x.clone(),
    };
    let tanh = call.apply("ops.tanh", &[(&x).into()])?;
    call.apply("ops.sub", &[x.into(), tanh])
}

/// The first half of an axis, times the sigmoid of the second.
fn glu(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let axis = shape::axis(call.int("axis")?, x.rank())?;
    let len = x.shape()[axis];
    if len % 2 == 1 {
        return Err(Fault::Shape.because(format!("an axis of length {len} has no halves")).into());
    }
    let gate = call.apply("ops.sigmoid", &[x.slice(axis, len / 2, len / 2, 1)?.into()])?;
    call.apply("ops.mul", &[x.slice(axis, 0, len / 2, 1)?.into(), gate])
}
