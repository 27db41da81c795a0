//! The functions of neural networks.

mod activation;
mod images;
mod losses;
mod operator_classes;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[activation::OPS, images::OPS, losses::OPS, operator_classes::OPS];
