//! How the releases disagree on a call.

use std::sync::Arc;

use super::observation::Difference;
use super::portable::Rewrite;
use crate::scan::finding::{Behaviour, Doubt, FindingKind};
use crate::spec::Version;
use crate::{DType, Reference};

/// Something that a trial assumes of an unknown argument, and that few programs pass.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Oddity {
    DType(DType),
    /// A tuple as the operand of arithmetic.
    Sequence,
}

/// How one release departs from the one on which the call was surveyed. It is cheap, where a [`Verdict`] is not.
pub(crate) struct Departure {
    pub(super) target: Arc<Reference>,
    /// The place of a trial that shows it.
    pub(super) witness: usize,
    pub(super) difference: Difference,
    pub(super) doubt: Option<Doubt>,
    /// Whether it matters only to code that writes in place, as a copy that became a view does.
    pub needs_write: bool,
    /// If any, it shows only with one of these.
    pub only_with: Vec<Oddity>,
}

pub(crate) struct Verdict {
    pub kind: FindingKind,
    /// What must hold for the releases to differ. None if they always do.
    pub doubt: Option<Doubt>,
    /// The release that made the change.
    pub release: Version,
    pub summary: Option<String>,
    /// The types of the arguments for which `before` and `after` hold.
    pub example: Option<String>,
    pub before: Behaviour,
    pub after: Behaviour,
    /// A form that the reference shows to do on every release what the call did.
    pub rewrite: Option<Rewrite>,
    /// The form that the spec suggests.
    pub suggestion: Option<String>,
}
