//! The elements of generated tensors.

use sporecheck_kernels::{Category, Complex, DType, Scalar};

use super::random::mix;

/// The sort of values that a case's inputs hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Flavour {
    /// Small multiples of 1/8, none zero, which every float holds exactly.
    Plain,
    /// Full-precision values between about 0.01 and 20, of either sign.
    Ordinary,
    Positive,
    /// Between -1 and 1.
    Unit,
    /// Few distinct values, halves among them.
    Ties,
    /// NaN, the infinities, both zeros and both ones, among plain values.
    Special,
    /// Plain values and positive infinity, which no NaN then hides.
    Infinite,
    /// A few values that each dtype rounds in its own way.
    Inexact,
    Tiny,
    /// Very large floats, and the limits of integers.
    Huge,
}

impl Flavour {
    pub const ALL: [Flavour; 10] = {
        use Flavour::*;
        [Plain, Plain, Ordinary, Ordinary, Positive, Unit, Ties, Special, Tiny, Huge]
    };

    /// Whether its values are at or past the ends of a dtype's range.
    pub fn is_extreme(self) -> bool {
        matches!(self, Flavour::Special | Flavour::Infinite | Flavour::Huge | Flavour::Tiny)
    }
}

/// A number in [0, 1) from the high bits.
fn fraction(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

/// With `tame`, magnitudes stay where sums and products of a few do not overflow, whatever their order, and even if
/// float64 is summed in float32.
fn float(flavour: Flavour, dtype: DType, bits: u64, turn: usize, tame: bool) -> f64 {
    let sign = if bits & 1 == 0 { 1.0 } else { -1.0 };
    let plain = sign * (1 + (bits >> 8) % 40) as f64 / 8.0;
    let ranged = if tame && dtype.real() == DType::Float64 { DType::Float32 } else { dtype };
    let (_, least, greatest) = ranged.float_limits().unwrap_or((0.0, 1.0, 1.0));
    let reach = if tame { 0.1 } else { 1.0 };
    // Evenly spread exponents, half of them near the low end, where most thresholds in kernels lie.
    let spread = fraction(bits).powi(if bits & 2 == 0 { 1 } else { 4 });
    let between = |near: f64, far: f64| near * (far / near).powf(spread);
    match flavour {
        Flavour::Plain => plain,
        Flavour::Ordinary => sign * 20.0 * 0.0005f64.powf(fraction(bits).powi(2)),
        Flavour::Positive => 0.05 + 8.0 * fraction(bits),
        Flavour::Unit => sign * fraction(bits),
        Flavour::Ties => [0.5, 1.5, 2.5, -0.5, -1.5, 2.0, 2.0, 1.5][(bits >> 8) as usize % 8],
        Flavour::Special => {
            [f64::NAN, plain, -0.0, f64::INFINITY, 1.0, 0.0, plain, f64::NEG_INFINITY, -1.0, plain, plain][turn % 11]
        }
        Flavour::Infinite => [plain.abs(), f64::INFINITY, plain.abs()][turn % 3],
        Flavour::Inexact => [1.1, 2.3, -1.1, 2.7][(bits >> 8) as usize % 4],
        Flavour::Tiny => sign * between(0.02, (2.0 * least).powf(reach)),
        Flavour::Huge => sign * between(if tame { 1.0 } else { 16.0 }, (greatest / 2.0).powf(reach)),
    }
}

fn integer(flavour: Flavour, (least, greatest): (i128, i128), bits: u64, turn: usize) -> i128 {
    let sign = if bits & 1 == 0 || least == 0 { 1 } else { -1 };
    let below = |limit: i128| i128::from(bits >> 8) % limit;
    match flavour {
        Flavour::Plain | Flavour::Infinite => sign * (1 + below(9)),
        Flavour::Positive => 1 + below(9),
        Flavour::Ordinary => sign * (1 + below(100)),
        Flavour::Ties | Flavour::Inexact => sign * (1 + below(2)),
        Flavour::Unit | Flavour::Tiny | Flavour::Special => sign * below(4),
        Flavour::Huge => [
            greatest,
            least,
            sign * (1 + below(9)),
            greatest - 1,
            sign * (1 + below(greatest)),
            least + 1,
            greatest / 2 + 2,
        ][turn % 7],
    }
}

/// One element. `bits` is random; `turn` counts up, so that a tensor gets each special value in turn.
pub(super) fn element(flavour: Flavour, dtype: DType, bits: u64, turn: usize, tame: bool) -> Scalar {
    match (dtype.category(), dtype.integer_range()) {
        (Category::Bool, _) => Scalar::Int(i128::from((bits >> 8) & 1)),
        (_, Some(range)) => Scalar::Int(integer(flavour, range, bits, turn)),
        (Category::Float, _) => Scalar::Float(float(flavour, dtype, bits, turn, tame)),
        // No standard that MindSpore follows fixes complex results at infinities, NaN or near overflow.
        _ => {
            let flavour = if flavour.is_extreme() { Flavour::Plain } else { flavour };
            Scalar::Complex(Complex::new(
                float(flavour, dtype, bits, turn, true),
                float(flavour, dtype, mix(bits), turn, true),
            ))
        }
    }
}
