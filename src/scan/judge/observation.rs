//! What one concrete call does at one release, and how two such observations differ.

use sporecheck_kernels::Complex;

use crate::kind::Kind;
use crate::{Error, Outcome, Refusal, Tensor, Value};

pub(super) enum Observation {
    Returns {
        value: Value,
        /// The arguments after the call.
        arguments: Vec<Value>,
    },
    Raises(Refusal),
    /// The reference does not say.
    Open,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Difference {
    Raises,
    Result,
    /// The results are equal, but one call changes an argument and the other does not.
    Effect,
    /// The results are equal, but only one shares storage with an argument.
    Aliasing,
}

impl Observation {
    /// Fails only for a mistake in a spec.
    pub fn of(outcome: Result<Outcome, Error>, arguments: Vec<Value>) -> Result<Observation, Error> {
        Ok(match outcome {
            Ok(Outcome::Value(value)) => Observation::Returns { value, arguments },
            Ok(Outcome::Rejected(refusal) | Outcome::Unsupported { refusal, .. }) => Observation::Raises(refusal),
            Err(error @ Error::Spec(_)) => return Err(error),
            Ok(Outcome::Undefined(_)) | Err(_) => Observation::Open,
        })
    }

    pub fn value(&self) -> Option<&Value> {
        if let Observation::Returns { value, .. } = self { Some(value) } else { None }
    }

    /// How `other` departs from this one, which returns.
    pub fn difference(&self, other: &Observation) -> Option<Difference> {
        use Observation::{Raises, Returns};
        match (self, other) {
            (Returns { .. }, Raises(_)) => Some(Difference::Raises),
            (Returns { value, .. }, Returns { value: now, .. }) if !agree(value, now) => Some(Difference::Result),
            (Returns { arguments, .. }, Returns { arguments: now, .. }) if !all_agree(arguments, now) => {
                Some(Difference::Effect)
            }
            (Returns { .. }, Returns { .. }) if self.aliases() != other.aliases() => Some(Difference::Aliasing),
            _ => None,
        }
    }

    /// Whether the call left its arguments other than `untouched`.
    fn changed(&self, untouched: &[Value]) -> bool {
        matches!(self, Observation::Returns { arguments, .. } if !all_agree(arguments, untouched))
    }

    fn aliases(&self) -> bool {
        let Observation::Returns { value, arguments } = self else { return false };
        let mut results = value.items().unwrap_or(std::slice::from_ref(value)).iter().filter_map(data);
        results.any(|result| arguments.iter().filter_map(data).any(|argument| result.shares_storage(argument)))
    }

    /// What it does, in the respect in which it differs from `other`.
    pub fn describe(&self, other: &Observation, difference: Difference, untouched: &[Value]) -> String {
        match (self, difference) {
            (Observation::Raises(refusal), _) => format!("raises {}", refusal.class),
            (Observation::Open, _) => "has no defined result".to_owned(),
            (_, Difference::Effect) if self.changed(untouched) => "changes its operand in place".to_owned(),
            (_, Difference::Effect) => "leaves its operand as it was".to_owned(),
            (Observation::Returns { .. }, Difference::Aliasing) => {
                format!("returns a {}", if self.aliases() { "view" } else { "copy" })
            }
            (Observation::Returns { value, .. }, _) => match other.value() {
                Some(other) if outline(other) == outline(value) => format!("returns {}", contents(value)),
                _ => format!("returns {}", outline(value)),
            },
        }
    }
}

fn data(value: &Value) -> Option<&Tensor> {
    if let Value::Tensor(tensor) | Value::Array(tensor) | Value::NumpyScalar(tensor) = value {
        Some(tensor)
    } else {
        None
    }
}

/// A value's type, with dtypes and shapes: `(float32[2], int64[2])`.
pub(super) fn outline(value: &Value) -> String {
    match value {
        Value::Tensor(tensor) => format!("{}{:?}", tensor.dtype(), tensor.shape()),
        Value::Array(array) => format!("NumPy {}{:?}", array.dtype(), array.shape()),
        Value::Tuple(items) => format!("({})", items.iter().map(outline).collect::<Vec<_>>().join(", ")),
        Value::List(items) => format!("[{}]", items.iter().map(outline).collect::<Vec<_>>().join(", ")),
        other => Kind::of(other).describe(),
    }
}

fn contents(value: &Value) -> String {
    const SHOWN: usize = 72;
    let text = data(value).map_or_else(|| value.to_string(), |tensor| Value::nested(tensor).to_string());
    crate::wording::shortened(text, SHOWN)
}

fn all_agree(a: &[Value], b: &[Value]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(a, b)| agree(a, b))
}

/// Equal up to rounding, which is no change that a caller can act on.
fn agree(a: &Value, b: &Value) -> bool {
    if std::mem::discriminant(a) != std::mem::discriminant(b) {
        return false;
    }
    match (data(a).zip(data(b)), a.items().zip(b.items())) {
        (Some((a, b)), _) => {
            let tolerance =
                a.dtype().float_limits().map_or(0.0, |(epsilon, ..)| 8.0 * epsilon.max(f32::EPSILON.into()));
            let is_close = |(a, b): (Complex, Complex)| {
                a == b || (a.is_nan() && b.is_nan()) || (a - b).norm() <= tolerance * a.norm()
            };
            a.dtype() == b.dtype() && a.shape() == b.shape() && a.to_wide().into_iter().zip(b.to_wide()).all(is_close)
        }
        (_, Some((a, b))) => all_agree(a, b),
        _ => a == b || matches!((a, b), (Value::Float(a), Value::Float(b)) if a.is_nan() && b.is_nan()),
    }
}
