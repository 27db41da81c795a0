//! The steps of optimisers, which write into their variable and into the state that they keep beside it.

use sporecheck_kernels::optimiser::{self, Adam};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, Wide, with_wide};

use super::{Call, Op, Result, Slot, argument, operand};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;

// State and gradients are finite: an infinity makes NaN in some ways of writing a running mean, and not in others.
const VARIABLE: Slot = operand("var").drawn(|draw| finite(draw, &draw.shape()));
const GRADIENT: Slot = signed("gradient");
const RATE: Slot = fraction("lr");
const MEAN: Slot = signed("m");
const SQUARES: Slot = squares("v");
const ACCUM: Slot = squares("accum");
const MEAN_SQUARE: Slot = squares("mean_square");
const MOMENT: Slot = signed("moment");
const BETA1: Slot = fraction("beta1");
const BETA2: Slot = fraction("beta2");
const POWER1: Slot = fraction("beta1_power");
const POWER2: Slot = fraction("beta2_power");
const GUARD: Slot = fraction("epsilon");
const DECAY: Slot = fraction("decay");
const L1: Slot = fraction("l1");
const L2: Slot = fraction("l2");
const UPDATES: Slot = argument("update_slots", samplers::flag);
const NESTEROV: Slot = argument("use_nesterov", samplers::flag);

pub(super) static OPS: &[Op] = &[
    stepping("gradient_descent", &[VARIABLE, RATE, GRADIENT], |call| {
        with_wide!(call.tensor("var")?.dtype(), W => {
            let rate: W = setting(call, "lr")?;
            take_step(call, ["var"], 1, |[x]: [W; 1], slope| [x.minus(rate.times(slope))])
        })
    }),
    stepping("adagrad", &[VARIABLE, ACCUM, RATE, GRADIENT, UPDATES], |call| {
        let ([rate], accumulates) = (settings(call, ["lr"])?, call.flag("update_slots")?);
        take_step(call, ["var", "accum"], 2, |state, slope| optimiser::adagrad(state, slope, rate, accumulates))
    }),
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
    stepping(
        "power_sign",
        &[VARIABLE, signed("m"), RATE, fraction("logbase"), fraction("sign_decay"), fraction("beta"), GRADIENT],
        |call| {
            let [rate, exponent, decay, beta] = settings(call, ["lr", "logbase", "sign_decay", "beta"])?;
            let scale = |agreement: f64| (exponent * decay * agreement).exp();
            take_step(call, ["var", "m"], 2, |state, slope| optimiser::by_sign(state, slope, [rate, beta], scale))
        },
    ),
    stepping("momentum", &[VARIABLE, signed("accum"), RATE, GRADIENT, fraction("momentum"), NESTEROV], |call| {
        with_wide!(call.tensor("var")?.dtype(), W => {
            let (given, ahead) = ([setting::<W>(call, "lr")?, setting(call, "momentum")?], call.flag("use_nesterov")?);
            take_step(call, ["var", "accum"], 1, |state, slope| optimiser::momentum(state, slope, given, ahead))
        })
    }),
    stepping(
        "adam",
        &[VARIABLE, MEAN, SQUARES, POWER1, POWER2, RATE, BETA1, BETA2, GUARD, GRADIENT, NESTEROV],
        |call| {
            let (adam, ahead) = (unbiased_adam(call)?, call.flag("use_nesterov")?);
            take_step(call, ["var", "m", "v"], 3, |state, slope| adam.step(state, slope, 0.0, ahead))
        },
    ),
    stepping("decaying_adam", &[VARIABLE, MEAN, SQUARES, RATE, BETA1, BETA2, GUARD, DECAY, GRADIENT], |call| {
        let (adam, [decay]) = (adam(call)?, settings(call, ["decay"])?);
        take_step(call, ["var", "m", "v"], 3, |state, slope| adam.step(state, slope, decay, false))
    }),
    stepping(
        "amsgrad",
        &[VARIABLE, MEAN, SQUARES, squares("vhat"), POWER1, POWER2, RATE, BETA1, BETA2, GUARD, GRADIENT],
        |call| {
            let adam = unbiased_adam(call)?;
            take_step(call, ["var", "m", "v", "vhat"], 4, |state, slope| adam.amsgrad(state, slope))
        },
    ),
    stepping("ada_max", &[VARIABLE, MEAN, SQUARES, POWER1, RATE, BETA1, BETA2, GUARD, GRADIENT], |call| {
        let adam = adam(call)?.unbiased([settings(call, ["beta1_power"])?[0], 0.0]);
        take_step(call, ["var", "m", "v"], 3, |state, slope| adam.ada_max(state, slope))
    }),
    stepping("adadelta", &[VARIABLE, ACCUM, squares("accum_update"), RATE, fraction("rho"), GUARD, GRADIENT], |call| {
        let given = settings(call, ["lr", "rho", "epsilon"])?;
        take_step(call, ["var", "accum", "accum_update"], 3, |state, slope| optimiser::adadelta(state, slope, given))
    }),
    stepping("guarded_adagrad", &[VARIABLE, ACCUM, RATE, GRADIENT, GUARD, UPDATES], |call| {
        let (given, accumulates) = ([settings(call, ["lr"])?[0], call.single("epsilon")?], call.flag("update_slots")?);
        take_step(call, ["var", "accum"], 2, |state, slope| {
            optimiser::guarded_adagrad(state, slope, given, accumulates)
        })
    }),
    stepping(
        "rms_prop",
        &[VARIABLE, MEAN_SQUARE, MOMENT, RATE, GRADIENT, DECAY, fraction("momentum"), GUARD],
        |call| {
            let given =
                [settings(call, ["lr"])?[0], call.single("decay")?, call.single("momentum")?, call.single("epsilon")?];
            take_step(call, ["var", "mean_square", "moment"], 1, |state, slope| {
                optimiser::rms_prop(state, slope, given)
            })
        },
    ),
    stepping(
        "centred_rms_prop",
        &[VARIABLE, signed("mean_gradient"), MEAN_SQUARE, MOMENT, GRADIENT, RATE, DECAY, fraction("momentum"), GUARD],
        |call| {
            let given = settings(call, ["lr", "decay", "momentum", "epsilon"])?;
            let rule = |state, slope| optimiser::centred_rms_prop(state, slope, given);
            take_step(call, ["var", "mean_gradient", "mean_square", "moment"], 1, rule)
        },
    ),
    stepping("proximal_descent", &[VARIABLE, RATE, L1, L2, GRADIENT], |call| {
        let given = settings(call, ["lr", "l1", "l2"])?;
        take_step(call, ["var"], 1, |[x], slope| [optimiser::proximal(x, slope, given)])
    }),
    stepping("proximal_adagrad", &[VARIABLE, ACCUM, RATE, L1, L2, GRADIENT], |call| {
        let [rate, l1, l2] = settings(call, ["lr", "l1", "l2"])?;
        take_step(call, ["var", "accum"], 2, |[x, squares]: [f64; 2], slope| {
            let squares = squares + slope * slope;
            [optimiser::proximal(x, slope, [rate / squares.sqrt(), l1, l2]), squares]
        })
    }),
    stepping(
        "ftrl",
        &[
            VARIABLE,
            ACCUM,
            signed("linear"),
            operand("gradient").drawn(felt_gradient),
            RATE,
            argument("l1", |draw| one_of(draw, &[0.0, 0.0, 0.0, 0.5])),
            L2,
            argument("lr_power", |draw| one_of(draw, &[-0.5, -1.0])),
        ],
        |call| {
            let given = settings(call, ["lr", "l1", "l2", "lr_power"])?;
            take_step(call, ["var", "accum", "linear"], 1, |state, slope| optimiser::ftrl(state, slope, given))
        },
    ),
];

