use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::Status;
use crate::files;
use crate::spec::{Version, names, releases};
use crate::surface::listing::Listing;

const MAX_INDEX_BYTES: u64 = 16 << 20;

/// Record one release's public names in the index
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck names --release 2.7 --python venv/bin/python --index specs/names.txt")]
#[command(group = clap::ArgGroup::new("origin").required(true).args(["python", "source"]))]
pub(crate) struct Args {
    /// The release whose column is replaced
    #[arg(long)]
    release: String,
    /// An interpreter that has a build of that release
    #[arg(long, value_name = "EXE")]
    python: Option<PathBuf>,
    /// The release's Python package, which is read and not imported
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,
    /// With --source: the C++ file that binds Tensor (tensor_py.cc), for the members that Python does not define
    #[arg(long, value_name = "FILE", conflicts_with = "python")]
    bindings: Option<PathBuf>,
    /// The index to update. It is created if there is none
    #[arg(long, value_name = "FILE")]
    index: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    // An unlisted patch must not stand in for its neighbour, whose column it would overwrite.
    let release = Version::of_build(&args.release).map_err(|error| anyhow!(error))?;
    releases()?
        .check(release)
        .map_err(|mistake| anyhow!("{}; list a new one in releases.yaml first", mistake.message))?;
    let index = if args.index.exists() { files::read_text(&args.index, MAX_INDEX_BYTES)? } else { String::new() };
    let listing = match args.source {
        Some(source) => Listing::from_source(&source, args.bindings.as_deref())?,
        None => Listing::from_build(&args.python.unwrap_or_default())?,
    };
    let (found, all): (_, Vec<Version>) = (listing.names(), releases()?.all().collect());
    let text =
        names::updated(&index, &all, release, &found).map_err(|error| anyhow!("{}:{error}", args.index.display()))?;
    files::write(&args.index, text)?;
    super::print(&format!("{release} has {} public names\n", found.len()))?;
    Ok(Status::Clean)
}
