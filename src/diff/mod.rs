//! What changed between two profiles, or between two recorded builds, with a call that shows each change.

mod attribution;
mod context;
mod explain;
mod plain;
pub(crate) mod recorded;
mod search;
#[cfg(test)]
mod tests;
mod usage;

use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use self::attribution::Path;
pub(crate) use self::explain::Explainer;
pub(crate) use self::usage::call_sites;
use crate::evidence::Evidence;
use crate::spec::expectations::Expectation;
use crate::spec::{Accuracy, Catalog, Version};
use crate::target::Observed;
use crate::{Error, Outcome, Profile, Value, compare};

/// In the order in which reports give them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum ChangeKind {
    /// Both sides return, with different values, dtype, shape, structure or aliasing
    Silent,
    /// It returned, and now raises
    Breaks,
    /// It raised, and now returns
    Added,
    /// An overload became deprecated
    Deprecated,
    /// A known defect came or went
    Defect,
    /// A change with no call to show it
    Note,
}

/// One change, as it reaches one API.
#[derive(Clone, Debug, Serialize)]
pub(crate) struct Change {
    pub api: String,
    pub kind: ChangeKind,
    pub release: String,
    /// Where the change cannot be dated: the last release known to lack it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub after: Option<Version>,
    pub evidence: Evidence,
    pub summary: String,
    #[serde(flatten)]
    pub witness: Option<Witness>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub portable: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub source: Option<String>,
    /// Refactors, documentation and bare names, which reports for people only count or list.
    pub minor: bool,
    /// Equal for the entries that one cause gives.
    #[serde(skip)]
    pub cause: String,
    /// How far the witness is from the plainest of calls.
    #[serde(skip)]
    pub oddness: usize,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Witness {
    #[serde(rename = "witness")]
    pub call: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[serde(rename = "now")]
    pub after: Option<String>,
}

impl Witness {
    /// How much there is to read.
    pub fn length(&self) -> usize {
        self.call.len() + self.before.iter().chain(&self.after).map(String::len).max().unwrap_or(0) / 2
    }
}

impl Change {
    fn new(api: &str, kind: ChangeKind, release: impl ToString, evidence: Evidence, summary: &str) -> Change {
        let (api, release, summary) = (api.to_owned(), release.to_string(), summary.trim().to_owned());
        let cause = format!("{release} {summary}");
        Change {
            api,
            kind,
            release,
            after: None,
            evidence,
            summary,
            witness: None,
            portable: None,
            source: None,
            minor: false,
            cause,
            oddness: 0,
        }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct Diff {
    pub format: u32,
    pub from: String,
    pub to: String,
    pub remarks: Vec<String>,
    pub changes: Vec<Change>,
}

impl Diff {
    fn new(from: String, to: String, remarks: Vec<String>, mut changes: Vec<Change>) -> Diff {
        changes.sort_by_cached_key(|it| (it.kind, it.minor, Version::of_build(&it.release).ok(), it.api.clone()));
        Diff { format: 1, from, to, remarks, changes }
    }

    /// Compares the reference at `from` and at `to`, for the names that pass `chosen`.
    pub fn of_profiles(
        catalog: &Arc<Catalog>,
        from: Profile,
        to: Profile,
        cases: usize,
        chosen: &(dyn Fn(&str) -> bool + Sync),
    ) -> Result<Diff, Error> {
        let path = Path::new(catalog, from, to)?;
        let defects = catalog.known_defects()?;
        let indices: Vec<usize> =
            (0..catalog.len()).filter(|&index| from != to && chosen(catalog.name(index))).collect();
        let found = indices
            .par_iter()
            .map(|&index| Ok(search::changes(&path, index, cases, &defects)?.0))
            .collect::<Result<Vec<_>, Error>>()?;
        Diff::in_context(&path, found.concat(), &defects, chosen)
    }

    /// The same from each of `profiles` to the next.
    pub fn of_each_step(
        catalog: &Arc<Catalog>,
        profiles: &[Profile],
        cases: usize,
        chosen: &(dyn Fn(&str) -> bool + Sync),
    ) -> Result<Vec<Diff>, Error> {
        let defects = catalog.known_defects()?;
        let indices: Vec<usize> = (0..catalog.len()).filter(|&index| chosen(catalog.name(index))).collect();
        // Most steps leave most APIs alone. One is searched again only if something that its calls reach has changed.
        let mut reaches = vec![None::<search::Reach>; indices.len()];
        let mut diffs = Vec::new();
        for pair in profiles.windows(2) {
            let path = Path::new(catalog, pair[0], pair[1])?;
            let one = |(&index, reach): (&usize, &mut Option<search::Reach>)| {
                if let Some(reach) = reach
                    && !path.touches(reach.iter().copied().chain([index]))?
                {
                    return Ok(Vec::new());
                }
                let (changes, reached) = search::changes(&path, index, cases, &defects)?;
                // The search for a new API ends at the first call that returns.
                *reach = (!path.ends()[0].api_at(index)?.overloads.is_empty()).then_some(reached);
                Ok(changes)
            };
            let found = indices.par_iter().zip(&mut reaches).map(one).collect::<Result<Vec<_>, Error>>()?;
            diffs.push(Diff::in_context(&path, found.concat(), &defects, chosen)?);
        }
        Ok(diffs)
    }

    /// `changes`, with those that no generated call shows.
    fn in_context(
        path: &Path,
        mut changes: Vec<Change>,
        defects: &[Expectation],
        chosen: &dyn Fn(&str) -> bool,
    ) -> Result<Diff, Error> {
        changes.extend(context::names(path, &changes));
        changes.extend(context::defects(path, defects));
        changes.extend(context::notes(path)?);
        changes.retain(|change| chosen(&change.api));
        let [from, to] = path.ends().map(|end| end.profile().to_string());
        Ok(Diff::new(from, to, context::remarks(path)?, changes))
    }
}

/// What a call comes to for whoever makes it: a value, or an exception. None if that is not defined.
fn returned(outcome: &Outcome) -> Option<Option<&Value>> {
    match outcome {
        Outcome::Value(value) => Some(Some(value)),
        Outcome::Rejected(_) | Outcome::Unsupported { .. } => Some(None),
        Outcome::Undefined(_) => None,
    }
}

fn kind_of(before: Option<&Value>, after: Option<&Value>, accuracy: Accuracy) -> Option<ChangeKind> {
    match (before, after) {
        (Some(before), Some(after)) => compare::values(before, after, accuracy).map(|_| ChangeKind::Silent),
        (Some(_), None) => Some(ChangeKind::Breaks),
        (None, Some(_)) => Some(ChangeKind::Added),
        (None, None) => None,
    }
}

/// The kind of change between what two real builds did.
pub(crate) fn kind_between(before: &Observed, after: &Observed, accuracy: Accuracy) -> Option<ChangeKind> {
    let [before, after] =
        [before, after].map(|observed| if let Observed::Value(value) = observed { Some(value) } else { None });
    kind_of(before, after, accuracy)
}
