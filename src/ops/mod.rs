//! The ops that a spec can name.
//!
//! An op reads its slots from a [`Call`], then runs a kernel of `sporecheck_kernels` or, as a composite, calls other
//! APIs at the same profile. Each slot also says how to draw a valid argument, which is all that generation needs to know.

mod call;
mod criterion;
mod option;
mod slot;

mod activation;
mod binary;
mod fourier;
mod indexing;
mod linalg;
mod loss;
mod movement;
mod nn;
mod numpy;
mod optimiser;
mod random;
mod reduce;
mod sparse;
mod tensor;
mod unary;
mod vision;

pub(crate) use call::{Call, Host};
pub(crate) use criterion::Criterion;
pub(crate) use option::{Choice, Options, options};
pub(crate) use slot::{Role, Slot, argument, operand, operands, option};

use crate::Value;
use crate::draw::samplers;
use crate::spec::former;

/// A value, or why there is none. `?` works on a kernel's errors.
pub(crate) type Result<T = Value> = std::result::Result<T, crate::outcome::Stop>;

/// How a result relates to the arguments' storage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Returns {
    /// Storage of its own. Whatever the op returns is copied if need be.
    Fresh,
    /// One view, in releases that have views.
    View,
    /// A sequence of views, in releases that have views.
    Views,
    /// The op writes into an argument itself.
    Mutation,
}

impl Returns {
    pub fn is_view(self) -> bool {
        matches!(self, Returns::View | Returns::Views)
    }
}

pub(crate) struct Op {
    pub name: &'static str,
    own_slots: &'static [Slot],
    pub run: fn(&mut Call) -> Result,
    pub returns: Returns,
    /// Whether it adds up in float32 whatever its operands are, so that a wider result has only those digits.
    pub sums_in_float32: bool,
    /// Whether it does so where no operand is a float.
    pub floats_integers: bool,
    /// Whether each element of the result depends only on the operands' elements at its position.
    pub elementwise: bool,
    pub hidden_term: Option<HiddenTerm>,
    pub setup: Option<Setup>,
}

/// What an op does when a class is constructed. The slots that a call or a layer's tensors feed hold `None` then.
#[derive(Clone, Copy)]
pub(crate) struct Setup {
    /// The names by which a spec's `parameters` and `attributes` know the values that `run` gives.
    pub derives: &'static [&'static str],
    /// Refuses what the constructor refuses.
    pub run: fn(&Call) -> Result<Vec<Value>>,
}

/// A term whose rounding shows in a result, though no input's share of that result reveals it.
#[derive(Clone, Copy)]
pub(crate) enum HiddenTerm {
    /// The 1 in log(1 + small).
    One,
    /// The largest element of a matrix, as pivoting mixes its rows.
    LargestOfMatrix,
    /// The largest element of all, as each stage of a fast transform mixes the results of the one before.
    Largest,
    /// The place of a sample along an axis. Rounding it moves weight between neighbours, whatever their own shares.
    Place,
    /// A channel's mean, scaled as its elements are. Normalising by the batch cancels it, whichever element moves.
    Centre,
}

/// Every op's last slot: a `dtype=` argument that the plan applies.
static AS_DTYPE: Slot = argument("as_dtype", samplers::dtype).or("None");

impl Op {
    pub const fn new(name: &'static str, slots: &'static [Slot], run: fn(&mut Call) -> Result) -> Op {
        Op {
            name,
            own_slots: slots,
            run,
            returns: Returns::Fresh,
            sums_in_float32: false,
            floats_integers: false,
            elementwise: false,
            hidden_term: None,
            setup: None,
        }
    }

    pub const fn returning(self, returns: Returns) -> Op {
        Op { returns, ..self }
    }

    pub const fn elementwise(self) -> Op {
        Op { elementwise: true, ..self }
    }

    pub const fn constructed(self, derives: &'static [&'static str], run: fn(&Call) -> Result<Vec<Value>>) -> Op {
        Op { setup: Some(Setup { derives, run }), ..self }
    }

    pub const fn log_of_sum(self) -> Op {
        Op { hidden_term: Some(HiddenTerm::One), ..self }
    }

    pub const fn in_float32(self) -> Op {
        Op { sums_in_float32: true, ..self }
    }

    pub const fn pivoted(self) -> Op {
        Op { hidden_term: Some(HiddenTerm::LargestOfMatrix), ..self }
    }

    pub const fn in_stages(self) -> Op {
        Op { hidden_term: Some(HiddenTerm::Largest), ..self }
    }

    pub const fn resampling(self) -> Op {
        Op { hidden_term: Some(HiddenTerm::Place), ..self }
    }

    pub const fn centring(self) -> Op {
        Op { hidden_term: Some(HiddenTerm::Centre), ..self }
    }

    pub const fn integers_in_float32(self) -> Op {
        Op { floats_integers: true, ..self }
    }

    pub fn slots(&self) -> impl Iterator<Item = &'static Slot> + use<> {
        self.own_slots.iter().chain([&AS_DTYPE])
    }

    pub fn slot(&self, name: &str) -> Option<usize> {
        // Names are a few letters long, which a call of `memcmp` does not repay.
        let is_named = |slot: &Slot| slot.name.len() == name.len() && slot.name.bytes().eq(name.bytes());
        self.own_slots.iter().position(is_named).or_else(|| is_named(&AS_DTYPE).then_some(self.own_slots.len()))
    }
}

static FAMILIES: &[&[&[Op]]] = &[
    activation::OPS,
    binary::OPS,
    fourier::OPS,
    indexing::OPS,
    linalg::OPS,
    loss::OPS,
    movement::OPS,
    nn::OPS,
    numpy::OPS,
    &[optimiser::OPS],
    random::OPS,
    reduce::OPS,
    sparse::OPS,
    tensor::OPS,
    unary::OPS,
    vision::OPS,
];

pub(crate) fn all() -> impl Iterator<Item = &'static Op> {
    FAMILIES.iter().copied().flatten().copied().flatten()
}

pub(crate) fn find(name: &str) -> Option<&'static Op> {
    all().find(|op| op.name == former::op(name))
}
