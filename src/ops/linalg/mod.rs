//! Matrix products, inverses and traces.

mod contractions;
mod matrices;
mod products;
mod vectors;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[contractions::OPS, matrices::OPS, products::OPS, vectors::OPS];
