//! What must hold of every API, on seeded generated calls.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{assert_compared, assert_none, for_each_api};
use crate::call::{Program, Step, Term, parse_literal};
use crate::draw::Twist;
use crate::ops::Role;
use crate::reference::Evaluation;
use crate::target::Observed;
use crate::{Outcome, Profile, Reference, Tensor, Value, compare};

#[test]
fn overloads_that_mean_the_same_agree() {
    let compared = AtomicUsize::new(0);
    for release in ["2.5", "2.10"] {
        assert_none(for_each_api(release, |reference, generator| {
            let check = |recipe| {
                let programs = [generator.build(&recipe), generator.build(&generator.twin(&recipe)?)];
                let [a, b] = programs.each_ref().map(|program| reference.evaluate(program).unwrap());
                let (first, second) = (a.subject.as_ref()?, b.subject.as_ref()?);
                let slot = |evaluation: &Evaluation, name| {
                    let subject = evaluation.subject.as_ref()?;
                    Some(subject.slots.get(subject.overload.op.slot(name)?)?.to_string())
                };
                // A slot that only one of the two has must be left out.
                let given = |evaluation, name| slot(evaluation, name).filter(|value| value != "None");
                let slots = first.overload.op.slots().chain(second.overload.op.slots());
                let mut arguments = slots.filter(|it| !matches!(it.role, Role::Option(_)));
                let same_arguments = arguments.all(|it| given(&a, it.name) == given(&b, it.name));
                let are_twins = first.overload.agrees_with.as_ref() == Some(&second.overload.name);
                let (Outcome::Value(x), Outcome::Value(y), true) =
                    (&a.outcome, &b.outcome, same_arguments && are_twins)
                else {
                    return None;
                };
                compared.fetch_add(1, Ordering::Relaxed);
                compare::values(x, y, a.accuracy()).map(|_| format!("{release}: {} and {}", programs[0], programs[1]))
            };
            generator.recipes(1, 200).filter_map(check).take(1).collect()
        }));
    }
    assert_compared(compared.into_inner(), 300);
}

/// Plans are kept by the kinds of the arguments, so one that read more of them would make the order matter.
#[test]
fn no_outcome_depends_on_the_calls_before_it() {
    for release in ["2.0", "2.10"] {
        let other = Reference::new(Profile::new(release).unwrap()).unwrap();
        assert_none(for_each_api(release, |reference, generator| {
            let programs: Vec<Program> = generator.recipes(2, 60).map(|recipe| generator.build(&recipe)).collect();
            let outcome = |on: &Reference, program| on.evaluate(program).unwrap().outcome.to_string();
            let backwards: Vec<String> = programs.iter().rev().map(|program| outcome(&other, program)).collect();
            let pairs = programs.iter().zip(backwards.iter().rev());
            let differing = pairs.filter(|(program, expected)| outcome(reference, program) != **expected);
            differing.map(|(program, _)| format!("{release}: {program}")).take(1).collect()
        }));
    }
}

/// The same elements, every other one of a larger buffer.
fn strided(tensor: &Tensor) -> Tensor {
    let doubled: Vec<usize> = tensor.shape().iter().copied().chain([2]).collect();
    tensor.insert_axis(tensor.rank()).unwrap().broadcast_to(&doubled).unwrap().copy().select(tensor.rank(), 1).unwrap()
}

fn value_of(term: &Term, inputs: &[Tensor]) -> Option<Value> {
    let all = |terms: &[Term]| terms.iter().map(|term| value_of(term, inputs)).collect::<Option<Vec<_>>>();
    match term {
        Term::Const(value) => Some(value.clone()),
        Term::Step(step) => inputs.get(*step).map(Value::from),
        Term::Tuple(terms) => all(terms).map(Value::Tuple),
        Term::List(terms) => all(terms).map(Value::List),
        Term::Slice(parts) => all(parts.as_slice())?.try_into().ok().map(Value::Slice),
    }
}

#[test]
fn a_strided_view_gives_what_its_contiguous_copy_gives() {
    let compared = AtomicUsize::new(0);
    let is_about_layout = |api: &str| ["stride", "contiguous", "offset", "view"].iter().any(|word| api.contains(word));
    assert_none(for_each_api("2.7", |reference, generator| {
        let check = |program: Program| {
            let call = program.invocation().filter(|call| !is_about_layout(&call.api))?;
            // Each call of `apply` draws anew.
            (!reference.evaluate(&program).ok()?.is_random).then_some(())?;
            let apply = |lay_out: fn(&Tensor) -> Tensor| {
                let inputs: Vec<Tensor> = program.inputs().map(lay_out).collect();
                let value = |term: &Term| value_of(term, &inputs);
                let kwargs = call
                    .kwargs
                    .iter()
                    .map(|(name, term)| Some((name.as_str(), value(term)?)))
                    .collect::<Option<Vec<_>>>()?;
                match reference.apply(&call.api, &call.args.iter().map(value).collect::<Option<Vec<_>>>()?, &kwargs) {
                    Ok(Outcome::Value(value)) => Some(value.to_string()),
                    _ => None,
                }
            };
            let (dense, sparse) = (apply(Tensor::copy)?, apply(strided)?);
            compared.fetch_add(1, Ordering::Relaxed);
            (dense != sparse).then(|| program.to_string())
        };
        generator
            .recipes(1, 25)
            .filter(|recipe| recipe.twist == Twist::None)
            .map(|recipe| generator.build(&recipe))
            .filter_map(check)
            .take(1)
            .collect()
    }));
    assert_compared(compared.into_inner(), 3000);
}

