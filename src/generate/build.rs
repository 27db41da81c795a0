//! From a recipe to a program.

use sporecheck_kernels::{DType, Tensor};

use super::Generator;
use crate::Value;
use crate::call::{Invocation, Program, Step, Term};
use crate::draw::{Draw, Recipe, Style, Twist, samplers, sparse};
use crate::kind::{Class, Kind};
use crate::ops::Returns;
use crate::reference::{Overload, Source};
use crate::spec::{Form, Param, Passing, Type};

/// `value` in a form that the parameter takes: samplers give tuples and ints, whatever the signature.
fn adapt(draw: &mut Draw, value: Value, accepted: &Type) -> Value {
    if value.tensor().is_some() && sparse::wanted(draw).is_some() {
        return sparse::input(draw);
    }
    let mut forms = vec![value.clone()];
    match &value {
        Value::Tuple(items) | Value::List(items) => {
            forms.extend([Value::Tuple(items.clone()), Value::List(items.clone())]);
            forms.extend(
                items.first().filter(|_| items.len() == 1 && accepted.admits(&Kind::of(&value)) != Some(true)).cloned(),
            );
        }
        Value::Int(_) if !draw.allows(Class::Int) => {
            forms.extend([Value::Tuple(vec![value.clone()]), value.number().map(|int| int.real()).into()])
        }
        _ => {}
    }
    forms.retain(|form| accepted.admits(&Kind::of(form)) == Some(true));
    let as_tensor = || {
        let (shape, elements, category) = value.flatten().ok().filter(|(_, elements, _)| !elements.is_empty())?;
        Tensor::from_scalars(
            [DType::Bool, DType::Int64, draw.dtype(), draw.dtype()][category as usize],
            &shape,
            &elements,
        )
        .ok()
    };
    match forms.is_empty() {
        true if draw.allows(Class::Tensor) => as_tensor().map_or(value, Value::Tensor),
        true => value,
        false => draw.pick(&forms),
    }
}

/// The argument for each parameter, or none where it is left out.
fn arguments(draw: &mut Draw, overload: &Overload, style: Style) -> Vec<Option<Value>> {
    let params = &overload.signature.params;
    let inner = &overload.callback.as_ref().unwrap_or(&overload.signature).params;
    let mut given = vec![None; params.len()];
    for (index, (slot, source)) in overload.op.slots().zip(&overload.sources).enumerate() {
        let position = (0..params.len()).find(|&position| overload.slot_of(position) == Some(index));
        if let Some((position, param)) = position.map(|position| (position, &params[position])) {
            draw.begin(slot.name, param.accepted);
            // Both choices are drawn whatever the parameter is, so that overloads of one op get the same arguments.
            let (wanted, none) = (draw.chance(if slot.name == "as_dtype" { 25 } else { 60 }), draw.chance(5));
            let wanted = if style == Style::Mixed || slot.name == "as_dtype" { wanted } else { true };
            given[position] = match &param.default {
                Some(_) if style == Style::Omitted || !wanted => None,
                Some(Value::None) if none => Some(Value::None),
                _ => {
                    let value = (slot.sample)(draw);
                    Some(adapt(draw, value, &param.accepted))
                }
            };
        }
        let fallback = || match source {
            Source::Fixed(value) => Some(value.clone()),
            Source::Param(param) => inner[*param].default.clone(),
        };
        let value = position.and_then(|position| given[position].clone()).or_else(fallback);
        draw.settle(slot.name, value.unwrap_or(Value::None));
    }
    // A parameter that has no effect is passed its default, so that its name is tested.
    for (position, param) in params.iter().enumerate().filter(|(position, _)| overload.slot_of(*position).is_none()) {
        draw.begin(&param.name, param.accepted);
        let wanted = style != Style::Omitted && draw.chance(40);
        given[position] = param
            .default
            .clone()
            .filter(|_| wanted)
            .or_else(|| param.default.is_none().then(|| samplers::number(draw)));
    }
    given
}

