//! Distances between the rows of matrices.

use crate::{Fault, Result, Tensor, shape};

/// The `order`-norm of `a - b`. Order 0 counts the places where they differ.
fn distance(a: &[f64], b: &[f64], order: f64) -> f64 {
    let gaps = a.iter().zip(b).map(|(a, b)| (a - b).abs());
    match order {
        0.0 => gaps.map(|gap| gap.ceil().clamp(0.0, 1.0)).sum(),
        2.0 => gaps.map(|gap| gap * gap).sum::<f64>().sqrt(),
        f64::INFINITY => gaps.fold(0.0, |widest, gap| if gap > widest || gap.is_nan() { gap } else { widest }),
        _ => libm::pow(gaps.map(|gap| libm::pow(gap, order)).sum(), order.recip()),
    }
}

fn row(elements: &[f64], width: usize, index: usize) -> &[f64] {
    &elements[index * width..(index + 1) * width]
}

/// The distance of each row of `x` from each row of `y`. Both are matrices, or batches of the same shape.
pub fn cross_distances(x: &Tensor, y: &Tensor, order: f64) -> Result<Tensor> {
    let misfit = || Fault::Shape.because(format!("the rows of {:?} and {:?} do not compare", x.shape(), y.shape()));
    let ([batch @ .., rows, width], [other_batch @ .., columns, other_width]) = (x.shape(), y.shape()) else {
        return Err(misfit());
    };
    if (batch, width) != (other_batch, other_width) {
        return Err(misfit());
    }
    let (shape, left, right) = ([batch, &[*rows, *columns]].concat(), x.to_wide(), y.to_wide());
    let at = |flat: usize| {
        let (own, other) = (flat / columns, flat / (rows * columns) * columns + flat % columns);
        distance(row(&left, *width, own), row(&right, *width, other), order)
    };
    Tensor::from_wide(x.dtype(), &shape, &(0..shape::count(&shape)?).map(at).collect::<Vec<_>>())
}

/// The distance of each row of a matrix from each later one.
pub fn pair_distances(x: &Tensor, order: f64) -> Result<Tensor> {
    let &[rows, width] = x.shape() else {
        return Err(Fault::Rank.because(format!("it takes a matrix, not a tensor of shape {:?}", x.shape())));
    };
    shape::count(&[rows, rows / 2])?;
    let elements = x.to_wide();
    let pairs = (0..rows).flat_map(|first| (first + 1..rows).map(move |second| (first, second)));
    let distances: Vec<f64> =
        pairs.map(|(a, b)| distance(row(&elements, width, a), row(&elements, width, b), order)).collect();
    Tensor::from_wide(x.dtype(), &[distances.len()], &distances)
}
