//! `notes/`: changes that have no call to evaluate, such as those to headers, gradients and documentation.

use serde::{Deserialize, Serialize};

use super::{Version, releases, yaml};
use crate::Error;

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Note {
    /// The names that it is about.
    pub subject: String,
    pub kind: NoteKind,
    pub release: Version,
    pub summary: String,
    /// The upstream tag and path that show it.
    pub source: String,
    /// The ids of the version-diff rows that it accounts for.
    pub rows: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum NoteKind {
    /// The C and C++ interface.
    Header,
    /// Python behaviour outside what the specs model.
    Python,
    Gradient,
    Recompute,
    /// Code changed, and results did not.
    Refactor,
    Documentation,
}

/// Every note, oldest release first. A release's notes are in `notes/X.Y.Z.yaml`.
pub(crate) fn embedded() -> Result<Vec<Note>, Error> {
    let mut notes = Vec::new();
    for release in releases()?.all() {
        let path = format!("specs/notes/{release}.yaml");
        let text = super::embedded(&path);
        if !text.is_empty() {
            notes.extend(yaml::parse::<Vec<Note>>(&path, text)?);
        }
    }
    Ok(notes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_loaded_and_holds_the_notes_of_its_release() {
        let loaded = embedded().unwrap();
        for file in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/specs/notes")).unwrap() {
            let path = file.unwrap().path();
            let release: Version = path.file_stem().unwrap().to_str().unwrap().parse().unwrap();
            let written: Vec<Note> = serde_yaml::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
            assert!(written.iter().all(|note| note.release == release), "{}", path.display());
            assert_eq!(loaded.iter().filter(|note| note.release == release).count(), written.len());
        }
    }
}
