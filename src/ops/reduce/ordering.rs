//! Sorting, and picking elements by their rank.

use sporecheck_kernels::reduce::{self, End, Picked};
use sporecheck_kernels::{Fault, shape};

use super::axes::{AXES, AXIS, AXIS_RULE, INDEX_DTYPE, INPUT, KEEP, Reduction, indices, pair};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, option, options};

options! {
    /// Whether an axis but the last is first `swapped` there, by a method that may refuse it.
    other_axis: OtherAxis { Direct, Swapped }
}

const RANKED_INPUT: Slot = INPUT.drawn(|draw| samplers::input_of_rank(draw, 1));
const SORT: &[Slot] = &[
    RANKED_INPUT,
    AXIS,
    argument("descending", samplers::flag),
    argument("stable", samplers::flag).or("False"),
    INDEX_DTYPE,
];
const MEDIAN: &[Slot] = &[INPUT, AXES, KEEP, AXIS_RULE, INDEX_DTYPE];

pub(super) static OPS: &[Op] = &[
    Op::new("sort", SORT, |call| sort(call).and_then(|sorted| pair(call, &sorted))),
    Op::new("argsort", SORT, |call| sort(call).and_then(|sorted| indices(call, &sorted))),
    Op::new(
        "topk",
        &[
            RANKED_INPUT,
            AXIS,
            argument("k", count),
            argument("largest", samplers::flag).or("True"),
            // Unsorted results may come in any order, of which sorted is one. Only a single element can be checked.
            argument("sorted", |draw| (draw.earlier("k").int() != Some(1) || !draw.chance(50)).into()),
            INDEX_DTYPE,
            option::<OtherAxis>(),
        ],
        topk,
    ),
    Op::new("median", MEDIAN, |call| Ok(median(call)?.values.into())),
    Op::new("median_with_indices", MEDIAN, |call| {
        let (picked, reduction) = (median(call)?, Reduction::of(call)?);
        call.allow_ties(reduction.x, reduction.axes.first().copied());
        pair(call, &picked)
    }),
];

fn count(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let len = draw.axis_in("axis").map_or(shape.last(), |axis| shape.get(axis)).map_or(1, |&len| len as i64);
    if draw.misstep() { draw.pick(&[len + 1, -1]) } else { draw.between(1, len) }.into()
}

/// The axis to order along, which is the last if the call names none.
fn axis(call: &Call) -> Result<usize> {
    Ok(shape::axis(call.optional("axis", Call::int)?.unwrap_or(-1), call.tensor("x")?.rank())?)
}

fn first(greatest: bool) -> End {
    if greatest { End::Greatest } else { End::Least }
}

fn sort(call: &mut Call) -> Result<Picked> {
    let (x, axis) = (call.tensor("x")?, axis(call)?);
    if !call.flag("stable")? {
        call.allow_ties(x, Some(axis));
    }
    Ok(reduce::sort(x, axis, first(call.flag("descending")?))?)
}

fn topk(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    let last = x.rank() as i64 - 1;
    if call.option::<OtherAxis>() == OtherAxis::Swapped
        && call.optional("axis", Call::int)?.is_some_and(|axis| axis != last)
    {
        call.apply("Tensor.swapaxes", &[x.into(), call.value("axis").clone(), last.into()])?;
    }
    let (axis, k) = (axis(call)?, call.int("k")?);
    let count = usize::try_from(k).map_err(|_| Fault::Value.because(format!("k is {k}, which is negative")))?;
    call.allow_ties(x, Some(axis));
    pair(call, &reduce::top(x, axis, count, first(call.flag("largest")?))?)
}

fn median(call: &Call) -> Result<Picked> {
    let reduction = Reduction::of(call)?;
    if reduction.count() == 0 {
        return Err(Fault::Undefined.because("no elements have no median, and the result is never written").into());
    }
    reduction.with(reduce::median)
}
