//! `specs/usage.txt`: how often real projects call each name.

use std::collections::HashMap;
use std::sync::LazyLock;

/// The call sites of `api`. A note's subject may name a keyword too, which is ignored.
pub(crate) fn call_sites(api: &str) -> usize {
    static SITES: LazyLock<HashMap<&str, usize>> = LazyLock::new(|| {
        let rows = include_str!("../../specs/usage.txt").lines().filter_map(|line| {
            let (count, names) = line.split_once(' ')?;
            let count: usize = count.parse().ok()?;
            Some(names.split(' ').map(move |name| (name, count)))
        });
        rows.flatten().collect()
    });
    SITES.get(api.split('(').next().unwrap_or(api)).copied().unwrap_or(0)
}
