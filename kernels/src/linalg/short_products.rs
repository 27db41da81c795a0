//! Products in which each result has only a few terms.

use crate::{Fault, Lanes, Result, Tensor, Wide, with_wide};

/// The cross products of the vectors along `axis`, in tensors of one shape.
pub fn cross(a: &Tensor, b: &Tensor, axis: usize) -> Result<Tensor> {
    if a.shape().get(axis) != Some(&3) || a.shape() != b.shape() {
        return Err(Fault::Shape.because(format!("shape {:?} has no vectors of 3 along axis {axis}", a.shape())));
    }
    with_wide!(a.dtype(), W => {
        let (left, right) = (Lanes::<W>::over(a, &[axis])?, Lanes::<W>::over(b, &[axis])?);
        let one = |(a, b): (&[W], &[W])| [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i].times(b[j]).minus(a[j].times(b[i])));
        left.along(a.dtype(), 3, &left.iter().zip(right.iter()).flat_map(one).collect::<Vec<W>>())
    })
}

/// The product of tridiagonal matrices and `b`. Each band, the lowest first, is one row with an element for each of
/// their rows; the two elements that fall outside the matrix are not read.
pub fn tridiagonal_product(bands: [&Tensor; 3], b: &Tensor) -> Result<Tensor> {
    let [ref batch @ .., rows, columns] = *b.shape() else {
        return Err(Fault::Rank.because(format!("the right factor needs rank 2 or more, not {}", b.rank())));
    };
    let band_shape = [batch, &[1, rows]].concat();
    if bands.iter().any(|band| band.shape() != band_shape) {
        return Err(Fault::Shape.because(format!("each band needs the shape {band_shape:?}")));
    }
    with_wide!(b.dtype(), W => {
        let ([below, main, above], right) = (bands.map(Tensor::to_wide::<W>), b.to_wide::<W>());
        let element = |at: usize| {
            let row = at / columns;
            let earlier = (!row.is_multiple_of(rows)).then(|| below[row].times(right[at - columns]));
            let later = (row % rows + 1 < rows).then(|| above[row].times(right[at + columns]));
            earlier.into_iter().chain(later).fold(main[row].times(right[at]), W::plus)
        };
        Tensor::from_wide(b.dtype(), b.shape(), &(0..right.len()).map(element).collect::<Vec<W>>())
    })
}
