//! The parts of a diff that no generated call shows: bare names, known defects and notes.

use std::collections::{BTreeSet, HashSet};

use super::attribution::Path;
use super::{Change, ChangeKind, Witness};
use crate::evidence::Evidence;
use crate::run::proof;
use crate::spec::expectations::Expectation;
use crate::spec::notes::{self, NoteKind};
use crate::spec::{names, releases};
use crate::{Error, Platform, Profile, Reference};

/// The version of the build that stands for a profile's release: a nightly where that is all there is.
pub(super) fn build_of(profile: Profile) -> String {
    let requirement = releases().ok().and_then(|known| known.releases.get(&profile.release)?.install.first());
    requirement
        .and_then(|requirement| requirement.split_once("=="))
        .map_or(profile.release(), |(_, version)| version.to_owned())
}

/// The release at which `differs` last starts to hold along the path, and the evidence for that.
fn dated(path: &Path, differs: impl Fn(&Reference) -> bool) -> (crate::spec::Version, Evidence) {
    let step = path.steps.iter().rposition(|step| !differs(step)).map_or(1, |last| last + 1).min(path.steps.len() - 1);
    let release = path.steps[step].profile().release.max(path.steps[step - 1].profile().release);
    let [from, to] = path.ends().map(Reference::profile);
    (release, Evidence::of(None, from).min(Evidence::of(None, to)).min(Evidence::of(None, to.at(release))))
}

/// The public names that came or went, but for those of which `found` already tells.
pub(super) fn names(path: &Path, found: &[Change]) -> Vec<Change> {
    let told: HashSet<(&str, ChangeKind)> = found.iter().map(|change| (change.api.as_str(), change.kind)).collect();
    let [before, after] = path.ends().map(|end| names::of(end.profile().release).collect::<BTreeSet<_>>());
    let one = |name: &&str| {
        let (kind, summary) = if after.contains(name) {
            (ChangeKind::Added, "The name is new.")
        } else {
            (ChangeKind::Breaks, "The name is gone.")
        };
        // The index has a special method where a class defines it, which is not all that makes an operator work.
        if told.contains(&(*name, kind)) || name.starts_with("Tensor._") {
            return None;
        }
        let (release, evidence) =
            dated(path, |step| names::exists(name, step.profile().release) == (kind == ChangeKind::Added));
        let witness = Witness { call: crate::call::reference_to(name), before: None, after: None };
        Some(Change { witness: Some(witness), minor: true, ..Change::new(name, kind, release, evidence, summary) })
    };
    before.symmetric_difference(&after).filter_map(one).collect()
}

pub(super) fn defects(path: &Path, defects: &[Expectation]) -> Vec<Change> {
    let [from, to] = path.ends();
    let mut changes = Vec::new();
    for defect in defects {
        let has = |end: &Reference| defect.applies_to(&end.profile().release(), end.profile().mode);
        // Nothing is known of Ascend's defects.
        if has(from) == has(to) || path.ends().iter().any(|end| end.profile().platform != Platform::Cpu) {
            continue;
        }
        let (release, evidence) = dated(path, |step| has(step) == has(to));
        let summary = format!("{}: {}", if has(to) { "Comes" } else { "Goes" }, defect.reason);
        let in_both = |api: &&str| {
            path.ends().iter().all(|end| end.api(api).is_ok_and(|api| api.is_some_and(|api| !api.overloads.is_empty())))
        };
        for api in from.catalog.names().filter(|api| defect.names(api)).filter(in_both) {
            let witness = proof::reproducers(defect, api).first().map(|program| Witness {
                call: program.to_string(),
                before: None,
                after: None,
            });
            changes.push(Change { witness, ..Change::new(api, ChangeKind::Defect, release, evidence, &summary) });
        }
    }
    changes
}

pub(super) fn notes(path: &Path) -> Result<Vec<Change>, Error> {
    let [from, to] = path.ends().map(|end| end.profile().release);
    let crossed = notes::embedded()?.into_iter().filter(|note| (from < note.release) != (to < note.release));
    let change = |note: notes::Note| {
        let [before, after] = [from, to].map(|release| note.outcome_on(release));
        // A recorded program dates its change only as closely as there are builds.
        let (_, dated_by) = dated(path, |step| (step.profile().release < note.release) == (to < note.release));
        let evidence = if note.program.is_some() { dated_by } else { Evidence::Source };
        let call = note.program.map(|program| match program.contains(":\n") {
            true => format!("the program of `sporecheck notes {}`", note.id),
            false => program.trim_end().replace('\n', "; "),
        });
        Change {
            minor: matches!(note.kind, NoteKind::Refactor | NoteKind::Documentation),
            source: note.source,
            after: note.after,
            witness: call.map(|call| Witness { call, before, after }),
            ..Change::new(&note.subject, ChangeKind::Note, note.release, evidence, &note.summary)
        }
    };
    Ok(crossed.map(change).collect())
}

pub(super) fn remarks(path: &Path) -> Result<Vec<String>, Error> {
    let mut remarks = Vec::new();
    for profile in path.ends().map(Reference::profile) {
        remarks.extend(match Evidence::of(None, profile) {
            Evidence::Source | Evidence::Tested => {
                Some(format!("{profile} was read from source, and no build of it was measured."))
            }
            Evidence::Nightly => Some(format!("{profile} was measured on a nightly build.")),
            Evidence::Observed => None,
        });
        let unbuilt = releases()?.releases.get(&profile.release).is_some_and(|release| release.install.is_empty());
        remarks.extend(unbuilt.then(|| {
            format!(
                "A change with a range of releases is counted at the end of it, though {} may have it.",
                profile.release
            )
        }));
    }
    remarks.dedup();
    Ok(remarks)
}
