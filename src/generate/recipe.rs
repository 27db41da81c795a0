//! The recipes that an API gets: the fixed ones, then random ones.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sporecheck_kernels::{Category, DType};

use super::{CallForm, Generator};
use crate::draw::{Flavour, Recipe, Style, Twist};
use crate::kind::Class;
use crate::spec::Accuracy;

fn takes_two_tensors(form: &CallForm) -> bool {
    form.overload.signature.params.iter().filter(|param| param.accepted.classes.contains(Class::Tensor)).count() > 1
}

/// The positions of the parameters whose arguments `twist` may give another form.
fn targets(CallForm { overload, .. }: &CallForm, twist: Twist) -> Vec<usize> {
    let fits = |&position: &usize| {
        let takes = |class| overload.signature.params[position].accepted.classes.contains(class);
        let Some(slot) = overload.slot_of(position).and_then(|slot| overload.op.slots().nth(slot)) else {
            return false;
        };
        match twist {
            Twist::NumpyScalar => takes(Class::Int) || takes(Class::Float) || takes(Class::Tuple),
            Twist::Malformed => takes(Class::Tuple) != takes(Class::List),
            Twist::TensorForInt => takes(Class::Int) && !slot.is_operand(),
            _ => takes(Class::Tensor) && !slot.is_operand(),
        }
    };
    (0..overload.signature.params.len()).filter(fits).collect()
}

