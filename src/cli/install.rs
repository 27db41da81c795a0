use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};

use super::{Status, options};
use crate::files;
use crate::spec::releases;
use crate::target::{catch_interrupts, interrupted};

/// What every build needs and does not ask for.
const COMPANIONS: [&str; 2] = ["numpy<2", "setuptools"];

/// Install a real build in a cached virtual environment, and print its interpreter
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck run --python \"$(sporecheck install 2.7)\"")]
pub(crate) struct Args {
    release: String,
    /// The interpreter to base it on [default: one that the build supports]
    #[arg(long, value_name = "EXE")]
    python: Option<PathBuf>,
    /// Where builds are kept. Each takes about 3 GB [default: sporecheck in your cache folder]
    #[arg(long, value_name = "DIR", env = "SPORECHECK_CACHE")]
    cache: Option<PathBuf>,
}

/// An installed interpreter of Python `version`.
fn find_python(version: &str) -> Option<PathBuf> {
    let mut command = Command::new(format!("python{version}"));
    // A pyenv shim runs only the version that is selected.
    let output =
        command.env("PYENV_VERSION", version).args(["-c", "import sys; print(sys.executable)"]).output().ok()?;
    output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().into())
}

/// Runs an installer with its progress on standard error, as standard output is for the interpreter's path alone.
fn step(command: &mut Command, what: &str) -> Result<()> {
    let status = command.stdin(Stdio::null()).stdout(std::io::stderr()).status();
    ensure!(!interrupted(), "interrupted; run the command again to start over");
    let status = status.with_context(|| format!("cannot start {}", Path::new(command.get_program()).display()))?;
    ensure!(status.success(), "cannot {what} ({status})");
    Ok(())
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let version = options::release(&args.release)?;
    let release = &releases()?.releases[&version];
    let Some(requirement) = release.install.first() else {
        bail!(
            "no build of {version} is on PyPI; install one from mindspore.cn in a virtual environment, and pass its interpreter to `sporecheck run --python`"
        );
    };
    let cache = args
        .cache
        .or_else(|| Some(dirs::cache_dir()?.join("sporecheck")))
        .context("there is no cache folder; pass --cache")?;
    fs_err::create_dir_all(&cache)?;
    let folder = std::path::absolute(cache.join(version.to_string()))?;
    let interpreter = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    // Written last, so that an install that was cut short is not taken for a whole one.
    let receipt = folder.join("sporecheck-installed");
    let lock = std::fs::File::create(cache.join(format!("{version}.lock")))
        .with_context(|| format!("cannot write in {}", cache.display()))?;
    lock.lock()?;
    if !(receipt.exists() && interpreter.exists()) {
        catch_interrupts();
        super::note(format_args!("Installing {requirement} in {}", folder.display()));
        if folder.exists() {
            fs_err::remove_dir_all(&folder)?;
        }
        let base = args.python.or_else(|| release.python.iter().find_map(|version| find_python(version)));
        let mut installer = match (which::which("uv"), base) {
            (Ok(uv), base) => {
                let base = base.or(release.python.first().map(PathBuf::from)).unwrap_or_default();
                step(
                    Command::new(&uv).args(["venv", "--python"]).args([&base, &folder]),
                    "make the virtual environment",
                )?;
                let mut installer = Command::new(uv);
                installer.args(["pip", "install", "--python"]).arg(&interpreter);
                installer
            }
            (Err(_), Some(base)) => {
                step(Command::new(base).args(["-m", "venv"]).arg(&folder), "make the virtual environment")?;
                let mut installer = Command::new(&interpreter);
                installer.args(["-m", "pip", "install"]);
                installer
            }
            (Err(_), None) => {
                bail!("{version} needs Python {}; install it or uv, or pass --python", release.python.join(" or "))
            }
        };
        step(installer.args(&release.install).args(COMPANIONS), &format!("install {requirement}"))?;
        files::write(&receipt, requirement)?;
    }
    if requirement.contains(".dev") {
        super::note(format_args!("note: this is a nightly build that precedes {version}, which is not on PyPI"));
    }
    super::print(&format!("{}\n", interpreter.display()))?;
    Ok(Status::Clean)
}
