use std::ffi::OsString;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::{Status, options};
use crate::trace::{Trace, Tracing};

const MIN_SIZE: u64 = 1 << 12;

/// Run a program, and keep its calls into MindSpore for `replay`
#[derive(clap::Args)]
#[command(
    override_usage = "sporecheck trace [OPTIONS] (--python <EXE> | --release <RELEASE>) --out <FILE> (<SCRIPT> | -m <MODULE>) [ARGS]...",
    after_help = "It exits as the program does. The trace holds the program's tensors, weights and data included.\n\n\
                  Examples:\n  sporecheck trace --python .venv/bin/python --out train.trace train.py --epochs 1\n  \
                  sporecheck trace --python .venv/bin/python --out tests.trace -m pytest -x tests"
)]
pub(crate) struct Args {
    /// The program's interpreter. Nothing is installed into it
    #[arg(long, value_name = "EXE", required_unless_present = "release")]
    python: Option<PathBuf>,
    /// Run the program on the reference for this release, in an interpreter that has the sporecheck module
    #[arg(long)]
    release: Option<String>,
    /// The trace to write
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// The size budget, such as 200MB. Calls that do not fit are counted
    #[arg(long, value_name = "SIZE", default_value = "1GB", value_parser = size)]
    max_size: u64,
    /// Run a module, as `python -m` does. All that follows is its arguments
    #[arg(short = 'm', value_name = "MODULE", num_args = 1.., allow_hyphen_values = true)]
    module: Vec<OsString>,
    /// The script. All that follows is its arguments
    #[arg(value_name = "SCRIPT", required_unless_present = "module", trailing_var_arg = true)]
    script: Vec<OsString>,
}

fn size(text: &str) -> Result<u64, String> {
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let units = ["b", "k", "m", "g", "t"];
    let unit = unit.to_lowercase();
    let scale = units.iter().zip(0..).find_map(|(letter, power)| match unit.strip_prefix(letter) {
        Some("" | "b") => Some(1000f64.powi(power)),
        Some("ib") => Some(1024f64.powi(power)),
        _ => unit.is_empty().then_some(1.0),
    });
    let bytes = number.trim().parse::<f64>().ok().zip(scale).map(|(number, scale)| (number * scale) as u64);
    bytes
        .filter(|&bytes| bytes >= MIN_SIZE)
        .ok_or_else(|| format!("it must be a size such as 200MB, from {MIN_SIZE} bytes up"))
}

/// The interpreter that sporecheck runs in, if it was installed with pip.
fn own_interpreter() -> PathBuf {
    let program = std::env::args_os().next().map(PathBuf::from);
    let is_python = |path: &PathBuf| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("python"));
    program.filter(is_python).unwrap_or_else(|| "python3".into())
}

pub(crate) fn run(args: Args) -> Result<Status> {
    if let Some(script) = args.script.first().map(Path::new).filter(|_| args.module.is_empty()) {
        script.metadata().with_context(|| format!("cannot find the script {}", script.display()))?;
    }
    let is_precious = args.out.metadata().is_ok_and(|it| it.is_file() && it.len() > 0) && !Trace::is_at(&args.out);
    ensure!(!is_precious, "{} exists and is not a trace; remove it, or choose another --out", args.out.display());
    let flag = (!args.module.is_empty()).then(|| "-m".into());
    let tracing = Tracing {
        interpreter: args.python.unwrap_or_else(own_interpreter),
        args: flag.into_iter().chain(args.module).chain(args.script).collect(),
        release: args.release.as_deref().map(options::release).transpose()?,
        out: args.out,
        max_size: args.max_size,
    };
    match tracing.start()? {}
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_size_has_a_decimal_or_binary_unit() {
        for (text, bytes) in [("5000", 5000), ("1.5MB", 1_500_000), ("2 g", 2_000_000_000), ("8KiB", 8192)] {
            assert_eq!(super::size(text), Ok(bytes));
        }
        assert!(["", "-1GB", "12", "5 parsecs", "nan"].iter().all(|text| super::size(text).is_err()));
    }
}
