//! Discrete Fourier transforms, and the windows that go with them.

mod transform;
mod window;

pub use transform::{Direction, mirrored, resized, transform};
pub use window::Window;
