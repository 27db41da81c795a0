//! The format of a spec file. `specs/schema.json` is generated from these types.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use sporecheck_kernels::Fault;

pub(crate) use super::dtypes::Target;
use super::refusals::Refusing;
use super::releases::RuleChanges;
use super::signature::Callback;
use super::yaml::{Format, Text};
use super::{Accuracy, Condition, DTypes, Signature, Version};
use crate::Exception;

/// Declares a struct that has the keys of an overload after its own. serde's `flatten` would lose the line of a mistake.
macro_rules! with_overload_keys {
    ($(#[$meta:meta])* struct $name:ident { $($own:tt)* }) => {
        with_overload_keys!(@join $(#[$meta])* $name { $($own)* }
            /// An overload whose keys are the defaults for this one: `name`, `Api` (its first) or `Api/name`.
            like: Option<String>,
            /// As `like`, between a method and a function. The signature carries over too, less or plus the receiver.
            mirrors: Option<String>,
            /// An overload of this API that gives the same result for the same arguments. A test holds both to that.
            agrees_with: Option<String>,
            /// The parameters, without `self`. For a class, those of a call of its instance.
            signature: Option<Signature>,
            /// For a class, the parameters of its constructor.
            init: Option<Signature>,
            /// For a layer, its tensors by name. They feed the op as arguments of those names would.
            parameters: Option<IndexMap<String, ParameterRule>>,
            /// For a class, attributes that are not simply the constructor's argument of that name, each with the
            /// argument or the op's derived value that it holds.
            attributes: Option<IndexMap<String, String>>,
            /// For a class, the attributes that each call reads afresh. Assigning to another has no effect; without
            /// this key, it is not modelled.
            rereads: Option<Vec<String>>,
            callback: Option<Callback>,
            /// The op that computes the result. `sporecheck ops` lists them.
            #[serde(alias = "kernel")]
            op: Option<String>,
            /// The op's slots, each with a parameter's name, an option's value or a Python literal.
            #[serde(default)]
            with: IndexMap<String, Text>,
            /// Parameters that have no effect.
            ignore: Option<Vec<String>>,
            /// How operands reach one dtype: `release`, `same`, `first`, `none`, or a table of `promotion.yaml`.
            promote: Option<String>,
            scalars: Option<Scalars>,
            /// The dtype of Python ints that become tensors. By default that of `releases.yaml`.
            literal_ints: Option<Target>,
            /// The promoted dtypes that the call takes. By default all.
            dtypes: Option<DTypes>,
            /// The promoted dtypes for which the call is valid but the CPU has no kernel, whether or not `dtypes` has them.
            no_kernel: Option<DTypes>,
            /// The dtypes that other tensor arguments may have, by slot.
            requires: Option<IndexMap<String, DTypes>>,
            /// What the operands are cast to before the op runs, by promoted dtype. The first match counts.
            cast: Option<IndexMap<DTypes, Target>>,
            /// What the result, or the first of several, is cast to, by promoted dtype. The first match counts.
            result: Option<IndexMap<DTypes, Target>>,
            dtype_argument: Option<DTypeArgument>,
            backward: Option<Backward>,
            /// The slots that `ms.grad` takes for constants, so that no gradient reaches their arguments.
            constant: Option<Vec<String>>,
            /// The positions in a tuple of results whose elements the release leaves unset.
            unset: Option<Vec<usize>>,
            /// Whether the result is written into the first operand, which is then returned.
            in_place: Option<bool>,
            /// The receiver takes the storage of the result, and is returned. Its other views keep the old storage.
            rebinds: Option<bool>,
            /// Whether the result may share storage with an argument, where the release's rule does not hold.
            view: Option<bool>,
            /// The exception class for each fault, where it is not the release's usual one.
            #[serde(default)]
            errors: IndexMap<FaultName, Exception>,
            /// Calls that the op could compute, but the release does not: rules, or names from `refusals.yaml`.
            refuses: Option<Vec<Refusing>>,
        );
    };
    (@join $(#[$meta:meta])* $name:ident { $($own:tt)* } $($(#[$about:meta])* $key:ident: $type:ty,)*) => {
        $(#[$meta])*
        #[serde(deny_unknown_fields)]
        pub(crate) struct $name {
            $($own)*
            $($(#[$about])* pub $key: $type,)*
        }

        impl $name {
            /// The keys of an overload that stand in it, less `binder` and `accuracy`.
            #[allow(dead_code, clippy::clone_on_copy)]
            fn overload_keys(&self) -> Definition {
                Definition { $($key: self.$key.clone(),)* ..Definition::default() }
            }

            /// Whether it has any of [`overload_keys`](Self::overload_keys).
            #[allow(dead_code)]
            fn has_overload_keys(&self) -> bool {
                $(self.$key.iter().next().is_some())||*
            }
        }
    };
}

with_overload_keys! {
    /// One API: how it behaves in the oldest release, then what each release changed.
    #[derive(Debug, Deserialize, JsonSchema)]
    struct Spec {
        #[serde(default, rename = "format")]
        _format: Option<Format>,
        /// The name, such as `Tensor.max` or `ops.sum`.
        pub api: String,
        /// What it computes, in one line. By default that of its `alias`, or of what it is `like` with no new `op` or `with`.
        pub about: Option<String>,
        /// Another API that this one equals, through all of that one's changes.
        pub alias: Option<String>,
        /// How it is reached. By default a name under `Tensor` is a method, and any other a function.
        pub form: Option<Form>,
        /// How near a result must be to the reference's.
        pub accuracy: Option<Accuracy>,
        /// Whether its gradient is modelled, and `run --gradients` checks it.
        #[serde(default)]
        pub gradient: bool,
        /// The first release that has the API, where that is not the oldest.
        pub since: Option<Version>,
        /// With `since`: what to tell an upgrader, where that is more than that the API is new.
        pub(super) summary: Option<String>,
        /// With `since`: the upstream path that shows it.
        pub(super) source: Option<String>,
        /// With `since`: the ids of the version-diff rows that it accounts for.
        #[serde(default)]
        pub(super) rows: Vec<String>,
        /// The overloads that the API starts with, in the order tried. The keys of a lone one may stand here instead.
        #[serde(default)]
        pub overloads: IndexMap<String, Definition>,
        /// The name of the lone overload. By default that of the one it is `like`, or else `main`.
        pub overload: Option<String>,
        /// The binder of `releases.yaml` for the lone overload, or else for the API.
        pub binder: Option<String>,
        /// Oldest first. Once loaded, they start with the one that `since` stands for.
        #[serde(default)]
        pub changes: Vec<Change>,
        /// Calls that tell the releases apart, or show what the API does. `show` evaluates them, and snapshots pin them.
        #[serde(default)]
        pub examples: Vec<String>,
        /// The same, where there is just one.
        pub(super) example: Option<String>,
    }
}

/// How an API is reached from Python.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// Called on a tensor, which is its first argument.
    Method,
    /// Read from a tensor, which is its only argument.
    Property,
    /// Called with no receiver.
    Function,
    /// Called to make an operator or a layer, which is then called in turn.
    Class,
}

with_overload_keys! {
    /// What a release changed. An overload's key that stands here updates every overload.
    #[derive(Debug, Default, Deserialize, JsonSchema)]
    struct Change {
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
        /// The upstream tag and path that show it, or a path in one of the `folders` of `releases.yaml`. Needed
        /// where no build can.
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
        /// The accuracy of every overload, from here on.
        pub accuracy: Option<Accuracy>,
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
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Variant {
    Ascend,
    Graph,
    Mint,
}

with_overload_keys! {
    /// An overload, or the keys of one that a change sets.
    #[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
    struct Definition {
        /// A binder of `releases.yaml`, where it is not the API's.
        pub binder: Option<String>,
        /// Where it is not the API's.
        pub accuracy: Option<Accuracy>,
        /// Whether `dtypes` and `no_kernel` were stated for Ascend, and not carried over from the CPU.
        #[serde(skip)]
        pub dtypes_are_ascends: bool,
    }
}

/// One tensor of a layer, in terms of the constructor's parameters and of the values that the op derives from them.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ParameterRule {
    /// Each a length, or the name that gives one or several.
    pub shape: Vec<Text>,
    /// The parameter that gives the dtype. By default, and while the constructor has no `dtype`, it is float32.
    pub dtype: Option<String>,
    /// The parameter that says whether the layer has it.
    pub when: Option<String>,
    /// The number that it starts out full of. Without one, or an `init`, it starts out random.
    pub initial: Option<f64>,
    /// The parameter that gives its first elements: a tensor, a number, an initializer or the name of one.
    pub init: Option<String>,
    /// The shape of a tensor in `init`, where that is not `shape`.
    pub init_shape: Option<Vec<Text>>,
    /// The name that gives n, where by default it is uniform within ±1/√n.
    pub fan: Option<String>,
    /// The parameter that may name a row which starts out as zeros.
    pub zero_row: Option<String>,
    /// Whether it requires a gradient, or the parameter that says so. By default it does.
    pub trainable: Option<Text>,
    /// What the `Parameter` is called, where that is not the name of the attribute.
    pub name: Option<String>,
}

impl ParameterRule {
    /// The constructor's parameters and the derived values that it names.
    pub fn attributes(&self) -> impl Iterator<Item = &str> {
        let written = self.shape.iter().chain(self.init_shape.iter().flatten()).chain(&self.trainable);
        let is_name = |text: &&String| text.parse::<usize>().is_err() && text.to_lowercase().parse::<bool>().is_err();
        let others = [&self.dtype, &self.when, &self.init, &self.fan, &self.zero_row].into_iter().flatten();
        written.map(|text| &text.0).filter(is_name).chain(others).map(String::as_str)
    }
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

/// What `ms.grad` makes of a call.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Backward {
    #[default]
    Derivative,
    /// No gradient passes through it.
    Zero,
    /// It raises RuntimeError.
    Raises,
    /// It is the derivative, but the CPU lacks a kernel that takes it.
    NoKernel,
}

/// When a `dtype=` argument is applied.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub(crate) enum DTypeArgument {
    /// To the operands. It then stands for the promoted dtype, and `cast` and `result` do not apply.
    #[default]
    First,
    /// As `first`, but the result keeps the dtype that the op gives it.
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
    /// For a class, whether the constructor already refuses. It sees no inputs and no parameters.
    #[serde(default)]
    pub early: bool,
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

impl Spec {
    /// The API whose computation it takes over unchanged, if there is one.
    pub(super) fn computes_as(&self) -> Option<&str> {
        let model =
            self.like.as_deref().or(self.mirrors.as_deref()).filter(|_| self.op.is_none() && self.with.is_empty());
        // Loading moves an alias that stands beside `since` into the first change.
        let alias = self.alias.as_deref().or_else(|| self.since.and(self.changes.first()?.alias.as_deref()));
        alias.or(model)?.split('/').next()
    }

    /// The overload whose keys stand in the spec itself, if there is one.
    pub(super) fn lone_overload(&self) -> Option<Definition> {
        let has_one = self.has_overload_keys() || self.overload.is_some();
        has_one.then(|| Definition { binder: self.binder.clone(), ..self.overload_keys() })
    }
}

impl Change {
    /// What it sets in every overload, if anything.
    pub(super) fn for_every_overload(&self) -> Option<Definition> {
        let has_any = self.has_overload_keys() || self.accuracy.is_some();
        has_any.then(|| Definition { accuracy: self.accuracy, ..self.overload_keys() })
    }
}

impl Definition {
    /// The overload that it is `like`, or `mirrors`.
    pub(super) fn model(&self) -> Option<&str> {
        self.like.as_deref().or(self.mirrors.as_deref())
    }

    /// Takes every key that `newer` sets.
    pub fn overlay(&mut self, newer: &Definition) {
        // One op's slots mean nothing to another.
        if newer.op.is_some() && newer.op != self.op {
            self.with.clear();
            self.constant = None;
        }
        macro_rules! take {
            ($($key:ident),*) => { $(if newer.$key.is_some() { self.$key.clone_from(&newer.$key); })* };
        }
        if newer.model().is_some() {
            (self.like, self.mirrors) = (newer.like.clone(), newer.mirrors.clone());
        }
        take!(agrees_with, signature, init, parameters, callback, binder, op, ignore, promote, scalars);
        take!(literal_ints, dtypes, no_kernel, requires, cast, result, dtype_argument, backward, in_place, view);
        take!(rebinds, constant);
        take!(refuses, accuracy, attributes, rereads, unset);
        // Newer entries come last, so that they also win over one for the same slot under its former name.
        self.with.retain(|slot, _| !newer.with.contains_key(slot));
        self.with.extend(newer.with.clone());
        self.errors.extend(newer.errors.clone());
        self.dtypes_are_ascends |= newer.dtypes_are_ascends;
    }
}
