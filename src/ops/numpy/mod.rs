//! The functions of mindspore.numpy that no tensor method shares.

mod arithmetic;
mod vectors;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[arithmetic::OPS, vectors::OPS];
