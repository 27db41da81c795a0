//! `notes/`: changes that have no call to evaluate, such as those to headers, optimizers, options and checkpoints.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use super::trigger::Trigger;
use super::{Version, yaml};
use crate::{Error, files};

/// What every program starts with.
const PRELUDE: &str = "import numpy as np
import mindspore as ms
import mindspore.dataset as ds
from mindspore import Tensor, nn, ops
";

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Note {
    /// Only a note with a program has one.
    #[serde(default)]
    pub id: String,
    /// The names that it is about.
    pub subject: String,
    pub kind: NoteKind,
    pub release: Version,
    /// Where the change cannot be dated: the last release known to lack it.
    pub after: Option<Version>,
    pub summary: String,
    /// The upstream tag and path that show it. One that was seen only on builds has none.
    pub source: Option<String>,
    /// The ids of the version-diff rows that it accounts for.
    #[serde(default)]
    pub rows: Vec<String>,
    pub trigger: Option<Trigger>,
    /// Python whose last line has another value after the change, or raises on one side.
    pub program: Option<String>,
}

/// `recordings/notes.json`: what each program came to on each build.
#[derive(Deserialize, Serialize)]
pub(crate) struct Recorded {
    format: u32,
    notes: BTreeMap<String, Runs>,
}

#[derive(Default, Deserialize, Serialize)]
struct Runs {
    program: String,
    outcomes: IndexMap<String, String>,
}

impl Default for Recorded {
    fn default() -> Self {
        Recorded { format: files::JSON_FORMAT, notes: BTreeMap::new() }
    }
}

impl Recorded {
    /// Forgets the outcomes of an earlier form of the note's program.
    pub fn set(&mut self, note: &Note, build: &str, outcome: &str) {
        let (runs, program) =
            (self.notes.entry(note.id.clone()).or_default(), note.program.clone().unwrap_or_default());
        if runs.program != program {
            *runs = Runs { program, outcomes: IndexMap::new() };
        }
        runs.outcomes.insert(build.to_owned(), outcome.to_owned());
        runs.outcomes.sort_by_cached_key(|build, _| Version::of_build(build).ok());
    }
}

pub(crate) struct Run {
    pub build: &'static str,
    pub release: Version,
    /// Such as `returns [1.0, 0.5]` or `raises ValueError`.
    pub outcome: &'static str,
}

impl Note {
    pub fn whole_program(&self) -> Option<String> {
        self.program.as_ref().map(|program| format!("{PRELUDE}{program}"))
    }

    /// What its program came to on real builds, oldest first.
    pub fn outcomes(&self) -> Vec<Run> {
        static RECORDED: LazyLock<Option<Recorded>> =
            LazyLock::new(|| serde_json::from_str(include_str!("../../recordings/notes.json")).ok());
        let runs = RECORDED.as_ref().and_then(|recorded| recorded.notes.get(&self.id));
        let current = runs.filter(|runs| Some(&runs.program) == self.program.as_ref());
        let run = |(build, outcome): (&'static String, &'static String)| {
            Some(Run { build, release: Version::of_build(build).ok()?, outcome })
        };
        current.into_iter().flat_map(|runs| &runs.outcomes).filter_map(run).collect()
    }

    /// The outcome on `release`, or else on the nearest build on the same side of the change, which it then names.
    pub fn outcome_on(&self, release: Version) -> Option<String> {
        let mut runs = self.outcomes();
        runs.retain(|run| (run.release < self.release) == (release < self.release));
        let nearest = runs.iter().rposition(|run| run.release <= release).unwrap_or(0);
        let Run { build, outcome, .. } = runs.into_iter().nth(nearest)?;
        Some(if build == release.to_string() { outcome.to_owned() } else { format!("{outcome} (measured on {build})") })
    }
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
    for path in super::catalog::embedded_under("specs/notes/") {
        notes.extend(yaml::parse::<Vec<Note>>(path, super::embedded(path))?);
    }
    notes.sort_by_key(|note| note.release);
    Ok(notes)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::spec::trigger::Effect;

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

    #[test]
    fn each_program_changes_on_the_real_builds_where_and_how_its_note_says() {
        let notes = embedded().unwrap();
        let with_program: Vec<&Note> = notes.iter().filter(|note| note.program.is_some()).collect();
        assert!(with_program.len() >= 40);
        assert!(notes.iter().all(|note| note.program.is_some() == note.trigger.is_some()));
        for note in with_program {
            let (before, after): (Vec<Run>, _) =
                note.outcomes().into_iter().partition(|run| run.release < note.release);
            assert!(!before.is_empty() && !after.is_empty(), "{} is not recorded", note.id);
            let (last, first) = (before[before.len() - 1].outcome, after[0].outcome);
            let returns = match note.trigger.as_ref().unwrap().effect {
                Effect::Silent => [true, true],
                Effect::Breaks => [true, false],
                Effect::Added => [false, true],
            };
            assert!(last != first && [last, first].map(|it| it.starts_with("returns")) == returns, "{}", note.id);
            assert!(before.iter().all(|run| run.outcome == last), "{} changes earlier", note.id);
            assert!(after.iter().all(|run| run.outcome == first), "{} changes again", note.id);
        }
    }
}
