//! Drawing positions by weight: categories, permutations and subsets.

use rand::Rng;
use rand::seq::SliceRandom;
use rand_distr::Exp1;

use super::{Generator, Rank};
use crate::{Fault, Result, shape};

/// What a draw takes out of the urn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taking {
    Nothing,
    /// All the weight of the position, which then cannot come again.
    Position,
    /// One of the equal items that the position's weight counts.
    Item,
}

#[derive(Clone, Debug)]
pub struct Urn {
    weights: Vec<f64>,
    taking: Taking,
}

impl Urn {
    pub fn new(weights: Vec<f64>, taking: Taking) -> Result<Urn> {
        if weights.iter().any(|&weight| weight < 0.0) || !weights.iter().sum::<f64>().is_finite() {
            return Err(Fault::Undefined.because("a weight is negative or not finite"));
        }
        Ok(Urn { weights, taking })
    }

    /// `len` positions of one weight.
    pub fn even(len: usize, taking: Taking) -> Result<Urn> {
        Urn::new(vec![1.0; shape::count(&[len])?], taking)
    }

    /// The positions of `count` draws.
    pub fn sample(&self, generator: &mut Generator, count: usize) -> Result<Vec<usize>> {
        let (bits, count) = (&mut generator.0, shape::count(&[count])?);
        let weighted = self.weights.iter().copied().enumerate().filter(|&(_, weight)| weight > 0.0);
        let mut drawn: Vec<usize> = match self.taking {
            Taking::Nothing => {
                let mut total = 0.0;
                let running = |(position, weight): (usize, f64)| {
                    total += weight;
                    (position, total)
                };
                let ends: Vec<(usize, f64)> = weighted.map(running).collect();
                let one = |_| {
                    let point = total * bits.random::<f64>();
                    ends.get(ends.partition_point(|&(_, end)| end <= point)).or(ends.last()).map(|found| found.0)
                };
                (0..count).map_while(one).collect()
            }
            // The order in which exponential clocks with these rates would ring.
            Taking::Position => {
                let mut times: Vec<_> = weighted.map(|(at, rate)| (at, bits.sample::<f64, _>(Exp1) / rate)).collect();
                times.sort_by(|a, b| a.1.total_cmp(&b.1));
                times.into_iter().map(|(position, _)| position).collect()
            }
            Taking::Item => {
                let mut items: Vec<_> =
                    weighted.flat_map(|(at, count)| std::iter::repeat_n(at, count as usize)).collect();
                items.shuffle(bits);
                items
            }
        };
        drawn.truncate(count);
        if drawn.len() < count {
            return Err(Fault::Undefined.because(format!("too few weights are positive for {count} draws")));
        }
        Ok(drawn)
    }

    /// The rank of each of `drawn` among what those before it left, unless one cannot have been drawn.
    pub fn ranks(&self, drawn: &[i64]) -> Option<Vec<Rank>> {
        let mut left = self.weights.clone();
        let rank = |&position: &i64| {
            let position = usize::try_from(position).ok()?;
            let own = *left.get(position).filter(|&&weight| weight > 0.0)?;
            let [before, rest] = [&left[..position], &left[position..]].map(|part| part.iter().sum::<f64>());
            left[position] = match self.taking {
                Taking::Nothing => own,
                Taking::Position => 0.0,
                Taking::Item => own - 1.0,
            };
            Some(before / (before + rest)..(before + own) / (before + rest))
        };
        drawn.iter().map(rank).collect()
    }
}
