//! `releases.yaml`: the releases, their builds, and the rules that hold for every API.

use std::sync::LazyLock;

use indexmap::IndexMap;
use serde::Deserialize;
use sporecheck_kernels::{DTypeSet, Fault};

use super::promotion::{self, Table};
use super::schema::{Change, FaultName, Target};
use super::yaml::{self, Mistake};
use super::{Cited, DTypes, Selection, Type, Version, embedded};
use crate::error::suggest;
use crate::kind::{Class, Classes};
use crate::{Error, Exception, Profile};

const PATH: &str = "specs/releases.yaml";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Releases {
    pub releases: IndexMap<Version, Release>,
    /// Short names for the upstream folders that specs cite.
    folders: IndexMap<String, String>,
    /// The file that lists the names of a namespace.
    pub(super) namespaces: IndexMap<String, String>,
    rules: RuleChanges,
    pub changes: Vec<Change>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Release {
    /// The requirements that install its build, MindSpore's first. None if there is no build to install.
    #[serde(default)]
    pub install: Vec<String>,
    /// The Python versions that the build runs on, best first.
    #[serde(default)]
    pub python: Vec<String>,
    #[serde(default)]
    pub mint_switch: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RuleChanges {
    dtypes: Option<DTypes>,
    promotion: Option<String>,
    literal_ints: Option<Target>,
    views: Option<bool>,
    never_viewed: Option<DTypes>,
    deprecated_first: Option<bool>,
    #[serde(default)]
    errors: IndexMap<FaultName, Exception>,
    #[serde(default)]
    binders: IndexMap<String, Binder>,
}

/// Which arguments match each declared type, beyond those of that very type.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Binder {
    #[serde(default)]
    matches: IndexMap<String, Type>,
    /// Of those, the ones that select the overload and then fail, unless a callback takes them.
    #[serde(default)]
    then_fails: IndexMap<String, Type>,
    /// For each declared type, the dtypes of a tensor of rank 0 that will do, where no overload takes it as a tensor.
    #[serde(default)]
    rank_0_tensors: IndexMap<String, DTypes>,
    /// Whether a variadic parameter may be passed by its name.
    variadic_keyword: Option<bool>,
}

impl Binder {
    pub fn widen(&self, declared: Type) -> Type {
        declared.widened(|class| lookup(&self.matches, class))
    }

    /// The classes that match `declared` only to fail.
    pub fn doomed(&self, declared: Type) -> Classes {
        let failing = declared.classes.iter().map(|class| lookup(&self.then_fails, class));
        let rescued = |class: Class| {
            declared.classes.iter().any(|by| {
                by == class
                    || (lookup(&self.matches, by).contains(class) && !lookup(&self.then_fails, by).contains(class))
            })
        };
        failing
            .flat_map(Classes::iter)
            .filter(|&class| !rescued(class))
            .map(Classes::from)
            .fold(Classes::default(), Classes::union)
    }

    /// The dtypes of a tensor of rank 0 that stands in for `declared`.
    pub fn stand_ins(&self, declared: Type) -> DTypeSet {
        let standing_in = declared.classes.iter().filter_map(|class| self.rank_0_tensors.get(class.name()));
        standing_in.fold(DTypeSet::NONE, |all, set| all.union(set.0))
    }

    pub fn variadic_keyword(&self) -> bool {
        self.variadic_keyword.unwrap_or(false)
    }
}

fn lookup(table: &IndexMap<String, Type>, class: Class) -> Classes {
    table.get(class.name()).map(|kinds| kinds.classes).unwrap_or_default()
}

/// The rules of one profile.
pub(crate) struct Rules {
    /// The dtypes that exist.
    pub dtypes: DTypeSet,
    pub promotion: &'static Table,
    /// The dtype of Python ints that become tensors, where an overload names none.
    pub literal_ints: Option<Target>,
    /// Whether ops that can return views do.
    pub views: bool,
    /// The dtypes that they copy all the same.
    pub never_viewed: DTypeSet,
    pub deprecated_first: bool,
    pub errors: Vec<(Fault, Exception)>,
    /// The first is the default.
    pub binders: IndexMap<String, Binder>,
}

pub(crate) fn releases() -> Result<&'static Releases, Error> {
    static RELEASES: LazyLock<Result<Releases, Error>> = LazyLock::new(|| yaml::parse(PATH, embedded(PATH)));
    RELEASES.as_ref().map_err(Error::clone)
}

