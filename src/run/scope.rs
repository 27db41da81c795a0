//! The part of a release that a port in progress is held to.

use std::collections::BTreeMap;

use sporecheck_kernels::{DType, DTypeSet};

use crate::call::Program;
use crate::kind::{Class, Kind};
use crate::reference::Evaluation;
use crate::spec::DTypes;
use crate::spec::expectations::Glob;
use crate::{Outcome, Value};

/// What indices and masks are made of. A port of any dtype needs them, so beside its operands they are always in scope.
const POSITIONS: [DType; 3] = [DType::Bool, DType::Int32, DType::Int64];

#[derive(Clone, Default)]
pub(crate) struct Scope {
    pub excluded: Vec<Glob>,
    /// None for all.
    pub dtypes: Option<DTypeSet>,
    /// The only APIs, each with its dtypes, where a trace says which a program uses.
    pub traced: Option<BTreeMap<String, DTypeSet>>,
    pub valid_only: bool,
    pub implemented_only: bool,
}

impl Scope {
    pub fn is_excluded(&self, api: &str) -> bool {
        self.excluded.iter().any(|glob| glob.matches(api))
    }

    pub fn has(&self, api: &str) -> bool {
        !self.is_excluded(api) && self.traced.as_ref().is_none_or(|traced| traced.contains_key(api))
    }

    /// The dtypes that `api` is held to, unless that is all.
    pub fn dtypes_of(&self, api: &str) -> Option<DTypeSet> {
        let traced = self.traced.as_ref().and_then(|traced| traced.get(api)).filter(|set| !set.is_empty());
        let both = |a: DTypeSet, b: DTypeSet| a.without(a.without(b));
        [self.dtypes, traced.copied()].into_iter().flatten().reduce(both)
    }

    /// Whether some calls of `api` are left out.
    pub fn narrows(&self, api: &str) -> bool {
        self.valid_only || self.dtypes_of(api).is_some()
    }

    /// What decides the calls of `api`, to follow the name of a profile.
    pub fn describe(&self, api: &str) -> String {
        let dtypes = self.dtypes_of(api).map(|set| format!(", {}", DTypes(set))).unwrap_or_default();
        dtypes + if self.valid_only { ", valid only" } else { "" }
    }

    pub fn admits(&self, program: &Program, evaluation: &Evaluation) -> bool {
        (!self.valid_only || matches!(evaluation.outcome, Outcome::Value(_)))
            && self.dtypes_of(program.api()).is_none_or(|set| stays_within(set, program, evaluation))
    }
}

fn stays_within(set: DTypeSet, program: &Program, evaluation: &Evaluation) -> bool {
    let Some(subject) = evaluation.subject.as_ref().filter(|subject| !subject.slots.is_empty()) else {
        return program.inputs().all(|input| set.contains(input.dtype()));
    };
    let fits = |value: &Value, set: DTypeSet| {
        let kind = Kind::of(value);
        kind.dtype
            .filter(|_| kind.category().is_none())
            .into_iter()
            .chain(kind.items.dtypes.iter())
            .all(|it| set.contains(it))
    };
    let mut slots = subject.overload.op.slots().zip(&subject.slots);
    let arguments_fit = slots.all(|(slot, value)| match slot.is_operand() || Kind::of(value).is(Class::DType) {
        true => fits(value, set),
        false => fits(value, set.union(POSITIONS.into_iter().collect())),
    });
    // A call that takes no tensor, such as `ops.arange(3)`, has the dtype of what it makes.
    let result_fits = match &evaluation.outcome {
        Outcome::Value(value) if program.inputs().next().is_none() => fits(value, set),
        _ => true,
    };
    arguments_fit && result_fits && subject.dtype.is_none_or(|dtype| set.contains(dtype))
}
