//! The second step of a call: from dtypes and ranks, decide the types to compute in, or refuse.

use sporecheck_kernels::{Category, DType, DTypeSet, Fault};

use super::{Overload, Promote};
use crate::Refusal;
use crate::kind::{Class, Kind};
use crate::outcome::Stop;
use crate::spec::Facts;
use crate::spec::schema::{DTypeArgument, FaultName, RefusalRule, Scalars, Target};

/// The types of a call. One that is `None` does not apply.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Plan {
    /// The dtype in which the operands meet.
    pub promoted: Option<DType>,
    /// The dtype in which the kernel gets them.
    pub compute: Option<DType>,
    /// What the kernel's result is cast to.
    pub result: Option<DType>,
    /// What the release raises for want of a kernel.
    pub unsupported: Option<Refusal>,
}

enum Operand {
    Tensor(DType),
    Number(Category),
    /// Something that has no dtype, such as a string. The op refuses it.
    Other,
}

/// The dtype of a tensor made from Python numbers.
pub(crate) fn default_dtype(overload: &Overload, category: Category) -> DType {
    [DType::Bool, overload.literal_ints, DType::Float32, DType::Complex128][category as usize]
}

fn operands(overload: &Overload, kind: &Kind, mut each: impl FnMut(Operand)) {
    match (kind.class, kind.category()) {
        (Some(Class::None), _) => {}
        (_, Some(category)) if overload.scalars == Scalars::Tensor => {
            each(Operand::Tensor(default_dtype(overload, category)))
        }
        (_, Some(category)) => each(Operand::Number(category)),
        (Some(Class::Tuple | Class::List), _) if kind.items.dtypes.is_empty() => {
            each(Operand::Tensor(default_dtype(overload, kind.items.numbers.unwrap_or(Category::Float))));
        }
        (Some(Class::Tuple | Class::List), _) => kind.items.dtypes.iter().map(Operand::Tensor).for_each(each),
        _ => each(kind.dtype.map_or(Operand::Other, Operand::Tensor)),
    }
}

/// The first operand's own dtype and the one in which all meet, if every operand has one.
fn promote(overload: &Overload, slots: &[(&str, bool, Kind)]) -> Result<Option<(DType, DType)>, Stop> {
    let (mut tensors, mut number, mut has_other) = (smallvec::SmallVec::<[DType; 4]>::new(), None, false);
    for (_, _, kind) in slots.iter().filter(|(_, operand, _)| *operand) {
        operands(overload, kind, |operand| match operand {
            Operand::Tensor(dtype) => tensors.push(dtype),
            Operand::Number(category) => number = number.max(Some(category)),
            Operand::Other => has_other = true,
        });
    }
    let first = tensors.first().copied().or(number.map(|category| default_dtype(overload, category)));
    let Some(first) = first.filter(|_| !has_other) else { return Ok(None) };
    let clash = |left: DType, right: &dyn std::fmt::Display| {
        Fault::Mixed.because(format!("{left} does not combine with {right}"))
    };
    let mut promoted = first;
    for &next in tensors.iter().skip(1) {
        promoted = match overload.promote {
            Promote::Table(table) => table.tensors(promoted, next),
            Promote::Same => (next == promoted).then_some(next),
            Promote::First | Promote::None => Some(promoted),
        }
        .ok_or_else(|| clash(promoted, &next))?;
    }
    if let (Promote::Table(table), Some(category), false) = (overload.promote, number, tensors.is_empty()) {
        let name = ["a bool", "an int", "a float", "a complex number"][category as usize];
        promoted = table.with_number(promoted, category).ok_or_else(|| clash(promoted, &name))?;
    }
    Ok(Some((first, promoted)))
}

/// The dtype of the only operand that does not have rank 0, if there is just one.
fn dimensioned(slots: &[(&str, bool, Kind)]) -> Option<DType> {
    let has_axes = |kind: &Kind| kind.category().is_none() && kind.shape.is_none_or(|shape| !shape.is_empty());
    let mut found = slots.iter().filter(|(_, operand, kind)| *operand && has_axes(kind));
    found.next().filter(|_| found.next().is_none())?.2.dtype
}

pub(super) fn refusal(overload: &Overload, rule: &RefusalRule) -> Refusal {
    Refusal { class: rule.raises.unwrap_or(overload.class(rule.fault.into())), reason: rule.why.clone() }
}

pub(crate) fn plan(overload: &Overload, slots: &[(&'static str, bool, Kind)]) -> Result<Plan, Stop> {
    let met = promote(overload, slots)?;
    let requested = slots.last().and_then(|(_, _, kind)| kind.dtype);
    let cast_first = requested.filter(|_| overload.dtype_argument != DTypeArgument::Last);
    let promoted = cast_first.or(met.map(|(_, promoted)| promoted));
    // A call with no operand, such as `zeros`, is checked by the dtype that it is asked for.
    let promoted = promoted.or_else(|| slots.iter().find(|(name, ..)| *name == "dtype")?.2.dtype);
    let mut plan = Plan { promoted, ..Plan::default() };

    let facts = Facts { dtype: promoted, slots };
    let mut undefined = None;
    for rule in overload.refuses.iter().filter(|rule| rule.when.holds(&facts)) {
        match rule.fault {
            FaultName::NoKernel => plan.unsupported = Some(refusal(overload, rule)),
            FaultName::Undefined => undefined = Some(rule.why.clone()),
            _ => return Err(Stop::Rejected(refusal(overload, rule))),
        }
    }
    for &(slot, allowed) in &overload.requires {
        let (name, _, kind) = &slots[slot];
        if let Some(dtype) = kind.dtype.filter(|&dtype| kind.category().is_none() && !allowed.contains(dtype)) {
            return Err(Fault::Dtype.because(format!("`{name}` cannot be {dtype}")).into());
        }
    }
    match promoted {
        Some(dtype) if overload.no_kernel.contains(dtype) => {
            plan.unsupported = Some(no_kernel(overload, &format!(" for {dtype}")))
        }
        None if overload.no_kernel == DTypeSet::ALL => plan.unsupported = Some(no_kernel(overload, "")),
        Some(dtype) if !overload.dtypes.contains(dtype) => {
            return Err(match overload.dtypes_are_known {
                true => Fault::Dtype.because(format!("{dtype} is not supported")).into(),
                false => {
                    Stop::Undefined(format!("the CPU refuses {dtype}, and the source does not tell what Ascend does"))
                }
            });
        }
        _ => {}
    }
    if let Some(why) = undefined.filter(|_| plan.unsupported.is_none()) {
        return Err(Stop::Undefined(why));
    }

    let convert = |rules: &[(DTypeSet, Target)]| {
        let (input, promoted) = met.filter(|_| cast_first.is_none())?;
        Some(match rules.iter().find(|(set, _)| set.contains(promoted))?.1 {
            Target::Fixed(dtype) => dtype,
            Target::Input => input,
            Target::Promoted => promoted,
            Target::Dimensioned => {
                dimensioned(slots).filter(|own| own.category() == promoted.category()).unwrap_or(promoted)
            }
        })
    };
    let keeps_dtypes = matches!(overload.promote, Promote::None) && cast_first.is_none();
    plan.compute = convert(&overload.cast).or(promoted.filter(|_| !keeps_dtypes));
    plan.result =
        requested.filter(|_| overload.dtype_argument != DTypeArgument::Operands).or(convert(&overload.result));
    Ok(plan)
}

fn no_kernel(overload: &Overload, detail: &str) -> Refusal {
    Refusal { class: overload.class(Fault::NoKernel), reason: format!("the platform has no kernel{detail}") }
}
