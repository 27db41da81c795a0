//! The releases that a scan compares.

use super::finding::FindingKind;
use crate::spec::{Version, releases};

#[derive(Clone)]
pub(crate) enum Comparison {
    /// The code works on the first and is to run on the second.
    Upgrade(Version, Version),
    /// The code is to run on all of these, oldest first.
    Support(Vec<Version>),
}

impl Comparison {
    pub fn releases(&self) -> Vec<Version> {
        match self {
            Comparison::Upgrade(from, to) => vec![*from, *to],
            Comparison::Support(all) => all.clone(),
        }
    }

    pub fn is_upgrade(&self) -> bool {
        matches!(self, Comparison::Upgrade(..))
    }

    /// What it is called when code that works on `home` raises on `target`.
    pub(super) fn failure(&self, home: Version, target: Version) -> FindingKind {
        if !self.is_upgrade() && target < home { FindingKind::Added } else { FindingKind::Breaks }
    }
}

/// The release that made the last change on the way from `home` to `target`: the later of the two around it.
pub(super) fn boundary<E>(
    home: Version,
    target: Version,
    is_unlike_target: impl Fn(Version) -> Result<bool, E>,
) -> Result<Version, E> {
    let all = releases().into_iter().flat_map(|known| known.all());
    let mut between: Vec<Version> = all.filter(|&one| home.min(target) < one && one < home.max(target)).collect();
    if home < target {
        between.reverse();
    }
    let mut departed = target;
    for release in between {
        if is_unlike_target(release)? {
            return Ok(release.max(departed));
        }
        departed = release;
    }
    Ok(home.max(departed))
}

/// As [`boundary`], for a test that cannot fail.
pub(super) fn changed_in(home: Version, target: Version, is_unlike_target: impl Fn(Version) -> bool) -> Version {
    let Ok(release) = boundary(home, target, |release| Ok::<_, std::convert::Infallible>(is_unlike_target(release)));
    release
}
