//! One kept call, as a program and what it must give.

use std::cell::Cell;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;

use super::file::{Frame, MAX_CALL_BYTES, Trace};
use super::policy::{PARAMETER, is_parameter_path};
use crate::Value;
use crate::call::{Invocation, Program, Step, Term, wire};
use crate::target::Observed;

pub(super) struct Case {
    /// The call alone.
    pub call: Program,
    /// The call, and then a look at what it may have changed. It gives a tuple, with an item for each of `parts`.
    pub program: Program,
    /// `the result`, `argument 1`, and so on.
    pub parts: Vec<String>,
    pub recorded: Observed,
    /// Whether an input was strided. Here it is dense.
    pub had_view: bool,
}

impl Case {
    pub fn read(trace: &Trace, frame: Frame) -> Result<Case> {
        let room = Cell::new(MAX_CALL_BYTES);
        let store = |place| trace.tensor(place, room.get()).inspect(|bytes| room.set(room.get() - bytes.len() as u64));
        trace.reading(|| Case::decode(&trace.record(frame)?, &store))
    }

    fn decode(record: &Json, store: wire::Store) -> Result<Case> {
        let call = wire::decode_program_from(&record["program"], store)?;
        let is_last = call.subject + 1 == call.steps.len() && call.result == Term::Step(call.subject);
        let (Some(Step::Call(subject)), true) = (call.steps.last(), is_last) else { bail!("a record has no call") };
        let mut watched = arguments(&call, subject);
        let mut program = call.clone();
        for change in record["changed"].as_array().into_iter().flatten() {
            let now = wire::decode_from(&change[1], store)?;
            match (&change[0], subject.args.first().filter(|_| call.callee(subject).is_some())) {
                (Json::String(path), Some(instance)) if is_parameter_path(path) => {
                    let (api, args) = (format!("{}.{path}", subject.api), vec![instance.clone()]);
                    let term = program.push(Step::Call(Invocation { api, args, kwargs: Vec::new(), attribute: true }));
                    watched.push((format!("the parameter `{path}`"), term, now));
                }
                (place, _) => {
                    let term = place.as_u64().map(|place| Term::Step(place as usize));
                    if let Some((.., value)) = watched.iter_mut().find(|(_, known, _)| Some(known) == term.as_ref()) {
                        *value = now;
                    }
                }
            }
        }
        let parts =
            ["the result".to_owned()].into_iter().chain(watched.iter().map(|(name, ..)| name.clone())).collect();
        let terms = [call.result.clone()].into_iter().chain(watched.iter().map(|(_, term, _)| term.clone()));
        program.result = Term::Tuple(terms.collect());
        let recorded = match record.get("value") {
            Some(value) => {
                let afterwards = watched.into_iter().map(|(.., value)| value);
                Observed::Value(Value::Tuple(
                    [wire::decode_from(value, store)?].into_iter().chain(afterwards).collect(),
                ))
            }
            None => Observed::decode(record).context("a call has no outcome")?,
        };
        ensure!(matches!(recorded, Observed::Value(_) | Observed::Raised { .. }), "a call has no outcome");
        Ok(Case { call, program, parts, recorded, had_view: record["view"] == true })
    }

    /// The steps before the call, up to `end`.
    pub fn set_up(&self, end: usize) -> Program {
        Program { steps: self.call.steps[..end].to_vec(), subject: end.saturating_sub(1), ..Program::default() }
    }
}

/// The items of what a case's program gives.
pub(super) fn parts(value: &Value) -> &[Value] {
    value.items().unwrap_or(std::slice::from_ref(value))
}

/// The tensor that step `place` makes, as it is or as a Parameter.
pub(super) fn tensor_at(program: &Program, place: usize) -> Option<&crate::Tensor> {
    let place = match &program.steps[place] {
        Step::Call(call)
            if call.api == PARAMETER
                && let [Term::Step(input)] = call.args[..] =>
        {
            input
        }
        _ => place,
    };
    if let Step::Input(tensor) = &program.steps[place] { Some(tensor) } else { None }
}

/// `program` with a plain tensor for each Parameter, which is what the reference computes with.
pub(super) fn without_parameters(program: &Program) -> Program {
    let step =
        |(place, step): (usize, &Step)| tensor_at(program, place).cloned().map_or_else(|| step.clone(), Step::Input);
    Program { steps: program.steps.iter().enumerate().map(step).collect(), ..program.clone() }
}

/// Each tensor that is passed to `call`: what reports call it, its term, and its value beforehand.
fn arguments(program: &Program, call: &Invocation) -> Vec<(String, Term, Value)> {
    let receivers = usize::from(program.callee(call).is_some() || call.api.starts_with("Tensor."));
    let name = |position: usize| match position.checked_sub(receivers) {
        None => "the tensor itself".to_owned(),
        Some(position) => format!("argument {}", position + 1),
    };
    let positional = call.args.iter().enumerate().map(|(position, term)| (name(position), term));
    let keywords = call.kwargs.iter().map(|(name, term)| (format!("the argument `{name}`"), term));
    let (mut found, mut is_found) = (Vec::new(), vec![false; program.steps.len()]);
    for (name, term) in positional.chain(keywords) {
        term.visit_steps(&mut |place| {
            if let (Some(tensor), false) = (tensor_at(program, place), std::mem::replace(&mut is_found[place], true)) {
                found.push((name.clone(), Term::Step(place), tensor.into()));
            }
        });
    }
    found
}
