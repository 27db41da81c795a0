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

/// The int in `slot`, which must be above zero.
fn positive(call: &Call, slot: &str) -> Result<usize> {
    let int = call.int(slot)?;
    let refusal = || Fault::Value.because(format!("`{slot}` must be positive, not {int}")).into();
    usize::try_from(int).ok().filter(|&int| int > 0).ok_or_else(refusal)
}

fn tuple(tensors: Vec<Tensor>) -> Value {
    Value::Tuple(tensors.into_iter().map(Value::Tensor).collect())
}
