//! Makes a known defect's slip on purpose, so that the reference can foretell the wrong result.

use sporecheck_kernels::{DType, DTypeSet, Scalar, Tensor, binary, movement, shape, unary};

use super::excuse::{Trial, slots};
use crate::call::{Program, Step, Term};
use crate::compare;
use crate::kind::Kind;
use crate::reference::Evaluation;
use crate::spec::Accuracy;
use crate::spec::expectations::{Expectation, Slip};
use crate::target::Observed;
use crate::{Outcome, Value};

/// Each call that `slip` may make of the one in `trial`, with what the reference gives for it.
pub(super) fn made<'a>(slip: Slip, entry: &Expectation, trial: &Trial<'a>) -> Vec<(Program, Evaluation<'a>)> {
    let (program, evaluation) = (trial.program, trial.evaluation);
    let first = slots(evaluation, None).next().and_then(Value::tensor);
    let evaluated_with = |program: Program, slots| {
        let mut evaluation = trial.reference.evaluate_with(&program, slots).ok()?;
        keep_right_items(&mut evaluation.outcome, trial);
        (!matches!(evaluation.outcome, Outcome::Undefined(_))).then_some((program, evaluation))
    };
    let evaluated = |program| evaluated_with(program, Vec::new());
    let with_slots = |names: Vec<&str>, change: fn(&Value) -> Option<Value>| {
        let subject = evaluation.subject.as_ref()?;
        let places = names.into_iter().filter_map(|name| subject.overload.op.slot(name));
        evaluated_with(program.clone(), places.filter_map(|at| Some((at, change(subject.slots.get(at)?)?))).collect())
    };
    let with_result = |change: &dyn Fn(&Tensor) -> Option<Tensor>| with_changed(evaluated(program.clone())?, change);
    let through = |dtype| evaluated(with_inputs(program, |input| Some(input.cast(dtype).cast(input.dtype()))));
    let real = |dtype| evaluated(with_inputs(program, |input| real_part(input).filter(|_| input.dtype() == dtype)));
    let with_new_first = |new: &dyn Fn(&Tensor) -> Option<Tensor>| evaluated(with_first(program, new(first?)?)?);
    let later_nan = |number: Option<f64>| with_new_first(&|first| later_nans_replaced(first, evaluation, number));
    let picked = |new: f64| {
        evaluated(with_inputs(program, |input| {
            let is_picked = |number| entry.values.iter().any(|test| test.passes(input.dtype(), number));
            let limited = |(least, greatest): (i128, i128)| Scalar::Int((new as i128).clamp(least, greatest));
            let new = input.dtype().integer_range().map_or(Scalar::Float(new), limited);
            mapped(input, |_, number| if is_picked(number) { new } else { number })
        }))
    };
    let only = match slip {
        Slip::BytesAreBools => with_new_first(&first_bytes),
        Slip::LaterNanIsLeast => later_nan(Some(f64::NEG_INFINITY)),
        Slip::LaterNanIsGreatest => later_nan(Some(f64::INFINITY)),
        Slip::LaterNanIsZero => later_nan(Some(0.0)),
        Slip::LaterNanIsFirst => later_nan(None),
        Slip::NanHasNoOrder => evaluated(program.clone()).and_then(|made| with_any_picks_beside_nan(made, trial)),
        Slip::PickedAreZero => picked(0.0),
        Slip::PickedAreLeast => picked(f64::NEG_INFINITY),
        Slip::PickedAreGreatest => picked(f64::INFINITY),
        Slip::ThroughFloat32 => through(DType::Float32),
        Slip::ThroughFloat64 => through(DType::Float64),
        Slip::ThroughInt32 => through(DType::Int32),
        Slip::ComplexCastIsReal if can_happen(slip, evaluation) => {
            let there_and_back = real(DType::Complex64).and_then(|made| with_changed(made, &real_part));
            let casts = [real(DType::Complex64), real(DType::Complex128), with_result(&real_part), there_and_back];
            return casts.into_iter().flatten().collect();
        }
        Slip::ComplexCastIsReal => None,
        Slip::PickedAreConjugate => {
            let names = entry.values.iter().filter_map(|test| test.of.as_deref()).collect();
            with_slots(names, |value| Some(unary::conj(value.tensor()?).ok()?.into()))
        }
        Slip::FlagsAreFlipped => {
            let flipped = |value: &Value| if let Value::Bool(flag) = value { Some((!flag).into()) } else { None };
            with_slots(entry.when.args.keys().map(String::as_str).collect(), flipped)
        }
        Slip::WritesIntoACopy => {
            let operand = evaluation.subject.iter().flat_map(|it| it.overload.op.slots()).find(|it| it.is_operand());
            with_slots(operand.map(|it| it.name).into_iter().collect(), |value| Some(value.deep_copy()))
        }
        Slip::ResultIsDoubled => with_result(&|result| binary::add(result, result).ok()),
        Slip::ResultIsModulus => with_result(&|result| Some(unary::abs(result).ok()?.cast(result.dtype()))),
        Slip::ResultIsReal => with_result(&real_part),
        Slip::SubscriptWraps => first.and_then(|first| evaluated(with_wrapped_subscript(program, first.shape())?)),
        Slip::InnerAxesMerge => with_new_first(&with_inner_axes_merged),
        Slip::RepeatsAfterAxis => with_result(&|result| repeated_after_axis(first?, evaluation, result)),
    };
    only.into_iter().collect()
}

