//! The slots that say what a reduction runs over, and how they are read.

use sporecheck_kernels::reduce::Picked;
use sporecheck_kernels::shape::{self, Shape};
use sporecheck_kernels::{DType, Fault, Tensor};

use crate::Value;
use crate::draw::{Draw, samplers};
use crate::kind::Class;
use crate::ops::{Call, Result, Slot, argument, operand, option, options};

options! {
    /// Whether an axis may be named twice. Unless `strict`, a tensor of rank 0 has the axes 0 and -1.
    axis_rule: AxisRule { Distinct, Repeatable, Strict }
    /// The dtype of the positions that are returned.
    index_dtype: IndexDtype { Int64, Int32 }
}

pub(super) const INPUT: Slot = operand("x");
pub(super) const RANKED_INPUT: Slot = INPUT.drawn(|draw| samplers::input_of_rank(draw, 1));
/// `None` and an empty sequence mean every axis.
pub(super) const AXES: Slot = argument("axes", axes_or_repeats).or("None");
pub(super) const AXIS: Slot = argument("axis", samplers::axis).or("None");
pub(super) const KEEP: Slot = argument("keep", samplers::flag).or("False");
pub(super) const AXIS_RULE: Slot = option::<AxisRule>();
pub(super) const INDEX_DTYPE: Slot = option::<IndexDtype>();
/// As [`INDEX_DTYPE`], where the caller chooses. `None` means int64.
pub(super) const INDEX_TYPE: Slot = argument("index_type", |draw| {
    if draw.misstep() { DType::Float32 } else { draw.pick(&[DType::Int64, DType::Int32]) }.into()
})
.or("None");

fn axes_or_repeats(draw: &mut Draw) -> Value {
    if draw.allows(Class::Tuple) && draw.chance(30) && draw.misstep() {
        return Value::ints([0, 0]);
    }
    samplers::axes(draw)
}

/// The arguments in [`INPUT`], [`AXES`] and [`KEEP`], checked by [`AXIS_RULE`].
pub(super) struct Reduction<'a> {
    pub x: &'a Tensor,
    pub axes: Shape,
    pub keep: bool,
}

impl<'a> Reduction<'a> {
    pub fn of(call: &Call<'a>) -> Result<Self> {
        let (x, rule) = (call.tensor("x")?, call.option::<AxisRule>());
        if call.value("axes").tensor().is_some_and(|axes| axes.rank() > 1) {
            return Err(Fault::Binding.because("a tensor of axes has at most one axis itself").into());
        }
        let given = call.optional("axes", Call::ints)?.unwrap_or_default();
        let mut axes = Shape::new();
        for &named in &given {
            let axis = shape::axis(named, if rule == AxisRule::Strict { x.rank() } else { x.rank().max(1) })?;
            if !axes.contains(&axis) {
                axes.push(axis);
            } else if rule != AxisRule::Repeatable {
                return Err(Fault::Value.because(format!("axis {named} is repeated in {given:?}")).into());
            }
        }
        if axes.is_empty() || x.rank() == 0 {
            axes = (0..x.rank()).collect();
        }
        Ok(Reduction { x, axes, keep: call.flag("keep")? })
    }

    /// The number of elements behind each one of the result.
    pub fn count(&self) -> usize {
        self.axes.iter().map(|&axis| self.x.shape()[axis]).product()
    }

    pub fn with<T>(&self, kernel: impl Fn(&Tensor, &[usize], bool) -> sporecheck_kernels::Result<T>) -> Result<T> {
        Ok(kernel(self.x, &self.axes, self.keep)?)
    }
}

/// The indices in the dtype that [`INDEX_DTYPE`] picks.
pub(super) fn indices(call: &Call, picked: &Picked) -> Result {
    Ok(picked.indices.cast(index_dtype(call)).into())
}

pub(super) fn index_dtype(call: &Call) -> DType {
    match call.option() {
        IndexDtype::Int64 => DType::Int64,
        IndexDtype::Int32 => DType::Int32,
    }
}

/// The dtype in [`INDEX_TYPE`].
pub(super) fn index_type(call: &Call) -> Result<DType> {
    match call.optional("index_type", Call::dtype)?.unwrap_or(DType::Int64) {
        dtype @ (DType::Int32 | DType::Int64) => Ok(dtype),
        dtype => Err(Fault::Dtype.because(format!("indices are int32 or int64, not {dtype}")).into()),
    }
}

/// The values and their [`indices`].
pub(super) fn pair(call: &Call, picked: &Picked) -> Result {
    Ok(Value::Tuple(vec![(&picked.values).into(), indices(call, picked)?]))
}

/// For a type that only some paths check, so that a signature cannot refuse it.
pub(super) fn refuse_numpy_scalar(call: &Call, slot: &str) -> Result<()> {
    match call.value(slot).has_numpy_scalar() {
        true => Err(Fault::Binding.because(format!("`{slot}` takes no NumPy scalar")).into()),
        false => Ok(()),
    }
}
