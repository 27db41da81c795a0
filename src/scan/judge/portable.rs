//! Finds another way to write a call that does the same on every release.
//!
//! Candidates come from the specs' `portable` templates and from passing the same arguments another way. One counts only
//! if the reference gives, for every trial and release, what the original gave on the release it was written for.

use std::sync::Arc;

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

use super::observation::{Difference, Observation};
use super::space::{DTYPE, RANK, parameter_of};
use super::survey::{self, Survey, Trial};
use crate::kind::Kind;
use crate::python_source::dotted;
use crate::scan::types::Call;
use crate::spec::{Passing, Signature};
use crate::{DType, Error, Outcome, Reference, Value};

/// An expression over the arguments of the original call.
#[derive(Clone, Debug)]
pub(crate) enum Rewrite {
    Argument(usize),
    Literal(Value),
    Tuple(Vec<Rewrite>),
    /// A method's receiver is its first argument.
    Call {
        api: String,
        arguments: Vec<(Option<String>, Rewrite)>,
    },
    Property {
        api: String,
        owner: Box<Rewrite>,
    },
    Item(Box<Rewrite>, usize),
}

/// Why an expression has no value.
type Stopped = Result<Outcome, Error>;

impl Rewrite {
    fn eval(&self, reference: &Reference, given: &[Value]) -> Result<Value, Box<Stopped>> {
        let returned = |outcome: Stopped| match outcome {
            Ok(Outcome::Value(value)) => Ok(value),
            other => Err(Box::new(other)),
        };
        match self {
            Rewrite::Argument(index) => Ok(given[*index].clone()),
            Rewrite::Literal(value) => Ok(value.clone()),
            Rewrite::Tuple(items) => {
                items.iter().map(|item| item.eval(reference, given)).collect::<Result<_, _>>().map(Value::Tuple)
            }
            Rewrite::Property { api, owner } => returned(reference.apply(api, &[owner.eval(reference, given)?], &[])),
            Rewrite::Item(owner, index) => {
                let item = owner.eval(reference, given)?.items().and_then(|items| items.get(*index).cloned());
                item.ok_or_else(|| Box::new(Ok(Outcome::Undefined(String::new()))))
            }
            Rewrite::Call { api, arguments } => {
                let (mut positional, mut named) = (Vec::new(), Vec::new());
                for (keyword, argument) in arguments {
                    let value = argument.eval(reference, given)?;
                    match keyword {
                        Some(keyword) => named.push((keyword.as_str(), value)),
                        None => positional.push(value),
                    }
                }
                returned(reference.apply(api, &positional, &named))
            }
        }
    }

    fn uses(&self, index: usize) -> bool {
        match self {
            Rewrite::Argument(used) => *used == index,
            Rewrite::Literal(_) => false,
            Rewrite::Tuple(items) => items.iter().any(|item| item.uses(index)),
            Rewrite::Call { arguments, .. } => arguments.iter().any(|(_, argument)| argument.uses(index)),
            Rewrite::Property { owner, .. } | Rewrite::Item(owner, _) => owner.uses(index),
        }
    }
}

/// With `thorough`, a candidate is tried on every dtype and rank, as one that will be applied must be.
pub(super) fn find(
    call: &Call,
    survey: &Survey,
    witness: &Trial,
    templates: &[&str],
    references: &[Arc<Reference>],
    thorough: bool,
) -> Result<Option<Rewrite>, Error> {
    let Some(api) = survey.reference.api(&call.api)?.filter(|api| !api.name.ends_with("__")) else { return Ok(None) };
    let arguments = survey.space.arguments(&witness.point);
    let kinds: Vec<Kind> = arguments.iter().map(Kind::of).collect();
    let Some((overload, _)) = survey::bound(api, call, &kinds) else { return Ok(None) };
    let original = Original { call, signature: &overload.signature };
    let from_specs = templates.iter().filter_map(|template| original.instantiate(template));
    let layouts = if thorough { survey.every_layout(call)? } else { Vec::new() };
    let uses_all = |rewrite: &Rewrite| (0..arguments.len()).all(|index| rewrite.uses(index));
    let mut candidates = from_specs.chain(original.respellings()).filter(uses_all);
    Ok(candidates.find(|rewrite| holds(rewrite, call, survey, witness, &layouts, references)))
}

