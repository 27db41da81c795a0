//! Subscripts: reading and writing through slices, masks and index tensors.
//!
//! Each way of naming elements builds a [`Selection`], so a gather and its scatter share one definition.

mod counting;
mod gather;
mod masks;
mod origin;
mod reduction;
mod selection;
mod subscript;

pub use counting::{Distinct, Order, bincount, distinct, histogram, one_hot};
pub use masks::{choose, nonzero};
pub use origin::Origin;
pub use reduction::{Reduction, segments};
pub use selection::Selection;
pub use subscript::{Range, Subscript};
