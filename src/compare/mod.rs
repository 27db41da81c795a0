//! Holds what a target did against what the reference says.

mod criterion;
mod elements;
mod noise;
mod rounding;
mod terms;
mod ties;

use sporecheck_kernels::Category;

pub(crate) use elements::Wrong;
pub(crate) use noise::{Departed, Noise};
pub(crate) use rounding::allowances;
pub(crate) use ties::with_any_picks_beside_nan;

use crate::call::Program;
pub(crate) use crate::outcome::Cause;
use crate::reference::Evaluation;
use crate::spec::Accuracy;
use crate::spec::schema::DTypeArgument;
use crate::target::Observed;
use crate::{Outcome, Reference, Tensor, Value};

#[derive(Clone, Debug)]
pub(crate) struct Difference {
    pub cause: Cause,
    /// For [`Cause::Values`], each number that is out of bounds.
    pub elements: Vec<Wrong>,
}

impl From<Cause> for Difference {
    fn from(cause: Cause) -> Self {
        Difference { cause, elements: Vec::new() }
    }
}

/// The numbers in `value`, as tensors, in order.
pub(crate) fn leaves(value: &Value) -> Vec<Tensor> {
    match value {
        Value::Tensor(tensor) | Value::Array(tensor) | Value::NumpyScalar(tensor) => vec![tensor.clone()],
        Value::Sparse(sparse) => vec![sparse.values.clone()],
        Value::Float(float) => Tensor::new(&[], vec![*float]).into_iter().collect(),
        Value::Complex(complex) => Tensor::new(&[], vec![*complex]).into_iter().collect(),
        other => other.items().unwrap_or_default().iter().flat_map(leaves).collect(),
    }
}

/// How two values differ in anything but the numbers in their [`leaves`].
fn frame(expected: &Value, actual: &Value) -> Option<Cause> {
    match (expected, actual) {
        (Value::Tensor(a), Value::Tensor(b))
        | (Value::Array(a), Value::Array(b))
        | (Value::NumpyScalar(a), Value::NumpyScalar(b)) => {
            (a.dtype() != b.dtype()).then_some(Cause::Dtype).or((a.shape() != b.shape()).then_some(Cause::Shape))
        }
        (Value::Tuple(a), Value::Tuple(b)) | (Value::List(a), Value::List(b)) if a.len() == b.len() => {
            a.iter().zip(b).filter_map(|(a, b)| frame(a, b)).min()
        }
        (Value::Sparse(a), Value::Sparse(b)) => {
            let is_elsewhere = (&a.indptr, &a.indices, &a.shape) != (&b.indptr, &b.indices, &b.shape);
            frame(&(&a.values).into(), &(&b.values).into()).or(is_elsewhere.then_some(Cause::Shape))
        }
        (Value::Float(_), Value::Float(_)) | (Value::Complex(_), Value::Complex(_)) => None,
        _ if expected.items().is_some() || std::mem::discriminant(expected) != std::mem::discriminant(actual) => {
            Some(Cause::Structure)
        }
        _ => (expected != actual).then_some(Cause::Values),
    }
}

/// How `actual` differs from `expected` under `accuracy`, leaving aside what only an evaluation knows: ties, and sums.
pub(crate) fn values(expected: &Value, actual: &Value, accuracy: Accuracy) -> Option<Difference> {
    if let Some(cause) = frame(expected, actual) {
        return Some(cause.into());
    }
    let pairs = leaves(expected).into_iter().zip(leaves(actual)).enumerate();
    let elements: Vec<Wrong> = pairs.flat_map(|(leaf, (a, b))| elements::wrong(leaf, &a, &b, accuracy)).collect();
    (!elements.is_empty()).then_some(Difference { cause: Cause::Values, elements })
}

/// How `observed` differs from `evaluation`, which is what `reference` made of `program`.
pub(crate) fn outcomes(
    reference: &Reference,
    program: &Program,
    evaluation: &Evaluation,
    observed: &Observed,
) -> Option<Difference> {
    let (expected, actual) = match (&evaluation.outcome, observed) {
        (Outcome::Undefined(_), _) | (Outcome::Unsupported { .. }, Observed::Raised { .. }) => return None,
        (_, Observed::Crashed(_)) => return Some(Cause::Crash.into()),
        (_, Observed::TimedOut) => return Some(Cause::Timeout.into()),
        (Outcome::Rejected(refusal), Observed::Raised { class, .. }) => {
            return (refusal.class.to_string() != *class).then(|| Cause::Class.into());
        }
        (Outcome::Rejected(_), Observed::Value(_)) => return Some(Cause::Returns.into()),
        (_, Observed::Raised { class, message, .. }) => {
            let name = program.api().rsplit('.').next().unwrap_or_default();
            let is_missing =
                class == "NameError" || (class == "AttributeError" && (message.is_empty() || message.contains(name)));
            return Some(if is_missing { Cause::Missing } else { Cause::Raises }.into());
        }
        (Outcome::Value(expected) | Outcome::Unsupported { value: expected, .. }, Observed::Value(actual)) => {
            (expected, actual)
        }
    };
    let accuracy = evaluation.accuracy();
    if let (Accuracy::Random | Accuracy::Property, Some(criterion)) = (accuracy, &evaluation.criterion) {
        let is_wrong = || (!criterion::is_met(criterion, program, expected, actual)).then_some(Cause::Values);
        return frame(expected, actual).or_else(is_wrong).map(Difference::from);
    }
    let mut difference = values(expected, actual, accuracy)?;
    if difference.elements.is_empty() {
        return Some(difference);
    }
    if let Some(leaf) =
        evaluation.ties.as_ref().and_then(|found| ties::tied_leaf(found, &leaves(expected), &leaves(actual)))
    {
        difference.elements.retain(|wrong| wrong.leaf != leaf);
    }
    if let Some(subject) = &evaluation.subject {
        difference.elements.retain(|wrong| !subject.overload.unset.contains(&wrong.leaf));
    }
    let casts_last = evaluation.subject.as_ref().filter(|it| it.overload.dtype_argument == DTypeArgument::Last);
    if let Some(working) = casts_last.and_then(|subject| subject.working.or(subject.dtype)) {
        elements::remeasure(&mut difference.elements, working, accuracy);
    }
    // A complex function is made of real ones, as a power is of exp(y·log(x)), and the roundings between them add up.
    let is_complex = || program.inputs().any(|input| input.dtype().category() == Category::Complex);
    let is_real = |it: &Difference| it.elements.iter().all(|wrong| wrong.dtype.category() == Category::Float);
    let ulps = match accuracy {
        Accuracy::Sum(ulps) => Some(ulps),
        Accuracy::Ulp(ulps) if is_complex() => Some(ulps.saturating_add(Accuracy::COMPLEX_ULPS)),
        // A cast can keep the real part alone, which is as far off as the modulus allows.
        Accuracy::Ieee if is_complex() && casts_last.is_some() && is_real(&difference) => Some(Accuracy::COMPLEX_ULPS),
        _ => None,
    };
    if let Some(ulps) = ulps {
        let summed = rounding::Summed { reference, program, subject: evaluation.subject.as_ref(), expected, ulps };
        summed.forgive(&mut difference.elements);
    }
    (!difference.elements.is_empty()).then_some(difference)
}
