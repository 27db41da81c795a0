//! The commands, as a user runs them.

mod diff;
mod docs;
mod index;
#[cfg(target_os = "linux")]
mod limits;
mod names;
mod reference;
mod scan;
mod scan_fix;
mod scan_package;
mod scan_project;
mod site;
mod stored;
mod surface;
mod trace;

use std::path::Path;
use std::process::Command;

/// A temporary folder in which the command runs.
struct Project(tempfile::TempDir);

struct Ran {
    status: i32,
    stdout: String,
    stderr: String,
}

impl Project {
    fn with(files: &[(&str, &str)]) -> Project {
        let project = Project(tempfile::tempdir().unwrap());
        files.iter().for_each(|(path, text)| project.write(path, text));
        project
    }

    fn root(&self) -> &Path {
        self.0.path()
    }

    fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        let path = self.root().join(path);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, contents).unwrap();
    }

    fn read(&self, path: &str) -> String {
        std::fs::read_to_string(self.root().join(path)).unwrap()
    }

    /// Runs sporecheck with the words of `line`, split as a shell would.
    fn run(&self, line: &str) -> Ran {
        self.finish(&mut Command::new(env!("CARGO_BIN_EXE_sporecheck")), line)
    }

    fn finish(&self, command: &mut Command, line: &str) -> Ran {
        let output = command.args(shlex::split(line).unwrap()).current_dir(self.root()).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Ran { status: output.status.code().unwrap(), stdout, stderr }
    }
}

impl Ran {
    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|error| panic!("{error}: {}", self.stderr))
    }

    #[track_caller]
    fn assert_refused(&self, cause: &str) {
        assert!(self.status == 2 && self.stderr.contains(cause), "exit {}: {}", self.status, self.stderr);
    }
}
