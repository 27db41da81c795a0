//! A gradient is a program like any other.

use crate::call::{Program, wire};
use crate::diff::{ChangeKind, Diff};
use crate::generate::Generator;
use crate::recording::Recording;
use crate::spec::Catalog;
use crate::{Outcome, Platform, Profile, Reference};

fn at(release: &str) -> Reference {
    let catalog = Catalog::load(&[concat!(env!("CARGO_MANIFEST_DIR"), "/tests/formats/gradients")]).unwrap();
    Reference::at(&catalog, Profile::new(release).unwrap()).unwrap()
}

fn eval(reference: &Reference, call: &str) -> String {
    reference.eval(call).map_or_else(|error| error.to_string(), |outcome| outcome.to_string())
}

#[test]
fn a_call_may_take_a_gradient() {
    let reference = at("2.4");
    for (call, start) in [
        ("ms.grad(lambda x: (x * x).sum())(Tensor([1.0, -3.0]))", "Tensor([2.0, -6.0], ms.float32)"),
        (
            "a = Tensor([2.0]); ms.grad(lambda x, y: x * y, (1, 0))(a, Tensor([5.0]))",
            "(Tensor([2.0], ms.float32), Tensor([5.0]",
        ),
        ("ms.grad(lambda n, x: ops.twice(x) * n, grad_position=1)(4, Tensor([1.0]))", "Tensor([8.0], ms.float32)"),
        ("ms.grad(lambda x: x.max())(Tensor([1.0, 1.0]))", "undefined: the result has no derivative"),
        ("ms.grad(lambda x: x.sum(3))(Tensor([1.0]))", "ValueError"),
        ("ms.grad(lambda x: Tensor(x.asnumpy()))(Tensor([1.0]))", "the gradient of Tensor.asnumpy is not modelled"),
        ("ms.grad(lambda x: x * x)(Tensor([1]))", "a gradient by anything but float tensors"),
        ("ms.grad(lambda x: x * x)(ops.ones((5000,)))", "a gradient is past the limit"),
        ("a = Tensor([2.0]); b = a * 2; ms.grad(lambda x: x * b)(a)", "cannot read the call: a tensor that"),
    ] {
        assert!(eval(&reference, call).starts_with(start), "{call} gives {}", eval(&reference, call));
    }
}

#[test]
fn a_gradient_is_what_the_release_makes_of_the_derivative() {
    let labels =
        "ms.grad(lambda y: ops.binary_cross_entropy(Tensor([0.5, 0.8]), y, reduction='sum'))(Tensor([1.0, 0.0]))";
    let entropy =
        "ms.grad(lambda x: ops.SoftmaxCrossEntropyWithLogits()(x, Tensor([LABELS]))[0].sum())(Tensor([[0.0, 0.0]]))";
    for (release, call, start) in [
        ("2.2", labels, "Tensor([0.0, 0.0]"),
        ("2.3", labels, "Tensor([0.0, -1.38629"),
        // One tensor is a variable in one slot and a constant in another.
        ("2.7", "ms.grad(lambda x: ops.kl_div(x, x, 'sum'))(Tensor([0.5]))", "Tensor([-0.5]"),
        ("2.7", "ms.grad(lambda x: (ops.stop_gradient(x) * x).sum())(Tensor([3.0]))", "Tensor([3.0]"),
        ("2.7", "ms.grad(lambda x: (x * (x >= 2)).sum())(Tensor([1.0, 2.0]))", "Tensor([0.0, 1.0]"),
        ("2.7", "ms.grad(lambda x: x[x.argmax()] * 2)(Tensor([2.5, 1.0]))", "Tensor([2.0, 0.0]"),
        ("2.7", "ms.grad(lambda x: (x.astype(ms.int32) * x).sum())(Tensor([2.5]))", "undefined"),
        // No release convolves float64.
        (
            "2.7",
            "ms.grad(lambda x: ops.conv2d(x, Tensor([[[[3.0]]]])).sum())(Tensor([[[[2.0]]]]))",
            "Tensor([[[[3.0]]]]",
        ),
        ("2.7", "ms.grad(lambda x: x.astype(ms.float16).sum())(Tensor([0.1]))", "Tensor([1.0], ms.float32)"),
        // The call writes into the variable.
        (
            "2.7",
            "ms.grad(lambda x: (ops.index_add(x, Tensor([0], ms.int32), Tensor([4.0]), 0) ** 2).sum())(Tensor([1.0]))",
            "Tensor([10.0]",
        ),
        ("2.7", "ms.grad(lambda x: ops.heaviside(x, x).sum())(Tensor([1.0]))", "RuntimeError"),
        ("2.7", "ms.grad(lambda x: ops.DivNoNan()(Tensor([1.0]), x).sum())(Tensor([0.0]))", "undefined"),
        ("2.7", "ms.grad(lambda x: x.clip(2, 2).sum())(Tensor([1.0, 2.0]))", "undefined"),
        ("2.7", "ms.grad(lambda x: x.clip(2, 2).sum())(Tensor([1.0]))", "Tensor([0.0]"),
        ("2.7", &entropy.replace("LABELS", "[1.0, 0.0]"), "Tensor([[-0.5, 0.5]]"),
        ("2.7", &entropy.replace("LABELS", "[1.0, 1.0]"), "undefined"),
    ] {
        let found = eval(&at(release), call);
        assert!(found.starts_with(start), "{call} gives {found} in {release}");
    }
}

