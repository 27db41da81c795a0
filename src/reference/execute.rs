//! The last step of a call: convert the operands, run the op, and finish its result.

use std::cell::OnceCell;

use smallvec::SmallVec;
use sporecheck_kernels::{Fault, Scalar, Tensor, cast};

use super::bind::Given;
use super::plan::{Plan, default_dtype};
use super::{Overload, Promote, Source};
use crate::Value;
use crate::kind::Kind;
use crate::ops::{Call, Host, Returns, Role};
use crate::outcome::Stop;
use crate::spec::schema::{DTypeArgument, Scalars};

/// A value for each of an op's slots.
pub(super) type Slots<'a> = SmallVec<[&'a Value; 12]>;

/// The value of each of the op's slots, as it was passed. `rest` keeps the tuple that a variadic parameter collects.
#[inline]
pub(super) fn slot_values<'a>(
    overload: &'a Overload,
    given: &[Given],
    passed: (&'a [Value], &'a [(&str, Value)]),
    rest: &'a OnceCell<Value>,
) -> Slots<'a> {
    let mut values = Slots::new();
    for source in &overload.sources {
        values.push(match source {
            Source::Fixed(value) => value,
            Source::Param(param) => given[*param].value(&overload.params()[*param], passed, rest),
        });
    }
    values
}

pub(super) fn execute(host: &mut dyn Host, overload: &Overload, plan: &Plan, raw: &[&Value]) -> Result<Value, Stop> {
    // An elementwise op works on the values of a sparse tensor, which keep their places.
    if let ([Value::Sparse(sparse), rest @ ..], true) = (raw, overload.op.elementwise) {
        let result = execute(host, overload, plan, &[&[&(&sparse.values).into()], rest].concat())?;
        return Ok(result.tensor().map_or(result.clone(), |values| sparse.with_values(values.clone())));
    }
    let convert = |value: &Value| operand(overload, plan, value);
    let is_as_planned = |value: &Value| {
        let fits = |x: &Tensor| {
            plan.promoted.is_none_or(|it| it == x.dtype()) && plan.compute.is_none_or(|it| it == x.dtype())
        };
        value.tensor().is_some_and(fits)
    };
    let mut converted = Vec::new();
    for (place, (slot, &value)) in overload.op.slots().zip(raw).enumerate() {
        match (slot.role, value) {
            (Role::Operands, Value::Tuple(items)) if items.iter().all(is_as_planned) => {}
            (Role::Operands, Value::Tuple(items) | Value::List(items)) => {
                converted.push((place, Value::Tuple(items.iter().map(convert).collect::<Result<_, _>>()?)))
            }
            (Role::Operand | Role::Operands, _) if !is_as_planned(value) => converted.push((place, convert(value)?)),
            _ => {}
        }
    }
    let mut result = (overload.op.run)(&mut Call::new(host, overload.op, raw, &converted))?;

    let first = match &mut result {
        Value::Tuple(items) => items.first_mut(),
        other => Some(other),
    };
    if let (Some(dtype), Some(Value::Tensor(tensor))) = (plan.result, first) {
        if overload.dtype_argument == DTypeArgument::Last && dtype != tensor.dtype() {
            // A late `dtype=` is a call of the cast operator, which may refuse it.
            if let Value::Tensor(late) = host.apply("ops.cast", &[(&*tensor).into(), dtype.into()], &[])? {
                *tensor = late;
            }
        }
        if dtype != tensor.dtype() {
            *tensor = cast(tensor, dtype)?;
        }
    }
    if overload.in_place {
        let (Some(Value::Tensor(target)), Value::Tensor(new)) = (raw.first(), &result) else {
            return Err(Fault::Binding.because("only a tensor can be changed in place").into());
        };
        if new.shape() != target.shape() {
            return Err(Fault::Shape
                .because(format!("a result of shape {:?} does not fit into {:?}", new.shape(), target.shape()))
                .into());
        }
        target.assign(&cast(new, target.dtype())?)?;
        target.count_write();
        return Ok(target.into());
    }
    let is_view = overload.view && !plan.promoted.is_some_and(|dtype| overload.never_viewed.contains(dtype));
    if !is_view && overload.op.returns != Returns::Mutation {
        unshare(&mut result, raw);
    }
    Ok(result)
}

/// An operand as a tensor of the planned dtype.
fn operand(overload: &Overload, plan: &Plan, value: &Value) -> Result<Value, Stop> {
    let promoted = plan.promoted.filter(|_| !matches!(overload.promote, Promote::None));
    let own = match (value, Kind::of(value).category().zip(value.number().filter(|_| value.tensor().is_none()))) {
        (Value::None, _) => return Ok(Value::None),
        (Value::Sparse(sparse), _) => {
            let values = operand(overload, plan, &(&sparse.values).into())?;
            return Ok(values.tensor().map(|values| sparse.with_values(values.clone())).into());
        }
        (Value::Tensor(tensor) | Value::Array(tensor), _) => tensor.clone(),
        (_, Some((category, number))) => match (overload.scalars, promoted, number) {
            (Scalars::Float32, _, Scalar::Float(_)) | (Scalars::Tensor, ..) | (_, None, _) => {
                Tensor::scalar(default_dtype(overload, category), number)
            }
            (_, Some(dtype), _) => Tensor::scalar(dtype, number),
        },
        _ => {
            let (shape, elements, category) = value.flatten()?;
            let dtype = Kind::of(value).items.dtypes.iter().last().unwrap_or(default_dtype(overload, category));
            let direct = promoted.filter(|promoted| overload.scalars == Scalars::Exact && promoted.is_inexact());
            Tensor::from_scalars(direct.unwrap_or(dtype), &shape, &elements)?
        }
    };
    let step = |tensor: Tensor, dtype| if tensor.dtype() == dtype { Ok(tensor) } else { cast(&tensor, dtype) };
    Ok([promoted, plan.compute].into_iter().flatten().try_fold(own, step)?.into())
}

/// Copies whatever in `result` is still a window onto an argument, or is laid out as one.
fn unshare(result: &mut Value, arguments: &[&Value]) {
    fn shares(tensor: &Tensor, argument: &Value) -> bool {
        match argument {
            Value::Tensor(other) | Value::Array(other) => tensor.shares_storage(other),
            other => other.items().is_some_and(|items| items.iter().any(|item| shares(tensor, item))),
        }
    }
    match result {
        Value::Tensor(tensor)
            if !tensor.is_contiguous() || !tensor.is_alone() && arguments.iter().any(|it| shares(tensor, it)) =>
        {
            *tensor = tensor.copy()
        }
        Value::Tuple(items) | Value::List(items) => items.iter_mut().for_each(|item| unshare(item, arguments)),
        _ => {}
    }
}
