//! Matrix products and linear algebra.

mod chain;
mod correlate;
mod diagonal;
mod inverse;
mod product;
mod short_products;

pub use chain::chain_product;
pub use correlate::{Overlap, correlate};
pub use diagonal::diagonal;
pub use inverse::{condition, inverse};
pub use product::{dot, matmul, matmul_shape};
pub use short_products::{cross, tridiagonal_product};
