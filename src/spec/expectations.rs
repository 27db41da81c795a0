//! The format of known failures: `specs/defects/`, and users' expectation files.

use std::marker::PhantomData;
use std::path::Path;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::de::{self, Deserialize, IntoDeserializer};
use sporecheck_kernels::{DType, Scalar};

use super::accepted::Accepted;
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
    /// What `--update-expect` saw, case by case.
    #[serde(default)]
    accepted: Option<Vec<Accepted>>,
}

/// The contents of one file.
#[derive(Default)]
pub(crate) struct Expectations {
    pub entries: Vec<Expectation>,
    pub accepted: Vec<Accepted>,
}

/// A known failure. Every key that is given narrows it.
#[derive(Debug, serde::Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Expectation {
    /// Names or globs.
    pub api: OneOrMany<Glob>,
    pub reason: String,
    /// Calls that show it.
    #[serde(default, deserialize_with = "or_blank")]
    pub reproducer: OneOrMany<String>,
    /// Whether it shows only now and then, as it depends on memory or on threads.
    #[serde(default)]
    pub intermittent: bool,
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
    /// Whether an input of the call is a view whose elements are not in row-major order.
    pub strided: Option<bool>,
    /// Whether the right result is or holds a tensor with no elements.
    pub empty_result: Option<bool>,
    /// Tests of the numbers involved. All must hold.
    #[serde(default)]
    pub values: Vec<ValueTest>,
    /// A looser bound, which is still enforced.
    #[serde(default, deserialize_with = "not_blank")]
    pub bound: Option<Bound>,
    /// What each wrong number must be.
    #[serde(default)]
    pub gives: OneOrMany<Gives>,
    /// What happens to the arguments. The result must be right for them as they then are.
    #[serde(default)]
    pub as_if: OneOrMany<Slip>,
}

/// How much an entry still holds a target to, from most to least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Leeway {
    Bounded,
    Predicted,
    Excused,
}

/// A wrong number that can be foretold.
#[derive(Debug)]
pub(crate) enum Gives {
    Number(f64),
    Within(Range),
    /// The number that this slot of the op has at the same position.
    Slot(String),
    /// The same for what this call gives. In it the slots have their arguments, and `result` is the right tensor.
    Formula(String),
}

impl FromStr for Gives {
    type Err = String;

    fn from_str(text: &str) -> Result<Gives, String> {
        let is_name = text != "result" && text.chars().all(|c| c.is_alphanumeric() || c == '_');
        match (text.parse(), text.parse()) {
            (Ok(number), _) => Ok(Gives::Number(number)),
            (_, Ok(range)) => Ok(Gives::Within(range)),
            _ if is_name => Ok(Gives::Slot(text.to_owned())),
            _ => match crate::call::check_syntax(text) {
                Ok(()) => Ok(Gives::Formula(text.to_owned())),
                Err(why) => Err(format!("`{text}` is no number, range, slot or formula: {why}")),
            },
        }
    }
}

scalar!(Gives, "A number, nan, inf or -inf, a range, the name of a slot, or a formula of the slots and `result`.");

/// Something that a target does to a call's arguments before it computes with them.
#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Slip {
    /// Each of a tensor's first bytes is read as one bool.
    BytesAreBools,
    /// A NaN is minus infinity, unless it is the first of the elements that are reduced.
    LaterNanIsLeast,
    /// A NaN is infinity, unless it is the first of the elements that are reduced.
    LaterNanIsGreatest,
    /// A NaN is zero, unless it is the first of the elements that are reduced.
    LaterNanIsZero,
    /// A NaN is the first of the elements that are reduced, and so changes neither their least nor their greatest.
    LaterNanIsFirst,
    /// Where elements are picked by their order, a lane that holds a NaN may give any of its own, each with its index.
    NanHasNoOrder,
    /// The numbers that pass the entry's `values` are 0.0.
    PickedAreZero,
    /// They are minus infinity, or the least integer.
    PickedAreLeast,
    /// They are infinity, or the greatest integer.
    PickedAreGreatest,
    ThroughFloat32,
    ThroughFloat64,
    ThroughInt32,
    /// Where complex64 meets complex128, the tensors of one of them or the result lose their imaginary parts.
    ComplexCastIsReal,
    /// The tensors in the slots that the entry's `values` name are conjugated.
    PickedAreConjugate,
    /// The flags in the slots that the entry's `when` names are turned over.
    FlagsAreFlipped,
    /// It works on a copy of the tensor that it should change.
    WritesIntoACopy,
    ResultIsDoubled,
    /// A complex result is its modulus.
    ResultIsModulus,
    /// The result loses its imaginary part.
    ResultIsReal,
    /// An int in a subscript counts round its axis as often as it takes.
    SubscriptWraps,
    /// The copies of a repeat are stacked at `axis + 1`, read as an axis of the stack, whatever the sign of `axis`.
    RepeatsAfterAxis,
    /// All axes of the first tensor but its first are merged into its last.
    InnerAxesMerge,
}

