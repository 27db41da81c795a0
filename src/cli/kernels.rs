use anyhow::Result;

use super::Status;
use crate::ops::{self, Role, Slot};

/// List the kernels and composites that a spec can name, with their slots
#[derive(clap::Args)]
#[command(after_help = "Example:\n  sporecheck kernels")]
pub(crate) struct Args {}

fn describe(slot: &Slot) -> String {
    let default = slot.default.map(|default| format!(" = {default}")).unwrap_or_default();
    match slot.role {
        Role::Operand => format!("{}: operand{default}", slot.name),
        Role::Operands => format!("{}: operands{default}", slot.name),
        Role::Argument => format!("{}{default}", slot.name),
        Role::Choice(options) => format!("{}: {}", slot.name, options.join(" | ")),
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
