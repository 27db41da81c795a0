//! All that a run holds a target to.

use std::sync::Arc;

use crate::call::Program;
use crate::compare::{self, Cause, Difference};
use crate::reference::{Evaluation, Member};
use crate::spec::expectations::Expectation;
use crate::spec::{Catalog, Selection};
use crate::target::Observed;
use crate::{Error, Outcome, Profile, Reference};

pub(crate) struct Judge<'a> {
    pub reference: Reference,
    /// The same profile with changes that cannot be dated counted as made.
    pub early: Reference,
    /// The same platform and mode in every release.
    pub releases: Vec<Reference>,
    /// The target's version, which selects its known defects.
    pub build: String,
    pub defects: &'a [Expectation],
    pub expectations: &'a [Expectation],
    pub strict_classes: bool,
    /// Whether a call that has no kernel must be refused.
    pub strict_kernels: bool,
    /// Whether gradients are checked, and not forward results.
    pub gradients: bool,
}

impl Judge<'_> {
    pub fn new(catalog: &Arc<Catalog>, profile: Profile, build: String) -> Result<Self, Error> {
        Ok(Judge {
            reference: Reference::at(catalog, profile)?,
            early: Reference::selecting(catalog, Selection { early: true, ..Selection::of(profile) })?,
            releases: Reference::in_every_release(catalog, |release| profile.at(release))?,
            build,
            defects: &[],
            expectations: &[],
            strict_classes: false,
            strict_kernels: false,
            gradients: false,
        })
    }

    pub fn has(&self, api: &str) -> Result<bool, Error> {
        Ok(matches!(self.reference.member(api)?, Member::Modelled(_)))
    }

    /// How `observed` differs from `evaluation`, unless it is right on the other side of a change that has no date.
    pub(super) fn difference(
        &self,
        program: &Program,
        evaluation: &Evaluation,
        observed: &Observed,
    ) -> Result<Option<Difference>, Error> {
        let differs = |reference, evaluation: &Evaluation| match (&evaluation.outcome, observed) {
            (Outcome::Unsupported { .. }, Observed::Value(_)) if self.strict_kernels => Some(Cause::Returns.into()),
            _ => compare::outcomes(reference, program, evaluation, observed),
        };
        let Some(difference) = differs(&self.reference, evaluation) else { return Ok(None) };
        let other = self.early.evaluate(program)?;
        let is_right = other.outcome != evaluation.outcome
            && differs(&self.early, &other).is_none_or(|other| other.cause == Cause::Class && !self.strict_classes);
        Ok((!is_right).then_some(difference))
    }
}
