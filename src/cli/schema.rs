use anyhow::Result;

use super::Status;
use super::scope::ScopeFile;
use crate::reference::spec_schema;
use crate::spec::expectations::ExpectationFile;

/// Print the JSON Schema of a spec, an expectation file or a scope file, for your editor
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck schema > my-specs/schema.json")]
pub(crate) struct Args {
    #[arg(default_value = "spec", value_parser = ["spec", "expectations", "scope"])]
    kind: String,
}

pub(crate) fn run(args: Args) -> Result<Status> {
    let schema = match args.kind.as_str() {
        "spec" => spec_schema(),
        "scope" => schemars::schema_for!(ScopeFile).to_value(),
        _ => schemars::schema_for!(ExpectationFile).to_value(),
    };
    super::print(&format!("{schema:#}\n"))?;
    Ok(Status::Clean)
}
