//! The error that rounding can add to a sum, in whatever order it is taken.
//!
//! Summing n terms in any order errs by at most n·u·Σ|term|, with u half the dtype's epsilon. The terms differ for each
//! API, so they are found, not declared: nudging one input element and evaluating again shows its share of each
//! result. That is the first-order condition of the call, and it serves `sum`, `matmul`, `var` and `inverse` alike.

use sporecheck_kernels::{Category, Complex, DType, Tensor};

use super::elements::ulp;
use super::{Wrong, leaves};
use crate::call::{Invocation, Program, Step, Term};
use crate::ops::HiddenTerm;
use crate::reference::Promote;
use crate::{Outcome, Reference, Value};

/// The most input elements worth an evaluation each.
const MAX_NUDGES: usize = 1024;
/// The least share by which a number is moved: large enough to survive the result's rounding, small enough to stay linear.
const NUDGE: f64 = 1.0 / 256.0;

/// For each number of each tensor in `expected`, the error that rounding its terms may add.
pub(crate) fn allowances(reference: &Reference, program: &Program, expected: &Value, ulps: u32) -> Vec<Vec<f64>> {
    let numbers = |value: &Value| leaves(value).iter().map(Tensor::to_wide).collect::<Vec<Vec<Complex>>>();
    let centre = numbers(expected);
    let subject = reference.evaluate(program).ok().and_then(|evaluation| evaluation.subject);
    let hidden = subject.and_then(|subject| subject.overload.op.hidden_term);
    // For each number: how many inputs move it, and the sum of their shares.
    let mut terms: Vec<Vec<(u32, f64)>> = leaves(expected)
        .iter()
        .map(|leaf| hidden_sizes(hidden, leaf).into_iter().map(|size| (0, size)).collect())
        .collect();
    for (nudged, step) in nudges(program) {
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
    let bounds = |(leaf, terms): (Tensor, Vec<(u32, f64)>)| {
        let unit =
            summed_in(reference, program, leaf.dtype()).float_limits().map_or(0.0, |(epsilon, ..)| epsilon / 2.0);
        terms.into_iter().map(|(count, total)| f64::from(count + ulps) * unit * total).collect()
    };
    leaves(expected).into_iter().zip(terms).map(bounds).collect()
}

/// The size of the hidden term for each number of `result`.
fn hidden_sizes(hidden: Option<HiddenTerm>, result: &Tensor) -> Vec<f64> {
    let numbers = result.to_wide::<Complex>();
    match hidden {
        None => vec![0.0; numbers.len()],
        Some(HiddenTerm::One) => vec![1.0; numbers.len()],
        Some(HiddenTerm::LargestOfMatrix) => {
            let matrices = numbers.chunks(result.shape().iter().rev().take(2).product::<usize>().max(1));
            let largest = |matrix: &[Complex]| matrix.iter().map(|number| number.norm()).fold(0.0, f64::max);
            matrices.flat_map(|matrix| vec![largest(matrix); matrix.len()]).collect()
        }
    }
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

/// `program` with each of its input elements moved in turn, and by what share of itself.
fn nudges(program: &Program) -> impl Iterator<Item = (Program, f64)> {
    let has_tensors = program.inputs().next().is_some();
    program.steps.iter().enumerate().flat_map(move |(place, step)| {
        let replacements: Box<dyn Iterator<Item = (Step, f64)>> = match step {
            Step::Input(input) => Box::new(nudged_elements(input)),
            // Where there is no tensor, as for `linspace(3, -7, 4)`, the numbers are the inputs.
            Step::Call(call) => Box::new((!has_tensors).then(|| nudged_numbers(call)).into_iter().flatten()),
            Step::New(_) => Box::new(std::iter::empty()),
        };
        replacements.map(move |(step, share)| {
            let mut nudged = program.clone();
            nudged.steps[place] = step;
            (nudged, share)
        })
    })
}

fn nudged_elements(input: &Tensor) -> impl Iterator<Item = (Step, f64)> {
    let nudge = |(index, element): (usize, Complex)| {
        let moved = match input.dtype().float_limits() {
            Some((epsilon, ..)) => element * (1.0 - epsilon.sqrt().max(NUDGE)),
            None => element - element.re.signum() * (element.re.abs() * NUDGE).ceil(),
        };
        let copy = input.copy();
        copy.put(&[index], &Tensor::new(&[], vec![moved]).ok()?).ok()?;
        let share = (copy.to_wide::<Complex>()[index] - element).norm() / element.norm();
        Some((Step::Input(copy), share))
    };
    input.to_wide().into_iter().enumerate().take(MAX_NUDGES).filter_map(nudge)
}

/// A count or an axis becomes a float too, which the call then refuses.
fn nudged_numbers(call: &Invocation) -> Vec<(Step, f64)> {
    let nudge = |position| {
        let mut call = call.clone();
        let Term::Const(value) = call.terms_mut().nth(position)? else { return None };
        *value = Value::Float(value.number()?.real() * (1.0 - NUDGE));
        Some((Step::Call(call), NUDGE))
    };
    (0..call.args.len() + call.kwargs.len()).filter_map(nudge).collect()
}