pub(super) fn holds(
    rewrite: &Rewrite,
    call: &Call,
    survey: &Survey,
    witness: &Trial,
    more: &[Trial],
    references: &[Arc<Reference>],
) -> bool {
    let mut trials = std::iter::once(witness).chain(&survey.trials).chain(more);
    trials.all(|trial| references.iter().all(|reference| agrees(rewrite, reference, survey, trial, witness)))
        && references.iter().all(|reference| !breaks_another_rank(rewrite, call, survey, witness, reference))
}

/// Whether the call works on a rank on which the rewrite does not. If so, the line may be written for that release
/// already, as `transpose(-2, -1)` on a batch of matrices is, and rewriting it would do harm.
fn breaks_another_rank(
    rewrite: &Rewrite,
    call: &Call,
    survey: &Survey,
    witness: &Trial,
    reference: &Reference,
) -> bool {
    (0..survey.space.choices(RANK)).any(|rank| {
        let mut point = witness.point.clone();
        point[RANK] = rank;
        let works = matches!(survey::apply(reference, call, &survey.space.arguments(&point)), Ok(Outcome::Value(_)));
        works && rewrite.eval(reference, &survey.space.arguments(&point)).is_err()
    })
}

fn agrees(rewrite: &Rewrite, reference: &Arc<Reference>, survey: &Survey, trial: &Trial, witness: &Trial) -> bool {
    let arguments = survey.space.arguments(&trial.point);
    let outcome =
        rewrite.eval(reference, &arguments).map_or_else(|stopped| *stopped, |value| Ok(Outcome::Value(value)));
    let Ok(observation @ (Observation::Returns { .. } | Observation::Raises(_))) = Observation::of(outcome, arguments)
    else {
        return false;
    };
    match trial.observation.difference(&observation) {
        None => true,
        // Whether results are views is a property of the release, which no spelling changes.
        Some(Difference::Aliasing) => !Arc::ptr_eq(reference, &survey.reference),
        // A release that dropped a rare dtype raises for it however the call is written. The next scan reports that.
        Some(Difference::Raises) => {
            !Arc::ptr_eq(reference, &survey.reference) && trial.point[DTYPE] != witness.point[DTYPE]
        }
        Some(Difference::Result | Difference::Effect) => false,
    }
}

struct Original<'a> {
    call: &'a Call,
    signature: &'a Signature,
}

