//! MindSpore's own rendering: `Tensor(shape=[2], dtype=Int64, value= [1, 2])`.

use super::digits::{Decimal, Sign};
use super::nesting::{ELLIPSIS, Shown, align, truth};
use crate::{Category, DType, Result, Scalar, Tensor};

/// A vector is shown whole up to this length. Every axis of a higher rank is cut as soon as it can be.
const LONGEST_VECTOR: usize = 1000;

/// The name under which `dtype` prints, such as `BFloat16`.
pub fn dtype_title(dtype: DType) -> String {
    format!("{dtype:?}")
}

/// What `repr(x)` gives.
pub fn repr(x: &Tensor) -> Result<String> {
    let gap = if x.rank() > 1 { '\n' } else { ' ' };
    let body = if x.is_empty() { String::new() } else { body(x)? };
    Ok(format!("Tensor(shape={:?}, dtype={}, value={gap}{body})", x.shape(), dtype_title(x.dtype())))
}

fn body(x: &Tensor) -> Result<String> {
    let (dtype, rank) = (x.dtype(), x.rank());
    let shown = Shown::of(x, rank > 1 || x.len() > LONGEST_VECTOR)?;
    let mut words: Vec<String> = shown.values.iter().map(|&value| word(value, dtype, rank > 0)).collect();
    if dtype.category() == Category::Integer || dtype == DType::BFloat16 {
        words = align(words);
    }
    let per_line = match dtype {
        _ if rank > 1 => usize::MAX,
        DType::Bool | DType::Float16 | DType::Float32 | DType::Float64 => 12,
        _ => 24,
    };
    Ok(shown.nest(words, |axis, items| if axis + 1 == rank { row(items, per_line) } else { rows(items, axis + 1) }))
}

fn row(items: &[&str], per_line: usize) -> String {
    let mut text = String::new();
    for (index, &item) in items.iter().enumerate() {
        text += item;
        if let Some(&next) = items.get(index + 1) {
            text += if item == ELLIPSIS || next == ELLIPSIS { " " } else { ", " };
        }
        // The break follows a full line even if only the bracket is left.
        if (index + 1).is_multiple_of(per_line) {
            text += "\n ";
        }
    }
    text
}

fn rows(items: &[&str], indent: usize) -> String {
    let punctuated = items.iter().enumerate().map(|(index, &item)| {
        if item == ELLIPSIS || index + 1 == items.len() { item.to_owned() } else { format!("{item},") }
    });
    punctuated.collect::<Vec<_>>().join(&format!("\n{:indent$}", ""))
}

fn word(value: Scalar, dtype: DType, in_array: bool) -> String {
    match value {
        _ if dtype == DType::Bool => truth(value, in_array),
        Scalar::Int(value) => value.to_string(),
        Scalar::Float(value) if !in_array || dtype == DType::BFloat16 => general(value, Sign::IfNegative),
        Scalar::Float(value) => {
            let (width, digits) = if dtype == DType::Float16 { (11, 5) } else { (15, 9) };
            format!("{:>width$}", Sign::IfNegative.c(value, |value| Decimal::rounded(value, digits).spell(false)))
        }
        Scalar::Complex(value) => {
            format!("{}{}j", general(value.re, Sign::IfNegative), general(value.im, Sign::Always))
        }
    }
}

/// C's `%g`.
fn general(value: f64, sign: Sign) -> String {
    const DIGITS: i32 = 6;
    sign.c(value, |value| {
        let decimal = Decimal::rounded(value, DIGITS as usize).trimmed();
        decimal.spell((-4..DIGITS).contains(&decimal.exponent))
    })
}
