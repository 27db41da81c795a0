//! Spends a run's random cases where earlier ones have not been.
//!
//! A port's fault hides behind some trait of a call: one dtype, one keyword, a list out of order. Of several random
//! recipes, the one whose traits have been seen least is taken. Only a call that returns a value has seen its traits.

use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};
use sporecheck_kernels::{Category, Tensor};

use super::Generator;
use crate::call::{Invocation, Program, Step, Term};
use crate::draw::{Recipe, Twist};
use crate::kind::Kind;
use crate::{Outcome, Reference, Value};

/// Recipes looked at for each case that is chosen.
const CANDIDATES: usize = 4;
/// One random case in so many is taken as it comes, which is where invalid calls come from.
const UNCHOSEN: usize = 4;
/// What a call that returns adds to the count of its traits. One that does not adds 1, so that a trait with which no
/// call can return is given up in the end.
const SEEN: u32 = 4;

/// How often each trait has been met, by its hash.
#[derive(Default)]
struct Coverage(FxHashMap<u64, u32>);

impl Coverage {
    fn novelty(&self, traits: &[u64]) -> u64 {
        traits.iter().map(|it| (1 << 20) / u64::from(SEEN + self.0.get(it).unwrap_or(&0)).pow(3)).sum()
    }

    fn add(&mut self, traits: &[u64], returns: bool) {
        traits.iter().for_each(|&it| *self.0.entry(it).or_default() += if returns { SEEN } else { 1 });
    }
}

pub(super) fn key(parts: impl Hash) -> u64 {
    FxBuildHasher.hash_one(parts)
}

/// The arguments of `call`, each with the key of its position or keyword.
pub(super) fn arguments_of(call: &Invocation) -> impl Iterator<Item = (u64, &Term)> {
    let positional = call.args.iter().enumerate().map(|(position, term)| (key(position), term));
    positional.chain(call.kwargs.iter().map(|(name, term)| (key(name), term)))
}

pub(super) fn tensor_of<'a>(term: &Term, program: &'a Program) -> Option<&'a Tensor> {
    let Term::Step(step) = term else { return None };
    if let Step::Input(tensor) = &program.steps[*step] { Some(tensor) } else { None }
}

/// What sets one argument apart from others of its parameter.
fn argument_traits(term: &Term, program: &Program) -> Vec<u64> {
    let order = |numbers: Vec<i64>| (numbers.is_sorted(), numbers.iter().any(|&number| number < 0));
    match term {
        Term::Const(value @ (Value::Bool(_) | Value::Str(_) | Value::DType(_))) => vec![key(value.to_string())],
        Term::Const(Value::Int(int)) => vec![key(int.clamp(&-2, &2))],
        Term::Const(Value::Float(float)) => vec![key((float.fract() == 0.0, *float < 0.0))],
        Term::Const(value) => vec![key(Kind::of(value).class.map(|class| class.name()))],
        Term::Step(_) => tensor_of(term, program).map_or(Vec::new(), |tensor| {
            let is_index = tensor.dtype().category() == Category::Integer;
            vec![key(("rank", tensor.rank().min(2))), key(is_index.then(|| order(tensor.to_vec())))]
        }),
        Term::Tuple(items) | Term::List(items) => {
            let ints = items.iter().filter_map(|item| if let Term::Const(value) = item { value.int() } else { None });
            let whole = key((matches!(term, Term::List(_)), items.len().min(2), order(ints.collect())));
            let others = items.iter().filter(|item| !matches!(item, Term::Const(Value::Int(_))));
            others.flat_map(|item| argument_traits(item, program)).map(|it| key(("item", it))).chain([whole]).collect()
        }
        Term::Slice(parts) => (0..3)
            .flat_map(|at| argument_traits(&parts[at], program).into_iter().map(move |it| key((at, it))))
            .collect(),
    }
}

fn traits(recipe: &Recipe, program: &Program) -> Vec<u64> {
    let (form, dtype, twist) = (recipe.form, recipe.dtype, std::mem::discriminant(&recipe.twist));
    let rank = program.inputs().next().map(Tensor::rank);
    let mut all = vec![
        key(("dtype", dtype)),
        key(("dtype", dtype, form)),
        key(("values", dtype, recipe.flavour as u8)),
        key(("rank", rank, form)),
        key(("twist", twist, form)),
    ];
    for (place, later) in program.inputs().enumerate().skip(1).take(2) {
        all.push(key(("pair", place, dtype, later.dtype() == dtype)));
        all.push(key(("ranks", place, rank.cmp(&Some(later.rank())))));
    }
    for (name, term) in program.invocation().into_iter().flat_map(arguments_of) {
        for it in argument_traits(term, program) {
            all.extend([key((form, name, it)), key((name, it, dtype.category() as u8))]);
        }
    }
    all
}

impl Generator<'_> {
    /// The cases of a run against `reference`, without end: the fixed pass, its rarities, then chosen ones. A case
    /// depends on nothing but the API, the profile, the seed and its place.
    pub fn cases<'c>(
        &'c self,
        seed: u64,
        reference: &'c Reference,
    ) -> Box<dyn Iterator<Item = (Recipe, Program)> + 'c> {
        match self.differentiates {
            Some(_) => Box::new(self.gradient_cases(seed, reference)),
            None => Box::new(self.guided_cases(seed, reference)),
        }
    }

    fn guided_cases(&self, seed: u64, reference: &Reference) -> impl Iterator<Item = (Recipe, Program)> {
        let (mut recipes, mut coverage) = (self.recipes(seed, usize::MAX), Coverage::default());
        let mut rarities = self.rarities(reference);
        (0..).map_while(move |place: usize| {
            if place >= self.fixed.len()
                && let Some(rarity) = rarities.next()
            {
                return Some(rarity);
            }
            let is_chosen = place >= self.fixed.len() && !place.is_multiple_of(UNCHOSEN);
            let may_return = |recipe: &Recipe| recipe.form < self.native && recipe.twist != Twist::Misstep;
            let candidates = recipes.by_ref().filter(|recipe| !is_chosen || may_return(recipe));
            let described = candidates.take(if is_chosen { CANDIDATES } else { 1 }).map(|recipe| {
                let program = self.build(&recipe);
                (traits(&recipe, &program), recipe, program)
            });
            let (traits, recipe, program) = described.max_by_key(|(traits, ..)| coverage.novelty(traits))?;
            let outcome = reference.evaluate(&program).map(|it| it.outcome);
            coverage.add(&traits, matches!(outcome, Ok(Outcome::Value(_) | Outcome::Unsupported { .. })));
            // A fixed case is the only one sure to have its shape or dtype, so its other arguments must not waste it.
            if place < self.fixed.len() && matches!(outcome, Ok(Outcome::Undefined(_))) {
                let recipe = Recipe { simple_slots: !1, ..recipe };
                let program = self.build(&recipe);
                return Some((recipe, program));
            }
            Some((recipe, program))
        })
    }
}