impl Generator<'_> {
    /// The dtypes on which `form` returns, the most used first. If there is none, those on which a port might.
    pub(super) fn working(&self, form: usize) -> Vec<DType> {
        let mut dtypes: Vec<DType> = self.forms[form].working.iter().collect();
        if dtypes.is_empty() {
            dtypes.clone_from(&self.dtypes);
        }
        let usual =
            [DType::Float32, DType::Float64, DType::Int32, DType::Float16, DType::Int64, DType::UInt8, DType::Int8];
        dtypes.sort_by_key(|dtype| usual.iter().position(|known| known == dtype).unwrap_or(usual.len()));
        dtypes
    }

    /// What every API gets before any random call. Groups take turns, so that a short run has some of each.
    pub(super) fn fixed_pass(&self) -> Vec<Recipe> {
        let native = |turn: usize| turn % self.native;
        let usual = |form: usize, shape: &[usize]| Recipe::plain(form, self.working(form)[0], shape);
        let styles = [Style::Positional, Style::Keywords, Style::Omitted];
        let forms = styles
            .into_iter()
            .flat_map(|style| (0..self.native).map(move |form| Recipe { style, ..usual(form, &[2, 3]) }));
        let foreign =
            (self.native..self.forms.len()).map(|form| Recipe { style: Style::Keywords, ..usual(form, &[2, 3]) });
        let shapes: [&[usize]; 10] =
            [&[4], &[], &[2, 3, 2], &[2, 1, 2, 3], &[3, 3], &[1], &[0], &[2, 0], &[37], &[2, 35]];
        let shapes = shapes.into_iter().enumerate().map(|(turn, shape)| usual(native(turn), shape));
        let dtypes = (0..self.native).flat_map(|form| {
            // Overloads that take the same dtypes share the list between them.
            let peers: Vec<usize> =
                (0..self.native).filter(|&other| self.forms[other].working == self.forms[form].working).collect();
            let is_mine = move |turn: &usize| peers[turn % peers.len()] == form;
            (0..self.dtypes.len()).filter(is_mine).map(move |turn| Recipe::plain(form, self.dtypes[turn], &[2, 3]))
        });
        let flavours =
            [Flavour::Special, Flavour::Ordinary, Flavour::Huge, Flavour::Ties, Flavour::Tiny, Flavour::Unit];
        let values = (0..5).flat_map(|place| flavours.into_iter().map(move |flavour| (place, flavour))).enumerate();
        let values = values.filter_map(|(turn, (place, flavour))| {
            let form = native(turn + place);
            Some(Recipe { flavour, ..Recipe::plain(form, *self.working(form).get(place)?, &[3, 5]) })
        });
        let twists = [Twist::Aliasing, Twist::MixedDtypes, Twist::Misstep, Twist::Strided, Twist::Malformed];
        let twists = twists.into_iter().flat_map(|twist| {
            let count = if twist == Twist::Aliasing { self.native } else { 1 };
            (0..count).map(move |form| Recipe { twist, style: Style::Positional, ..usual(form, &[2, 3]) })
        });
        // Each parameter gets each rarer form here, and no random call has the first three: they are mostly undocumented,
        // so what a build makes of them is known only where it has been tried.
        let recast = [Twist::NumpyScalar, Twist::TensorForInt, Twist::Malformed, Twist::NarrowIndex];
        let recast = recast.into_iter().flat_map(|twist| (0..self.native).map(move |form| (twist, form)));
        let recast = recast.flat_map(|(twist, form)| {
            let recipe = Recipe { twist, style: Style::Positional, ..usual(form, &[2, 3]) };
            targets(&self.forms[form], twist).into_iter().map(move |at| Recipe { target: Some(at), ..recipe.clone() })
        });
        // With the simplest other arguments, so that the extreme values meet each other and nothing refuses the call.
        let simplest = (0..self.native).min_by_key(|&form| {
            (!takes_two_tensors(&self.forms[form]), self.forms[form].overload.signature.params.len())
        });
        let has_two_operands = self.forms[0].has_two_operands();
        let plainest = simplest.filter(|_| has_two_operands).unwrap_or(0);
        let extremes = self.working(plainest).into_iter().filter(|dtype| dtype.real() == *dtype).map(|dtype| {
            let flavour = if dtype.is_inexact() { Flavour::Special } else { Flavour::Huge };
            Recipe { flavour, style: Style::Positional, simple_slots: !1, ..Recipe::plain(plainest, dtype, &[4, 6]) }
        });
        let pairs = [(DType::Float16, DType::BFloat16), (DType::Float32, DType::Float64), (DType::Int8, DType::UInt8)];
        let pairs = pairs.into_iter().filter(|_| has_two_operands).map(|(dtype, other)| Recipe {
            twist: Twist::RankZero(other),
            style: Style::Omitted,
            ..Recipe::plain(self.forms[..self.native].iter().position(takes_two_tensors).unwrap_or(0), dtype, &[3])
        });
        // Mutants that read a view in storage order, write into an input, or promote one dtype wrongly outlive single cases.
        let views = [(&[3, 2][..], Flavour::Plain), (&[2, 3, 2], Flavour::Plain), (&[3, 4], Flavour::Special)];
        let views = views.into_iter().enumerate().map(|(turn, (shape, flavour))| Recipe {
            twist: Twist::Strided,
            flavour,
            ..usual(native(turn), shape)
        });
        let others = self.working(plainest).into_iter().skip(1);
        let watched = others.clone().filter(|dtype| [DType::Bool, DType::Int32].contains(dtype)).flat_map(|dtype| {
            let usual = Recipe { style: Style::Omitted, ..Recipe::plain(plainest, dtype, &[3, 4]) };
            [Twist::Aliasing, Twist::Strided].map(|twist| Recipe { twist, ..usual.clone() })
        });
        let narrower = self.working(plainest).into_iter().filter(|_| has_two_operands);
        let beside = narrower.filter(|dtype| dtype.real() == *dtype && *dtype != DType::Float64).map(|dtype| Recipe {
            twist: Twist::Beside(if dtype == DType::Float32 { DType::Float64 } else { DType::Float32 }),
            flavour: Flavour::Inexact,
            style: Style::Omitted,
            ..Recipe::plain(plainest, dtype, &[4, 6])
        });
        let mixed = others.filter(|_| has_two_operands).map(|dtype| Recipe {
            twist: Twist::MixedDtypes,
            flavour: if dtype.is_inexact() { Flavour::Ordinary } else { Flavour::Ties },
            style: Style::Omitted,
            ..Recipe::plain(plainest, dtype, &[3, 4])
        });
        let groups: [Vec<Recipe>; 5] = [
            forms.chain(foreign).collect(),
            values.collect(),
            dtypes.collect(),
            shapes.chain(extremes).collect(),
            twists.chain(pairs).chain(recast).chain(views).chain(watched).chain(mixed).collect(),
        ];
        let longest = groups.iter().map(Vec::len).max().unwrap_or(0);
        let in_turns = (0..longest).flat_map(|turn| groups.iter().filter_map(move |group| group.get(turn).cloned()));
        // An optional argument, such as a mask, can keep a NaN from ever reaching the result.
        let has_options = self.forms[plainest].overload.signature.params.iter().any(|param| param.default.is_some());
        let floats = self.working(plainest).into_iter().filter(|dtype| dtype.category() == Category::Float);
        let bare = floats.flat_map(|dtype| {
            let cases = [(Flavour::Infinite, &[3, 4]), (Flavour::Special, &[2, 3]), (Flavour::Special, &[3, 4])];
            cases.into_iter().take(if has_options { 3 } else { 1 }).map(move |(flavour, shape)| Recipe {
                flavour,
                style: Style::Omitted,
                ..Recipe::plain(plainest, dtype, shape)
            })
        });
        in_turns.chain(bare).chain(beside).collect()
    }

    /// Calls on which two profiles are most likely to differ: each overload in each dtype, style and twist, and then
    /// `random` more.
    pub fn contrasting(&self, random: usize) -> impl Iterator<Item = Recipe> {
        let of_form = move |form: usize| {
            let working = self.working(form);
            let usual = Recipe::plain(form, working[0], &[2, 2]);
            let dtypes = working
                .clone()
                .into_iter()
                .map(move |dtype| Recipe { style: Style::Omitted, ..Recipe::plain(form, dtype, &[2, 2]) });
            let mixed =
                working.into_iter().filter(move |_| self.forms[form].has_two_operands()).flat_map(move |dtype| {
                    [Twist::MixedDtypes, Twist::Number]
                        .map(|twist| Recipe { twist, ..Recipe::plain(form, dtype, &[2]) })
                });
            let twists = [Twist::NumpyScalar, Twist::Malformed, Twist::Misstep].map(|twist| Recipe {
                twist,
                style: Style::Positional,
                ..usual.clone()
            });
            dtypes.chain(mixed).chain(twists)
        };
        let systematic = (0..self.native).flat_map(of_form).zip(1..).map(|(recipe, seed)| Recipe { seed, ..recipe });
        // Two profiles can be compared on any call, so here some random ones take the rarer forms too.
        let forms = [Twist::NumpyScalar, Twist::Malformed, Twist::NumpyScalar, Twist::TensorForInt];
        let recast = move |(place, recipe): (usize, Recipe)| match forms.get(place % 30) {
            Some(&twist) if place >= self.fixed.len() => {
                Recipe { twist, seed: recipe.seed, ..Recipe::plain(recipe.form, self.working(recipe.form)[0], &[2, 3]) }
            }
            _ => recipe,
        };
        self.recipes(0, self.fixed.len() + random).enumerate().map(recast).chain(systematic)
    }

    pub(super) fn random(&self) -> impl Strategy<Value = Recipe> + '_ {
        let form = prop_oneof![12 => 0..self.native, 1 => 0..self.forms.len()];
        let shape = prop_oneof![
            24 => prop::collection::vec(prop_oneof![1 => Just(1usize), 5 => 2..5usize], 1..3),
            8 => prop::collection::vec(1..4usize, 3..5),
            2 => Just(Vec::new()),
            1 => prop::collection::vec(5..20usize, 1),
        ];
        let twist = prop_oneof![
            26 => Just(Twist::None),
            5 => Just(Twist::MixedDtypes),
            2 => Just(Twist::Aliasing),
            3 => Just(Twist::Misstep),
            1 => Just(Twist::NarrowIndex),
            2 => Just(Twist::Strided),
        ];
        let choices = (form, (0..100u8, any::<Index>()), shape, select(&Flavour::ALL[..]), twist, any::<u64>());
        choices.prop_map(|(form, (percent, index), shape, flavour, twist, seed)| {
            let working = self.working(form);
            let plain = |dtype, shape: &[usize]| Recipe { seed, ..Recipe::plain(form, dtype, shape) };
            let with_axes = if shape.is_empty() { &[3][..] } else { &shape };
            let dtype = *index.get(if percent < 45 { &working[..working.len().min(3)] } else { &working });
            // What a sum of integers gives once it overflows turns on its order. The fixed pass tries that.
            let overflows = !dtype.is_inexact() && matches!(self.forms[form].overload.accuracy, Accuracy::Sum(_));
            let flavour = if overflows && flavour == Flavour::Huge { Flavour::Ordinary } else { flavour };
            // A call that is odd in two ways tells nothing about either, and what a build does with it is mostly chance.
            match twist {
                _ if twist.is_of_form() => Recipe { twist, ..plain(working[0], with_axes) },
                _ if percent < 3 => plain(*index.get(&self.dtypes), with_axes),
                Twist::None => Recipe { flavour, ..plain(dtype, &shape) },
                _ if flavour.is_extreme() => Recipe { twist, ..plain(dtype, with_axes) },
                _ => Recipe { twist, flavour, ..plain(dtype, with_axes) },
            }
        })
    }
}
