//! Makes the instance that a generated call of a class goes to.

use std::collections::HashMap;

use sporecheck_kernels::DType;

use crate::Value;
use crate::call::{Construction, Invocation, Program, is_format_1_class};
use crate::draw::Style;
use crate::reference::{Constructor, Overload, Part};
use crate::spec::Passing;

/// Sets the constructor's arguments that describe the layer's tensors, so that they describe those that were drawn.
fn describe_parameters(overload: &Overload, constructor: &Constructor, given: &mut [Option<Value>]) {
    let position = |name: &str| overload.signature.position(name);
    // Tensors that name one attribute for their dtype all get that of the first.
    let mut dtypes = HashMap::new();
    for (name, rule) in &constructor.parameters {
        let Some(place) = position(name) else { continue };
        let drawn = given[place].as_ref().and_then(Value::tensor).map(|data| match &rule.dtype {
            Some(attribute) => data.cast(*dtypes.entry(attribute).or_insert(data.dtype())),
            None => data.cast(DType::Float32),
        });
        let mut set = |attribute: &str, value: Value| {
            position(attribute).into_iter().for_each(|place| given[place] = Some(value.clone()));
        };
        rule.when.iter().for_each(|when| set(when, drawn.is_some().into()));
        let Some(data) = drawn else { continue };
        rule.dtype.iter().for_each(|dtype| set(dtype, data.dtype().into()));
        match &rule.shape[..] {
            [whole] if data.rank() != 1 => set(&whole.0, Value::shape(data.shape())),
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
