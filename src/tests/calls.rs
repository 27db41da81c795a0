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
fn instances_survive_text_and_json() {
    for (call, api) in [
        ("ops.ReduceSum(keep_dims=True)(Tensor([1], ms.int8), 0)", "ops.ReduceSum"),
        ("nn.Dense(3, 4)(x=Tensor([1], ms.int8))", "nn.Dense"),
        ("x = ops.Add(); y = x(1, 2); (y, x(3, 4))", "ops.Add"),
        ("ops.Add(1)", "ops.Add"),
        ("x = nn.ReLU(); x.set_train(False); x.to_float(ms.float16); x(1)", "nn.ReLU"),
        (
            "x = Tensor([1], ms.int8); y = nn.LSTM(1, 2); y.cells[0].weight.set_data(x); y.bias.set_data(x); \
             y.set_train(True); z = y(Tensor([3], ms.int8)); (z, y.bias)",
            "nn.LSTM",
        ),
    ] {
        let program = Program::parse(call).unwrap();
        assert_eq!((program.to_string().as_str(), program.api()), (call, api));
        for dialect in [wire::Dialect::Full, wire::Dialect::Protocol1] {
            assert_eq!(wire::decode_program(&dialect.program(&program)).unwrap().api(), api);
        }
        assert_eq!(wire::decode_program(&wire::encode_program(&program)).unwrap(), program);
    }
    let late = Program::parse("d = nn.Dense(1, 1); d(1); d.set_train(); d(1)").unwrap_err();
    assert!(late.to_string().contains("only before it is used"), "{late}");
}

#[test]
fn protocol_1_has_an_operator_class_as_one_step() {
    let program = Program::parse("ops.Sort(axis=0)(Tensor.from_numpy(1))[1]").unwrap();
    let flat = serde_json::json!({
        "steps": [
            {"api": "Tensor.from_numpy", "args": [1]},
            {"api": "ops.Sort", "args": [{"step": 0}], "kwargs": {"axis": 0}},
            {"api": "Tensor.__getitem__", "args": [{"step": 1}, 1]},
        ],
        "subject": 1,
        "result": {"step": 2},
    });
    assert_eq!(wire::Dialect::Protocol1.program(&program), flat);
    assert_eq!(wire::decode_program(&flat).unwrap().to_string(), "ops.Sort(axis=0)(Tensor.from_numpy(1))[1]");
}

#[test]
fn large_tensors_are_stored_as_bytes_in_every_dtype() {
    let numbers = crate::Tensor::new(&[50, 40], (0..2000).map(|n| crate::Complex::new(n as f64 / 8.0, 1.0)).collect());
    for dtype in crate::DType::ALL {
        let value = crate::Value::Tensor(numbers.as_ref().unwrap().cast(dtype).permute(&[1, 0]).unwrap());
        let stored = wire::encode(&value);
        assert!(stored["tensor"]["bytes"].is_string());
        assert!(wire::Dialect::Protocol1.value(&value)["tensor"]["data"].is_array());
        assert_eq!(wire::decode(&stored).unwrap(), value);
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
