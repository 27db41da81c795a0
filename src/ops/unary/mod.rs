//! Elementwise operations on one operand.

use super::Op;

pub(super) static OPS: &[&[Op]] = &[];
