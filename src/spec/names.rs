//! `names.txt`: the public names of each release, modelled or not.

use std::sync::LazyLock;

use super::Version;
use super::version::Span;

/// Each name with its release ranges, sorted by name.
static NAMES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
    include_str!("../../specs/names.txt")
        .lines()
        .filter(|line| !line.starts_with('#'))
        .filter_map(|line| line.split_once('\t'))
        .collect()
});

fn covers(ranges: &str, release: Version) -> bool {
    ranges.split_whitespace().any(|range| range.parse::<Span<Version>>().is_ok_and(|range| range.contains(release)))
}

/// Whether `release` has `name`.
pub(crate) fn exists(name: &str, release: Version) -> bool {
    NAMES.binary_search_by_key(&name, |(known, _)| known).is_ok_and(|found| covers(NAMES[found].1, release))
}

/// Every name of `release`, sorted.
pub(crate) fn of(release: Version) -> impl Iterator<Item = &'static str> {
    NAMES.iter().filter(move |(_, ranges)| covers(ranges, release)).map(|(name, _)| *name)
}
