//! Cross-correlation of two vectors.

use crate::{DType, Fault, Result, Scalar, Tensor, Wide, with_wide};

/// The most multiplications that one correlation may take.
const MAX_WORK: usize = 1 << 32;

/// Which shifts of one vector along the other are kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlap {
    /// Those at which the shorter vector lies wholly inside the longer.
    Valid,
    /// The middle ones, as many as the longer vector has elements.
    Same,
    /// Every one at which the vectors meet.
    Full,
}

/// For each kept shift `k`, the sum over `n` of `a[n + k]` times the conjugate of `v[n]`.
///
/// The longer vector is padded with zeros that take part in the sums, so an infinity in the shorter one gives NaN.
pub fn correlate(a: &Tensor, v: &Tensor, overlap: Overlap, dtype: DType) -> Result<Tensor> {
    let shapes = || format!("shapes {:?} and {:?}", a.shape(), v.shape());
    if a.rank() != 1 || v.rank() != 1 {
        return Err(Fault::Rank.because(format!("a correlation needs two vectors, not {}", shapes())));
    }
    if a.is_empty() || v.is_empty() {
        return Err(Fault::Empty.because(format!("a correlation needs elements, not {}", shapes())));
    }
    if a.len().saturating_mul(v.len()) > MAX_WORK {
        return Err(Fault::Limit.because(format!("a correlation may take at most {MAX_WORK} multiplications")));
    }
    with_wide!(dtype, W => {
        let (a, v): (Vec<W>, Vec<W>) = (a.to_wide(), v.to_wide().into_iter().map(conjugate).collect());
        let sums = if a.len() >= v.len() {
            slide(&a, &v, overlap)
        } else {
            slide(&v, &a, overlap).into_iter().rev().collect()
        };
        Tensor::from_wide(dtype, &[sums.len()], &sums)
    })
}

fn conjugate<W: Wide>(value: W) -> W {
    match value.scalar() {
        Scalar::Complex(z) => W::from_scalar(Scalar::Complex(z.conj())),
        _ => value,
    }
}

fn slide<W: Wide>(long: &[W], short: &[W], overlap: Overlap) -> Vec<W> {
    let (before, after) = match overlap {
        Overlap::Valid => (0, 0),
        Overlap::Same => (short.len() / 2, (short.len() - 1) / 2),
        Overlap::Full => (short.len() - 1, short.len() - 1),
    };
    let padded = [&vec![W::ZERO; before], long, &vec![W::ZERO; after]].concat();
    let sum = |window: &[W]| window.iter().zip(short).fold(W::ZERO, |sum, (&x, &y)| sum.plus(x.times(y)));
    padded.windows(short.len()).map(sum).collect()
}
