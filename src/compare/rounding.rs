//! The error that rounding can add to a sum, in whatever order it is taken.
//!
//! Summing n terms in any order errs by at most n·u·Σ|term|, with u half the dtype's epsilon.

use sporecheck_kernels::{Category, Complex, DType, Tensor, nn};

use super::elements::ulp;
use super::terms::{self, Nudge, Terms};
use super::{Wrong, leaves};
use crate::call::Program;
use crate::ops::HiddenTerm;
use crate::reference::{Promote, Subject};
use crate::{Reference, Value};

/// Places are never rounded more coarsely than this.
const FLOAT32_UNIT: f64 = f32::EPSILON as f64 / 2.0;

/// A call whose result has the rounding of sums.
pub(super) struct Summed<'a> {
    pub reference: &'a Reference,
    pub program: &'a Program,
    pub subject: Option<&'a Subject<'a>>,
    pub expected: &'a Value,
    /// What each term may be off before it is added.
    pub ulps: u32,
}

/// For each number of each tensor in `expected`, the error that rounding its terms may add.
pub(crate) fn allowances(reference: &Reference, program: &Program, expected: &Value, ulps: u32) -> Vec<Vec<f64>> {
    let subject = reference.evaluate(program).ok().and_then(|evaluation| evaluation.subject);
    Summed { reference, program, subject: subject.as_ref(), expected, ulps }.allowances(Nudge::Long)
}

impl Summed<'_> {
    fn allowances(&self, nudge: Nudge) -> Vec<Vec<f64>> {
        let Summed { reference, program, subject, expected, ulps } = *self;
        let mut terms = terms::of(reference, program, expected, nudge).into_iter();
        let hidden = subject.and_then(|subject| subject.overload.op.hidden_term);
        let resampled = subject.filter(|_| matches!(hidden, Some(HiddenTerm::Place)));
        let misplaced = resampled.and_then(|it| it.slots.iter().find_map(Value::tensor)).map_or(0.0, misplacement);
        let bounds = |leaf: Tensor| {
            let unit = summed_in(subject, leaf.dtype()).float_limits().map_or(0.0, |(epsilon, ..)| epsilon / 2.0);
            let bound = |(hidden, terms): (f64, Terms)| {
                (terms.count + f64::from(ulps)) * unit * (hidden + terms.size) + misplaced * unit.min(FLOAT32_UNIT)
            };
            let centred = subject.filter(|_| matches!(hidden, Some(HiddenTerm::Centre)));
            let sizes = centred.and_then(|it| scaled_means(it, &leaf)).unwrap_or_else(|| hidden_sizes(hidden, &leaf));
            sizes.into_iter().zip(&mut terms).map(bound).collect()
        };
        leaves(expected).into_iter().map(bounds).collect()
    }

    /// Drops from `wrong` the numbers that are within their ULPs and the bound of their sums.
    pub fn forgive(&self, wrong: &mut Vec<Wrong>) {
        let is_complex = self.program.inputs().any(|input| input.dtype().category() == Category::Complex);
        for nudge in [Nudge::Long, Nudge::Short].into_iter().chain(is_complex.then_some(Nudge::Turn)) {
            if wrong.iter().all(|it| it.ulps.is_infinite()) {
                return;
            }
            let allowed = self.allowances(nudge);
            wrong.retain(|it| {
                let dtype = summed_in(self.subject, it.dtype);
                // Truncating to an integer turns the least error into a whole step.
                let step = f64::from(!it.dtype.is_inexact());
                let own = f64::from(self.ulps) * ulp(dtype, it.expected.complex().norm());
                !dtype.is_inexact() || it.ulps.is_infinite() || it.wrapped() > own + allowed[it.leaf][it.index] + step
            });
        }
    }
}

/// The roundings, in units, that places can add to a sample of `images`. A place is rounded twice and is at most the
/// length of its axis, and neighbours differ by at most twice the largest element.
fn misplacement(images: &Tensor) -> f64 {
    let sizes = images.to_wide::<f64>().into_iter().map(f64::abs).filter(|size| size.is_finite());
    4.0 * images.shape().iter().skip(2).sum::<usize>() as f64 * sizes.fold(0.0, f64::max)
}

/// For each number of `result`, the mean of its channel in the result's units, if the batch's own statistics gave it.
fn scaled_means(subject: &Subject, result: &Tensor) -> Option<Vec<f64>> {
    let slot = |name| subject.slots.get(subject.overload.op.slot(name)?);
    let is_by_batch = *slot("use_batch_statistics").filter(|it| !it.is_none()).or(slot("training"))? == true.into();
    let x = slot("x")?.tensor().filter(|x| is_by_batch && x.shape() == result.shape())?;
    let (scales, eps) = (slot("scale")?.tensor()?.to_wide::<f64>(), slot("eps")?.number()?.real());
    let channels = nn::channel_moments(x).ok()?.into_iter().zip(scales);
    let sizes = channels.map(|(it, scale)| (scale * it.mean).abs() / (it.variance + eps).sqrt());
    let plane = x.shape().iter().skip(2).product();
    Some(sizes.flat_map(|size| vec![size; plane]).cycle().take(x.len()).collect())
}

/// The size of the hidden term for each number of `result`.
fn hidden_sizes(hidden: Option<HiddenTerm>, result: &Tensor) -> Vec<f64> {
    let numbers = result.to_wide::<Complex>();
    match hidden {
        None | Some(HiddenTerm::Place | HiddenTerm::Centre) => vec![0.0; numbers.len()],
        Some(HiddenTerm::One) => vec![1.0; numbers.len()],
        Some(term @ (HiddenTerm::LargestOfMatrix | HiddenTerm::Largest)) => {
            let axes = if matches!(term, HiddenTerm::Largest) { result.rank() } else { 2 };
            let matrices = numbers.chunks(result.shape().iter().rev().take(axes).product::<usize>().max(1));
            let largest = |matrix: &[Complex]| matrix.iter().map(|number| number.norm()).fold(0.0, f64::max);
            matrices.flat_map(|matrix| vec![largest(matrix); matrix.len()]).collect()
        }
    }
}

/// The dtype whose rounding a result of dtype `result` carries. A cast after the sum does not make it more precise.
fn summed_in(subject: Option<&Subject>, result: DType) -> DType {
    let epsilon = |dtype: DType| dtype.float_limits().map_or(0.0, |(epsilon, ..)| epsilon);
    let Some(subject) = subject else {
        return result;
    };
    // A composite that does not promote works on each operand in that one's own dtype.
    let unpromoted = if matches!(subject.overload.promote, Promote::None) { &subject.slots[..] } else { &[] };
    let dtypes = unpromoted.iter().flat_map(leaves).map(|tensor| tensor.dtype()).chain(subject.dtype);
    let (op, has_floats) =
        (subject.overload.op, subject.slots.iter().flat_map(leaves).any(|it| it.dtype().is_inexact()));
    let in_float32 = op.sums_in_float32 || (op.floats_integers && !has_floats);
    let dtypes = dtypes.chain(subject.working).chain(in_float32.then_some(DType::Float32));
    let coarser = dtypes.filter(|&dtype| result.category() != Category::Bool && epsilon(dtype) > epsilon(result));
    coarser.max_by(|&a, &b| epsilon(a).total_cmp(&epsilon(b))).unwrap_or(result)
}
