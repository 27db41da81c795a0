//! Looks for the calls with outcomes that the fixed pass happens to miss.
//!
//! A fixed case can be wasted: its other arguments refuse it, or crop its NaN away. The reference is far quicker than a
//! target, so many more calls are tried on it, and those that show something new are kept.

use rustc_hash::FxHashSet;
use sporecheck_kernels::{Category, DType, Scalar, Tensor};

use super::Generator;
use super::guide::{arguments_of, key, tensor_of};
use super::misreading::misread;
use crate::call::{Program, Term};
use crate::draw::random::{hash, mix};
use crate::draw::{Flavour, Recipe, Twist};
use crate::{Outcome, Reference, Value};

/// How often each of [`FORMS`] is tried. The dtypes take turns.
const ROUNDS: usize = 24;
/// Shapes, each with whether its values are at the ends of the dtype's range, and its twist.
const FORMS: [(&[usize], bool, Twist); 15] = [
    (&[], false, Twist::None),
    (&[3, 4], true, Twist::None),
    (&[2, 3], false, Twist::None),
    (&[4, 3, 3], false, Twist::None),
    (&[2, 3, 2], true, Twist::None),
    (&[5], true, Twist::None),
    (&[3, 2, 3, 2], false, Twist::None),
    (&[6, 6], true, Twist::None),
    (&[3], false, Twist::Number),
    (&[2, 2], false, Twist::Number),
    (&[5, 7], false, Twist::Number),
    (&[3, 3], false, Twist::Aliasing),
    (&[2, 3], false, Twist::MixedDtypes),
    (&[3, 2], false, Twist::Misstep),
    (&[2, 2, 3], false, Twist::Misstep),
];
/// Shapes that few APIs need: axes of 1, and stacks that are still long once their matrices are reduced.
const RARE_SHAPES: [&[usize]; 4] = [&[2, 1, 3], &[1, 4], &[6, 6, 2, 2], &[6, 7, 2]];
/// How often each of those is tried, and each dtype that is refused.
const RARE_ROUNDS: usize = 6;
/// How many random calls are tried, and their seed.
const RANDOM_ATTEMPTS: usize = 300;
const RANDOM_SEED: u64 = u64::MAX;

/// What in a result a port could lose: a special value, high bits, an imaginary part, the tail of a long run.
fn result_traits(result: &Tensor, found: &mut Vec<u64>) {
    let sort = |number: Scalar| match number {
        Scalar::Int(int) => [i16::try_from(int).is_err(), i32::try_from(int).is_err()],
        Scalar::Float(float) => [float.is_nan(), float.is_infinite()],
        Scalar::Complex(complex) => [complex.im != 0.0, false],
    };
    let mut sorts = [false; 4];
    result.to_scalars().into_iter().map(sort).for_each(|[a, b]| sorts[usize::from(a) + 2 * usize::from(b)] = true);
    found.extend((0..sorts.len()).filter(|&sort| sorts[sort]).map(|sort| key(("numbers", result.dtype(), sort))));
    found.extend([8, 16, 32].into_iter().filter(|&len| result.len() > len).map(|len| key(("longer", len))));
    found.push(key(("axes", result.rank() == 0, result.shape().contains(&1))));
    let is_wide = [DType::Float32, DType::Float64].contains(&result.dtype());
    let has_digits =
        || result.cast(DType::Float16).to_wide::<f64>().into_iter().zip(result.to_wide()).any(|(a, b)| a < b);
    found.extend((is_wide && has_digits()).then(|| key(("digits", result.dtype()))));
}

/// The forms of argument that a port could refuse.
fn argument_traits(program: &Program, found: &mut Vec<u64>) {
    for (name, term) in program.invocation().into_iter().flat_map(arguments_of) {
        let is_scalar = tensor_of(term, program).is_some_and(|tensor| tensor.rank() == 0);
        found.extend((is_scalar || matches!(term, Term::List(_))).then(|| key(("form", name, is_scalar))));
    }
    let mut inputs = program.inputs();
    if let Some(first) = inputs.next() {
        found.extend(first.is_empty().then(|| key("empty")));
        found.extend(inputs.next().filter(|second| first.rank() < second.rank()).map(|_| key("broadcast")));
    }
}

