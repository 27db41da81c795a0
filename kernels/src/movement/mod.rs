//! Operations that rearrange elements without computing on them.
//!
//! Those in `layout` and `split` give views wherever strides can express the result. The rest give new storage.

mod join;
mod layout;
mod pad;
mod rearrange;
mod reinterpret;
mod split;

pub use join::{concat, meshgrid, stack};
pub use layout::{expand, flattened, infer_shape, reshape_view, reverse_axes, squeeze, swap_axes};
pub use pad::{Padding, pad};
pub use rearrange::{Triangle, flip, repeat, repeat_each, roll, tile, triangle};
pub use reinterpret::reinterpret;
pub use split::{split, split_every, unbind};
