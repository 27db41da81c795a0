use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use super::Status;
use super::options::{self, ApiOptions, ProfileOptions, SpecOptions};
use crate::call::Program;
use crate::diff::recorded::Side;
use crate::diff::{ChangeKind, Diff, kind_between};
use crate::recording::Recording;
use crate::report::{counted, plain};
use crate::spec::{Accuracy, releases};
use crate::target::{Launch, Settings, Target, catch_interrupts};
use crate::{Mode, Platform, Profile, Reference, files};

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
    Html,
}

/// Report what changed between two releases, with a call that shows each change
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sporecheck diff 2.2 2.7 --api 'Tensor.*'\n  sporecheck diff 2.7 2.7:ascend\n  sporecheck diff 2.10 nightly.jsonl.zst"
)]
pub(crate) struct Args {
    /// A release, perhaps with :ascend, :cpu, :graph, :eager or :mint; or a recording, with :RELEASE if it has several builds
    from: String,
    /// The same. If either side is a recording, a release stands for its bundled recording
    to: String,
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Print every change in full, where the text would stop at 200 lines
    #[arg(long)]
    all: bool,
    /// [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Exit 1 if there is a change of this kind. May be repeated
    #[arg(long, value_enum, value_name = "KIND", value_delimiter = ',')]
    fail_on: Vec<ChangeKind>,
    /// Random calls for each API, on top of the fixed ones
    #[arg(long, value_name = "N", default_value_t = 40)]
    cases: usize,
    /// In place of the report: run every witness on two real builds, and exit 1 if one does not show its change
    #[arg(long, num_args = 2, value_names = ["FROM_PYTHON", "TO_PYTHON"])]
    verify: Vec<PathBuf>,
    #[command(flatten)]
    apis: ApiOptions,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
}

impl Args {
    fn profile(&self, side: &str) -> Result<Profile> {
        let mut parts = side.split(':');
        let base = self.profile.at(options::release(parts.next().unwrap_or_default())?);
        parts.try_fold(base, |profile, part| match part {
            "cpu" => Ok(profile.platform(Platform::Cpu)),
            "ascend" => Ok(profile.platform(Platform::Ascend)),
            "eager" => Ok(profile.mode(Mode::Eager)),
            "graph" => Ok(profile.mode(Mode::Graph)),
            "mint" => Ok(profile.enable_mint(true)),
            _ => bail!("`{part}` in `{side}` is none of cpu, ascend, eager, graph and mint"),
        })
    }

    /// The recording that `side` names, and the place of its build.
    fn recorded(&self, side: &str) -> Result<(Recording, usize)> {
        let (recording, wanted) = match file_of(side) {
            Some((path, wanted)) => (Recording::read(path)?, wanted),
            None => (Recording::bundled()?, Some(side)),
        };
        let is_wanted = |version: &str| {
            wanted.is_none_or(|wanted| {
                version == wanted
                    || releases().is_ok_and(|known| {
                        known.select(wanted).is_ok() && known.select(version) == known.select(wanted)
                    })
            })
        };
        let builds = recording
            .builds
            .iter()
            .enumerate()
            .filter(|(_, build)| (build.platform, build.mode) == (self.profile.platform, self.profile.mode));
        match builds.filter(|(_, build)| is_wanted(&build.version)).map(|(place, _)| place).collect::<Vec<_>>()[..] {
            [only] => Ok((recording, only)),
            _ => {
                let versions: Vec<&str> = recording.builds.iter().map(|build| build.version.as_str()).collect();
                bail!(
                    "`{side}` does not pick one build in this mode; the recording has {}",
                    plain(&versions.join(", "))
                )
            }
        }
    }
}

fn file_of(side: &str) -> Option<(&Path, Option<&str>)> {
    let candidates = [Some((side, None)), side.rsplit_once(':').map(|(path, build)| (path, Some(build)))];
    let is_file =
        |path: &str| Path::new(path).is_file() || path.contains(std::path::is_separator) && !path.contains(':');
    candidates.into_iter().flatten().find(|(path, _)| is_file(path)).map(|(path, build)| (Path::new(path), build))
}

