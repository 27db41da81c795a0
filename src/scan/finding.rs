//! What a scan reports.

use serde::Serialize;

use crate::spec::Version;
use crate::{Mode, Platform};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    /// Both releases return, with different results.
    Silent,
    /// It returned, and now raises.
    Breaks,
    /// An older release of the supported range raises.
    Added,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Kind::Silent => "silent",
            Kind::Breaks => "breaks",
            Kind::Added => "added",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Confidence {
    Certain,
    Possible,
}

#[derive(Clone, Serialize)]
pub(crate) struct Behaviour {
    pub release: Version,
    /// Such as `returns float32[2]`.
    pub does: String,
}

/// Where something is. In a notebook, lines count from the start of the cell.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) struct Place {
    pub path: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cell: Option<usize>,
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
    /// The line of the file itself, which differs in a notebook.
    #[serde(skip)]
    pub file_line: usize,
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let cell = self.cell.map(|cell| format!(":cell {cell}")).unwrap_or_default();
        write!(f, "{}{cell}:{}:{}", self.path, self.line, self.column)
    }
}

#[derive(Serialize)]
pub(crate) struct Finding {
    #[serde(flatten)]
    pub place: Place,
    /// The length of the name or operator, in characters.
    #[serde(skip)]
    pub width: usize,
    pub api: String,
    pub kind: Kind,
    pub confidence: Confidence,
    /// All that must hold for a possible finding to be real.
    pub conditions: Vec<String>,
    /// The release that made the change.
    pub release: Version,
    pub mode: Mode,
    pub summary: Option<String>,
    pub source: String,
    /// The types of the arguments for which `before` and `after` hold.
    pub example: Option<String>,
    pub before: Behaviour,
    pub after: Behaviour,
    /// The call in a form that the reference shows to be the same on every release.
    pub portable: Option<String>,
    /// The spec's advice, where no such form was found.
    pub suggestion: Option<String>,
    pub fixable: bool,
    #[serde(skip)]
    pub edits: Vec<super::rewrite::Edit>,
}

impl Finding {
    pub fn is_certain(&self) -> bool {
        self.confidence == Confidence::Certain
    }
}

#[derive(Serialize)]
pub(crate) struct Warning {
    #[serde(flatten)]
    pub place: Place,
    pub message: String,
}

/// The oldest release that has every name that the code uses.
#[derive(Serialize)]
pub(crate) struct Requirement {
    /// None if no release has them all.
    pub release: Option<Version>,
    /// The names that the release before it lacks.
    pub needed_by: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct Report {
    pub format: u32,
    pub from: Version,
    pub to: Version,
    pub platform: Platform,
    /// The profiles whose behaviour is read from source, because there is no build to measure.
    pub from_source: Vec<String>,
    pub files: usize,
    pub findings: Vec<Finding>,
    pub suppressed: usize,
    pub in_baseline: usize,
    pub fixed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requires: Option<Requirement>,
    pub warnings: Vec<Warning>,
    /// What `--fix` does, as a unified diff.
    #[serde(skip)]
    pub patch: String,
}
