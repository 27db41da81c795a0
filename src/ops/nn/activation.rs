//! Softmax and its logarithm.

use sporecheck_kernels::{Fault, Tensor, nn};

use crate::generate::samplers;
use crate::ops::tensor::check_complex_cast;
use crate::ops::{Call, Op, Result, Slot, argument, choice, operand};

const SLOTS: &[Slot] = &[
    operand("x"),
    argument("axis", samplers::axis).or("-1"),
    choice("default_axis", &["last", "by_rank"]),
    choice("rank_0", &["refused", "one_lane"]),
];

pub(super) static OPS: &[Op] = &[
    Op::new("softmax", SLOTS, |call| normalise(call, nn::softmax)),
    Op::new("log_softmax", SLOTS, |call| normalise(call, nn::log_softmax)).log_of_sum(),
];

fn normalise(call: &mut Call, kernel: fn(&Tensor, i64) -> sporecheck_kernels::Result<Tensor>) -> Result {
    check_complex_cast(call)?;
    let x = call.tensor("x")?;
    let axis = match call.optional("axis", Call::int)? {
        Some(axis) => axis,
        None if call.text("default_axis")? == "by_rank" => i64::from(![0, 1, 3].contains(&x.rank())),
        None => -1,
    };
    if x.rank() > 0 {
        return Ok(kernel(x, axis)?.into());
    }
    if call.text("rank_0")? == "refused" {
        return Err(Fault::Rank.because("it needs at least one axis").into());
    }
    let lane = kernel(&x.insert_axis(0)?, axis).map_err(|error| Fault::Index.because(error.message))?;
    Ok(lane.reshape(&[])?.into())
}
