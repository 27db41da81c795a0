//! The inputs of an op.

use super::option::{Choice, Options};
use crate::Value;
use crate::draw::{Draw, samplers};

pub(crate) type Sampler = fn(&mut Draw) -> Value;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// Takes part in promotion, and arrives as a tensor of the planned dtype.
    Operand,
    /// A sequence of operands.
    Operands,
    /// Arrives as it was passed.
    Argument,
    /// Is picked by the spec, and not passed by the caller.
    Option(&'static Options),
}

#[derive(Clone, Copy)]
pub(crate) struct Slot {
    pub name: &'static str,
    pub role: Role,
    /// A Python literal, for overloads that have no parameter for it.
    pub default: Option<&'static str>,
    pub sample: Sampler,
}

/// An operand, drawn as a tensor of the case's own dtype and shape unless [`Slot::drawn`] says otherwise.
pub(crate) const fn operand(name: &'static str) -> Slot {
    Slot { name, role: Role::Operand, default: None, sample: samplers::input }
}

pub(crate) const fn operands(name: &'static str, sample: Sampler) -> Slot {
    Slot { name, role: Role::Operands, default: None, sample }
}

pub(crate) const fn argument(name: &'static str, sample: Sampler) -> Slot {
    Slot { name, role: Role::Argument, default: None, sample }
}

pub(crate) const fn option<T: Choice>() -> Slot {
    Slot { name: T::OPTION.name, role: Role::Option(T::OPTION), default: None, sample: |_| Value::None }
}

impl Slot {
    pub const fn or(self, default: &'static str) -> Slot {
        Slot { default: Some(default), ..self }
    }

    pub const fn drawn(self, sample: Sampler) -> Slot {
        Slot { sample, ..self }
    }

    pub fn is_operand(&self) -> bool {
        matches!(self.role, Role::Operand | Role::Operands)
    }
}