fn with_changed<'a>(
    (program, mut evaluation): (Program, Evaluation<'a>),
    change: &dyn Fn(&Tensor) -> Option<Tensor>,
) -> Option<(Program, Evaluation<'a>)> {
    let Outcome::Value(value) = &mut evaluation.outcome else { return None };
    change_tensors(value, &mut |tensor| change(tensor));
    Some((program, evaluation))
}

fn with_any_picks_beside_nan<'a>(
    (program, mut evaluation): (Program, Evaluation<'a>),
    trial: &Trial,
) -> Option<(Program, Evaluation<'a>)> {
    let (Outcome::Value(right), Observed::Value(seen)) = (&mut evaluation.outcome, trial.observed) else { return None };
    let mut picked = compare::with_any_picks_beside_nan(evaluation.ties.as_ref()?, right, seen)?.into_iter();
    change_tensors(right, &mut |_| picked.next());
    Some((program, evaluation))
}

/// A case may observe its input beside the result, and a slip inside the call leaves the caller's input alone.
fn keep_right_items(slipped: &mut Outcome, trial: &Trial) {
    if let (
        Outcome::Value(Value::Tuple(slipped)),
        Outcome::Value(Value::Tuple(right)),
        Observed::Value(Value::Tuple(seen)),
    ) = (slipped, &trial.evaluation.outcome, trial.observed)
    {
        let items = slipped.iter_mut().zip(right).zip(seen);
        for ((slipped, right), _) in
            items.filter(|((_, right), seen)| compare::values(right, seen, Accuracy::Exact).is_none())
        {
            *slipped = right.clone();
        }
    }
}

/// Whether the call has what `slip` acts on, beyond what an entry's own conditions can say.
pub(super) fn can_happen(slip: Slip, evaluation: &Evaluation) -> bool {
    slip != Slip::ComplexCastIsReal || has_both_complex_dtypes(evaluation)
}

fn has_both_complex_dtypes(evaluation: &Evaluation) -> bool {
    let Some(subject) = &evaluation.subject else { return false };
    let result = if let Outcome::Value(value) = &evaluation.outcome { Some(value) } else { None };
    let kinds = subject.slots.iter().chain(result).map(Kind::of);
    let met: DTypeSet =
        kinds.flat_map(|kind| kind.items.dtypes.iter().chain(kind.dtype)).chain(subject.dtype).collect();
    // Beside float64, complex64 is promoted to complex128.
    met.contains(DType::Complex64) && (met.contains(DType::Complex128) || met.contains(DType::Float64))
}

fn mapped(tensor: &Tensor, change: impl Fn(usize, Scalar) -> Scalar) -> Option<Tensor> {
    let numbers: Vec<Scalar> = tensor.to_scalars().into_iter().enumerate().map(|(at, it)| change(at, it)).collect();
    Tensor::from_scalars(tensor.dtype(), tensor.shape(), &numbers).ok()
}

fn real_part(tensor: &Tensor) -> Option<Tensor> {
    Some(tensor.cast(tensor.dtype().real()).cast(tensor.dtype()))
}

fn change_tensors(value: &mut Value, change: &mut dyn FnMut(&Tensor) -> Option<Tensor>) {
    match value {
        Value::Tensor(tensor) => *tensor = change(tensor).unwrap_or_else(|| tensor.clone()),
        Value::Tuple(items) | Value::List(items) => items.iter_mut().for_each(|item| change_tensors(item, change)),
        _ => {}
    }
}

