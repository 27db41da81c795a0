//! The link from `parent[entries]` back to its parent, along which assignments travel.

use std::sync::Arc;

use super::Subscript;
use crate::Tensor;

/// A loop such as `x = x[1:]` must not keep every earlier tensor alive.
const MAX_ANCESTORS: usize = 32;

/// Where a tensor was read from.
pub struct Origin {
    pub parent: Tensor,
    pub entries: Vec<Subscript>,
    /// Views of the child start as clones of it, and this tells them apart.
    child: Tensor,
    ancestors: usize,
}

#[doc(hidden)]
impl Tensor {
    /// This tensor, remembering that it is `parent[entries]`.
    pub fn read_from(mut self, parent: &Tensor, entries: &[Subscript]) -> Tensor {
        self.origin = None;
        let mut parent = parent.clone();
        parent.origin =
            parent.origin.clone().filter(|_| parent.origin().is_some_and(|it| it.ancestors < MAX_ANCESTORS));
        let ancestors = parent.origin().map_or(1, |origin| origin.ancestors + 1);
        let entries = entries.iter().map(Subscript::detached).collect();
        self.origin = Some(Arc::new(Origin { parent, entries, child: self.clone(), ancestors }));
        self
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_deref().filter(|origin| origin.child.is_same_window(self))
    }
}

impl Subscript {
    /// An index tensor may have an origin of its own, which would chain past the limit.
    fn detached(&self) -> Subscript {
        let mut entry = self.clone();
        if let Subscript::Indices(tensor) | Subscript::Mask(tensor) = &mut entry {
            tensor.origin = None;
        }
        entry
    }
}
