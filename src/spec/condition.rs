//! Conditions on a call that need no tensor data. Refusals in specs and entries in expectation files share them.

use std::str::FromStr;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sporecheck_kernels::DType;

use super::DTypes;
use super::signature::{Type, split};
use super::version::Range;
use super::yaml::scalar;
use crate::Value;
use crate::kind::{Class, Kind};

/// What a condition is tested against.
pub(crate) struct Facts<'a> {
    /// The dtype that the operands are promoted to.
    pub dtype: Option<DType>,
    /// Each of the kernel's slots: its name, whether it is an operand, and its argument.
    pub slots: &'a [(&'static str, bool, Kind<'a>)],
}

/// Every part that is given must hold.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Condition {
    /// The operands are promoted to one of these.
    pub dtype: Option<DTypes>,
    /// The rank of the first tensor argument.
    pub rank: Option<Range>,
    /// Whether some tensor argument has no elements.
    pub empty: Option<bool>,
    /// Whether the operands that are tensors differ in dtype.
    pub mixed: Option<bool>,
    /// Whether the operands that are tensors differ in shape.
    pub broadcast: Option<bool>,
    /// Tests of single arguments, by the name of the kernel's slot.
    #[serde(default)]
    pub args: IndexMap<String, ArgumentTest>,
}

#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ArgumentTest {
    /// It has this type.
    is: Option<Type>,
    /// It does not have this type.
    is_not: Option<Type>,
    /// It is, holds or names one of these dtypes.
    dtype: Option<DTypes>,
    /// It is a tensor or array of this rank.
    rank: Option<Range>,
    /// It is a sequence, tensor or array of this many elements.
    len: Option<Range>,
    /// It is a number in this range.
    within: Option<Range>,
    /// It is one of these.
    equals: Option<Literals>,
    /// It is none of these.
    differs: Option<Literals>,
}

#[derive(Clone, Debug)]
struct Literals(Vec<Value>);

impl FromStr for Literals {
    type Err = String;

    fn from_str(text: &str) -> Result<Literals, String> {
        split(text, '|').into_iter().map(crate::call::parse_literal).collect::<Result<_, _>>().map(Literals)
    }
}

scalar!(Literals, "Python numbers, strings or None, joined by |.");

impl Literals {
    fn contain(&self, kind: &Kind) -> Option<bool> {
        let unknown = kind.number.is_none() && kind.category().is_some() || kind.text.is_none() && kind.is(Class::Str);
        let equal = |literal: Kind| match literal.class {
            Some(Class::None) => kind.is(Class::None),
            Some(Class::Str) => literal.text == kind.text,
            _ => literal.number.is_some() && literal.number == kind.number,
        };
        (kind.class.is_some() && !unknown).then(|| self.0.iter().map(Kind::of).any(equal))
    }
}

/// Three-valued `and`: false if any part is, else unknown if any part is.
fn all(parts: impl IntoIterator<Item = Option<bool>>) -> Option<bool> {
    let mut verdict = Some(true);
    for part in parts {
        match part {
            Some(false) => return Some(false),
            None => verdict = None,
            Some(true) => {}
        }
    }
    verdict
}

fn part<T>(test: &Option<T>, holds: impl FnOnce(&T) -> Option<bool>) -> Option<bool> {
    test.as_ref().map_or(Some(true), holds)
}

fn has_shape(kind: &Kind) -> bool {
    matches!(kind.class, None | Some(Class::Tensor | Class::Array))
}

impl ArgumentTest {
    fn holds(&self, kind: &Kind) -> Option<bool> {
        let len = || kind.shape.map(|shape| shape.iter().product()).or(kind.items.len);
        all([
            part(&self.is, |kinds| kinds.admits(kind)),
            part(&self.is_not, |kinds| kinds.admits(kind).map(|admitted| !admitted)),
            part(&self.dtype, |set| match kind.dtype {
                None if has_shape(kind) => None,
                dtype => Some(dtype.into_iter().chain(kind.items.dtypes.iter()).any(|dtype| set.0.contains(dtype))),
            }),
            part(&self.rank, |range| {
                if has_shape(kind) { Some(range.contains(kind.shape?.len() as f64)) } else { Some(false) }
            }),
            part(&self.len, |range| {
                if has_shape(kind) || kind.is_sequence() { Some(range.contains(len()? as f64)) } else { Some(false) }
            }),
            part(&self.within, |range| match kind.number {
                None if kind.class.is_none() || kind.category().is_some() => None,
                number => Some(number.is_some_and(|number| range.contains(number))),
            }),
            part(&self.equals, |literals| literals.contain(kind)),
            part(&self.differs, |literals| literals.contain(kind).map(|found| !found)),
        ])
    }
}

impl Condition {
    /// Whether the condition holds, if enough is known to tell.
    pub fn holds(&self, facts: &Facts) -> Option<bool> {
        let tensors = || facts.slots.iter().filter(|(_, _, kind)| has_shape(kind));
        let operands = || tensors().filter(|(_, operand, _)| *operand).map(|(_, _, kind)| kind);
        let alike = |same: &dyn Fn(&Kind, &Kind) -> Option<bool>| {
            all(operands().zip(operands().skip(1)).map(|(a, b)| same(a, b)))
        };
        let arguments = self.args.iter().map(|(name, test)| {
            facts.slots.iter().find(|(slot, ..)| slot == name).map_or(Some(false), |(_, _, kind)| test.holds(kind))
        });
        let whole = [
            part(&self.dtype, |set| Some(set.0.contains(facts.dtype?))),
            part(&self.rank, |range| {
                tensors().next().map_or(Some(false), |(_, _, kind)| Some(range.contains(kind.shape?.len() as f64)))
            }),
            part(&self.empty, |&empty| {
                Some(all(tensors().map(|(_, _, kind)| Some(!kind.shape?.contains(&0))))? != empty)
            }),
            part(&self.mixed, |&mixed| {
                let listed =
                    facts.slots.iter().any(|(_, operand, kind)| *operand && kind.items.dtypes.iter().count() > 1);
                Some((listed || !alike(&|a, b| Some(a.dtype? == b.dtype?))?) == mixed)
            }),
            part(&self.broadcast, |&broadcast| Some(alike(&|a, b| Some(a.shape? == b.shape?))? != broadcast)),
        ];
        all(whole.into_iter().chain(arguments))
    }
}
