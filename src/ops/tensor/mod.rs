//! The tensor itself: making one, converting it, and reading from it.

mod construct;
mod convert;
mod fill;
mod inspect;
mod overwrite;
mod ranges;
mod reshaped;

pub(super) use convert::{can_fill, check_complex_cast};

use super::Op;

pub(super) static OPS: &[&[Op]] =
    &[construct::OPS, convert::OPS, fill::OPS, inspect::OPS, overwrite::OPS, ranges::OPS, reshaped::OPS];
