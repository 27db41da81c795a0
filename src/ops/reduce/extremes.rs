//! The least and the greatest element, and where they are.

use sporecheck_kernels::reduce::{self, End, Picked};
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, binary, shape};

use super::axes::{AXES, AXIS, AXIS_RULE, INDEX_DTYPE, INDEX_TYPE, INPUT, KEEP, RANKED_INPUT, Reduction};
use super::axes::{index_type, indices, pair, refuse_numpy_scalar};
use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Op, Result, Slot, argument, option, options};

options! {
    /// The element that is looked for.
    pick: Pick { Greatest, Least }
    /// What `keep` does where there is no axis.
    keep_when_flat: KeepWhenFlat { Ignored, OneAxis }
    /// What comes first in the pair that a tensor of rank 0 gives.
    first_at_rank_0: FirstAtRank0 { Value, Index }
}

pub(super) const PICK: Slot = option::<Pick>();
const INITIAL: Slot = argument("initial", initial).or("None");
const WHERE: Slot = argument("where", mask).or("None");

pub(super) static OPS: &[Op] = &[
    Op::new("extreme", &[INPUT, AXES, KEEP, AXIS_RULE, PICK, INITIAL, WHERE], |call| {
        let bounded = bounded(call, call.tensor("x")?)?;
        let Reduction { axes, keep, .. } = Reduction::of(call)?;
        Ok(values(call, &bounded, &axes, keep)?.into())
    }),
    Op::new("extreme_with_indices", &[INPUT, AXES, KEEP, AXIS_RULE, PICK, INDEX_DTYPE], |call| {
        pair(call, &extreme(call, call.tensor("x")?)?)
    }),
    Op::new(
        "extreme_with_indices_or_zero",
        &[INPUT, AXES, KEEP, AXIS_RULE, PICK, INDEX_DTYPE, INITIAL, WHERE],
        extreme_with_indices_or_zero,
    ),
    Op::new(
        "extreme_with_optional_indices",
        &[INPUT, AXES, KEEP, AXIS_RULE, PICK, INITIAL, WHERE, argument("return_indices", samplers::flag)],
        extreme_with_optional_indices,
    ),
    Op::new(
        "position_of_extreme",
        &[INPUT, AXIS, KEEP, PICK, INDEX_DTYPE, option::<KeepWhenFlat>()],
        position_of_extreme,
    ),
    Op::new("position_as_type", &[RANKED_INPUT, AXIS, PICK, INDEX_TYPE], |call| {
        let (x, axis) = call.along_or_flat()?;
        Ok(reduce::extreme(&x, &[axis], false, end(call))?.indices.cast(index_type(call)?).into())
    }),
    Op::new("indices_with_extreme", &[INPUT, AXES, KEEP, AXIS_RULE, PICK, INDEX_DTYPE], |call| {
        let picked = extreme(call, call.tensor("x")?)?;
        Ok(Value::Tuple(vec![indices(call, &picked)?, picked.values.into()]))
    }),
    Op::new("extreme_by_function", &[INPUT, AXIS, KEEP, PICK, option::<FirstAtRank0>()], |call| {
        let (x, index) = (call.value("x").clone(), Value::from(first_position()));
        match (call.tensor("x")?.rank(), call.option()) {
            (0, FirstAtRank0::Value) => Ok(Value::Tuple(vec![x, index])),
            (0, FirstAtRank0::Index) => Ok(Value::Tuple(vec![index, x])),
            _ => {
                call.apply(towards(call, "ops.min", "ops.max"), &["x", "axis", "keep"].map(|it| call.value(it).clone()))
            }
        }
    }),
    Op::new("both_extremes", &[INPUT, AXES, KEEP, AXIS_RULE], |call| {
        Ok(Value::Tuple(both_extremes(call)?.map(Value::from).into()))
    }),
    Op::new("peak_to_peak", &[INPUT, AXES, KEEP, AXIS_RULE], |call| {
        let [least, greatest] = both_extremes(call)?;
        Ok(binary::subtract(&greatest, &least)?.into())
    }),
    Op::new("position_by_method", &[INPUT, AXIS, PICK], |call| {
        let arguments = ["x", "axis"].map(|slot| call.value(slot).clone());
        call.apply(towards(call, "Tensor.argmin", "Tensor.argmax"), &arguments)
    }),
];

fn initial(draw: &mut Draw) -> Value {
    if draw.dtype().is_inexact() { samplers::number(draw) } else { draw.pick(&[2, 0, 5]).into() }
}

/// A mask needs an initial value to stand for what it leaves out.
fn mask(draw: &mut Draw) -> Value {
    let may_mask = !draw.earlier("initial").is_none() || draw.misstep();
    match may_mask {
        true => samplers::mask(draw),
        false if draw.allows(Class::None) => Value::None,
        false => true.into(),
    }
}

pub(super) fn end(call: &Call) -> End {
    if call.option::<Pick>() == Pick::Least { End::Least } else { End::Greatest }
}

/// The one of two APIs that looks for this call's end.
fn towards(call: &Call, least: &'static str, greatest: &'static str) -> &'static str {
    if end(call) == End::Least { least } else { greatest }
}

