//! What a scan reports.

use serde::Serialize;

use super::coverage::{Calls, Unjudged};
use super::edit::Edit;
use crate::spec::Version;
use crate::{Mode, Platform};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum FindingKind {
    /// Both releases return, with different results.
    Silent,
    /// It returned, and now raises.
    Breaks,
    /// An older release of the supported range raises.
    Added,
}

impl FindingKind {
    pub fn name(self) -> &'static str {
        match self {
            FindingKind::Silent => "silent",
            FindingKind::Breaks => "breaks",
            FindingKind::Added => "added",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Confidence {
    Certain,
    Possible,
}

/// What a finding rests on, the most telling first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Basis {
    Behaviour,
    Note,
    Name,
    Signature,
}

/// Something that must hold for a finding to be real.
#[derive(Clone)]
pub(crate) enum Doubt {
    /// A method is called on something that may not be of this class.
    Receiver(String),
    Operand,
    /// Of the program, and likely enough.
    Circumstance(String),
    /// Of the dtypes, ranks or values passed, which most calls will not meet.
    Arguments(String),
    /// That tensors share storage, and one is written to.
    Sharing(String),
    Undated,
    Guarded,
}

/// The rank of the findings that are counted and, unless asked for, not listed.
const UNLIKELY: u8 = 4;

#[derive(Clone, Serialize)]
pub(crate) struct Behaviour {
    pub release: Version,
    /// Such as `returns float32[2]`.
    pub does: String,
}

impl Behaviour {
    pub fn new(release: Version, does: impl Into<String>) -> Behaviour {
        Behaviour { release, does: does.into() }
    }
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
    pub kind: FindingKind,
    pub confidence: Confidence,
    /// All that must hold for a possible finding to be real.
    pub conditions: Vec<String>,
    #[serde(skip)]
    pub doubts: Vec<Doubt>,
    /// 0 if it is certain, and the higher the more has to be assumed.
    pub rank: u8,
    /// Equal for the findings that one answer settles. Groups are numbered from 1 in the order to work through them.
    pub group: usize,
    pub basis: Basis,
    #[serde(skip)]
    pub is_guarded: bool,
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
    /// Where the name is on the release that lacks it here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moved_to: Vec<String>,
    pub fixable: bool,
    #[serde(skip)]
    pub edits: Vec<Edit>,
}

impl Finding {
    /// A certain finding with no place yet. `sides` are what the release that the code works on does, and then the other.
    pub fn new(api: &str, basis: Basis, kind: FindingKind, release: Version, mut sides: [Behaviour; 2]) -> Finding {
        if kind == FindingKind::Added {
            sides.sort_by_key(|side| side.release);
        }
        let [before, after] = sides;
        Finding {
            place: Place::default(),
            width: 1,
            api: api.to_owned(),
            kind,
            confidence: Confidence::Certain,
            conditions: Vec::new(),
            doubts: Vec::new(),
            rank: 0,
            group: 0,
            basis,
            is_guarded: false,
            release,
            mode: Mode::default(),
            summary: None,
            source: String::new(),
            example: None,
            before,
            after,
            portable: None,
            suggestion: None,
            moved_to: Vec::new(),
            fixable: false,
            edits: Vec::new(),
        }
    }

    /// An unlikely finding that will only be counted.
    pub fn unlisted(api: &str, release: Version) -> Finding {
        let sides = [Behaviour::new(release, ""), Behaviour::new(release, "")];
        let finding = Finding::new(api, Basis::Behaviour, FindingKind::Silent, release, sides);
        Finding { confidence: Confidence::Possible, rank: UNLIKELY, ..finding }
    }

    pub fn doubt(&mut self, doubt: Doubt) {
        self.doubts.push(doubt.clone());
        self.is_guarded |= matches!(doubt, Doubt::Guarded);
        let (weight, condition) = match doubt {
            Doubt::Receiver(class) => (1, format!("the receiver is a {class}")),
            Doubt::Operand => (1, "the operand is a Tensor".to_owned()),
            Doubt::Circumstance(condition) | Doubt::Sharing(condition) => (1, condition),
            Doubt::Arguments(condition) => (2, condition),
            Doubt::Undated => (1, "the change, which could not be dated, falls between these releases".to_owned()),
            Doubt::Guarded => (0, "the check of the release around it lets it run".to_owned()),
        };
        self.rank = if self.is_guarded { UNLIKELY } else { self.rank.max((self.rank + weight).min(UNLIKELY - 1)) };
        self.confidence = Confidence::Possible;
        self.conditions.push(condition);
    }

    /// Drops the doubts that have been answered.
    pub fn keep_doubts(&mut self, is_open: impl Fn(&Doubt) -> bool) {
        if !self.doubts.iter().all(&is_open) {
            (self.confidence, self.rank, self.is_guarded) = (Confidence::Certain, 0, false);
            self.conditions.clear();
            std::mem::take(&mut self.doubts).into_iter().filter(is_open).for_each(|doubt| self.doubt(doubt));
        }
    }

    /// Marks a possible finding as one whose conditions nothing in the code points to.
    pub fn set_aside(&mut self) {
        self.rank = UNLIKELY;
    }

    pub fn is_unlikely(&self) -> bool {
        self.rank == UNLIKELY
    }

    pub fn group_key(&self) -> (u8, String, FindingKind, Version, Vec<String>) {
        (self.rank, self.api.clone(), self.kind, self.release, self.conditions.clone())
    }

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
pub(crate) struct Skipped {
    /// Those that could not be read or parsed. Each has a warning, as has each cell.
    pub files: usize,
    pub cells: usize,
    /// Files that were named, and that `--exclude` matches.
    pub excluded: usize,
}

/// What a trace did to the possible findings.
#[derive(Default, Serialize)]
pub(crate) struct Settled {
    /// Those that are now certain.
    pub confirmed: usize,
    /// Those that are left out, as no traced call meets their conditions.
    pub cleared: usize,
    #[serde(skip)]
    pub in_baseline: usize,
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
    /// The findings that a check of the release guards, and those that nothing in the code points to.
    pub guarded: usize,
    pub unlikely: usize,
    pub calls: Calls,
    pub unjudged: Vec<Unjudged>,
    pub skipped: Skipped,
    pub suppressed: usize,
    pub in_baseline: usize,
    pub fixed: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub settled: Option<Settled>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub requires: Option<Requirement>,
    pub warnings: Vec<Warning>,
    /// What `--fix` does, as a unified diff.
    #[serde(skip)]
    pub patch: String,
}
