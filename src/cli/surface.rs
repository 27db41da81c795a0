use std::path::PathBuf;

use super::Status;
use super::options::SpecOptions;
use crate::surface::render::{self, Style};
use crate::surface::{Edit, Language, compare_packages};

/// Compare the Python names and C++ headers of two MindSpore packages, without importing them
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  sporecheck surface mindspore-2.6.0-*.whl venv/lib/python3.11/site-packages/mindspore"
)]
pub(crate) struct Args {
    /// A wheel, or an installed `mindspore` folder
    old: PathBuf,
    /// The wheel or folder to compare it with
    new: PathBuf,
    /// How to write the report
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Compare one half of the packages
    #[arg(long, value_enum, value_name = "LANGUAGE")]
    only: Option<Language>,
    /// Exit with 1 if there is a change of this kind (repeatable)
    #[arg(long, value_enum, value_name = "KIND", value_delimiter = ',')]
    fail_on: Vec<Edit>,
    #[command(flatten)]
    specs: SpecOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    Json,
}

pub(crate) fn run(args: Args) -> anyhow::Result<Status> {
    let catalog = args.specs.catalog()?;
    let report = compare_packages(&args.old, &args.new, args.only, |api| catalog.index(api).is_some())?;
    report.warnings.iter().for_each(super::warn);
    let mut text = String::new();
    match args.format {
        Format::Text => render::write(&report, Style::Text, &mut text)?,
        Format::Markdown => render::write(&report, Style::Markdown, &mut text)?,
        Format::Json => text = serde_json::to_string_pretty(&report)? + "\n",
    }
    super::print(&text)?;
    let gated = report.changes.iter().any(|change| args.fail_on.contains(&change.kind));
    Ok(if gated { Status::Findings } else { Status::Clean })
}
