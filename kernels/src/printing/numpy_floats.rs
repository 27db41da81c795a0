//! How NumPy lines up the floats of one array: one notation for all, and the points under each other.

use super::digits::{Decimal, Sign};
use crate::{DType, Scalar};

/// The most digits after the point.
const PRECISION: usize = 8;

/// A finite magnitude's text, on either side of the point.
type Halves = (String, String);

/// Words of one width for `values`, which are of `dtype`.
pub(super) fn column(values: &[f64], dtype: DType, sign: Sign) -> Vec<String> {
    let finite: Vec<f64> = values.iter().copied().filter(|value| value.is_finite()).collect();
    let halves = if needs_exponent(&finite, dtype) {
        scientific(&finite, dtype)
    } else {
        finite.iter().map(|&value| positional(value, dtype)).collect()
    };
    let after_point = halves.iter().map(|(_, after)| after.len()).max().unwrap_or(0);
    let mut halves = halves.into_iter();
    let words = values.iter().map(|&value| {
        sign.python(value, |_| {
            let (before, after) = halves.next().unwrap_or_default();
            format!("{before}.{after:<after_point$}")
        })
    });
    super::nesting::align(words.collect())
}

fn needs_exponent(finite: &[f64], dtype: DType) -> bool {
    let magnitudes = finite.iter().map(|value| value.abs()).filter(|&value| value != 0.0);
    let (least, greatest) = magnitudes.fold((f64::INFINITY, 0.0), |(lo, hi), value| (value.min(lo), value.max(hi)));
    greatest >= 1e8 || least < 1e-4 || Scalar::Float(greatest / least).cast(dtype).real() > 1000.0
}

fn positional(value: f64, dtype: DType) -> Halves {
    let (before, after) = Decimal::shortest(value, dtype).positional();
    if (1..=PRECISION).contains(&after.len()) {
        return (before, after);
    }
    // The whole part is exact, even where fewer digits would identify it.
    let exact = format!("{:.*}", after.len().min(PRECISION), value.abs());
    let (before, after) = exact.split_once('.').unwrap_or((&exact, ""));
    (before.into(), after.trim_end_matches('0').into())
}

fn scientific(finite: &[f64], dtype: DType) -> Vec<Halves> {
    let capped = |&value: &f64| match Decimal::shortest(value, dtype) {
        long if long.count() > PRECISION + 1 => Decimal::rounded(value, PRECISION + 1).trimmed(),
        short => short,
    };
    let decimals: Vec<Decimal> = finite.iter().map(capped).collect();
    let count = decimals.iter().map(Decimal::count).max().unwrap_or(1);
    let exponent_width = if decimals.iter().any(|decimal| decimal.exponent.abs() >= 100) { 3 } else { 2 };
    let halves = |(decimal, &value): (Decimal, &f64)| {
        // A shorter one is continued with its true digits, not with zeros.
        let decimal = if decimal.count() == count { decimal } else { Decimal::rounded(value, count) };
        let (before, after) = decimal.mantissa();
        (before.to_owned(), after.to_owned() + &decimal.suffix(exponent_width))
    };
    decimals.into_iter().zip(finite).map(halves).collect()
}