fn with_inputs(program: &Program, change: impl Fn(&Tensor) -> Option<Tensor>) -> Program {
    let mut program = program.clone();
    for step in &mut program.steps {
        if let Step::Input(input) = step
            && let Some(changed) = change(input)
        {
            *input = changed;
        }
    }
    program
}

/// `program` with `tensor` for the first tensor that its subject is given.
fn with_first(program: &Program, tensor: Tensor) -> Option<Program> {
    let call = program.invocation()?;
    let mut terms = call.args.iter().chain(call.kwargs.iter().map(|(_, term)| term));
    let step = terms.find_map(|term| match term {
        Term::Step(step) if program.construction(term).is_none() => Some(*step),
        _ => None,
    })?;
    let mut program = program.clone();
    program.steps[step] = Step::Input(tensor);
    Some(program)
}

fn with_inner_axes_merged(tensor: &Tensor) -> Option<Tensor> {
    let (outer, inner) = tensor.shape().split_first()?;
    let ones = vec![1; inner.len().checked_sub(1)?];
    tensor.copy().reshape(&[&[*outer], &ones[..], &[inner.iter().product()]].concat()).ok()
}

fn first_bytes(tensor: &Tensor) -> Option<Tensor> {
    let bytes = movement::reinterpret(&tensor.copy().reshape(&[tensor.len()]).ok()?, DType::UInt8).ok()?.to_scalars();
    mapped(tensor, |at, _| bytes[at])
}

/// `tensor` with `number`, or else the first of its lane, for each NaN that is not that first. With no axes named, all of
/// it is one lane.
fn later_nans_replaced(tensor: &Tensor, evaluation: &Evaluation, number: Option<f64>) -> Option<Tensor> {
    let named = ["axes", "axis"].into_iter().flat_map(|slot| slots(evaluation, Some(slot)));
    let named: Vec<Scalar> = named.filter_map(|axes| axes.flatten().ok()).flat_map(|(_, axes, _)| axes).collect();
    let axes: Vec<usize> = named.iter().filter_map(|axis| shape::axis(axis.int() as i64, tensor.rank()).ok()).collect();
    let first_of_lane = |at: usize| {
        let is_reduced = |axis| axes.is_empty() || axes.contains(&axis);
        let places = shape::unravel(at, tensor.shape()).into_iter().zip(tensor.shape()).enumerate();
        places.fold(0, |first, (axis, (place, len))| first * len + if is_reduced(axis) { 0 } else { place })
    };
    let elements = tensor.to_scalars();
    mapped(tensor, |at, element| match first_of_lane(at) {
        first if first != at && element.real().is_nan() => number.map_or(elements[first], Scalar::Float),
        _ => element,
    })
}

fn with_wrapped_subscript(program: &Program, shape: &[usize]) -> Option<Program> {
    let mut program = program.clone();
    let Step::Call(call) = &mut program.steps[program.subject] else { return None };
    let is_list = matches!(call.args.get(1)?, Term::List(_));
    let (Term::Tuple(items) | Term::List(items)) = call.args.get_mut(1)? else { return None };
    let named = items.iter().filter(|item| !matches!(item, Term::Const(Value::None | Value::Ellipsis))).count();
    let mut axis = 0;
    for item in items {
        axis += match item {
            Term::Const(Value::None) => 0,
            Term::Const(Value::Ellipsis) => shape.len().checked_sub(named)?,
            Term::Const(Value::Int(position)) => {
                // A list reads each of its ints against the first axis before anything else.
                if is_list && *position < 0 {
                    *position += *shape.first()? as i128;
                }
                *position = position.checked_rem_euclid(*shape.get(axis)? as i128)?;
                1
            }
            _ => 1,
        };
    }
    Some(program)
}

fn repeated_after_axis(x: &Tensor, evaluation: &Evaluation, result: &Tensor) -> Option<Tensor> {
    let named = slots(evaluation, Some("axis")).next()?.int()?;
    let axis = shape::axis(named + 1, x.rank() + 1).ok()?;
    let mut stacked = x.shape().to_vec();
    stacked.insert(axis, result.len().checked_div(x.len())?);
    x.insert_axis(axis).ok()?.broadcast_to(&stacked).ok()?.copy().reshape(result.shape()).ok()
}
