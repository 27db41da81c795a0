//! Neural-network functions.

pub mod activation;
pub mod ctc;
mod distance;
mod loss;
mod patches;
mod resample;
mod softmax;
mod unfold;

pub use distance::{cross_distances, pair_distances};
pub use loss::*;
pub use patches::volume_patches;
pub use resample::{Filter, Resize, resample};
pub use softmax::{log_softmax, softmax};
pub use unfold::{Window, unfold};
