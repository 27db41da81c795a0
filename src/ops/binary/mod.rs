//! Elementwise operations on two operands.

mod arithmetic;
mod comparison;
mod composites;
mod samplers;

use sporecheck_kernels::Tensor;

use super::{Call, Op, Result, Slot, choice, operand};

pub(super) static OPS: &[&[Op]] = &[arithmetic::OPS, comparison::OPS, composites::OPS];

const X: Slot = operand("x").drawn(samplers::left);
const Y: Slot = operand("y").drawn(samplers::right);
const DIVISOR: Slot = operand("y").drawn(samplers::divisor);
/// `reflected` is for methods such as `__rsub__`, whose receiver is the right operand.
const ORDER: Slot = choice("order", &["forward", "reflected"]);

/// Runs a kernel on the operands.
fn on_pair(call: &Call, kernel: impl FnOnce(&Tensor, &Tensor) -> sporecheck_kernels::Result<Tensor>) -> Result {
    Ok(kernel(call.tensor("x")?, call.tensor("y")?)?.into())
}

/// As [`on_pair`], for an op that has the slot [`ORDER`].
fn in_order(call: &Call, kernel: impl FnOnce(&Tensor, &Tensor) -> sporecheck_kernels::Result<Tensor>) -> Result {
    if call.text("order")? == "reflected" { on_pair(call, |x, y| kernel(y, x)) } else { on_pair(call, kernel) }
}

fn nonzero(integer: i128) -> i128 {
    if integer == 0 { 1 } else { integer }
}
