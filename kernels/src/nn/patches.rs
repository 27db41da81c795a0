//! Sliding blocks of a volume, laid out as channels.

use crate::{Fault, Result, Tensor, Wide, shape, with_wide};

/// The blocks of `(batch, channels, depth, height, width)` volumes, as `(batch, block size * channels, places...)`.
///
/// With `padded`, zeros are added, the odd one at the end, so that each stride has a place.
pub fn volume_patches(x: &Tensor, sizes: [usize; 3], strides: [usize; 3], padded: bool) -> Result<Tensor> {
    let &[batch, channels, depth, height, width] = x.shape() else {
        return Err(Fault::Rank.because(format!("a volume has rank 5, not {}", x.rank())));
    };
    if sizes.contains(&0) || strides.contains(&0) {
        return Err(Fault::Value.because("a block's sizes and strides must be positive"));
    }
    let (lens, taps) = ([depth, height, width], shape::count(&sizes)?);
    if !padded && (0..3).any(|axis| sizes[axis] > lens[axis]) {
        return Err(Fault::Shape.because(format!("a block of {sizes:?} does not fit in {lens:?}")));
    }
    let places = [0, 1, 2].map(|axis| (lens[axis] + 1 - if padded { 1 } else { sizes[axis] }).div_ceil(strides[axis]));
    let spans = [0, 1, 2].map(|axis| places[axis].saturating_sub(1) * strides[axis] + sizes[axis]);
    if padded && (0..3).any(|axis| spans[axis] < lens[axis]) {
        return Err(Fault::Shape.because(format!("blocks that span {spans:?} would leave part of {lens:?} out")));
    }
    let before = [0, 1, 2].map(|axis| spans[axis].saturating_sub(lens[axis]) / 2);
    let layout = [batch, taps, channels, places[0], places[1], places[2]];
    let source = |flat: usize| {
        let at = shape::unravel(flat, &layout);
        let tap = shape::unravel(at[1], &sizes);
        (0..3).try_fold(at[0] * channels + at[2], |outer, axis| {
            let position = (at[3 + axis] * strides[axis] + tap[axis]).checked_sub(before[axis])?;
            (position < lens[axis]).then(|| outer * lens[axis] + position)
        })
    };
    with_wide!(x.dtype(), W => {
        let voxels = x.to_wide::<W>();
        let blocks: Vec<W> = (0..shape::count(&layout)?).map(|flat| source(flat).map_or(<W as Wide>::ZERO, |at| voxels[at])).collect();
        Tensor::from_wide(x.dtype(), &[batch, taps * channels, places[0], places[1], places[2]], &blocks)
    })
}
