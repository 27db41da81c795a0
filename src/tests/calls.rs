//! A program survives every form that it takes, and no text or JSON makes a reader panic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{assert_none, for_each_api};
use crate::call::{Program, wire};
use crate::spec::Signature;
use crate::target::Observed;
use crate::{Error, Outcome, Profile, Reference};

fn eval(call: &str) -> Result<Outcome, Error> {
    Reference::new(Profile::new("2.7").unwrap()).unwrap().eval(call)
}

#[test]
fn printed_and_encoded_programs_mean_what_they_meant() {
    assert_none(for_each_api("2.7", |reference, generator| {
        let outcome = |program: &Program| reference.evaluate(program).map(|it| it.outcome.to_string());
        let check = |program: Program| {
            let text = program.to_string();
            let json = serde_json::from_str(&wire::encode_program(&program).to_string()).unwrap();
            let read = [Program::parse(&text).unwrap(), wire::decode_program(&json).unwrap()];
            read.iter().any(|read| outcome(read) != outcome(&program)).then_some(text)
        };
        generator.recipes(1, 25).map(|recipe| generator.build(&recipe)).filter_map(check).take(1).collect()
    }));
}

#[test]
fn a_call_may_use_pythons_syntax() {
    for (call, expected) in [
        ("x = Tensor([1, 2], ms.int32)\ny = x\ny[0] = 2**3\nx", "Tensor([8, 2], ms.int32)"),
        ("v, i = Tensor([[1.0, 5.0]]).max(1); i", "Tensor([1], ms.int64)"),
        ("3 < 10 - ms.Tensor(np.arange(6, 8).astype(np.int8))", "Tensor([True, False], ms.bool_)"),
        ("len(Tensor(np.zeros((2, 3))).shape)", "2"),
        ("\u{feff} Tensor([1, 2, 3])[::-2]\r\n", "Tensor([3, 1], ms.int64)"),
    ] {
        assert_eq!(eval(call).unwrap().to_string(), expected, "{call}");
    }
}

#[test]
fn what_a_program_cannot_say_is_refused_by_name() {
    let doubling = "a = [1]; ".to_owned() + &"a = [a, a]; ".repeat(40) + "a";
    for (call, message) in [
        ("", "must end with an expression"),
        ("import os; 1", "`import os` is more Python"),
        ("[x for x in y]", "is more Python"),
        ("y.sum()", "`y` is not defined"),
        ("Tensor([1]", "cannot read the call"),
        ("ops.ones((10**6, 10**6))", "past the limit"),
        (&"[".repeat(5000), "nests deeper"),
        (&("-".repeat(50_000) + "1"), "nests deeper"),
        (&("not ".repeat(50_000) + "1"), "nests deeper"),
        (&("x".to_owned() + &".a()".repeat(50_000)), "nests deeper"),
        (&"1;".repeat(1 << 20), "longer than the limit"),
        (&doubling, "expand past the limit"),
    ] {
        let error = eval(call).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

/// `text` with a few pieces cut out, or replaced by pieces of `vocabulary`.
fn mutated(text: &'static str, vocabulary: &'static str) -> impl Strategy<Value = String> {
    let word = prop::sample::select(vocabulary.split(' ').collect::<Vec<_>>());
    prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, word), 1..4).prop_map(move |edits| {
        edits.into_iter().fold(text.to_owned(), |mut text, (at, cut, word)| {
            let start = at.index(text.len());
            text.replace_range(start..(start + cut).min(text.len()), word);
            text
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_call_is_an_outcome_or_an_error(call in mutated(
        "x = Tensor(np.ones((2, 3)), ms.int32); x[0, 1:] += 2; ops.sum(-x.reshape(3, -1), dim=(0,))[0]",
        " ( ) [ ] , - * ** . = ; 0 99999999999999999999 1e400 None ... 'a' x np. ms. 1j",
    )) {
        if let Ok(program) = Program::parse(&call) {
            prop_assert!(Program::parse(&program.to_string()).is_ok(), "{program}");
            let _ = eval(&call);
        }
    }

    #[test]
    fn a_damaged_signature_is_read_whole_or_refused(text in mutated(
        "(x: tensor | tuple[int], /, *axes: ints = None, mode: str = 'a,b')",
        " ( ) [ ] , | * / : = ' any 1",
    )) {
        if let Ok(signature) = text.parse::<Signature>() {
            prop_assert!(signature.params.iter().all(|param| text.contains(&param.name)));
        }
    }

    #[test]
    fn a_damaged_reply_is_read_to_a_value_that_survives_storage(text in mutated(
        r#"{"value":{"tuple":[{"tensor":{"dtype":"int8","shape":[2,1],"data":[1,2]}},{"complex":[1,"nan"]}]}}"#,
        r#" [ ] , 0 -1 300 1e99 99999999999 null "nan" "list""#,
    )) {
        if let Some(observed) = serde_json::from_str(&text).ok().as_ref().and_then(Observed::decode) {
            prop_assert_eq!(Observed::decode(&observed.encode()).unwrap().to_string(), observed.to_string());
        }
    }
}
