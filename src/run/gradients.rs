//! Holds a target's `ms.grad` against central differences of the reference in f64.
//!
//! The loss is `(result * w).sum()`, and `w` is differentiated too. Its gradient is the result, so the same call checks
//! the forward values, and reaches APIs such as `ops.ones` that have no float input.

use anyhow::Result;
use sporecheck_kernels::{DType, Scalar, Tensor};

use super::Campaign;
use super::excuse::Trial;
use super::results::ApiResult;
use super::tally::Tally;
use crate::call::{Program, Step, Term};
use crate::compare::{self, Cause, Difference};
use crate::generate::{Flavour, Generator, Recipe, Twist};
use crate::spec::{Accuracy, names};
use crate::target::{Observed, Target};
use crate::{Outcome, Reference, Value};

const STEP: f64 = 1e-6;
/// Slopes on the two sides of a point that differ by more than this share mean a kink.
const KINK: f64 = 1e-3;
/// The error allowed, as a share of a gradient's largest element. float32 kernels and their chain rule stay well
/// inside it; a wrong formula does not.
const TOLERANCE: f64 = 2e-4;
/// Generated calls looked at for each one that is used.
const SEARCH: usize = 30;

/// The result's first tensor, in f64.
fn forward(reference: &Reference, program: &Program) -> Option<Tensor> {
    let Outcome::Value(value) = reference.evaluate(program).ok()?.outcome else { return None };
    value.items().map_or(Some(&value), <[Value]>::first)?.tensor().cloned()
}

fn weights(shape: &[usize]) -> Option<Tensor> {
    Tensor::new(shape, (0..shape.iter().product()).map(|index| 0.5 + (index * 5 % 7) as f32 / 4.0).collect()).ok()
}

/// The gradient for each float input and then for the weights, unless the call is at a kink or has no derivative.
fn expected(reference: &Reference, program: &Program) -> Option<Vec<Tensor>> {
    let result = forward(reference, program).filter(|result| result.dtype() == DType::Float32 && !result.is_empty())?;
    let weights: Vec<f64> = weights(result.shape())?.to_vec();
    let mut wide = program.clone();
    let mut floats = Vec::new();
    for step in &mut wide.steps {
        if let Step::Input(input) = step
            && input.dtype() == DType::Float32
        {
            *input = input.cast(DType::Float64);
            floats.push(input.clone());
        }
    }
    let loss = || {
        let result = forward(reference, &wide).filter(|result| result.dtype() == DType::Float64)?;
        Some(result.to_vec::<f64>().iter().zip(&weights).map(|(value, weight)| value * weight).sum::<f64>())
    };
    let mut gradients = Vec::new();
    for input in floats {
        let centre = loss()?;
        let slope = |(index, value): (usize, f64)| {
            let set = |value| input.put(&[index], &Tensor::scalar(DType::Float64, Scalar::Float(value))).ok();
            let step = STEP * value.abs().max(1.0);
            let [above, below] =
                [step, -step].map(|step| set(value + step).and_then(|()| Some((loss()? - centre) / step)));
            let (above, below) = set(value).and(above.zip(below))?;
            ((above - below).abs() <= KINK * (1.0 + above.abs())).then_some((above + below) / 2.0)
        };
        let slopes = input.to_vec().into_iter().enumerate().map(slope).collect::<Option<Vec<f64>>>()?;
        gradients.push(Tensor::from_wide(DType::Float32, input.shape(), &slopes).ok()?);
    }
    gradients.push(result);
    gradients.iter().all(|gradient| gradient.to_vec::<f32>().iter().all(|value| value.is_finite())).then_some(gradients)
}

#[derive(Clone, Copy)]
enum Route {
    Plain,
    /// Through `ms.recompute`, with inputs passed by keyword or not.
    Recomputed {
        keywords: bool,
    },
}

