//! The format of a spec file. `specs/schema.json` is generated from these types.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sporecheck_kernels::Fault;

pub(crate) use super::dtypes::Target;
use super::releases::RuleChanges;
use super::signature::Callback;
use super::yaml::{Format, Text};
use super::{Accuracy, Condition, DTypes, Signature, Version};
use crate::Exception;
use crate::reference::Form;

/// One API: how it behaves in the oldest release, then what each release changed.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spec {
    #[serde(default, rename = "format")]
    _format: Option<Format>,
    /// The name, such as `Tensor.max` or `ops.sum`.
    pub api: String,
    /// Another API that this one equals, through all of that one's changes.
    pub alias: Option<String>,
    /// How it is reached. By default a name under `Tensor` is a method, and any other a function.
    pub form: Option<Form>,
    pub accuracy: Option<Accuracy>,
    /// Whether `run --gradients` checks it.
    #[serde(default)]
    pub gradient: bool,
    /// The overloads of the oldest release, in the order tried. None if the API came later.
    #[serde(default)]
    pub overloads: IndexMap<String, Definition>,
    #[serde(default)]
    pub changes: Vec<Change>,
    /// Calls that tell the releases apart, or show what the API does. `show` evaluates them, and snapshots pin them.
    #[serde(default)]
    pub examples: Vec<String>,
}

/// What a release changed.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Change {
    /// The first release known to have the change.
    pub release: Version,
    /// The last release known to lack it, where that is not the one just before.
    pub after: Option<Version>,
    /// Limits the change to one kind of profile. Such changes apply on top of all the others.
    pub when: Option<Variant>,
    /// With `when`: the first release in which the change no longer applies.
    pub before: Option<Version>,
    /// One sentence for an upgrader.
    pub summary: String,
    /// The upstream tag and path that show it. Needed where no build can.
    pub source: Option<String>,
    /// The ids of the version-diff rows that it accounts for.
    #[serde(default)]
    pub rows: Vec<String>,
    /// A call that means on both sides what the old one meant. Its arguments name the old overload's parameters.
    pub portable: Option<String>,
    /// From here on the API equals this one.
    pub alias: Option<String>,
    /// From here on arguments are matched by this binder of `releases.yaml`.
    pub binder: Option<String>,
    /// New overloads. One that exists is replaced.
    #[serde(default)]
    pub add: IndexMap<String, Definition>,
    /// New values for some keys of existing overloads.
    #[serde(default)]
    pub update: IndexMap<String, Definition>,
    #[serde(default)]
    pub remove: Vec<String>,
    #[serde(default)]
    pub deprecate: Vec<String>,
    /// The overloads tried first. Without it, deprecated ones come last.
    #[serde(default)]
    pub order: Vec<String>,
    /// Only in `releases.yaml`.
    #[schemars(skip)]
    pub rules: Option<RuleChanges>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Variant {
    Ascend,
    Graph,
    Mint,
}

