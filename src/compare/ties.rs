//! Where several indices are right, checks what they pick.

use std::collections::HashSet;

use sporecheck_kernels::{Category, Scalar, Tensor, shape};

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

/// The leaf that holds the indices, if the target's pick the same values as the reference's and none twice.
pub(super) fn tied_leaf(ties: &Ties, expected: &[Tensor], actual: &[Tensor]) -> Option<usize> {
    // The result comes first among what is observed, and its indices are its last tensor.
    let leaf = expected
        .iter()
        .take(2)
        .rposition(|tensor| tensor.dtype().category() == Category::Integer && tensor.shape() == expected[0].shape())?;
    let (want, got) = (positions(ties, &expected[leaf])?, positions(ties, &actual[leaf])?);
    let source = ties.source.to_scalars();
    let is_nan = |value: &Scalar| value.real().is_nan();
    let equal = |(&a, &b): (&usize, &usize)| {
        source.get(a).zip(source.get(b)).is_some_and(|(a, b)| a == b || (is_nan(a) && is_nan(b)))
    };
    (want.iter().zip(&got).all(equal) && got.iter().collect::<HashSet<_>>().len() == got.len()).then_some(leaf)
}
