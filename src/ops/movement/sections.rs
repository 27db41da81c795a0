//! Cutting an axis into a number of sections, or at given positions.

use sporecheck_kernels::{Fault, Tensor, movement, shape};

use super::split::{INPUT, drawn_length};
use super::turns::MATRICES;
use super::{positive, tuple};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Returns, Slot, argument, operand, option, options};

options! {
    /// How many empty pieces stand for each section that the axis has no position for.
    surplus: Surplus { OneEach, TwoEach }
    /// What a number of sections makes of an axis of length 0.
    empty_axis: EmptyAxis { OnePiece, Refused }
}

const AXIS: Slot = argument("axis", samplers::axis).or("0");
const SECTIONS: Slot = argument("sections", sections);

pub(super) static OPS: &[Op] = &[
    Op::new("split_evenly", &[INPUT, AXIS, argument("count", divisor)], split_evenly).returning(Returns::Views),
    Op::new("tensor_split", &[INPUT, AXIS, SECTIONS, option::<Surplus>(), option::<EmptyAxis>()], tensor_split)
        .returning(Returns::Views),
    Op::new("split_matrices", &[MATRICES, AXIS.or("1"), SECTIONS], by_tensor_split).returning(Returns::Views),
    Op::new(
        "split_volumes",
        &[operand("x").drawn(|draw| samplers::input_of_rank(draw, 3)), AXIS.or("2"), SECTIONS],
        by_tensor_split,
    )
    .returning(Returns::Views),
];

fn by_tensor_split(call: &mut Call) -> Result {
    call.apply("ops.tensor_split", &["x", "sections", "axis"].map(|slot| call.value(slot).clone()))
}

fn split_evenly(call: &mut Call) -> Result {
    let (x, axis, count) = (call.tensor("x")?, call.int("axis")?, positive(call, "count")?);
    let len = x.shape()[shape::axis(axis, x.rank())?];
    if !len.is_multiple_of(count) {
        return Err(Fault::Shape.because(format!("length {len} is no multiple of {count}")).into());
    }
    Ok(tuple(movement::split(x, axis, &vec![len / count; shape::count(&[count])?])?))
}

/// The first sections are the longer ones.
fn tensor_split(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let axis = shape::axis(call.int("axis")?, x.rank())?;
    if call.value("sections").items().is_some() {
        return split_at(call, x, axis);
    }
    let (len, asked) = (x.shape()[axis], shape::count(&[positive(call, "sections")?])?);
    let count = match (len, call.option::<EmptyAxis>(), call.option::<Surplus>()) {
        (0, EmptyAxis::Refused, _) => return Err(Fault::Empty.because("the axis has length 0").into()),
        (0, ..) => 1,
        (.., Surplus::TwoEach) => asked + asked.saturating_sub(len),
        _ => asked,
    };
    let lens: Vec<usize> = (0..count).map(|nth| len / count + usize::from(nth < len % count)).collect();
    Ok(tuple(movement::split(x, axis as i64, &lens)?))
}

fn split_at(call: &mut Call, x: &Tensor, axis: usize) -> Result {
    let mut begin = vec![0; x.rank()];
    let mut end: Vec<i64> = x.shape().iter().map(|&len| len as i64).collect();
    let (cuts, mut pieces) = ([call.ints("sections")?, vec![end[axis]]].concat(), Vec::new());
    for cut in cuts {
        end[axis] = cut;
        let [from, to, strides] = [begin.clone(), end.clone(), vec![1; x.rank()]].map(Value::ints);
        pieces.push(call.apply("ops.strided_slice", &[x.into(), from, to, strides])?);
        begin[axis] = cut;
    }
    Ok(Value::Tuple(pieces))
}

fn divisor(draw: &mut Draw) -> Value {
    let len = drawn_length(draw).max(1);
    let divisors: Vec<i64> = (1..=len).rev().filter(|count| len % count == 0).collect();
    if draw.misstep() { draw.pick(&[len + 1, 0]) } else { draw.pick(&divisors) }.into()
}

/// A count, or positions that most often rise.
fn sections(draw: &mut Draw) -> Value {
    let len = drawn_length(draw);
    if !draw.chance(45) {
        return if draw.misstep() { 0 } else { draw.pick(&[2, 1, 3, 2, 5]) }.into();
    }
    let mut cuts: Vec<i64> = (0..draw.pick(&[1, 1, 2, 3, 0])).map(|_| draw.between(1, len + 1)).collect();
    cuts.sort_unstable();
    Value::ints(cuts.into_iter().map(|cut| if draw.chance(20) { cut - len - 1 } else { cut }))
}
