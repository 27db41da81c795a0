//! Results for people and for other programs.

mod changes;
mod diff;
pub(crate) mod eval;
mod facts;
mod groups;
mod page;
mod remarks;
pub(crate) mod replay;
pub(crate) mod run;
pub(crate) mod sheet;
pub(crate) mod site;

use crate::spec::Version;
pub(crate) use crate::wording::*;

/// Ascending `releases`, with each run of neighbours as its two ends.
pub(crate) fn spans(releases: &[Version]) -> String {
    let known: Vec<Version> = crate::spec::releases().map(|known| known.all().collect()).unwrap_or_default();
    let runs = releases.chunk_by(|a, b| known.windows(2).any(|pair| pair == [*a, *b]));
    let span = |run: &[Version]| match run {
        [first, .., last] => format!("{} to {}", first.short(), last.short()),
        _ => run.iter().map(|only| only.short()).collect(),
    };
    runs.map(span).collect::<Vec<_>>().join(", ")
}
