//! Classes: making an instance, and calling it.
//!
//! The overload of a class has one flat signature: the call's parameters, the constructor's, the layer's tensors and
//! `training`. An instance fills in all but the first, and from there its call takes the path of any other.

use std::cell::OnceCell;

use indexmap::IndexMap;

use super::bind::{Arguments, Given};
use super::parameters::initial;
use super::session::{Session, classify};
use super::{Api, Overload, Reference, Source};
use crate::kind::{Class, Kind};
use crate::ops::Op;
use crate::outcome::Stop;
use crate::spec::schema::{Definition, ParameterRule};
use crate::spec::yaml::Mistake;
use crate::spec::{Form, Param, Passing, Signature, Type};
use crate::{Error, Exception, Instance, Outcome, Value};

const TRAINING: &str = "training";

/// What an overload of a class has beyond that of a function.
pub(crate) struct Constructor {
    pub signature: Signature,
    pub parameters: IndexMap<String, ParameterRule>,
    pub attributes: IndexMap<String, String>,
    pub rereads: Option<Vec<String>>,
    /// How many parameters of the flat signature are the call's own.
    pub inputs: usize,
}

/// What a parameter of the flat signature is to an instance.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part<'a> {
    Input,
    /// With its position in the constructor.
    Attribute(usize),
    Parameter(&'a str),
    Training,
}

impl Constructor {
    /// The constructor that `definition` gives to an overload whose call has `signature`, and the flat signature.
    pub(super) fn new(
        definition: &Definition,
        signature: Signature,
        op: &Op,
    ) -> Result<(Constructor, Signature), Mistake> {
        let init = definition.init.clone().map_or_else(|| "()".parse(), Ok).map_err(|why| Mistake::new("init", why))?;
        let parameters = definition.parameters.clone().unwrap_or_default();
        let attributes = definition.attributes.clone().unwrap_or_default();
        let derived = op.setup.map_or(&[][..], |setup| setup.derives);
        let known: Vec<&str> = init.params.iter().map(|it| it.name.as_str()).chain(derived.iter().copied()).collect();
        let of_parameters = parameters.values().flat_map(ParameterRule::attributes).filter(|name| *name != "dtype");
        let others = attributes.values().chain(definition.rereads.iter().flatten()).map(String::as_str);
        if let Some(name) = of_parameters.chain(others).find(|name| !known.contains(name)) {
            return Err(Mistake::unknown("parameter", name, known.iter().copied()));
        }
        let inputs = signature.params.len();
        let mut flat = signature.followed_by(&init);
        for (name, rule) in &parameters {
            // The argument that gives a tensor its first elements, or says that it is there, may have its name.
            if let Some(namesake) =
                flat.position(name).filter(|_| [&rule.init, &rule.when].into_iter().flatten().any(|it| it == name))
            {
                flat.params[namesake].name += "_argument";
            }
            let default = rule.when.as_ref().map(|_| Value::None);
            flat.params.push(Param::new(name, Passing::KeywordOnly, "tensor", Type::only(Class::Tensor), default));
        }
        if op.slot(TRAINING).is_some() && !definition.with.contains_key(TRAINING) && flat.position(TRAINING).is_none() {
            let flag = Type::only(Class::Bool);
            flat.params.push(Param::new(TRAINING, Passing::KeywordOnly, "bool", flag, Some(false.into())));
        }
        let mut names = flat.params.iter().map(|param| &param.name).enumerate();
        if let Some((_, name)) = names.find(|(position, name)| flat.position(name) != Some(*position)) {
            return Err(Mistake::new(name, format!("`{name}` is in two of `init`, `signature` and `parameters`")));
        }
        Ok((Constructor { signature: init, parameters, attributes, rereads: definition.rereads.clone(), inputs }, flat))
    }

    /// What the parameter at `position` of the flat signature is.
    pub fn part(&self, position: usize) -> Part<'_> {
        let Some(place) = position.checked_sub(self.inputs) else { return Part::Input };
        match place.checked_sub(self.signature.params.len()).map(|place| self.parameters.get_index(place)) {
            None => Part::Attribute(place),
            Some(Some((name, _))) => Part::Parameter(name),
            Some(None) => Part::Training,
        }
    }

    /// Whether the constructor's parameter `name` says what the layer's tensors are like.
    pub(super) fn describes_parameters(&self, name: &str) -> bool {
        self.parameters.values().flat_map(ParameterRule::attributes).any(|known| known == name)
    }
}

