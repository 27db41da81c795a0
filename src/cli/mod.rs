//! The command line. Each command is one file.

mod completions;
mod coverage;
mod diff;
mod eval;
mod index;
mod install;
mod kernels;
mod merge;
mod names;
mod notes;
mod options;
mod progress;
mod prove;
mod record;
mod replay;
mod reports;
mod run;
mod scan;
mod schema;
mod scope;
mod show;
mod site;
mod surface;
mod target;
mod trace;
mod vectors;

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

macro_rules! commands {
    ($($variant:ident: $module:ident),* $(,)?) => {
        #[derive(Subcommand)]
        enum Command {
            $($variant(Box<$module::Args>),)*
        }

        impl Command {
            fn run(self) -> anyhow::Result<Status> {
                match self {
                    $(Command::$variant(args) => $module::run(*args),)*
                }
            }
        }
    };
}

commands! {
    Trace: trace,
    Replay: replay,
    Run: run,
    Merge: merge,
    Install: install,
    Record: record,
    Prove: prove,
    Diff: diff,
    Scan: scan,
    Surface: surface,
    Eval: eval,
    Show: show,
    Site: site,
    Notes: notes,
    Vectors: vectors,
    Coverage: coverage,
    Kernels: kernels,
    Names: names,
    Index: index,
    Schema: schema,
    Completions: completions,
}

/// Writes to standard output, without colours unless it is a terminal. A reader that has left, as `head` does, is no
/// error: the command still does its work and ends with its own status.
pub(crate) fn print(text: &str) -> anyhow::Result<()> {
    let mut out = anstream::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() == std::io::ErrorKind::BrokenPipe => Ok(()),
        written => anyhow::Context::context(written, "cannot write to standard output"),
    }
}

/// Writes a line to standard error, if that is still there.
pub(crate) fn note(text: impl std::fmt::Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

/// Warns of something in a user's file, which the warning may quote.
pub(crate) fn warn(text: impl std::fmt::Display) {
    note(format_args!("warning: {}", crate::report::plain(&text.to_string())));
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
