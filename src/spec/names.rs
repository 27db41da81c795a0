//! `names.txt`: the public names of each release, modelled or not.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use super::Version;
use super::version::Span;

/// Each name with its release ranges, sorted by name.
static NAMES: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| listed(include_str!("../../specs/names.txt")).collect());

/// Each name of a text in this format, with its ranges.
pub(crate) fn listed(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once('\t'))
}

pub(crate) fn covers(ranges: &str, release: Version) -> bool {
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

/// Whether any release has `name`.
pub(crate) fn is_listed(name: &str) -> bool {
    NAMES.binary_search_by_key(&name, |(known, _)| known).is_ok()
}

/// The text of an index in which `release` has exactly `names`, and every other one of `releases` what `index` gave it.
pub(crate) fn updated(
    index: &str,
    releases: &[Version],
    release: Version,
    names: &BTreeSet<String>,
) -> Result<String, String> {
    let mut ranges_of: BTreeMap<&str, &str> = names.iter().map(|name| (name.as_str(), "")).collect();
    for (number, line) in (1..).zip(index.lines()).filter(|(_, line)| !line.starts_with('#') && !line.trim().is_empty())
    {
        let (name, ranges) =
            line.split_once('\t').ok_or(format!("{number}: expected a name, a tab and ranges of releases"))?;
        for range in ranges.split_whitespace() {
            range.parse::<Span<Version>>().map_err(|error| format!("{number}: {error}"))?;
        }
        ranges_of.insert(name, ranges);
    }
    let mut text =
        String::from("# Public names and the releases that have them. Written by `sporecheck names`; do not edit.\n");
    for (name, ranges) in ranges_of {
        let has = |&one: &Version| if one == release { names.contains(name) } else { covers(ranges, one) };
        let runs = releases.chunk_by(|a, b| has(a) == has(b)).filter(|run| has(&run[0]));
        let written: Vec<String> = runs
            .map(|run| match run.last().filter(|&last| Some(last) != releases.last()) {
                Some(last) => format!("{}..{last}", run[0]),
                None => format!("{}..", run[0]),
            })
            .collect();
        if !written.is_empty() {
            text += &format!("{name}\t{}\n", written.join(" "));
        }
    }
    Ok(text)
}
