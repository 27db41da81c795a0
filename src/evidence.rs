//! What the reference rests on for each API and release. It is computed from the recordings, never typed.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::LazyLock;

use crate::spec::Version;
use crate::{Platform, Profile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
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

/// Stands in the index where a mode would.
pub(crate) const GRADIENTS: &str = "gradients";

/// Each recorded API, with its builds as `VERSION:MODE`. A test keeps this equal to what the recordings hold.
static INDEX: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| {
    include_str!("../recordings/evidence.txt").lines().filter_map(|line| line.split_once('\t')).collect()
});

impl Evidence {
    /// The evidence for `api` at `profile`, or with none, the best for any API there.
    pub fn of(api: Option<&str>, profile: Profile) -> Evidence {
        Evidence::measured(api, profile, false).map_or(Evidence::Source, |(evidence, _)| evidence)
    }

    /// The same for results or else for `gradients`, with the version of the build, where one was measured.
    pub fn measured(api: Option<&str>, profile: Profile, gradients: bool) -> Option<(Evidence, &'static str)> {
        static ALL_BUILDS: LazyLock<BTreeSet<&str>> =
            LazyLock::new(|| INDEX.values().flat_map(|builds| builds.split(' ')).collect());
        let builds: Vec<&str> = match api {
            Some(api) => INDEX.get(api).map(|builds| builds.split(' ').collect()).unwrap_or_default(),
            None => ALL_BUILDS.iter().copied().collect(),
        };
        let wanted = if gradients { GRADIENTS.to_owned() } else { profile.mode.to_string() };
        let evidence = |build: &'static str| {
            let (version, what) = build.split_once(':')?;
            let is_this = Version::of_build(version) == Ok(profile.release)
                && profile.platform == Platform::Cpu
                && what == wanted;
            let is_release = version.parse::<Version>().is_ok();
            is_this.then_some((if is_release { Evidence::Observed } else { Evidence::Nightly }, version))
        };
        builds.into_iter().filter_map(evidence).max()
    }
}
