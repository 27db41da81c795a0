//! Sorting, and picking elements by their rank.

use sporecheck_kernels::reduce::{self, End, Picked};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, movement, shape};

use super::axes::{AXES, AXIS, AXIS_RULE, INDEX_DTYPE, INPUT, KEEP, RANKED_INPUT, Reduction, indices, pair};
use crate::Value;
use crate::draw::{Draw, Flavour, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, option, options};

options! {
    /// Whether an axis but the last is first `swapped` there, by a method that may refuse it.
    other_axis: OtherAxis { Direct, Swapped }
}

const SORT: &[Slot] = &[
    RANKED_INPUT,
    AXIS,
    argument("descending", samplers::flag),
    argument("stable", samplers::flag).or("False"),
    INDEX_DTYPE,
];
const SKIPS_NAN: Slot = argument("ignore_nan", samplers::flag).or("False");
const MEDIAN: &[Slot] = &[INPUT, AXES, KEEP, AXIS_RULE, INDEX_DTYPE, SKIPS_NAN];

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
    Op::new("median_with_indices", MEDIAN, median_with_indices),
    Op::new(
        "median_of_all_or_axis",
        &[INPUT, AXES, KEEP, AXIS_RULE, INDEX_DTYPE, SKIPS_NAN, argument("whole", whole)],
        median_of_all_or_axis,
    ),
    Op::new("sorted_values", &[RANKED_INPUT, AXIS], |call| {
        Ok(reduce::sort(call.tensor("x")?, axis(call)?, End::Least)?.values.into())
    }),
    Op::new("kth_least", &[RANKED_INPUT, AXIS, argument("k", count), KEEP, INDEX_DTYPE], |call| {
        let (axis, position) = (axis(call)?, call.int("k")?.saturating_sub(1));
        let Picked { values, indices } = at_rank(call.tensor("x")?, axis, position, End::Least)?;
        let dropped: &[usize] = if call.flag("keep")? { &[] } else { &[axis] };
        call.allow_ties(call.tensor("x")?, Some(axis));
        pair(
            call,
            &Picked { values: movement::squeeze(&values, dropped), indices: movement::squeeze(&indices, dropped) },
        )
    }),
    Op::new("nth_element", &[RANKED_INPUT, argument("n", position), argument("reverse", samplers::flag)], |call| {
        let x = call.tensor("x")?;
        let last = shape::axis(-1, x.rank())?;
        Ok(at_rank(x, last, call.int("n")?, first(call.flag("reverse")?))?.values.select(last, 0)?.into())
    }),
    Op::new("quantiles", &[RANKED_INPUT, argument("q", shares), AXES, KEEP, AXIS_RULE, SKIPS_NAN], quantiles),
];

fn count(draw: &mut Draw) -> Value {
    let shape = draw.first_shape();
    let len = draw.axis_in("axis").map_or(shape.last(), |axis| shape.get(axis)).map_or(1, |&len| len as i64);
    if draw.misstep() { draw.pick(&[len + 1, -1]) } else { draw.between(1, len) }.into()
}

/// A position along the last axis.
fn position(draw: &mut Draw) -> Value {
    let len = draw.first_shape().last().map_or(1, |&len| len as i64);
    let position = if draw.misstep() { draw.pick(&[len, -1]) } else { draw.between(0, len - 1) };
    if draw.chance(30) { Tensor::scalar(DType::Int32, Scalar::Int(position.into())).into() } else { position.into() }
}

/// True only where the other arguments allow it, unless the call is meant to be invalid.
fn whole(draw: &mut Draw) -> Value {
    let is_plain = draw.earlier("axes").int() == Some(0) && draw.earlier("keep").int() == Some(0);
    ((is_plain || draw.misstep()) && draw.chance(60)).into()
}

fn shares(draw: &mut Draw) -> Value {
    if draw.allows(Class::Float) && !draw.chance(50) {
        return draw.pick(&[0.5, 0.0, 0.3, 1.0]).into();
    }
    let shape = [1 + draw.below(3)];
    let shares = draw.flavoured(Flavour::Unit, draw.dtype(), &shape);
    sporecheck_kernels::unary::abs(&shares).unwrap_or(shares).into()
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
    // Where all are taken and need not be sorted, they stay in their order.
    if !call.flag("sorted")? && x.shape().get(axis) == Some(&count) && count > 0 {
        let mut upright = vec![1; x.rank()];
        upright[axis] = count;
        let indices = Tensor::new(&upright, (0..k).collect())?.broadcast_to(x.shape())?;
        return pair(call, &Picked { values: x.clone(), indices });
    }
    call.allow_ties(x, Some(axis));
    pair(call, &reduce::top(x, axis, count, first(call.flag("largest")?))?)
}

fn median(call: &Call) -> Result<Picked> {
    let reduction = Reduction::of(call)?;
    if reduction.count() == 0 {
        return Err(Fault::Undefined.because("no elements have no median, and the result is never written").into());
    }
    reduction.with(if call.flag("ignore_nan")? { reduce::nanmedian } else { reduce::median })
}

fn median_with_indices(call: &mut Call) -> Result {
    let (picked, reduction) = (median(call)?, Reduction::of(call)?);
    call.allow_ties(reduction.x, reduction.axes.first().copied());
    pair(call, &picked)
}

/// The median of the whole tensor has the index 0.
fn median_of_all_or_axis(call: &mut Call) -> Result {
    if !call.flag("whole")? {
        return median_with_indices(call);
    }
    let x = call.tensor("x")?;
    if call.int("axes")? != 0 || call.flag("keep")? {
        return Err(Fault::Value.because("the median of all elements takes no axis, and keeps none").into());
    }
    if x.is_empty() {
        return Err(Fault::Undefined.because("no elements have no median").into());
    }
    let kernel = if call.flag("ignore_nan")? { reduce::nanmedian } else { reduce::median };
    let values = kernel(&x.reshape(&[x.len()])?, &[0], false)?.values;
    pair(call, &Picked { values, indices: Tensor::scalar(DType::Int64, Scalar::Int(0)) })
}

/// The element at `position` of each lane that is sorted from the end `first`. The axis stays, at length 1.
fn at_rank(x: &Tensor, axis: usize, position: i64, first: End) -> Result<Picked> {
    let position = usize::try_from(position).map_err(|_| Fault::Value.because("the position is before the first"))?;
    let Picked { values, indices } = reduce::top(x, axis, position.saturating_add(1), first)?;
    Ok(Picked { values: values.slice(axis, position, 1, 1)?, indices: indices.slice(axis, position, 1, 1)? })
}

/// A vector of shares adds a first axis to the result.
fn quantiles(call: &mut Call) -> Result {
    let (Reduction { x, axes, keep }, (shape, shares, _)) = (Reduction::of(call)?, call.value("q").flatten()?);
    if shape.len() > 1 || shares.is_empty() {
        return Err(Fault::Rank.because("`q` is a number, or a vector of some").into());
    }
    let shares: Vec<f64> = shares.into_iter().map(Scalar::real).collect();
    let mut each = reduce::quantiles(x, &axes, keep, &shares, call.flag("ignore_nan")?)?;
    Ok(if shape.is_empty() { each.remove(0) } else { movement::stack(&each, 0)? }.into())
}
