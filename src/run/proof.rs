//! Holds each known defect to its reproducers: it shows where it is said to, and nowhere else.

use std::collections::HashMap;

use anyhow::Result;

use super::Judge;
use super::excuse::{self, Trial};
use crate::call::{Invocation, Program, Step, Term, is_reflected};
use crate::compare::Cause;
use crate::recording::Case;
use crate::spec::expectations::{self, Expectation};
use crate::value::Layout;
use crate::{Mode, Outcome, Reference, Sparse, Tensor, Value};

/// The calls that should show `defect` in `api`: those that are written for it; else those for its namesakes in other
/// namespaces, or else the first, with its name put in.
pub(crate) fn reproducers(defect: &Expectation, api: &str) -> Vec<Program> {
    let parsed = defect.reproducer.0.iter().filter_map(|call| Program::parse(call).ok());
    let all: Vec<Program> = parsed.map(|program| aimed_at(defect, program)).collect();
    let last_name = |api: &str| {
        api.rsplit('.').next().map(|name| name.trim_start_matches("coo_").trim_start_matches("csr_").to_owned())
    };
    let having = |test: &dyn Fn(&str) -> bool| all.iter().filter(|it| test(it.api())).collect::<Vec<_>>();
    let choices =
        [having(&|own| own == api), having(&|own| last_name(own) == last_name(api)), all.iter().take(1).collect()];
    let nearest = choices.into_iter().find(|programs| !programs.is_empty()).unwrap_or_default();
    nearest.into_iter().filter_map(|program| renamed(program.clone(), api)).collect()
}

/// `program` with the last call that `defect` names as its subject. Later steps may be what makes the defect show.
fn aimed_at(defect: &Expectation, mut program: Program) -> Program {
    let is_named = |step: &Step| matches!(step, Step::Call(call) if defect.names(&call.api));
    program.subject = program.steps.iter().rposition(is_named).unwrap_or(program.subject);
    program
}

/// For a class, the arguments of a function go to an instance that has the default options.
fn renamed(mut program: Program, api: &str) -> Option<Program> {
    let is_class = !api.starts_with("Tensor.") && api.rsplit('.').next()?.starts_with(char::is_uppercase);
    let Step::Call(call) = &mut program.steps[program.subject] else { return None };
    if is_reflected(api) != is_reflected(&call.api) {
        call.args.reverse();
    }
    api.clone_into(&mut call.api);
    let call = call.clone();
    let has_prefix = |layout: &Layout| api.starts_with(&format!("ops.{}_", layout.class()[..3].to_lowercase()));
    if let Some(layout) = Layout::ALL.into_iter().find(has_prefix) {
        return Some(with_sparse_input(&program, call, layout).unwrap_or(program));
    }
    let has_instance = call.args.first().is_some_and(|first| program.construction(first).is_some());
    if is_class && !has_instance && program.result == Term::Step(program.subject) && call.kwargs.is_empty() {
        program.steps.truncate(program.subject);
        program.result = program.call_new(Invocation { args: Vec::new(), ..call.clone() }.into(), call.args);
        program.subject = program.steps.len() - 1;
    }
    Some(program)
}

/// `call` on a sparse row whose values are the vector that `program` starts with.
fn with_sparse_input(program: &Program, mut call: Invocation, layout: Layout) -> Option<Program> {
    let [Step::Call(Invocation { args, .. }), _] = &program.steps[..] else { return None };
    let Term::List(values) = args.first()? else { return None };
    let places: Vec<_> = (0..values.len() as i64).map(|column| [0, column]).collect();
    let stand_in = Tensor::new(&[places.len()], vec![false; places.len()]).ok()?;
    let mut parts = Sparse::at(layout, &places, stand_in, &[1, places.len()])?.parts();
    let (shape, _) = (parts.pop()?, parts.pop());
    let mut made = Program { steps: program.steps[..1].to_vec(), ..Program::default() };
    let parts = parts.iter().map(|part| made.term(part)).chain([Term::Step(0), Term::Const(shape)]).collect();
    call.args = vec![made.call(layout.constructor(), parts)];
    made.result = made.push(Step::Call(call));
    made.subject = made.steps.len() - 1;
    Some(made)
}

