//! Softmax and its kin.

use sporecheck_kernels::{Fault, Tensor, nn, unary};

use crate::draw::samplers;
use crate::ops::tensor::check_complex_cast;
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// What an axis of None means. `by_rank` is 0 at ranks 0, 1 and 3, and else 1.
    default_axis: DefaultAxis { Last, ByRank }
    /// What becomes of a tensor of rank 0.
    rank_0: RankZero { Refused, OneLane }
}

const SLOTS: &[Slot] =
    &[operand("x"), argument("axis", samplers::axis).or("-1"), option::<DefaultAxis>(), option::<RankZero>()];

pub(super) static OPS: &[Op] = &[
    Op::new("softmax", SLOTS, |call| normalise(call, nn::softmax)),
    Op::new("log_softmax", SLOTS, |call| normalise(call, nn::log_softmax)).log_of_sum(),
    Op::new("softmin", SLOTS, |call| normalise(call, |x, axis| nn::softmax(&unary::neg(x)?, axis))),
    Op::new("softmax_of_channels", &[operand("x").drawn(|draw| samplers::input_of_rank(draw, 3))], |call| {
        Ok(nn::softmax(call.tensor("x")?, -3)?.into())
    }),
];

/// The axis, which may come as a tuple of one.
fn lone_axis(call: &Call, slot: &str) -> Result<i64> {
    match call.value(slot).items().map(|_| call.ints(slot)).transpose()?.as_deref() {
        None => call.int(slot),
        Some(&[axis]) => Ok(axis),
        Some(axes) => Err(Fault::NoKernel.because(format!("it works along one axis, not {}", axes.len())).into()),
    }
}

fn normalise(call: &mut Call, kernel: fn(&Tensor, i64) -> sporecheck_kernels::Result<Tensor>) -> Result {
    check_complex_cast(call)?;
    let x = call.tensor("x")?;
    let axis = match call.optional("axis", lone_axis)? {
        Some(axis) => axis,
        None if call.option::<DefaultAxis>() == DefaultAxis::ByRank => i64::from(![0, 1, 3].contains(&x.rank())),
        None => -1,
    };
    if x.rank() > 0 {
        return Ok(kernel(x, axis)?.into());
    }
    if call.option::<RankZero>() == RankZero::Refused {
        return Err(Fault::Rank.because("it needs at least one axis").into());
    }
    let lane = kernel(&x.insert_axis(0)?, axis).map_err(|error| Fault::Index.because(error.message))?;
    Ok(lane.reshape(&[])?.into())
}
