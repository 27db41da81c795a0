//! The spec change behind the difference in one given call.

use std::sync::Arc;

use super::attribution::{Path, classify};
use super::search::describe;
use super::{Change, ChangeKind};
use crate::call::Program;
use crate::spec::Catalog;
use crate::{Error, Profile};

pub(crate) struct Explainer(Path);

impl Explainer {
    pub fn new(catalog: &Arc<Catalog>, from: Profile, to: Profile) -> Result<Explainer, Error> {
        Path::new(catalog, from, to).map(Explainer)
    }

    /// None unless the reference too has a difference of this `kind` between the ends, and a spec has its cause.
    pub fn explain(&self, program: &Program, kind: ChangeKind) -> Option<Change> {
        let [before, after] = self.0.ends().map(|end| end.evaluate(program).ok());
        let before = before.filter(|before| after.is_some_and(|after| classify(before, &after) == Some(kind)))?;
        let (step, cited) = self.0.attribute(program, &before, kind).ok()?;
        describe(&self.0, program.api(), kind, step, Some(cited?)).ok()
    }
}
