use anyhow::Result;

use super::Status;
use super::options::{self, ProfileOptions, SpecOptions};
use crate::call::{Program, Step};
use crate::report::eval::{evidence_note, side_by_side};
use crate::spec::{names, releases};
use crate::{Profile, Reference};

/// Evaluate a call in one release, or in all of them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck eval 'Tensor([[1, 5], [4, 2]], ms.float32).max(1)'")]
pub(crate) struct Args {
    /// Python source that may use ms, Tensor, ops, mint, nn, mnp, np, nan and inf
    #[arg(allow_hyphen_values = true)]
    call: String,
    /// The release. Without it, every release is shown, grouped by result
    #[arg(long)]
    release: Option<String>,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let (catalog, program, known) = (args.specs.catalog()?, Program::parse(&args.call)?, releases()?);
    for step in &program.steps {
        // A name that no release has is a slip of the pen, and not a finding about each of them.
        if let Step::Call(call) = step
            && !known.all().any(|release| names::exists(&call.api, release))
        {
            catalog.require(&call.api)?;
        }
    }
    let profiles: Vec<Profile> = match &args.release {
        Some(release) => vec![args.profile.at(options::release(release)?)],
        None => known.all().map(|release| args.profile.at(release)).collect(),
    };
    let references = profiles.iter().map(|&profile| Reference::at(&catalog, profile)).collect::<Result<Vec<_>, _>>()?;
    let (table, note) = (side_by_side(&program, &references)?, evidence_note(program.api(), &profiles));
    super::print(&if note.is_empty() { table } else { format!("{table}\n{note}") })?;
    Ok(Status::Clean)
}
