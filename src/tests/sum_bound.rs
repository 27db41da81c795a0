//! The sum bound passes honest float32 arithmetic, and fails what is wrong.

use sporecheck_kernels::{Complex, DType};

use crate::call::{Program, Step};
use crate::draw::random::mix;
use crate::target::Observed;
use crate::{Profile, Reference, Tensor, compare};

fn passes(api: &str, inputs: &[&Tensor], result: Tensor) -> bool {
    let mut program = Program::default();
    let args = inputs.iter().map(|&input| program.push(Step::Input(input.clone()))).collect();
    (program.result, program.subject) = (program.call(api, args), inputs.len());
    program_passes(&program, result)
}

fn call_passes(call: &str, result: Tensor) -> bool {
    program_passes(&Program::parse(call).unwrap(), result)
}

fn program_passes(program: &Program, result: Tensor) -> bool {
    let reference = Reference::new(Profile::new("2.7").unwrap()).unwrap();
    let program = crate::run::proof::with_inputs(program, &reference);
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

#[test]
fn the_covariance_of_constant_rows_may_be_a_product_of_two_roundings() {
    let rows = Tensor::new(&[2, 3], vec![1.1f32, 1.1, 1.1, 2.3, 2.3, 2.3]).unwrap();
    let filled = |number: f32| Tensor::new(&[2, 2], vec![number; 4]).unwrap();
    assert!(passes("ops.cov", &[&rows], filled(4e-14)));
    assert!(!passes("ops.cov", &[&rows], filled(1e-6)));
}

#[test]
fn a_complex_power_may_be_off_by_what_its_exponent_magnifies() {
    let turned = |angle: f64| Tensor::from_wide(DType::Complex64, &[1], &[Complex::from_polar(1.0, angle)]).unwrap();
    let exponent = Tensor::from_wide(DType::Complex64, &[1], &[Complex::new(0.0, 17.5)]).unwrap();
    let angle = 17.5 * std::f64::consts::LN_2;
    assert!(passes("ops.exp2", &[&exponent], turned(angle + 1.5e-6)));
    assert!(!passes("ops.exp2", &[&exponent], turned(angle + 2e-5)));
}

#[test]
fn a_sample_may_be_taken_at_a_rounded_place() {
    let call = "ops.interpolate(Tensor([[[5.0, 6.0, 7.0, 1.0]]]), 3, mode='linear')";
    for (last, is_right) in [(2.000004, true), (2.00004, false)] {
        assert_eq!(call_passes(call, Tensor::new(&[1, 1, 3], vec![5.1666665f32, 6.5, last]).unwrap()), is_right);
    }
}

#[test]
fn two_close_numbers_may_be_normalised_by_a_rounded_mean() {
    let call = "layer = nn.BatchNorm1d(1); layer.set_train(True); layer(Tensor([[19.9], [19.902]], ms.float32))";
    let (low, high) = (19.9f32, 19.902f32);
    let around = |mean: f32| {
        let spread = (((low - mean).powi(2) + (high - mean).powi(2)) / 2.0 + 1e-5).sqrt();
        Tensor::new(&[2, 1], vec![(low - mean) / spread, (high - mean) / spread]).unwrap()
    };
    let mean = (low + high) / 2.0;
    assert!(call_passes(call, around(mean.next_up())));
    assert!(!call_passes(call, around(mean + 2e-4)));
}

#[test]
fn the_real_part_of_a_complex_product_may_cancel() {
    let call = "mnp.square(Tensor([1.6588892+1.6949693j], ms.complex64), ms.float64)";
    for (real, is_right) in [(-0.12100768089294434, true), (-0.1210276, false)] {
        assert_eq!(call_passes(call, Tensor::new(&[1], vec![real]).unwrap()), is_right);
    }
}

#[test]
fn a_batch_may_be_scaled_before_its_mean_is_taken_off() {
    let x = "Tensor([[17.0], [18.0]], ms.float32)";
    for (training, error, is_right) in [("True", 8e-6, true), ("True", 1e-4, false), ("False", 1e-4, false)] {
        let call = format!("layer = nn.BatchNorm1d(1, 1e-30); layer.set_train({training}); layer({x})");
        let right = if training == "True" { [-1.0f32, 1.0] } else { [17.0, 18.0] };
        assert_eq!(call_passes(&call, Tensor::new(&[2, 1], right.map(|it| it + error).to_vec()).unwrap()), is_right);
    }
}
