//! Matrix products, inverses and traces.

mod matrices;
mod products;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[matrices::OPS, products::OPS];
