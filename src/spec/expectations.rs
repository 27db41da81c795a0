//! The format of known failures: `specs/defects.yaml`, and users' expectation files.

use std::marker::PhantomData;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::de::{self, Deserialize, IntoDeserializer};
use sporecheck_kernels::{DType, Scalar};

use super::version::{Range, Span};
use super::yaml::{self, Format, Mistake, scalar};
use super::{Catalog, Condition, DTypes, Version};
use crate::outcome::Cause;
use crate::{Error, Mode};

#[derive(Default, serde::Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExpectationFile {
    #[serde(default, rename = "format")]
    _format: Option<Format>,
    #[serde(default)]
    expect: Option<Vec<Expectation>>,
}

/// A known failure. Every key that is given narrows it.
#[derive(Debug, serde::Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Expectation {
    /// Names or globs.
    pub api: OneOrMany<Glob>,
    pub reason: String,
    /// A call that shows it.
    pub reproducer: Option<String>,
    /// Releases, ranges of them, or a build's full version.
    #[serde(default)]
    pub builds: OneOrMany<Builds>,
    #[schemars(with = "Option<String>")]
    pub mode: Option<Mode>,
    /// Whether it is about `run --gradients`, and not about forward results.
    #[serde(default)]
    pub gradient: bool,
    #[serde(default)]
    pub overload: OneOrMany<String>,
    /// The dtypes that the operands are promoted to.
    #[serde(default, deserialize_with = "not_blank")]
    pub dtype: Option<DTypes>,
    #[serde(default)]
    pub cause: OneOrMany<Cause>,
    #[serde(default)]
    pub when: Condition,
    /// Whether an input of the call is a view of another tensor.
    pub view: Option<bool>,
    /// Tests of the numbers involved. All must hold.
    #[serde(default)]
    pub values: Vec<ValueTest>,
    /// A looser bound, which is still enforced. Without one, the failure is excused outright.
    #[serde(default, deserialize_with = "not_blank")]
    pub bound: Option<Bound>,
}

/// A key left blank must not count as absent, which would excuse more than was meant.
fn not_blank<'de, D: de::Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

/// A number within any one of these passes.
#[derive(Clone, Copy, Debug, serde::Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bound {
    pub ulp: Option<f64>,
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
}

/// Holds if some number passes every part. For an elementwise API, only those at the failing position count.
#[derive(Debug, serde::Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct ValueTest {
    /// A slot of the kernel, or `result` for the reference's. By default, any operand.
    pub of: Option<String>,
    #[serde(default)]
    is: OneOrMany<Special>,
    within: Option<Range>,
    magnitude: Option<Range>,
}

#[derive(Clone, Copy, Debug, serde::Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Special {
    Nan,
    Inf,
    Zero,
    NegativeZero,
    Subnormal,
}

impl ValueTest {
    pub fn passes(&self, dtype: DType, number: Scalar) -> bool {
        let (real, magnitude) = (number.real(), number.complex().norm());
        let is = |special: &Special| match special {
            Special::Nan => number.complex().is_nan(),
            Special::Inf => magnitude.is_infinite(),
            Special::Zero => magnitude == 0.0,
            Special::NegativeZero => real == 0.0 && real.is_sign_negative(),
            Special::Subnormal => {
                dtype.float_limits().is_some_and(|(_, least, _)| 0.0 < magnitude && magnitude < least)
            }
        };
        self.is.allows(is)
            && self.within.is_none_or(|range| range.contains(real))
            && self.magnitude.is_none_or(|range| range.contains(magnitude))
    }
}

#[derive(Debug)]
pub(crate) struct Glob(String, Option<globset::GlobMatcher>);

impl Glob {
    pub fn matches(&self, api: &str) -> bool {
        self.1.as_ref().map_or(self.0 == api, |matcher| matcher.is_match(api))
    }
}

impl FromStr for Glob {
    type Err = String;