fn traits(program: &Program, outcome: &Outcome) -> Vec<u64> {
    match outcome {
        Outcome::Value(value) => {
            let first = program.inputs().next();
            let mut found = vec![key(("dtype", first.map(Tensor::dtype))), key(("rank", first.map(Tensor::rank)))];
            found.extend(first.filter(|it| it.rank() == 0).map(|it| key(("scalar", it.dtype().category() as u8))));
            let results = value.items().unwrap_or(std::slice::from_ref(value));
            // An input that is observed beside the result says nothing of that.
            let is_beside = matches!(program.result, Term::Tuple(_)) && results.first().is_some_and(|it| !it.is_none());
            let own = if is_beside { results[0].items().unwrap_or(&results[..1]) } else { results };
            own.iter().filter_map(|item| item.tensor()).for_each(|result| result_traits(result, &mut found));
            argument_traits(program, &mut found);
            // Only a result that could stand in its input, and differs from it, shows a write into that.
            if let (Term::Tuple(_), [Value::Tensor(result), Value::Tensor(input)]) = (&program.result, results) {
                found.push(key((
                    "written",
                    result.dtype() == input.dtype(),
                    result.shape() == input.shape(),
                    result == input,
                )));
            }
            found.extend(program.inputs().skip(1).map(|later| key(("later", later.dtype().category() as u8))));
            // A case that writes through the result observes the input, which changes only if that is a view.
            if program.steps.len() > program.subject + 1 {
                found.push(key(("view", value.tensor() == first)));
            }
            found
        }
        // The words of a reason tell one refusal from another, without the dtypes and shapes of this call.
        Outcome::Rejected(refusal) => {
            let words = refusal.reason.split(' ').filter(|word| word.chars().all(char::is_alphabetic));
            vec![key(words.filter(|word| *word != "bool").take(4).collect::<Vec<_>>())]
        }
        _ => Vec::new(),
    }
}

impl Generator<'_> {
    fn attempt(&self, turn: usize) -> Recipe {
        let (round, (shape, is_extreme, twist)) = (turn / FORMS.len(), FORMS[turn % FORMS.len()]);
        let seed = mix(hash(0, self.api) ^ !(turn as u64));
        let form = seed as usize % self.native;
        let working = self.working(form);
        let dtype = working[if twist.is_of_form() { 0 } else { round % working.len() }];
        let flavour = match dtype.category() {
            Category::Integer if is_extreme => Flavour::Huge,
            Category::Float if is_extreme => Flavour::Special,
            _ => Flavour::Plain,
        };
        Recipe { seed, flavour, twist, ..Recipe::plain(form, dtype, shape) }
    }

    fn attempts(&self) -> impl Iterator<Item = Recipe> {
        let of_forms = (0..ROUNDS * FORMS.len()).map(|turn| self.attempt(turn));
        let shapes = (0..RARE_ROUNDS).flat_map(|_| RARE_SHAPES).map(|shape| (None, shape, Twist::None));
        // A dtype that is refused by itself may be promoted beside another operand.
        let first = &self.forms[0];
        let refused = self.dtypes.iter().filter(|&&dtype| first.has_two_operands() && !first.working.contains(dtype));
        let beside = |dtype| [Twist::Number, Twist::Number, Twist::MixedDtypes].map(|it| (Some(dtype), &[3][..], it));
        let promoted = refused.flat_map(move |&dtype| (0..RARE_ROUNDS).flat_map(move |_| beside(dtype)));
        let others = shapes.chain(promoted).enumerate().map(|(turn, (dtype, shape, twist))| {
            let Recipe { form, seed, .. } = self.attempt(ROUNDS * FORMS.len() + turn);
            Recipe { seed, twist, ..Recipe::plain(form, dtype.unwrap_or(self.working(form)[0]), shape) }
        });
        let random = self.recipes(RANDOM_SEED, self.fixed.len() + RANDOM_ATTEMPTS).skip(self.fixed.len());
        let watched = random.filter(|recipe| recipe.form < self.native).map(|recipe| {
            let is_plain = recipe.twist == Twist::None && !recipe.flavour.is_extreme() && recipe.seed % 2 == 0;
            Recipe { twist: if is_plain { Twist::Aliasing } else { recipe.twist }, ..recipe }
        });
        of_forms.chain(others).chain(watched)
    }

    /// The cases that add to what the fixed pass shows on `reference`. No seed changes them.
    pub(super) fn rarities(&self, reference: &Reference) -> impl Iterator<Item = (Recipe, Program)> {
        let mut seen = FxHashSet::default();
        let all = self.recipes(0, self.fixed.len()).chain(self.attempts());
        all.enumerate().filter_map(move |(place, recipe)| {
            let program = self.build(&recipe);
            let (known, outcome) = (seen.len(), reference.evaluate(&program).ok()?.outcome);
            seen.extend(traits(&program, &outcome));
            if matches!(outcome, Outcome::Value(_)) {
                for (way, misread) in misread(&program, |way| !seen.contains(way)) {
                    let other = reference.evaluate(&misread).map(|it| it.outcome);
                    let shows = other.is_ok_and(|it| it != outcome && !matches!(it, Outcome::Undefined(_)));
                    seen.extend(shows.then_some(way));
                }
            }
            (place >= self.fixed.len() && seen.len() > known).then_some((recipe, program))
        })
    }
}
