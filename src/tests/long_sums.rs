//! The sum bound passes an honest float32 sum of any length, and fails a wrong one.

use crate::call::{Program, Step};
use crate::draw::random::mix;
use crate::target::Observed;
use crate::{Profile, Reference, Tensor, compare};

fn passes(api: &str, inputs: &[&Tensor], result: Tensor) -> bool {
    let mut program = Program::default();
    let args = inputs.iter().map(|&input| program.push(Step::Input(input.clone()))).collect();
    (program.result, program.subject) = (program.call(api, args), inputs.len());
    let reference = Reference::new(Profile::new("2.7").unwrap()).unwrap();
    let evaluation = reference.evaluate(&program).unwrap();
    compare::outcomes(&reference, &program, &evaluation, &Observed::Value(result.into())).is_none()
}

fn noise(seed: u64, len: usize) -> Vec<f32> {
    (0..len as u64).map(|position| (mix(mix(seed) ^ position) >> 40) as f32 / (1 << 23) as f32 - 1.0).collect()
}

#[test]
fn a_long_sum_may_be_taken_in_order() {
    let len = 50_000;
    // The first 2,048 terms say nothing of the others.
    let terms: Vec<f32> = (0..len).map(|position| if position < 2048 { 0.0 } else { 0.1 }).collect();
    let (total, x) = (terms.iter().sum::<f32>(), Tensor::new(&[len], terms).unwrap());
    assert!((total - 4795.2).abs() > 1.0, "the order must matter, and gave {total}");
    assert!(passes("ops.sum", &[&x], Tensor::new(&[], vec![total]).unwrap()));
    assert!(!passes("ops.sum", &[&x], Tensor::new(&[], vec![total * 1.02]).unwrap()));
}

#[test]
fn a_large_product_may_cancel_but_not_lose_a_term() {
    let (side, inner) = (24, 300);
    let (a, b) = (noise(1, side * inner), noise(2, inner * side));
    let product = |terms: usize| {
        let element = |at: usize| (0..terms).map(|k| a[at / side * inner + k] * b[k * side + at % side]).sum::<f32>();
        Tensor::new(&[side, side], (0..side * side).map(element).collect()).unwrap()
    };
    let factors = [&Tensor::new(&[side, inner], a.clone()).unwrap(), &Tensor::new(&[inner, side], b.clone()).unwrap()];
    assert!(passes("ops.mm", &factors, product(inner)));
    assert!(!passes("ops.mm", &factors, product(inner - 1)));
}
