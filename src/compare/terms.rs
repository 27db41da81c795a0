//! Finds the terms that each number of a result is a sum of.
//!
//! They differ for each API, so they are found, not declared: nudging one input element and evaluating again shows its
//! share of each result. That is the first-order condition of the call, and it serves `sum`, `matmul`, `var` and
//! `inverse` alike.

use std::cell::LazyCell;

use sporecheck_kernels::{Complex, DType, Tensor};

use super::leaves;
use crate::call::{Invocation, Program, Step, Term};
use crate::draw::random::mix;
use crate::{Outcome, Reference, Value};

/// The most input elements worth an evaluation each. The terms of a larger call are estimated.
const MAX_NUDGES: usize = 2048;
/// The least shares by which a number is moved.
const NUDGE: f64 = 1.0 / 256.0;
const SHORT_NUDGE: f64 = 1.0 / 8192.0;
/// Evaluations that estimate the size of one input's terms, and those that estimate their number.
const SIZE_PROBES: u64 = 12;
const COUNT_PROBES: u64 = 4;
/// Covers the error of the estimated size.
const MARGIN: f64 = 2.0;

/// How far the elements of float tensors are moved.
#[derive(Clone, Copy)]
pub(super) enum Nudge {
    /// Far enough to show a small term through the result's rounding.
    Long,
    /// Little enough to stay linear where inputs nearly cancel, as two close numbers do in their variance.
    Short,
    /// A complex number is turned, and not scaled. That shows terms which cancel in the real part of a result.
    Turn,
}

impl Nudge {
    /// The share of itself by which a number of `dtype` is moved, if that is a float.
    fn share(self, dtype: DType) -> Option<f64> {
        dtype.float_limits().map(|(epsilon, ..)| match self {
            Nudge::Long | Nudge::Turn => epsilon.sqrt().max(NUDGE),
            Nudge::Short => (8.0 * epsilon).max(SHORT_NUDGE),
        })
    }
}

/// The terms behind one number of a result.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms {
    pub count: f64,
    /// The sum of their magnitudes.
    pub size: f64,
}

/// The terms of each number in `result`, which is what `program` returns.
pub(super) fn of(reference: &Reference, program: &Program, result: &Value, nudge: Nudge) -> Vec<Terms> {
    let centre = row(result);
    let estimate = LazyCell::new(|| estimated(reference, program, &centre, nudge));
    if program.inputs().map(Tensor::len).sum::<usize>() > MAX_NUDGES {
        return estimate.clone();
    }
    // A product of two zero differences, as in the covariance of constant rows, moves only if both factors do.
    let or_estimated = |(at, terms): (usize, Terms)| match terms.size == 0.0 && centre[at] == Complex::ZERO {
        true => estimate[at],
        false => terms,
    };
    counted(reference, program, &centre, nudge).into_iter().enumerate().map(or_estimated).collect()
}

/// The numbers of what `program` returns, in one row.
fn numbers(reference: &Reference, program: &Program) -> Option<Vec<Complex>> {
    match reference.evaluate(program).ok()?.outcome {
        Outcome::Value(value) | Outcome::Unsupported { value, .. } => Some(row(&value)),
        _ => None,
    }
}

fn row(value: &Value) -> Vec<Complex> {
    leaves(value).iter().flat_map(Tensor::to_wide).collect()
}

/// The terms of each number in `centre`, from one evaluation for each input element.
fn counted(reference: &Reference, program: &Program, centre: &[Complex], nudge: Nudge) -> Vec<Terms> {
    let mut terms = vec![Terms::default(); centre.len()];
    for (nudged, step) in nudges(program, nudge) {
        let moved = numbers(reference, &nudged).filter(|moved| moved.len() == centre.len()).unwrap_or_default();
        for (terms, (new, old)) in terms.iter_mut().zip(moved.iter().zip(centre)) {
            let share = (new - old).norm() / step;
            if share.is_finite() && share > 0.0 {
                *terms = Terms { count: terms.count + 1.0, size: terms.size + share };
            }
        }
    }
    terms
}

/// The same from a fixed number of evaluations. Moving all of an input at random shows the root of the sum of its
/// terms' squares, and n terms add up to at most √n times that.
fn estimated(reference: &Reference, program: &Program, centre: &[Complex], nudge: Nudge) -> Vec<Terms> {
    let mut terms = vec![Terms::default(); centre.len()];
    let has_floats = program.inputs().any(|input| input.dtype().is_inexact());
    for (place, step) in program.steps.iter().enumerate() {
        // Beside floats, integers are indices and no terms.
        let Step::Input(input) = step else { continue };
        if input.is_empty() || (has_floats && !input.dtype().is_inexact()) {
            continue;
        }
        let with = |elements: &[Complex]| {
            let mut changed = program.clone();
            changed.steps[place] = Step::Input(Tensor::from_wide(input.dtype(), input.shape(), elements).ok()?);
            numbers(reference, &changed)
        };
        let (elements, share) = (input.to_wide::<Complex>(), nudge.share(input.dtype()));
        let reach = share.map_or(1.0, |_| reach(&elements, centre, with));
        let count = (input.len() as f64 * reach / centre.len() as f64).max(1.0);
        let spread = share.map_or_else(|| vec![0.0; centre.len()], |share| spread(&elements, share, centre, with));
        for (terms, spread) in terms.iter_mut().zip(spread) {
            *terms = Terms { count: terms.count + count, size: terms.size + MARGIN * count.sqrt() * spread };
        }
    }
    // A coarse result hides small moves, but terms are never less than their sum.
    let at_least = |(terms, sum): (Terms, &Complex)| Terms { size: terms.size.max(sum.norm()), ..terms };
    terms.into_iter().zip(centre).map(at_least).collect()
}