fn adam(call: &Call) -> Result<Adam> {
    let [rate, first, second, guard] = settings(call, ["lr", "beta1", "beta2", "epsilon"])?;
    Ok(Adam { rate, kept: [first, second], guard })
}

fn unbiased_adam(call: &Call) -> Result<Adam> {
    Ok(adam(call)?.unbiased(settings(call, ["beta1_power", "beta2_power"])?))
}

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

/// A gradient that at least doubles `accum`, as the roots of two close sums cancel in any precision.
fn felt_gradient(draw: &mut Draw) -> Value {
    let Some(squares) = draw.earlier("accum").tensor().cloned() else { return Value::None };
    let slope = |square: f64| square.sqrt() * draw.pick(&[1.5, -1.25, 2.0, -3.0]);
    let slopes: Vec<f64> = squares.to_wide().into_iter().map(slope).collect();
    Tensor::from_wide(draw.dtype(), squares.shape(), &slopes).ok().into()
}

/// A setting between 0 and 1, or for integers a small one.
const fn fraction(name: &'static str) -> Slot {
    argument(name, |draw| one_of(draw, &[0.5, 0.125, 0.9, 0.75, 0.1]))
}

fn one_of(draw: &mut Draw, settings: &[f64]) -> Value {
    let number = if draw.dtype().is_inexact() { draw.pick(settings) } else { 2.0 };
    let is_plain = draw.allows(Class::Float) && draw.dtype() == DType::Float32 && draw.chance(50);
    match is_plain || !draw.allows(Class::Tensor) {
        true => number.into(),
        false => Tensor::scalar(draw.dtype(), Scalar::Float(number)).into(),
    }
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
