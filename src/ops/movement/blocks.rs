//! Trading the height and width of images for channels, or for a longer batch.

use sporecheck_kernels::movement::{self, Inner, Padding};
use sporecheck_kernels::{Fault, Scalar};

use super::positive;
use crate::Value;
use crate::draw::{Draw, shapes};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// What varies fastest along the channels: the place within a block, or the original channel.
    fastest: Fastest { Block, Channel }
}

const FASTEST: Slot = option::<Fastest>();

pub(super) static OPS: &[Op] = &[
    Op::new(
        "space_to_depth",
        &[operand("x").drawn(|draw| images(draw, [0, 1, 1])), argument("side", side_of_pixels), FASTEST],
        |call| Ok(movement::space_to_depth(call.tensor("x")?, positive(call, "side")?, inner(call))?.into()),
    ),
    Op::new(
        "depth_to_space",
        &[operand("x").drawn(|draw| images(draw, [2, 0, 0])), argument("side", side_of_channels), FASTEST],
        |call| Ok(movement::depth_to_space(call.tensor("x")?, positive(call, "side")?, inner(call))?.into()),
    ),
    Op::new(
        "shuffle_channels",
        &[operand("x").drawn(|draw| images(draw, [1, 0, 0])), argument("groups", groups)],
        |call| Ok(movement::shuffle_channels(call.tensor("x")?, positive(call, "groups")?)?.into()),
    ),
    Op::new(
        "space_to_batch",
        &[operand("x").drawn(|draw| batch(draw, 1)), argument("block", any_block), argument("margins", paddings)],
        |call| {
            let (block, paddings) = block_and_margins(call)?;
            Ok(movement::space_to_batch(call.tensor("x")?, &block, &paddings)?.into())
        },
    ),
    Op::new(
        "batch_to_space",
        &[operand("x").drawn(|draw| batch(draw, 4)), argument("block", block_of_batch), argument("margins", crops)],
        |call| {
            let (block, crops) = block_and_margins(call)?;
            Ok(movement::batch_to_space(call.tensor("x")?, &block, &crops)?.into())
        },
    ),
    Op::new("widen_column", &[operand("x").drawn(column), argument("width", width)], widen_column),
];

/// How much is added or taken before and after each axis.
type Margins = Vec<(i64, i64)>;

fn inner(call: &Call) -> Inner {
    if call.option::<Fastest>() == Fastest::Block { Inner::Block } else { Inner::Channel }
}

/// One int is the side of the block along every axis that has a margin.
fn block_and_margins(call: &Call) -> Result<(Vec<usize>, Margins)> {
    if call.value("margins").has_numpy_scalar() {
        return Err(Fault::Binding.because("the margins must be Python ints").into());
    }
    let (shape, flat, _) = call.value("margins").flatten()?;
    let widths = flat.iter().map(|width| match width {
        Scalar::Int(width) => i64::try_from(*width).ok().filter(|&width| width >= 0),
        _ => None,
    });
    let Some(widths) = widths.collect::<Option<Vec<i64>>>().filter(|_| matches!(shape[..], [_, 2])) else {
        return Err(Fault::Value.because("the margins are pairs of ints, none negative").into());
    };
    let margins: Margins = widths.chunks(2).map(|pair| (pair[0], pair[1])).collect();
    let copies = if matches!(call.value("block"), Value::Int(_)) { margins.len() } else { 1 };
    Ok((call.lengths("block")?.repeat(copies), margins))
}

fn widen_column(call: &mut Call) -> Result {
    let (x, width) = (call.tensor("x")?, positive(call, "width")?);
    if !matches!(x.shape(), [_, .., 1]) {
        return Err(Fault::Shape.because(format!("shape {:?} is not that of a column", x.shape())).into());
    }
    Ok(movement::pad(x, &[(0, width as i64 - 1)], Padding::Constant(Scalar::Int(0)))?.into())
}

/// The last `rank` axes of the case's shape, kept short so that they can be multiplied.
fn short_shape(draw: &Draw, rank: usize) -> Vec<usize> {
    shapes::fitted(draw, rank).into_iter().map(|len| len.min(1 + len % 2).max(len.min(1))).collect()
}

