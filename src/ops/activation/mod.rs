//! Activation functions.

mod piecewise;
mod smooth;
mod softmax;

use super::{Call, Op, Result, Slot, argument, operand};
use crate::Value;

pub(super) static OPS: &[&[Op]] = &[piecewise::OPS, smooth::OPS, softmax::OPS];

const X: Slot = operand("x");
const INPLACE: Slot = argument("inplace", |draw| draw.chance(20).into()).or("False");

/// `result`, written into the input if the call asks for that.
fn deliver(call: &Call, result: Value) -> Result {
    let (Some(result), true) = (result.tensor(), call.flag("inplace")?) else { return Ok(result) };
    let x = call.tensor("x")?;
    x.assign(result)?;
    Ok(x.into())
}

/// The op of a kernel that has no options.
macro_rules! plain {
    ($name:ident) => {
        Op::new(stringify!($name), &[X], |call| Ok(activation::$name(call.tensor("x")?).into())).elementwise()
    };
}
use plain;
