use std::path::PathBuf;

use anyhow::Result;

use super::Status;
use super::options::{ApiOptions, ProfileOptions, SpecOptions};
use crate::diff::Diff;
use crate::report::site::{self, Step};
use crate::report::{counted, plain};
use crate::{Profile, Reference};

/// Write a static site: search, a page for each API with its history, and a page for each upgrade
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck site public")]
pub(crate) struct Args {
    /// Where it goes. Other files there are left alone
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Random calls for each API and upgrade, on top of the fixed ones
    #[arg(long, value_name = "N", default_value_t = 40)]
    cases: usize,
    #[command(flatten)]
    apis: ApiOptions,
    #[command(flatten)]
    profile: ProfileOptions,
    #[command(flatten)]
    specs: SpecOptions,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let catalog = args.specs.catalog()?;
    let (apis, chosen) = (args.apis.select(&catalog)?, args.apis.filter(&catalog)?);
    for part in ["api", "upgrade"] {
        fs_err::create_dir_all(args.folder.join(part))?;
    }
    let references = Reference::in_every_release(&catalog, |release| args.profile.at(release))?;
    let profiles: Vec<Profile> = references.iter().map(Reference::profile).collect();
    let steps = |profiles: &[Profile]| -> Result<Vec<Step>> {
        let diffs = Diff::of_each_step(&catalog, profiles, args.cases, &chosen)?;
        let step = |(pair, diff): (&[Profile], Diff)| Step { from: pair[0].release, to: pair[1].release, diff };
        Ok(profiles.windows(2).zip(diffs).map(step).collect())
    };
    let (each, mut leaps) = (steps(&profiles)?, Vec::new());
    let minors: Vec<&[Profile]> = profiles.chunk_by(|a, b| a.release.same_minor(b.release)).collect();
    for pair in minors.windows(2).filter(|pair| pair[0].len() > 1) {
        leaps.extend(steps(&[pair[0][0], pair[1][0]])?);
    }
    site::write(&references, &each, &leaps, &apis, &|path, text| Ok(fs_err::write(args.folder.join(path), text)?))?;
    let index = plain(&args.folder.join("index.html").display().to_string());
    super::print(&format!(
        "{index} leads to {} and {}\n",
        counted(apis.len(), "API"),
        counted(each.len() + leaps.len(), "upgrade")
    ))?;
    Ok(Status::Clean)
}
