//! Operations that rearrange elements without computing on them.
//!
//! Those in `layout` and `split` give views wherever strides can express the result. The rest give new storage.

mod bands;
mod blocks;
mod join;
mod layout;
mod pad;
mod rearrange;
mod reinterpret;
mod split;

pub use bands::{Align, Band, embed_diagonal, fill_diagonal};
pub use blocks::{Inner, batch_to_space, depth_to_space, shuffle_channels, space_to_batch, space_to_depth};
pub use join::{concat, meshgrid, stack};
pub use layout::{expand, flattened, infer_shape, reshape_view, reverse_axes, squeeze, swap_axes};
pub use pad::{Padding, pad};
pub(crate) use rearrange::pick;
pub use rearrange::{Triangle, flip, repeat, repeat_each, reverse_sequences, roll, tile, triangle};
pub use reinterpret::reinterpret;
pub use split::{split, split_every, unbind};
