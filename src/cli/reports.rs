//! Where a run's results go, and the exit status that they give.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::json;

use super::Status;
use crate::run::results::{RunResult, Standing};
use crate::{files, report};

#[derive(clap::Args)]
#[command(next_help_heading = "Reports")]
pub(crate) struct ReportOptions {
    /// Write the whole result as JSON, which `merge` reads
    #[arg(long, value_name = "FILE")]
    json: Option<PathBuf>,
    /// Write JUnit XML, with one test for each API
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write Markdown, for a job summary
    #[arg(long, value_name = "FILE")]
    markdown: Option<PathBuf>,
    /// Write one self-contained page, with a grid of APIs and dtypes
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Also print the failures that are known
    #[arg(long)]
    show_known: bool,
    /// Exit 1 if an expectation no longer fails
    #[arg(long)]
    strict_expect: bool,
}

impl ReportOptions {
    /// Writes the reports, and gives the exit status.
    pub fn deliver(&self, runs: &[RunResult], as_list: bool) -> Result<Status> {
        self.write(runs, as_list)?;
        self.status(runs)
    }

    /// With `as_list`, the JSON has the runs under `runs`, however many there are.
    pub fn write(&self, runs: &[RunResult], as_list: bool) -> Result<()> {
        let document = if as_list {
            json!({"format": 1, "cases": runs.iter().map(|run| run.cases).sum::<usize>(), "runs": runs})
        } else {
            json!(runs.first())
        };
        let write = |path: &Option<PathBuf>, render: &dyn Fn() -> Result<String>| {
            path.as_ref().map_or(Ok(()), |path| files::write(path, render()?))
        };
        // One report that cannot be written must not cost the others.
        let attempts = [
            write(&self.json, &|| Ok(serde_json::to_string_pretty(&document)? + "\n")),
            write(&self.junit, &|| report::run::junit(runs, self.strict_expect)),
            write(&self.html, &|| report::run::html(runs)),
            write(&self.markdown, &|| Ok(runs.iter().map(RunResult::markdown).collect())),
            super::print(
                &runs
                    .iter()
                    .map(|run| run.text(self.show_known, runs.len() == 1 || !run.passed() || run.proves_little()))
                    .collect::<String>(),
            ),
        ];
        attempts.into_iter().collect::<Result<()>>()?;
        ensure!(!runs.iter().any(|run| run.interrupted), "interrupted; the reports hold what was done");
        Ok(())
    }

    pub fn status(&self, runs: &[RunResult]) -> Result<Status> {
        let is_stale =
            |run: &RunResult| self.strict_expect && run.with_status(Standing::UnexpectedPass).next().is_some();
        if runs.iter().any(|run| !run.passed() || is_stale(run)) {
            return Ok(Status::Findings);
        }
        ensure!(
            runs.iter().any(|run| run.total(|api| api.cases - api.skipped.min(api.cases)) > 0),
            "nothing was checked"
        );
        ensure!(
            !runs.iter().any(RunResult::proves_little),
            "the run proved little, as the target cannot set up most calls; narrow it to what is ported, with --dtype or --scope"
        );
        Ok(Status::Clean)
    }
}
