//! Subscripts, gathers, scatters and masks.

use super::Op;

pub(super) static OPS: &[&[Op]] = &[];
