//! The options that narrow a run for a port in progress, and the file that keeps them.

use std::path::PathBuf;

use anyhow::{Result, ensure};
use sporecheck_kernels::DTypeSet;

use super::options::ApiOptions;
use crate::files;
use crate::run::Scope;
use crate::spec::expectations::{Glob, OneOrMany};
use crate::spec::yaml::{self, Format};
use crate::spec::{Catalog, DTypes};
use crate::trace::Trace;

#[derive(clap::Args)]
#[command(next_help_heading = "Scope")]
pub(crate) struct ScopeOptions {
    /// Leave out the APIs that match. May be repeated
    #[arg(long, value_name = "GLOB")]
    exclude: Vec<Glob>,
    /// Only calls on this dtype, or on a group such as floats. May be repeated
    #[arg(long, value_name = "NAME")]
    dtype: Vec<DTypes>,
    /// Only calls for which the release returns a value
    #[arg(long)]
    valid_only: bool,
    /// Skip the APIs that the target lacks, and do not fail them
    #[arg(long)]
    implemented_only: bool,
    /// A YAML file of these options, or a trace, whose APIs and dtypes are then the only ones
    #[arg(long, value_name = "FILE")]
    scope: Option<PathBuf>,
}

/// Each key is the option of that name.
#[derive(Default, serde::Deserialize, schemars::JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct ScopeFile {
    #[serde(rename = "format")]
    _format: Option<Format>,
    api: OneOrMany<Glob>,
    exclude: OneOrMany<Glob>,
    dtype: OneOrMany<DTypes>,
    #[serde(alias = "valid-only")]
    valid_only: bool,
    #[serde(alias = "implemented-only")]
    implemented_only: bool,
}

fn union(sets: &[DTypes]) -> Option<DTypeSet> {
    sets.iter().map(|set| set.0).reduce(DTypeSet::union)
}

fn patterns(globs: &[Glob]) -> ApiOptions {
    ApiOptions { globs: globs.iter().map(|glob| glob.text().to_owned()).collect() }
}

impl ScopeOptions {
    /// The scope, and the catalog indices of those of `apis` that are in it. Options narrow the file further.
    pub fn read(&self, catalog: &Catalog, apis: &ApiOptions) -> Result<(Scope, Vec<usize>)> {
        let (mut file, mut traced) = (ScopeFile::default(), None);
        match &self.scope {
            Some(path) if Trace::is_at(path) => {
                let used = Trace::open(path)?.scope()?.into_iter();
                traced = Some(used.map(|(api, dtypes)| (api, dtypes.into_iter().collect())).collect());
            }
            Some(path) => {
                let text = files::read_text(path, yaml::MAX_BYTES)?;
                file = yaml::parse::<Option<ScopeFile>>(&path.display().to_string(), &text)?.unwrap_or_default();
            }
            None => {}
        }
        let excluded = [file.exclude.0, self.exclude.clone()].concat();
        // A pattern that matches nothing is a slip of the pen.
        drop(patterns(&excluded).filter(catalog)?);
        let is_listed = patterns(&file.api.0).filter(catalog)?;
        let scope = Scope {
            excluded,
            dtypes: union(&self.dtype).or(union(&file.dtype.0)),
            traced,
            valid_only: self.valid_only || file.valid_only,
            implemented_only: self.implemented_only || file.implemented_only,
        };
        let mut chosen = apis.select(catalog)?;
        chosen.retain(|&index| is_listed(catalog.name(index)) && scope.has(catalog.name(index)));
        ensure!(!chosen.is_empty(), "the scope leaves no modelled API to check");
        Ok((scope, chosen))
    }

    /// The words that give the same scope again.
    pub fn words(&self) -> Vec<String> {
        let excluded = self.exclude.iter().map(|glob| ("--exclude", glob.text().to_owned()));
        let dtypes = self.dtype.iter().map(|set| ("--dtype", set.to_string()));
        let file = self.scope.iter().map(|path| ("--scope", path.display().to_string()));
        let flags = [("--valid-only", self.valid_only), ("--implemented-only", self.implemented_only)];
        let flags = flags.into_iter().filter(|(_, is_set)| *is_set).map(|(flag, _)| flag.to_owned());
        excluded.chain(dtypes).chain(file).flat_map(|(flag, value)| [flag.to_owned(), value]).chain(flags).collect()
    }
}
