//! Operations that rearrange elements.

use super::Op;

pub(super) static OPS: &[&[Op]] = &[];