/// An overload, or the keys of one that a change sets.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Definition {
    /// An overload whose keys are the defaults for this one: `name`, `Api` (its first) or `Api/name`.
    pub like: Option<String>,
    /// An overload of this API that gives the same result for the same arguments. A test holds both to that.
    pub agrees_with: Option<String>,
    /// The parameters, without `self`.
    pub signature: Option<Signature>,
    pub callback: Option<Callback>,
    /// A binder of `releases.yaml`, where it is not the API's.
    pub binder: Option<String>,
    /// The kernel or composite that computes the result. `sporecheck kernels` lists them.
    pub kernel: Option<String>,
    /// Kernel slots, each with a parameter's name, an option's name or a Python literal.
    #[serde(default)]
    pub with: IndexMap<String, Text>,
    /// Parameters that have no effect.
    pub ignore: Option<Vec<String>>,
    /// How operands reach one dtype: `release`, `same`, `first`, `none`, or a table of `promotion.yaml`.
    pub promote: Option<String>,
    pub scalars: Option<Scalars>,
    /// The dtype of Python ints that become tensors. By default that of `releases.yaml`.
    pub literal_ints: Option<Target>,
    /// The promoted dtypes that the call takes. By default all.
    pub dtypes: Option<DTypes>,
    /// The promoted dtypes for which the call is valid but the CPU has no kernel, whether or not `dtypes` has them.
    pub no_kernel: Option<DTypes>,
    /// The dtypes that other tensor arguments may have, by slot.
    pub requires: Option<IndexMap<String, DTypes>>,
    /// What the operands are cast to before the kernel runs, by promoted dtype. The first match counts.
    pub cast: Option<IndexMap<DTypes, Target>>,
    /// What the result, or the first of several, is cast to, by promoted dtype. The first match counts.
    pub result: Option<IndexMap<DTypes, Target>>,
    pub dtype_argument: Option<DTypeArgument>,
    /// Whether the result is written into the first operand, which is then returned.
    pub in_place: Option<bool>,
    /// Whether the result may share storage with an argument, where the release's rule does not hold.
    pub view: Option<bool>,
    /// The exception class for each fault, where it is not the release's usual one.
    #[serde(default)]
    pub errors: IndexMap<FaultName, Exception>,
    /// Calls that the kernel could compute, but the release does not.
    pub refuses: Option<Vec<RefusalRule>>,
    /// Where it is not the API's.
    pub accuracy: Option<Accuracy>,
    /// Whether `dtypes` and `no_kernel` were stated for Ascend, and not carried over from the CPU.
    #[serde(skip)]
    pub dtypes_are_ascends: bool,
}

/// How a Python number enters as an operand.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Scalars {
    /// It is promoted as a number, and a float passes through float32.
    #[default]
    Float32,
    /// It is promoted as a number, and cast straight to the promoted dtype.
    Exact,
    /// It first becomes a tensor of its default dtype.
    Tensor,
}

/// When a `dtype=` argument is applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DTypeArgument {
    /// To the operands. It then stands for the promoted dtype, and `cast` and `result` do not apply.
    #[default]
    First,
    /// As `first`, but the result keeps the dtype that the kernel gives it.
    Operands,
    /// To the result.
    Last,
}

#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct RefusalRule {
    #[serde(default)]
    pub when: Condition,
    pub fault: FaultName,
    /// Where it is not the overload's class for that fault.
    pub raises: Option<Exception>,
    /// The message.
    pub why: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum FaultName {
    Binding,
    Dtype,
    Mixed,
    Axis,
    Rank,
    Shape,
    Index,
    Value,
    Empty,
    ZeroDivision,
    NoKernel,
    Undefined,
}

impl From<FaultName> for Fault {
    fn from(name: FaultName) -> Fault {
        macro_rules! namesakes {
            ($($name:ident),*) => { match name { $(FaultName::$name => Fault::$name,)* } };
        }
        namesakes!(Binding, Dtype, Mixed, Axis, Rank, Shape, Index, Value, Empty, ZeroDivision, NoKernel, Undefined)
    }
}

impl Definition {
    /// Takes every key that `newer` sets.
    pub fn overlay(&mut self, newer: &Definition) {
        // One kernel's slots mean nothing to another.
        if newer.kernel.is_some() && newer.kernel != self.kernel {
            self.with.clear();
        }
        macro_rules! take {
            ($($key:ident),*) => { $(if newer.$key.is_some() { self.$key.clone_from(&newer.$key); })* };
        }
        take!(like, agrees_with, signature, callback, binder, kernel, ignore, promote, scalars, literal_ints, dtypes);
        take!(no_kernel, requires, cast, result, dtype_argument, in_place, view, refuses, accuracy);
        self.with.extend(newer.with.clone());
        self.errors.extend(newer.errors.clone());
        self.dtypes_are_ascends |= newer.dtypes_are_ascends;
    }
}
