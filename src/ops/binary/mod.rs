//! Elementwise operations on two operands.

use super::Op;

pub(super) static OPS: &[&[Op]] = &[];
