//! Elementwise operations on one tensor.
