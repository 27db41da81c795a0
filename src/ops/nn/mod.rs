//! The functions of neural networks.

mod images;
mod operator_classes;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[images::OPS, operator_classes::OPS];
