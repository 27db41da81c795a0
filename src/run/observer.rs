//! Takes a build's outcomes for a recording.

use anyhow::Result;

use super::excuse::Trial;
use crate::Reference;
use crate::call::Program;
use crate::spec::expectations::Expectation;
use crate::target::{Observed, Target};

/// How many surprises in one API may prove real before the rest are taken as they come.
const MAX_CONFIRMED: usize = 8;

/// Builds carry state from call to call (a late error, a cached kernel, the rounding mode), so an outcome that neither
/// the reference nor a known defect predicts is taken again from a fresh process.
pub(crate) struct Observer<'a> {
    reference: &'a Reference,
    defects: Vec<&'a Expectation>,
    confirmed: usize,
}

impl<'a> Observer<'a> {
    /// For one API, with its known `defects`.
    pub fn new(reference: &'a Reference, defects: Vec<&'a Expectation>) -> Self {
        Observer { reference, defects, confirmed: 0 }
    }

    pub fn observe(&mut self, target: &mut Target, program: &Program) -> Result<Observed> {
        let (reference, observed) = (self.reference, target.run(program)?);
        let is_surprising = reference.evaluate(program).is_ok_and(|evaluation| {
            let trial = Trial { reference, program, evaluation: &evaluation, observed: &observed };
            !evaluation.failed_in_setup && trial.is_surprising(&self.defects)
        });
        if self.confirmed >= MAX_CONFIRMED || !is_surprising {
            return Ok(observed);
        }
        target.refresh()?;
        let again = target.run(program)?;
        self.confirmed += usize::from(again == observed);
        Ok(again)
    }
}
