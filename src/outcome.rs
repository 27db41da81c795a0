//! What a release does with a call.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{Error, Value};

/// The classes of Python exception that MindSpore raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, schemars::JsonSchema)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Exception {
    AssertionError,
    AttributeError,
    ImportError,
    IndexError,
    KeyError,
    ModuleNotFoundError,
    NameError,
    NotImplementedError,
    OverflowError,
    RuntimeError,
    TypeError,
    UnboundLocalError,
    ValueError,
    ZeroDivisionError,
}

impl fmt::Display for Exception {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// An exception that a release raises.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Refusal {
    /// The class, which is the release's.
    pub class: Exception,
    /// The cause, in sporecheck's words and not in the release's.
    pub reason: String,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.class, self.reason)
    }
}

/// What a release does with a call.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Outcome {
    /// It returns this.
    Value(Value),
    /// It refuses the call.
    Rejected(Refusal),
    /// The call is valid, but the platform has no kernel for it. A port may refuse it too, or return the value.
    Unsupported {
        /// What the release raises.
        refusal: Refusal,
        /// What a kernel would return.
        value: Value,
    },
    /// Nothing fixes the result, for this reason.
    Undefined(String),
}

/// Why evaluation ends without a value.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stop {
    /// A fault that the overload being run has yet to give an exception class.
    Fault(sporecheck_kernels::Error),
    Rejected(Refusal),
    Undefined(String),
    Error(Error),
}

impl From<sporecheck_kernels::Error> for Stop {
    fn from(error: sporecheck_kernels::Error) -> Self {
        Stop::Fault(error)
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Stop::Error(error)
    }
}

impl Exception {
    pub(crate) fn because(self, reason: impl Into<String>) -> Stop {
        Stop::Rejected(Refusal { class: self, reason: reason.into() })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Outcome::Value(value) => write!(f, "{value}"),
            Outcome::Rejected(refusal) => write!(f, "{refusal}"),
            Outcome::Unsupported { refusal, value } => write!(f, "{refusal}; a kernel would give {value}"),
            Outcome::Undefined(why) => write!(f, "undefined: {why}"),
        }
    }
}

/// The way in which two outcomes differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cause {
    Crash,
    Timeout,
    /// The target has no such API.
    Missing,
    /// The target raises where the release returns.
    Raises,
    /// The target returns where the release raises.
    Returns,
    /// Both raise, with different classes.
    Class,
    /// A list for a tuple, a pair for a tensor.
    Structure,
    Dtype,
    Shape,
    Values,
}

impl Cause {
    pub fn describe(self) -> &'static str {
        match self {
            Cause::Crash => "crashes",
            Cause::Timeout => "does not return in time",
            Cause::Missing => "is missing",
            Cause::Raises => "raises where it should return",
            Cause::Returns => "returns where it should raise",
            Cause::Class => "raises another class",
            Cause::Structure => "returns another structure",
            Cause::Dtype => "returns another dtype",
            Cause::Shape => "returns another shape",
            Cause::Values => "returns other values",
        }
    }

    /// The name in files.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}
