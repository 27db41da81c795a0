//! Moving blocks of an image into its channels or its batch, and back.

use super::{Padding, pad};
use crate::{Fault, Result, Scalar, Tensor};

/// What varies fastest along the channels that blocks were moved into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inner {
    /// The place within a block.
    Block,
    /// The original channel.
    Channel,
}

/// `x` read in the shape `split`, with those axes put in `order`, and then in the shape `merged`.
fn regroup(x: &Tensor, split: &[usize], order: &[usize], merged: &[usize]) -> Result<Tensor> {
    x.reshape(split)?.permute(order)?.copy().reshape(merged)
}

fn quotient(len: usize, divisor: usize) -> Result<usize> {
    let whole = len.checked_div(divisor).filter(|_| len.is_multiple_of(divisor));
    whole.ok_or_else(|| Fault::Shape.because(format!("length {len} is no multiple of {divisor}")))
}

/// The leading axes of `x`, their product, and its channels, height and width.
fn images(x: &Tensor) -> Result<(&[usize], usize, [usize; 3])> {
    let split = x.shape().split_last_chunk().map(|(batch, &image)| (batch, batch.iter().product(), image));
    split.ok_or_else(|| Fault::Rank.because(format!("an image needs at least 3 axes, not {}", x.rank())))
}

/// Each `side` by `side` block of the last two axes as channels of one pixel.
pub fn space_to_depth(x: &Tensor, side: usize, inner: Inner) -> Result<Tensor> {
    let (batch, count, [channels, height, width]) = images(x)?;
    let (height, width) = (quotient(height, side)?, quotient(width, side)?);
    let order = if inner == Inner::Block { [0, 1, 3, 5, 2, 4] } else { [0, 3, 5, 1, 2, 4] };
    let merged = [batch, &[channels.saturating_mul(side).saturating_mul(side), height, width]].concat();
    regroup(x, &[count, channels, height, side, width, side], &order, &merged)
}

/// The inverse of [`space_to_depth`].
pub fn depth_to_space(x: &Tensor, side: usize, inner: Inner) -> Result<Tensor> {
    let (batch, count, [channels, height, width]) = images(x)?;
    let channels = quotient(channels, side.saturating_mul(side))?;
    let (split, order) = match inner {
        Inner::Block => ([count, channels, side, side, height, width], [0, 1, 4, 2, 5, 3]),
        Inner::Channel => ([count, side, side, channels, height, width], [0, 3, 4, 1, 5, 2]),
    };
    regroup(x, &split, &order, &[batch, &[channels, height.saturating_mul(side), width.saturating_mul(side)]].concat())
}

/// The channels of axis 1 dealt out from `groups` equal groups, one from each in turn.
pub fn shuffle_channels(x: &Tensor, groups: usize) -> Result<Tensor> {
    let [count, channels, pixels @ ..] = x.shape() else {
        return Err(Fault::Rank.because(format!("rank {} has no axis of channels", x.rank())));
    };
    regroup(x, &[*count, groups, quotient(*channels, groups)?, pixels.iter().product()], &[0, 2, 1, 3], x.shape())
}

/// How many axes come before those that `block` covers. The batch is one of them.
fn leading_axes(x: &Tensor, block: &[usize], margins: &[(i64, i64)]) -> Result<usize> {
    if block.len() != margins.len() {
        return Err(Fault::Shape.because(format!("{} margins do not fit {} axes", margins.len(), block.len())));
    }
    let leading = x.rank().checked_sub(block.len()).filter(|&leading| leading > 0);
    leading.ok_or_else(|| Fault::Rank.because(format!("rank {} is too low for a block of {block:?}", x.rank())))
}

/// The last axes padded with zeros and cut into blocks, with one copy of the batch for each place in a block.
pub fn space_to_batch(x: &Tensor, block: &[usize], paddings: &[(i64, i64)]) -> Result<Tensor> {
    let leading = leading_axes(x, block, paddings)?;
    let padded = pad(x, &Vec::from_iter(paddings.iter().rev().copied()), Padding::Constant(Scalar::Int(0)))?;
    let (mut split, mut merged) = (x.shape[..leading].to_vec(), x.shape[..leading].to_vec());
    for (&len, &side) in padded.shape[leading..].iter().zip(block) {
        split.extend([quotient(len, side)?, side]);
        merged.push(len / side);
        merged[0] = merged[0].saturating_mul(side);
    }
    let every_other = |first: usize| (first..split.len()).step_by(2);
    let order: Vec<usize> = every_other(leading + 1).chain(0..leading).chain(every_other(leading)).collect();
    regroup(&padded, &split, &order, &merged)
}

/// The inverse of [`space_to_batch`].
pub fn batch_to_space(x: &Tensor, block: &[usize], crops: &[(i64, i64)]) -> Result<Tensor> {
    let (leading, mut merged) = (leading_axes(x, block, crops)?, x.shape().to_vec());
    merged[0] = block.iter().try_fold(merged[0], |count, &side| quotient(count, side))?;
    let split = [block, &merged].concat();
    let mut order = Vec::from_iter(block.len()..block.len() + leading);
    for (axis, &side) in block.iter().enumerate() {
        order.extend([block.len() + leading + axis, axis]);
        merged[leading + axis] = merged[leading + axis].saturating_mul(side);
    }
    let widths = crops.iter().rev().map(|(before, after)| (before.saturating_neg(), after.saturating_neg()));
    pad(&regroup(x, &split, &order, &merged)?, &Vec::from_iter(widths), Padding::Constant(Scalar::Int(0)))
}
