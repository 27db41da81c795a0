//! Reductions, scans and orderings along axes.

mod axes;
mod extremes;
mod norm;
mod ordering;
mod statistics;
mod totals;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[totals::OPS, statistics::OPS, extremes::OPS, ordering::OPS, norm::OPS];
