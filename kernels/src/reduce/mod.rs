//! Reductions, scans and orderings along axes.
//!
//! A reduction takes the axes to remove, counted from the front, and `keep`, which leaves them at length 1.

mod fold;
mod norm;
mod order;
mod scan;
mod search;

pub use fold::{
    all, any, cumsum, logsumexp, mean, nansum, prod, squared_deviations, standard_deviation, sum, variance,
};
pub use norm::{l2_normalize, renorm, singular_values, vector_norm};
pub use order::{End, Picked, extreme, median, nanmedian, quantiles, sort, top};
pub use scan::{Accumulation, Sweep, differences, neighbours, running_extreme, scan};
pub use search::{Side, absent_from, is_in_top, run_starts, search_sorted};

use crate::{DType, Lanes, Result, Tensor, Wide};

/// `f` of each lane of `x` over `axes`, cast to `dtype`.
fn each_lane<W: Wide, O: Wide>(
    x: &Tensor,
    axes: &[usize],
    keep: bool,
    dtype: DType,
    f: impl Fn(&[W]) -> O,
) -> Result<Tensor> {
    let lanes = Lanes::over(x, axes)?;
    lanes.reduced(dtype, keep, &lanes.iter().map(f).collect::<Vec<_>>())
}
