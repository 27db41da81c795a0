//! The options that name a target, and starting it.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use super::options::ProfileOptions;
use crate::target::{Launch, Settings, Target, catch_interrupts};

/// Each job holds a whole MindSpore in memory.
const MAX_DEFAULT_JOBS: usize = 4;

#[derive(clap::Args)]
#[command(next_help_heading = "Target")]
pub(crate) struct TargetOptions {
    /// The interpreter to run the module in. It needs only NumPy besides
    #[arg(long, value_name = "EXE")]
    python: Option<PathBuf>,
    /// The module to test [default: mindspore]
    #[arg(long, value_name = "NAME")]
    module: Option<String>,
    /// A program that speaks the JSON-lines protocol, with its arguments
    #[arg(long, value_name = "EXE", conflicts_with_all = ["python", "module"])]
    command: Option<String>,
    /// How many targets run at once [default: the cores, at most 4]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
    /// For each call
    #[arg(long, value_name = "SECONDS", default_value = "20", value_parser = seconds)]
    timeout: Duration,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or_else(|| "it must be a number of seconds above 0".to_owned())
}

impl TargetOptions {
    pub fn is_given(&self) -> bool {
        self.python.is_some() || self.module.is_some() || self.command.is_some()
    }

    /// What reports call the target.
    pub fn name(&self) -> String {
        self.command.clone().or(self.module.clone()).unwrap_or_else(|| "mindspore".to_owned())
    }

    /// The words that name the same target again.
    pub fn words(&self) -> Vec<String> {
        let python = self.python.as_ref().map(|path| path.display().to_string());
        let given = [("--python", python), ("--module", self.module.clone()), ("--command", self.command.clone())];
        given.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?])).flatten().collect()
    }

    fn launch(&self) -> Result<Launch> {
        let Some(command) = &self.command else {
            return Ok(Launch::Python {
                interpreter: self.python.clone().unwrap_or_else(|| "python3".into()),
                module: self.name(),
            });
        };
        // A path may have spaces in it.
        let words = if PathBuf::from(command).is_file() { Some(vec![command.clone()]) } else { shlex::split(command) };
        let (program, args) = words
            .as_deref()
            .and_then(<[String]>::split_first)
            .context("--command needs a program, with its quotes closed")?;
        Ok(Launch::Command(program.into(), args.iter().map(Into::into).collect()))
    }

    /// Starts a target for each job, but no more than `tasks`. From here on, Ctrl-C ends the work in good order.
    pub fn start(&self, profile: &ProfileOptions, tasks: usize) -> Result<Vec<Target>> {
        catch_interrupts();
        let (platform, mode, enable_mint) = (profile.platform, profile.mode, profile.enable_mint);
        let settings = Settings { launch: self.launch()?, platform, mode, enable_mint, timeout: self.timeout };
        let cores = || std::thread::available_parallelism().map_or(1, usize::from).min(MAX_DEFAULT_JOBS);
        let jobs = self.jobs.map_or_else(cores, usize::from).min(tasks).max(1);
        std::thread::scope(|scope| {
            let starting: Vec<_> = (0..jobs).map(|_| scope.spawn(|| Target::start(&settings))).collect();
            starting
                .into_iter()
                .map(|thread| thread.join().map_err(|_| anyhow!("a target could not be started"))?)
                .collect()
        })
    }
}
