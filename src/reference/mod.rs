//! The reference implementation: bind, plan and execute a call at one profile.

mod api;
pub(crate) mod bind;
mod class;
mod decisions;
mod evaluate;
mod execute;
mod gradient;
mod load;
pub(crate) mod parameters;
mod plan;
mod session;
mod wide;
mod wiring;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

pub(crate) use api::{Api, Overload, Promote};
pub(crate) use class::{Constructor, Part};
pub(crate) use evaluate::Evaluation;
pub(crate) use load::spec_schema;
#[cfg(test)]
pub(crate) use load::validate;
pub(crate) use session::{Subject, Ties};
pub(crate) use wiring::Source;

use self::session::Session;
use crate::call::Program;
use crate::outcome::Stop;
use crate::spec::package::{Package, ROOT};
use crate::spec::{Catalog, Form, Rules, Selection, Version, names, releases};
use crate::{DType, Error, Outcome, Profile, Value};

/// What a release has under a name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Member {
    Modelled(Form),
    Unmodelled,
    Absent,
}

/// MindSpore's tensor API as one [`Profile`] has it. Make one and keep it: it remembers the specs that it has read.
pub struct Reference {
    pub(crate) catalog: Arc<Catalog>,
    pub(crate) selection: Selection,
    pub(crate) rules: Rules,
    apis: Vec<OnceLock<Result<Api, Error>>>,
    random_state: AtomicU64,
}

impl Reference {
    /// The reference for `profile`.
    pub fn new(profile: Profile) -> Result<Reference, Error> {
        Reference::at(&Catalog::standard()?, profile)
    }

    pub(crate) fn at(catalog: &Arc<Catalog>, profile: Profile) -> Result<Reference, Error> {
        Reference::selecting(catalog, Selection::of(profile))
    }

    /// One for the `profile` of each release, oldest first.
    pub(crate) fn in_every_release(
        catalog: &Arc<Catalog>,
        profile: impl Fn(Version) -> Profile,
    ) -> Result<Vec<Reference>, Error> {
        releases()?.all().map(|release| Reference::at(catalog, profile(release))).collect()
    }

    pub(crate) fn selecting(catalog: &Arc<Catalog>, selection: Selection) -> Result<Reference, Error> {
        let apis = (0..catalog.len()).map(|_| OnceLock::new()).collect();
        let rules = releases()?.rules(&selection)?;
        Ok(Reference { catalog: catalog.clone(), rules, selection, apis, random_state: AtomicU64::new(0) })
    }

    /// The profile that it models.
    pub fn profile(&self) -> Profile {
        self.selection.profile
    }

    /// Starts the random numbers of [`apply`](Self::apply) and [`call`](Self::call) anew. They are not a build's.
    pub fn seed(&self, seed: u64) {
        self.set_random_state(crate::draw::random::mix(seed));
    }

    /// What decides the next random numbers. Each call that draws some changes it.
    #[doc(hidden)]
    pub fn random_state(&self) -> u64 {
        self.random_state.load(Ordering::Relaxed)
    }

    #[doc(hidden)]
    pub fn set_random_state(&self, state: u64) {
        self.random_state.store(state, Ordering::Relaxed);
    }

    /// Calls `api`, such as `Tensor.max` or `ops.sum`. A method's receiver is its first argument. A class is
    /// made and called in one step, with the inputs before the constructor's arguments.
    ///
    /// A call that works in place changes its argument, unless the release raises.
    #[inline]
    pub fn apply(&self, api: &str, args: &[Value], kwargs: &[(&str, Value)]) -> Result<Outcome, Error> {
        self.once(|session| session.apply(api, args, kwargs))
    }

    /// The outcome of one call on the caller's own values.
    #[inline]
    fn once(&self, call: impl FnOnce(&mut Session) -> Result<Value, Stop>) -> Result<Outcome, Error> {
        let mut session = Session::new(self, true);
        let result = call(&mut session);
        session.conclude(result)
    }

    /// Evaluates a call written in Python, such as `Tensor([1, 2], ms.int32).sum()`.
    pub fn eval(&self, call: &str) -> Result<Outcome, Error> {
        Ok(self.evaluate(&Program::parse(call)?)?.outcome)
    }

    #[doc(hidden)]
    pub fn member(&self, name: &str) -> Result<Member, Error> {
        Ok(match self.api(name)? {
            Some(api) if api.overloads.is_empty() => Member::Absent,
            Some(api) => Member::Modelled(api.form),
            None if self.is_upstream(name) => Member::Unmodelled,
            None => Member::Absent,
        })
    }

    /// Whether the release has `name`. The list of names has no layers or sparse tensors, but the package index does.
    pub(crate) fn is_upstream(&self, name: &str) -> bool {
        let (release, is_indexed) = (
            self.profile().release,
            name.starts_with("nn.") || name.starts_with("mint.nn.") || crate::value::Layout::owning(name).is_some(),
        );
        names::exists(name, release)
            || is_indexed && Package::at(release).resolve(&format!("{ROOT}.{name}")).item().is_some()
    }

    /// The names that the release has, and those that specs add.
    #[doc(hidden)]
    pub fn names(&self) -> Vec<&str> {
        let specified = self.catalog.names().filter(|name| matches!(self.member(name), Ok(Member::Modelled(_))));
        let mut all: Vec<&str> = specified.collect();
        all.extend(names::of(self.profile().release).map(|name| -> &str { name }));
        all.sort_unstable();
        all.dedup();
        all
    }

    /// Whether the receiver of `api` takes the storage of the result.
    #[doc(hidden)]
    pub fn rebinds(&self, api: &str) -> bool {
        self.api(api).is_ok_and(|api| api.is_some_and(|api| api.overloads.iter().any(|overload| overload.rebinds)))
    }

    /// The members of `Tensor` that the release may have, found without reading a spec.
    #[doc(hidden)]
    pub fn tensor_members(&self) -> Vec<&str> {
        let all = self.catalog.names().chain(names::of(self.profile().release).map(|name| -> &str { name }));
        all.filter_map(|name| name.strip_prefix("Tensor.")).collect()
    }

    #[doc(hidden)]
    pub fn has_dtype(&self, dtype: DType) -> bool {
        self.rules.dtypes.contains(dtype)
    }

    /// The API `name`, if a spec has it in any release.
    pub(crate) fn api(&self, name: &str) -> Result<Option<&Api>, Error> {
        self.catalog.index(name).map(|index| self.api_at(index)).transpose()
    }

    pub(crate) fn api_at(&self, index: usize) -> Result<&Api, Error> {
        let resolve = || Api::new(&self.catalog, index, &self.selection, &self.rules);
        self.apis[index].get_or_init(resolve).as_ref().map_err(Error::clone)
    }
}
