//! The ways in which a port might misread a Python argument. A call tests an argument only if misreading it would show.

use super::guide::{arguments_of, key};
use crate::Value;
use crate::call::{Program, Step, Term};

#[derive(Clone, Copy, Hash)]
enum Misreading {
    OneLess,
    OneMore,
    Truncated,
    Unset,
    Sorted,
}

impl Misreading {
    const ALL: [Self; 5] = [Self::OneLess, Self::OneMore, Self::Truncated, Self::Unset, Self::Sorted];

    /// What `term` is taken for, if that is something else.
    fn of(self, term: &Term) -> Option<Term> {
        let value = match (self, term) {
            (_, Term::Tuple(items)) => return self.of_items(items).map(Term::Tuple),
            (_, Term::List(items)) => return self.of_items(items).map(Term::List),
            (Self::OneLess, Term::Const(Value::Int(int @ 1..))) => Value::Int(int - 1),
            (Self::OneMore, Term::Const(Value::Int(int @ ..0))) => Value::Int(int + 1),
            (Self::Truncated, Term::Const(Value::Float(float))) if float.fract() != 0.0 => float.floor().into(),
            (Self::Unset, Term::Const(Value::Bool(true))) => false.into(),
            _ => return None,
        };
        Some(Term::Const(value))
    }

    fn of_items(self, items: &[Term]) -> Option<Vec<Term>> {
        let mut read: Vec<Term> = items.iter().map(|item| self.of(item).unwrap_or_else(|| item.clone())).collect();
        if matches!(self, Self::Sorted) {
            read.sort_by_key(|item| if let Term::Const(value) = item { value.int() } else { None });
        }
        (read != items).then_some(read)
    }
}

/// `program` with one argument misread, of its subject or of a constructor, for each way whose key `is_wanted`.
pub(super) fn misread(program: &Program, is_wanted: impl Fn(&u64) -> bool) -> Vec<(u64, Program)> {
    let mut found = Vec::new();
    for (place, step) in program.steps.iter().enumerate() {
        let call = match step {
            Step::Call(call) if place == program.subject => call,
            Step::New(made) => &made.class,
            _ => continue,
        };
        for ((position, (name, term)), way) in
            arguments_of(call).enumerate().flat_map(|it| Misreading::ALL.map(|way| (it, way)))
        {
            let key = key((place == program.subject, name, way));
            let Some(read) = is_wanted(&key).then(|| way.of(term)).flatten() else { continue };
            let mut changed = program.clone();
            *changed.steps[place].terms_mut().swap_remove(position) = read;
            found.push((key, changed));
        }
    }
    found
}
