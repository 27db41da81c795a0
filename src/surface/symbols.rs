//! What one side of a comparison declares, in a form that Python and C++ share.

use std::collections::{BTreeMap, HashSet};

/// The signature of a name whose definition is in a compiled extension.
pub(super) const COMPILED: &str = "<compiled>";

#[derive(Default)]
pub(super) struct Symbol {
    pub(super) signature: String,
    /// The module or header that defines it.
    pub(super) location: String,
    pub(super) members: BTreeMap<String, String>,
    /// Indices into [`Table::symbols`].
    pub(super) bases: Vec<usize>,
    /// A direct base is compiled, so the class may have members that its source does not show.
    pub(super) extends_compiled: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    /// The name by which users know the symbol: `mindspore.Tensor`.
    Primary,
    /// A longer way to the same thing: `mindspore.common.Tensor`.
    Spelling,
    /// Reachable only because a module imports it for its own use.
    Incidental,
}

#[derive(Clone, Copy)]
pub(super) struct Name {
    pub(super) symbol: usize,
    pub(super) standing: Standing,
}

#[derive(Default)]
pub(super) struct Table {
    pub(super) symbols: Vec<Symbol>,
    pub(super) names: BTreeMap<String, Name>,
}

impl Table {
    pub(super) fn symbol(&self, name: Name) -> &Symbol {
        &self.symbols[name.symbol]
    }

    /// The signature of a member that `symbol` gets from a base, and the base that declares it.
    pub(super) fn inherited(&self, symbol: &Symbol, member: &str) -> Option<(&str, &Symbol)> {
        let mut pending: Vec<usize> = symbol.bases.iter().rev().copied().collect();
        let mut seen = HashSet::new();
        while let Some(index) = pending.pop() {
            let base = &self.symbols[index];
            if let Some(signature) = base.members.get(member) {
                return Some((signature, base));
            }
            if seen.insert(index) {
                pending.extend(base.bases.iter().rev());
            }
        }
        None
    }
}
