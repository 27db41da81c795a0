//! The steps of optimisers, which write into their variable and into the state that they keep beside it.

use sporecheck_kernels::{DType, Fault, Scalar, Tensor, Wide, optimiser, with_wide};

use super::{Call, Op, Result, Slot, argument, operand};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;

// State and gradients are finite: an infinity makes NaN in some ways of writing a running mean, and not in others.
const VARIABLE: Slot = operand("var").drawn(|draw| finite(draw, &draw.shape()));
const GRADIENT: Slot = signed("gradient");
const RATE: Slot = fraction("lr");

pub(super) static OPS: &[Op] = &[
    stepping("gradient_descent", &[VARIABLE, RATE, GRADIENT], |call| {
        with_wide!(call.tensor("var")?.dtype(), W => {
            let rate: W = setting(call, "lr")?;
            take_step(call, ["var"], 1, |[x]: [W; 1], slope| [x.minus(rate.times(slope))])
        })
    }),
    stepping(
        "adagrad",
        &[VARIABLE, squares("accum"), RATE, GRADIENT, argument("update_slots", samplers::flag)],
        |call| {
            let ([rate], accumulates) = (settings(call, ["lr"])?, call.flag("update_slots")?);
            take_step(call, ["var", "accum"], 2, |state, slope| optimiser::adagrad(state, slope, rate, accumulates))
        },
    ),
    stepping(
        "sgd",
        &[
            VARIABLE,
            GRADIENT,
            RATE,
            signed("accum"),
            fraction("momentum"),
            signed("stat"),
            argument("dampening", |draw| draw.pick(&[0.0, 0.0, 0.25]).into()),
            argument("weight_decay", |draw| draw.pick(&[0.5, 0.0, 0.125]).into()),
            argument("nesterov", samplers::flag),
        ],
        sgd,
    ),
    stepping(
        "add_sign",
        &[VARIABLE, signed("m"), RATE, fraction("alpha"), fraction("sign_decay"), fraction("beta"), GRADIENT],
        |call| {
            let [rate, alpha, decay, beta] = settings(call, ["lr", "alpha", "sign_decay", "beta"])?;
            let scale = |agreement| alpha + decay * agreement;
            take_step(call, ["var", "m"], 2, |state, slope| optimiser::by_sign(state, slope, [rate, beta], scale))
        },
    ),
];

fn sgd(call: &mut Call) -> Result {
    let (dampening, decay, ahead) = (call.float("dampening")?, call.float("weight_decay")?, call.flag("nesterov")?);
    if ahead && dampening != 0.0 {
        return Err(Fault::Value.because("Nesterov's momentum takes no dampening").into());
    }
    let [rate, kept] = settings(call, ["lr", "momentum"])?;
    let rule = |state, slope| optimiser::sgd(state, slope, [rate, kept, dampening, decay], ahead);
    take_step(call, ["var", "accum", "stat"], 1, rule)
}

fn finite(draw: &mut Draw, shape: &[usize]) -> Value {
    let flavour = Some(draw.flavour()).filter(|flavour| !flavour.is_extreme()).unwrap_or(Flavour::Ordinary);
    draw.flavoured(flavour, draw.dtype(), shape).into()
}

/// State of either sign, such as a mean of gradients.
const fn signed(name: &'static str) -> Slot {
    operand(name).drawn(|draw| {
        let shape = if draw.misstep() { vec![7] } else { draw.first_shape() };
        finite(draw, &shape)
    })
}

/// State that sums squares.
const fn squares(name: &'static str) -> Slot {
    operand(name).drawn(|draw| draw.flavoured(Flavour::Positive, draw.dtype(), &draw.first_shape()).into())
}

/// A setting between 0 and 1, or for integers a small one.
const fn fraction(name: &'static str) -> Slot {
    argument(name, |draw| {
        let number = if draw.dtype().is_inexact() { draw.pick(&[0.5, 0.125, 0.9, 0.75, 0.1]) } else { 2.0 };
        let is_plain = draw.allows(Class::Float) && draw.dtype() == DType::Float32 && draw.chance(50);
        match is_plain || !draw.allows(Class::Tensor) {
            true => number.into(),
            false => Tensor::scalar(draw.dtype(), Scalar::Float(number)).into(),
        }
    })
}

/// The settings in `slots`. A Python float is a float32 to the kernel.
fn settings<const N: usize>(call: &Call, slots: [&str; N]) -> Result<[f64; N]> {
    let mut numbers = [0.0; N];
    for (number, slot) in numbers.iter_mut().zip(slots) {
        *number = setting::<f64>(call, slot)?;
    }
    Ok(numbers)
}

fn setting<W: Wide>(call: &Call, slot: &str) -> Result<W> {
    let dtype = call.value(slot).tensor().map_or(DType::Float32, Tensor::dtype);
    if dtype != call.tensor("var")?.dtype() {
        let why = format!("`{slot}` differs from the variable in dtype, so the kernel may be given a copy of either");
        return Err(Fault::Undefined.because(why).into());
    }
    Ok(Tensor::scalar(dtype, call.number(slot)?).to_wide()[0])
}

/// Takes one step on the state in `slots`, and gives the first `returned` of them.
fn take_step<W: Wide, const N: usize>(
    call: &Call,
    slots: [&str; N],
    returned: usize,
    rule: impl Fn([W; N], W) -> [W; N],
) -> Result {
    let gradient = call.tensor("gradient")?;
    let mut state = [gradient; N];
    for (tensor, slot) in state.iter_mut().zip(slots) {
        *tensor = call.tensor(slot)?;
        if tensor.shape() != gradient.shape() {
            let why = format!("`{slot}` has shape {:?}, and the gradient {:?}", tensor.shape(), gradient.shape());
            return Err(Fault::Shape.because(why).into());
        }
    }
    optimiser::step(state, gradient, rule)?;
    Ok(if returned == 1 {
        state[0].into()
    } else {
        Value::Tuple(state[..returned].iter().map(|&it| it.into()).collect())
    })
}

const fn stepping(name: &'static str, slots: &'static [Slot], run: fn(&mut Call) -> Result) -> Op {
    Op::new(name, slots, run).returning(super::Returns::Mutation)
}
