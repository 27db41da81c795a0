use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};
use rayon::prelude::*;

use super::Status;
use super::options::{self, ApiOptions, ProfileOptions, SpecOptions};
use super::target::TargetOptions;
use crate::Reference;
use crate::recording::{Case, Recording};
use crate::run::{Judge, Observer, in_parallel, proof};
use crate::spec::Catalog;
use crate::spec::expectations::{self, Expectation};
use crate::target::interrupted;
use crate::wording::{counted, plain};

/// Check that each known defect shows on the builds that it names, in each API that it names, and on no other build
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  sporecheck prove recordings/reproducers.jsonl.zst --python \"$(sporecheck install 2.7)\""
)]
pub(crate) struct Args {
    /// The recording of the reproducers. With a target, those that it lacks for that build are run and added first
    #[arg(value_name = "FILE")]
    recording: PathBuf,
    #[command(flatten)]
    apis: ApiOptions,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
    #[command(flatten)]
    target: TargetOptions,
}

/// A case for each reproducer of `api`, with the outcomes that `recording` already has for it.
fn cases(recording: &Recording, defects: &[Expectation], api: &str) -> Result<Vec<Case>> {
    let programs = defects.iter().filter(|it| it.names(api)).flat_map(|defect| proof::reproducers(defect, api));
    let mut wanted: indexmap::IndexMap<String, Case> = programs.map(|it| (it.to_string(), Case::new(it))).collect();
    for case in recording.cases(api)? {
        wanted.entry(case.program.to_string()).and_modify(|new| *new = case);
    }
    Ok(wanted.into_values().collect())
}

fn record(args: &Args, catalog: &Arc<Catalog>, defects: &[Expectation], apis: &[&str]) -> Result<()> {
    let mut recording = Recording::read_or_new(&args.recording)?;
    let targets = args.target.start(&args.profile, apis.len())?;
    let build = super::record::build_of(&targets, &args.profile)?;
    let (version, mode) = (build.version.clone(), build.mode);
    let reference = Reference::at(catalog, args.profile.at(options::release(&version)?))?;
    let build = recording.place(build);
    let recorded = in_parallel(targets, apis, |target, &api| {
        let mut cases = cases(&recording, defects, api)?;
        let claimed = proof::claims(defects, api, mode).flat_map(|defect| proof::reproducers(defect, api));
        let claimed: Vec<String> = claimed.map(|program| program.to_string()).collect();
        let known = |gradients| expectations::about(defects, api, &version, mode, gradients);
        let mut observers = [false, true].map(|gradients| Observer::new(&reference, known(gradients)));
        for case in &mut cases {
            if case.outcome(build).is_none() && claimed.contains(&case.program.to_string()) {
                let observer = &mut observers[usize::from(case.program.gradient.is_some())];
                case.set(build, observer.observe(target, &proof::with_inputs(&case.program, &reference))?);
            }
        }
        Ok((api, Recording::encode_cases(&cases)))
    })?;
    ensure!(!interrupted(), "interrupted; {} is as it was", args.recording.display());
    recorded.into_iter().for_each(|(api, cases)| recording.set_cases(api, cases));
    recording.write(&args.recording)
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let catalog = args.specs.catalog()?;
    let defects = catalog.known_defects()?;
    let apis: Vec<&str> = args.apis.select(&catalog)?.into_iter().map(|index| catalog.name(index)).collect();
    if args.target.is_given() {
        record(&args, &catalog, &defects, &apis)?;
    }
    let recording = Recording::read(&args.recording)?;
    let mut judges = Vec::new();
    for (place, build) in recording.builds.iter().enumerate() {
        if (build.platform, build.mode) == (args.profile.platform, args.profile.mode) {
            let profile = args.profile.at(options::release(&build.version)?);
            judges.push((place, Judge { defects: &defects, ..Judge::new(&catalog, profile, build.version.clone())? }));
        }
    }
    ensure!(!judges.is_empty(), "{} has no build of that platform and mode", args.recording.display());
    let gaps = apis.par_iter().map(|api| proof::gaps(api, &recording.cases(api)?, &judges));
    let gaps = gaps.collect::<Result<Vec<_>>>()?.concat();
    let claims = apis.iter().map(|api| proof::claims(&defects, api, args.profile.mode).count()).sum();
    let mut text: String = gaps.iter().flat_map(|gap| gap.lines()).map(|line| plain(line) + "\n").collect();
    let [claims, builds, count] =
        [(claims, "claim"), (judges.len(), "build"), (gaps.len(), "gap")].map(|(n, it)| counted(n, it));
    text += &format!("{claims} of a defect in an API, on {builds}: {count}\n");
    super::print(&text)?;
    Ok(if gaps.is_empty() { Status::Clean } else { Status::Findings })
}
