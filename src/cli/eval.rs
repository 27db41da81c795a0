use std::fmt::Write;

use anyhow::Result;

use super::Status;
use super::options::{self, ProfileOptions, SpecOptions};
use crate::Reference;
use crate::call::Program;
use crate::spec::releases;

/// Evaluate a call in one release, or in all of them
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck eval 'Tensor([[1, 5], [4, 2]], ms.float32).max(1)'")]
pub(crate) struct Args {
    /// Python source that may use ms, Tensor, ops, mint, mnp, np, nan and inf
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
    let (catalog, program) = (args.specs.catalog()?, Program::parse(&args.call)?);
    let mut rows: Vec<(Vec<_>, String, String)> = Vec::new();
    let chosen = match &args.release {
        Some(release) => vec![options::release(release)?],
        None => releases()?.all().collect(),
    };
    for release in chosen {
        let reference = Reference::at(&catalog, args.profile.at(release))?;
        let evaluation = reference.evaluate(&program)?;
        let overload = evaluation.subject.map_or("-".to_owned(), |subject| subject.overload.label());
        let result = evaluation.outcome.to_string();
        match rows.last_mut() {
            Some((releases, known, same)) if (&*known, &*same) == (&overload, &result) => releases.push(release),
            _ => rows.push((vec![release], overload, result)),
        }
    }
    let mut text = String::new();
    for (releases, overload, result) in rows {
        writeln!(text, "{}..{}  {overload}  {result}", releases[0], releases[releases.len() - 1])?;
    }
    super::print(&text)?;
    Ok(Status::Clean)
}
