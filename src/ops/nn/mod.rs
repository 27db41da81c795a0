//! The functions of neural networks.

mod adaptive;
mod columns;
mod convolution;
mod dense;
mod fractional;
mod geometry;
mod images;
mod normalization;
mod operator_classes;
mod padding;
mod pooling;
mod recurrent;
mod reshaping;
mod resize;
mod sampling;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[
    adaptive::OPS,
    columns::OPS,
    convolution::OPS,
    dense::OPS,
    fractional::OPS,
    images::OPS,
    normalization::OPS,
    operator_classes::OPS,
    padding::OPS,
    pooling::OPS,
    recurrent::OPS,
    reshaping::OPS,
    resize::OPS,
    sampling::OPS,
];
