use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};

use super::Status;
use super::options::{self, ApiOptions, ProfileOptions, SpecOptions};
use super::progress::Progress;
use super::reports::ReportOptions;
use super::scope::ScopeOptions;
use super::target::TargetOptions;
use crate::evidence::Evidence;
use crate::recording::Recording;
use crate::run::results::{ApiResult, RunResult};
use crate::run::{Campaign, Judge, Scope, in_parallel, replay, update};
use crate::spec::expectations::{self, Expectation, Expectations};
use crate::spec::{Catalog, Version, releases, yaml};
use crate::target::interrupted;
use crate::{Mode, Profile, files};

const DEFAULT_CASES: usize = 200;
/// Compiling takes up to a quarter of a second a call, and a gradient three evaluations for each element.
const DEFAULT_SLOW_CASES: usize = 20;

/// Check a build or a port against a release. With no target, check the bundled recordings of real builds
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  sporecheck run --python \"$(sporecheck install 2.7)\" --api 'Tensor.*' --html report.html"
)]
pub(crate) struct Args {
    /// The release to hold the target to [default: its own version]
    #[arg(long)]
    release: Option<String>,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    apis: ApiOptions,
    /// Calls for each API [default: 200, or 20 in graph mode and for gradients]
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// The same seed gives the same calls
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Run only this case of each API, as a report's replay command does
    #[arg(long, value_name = "N")]
    case: Option<usize>,
    /// Check every Nth API, from the Ith on (I counts from 1)
    #[arg(long, value_name = "I/N", value_parser = shard)]
    shard: Option<(usize, usize)>,
    /// A file of failures that are known
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    /// Make that file accept today's failures, and no worse. Your own entries and comments are kept
    #[arg(long, requires = "expect")]
    update_expect: bool,
    /// Check ms.grad and ms.recompute against the reference's derivative, for the APIs that have it modelled
    #[arg(long, conflicts_with_all = ["command", "mode"])]
    gradients: bool,
    /// Excuse the known defects of real builds in a port too, for one that copies a build bug for bug
    #[arg(long, overrides_with = "no_known_defects")]
    known_defects: bool,
    /// Fail on the known defects even of a real build
    #[arg(long)]
    no_known_defects: bool,
    /// Also fail where a refused call raises another exception class
    #[arg(long)]
    strict_classes: bool,
    /// Also fail where the target returns a value for which the release has no kernel
    #[arg(long)]
    strict_kernels: bool,
    /// Check this recording, and not the bundled one
    #[arg(long, value_name = "FILE", conflicts_with_all = ["python", "module", "command"])]
    recording: Option<PathBuf>,
    #[command(flatten)]
    specs: SpecOptions,
    #[command(flatten)]
    scope: ScopeOptions,
    #[command(flatten)]
    target: TargetOptions,
    #[command(flatten)]
    reports: ReportOptions,
}

fn shard(text: &str) -> Result<(usize, usize), String> {
    let parts = text.split_once('/').and_then(|(index, count)| Some((index.parse().ok()?, count.parse().ok()?)));
    parts
        .filter(|&(index, count)| 1 <= index && index <= count)
        .ok_or_else(|| "write I/N, with I from 1 to N".to_owned())
}

impl Args {
    fn cases_per_api(&self) -> usize {
        self.cases.unwrap_or(if self.gradients || self.profile.mode == Mode::Graph {
            DEFAULT_SLOW_CASES
        } else {
            DEFAULT_CASES
        })
    }
}

