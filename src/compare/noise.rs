//! Whether two results of one call differ by more than rounding, where neither is known to be the right one.

use std::cell::LazyCell;

use sporecheck_kernels::{Complex, DType, Scalar, Tensor, Wide, with_wide};

use super::elements::{allowed, ulp};
use super::{Cause, Wrong, allowances, frame, leaves, ties};
use crate::call::Program;
use crate::spec::Accuracy;
use crate::spec::expectations::Bound;
use crate::{Outcome, Reference, Value};

/// The most input elements for which the sum bound is worked out. Past it, the general rule applies.
const MAX_SUM_INPUTS: usize = 1024;
/// About how many elements stand for a tensor's typical magnitude.
const SAMPLE: usize = 4096;

/// All that says how far apart two right results may be.
pub(crate) struct Noise<'a> {
    pub program: &'a Program,
    /// Those of the releases compared.
    pub references: &'a [&'a Reference],
    /// How far the builds are known to be off in this API.
    pub bounds: &'a [Bound],
    /// Whether the results are from two of upstream's releases. Those trade one approximation of `exp` or `tanh` for
    /// another, and an upgrader is not after that.
    pub spans_builds: bool,
    pub is_random: bool,
}

pub(crate) struct Departed {
    pub cause: Cause,
    /// For [`Cause::Values`]: the number that is furthest off, how many of its tensor's are, and how many that has.
    pub worst: Option<Wrong>,
    pub count: usize,
    pub total: usize,
}

impl Noise<'_> {
    /// How `after` departs from `before`. They are the call's result, or else an argument as the call left it.
    pub fn departure(&self, before: &Value, after: &Value, is_result: bool) -> Option<Departed> {
        let rule = self.rule();
        let judges_values = !self.is_random && !matches!(rule, Some(Accuracy::Any | Accuracy::Random));
        if let Some(cause) = frame(before, after).filter(|&cause| judges_values || cause != Cause::Values) {
            return Some(Departed { cause, worst: None, count: 0, total: 0 });
        }
        let (olds, news) = (leaves(before), leaves(after));
        let evaluated = LazyCell::new(|| {
            self.references.iter().filter(|_| is_result).find_map(|&reference| {
                let evaluation = reference.evaluate(self.program).ok()?;
                let is_alike = matches!(&evaluation.outcome, Outcome::Value(value) if frame(value, before).is_none());
                is_alike.then_some((reference, evaluation))
            })
        });
        let are_both_right = || {
            let criterion = evaluated.as_ref().and_then(|(_, evaluation)| evaluation.criterion.as_ref());
            criterion.is_some_and(|criterion| criterion(&olds) && criterion(&news))
        };
        if rule == Some(Accuracy::Property) && are_both_right() {
            return None;
        }
        let sums = LazyCell::new(|| {
            let is_small = self.program.inputs().map(Tensor::len).sum::<usize>() <= MAX_SUM_INPUTS;
            let (Some(Accuracy::Sum(ulps)), true) = (rule, is_small && !self.spans_builds) else { return None };
            let (reference, evaluation) = evaluated.as_ref()?;
            let Outcome::Value(value) = &evaluation.outcome else { return None };
            Some(allowances(reference, self.program, value, ulps))
        });
        let departs = |(leaf, (old, new)): (usize, (&Tensor, &Tensor))| {
            if !judges_values || old.to_bytes() == new.to_bytes() {
                return None;
            }
            let is_general = || match rule {
                None | Some(Accuracy::Sum(_) | Accuracy::Property) => sums.is_none(),
                Some(rule) => self.spans_builds && matches!(rule, Accuracy::Ulp(_)),
            };
            let departed = match old.dtype().is_inexact() {
                false => beyond(leaf, old, new, |_, _| 0.0),
                true if is_general() => {
                    let (share, floor) = self.general_rule(old);
                    beyond(leaf, old, new, |_, size| share * size + floor + self.known_error(old.dtype(), size))
                }
                true => {
                    let rule = rule.unwrap_or_default();
                    let unit = if allowed(old.dtype(), rule) > 0.0 { self.coarsest(old.dtype()) } else { old.dtype() };
                    // Each side may be off by as much, in opposite directions.
                    beyond(leaf, old, new, |index, size| {
                        let sum = sums.as_ref().map_or(0.0, |sums| sums[leaf][index]);
                        2.0 * (allowed(old.dtype(), rule) * ulp(unit, size) + sum) + self.known_error(unit, size)
                    })
                }
            }?;
            let ties = || evaluated.as_ref()?.1.ties.as_ref();
            let is_tie =
                !old.dtype().is_inexact() && ties().and_then(|it| ties::tied_leaf(it, &olds, &news)) == Some(leaf);
            (!is_tie).then_some(departed)
        };
        olds.iter().zip(&news).enumerate().find_map(departs)
    }

    /// The loosest rule that a spec has for the API.
    fn rule(&self) -> Option<Accuracy> {
        let apis = self.references.iter().filter_map(|reference| reference.api(self.program.api()).ok()?);
        let looseness = |rule: &Accuracy| match *rule {
            Accuracy::Exact | Accuracy::Equal => (0, 0),
            Accuracy::Ieee => (1, 0),
            Accuracy::Ulp(ulps) => (2, ulps),
            Accuracy::Sum(ulps) => (3, ulps),
            Accuracy::Property => (4, 0),
            Accuracy::Gradient | Accuracy::Any | Accuracy::Random => (5, 0),
        };
        apis.flat_map(|api| &api.overloads).map(|overload| overload.accuracy).max_by_key(looseness)
    }

    /// The least precise of `result` and the inputs' dtypes. A cast after the work adds no digits.
    fn coarsest(&self, result: DType) -> DType {
        let inexact = self.program.inputs().map(Tensor::dtype).filter(|dtype| dtype.is_inexact());
        inexact.fold(result, |coarsest, dtype| if epsilon(dtype) > epsilon(coarsest) { dtype } else { coarsest })
    }

    fn known_error(&self, dtype: DType, size: f64) -> f64 {
        let error = |bound: &Bound| {
            let errors =
                [bound.ulp.map(|it| it * ulp(dtype, size)), bound.relative.map(|it| it * size), bound.absolute];
            errors.into_iter().flatten().fold(0.0, f64::max)
        };
        2.0 * self.bounds.iter().map(error).fold(0.0, f64::max)
    }

    /// The rule of `docs/trace.md` for results that no spec bounds: a share of each number, and a floor.
    fn general_rule(&self, result: &Tensor) -> (f64, f64) {
        let dtype = self.coarsest(result.dtype());
        let inputs = || self.program.inputs().filter(|input| input.dtype().is_inexact());
        let terms = (inputs().map(Tensor::len).max().unwrap_or(0) as f64 / result.len() as f64).max(1.0);
        // Half-precision sums are taken in float32.
        let summing = epsilon(dtype).min(epsilon(DType::Float32));
        let share = match dtype.real() {
            DType::Float64 => 1e-6,
            DType::Float32 => 1e-4,
            half => 4.0 * epsilon(half),
        } + terms * summing / 32.0;
        let cancellation = 16.0 * summing * terms.sqrt() * inputs().map(typical).fold(0.0, f64::max);
        (share, share * typical(result) + cancellation)
    }
}

