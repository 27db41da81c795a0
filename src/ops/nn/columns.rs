//! Blocks of an image as columns, and images from such columns.

use sporecheck_kernels::nn::{self, Window};
use sporecheck_kernels::{DType, Fault, Tensor};

use super::geometry::{input, invalid};
use crate::Value;
use crate::draw::Draw;
use crate::draw::shapes::of_rank;
use crate::kind::Class;
use crate::ops::{Call, Op, Result, argument, operand, option, options};

options! {
    /// Whether the channels and the positions within a block share an axis.
    blocks: Blocks { Merged, Apart }
}

pub(super) static OPS: &[Op] = &[
    Op::new(
        "unfold",
        &[
            operand("x").drawn(|draw| of_rank(draw, 4)),
            argument("padding", |draw| draw_pair(draw, |_, _| 0..=2)).or("0"),
            argument("kernel_size", |draw| draw_pair(draw, |draw, axis| 1..=padded_len(draw, axis).min(3))),
            argument("dilation", |draw| draw_pair(draw, |draw, axis| 1..=widest_dilation(draw, axis))).or("1"),
            argument("stride", |draw| draw_pair(draw, |_, _| 1..=3)).or("1"),
            option::<Blocks>(),
        ],
        unfold,
    ),
    Op::new(
        "fold",
        &[
            option::<Blocks>(),
            argument("kernel_size", |draw| draw_pair(draw, |_, _| 1..=2)).or("None"),
            argument("dilation", |draw| draw_pair(draw, |_, _| 1..=2)).or("1"),
            argument("padding", |draw| draw_pair(draw, |_, _| 0..=1)).or("0"),
            argument("stride", |draw| draw_pair(draw, |_, _| 1..=3)).or("1"),
            argument("output_size", draw_output_size).or("None"),
            operand("x").drawn(draw_blocks),
        ],
        fold,
    ),
];

/// One int for both axes or one for each, from the range that `allowed` gives for an axis.
fn draw_pair(draw: &mut Draw, allowed: fn(&Draw, usize) -> std::ops::RangeInclusive<i64>) -> Value {
    if draw.misstep() {
        return (-1).into();
    }
    let pair = [0, 1].map(|axis| {
        let range = allowed(draw, axis);
        draw.between(*range.start(), *range.end())
    });
    if draw.chance(50) { Value::ints(pair) } else { pair[0].min(pair[1]).into() }
}

fn drawn_for(draw: &Draw, slot: &str, axis: usize) -> i64 {
    let value = draw.earlier(slot);
    value.items().and_then(|items| items.get(axis)).unwrap_or(value).int().unwrap_or(1)
}

fn padded_len(draw: &Draw, axis: usize) -> i64 {
    draw.first_shape().get(2 + axis).map_or(1, |&len| len as i64) + 2 * drawn_for(draw, "padding", axis)
}

fn widest_dilation(draw: &Draw, axis: usize) -> i64 {
    (padded_len(draw, axis) - 1) / (drawn_for(draw, "kernel_size", axis) - 1).max(1)
}

fn draw_output_size(draw: &mut Draw) -> Value {
    let lens = [0; 2].map(|_| draw.between(3, 4));
    match Tensor::new(&[2], lens.to_vec()) {
        Ok(lens) if draw.allows(Class::Tensor) => lens.cast(DType::Int32).into(),
        _ => Value::ints(lens),
    }
}

fn draw_blocks(draw: &mut Draw) -> Value {
    let lens = draw.earlier("output_size").flatten().map(|(_, lens, _)| lens).unwrap_or_default();
    let (mut taps, mut places) = (1, 1 + i64::from(draw.misstep()));
    for (axis, len) in lens.into_iter().enumerate() {
        let [size, dilation, padding, stride] =
            ["kernel_size", "dilation", "padding", "stride"].map(|slot| drawn_for(draw, slot, axis));
        taps *= size;
        places *= (len.int() as i64 + 2 * padding - dilation * (size - 1) - 1) / stride.max(1) + 1;
    }
    let [batch, channels, taps, places] =
        [draw.between(1, 2), draw.between(1, 2), taps, places].map(|len| len.max(1) as usize);
    let is_merged = *draw.earlier("blocks") == "merged".into();
    let shape = if is_merged { vec![batch, channels * taps, places] } else { vec![batch, channels, taps, places] };
    draw.tensor(draw.dtype(), &shape).into()
}

fn pair(call: &Call, slot: &str) -> Result<[usize; 2]> {
    let given = call.ints(slot)?;
    match given.iter().map(|&value| usize::try_from(value).ok()).collect::<Option<Vec<_>>>().as_deref() {
        Some(&[both]) => Ok([both; 2]),
        Some(&[down, across]) => Ok([down, across]),
        _ => invalid(format!("`{slot}` takes one or two ints that are not negative, not {given:?}")),
    }
}

fn windows(call: &Call) -> Result<[Window; 2]> {
    let (size, dilation) = (pair(call, "kernel_size")?, pair(call, "dilation")?);
    let (padding, stride) = (pair(call, "padding")?, pair(call, "stride")?);
    Ok([0, 1].map(|axis| Window {
        size: size[axis],
        dilation: dilation[axis],
        padding: [padding[axis]; 2],
        stride: stride[axis],
    }))
}

fn unfold(call: &mut Call) -> Result {
    let (x, windows) = (call.tensor("x")?, windows(call)?);
    let blocks = nn::unfold(x, windows)?;
    let apart = [x.shape()[0], x.shape()[1], windows[0].size * windows[1].size, blocks.shape()[2]];
    Ok(if call.option::<Blocks>() == Blocks::Apart { blocks.reshape(&apart)? } else { blocks }.into())
}

fn fold(call: &mut Call) -> Result {
    let (x, windows) = (input(call)?, windows(call)?);
    let taps = windows[0].span().and(windows[1].span()).map(|_| windows[0].size * windows[1].size)?;
    let blocks = match (call.option(), x.shape()) {
        (Blocks::Apart, _) => x.clone(),
        (Blocks::Merged, &[batch, merged, places]) => x.reshape(&[batch, merged / taps, taps, places])?,
        _ => return Err(Fault::Rank.because(format!("folding needs rank 3, not {}", x.rank())).into()),
    };
    Ok(nn::fold(&blocks, pair(call, "output_size")?, windows)?.into())
}
