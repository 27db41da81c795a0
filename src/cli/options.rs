//! Options that several commands share.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::error::suggest;
use crate::spec::{Catalog, Version, names, notes, releases};
use crate::{Mode, Platform, Profile};

#[derive(clap::Args)]
pub(crate) struct SpecOptions {
    /// A folder of your own specs. One that names a modelled API replaces its spec
    #[arg(long = "specs", value_name = "DIR", env = "SPORECHECK_SPECS")]
    pub folders: Vec<PathBuf>,
}

impl SpecOptions {
    pub fn catalog(&self) -> Result<Arc<Catalog>> {
        Ok(Catalog::load(&self.folders)?)
    }
}

#[derive(clap::Args)]
pub(crate) struct ProfileOptions {
    /// The device. Results for Ascend are read from source, not measured
    #[arg(long, value_enum, default_value_t)]
    pub platform: Platform,
    /// Whether calls run at once or are compiled with ms.jit
    #[arg(long, value_enum, default_value_t)]
    pub mode: Mode,
    /// As with MS_TENSOR_API_ENABLE_MINT=1, which only 2.4 reads
    #[arg(long)]
    pub enable_mint: bool,
}

impl ProfileOptions {
    pub fn at(&self, release: Version) -> Profile {
        Profile::of(release).platform(self.platform).mode(self.mode).enable_mint(self.enable_mint)
    }
}

/// The release that `text` selects. Says so where that is another patch.
pub(crate) fn release(text: &str) -> Result<Version> {
    let release = releases()?.select(text)?;
    if Version::of_build(text.trim()) != Ok(release) {
        super::note(format_args!("note: {text} is not modelled apart; using {release}"));
    }
    Ok(release)
}

#[derive(clap::Args)]
pub(crate) struct ApiOptions {
    /// Only the APIs that match, such as Tensor.max or 'ops.*'. May be repeated
    #[arg(long = "api", value_name = "GLOB")]
    pub globs: Vec<String>,
}

impl ApiOptions {
    /// Whether a name is chosen. A pattern that matches no name of any release is an error.
    pub fn filter(&self, catalog: &Catalog) -> Result<impl Fn(&str) -> bool + Sync + use<>> {
        let mut matchers = Vec::new();
        for glob in &self.globs {
            let matcher = globset::Glob::new(glob)?.compile_matcher();
            let is_known = catalog.names().any(|name| matcher.is_match(name))
                || releases()?.all().flat_map(names::of).any(|name| matcher.is_match(name))
                || notes::embedded()?.iter().any(|note| matcher.is_match(&note.subject));
            ensure!(is_known, "no API matches `{glob}`{}", suggest(glob, catalog.names()));
            matchers.push(matcher);
        }
        Ok(move |name: &str| matchers.is_empty() || matchers.iter().any(|matcher| matcher.is_match(name)))
    }

    /// The catalog indices of the chosen APIs, of which there must be some.
    pub fn select(&self, catalog: &Catalog) -> Result<Vec<usize>> {
        let is_chosen = self.filter(catalog)?;
        let chosen: Vec<usize> = (0..catalog.len()).filter(|&index| is_chosen(catalog.name(index))).collect();
        ensure!(!chosen.is_empty(), "no spec models {}", self.globs.join(" or "));
        Ok(chosen)
    }
}
