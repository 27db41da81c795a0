//! The error that rounding can add to a sum, in whatever order it is taken.
//!
//! Summing n terms in any order errs by at most n·u·Σ|term|, with u half the dtype's epsilon. The terms differ for each
//! API, so they are found, not declared: nudging one input element and evaluating again shows its share of each
//! result. That is the first-order condition of the call, and it serves `sum`, `matmul`, `var` and `inverse` alike.

use sporecheck_kernels::{Complex, Tensor};

use super::elements::ulp;
use super::{Wrong, leaves};
use crate::call::{Program, Step};
use crate::{Outcome, Reference, Value};

/// The most input elements worth an evaluation each.
const MAX_NUDGES: usize = 1024;

/// Drops from `wrong` the numbers that are within `ulps` and the bound of their sums.
pub(super) fn forgive(reference: &Reference, program: &Program, expected: &Value, ulps: u32, wrong: &mut Vec<Wrong>) {
    let pick = |value: &Value, wrong: &[Wrong]| {
        let all: Vec<Vec<Complex>> = leaves(value).iter().map(Tensor::to_wide).collect();
        wrong.iter().map(|it| all.get(it.leaf)?.get(it.index).copied()).collect::<Option<Vec<_>>>()
    };
    let Some(centre) = pick(expected, wrong) else { return };
    // For each wrong number: how many inputs move it, and the sum of their shares.
    let mut terms = vec![(0u32, 0.0f64); wrong.len()];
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
            for ((count, total), (new, old)) in
                terms.iter_mut().zip(pick(&value, wrong).unwrap_or_default().into_iter().zip(&centre))
            {
                let share = (new - old).norm() / step;
                if share.is_finite() && share > 0.0 {
                    (*count, *total) = (*count + 1, *total + share);
                }
            }
        }
        nudged.steps[place] = step.clone();
    }
    let mut terms = terms.into_iter();
    wrong.retain(|it| {
        let ((count, total), Some((epsilon, ..))) = (terms.next().unwrap_or_default(), it.dtype.float_limits()) else {
            return true;
        };
        let bound = f64::from(ulps) * ulp(it.dtype, it.expected.complex().norm())
            + f64::from(count + ulps) * epsilon / 2.0 * total;
        it.ulps.is_infinite() || it.absolute() > bound
    });
}

fn nudge(input: &Tensor, index: usize, value: Complex) -> sporecheck_kernels::Result<Tensor> {
    let copy = input.copy();
    copy.put(&[index], &Tensor::new(&[], vec![value])?)?;
    Ok(copy)
}