#[test]
fn no_argument_makes_an_op_panic() {
    let literals = "None; -1; 0; True; 2**63 - 1; -2**63; 10**30; 10**10; nan; inf; 1j; 'x'; (); [[]]; (-1, -1); (0, 2**62); [2**63 - 1]; ...; slice(2**63 - 1, -2**63, -2**63)";
    let tensors = [
        Tensor::new(&[], vec![i64::MIN]),
        Tensor::new::<f32>(&[0, 2], vec![]),
        Tensor::new(&[2], vec![i64::MAX, -7]),
        Tensor::new(&[], vec![f32::NAN]),
    ];
    let hostile: Vec<Value> = literals
        .split(';')
        .map(|text| parse_literal(text).unwrap())
        .chain(tensors.map(|it| it.unwrap().into()))
        .collect();
    for release in ["2.0", "2.10"] {
        assert_none(for_each_api(release, |reference, generator| {
            let mut panics = Vec::new();
            for program in generator.recipes(1, 11).step_by(5).map(|recipe| generator.build(&recipe)) {
                let call = program.invocation().unwrap();
                for (position, value) in (0..call.args.len() + call.kwargs.len())
                    .flat_map(|position| hostile.iter().map(move |value| (position, value)))
                {
                    let mut changed =
                        Program { steps: program.steps[..program.subject].to_vec(), ..Program::default() };
                    let mut call = call.clone();
                    let term = changed.term(value);
                    *call.args.iter_mut().chain(call.kwargs.iter_mut().map(|(_, term)| term)).nth(position).unwrap() =
                        term;
                    changed.result = changed.push(Step::Call(call));
                    if catch_unwind(AssertUnwindSafe(|| reference.evaluate(&changed).is_ok())).is_err()
                        && panics.is_empty()
                    {
                        panics.push(format!("{release}: {changed}"));
                    }
                }
            }
            panics
        }));
    }
}

#[test]
fn a_small_element_of_an_inverse_carries_the_rounding_of_the_largest() {
    let reference = &super::every_release()[0];
    let program = Program::parse("ops.inverse(Tensor([[3.125, -0.125], [-4.0, -13.75]], ms.float64))").unwrap();
    let evaluation = reference.evaluate(&program).unwrap();
    let determinant = 3.125 * -13.75 - 0.5;
    for (error, is_right) in [(1e-16, true), (1e-14, false)] {
        let mut elements = [-13.75, 0.125, 4.0, 3.125].map(|cofactor: f64| cofactor / determinant);
        elements[1] += error;
        let actual = Tensor::new(&[2, 2], elements.to_vec()).unwrap();
        let difference = compare::outcomes(reference, &program, &evaluation, &Observed::Value(actual.into()));
        assert_eq!(difference.is_none(), is_right, "{error}");
    }
}

#[test]
fn an_integer_cast_from_an_inexact_float_may_be_off_by_one() {
    let reference = &super::every_release()[0];
    let call = "mnp.hypot(Tensor([172.625], ms.float16), Tensor([114.125], ms.float16), ms.int32)";
    let program = Program::parse(call).unwrap();
    let evaluation = reference.evaluate(&program).unwrap();
    for (result, is_right) in [(207, true), (206, true), (205, false)] {
        let actual = Tensor::new::<i32>(&[1], vec![result]).unwrap();
        let difference = compare::outcomes(reference, &program, &evaluation, &Observed::Value(actual.into()));
        assert_eq!(difference.is_none(), is_right, "{result}");
    }
}

#[test]
fn python_numbers_are_the_terms_of_a_sum_without_tensors() {
    let reference = &super::every_release()[0];
    let program = Program::parse("ops.linspace(5, -11, 4)").unwrap();
    let evaluation = reference.evaluate(&program).unwrap();
    for (second, is_right) in [(-0.333_333_5f32, true), (-0.333_34, false)] {
        let actual = Tensor::new(&[4], vec![5.0, second, -5.666_667, -11.0]).unwrap();
        let difference = compare::outcomes(reference, &program, &evaluation, &Observed::Value(actual.into()));
        assert_eq!(difference.is_none(), is_right, "{second}");
    }
}
