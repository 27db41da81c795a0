//! Neural-network functions.

pub mod activation;
mod loss;
mod patches;
mod resample;
mod softmax;
mod unfold;

pub use loss::{Labels, binary_cross_entropy_with_logits, cross_entropy};
pub use patches::volume_patches;
pub use resample::{Filter, Resize, resample};
pub use softmax::{log_softmax, softmax};
pub use unfold::{Window, unfold};
