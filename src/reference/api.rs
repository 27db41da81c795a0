//! An API at one profile, ready to be called.

use sporecheck_kernels::{DType, DTypeSet, Fault};

use super::class::Constructor;
use super::decisions::Decisions;
use super::wiring::{Source, slot_named, wire};
use crate::kind::{Class, Classes};
use crate::ops::{self, Op};
use crate::spec::promotion::{self, Table};
use crate::spec::schema::{Backward, DTypeArgument, Definition, FaultName, RefusalRule, Scalars, Target};
use crate::spec::yaml::Mistake;
use crate::spec::{Accuracy, Binder, Catalog, Cited, DTypes, Form, Param, Resolved, Rules, Selection, Signature};
use crate::value::Layout;
use crate::{Error, Exception, Platform};

pub(crate) struct Api {
    pub name: String,
    pub form: Form,
    /// In the order tried. Empty if the release lacks the API.
    pub overloads: Vec<Overload>,
    /// The changes that made it so, those of the specs that it refers to among them.
    pub changes: Vec<Cited>,
    pub gradient: bool,
    pub(super) decisions: Decisions,
}

impl Api {
    /// Whether `ms.grad` treats some overload of one of the two as it treats none of the other.
    pub fn is_differentiated_unlike(&self, other: &Api) -> bool {
        let is_new = |own: &Overload, api: &Api| {
            api.overloads.iter().all(|it| (it.backward, &it.constant) != (own.backward, &own.constant))
        };
        let has_new = |a: &Api, b: &Api| !b.overloads.is_empty() && a.overloads.iter().any(|own| is_new(own, b));
        self.gradient && (has_new(self, other) || has_new(other, self))
    }