/// A key left blank must not count as absent, which would excuse more than was meant.
fn not_blank<'de, D: de::Deserializer<'de>, T: Deserialize<'de>>(deserializer: D) -> Result<Option<T>, D::Error> {
    T::deserialize(deserializer).map(Some)
}

fn or_blank<'de, D: de::Deserializer<'de>>(deserializer: D) -> Result<OneOrMany<String>, D::Error> {
    Ok(Option::deserialize(deserializer)?.unwrap_or_default())
}

/// A number within any one of these passes.
#[derive(Clone, Copy, Debug, serde::Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bound {
    pub ulp: Option<f64>,
    pub absolute: Option<f64>,
    pub relative: Option<f64>,
    /// As a share of the largest number in the right tensor.
    pub of_largest: Option<f64>,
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
    Complex,
    /// The least value of an integer dtype.
    Least,
    /// The integer after that.
    NextToLeast,
}

impl ValueTest {
    pub fn passes(&self, dtype: DType, number: Scalar) -> bool {
        let (real, magnitude) = (number.real(), number.complex().norm());
        let is = |special: &Special| match special {
            Special::Nan => number.complex().is_nan(),
            Special::Inf => magnitude.is_infinite(),
            Special::Zero => magnitude == 0.0,
            Special::NegativeZero => real == 0.0 && real.is_sign_negative(),
            Special::Least => dtype.integer_range().is_some_and(|(least, _)| number == Scalar::Int(least)),
            Special::NextToLeast => dtype.integer_range().is_some_and(|(least, _)| number == Scalar::Int(least + 1)),
            Special::Complex => dtype != dtype.real(),
            Special::Subnormal => {
                dtype.float_limits().is_some_and(|(_, least, _)| 0.0 < magnitude && magnitude < least)
            }
        };
        self.is.allows(is)
            && self.within.is_none_or(|range| range.contains(real))
            && self.magnitude.is_none_or(|range| range.contains(magnitude))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Glob(String, Option<globset::GlobMatcher>);

impl Glob {
    pub fn text(&self) -> &str {
        &self.0
    }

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
            fn visit_i64<E: de::Error>(self, number: i64) -> Result<Vec<T>, E> {
                self.visit_str(&number.to_string())
            }
            fn visit_u64<E: de::Error>(self, number: u64) -> Result<Vec<T>, E> {
                self.visit_str(&number.to_string())
            }
            fn visit_seq<A: de::SeqAccess<'de>>(self, items: A) -> Result<Vec<T>, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(items))
            }
        }
        deserializer.deserialize_any(Either(PhantomData)).map(OneOrMany)
    }
}

/// Reads one file. With a `catalog`, a name that matches none of its APIs is an error.
pub(crate) fn parse(path: &str, text: &str, catalog: Option<&Catalog>) -> Result<Expectations, Error> {
    let file = yaml::parse::<Option<ExpectationFile>>(path, text)?.unwrap_or_default();
    let entries = file.expect.unwrap_or_default();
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
    Ok(Expectations { entries, accepted: file.accepted.unwrap_or_default() })
}

impl Expectation {
    pub fn leeway(&self) -> Leeway {
        match (self.gives.0.is_empty() && self.as_if.0.is_empty(), self.bound) {
            (false, _) => Leeway::Predicted,
            (true, Some(_)) => Leeway::Bounded,
            (true, None) => Leeway::Excused,
        }
    }

    pub fn names(&self, api: &str) -> bool {
        self.api.allows(|glob| glob.matches(api))
    }

    /// Whether it names `api`, and not in so many letters.
    pub fn reaches_by_glob(&self, api: &str) -> bool {
        self.names(api) && self.api.0.iter().all(|glob| glob.0 != api)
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
    /// The known defects of real builds, and those that the user's own specs add.
    pub fn known_defects(&self) -> Result<Vec<Expectation>, Error> {
        self.defects_in(|_| true)
    }

    /// Only those that the user's own specs add, which may well be about a port.
    pub fn own_defects(&self) -> Result<Vec<Expectation>, Error> {
        self.defects_in(|path| !super::catalog::is_upstreams_defects(Path::new(path)))
    }

    fn defects_in(&self, is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Expectation>, Error> {
        self.defects.iter().filter(|file| is_wanted(&file.path)).try_fold(Vec::new(), |mut all, file| {
            all.extend(parse(&file.path, &file.text, None)?.entries);
            Ok(all)
        })
    }
}