struct Job<'a> {
    args: &'a Args,
    catalog: Arc<Catalog>,
    /// All known defects, and those of them that are the user's own.
    defects: Vec<Expectation>,
    own_defects: Vec<Expectation>,
    expectations: Expectations,
    scope: Scope,
    /// The catalog indices of the APIs that are asked for and in scope.
    chosen: Vec<usize>,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let catalog = args.specs.catalog()?;
    let expected = match &args.expect {
        Some(path) if path.exists() || !args.update_expect => files::read_text(path, yaml::MAX_BYTES)?,
        _ => String::new(),
    };
    let shown = args.expect.as_ref().map(|path| path.display().to_string()).unwrap_or_default();
    let expectations = expectations::parse(&shown, &expected, Some(&catalog))?;
    let (scope, chosen) = args.scope.read(&catalog, &args.apis)?;
    let (defects, own_defects) = (catalog.known_defects()?, catalog.own_defects()?);
    let job = Job { args: &args, catalog, defects, own_defects, expectations, scope, chosen };
    let release = args.release.as_deref().map(options::release).transpose()?;
    let runs = if args.target.is_given() { vec![job.live(release)?] } else { job.recorded(release)? };
    args.reports.write(&runs, !args.target.is_given() && (release.is_none() || runs.len() > 1))?;
    let status = args.reports.status(&runs);
    let Some(path) = args.expect.as_ref().filter(|_| args.update_expect) else { return status };
    if !runs.iter().any(RunResult::proves_little) {
        status?;
    }
    let text = update::updated(&expected, &job.expectations, &runs)
        .filter(|text| expectations::parse(&shown, text, None).is_ok());
    files::write(
        path,
        text.with_context(|| {
            format!("cannot update {shown}: put `expect:` at the start of a line, and each entry after a dash")
        })?,
    )?;
    super::note(format_args!("{shown} now covers these failures"));
    Ok(Status::Clean)
}

