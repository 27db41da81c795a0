//! Elementwise operations on two operands.

mod arithmetic;
mod comparison;
mod composites;
mod functions;
mod samplers;
mod sums;

use sporecheck_kernels::Tensor;

use super::{Call, Op, Result, Slot, operand};

pub(super) static OPS: &[&[Op]] =
    &[arithmetic::OPS, arithmetic::REFLECTED, comparison::OPS, composites::OPS, functions::OPS, sums::OPS];

const X: Slot = operand("x").drawn(samplers::left);
const Y: Slot = operand("y").drawn(samplers::right);
const DIVISOR: Slot = operand("y").drawn(samplers::divisor);

/// Runs a kernel on the operands.
fn on_pair(call: &Call, kernel: impl FnOnce(&Tensor, &Tensor) -> sporecheck_kernels::Result<Tensor>) -> Result {
    Ok(kernel(call.tensor("x")?, call.tensor("y")?)?.into())
}

fn nonzero(integer: i128) -> i128 {
    if integer == 0 { 1 } else { integer }
}
