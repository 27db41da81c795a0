//! Decimal spellings of floats.

use crate::{DType, Scalar};

/// The digits of a finite magnitude, and the power of ten of the first one.
pub(super) struct Decimal {
    digits: String,
    pub exponent: i32,
}

impl Decimal {
    /// The magnitude of `value`, rounded to `count` significant digits.
    pub fn rounded(value: f64, count: usize) -> Decimal {
        let text = format!("{:.*e}", count.saturating_sub(1), value.abs());
        let (mantissa, exponent) = text.split_once('e').unwrap_or((&text, "0"));
        Decimal { digits: mantissa.replace('.', ""), exponent: exponent.parse().unwrap_or(0) }
    }

    /// The fewest digits that tell the magnitude of `value` from every other value of `dtype`.
    pub fn shortest(value: f64, dtype: DType) -> Decimal {
        const ALWAYS_ENOUGH: usize = 17;
        let reads_back = |decimal: &Decimal| Scalar::Float(decimal.value()).cast(dtype).real() == value.abs();
        (1..ALWAYS_ENOUGH)
            .flat_map(|count| {
                // Above a power of two the gap is twice as wide, so the farther candidate may fit alone.
                let nearest = Decimal::rounded(value, count);
                let above = nearest.next();
                [nearest, above]
            })
            .find(reads_back)
            .unwrap_or_else(|| Decimal::rounded(value, ALWAYS_ENOUGH))
            .trimmed()
    }

    fn value(&self) -> f64 {
        format!("0.{}e{}", self.digits, self.exponent + 1).parse().unwrap_or(f64::NAN)
    }

    /// One unit in the last place more.
    fn next(&self) -> Decimal {
        let digits = (self.digits.parse::<u64>().unwrap_or(0) + 1).to_string();
        Decimal { exponent: self.exponent + i32::from(digits.len() > self.digits.len()), digits }
    }

    /// The same number without trailing zeros.
    pub fn trimmed(mut self) -> Decimal {
        self.digits.truncate(self.digits.trim_end_matches('0').len().max(1));
        self
    }

    /// The number of significant digits.
    pub fn count(&self) -> usize {
        self.digits.len()
    }

    /// The digits before and after the point, with no exponent.
    pub fn positional(&self) -> (String, String) {
        let Ok(whole) = usize::try_from(self.exponent).map(|exponent| exponent + 1) else {
            return ("0".into(), "0".repeat(self.exponent.unsigned_abs() as usize - 1) + &self.digits);
        };
        let (before, after) = self.digits.split_at(whole.min(self.count()));
        (format!("{before:0<whole$}"), after.into())
    }

    /// The first digit, and those after the point.
    pub fn mantissa(&self) -> (&str, &str) {
        self.digits.split_at(1)
    }

    /// The exponent as in `e+05`, with at least `width` digits.
    pub fn suffix(&self, width: usize) -> String {
        format!("e{:+0width$}", self.exponent, width = width + 1)
    }

    /// Plain digits if `positional`, else a mantissa and an exponent. A point appears only before a digit.
    pub fn spell(&self, positional: bool) -> String {
        let join =
            |whole: &str, fraction: &str| format!("{whole}{}{fraction}", if fraction.is_empty() { "" } else { "." });
        if positional {
            let (whole, fraction) = self.positional();
            return join(&whole, &fraction);
        }
        let (whole, fraction) = self.mantissa();
        join(whole, fraction) + &self.suffix(2)
    }
}

/// Whether a number that is not negative gets a `+`.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sign {
    IfNegative,
    Always,
}

impl Sign {
    pub fn prefix(self, negative: bool) -> &'static str {
        match (negative, self) {
            (true, _) => "-",
            (false, Sign::Always) => "+",
            (false, Sign::IfNegative) => "",
        }
    }

    /// `value` as C prints it, which shows the sign of a NaN. `magnitude` spells a finite one.
    pub fn c(self, value: f64, magnitude: impl FnOnce(f64) -> String) -> String {
        let body = match value.abs() {
            nan if nan.is_nan() => "nan".into(),
            f64::INFINITY => "inf".into(),
            finite => magnitude(finite),
        };
        self.prefix(value.is_sign_negative()).to_owned() + &body
    }

    /// `value` as Python prints it, to which every NaN is positive.
    pub fn python(self, value: f64, magnitude: impl FnOnce(f64) -> String) -> String {
        self.c(if value.is_nan() { value.abs() } else { value }, magnitude)
    }
}
