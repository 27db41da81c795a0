//! Products, linear systems, factorisations and functions of matrices.

mod conditioned;
mod contractions;
mod factors;
mod functions;
mod matrices;
mod norms;
mod products;
mod systems;
mod vectors;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[
    contractions::OPS,
    factors::OPS,
    functions::OPS,
    matrices::OPS,
    norms::OPS,
    products::OPS,
    systems::OPS,
    vectors::OPS,
];
