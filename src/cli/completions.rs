use anyhow::Result;
use clap::CommandFactory;

use super::{Cli, Status};

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Example:\n  source <(sporecheck completions bash)")]
pub(crate) struct Args {
    shell: clap_complete::Shell,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "sporecheck", &mut script);
    super::print(&String::from_utf8(script)?)?;
    Ok(Status::Clean)
}
