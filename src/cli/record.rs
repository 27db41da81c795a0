use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Status;
use super::options::{ApiOptions, ProfileOptions, SpecOptions};
use super::progress::Progress;
use super::target::TargetOptions;
use crate::compare::{self, Cause};
use crate::generate::Generator;
use crate::recording::{Build, Case, Recording};
use crate::reference::Evaluation;
use crate::report::counted;
use crate::run::{excuse, in_parallel};
use crate::spec::expectations::{self, Expectation};
use crate::spec::releases;
use crate::target::{Observed, Target, interrupted};
use crate::{Mode, Reference};

/// Store a build's outcomes, for `run --recording` and `diff`
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck record --python nightly/bin/python --out nightly.jsonl.zst")]
pub(crate) struct Args {
    /// The recording. If it exists, the build is added to it, on the same calls
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// Generate this many calls for each API that FILE lacks, and do not take those of the bundled recording
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    apis: ApiOptions,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
    #[command(flatten)]
    target: TargetOptions,
}

const DEFAULT_CASES: usize = 60;

/// How many surprises in one API may prove real before the rest are taken as they come.
const MAX_CONFIRMED: usize = 8;

/// What `target` does with `case`. Builds carry state from call to call (a late error, a cached kernel, the rounding
/// mode), so an outcome that neither `reference` nor a known defect predicts is taken again from a fresh process.
fn observe(
    target: &mut Target,
    case: &Case,
    reference: &Reference,
    defects: &[&Expectation],
    confirmed: &mut usize,
) -> Result<Observed> {
    let observed = target.run(&case.program)?;
    let is_surprising = |evaluation: Evaluation| {
        let difference =
            compare::outcomes(reference, &case.program, &evaluation, &observed).filter(|it| it.cause != Cause::Class);
        !evaluation.failed_in_setup && difference.is_some_and(|it| excuse::cover(defects, &evaluation, &it).is_none())
    };
    if *confirmed >= MAX_CONFIRMED || !reference.evaluate(&case.program).is_ok_and(is_surprising) {
        return Ok(observed);
    }
    target.refresh()?;
    let again = target.run(&case.program)?;
    *confirmed += usize::from(again == observed);
    Ok(again)
}

pub(crate) fn run(args: Args) -> Result<Status> {
    ensure!(args.target.is_given(), "say what to record, with --python, --module or --command");
    let catalog = args.specs.catalog()?;
    let mut recording = if args.out.exists() { Recording::read(&args.out)? } else { Recording::default() };
    let bundled = if args.cases.is_none() { Recording::bundled()? } else { Recording::default() };
    let references = Reference::in_every_release(&catalog, |release| args.profile.at(release))?;
    let apis = args.apis.select(&catalog)?;
    let targets = args.target.start(&args.profile, apis.len())?;
    let version =
        targets.first().and_then(|target| target.version.clone()).context("the target does not say its version")?;
    let release = releases()?.select(&version).ok();
    let nearest = references
        .iter()
        .find(|it| Some(it.profile().release) == release)
        .or(references.last())
        .context("no release is known")?;
    let build =
        recording.place(Build { version: version.clone(), platform: args.profile.platform, mode: args.profile.mode });

    let programs = |index: usize| -> Result<Vec<Case>> {
        let api = catalog.name(index);
        let mut cases = recording.cases(api)?;
        if cases.is_empty() {
            cases = bundled.cases(api)?.into_iter().map(|case| Case::new(case.program)).collect();
        }
        if let (true, Some(generator)) =
            (cases.is_empty(), Generator::new(index, &references.iter().rev().collect::<Vec<_>>(), &[])?)
        {
            let recipes = generator.recipes(args.seed, args.cases.unwrap_or(DEFAULT_CASES));
            cases = recipes.map(|recipe| Case::new(generator.build(&recipe))).collect();
        }
        Ok(cases)
    };
    let defects = catalog.known_defects()?;
    let progress = Progress::new(apis.len());
    let recorded = in_parallel(targets, &apis, |target, &index| {
        let (mut cases, mut confirmed) = (programs(index)?, 0);
        let defects = expectations::about(&defects, catalog.name(index), &version, args.profile.mode, false);
        // Under `ms.jit`, steps around the subject would be under test too.
        for case in cases.iter_mut().filter(|case| args.profile.mode == Mode::Eager || case.program.is_one_call()) {
            let observed = observe(target, case, nearest, &defects, &mut confirmed)?;
            case.set(build, observed);
        }
        progress.done(catalog.name(index));
        let count = cases.iter().filter(|case| case.outcome(build).is_some()).count();
        Ok((catalog.name(index), count, Recording::encode_cases(&cases)))
    })?;
    drop(progress);
    ensure!(!interrupted(), "interrupted; {} is as it was", args.out.display());
    let total = recorded.iter().map(|(_, count, _)| count).sum();
    ensure!(total > 0, "nothing was recorded");
    recorded.into_iter().for_each(|(api, _, cases)| recording.set_cases(api, cases));
    recording.write(&args.out)?;
    super::print(&format!(
        "Recorded {} of {} in {}\n",
        counted(total, "call"),
        crate::report::plain(&version),
        args.out.display()
    ))?;
    Ok(Status::Clean)
}
