//! The choices behind one generated call.

use sporecheck_kernels::DType;

use super::elements::Flavour;

/// How optional parameters are passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Style {
    Omitted,
    Positional,
    Keywords,
    /// Each is left out, positional or a keyword at random.
    Mixed,
}

/// One thing about a call that is out of the ordinary.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Twist {
    None,
    /// The first input is a view that is not row-major.
    Strided,
    /// The first input is observed afterwards, and written through the result if that may be a view.
    Aliasing,
    /// An operand has another dtype than the first.
    MixedDtypes,
    /// Further operands are tensors of this dtype.
    Beside(DType),
    /// A further operand is a tensor of rank 0 in this dtype, which other libraries promote as a number.
    RankZero(DType),
    /// A further operand is a Python number.
    Number,
    /// A number is passed as a NumPy scalar.
    NumpyScalar,
    /// An int, such as an axis or a count, is passed as a tensor of rank 0.
    TensorForInt,
    /// An index has fewer than 32 bits.
    NarrowIndex,
    /// One argument has a value outside its domain.
    Misstep,
    /// A list is passed for a tuple or the other way round, or there is a keyword too many.
    Malformed,
}

impl Twist {
    /// Whether it is about how an argument is passed, and not about dtypes or values.
    pub fn is_of_form(self) -> bool {
        use Twist::*;
        matches!(self, Strided | NumpyScalar | TensorForInt | NarrowIndex | Misstep | Malformed)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recipe {
    /// Which of the generator's overloads the call is written for.
    pub form: usize,
    pub dtype: DType,
    pub shape: Vec<usize>,
    pub flavour: Flavour,
    pub style: Style,
    pub twist: Twist,
    /// The position of the parameter that the twist is aimed at.
    pub target: Option<usize>,
    pub seed: u64,
    /// The slots, one bit each, that take their simplest argument.
    pub simple_slots: u32,
    /// The element positions, one bit each modulo 32, that hold a small whole number.
    pub simple_elements: u32,
    /// How many elements of each input to skip, so that a smaller shape can keep the one that fails.
    pub offset: usize,
}

impl Recipe {
    pub fn plain(form: usize, dtype: DType, shape: &[usize]) -> Recipe {
        let (flavour, style, twist) = (Flavour::Plain, Style::Mixed, Twist::None);
        Recipe {
            form,
            dtype,
            shape: shape.to_vec(),
            flavour,
            style,
            twist,
            target: None,
            seed: 0,
            simple_slots: 0,
            simple_elements: 0,
            offset: 0,
        }
    }

    pub fn with(&self, dtype: DType, flavour: Flavour, twist: Twist) -> Recipe {
        Recipe { dtype, flavour, twist, ..self.clone() }
    }

    /// Whether it has a twist, extreme values, no elements or no axes.
    pub fn is_edge_case(&self) -> bool {
        self.twist != Twist::None || self.flavour.is_extreme() || self.shape.is_empty() || self.shape.contains(&0)
    }

    /// How many of its choices are out of the ordinary.
    pub fn oddness(&self) -> usize {
        let is_usual = [DType::Float32, DType::Int32].contains(&self.dtype);
        usize::from(!is_usual) + 2 * usize::from(self.twist != Twist::None)
    }
}
