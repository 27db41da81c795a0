//! Release numbers, and ranges of them or of other numbers.

use std::fmt;
use std::str::FromStr;

use crate::from_text::scalar;

/// `X.Y.Z`, ordered as numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Version([u32; 3]);

impl Version {
    /// The release that a build's version string selects: a `.dev` or `rc` build selects the one that it precedes.
    pub fn of_build(text: &str) -> Result<Version, String> {
        let end = [".dev", "-rc", ".rc", "rc", "+", ".post"].iter().filter_map(|suffix| text.find(suffix)).min();
        text[..end.unwrap_or(text.len())].parse()
    }

    /// Without a patch number of 0.
    pub fn short(self) -> String {
        let whole = self.to_string();
        whole.strip_suffix(".0").unwrap_or(&whole).to_owned()
    }

    pub fn same_minor(self, other: Version) -> bool {
        self.0[..2] == other.0[..2]
    }
}

impl FromStr for Version {
    type Err = String;

    fn from_str(text: &str) -> Result<Version, String> {
        let parts: Option<Vec<u32>> = text.trim_start_matches('v').split('.').map(|part| part.parse().ok()).collect();
        match parts.as_deref() {
            Some(&[major, minor]) => Ok(Version([major, minor, 0])),
            Some(&[major, minor, patch]) => Ok(Version([major, minor, patch])),
            _ => Err(format!("`{text}` is not a release; write X.Y or X.Y.Z")),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [major, minor, patch] = self.0;
        f.pad(&format!("{major}.{minor}.{patch}"))
    }
}

impl serde::Serialize for Version {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

scalar!(Version, "A release, X.Y.Z.");

/// `A..B`, `A..`, `..B` or `A`, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span<T> {
    pub from: Option<T>,
    pub to: Option<T>,
}

impl<T: PartialOrd> Span<T> {
    pub fn contains(&self, value: T) -> bool {
        self.from.as_ref().is_none_or(|from| *from <= value) && self.to.as_ref().is_none_or(|to| value <= *to)
    }
}

impl<T: FromStr> FromStr for Span<T> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let end = |end: &str| match end.trim() {
            "" => Ok(None),
            end => end.parse().map(Some).map_err(|_| format!("`{text}` is not a range; write A, A..B, A.. or ..B")),
        };
        let (from, to) = text.split_once("..").unwrap_or((text, text));
        Ok(Span { from: end(from)?, to: end(to)? })
    }
}

pub(crate) type Range = Span<f64>;
scalar!(Range, "A number or a range: 2, 1..3, 1.. or ..3, with both ends included.");