#[test]
fn a_gradient_with_no_cpu_kernel_may_be_refused_there_alone() {
    let call = "ms.grad(lambda x: ops.cholesky(x).sum())(Tensor([[4.0]]))";
    let cpu = at("2.7");
    let ascend = Reference::at(&cpu.catalog, Profile { platform: Platform::Ascend, ..cpu.profile() }).unwrap();
    assert!(matches!(cpu.eval(call).unwrap(), Outcome::Unsupported { .. }));
    assert_eq!(eval(&ascend, call), "Tensor([[0.25]], ms.float32)");
}

/// The 2.3 diff moves or rewrites these rules, and its notes say that no gradient changes.
#[test]
fn the_rules_that_2_3_moved_are_recorded_on_both_sides() {
    let recording = Recording::bundled_of(true).unwrap();
    for api in
        ["ops.unfold", "ops.ExtractVolumePatches", "ops.ones", "ops.zeros", "ops.EmbeddingLookup", "Tensor.index_put"]
    {
        let cases = recording.cases(api).unwrap();
        for version in ["2.0.0", "2.7.0"] {
            let build = recording.builds.iter().position(|build| build.version == version).unwrap();
            assert!(cases.iter().any(|case| case.outcome(build).is_some()), "{api} on {version}");
        }
    }
}

#[test]
fn generated_gradients_survive_as_text_and_json() {
    let reference = at("2.7");
    for api in ["Tensor.max", "ops.cat", "ops.ReduceMean"] {
        let generator = Generator::new(reference.catalog.index(api).unwrap(), &[&reference], &[]).unwrap().unwrap();
        let generator = generator.differentiating(&reference);
        let programs: Vec<Program> = generator.cases(0, &reference).take(10).map(|(_, program)| program).collect();
        assert_eq!(programs.len(), 10);
        for mut program in programs {
            assert_eq!(wire::decode_program(&wire::encode_program(&program)).unwrap(), program);
            // The cell that `ms.recompute` needs is more Python than a call may use.
            program.gradient.as_mut().unwrap().recompute = None;
            let outcome = reference.evaluate(&program).unwrap().outcome;
            assert_eq!(eval(&reference, &program.to_string()), outcome.to_string(), "{program}");
        }
    }
}

#[test]
fn a_diff_shows_a_changed_gradient_with_a_witness() {
    let old = at("2.4");
    for (release, kind, now) in
        [("2.5", ChangeKind::Silent, "(Tensor([0.0, 0.0]"), ("2.8", ChangeKind::Breaks, "RuntimeError")]
    {
        let new = at(release);
        let diff = Diff::of_profiles(&old.catalog, old.profile(), new.profile(), 0, &|api| api == "ops.twice").unwrap();
        let witnesses = diff.changes.iter().filter(|change| change.kind == kind).filter_map(|it| it.witness.as_ref());
        let witness = witnesses.into_iter().find(|witness| witness.call.contains("ms.grad")).unwrap();
        assert!(eval(&new, &witness.call).starts_with(now), "{}", witness.call);
        assert_ne!(eval(&new, &witness.call), eval(&old, &witness.call));
    }
}
