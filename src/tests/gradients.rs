//! A gradient is a program like any other.

use crate::call::{Program, wire};
use crate::diff::{ChangeKind, Diff};
use crate::generate::Generator;
use crate::spec::Catalog;
use crate::{Profile, Reference};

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
