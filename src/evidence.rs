//! What the reference rests on for each API and release. It is computed from the recordings, never typed.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use crate::recording::Recording;
use crate::spec::Version;
use crate::{Mode, Platform, Profile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Evidence {
    /// Read from upstream's source.
    Source,
    /// Measured on a nightly build.
    Nightly,
    /// Measured on a release build.
    Observed,
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// For each build and mode, the APIs with recorded outcomes. A test keeps it equal to [`index`] of the recordings.
type Index = BTreeMap<String, BTreeMap<String, Vec<String>>>;

static INDEX: LazyLock<Index> =
    LazyLock::new(|| serde_json::from_str(include_str!("../recordings/evidence.json")).unwrap_or_default());

impl Evidence {
    /// The evidence for `api` at `profile`, or with none, the best for any API there.
    pub fn of(api: Option<&str>, profile: Profile) -> Evidence {
        let builds = INDEX
            .iter()
            .filter(|(build, _)| profile.platform == Platform::Cpu && Version::of_build(build) == Ok(profile.release));
        let has_api =
            |apis: &Vec<String>| api.is_none_or(|api| apis.binary_search_by(|known| known.as_str().cmp(api)).is_ok());
        let recorded = builds.filter(|(_, modes)| modes.get(&profile.mode.to_string()).is_some_and(has_api));
        let evidence =
            |build: &str| if build.parse::<Version>().is_ok() { Evidence::Observed } else { Evidence::Nightly };
        recorded.map(|(build, _)| evidence(build)).max().unwrap_or(Evidence::Source)
    }
}
