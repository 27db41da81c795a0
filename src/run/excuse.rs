//! Whether known failures cover a difference.

use std::cell::OnceCell;

use sporecheck_kernels::{DType, Scalar, Tensor};

use super::{foretold, slips};
use crate::call::Program;
use crate::compare::{self, Cause, Difference, Wrong};
use crate::kind::Kind;
use crate::reference::Evaluation;
use crate::spec::Facts;
use crate::spec::expectations::{Bound, Expectation, Leeway, ValueTest};
use crate::target::Observed;
use crate::{Outcome, Reference, Value};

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
        && entry.strided.is_none_or(|strided| strided == evaluation.has_strided_view)
        && entry
            .empty_result
            .is_none_or(|empty| empty == matches!(&evaluation.outcome, Outcome::Value(it) if has_empty(it)))
        && entry.when.holds(&Facts { dtype, slots: &slots })
}

fn has_empty(value: &Value) -> bool {
    value.tensor().is_some_and(Tensor::is_empty) || value.items().is_some_and(|items| items.iter().any(has_empty))
}

/// Whether `entry` says that a build may get this call wrong by more than rounding.
pub(crate) fn may_excuse(entry: &Expectation, evaluation: &Evaluation) -> bool {
    entry.leeway() != Leeway::Bounded
        && concerns(entry, evaluation)
        && entry.as_if.allows(|&slip| slips::can_happen(slip, evaluation))
        && entry.values.iter().all(|test| holds(test, evaluation, None))
}

/// One call: what a reference makes of it, and what a target did.
#[derive(Clone, Copy)]
pub(crate) struct Trial<'a> {
    pub reference: &'a Reference,
    pub program: &'a Program,
    pub evaluation: &'a Evaluation<'a>,
    pub observed: &'a Observed,
}

impl Trial<'_> {
    pub fn difference(&self) -> Option<Difference> {
        compare::outcomes(self.reference, self.program, self.evaluation, self.observed)
    }

    /// Whether the target is wrong in a way that none of `entries` covers. An exception's class does not count.
    pub fn is_surprising(&self, entries: &[&Expectation]) -> bool {
        self.difference().is_some_and(|it| it.cause != Cause::Class && self.cover(entries, &it).is_none())
    }

    /// The places of the entries that between them cover all of `difference`, if they do.
    pub fn cover(&self, entries: &[&Expectation], difference: &Difference) -> Option<Vec<usize>> {
        let fits = |&place: &usize| {
            entries[place].cause.allows(|cause| *cause == difference.cause) && concerns(entries[place], self.evaluation)
        };
        let mut places: Vec<usize> = (0..entries.len()).filter(fits).collect();
        // The entry that still holds the target to the most says the most.
        places.sort_by_key(|&place| entries[place].leeway());
        let candidates: Vec<_> = places.into_iter().map(|place| (place, OnceCell::new())).collect();
        let covering = |wrong: Option<&Wrong>| {
            let found = candidates.iter().find(|(place, slips)| self.covers(entries[*place], entries, wrong, slips));
            found.map(|(place, _)| *place)
        };
        match difference.elements.is_empty() {
            true => covering(None).map(|place| vec![place]),
            false => difference.elements.iter().map(|wrong| covering(Some(wrong))).collect(),
        }
    }

    /// Whether `entry` covers `difference`, or one of its numbers. `others` help only after a slip of its own.
    pub fn is_partly_covered(&self, entry: &Expectation, others: &[&Expectation], difference: &Difference) -> bool {
        let after_slips = OnceCell::new();
        let covers = |wrong| self.covers(entry, others, wrong, &after_slips);
        entry.cause.allows(|cause| *cause == difference.cause)
            && concerns(entry, self.evaluation)
            && if difference.elements.is_empty() {
                covers(None)
            } else {
                difference.elements.iter().map(Some).any(covers)
            }
    }

    /// Whether `entry` allows the number `wrong`, or with none, a failure that has no numbers.
    fn covers(
        &self,
        entry: &Expectation,
        others: &[&Expectation],
        wrong: Option<&Wrong>,
        after_slips: &OnceCell<Vec<Option<Difference>>>,
    ) -> bool {
        entry.values.iter().all(|test| holds(test, self.evaluation, wrong))
            && match entry.as_if.0.is_empty() {
                true => self.is_as_stated(entry, wrong),
                false => is_explained(after_slips.get_or_init(|| self.after_slips(entry, others)), wrong),
            }
    }

    /// Whether `wrong` is what the entry's `gives` and `bound` allow. A bound needs a number to measure.
    fn is_as_stated(&self, entry: &Expectation, wrong: Option<&Wrong>) -> bool {
        match entry.gives.0.is_empty() {
            true => entry.bound.is_none_or(|bound| wrong.is_some_and(|wrong| self.is_within(bound, wrong))),
            false => foretold::is_foretold(entry, self, wrong),
        }
    }

    pub(super) fn is_within(&self, bound: Bound, wrong: &Wrong) -> bool {
        let relative = wrong.absolute() / wrong.expected.complex().norm();
        let largest = || {
            let sizes = self.right_tensor(wrong)?.to_scalars().into_iter().map(|number| number.complex().norm());
            sizes.filter(|size| size.is_finite()).reduce(f64::max)
        };
        let absolute = [bound.absolute, bound.of_largest.and_then(|share| Some(share * largest()?))];
        // A zero of the wrong sign is at no distance, and no bound is about that.
        let is_measurable = wrong.ulps.is_finite() || (wrong.absolute().is_finite() && wrong.absolute() > 0.0);
        let limits = [(bound.ulp, wrong.ulps), (bound.relative, relative)].into_iter();
        let mut limits = limits.chain(absolute.map(|limit| (limit, wrong.absolute())));
        is_measurable && limits.any(|(limit, error)| limit.is_some_and(|limit| error <= limit))
    }

    /// The tensor of the reference's result that `wrong` is about.
    pub(super) fn right_tensor(&self, wrong: &Wrong) -> Option<Tensor> {
        compare::leaves(returned(&self.evaluation.outcome)?).into_iter().nth(wrong.leaf)
    }

    /// For each slip of `entry`, what is still wrong with the target if the reference makes that slip too. The entry's
    /// bound, and the bounds and foretold numbers of `others`, are then measured from that result.
    fn after_slips(&self, entry: &Expectation, others: &[&Expectation]) -> Vec<Option<Difference>> {
        let is_stated = |it: &&Expectation| it.leeway() != Leeway::Excused && it.as_if.0.is_empty();
        let stated: Vec<&Expectation> = others.iter().copied().filter(is_stated).collect();
        let after = |(program, evaluation): (Program, Evaluation)| {
            let trial = Trial { program: &program, evaluation: &evaluation, ..*self };
            let mut difference = trial.difference()?;
            difference.elements.retain(|wrong| {
                let alone = Difference { cause: Cause::Values, elements: vec![wrong.clone()] };
                !entry.bound.is_some_and(|bound| trial.is_within(bound, wrong))
                    && trial.cover(&stated, &alone).is_none()
            });
            Some(difference)
        };
        entry.as_if.0.iter().flat_map(|&slip| slips::made(slip, entry, self)).map(after).collect()
    }
}