fn source(program: &Program, is_sequence: bool, result_shape: &[usize], route: Route) -> Option<String> {
    let parts = program.source(true);
    let (names, values): (Vec<String>, Vec<String>) = parts.inputs.into_iter().unzip();
    let expression = format!("({}){}", parts.expression, if is_sequence { "[0]" } else { "" });
    let (prelude, result) = match route {
        Route::Recomputed { keywords } if !names.is_empty() => {
            let passed: Vec<String> =
                names.iter().map(|name| if keywords { format!("{name}={name}") } else { name.clone() }).collect();
            let block = format!(
                "block = type('Block', (ms.nn.Cell,), {{'construct': lambda self, {}: {expression}}})(); ",
                names.join(", ")
            );
            (block, format!("ms.recompute(block, {})", passed.join(", ")))
        }
        _ => (String::new(), expression),
    };
    let floats =
        program.inputs().enumerate().filter(|(_, input)| input.dtype() == DType::Float32).map(|(position, _)| position);
    let positions = Value::ints(floats.chain([names.len()]).map(|position| position as i64));
    let [names, values] =
        [(names, "w".to_owned()), (values, Value::from(weights(result_shape)?).to_string())].map(|(mut all, last)| {
            all.push(last);
            all.join(", ")
        });
    Some(format!("{prelude}ms.grad(lambda {names}: ({result} * w).sum(), {positions})({values})"))
}

fn difference(gradients: &[Tensor], observed: &Observed) -> Option<Difference> {
    let actual = match observed {
        // One gradient comes bare.
        Observed::Value(only @ Value::Tensor(_)) => Value::Tuple(vec![only.clone()]),
        Observed::Value(several) => several.clone(),
        Observed::Raised { .. } => return Some(Cause::Raises.into()),
        Observed::Crashed(_) => return Some(Cause::Crash.into()),
        Observed::TimedOut => return Some(Cause::Timeout.into()),
    };
    let mut difference =
        compare::values(&Value::Tuple(gradients.iter().map(Value::from).collect()), &actual, Accuracy::Equal)?;
    let scale = |leaf: usize| gradients[leaf].to_vec::<f64>().into_iter().map(f64::abs).fold(0.1, f64::max);
    difference.elements.retain(|wrong| wrong.ulps.is_infinite() || wrong.absolute() > TOLERANCE * scale(wrong.leaf));
    (difference.cause != Cause::Values || !difference.elements.is_empty()).then_some(difference)
}

impl Campaign<'_> {
    pub fn check_gradients(&self, target: &mut Target, index: usize) -> Result<Vec<ApiResult>> {
        let reference = &self.judge.reference;
        let Some(generator) = Generator::new(index, &[reference], &[])? else { return Ok(Vec::new()) };
        let mut tally = Tally::new(self.judge, reference.catalog.name(index));
        let smooth = |recipe: Recipe| {
            let flavour = if recipe.flavour == Flavour::Positive { Flavour::Positive } else { Flavour::Plain };
            let mut program = generator.build(&recipe.with(DType::Float32, flavour, Twist::None));
            program.result = Term::Step(program.subject);
            Some((expected(reference, &program)?, program))
        };
        let count = self.only.map_or(self.cases, |only| only.saturating_add(1));
        let cases = generator
            .recipes(self.seed, count.max(self.cases).saturating_mul(SEARCH))
            .filter_map(smooth)
            .take(count)
            .enumerate();
        let has_recompute = names::exists("mindspore.recompute", reference.profile().release);
        for (case, (gradients, program)) in cases.filter(|(case, _)| self.only.is_none_or(|only| only == *case)) {
            let Some(mut evaluation) = tally.admit(&program)? else { continue };
            let route = if has_recompute && case % 2 == 1 {
                Route::Recomputed { keywords: case % 4 == 3 }
            } else {
                Route::Plain
            };
            let is_sequence = matches!(&evaluation.outcome, Outcome::Value(value) if value.items().is_some());
            let Some(call) = gradients.last().and_then(|result| source(&program, is_sequence, result.shape(), route))
            else {
                continue;
            };
            evaluation.outcome = Outcome::Value(Value::Tuple(gradients.iter().map(Value::from).collect()));
            let mut observed = target.run_source(&call)?;
            if difference(&gradients, &observed).is_some() {
                target.refresh()?;
                observed = target.run_source(&call)?;
            }
            let trial = Trial { reference, program: &program, evaluation: &evaluation, observed: &observed };
            let verdict = tally.verdict(&trial, difference(&gradients, &observed));
            if let Some(place) = tally.count(case, &program, &evaluation, observed, verdict) {
                tally.result.failures[place].call = call;
            }
        }
        Ok(vec![tally.finish()?])
    }
}