    /// What the spec at `index` says for `selection`, wired to its ops.
    pub(super) fn new(catalog: &Catalog, index: usize, selection: &Selection, rules: &Rules) -> Result<Api, Error> {
        let Resolved { form, overloads, changes } = catalog.resolve(index, selection, rules)?;
        let receiver = Layout::owning(catalog.name(index)).map_or(Class::Tensor, Class::of_layout);
        let build = |(name, definition, deprecated): (String, Definition, bool)| {
            Overload::new(&name, definition, deprecated, (form, receiver), selection.profile.platform, rules).map_err(
                |mistake| {
                    let message = format!("overload `{name}` in {}: {}", selection.profile, mistake.message);
                    catalog.blame(index, Mistake { message, ..mistake })
                },
            )
        };
        let overloads = overloads.into_iter().map(build).collect::<Result<_, _>>()?;
        Ok(Api {
            name: catalog.name(index).to_owned(),
            form,
            overloads,
            changes,
            gradient: catalog.spec(index)?.gradient,
            decisions: Decisions::default(),
        })
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Promote {
    Table(&'static Table),
    /// Tensors must have one dtype, which numbers take.
    Same,
    /// Every operand is cast to the first one's dtype.
    First,
    /// Operands keep their dtypes, and the first one's is checked.
    None,
}

/// See [`Definition`] for what each field means.
pub(crate) struct Overload {
    pub name: String,
    pub deprecated: bool,
    pub agrees_with: Option<String>,
    /// For a class, the flat one that [`Constructor`] describes.
    pub signature: Signature,
    pub constructor: Option<Constructor>,
    pub callback: Option<Signature>,
    pub variadic_keyword: bool,
    /// For each parameter, the classes that match it and then fail.
    pub doomed: Vec<Classes>,
    pub op: &'static Op,
    /// What feeds each of the op's slots.
    pub sources: Vec<Source>,
    pub promote: Promote,
    pub scalars: Scalars,
    pub literal_ints: DType,
    pub dtypes: DTypeSet,
    /// Whether a dtype outside `dtypes` is known to be refused. What the CPU refuses, Ascend may take.
    pub dtypes_are_known: bool,
    pub no_kernel: DTypeSet,
    pub requires: Vec<(usize, DTypeSet)>,
    pub cast: Vec<(DTypeSet, Target)>,
    pub result: Vec<(DTypeSet, Target)>,
    pub dtype_argument: DTypeArgument,
    pub backward: Backward,
    /// The slots that no gradient reaches.
    pub constant: Vec<usize>,
    pub unset: Vec<usize>,
    pub in_place: bool,
    pub rebinds: bool,
    pub view: bool,
    /// The dtypes that it copies all the same.
    pub never_viewed: DTypeSet,
    errors: Vec<(Fault, Exception)>,
    pub refuses: Vec<RefusalRule>,
    pub accuracy: Accuracy,
}

impl Overload {
    fn new(
        name: &str,
        mut definition: Definition,
        deprecated: bool,
        (form, receiver): (Form, Class),
        platform: Platform,
        rules: &Rules,
    ) -> Result<Overload, Mistake> {
        let missing = |key| Mistake::new(name, format!("it has no `{key}`"));
        let named = definition.op.as_deref().ok_or_else(|| missing("op"))?;
        let op = ops::find(named).ok_or_else(|| Mistake::unknown("op", named, ops::all().map(|op| op.name)))?;
        let binder = |name: Option<&str>| {
            let found = name.map_or(rules.binders.values().next(), |name| rules.binders.get(name));
            found.ok_or_else(|| {
                Mistake::unknown("binder", name.unwrap_or_default(), rules.binders.keys().map(String::as_str))
            })
        };
        let prepare = |signature: Signature, binder: &Binder| {
            let mut signature =
                if matches!(form, Form::Method | Form::Property) { signature.with_self(receiver) } else { signature };
            for param in &mut signature.params {
                (param.accepted, param.stand_ins) = (binder.widen(param.declared), binder.stand_ins(param.declared));
            }
            signature
        };
        let (outer, python) = (binder(definition.binder.as_deref())?, binder(None)?);
        let mut signature = definition.signature.clone().ok_or_else(|| missing("signature"))?;
        if signature.is_open() {
            return Err(Mistake::new("signature", "list the keywords, in place of `**`"));
        }
        let mut constructor = None;
        if form == Form::Class {
            let (made, flat) = Constructor::new(&definition, signature, op)?;
            // What only shapes the layer's tensors need not feed the op.
            let names = made.signature.params.iter().zip(&flat.params[made.inputs..]);
            let spare = names.filter(|(own, _)| made.describes_parameters(&own.name) && op.slot(&own.name).is_none());
            definition.ignore.get_or_insert_default().extend(spare.map(|(_, flat)| flat.name.clone()));
            (constructor, signature) = (Some(Constructor { signature: prepare(made.signature, outer), ..made }), flat);
        } else if let Some(init) = &definition.init {
            signature = signature.followed_by(init);
        }
        let signature = prepare(signature, outer);
        let callback = definition.callback.clone().and_then(|callback| callback.0).map(|inner| prepare(inner, python));
        let slot = |name: &str| slot_named(op, name);
        let mut refuses = definition.refusal_rules()?;
        refuses.iter().flat_map(|rule| rule.when.args.keys()).try_for_each(|name| slot(name).map(drop))?;
        let requires = definition.requires.iter().flatten().map(|(name, set)| Ok((slot(name)?, set.0)));
        let by_dtype = |rules: &Option<indexmap::IndexMap<DTypes, Target>>| {
            rules.iter().flatten().map(|(set, target)| (set.0, *target)).collect()
        };
        let mut dtypes = definition.dtypes.map_or(DTypeSet::ALL, |set| set.0);
        let mut no_kernel = definition.no_kernel.map_or(DTypeSet::NONE, |set| set.0);
        let mut backward = definition.backward.unwrap_or_default();
        if platform == Platform::Ascend {
            // A kernel that the CPU lacks says nothing about Ascend.
            if !definition.dtypes_are_ascends {
                dtypes = dtypes.union(no_kernel);
            }
            no_kernel = DTypeSet::NONE;
            backward = if backward == Backward::NoKernel { Backward::Derivative } else { backward };
            refuses.retain(|rule| rule.fault != FaultName::NoKernel);
        }
        Ok(Overload {
            name: name.to_owned(),
            deprecated,
            sources: wire(name, op, callback.as_ref().unwrap_or(&signature), &definition)?,
            variadic_keyword: outer.variadic_keyword(),
            doomed: signature.params.iter().map(|param| outer.doomed(param.declared)).collect(),
            signature,
            constructor,
            callback,
            op,
            promote: match definition.promote.as_deref() {
                None | Some("release") => Promote::Table(rules.promotion),
                Some("same") => Promote::Same,
                Some("first") => Promote::First,
                Some("none") => Promote::None,
                Some(table) => Promote::Table(promotion::table(table)?),
            },
            scalars: definition.scalars.unwrap_or_default(),
            literal_ints: match definition.literal_ints.or(rules.literal_ints) {
                Some(Target::Fixed(dtype)) => dtype,
                _ => DType::Int64,
            },
            dtypes,
            dtypes_are_known: platform == Platform::Cpu || definition.dtypes_are_ascends,
            no_kernel,
            requires: requires.collect::<Result<_, Mistake>>()?,
            cast: by_dtype(&definition.cast),
            result: by_dtype(&definition.result),
            dtype_argument: definition.dtype_argument.unwrap_or_default(),
            backward,
            constant: definition.constant.iter().flatten().map(|name| slot(name)).collect::<Result<_, _>>()?,
            unset: definition.unset.clone().unwrap_or_default(),
            in_place: definition.in_place.unwrap_or(false),
            rebinds: definition.rebinds.unwrap_or(false),
            view: definition.view.unwrap_or(rules.views && op.returns.is_view()),
            never_viewed: if definition.view.is_none() { rules.never_viewed } else { DTypeSet::NONE },
            errors: definition
                .errors
                .iter()
                .map(|(&fault, &class)| (fault.into(), class))
                .chain(rules.errors.clone())
                .collect(),
            refuses,
            accuracy: definition.accuracy.unwrap_or_default(),
            agrees_with: definition.agrees_with,
        })
    }

    /// The name, for a person.
    pub fn label(&self) -> String {
        format!("{}{}", self.name, if self.deprecated { " (deprecated)" } else { "" })
    }

    /// The exception that this overload raises for `fault`.
    pub fn class(&self, fault: Fault) -> Exception {
        self.errors.iter().find(|(known, _)| *known == fault).map_or(Exception::RuntimeError, |(_, class)| *class)
    }

    /// The parameters that feed the op: the callback's, if there is one.
    pub fn params(&self) -> &[Param] {
        &self.callback.as_ref().unwrap_or(&self.signature).params
    }

    /// The slot that the parameter at `position` of the signature feeds.
    pub fn slot_of(&self, position: usize) -> Option<usize> {
        let inner = match &self.callback {
            Some(callback) => callback.position(&self.signature.params[position].name).unwrap_or(position),
            None => position,
        };
        self.sources.iter().position(|source| matches!(source, Source::Param(param) if *param == inner))
    }
}