fn constructor_of<'a>(api: &'a Api, instance: &Instance) -> Option<(&'a Overload, &'a Constructor)> {
    let overload = api.overloads.get(instance.overload)?;
    Some((overload, overload.constructor.as_ref()?))
}

impl Instance {
    /// The attribute or parameter `name`.
    pub(super) fn member(&self, name: &str) -> Result<Value, Stop> {
        match self.parameters.iter().find(|parameter| parameter.name == name) {
            Some(parameter) if parameter.is_random => {
                Err(Stop::Undefined(format!("`{name}` is random until it is set")))
            }
            Some(parameter) => Ok((&parameter.data).into()),
            None if self.absent.iter().any(|known| known == name) => Ok(Value::None),
            None => match self.derived.iter().chain(&self.attributes).find(|(known, _)| known == name) {
                Some((_, value)) => Ok(value.clone()),
                None => Err(Error::Unmodelled(format!("{}.{name}", self.class)).into()),
            },
        }
    }

    /// What `set_data` of the parameter `name` does.
    pub(super) fn set_parameter(&mut self, name: &str, data: &Value) -> Result<(), Stop> {
        let Some(parameter) = self.parameters.iter_mut().find(|parameter| parameter.name == name) else {
            return Err(Exception::AttributeError.because(format!("this {} has no parameter `{name}`", self.class)));
        };
        let (dtype, shape) = (parameter.data.dtype(), parameter.data.shape());
        let Some(data) = data.tensor().filter(|data| data.dtype() == dtype) else {
            return Err(Error::Unmodelled(format!("setting a {dtype} parameter to anything but such a tensor")).into());
        };
        if data.shape() != shape {
            return Err(Exception::ValueError.because(format!("`{name}` has shape {shape:?}, not {:?}", data.shape())));
        }
        (parameter.data, parameter.is_random) = (data.copy(), false);
        Ok(())
    }
}

