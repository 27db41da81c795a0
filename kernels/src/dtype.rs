//! Element types and sets of them.

use std::fmt;

/// The element type of a tensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[allow(missing_docs)]
pub enum DType {
    Bool,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Float16,
    BFloat16,
    Float32,
    Float64,
    Complex64,
    Complex128,
}

/// The families of dtypes, in the order in which one can hold another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Category {
    Bool,
    Integer,
    Float,
    Complex,
}

impl DType {
    /// Every dtype, in declaration order.
    pub const ALL: [DType; 15] = {
        use DType::*;
        [
            Bool, Int8, Int16, Int32, Int64, UInt8, UInt16, UInt32, UInt64, Float16, BFloat16, Float32, Float64,
            Complex64, Complex128,
        ]
    };

    /// The lower-case name, such as `float32`.
    pub fn name(self) -> &'static str {
        const NAMES: [&str; 15] = [
            "bool",
            "int8",
            "int16",
            "int32",
            "int64",
            "uint8",
            "uint16",
            "uint32",
            "uint64",
            "float16",
            "bfloat16",
            "float32",
            "float64",
            "complex64",
            "complex128",
        ];
        NAMES[self as usize]
    }

    /// The dtype that [`name`](Self::name) calls `name`.
    pub fn from_name(name: &str) -> Option<DType> {
        Self::ALL.into_iter().find(|dtype| dtype.name() == name)
    }

    /// Bytes per element.
    pub fn size(self) -> usize {
        [1, 1, 2, 4, 8, 1, 2, 4, 8, 2, 2, 4, 8, 8, 16][self as usize]
    }

    #[doc(hidden)]
    pub fn category(self) -> Category {
        match self {
            DType::Bool => Category::Bool,
            DType::Float16 | DType::BFloat16 | DType::Float32 | DType::Float64 => Category::Float,
            DType::Complex64 | DType::Complex128 => Category::Complex,
            _ => Category::Integer,
        }
    }

    /// Whether arithmetic in this dtype rounds: the floats and the complex types.
    pub fn is_inexact(self) -> bool {
        self.category() >= Category::Float
    }

    /// The dtype of a complex number's parts; any other dtype is its own.
    pub fn real(self) -> DType {
        match self {
            DType::Complex64 => DType::Float32,
            DType::Complex128 => DType::Float64,
            other => other,
        }
    }

    /// The least and greatest value of an integer dtype or bool.
    pub fn integer_range(self) -> Option<(i128, i128)> {
        let bits = 8 * self.size();
        match self {
            DType::Bool => Some((0, 1)),
            DType::Int8 | DType::Int16 | DType::Int32 | DType::Int64 => {
                Some((-(1 << (bits - 1)), (1 << (bits - 1)) - 1))
            }
            DType::UInt8 | DType::UInt16 | DType::UInt32 | DType::UInt64 => Some((0, (1 << bits) - 1)),
            _ => None,
        }
    }

    /// The gap between 1 and the next value, the least normal value and the greatest finite one, if it rounds.
    pub fn float_limits(self) -> Option<(f64, f64, f64)> {
        use half::{bf16, f16};
        match self.real() {
            DType::Float16 => Some((f16::EPSILON.into(), f16::MIN_POSITIVE.into(), f16::MAX.into())),
            DType::BFloat16 => Some((bf16::EPSILON.into(), bf16::MIN_POSITIVE.into(), bf16::MAX.into())),
            DType::Float32 => Some((f32::EPSILON.into(), f32::MIN_POSITIVE.into(), f32::MAX.into())),
            DType::Float64 => Some((f64::EPSILON, f64::MIN_POSITIVE, f64::MAX)),
            _ => None,
        }
    }
}

impl fmt::Display for DType {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A set of dtypes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DTypeSet(u16);

impl DTypeSet {
    pub const NONE: DTypeSet = DTypeSet(0);
    pub const ALL: DTypeSet = DTypeSet((1 << DType::ALL.len()) - 1);

    pub fn contains(self, dtype: DType) -> bool {
        self.0 & (1 << dtype as u16) != 0
    }

    pub fn union(self, other: DTypeSet) -> DTypeSet {
        DTypeSet(self.0 | other.0)
    }

    pub fn without(self, other: DTypeSet) -> DTypeSet {
        DTypeSet(self.0 & !other.0)
    }

    pub fn bits(self) -> u16 {
        self.0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn iter(self) -> impl Iterator<Item = DType> {
        DType::ALL.into_iter().filter(move |&dtype| self.contains(dtype))
    }
}

impl From<DType> for DTypeSet {
    fn from(dtype: DType) -> Self {
        DTypeSet(1 << dtype as u16)
    }
}

impl FromIterator<DType> for DTypeSet {
    fn from_iter<I: IntoIterator<Item = DType>>(dtypes: I) -> Self {
        dtypes.into_iter().fold(DTypeSet::NONE, |set, dtype| set.union(dtype.into()))
    }
}
