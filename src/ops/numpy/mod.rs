//! The functions of mindspore.numpy. Upstream writes them in Python over `ops`, so most are composites.

mod arguments;
mod drawing;
mod steps;

mod arithmetic;
mod arrays;
mod axes;
mod bins;
mod calculus;
mod choices;
mod covariance;
mod diagonals;
mod division;
mod elementwise;
mod grids;
mod histograms;
mod joins;
mod norms;
mod padding;
mod polynomials;
mod positions;
mod products;
mod reductions;
mod sets;
mod spaces;
mod splits;
mod types;
mod vectors;
mod without_nan;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[
    arithmetic::OPS,
    arrays::OPS,
    axes::OPS,
    bins::OPS,
    calculus::OPS,
    choices::OPS,
    covariance::OPS,
    diagonals::OPS,
    division::OPS,
    elementwise::OPS,
    grids::OPS,
    histograms::OPS,
    joins::OPS,
    norms::OPS,
    padding::OPS,
    polynomials::OPS,
    positions::OPS,
    products::OPS,
    reductions::OPS,
    sets::OPS,
    spaces::OPS,
    splits::OPS,
    types::OPS,
    vectors::OPS,
    without_nan::OPS,
];
