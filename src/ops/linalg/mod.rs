//! Matrix products, and the functions of mindspore.numpy and neural networks.

mod activation;
mod images;
mod losses;
mod matrices;
mod numpy_arithmetic;
mod numpy_vectors;
mod operator_classes;
mod products;
mod shapes;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[
    activation::OPS,
    images::OPS,
    losses::OPS,
    matrices::OPS,
    numpy_arithmetic::OPS,
    numpy_vectors::OPS,
    operator_classes::OPS,
    products::OPS,
];
