//! What changed between two recorded builds. It needs no spec, so it works for a build that has none yet.

use anyhow::{Result, ensure};
use indexmap::IndexMap;
use rayon::prelude::*;

use super::{Change, ChangeKind, Diff, Witness, kind_between};
use crate::call::Program;
use crate::compare::{self, Cause};
use crate::evidence::Evidence;
use crate::recording::Recording;
use crate::spec::{Accuracy, Version};
use crate::target::Observed;
use crate::wording::counted;
use crate::{Outcome, Reference};

/// One build of a recording.
pub(crate) struct Side<'a> {
    pub recording: &'a Recording,
    pub build: usize,
}

impl Side<'_> {
    fn version(&self) -> &str {
        &self.recording.builds[self.build].version
    }
}

/// How two outcomes differ. `newest` only says how near is near enough, and which calls have no defined result.
fn difference(
    newest: &Reference,
    program: &Program,
    before: &Observed,
    after: &Observed,
) -> Option<(ChangeKind, Option<Cause>)> {
    kind_between(before, after, Accuracy::Exact)?;
    let mut evaluation = newest.evaluate(program).ok();
    if evaluation.as_ref().is_some_and(|evaluation| matches!(evaluation.outcome, Outcome::Undefined(_))) {
        return None;
    }
    let (Observed::Value(old), Observed::Value(new)) = (before, after) else {
        return Some((kind_between(before, after, Accuracy::Exact)?, None));
    };
    let difference = match &mut evaluation {
        Some(evaluation) => {
            evaluation.outcome = Outcome::Value(old.clone());
            // Two draws from one wrong distribution are no change.
            let was_right = compare::outcomes(newest, program, evaluation, before).is_none();
            compare::outcomes(newest, program, evaluation, after).filter(|it| was_right || it.cause != Cause::Values)
        }
        None => compare::values(old, new, Accuracy::Exact),
    };
    Some((ChangeKind::Silent, Some(difference?.cause)))
}

impl Diff {
    pub fn of_builds(
        from: &Side,
        to: &Side,
        newest: &Reference,
        chosen: &(dyn Fn(&str) -> bool + Sync),
    ) -> Result<Diff> {
        let is_release = |side: &Side| side.version().parse::<Version>().is_ok();
        let evidence = if is_release(from) && is_release(to) { Evidence::Observed } else { Evidence::Nightly };
        let one = |api: &&str| -> Result<(usize, Vec<Change>)> {
            let (old, new) = (from.recording.cases(api)?, to.recording.cases(api)?);
            let new: IndexMap<String, &Observed> =
                new.iter().filter_map(|case| Some((case.program.to_string(), case.outcome(to.build)?))).collect();
            let (mut shared, mut groups) = (0, IndexMap::<_, Vec<Witness>>::new());
            for case in &old {
                let call = case.program.to_string();
                let Some((before, after)) = case.outcome(from.build).zip(new.get(&call)) else { continue };
                shared += 1;
                // A build that lacks a dtype fails before it reaches the API.
                let lacks_dtype = |observed: &Observed| {
                    call.contains("bfloat16")
                        && matches!(observed, Observed::Raised { class, .. } if class == "AttributeError")
                };
                if let Some(key) = difference(newest, &case.program, before, after)
                    .filter(|_| !lacks_dtype(before) && !lacks_dtype(after))
                {
                    groups.entry(key).or_default().push(Witness {
                        call,
                        before: Some(before.to_string()),
                        after: Some(after.to_string()),
                    });
                }
            }
            let change = |((kind, cause), witnesses): ((ChangeKind, Option<Cause>), Vec<Witness>)| {
                let what = cause.map_or(
                    if kind == ChangeKind::Breaks { "raises where it returned" } else { "returns where it raised" },
                    Cause::describe,
                );
                let summary = format!("{api} {what}, in {} of {shared}.", counted(witnesses.len(), "call"));
                Change {
                    witness: witnesses.into_iter().min_by_key(|witness| witness.call.len()),
                    ..Change::new(api, kind, to.version(), evidence, &summary)
                }
            };
            Ok((shared, groups.into_iter().map(change).collect()))
        };
        let apis: Vec<&str> = from.recording.apis().filter(|api| chosen(api)).collect();
        let (shared, changes): (Vec<usize>, Vec<Vec<Change>>) =
            apis.par_iter().map(one).collect::<Result<Vec<_>>>()?.into_iter().unzip();
        let shared = shared.into_iter().sum();
        ensure!(shared > 0, "the two recordings have no call in common; record both on the same calls");
        let remarks = vec![format!(
            "Compared on {} that both builds ran. Defects count as changes here.",
            counted(shared, "call")
        )];
        Ok(Diff::new(from.version().to_owned(), to.version().to_owned(), remarks, changes.concat()))
    }
}