fn verify(diff: &Diff, interpreters: &[PathBuf], profiles: [Profile; 2]) -> Result<Status> {
    catch_interrupts();
    let start = |(interpreter, profile): (&PathBuf, Profile)| {
        let launch = Launch::Python { interpreter: interpreter.clone(), module: "mindspore".to_owned() };
        Target::start(&Settings {
            launch,
            platform: profile.platform,
            mode: profile.mode,
            enable_mint: profile.enable_mint,
            timeout: Duration::from_secs(60),
        })
    };
    let mut targets = interpreters.iter().zip(profiles).map(start).collect::<Result<Vec<_>>>()?;
    let (mut checked, mut wrong) = (0, 0);
    for (change, witness) in diff
        .changes
        .iter()
        .filter(|change| change.kind <= ChangeKind::Added)
        .filter_map(|change| Some((change, change.witness.as_ref()?)))
    {
        // Only a compiled call needs more than the text that the report shows.
        let run = |target: &mut Target, mode: Mode| match mode {
            Mode::Graph => target.run(&Program::parse(&witness.call)?),
            Mode::Eager => target.run_source(&witness.call),
        };
        let mut attempt = |fresh: bool| {
            let observed = targets.iter_mut().zip(profiles).map(|(target, profile)| {
                if fresh {
                    target.refresh()?;
                }
                // A bare name may be that of a submodule, which is there only once it has been imported.
                if fresh && change.minor {
                    target.run_source(&format!(
                        "__import__('mindspore.{}')",
                        change.api.trim_start_matches("mindspore.")
                    ))?;
                }
                run(target, profile.mode)
            });
            let observed = observed.collect::<Result<Vec<_>>>()?;
            anyhow::Ok(
                (kind_between(&observed[0], &observed[1], Accuracy::Exact) != Some(change.kind)).then_some(observed),
            )
        };
        checked += 1;
        if let Some(observed) = if attempt(false)?.is_some() { attempt(true)? } else { None } {
            wrong += 1;
            let [before, after] = [&observed[0], &observed[1]].map(|observed| plain(&observed.to_string()));
            super::print(&format!(
                "{} should be {}: {}\n  before  {before}\n  now     {after}\n",
                change.api,
                change.kind.name(),
                witness.call
            ))?;
        }
    }
    ensure!(checked > 0, "there is no witness to run");
    super::print(&format!("{} of {} show their change\n", checked - wrong, counted(checked, "call")))?;
    Ok(if wrong == 0 { Status::Clean } else { Status::Findings })
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let catalog = args.specs.catalog()?;
    let chosen = args.apis.filter(&catalog)?;
    let diff = if file_of(&args.from).or(file_of(&args.to)).is_some() {
        ensure!(args.verify.is_empty(), "--verify is for releases; a recording is already what a build did");
        let ((old, from), (new, to)) = (args.recorded(&args.from)?, args.recorded(&args.to)?);
        let newest =
            Reference::at(&catalog, args.profile.at(releases()?.all().last().context("no release is known")?))?;
        Diff::of_builds(&Side { recording: &old, build: from }, &Side { recording: &new, build: to }, &newest, &chosen)?
    } else {
        let (from, to) = (args.profile(&args.from)?, args.profile(&args.to)?);
        let diff = Diff::of_profiles(&catalog, from, to, args.cases, &chosen)?;
        if !args.verify.is_empty() {
            return verify(&diff, &args.verify, [from, to]);
        }
        diff
    };
    let text = match args.format {
        Format::Text => diff.text(args.all),
        Format::Markdown => diff.markdown(),
        Format::Json => serde_json::to_string_pretty(&diff)? + "\n",
        Format::Html => diff.html()?,
    };
    match &args.out {
        Some(path) => files::write(path, anstream::adapter::strip_str(&text).to_string())?,
        None => super::print(&text)?,
    }
    Ok(if diff.changes.iter().any(|change| args.fail_on.contains(&change.kind)) {
        Status::Findings
    } else {
        Status::Clean
    })
}
