//! One difference between two packages.

use serde::Serialize;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Edit {
    Removed,
    Changed,
    Moved,
    Added,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Language {
    /// Python modules
    Python,
    /// C and C++ headers
    Cpp,
}

impl Language {
    pub(super) fn separator(self) -> &'static str {
        match self {
            Self::Python => ".",
            Self::Cpp => "::",
        }
    }
}

#[derive(Serialize)]
pub(crate) struct Change {
    pub(super) symbol: String,
    pub(crate) kind: Edit,
    pub(super) language: Language,
    /// The signature, or for a move the place, on each side.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) old: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) new: Option<String>,
}

impl Change {
    pub(super) fn new(symbol: &str, kind: Edit, language: Language, old: Option<&str>, new: Option<&str>) -> Self {
        Self { symbol: symbol.to_owned(), kind, language, old: old.map(str::to_owned), new: new.map(str::to_owned) }
    }
}
