//! Losses and distances.

mod entropy;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[entropy::OPS];
