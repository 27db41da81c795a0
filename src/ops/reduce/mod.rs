//! Reductions, scans and orderings.

use super::Op;

pub(super) static OPS: &[&[Op]] = &[];
