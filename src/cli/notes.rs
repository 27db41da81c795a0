use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::Status;
use crate::error::suggest;
use crate::files;
use crate::spec::notes::{self, Note, Recorded};
use crate::surface::build;

const MAX_RECORDING_BYTES: u64 = 16 << 20;

/// Show the changes outside tensors that `scan` looks for, each with a program and what real builds made of it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  sporecheck notes get-lr-keeps-the-step\n  sporecheck notes --python venv/bin/python --out recordings/notes.json"
)]
pub(crate) struct Args {
    /// The notes to show or to run [default: all]
    #[arg(value_name = "ID")]
    ids: Vec<String>,
    /// Run the programs on this interpreter's build, and exit 1 if an outcome is not the recorded one
    #[arg(long, value_name = "EXE")]
    python: Option<PathBuf>,
    /// With --python: put the outcomes into this recording instead. It is created if there is none
    #[arg(long, value_name = "FILE", requires = "python")]
    out: Option<PathBuf>,
}

fn show(note: &Note, program: &str, out: &mut String) -> std::fmt::Result {
    writeln!(out, "{} ({}; {})\n  {}\n", note.id, note.subject, note.release, note.summary)?;
    program.lines().try_for_each(|line| writeln!(out, "    {line}"))?;
    writeln!(out)?;
    for run in note.outcomes().chunk_by(|a, b| a.outcome == b.outcome) {
        let builds: Vec<&str> = run.iter().map(|recorded| recorded.build).collect();
        writeln!(out, "  {}: {}", builds.join(", "), run[0].outcome)?;
    }
    writeln!(out)
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let all = notes::embedded()?;
    let runnable: Vec<(&Note, String)> = all.iter().filter_map(|note| Some((note, note.whole_program()?))).collect();
    for id in &args.ids {
        let ids = || runnable.iter().map(|(note, _)| note.id.as_str());
        ensure!(ids().any(|known| known == id), "no note is called `{id}`{}", suggest(id, ids()));
    }
    let chosen: Vec<_> =
        runnable.iter().filter(|(note, _)| args.ids.is_empty() || args.ids.contains(&note.id)).collect();
    let mut text = String::new();
    let Some(python) = &args.python else {
        chosen.iter().try_for_each(|(note, program)| show(note, program, &mut text))?;
        super::print(&text)?;
        return Ok(Status::Clean);
    };

    let read = |path: &PathBuf| {
        let recorded = files::parse_stored::<Recorded>(&files::read_text(path, MAX_RECORDING_BYTES)?);
        recorded.with_context(|| format!("cannot read {} as a recording of notes", path.display()))
    };
    let existing = args.out.as_ref().filter(|path| path.exists()).map(read).transpose()?;
    let ran = build::run_programs(python, &chosen.iter().map(|(_, program)| program.as_str()).collect::<Vec<_>>())?;
    let results = chosen.iter().map(|(note, _)| *note).zip(&ran.outcomes);
    if let Some(path) = &args.out {
        let mut recorded = existing.unwrap_or_default();
        results.for_each(|(note, outcome)| recorded.set(note, &ran.build, outcome));
        files::write(path, serde_json::to_string_pretty(&recorded)? + "\n")?;
        super::print(&format!("Recorded {} programs on {}.\n", chosen.len(), ran.build))?;
        return Ok(Status::Clean);
    }
    let mut agreeing = 0;
    for (note, outcome) in results {
        let outcomes = note.outcomes();
        let expected = outcomes.iter().find(|recorded| recorded.build == ran.build).or(outcomes.last());
        match expected.filter(|expected| expected.outcome != outcome) {
            Some(expected) => writeln!(text, "{} {outcome}; on {} it {}", note.id, expected.build, expected.outcome)?,
            None => agreeing += 1,
        }
    }
    super::print(&format!("{text}{agreeing} of {} programs do on {} as recorded.\n", chosen.len(), ran.build))?;
    Ok(if agreeing == chosen.len() { Status::Clean } else { Status::Findings })
}
