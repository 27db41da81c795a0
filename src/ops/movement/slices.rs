//! Blocks that a start and an end, or a size, mark out along each axis.

use sporecheck_kernels::indexing::{Range, Selection, Subscript};
use sporecheck_kernels::{DType, Fault};

use super::split::INPUT;
use crate::Value;
use crate::draw::Draw;
use crate::ops::{Call, Op, Result, Returns, argument};

const MASKS: [&str; 5] = ["begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask"];

pub(super) static OPS: &[Op] = &[
    Op::new("slice", &[INPUT, argument("begin", corner), argument("size", sizes)], slice).returning(Returns::View),
    Op::new(
        "strided_slice",
        &[
            INPUT,
            argument("strides", strides),
            argument("begin", |draw| bounds(draw, false)),
            argument("end", |draw| bounds(draw, true)),
            argument("begin_mask", |draw| mask(draw, 30)).or("0"),
            argument("end_mask", |draw| mask(draw, 30)).or("0"),
            argument("ellipsis_mask", |draw| one_bit(draw, 6)).or("0"),
            argument("new_axis_mask", |draw| one_bit(draw, 6)).or("0"),
            argument("shrink_axis_mask", |draw| one_bit(draw, 25)).or("0"),
        ],
        strided_slice,
    )
    .returning(Returns::View),
];

/// A size of -1 reaches to the end of its axis.
fn slice(call: &mut Call) -> Result {
    let (mut view, begin, sizes) = (call.tensor("x")?.clone(), call.lengths("begin")?, call.ints("size")?);
    if begin.len() != view.rank() || sizes.len() != view.rank() {
        return Err(Fault::Rank.because(format!("`begin` and `size` need {} items each", view.rank())).into());
    }
    for (axis, (start, size)) in begin.into_iter().zip(sizes).enumerate() {
        let len = view.shape()[axis];
        let fitting = |left: usize| {
            if size == -1 { Some(left) } else { (0..=left as i64).contains(&size).then_some(size as usize) }
        };
        let Some(size) = len.checked_sub(start).and_then(fitting) else {
            return Err(Fault::Value
                .because(format!("{size} positions from {start} on do not fit length {len}"))
                .into());
        };
        view = view.slice(axis, start, size, 1)?;
    }
    Ok(view.into())
}

/// Bit `i` of each mask is about item `i` of the bounds. Only a forward slice without masks is a view.
fn strided_slice(call: &mut Call) -> Result {
    let (x, begin, end, strides) = (call.tensor("x")?, call.ints("begin")?, call.ints("end")?, call.ints("strides")?);
    if begin.len() != strides.len() || end.len() != strides.len() || strides.contains(&0) {
        return Err(Fault::Value.because("each item needs a start, an end and a stride other than 0").into());
    }
    if strides.len() > x.rank() {
        return Err(Fault::Rank.because(format!("{} items are too many for rank {}", strides.len(), x.rank())).into());
    }
    if call.length("ellipsis_mask")?.count_ones() > 1 {
        return Err(Fault::Value.because("there can be only one ellipsis").into());
    }
    let mut entries = Vec::new();
    for (item, &step) in strides.iter().enumerate() {
        let has = |mask| call.length(mask).map(|bits| bits >> item & 1 == 1);
        let (start, stop) = ((!has("begin_mask")?).then_some(begin[item]), (!has("end_mask")?).then_some(end[item]));
        entries.push(match (has("ellipsis_mask")?, has("new_axis_mask")?, has("shrink_axis_mask")?) {
            (true, ..) => Subscript::Ellipsis,
            (_, true, _) => Subscript::NewAxis,
            (.., true) if step < 0 => return Err(Fault::Index.because("a single position has no direction").into()),
            (.., true) => Subscript::At(start.unwrap_or(0)),
            _ if step < 0 && start.is_some_and(|start| start >= x.shape()[item] as i64) => {
                return Err(Fault::Undefined
                    .because("a backward slice from past the end reads what lies there")
                    .into());
            }
            _ => Subscript::Range(Range { start, stop, step }),
        });
    }
    let sliced = Selection::subscript(x, &entries)?.read()?;
    if strides.iter().all(|&step| step > 0) && MASKS.iter().all(|mask| call.value(mask).int() == Some(0)) {
        return Ok(sliced.into());
    }
    if x.dtype() == DType::BFloat16 {
        call.no_kernel("the platform has no kernel to copy a slice of bfloat16");
    }
    Ok(sliced.copy().into())
}

fn earlier_ints(draw: &Draw, slot: &str) -> Vec<i64> {
    draw.earlier(slot).items().unwrap_or_default().iter().filter_map(Value::int).collect()
}

fn corner(draw: &mut Draw) -> Value {
    Value::ints(draw.first_shape().into_iter().map(|len| draw.below(len) as i64))
}

fn sizes(draw: &mut Draw) -> Value {
    let starts = earlier_ints(draw, "begin");
    Value::ints(draw.first_shape().into_iter().zip(starts).map(|(len, start)| match len as i64 - start {
        left if draw.misstep() => left + 1,
        _ if draw.chance(15) => draw.pick(&[-1, -1, -1, 0]),
        left => left - draw.below(left as usize) as i64,
    }))
}

fn strides(draw: &mut Draw) -> Value {
    let rank = draw.first_shape().len();
    let count = if draw.chance(25) { rank.min(1 + draw.below(rank)) } else { rank };
    Value::ints((0..count).map(|_| if draw.misstep() { 0 } else { draw.pick(&[1, 1, 1, 1, 2, 3, -1, -2]) }))
}

/// Starts near the end from which each stride leads away, or ends near the other.
fn bounds(draw: &mut Draw, is_end: bool) -> Value {
    let strides = earlier_ints(draw, "strides");
    Value::ints(draw.first_shape().into_iter().zip(strides).map(|(len, step)| {
        let (inset, last) = (draw.below(len.div_ceil(2)), len.saturating_sub(1));
        match (is_end, step > 0) {
            (false, true) => draw.signed(inset, len),
            (false, false) => draw.signed(last - inset, len),
            (true, true) if inset == 0 => len as i64 + draw.between(0, 2),
            (true, true) => draw.signed(len - inset, len),
            (true, false) => inset as i64 - len as i64 - 1,
        }
    }))
}

fn mask(draw: &mut Draw, percent: usize) -> Value {
    let items = earlier_ints(draw, "strides").len();
    if draw.chance(percent) { draw.below(1 << items) as i64 } else { 0 }.into()
}

fn one_bit(draw: &mut Draw, percent: usize) -> Value {
    let items = earlier_ints(draw, "strides").len();
    if items > 0 && draw.chance(percent) { 1i64 << draw.below(items) } else { 0 }.into()
}
