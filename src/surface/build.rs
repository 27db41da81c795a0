//! Asks a real build about itself, with a script that runs in its interpreter.

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use crate::spec::package::Snapshot;

/// Runs `script` with the path of its answer and then `arguments`, in a folder that takes what MindSpore leaves behind.
pub(super) fn ask<T: DeserializeOwned>(python: &Path, script: &str, arguments: &[impl AsRef<OsStr>]) -> Result<T> {
    let folder = tempfile::tempdir()?;
    let (script_path, answer) = (folder.path().join("ask.py"), folder.path().join("answer.json"));
    fs_err::write(&script_path, script)?;
    let cannot_start = || format!("cannot start {}", python.display());
    let output = Command::new(std::path::absolute(which::which(python).with_context(cannot_start)?)?)
        .args([&script_path, &answer])
        .args(arguments)
        .current_dir(folder.path())
        .stdin(Stdio::null())
        .output()
        .with_context(cannot_start)?;
    if !output.status.success() || !answer.exists() {
        let log = String::from_utf8_lossy(&output.stderr);
        let cause = log.lines().rfind(|line| !line.trim().is_empty()).unwrap_or("it gave no reason");
        bail!("{} could not read mindspore: {cause}", python.display());
    }
    Ok(serde_json::from_slice(&fs_err::read(answer)?)?)
}

#[derive(Deserialize)]
pub(crate) struct Description {
    pub version: String,
    pub scopes: Snapshot,
}

/// Every scope of the build that `python` has, or of the package in the folder `source`.
pub(crate) fn describe(python: &Path, source: Option<&Path>) -> Result<Description> {
    let source = source.map(fs_err::canonicalize).transpose()?;
    // Python would fall back on the interpreter's own build, and that would be recorded under the wrong release.
    if let Some(folder) = source.as_ref().filter(|folder| !folder.join("mindspore/__init__.py").is_file()) {
        bail!("{} holds no `mindspore` package", folder.display());
    }
    ask(python, include_str!("describe_package.py"), source.as_slice())
}

#[derive(Deserialize)]
pub(crate) struct Outcomes {
    /// The build's own version string.
    pub build: String,
    pub outcomes: Vec<String>,
}

/// What each program comes to on the build that `python` has.
pub(crate) fn run_programs(python: &Path, programs: &[&str]) -> Result<Outcomes> {
    ask(python, include_str!("run_programs.py"), programs)
}
