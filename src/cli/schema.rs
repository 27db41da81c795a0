use anyhow::Result;

use super::Status;
use crate::reference::spec_schema;
use crate::spec::expectations::ExpectationFile;

/// Print the JSON Schema of a spec or an expectation file, for your editor
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck schema > my-specs/schema.json")]
pub(crate) struct Args {
    #[arg(default_value = "spec", value_parser = ["spec", "expectations"])]
    kind: String,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let schema = if args.kind == "spec" { spec_schema() } else { schemars::schema_for!(ExpectationFile).to_value() };
    super::print(&format!("{schema:#}\n"))?;
    Ok(Status::Clean)
}
