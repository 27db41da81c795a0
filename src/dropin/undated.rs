//! Finds the calls whose outcome rests on a change that cannot be dated.

use std::collections::HashSet;
use std::mem::discriminant;
use std::sync::{Mutex, PoisonError};

use crate::spec::{Selection, releases};
use crate::{Error, Outcome, Reference, Value};

type Keywords<'a> = [(&'a str, Value)];
type Call<'a> = dyn Fn(&Reference, &[Value], &Keywords) -> Result<Outcome, Error> + 'a;

/// Tries each kind of call a second time, with the undated changes applied.
pub struct Undated {
    early: Reference,
    /// The kinds of call that were tried, and the APIs that were reported.
    seen: Mutex<HashSet<String>>,
}

/// An argument without what changes from call to call.
fn kind(value: &Value) -> String {
    match value {
        Value::Tensor(tensor) | Value::Array(tensor) => format!("{}{}", tensor.dtype(), tensor.rank()),
        Value::Tuple(items) | Value::List(items) => format!("[{}]", items.first().map(kind).unwrap_or_default()),
        Value::Bool(_) | Value::Str(_) | Value::DType(_) => value.to_string(),
        other => format!("{:?}", discriminant(other)),
    }
}

/// What a caller sees of an outcome: a value, or the class of an exception.
fn visible(outcome: Result<Outcome, Error>) -> Result<Value, String> {
    match outcome {
        Ok(Outcome::Value(value)) => Ok(value),
        Ok(Outcome::Rejected(refusal) | Outcome::Unsupported { refusal, .. }) => Err(refusal.class.to_string()),
        Ok(Outcome::Undefined(_)) | Err(_) => Err(String::new()),
    }
}

impl Undated {
    /// None for a release that has a build, since each change is known to be in it or not.
    pub fn of(reference: &Reference) -> Result<Option<Undated>, Error> {
        if releases()?.releases.get(&reference.profile().release).is_some_and(|it| !it.install.is_empty()) {
            return Ok(None);
        }
        let early = Reference::selecting(&reference.catalog, Selection { early: true, ..reference.selection })?;
        Ok(Some(Undated { early, seen: Mutex::default() }))
    }

    /// A warning, the first time that the outcome of a call of `api` is seen to be in doubt.
    pub fn doubt(&self, late: &Reference, api: &str, args: &[Value], kwargs: &Keywords, call: &Call) -> Option<String> {
        let (known, possible) = (&late.api(api).ok()??.changes, &self.early.api(api).ok()??.changes);
        let undated: Vec<_> = possible.iter().filter(|cited| !known.contains(cited)).collect();
        if undated.is_empty() {
            return None;
        }
        let named = kwargs.iter().map(|(name, value)| format!("{name}={}", kind(value)));
        let kinds: Vec<String> = args.iter().map(kind).chain(named).collect();
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        if seen.contains(api) || !seen.insert(format!("{api}{kinds:?}")) {
            return None;
        }
        let on_copies = |reference| {
            let args: Vec<_> = args.iter().map(Value::deep_copy).collect();
            let kwargs: Vec<_> = kwargs.iter().map(|(name, value)| (*name, value.deep_copy())).collect();
            visible(call(reference, &args, &kwargs))
        };
        let outcome = on_copies(late);
        // A random result differs from itself too.
        if outcome == on_copies(&self.early) || outcome != on_copies(late) {
            return None;
        }
        seen.insert(api.to_owned());
        let changes = undated.into_iter().filter_map(|&cited| late.catalog.change(cited).ok());
        let summaries: Vec<_> = changes.map(|change| change.summary.trim()).collect();
        Some(format!(
            "this call of {api} may come out otherwise on a real {}, which is taken to be older than changes that \
             cannot be dated: {}",
            late.profile().release,
            summaries.join(" ")
        ))
    }
}
