use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};

use super::Status;
use crate::files;
use crate::spec::{Version, package};
use crate::surface::build;

const MAX_INDEX_BYTES: u64 = 64 << 20;

/// Record every module, name, member and signature of one release in the package index
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck index --release 2.7 --python venv/bin/python --index specs/package.zip")]
pub(crate) struct Args {
    /// The release that is added or replaced
    #[arg(long)]
    release: String,
    /// An interpreter that has a build of that release, or with --source, the packages that it depends on
    #[arg(long, value_name = "EXE")]
    python: PathBuf,
    /// A folder with the release's `mindspore` package, which is imported without its compiled parts
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,
    /// The index to update. It is created if there is none
    #[arg(long, value_name = "FILE")]
    index: PathBuf,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let release = Version::of_build(&args.release).map_err(|error| anyhow!(error))?;
    let index = args.index.exists().then(|| files::read(&args.index, MAX_INDEX_BYTES)).transpose()?;
    let build::Description { version, scopes } = build::describe(&args.python, args.source.as_deref())?;
    ensure!(Version::of_build(&version) == Ok(release), "that package is {version}, not {release}");
    let updated = package::updated(index.as_deref(), release, &scopes)
        .with_context(|| format!("{} is not a package index", args.index.display()))?;
    files::write(&args.index, updated)?;
    let classes = scopes.keys().filter(|scope| scope.contains(':')).count();
    super::print(&format!("{release} has {} modules and {classes} classes\n", scopes.len() - classes))?;
    Ok(Status::Clean)
}
