//! What the reference rests on for each API and release. It is computed from results, never typed.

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
    /// Read from source, and upstream's own tests of the API at that release pass on the reference.
    Tested,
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
static INDEX: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| index(include_str!("../recordings/evidence.txt")));

/// Each API that upstream's tests bear out, with its releases as `RELEASE:MODE`, from `benches/upstream/tags.py`.
static TESTED: LazyLock<BTreeMap<&str, &str>> = LazyLock::new(|| index(include_str!("../recordings/tested.txt")));

fn index(text: &str) -> BTreeMap<&str, &str> {
    text.lines().filter_map(|line| line.split_once('\t')).collect()
}

fn is_tested(api: &str, profile: Profile) -> bool {
    let is_plain = profile == Profile::of(profile.release).mode(profile.mode);
    let wanted = format!("{}:{}", profile.release, profile.mode);
    is_plain && TESTED.get(api).is_some_and(|runs| runs.split(' ').any(|run| run == wanted))
}

static ALL_BUILDS: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| INDEX.values().flat_map(|builds| builds.split(' ')).collect());

/// The measured builds just before and after `build`, or none if it was measured itself.
pub(crate) fn neighbours(build: &str) -> Vec<&'static str> {
    // A nightly comes before its release.
    let place = |build: &str| Some((Version::of_build(build).ok()?, build.parse::<Version>().is_ok()));
    let versions = ALL_BUILDS.iter().filter_map(|build| Some(build.split_once(':')?.0));
    let measured: BTreeSet<_> = versions.filter_map(|version| Some((place(version)?, version))).collect();
    let Some(own) = place(build).filter(|_| measured.iter().all(|(_, version)| *version != build)) else {
        return Vec::new();
    };
    let (before, after) = (measured.iter().rfind(|it| it.0 <= own), measured.iter().find(|it| it.0 > own));
    before.into_iter().chain(after).map(|(_, version)| *version).collect()
}

impl Evidence {
    /// The evidence for `api` at `profile`, or with none, the best build that was measured there.
    pub fn of(api: Option<&str>, profile: Profile) -> Evidence {
        Evidence::measured(api, profile, false).map_or_else(|| Evidence::unmeasured(api, profile), |(found, _)| found)
    }

    /// What the results of `api` rest on at `profile`, if no build was measured there.
    pub fn unmeasured(api: Option<&str>, profile: Profile) -> Evidence {
        if api.is_some_and(|api| is_tested(api, profile)) { Evidence::Tested } else { Evidence::Source }
    }

    /// The evidence for results or else for `gradients`, with the version of the build, where one was measured.
    pub fn measured(api: Option<&str>, profile: Profile, gradients: bool) -> Option<(Evidence, &'static str)> {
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

#[cfg(test)]
mod tests {
    use super::{Evidence, neighbours};
    use crate::{Platform, Profile};

    #[test]
    fn upstreams_tests_vouch_only_for_the_api_release_and_device_that_they_ran() {
        let at = |release: &str| Profile::of(release.parse().unwrap());
        assert_eq!(Evidence::of(Some("Tensor.max"), at("2.2")), Evidence::Tested);
        assert_eq!(Evidence::of(Some("Tensor.max"), at("2.5")), Evidence::Nightly);
        assert_eq!(Evidence::of(Some("Tensor.max"), at("2.1")), Evidence::Source);
        assert_eq!(Evidence::of(Some("Tensor.max"), at("2.2").platform(Platform::Ascend)), Evidence::Source);
        assert_eq!(Evidence::of(None, at("2.2")), Evidence::Source);
    }

    #[test]
    fn a_build_that_was_not_measured_has_neighbours() {
        assert_eq!(neighbours("2.2.14"), ["2.0.0", "2.5.0.dev20250202"]);
        assert_eq!(neighbours("2.5.0"), ["2.5.0.dev20250202", "2.6.0.dev20250323"]);
        assert_eq!(neighbours("2.7.0rc1"), ["2.6.0.dev20250323", "2.7.0"]);
        assert_eq!(neighbours("2.10.1"), ["2.10.0"]);
        assert!(neighbours("2.7.0").is_empty() && neighbours("a port").is_empty());
    }
}
