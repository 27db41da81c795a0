//! Makes the instance that a generated call of a class goes to.

use std::collections::HashMap;

use sporecheck_kernels::DType;

use crate::Value;
use crate::call::{Construction, Invocation, Program, Step, Term, is_format_1_class};
use crate::draw::Style;
use crate::kind::Class;
use crate::reference::{Constructor, Overload, Part};
use crate::spec::Passing;

/// Sets the constructor's arguments that describe the layer's tensors, so that they describe those that were drawn.
fn describe_parameters(overload: &Overload, constructor: &Constructor, given: &mut [Option<Value>]) {
    let position = |name: &str| constructor.signature.position(name).map(|place| constructor.inputs + place);
    let takes_int = |name: &str| {
        position(name).is_none_or(|at| overload.signature.params[at].accepted.classes.contains(Class::Int))
    };
    // Tensors that name one attribute for their dtype all get that of the first.
    let mut dtypes = HashMap::new();
    // Tensors that one attribute switches on are there if all were drawn.
    let is_missing = |name: &String| {
        overload.signature.position(name).is_some_and(|at| given[at].as_ref().is_none_or(Value::is_none))
    };
    let off: Vec<_> = constructor
        .parameters
        .iter()
        .filter(|(name, _)| is_missing(name))
        .filter_map(|(_, rule)| rule.when.as_ref())
        .collect();
    for (name, rule) in &constructor.parameters {
        let Some(place) = overload.signature.position(name) else { continue };
        given[place].take_if(|_| rule.when.as_ref().is_some_and(|when| off.contains(&when)));
        let drawn = given[place].as_ref().and_then(Value::tensor).map(|data| match &rule.dtype {
            Some(attribute) if position(attribute).is_some() => {
                data.cast(*dtypes.entry(attribute).or_insert(data.dtype()))
            }
            _ => data.cast(DType::Float32),
        });
        let mut set = |attribute: &str, value: Value| {
            // A default is left unsaid, so that the call also suits releases that lack the parameter.
            let said =
                |place: usize| (overload.signature.params[place].default != Some(value.clone())).then_some(&value);
            position(attribute).into_iter().for_each(|place| given[place] = said(place).cloned());
        };
        rule.when.iter().for_each(|when| set(when, drawn.is_some().into()));
        let Some(data) = drawn else { continue };
        rule.dtype.iter().for_each(|dtype| set(dtype, data.dtype().into()));
        match &rule.shape[..] {
            [whole] if data.rank() != 1 || !takes_int(&whole.0) => set(&whole.0, Value::shape(data.shape())),
            each => each.iter().zip(data.shape()).for_each(|(written, &len)| set(&written.0, (len as i64).into())),
        }
        given[place] = Some(data.into());
    }
}

/// The construction of `class` from `given`, the arguments of its flat signature. Only the inputs are left there.
pub(super) fn construction(
    program: &mut Program,
    class: &str,
    overload: &Overload,
    style: Style,
    given: &mut Vec<Option<Value>>,
) -> Option<Construction> {
    let constructor = overload.constructor.as_ref()?;
    describe_parameters(overload, constructor, given);
    let mut made = Construction::from(Invocation { api: class.into(), args: vec![], kwargs: vec![], attribute: false });
    // Protocol 1 tells an operator's options from its inputs by their being keywords.
    let is_positional = style == Style::Positional && !is_format_1_class(class);
    for (position, value) in (constructor.inputs..).zip(given.drain(constructor.inputs..)) {
        let Some(value) = value else { continue };
        match constructor.part(position) {
            Part::Attribute(place) => {
                let (param, term) = (&constructor.signature.params[place], program.term(&value));
                let is_next = place == made.class.args.len();
                match param.passing {
                    Passing::PositionalOnly | Passing::Variadic => made.class.args.push(term),
                    Passing::Either if is_positional && is_next => made.class.args.push(term),
                    _ => made.class.kwargs.push((param.name.clone(), term)),
                }
            }
            Part::Parameter(name) if !value.is_none() => made.parameters.push((name.to_owned(), program.term(&value))),
            Part::Training => made.training = value == true.into(),
            Part::Input | Part::Parameter(_) => {}
        }
    }
    Some(made)
}

/// Adds to what is observed the running statistics of the layer that `program` calls: the parameters that never train.
pub(super) fn observe_statistics(program: &mut Program, overload: &Overload) {
    let Some((call, constructor)) = program.invocation().cloned().zip(overload.constructor.as_ref()) else { return };
    let mut observed = vec![program.result.clone()];
    for (name, rule) in &constructor.parameters {
        if rule.trainable.as_ref().is_some_and(|it| it.0 == "false") && !name.contains('.') {
            let (api, args) = (format!("{}.{name}", call.api), call.args[..1].to_vec());
            observed.push(program.push(Step::Call(Invocation { api, args, kwargs: vec![], attribute: true })));
        }
    }
    if observed.len() > 1 {
        program.result = Term::Tuple(observed);
    }
}
