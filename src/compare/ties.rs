//! Where several indices are right, checks what they pick.

use std::collections::HashSet;

use sporecheck_kernels::{Category, Scalar, Tensor, shape};

use super::leaves;
use crate::Value;
use crate::reference::Ties;

/// For each index, the row-major position in the source that it stands for.
fn positions(ties: &Ties, indices: &Tensor) -> Option<Vec<usize>> {
    let source = ties.source.shape();
    let position = |(flat, index): (usize, i64)| {
        let index = usize::try_from(index).ok()?;
        let Some(axis) = ties.axis.filter(|&axis| axis < source.len()) else {
            return (index < ties.source.len()).then_some(index);
        };
        let mut coordinates = shape::unravel(flat, indices.shape());
        if coordinates.len() < source.len() {
            coordinates.insert(axis.min(coordinates.len()), 0);
        }
        *coordinates.get_mut(axis)? = index;
        (index < source[axis]).then(|| shape::ravel(&coordinates, source))
    };
    indices.to_vec::<i64>().into_iter().enumerate().map(position).collect()
}

/// The leaf that holds the indices, and the positions that the reference and the target pick, if the target picks none twice.
fn picks(ties: &Ties, expected: &[Tensor], actual: &[Tensor]) -> Option<(usize, Vec<usize>, Vec<usize>)> {
    // The result comes first among what is observed, and its indices are its last tensor.
    let leaf = expected
        .iter()
        .take(2)
        .rposition(|tensor| tensor.dtype().category() == Category::Integer && tensor.shape() == expected[0].shape())?;
    let (want, got) = (positions(ties, &expected[leaf])?, positions(ties, actual.get(leaf)?)?);
    (got.len() == want.len() && got.iter().collect::<HashSet<_>>().len() == got.len()).then_some((leaf, want, got))
}

/// The leaf that holds the indices, if the target's pick the same values as the reference's and none twice.
pub(super) fn tied_leaf(ties: &Ties, expected: &[Tensor], actual: &[Tensor]) -> Option<usize> {
    let (leaf, want, got) = picks(ties, expected, actual)?;
    let source = ties.source.to_scalars();
    let is_nan = |value: &Scalar| value.real().is_nan();
    let equal = |(&a, &b): (&usize, &usize)| {
        source.get(a).zip(source.get(b)).is_some_and(|(a, b)| a == b || (is_nan(a) && is_nan(b)))
    };
    want.iter().zip(&got).all(equal).then_some(leaf)
}

/// The values and indices of `expected`, with the target's own picks in each lane that holds a NaN.
pub(crate) fn with_any_picks_beside_nan(ties: &Ties, expected: &Value, actual: &Value) -> Option<Vec<Tensor>> {
    let (expected, actual) = (leaves(expected), leaves(actual));
    let (leaf, want, got) = picks(ties, &expected, &actual)?;
    let lane = |position: usize| {
        let mut coordinates = shape::unravel(position, ties.source.shape());
        coordinates
            .iter_mut()
            .enumerate()
            .filter(|(at, _)| ties.axis.is_none_or(|axis| axis == *at))
            .for_each(|it| *it.1 = 0);
        coordinates
    };
    let source = ties.source.to_scalars();
    let unordered: HashSet<_> = (0..source.len()).filter(|&at| source[at].real().is_nan()).map(lane).collect();
    let mixed = |right: &Tensor, free: Vec<Scalar>| {
        let pairs = right.to_scalars().into_iter().zip(free).zip(&want);
        let numbers: Vec<_> =
            pairs.map(|((right, free), &at)| if unordered.contains(&lane(at)) { free } else { right }).collect();
        Tensor::from_scalars(right.dtype(), right.shape(), &numbers).ok()
    };
    let values = (leaf == 1).then(|| mixed(&expected[0], got.iter().map(|&at| source[at]).collect()));
    values.into_iter().chain([mixed(&expected[leaf], actual[leaf].to_scalars())]).collect()
}
