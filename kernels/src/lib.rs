//! Strided tensors and the arithmetic behind sporecheck's reference.
//!
//! Kernels compute in one of three [`Wide`] types and round once on the way out, so each reads like its
//! mathematical definition and none is written per dtype. This crate is an implementation detail of `sporecheck`
//! and makes no promise of stability beyond what that crate re-exports.

mod buffer;
mod bytes;
mod cast;
mod dtype;
mod element;
mod error;
mod gemm;
mod lanes;
mod map;
mod memory;
pub mod shape;
mod singles;
mod tasks;
mod tensor;
mod views;

pub mod binary;
pub mod creation;
pub mod fourier;
pub mod indexing;
pub mod linalg;
pub mod movement;
pub mod nn;
pub mod optimiser;
pub mod printing;
pub mod random;
pub mod reduce;
pub mod special;
pub mod unary;
pub mod vision;

pub use cast::cast;
pub use dtype::{Category, DType, DTypeSet};
pub use element::{Complex, Element, Scalar, Wide};
pub use error::{Error, Fault, Result};
pub use lanes::Lanes;
pub use map::{map1, map2, map3};
pub use tensor::Tensor;
