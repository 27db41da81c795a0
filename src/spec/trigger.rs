//! The code that a note's change hits, in the terms that `scan` can see.

use std::fmt;
use std::str::FromStr;

use indexmap::IndexMap;
use serde::Deserialize;

use crate::from_text::scalar;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trigger {
    pub effect: Effect,
    /// Functions, classes and methods, on subclasses too.
    #[serde(default)]
    pub calls: Vec<String>,
    /// Attributes.
    #[serde(default)]
    pub reads: Vec<String>,
    /// Each of these arguments is given, and fits.
    #[serde(default)]
    pub passes: IndexMap<String, Pattern>,
    /// One of these is given by its keyword.
    #[serde(default)]
    pub passes_any: Vec<String>,
    /// None of these is given so that it fits.
    #[serde(default)]
    pub unless: IndexMap<String, Pattern>,
    /// Each of these is left out.
    #[serde(default)]
    pub omits: Vec<String>,
    /// As `passes`, for the constructor of a method's receiver.
    #[serde(default)]
    pub made_with: IndexMap<String, Pattern>,
    #[serde(default)]
    pub result_used: bool,
    /// Whether the method's name is telling enough to flag it on an object of which nothing is known.
    #[serde(default)]
    pub any_receiver: bool,
    /// What else must hold, which the code does not show.
    #[serde(rename = "if")]
    pub condition: Option<String>,
    /// Whether that condition seldom holds.
    #[serde(default)]
    pub rare: bool,
}

/// What the change does to code that was written before it.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Effect {
    Silent,
    Breaks,
    Added,
}

/// Any one of several forms, written with `|` between them.
#[derive(Clone, Debug)]
pub(crate) struct Pattern(pub Vec<Shape>);

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Any,
    Str,
    Sequence,
    Dict,
    Tensor,
    Array,
    /// An instance of a class of MindSpore or of the project.
    Object,
    Bool(bool),
    Int(i64),
    Text(String),
    /// The argument's source has this text.
    Mentions(String),
}

impl FromStr for Pattern {
    type Err = String;

    fn from_str(text: &str) -> Result<Pattern, String> {
        let shape = |word: &str| match word {
            "any" => Ok(Shape::Any),
            "str" => Ok(Shape::Str),
            "sequence" => Ok(Shape::Sequence),
            "dict" => Ok(Shape::Dict),
            "tensor" => Ok(Shape::Tensor),
            "array" => Ok(Shape::Array),
            "object" => Ok(Shape::Object),
            "True" | "False" => Ok(Shape::Bool(word == "True")),
            _ => (word.parse().ok().map(Shape::Int))
                .or_else(|| Some(Shape::Text(word.strip_prefix('\'')?.strip_suffix('\'')?.to_owned())))
                .or_else(|| Some(Shape::Mentions(word.strip_prefix("mentions ")?.to_owned())))
                .ok_or(format!("`{word}` is no form of an argument; docs/scan.md lists them")),
        };
        text.split('|').map(str::trim).map(shape).collect::<Result<_, _>>().map(Pattern)
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let words = self.0.iter().map(|shape| match shape {
            Shape::Any => "given".to_owned(),
            Shape::Str => "a string".to_owned(),
            Shape::Sequence => "a list".to_owned(),
            Shape::Dict => "a dict".to_owned(),
            Shape::Tensor => "a tensor".to_owned(),
            Shape::Array => "an array".to_owned(),
            Shape::Object => "an object".to_owned(),
            Shape::Bool(value) => (if *value { "True" } else { "False" }).to_owned(),
            Shape::Int(value) => value.to_string(),
            Shape::Text(value) => format!("'{value}'"),
            Shape::Mentions(word) => format!("made with `{word}`"),
        });
        f.write_str(&words.collect::<Vec<_>>().join(" or "))
    }
}

scalar!(Pattern, "The forms that an argument may have.");
