//! How near a result must be to the reference's.

use std::fmt;
use std::str::FromStr;

use sporecheck_kernels::Tensor;

use super::yaml::scalar;

const FORMS: &str = "`exact`, `ieee`, `equal`, `N ulp`, `N ulp + sum`, `random`, `property` or `any`";

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Accuracy {
    /// The same value, sign of zero included.
    #[default]
    Exact,
    /// The same value, where either zero is right: the greater of 0.0 and -0.0.
    Equal,
    /// As `Exact` for real dtypes, where IEEE 754 fixes the result. A complex product or quotient rounds several
    /// times, and may be [`Accuracy::COMPLEX_ULPS`] off.
    Ieee,
    /// Within this many units in the last place of the result computed in f64.
    Ulp(u32),
    /// The same, plus what rounding each term of a sum can add.
    Sum(u32),
    /// Any value: only the dtype and shape count, as for memory that is not initialised.
    Any,
    /// Any draw from the right distribution, as the op's criterion tells.
    Random,
    /// Any result with the defining property, as the op's criterion tells: factors that multiply to the input.
    Property,
    /// That of every gradient, which no spec names: see [`Accuracy::gradient_slack`].
    Gradient,
}

impl Accuracy {
    /// The textbook product and quotient are within 2√2 and 4√2 half-epsilons of the modulus (Higham, lemma 3.5), and
    /// a half-epsilon is at most one unit.
    pub const COMPLEX_ULPS: u32 = 6;

    /// How far each element of `gradient` may be off. float32 kernels and their chain rule stay well inside this share
    /// of the largest; a wrong formula does not.
    pub fn gradient_slack(gradient: &Tensor) -> f64 {
        let coarsest = gradient.dtype().float_limits().map_or(0.0, |(epsilon, ..)| 4.0 * epsilon);
        coarsest.max(2e-4) * gradient.to_wide::<f64>().into_iter().map(f64::abs).fold(0.1, f64::max)
    }
}

impl FromStr for Accuracy {
    type Err = String;

    fn from_str(text: &str) -> Result<Accuracy, String> {
        let ulps = |suffix| text.strip_suffix(suffix)?.trim().parse().ok();
        match text {
            "exact" => Ok(Accuracy::Exact),
            "any" => Ok(Accuracy::Any),
            "random" => Ok(Accuracy::Random),
            "property" => Ok(Accuracy::Property),
            "ieee" => Ok(Accuracy::Ieee),
            "equal" => Ok(Accuracy::Equal),
            _ => (ulps("ulp").map(Accuracy::Ulp).or(ulps("ulp + sum").map(Accuracy::Sum)))
                .ok_or_else(|| format!("unknown accuracy `{text}`; write {FORMS}")),
        }
    }
}

impl fmt::Display for Accuracy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Accuracy::Exact => f.write_str("exact"),
            Accuracy::Any => f.write_str("any"),
            Accuracy::Random => f.write_str("random"),
            Accuracy::Property => f.write_str("property"),
            Accuracy::Gradient => f.write_str("gradient"),
            Accuracy::Ieee => f.write_str("ieee"),
            Accuracy::Equal => f.write_str("equal"),
            Accuracy::Ulp(ulps) => write!(f, "{ulps} ulp"),
            Accuracy::Sum(ulps) => write!(f, "{ulps} ulp + sum"),
        }
    }
}

scalar!(Accuracy, "`exact`, `ieee`, `equal`, `N ulp`, `N ulp + sum`, `random`, `property` or `any`.");
