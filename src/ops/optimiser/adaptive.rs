//! Steps whose length adapts to the gradients that each element has had.

use sporecheck_kernels::optimiser;

use super::{GRADIENT, RATE, VARIABLE, fraction, settings, signed, squares, stepping, take_step};
use crate::draw::samplers;
use crate::ops::{Call, Op, Result, Slot, argument};

const M: Slot = signed("m");
const V: Slot = squares("v");
const ACCUM: Slot = squares("accum");
const POWER_1: Slot = fraction("beta1_power");
const POWER_2: Slot = fraction("beta2_power");
const BETA_1: Slot = fraction("beta1");
const BETA_2: Slot = fraction("beta2");
const EPSILON: Slot = fraction("epsilon");
const DECAY: Slot = fraction("decay");
const MOMENTUM: Slot = fraction("momentum");
const NESTEROV: Slot = argument("use_nesterov", samplers::flag);
const UPDATE_SLOTS: Slot = argument("update_slots", samplers::flag);

const MOMENTS: [&str; 3] = ["var", "m", "v"];
const RMS: [&str; 4] = ["lr", "decay", "momentum", "epsilon"];
/// What plain Adagrad adds under its root.
const ADAGRAD_GUARD: f64 = 1e-8;

pub(super) static OPS: &[Op] = &[
    stepping("adam", &[VARIABLE, M, V, POWER_1, POWER_2, RATE, BETA_1, BETA_2, EPSILON, GRADIENT, NESTEROV], |call| {
        let (settings, ahead) = (unbiased(call)?, call.flag("use_nesterov")?);
        take_step(call, MOMENTS, 3, |state, slope| optimiser::adam(state, slope, settings, ahead))
    }),
    stepping("decaying_adam", &[VARIABLE, M, V, RATE, BETA_1, BETA_2, EPSILON, DECAY, GRADIENT], |call| {
        let [decay, settings @ ..] = settings(call, ["decay", "lr", "beta1", "beta2", "epsilon"])?;
        take_step(call, MOMENTS, 3, |state, slope| optimiser::decaying_adam(state, slope, settings, decay))
    }),
    stepping(
        "amsgrad",
        &[VARIABLE, M, V, squares("vhat"), POWER_1, POWER_2, RATE, BETA_1, BETA_2, EPSILON, GRADIENT],
        |call| {
            let settings = unbiased(call)?;
            take_step(call, ["var", "m", "v", "vhat"], 4, |state, slope| optimiser::amsgrad(state, slope, settings))
        },
    ),
    stepping("adamax", &[VARIABLE, M, V, POWER_1, RATE, BETA_1, BETA_2, EPSILON, GRADIENT], |call| {
        let settings = settings(call, ["lr", "beta1", "beta2", "epsilon", "beta1_power"])?;
        take_step(call, MOMENTS, 3, |state, slope| optimiser::adamax(state, slope, settings))
    }),
    stepping("adadelta", &[VARIABLE, ACCUM, squares("moves"), RATE, fraction("rho"), EPSILON, GRADIENT], |call| {
        let settings = settings(call, ["lr", "rho", "epsilon"])?;
        take_step(call, ["var", "accum", "moves"], 3, |state, slope| optimiser::adadelta(state, slope, settings))
    }),
    stepping("adagrad", &[VARIABLE, ACCUM, RATE, GRADIENT, UPDATE_SLOTS], |call| adagrad(call, ADAGRAD_GUARD, 0.0)),
    stepping("adagrad_with_epsilon", &[VARIABLE, ACCUM, RATE, GRADIENT, EPSILON, UPDATE_SLOTS], |call| {
        adagrad(call, 0.0, call.float("epsilon")?)
    }),
    stepping("proximal_adagrad", &[VARIABLE, ACCUM, RATE, fraction("l1"), fraction("l2"), GRADIENT], |call| {
        let settings = settings(call, ["lr", "l1", "l2"])?;
        take_step(call, ["var", "accum"], 2, |state, slope| optimiser::proximal_adagrad(state, slope, settings))
    }),
    stepping("rms_prop", &[VARIABLE, V, M, RATE, GRADIENT, DECAY, MOMENTUM, EPSILON], |call| {
        let settings = settings(call, RMS)?;
        take_step(call, ["var", "v", "m"], 1, |state, slope| optimiser::rms_prop(state, slope, settings))
    }),
    stepping("centred_rms_prop", &[VARIABLE, signed("mean"), V, M, GRADIENT, RATE, DECAY, MOMENTUM, EPSILON], |call| {
        let settings = settings(call, RMS)?;
        let rule = |state, slope| optimiser::centred_rms_prop(state, slope, settings);
        take_step(call, ["var", "mean", "v", "m"], 1, rule)
    }),
];

/// The settings of Adam, with the rate corrected by the powers of the betas.
fn unbiased(call: &Call) -> Result<[f64; 4]> {
    let rate = optimiser::unbiased_rate(settings(call, ["lr", "beta1_power", "beta2_power"])?);
    let [beta1, beta2, epsilon] = settings(call, ["beta1", "beta2", "epsilon"])?;
    Ok([rate, beta1, beta2, epsilon])
}

fn adagrad(call: &Call, under: f64, beside: f64) -> Result {
    let ([rate], accumulates) = (settings(call, ["lr"])?, call.flag("update_slots")?);
    let rule = |state, slope| optimiser::adagrad(state, slope, [rate, under, beside], accumulates);
    take_step(call, ["var", "accum"], 2, rule)
}
