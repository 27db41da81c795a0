//! Matrix products and linear algebra.

mod chain;
mod correlate;
mod diagonal;
mod elimination;
mod householder;
mod inverse;
mod matrix;
mod product;
mod schur;
mod short_products;
mod singular;

pub use chain::chain_product;
pub use correlate::{Overlap, correlate};
pub use diagonal::diagonal;
pub use elimination::{Lu, cholesky, solve_lower, solve_upper};
pub use householder::Reflections;
pub use inverse::{condition, inverse};
pub use matrix::{Matrix, Stack};
pub use product::{dot, matmul, matmul_shape};
pub use schur::Schur;
pub use short_products::{cross, tridiagonal_product};
pub use singular::Svd;
