//! The error that rounding can add to a sum, in whatever order it is taken.
//!
//! Summing n terms in any order errs by at most n·u·Σ|term|, with u half the dtype's epsilon.

use sporecheck_kernels::{Category, Complex, DType, Tensor};

use super::elements::ulp;
use super::terms::{self, Terms};
use super::{Wrong, leaves};
use crate::call::Program;
use crate::ops::HiddenTerm;
use crate::reference::{Promote, Subject};
use crate::{Reference, Value};

/// Places are never rounded more coarsely than this.
const FLOAT32_UNIT: f64 = f32::EPSILON as f64 / 2.0;

/// For each number of each tensor in `expected`, the error that rounding its terms may add.
pub(crate) fn allowances(reference: &Reference, program: &Program, expected: &Value, ulps: u32) -> Vec<Vec<f64>> {
    let subject = reference.evaluate(program).ok().and_then(|evaluation| evaluation.subject);
    allowances_of(reference, program, subject.as_ref(), expected, ulps)
}

fn allowances_of(
    reference: &Reference,
    program: &Program,
    subject: Option<&Subject>,
    expected: &Value,
    ulps: u32,
) -> Vec<Vec<f64>> {
    let mut terms = terms::of(reference, program, expected).into_iter();
    let hidden = subject.and_then(|subject| subject.overload.op.hidden_term);
    let bounds = |leaf: Tensor| {
        let unit = summed_in(subject, leaf.dtype()).float_limits().map_or(0.0, |(epsilon, ..)| epsilon / 2.0);
        let resampled = subject.filter(|_| matches!(hidden, Some(HiddenTerm::Place)));
        let misplaced = resampled.and_then(|it| it.slots.iter().find_map(Value::tensor)).map_or(0.0, misplacement);
        let bound = |(hidden, terms): (f64, Terms)| {
            (terms.count + f64::from(ulps)) * unit * (hidden + terms.size) + misplaced * unit.min(FLOAT32_UNIT)
        };
        hidden_sizes(hidden, &leaf).into_iter().zip(&mut terms).map(bound).collect()
    };
    leaves(expected).into_iter().map(bounds).collect()
}

/// The roundings, in units, that places can add to a sample of `images`. A place is rounded twice and is at most the
/// length of its axis, and neighbours differ by at most twice the largest element.
fn misplacement(images: &Tensor) -> f64 {
    let sizes = images.to_wide::<f64>().into_iter().map(f64::abs).filter(|size| size.is_finite());
    4.0 * images.shape().iter().skip(2).sum::<usize>() as f64 * sizes.fold(0.0, f64::max)
}

/// The size of the hidden term for each number of `result`.
fn hidden_sizes(hidden: Option<HiddenTerm>, result: &Tensor) -> Vec<f64> {
    let numbers = result.to_wide::<Complex>();
    match hidden {
        None | Some(HiddenTerm::Place) => vec![0.0; numbers.len()],
        Some(HiddenTerm::One) => vec![1.0; numbers.len()],
        Some(term @ (HiddenTerm::LargestOfMatrix | HiddenTerm::Largest)) => {
            let axes = if matches!(term, HiddenTerm::Largest) { result.rank() } else { 2 };
            let matrices = numbers.chunks(result.shape().iter().rev().take(axes).product::<usize>().max(1));
            let largest = |matrix: &[Complex]| matrix.iter().map(|number| number.norm()).fold(0.0, f64::max);
            matrices.flat_map(|matrix| vec![largest(matrix); matrix.len()]).collect()
        }
    }
}

/// Drops from `wrong` the numbers that are within `ulps` and the bound of their sums.
pub(super) fn forgive(reference: &Reference, program: &Program, expected: &Value, ulps: u32, wrong: &mut Vec<Wrong>) {
    let subject = reference.evaluate(program).ok().and_then(|evaluation| evaluation.subject);
    let allowed = allowances_of(reference, program, subject.as_ref(), expected, ulps);
    wrong.retain(|it| {
        let dtype = summed_in(subject.as_ref(), it.dtype);
        // Truncating to an integer turns the least error into a whole step.
        let step = f64::from(!it.dtype.is_inexact());
        let bound = f64::from(ulps) * ulp(dtype, it.expected.complex().norm()) + allowed[it.leaf][it.index] + step;
        !dtype.is_inexact() || it.ulps.is_infinite() || it.wrapped() > bound
    });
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
