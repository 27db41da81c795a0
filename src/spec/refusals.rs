//! `refusals.yaml`: the refusals that several overloads share, by name.

use std::sync::LazyLock;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::de::{self, Deserialize};

use super::embedded;
use super::schema::{Definition, RefusalRule};
use super::yaml::{self, Mistake};
use crate::Error;

const PATH: &str = "specs/refusals.yaml";

/// An entry of `refuses`.
#[derive(Clone, Debug, JsonSchema)]
#[schemars(untagged)]
pub(crate) enum Refusing {
    /// The rules that `refusals.yaml` has under this name.
    Named(String),
    Rule(Box<RefusalRule>),
}

// An untagged enum would say only that an entry is neither, and not what is wrong with a rule.
impl<'de> Deserialize<'de> for Refusing {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either;
        impl<'de> de::Visitor<'de> for Either {
            type Value = Refusing;
            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("a rule, or the name of a shared one")
            }
            fn visit_str<E: de::Error>(self, name: &str) -> Result<Refusing, E> {
                Ok(Refusing::Named(name.to_owned()))
            }
            fn visit_map<A: de::MapAccess<'de>>(self, keys: A) -> Result<Refusing, A::Error> {
                Box::deserialize(de::value::MapAccessDeserializer::new(keys)).map(Refusing::Rule)
            }
        }
        deserializer.deserialize_any(Either)
    }
}

fn named(name: &str) -> Result<&'static [RefusalRule], Mistake> {
    static SHARED: LazyLock<Result<IndexMap<String, Vec<RefusalRule>>, Error>> =
        LazyLock::new(|| yaml::parse(PATH, embedded(PATH)));
    let shared = SHARED.as_ref().map_err(|error| Mistake::new(name, error.to_string()))?;
    Ok(shared.get(name).ok_or_else(|| Mistake::unknown("refusal", name, shared.keys().map(String::as_str)))?)
}

impl Definition {
    /// `refuses`, with the rules for each name in its place.
    pub fn refusal_rules(&self) -> Result<Vec<RefusalRule>, Mistake> {
        let mut rules = Vec::new();
        for entry in self.refuses.iter().flatten() {
            match entry {
                Refusing::Named(name) => rules.extend_from_slice(named(name)?),
                Refusing::Rule(rule) => rules.push(RefusalRule::clone(rule)),
            }
        }
        Ok(rules)
    }
}
