//! Judges uses of MindSpore by the package index and the notes, which know all of it but none of its results.

pub(super) mod lost;
mod moves;
pub(super) mod relocation;
pub(super) mod signatures;
pub(super) mod triggers;
