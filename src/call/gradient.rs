//! Programs that give the gradient of their result, as `ms.grad` does.

use super::Program;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Gradient {
    /// The steps whose tensors the result is differentiated by. One gradient comes bare, and several as a tuple.
    pub inputs: Vec<usize>,
    pub recompute: Option<Recompute>,
}

/// The subject runs under `ms.recompute`, which must change nothing. This says how it is passed its inputs.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Recompute {
    Positional,
    Keywords,
}

impl Program {
    /// Whether the step at `place` is one that the result is differentiated by.
    pub fn is_variable(&self, place: usize) -> bool {
        self.gradient.as_ref().is_some_and(|gradient| gradient.inputs.contains(&place))
    }

    /// For each step, whether it is a variable or computed from one. Nothing passes through a step that `stops` it.
    pub fn varying(&self, stops: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut varies = Vec::with_capacity(self.steps.len());
        for (place, step) in self.steps.iter().enumerate() {
            let mut uses_one = false;
            step.terms().into_iter().for_each(|term| term.visit_steps(&mut |used| uses_one |= varies[used]));
            varies.push(self.is_variable(place) || (uses_one && !stops(place)));
        }
        varies
    }
}
