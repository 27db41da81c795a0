//! Calls and results in a line, however large their tensors are.

use super::case::tensor_at;
use crate::call::{Invocation, Program, Step, Term, reference_to};
use crate::wording::shortened;
use crate::{Tensor, Value};

/// The most elements of a tensor, or items of a sequence, that are written out.
const MAX_SHOWN: usize = 12;
const MAX_CHARACTERS: usize = 300;

fn tensor(tensor: &Tensor) -> String {
    format!("{}{:?}", tensor.dtype(), tensor.shape())
}

fn sequence(is_list: bool, len: usize, items: impl Iterator<Item = String>) -> String {
    let more = (len > MAX_SHOWN).then(|| format!("and {} more", len - MAX_SHOWN));
    let items = items.take(MAX_SHOWN).chain(more).collect::<Vec<_>>().join(", ");
    if is_list { format!("[{items}]") } else { format!("({items}{})", if len == 1 { "," } else { "" }) }
}

pub(super) fn value(shown: &Value) -> String {
    let text = match shown {
        Value::Tensor(large) if large.len() > MAX_SHOWN || large.is_empty() => tensor(large),
        Value::Array(large) if large.len() > MAX_SHOWN => format!("array {}", tensor(large)),
        Value::Tuple(items) | Value::List(items) => {
            sequence(matches!(shown, Value::List(_)), items.len(), items.iter().map(value))
        }
        other => other.to_string(),
    };
    shortened(text, MAX_CHARACTERS)
}

fn term(program: &Program, shown: &Term) -> String {
    match shown {
        Term::Const(constant) => value(constant),
        Term::Step(place) => match &program.steps[*place] {
            Step::New(made) => made.class.api.clone(),
            _ => tensor_at(program, *place).map(tensor).unwrap_or_default(),
        },
        Term::Tuple(terms) | Term::List(terms) => {
            sequence(matches!(shown, Term::List(_)), terms.len(), terms.iter().map(|item| term(program, item)))
        }
        Term::Slice(parts) => format!("slice({})", parts.each_ref().map(|part| term(program, part)).join(", ")),
    }
}

fn arguments(program: &Program, call: &Invocation, skipped: usize) -> String {
    let keywords = call.kwargs.iter().map(|(name, argument)| format!("{name}={}", term(program, argument)));
    let positional = call.args.iter().skip(skipped).map(|argument| term(program, argument));
    positional.chain(keywords).collect::<Vec<_>>().join(", ")
}

/// The call under test, with a dtype and shape for each tensor: `nn.Dense(3, 4)(float32[2, 3])`.
pub(super) fn call(program: &Program) -> String {
    let Some(call) = program.invocation() else { return String::new() };
    let name = reference_to(&call.api);
    let text = match program.callee(call) {
        Some(made) => {
            let mode = if made.training { ", in training" } else { "" };
            format!("{name}({})({}){mode}", arguments(program, &made.class, 0), arguments(program, call, 1))
        }
        None => format!("{name}({})", arguments(program, call, 0)),
    };
    shortened(text, MAX_CHARACTERS)
}

/// The call as Python that runs as it stands, if that is short.
pub(super) fn reproducer(program: &Program) -> Option<String> {
    let source = program.source_with_data(false);
    Some(source.set_up() + &source.expression).filter(|text| source.data.is_empty() && text.len() <= 2000)
}
