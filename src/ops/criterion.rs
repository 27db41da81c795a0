//! The judge of a result where more than one is right.

use std::sync::Arc;

use sporecheck_kernels::Tensor;

/// Whether a result is among the right ones. It gets the result's tensors, which have the right dtypes and shapes.
pub(crate) type Criterion = Arc<dyn Fn(&[Tensor]) -> bool + Send + Sync>;
