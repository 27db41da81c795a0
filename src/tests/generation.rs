//! What a run is sure to try, and what its seed may change.

use crate::call::Program;
use crate::generate::Generator;
use crate::{Outcome, Profile, Reference};

/// The calls of a default run of `api`, each with its outcome.
fn run(api: &str, seed: u64) -> Vec<(String, String)> {
    let reference = Reference::new(Profile::new("2.7").unwrap()).unwrap();
    let generator = Generator::new(reference.catalog.index(api).unwrap(), &[&reference], &[]).unwrap().unwrap();
    let outcome = |program: &Program| match reference.evaluate(program).unwrap().outcome {
        Outcome::Value(value) => value.to_string(),
        _ => String::new(),
    };
    generator.cases(seed, &reference).take(200).map(|(_, it)| (it.to_string(), outcome(&it))).collect()
}

#[test]
fn a_seed_changes_the_ordinary_calls_and_no_edge_case() {
    let [one, other] = [1, 2].map(|seed| run("Tensor.narrow", seed));
    let is_edge = |call: &str| ["np.int64(", "np.zeros(", "no_such_keyword"].iter().any(|it| call.contains(it));
    let edges = |calls: &[(String, String)]| calls.iter().filter(|it| is_edge(&it.0)).cloned().collect::<Vec<_>>();
    assert!(edges(&one).len() >= 4);
    assert_eq!(edges(&one), edges(&other));
    assert_ne!(one[0], other[0]);
    assert!(one.iter().zip(&other).filter(|(a, b)| a != b).count() > 100);
}

#[test]
fn each_int_is_passed_as_a_numpy_scalar_and_as_a_tensor() {
    let calls = run("Tensor.narrow", 0);
    for (form, position) in ["np.int64(", "Tensor("].into_iter().flat_map(|form| (0..3).map(move |at| (form, at))) {
        let has_it = |call: &str| {
            let arguments = call.split_once(".narrow(").unwrap().1.replace(", ms.int", " int");
            arguments.split(", ").nth(position).is_some_and(|argument| argument.starts_with(form))
        };
        assert!(calls.iter().any(|(call, _)| has_it(call)), "{form} at {position}");
    }
}

#[test]
fn a_run_finds_the_results_that_few_calls_have() {
    for (api, marks) in [
        // Only at rank 0 does it take a complex number.
        ("Tensor.argmin_with_value", ["ms.complex128", "j)"]),
        // Most crops leave the NaN out.
        ("ops.batch_to_space_nd", ["ms.float16", "nan"]),
        ("numpy.abs", ["ms.int64", "922337203685477580"]),
    ] {
        assert!(run(api, 7).iter().any(|(_, result)| marks.iter().all(|mark| result.contains(mark))), "{api}");
    }
}

#[test]
fn a_run_has_a_call_whose_result_turns_on_the_number_that_it_is_given() {
    let reference = Reference::new(Profile::new("2.7").unwrap()).unwrap();
    let outcome = |call: &str| reference.evaluate(&Program::parse(call).unwrap()).unwrap().outcome;
    for api in ["mint.less", "mint.ne", "ops.tensor_gt"] {
        let turns_on_it = |(call, _): &(String, String)| {
            let misread = [(", 3)", ", 2)"), (", 2)", ", 1)"), (", 1)", ", 0)")].into_iter();
            let mut misread = misread.filter_map(|(given, taken)| Some(call.strip_suffix(given)?.to_owned() + taken));
            misread.any(|other| outcome(&other) != outcome(call))
        };
        assert!(run(api, 0).iter().any(turns_on_it), "{api}");
    }
}

#[test]
fn a_run_tries_rank_0_in_each_category_of_dtype() {
    let calls = run("ops.zeros_like", 3);
    for dtype in ["bool", "int", "float", "complex"] {
        let is_such = |call: &str| !call.contains('[') && call.contains(&format!(", ms.{dtype}"));
        assert!(calls.iter().any(|(call, _)| is_such(call)), "{dtype}");
    }
}

#[test]
fn a_run_tries_a_refused_dtype_beside_a_number_that_promotes_it() {
    for api in ["Tensor.arctan2", "Tensor.hypot"] {
        let is_such = |(call, result): &(String, String)| {
            !result.is_empty() && call.contains("ms.bool_).") && call.matches("Tensor(").count() == 1
        };
        assert!(run(api, 0).iter().any(is_such), "{api}");
    }
}
