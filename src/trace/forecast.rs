//! What the reference expects of recorded arguments, whichever build they were recorded on.

use anyhow::Result;

use super::case::{Case, parts, without_parameters};
use super::file::{Site, Trace};
use super::outline;
use crate::call::{Program, plain_operator};
use crate::diff::{ChangeKind, kind_between};
use crate::reference::Evaluation;
use crate::spec::names;
use crate::spec::package::{Lookup, Package, ROOT};
use crate::target::Observed;
use crate::{Error, Outcome, Reference};

pub(super) const NO_INPUTS: &str = "its inputs cannot be made there";

/// What a call comes to, and unless the release lacks its API, how the reference got there. Or why it cannot say.
type Prediction<'r> = Result<(Observed, Option<Evaluation<'r>>), String>;

fn raised(class: impl ToString, message: String) -> Observed {
    Observed::Raised { class: class.to_string(), message, traceback: None }
}

pub(super) fn predict<'r>(reference: Option<&'r Reference>, program: &Program) -> Result<Prediction<'r>> {
    let (api, unmodelled) = (program.api(), || Ok(Err("the reference does not model it".to_owned())));
    let Some(reference) = reference else { return unmodelled() };
    // The reference takes a name that it does not list for absent, and the package has many more.
    if reference.catalog.index(api).is_none() && !names::is_listed(api) && plain_operator(api).is_none() {
        return match Package::at(reference.profile().release).resolve(&format!("{ROOT}.{api}")) {
            Lookup::Missing => Ok(Ok((raised("AttributeError", format!("this release has no {api}")), None))),
            _ => unmodelled(),
        };
    }
    let evaluation = match reference.evaluate(program) {
        Ok(evaluation) => evaluation,
        Err(error @ Error::Spec(_)) => return Err(error.into()),
        Err(Error::Unmodelled(_)) => return unmodelled(),
        Err(error) => return Ok(Err(error.to_string())),
    };
    let observed = match &evaluation.outcome {
        _ if evaluation.failed_in_setup => return Ok(Err(NO_INPUTS.to_owned())),
        Outcome::Undefined(why) => return Ok(Err(format!("its result is undefined: {why}"))),
        Outcome::Value(value) => Observed::Value(value.clone()),
        Outcome::Rejected(refusal) | Outcome::Unsupported { refusal, .. } => {
            raised(refusal.class, refusal.reason.clone())
        }
    };
    Ok(Ok((observed, Some(evaluation))))
}

/// How a site's calls differ between two releases.
pub(crate) enum Forecast {
    /// Some call could not be evaluated, and none differs.
    Unknown,
    Same,
    Differs {
        kind: ChangeKind,
        /// The call, with dtypes and shapes for its tensors.
        call: String,
        /// Such as `returns float32[2, 300]`, for each release.
        sides: [String; 2],
    },
}

impl Trace {
    pub fn forecast(&self, sites: &[&Site], releases: [&Reference; 2]) -> Result<Forecast> {
        let mut is_complete = sites.iter().all(|site| !site.kept.is_empty() && site.left_out.is_empty());
        for &frame in sites.iter().flat_map(|site| &site.kept) {
            let case = Case::read(self, frame)?;
            let program = without_parameters(&case.program);
            let [before, after] = releases.map(|reference| predict(Some(reference), &program));
            let (Ok((before, _)), Ok((after, evaluation))) = (before?, after?) else {
                is_complete = false;
                continue;
            };
            if let Some(kind) = kind_between(&before, &after, evaluation.map(|it| it.accuracy()).unwrap_or_default()) {
                let sides = [(&before, &after), (&after, &before)].map(|(side, other)| describe(&case, side, other));
                return Ok(Forecast::Differs { kind, call: outline::call(&case.call), sides });
            }
        }
        Ok(if is_complete && !sites.is_empty() { Forecast::Same } else { Forecast::Unknown })
    }
}

/// The first part of `side` that `other` does not share.
fn describe(case: &Case, side: &Observed, other: &Observed) -> String {
    let Observed::Value(value) = side else { return format!("raises {side}") };
    let shared = if let Observed::Value(other) = other { parts(other) } else { &[] };
    match parts(value).iter().zip(shared).position(|(own, other)| own != other) {
        None | Some(0) => format!("returns {}", outline::value(&parts(value)[0])),
        Some(part) => format!("leaves {} as {}", case.parts[part], outline::value(&parts(value)[part])),
    }
}
