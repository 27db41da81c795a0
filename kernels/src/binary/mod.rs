//! Elementwise operations on two or three tensors.
