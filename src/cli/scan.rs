use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Status;
use super::options::{self, ProfileOptions, SpecOptions};
use crate::scan::{Baseline, Comparison, Fixing, Scan, sarif, text};
use crate::spec::{Version, releases};
use crate::trace::Trace;

/// Find the lines of your code that a change between releases hits
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sporecheck scan src --from 2.2 --to 2.7 --fix\n  sporecheck scan src --support 2.3..2.10"
)]
pub(crate) struct Args {
    /// Python files, notebooks, or folders of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The release that the code works on
    #[arg(long, value_name = "RELEASE", required_unless_present = "support")]
    from: Option<String>,
    /// The release that it is to run on
    #[arg(long, value_name = "RELEASE", required_unless_present = "support")]
    to: Option<String>,
    /// Check that the code does the same on every release of a range, such as 2.3..2.10 or 2.3..
    #[arg(long, value_name = "RANGE", conflicts_with_all = ["from", "to"])]
    support: Option<String>,
    /// How to write the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Also show the findings that depend on something unknown. JSON always has them
    #[arg(long)]
    possible: bool,
    /// Also list the findings that a check of the release guards, or that need arguments which nothing points to
    #[arg(long)]
    unlikely: bool,
    /// Also list the APIs whose calls were not judged by their behaviour. JSON always has them
    #[arg(long)]
    unjudged: bool,
    /// Settle possible findings with the arguments that `sporecheck trace` recorded
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Rewrite the certain findings that have a portable form or a new place
    #[arg(long)]
    fix: bool,
    /// Show what --fix would change, and change nothing
    #[arg(long, conflicts_with_all = ["format", "write_baseline"])]
    diff: bool,
    /// Leave out the findings that this file accepts
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// Accept today's findings by writing them to this file
    #[arg(long, value_name = "FILE", conflicts_with_all = ["baseline", "format"])]
    write_baseline: Option<PathBuf>,
    /// Skip the files and folders that match. May be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<String>,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Sarif,
}

fn supported(range: &str) -> Result<Vec<Version>> {
    let (first, last) =
        range.split_once("..").with_context(|| format!("`{range}` is not a range; write it as 2.3..2.10"))?;
    let end = |text: &str| (!text.is_empty()).then(|| options::release(text)).transpose();
    let (first, last) = (end(first)?, end(last)?);
    let within =
        |release: &Version| first.is_none_or(|first| first <= *release) && last.is_none_or(|last| *release <= last);
    let chosen: Vec<Version> = releases()?.all().filter(within).collect();
    ensure!(!chosen.is_empty(), "the range `{range}` is empty; put the older release first");
    Ok(chosen)
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let release = |text: Option<String>| options::release(&text.unwrap_or_default());
    let comparison = match &args.support {
        Some(range) => Comparison::Support(supported(range)?),
        None => Comparison::Upgrade(release(args.from)?, release(args.to)?),
    };
    let exclude = args.exclude.iter().map(|glob| globset::Glob::new(glob.trim_end_matches('/')));
    let scan = Scan {
        catalog: args.specs.catalog()?,
        profile: args.profile.at(comparison.releases()[0]),
        comparison,
        exclude: globset::GlobSet::new(exclude.collect::<Result<Vec<_>, _>>()?)?,
        baseline: args.baseline.as_deref().map(Baseline::read).transpose()?,
        fixing: match (args.diff, args.fix) {
            (true, _) => Fixing::Preview,
            (_, true) => Fixing::Write,
            _ => Fixing::Off,
        },
        list_unlikely: args.unlikely,
        trace: args.trace.as_deref().map(Trace::open).transpose()?,
    };
    let report = scan.run(&args.paths)?;
    for warning in &report.warnings {
        super::warn(format_args!("{}: {}", warning.place, warning.message));
    }
    // A hook names the files of a commit, and one that has only excluded files is fine.
    ensure!(report.files > 0 || report.skipped.excluded == args.paths.len(), "no file could be scanned");
    let shown = text::Shown { possible: args.possible || args.unlikely, unjudged: args.unjudged };

    let certain = report.findings.iter().filter(|finding| finding.is_certain()).count();
    if let Some(file) = &args.write_baseline {
        let accepted = Baseline::write(file, &report.findings)?;
        super::print(&format!("Findings accepted in {}: {accepted}.\n", file.display()))?;
        return Ok(Status::Clean);
    }
    super::print(&match args.format {
        _ if args.diff => {
            super::note(format_args!("Would fix {}, and leave {certain} to change by hand.", report.fixed));
            report.patch
        }
        Format::Text => text::render(&report, shown)?,
        Format::Json => serde_json::to_string_pretty(&report)? + "\n",
        Format::Sarif => serde_json::to_string_pretty(&sarif::render(&report, shown.possible))? + "\n",
    })?;
    Ok(if certain > 0 || (args.diff && report.fixed > 0) { Status::Findings } else { Status::Clean })
}
