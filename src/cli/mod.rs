//! The command line. Each command is one file.

mod eval;
mod kernels;
mod names;
mod options;
mod progress;
mod reports;
mod run;
mod scan;
mod surface;
mod target;

use std::ffi::OsString;
use std::io::Write;

use clap::{Parser, Subcommand};

/// How a command ends when it could do its work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    Clean = 0,
    Findings = 1,
}

/// The executable record of what each MindSpore release's tensor API does.
#[derive(Parser)]
#[command(name = "sporecheck", bin_name = "sporecheck", version)]
#[command(after_help = "Exit status: 0 nothing found, 1 findings, 2 bad usage, bad input or nothing checked.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Eval(eval::Args),
    Run(run::Args),
    Kernels(kernels::Args),
    Names(names::Args),
    Scan(scan::Args),
    Surface(surface::Args),
}

impl Command {
    fn run(self) -> anyhow::Result<Status> {
        match self {
            Command::Eval(args) => eval::run(args),
            Command::Run(args) => run::run(args),
            Command::Kernels(args) => kernels::run(args),
            Command::Names(args) => names::run(args),
            Command::Scan(args) => scan::run(args),
            Command::Surface(args) => surface::run(args),
        }
    }
}

/// Writes to standard output, without colours unless it is a terminal. Unlike `print!`, it does not panic.
pub(crate) fn print(text: &str) -> anyhow::Result<()> {
    let mut out = anstream::stdout().lock();
    anyhow::Context::context(
        out.write_all(text.as_bytes()).and_then(|()| out.flush()),
        "cannot write to standard output",
    )
}

/// Writes a line to standard error, if that is still there.
pub(crate) fn note(text: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Runs the command line on `args`, the program's name first, and returns the exit status.
pub fn main(args: impl IntoIterator<Item = impl Into<OsString> + Clone>) -> u8 {
    match Cli::try_parse_from(args).map(|cli| cli.command.run()) {
        Ok(Ok(status)) => status as u8,
        Ok(Err(error)) => {
            note(format_args!("error: {error:#}"));
            2
        }
        Err(usage) => {
            let _ = usage.print();
            usage.exit_code() as u8
        }
    }
}