fn epsilon(dtype: DType) -> f64 {
    dtype.float_limits().map_or(0.0, |(epsilon, ..)| epsilon)
}

/// The median magnitude of the numbers that are finite and not zero. A mask of -1e9 must not hide the others.
fn typical(tensor: &Tensor) -> f64 {
    // An odd step does not keep to one channel.
    let places: Vec<usize> = (0..tensor.len()).step_by((tensor.len() / SAMPLE) | 1).collect();
    let sample = tensor.take(&places, &[places.len()]).map(|it| it.to_wide::<Complex>()).unwrap_or_default();
    let mut sizes: Vec<f64> = sample.into_iter().map(|z| z.norm()).filter(|it| it.is_finite() && *it > 0.0).collect();
    sizes.sort_by(f64::total_cmp);
    sizes.get(sizes.len().saturating_sub(1) / 2).copied().unwrap_or(0.0)
}

/// The numbers of `new` that are further from those of `old` than `tolerance` gives for their index and magnitude.
fn beyond(leaf: usize, old: &Tensor, new: &Tensor, tolerance: impl Fn(usize, f64) -> f64) -> Option<Departed> {
    let (mut worst, mut count) = (None::<(f64, usize, Scalar, Scalar)>, 0);
    let mut check = |index: usize, a: Scalar, b: Scalar| {
        let (x, y) = (a.complex(), b.complex());
        let is_finite = x.is_finite() && y.is_finite();
        let error = if is_finite { (x - y).norm() } else { f64::INFINITY };
        let is_off = match a {
            _ if a == b || (x.is_nan() && y.is_nan()) => false,
            Scalar::Int(_) => true,
            _ => !is_finite || error > tolerance(index, x.norm().max(y.norm())),
        };
        count += usize::from(is_off);
        if is_off && worst.is_none_or(|(most, ..)| error > most) {
            worst = Some((error, index, a, b));
        }
    };
    with_wide!(old.dtype(), W => {
        let pairs = old.to_wide::<W>().into_iter().zip(new.to_wide::<W>());
        pairs.enumerate().for_each(|(index, (a, b))| check(index, a.scalar(), b.scalar()));
    });
    let (error, index, expected, actual) = worst?;
    let (dtype, shape) = (old.dtype(), old.shape().into());
    let ulps = error / ulp(dtype, expected.complex().norm());
    let worst = Some(Wrong { leaf, index, dtype, shape, expected, actual, ulps });
    Some(Departed { cause: Cause::Values, worst, count, total: old.len() })
}
