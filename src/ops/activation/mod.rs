//! Activation functions.

mod softmax;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[softmax::OPS];
