//! A real program's calls, kept in a file and replayed elsewhere. `docs/trace.md` is the manual.
//!
//! `sporecheck_tracer` writes the file from inside the program's interpreter, and `launch` puts it there. `file` reads
//! it, `case` makes a program of each call that `policy` allows, and `replay` holds a target to what was recorded.

mod case;
mod file;
mod forecast;
mod launch;
mod outline;
mod policy;
mod replay;
pub(crate) mod results;

pub(crate) use file::{Site, Trace};
pub(crate) use forecast::Forecast;
pub(crate) use launch::Tracing;
pub(crate) use replay::Replay;
