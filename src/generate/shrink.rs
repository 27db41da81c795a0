//! Makes a failing call simpler, one choice at a time.

use proptest::strategy::ValueTree;
use sporecheck_kernels::DType;

use crate::draw::{Recipe, Style, Twist};

impl Recipe {
    /// Recipes that are one step simpler, the boldest first. No axis becomes shorter than `shortest`.
    fn simpler(&self, shortest: usize) -> Vec<Recipe> {
        let with = |change: &dyn Fn(&mut Recipe)| {
            let mut recipe = self.clone();
            change(&mut recipe);
            recipe
        };
        let len: usize = self.shape.iter().product();
        let mut found = vec![with(&|it| it.twist = Twist::None), with(&|it| it.style = Style::Omitted)];
        if self.simple_elements != u32::MAX {
            found.push(with(&|it| (it.simple_elements, it.offset) = (u32::MAX, 0)));
        }
        if len > 1 && shortest == 1 && self.simple_elements != u32::MAX {
            found.extend((0..len.min(24)).map(|skip| with(&|it| (it.shape, it.offset) = (vec![1], it.offset + skip))));
        }
        for axis in 0..self.shape.len() {
            if self.shape.len() > 1 {
                found.push(with(&|it| _ = it.shape.remove(axis)));
            }
            for shorter in (shortest..=2).filter(|&shorter| shorter < self.shape[axis]) {
                found.push(with(&|it| it.shape[axis] = shorter));
            }
        }
        found.extend((0..8).map(|slot| with(&|it| it.simple_slots |= 1 << slot)));
        found.push(with(&|it| it.dtype = if it.dtype.is_inexact() { DType::Float32 } else { it.dtype }));
        found.extend(
            (0..len.min(12)).map(|position| with(&|it| it.simple_elements |= 1 << ((position + it.offset) % 32))),
        );
        found.retain(|recipe| recipe != self && recipe.shape.iter().product::<usize>() >= shortest.min(len));
        found
    }
}

/// Shrinks a recipe: `simplify` keeps the current one and offers a simpler, `complicate` offers the next in its place.
pub(crate) struct Shrinker {
    current: Recipe,
    untried: std::vec::IntoIter<Recipe>,
    shortest: usize,
}

impl Shrinker {
    pub fn new(recipe: Recipe) -> Shrinker {
        Shrinker { current: recipe, untried: Vec::new().into_iter(), shortest: 1 }
    }

    /// Stops at two elements to an axis: with one, a reader cannot see what a call does.
    pub fn for_reading(recipe: Recipe) -> Shrinker {
        Shrinker { shortest: 2, ..Shrinker::new(recipe) }
    }
}

impl ValueTree for Shrinker {
    type Value = Recipe;

    fn current(&self) -> Recipe {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        self.untried = self.current.simpler(self.shortest).into_iter();
        self.complicate()
    }

    fn complicate(&mut self) -> bool {
        self.untried.next().map(|next| self.current = next).is_some()
    }
}
