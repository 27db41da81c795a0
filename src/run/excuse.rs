//! Whether known failures cover a difference.

use sporecheck_kernels::{DType, Scalar, Tensor};

use crate::compare::{Difference, Wrong};
use crate::kind::Kind;
use crate::reference::{Evaluation, Subject};
use crate::spec::Facts;
use crate::spec::expectations::{Bound, Expectation, ValueTest};
use crate::{Outcome, Value};

/// Whether `entry` is about this call, whatever its numbers and however it ends.
pub(super) fn concerns(entry: &Expectation, evaluation: &Evaluation) -> bool {
    let subject = evaluation.subject.as_ref();
    let slots: Vec<_> = subject
        .iter()
        .flat_map(|it| it.overload.op.slots().zip(&it.slots))
        .map(|(slot, value)| (slot.name, slot.is_operand(), Kind::of(value)))
        .collect();
    let dtype = subject.and_then(|subject| subject.dtype);
    // A bare input has no overload either, but was not refused.
    let unbound = matches!(evaluation.outcome, Outcome::Rejected(_)).then_some("none");
    entry.overload.allows(|name| subject.map(|subject| subject.overload.name.as_str()).or(unbound) == Some(name))
        && entry.dtype.is_none_or(|set| dtype.is_some_and(|dtype| set.0.contains(dtype)))
        && entry.view.is_none_or(|view| view == evaluation.has_view)
        && entry.when.holds(&Facts { dtype, slots: &slots })
}

/// Whether `entry` says that a build may get this call wrong by more than rounding.
pub(crate) fn may_excuse(entry: &Expectation, evaluation: &Evaluation) -> bool {
    entry.bound.is_none()
        && concerns(entry, evaluation)
        && entry.values.iter().all(|test| holds(test, evaluation, None))
}

/// The entries that between them cover all of `difference`, if they do.
pub(crate) fn cover(entries: &[&Expectation], evaluation: &Evaluation, difference: &Difference) -> Option<Vec<usize>> {
    let fits = |&index: &usize| {
        entries[index].cause.allows(|cause| *cause == difference.cause) && concerns(entries[index], evaluation)
    };
    let mut candidates: Vec<usize> = (0..entries.len()).filter(fits).collect();
    // A bound that holds says more than an excuse.
    candidates.sort_by_key(|&index| entries[index].bound.is_none());
    let covering = |wrong: Option<&Wrong>| {
        candidates.iter().copied().find(|&index| {
            let entry = entries[index];
            entry.bound.is_none_or(|bound| wrong.is_some_and(|wrong| is_within(bound, wrong)))
                && entry.values.iter().all(|test| holds(test, evaluation, wrong))
        })
    };
    match difference.elements.is_empty() {
        true => covering(None).map(|index| vec![index]),
        false => difference.elements.iter().map(|wrong| covering(Some(wrong))).collect(),
    }
}

fn is_within(bound: Bound, wrong: &Wrong) -> bool {
    let relative = wrong.absolute() / wrong.expected.complex().norm();
    // A zero of the wrong sign is at no distance, and no bound is about that.
    let is_measurable = wrong.ulps.is_finite() || (wrong.absolute().is_finite() && wrong.absolute() > 0.0);
    is_measurable
        && [(bound.ulp, wrong.ulps), (bound.absolute, wrong.absolute()), (bound.relative, relative)]
            .into_iter()
            .any(|(limit, error)| limit.is_some_and(|limit| error <= limit))
}

fn holds(test: &ValueTest, evaluation: &Evaluation, wrong: Option<&Wrong>) -> bool {
    let any = |value: &Value, at: Option<&Wrong>| {
        numbers(value, at).into_iter().any(|(dtype, number)| test.passes(dtype, number))
    };
    match (test.of.as_deref(), wrong, &evaluation.outcome, &evaluation.subject) {
        (Some("result"), Some(wrong), ..) => test.passes(wrong.dtype, wrong.expected),
        (Some("result"), None, Outcome::Value(value), _) => any(value, None),
        (name, _, _, Some(Subject { overload, slots, .. })) => {
            let mut chosen = overload
                .op
                .slots()
                .zip(slots)
                .filter(|(slot, _)| name.map_or(slot.is_operand(), |name| slot.name == name));
            chosen.any(|(_, value)| any(value, wrong.filter(|_| overload.op.elementwise)))
        }
        _ => false,
    }
}

/// The numbers in `value`: all of them, or the one that broadcasts to the position of `at`.
fn numbers(value: &Value, at: Option<&Wrong>) -> Vec<(DType, Scalar)> {
    let of_tensor = |tensor: &Tensor| {
        let one = at.and_then(|at| Some(vec![tensor.broadcast_to(&at.shape).ok()?.to_scalars()[at.index]]));
        one.unwrap_or_else(|| tensor.to_scalars()).into_iter().map(|number| (tensor.dtype(), number)).collect()
    };
    match value {
        Value::Tensor(tensor) | Value::Array(tensor) => of_tensor(tensor),
        Value::Tuple(items) | Value::List(items) => items.iter().flat_map(|item| numbers(item, None)).collect(),
        other => other.number().map(|number| (DType::Float64, number)).into_iter().collect(),
    }
}
