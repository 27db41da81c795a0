//! What a run found. These types are the JSON report, from which every other format is made.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::compare::Cause;
use crate::wording::shortened;
use crate::{DType, Profile};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunResult {
    pub format: u32,
    #[serde(flatten)]
    pub profile: Profile,
    /// What the reference for this profile rests on: `observed`, `nightly` or `source`.
    pub evidence: String,
    pub target: String,
    /// The target's own version.
    pub build: String,
    /// None for a recording.
    pub seed: Option<u64>,
    pub cases_per_api: Option<usize>,
    pub gradients: bool,
    /// Which shard this is, from 1, and of how many.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<(usize, usize)>,
    pub interrupted: bool,
    pub cases: usize,
    /// The release with which the failing APIs disagree least, if that is another.
    pub better_match: Option<BetterMatch>,
    pub apis: Vec<ApiResult>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BetterMatch {
    pub release: String,
    pub disagreements: usize,
    pub disagreements_here: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Standing {
    Pass,
    Fail,
    ExpectedFailure,
    UnexpectedPass,
    #[default]
    Skipped,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ApiResult {
    pub api: String,
    pub cases: usize,
    pub status: Standing,
    /// Cases in which the reference returns a value.
    pub returned: usize,
    /// Cases with nothing to hold the target to, and those dropped after repeated hangs or crashes.
    pub skipped: usize,
    /// Cases that both refuse, with different classes.
    pub other_class: usize,
    /// Failing cases that a known defect excuses with no bound.
    pub excused: usize,
    pub dtypes: BTreeMap<String, Cell>,
    pub failures: Vec<Failure>,
    /// The expectations that no longer fail.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stale: Vec<Stale>,
    /// If it fails: how many cases disagree with each release.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub disagreements: IndexMap<String, usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stale {
    /// Its place in the file, from 0.
    pub entry: usize,
    pub reason: String,
}

/// Stands for the dtype of a call that has no tensor, or that binds to nothing.
pub(crate) const NO_DTYPE: &str = "other";

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Cell {
    pub cases: usize,
    pub failed: usize,
    pub expected: usize,
}

/// The cases of one API that fail for one cause, and the simplest of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Failure {
    /// `mismatch`, `crash` or `timeout`.
    pub kind: String,
    pub cause: Cause,
    pub call: String,
    /// Whether a known defect or an expectation covers it.
    pub expected: bool,
    pub reason: Option<String>,
    pub overload: Option<String>,
    pub dtypes: Vec<String>,
    pub count: usize,
    /// The number of the first such case.
    pub case: usize,
    /// The API whose case it was, where this one failed while setting that up.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub found_in: Option<String>,
    pub reference: String,
    pub target: String,
    pub element: Option<Element>,
    /// The largest error in all these cases, if each has a size.
    pub worst_ulp: Option<f64>,
    pub replay: String,
}

/// The first number that differs.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Element {
    pub index: Vec<usize>,
    pub reference: String,
    pub target: String,
    pub ulp: Option<f64>,
}

/// The most characters of a result that a report keeps.
const MAX_SHOWN: usize = 2000;

impl Standing {
    /// The name in the JSON report.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

impl Failure {
    pub fn new(cause: Cause, call: String, reference: String, target: String) -> Failure {
        Failure {
            kind: if cause <= Cause::Timeout { cause.name() } else { "mismatch".to_owned() },
            cause,
            call,
            expected: false,
            reason: None,
            overload: None,
            dtypes: Vec::new(),
            count: 1,
            case: 0,
            found_in: None,
            reference: shortened(reference, MAX_SHOWN),
            target: shortened(target, MAX_SHOWN),
            element: None,
            worst_ulp: None,
            replay: String::new(),
        }
    }

    pub fn has_cause_of(&self, other: &Failure) -> bool {
        // A lost NaN or sign is another fault than an inaccurate number.
        let is_measured = |failure: &Failure| failure.element.as_ref().is_some_and(|element| element.ulp.is_some());
        (self.cause, &self.overload, &self.reason, is_measured(self))
            == (other.cause, &other.overload, &other.reason, is_measured(other))
    }
}

impl ApiResult {
    pub fn new(api: &str) -> ApiResult {
        ApiResult { api: api.to_owned(), ..ApiResult::default() }
    }

    /// Whether `failure` would be the first of its cause.
    pub fn lacks(&self, failure: &Failure) -> bool {
        !self.failures.iter().any(|known| known.has_cause_of(failure))
    }

    /// Notes how a case ended. Returns the place of its failure, if that is the first of its cause.
    pub fn add(&mut self, dtype: Option<DType>, failure: Option<Failure>) -> Option<usize> {
        let cell = self.dtypes.entry(dtype.map_or(NO_DTYPE, DType::name).to_owned()).or_default();
        cell.cases += 1;
        let failure = failure?;
        *(if failure.expected { &mut cell.expected } else { &mut cell.failed }) += 1;
        let Some(known) = self.failures.iter_mut().find(|known| known.has_cause_of(&failure)) else {
            self.failures.push(failure);
            return Some(self.failures.len() - 1);
        };
        known.count += 1;
        known.worst_ulp = known.worst_ulp.zip(failure.worst_ulp).map(|(a, b)| a.max(b));
        // A call that binds to nothing has no dtype, and then no list of them is whole.
        match failure.dtypes.is_empty() || known.dtypes.is_empty() {
            true => known.dtypes.clear(),
            false => known.dtypes.extend(failure.dtypes),
        }
        known.dtypes.sort_by_key(|name| DType::from_name(name));
        known.dtypes.dedup();
        None
    }

    pub fn unexpected(&self) -> impl Iterator<Item = &Failure> {
        self.failures.iter().filter(|failure| !failure.expected)
    }

    fn settle(&mut self) {
        // However many APIs it held up, a failure in set-up is reported once.
        self.failures.sort_by(|a, b| (a.expected, &a.found_in, a.case).cmp(&(b.expected, &b.found_in, b.case)));
        let mut seen = Vec::new();
        self.failures.retain(|failure| {
            let is_repeat = failure.found_in.is_some() && seen.contains(&failure.cause);
            seen.push(failure.cause);
            !is_repeat
        });
        self.status = match () {
            () if self.unexpected().next().is_some() => Standing::Fail,
            () if !self.stale.is_empty() => Standing::UnexpectedPass,
            () if !self.failures.is_empty() => Standing::ExpectedFailure,
            () if self.cases > self.skipped => Standing::Pass,
            () => Standing::Skipped,
        };
    }
}

impl RunResult {
    /// Takes in more results, in any order, and works out all that follows from them.
    pub fn absorb(&mut self, results: impl IntoIterator<Item = ApiResult>) {
        let mut all: Vec<ApiResult> = self.apis.drain(..).chain(results).collect();
        all.sort_by(|a, b| (&a.api, b.cases).cmp(&(&b.api, a.cases)));
        for result in all {
            match self.apis.last_mut().filter(|last| last.api == result.api) {
                Some(last) => last.failures.extend(result.failures),
                None => self.apis.push(result),
            }
        }
        self.apis.iter_mut().for_each(ApiResult::settle);
        self.cases = self.total(|api| api.cases);

        let mut totals = IndexMap::<&str, usize>::new();
        for (release, count) in self.apis.iter().flat_map(|api| &api.disagreements) {
            *totals.entry(release).or_default() += count;
        }
        let here = totals.get(self.profile.release().as_str()).copied().unwrap_or(0);
        let best = totals
            .iter()
            .filter(|(_, count)| **count < here)
            .min_by_key(|(release, count)| (**count, !self.build.starts_with(**release)));
        self.better_match = best.map(|(release, &disagreements)| BetterMatch {
            release: (*release).to_owned(),
            disagreements,
            disagreements_here: here,
        });
    }

    pub fn total(&self, count: impl Fn(&ApiResult) -> usize) -> usize {
        self.apis.iter().map(count).sum()
    }

    pub fn with_status(&self, status: Standing) -> impl Iterator<Item = &ApiResult> {
        self.apis.iter().filter(move |api| api.status == status)
    }
}
