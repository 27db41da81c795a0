//! `left-out.yaml`: why a public name has no spec.

use serde::Deserialize;

use super::expectations::Glob;
use super::{embedded, yaml};
use crate::Error;

const PATH: &str = "specs/left-out.yaml";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Reason {
    pub why: String,
    pub names: Vec<Glob>,
}

/// In the order tried. The last fits every name.
pub(crate) fn reasons() -> Result<Vec<Reason>, Error> {
    yaml::parse(PATH, embedded(PATH))
}
