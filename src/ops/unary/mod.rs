//! Elementwise operations on one operand.

mod bounds;
mod functions;
mod inspection;
mod scalings;
mod special;

use super::Op;

pub(super) static OPS: &[&[Op]] =
    &[bounds::OPS, functions::PLAIN, functions::OPS, inspection::OPS, scalings::OPS, special::PLAIN, special::OPS];