/// `program` with its literal tensors as inputs, which is how generated cases have them. Graph mode would fold them.
pub(crate) fn with_inputs(program: &Program, reference: &Reference) -> Program {
    let mut made = program.clone();
    for (place, step) in program.steps[..program.subject].iter().enumerate() {
        if matches!(step, Step::Call(call) if call.api == "Tensor.__init__") {
            let alone = Program {
                steps: program.steps[..=place].to_vec(),
                subject: place,
                result: Term::Step(place),
                gradient: None,
            };
            if let Ok(Outcome::Value(Value::Tensor(tensor))) = reference.evaluate(&alone).map(|it| it.outcome) {
                made.steps[place] = Step::Input(tensor);
            }
        }
    }
    made
}

/// Those of `defects` that are to be proven for `api` in `mode`. One that names no mode is proven in eager mode.
pub(crate) fn claims<'a>(defects: &'a [Expectation], api: &str, mode: Mode) -> impl Iterator<Item = &'a Expectation> {
    defects.iter().filter(move |it| it.names(api) && it.mode.unwrap_or_default() == mode)
}

/// What one reproducer says about its defect on one build.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Finding {
    /// The release lacks the API or refuses the call, so the defect has nothing to spoil.
    Moot,
    Absent,
    Shown,
    /// The build is wrong in a way that none of its defects covers.
    Uncovered,
    Unrecorded,
}

fn finding(judge: &Judge, defect: &Expectation, case: Option<&Case>, build: usize) -> Result<Finding> {
    let Some((program, observed)) = case.and_then(|case| Some((&case.program, case.outcome(build)?))) else {
        return Ok(Finding::Unrecorded);
    };
    let program = &with_inputs(program, &judge.reference);
    let Some(evaluation) = &judge.evaluate(program)? else { return Ok(Finding::Moot) };
    let trial = Trial { reference: &judge.reference, program, evaluation, observed };
    let Some(difference) = judge.difference(&trial)?.filter(|it| it.cause != Cause::Class) else {
        let could_show = matches!(evaluation.outcome, Outcome::Value(_)) || defect.cause.0.contains(&Cause::Returns);
        return Ok(if could_show && excuse::concerns(defect, evaluation) { Finding::Absent } else { Finding::Moot });
    };
    let mode = judge.reference.profile().mode;
    let known = expectations::about(judge.defects, program.api(), &judge.build, mode, defect.gradient);
    if trial.cover(&known, &difference).is_none() {
        return Ok(Finding::Uncovered);
    }
    Ok(if trial.is_partly_covered(defect, &known, &difference) { Finding::Shown } else { Finding::Absent })
}

/// What `cases`, the recorded reproducers of `api`, leave unproven on the builds of `judges`, which are of one mode.
pub(crate) fn gaps(api: &str, cases: &[Case], judges: &[(usize, Judge)]) -> Result<Vec<String>> {
    let Some((_, any)) = judges.first() else { return Ok(Vec::new()) };
    let (mode, mut gaps) = (any.reference.profile().mode, Vec::new());
    let recorded: HashMap<String, &Case> = cases.iter().map(|case| (case.program.to_string(), case)).collect();
    for defect in claims(any.defects, api, mode) {
        let calls: Vec<String> = reproducers(defect, api).iter().map(Program::to_string).collect();
        let (mut is_shown, mut absent, mut uncovered, mut unrecorded) = (false, Vec::new(), Vec::new(), Vec::new());
        for (build, judge) in judges {
            if !judge.has(api)? {
                continue;
            }
            let findings = calls.iter().map(|call| finding(judge, defect, recorded.get(call).copied(), *build));
            let is_named = defect.applies_to(&judge.build, mode);
            match findings.collect::<Result<Vec<_>>>()?.into_iter().max() {
                Some(Finding::Shown) => is_shown |= is_named,
                Some(Finding::Absent) if is_named && !defect.intermittent => absent.push(judge.build.as_str()),
                Some(Finding::Uncovered) => uncovered.push(judge.build.as_str()),
                Some(Finding::Unrecorded) => unrecorded.push(judge.build.as_str()),
                _ => {}
            }
        }
        let on = |what: &str, builds: &[&str]| (!builds.is_empty()).then(|| format!("{what} on {}", builds.join(", ")));
        let faults = [
            if is_shown { on("does not show", &absent) } else { Some("shows on no build".to_owned()) },
            on("fails in a way that no defect covers", &uncovered),
            on("is not recorded", &unrecorded),
        ];
        let describe = |fault| format!("{api} {fault}\n  defect  {}\n  call    {}", defect.reason, calls.join(" | "));
        gaps.extend(faults.into_iter().flatten().map(describe));
    }
    Ok(gaps)
}
