//! Classes from specs alone, and the names that specs of format 1 used.

use crate::call::Program;
use crate::generate::Generator;
use crate::spec::Catalog;
use crate::{Outcome, Profile, Reference, Tensor, Value};

fn with_specs(folder: &str) -> Reference {
    let catalog = Catalog::load(&[format!("{}/tests/formats/{folder}", env!("CARGO_MANIFEST_DIR"))]).unwrap();
    Reference::at(&catalog, Profile::new("2.7").unwrap()).unwrap()
}

#[track_caller]
fn assert_gives(reference: &Reference, cases: &[(&str, &str)]) {
    for (call, start) in cases {
        let given = reference.eval(call).map_or_else(|error| error.to_string(), |outcome| outcome.to_string());
        assert!(given.starts_with(start), "{call} gives {given}");
    }
}

#[test]
fn an_operator_binds_its_options_and_its_inputs_apart() {
    assert_gives(
        &with_specs("classes"),
        &[
            ("ops.ReduceSum(True)(Tensor([[1, 2]]), 1)", "Tensor([[3]], ms.int64)"),
            ("ops.ReduceSum(keep_dims=True)", "ops.ReduceSum(keep_dims=True, skip_mode=False)"),
            ("ops.ReduceSum(True).keep_dims", "True"),
            ("op = ops.Concat(1); x = Tensor([[1]]); op((x, op((x, x))))", "Tensor([[1, 1, 1]], ms.int64)"),
            ("ops.ReduceSum()(Tensor([[1, 2]]), 1, True)", "TypeError"),
            ("ops.ReduceSum()(Tensor([[1, 2]]), keep_dims=True)", "TypeError"),
            ("ops.ReduceSum(axis=1)(Tensor([[1, 2]]))", "TypeError: the constructor of ops.ReduceSum does not fit"),
            ("ops.Add().shard(((1,), (1,)))", "ops.Add.shard is not modelled"),
        ],
    );
}

#[test]
fn a_layer_has_the_parameters_that_its_attributes_describe() {
    let table = "layer = nn.Embedding(2, 1); layer.embedding_table.set_data(Tensor([[5.0], [7.0]]))";
    assert_gives(
        &with_specs("classes"),
        &[
            (&format!("{table}; layer(Tensor([1, 0]))"), "Tensor([[7.0], [5.0]], ms.float32)"),
            (&format!("{}; layer(Tensor([0]))", table.replace("(2, 1)", "(3, 1)")), "ValueError"),
            ("nn.Embedding(2, 1)(Tensor([1]))", "undefined: `embedding_table` is random"),
            ("nn.SyncBatchNorm(1)(Tensor([1.0]))", "nn.SyncBatchNorm is not modelled"),
            ("nn.NoSuchLayer()(Tensor([1.0]))", "AttributeError"),
            ("nn.Embedding(0, 1)", "ValueError: `vocab_size` must be positive"),
            ("nn.Clamp((1, 2), ms.float16).floor", "Tensor([[0.5, 0.5]], ms.float16)"),
            ("nn.Clamp(2)(Tensor([0.0, 9.0]))", "Tensor([0.5, 9.0], ms.float32)"),
            ("nn.Clamp(2, capped=True)(Tensor([0.0, 9.0]))", "Tensor([0.5, 2.0], ms.float32)"),
        ],
    );
}

#[test]
fn generated_calls_of_a_layer_set_its_parameters_and_survive_as_text() {
    let reference = with_specs("classes");
    for class in ["nn.Embedding", "nn.Clamp"] {
        let generator = Generator::new(reference.catalog.index(class).unwrap(), &[&reference], &[]).unwrap().unwrap();
        let returns = |program: &Program| {
            let outcome = reference.evaluate(program).unwrap().outcome;
            assert_eq!(reference.eval(&program.to_string()).unwrap().to_string(), outcome.to_string(), "{program}");
            matches!(outcome, Outcome::Value(_)) && program.to_string().contains("set_data")
        };
        let count = generator.recipes(0, 100).map(|recipe| generator.build(&recipe)).filter(returns).count();
        assert!(count > 25, "{class}: {count}");
    }
}

#[test]
fn rust_makes_and_calls_an_instance_or_does_both_in_one_step() {
    let reference = with_specs("classes");
    let inputs = [Tensor::new(&[1, 2], vec![1i64, 2]).unwrap().into(), 1.into()];
    let Ok(Outcome::Value(Value::Instance(sum))) = reference.construct("ops.ReduceSum", &[true.into()], &[]) else {
        panic!("no instance");
    };
    assert_eq!(reference.call(&sum, &inputs, &[]).unwrap().to_string(), "Tensor([[3]], ms.int64)");
    assert_eq!(
        reference.apply("ops.ReduceSum", &inputs, &[("keep_dims", true.into())]),
        reference.call(&sum, &inputs, &[])
    );
}

#[test]
fn former_keys_options_and_operator_classes_mean_what_they_meant() {
    assert_gives(
        &with_specs("former-names"),
        &[
            ("ops.Join(1)((Tensor([[1]]), Tensor([[2]])))", "Tensor([[1, 2]], ms.int64)"),
            ("ops.least(Tensor([3, 1, 2]))", "Tensor(1, ms.int32)"),
            ("ops.least(Tensor([[[3]]]))", "ValueError: not at rank 3"),
            ("x = Tensor([1, 2]); ops.put(x, slice(None, None, -1), Tensor([3, 4])); x", "Tensor([4, 3], ms.int64)"),
        ],
    );
}
