//! Reductions, scans and orderings along axes.

mod axes;
mod counts;
mod covariance;
mod extremes;
mod norm;
mod ordering;
mod scaling;
mod scans;
mod search;
mod statistics;
mod totals;

use super::Op;

pub(super) static OPS: &[&[Op]] = &[
    totals::OPS,
    statistics::OPS,
    extremes::OPS,
    ordering::OPS,
    norm::OPS,
    counts::OPS,
    covariance::OPS,
    scaling::OPS,
    scans::OPS,
    search::OPS,
];