impl Job<'_> {
    /// A version string proves nothing, so only a target that `is_upstream` gets upstream's defects unasked.
    fn judge(&self, profile: Profile, build: String, is_upstream: bool) -> Result<Judge<'_>> {
        let args = self.args;
        Ok(Judge {
            is_own_build: is_upstream && releases()?.select(&build).is_ok_and(|own| own == profile.release),
            defects: match (args.no_known_defects, is_upstream || args.known_defects) {
                (true, _) => &[],
                (false, true) => &self.defects,
                (false, false) => &self.own_defects,
            },
            expectations: &self.expectations.entries,
            accepted: &self.expectations.accepted,
            // One case alone says nothing of how the others end.
            is_accepting: args.update_expect && args.case.is_none(),
            seed: args.target.is_given().then_some(args.seed),
            scope: self.scope.clone(),
            strict_classes: args.strict_classes,
            strict_kernels: args.strict_kernels,
            gradients: args.gradients,
            ..Judge::new(&self.catalog, profile, build)?
        })
    }

    fn in_shard<T>(&self, all: impl IntoIterator<Item = T>) -> Vec<T> {
        let (index, count) = self.args.shard.unwrap_or((1, 1));
        all.into_iter().skip(index - 1).step_by(count).collect()
    }

    fn live(&self, release: Option<Version>) -> Result<RunResult> {
        let args = self.args;
        let targets = args.target.start(&args.profile, self.chosen.len())?;
        let is_upstream = targets.iter().all(|target| target.is_compiled_mindspore);
        let version = targets.first().and_then(|target| target.version.clone());
        let release = match (release, &version) {
            (Some(release), _) => release,
            (None, Some(version)) => {
                options::release(version).context("pass --release, as the target's own version is not modelled")?
            }
            (None, None) => anyhow::bail!("the target does not say its version; pass --release"),
        };
        let build = version.unwrap_or_else(|| release.to_string());
        let judge = self.judge(args.profile.at(release), build, is_upstream)?;
        let least_overloads = if args.profile.mode == Mode::Graph && args.apis.globs.is_empty() { 2 } else { 1 };
        let mut apis = Vec::new();
        for &index in &self.chosen {
            let api = judge.reference.api_at(index)?;
            apis.extend((api.overloads.len() >= least_overloads && (api.gradient || !args.gradients)).then_some(index));
        }
        ensure!(
            !apis.is_empty(),
            "{release} has none of these APIs{}",
            if args.gradients { " with `gradient: true`" } else { "" }
        );
        let left_out = self.left_out(&judge, &apis)?;
        let apis = self.in_shard(apis);
        let campaign = Campaign { judge: &judge, seed: args.seed, cases: args.cases_per_api(), only: args.case };
        let progress = Progress::new(apis.len());
        let results = in_parallel(targets, &apis, |target, &index| {
            campaign.check(target, index).inspect(|_| progress.done(self.catalog.name(index)))
        })?;
        let run = self.result(&judge, args.target.name(), results.into_iter().flatten().collect());
        Ok(RunResult { left_out, ..run })
    }

    /// How many APIs the defaults or the scope take from those that were asked for.
    fn left_out(&self, judge: &Judge, checked: &[usize]) -> Result<usize> {
        let mut count = 0;
        for index in self.args.apis.select(&self.catalog)?.into_iter().filter(|index| !checked.contains(index)) {
            count += usize::from(judge.has(self.catalog.name(index))?);
        }
        Ok(count)
    }

    fn recorded(&self, release: Option<Version>) -> Result<Vec<RunResult>> {
        let args = self.args;
        let recording =
            args.recording.as_deref().map_or_else(|| Recording::bundled_of(args.gradients), Recording::read)?;
        let mut judges = Vec::new();
        for (place, build) in recording.builds.iter().enumerate() {
            let own = releases()?.select(&build.version);
            // A recording of one build may be held to any release; of several, the release picks among them.
            let is_chosen = recording.builds.len() == 1 || release.is_none_or(|release| own == Ok(release));
            if is_chosen && (build.platform, build.mode) == (args.profile.platform, args.profile.mode) {
                let profile = args.profile.at(release.map_or(own, Ok)?);
                judges.push((place, self.judge(profile, build.version.clone(), !build.port)?));
            }
        }
        ensure!(
            !judges.is_empty(),
            "no build of that release, platform and mode is recorded; pass --python to check a live one"
        );
        let apis = self.in_shard(self.chosen.iter().map(|&index| self.catalog.name(index)));
        let results = replay(&recording, &judges, &apis)?;
        Ok(judges
            .iter()
            .zip(results)
            .map(|((_, judge), results)| self.result(judge, "recorded".to_owned(), results))
            .collect())
    }

    fn result(&self, judge: &Judge, target: String, mut results: Vec<ApiResult>) -> RunResult {
        let profile = judge.reference.profile();
        for result in &mut results {
            let measured = Evidence::measured(Some(&result.api), profile, judge.gradients);
            let unmeasured =
                if judge.gradients { Evidence::Source } else { Evidence::unmeasured(Some(&result.api), profile) };
            result.evidence = Some(measured.map_or(unmeasured, |(evidence, _)| evidence));
            result.measured_on = measured.map(|(_, build)| build.to_owned());
            for failure in &mut result.failures {
                failure.replay =
                    self.replay_command(profile, failure.found_in.as_ref().unwrap_or(&result.api), failure.case);
            }
        }
        let traced = self.scope.traced.iter().flat_map(BTreeMap::keys);
        let mut run = RunResult {
            format: 1,
            profile,
            evidence: Evidence::of(None, profile),
            target,
            build: judge.build.clone(),
            seed: judge.seed,
            cases_per_api: self.args.target.is_given().then(|| self.args.cases_per_api()),
            gradients: self.args.gradients,
            shard: self.args.shard,
            defects_withheld: !self.args.no_known_defects && judge.defects.len() < self.defects.len(),
            defects_assumed_from: judge.assumed_builds().into_iter().map(str::to_owned).collect(),
            left_out: 0,
            unmodelled: traced.filter(|api| !judge.has(api).unwrap_or(false)).cloned().collect(),
            interrupted: interrupted(),
            cases: 0,
            better_match: None,
            apis: Vec::new(),
        };
        run.absorb(results);
        run
    }

    fn replay_command(&self, profile: Profile, api: &str, case: usize) -> String {
        let args = self.args;
        let mut words: Vec<String> =
            ["sporecheck", "run"].map(str::to_owned).into_iter().chain(args.target.words()).collect();
        let is_live = args.target.is_given();
        let path = |path: &PathBuf| path.display().to_string();
        let valued = [
            ("--recording", args.recording.as_ref().map(path)),
            ("--release", Some(profile.release())),
            ("--platform", (profile.platform != Default::default()).then(|| profile.platform.to_string())),
            ("--mode", (profile.mode != Default::default()).then(|| profile.mode.to_string())),
            ("--expect", args.expect.as_ref().map(path)),
            ("--api", Some(api.to_owned())),
            ("--seed", is_live.then(|| args.seed.to_string())),
            ("--case", is_live.then(|| case.to_string())),
        ];
        let specs = args.specs.folders.iter().map(|folder| ("--specs", Some(path(folder))));
        words.extend(specs.chain(valued).filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten());
        let flags = [
            ("--enable-mint", profile.enable_mint),
            ("--gradients", args.gradients),
            ("--known-defects", args.known_defects),
            ("--no-known-defects", args.no_known_defects),
            ("--strict-classes", args.strict_classes),
            ("--strict-kernels", args.strict_kernels),
        ];
        words.extend(flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.to_owned()));
        words.extend(args.scope.words());
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_default()
    }
}
