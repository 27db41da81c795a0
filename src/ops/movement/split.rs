//! Cutting a tensor along one axis.

use sporecheck_kernels::{Fault, Tensor, movement, shape};

use super::{positive, tuple};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand, option, options};

options! {
    /// What an axis of length 0 gives: the fewest pieces, as many as were asked for, or an error.
    empty_axis: EmptyAxis { Fewest, AsAsked, Refused }
    /// Whether there is a kernel. Without one a call still works if it gives one piece, as a compiler then drops it.
    cutting_kernel: CuttingKernel { Present, Missing }
    /// `wrapping` bounds admit a start that counts from the back, and a length of 0.
    bounds: Bounds { Inside, Wrapping }
}

pub(super) const INPUT: Slot = operand("x").drawn(|draw| samplers::input_of_rank(draw, 1));
const AXIS: Slot = argument("axis", samplers::axis).or("0");
const EMPTY_AXIS: Slot = option::<EmptyAxis>();
const KERNEL: Slot = option::<CuttingKernel>();

pub(super) static OPS: &[Op] = &[
    Op::new("split", &[INPUT, AXIS, argument("sizes", sizes), EMPTY_AXIS, KERNEL], split).returning(Returns::Views),
    Op::new("chunk", &[INPUT, AXIS, argument("chunks", count), EMPTY_AXIS, KERNEL], chunk).returning(Returns::Views),
    Op::new(
        "unbind",
        &[INPUT, AXIS, argument("num", |draw| drawn_length(draw).into()).or("None"), EMPTY_AXIS],
        |call| {
            let len = axis_length(call)?;
            if let Some(count) = call.optional("num", Call::int)?.filter(|&count| count != len as i64) {
                return Err(Fault::Value.because(format!("the axis has length {len}, not {count}")).into());
            }
            Ok(tuple(movement::unbind(call.tensor("x")?, call.int("axis")?)?))
        },
    )
    .returning(Returns::Views),
    Op::new("narrow", &[INPUT, AXIS, argument("start", start), argument("length", length), option::<Bounds>()], narrow)
        .returning(Returns::View),
];

fn axis_length(call: &Call) -> Result<usize> {
    let x = call.tensor("x")?;
    match x.shape()[shape::axis(call.int("axis")?, x.rank())?] {
        0 if call.option::<EmptyAxis>() == EmptyAxis::Refused => {
            Err(Fault::Empty.because("the axis has length 0").into())
        }
        len => Ok(len),
    }
}

fn finish(call: &mut Call, pieces: Vec<Tensor>, is_trivial: bool) -> Result {
    if call.option::<CuttingKernel>() == CuttingKernel::Missing && !(is_trivial && pieces.len() == 1) {
        call.no_kernel("the platform has no kernel to cut a tensor with");
    }
    Ok(tuple(pieces))
}

fn split(call: &mut Call) -> Result {
    let (x, axis) = (call.tensor("x")?, call.int("axis")?);
    if call.value("sizes").items().is_some() {
        shape::axis(axis, x.rank())?;
        let sizes = call.lengths("sizes").map_err(|_| Fault::Binding.because("a size cannot be negative"))?;
        return finish(call, movement::split(x, axis, &sizes)?, true);
    }
    let (len, size) = (axis_length(call)?, positive(call, "sizes")?);
    finish(call, movement::split_every(x, axis, size)?, size == len)
}

fn chunk(call: &mut Call) -> Result {
    let (x, axis) = (call.tensor("x")?, call.int("axis")?);
    let (len, chunks) = (axis_length(call)?, positive(call, "chunks")?);
    let pieces = match (len, call.option::<EmptyAxis>()) {
        (0, EmptyAxis::AsAsked) => movement::split(x, axis, &vec![0; shape::count(&[chunks])?])?,
        _ => movement::split_every(x, axis, len.div_ceil(chunks).max(1))?,
    };
    finish(call, pieces, chunks == 1)
}

fn narrow(call: &mut Call) -> Result {
    let (x, wrapping) = (call.tensor("x")?, call.option::<Bounds>() == Bounds::Wrapping);
    let (axis, given, length) = (shape::axis(call.int("axis")?, x.rank())?, call.int("start")?, call.int("length")?);
    let len = x.shape()[axis] as i64;
    let start = if wrapping && given < 0 { given + len } else { given };
    if start < 0 || !(i64::from(!wrapping)..=len - start).contains(&length) {
        return Err(Fault::Value.because(format!("{length} positions from {given} on do not fit length {len}")).into());
    }
    Ok(x.slice(axis, start as usize, length as usize, 1)?.into())
}

/// The length of the input's axis that the slot `axis` names, or 1 if it names none.
pub(super) fn drawn_length(draw: &Draw) -> i64 {
    draw.axis_in("axis").map_or(1, |axis| draw.first_shape()[axis] as i64)
}

fn count(draw: &mut Draw) -> Value {
    if draw.misstep() { draw.pick(&[0, -1]) } else { draw.pick(&[2, 1, 3, 5]) }.into()
}

fn sizes(draw: &mut Draw) -> Value {
    if draw.allows(Class::Int) && !(draw.allows(Class::Tuple) && draw.chance(45)) {
        return count(draw);
    }
    let (mut left, mut sizes) = (drawn_length(draw), Vec::new());
    for _ in 0..draw.below(3) {
        let size = if draw.chance(10) { 0 } else { draw.between(1, left - 1).min(left) };
        sizes.push(size);
        left -= size;
    }
    sizes.push(left + i64::from(draw.misstep()));
    Value::ints(sizes)
}

fn start(draw: &mut Draw) -> Value {
    let len = drawn_length(draw);
    (draw.between(0, len - 1) - if draw.chance(10) { len } else { 0 }).into()
}

fn length(draw: &mut Draw) -> Value {
    let len = drawn_length(draw).max(1);
    let left = len - draw.earlier("start").int().unwrap_or(0).rem_euclid(len);
    if draw.misstep() { draw.pick(&[left + 1, 0, -1]) } else { draw.between(1, left) }.into()
}
