//! The ways in which a port might misread an argument. A call tests an argument only if misreading it would show.

use sporecheck_kernels::{Category, Scalar, Tensor};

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

/// `program` with one argument misread, for each way whose key `is_wanted`.
pub(super) fn misread(program: &Program, is_wanted: impl Fn(&u64) -> bool) -> Vec<(u64, Program)> {
    let mut found = with_python_misread(program, &is_wanted);
    found.extend(with_keyword_ignored(program, &is_wanted));
    found.extend(with_tensor_misread(program, &is_wanted).unwrap_or_default());
    found
}

/// The argument is the subject's or a constructor's.
fn with_python_misread(program: &Program, is_wanted: &impl Fn(&u64) -> bool) -> Vec<(u64, Program)> {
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

fn with_keyword_ignored(program: &Program, is_wanted: &impl Fn(&u64) -> bool) -> Vec<(u64, Program)> {
    let keywords = program.invocation().into_iter().flat_map(|call| &call.kwargs);
    let ways = keywords.map(|(name, _)| key(("ignored", name))).enumerate().filter(|(_, way)| is_wanted(way));
    let without = |(position, way)| {
        let mut changed = program.clone();
        if let Step::Call(call) = &mut changed.steps[program.subject] {
            call.kwargs.remove(position);
        }
        (way, changed)
    };
    ways.map(without).collect()
}

/// A tensor after the first is cast to the dtype of the first, or loses its negative indices.
fn with_tensor_misread(program: &Program, is_wanted: &impl Fn(&u64) -> bool) -> Option<Vec<(u64, Program)>> {
    let (first, mut found) = (program.inputs().next()?.dtype(), Vec::new());
    let later = arguments_of(program.invocation()?).skip(1);
    for (name, place) in
        later.filter_map(|(name, term)| if let Term::Step(at) = term { Some((name, *at)) } else { None })
    {
        let Step::Input(tensor) = &program.steps[place] else { continue };
        let cast = Some(key(("cast", first))).filter(|way| is_wanted(way) && tensor.dtype() != first);
        let clamp = Some(key(("clamped", name))).filter(is_wanted).and_then(|way| Some((way, clamped(tensor)?)));
        for (way, read) in cast.map(|way| (way, tensor.cast(first))).into_iter().chain(clamp) {
            let mut changed = program.clone();
            changed.steps[place] = Step::Input(read);
            found.push((way, changed));
        }
    }
    Some(found)
}

fn clamped(indices: &Tensor) -> Option<Tensor> {
    let numbers = (indices.dtype().category() == Category::Integer).then(|| indices.to_scalars())?;
    let kept: Vec<Scalar> = numbers.iter().map(|number| Scalar::Int(number.int().max(0))).collect();
    Tensor::from_scalars(indices.dtype(), indices.shape(), &kept).ok().filter(|_| kept != numbers)
}
