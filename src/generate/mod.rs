//! Calls made from the specs. Valid ones are built, not filtered.
//!
//! A [`Recipe`] is a handful of choices that proptest draws and a [`Shrinker`] simplifies; [`Generator::build`] turns it into a program
//! by asking each slot of the overload's op for an argument.

mod build;
mod gradients;
mod guide;
mod instance;
mod misreading;
mod rarities;
mod recast;
mod recipe;
mod shrink;

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use sporecheck_kernels::{DType, DTypeSet};

pub(crate) use shrink::Shrinker;

use crate::draw::random::{hash, mix};
pub(crate) use crate::draw::{Flavour, Recipe};
use crate::reference::Overload;
use crate::spec::Form;
use crate::{Error, Mode, Reference};

/// One overload that calls can be written for.
struct CallForm<'a> {
    overload: &'a Overload,
    form: Form,
    /// The dtypes on which it returns in some profile under test.
    working: DTypeSet,
}

impl CallForm<'_> {
    fn has_two_operands(&self) -> bool {
        self.overload.op.slots().filter(|slot| slot.is_operand()).count() > 1
    }
}

/// Makes the calls of one API.
pub(crate) struct Generator<'a> {
    api: &'a str,
    /// Those of the profiles under test, then those that only other releases have.
    forms: Vec<CallForm<'a>>,
    native: usize,
    dtypes: Vec<DType>,
    /// Whether programs may have steps around the subject. Under `ms.jit` those would be under test too.
    eager: bool,
    fixed: Vec<Recipe>,
    /// Where calls take their gradient, the reference that they are fitted to.
    differentiates: Option<&'a Reference>,
    /// Whether a gradient may go through `ms.recompute`. A call that compares profiles stays plain.
    recomputes: bool,
}

impl<'a> Generator<'a> {
    /// Calls are aimed at the profiles `tested`, and now and then take a form of `others`. None if no profile under
    /// test has the API.
    pub fn new(index: usize, tested: &[&'a Reference], others: &'a [Reference]) -> Result<Option<Self>, Error> {
        let (mut forms, mut native) = (Vec::<CallForm>::new(), 0);
        let existing = tested.iter().fold(DTypeSet::NONE, |all, reference| all.union(reference.rules.dtypes));
        for (place, reference) in tested.iter().copied().chain(others).enumerate() {
            let (api, is_tested) = (reference.api_at(index)?, place < tested.len());
            for overload in &api.overloads {
                let working = overload.dtypes.without(overload.no_kernel).without(DTypeSet::ALL.without(existing));
                let same = |known: &&mut CallForm| {
                    known.overload.signature.to_string() == overload.signature.to_string()
                        && known.overload.op.name == overload.op.name
                };
                match forms.iter_mut().find(same) {
                    Some(known) if is_tested => known.working = known.working.union(working),
                    Some(_) => {}
                    None => forms.push(CallForm { overload, form: api.form, working }),
                }
            }
            native = if is_tested { forms.len() } else { native };
        }
        let Some(first) = tested.first().filter(|_| native > 0) else { return Ok(None) };
        let eager = tested.iter().all(|reference| reference.profile().mode == Mode::Eager);
        let mut generator = Generator {
            api: first.catalog.name(index),
            forms,
            native,
            dtypes: existing.iter().collect(),
            eager,
            fixed: Vec::new(),
            differentiates: None,
            recomputes: eager && tested.len() == 1,
        };
        generator.fixed = generator.fixed_pass();
        Ok(Some(generator))
    }

    /// The same with calls aimed at `dtypes` alone.
    pub fn within(mut self, dtypes: DTypeSet) -> Self {
        self.dtypes.retain(|&dtype| dtypes.contains(dtype));
        if self.dtypes.is_empty() {
            self.dtypes.extend(dtypes.iter());
        }
        self.forms.iter_mut().for_each(|form| form.working = form.working.without(DTypeSet::ALL.without(dtypes)));
        self.fixed = self.fixed_pass();
        self
    }

    /// The fixed pass and then random recipes, `count` in all. [`cases`](Self::cases) chooses among them.
    ///
    /// The edge cases of the fixed pass are the same for every seed. What a build does at an edge turns on accidents of
    /// the other arguments, and these are the calls that builds have been held to.
    pub fn recipes(&self, seed: u64, count: usize) -> impl Iterator<Item = Recipe> {
        let (key, edge_key) = (hash(seed, self.api), hash(0, self.api));
        let bytes: Vec<u8> = [key, mix(key)].into_iter().flat_map(u64::to_le_bytes).collect();
        let config = Config { failure_persistence: None, ..Config::default() };
        let mut runner = TestRunner::new_with_rng(config, TestRng::from_seed(RngAlgorithm::XorShift, &bytes));
        let random = self.random();
        (0..count).filter_map(move |place| match self.fixed.get(place) {
            Some(fixed) => {
                let is_edge = fixed.is_edge_case() || !self.forms[fixed.form].working.contains(fixed.dtype);
                Some(Recipe { seed: mix(if is_edge { edge_key } else { key } ^ place as u64), ..fixed.clone() })
            }
            None => random.new_tree(&mut runner).ok().map(|tree| tree.current()),
        })
    }

    /// The same choices for the overload that the spec says agrees with `recipe`'s.
    #[cfg(test)]
    pub fn twin(&self, recipe: &Recipe) -> Option<Recipe> {
        let name = self.overload(recipe).agrees_with.as_ref()?;
        Some(Recipe { form: self.forms.iter().position(|form| form.overload.name == *name)?, ..recipe.clone() })
    }

    /// The overload that `recipe` writes its call for.
    pub fn overload(&self, recipe: &Recipe) -> &'a Overload {
        self.forms[recipe.form].overload
    }
}
