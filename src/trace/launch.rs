//! Starts the user's program with the tracer in its interpreter.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::json;
use sporecheck_kernels::shape::MAX_ELEMENTS;

use super::file;
use crate::files;
use crate::spec::Version;

macro_rules! sources {
    ($($path:literal),* $(,)?) => { [$(($path, include_str!($path))),*] };
}

const TRACER: [(&str, &str); 9] = sources![
    "sitecustomize.py",
    "sporecheck_tracer/__init__.py",
    "sporecheck_tracer/capture.py",
    "sporecheck_tracer/eager.py",
    "sporecheck_tracer/frames.py",
    "sporecheck_tracer/instances.py",
    "sporecheck_tracer/recorder.py",
    "sporecheck_tracer/store.py",
    "sporecheck_tracer/watch.py",
];

pub(crate) struct Tracing {
    pub interpreter: PathBuf,
    /// What follows the interpreter on its command line.
    pub args: Vec<OsString>,
    /// The release whose reference stands in for `mindspore`.
    pub release: Option<Version>,
    pub out: PathBuf,
    /// In bytes.
    pub max_size: u64,
}

impl Tracing {
    /// Becomes the program, so that its input, output, signals and exit status are its own. It returns only to fail.
    pub fn start(&self) -> Result<std::convert::Infallible> {
        // The tracer removes the folder once it is loaded.
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        for (path, source) in TRACER {
            let path = folder.path().join(path);
            fs_err::create_dir_all(path.parent().unwrap_or(folder.path()))?;
            fs_err::write(path, source)?;
        }
        self.check_interpreter(folder.path())?;
        ensure!(self.out.metadata().map_or(true, |it| it.is_file()), "{} is not a regular file", self.out.display());
        let settings = json!({
            "out": utf8(&std::path::absolute(&self.out)?)?,
            "name": utf8(&self.out)?,
            "folder": utf8(&std::env::current_dir()?)?,
            "python_path": std::env::var("PYTHONPATH").ok(),
            "release": self.release,
            "max_size": self.max_size,
            "max_elements": MAX_ELEMENTS,
            "max_call_bytes": file::MAX_CALL_BYTES / 2,
        });
        files::write(&self.out, file::empty())?;
        let error = become_program(self.python(folder.path())?.args(&self.args).env(SETTINGS, settings.to_string()));
        Err(error).with_context(|| format!("cannot start {}", self.interpreter.display()))
    }

    fn python(&self, tracer: &Path) -> Result<Command> {
        let own = std::env::var_os("PYTHONPATH").filter(|paths| !paths.is_empty());
        let paths = [tracer.to_owned()].into_iter().chain(own.iter().flat_map(std::env::split_paths));
        let mut command = Command::new(&self.interpreter);
        command.env("PYTHONPATH", std::env::join_paths(paths)?).env_remove(SETTINGS);
        Ok(command)
    }

    /// Once the program runs, nothing is left to tell the user that it was not traced.
    fn check_interpreter(&self, tracer: &Path) -> Result<()> {
        let name = self.interpreter.display();
        let probe = "import importlib.util, sys; sys.modules['sporecheck_tracer']; \
                     print('tracer', importlib.util.find_spec('sporecheck') and 'reference')";
        let output = self.python(tracer)?.args(["-c", probe]).stdin(Stdio::null()).output();
        let answer = output.with_context(|| format!("cannot start {name}"))?.stdout;
        let answer = String::from_utf8_lossy(&answer);
        ensure!(
            answer.contains("tracer"),
            "{name} did not load the tracer: it must be Python 3.7 or later, and read PYTHONPATH"
        );
        ensure!(
            self.release.is_none() || answer.contains("reference"),
            "--release needs the sporecheck module, which {name} lacks; install it there, or name another with --python"
        );
        Ok(())
    }
}

const SETTINGS: &str = "SPORECHECK_TRACE";

fn utf8(path: &Path) -> Result<String> {
    Ok(path.to_str().with_context(|| format!("{} is not UTF-8", path.display()))?.to_owned())
}

#[cfg(unix)]
fn become_program(command: &mut Command) -> std::io::Error {
    std::os::unix::process::CommandExt::exec(command)
}

#[cfg(not(unix))]
fn become_program(_: &mut Command) -> std::io::Error {
    std::io::Error::new(std::io::ErrorKind::Unsupported, "tracing needs Linux or macOS")
}
