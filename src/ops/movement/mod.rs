//! Ops that rearrange elements without computing on them.

mod axes;
mod join;
mod layout;
mod pad;
mod rearrange;
mod repeat;
mod reshape;
mod split;

use sporecheck_kernels::{Fault, Tensor};

use super::{Call, Op, Result};
use crate::Value;

pub(super) static OPS: &[&[Op]] =
    &[axes::OPS, join::OPS, layout::OPS, pad::OPS, rearrange::OPS, repeat::OPS, reshape::OPS, split::OPS];

/// The ints in `slot`, none of which may be negative.
fn lengths(call: &Call, slot: &str) -> Result<Vec<usize>> {
    let length = |int: i64| usize::try_from(int).map_err(|_| Fault::Value.because(format!("`{slot}` cannot be {int}")));
    Ok(call.ints(slot)?.into_iter().map(length).collect::<std::result::Result<_, _>>()?)
}

/// The int in `slot`, which must be above zero.
fn positive(call: &Call, slot: &str) -> Result<usize> {
    let int = call.int(slot)?;
    let refusal = || Fault::Value.because(format!("`{slot}` must be positive, not {int}")).into();
    usize::try_from(int).ok().filter(|&int| int > 0).ok_or_else(refusal)
}

fn tuple(tensors: Vec<Tensor>) -> Value {
    Value::Tuple(tensors.into_iter().map(Value::Tensor).collect())
}
