//! Decides what a call returns and whether releases disagree on it, from the reference alone.
//!
//! Binding with unknown kinds sorts out the calls that fit nothing. The rest are run on tiny tensors, over the dtypes,
//! ranks and arguments that the code leaves open, because a composite decides its types only as it runs.

mod examine;
mod observation;
pub(super) mod portable;
mod space;
mod survey;
mod verdict;

use std::hash::Hash;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use self::portable::Rewrite;
use self::survey::Survey;
pub(super) use self::verdict::{Departure, Oddity, Verdict};
use super::comparison::Comparison;
use super::types::{Call, Type};
use crate::ops::Returns;
use crate::reference::Overload;
use crate::spec::{Catalog, Cited, Form, Selection, Version};
use crate::{Error, Mode, Profile, Reference};

/// Computes each value once, without holding up threads that want other keys.
struct Memo<K, V>(Mutex<FxHashMap<K, Arc<OnceLock<V>>>>);

impl<K: Eq + Hash, V: Clone> Memo<K, V> {
    fn new() -> Self {
        Memo(Mutex::default())
    }

    fn get(&self, key: K, compute: impl FnOnce() -> V) -> V {
        let cell = self.0.lock().unwrap_or_else(PoisonError::into_inner).entry(key).or_default().clone();
        cell.get_or_init(compute).clone()
    }
}

/// The fields of a [`Selection`].
type SelectionKey = (Profile, bool, Option<Cited>);

pub(super) struct Judge {
    catalog: Arc<Catalog>,
    profile: Profile,
    pub comparison: Comparison,
    pub releases: Vec<Version>,
    references: Memo<SelectionKey, Result<Arc<Reference>, Error>>,
    surveys: Memo<(Call, Mode, Version), Option<Arc<Survey>>>,
    departures: Memo<(Call, Mode), Option<Arc<Departure>>>,
    verdicts: Memo<(Call, Mode), Option<Arc<Verdict>>>,
    /// The first mistake met in a spec. It voids the scan.
    failure: OnceLock<Error>,
}

impl Judge {
    /// `profile` gives the platform and the switch.
    pub fn new(catalog: Arc<Catalog>, profile: Profile, comparison: Comparison) -> Judge {
        let (references, surveys, departures, verdicts) = (Memo::new(), Memo::new(), Memo::new(), Memo::new());
        let releases = comparison.releases();
        Judge {
            catalog,
            profile,
            comparison,
            releases,
            references,
            surveys,
            departures,
            verdicts,
            failure: OnceLock::new(),
        }
    }

    pub fn check(&self) -> Result<(), Error> {
        self.failure.get().cloned().map_or(Ok(()), Err)
    }

    fn noting_failure<T>(&self, result: Result<Option<T>, Error>) -> Option<T> {
        result.map_err(|error| self.failure.set(error)).ok().flatten()
    }

    fn selecting(&self, selection: Selection) -> Result<Arc<Reference>, Error> {
        let key = (selection.profile, selection.early, selection.without);
        self.references.get(key, || Reference::selecting(&self.catalog, selection).map(Arc::new))
    }

    fn reference(&self, release: Version, mode: Mode) -> Result<Arc<Reference>, Error> {
        self.selecting(Selection::of(self.profile.at(release).mode(mode)))
    }

    pub fn is_modelled(&self, api: &str) -> bool {
        self.catalog.index(api).is_some()
    }

    /// The spec for the attribute `name` of a tensor, if there is one.
    pub fn tensor_member(&self, name: &str) -> Option<(Arc<str>, Form)> {
        let api = format!("Tensor.{name}");
        let index = self.catalog.index(&api)?;
        let form = || Ok(Some(self.reference(self.releases[0], Mode::Eager)?.api_at(index)?.form));
        Some((api.into(), self.noting_failure(form())?))
    }

    /// Whether the reference could run the call, so that no verdict means no difference.
    pub fn is_tried(&self, call: &Call, mode: Mode) -> bool {
        self.home_survey(&prepared(call), mode).is_some()
    }

    /// The type of the result on the first release where the call returns.
    pub fn result(&self, call: &Call, mode: Mode) -> Type {
        let call = prepared(call);
        let survey = self.releases.iter().find_map(|&release| self.survey(&call, mode, release));
        survey.map_or(Type::INPUT, |survey| survey.result.clone())
    }

    pub fn departure(&self, call: &Call, mode: Mode) -> Option<Arc<Departure>> {
        let call = prepared(call);
        self.departures.get((call.clone(), mode), || self.noting_failure(self.strongest(&call, mode)).map(Arc::new))
    }

    /// How the releases disagree on the call, if they do. A receiver is taken to be a tensor.
    pub fn verdict(&self, call: &Call, mode: Mode) -> Option<Arc<Verdict>> {
        let call = prepared(call);
        self.verdicts.get((call.clone(), mode), || self.noting_failure(self.examine(&call, mode)).map(Arc::new))
    }

    /// Whether an API writes to an argument on any of the releases.
    pub fn mutates(&self, api: &str, mode: Mode) -> bool {
        let writes = |overload: &Overload| overload.in_place || overload.op.returns == Returns::Mutation;
        let on = |release| Ok(self.reference(release, mode)?.api(api)?.map(|api| api.overloads.iter().any(writes)));
        self.releases.iter().any(|&release| self.noting_failure(on(release)).unwrap_or(false))
    }

    /// Whether a rewrite that was found for one mode does what the call did in `mode` too.
    pub fn rewrite_holds(&self, call: &Call, mode: Mode, rewrite: &Rewrite) -> bool {
        let call = prepared(call);
        let Some(survey) = self.home_survey(&call, mode) else { return false };
        let check = || {
            Ok(Some(portable::holds(
                rewrite,
                &call,
                &survey,
                &survey.trials[0],
                &survey.every_layout(&call)?,
                &self.compared(mode)?,
            )))
        };
        self.noting_failure(check()).unwrap_or(false)
    }

    fn compared(&self, mode: Mode) -> Result<Vec<Arc<Reference>>, Error> {
        self.releases.iter().map(|&release| self.reference(release, mode)).collect()
    }

    /// The survey on the release that the call is taken to be written for.
    fn home_survey(&self, call: &Call, mode: Mode) -> Option<Arc<Survey>> {
        let homes =
            if matches!(self.comparison, Comparison::Upgrade(..)) { &self.releases[..1] } else { &self.releases };
        homes.iter().find_map(|&release| self.survey(call, mode, release))
    }

    fn survey(&self, call: &Call, mode: Mode, release: Version) -> Option<Arc<Survey>> {
        let survey = || Survey::new(self.reference(release, mode)?, call);
        self.surveys.get((call.clone(), mode, release), || self.noting_failure(survey()).map(Arc::new))
    }
}

fn prepared(call: &Call) -> Call {
    let mut call = survey::scaled_down(call);
    // One positive operand is as good as another, and equal calls are judged once.
    if ["add__", "sub__", "mul__", "truediv__"].iter().any(|operator| call.api.ends_with(operator)) {
        match call.arguments.last_mut() {
            Some(Type::Int(Some(value @ 2..))) => *value = 2,
            Some(Type::Float(bits)) => *bits = bits.filter(|&bits| f64::from_bits(bits) <= 0.0),
            _ => {}
        }
    }
    let has_receiver = call.has_receiver();
    if let Some(receiver @ (Type::Unknown | Type::Input { .. })) = call.arguments.first_mut().filter(|_| has_receiver) {
        *receiver = receiver.as_tensor();
    }
    call
}
