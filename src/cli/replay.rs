use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::Status;
use super::options::{self, ProfileOptions, SpecOptions};
use super::progress::Progress;
use super::target::TargetOptions;
use crate::Mode;
use crate::evidence::Evidence;
use crate::report::replay;
use crate::run::in_parallel;
use crate::spec::releases;
use crate::target::interrupted;
use crate::trace::results::{Report, Verdict};
use crate::trace::{Replay, Site, Trace};
use crate::wording::plain;

/// Make a trace's calls on another build, a port or the reference, and report the lines that differ
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  sporecheck replay train.trace --python \"$(sporecheck install 2.7)\"\n  \
                        sporecheck replay train.trace --release 2.7 --format sarif")]
pub(crate) struct Args {
    /// What `sporecheck trace` wrote
    #[arg(value_name = "FILE")]
    trace: PathBuf,
    /// Replay on the reference for this release, with no build
    #[arg(long, conflicts_with_all = ["python", "module", "command"])]
    release: Option<String>,
    /// How to write the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
    #[command(flatten)]
    target: TargetOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
    Html,
}

type Judged<'a> = Vec<(&'a Site, Vec<Verdict>)>;

fn by_api(trace: &Trace) -> Vec<Vec<&Site>> {
    let mut apis = BTreeMap::<&str, Vec<&Site>>::new();
    trace.sites.iter().for_each(|site| apis.entry(&site.api).or_default().push(site));
    apis.into_values().collect()
}

fn on_reference(args: &Args, trace: &Trace, release: &str) -> Result<Report> {
    let profile = args.profile.at(options::release(release)?);
    let replay = Replay::new(trace, &args.specs.catalog()?, Some(profile), Some(profile.release()))?;
    let judged = trace.sites.par_iter().map(|site| Ok((site, replay.on_reference(site)?)));
    let mut report = Report::new(trace, profile.release(), judged.collect::<Result<_>>()?);
    let basis = match Evidence::of(None, profile) {
        Evidence::Source | Evidence::Tested => "which is read from source, not measured",
        Evidence::Nightly => "which is held to a nightly build",
        Evidence::Observed => "not from a build",
    };
    report.remarks.push(format!("Results for {profile} are from the reference, {basis}."));
    Ok(report)
}

fn on_target(args: &Args, trace: &Trace) -> Result<Report> {
    let (catalog, apis) = (args.specs.catalog()?, by_api(trace));
    let targets = args.target.start(&args.profile, apis.len())?;
    let (version, is_upstream) = (targets[0].version.clone(), targets[0].is_compiled_mindspore);
    let known = releases()?;
    let profile = version.as_ref().and_then(|it| known.select(it).ok()).map(|release| args.profile.at(release));
    let replay = Replay::new(trace, &catalog, profile, version.clone().filter(|_| is_upstream))?;
    let progress = Progress::new(apis.len());
    let judged = in_parallel(targets, &apis, |target, sites| {
        let judged = sites.iter().map(|&site| Ok((site, replay.on_target(site, target)?))).collect::<Result<Judged>>();
        progress.done(&plain(&sites[0].api));
        judged
    })?;
    ensure!(!interrupted(), "interrupted");
    let name = match (args.target.name(), version) {
        (name, Some(version)) if name == "mindspore" => version,
        (name, version) => [name].into_iter().chain(version).collect::<Vec<_>>().join(" "),
    };
    Ok(Report::new(trace, name, judged.into_iter().flatten().collect()))
}

pub(crate) fn run(args: Args) -> Result<Status> {
    ensure!(args.release.is_some() || args.target.is_given(), "say where to replay, with --python or --release");
    ensure!(args.profile.mode == Mode::Eager, "a trace holds eager calls, so it cannot be replayed in graph mode");
    let trace = Trace::open(&args.trace)?;
    ensure!(!trace.sites.is_empty(), "{} has no calls; those of child processes are not traced", args.trace.display());
    let report = match &args.release {
        Some(release) => on_reference(&args, &trace, release)?,
        None => on_target(&args, &trace)?,
    };
    super::print(&match args.format {
        Format::Text => replay::text(&report),
        Format::Json => serde_json::to_string_pretty(&report)? + "\n",
        Format::Sarif => serde_json::to_string_pretty(&replay::sarif(&report))? + "\n",
        Format::Html => replay::html(&report)?,
    })?;
    ensure!(report.calls > 0, "no call could be judged");
    Ok(if report.has_regression() { Status::Findings } else { Status::Clean })
}
