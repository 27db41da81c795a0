//! Steps along the gradient, or along a running mean of it.

use sporecheck_kernels::{Fault, Wide, optimiser, with_wide};

use super::{GRADIENT, RATE, VARIABLE, fraction, setting, settings, signed, stepping, take_step};
use crate::draw::samplers;
use crate::ops::{Call, Op, Result, argument};

pub(super) static OPS: &[Op] = &[
    stepping("gradient_descent", &[VARIABLE, RATE, GRADIENT], |call| {
        with_wide!(call.tensor("var")?.dtype(), W => {
            let rate: W = setting(call, "lr")?;
            take_step(call, ["var"], 1, |[x]: [W; 1], slope| [x.minus(rate.times(slope))])
        })
    }),
    stepping("proximal_descent", &[VARIABLE, RATE, fraction("l1"), fraction("l2"), GRADIENT], |call| {
        let settings = settings(call, ["lr", "l1", "l2"])?;
        take_step(call, ["var"], 1, |state, slope| optimiser::proximal_descent(state, slope, settings))
    }),
    stepping("momentum", &[VARIABLE, signed("accum"), RATE, GRADIENT, fraction("momentum")], |call| {
        with_wide!(call.tensor("var")?.dtype(), W => {
            let settings: [W; 2] = [setting(call, "lr")?, setting(call, "momentum")?];
            take_step(call, ["var", "accum"], 1, |state, slope| optimiser::momentum(state, slope, settings))
        })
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
            let [rate, base, decay, beta] = settings(call, ["lr", "logbase", "sign_decay", "beta"])?;
            let rule = |state, slope| optimiser::power_sign(state, slope, [rate, beta], base * decay);
            take_step(call, ["var", "m"], 2, rule)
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
