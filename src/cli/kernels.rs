use anyhow::Result;

use super::Status;
use crate::ops::{self, Role, Slot};

/// List the ops that a spec can name, with their slots and options
#[derive(clap::Args)]
#[command(visible_alias = "ops", after_help = "Example:\n  sporecheck kernels")]
pub(crate) struct Args {}

fn describe(slot: &Slot) -> String {
    let default = slot.default.map(|default| format!(" = {default}")).unwrap_or_default();
    match slot.role {
        Role::Operand => format!("{}: operand{default}", slot.name),
        Role::Operands => format!("{}: operands{default}", slot.name),
        Role::Argument => format!("{}{default}", slot.name),
        Role::Option(options) => format!("{}: {}", slot.name, options.values().collect::<Vec<_>>().join(" | ")),
    }
}

pub(crate) fn run(_: Args) -> Result<Status> {
    let line = |op: &ops::Op| {
        let own = op.slots().count() - 1;
        format!("{}({})\n", op.name, op.slots().take(own).map(describe).collect::<Vec<_>>().join(", "))
    };
    super::print(&ops::all().map(line).collect::<String>())?;
    Ok(Status::Clean)
}