impl Session<'_> {
    pub(super) fn construct(
        &mut self,
        class: &str,
        args: &[Value],
        kwargs: &[(&str, Value)],
    ) -> Result<Instance, Stop> {
        let api = self.find(class)?;
        if api.form != Form::Class {
            return Err(Error::Call(format!("{class} is not a class, so what it gives cannot be called")).into());
        }
        let positional: Vec<Kind> = args.iter().map(Kind::of).collect();
        let mut reasons = String::new();
        for (place, overload) in api.overloads.iter().enumerate() {
            let Some(constructor @ Constructor { signature, .. }) = &overload.constructor else { continue };
            let is_named = |(name, _): &(&str, Value)| !signature.is_open() || signature.position(name).is_some();
            let kwargs = &kwargs.iter().filter(|it| is_named(it)).cloned().collect::<Vec<_>>();
            let keywords: Vec<(&str, Kind)> = kwargs.iter().map(|(name, value)| (*name, Kind::of(value))).collect();
            let given = match (Arguments { positional: &positional, keywords: &keywords }).bind_to(signature) {
                Ok(given) => given,
                Err(reason) => {
                    reasons += &format!("\n  {signature}: {reason}");
                    continue;
                }
            };
            let attribute = |(given, param): (&Given, &Param)| {
                (param.name.clone(), given.value(param, (args, kwargs), &OnceCell::new()).clone())
            };
            let mut instance = Instance {
                class: class.to_owned(),
                attributes: given.iter().zip(&signature.params).map(attribute).collect(),
                derived: Vec::new(),
                parameters: Vec::new(),
                absent: Vec::new(),
                training: false,
                overload: place,
            };
            self.equip(&mut instance, overload, constructor)
                .map_err(|stop| classify(stop, |fault| overload.class(fault)))?;
            return Ok(instance);
        }
        Err(Exception::TypeError.because(format!("the constructor of {class} does not fit{reasons}")))
    }

    /// Gives an instance that has only its arguments all that follows from them.
    fn equip(&mut self, instance: &mut Instance, overload: &Overload, constructor: &Constructor) -> Result<(), Stop> {
        let Instance { attributes, derived, parameters, absent, .. } = instance;
        let argument = |name: &str| attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value);
        let inner = overload.callback.as_ref().unwrap_or(&overload.signature);
        let slot = |source: &Source| match source {
            Source::Fixed(value) => value.clone(),
            Source::Param(param) => argument(&inner.params[*param].name).cloned().unwrap_or(Value::None),
        };
        let values = self.set_up(overload, &overload.sources.iter().map(slot).collect::<Vec<_>>())?;
        let derived_value = |name: &str| values.get(overload.op.setup?.derives.iter().position(|it| *it == name)?);
        let named = |name: &str| argument(name).or_else(|| derived_value(name)).cloned().unwrap_or(Value::None);
        derived.extend(constructor.attributes.iter().map(|(name, source)| (name.clone(), named(source))));
        for (name, rule) in &constructor.parameters {
            match initial(name, rule, &constructor.signature, &named)? {
                Some(parameter) => parameters.push(parameter),
                None => absent.push(name.clone()),
            }
        }
        Ok(())
    }

    pub(super) fn call(
        &mut self,
        instance: &Instance,
        args: &[Value],
        kwargs: &[(&str, Value)],
    ) -> Result<Value, Stop> {
        self.call_changed(instance, &[], args, kwargs)
    }

    fn call_changed(
        &mut self,
        instance: &Instance,
        changes: &[(&str, Value)],
        args: &[Value],
        kwargs: &[(&str, Value)],
    ) -> Result<Value, Stop> {
        let Some((overload, made)) = self.reference.api(&instance.class)?.and_then(|api| constructor_of(api, instance))
        else {
            return Err(Error::Call(format!("this {} was made for another release", instance.class)).into());
        };
        let changed = |name: &str| changes.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone());
        let is_state = |name: &str| name == TRAINING || made.parameters.contains_key(name);
        if let Some((name, _)) = changes.iter().find(|(name, _)| made.rereads.is_none() && !is_state(name)) {
            return Err(Error::Unmodelled(format!("changing {}.{name}", instance.class)).into());
        }
        let current = |name: &str| {
            let is_reread = made.rereads.iter().flatten().any(|known| known == name);
            changed(name).filter(|_| is_reread).or_else(|| instance.attribute(name).cloned()).unwrap_or(Value::None)
        };
        let mut all = kwargs.to_vec();
        let passed = overload.signature.params[made.inputs..].iter().zip(&made.signature.params);
        all.extend(passed.map(|(flat, own)| (flat.name.as_str(), current(&own.name))));
        for (name, rule) in &made.parameters {
            if rule.when.as_deref().is_none_or(|when| current(when).int().is_some_and(|flag| flag != 0)) {
                all.push((name, changed(name).map_or_else(|| instance.member(name), Ok)?));
            }
        }
        if overload.signature.position(TRAINING).is_some_and(|position| made.part(position) == Part::Training) {
            all.push((TRAINING, changed(TRAINING).unwrap_or(instance.training.into())));
        }
        self.apply(&instance.class, args, &all)
    }
}

impl Reference {
    /// Makes an instance of a class, such as `ops.ReduceSum`. The value is a [`Value::Instance`].
    pub fn construct(&self, class: &str, args: &[Value], kwargs: &[(&str, Value)]) -> Result<Outcome, Error> {
        self.once(|session| Ok(Value::Instance(session.construct(class, args, kwargs)?.into())))
    }

    /// Calls what [`construct`](Self::construct) made.
    pub fn call(&self, instance: &Instance, args: &[Value], kwargs: &[(&str, Value)]) -> Result<Outcome, Error> {
        self.once(|session| session.call(instance, args, kwargs))
    }

    /// As [`call`](Self::call), after `changes` were assigned to parameters, to attributes or to `training`. A tensor
    /// is not copied, so a layer that keeps running statistics updates the caller's.
    pub fn call_changed(
        &self,
        instance: &Instance,
        changes: &[(&str, Value)],
        args: &[Value],
        kwargs: &[(&str, Value)],
    ) -> Result<Outcome, Error> {
        self.once(|session| session.call_changed(instance, changes, args, kwargs))
    }

    /// Reads an attribute or a parameter. One that starts out random is undefined until it is set.
    pub fn read(&self, instance: &Instance, name: &str) -> Result<Outcome, Error> {
        self.once(|_| instance.member(name))
    }

    /// Gives a parameter a copy of `data`, as `set_data` does.
    pub fn set_parameter(&self, instance: &mut Instance, name: &str, data: &Value) -> Result<Outcome, Error> {
        self.once(|_| instance.set_parameter(name, data).map(|()| Value::None))
    }
}