impl Profile {
    /// Eager mode on the CPU in `release`, such as `2.7` or `2.7.1`. An unlisted patch selects the one below it.
    pub fn new(release: &str) -> Result<Profile, Error> {
        Ok(Profile::of(releases()?.select(release)?))
    }
}

impl Releases {
    /// Every release, oldest first.
    pub fn all(&self) -> impl DoubleEndedIterator<Item = Version> + Clone + '_ {
        self.releases.keys().copied()
    }

    /// The listed release that `text` selects.
    pub fn select(&self, text: &str) -> Result<Version, Error> {
        let known: Vec<String> = self.all().map(|release| release.to_string()).collect();
        let wanted = Version::of_build(text.trim());
        let found = wanted
            .iter()
            .find_map(|&wanted| self.all().rfind(|release| release.same_minor(wanted) && *release <= wanted));
        found.ok_or_else(|| {
            let first = self.all().next();
            if let Some((wanted, first)) = wanted.as_ref().ok().zip(first).filter(|(wanted, first)| *wanted < first) {
                return Error::Profile(format!(
                    "unknown release `{text}`: {wanted} is older than {first}, the first that sporecheck describes; \
                     the known ones are {}",
                    known.join(", ")
                ));
            }
            let hint = suggest(
                &wanted.map_or(text.to_owned(), |wanted| wanted.to_string()),
                known.iter().rev().map(String::as_str),
            );
            Error::Profile(format!("unknown release `{text}`; the known ones are {}{hint}", known.join(", ")))
        })
    }

    pub fn check(&self, release: Version) -> Result<(), Mistake> {
        if self.releases.contains_key(&release) {
            return Ok(());
        }
        let known: Vec<String> = self.all().map(|release| release.to_string()).collect();
        Err(Mistake::unknown("release", &release.to_string(), known.iter().rev().map(String::as_str)))
    }

    /// `source` with its tag and whole path, if it starts with a short name of `folders`.
    pub(super) fn cite(&self, source: &str, release: Version) -> Option<String> {
        let (folder, file) = source.split_once('/')?;
        Some(format!("v{release} {}/{file}", self.folders.get(folder)?))
    }

    /// The changes to the rules, each with a way to cite it.
    pub fn cited(&'static self) -> impl Iterator<Item = (Cited, &'static Change)> + Clone {
        self.changes.iter().enumerate().map(|(index, change)| (Cited { spec: None, index }, change))
    }

    pub fn rules(&'static self, selection: &Selection) -> Result<Rules, Error> {
        let changes = selection.pick(self.cited()).into_iter().filter_map(|(_, change)| change.rules.as_ref());
        let layers: Vec<&RuleChanges> = [&self.rules].into_iter().chain(changes).collect();
        let mut binders = IndexMap::<String, Binder>::new();
        for (name, newer) in layers.iter().flat_map(|layer| &layer.binders) {
            let binder = binders.entry(name.clone()).or_default();
            binder.matches.extend(newer.matches.clone());
            binder.then_fails.extend(newer.then_fails.clone());
            binder.rank_0_tensors.extend(newer.rank_0_tensors.clone());
            binder.variadic_keyword = newer.variadic_keyword.or(binder.variadic_keyword);
        }
        let newest_first = || layers.iter().rev();
        let table = newest_first().find_map(|layer| layer.promotion.as_deref()).unwrap_or_default();
        Ok(Rules {
            dtypes: newest_first().find_map(|layer| layer.dtypes).map_or(DTypeSet::ALL, |set| set.0),
            promotion: promotion::table(table).map_err(|mistake| mistake.within(PATH, embedded(PATH)))?,
            literal_ints: newest_first().find_map(|layer| layer.literal_ints),
            views: newest_first().find_map(|layer| layer.views).unwrap_or(false),
            never_viewed: newest_first().find_map(|layer| layer.never_viewed).map_or(DTypeSet::NONE, |set| set.0),
            deprecated_first: newest_first().find_map(|layer| layer.deprecated_first).unwrap_or(false),
            errors: newest_first()
                .flat_map(|layer| &layer.errors)
                .map(|(&fault, &class)| (fault.into(), class))
                .collect(),
            binders,
        })
    }
}
