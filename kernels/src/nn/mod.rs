//! Neural-network functions.

pub mod activation;
mod convolution;
pub mod ctc;
mod dense;
mod distance;
mod loss;
mod normalization;
mod patches;
mod pooling;
mod recurrent;
mod resample;
mod sampling;
mod softmax;
mod unfold;
mod window;

pub use convolution::{convolve, convolve_transposed};
pub use dense::dense;
pub use distance::{cross_distances, pair_distances};
pub use loss::*;
pub use normalization::{Moments, PerRun, channel_moments, local_response, moments, normalize};
pub use patches::volume_patches;
pub use pooling::{Region, average_pool, max_pool, max_unpool};
pub use recurrent::{gated_step, memory_step, plain_step};
pub use resample::{Filter, Resize, resample};
pub use sampling::{Outside, Sampling, affine_grid, grid_sample};
pub use softmax::{log_softmax, softmax};
pub use unfold::{fold, unfold};
pub use window::Window;