pub(super) fn returned(outcome: &Outcome) -> Option<&Value> {
    if let Outcome::Value(value) | Outcome::Unsupported { value, .. } = outcome { Some(value) } else { None }
}

/// Whether some slip leaves nothing wrong at the place of `wrong`, or with none, anywhere.
fn is_explained(after_slips: &[Option<Difference>], wrong: Option<&Wrong>) -> bool {
    let is_here = |other: &Wrong| wrong.is_none_or(|wrong| (wrong.leaf, wrong.index) == (other.leaf, other.index));
    after_slips
        .iter()
        .any(|left| left.as_ref().is_none_or(|left| left.cause == Cause::Values && !left.elements.iter().any(is_here)))
}

/// The argument in the slot `name`, or with none, each operand.
pub(super) fn slots<'a>(evaluation: &'a Evaluation, name: Option<&'a str>) -> impl Iterator<Item = &'a Value> {
    let all = evaluation.subject.iter().flat_map(|subject| subject.overload.op.slots().zip(&subject.slots));
    all.filter(move |(slot, _)| name.map_or(slot.is_operand(), |name| slot.name == name)).map(|(_, value)| value)
}

fn holds(test: &ValueTest, evaluation: &Evaluation, wrong: Option<&Wrong>) -> bool {
    let any = |value: &Value, at: Option<&Wrong>| {
        numbers(value, at).into_iter().any(|(dtype, number)| test.passes(dtype, number))
    };
    match (test.of.as_deref(), wrong, &evaluation.outcome, &evaluation.subject) {
        (Some("result"), Some(wrong), ..) => test.passes(wrong.dtype, wrong.expected),
        (Some("result"), None, Outcome::Value(value), _) => any(value, None),
        (name, _, _, Some(subject)) => {
            slots(evaluation, name).any(|value| any(value, wrong.filter(|_| subject.overload.op.elementwise)))
        }
        _ => false,
    }
}

/// The numbers in `value`: all of them, or the one that broadcasts to the position of `at`.
pub(super) fn numbers(value: &Value, at: Option<&Wrong>) -> Vec<(DType, Scalar)> {
    let of_tensor = |tensor: &Tensor| {
        let one = at.and_then(|at| Some(vec![tensor.broadcast_to(&at.shape).ok()?.to_scalars()[at.index]]));
        one.unwrap_or_else(|| tensor.to_scalars()).into_iter().map(|number| (tensor.dtype(), number)).collect()
    };
    match value {
        Value::Tensor(tensor) | Value::Array(tensor) => of_tensor(tensor),
        Value::Sparse(sparse) => of_tensor(&sparse.values),
        Value::Tuple(items) | Value::List(items) => items.iter().flat_map(|item| numbers(item, None)).collect(),
        other => other.number().map(|number| (DType::Float64, number)).into_iter().collect(),
    }
}
