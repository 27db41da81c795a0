//! Matrix products and linear algebra.

mod chain;
mod correlate;
mod diagonal;
mod elimination;
mod householder;
mod inverse;
mod matrix;
mod schur;
mod singular;
mod product;
mod short_products;

pub use chain::chain_product;
pub use correlate::{Overlap, correlate};
pub use diagonal::diagonal;
pub use inverse::{condition, inverse};
pub use product::{dot, matmul, matmul_shape};
pub use short_products::{cross, tridiagonal_product};
pub use elimination::{Lu, cholesky, solve_lower, solve_upper};
pub use householder::Reflections;
pub use matrix::{Matrix, Stack};
pub use schur::Schur;
pub use singular::Svd;
