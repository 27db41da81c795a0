//! The `accepted` section of an expectation file: how each case ended when its failures were accepted.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::IntoDeserializer;

use super::yaml::scalar;
use crate::outcome::Cause;

/// One API in one run. A case that it does not list passed.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Accepted {
    pub api: String,
    /// The profile and the scope.
    pub against: String,
    /// None for a recording.
    pub seed: Option<u64>,
    /// How many cases were in scope.
    pub cases: usize,
    /// A checksum of their calls, which tells whether a later run draws the same.
    pub calls: u32,
    #[serde(default)]
    pub failing: IndexMap<Mark, Cases>,
}

/// How a case fell short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mark {
    /// It was not judged, as a step around the call failed.
    Blocked,
    Failed(Cause, Harm),
}

/// How far the numbers of a result are off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Harm {
    /// No error that has a size is larger than 2 to this power, in ULP.
    pub power: Option<u32>,
    /// How many numbers are off by more than any rounding explains.
    pub gross: usize,
}

impl Mark {
    /// Whether accepting this also accepts `now`.
    pub fn allows(self, now: Mark) -> bool {
        match (self, now) {
            (Mark::Failed(cause, harm), Mark::Failed(new_cause, new)) => {
                cause == new_cause && new.power <= harm.power && new.gross <= harm.gross
            }
            (Mark::Blocked, _) => true,
            (Mark::Failed(..), Mark::Blocked) => false,
        }
    }
}

/// As in the file: `blocked`, `raises`, `values 2^3` or `dtype 2^24 x6`.
impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Mark::Failed(cause, Harm { power, gross }) = self else { return f.write_str("blocked") };
        f.write_str(&cause.name())?;
        power.iter().try_for_each(|power| write!(f, " 2^{power}"))?;
        if *gross > 0 { write!(f, " x{gross}") } else { Ok(()) }
    }
}

impl FromStr for Mark {
    type Err = String;

    fn from_str(text: &str) -> Result<Mark, String> {
        let read = || {
            let mut words = text.split_whitespace();
            let cause = match words.next()? {
                "blocked" => return Some(Mark::Blocked),
                name => Cause::deserialize(name.into_deserializer()).map_err(|_: serde::de::value::Error| ()).ok()?,
            };
            let mut harm = Harm::default();
            for word in words {
                match word.strip_prefix("2^") {
                    Some(power) => harm.power = Some(power.parse().ok()?),
                    None => harm.gross = word.strip_prefix('x')?.parse().ok()?,
                }
            }
            Some(Mark::Failed(cause, harm))
        };
        read().ok_or_else(|| format!("`{text}` is not how a case ends; --update-expect writes this section"))
    }
}

scalar!(Mark, "`blocked`, or a cause with the size of the error.");

/// Numbers of cases, written as `0-3 7`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Cases(Vec<RangeInclusive<usize>>);

impl Cases {
    /// Adds a case that is later than all others.
    pub fn push(&mut self, case: usize) {
        match self.0.last_mut().filter(|run| run.end() + 1 == case) {
            Some(run) => *run = *run.start()..=case,
            None => self.0.push(case..=case),
        }
    }
}

impl fmt::Display for Cases {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let run = |run: &RangeInclusive<usize>| match run.start() == run.end() {
            true => run.start().to_string(),
            false => format!("{}-{}", run.start(), run.end()),
        };
        f.write_str(&self.0.iter().map(run).collect::<Vec<_>>().join(" "))
    }
}

impl FromStr for Cases {
    type Err = String;

    fn from_str(text: &str) -> Result<Cases, String> {
        let run = |word: &str| {
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            Some(first.parse::<u32>().ok()? as usize..=last.parse::<u32>().ok()? as usize)
        };
        let runs = text.split_whitespace().map(run).collect::<Option<_>>();
        runs.map(Cases).ok_or_else(|| format!("`{text}` is not a list of cases, such as 0-3 7"))
    }
}

scalar!(Cases, "Numbers of cases and ranges of them, such as 0-3 7.");

impl Accepted {
    /// How `case` fell short, if it did.
    pub fn mark(&self, case: usize) -> Option<Mark> {
        self.failing.iter().find(|(_, cases)| cases.0.iter().any(|run| run.contains(&case))).map(|(mark, _)| *mark)
    }

    /// How many cases fell short.
    pub fn count(&self) -> usize {
        self.failing.values().flat_map(|cases| &cases.0).map(|run| run.clone().count()).sum()
    }

    /// Whether both are about the same API in the same run, so that the later replaces the earlier.
    pub fn is_about_same(&self, other: &Accepted) -> bool {
        (&self.api, &self.against, self.seed) == (&other.api, &other.against, other.seed)
    }
}

/// One line of YAML.
impl fmt::Display for Accepted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [api, against] = [&self.api, &self.against].map(|text| serde_json::Value::from(text.as_str()));
        let seed = self.seed.map(|seed| format!(" seed: {seed},")).unwrap_or_default();
        let failing: Vec<String> = self.failing.iter().map(|(mark, cases)| format!("{mark}: \"{cases}\"")).collect();
        let (cases, calls, failing) = (self.cases, self.calls, failing.join(", "));
        write!(f, "{{api: {api}, against: {against},{seed} cases: {cases}, calls: {calls}, failing: {{{failing}}}}}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_reads_back_as_it_is_written() {
        let line = r#"{api: "ops.abs", against: "x", seed: 3, cases: 9, calls: 77, failing: {values 2^3 x2: "0-2 5", blocked: "8"}}"#;
        let row: Accepted = serde_yaml::from_str(line).unwrap();
        assert_eq!(row.to_string(), line);
        assert_eq!((row.count(), row.mark(3), row.mark(8)), (5, None, Some(Mark::Blocked)));
    }

    #[test]
    fn a_mark_allows_only_less_of_the_same() {
        let allows = |old: &str, new: &str| old.parse::<Mark>().unwrap().allows(new.parse().unwrap());
        assert!(allows("values 2^3 x2", "values 2^2 x2") && allows("dtype 2^3", "dtype"));
        for worse in ["values 2^4", "values 2^3 x1", "crash", "raises", "blocked"] {
            assert!(!allows("values 2^3", worse), "{worse}");
        }
    }
}
