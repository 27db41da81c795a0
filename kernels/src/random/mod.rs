//! Random draws, and the tests of whether someone else's numbers could be such draws.

mod field;
mod fit;
mod law;
mod urn;

pub use field::Field;
pub use fit::{Rank, could_be_uniform};
pub use law::Law;
use rand::SeedableRng;
use rand::rngs::SmallRng;
pub use urn::{Taking, Urn};

/// A stream of random numbers, which its key fixes.
pub struct Generator(SmallRng);

impl Generator {
    pub fn new(key: u64) -> Generator {
        Generator(SmallRng::seed_from_u64(key))
    }
}
