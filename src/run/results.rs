//! What a run found. These types are the JSON report, from which every other format is made.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use sporecheck_kernels::shape;

use crate::call::Program;
use crate::compare::{Cause, Difference};
use crate::evidence::Evidence;
use crate::reference::Evaluation;
use crate::spec::accepted::Accepted;
use crate::target::Observed;
use crate::wording::shortened;
use crate::{DType, Profile, Value};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RunResult {
    pub format: u32,
    #[serde(flatten)]
    pub profile: Profile,
    /// What the reference rests on for the API that has the least to show.
    pub evidence: Evidence,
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
    /// Whether the known defects of upstream's builds were held out from this target.
    #[serde(default, skip_serializing_if = "is_default")]
    pub defects_withheld: bool,
    /// The measured builds whose defects were assumed for this one, which is not measured.
    #[serde(default, skip_serializing_if = "is_default")]
    pub defects_assumed_from: Vec<String>,
    /// How many of the release's modelled APIs were not chosen.
    #[serde(default, skip_serializing_if = "is_default")]
    pub left_out: usize,
    /// The APIs that the scope's trace calls, and that no spec models in this release.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unmodelled: Vec<String>,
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
    /// What the reference rests on for this API, in this release and mode.
    #[serde(default, skip_serializing_if = "is_default")]
    pub evidence: Option<Evidence>,
    /// The build on which that was measured.
    #[serde(default, skip_serializing_if = "is_default")]
    pub measured_on: Option<String>,
    /// Whether the target lacks it, or has only a stub.
    #[serde(default, skip_serializing_if = "is_default")]
    pub unported: bool,
    /// Cases in which the reference returns a value.
    pub returned: usize,
    /// Cases with nothing to hold the target to, and the blocked ones.
    pub skipped: usize,
    /// Cases in which a step around the call fails, and those dropped after repeated hangs or crashes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub blocked: usize,
    /// Cases that both refuse, with different classes.
    pub other_class: usize,
    /// Failing cases that a known defect excuses, whatever they return.
    pub excused: usize,
    /// Failing cases that return just what a known defect foretells.
    #[serde(default, skip_serializing_if = "is_default")]
    pub predicted: usize,
    /// Cases that pass only by a looser bound.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bounded: usize,
    /// Other failing cases that the user's expectations cover.
    #[serde(default, skip_serializing_if = "is_default")]
    pub accepted: usize,
    pub dtypes: BTreeMap<String, Cell>,
    pub failures: Vec<Failure>,
    /// The expectations that no longer fail.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stale: Vec<Stale>,
    /// The expectations that reach it by a glob, and cover none of its cases.
    #[serde(default, skip_serializing_if = "is_default")]
    pub idle: Vec<Idle>,
    /// Whether the cases that were accepted at this seed are other calls than today's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub outdated: bool,
    /// For `--update-expect`: how each case ended, and the APIs that the cases call.
    #[serde(skip)]
    pub row: Option<(Accepted, BTreeSet<String>)>,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Idle {
    #[serde(flatten)]
    pub stale: Stale,
    /// How many APIs the entry reaches by a glob. It is stale if it is idle in all.
    pub of: usize,
    /// Whether a case that it concerns ran.
    pub was_tried: bool,
}

/// Keys that later releases added are written only where they say something, so an older report reads back as it was.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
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
    /// Why it fails though an expectation fits it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub worse: Option<String>,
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
    /// Where the target raised, in its own code.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traceback: Option<String>,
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

fn is_most(part: usize, whole: usize) -> bool {
    2 * part > whole
}

impl Standing {
    /// The name in the JSON report.
    pub fn name(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }
}

impl Failure {
    pub fn of(program: &Program, evaluation: &Evaluation, observed: &Observed, difference: &Difference) -> Failure {
        let (cause, subject) = (difference.cause, evaluation.subject.as_ref());
        let element = difference.elements.first().map(|wrong| Element {
            index: shape::unravel(wrong.index, &wrong.shape).to_vec(),
            reference: Value::element_text(wrong.dtype, wrong.expected),
            target: Value::element_text(wrong.dtype, wrong.actual),
            ulp: (wrong.dtype.is_inexact() && wrong.ulps.is_finite()).then_some(wrong.ulps),
        });
        let sizes = difference.elements.iter().map(|it| if it.dtype.is_inexact() { it.ulps } else { f64::INFINITY });
        Failure {
            kind: if cause <= Cause::Timeout { cause.name() } else { "mismatch".to_owned() },
            cause,
            call: program.to_string(),
            expected: false,
            reason: None,
            worse: None,
            overload: subject.filter(|_| cause != Cause::Missing).map(|subject| subject.overload.name.clone()),
            dtypes: subject.and_then(|subject| subject.dtype).map(|dtype| dtype.to_string()).into_iter().collect(),
            count: 1,
            case: 0,
            found_in: None,
            reference: shortened(evaluation.outcome.to_string(), MAX_SHOWN),
            target: shortened(observed.to_string(), MAX_SHOWN),
            traceback: if let Observed::Raised { traceback, .. } = observed { traceback.clone() } else { None },
            element,
            worst_ulp: sizes.reduce(f64::max).filter(|ulps| ulps.is_finite()),
            replay: String::new(),
        }
    }

    /// Whether its error has a size. A lost NaN or sign is another fault than an inaccurate number.
    pub fn is_measured(&self) -> bool {
        self.element.as_ref().is_some_and(|element| element.ulp.is_some())
    }

    pub fn has_cause_of(&self, other: &Failure) -> bool {
        (self.cause, &self.overload, &self.reason, self.worse.is_some(), self.is_measured())
            == (other.cause, &other.overload, &other.reason, other.worse.is_some(), other.is_measured())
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
            () if self.cases > self.skipped && !self.unported && !is_most(self.blocked, self.cases) => Standing::Pass,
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
        self.find_stale_globs();
        self.apis.iter_mut().for_each(ApiResult::settle);
        self.evidence = self.apis.iter().filter_map(|api| api.evidence).min().unwrap_or(self.evidence);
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

    fn find_stale_globs(&mut self) {
        let mut counts = BTreeMap::<usize, usize>::new();
        self.apis.iter().flat_map(|api| &api.idle).for_each(|idle| *counts.entry(idle.stale.entry).or_default() += 1);
        for api in &mut self.apis {
            let idle_in_all = api.idle.extract_if(.., |idle| counts[&idle.stale.entry] == idle.of);
            api.stale.extend(idle_in_all.filter(|idle| idle.was_tried).map(|idle| idle.stale));
        }
    }

    /// Whether the target's failures in set-up kept most calls from being judged.
    pub fn proves_little(&self) -> bool {
        is_most(self.total(|api| api.blocked), self.cases)
    }

    pub fn total(&self, count: impl Fn(&ApiResult) -> usize) -> usize {
        self.apis.iter().map(count).sum()
    }

    pub fn with_status(&self, status: Standing) -> impl Iterator<Item = &ApiResult> {
        self.apis.iter().filter(move |api| api.status == status)
    }
}
