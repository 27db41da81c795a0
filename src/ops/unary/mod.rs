//! Elementwise operations on one operand.

mod bounds;
mod functions;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[bounds::OPS, functions::PLAIN, functions::OPS];
