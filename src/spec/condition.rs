//! Conditions on a call that need no tensor data. Refusals in specs and entries in expectation files share them.

use std::str::FromStr;

use indexmap::IndexMap;
use ruff_python_ast::Expr;
use ruff_text_size::Ranged;
use schemars::JsonSchema;
use serde::Deserialize;
use sporecheck_kernels::DType;

use super::signature::{Type, alternatives, expression};
use super::version::Range;
use super::yaml::scalar;
use super::{DTypes, former};
use crate::Value;
use crate::kind::{Class, Kind};

/// What a condition is tested against.
pub(crate) struct Facts<'a> {
    /// The dtype that the operands are promoted to.
    pub dtype: Option<DType>,
    /// Each of the op's slots: its name, whether it is an operand, and its argument.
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
    /// Tests of single arguments, by the name of the op's slot.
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
    /// It is a tensor or array whose last axis has this length.
    last_len: Option<Range>,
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
        let literal = |part: &Expr| crate::call::parse_literal(&text[part.range()]);
        alternatives(&expression(text)?).into_iter().map(literal).collect::<Result<_, _>>().map(Literals)
    }
}

scalar!(Literals, "Python numbers, strings or None, joined by |.");

impl Literals {
    fn contain(&self, kind: &Kind) -> bool {
        self.0.iter().map(Kind::of).any(|literal| match literal.class {
            Some(Class::None) => kind.is(Class::None),
            Some(Class::Str) => literal.text == kind.text,
            _ => literal.number.is_some() && literal.number == kind.number,
        })
    }
}

impl ArgumentTest {
    fn holds(&self, kind: &Kind) -> bool {
        // No binder is there to say what a `number` is.
        let is_number = [Class::Bool, Class::Int, Class::Float, Class::Complex].into_iter().any(|class| kind.is(class));
        let has_type =
            |wanted: Type| wanted.admits(kind) == Some(true) || (is_number && wanted.classes.contains(Class::Number));
        let mut dtypes = kind.dtype.into_iter().chain(kind.items.dtypes.iter());
        let len = kind.shape.map(|shape| shape.iter().product()).or(kind.items.len);
        let last_len = kind.shape.and_then(|shape| shape.last());
        self.is.is_none_or(has_type)
            && !self.is_not.is_some_and(has_type)
            && self.dtype.is_none_or(|set| dtypes.any(|dtype| set.0.contains(dtype)))
            && self.rank.is_none_or(|range| has_rank(kind, range))
            && self.len.is_none_or(|range| len.is_some_and(|len| range.contains(len as f64)))
            && self.last_len.is_none_or(|range| last_len.is_some_and(|len| range.contains(*len as f64)))
            && self.within.is_none_or(|range| kind.number.is_some_and(|number| range.contains(number)))
            && self.equals.as_ref().is_none_or(|literals| literals.contain(kind))
            && self.differs.as_ref().is_none_or(|literals| !literals.contain(kind))
    }
}

fn has_rank(kind: &Kind, range: Range) -> bool {
    kind.shape.is_some_and(|shape| range.contains(shape.len() as f64))
}

impl Facts<'_> {
    fn argument(&self, slot: &str) -> Option<&Kind<'_>> {
        let named = |wanted| self.slots.iter().find(|(name, ..)| *name == wanted);
        named(slot).or_else(|| named(former::slot(slot)?)).map(|(.., kind)| kind)
    }

    fn tensors(&self) -> impl Iterator<Item = &Kind<'_>> {
        self.slots.iter().map(|(.., kind)| kind).filter(|kind| kind.shape.is_some())
    }

    fn operands(&self) -> impl Iterator<Item = &Kind<'_>> {
        self.slots.iter().filter(|(_, is_operand, _)| *is_operand).map(|(.., kind)| kind)
    }

    /// Whether some two neighbours among the tensor operands `differ`.
    fn operands_differ(&self, differ: impl Fn(&Kind, &Kind) -> bool) -> bool {
        let tensors = || self.operands().filter(|kind| kind.shape.is_some());
        tensors().zip(tensors().skip(1)).any(|(a, b)| differ(a, b))
    }
}

