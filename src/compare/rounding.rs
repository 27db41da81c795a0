//! The error that rounding can add to a sum, in whatever order it is taken.
//!
//! Summing n terms in any order errs by at most n·u·Σ|term|, with u half the dtype's epsilon. The terms differ for each
//! API, so they are found, not declared: nudging one input element and evaluating again shows its share of each
//! result. That is the first-order condition of the call, and it serves `sum`, `matmul`, `var` and `inverse` alike.

use sporecheck_kernels::{Category, Complex, DType, Tensor};

use super::elements::ulp;
use super::{Wrong, leaves};
use crate::call::{Program, Step};
use crate::spec::Promote;
use crate::{Outcome, Reference, Value};

/// The most input elements worth an evaluation each.
const MAX_NUDGES: usize = 1024;

/// For each number of each tensor in `expected`, the error that rounding its terms may add.
pub(crate) fn allowances(reference: &Reference, program: &Program, expected: &Value, ulps: u32) -> Vec<Vec<f64>> {
    let numbers = |value: &Value| leaves(value).iter().map(Tensor::to_wide).collect::<Vec<Vec<Complex>>>();
    let centre = numbers(expected);
    // The 1 in log(1 + small) is a term that no input moves.
    let subject = reference.evaluate(program).ok().and_then(|evaluation| evaluation.subject);
    let constant = f64::from(subject.is_some_and(|subject| subject.overload.op.log_of_sum));
    // For each number: how many inputs move it, and the sum of their shares.
    let mut terms: Vec<Vec<(u32, f64)>> = centre.iter().map(|leaf| vec![(0, constant); leaf.len()]).collect();
    let mut nudged = program.clone();
    for (place, step) in program.steps.iter().enumerate() {
        let Step::Input(input) = step else { continue };
        let elements: Vec<Complex> = input.to_wide();
        for (index, &element) in elements.iter().enumerate().take(MAX_NUDGES) {
            // Large enough to survive the result's rounding, small enough to stay linear.
            let moved = match input.dtype().float_limits() {
                Some((epsilon, ..)) => element * (1.0 - epsilon.sqrt().max(1.0 / 256.0)),
                None => element - element.re.signum() * (element.re.abs() / 256.0).ceil(),
            };
            let Ok(tensor) = nudge(input, index, moved) else { continue };
            let step = (tensor.to_wide::<Complex>()[index] - element).norm() / element.norm();
            nudged.steps[place] = Step::Input(tensor);
            let Ok(Outcome::Value(value) | Outcome::Unsupported { value, .. }) =
                reference.evaluate(&nudged).map(|it| it.outcome)
            else {
                continue;
            };
            let changes = numbers(&value).into_iter().flatten().zip(centre.iter().flatten());
            for ((count, total), (new, old)) in terms.iter_mut().flatten().zip(changes) {
                let share = (new - old).norm() / step;
                if share.is_finite() && share > 0.0 {
                    (*count, *total) = (*count + 1, *total + share);
                }
            }
        }
        nudged.steps[place] = step.clone();
    }
    let bounds = |(leaf, terms): (Tensor, Vec<(u32, f64)>)| {
        let unit =
            summed_in(reference, program, leaf.dtype()).float_limits().map_or(0.0, |(epsilon, ..)| epsilon / 2.0);
        terms.into_iter().map(|(count, total)| f64::from(count + ulps) * unit * total).collect()
    };
    leaves(expected).into_iter().zip(terms).map(bounds).collect()
}

/// Drops from `wrong` the numbers that are within `ulps` and the bound of their sums.
pub(super) fn forgive(reference: &Reference, program: &Program, expected: &Value, ulps: u32, wrong: &mut Vec<Wrong>) {
    let allowed = allowances(reference, program, expected, ulps);
    wrong.retain(|it| {
        let dtype = summed_in(reference, program, it.dtype);
        // Truncating to an integer turns the least error into a whole step.
        let step = f64::from(!it.dtype.is_inexact());
        let bound = f64::from(ulps) * ulp(dtype, it.expected.complex().norm()) + allowed[it.leaf][it.index] + step;
        !dtype.is_inexact() || it.ulps.is_infinite() || it.absolute() > bound
    });
}

/// The dtype whose rounding a result of dtype `result` carries. A cast after the sum does not make it more precise.
fn summed_in(reference: &Reference, program: &Program, result: DType) -> DType {
    let epsilon = |dtype: DType| dtype.float_limits().map_or(0.0, |(epsilon, ..)| epsilon);
    let Some(subject) = reference.evaluate(program).ok().and_then(|evaluation| evaluation.subject) else {
        return result;
    };
    // A composite that does not promote works on each operand in that one's own dtype.
    let unpromoted = if matches!(subject.overload.promote, Promote::None) { &subject.slots[..] } else { &[] };
    let dtypes = unpromoted.iter().flat_map(leaves).map(|tensor| tensor.dtype()).chain(subject.dtype);
    let coarser = dtypes.filter(|&dtype| result.category() != Category::Bool && epsilon(dtype) > epsilon(result));
    coarser.max_by(|&a, &b| epsilon(a).total_cmp(&epsilon(b))).unwrap_or(result)
}

fn nudge(input: &Tensor, index: usize, value: Complex) -> sporecheck_kernels::Result<Tensor> {
    let copy = input.copy();
    copy.put(&[index], &Tensor::new(&[], vec![value])?)?;
    Ok(copy)
}
