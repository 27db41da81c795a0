//! Why a kernel cannot give a result.

/// The way in which a call is wrong. Each release turns a fault into an exception class of its own choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// The arguments fit no signature, or one has the wrong Python type.
    Binding,
    /// An operand has a dtype that the operation does not take.
    Dtype,
    /// The operands' dtypes do not combine.
    Mixed,
    /// An axis is out of range or repeated.
    Axis,
    /// An operand has too few or too many axes.
    Rank,
    /// Shapes do not fit each other.
    Shape,
    /// An index is out of range.
    Index,
    /// An argument has a value outside its domain.
    Value,
    /// The operation needs at least one element.
    Empty,
    /// An integer is divided by zero.
    ZeroDivision,
    /// The call is valid, but the platform has no kernel for it.
    NoKernel,
    /// Nothing fixes the result, so any answer is as good as another.
    Undefined,
    /// The call is past one of the reference's own size limits.
    Limit,
}

impl Fault {
    /// An error of this kind.
    pub fn because(self, message: impl Into<String>) -> Error {
        Error { fault: self, message: message.into() }
    }
}

/// A fault, and the shapes, dtypes or values behind it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    /// The kind of fault.
    pub fault: Fault,
    /// What was wrong, for a person.
    pub message: String,
}

/// The result of a kernel.
pub type Result<T> = std::result::Result<T, Error>;