/// The extreme of `x`, which has the input's shape.
fn extreme(call: &Call, x: &Tensor) -> Result<Picked> {
    let Reduction { axes, keep, .. } = Reduction::of(call)?;
    Ok(reduce::extreme(x, &axes, keep, end(call))?)
}

/// The least elements and the greatest.
fn both_extremes(call: &Call) -> Result<[Tensor; 2]> {
    let Reduction { x, axes, keep } = Reduction::of(call)?;
    if x.is_empty() {
        return Err(Fault::Undefined.because("no elements have no extremes, and not every path checks that").into());
    }
    Ok([reduce::extreme(x, &axes, keep, End::Least)?.values, reduce::extreme(x, &axes, keep, End::Greatest)?.values])
}

/// The operator behind this does not check for an empty axis.
fn values(call: &Call, x: &Tensor, axes: &[usize], keep: bool) -> Result<Tensor> {
    match reduce::extreme(x, axes, keep, end(call)) {
        Err(error) if error.fault == Fault::Empty => Err(Fault::Undefined.because(error.message).into()),
        picked => Ok(picked?.values),
    }
}

/// `x`, with the initial value in place of each element that it beats or that the mask leaves out.
fn bounded(call: &mut Call, x: &Tensor) -> Result<Tensor> {
    let mask = match call.value("where") {
        Value::Tensor(mask) if mask.rank() > 0 || !call.flag("where")? => Some(mask.clone()),
        Value::Bool(false) => Some(Tensor::scalar(DType::Bool, Scalar::Int(0))),
        _ => None,
    };
    let initial = call.value("initial");
    if initial.is_none() {
        return mask.map_or(Ok(x.clone()), |_| Err(Fault::Value.because("`where` needs `initial`").into()));
    }
    let floor = call.apply_tensor("ops.fill", &[x.dtype().into(), Value::shape(&[]), initial.clone()])?;
    let floor = Value::from(floor.broadcast_to(x.shape())?);
    let bounded = call.apply_tensor(towards(call, "ops.minimum", "ops.maximum"), &[x.into(), floor.clone()])?;
    match mask {
        Some(mask) => {
            let mask = call.apply("Tensor.broadcast_to", &[mask.into(), Value::shape(x.shape())])?;
            call.apply_tensor("ops.select", &[mask, bounded.into(), floor])
        }
        None => Ok(bounded),
    }
}

/// With no axis, or at rank 0, the index is always 0 and the other arguments have no effect.
fn extreme_with_indices_or_zero(call: &mut Call) -> Result {
    let x = call.tensor("x")?;
    if x.rank() > 0 && !call.value("axes").is_none() {
        refuse_numpy_scalar(call, "axes")?;
        let bounded = bounded(call, call.tensor("x")?)?;
        return pair(call, &extreme(call, &bounded)?);
    }
    let values = match x.rank() {
        0 => x.clone(),
        _ => values(call, &x.reshape(&[x.len()])?, &[0], false)?,
    };
    pair(call, &Picked { values, indices: first_position() })
}

/// A sequence of axes never gives indices.
fn extreme_with_optional_indices(call: &mut Call) -> Result {
    let (axes, keep) = (call.value("axes").clone(), call.value("keep").clone());
    if axes.items().is_some() {
        let reduction = Reduction::of(call)?;
        refuse_numpy_scalar(call, "axes")?;
        refuse_numpy_scalar(call, "initial")?;
        // Here the input also broadcasts to the mask, and the axes that it gains are reduced too.
        let x = call.tensor("x")?;
        let mask = call.value("where").tensor().map_or(x.shape(), Tensor::shape);
        let bounded = bounded(call, &x.broadcast_to(&shape::broadcast(x.shape(), mask)?)?)?;
        let gained = bounded.rank() - x.rank();
        let axes: Vec<usize> = (0..gained).chain(reduction.axes.iter().map(|axis| axis + gained)).collect();
        return call.apply(towards(call, "ops.amin", "ops.amax"), &[bounded.into(), Value::shape(&axes), keep]);
    }
    let options = ["initial", "where"].map(|name| (name, call.value(name).clone()));
    let pair =
        call.apply_with(towards(call, "ops.min", "ops.max"), &[call.value("x").clone(), axes, keep], &options)?;
    Ok(match pair.items() {
        Some([values, _]) if !call.flag("return_indices")? => values.clone(),
        _ => pair,
    })
}

/// At rank 0 the position is an int64, whatever the axis.
fn position_of_extreme(call: &mut Call) -> Result {
    if call.tensor("x")?.rank() == 0 {
        return Ok(first_position().into());
    }
    let (x, axis) = call.along_or_flat()?;
    let keep =
        call.flag("keep")? && (!call.value("axis").is_none() || call.option::<KeepWhenFlat>() == KeepWhenFlat::OneAxis);
    indices(call, &reduce::extreme(&x, &[axis], keep, end(call))?)
}

fn first_position() -> Tensor {
    Tensor::scalar(DType::Int64, Scalar::Int(0))
}
