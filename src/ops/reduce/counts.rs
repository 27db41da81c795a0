//! Counting elements, and runs of equal ones.

use sporecheck_kernels::indexing::{Order, Selection, distinct};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, Wide, movement, reduce, shape, with_wide};

use super::axes::{AXES, AXIS, AXIS_RULE, INDEX_DTYPE, KEEP, Reduction, index_dtype};
use crate::Value;
use crate::draw::shapes::{fitted, partner};
use crate::draw::{Draw, Flavour, samplers};
use crate::ops::{Call, Op, Result, Slot, argument, operand, option, options};

options! {
    /// What stands for an inverse or counts that were not asked for: nothing, an `empty` tensor, or `unset` memory.
    unasked: Unasked { Dropped, Empty, Unset }
}

const WITH_TIES: Slot = operand("x").drawn(|draw| with_ties(draw, &draw.shape()));
const VECTOR: Slot = operand("x").drawn(|draw| {
    let rank = 1 + usize::from(draw.misstep());
    with_ties(draw, &fitted(draw, rank))
});

pub(super) static OPS: &[Op] = &[
    Op::new(
        "count_nonzero",
        &[operand("x").drawn(with_zeros), AXES, KEEP, AXIS_RULE, argument("dtype", samplers::dtype).or("None")],
        |call| {
            let Reduction { x, axes, keep } = Reduction::of(call)?;
            let counts = reduce::sum(&x.cast(DType::Bool).cast(DType::Int64), &axes, keep)?;
            match call.value("dtype") {
                Value::None => Ok(counts.into()),
                dtype => call.apply("ops.cast", &[counts.into(), dtype.clone()]),
            }
        },
    ),
    Op::new(
        "count_into_bins",
        &[
            argument("classes", |draw| {
                let least = -i64::from(draw.misstep());
                draw.tensor_of(DType::Int32, &draw.shape(), |draw| Scalar::Int(draw.between(least, 4).into())).into()
            }),
            argument("size", |draw| Tensor::scalar(DType::Int32, Scalar::Int(draw.between(1, 6).into())).into()),
            operand("weights").drawn(|draw| {
                let shape = if draw.chance(20) { vec![0] } else { draw.shape() };
                draw.tensor(draw.dtype(), &shape).into()
            }),
        ],
        count_into_bins,
    ),
    Op::new(
        "unique_consecutive",
        &[
            WITH_TIES,
            argument("return_inverse", |draw| (!draw.chance(30)).into()),
            argument("return_counts", |draw| (!draw.chance(30)).into()),
            AXIS,
            INDEX_DTYPE,
            option::<Unasked>(),
        ],
        unique_consecutive,
    ),
    Op::new("unique_of_vector", &[VECTOR], |call| call.apply("ops.unique", &[call.value("x").clone()])),
    Op::new("unique_padded", &[VECTOR, operand("padding").drawn(padding)], unique_padded),
];

fn padding(draw: &mut Draw) -> Value {
    if draw.chance(30) { partner(draw, &[]) } else { samplers::number(draw) }
}

fn with_ties(draw: &mut Draw, shape: &[usize]) -> Value {
    let flavour = if draw.chance(40) { draw.flavour() } else { Flavour::Ties };
    draw.flavoured(flavour, draw.dtype(), shape).into()
}

fn with_zeros(draw: &mut Draw) -> Value {
    let x = samplers::input(draw);
    samplers::with_zeros(draw, x)
}

/// Classes past the last bin are left out. Without weights, each counts as 1.
fn count_into_bins(call: &mut Call) -> Result {
    let (classes, weights, size) = (call.tensor("classes")?, call.tensor("weights")?, call.length("size")?);
    if !weights.is_empty() && weights.len() != classes.len() {
        return Err(Fault::Shape.because(format!("{} weights do not fit {}", weights.len(), classes.len())).into());
    }
    with_wide!(weights.dtype(), W => {
        let mut totals = vec![W::ZERO; shape::count(&[size])?];
        let each = weights.to_wide::<W>().into_iter().chain(std::iter::repeat(W::ONE));
        for (class, weight) in classes.to_wide::<i128>().into_iter().zip(each) {
            let class = usize::try_from(class).map_err(|_| Fault::Value.because("a class cannot be negative"))?;
            totals.get_mut(class).into_iter().for_each(|total| *total = total.plus(weight));
        }
        Ok(Tensor::from_wide(weights.dtype(), &[size], &totals)?.into())
    })
}

fn unique_consecutive(call: &mut Call) -> Result {
    let ((x, axis), dtype) = (call.along_or_flat()?, index_dtype(call));
    let (starts, len) = (reduce::run_starts(&x, axis)?, x.shape()[axis]);
    let vector = |numbers: Vec<usize>| Tensor::new(&[numbers.len()], numbers.into_iter().map(|n| n as i64).collect());
    let counts = vector(starts.iter().zip(starts.iter().skip(1).chain([&len])).map(|(from, to)| to - from).collect())?;
    let mut inverse = vector((0..len).map(|place| starts.partition_point(|&start| start <= place) - 1).collect())?;
    if call.value("axis").is_none() {
        inverse = inverse.reshape(call.tensor("x")?.shape())?;
    }
    let mut parts = vec![Value::from(Selection::slices(&x, axis, &vector(starts)?, 0)?.read()?)];
    for (slot, part) in [("return_inverse", inverse), ("return_counts", counts)] {
        match (call.flag(slot)?, call.option()) {
            (true, _) => parts.push(part.cast(dtype).into()),
            (false, Unasked::Dropped) => {}
            (false, Unasked::Empty) => parts.push(vector(Vec::new())?.cast(dtype).into()),
            (false, Unasked::Unset) => {
                return Err(Fault::Undefined.because(format!("without `{slot}`, that result is never written")).into());
            }
        }
    }
    Ok(if parts.len() == 1 { parts.remove(0) } else { Value::Tuple(parts) })
}

fn unique_padded(call: &mut Call) -> Result {
    let (x, padding) = (call.tensor("x")?, call.number("padding")?);
    if x.rank() != 1 {
        return Err(Fault::Rank.because(format!("the input has rank {}, not 1", x.rank())).into());
    }
    let found = distinct(x, 0, Order::FirstSeen)?;
    let padding = Tensor::full(x.dtype(), &[x.len() - found.values.len()], padding)?;
    let inverse = found.inverse.cast(if x.dtype() == DType::Int64 { DType::Int64 } else { DType::Int32 });
    Ok(Value::Tuple(vec![movement::concat(&[found.values, padding], 0)?.into(), inverse.into()]))
}
