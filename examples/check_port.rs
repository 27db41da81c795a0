//! A Rust port checks its own function against the reference: `cargo run --example check_port`.

use sporecheck::{Outcome, Profile, Reference, Tensor, Value};

/// The port's `Tensor.std()`. On the CPU, MindSpore divides by n, where PyTorch divides by n - 1.
fn standard_deviation(values: &[f32]) -> f32 {
    let count = values.len() as f32;
    let mean = values.iter().sum::<f32>() / count;
    (values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / count).sqrt()
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let reference = Reference::new(Profile::new("2.7")?)?;
    for values in [vec![1.0, 5.0, 3.0, 4.0, 2.0, 9.0], vec![0.25, -0.5], vec![7.0]] {
        let input = Tensor::new(&[values.len()], values.clone())?;
        let Outcome::Value(Value::Tensor(expected)) = reference.apply("Tensor.std", &[input.into()], &[])? else {
            return Err("2.7 does not return a tensor here".into());
        };
        let (expected, actual) = (expected.to_vec::<f32>()[0], standard_deviation(&values));
        assert!((expected - actual).abs() <= 1e-6 * expected, "std of {values:?} is {expected}, not {actual}");
        println!("std of {values:?} is {actual}");
    }
    Ok(())
}
