//! All that a run holds a target to.

use std::sync::Arc;

use super::Scope;
use super::excuse::Trial;
use crate::call::Program;
use crate::compare::{Cause, Difference};
use crate::reference::{Evaluation, Member};
use crate::spec::accepted::Accepted;
use crate::spec::expectations::Expectation;
use crate::spec::{Catalog, Selection, releases};
use crate::target::Observed;
use crate::{Error, Outcome, Profile, Reference, evidence};

pub(crate) struct Judge<'a> {
    pub reference: Reference,
    /// The same profile with changes that cannot be dated counted as made.
    pub early: Reference,
    /// The same platform and mode in every release.
    pub releases: Vec<Reference>,
    /// The target's version.
    pub build: String,
    /// Whether it is upstream's own build of the release that it is held to, so that no other can fit it better.
    pub is_own_build: bool,
    pub defects: &'a [Expectation],
    pub expectations: &'a [Expectation],
    /// How each case ended when the expectations were last updated.
    pub accepted: &'a [Accepted],
    /// Whether this run is to update them.
    pub is_accepting: bool,
    /// None for a recording.
    pub seed: Option<u64>,
    pub scope: Scope,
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
            is_own_build: false,
            defects: &[],
            expectations: &[],
            accepted: &[],
            is_accepting: false,
            seed: None,
            scope: Scope::default(),
            strict_classes: false,
            strict_kernels: false,
            gradients: false,
        })
    }

    pub fn has(&self, api: &str) -> Result<bool, Error> {
        Ok(matches!(self.reference.member(api)?, Member::Modelled(_)))
    }

    /// The version that selects the known defects: the target's own, unless it numbers itself in some other way.
    pub fn build_for_defects(&self) -> String {
        let is_a_release = releases().is_ok_and(|known| known.select(&self.build).is_ok());
        if is_a_release { self.build.clone() } else { self.reference.profile().release() }
    }

    /// The builds whose defects this one may have too, as it is upstream's and was never measured.
    pub fn assumed_builds(&self) -> Vec<&'static str> {
        if self.is_own_build && !self.defects.is_empty() { evidence::neighbours(&self.build) } else { Vec::new() }
    }

    /// All but the seed that decides the calls of `api` and their right outcomes.
    pub fn against(&self, api: &str) -> String {
        let gradients = if self.gradients { ", gradients" } else { "" };
        format!("{}{gradients}{}", self.reference.profile(), self.scope.describe(api))
    }

    /// What the reference makes of `program`, or nothing if there is no outcome to hold a target to.
    pub fn evaluate(&self, program: &Program) -> Result<Option<Evaluation<'_>>, Error> {
        match self.reference.evaluate(program) {
            Ok(evaluation) => Ok((!evaluation.failed_in_setup && !matches!(evaluation.outcome, Outcome::Undefined(_)))
                .then_some(evaluation)),
            Err(Error::Call(_) | Error::Limit(_) | Error::Unmodelled(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    pub fn is_in_scope(&self, program: &Program) -> bool {
        let admits = |evaluation: Evaluation| self.scope.admits(program, &evaluation);
        !self.scope.narrows(program.api()) || self.evaluate(program).ok().flatten().is_some_and(admits)
    }

    /// How the target differs, unless it is right on the other side of a change that has no date.
    pub(super) fn difference(&self, trial: &Trial) -> Result<Option<Difference>, Error> {
        let differs = |trial: &Trial| match (&trial.evaluation.outcome, trial.observed) {
            (Outcome::Unsupported { .. }, Observed::Value(_)) if self.strict_kernels => Some(Cause::Returns.into()),
            _ => trial.difference(),
        };
        let Some(difference) = differs(trial) else { return Ok(None) };
        let other = self.early.evaluate(trial.program)?;
        let is_right = other.outcome != trial.evaluation.outcome
            && differs(&Trial { reference: &self.early, evaluation: &other, ..*trial })
                .is_none_or(|other| other.cause == Cause::Class && !self.strict_classes);
        Ok((!is_right).then_some(difference))
    }
}