    fn from_str(text: &str) -> Result<Glob, String> {
        // Most are plain names, which are not worth compiling.
        let compile = || globset::Glob::new(text).map(|glob| glob.compile_matcher()).map_err(|error| error.to_string());
        Ok(Glob(text.to_owned(), text.contains(['*', '?', '[', '{']).then(compile).transpose()?))
    }
}

scalar!(Glob, "An API's name, or a glob.");

#[derive(Debug)]
pub(crate) enum Builds {
    Releases(Span<Version>),
    Exactly(String),
}

impl Builds {
    pub fn contain(&self, build: &str) -> bool {
        match self {
            Builds::Releases(span) => Version::of_build(build).is_ok_and(|release| span.contains(release)),
            Builds::Exactly(version) => version == build,
        }
    }
}

impl FromStr for Builds {
    type Err = String;

    fn from_str(text: &str) -> Result<Builds, String> {
        let exactly = |error| Version::of_build(text).map(|_| Builds::Exactly(text.to_owned())).or(Err(error));
        text.parse().map(Builds::Releases).or_else(exactly)
    }
}

scalar!(Builds, "A release, a range such as 2.5.0..2.7.2, or a build's full version.");

/// One value, or a list of them.
#[derive(Debug, JsonSchema)]
#[schemars(with = "serde_json::Value")]
pub(crate) struct OneOrMany<T>(pub Vec<T>);

impl<T> Default for OneOrMany<T> {
    fn default() -> Self {
        OneOrMany(Vec::new())
    }
}

impl<T> OneOrMany<T> {
    /// Whether some value passes `test`, or there is none to narrow by.
    pub fn allows(&self, test: impl FnMut(&T) -> bool) -> bool {
        self.0.is_empty() || self.0.iter().any(test)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OneOrMany<T> {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Either<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> de::Visitor<'de> for Either<T> {
            type Value = Vec<T>;
            fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str("text or a list of it (quote a release: YAML reads 2.10 as 2.1)")
            }
            fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<T>, E> {
                T::deserialize(text.into_deserializer()).map(|only| vec![only])
            }
            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Vec<T>, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(items))
            }
        }
        deserializer.deserialize_any(Either(PhantomData)).map(OneOrMany)
    }
}

/// The entries of one file. With a `catalog`, a name that matches none of its APIs is an error.
pub(crate) fn parse(path: &str, text: &str, catalog: Option<&Catalog>) -> Result<Vec<Expectation>, Error> {
    let entries = yaml::parse::<Option<ExpectationFile>>(path, text)?.unwrap_or_default().expect.unwrap_or_default();
    for entry in &entries {
        if entry.api.0.is_empty() {
            return Err(Mistake::new("api", "an entry names no API").within(path, text));
        }
        let unknown =
            |catalog: &Catalog| entry.api.0.iter().find(|glob| !catalog.names().any(|name| glob.matches(name)));
        if let Some((catalog, glob)) = catalog.and_then(|catalog| Some((catalog, unknown(catalog)?))) {
            return Err(Mistake::unknown("API", &glob.0, catalog.names()).within(path, text));
        }
    }
    Ok(entries)
}

impl Expectation {
    pub fn names(&self, api: &str) -> bool {
        self.api.allows(|glob| glob.matches(api))
    }

    pub fn applies_to(&self, build: &str, mode: Mode) -> bool {
        self.builds.allows(|builds| builds.contain(build)) && self.mode.is_none_or(|only| only == mode)
    }
}

/// Those of `entries` that are about `api` on `build` in `mode`: about its `gradients`, or else its results.
pub(crate) fn about<'a>(
    entries: &'a [Expectation],
    api: &str,
    build: &str,
    mode: Mode,
    gradients: bool,
) -> Vec<&'a Expectation> {
    entries.iter().filter(|it| it.gradient == gradients && it.names(api) && it.applies_to(build, mode)).collect()
}

impl Catalog {
    /// The known defects of real builds.
    pub fn known_defects(&self) -> Result<Vec<Expectation>, Error> {
        self.defects.iter().try_fold(Vec::new(), |mut all, file| {
            all.extend(parse(&file.path, &file.text, None)?);
            Ok(all)
        })
    }
}