impl Original<'_> {
    fn receivers(&self) -> usize {
        usize::from(self.call.api.starts_with("Tensor."))
    }

    /// The same arguments with more of them named, with none named, or with variadic ones in a tuple.
    fn respellings(&self) -> Vec<Rewrite> {
        let (count, positional) = (self.call.arguments.len(), self.call.positional_count());
        let parameter = |index| parameter_of(self.signature, self.call, index);
        let call = |arguments| Rewrite::Call { api: self.call.api.to_string(), arguments };
        let named_from = |first: usize| {
            let keyword = |index| parameter(index).filter(|_| index >= first).map(|param| param.name.clone());
            (0..count).map(|index| (keyword(index), Rewrite::Argument(index))).collect::<Vec<_>>()
        };
        let firsts = (self.receivers()..positional).rev().chain(positional + 1..=count);
        let mut all: Vec<Rewrite> = firsts.map(|first| call(named_from(first))).collect();
        if let Some(first) =
            (0..positional).find(|&index| parameter(index).is_some_and(|param| param.passing == Passing::Variadic))
        {
            let mut arguments = named_from(positional);
            arguments.splice(
                first..positional,
                [(None, Rewrite::Tuple((first..positional).map(Rewrite::Argument).collect()))],
            );
            all.push(call(arguments));
        }
        all
    }

    /// Fills in a template such as `max(axis=dim)`, whose names are the old overload's parameters.
    fn instantiate(&self, template: &str) -> Option<Rewrite> {
        let parsed = ruff_python_parser::parse_expression(template).ok()?;
        let mut rewrite = self.convert(parsed.expr(), template)?;
        let unused: Vec<usize> = (0..self.call.arguments.len()).filter(|&index| !rewrite.uses(index)).collect();
        if let Rewrite::Call { arguments, .. } = &mut rewrite {
            for index in unused {
                arguments.push((
                    Some(parameter_of(self.signature, self.call, index)?.name.clone()),
                    Rewrite::Argument(index),
                ));
            }
        }
        Some(rewrite)
    }

    /// The arguments that the call passes for the parameter that `expr` names. None if it names none.
    fn passed(&self, expr: &Expr) -> Option<Vec<Rewrite>> {
        let name = &self.signature.params[self.signature.position(&expr.as_name_expr()?.id)?].name;
        let fills =
            |index: &usize| parameter_of(self.signature, self.call, *index).is_some_and(|param| param.name == *name);
        Some((0..self.call.arguments.len()).filter(fills).map(Rewrite::Argument).collect())
    }

    fn convert(&self, expr: &Expr, template: &str) -> Option<Rewrite> {
        let convert = |expr: &Expr| self.convert(expr, template);
        match expr {
            Expr::Name(name) => match self.passed(expr)? {
                passed if passed.len() > 1 => Some(Rewrite::Tuple(passed)),
                passed => passed.into_iter().next().or_else(|| {
                    self.signature.params[self.signature.position(&name.id)?].default.clone().map(Rewrite::Literal)
                }),
            },
            Expr::Call(call) => self.convert_call(call, template),
            Expr::Tuple(tuple) => tuple.elts.iter().map(convert).collect::<Option<_>>().map(Rewrite::Tuple),
            Expr::Subscript(item) => {
                Some(Rewrite::Item(Box::new(convert(&item.value)?), template[item.slice.range()].parse().ok()?))
            }
            Expr::Attribute(attribute) => match convert(&attribute.value) {
                Some(owner) => {
                    Some(Rewrite::Property { api: format!("Tensor.{}", attribute.attr), owner: Box::new(owner) })
                }
                None => DType::from_name(&attribute.attr).map(|dtype| Rewrite::Literal(dtype.into())),
            },
            _ => crate::call::parse_literal(&template[expr.range()]).ok().map(Rewrite::Literal),
        }
    }

    fn convert_call(&self, call: &ast::ExprCall, template: &str) -> Option<Rewrite> {
        let (api, receiver) = match &*call.func {
            Expr::Name(name) => {
                let (namespace, _) = self.call.api.rsplit_once('.')?;
                (format!("{namespace}.{}", name.id), (self.receivers() == 1).then_some(Rewrite::Argument(0)))
            }
            Expr::Attribute(method) => match self.convert(&method.value, template) {
                Some(receiver) => (format!("Tensor.{}", method.attr), Some(receiver)),
                None => (dotted(&call.func)?.join(".").replacen("mnp.", "numpy.", 1), None),
            },
            _ => return None,
        };
        let mut arguments: Vec<_> = receiver.into_iter().map(|receiver| (None, receiver)).collect();
        let is_omitted = |expr: &Expr| self.passed(expr).is_some_and(|passed| passed.is_empty());
        let needed = call.arguments.args.iter().rposition(|argument| !is_omitted(argument)).map_or(0, |last| last + 1);
        for argument in &call.arguments.args[..needed] {
            match argument {
                Expr::Starred(rest) => arguments.extend(self.passed(&rest.value)?.into_iter().map(|one| (None, one))),
                _ => arguments.push((None, self.convert(argument, template)?)),
            }
        }
        for keyword in call.arguments.keywords.iter().filter(|keyword| !is_omitted(&keyword.value)) {
            arguments.push((Some(keyword.arg.as_ref()?.to_string()), self.convert(&keyword.value, template)?));
        }
        Some(Rewrite::Call { api, arguments })
    }
}
