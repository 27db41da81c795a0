//! What NumPy 1.x prints for an array, with its default options.

use super::digits::{Decimal, Sign};
use super::nesting::{Shown, align, truth};
use super::numpy_floats::column;
use crate::{Category, DType, Result, Scalar, Tensor};

const LINE_WIDTH: usize = 75;
/// An array of more elements is elided.
const THRESHOLD: usize = 1000;

/// What `str(x.asnumpy())` gives.
pub fn numpy_str(x: &Tensor) -> Result<String> {
    if x.is_empty() {
        return Ok("[]".into());
    }
    let (dtype, rank) = (x.dtype(), x.rank());
    let shown = Shown::of(x, x.len() > THRESHOLD)?;
    let words = if rank == 0 { vec![scalar(shown.values[0], dtype)] } else { words(&shown.values, dtype) };
    Ok(shown.nest(words, |axis, items| match rank - axis - 1 {
        0 => wrap(items, rank),
        inner => items.join(&("\n".repeat(inner) + &" ".repeat(axis + 1))),
    }))
}

/// Fills lines that start after `rank` opening brackets and leave room for as many closing ones.
fn wrap(items: &[&str], rank: usize) -> String {
    let room = LINE_WIDTH.saturating_sub(2 * rank);
    let mut text = String::new();
    let mut line_start = 0;
    for (index, item) in items.iter().enumerate() {
        if index > 0 && text.len() - line_start + 1 + item.len() > room {
            text.truncate(text.trim_end().len());
            text += &format!("\n{:rank$}", "");
            line_start = text.len();
        } else if index > 0 {
            text.push(' ');
        }
        text += item;
    }
    text
}

fn words(values: &[Scalar], dtype: DType) -> Vec<String> {
    let alone = || values.iter().map(|&value| scalar(value, dtype)).collect();
    let part =
        |of: fn(Scalar) -> f64, sign| column(&values.iter().copied().map(of).collect::<Vec<_>>(), dtype.real(), sign);
    match dtype.category() {
        Category::Bool => values.iter().map(|&value| truth(value, true)).collect(),
        Category::Integer => align(alone()),
        // NumPy does not know MindSpore's bfloat16 for a float, and lets each element print itself.
        Category::Float if dtype == DType::BFloat16 => alone(),
        Category::Float => part(Scalar::real, Sign::IfNegative),
        Category::Complex => {
            let parts = part(Scalar::real, Sign::IfNegative).into_iter().zip(part(|z| z.complex().im, Sign::Always));
            parts
                .map(|(re, im)| format!("{re}{:<width$}", format!("{}j", im.trim_end()), width = im.len() + 1))
                .collect()
        }
    }
}

fn scalar(value: Scalar, dtype: DType) -> String {
    let part = |value: f64, sign: Sign| {
        sign.python(value, |value| {
            Decimal::shortest(value, dtype.real()).spell(value == 0.0 || (1e-4..1e16).contains(&value))
        })
    };
    match value {
        _ if dtype == DType::Bool => truth(value, false),
        Scalar::Int(value) => value.to_string(),
        Scalar::Float(value) if dtype == DType::BFloat16 => Sign::IfNegative.c(value, |value| format!("{value:.6}")),
        Scalar::Float(value) => {
            let text = part(value, Sign::IfNegative);
            if value.is_finite() && !text.contains(['.', 'e']) { text + ".0" } else { text }
        }
        Scalar::Complex(z) if z.re == 0.0 && z.re.is_sign_positive() => part(z.im, Sign::IfNegative) + "j",
        Scalar::Complex(z) => format!("({}{}j)", part(z.re, Sign::IfNegative), part(z.im, Sign::Always)),
    }
}
