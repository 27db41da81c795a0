//! The two ways in which a tensor prints: MindSpore's `repr`, and the NumPy 1.x rendering that `str` gives.

mod digits;
mod nesting;
mod numpy;
mod numpy_floats;
mod repr;

pub use numpy::numpy_str;
pub use repr::{dtype_title, repr};
