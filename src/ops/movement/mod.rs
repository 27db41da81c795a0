//! Ops that rearrange elements without computing on them.

mod axes;
mod bands;
mod blocks;
mod diagonals;
mod join;
mod layout;
mod pad;
mod rearrange;
mod repeat;
mod reshape;
mod sections;
mod slices;
mod split;
mod stacks;
mod turns;

pub(super) use bands::int_or_int32;
use sporecheck_kernels::{Fault, Tensor};

use super::{Call, Op, Result};
use crate::Value;

pub(super) static OPS: &[&[Op]] = &[
    axes::OPS,
    bands::OPS,
    blocks::OPS,
    diagonals::OPS,
    join::OPS,
    layout::OPS,
    pad::OPS,
    rearrange::OPS,
    repeat::OPS,
    reshape::OPS,
    sections::OPS,
    slices::OPS,
    split::OPS,
    stacks::OPS,
    turns::OPS,
];

/// The int in `slot`, which must be above zero.
fn positive(call: &Call, slot: &str) -> Result<usize> {
    let int = call.int(slot)?;
    let refusal = || Fault::Value.because(format!("`{slot}` must be positive, not {int}")).into();
    usize::try_from(int).ok().filter(|&int| int > 0).ok_or_else(refusal)
}

fn tuple(tensors: Vec<Tensor>) -> Value {
    Value::Tuple(tensors.into_iter().map(Value::Tensor).collect())
}
