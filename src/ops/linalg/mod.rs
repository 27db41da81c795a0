//! Matrix products, and the functions of mindspore.numpy and neural networks.

use super::Op;

pub(super) static OPS: &[&[Op]] = &[];
