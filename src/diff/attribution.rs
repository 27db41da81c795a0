//! Finds the spec change behind a difference.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::{ChangeKind, kind_of, returned};
use crate::call::Program;
use crate::reference::Evaluation;
use crate::spec::{Catalog, Cited, Selection, releases};
use crate::{Error, Profile, Reference};

/// The profiles from one end of a diff to the other: each release in turn, then the other platform, mode or switch.
pub(super) struct Path {
    pub steps: Vec<Reference>,
    /// References with one change left out, made when first needed.
    ablated: Mutex<HashMap<(usize, Cited), Arc<Reference>>>,
}

/// The kind of change between two evaluations of one program whose set-up works in both.
pub(super) fn classify(before: &Evaluation, after: &Evaluation) -> Option<ChangeKind> {
    if before.failed_in_setup || after.failed_in_setup {
        return None;
    }
    kind_of(returned(&before.outcome)?, returned(&after.outcome)?, after.accuracy())
}

impl Path {
    pub fn new(catalog: &Arc<Catalog>, from: Profile, to: Profile) -> Result<Path, Error> {
        let range = from.release.min(to.release)..=from.release.max(to.release);
        let mut profiles: Vec<Profile> =
            releases()?.all().filter(|release| range.contains(release)).map(|release| from.at(release)).collect();
        if from.release > to.release {
            profiles.reverse();
        }
        profiles.extend((profiles.len() < 2 || profiles.last() != Some(&to)).then_some(to));
        let steps = profiles.into_iter().map(|profile| Reference::at(catalog, profile)).collect::<Result<_, _>>()?;
        Ok(Path { steps, ablated: Mutex::default() })
    }

    pub fn ends(&self) -> [&Reference; 2] {
        [&self.steps[0], &self.steps[self.steps.len() - 1]]
    }

    /// Whether the rules, or one of `apis`, have other changes behind them at the two ends.
    pub fn touches(&self, apis: impl IntoIterator<Item = usize>) -> Result<bool, Error> {
        let [from, to] = self.ends();
        for api in apis {
            if from.api_at(api)?.changes != to.api_at(api)?.changes {
                return Ok(true);
            }
        }
        Ok(releases()?.changes.iter().any(|change| from.selection.applies(change) != to.selection.applies(change)))
    }

    fn without(&self, step: usize, cited: Cited) -> Result<Arc<Reference>, Error> {
        let whole = &self.steps[step];
        if let Some(known) = self.ablated.lock().ok().and_then(|made| made.get(&(step, cited)).cloned()) {
            return Ok(known);
        }
        let reference =
            Arc::new(Reference::selecting(&whole.catalog, Selection { without: Some(cited), ..whole.selection })?);
        // A change to the rules is asked about by most APIs; one to a spec, by few.
        if let (Ok(mut made), None) = (self.ablated.lock(), cited.spec) {
            made.insert((step, cited), reference.clone());
        }
        Ok(reference)
    }

    /// The step at which `program` last takes on `kind`, and the change there that does it, if a spec has one.
    pub fn attribute(
        &self,
        program: &Program,
        first: &Evaluation,
        kind: ChangeKind,
    ) -> Result<(usize, Option<Cited>), Error> {
        let mut step = self.steps.len() - 1;
        let mut later = self.steps[step].evaluate(program)?;
        let earlier = loop {
            let earlier = self.steps[step - 1].evaluate(program)?;
            if step == 1 || classify(first, &earlier) != Some(kind) {
                break earlier;
            }
            (step, later) = (step - 1, earlier);
        };
        let sides = [(step, &later), (step - 1, &earlier)];
        let mut candidates: Vec<(Cited, usize, &Evaluation)> = Vec::new();
        for ((side, evaluation), (other, _)) in sides.into_iter().zip(sides.into_iter().rev()) {
            let (here, there) = (&self.steps[side], &self.steps[other]);
            let mut cited: Vec<Cited> = Vec::new();
            for &api in earlier.called.iter().chain(&later.called) {
                // An API's own changes say most about it.
                let changes = &here.api_at(api)?.changes;
                cited.extend(
                    changes
                        .iter()
                        .filter(|it| it.spec == Some(api))
                        .chain(changes.iter().filter(|it| it.spec != Some(api))),
                );
            }
            cited.extend(releases()?.cited().map(|(cited, _)| cited));
            for cited in cited {
                let change = here.catalog.change(cited)?;
                if here.selection.applies(change)
                    && !there.selection.applies(change)
                    && !candidates.iter().any(|(known, ..)| *known == cited)
                {
                    candidates.push((cited, side, evaluation));
                }
            }
        }
        // With several to choose from, it is the one without which the outcome would be another.
        for &(cited, side, evaluation) in candidates.iter().filter(|_| candidates.len() > 1) {
            let reference = self.without(side, cited)?;
            if reference
                .evaluate(program)
                .is_ok_and(|ablated| ablated.failed_in_setup || classify(&ablated, evaluation).is_some())
            {
                return Ok((step, Some(cited)));
            }
        }
        Ok((step, candidates.first().map(|(cited, ..)| *cited)))
    }
}