impl Generator<'_> {
    pub fn build(&self, recipe: &Recipe) -> Program {
        match self.differentiates {
            Some(reference) => self.build_gradient(recipe, reference),
            None => self.build_forward(recipe),
        }
    }

    pub(super) fn build_forward(&self, recipe: &Recipe) -> Program {
        let (overload, form) = (self.forms[recipe.form].overload, self.forms[recipe.form].form);
        let mut draw = Draw::new(recipe, overload.accuracy);
        let mut given = arguments(&mut draw, overload, recipe.style);
        draw.begin("call", Type::ANY);
        let is_operator = self.api.ends_with("__") && form == Form::Method;
        let can_be_malformed = !is_operator && form != Form::Property;
        let is_recast = (can_be_malformed || recipe.twist != Twist::Malformed)
            && super::recast::one_argument(&mut draw, recipe, overload, &mut given);
        let has_stray_keyword = can_be_malformed && recipe.twist == Twist::Malformed && !is_recast;

        let mut program = Program::default();
        let mut call = Invocation {
            api: self.api.to_owned(),
            args: Vec::new(),
            kwargs: Vec::new(),
            attribute: form == Form::Property,
        };
        let mut made = super::instance::construction(&mut program, self.api, overload, recipe.style, &mut given);
        let params = &overload.signature.params[..given.len()];
        let is_positional = |param: &Param| matches!(param.passing, Passing::PositionalOnly | Passing::Variadic);
        let least = params.iter().rposition(is_positional).map_or(0, |last| last + 1);
        let mut positional = match recipe.style {
            _ if is_operator => params.len(),
            Style::Keywords => least,
            Style::Mixed if draw.chance(50) => least.max(1 + draw.below(params.len())),
            _ => params.len(),
        };
        let mut first_input = None;
        for (position, (param, value)) in params.iter().zip(&given).enumerate() {
            let Some(value) = value else {
                positional = positional.min(position);
                continue;
            };
            let term = match value {
                Value::Tensor(tensor) if first_input.is_none() => {
                    first_input.insert(self.first_input(&mut program, tensor, recipe)).clone()
                }
                _ => program.term(value),
            };
            match term {
                Term::Tuple(items) if param.passing == Passing::Variadic && !items.is_empty() && !draw.chance(40) => {
                    call.args.extend(items)
                }
                term if position < positional && param.passing != Passing::KeywordOnly => call.args.push(term),
                term => call.kwargs.push((param.name.clone(), term)),
            }
        }
        if has_stray_keyword {
            let stray = ("no_such_keyword".to_owned(), Term::Const(1.into()));
            made.as_mut().map_or(&mut call, |made| &mut made.class).kwargs.push(stray);
        }
        if let Some(made) = made {
            call.args.insert(0, program.push(Step::New(made)));
        }
        program.result = program.push(Step::Call(call));
        program.subject = program.steps.len() - 1;
        if let Some(input) = first_input.filter(|_| self.eager) {
            self.observe(&mut program, input, recipe);
            super::instance::observe_statistics(&mut program, overload);
        }
        program
    }

    fn first_input(&self, program: &mut Program, tensor: &Tensor, recipe: &Recipe) -> Term {
        let reversed: Vec<usize> = (0..tensor.rank()).rev().collect();
        match tensor.permute(&reversed) {
            Ok(base) if recipe.twist == Twist::Strided && self.eager && tensor.rank() > 1 && !tensor.is_empty() => {
                let base = program.push(Step::Input(base.copy()));
                program.call("Tensor.transpose", vec![base])
            }
            _ => program.push(Step::Input(tensor.clone())),
        }
    }

    /// Adds the input to what is observed, where the call may change it or share its storage.
    fn observe(&self, program: &mut Program, input: Term, recipe: &Recipe) {
        let overload = self.overload(recipe);
        let is_augmented = crate::call::plain_operator(self.api).is_some();
        let may_mutate = overload.in_place
            || overload.op.returns == Returns::Mutation
            || is_augmented
            || (self.api.ends_with('_') && !self.api.ends_with("__"));
        let write_would_show = [DType::Float32, DType::Int32].contains(&recipe.dtype) && !recipe.shape.contains(&0);
        let result = program.result.clone();
        if may_mutate || (recipe.twist == Twist::Aliasing && !overload.op.returns.is_view()) {
            program.result = Term::Tuple(vec![result, input]);
        } else if recipe.twist == Twist::Aliasing && write_would_show {
            let view = match overload.op.returns {
                Returns::Views => program.call("Tensor.__getitem__", vec![result, Term::Const(0.into())]),
                _ => result,
            };
            // A bare `...` would give the view new storage. Inside a tuple it writes through.
            let everything = Term::Tuple(vec![Term::Const(Value::Ellipsis)]);
            program.call("Tensor.__setitem__", vec![view, everything, Term::Const(0.into())]);
            program.result = input;
        }
    }
}
