//! Whether a wrong number is one that an entry's `gives` foretells.

use sporecheck_kernels::Scalar;

use super::excuse::{Trial, numbers, returned, slots};
use crate::Value;
use crate::call::Program;
use crate::compare::Wrong;
use crate::spec::expectations::{Expectation, Gives};
use crate::target::Observed;

pub(super) fn is_foretold(entry: &Expectation, trial: &Trial, wrong: Option<&Wrong>) -> bool {
    let Some(wrong) = wrong else {
        let is_given =
            |flag| entry.gives.0.iter().any(|gives| matches!(gives, Gives::Number(it) if *it == f64::from(flag)));
        return wrong_flag(trial).is_some_and(is_given);
    };
    let is_near = |number: Scalar| {
        let expected = number.cast(wrong.dtype);
        let measured = Wrong { expected, ulps: f64::INFINITY, ..wrong.clone() };
        expected == wrong.actual
            || (expected.complex().is_nan() && wrong.actual.complex().is_nan())
            || entry.bound.is_some_and(|bound| trial.is_within(bound, &measured))
    };
    let is_in = |value: &Value| numbers(value, Some(wrong)).into_iter().any(|(_, number)| is_near(number));
    entry.gives.0.iter().any(|gives| match gives {
        Gives::Number(number) => is_near(Scalar::Float(*number)),
        Gives::Within(range) => range.contains(wrong.actual.real()),
        Gives::Slot(name) => slots(trial.evaluation, Some(name)).any(is_in),
        Gives::Formula(formula) => computed(formula, trial, wrong).is_some_and(|value| is_in(&value)),
    })
}

/// What the reference makes of `formula`, with `result` for the tensor that `wrong` is about.
fn computed(formula: &str, trial: &Trial, wrong: &Wrong) -> Option<Value> {
    let subject = trial.evaluation.subject.as_ref()?;
    let result = trial.right_tensor(wrong)?;
    let arguments = subject.overload.op.slots().zip(&subject.slots);
    let names = arguments.map(|(slot, value)| (slot.name, value.with_python_numbers()));
    let program = Program::parse_with(formula, names.chain([("result", result.into())]).collect()).ok()?;
    returned(&trial.reference.evaluate(&program).ok()?.outcome).cloned()
}

/// The Python bool that the target gave, if nothing else is wrong. The input may be observed beside it.
fn wrong_flag(trial: &Trial) -> Option<bool> {
    let (right, Observed::Value(seen)) = (returned(&trial.evaluation.outcome)?, trial.observed) else { return None };
    let [right, seen] = [right, seen].map(|value| value.items().unwrap_or(std::slice::from_ref(value)));
    match (right, seen) {
        ([Value::Bool(_), kept @ ..], [Value::Bool(flag), beside @ ..]) if kept == beside => Some(*flag),
        _ => None,
    }
}
