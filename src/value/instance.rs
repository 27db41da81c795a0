//! An operator or a layer, once its class has made it.

use sporecheck_kernels::Tensor;

use super::Value;

/// What a class gives: its constructor's arguments, its parameters, and whether it is training.
#[derive(Clone, Debug, PartialEq)]
pub struct Instance {
    pub(crate) class: String,
    /// Every parameter of the constructor, with its argument or default.
    pub(crate) attributes: Vec<(String, Value)>,
    pub(crate) parameters: Vec<Parameter>,
    pub(crate) training: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Parameter {
    pub name: String,
    pub data: Tensor,
    /// Whether a release would still have random numbers here. `data` then gives only the dtype and shape.
    pub is_random: bool,
}

impl Instance {
    /// The API that made it, such as `ops.ReduceSum`.
    pub fn class(&self) -> &str {
        &self.class
    }

    /// The constructor's argument `name`, or its default.
    pub fn attribute(&self, name: &str) -> Option<&Value> {
        self.attributes.iter().find(|(known, _)| known == name).map(|(_, value)| value)
    }

    /// The names of its parameters, such as `weight`.
    pub fn parameter_names(&self) -> impl Iterator<Item = &str> {
        self.parameters.iter().map(|parameter| parameter.name.as_str())
    }

    /// Whether it is called as in training.
    pub fn is_training(&self) -> bool {
        self.training
    }

    /// Turns training on or off.
    pub fn set_training(&mut self, training: bool) {
        self.training = training;
    }
}
