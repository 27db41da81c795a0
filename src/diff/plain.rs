//! What makes a witness easy to read, and the edits that make it easier.

use crate::call::{Invocation, Program, Step, Term, is_reflected};
use crate::{DType, Outcome, Reference, Tensor, Value};

/// How much of a call would draw the eye from the change: rare dtypes that `summary` does not name, a reflected
/// operator, and inputs too small to show anything.
pub(super) fn oddness(program: &Program, summary: &str) -> usize {
    let is_named = |dtype: DType| summary.split(|c: char| !c.is_alphanumeric()).any(|word| word == dtype.name());
    let of_dtype = |dtype: DType| match dtype {
        DType::Float32 | DType::Int32 => 0,
        DType::Int64 | DType::Bool => 1,
        _ if is_named(dtype) => 1,
        DType::Float16 | DType::Float64 => 2,
        _ => 3,
    };
    let is_degenerate = program.inputs().next().is_some_and(|input| input.len() < 2);
    let has_no_numbers = program.inputs().all(|input| input.dtype() == DType::Bool);
    let rarest = program.inputs().map(|input| of_dtype(input.dtype())).max().unwrap_or(0);
    rarest + usize::from(has_no_numbers) + usize::from(is_reflected(program.api())) + 4 * usize::from(is_degenerate)
}

/// The call in `text`, with each tensor that it makes from literals as an input, as in a generated call.
pub(super) fn with_inputs(text: &str, reference: &Reference) -> Option<Program> {
    let mut program = Program::parse(text).ok()?;
    for (_, step) in program.steps.iter_mut().enumerate().filter(|(place, _)| *place != program.subject) {
        if matches!(step, Step::Call(call) if call.api == "Tensor.__init__") && step.terms().into_iter().all(is_literal)
        {
            let alone = Program { steps: vec![step.clone()], result: Term::Step(0), ..Program::default() };
            let Outcome::Value(Value::Tensor(input)) = reference.evaluate(&alone).ok()?.outcome else { return None };
            *step = Step::Input(input);
        }
    }
    Some(program)
}

/// Changes a program, and tells whether there was anything to change.
pub(super) type Edit = Box<dyn Fn(&mut Program) -> bool>;

fn invocation(program: &mut Program, step: usize) -> Option<&mut Invocation> {
    match &mut program.steps[step] {
        Step::Input(_) => None,
        Step::Call(call) => Some(call),
        Step::New(made) => Some(&mut made.class),
    }
}

fn is_literal(term: &Term) -> bool {
    let mut is_literal = true;
    term.visit_steps(&mut |_| is_literal = false);
    is_literal
}

/// Edits that take optional arguments off the call at `step`, the last first, and the signs off those that stay.
fn of_arguments(step: usize, call: &Invocation) -> Vec<Edit> {
    let on_call = move |edit: Box<dyn Fn(&mut Invocation) -> bool>| -> Edit {
        Box::new(move |program| invocation(program, step).is_some_and(&edit))
    };
    let mut edits = Vec::new();
    for place in (0..call.kwargs.len()).rev().filter(|&place| is_literal(&call.kwargs[place].1)) {
        edits.push(on_call(Box::new(move |call| {
            call.kwargs.remove(place);
            true
        })));
    }
    // An operator has no syntax for fewer operands.
    for place in (0..call.args.len()).rev().filter(|_| !call.api.ends_with("__")) {
        edits.push(on_call(Box::new(move |call| {
            call.args.len() == place + 1 && call.args.pop_if(|term| is_literal(term)).is_some()
        })));
    }
    edits.push(on_call(Box::new(|call| {
        let negative = call.terms_mut().filter_map(|term| match term {
            Term::Const(Value::Int(int)) if *int == -1 => Some(int),
            _ => None,
        });
        negative.map(|int| *int = 1).count() > 0
    })));
    edits
}

/// Gives the first input, and those of its dtype, a commoner one.
fn recast(program: &mut Program, to: DType) -> bool {
    let first = program.inputs().next().map(Tensor::dtype);
    let Some(from) = first.filter(|&from| from != to && from != DType::Float32) else { return false };
    for step in &mut program.steps {
        if let Step::Input(input) = step
            && input.dtype() == from
        {
            *input = input.cast(to);
        }
    }
    true
}

/// Fills the first input with 1, 2, 3 and so on, unless it has such numbers. Later ones often have a narrower domain.
fn count_up(program: &mut Program) -> bool {
    let Some(Step::Input(input)) = program.steps.first_mut() else { return false };
    let is_small = |x: &f64| x.fract() == 0.0 && x.abs() < 13.0;
    if input.dtype().real() != input.dtype() || input.to_wide::<f64>().iter().all(is_small) {
        return false;
    }
    let counting: Vec<f64> = (0..input.len()).map(|place| (place % 9 + 1) as f64).collect();
    Tensor::from_wide(input.dtype(), input.shape(), &counting).map(|plain| *input = plain).is_ok()
}

/// The edits to try on `program`, each once and in this order. Any of them may be turned down.
pub(super) fn edits(program: &Program) -> Vec<Edit> {
    let mut edits = Vec::new();
    for (place, step) in program.steps.iter().enumerate() {
        match step {
            Step::Call(call) if place == program.subject => edits.extend(of_arguments(place, call)),
            Step::New(made) => edits.extend(of_arguments(place, &made.class)),
            _ => {}
        }
    }
    edits.push(Box::new(count_up));
    for dtype in [DType::Float32, DType::Int32] {
        edits.push(Box::new(move |program| recast(program, dtype)));
    }
    edits
}
