//! Special functions, each drawn mostly from its own domain.

use sporecheck_kernels::{Category, DType, Fault, Scalar, Tensor, map1, special};

use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand};

const REAL: Slot = operand("x").drawn(|draw| within(draw, Flavour::Ordinary).into());
const POSITIVE: Slot = operand("x").drawn(|draw| within(draw, Flavour::Positive).into());
const INCOMPLETE: &[Slot] = &[POSITIVE, operand("y").drawn(positive_partner)];

macro_rules! plain {
    ($($slot:expr => $($name:ident),+;)*) => {
        &[$($(Op::new(stringify!($name), &[$slot], |call| on_input(call, special::$name)).elementwise()),+),*]
    };
}

#[rustfmt::skip]
pub(super) static PLAIN: &[Op] = plain![
    REAL => bessel_i0, bessel_i1, bessel_i0e, bessel_i1e, bessel_j0, bessel_j1, lgamma;
    POSITIVE => bessel_y0, bessel_y1, bessel_k0, bessel_k1, bessel_k0e, bessel_k1e;
    operand("x").drawn(|draw| within(draw, Flavour::Unit).into()) => erfinv;
];

// `log_of_sum` marks the formulas whose terms near 1 cancel: about a root, or in one less a share.
pub(super) static OPS: &[Op] = &[
    Op::new("digamma", &[REAL], |call| on_input(call, special::digamma)).elementwise().log_of_sum(),
    Op::new("polygamma", &[argument("n", order), REAL], polygamma).elementwise(),
    Op::new(
        "mvlgamma",
        &[
            operand("x").drawn(above_one),
            argument("p", |draw| if draw.misstep() { draw.pick(&[0, 40]) } else { draw.between(1, 3) }.into()),
        ],
        |call| Ok(special::mvlgamma(call.tensor("x")?, call.length("p")?)?.into()),
    )
    .elementwise()
    .log_of_sum(),
    Op::new(
        "logit",
        &[operand("x").drawn(probabilities), argument("eps", |draw| draw.pick(&[0.125, 1e-3, 0.3, -1.0, 0.0]).into())],
        logit,
    )
    .elementwise(),
    Op::new("igamma", INCOMPLETE, |call| Ok(special::igamma(call.tensor("x")?, call.tensor("y")?)?.into()))
        .elementwise(),
    Op::new("igammac", INCOMPLETE, |call| Ok(special::igammac(call.tensor("x")?, call.tensor("y")?)?.into()))
        .elementwise()
        .log_of_sum(),
    Op::new("zeta", &[operand("x").drawn(above_one), operand("y").drawn(positive_partner)], zeta).elementwise(),
    Op::new(
        "betainc",
        &[
            operand("a").drawn(|draw| within(draw, Flavour::Positive).into()),
            operand("b").drawn(|draw| within(draw, Flavour::Positive).into()),
            operand("x").drawn(probabilities),
        ],
        |call| Ok(special::betainc(call.tensor("a")?, call.tensor("b")?, call.tensor("x")?)?.into()),
    )
    .elementwise()
    .log_of_sum(),
];

fn on_input(call: &Call, kernel: fn(&Tensor) -> sporecheck_kernels::Result<Tensor>) -> Result {
    Ok(kernel(call.tensor("x")?)?.into())
}

/// The case's flavour or, mostly, the `usual` one. It is never a huge one: there these functions oscillate faster than
/// the floats are spaced, or are a quotient of huge terms.
fn flavour(draw: &mut Draw, usual: Flavour) -> Flavour {
    match draw.flavour() {
        own @ (Flavour::Special | Flavour::Infinite) => own,
        own if own != Flavour::Huge && draw.chance(35) => own,
        _ => usual,
    }
}

fn within(draw: &mut Draw, usual: Flavour) -> Tensor {
    let flavour = flavour(draw, usual);
    draw.flavoured(flavour, draw.dtype(), &draw.shape())
}

fn moved(x: Tensor, step: fn(f64) -> f64) -> Value {
    if x.dtype().category() == Category::Complex { x } else { map1(&x, x.dtype(), step) }.into()
}

fn probabilities(draw: &mut Draw) -> Value {
    let x = within(draw, Flavour::Unit);
    if draw.chance(10) { x.into() } else { moved(x, f64::abs) }
}

fn above_one(draw: &mut Draw) -> Value {
    let x = within(draw, Flavour::Positive);
    if draw.misstep() { x.into() } else { moved(x, |x| x.abs() + 1.125) }
}

fn positive_partner(draw: &mut Draw) -> Value {
    match samplers::broadcastable(draw) {
        Value::Tensor(other) => {
            let flavour = flavour(draw, Flavour::Positive);
            draw.flavoured(flavour, other.dtype(), other.shape()).into()
        }
        number => number,
    }
}

fn order(draw: &mut Draw) -> Value {
    let order = if draw.misstep() { -1 } else { draw.between(1, 4) };
    Tensor::scalar(draw.pick(&[DType::Int64, DType::Int32]), Scalar::Int(order.into())).into()
}

fn polygamma(call: &mut Call) -> Result {
    let order = u32::try_from(call.int("n")?).map_err(|_| Fault::Undefined.because("no derivative has that order"))?;
    Ok(special::polygamma(call.tensor("x")?, order)?.into())
}

/// A negative `eps`, like none, leaves the input as it is. The bounds are numbers of the input's dtype.
fn logit(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let eps = call.optional("eps", Call::single)?.filter(|&eps| eps >= 0.0);
    let bounds = eps.map(|eps| [eps, 1.0 - eps].map(|bound| Scalar::Float(bound).cast(x.dtype()).real()));
    Ok(special::logit(x, bounds)?.into())
}

/// The operand with fewer elements is broadcast to the other, and never both.
fn zeta(call: &mut Call) -> Result {
    let (x, y) = (call.tensor("x")?, call.tensor("y")?);
    if x.len() == y.len() && x.shape() != y.shape() {
        return Err(Fault::Shape.because(format!("shapes {:?} and {:?} differ", x.shape(), y.shape())).into());
    }
    let shape = if x.len() < y.len() { y.shape() } else { x.shape() };
    Ok(special::zeta(&x.broadcast_to(shape)?, &y.broadcast_to(shape)?)?.into())
}
