//! An operator or a layer, once its class has made it.

use sporecheck_kernels::Tensor;

use super::Value;

/// What a class gives: its constructor's arguments, its parameters, and whether it is training.
#[derive(Clone, Debug, PartialEq)]
pub struct Instance {
    pub(crate) class: String,
    /// Every parameter of the constructor, with its argument or default.
    pub(crate) attributes: Vec<(String, Value)>,
    /// The attributes that hold something else than the constructor's argument of their name.
    pub(crate) derived: Vec<(String, Value)>,
    pub(crate) parameters: Vec<Parameter>,
    /// The parameters that its arguments leave out, such as a bias.
    pub(crate) absent: Vec<String>,
    pub(crate) training: bool,
    /// The position of the overload whose constructor made it.
    pub(crate) overload: usize,
}

/// One tensor of a layer.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// The path to it from the layer.
    pub name: String,
    /// What a checkpoint of the layer alone calls it.
    pub label: String,
    pub data: Tensor,
    pub is_trainable: bool,
    /// Whether a release would still have random numbers here. `data` then gives only the dtype and shape.
    pub is_random: bool,
    /// The constructor's argument that says how they are drawn.
    pub init: Option<String>,
    /// Where that is `None`, the magnitude within which they are uniform.
    pub bound: Option<f64>,
    /// A row that is zeros all the same.
    pub zero_row: Option<usize>,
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

    /// Every parameter of the constructor, in order, with its argument or default.
    #[doc(hidden)]
    pub fn arguments(&self) -> &[(String, Value)] {
        &self.attributes
    }

    /// The attributes that hold something else than the argument of their name, such as a kernel's size as a tuple.
    #[doc(hidden)]
    pub fn derived(&self) -> &[(String, Value)] {
        &self.derived
    }

    /// Its parameters, and the names of those that its arguments leave out.
    #[doc(hidden)]
    pub fn parameters(&self) -> (&[Parameter], &[String]) {
        (&self.parameters, &self.absent)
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
