use anyhow::Result;

use super::Status;
use super::options::{self, ProfileOptions, SpecOptions};
use crate::Reference;
use crate::report::sheet::Sheet;

/// Show what an API computes, takes and refuses, in one release or release by release
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  sporecheck show Tensor.max\n  sporecheck show ops.add --release 2.7")]
pub(crate) struct Args {
    /// Such as Tensor.max, ops.sum, mint.sum or numpy.cross
    api: String,
    /// This release alone, in full [default: the first, then what each later one changed]
    #[arg(long)]
    release: Option<String>,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let catalog = args.specs.catalog()?;
    let index = catalog.require(&args.api)?;
    let references = match &args.release {
        Some(release) => vec![Reference::at(&catalog, args.profile.at(options::release(release)?))?],
        None => Reference::in_every_release(&catalog, |release| args.profile.at(release))?,
    };
    super::print(&Sheet::new(&references, index, &catalog.known_defects()?)?.text()?)?;
    Ok(Status::Clean)
}
