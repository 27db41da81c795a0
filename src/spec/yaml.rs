//! Reading YAML, with errors that name the file, the line and the nearest valid name.

use std::fmt;
use std::str::FromStr;

use serde::de::DeserializeOwned;

use crate::Error;
use crate::error::suggest;
pub(super) use crate::from_text::scalar;

/// The most bytes that a YAML file may have.
pub(crate) const MAX_BYTES: u64 = 4 << 20;
/// The version of the spec and expectation formats.
const FORMAT: u32 = 1;

pub(crate) fn parse<T: DeserializeOwned>(path: &str, text: &str) -> Result<T, Error> {
    serde_yaml::from_str(text).map_err(|error| {
        let message = error.to_string();
        let line = error.location().map_or(1, |location| location.line());
        // serde lists the valid names in backticks, after the unknown one.
        let mut quoted = message.split('`').skip(1).step_by(2);
        let hint = match quoted.next() {
            Some(wrong) if message.contains("unknown field") || message.contains("unknown variant") => {
                suggest(wrong, quoted)
            }
            _ if message.contains("cannot start any token") => {
                let found = error.location().and_then(|location| text.get(location.index()..)?.chars().next());
                found.map(|found| format!("; it is {found:?}")).unwrap_or_default()
            }
            _ => String::new(),
        };
        let message = message.rsplit_once(" at line ").map_or(message.as_str(), |(before, _)| before);
        Error::Spec(format!("{path}:{line}: {message}{hint}"))
    })
}

/// A mistake that shows only after parsing, and the word of the file that it is about.
pub(crate) struct Mistake {
    pub word: String,
    pub message: String,
}

impl Mistake {
    pub fn new(word: impl fmt::Display, message: impl Into<String>) -> Mistake {
        Mistake { word: word.to_string(), message: message.into() }
    }

    pub fn unknown<'a>(what: &str, word: &str, valid: impl IntoIterator<Item = &'a str>) -> Mistake {
        Mistake::new(word, format!("unknown {what} `{word}`{}", suggest(word, valid)))
    }

    /// The error, placed on the first line that has the word on its own.
    pub fn within(self, path: &str, text: &str) -> Error {
        let has_word = |line: &str| {
            line.split(|c: char| !(c.is_alphanumeric() || "_-./".contains(c)))
                .any(|word| word == self.word || Some(word) == self.word.strip_suffix(".0"))
        };
        let is_prose = |line: &str| ["#", "summary:", "reason:"].iter().any(|start| line.trim().starts_with(start));
        let line = text.lines().position(|line| !is_prose(line) && has_word(line)).unwrap_or(0) + 1;
        Error::Spec(format!("{path}:{line}: {}", self.message))
    }
}

/// The `format:` key, which refuses a file from a later sporecheck.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Format;

impl FromStr for Format {
    type Err = String;

    fn from_str(text: &str) -> Result<Format, String> {
        match text.parse() {
            Ok(FORMAT) => Ok(Format),
            _ => Err(format!("this is format {text}, and this sporecheck reads format {FORMAT}; upgrade sporecheck")),
        }
    }
}

scalar!(Format, "The version of this file format: 1.");

/// Any scalar, as it is written.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Text(pub String);

impl FromStr for Text {
    type Err = String;

    fn from_str(text: &str) -> Result<Text, String> {
        Ok(Text(text.to_owned()))
    }
}

scalar!(Text, "A name or a Python literal.");
