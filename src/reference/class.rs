//! Classes: making an instance, and calling it.
//!
//! The overload of a class has one flat signature: the call's parameters, the constructor's, the layer's tensors and
//! `training`. An instance fills in all but the first, and from there its call takes the path of any other.

use indexmap::IndexMap;
use sporecheck_kernels::{DType, Fault, Scalar, Tensor};

use super::bind::{Arguments, Given};
use super::session::{Session, classify};
use super::{Api, Overload, Reference};
use crate::kind::{Class, Kind};
use crate::outcome::Stop;
use crate::spec::schema::{Definition, ParameterRule};
use crate::spec::yaml::Mistake;
use crate::spec::{Form, Param, Passing, Signature, Type};
use crate::value::Parameter;
use crate::{Error, Exception, Instance, Outcome, Value};

const TRAINING: &str = "training";

/// What an overload of a class has beyond that of a function.
pub(crate) struct Constructor {
    pub signature: Signature,
    pub parameters: IndexMap<String, ParameterRule>,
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
        takes_training: bool,
    ) -> Result<(Constructor, Signature), Mistake> {
        let init = definition.init.clone().map_or_else(|| "()".parse(), Ok).map_err(|why| Mistake::new("init", why))?;
        let parameters = definition.parameters.clone().unwrap_or_default();
        if let Some(name) =
            parameters.values().flat_map(ParameterRule::attributes).find(|it| init.position(it).is_none())
        {
            return Err(Mistake::unknown("parameter", name, init.params.iter().map(|param| param.name.as_str())));
        }
        let inputs = signature.params.len();
        let mut flat = signature.followed_by(&init);
        for (name, rule) in &parameters {
            let default = rule.when.as_ref().map(|_| Value::None);
            flat.params.push(Param::new(name, Passing::KeywordOnly, "tensor", Type::only(Class::Tensor), default));
        }
        if takes_training && flat.position(TRAINING).is_none() {
            let flag = Type::only(Class::Bool);
            flat.params.push(Param::new(TRAINING, Passing::KeywordOnly, "bool", flag, Some(false.into())));
        }
        let mut names = flat.params.iter().map(|param| &param.name).enumerate();
        if let Some((_, name)) = names.find(|(position, name)| flat.position(name) != Some(*position)) {
            return Err(Mistake::new(name, format!("`{name}` is in two of `init`, `signature` and `parameters`")));
        }
        Ok((Constructor { signature: init, parameters, inputs }, flat))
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

/// The parameter that `rule` gives an instance, unless its attributes say that it has none.
fn initial(name: &str, rule: &ParameterRule, instance: &Instance) -> Result<Option<Parameter>, Stop> {
    let attribute = |name: &str| instance.attribute(name).unwrap_or(&Value::None);
    if rule.when.as_deref().is_some_and(|when| attribute(when).int().unwrap_or(0) == 0) {
        return Ok(None);
    }
    let mut shape = Vec::new();
    for written in &rule.shape {
        let given = written.0.parse::<i64>().map_or_else(|_| attribute(&written.0).clone(), Value::from);
        for len in given.items().unwrap_or(std::slice::from_ref(&given)) {
            let len = len.int().and_then(|len| usize::try_from(len).ok()).filter(|&len| len > 0);
            shape.push(len.ok_or_else(|| Fault::Value.because(format!("`{}` must be positive", written.0)))?);
        }
    }
    let dtype = rule.dtype.as_deref().and_then(|name| Kind::of(attribute(name)).dtype).unwrap_or(DType::Float32);
    let data = Tensor::full(dtype, &shape, Scalar::Float(rule.initial.unwrap_or(0.0)))?;
    Ok(Some(Parameter { name: name.to_owned(), data, is_random: rule.initial.is_none() }))
}

fn constructors(api: &Api) -> impl Iterator<Item = (&Overload, &Constructor)> {
    api.overloads.iter().filter_map(|overload| Some((overload, overload.constructor.as_ref()?)))
}

impl Instance {
    /// The attribute or parameter `name`.
    pub(super) fn member(&self, name: &str) -> Result<Value, Stop> {
        match self.parameters.iter().find(|parameter| parameter.name == name) {
            Some(parameter) if parameter.is_random => {
                Err(Stop::Undefined(format!("`{name}` is random until it is set")))
            }
            Some(parameter) => Ok((&parameter.data).into()),
            None => {
                self.attribute(name).cloned().ok_or_else(|| Error::Unmodelled(format!("{}.{name}", self.class)).into())
            }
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
        let keywords: Vec<(&str, Kind)> = kwargs.iter().map(|(name, value)| (*name, Kind::of(value))).collect();
        let mut reasons = String::new();
        for (overload, Constructor { signature, parameters, .. }) in constructors(api) {
            let given = match (Arguments { positional: &positional, keywords: &keywords }).bind_to(signature) {
                Ok(given) => given,
                Err(reason) => {
                    reasons += &format!("\n  {signature}: {reason}");
                    continue;
                }
            };
            let attribute = |(given, param): (&Given, &Param)| (param.name.clone(), given.value(param, args, kwargs));
            let attributes = given.iter().zip(&signature.params).map(attribute).collect();
            let mut instance =
                Instance { class: class.to_owned(), attributes, parameters: Vec::new(), training: false };
            for (name, rule) in parameters {
                let made =
                    initial(name, rule, &instance).map_err(|stop| classify(stop, |fault| overload.class(fault)))?;
                instance.parameters.extend(made);
            }
            return Ok(instance);
        }
        Err(Exception::TypeError.because(format!("the constructor of {class} does not fit{reasons}")))
    }

    pub(super) fn call(
        &mut self,
        instance: &Instance,
        args: &[Value],
        kwargs: &[(&str, Value)],
    ) -> Result<Value, Stop> {
        let mut all = kwargs.to_vec();
        all.extend(instance.attributes.iter().map(|(name, value)| (name.as_str(), value.clone())));
        for name in instance.parameter_names() {
            all.push((name, instance.member(name)?));
        }
        let takes_training = |(overload, made): (&Overload, &Constructor)| {
            overload.signature.position(TRAINING).is_some_and(|position| made.part(position) == Part::Training)
        };
        if self.reference.api(&instance.class)?.is_some_and(|api| constructors(api).any(takes_training)) {
            all.push((TRAINING, instance.training.into()));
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

    /// Reads an attribute or a parameter. One that starts out random is undefined until it is set.
    pub fn read(&self, instance: &Instance, name: &str) -> Result<Outcome, Error> {
        self.once(|_| instance.member(name))
    }

    /// Gives a parameter a copy of `data`, as `set_data` does.
    pub fn set_parameter(&self, instance: &mut Instance, name: &str, data: &Value) -> Result<Outcome, Error> {
        self.once(|_| instance.set_parameter(name, data).map(|()| Value::None))
    }
}