/// Images whose channels, height and width are multiples of these `powers` of a side.
fn images(draw: &mut Draw, powers: [u32; 3]) -> Value {
    let (rank, side) = (draw.pick(&[4, 4, 4, 4, 4, 4, 3, 5]), draw.pick(&[2usize, 2, 3]));
    let mut shape = short_shape(draw, rank);
    shape[rank - 3..].iter_mut().zip(powers).for_each(|(len, power)| *len *= side.pow(power));
    draw.tensor(draw.dtype(), &shape).into()
}

/// A side above 1 that `fits`, but for a misstep and the odd 1.
fn fitting(draw: &mut Draw, fits: impl Fn(usize) -> bool) -> Value {
    let sides: Vec<i64> = (2..5).filter(|&side| fits(side as usize)).collect();
    match draw.misstep() {
        true => draw.pick(&[5, 0]),
        false if sides.is_empty() || draw.chance(6) => 1,
        false => draw.pick(&sides),
    }
    .into()
}

fn side_of_pixels(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    fitting(draw, |side| shape.iter().rev().take(2).all(|len| len.is_multiple_of(side)))
}

fn side_of_channels(draw: &mut Draw) -> Value {
    let channels = draw.first_shape().into_iter().nth_back(2).unwrap_or(1);
    fitting(draw, |side| channels.is_multiple_of(side * side))
}

fn groups(draw: &mut Draw) -> Value {
    let channels = draw.first_shape().get(1).copied().unwrap_or(1);
    fitting(draw, |groups| channels.is_multiple_of(groups))
}

fn batch(draw: &mut Draw, multiple: usize) -> Value {
    let rank = draw.pick(&[4, 4, 3, 2]);
    let mut shape = if multiple > 1 { short_shape(draw, rank) } else { shapes::fitted(draw, rank) };
    shape[0] *= multiple;
    draw.tensor(draw.dtype(), &shape).into()
}

fn block(draw: &mut Draw, sides: &[i64]) -> Value {
    if draw.chance(25) {
        return draw.pick(sides).into();
    }
    let axes = draw.first_shape().len().saturating_sub(1 + draw.below(2)).clamp(1, 2);
    Value::ints((0..axes).map(|_| draw.pick(sides)))
}

fn any_block(draw: &mut Draw) -> Value {
    block(draw, &[2, 1, 3])
}

fn block_of_batch(draw: &mut Draw) -> Value {
    if draw.misstep() { Value::ints([5]) } else { block(draw, &[2, 2, 1]) }
}

/// A pair for each axis of the block, which `pair` draws from that axis's length and the block's side.
fn margins(draw: &mut Draw, pair: fn(&mut Draw, i64, i64) -> [i64; 2]) -> Value {
    let (shape, block) = (draw.first_shape(), draw.earlier("block").clone());
    let sides = block.items().map_or_else(|| vec![block.clone(); shape.len().min(3) - 1], <[Value]>::to_vec);
    let lens = &shape[shape.len().saturating_sub(sides.len())..];
    let each = |(&len, side): (&usize, &Value)| Value::ints(pair(draw, len as i64, side.int().unwrap_or(1)));
    Value::Tuple(lens.iter().zip(&sides).map(each).collect())
}

fn paddings(draw: &mut Draw) -> Value {
    margins(draw, |draw, len, side| {
        let before = draw.between(0, 2);
        [before, (-len - before).rem_euclid(side) + i64::from(draw.misstep())]
    })
}

fn crops(draw: &mut Draw) -> Value {
    margins(draw, |draw, len, side| {
        let before = draw.between(0, (len * side - 1).min(1));
        [before, draw.between(0, (len * side - 1 - before).min(1))]
    })
}

fn column(draw: &mut Draw) -> Value {
    let shape = [draw.shape(), vec![1 + usize::from(draw.misstep())]].concat();
    draw.tensor(draw.dtype(), &shape).into()
}

fn width(draw: &mut Draw) -> Value {
    if draw.misstep() { 0 } else { draw.pick(&[2, 1, 4]) }.into()
}
