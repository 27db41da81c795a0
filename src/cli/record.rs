use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Parser;

use super::Status;
use super::options::{ApiOptions, ProfileOptions, SpecOptions};
use super::progress::Progress;
use super::target::TargetOptions;
use crate::call::Program;
use crate::generate::Generator;
use crate::recording::{Build, Case, Recording};
use crate::report::counted;
use crate::run::{Observer, in_parallel};
use crate::spec::expectations;
use crate::spec::releases;
use crate::target::{Target, interrupted};
use crate::{Mode, Reference};

/// Store a build's outcomes, for `run --recording` and `diff`
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck record --python nightly/bin/python --out nightly.jsonl.zst")]
pub(crate) struct Args {
    /// The recording: a file, or a folder for one file to each family of APIs. If it exists, the build is added to it, on
    /// the same calls
    #[arg(long, short, value_name = "FILE")]
    out: PathBuf,
    /// Generate this many calls for each API that FILE lacks, and do not take those of the bundled recording
    #[arg(long, value_name = "N")]
    cases: Option<usize>,
    /// Run only so many of each API's calls, where calls are slow
    #[arg(long, value_name = "N")]
    first: Option<usize>,
    /// Then say where the builds in FILE contradict the specs, as `run --recording FILE` does
    #[arg(long)]
    check: bool,
    /// Run only the calls that FILE lacks for this build, such as a new example
    #[arg(long)]
    new: bool,
    /// Drop the calls that FILE has for these APIs, with every build's outcomes, and generate others
    #[arg(long, requires = "globs")]
    afresh: bool,
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Record gradients, of the APIs that have them modelled, and leave the other calls as they are
    #[arg(long)]
    gradients: bool,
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
const DEFAULT_GRADIENTS: usize = 8;

/// What a recording says of the build that `targets` run.
pub(super) fn build_of(targets: &[Target], profile: &ProfileOptions) -> Result<Build> {
    let target = targets.first().context("no target is running")?;
    let version = target.version.clone().context("the target does not say its version")?;
    Ok(Build { version, platform: profile.platform, mode: profile.mode, port: !target.is_compiled_mindspore })
}

/// New calls of the API at `index`: in the forms of all `references`, or its gradients as `nearest` has them.
fn generated(args: &Args, index: usize, references: &[Reference], nearest: &Reference) -> Result<Vec<Program>> {
    if args.gradients {
        let has_gradient = nearest.api_at(index)?.gradient;
        let Some(generator) = Generator::new(index, &[nearest], &[])?.filter(|_| has_gradient) else {
            return Ok(Vec::new());
        };
        let generator = generator.differentiating(nearest);
        let cases = generator.cases(args.seed, nearest).take(args.cases.unwrap_or(DEFAULT_GRADIENTS));
        return Ok(cases.map(|(_, program)| program).collect());
    }
    let Some(generator) = Generator::new(index, &references.iter().rev().collect::<Vec<_>>(), &[])? else {
        return Ok(Vec::new());
    };
    let recipes = generator.recipes(args.seed, args.cases.unwrap_or(DEFAULT_CASES));
    Ok(recipes.map(|recipe| generator.build(&recipe)).collect())
}

pub(crate) fn run(args: Args) -> Result<Status> {
    ensure!(args.target.is_given(), "say what to record, with --python, --module or --command");
    let catalog = args.specs.catalog()?;
    let mut recording = Recording::read_or_new(&args.out)?;
    let bundled = if args.cases.is_none() && !args.afresh {
        Recording::bundled_of(args.gradients)?
    } else {
        Recording::default()
    };
    let references = Reference::in_every_release(&catalog, |release| args.profile.at(release))?;
    let apis = args.apis.select(&catalog)?;
    let targets = args.target.start(&args.profile, apis.len())?;
    let build = build_of(&targets, &args.profile)?;
    let (version, is_port) = (build.version.clone(), build.port);
    let release = releases()?.select(&version).ok();
    let nearest = references
        .iter()
        .find(|it| Some(it.profile().release) == release)
        .or(references.last())
        .context("no release is known")?;
    let build = recording.place(build);

    let is_wanted = |case: &Case| case.program.gradient.is_some() == args.gradients;
    let programs = |index: usize| -> Result<Vec<Case>> {
        let api = catalog.name(index);
        let mut cases = if args.afresh { Vec::new() } else { recording.cases(api)? };
        if !cases.iter().any(is_wanted) {
            cases.extend(bundled.cases(api)?.into_iter().filter(is_wanted).map(|case| Case::new(case.program)));
        }
        if !cases.iter().any(is_wanted) {
            cases.extend(generated(&args, index, &references, nearest)?.into_iter().map(Case::new));
        }
        // A target need have no package but NumPy.
        for example in catalog.spec(index)?.examples.iter().filter(|it| !args.gradients && !it.contains("ml_dtypes")) {
            let program = Program::parse(example)?;
            let is_known = cases.iter().any(|case| case.program.to_string() == program.to_string());
            if program.api() == api && program.gradient.is_none() && !is_known {
                cases.push(Case::new(program));
            }
        }
        Ok(cases)
    };
    let defects = if is_port { catalog.own_defects()? } else { catalog.known_defects()? };
    let progress = Progress::new(apis.len());
    let recorded = in_parallel(targets, &apis, |target, &index| {
        let mut cases = programs(index)?;
        let defects = expectations::about(&defects, catalog.name(index), &version, args.profile.mode, args.gradients);
        let mut observer = Observer::new(nearest, defects);
        // Under `ms.jit`, steps around the subject would be under test too.
        let wanted = cases
            .iter_mut()
            .filter(|case| is_wanted(case) && (args.profile.mode == Mode::Eager || case.program.is_one_call()));
        for case in
            wanted.take(args.first.unwrap_or(usize::MAX)).filter(|case| !args.new || case.outcome(build).is_none())
        {
            case.set(build, observer.observe(target, &case.program)?);
        }
        progress.done(catalog.name(index));
        let count = cases.iter().filter(|case| is_wanted(case) && case.outcome(build).is_some()).count();
        Ok((catalog.name(index), count, Recording::encode_cases(&cases)))
    })?;
    drop(progress);
    ensure!(!interrupted(), "interrupted; {} is as it was", args.out.display());
    let total = recorded.iter().map(|(_, count, _)| count).sum();
    ensure!(total > 0, "nothing was recorded");
    recorded.into_iter().filter(|(_, count, _)| *count > 0).for_each(|(api, _, cases)| recording.set_cases(api, cases));
    recording.write(&args.out)?;
    super::print(&format!(
        "Recorded {} of {} in {}\n",
        counted(total, "call"),
        crate::report::plain(&version),
        args.out.display()
    ))?;
    if !args.check {
        return Ok(Status::Clean);
    }
    let mut words: Vec<OsString> = ["sporecheck", "run", "--recording"].map(OsString::from).into();
    words.push(args.out.into());
    match args.gradients {
        true => words.push("--gradients".into()),
        false => words.extend(["--mode".into(), args.profile.mode.to_string().into()]),
    }
    words.extend(args.apis.globs.iter().flat_map(|glob| ["--api".into(), glob.into()]));
    words.extend(args.specs.folders.iter().flat_map(|folder| ["--specs".into(), folder.into()]));
    words.extend(["--platform".into(), args.profile.platform.to_string().into()]);
    super::Cli::try_parse_from(words)?.command.run()
}
