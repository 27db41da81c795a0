//! The product of a chain of matrices, in its cheapest order.

use super::matmul;
use crate::{Fault, Result, Tensor};

/// The most factors whose order is worth searching.
const MAX_FACTORS: usize = 256;

/// The product of matrices, of which the first and the last may be vectors.
///
/// The order shows in the result: partial products are rounded, and an infinity may meet a zero in one order only.
pub fn chain_product(factors: &[Tensor]) -> Result<Tensor> {
    let [first, middle @ .., last] = factors else {
        return Err(Fault::Value.because("a chain needs at least two factors"));
    };
    if middle.iter().any(|x| x.rank() != 2) || [first, last].iter().any(|end| !(1..=2).contains(&end.rank())) {
        return Err(Fault::Rank.because("a chain has matrices, and may have a vector at either end"));
    }
    if factors.len() > MAX_FACTORS {
        return Err(Fault::Limit.because(format!("a chain may have at most {MAX_FACTORS} factors")));
    }
    let mut lens = vec![if first.rank() == 1 { 1 } else { first.shape()[0] }];
    lens.extend(factors[1..].iter().map(|x| x.shape()[0]));
    lens.push(last.shape().get(1).map_or(1, |&columns| columns));
    multiply(factors, &cheapest_splits(&lens), 0, factors.len() - 1)
}

/// For the factors `i..=j`, the fewest multiplications and the factor that the left part then ends with.
fn cheapest_splits(lens: &[usize]) -> Vec<Vec<(u128, usize)>> {
    let count = lens.len() - 1;
    let mut best = vec![vec![(0, 0); count]; count];
    for (i, j) in (1..count).flat_map(|span| (span..count).map(move |j| (j - span, j))) {
        let joining = |k: usize| [i, k + 1, j + 1].map(|at| lens[at] as u128).iter().product::<u128>();
        best[i][j] = (i..j).map(|k| (best[i][k].0 + best[k + 1][j].0 + joining(k), k)).min().unwrap_or_default();
    }
    best
}

fn multiply(factors: &[Tensor], splits: &[Vec<(u128, usize)>], i: usize, j: usize) -> Result<Tensor> {
    if i == j {
        return Ok(factors[i].clone());
    }
    let (_, k) = splits[i][j];
    matmul(&multiply(factors, splits, i, k)?, &multiply(factors, splits, k + 1, j)?)
}