/// How many numbers of the result one of `elements` reaches, on average: those that turn NaN with it.
fn reach(elements: &[Complex], centre: &[Complex], with: impl Fn(&[Complex]) -> Option<Vec<Complex>>) -> f64 {
    let reached = |probe: u64| {
        let mut marked = elements.to_vec();
        marked[mix(probe) as usize % elements.len()] = f64::NAN.into();
        with(&marked).iter().flatten().zip(centre).filter(|(new, old)| new.is_nan() && !old.is_nan()).count()
    };
    ((0..COUNT_PROBES).map(reached).sum::<usize>() as f64 / COUNT_PROBES as f64).max(1.0)
}

/// For each number of the result, the root of the sum of the squares of the terms that `elements` give it.
fn spread(
    elements: &[Complex],
    share: f64,
    centre: &[Complex],
    with: impl Fn(&[Complex]) -> Option<Vec<Complex>>,
) -> Vec<f64> {
    let mut squares = vec![0.0; centre.len()];
    for probe in 0..SIZE_PROBES {
        // Factors of either sign near 1. Were they all of one size, two equal terms would often cancel.
        let factor = |position: u64| {
            let bits = mix(mix(probe) ^ position);
            (0.5 + (bits >> 40) as f64 / f64::from(1 << 24)) * if bits & 1 == 0 { 1.0 } else { -1.0 }
        };
        let moved: Vec<Complex> =
            elements.iter().zip(0..).map(|(x, position)| x * (1.0 + share * factor(position))).collect();
        for (total, (new, old)) in squares.iter_mut().zip(with(&moved).iter().flatten().zip(centre)) {
            *total += Some((new - old).norm_sqr()).filter(|square| square.is_finite()).unwrap_or(0.0);
        }
    }
    squares.into_iter().map(|total: f64| (total / SIZE_PROBES as f64).sqrt() / share).collect()
}

/// `program` with each of its input elements moved in turn, and by what share of itself.
fn nudges(program: &Program, nudge: Nudge) -> impl Iterator<Item = (Program, f64)> {
    let has_tensors = program.inputs().next().is_some();
    program.steps.iter().enumerate().flat_map(move |(place, step)| {
        let replacements: Box<dyn Iterator<Item = (Step, f64)>> = match step {
            Step::Input(input) => Box::new(nudged_elements(input, nudge)),
            // Where there is no tensor, as for `linspace(3, -7, 4)`, the numbers are the inputs.
            Step::Call(call) => Box::new(nudged_numbers(call, !has_tensors).into_iter()),
            Step::New(_) => Box::new(std::iter::empty()),
        };
        replacements.map(move |(step, share)| {
            let mut nudged = program.clone();
            nudged.steps[place] = step;
            (nudged, share)
        })
    })
}

fn nudged_elements(input: &Tensor, nudge: Nudge) -> impl Iterator<Item = (Step, f64)> {
    let nudged = move |(index, element): (usize, Complex)| {
        let moved = match nudge.share(input.dtype()) {
            Some(share) if matches!(nudge, Nudge::Turn) && element.im != 0.0 => element * Complex::new(1.0, share),
            Some(share) => element * (1.0 - share),
            None => element - element.re.signum() * (element.re.abs() * NUDGE).ceil(),
        };
        let copy = input.copy();
        copy.put(&[index], &Tensor::new(&[], vec![moved]).ok()?).ok()?;
        let share = (copy.to_wide::<Complex>()[index] - element).norm() / element.norm();
        Some((Step::Input(copy), share))
    };
    input.to_wide().into_iter().enumerate().filter_map(nudged)
}

/// `call` with each number in its sequences moved in turn, and with `lone_numbers` each of those too. A count or an axis
/// then becomes a float, which the call refuses.
fn nudged_numbers(call: &Invocation, lone_numbers: bool) -> Vec<(Step, f64)> {
    fn numbers<'t>(term: &'t mut Term, takes_any: bool, found: &mut Vec<&'t mut Value>) {
        match term {
            Term::Const(value) => found.extend((takes_any && value.number().is_some()).then_some(value)),
            Term::Tuple(items) | Term::List(items) => items.iter_mut().for_each(|item| numbers(item, true, found)),
            _ => {}
        }
    }
    let nudge = |position: usize| {
        let (mut call, mut found) = (call.clone(), Vec::new());
        call.terms_mut().for_each(|term| numbers(term, lone_numbers, &mut found));
        let value = found.into_iter().nth(position)?;
        *value = Value::Float(value.number()?.real() * (1.0 - NUDGE));
        Some((Step::Call(call), NUDGE))
    };
    (0..MAX_NUDGES).map_while(nudge).collect()
}
