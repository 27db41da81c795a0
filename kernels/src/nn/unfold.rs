//! Sliding blocks of an image, laid out as columns.

use crate::{Fault, Result, Tensor, Wide, shape, with_wide};

/// How a block slides along one axis.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    pub size: usize,
    pub dilation: usize,
    /// The zeros added at each end.
    pub padding: usize,
    pub stride: usize,
}

impl Window {
    /// The number of places that the window takes along an axis of length `len`.
    fn places(self, len: usize) -> Result<usize> {
        if [self.size, self.dilation, self.stride].contains(&0) {
            return Err(Fault::Value.because("a window's size, dilation and stride must be positive"));
        }
        if [self.size, self.dilation, self.padding, self.stride].iter().any(|&value| value > shape::MAX_ELEMENTS) {
            return Err(Fault::Limit.because(format!("{self:?} is past the limit of {}", shape::MAX_ELEMENTS)));
        }
        let (span, padded) = (self.dilation * (self.size - 1) + 1, len + 2 * self.padding);
        let room = padded.checked_sub(span);
        let too_long = || Fault::Shape.because(format!("a window that spans {span} does not fit in length {padded}"));
        Ok(room.ok_or_else(too_long)? / self.stride + 1)
    }

    /// The position that `tap` reads at `place`, unless it is padding.
    fn source(self, place: usize, tap: usize, len: usize) -> Option<usize> {
        (place * self.stride + tap * self.dilation).checked_sub(self.padding).filter(|&position| position < len)
    }
}

/// The blocks of `(batch, channels, height, width)` images, as `(batch, channels * block size, blocks)`.
pub fn unfold(x: &Tensor, [down, across]: [Window; 2]) -> Result<Tensor> {
    let &[batch, channels, height, width] = x.shape() else {
        return Err(Fault::Rank.because(format!("unfolding needs rank 4, not {}", x.rank())));
    };
    let (rows, columns) = (down.places(height)?, across.places(width)?);
    let count = shape::count(&[batch, channels, down.size, across.size, rows, columns])?;
    with_wide!(x.dtype(), W => {
        let (pixels, mut blocks) = (x.to_wide::<W>(), Vec::with_capacity(count));
        for image in 0..batch * channels {
            for (i, j) in (0..down.size).flat_map(|i| (0..across.size).map(move |j| (i, j))) {
                for row in (0..rows).map(|place| down.source(place, i, height)) {
                    blocks.extend((0..columns).map(|place| match row.zip(across.source(place, j, width)) {
                        Some((row, column)) => pixels[(image * height + row) * width + column],
                        None => <W as Wide>::ZERO,
                    }));
                }
            }
        }
        Tensor::from_wide(x.dtype(), &[batch, channels * down.size * across.size, rows * columns], &blocks)
    })
}
