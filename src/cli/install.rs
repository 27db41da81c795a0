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
    /// A release, or the path or URL of a wheel
    #[arg(value_name = "RELEASE|WHEEL")]
    build: String,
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

/// What to install.
struct Build {
    /// The name of its folder in the cache.
    name: String,
    /// MindSpore's first.
    requirements: Vec<String>,
    /// The Python versions that it runs on, best first.
    python: Vec<String>,
}

impl Build {
    fn of_release(text: &str) -> Result<Build> {
        let version = options::release(text)?;
        let release = &releases()?.releases[&version];
        ensure!(
            !release.install.is_empty(),
            "no build of {version} is on PyPI; pass the path or URL of its wheel, which mindspore.cn has"
        );
        Ok(Build { name: version.to_string(), requirements: release.install.clone(), python: release.python.clone() })
    }

    /// A wheel's name has its version and its Python: `mindspore-2.2.14-cp39-cp39-linux_x86_64.whl`.
    fn of_wheel(place: &str) -> Result<Build> {
        let file = place.rsplit(['/', '\\']).next().unwrap_or(place);
        let fields: Vec<&str> = file.trim_end_matches(".whl").split('-').collect();
        let (&[_, version, ..], Some(minor)) = (&fields[..], fields.iter().find_map(|it| it.strip_prefix("cp3")))
        else {
            bail!("{file} is not named as a wheel of MindSpore is, with a version and a tag such as cp39");
        };
        ensure!(place.contains("://") || Path::new(place).is_file(), "there is no file {place}");
        // What a release needs besides its wheel, its other builds need too.
        let listed = releases()?.select(version).ok().map(|release| releases().map(|all| &all.releases[&release]));
        let others = listed.transpose()?.into_iter().flat_map(|release| release.install.iter().skip(1).cloned());
        let requirements = [place.to_owned()].into_iter().chain(others).collect();
        Ok(Build { name: fields.join("-"), requirements, python: vec![format!("3.{minor}")] })
    }
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let is_wheel = args.build.ends_with(".whl");
    let build = if is_wheel { Build::of_wheel(&args.build) } else { Build::of_release(&args.build) }?;
    let (name, requirement) = (&build.name, &build.requirements[0]);
    let cache = args
        .cache
        .or_else(|| Some(dirs::cache_dir()?.join("sporecheck")))
        .context("there is no cache folder; pass --cache")?;
    fs_err::create_dir_all(&cache)?;
    let folder = std::path::absolute(cache.join(name))?;
    let interpreter = folder.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" });
    // Written last, so that an install that was cut short is not taken for a whole one.
    let receipt = folder.join("sporecheck-installed");
    let lock = std::fs::File::create(cache.join(format!("{name}.lock")))
        .with_context(|| format!("cannot write in {}", cache.display()))?;
    lock.lock()?;
    if !(receipt.exists() && interpreter.exists()) {
        catch_interrupts();
        super::note(format_args!("Installing {requirement} in {}", folder.display()));
        if folder.exists() {
            fs_err::remove_dir_all(&folder)?;
        }
        let base = args.python.or_else(|| build.python.iter().find_map(|version| find_python(version)));
        let mut installer = match (which::which("uv"), base) {
            (Ok(uv), base) => {
                let base = base.or(build.python.first().map(PathBuf::from)).unwrap_or_default();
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
                bail!("{name} needs Python {}; install it or uv, or pass --python", build.python.join(" or "))
            }
        };
        step(installer.args(&build.requirements).args(COMPANIONS), &format!("install {requirement}"))?;
        files::write(&receipt, requirement)?;
    }
    if requirement.contains(".dev") && !is_wheel {
        super::note(format_args!("note: this is a nightly build that precedes {name}, which is not on PyPI"));
    }
    super::print(&format!("{}\n", interpreter.display()))?;
    Ok(Status::Clean)
}