impl Condition {
    /// Whether it holds alike for all arguments of one [`Kind::outline`].
    pub fn sees_outlines_only(&self) -> bool {
        let Condition { dtype: _, rank: _, empty: _, mixed: _, broadcast, args } = self;
        let is_coarse = |test: &ArgumentTest| {
            let ArgumentTest { is: _, is_not: _, dtype: _, rank: _, len, last_len, within, equals, differs } = test;
            len.or(*last_len).or(*within).is_none() && equals.as_ref().or(differs.as_ref()).is_none()
        };
        broadcast.is_none() && args.values().all(is_coarse)
    }

    pub fn holds(&self, facts: &Facts) -> bool {
        let is_mixed = || {
            facts.operands().any(|kind| kind.items.dtypes.iter().count() > 1)
                || facts.operands_differ(|a, b| a.dtype != b.dtype)
        };
        self.dtype.is_none_or(|set| facts.dtype.is_some_and(|dtype| set.0.contains(dtype)))
            && self.rank.is_none_or(|range| facts.tensors().next().is_some_and(|first| has_rank(first, range)))
            && self.empty.is_none_or(|empty| facts.slots.iter().any(|(.., kind)| kind.has_empty()) == empty)
            && self.mixed.is_none_or(|mixed| is_mixed() == mixed)
            && self.broadcast.is_none_or(|broadcast| facts.operands_differ(|a, b| a.shape != b.shape) == broadcast)
            && self.args.iter().all(|(slot, test)| facts.argument(slot).is_some_and(|kind| test.holds(kind)))
    }
}

fn in_words(range: Range) -> String {
    match (range.from, range.to) {
        (Some(from), Some(to)) if from == to => from.to_string(),
        (Some(from), Some(to)) => format!("{from} to {to}"),
        (Some(from), None) => format!("{from} or more"),
        (None, Some(to)) => format!("{to} or less"),
        (None, None) => "anything".to_owned(),
    }
}

impl ArgumentTest {
    fn clauses(&self) -> impl Iterator<Item = String> {
        let types = |of: Type| of.classes.iter().map(Class::name).collect::<Vec<_>>().join(" or ");
        let values = |of: &Literals| of.0.iter().map(Value::to_string).collect::<Vec<_>>().join(" or ");
        let all = [
            self.is.map(|it| format!("is {}", types(it))),
            self.is_not.map(|it| format!("is not {}", types(it))),
            self.dtype.map(|it| format!("has dtype {it}")),
            self.rank.map(|it| format!("has rank {}", in_words(it))),
            self.len.map(|it| format!("has length {}", in_words(it))),
            self.within.map(|it| format!("is {}", in_words(it))),
            self.equals.as_ref().map(|it| format!("is {}", values(it))),
            self.differs.as_ref().map(|it| format!("is not {}", values(it))),
        ];
        all.into_iter().flatten()
    }
}

impl Condition {
    /// Its parts in words, with each slot under the name that `parameter` gives it.
    pub fn clauses(&self, parameter: impl Fn(&str) -> String) -> Vec<String> {
        let either = |flag: Option<bool>, yes: &str, no: &str| flag.map(|flag| if flag { yes } else { no }.to_owned());
        let whole = [
            self.dtype.map(|it| format!("the dtype is {it}")),
            self.rank.map(|it| format!("the rank is {}", in_words(it))),
            either(self.empty, "a tensor is empty", "no tensor is empty"),
            either(self.mixed, "the dtypes differ", "the dtypes agree"),
            either(self.broadcast, "the shapes differ", "the shapes agree"),
        ];
        let of_arguments = self.args.iter().flat_map(|(slot, test)| {
            let name = parameter(slot);
            test.clauses().map(move |clause| format!("`{name}` {clause}"))
        });
        whole.into_iter().flatten().chain(of_arguments).collect()
    }
}
