use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::Status;
use super::reports::ReportOptions;
use crate::files;
use crate::run::results::RunResult;

const MAX_REPORT: u64 = 64 << 20;

/// Join the JSON reports of a sharded run, or turn one report into other formats
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck merge shard-*.json --html report.html --junit report.xml")]
pub(crate) struct Args {
    /// What `run --json` wrote: every shard of one run
    #[arg(required = true, value_name = "REPORT")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    reports: ReportOptions,
}

/// The runs of one report, and whether they were a list.
fn read(path: &Path) -> Result<(Vec<RunResult>, bool)> {
    #[derive(Deserialize)]
    struct Several {
        runs: Option<Vec<RunResult>>,
    }
    let parse = |text: String| match files::parse_stored(&text)? {
        Several { runs: Some(runs) } => anyhow::Ok((runs, true)),
        Several { runs: None } => Ok((vec![serde_json::from_str(&text)?], false)),
    };
    parse(files::read_text(path, MAX_REPORT)?)
        .with_context(|| format!("cannot read {} as a report of `sporecheck run`", path.display()))
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let (mut merged, mut as_list, mut shards) = (Vec::<RunResult>::new(), false, Vec::new());
    for path in &args.paths {
        let (runs, is_list) = read(path)?;
        shards.push(runs.first().and_then(|run| run.shard).unwrap_or((1, 1)));
        if merged.is_empty() {
            (merged, as_list) = (runs, is_list);
            continue;
        }
        let identity = |run: &RunResult| (run.profile, run.build.clone(), run.seed, run.cases_per_api, run.gradients);
        ensure!(
            runs.iter().map(identity).eq(merged.iter().map(identity)),
            "{} is from a run with another target, profile, seed or number of cases",
            path.display()
        );
        for (whole, part) in merged.iter_mut().zip(runs) {
            whole.interrupted |= part.interrupted;
            whole.absorb(part.apis);
        }
    }
    shards.sort_unstable();
    let count = shards.first().map_or(1, |shard| shard.1);
    let given: Vec<String> = shards.iter().map(|(index, count)| format!("{index}/{count}")).collect();
    ensure!(
        shards.iter().copied().eq((1..=count).map(|index| (index, count))),
        "each shard is needed once, and these are {}",
        given.join(", ")
    );
    merged.iter_mut().for_each(|run| run.shard = None);
    args.reports.deliver(&merged, as_list)
}
