//! Turns generated calls into calls that take a gradient.
//!
//! The loss is `(result * weights).sum()`, and the weights are differentiated by too. Their gradient is the result, so
//! the same call checks the forward values, and reaches APIs such as `ops.ones` that have no float input.

use sporecheck_kernels::{DType, Tensor};

use super::Generator;
use crate::call::{Gradient, Program, Recompute, Step, Term};
use crate::draw::{Flavour, Recipe, Twist};
use crate::spec::names;
use crate::{Outcome, Reference, Value};

/// Recipes in a row that may have no gradient before the API counts as having no more.
const SEARCH: usize = 300;

fn weights(shape: &[usize]) -> Option<Tensor> {
    Tensor::new(shape, (0..shape.iter().product()).map(|index| 0.5 + (index * 5 % 7) as f32 / 4.0).collect()).ok()
}

/// Makes the result of `program` a weighted sum of its subject's first float32 tensor, if that has elements.
fn add_loss(program: &mut Program, reference: &Reference) -> Option<()> {
    let outcome = reference.evaluate(program).ok()?.outcome;
    let (Outcome::Value(value) | Outcome::Unsupported { value, .. }) = outcome else { return None };
    let mut items = value.items().unwrap_or(std::slice::from_ref(&value)).iter().zip(0..);
    let (first, place) =
        items.find_map(|(item, at)| Some((item.tensor().filter(|it| it.dtype() == DType::Float32)?, at)))?;
    let weights = weights(first.shape()).filter(|_| !first.is_empty())?;
    let mut result = program.result.clone();
    if value.items().is_some() {
        result = program.call("Tensor.__getitem__", vec![result, Term::Const(Value::Int(place))]);
    }
    let weights = program.push(Step::Input(weights));
    let weighted = program.call("Tensor.__mul__", vec![result, weights]);
    program.result = program.call("Tensor.sum", vec![weighted]);
    Some(())
}

impl<'a> Generator<'a> {
    /// The same with every call taking its gradient. `reference` gives the shapes of the results.
    pub fn differentiating(self, reference: &'a Reference) -> Self {
        Generator { differentiates: Some(reference), ..self }
    }

    pub fn takes_gradients(&self) -> bool {
        self.differentiates.is_some()
    }

    /// The gradient of `recipe`'s call. Where that gives no float32 tensor, it is a gradient by nothing.
    pub(super) fn build_gradient(&self, recipe: &Recipe, reference: &Reference) -> Program {
        let flavour = if recipe.flavour == Flavour::Positive { Flavour::Positive } else { Flavour::Plain };
        let mut program = self.build_forward(&recipe.with(DType::Float32, flavour, Twist::None));
        program.result = Term::Step(program.subject);
        let has_loss = add_loss(&mut program, reference).is_some();
        // A layer's parameters are set outside the function that is differentiated.
        let is_parameter = |place: usize| {
            let made = program.steps.iter().filter(|step| matches!(step, Step::New(_)));
            made.flat_map(Step::terms).any(|term| *term == Term::Step(place))
        };
        let is_float = |place: usize| matches!(&program.steps[place], Step::Input(it) if it.dtype() == DType::Float32);
        let inputs = (0..program.steps.len()).filter(|&place| has_loss && is_float(place) && !is_parameter(place));
        let has_recompute = self.recomputes && names::exists("mindspore.recompute", reference.profile().release);
        let routes = [None, Some(Recompute::Positional), None, Some(Recompute::Keywords)];
        let recompute = routes[(recipe.seed % 4) as usize].filter(|_| has_recompute);
        program.gradient = Some(Gradient { inputs: inputs.collect(), recompute });
        program
    }

    /// The cases for `seed` at which `reference` has a gradient, or refuses one.
    pub(super) fn gradient_cases(&self, seed: u64, reference: &Reference) -> impl Iterator<Item = (Recipe, Program)> {
        let is_defined = |program: &Program| {
            let has_variables = program.gradient.as_ref().is_some_and(|gradient| !gradient.inputs.is_empty());
            let has_elements = program.inputs().all(|input| !input.is_empty());
            has_variables
                && has_elements
                && reference.evaluate(program).is_ok_and(|it| !matches!(it.outcome, Outcome::Undefined(_)))
        };
        let mut built = self.recipes(seed, usize::MAX).map(|recipe| (recipe.clone(), self.build(&recipe)));
        std::iter::from_fn(move || built.by_ref().take(SEARCH).find(|(_, program)| is_defined(program)))
    }
}
