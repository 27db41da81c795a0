//! Holds a target, or the reference, to what a trace recorded.

use std::sync::Arc;

use anyhow::Result;

use super::case::{Case, parts, without_parameters};
use super::file::{Site, Trace};
use super::forecast::{NO_INPUTS, predict};
use super::results::{Departure, Explanation, Verdict};
use super::{outline, policy};
use crate::call::{Program, Step};
use crate::compare::{Cause, Departed, Noise};
use crate::diff::{ChangeKind, Explainer};
use crate::run::excuse::may_excuse;
use crate::spec::expectations::{self, Expectation};
use crate::spec::{Catalog, releases};
use crate::target::{Observed, Target};
use crate::{Mode, Profile, Reference, Value};

/// One end of a replay.
struct End {
    /// The version of upstream's build, which has known defects.
    build: Option<String>,
    /// None for a version that the specs do not know.
    reference: Option<Reference>,
}

pub(crate) struct Replay<'a> {
    trace: &'a Trace,
    catalog: Arc<Catalog>,
    defects: Vec<Expectation>,
    from: End,
    to: End,
    /// Gives the accuracy rules.
    latest: Reference,
    explainer: Option<Explainer>,
}

/// How two outcomes of a case differ, before anything is asked about why.
enum Contrast {
    Same,
    Raises,
    Returns,
    /// In the part of the case at this place.
    Value(usize, Departed),
}

impl<'a> Replay<'a> {
    /// `to` is the release replayed on, if it is known, and `build` its version, if it is one of upstream's builds.
    pub fn new(trace: &'a Trace, catalog: &Arc<Catalog>, to: Option<Profile>, build: Option<String>) -> Result<Self> {
        let origin = &trace.build;
        let from = releases()?.select(&origin.version).ok().map(|it| Profile::of(it).enable_mint(origin.enable_mint));
        let from = from.and_then(|from| {
            Reference::at(catalog, from).or_else(|_| Reference::at(catalog, from.enable_mint(false))).ok()
        });
        let latest = releases()?.all().next_back().map(Profile::of);
        let ends = from.as_ref().map(Reference::profile).zip(to).filter(|(from, to)| from != to);
        Ok(Replay {
            trace,
            catalog: catalog.clone(),
            defects: catalog.known_defects()?,
            from: End { build: Some(origin.version.clone()).filter(|_| !origin.is_reference), reference: from },
            to: End { build, reference: to.map(|to| Reference::at(catalog, to)).transpose()? },
            latest: Reference::at(catalog, latest.ok_or_else(|| anyhow::anyhow!("no release is known"))?)?,
            explainer: ends.map(|(from, to)| Explainer::new(catalog, from, to)).transpose()?,
        })
    }

    fn each_case(&self, site: &Site, mut judge: impl FnMut(&Case) -> Result<Verdict>) -> Result<Vec<Verdict>> {
        let verdict = |&frame| {
            let case = Case::read(self.trace, frame)?;
            match policy::objection(&case.call, &self.catalog) {
                Some(objection) => Ok(Verdict::Unjudged(objection.to_owned())),
                None => judge(&case),
            }
        };
        site.kept.iter().map(verdict).collect()
    }

    /// A verdict for each kept call of `site`.
    pub fn on_target(&self, site: &Site, target: &mut Target) -> Result<Vec<Verdict>> {
        target.expect_large_replies();
        self.each_case(site, |case| {
            let first = target.run(&case.program)?;
            let contrast = self.contrast(case, &case.recorded, &first);
            if first == Observed::TimedOut || matches!(contrast, Contrast::Same) {
                return Ok(self.verdict(case, &first, contrast));
            }
            // An earlier call may have poisoned the process.
            let observed = target.confirm(&case.program)?;
            let contrast = self.contrast(case, &case.recorded, &observed);
            let doubt = match &contrast {
                Contrast::Raises => fault_in_set_up(case, target)?,
                Contrast::Value(_, departed) if departed.cause == Cause::Values && !self.has_spec(case) => {
                    let varies =
                        |other: &Observed| matches!(self.contrast(case, &observed, other), Contrast::Value(..));
                    (varies(&first) || varies(&target.run(&case.program)?))
                        .then_some("its values vary from run to run; its dtype and shape are the same")
                }
                _ => None,
            };
            Ok(doubt.map_or_else(|| self.verdict(case, &observed, contrast), |it| Verdict::Unjudged(it.to_owned())))
        })
    }

    /// As [`on_target`](Self::on_target), with the reference in the target's place.
    pub fn on_reference(&self, site: &Site) -> Result<Vec<Verdict>> {
        self.each_case(site, |case| {
            let program = without_parameters(&case.program);
            let (observed, evaluation) = match predict(self.to.reference.as_ref(), &program)? {
                Ok(predicted) => predicted,
                Err(reason) => return Ok(Verdict::Unjudged(reason)),
            };
            let contrast = self.contrast(case, &case.recorded, &observed);
            let doubt = match contrast {
                Contrast::Same => {
                    let is_new = |it: &Expectation| {
                        !self.from.build.as_ref().is_some_and(|from| it.applies_to(from, Mode::Eager))
                    };
                    let may_hit =
                        |it: &&Expectation| is_new(it) && evaluation.as_ref().is_some_and(|call| may_excuse(it, call));
                    let defect = self.defects_of(&self.to, case).into_iter().find(may_hit);
                    defect.map(|defect| format!("a known defect may hit it: {}", defect.reason.trim()))
                }
                // The reference says that nothing changed, so it is wrong about the traced build, or that build is.
                _ if predict(self.from.reference.as_ref(), &program)?
                    .is_ok_and(|(before, _)| matches!(self.contrast(case, &before, &observed), Contrast::Same)) =>
                {
                    Some(
                        "the reference has no change here, but differs from the traced build, which may have a defect"
                            .to_owned(),
                    )
                }
                _ => None,
            };
            Ok(doubt.map_or_else(|| self.verdict(case, &observed, contrast), Verdict::Unjudged))
        })
    }

    fn references(&self) -> Vec<&Reference> {
        let ends: Vec<&Reference> =
            [&self.from, &self.to].into_iter().filter_map(|end| end.reference.as_ref()).collect();
        if ends.is_empty() { vec![&self.latest] } else { ends }
    }

    fn is_one_build(&self) -> bool {
        self.from.build.is_some() && self.from.build == self.to.build
    }

    fn has_spec(&self, case: &Case) -> bool {
        self.catalog.index(case.call.api()).is_some()
    }

    fn defects_of(&self, end: &End, case: &Case) -> Vec<&Expectation> {
        let about = |build: &String| expectations::about(&self.defects, case.call.api(), build, Mode::Eager, false);
        end.build.as_ref().map(about).unwrap_or_default()
    }

    fn contrast(&self, case: &Case, before: &Observed, after: &Observed) -> Contrast {
        let (before, after) = match (before, after) {
            (Observed::Value(before), Observed::Value(after)) => (parts(before), parts(after)),
            (Observed::Value(_), _) => return Contrast::Raises,
            (_, Observed::Value(_)) => return Contrast::Returns,
            _ => return Contrast::Same,
        };
        let defects = [&self.from, &self.to].into_iter().flat_map(|end| self.defects_of(end, case));
        let noise = Noise {
            program: &without_parameters(&case.call),
            references: &self.references(),
            bounds: &defects.filter_map(|defect| defect.bound).collect::<Vec<_>>(),
            spans_builds: self.from.build.is_some() && self.to.build.is_some() && !self.is_one_build(),
            is_random: policy::is_random(&case.call),
        };
        let departs = |part: usize| {
            let departed = noise.departure(before.get(part)?, after.get(part).unwrap_or(&Value::None), part == 0)?;
            Some(Contrast::Value(part, departed))
        };
        (0..case.parts.len()).find_map(departs).unwrap_or(Contrast::Same)
    }

    fn verdict(&self, case: &Case, observed: &Observed, contrast: Contrast) -> Verdict {
        let (kind, summary, part) = match &contrast {
            _ if *observed == Observed::TimedOut => {
                return Verdict::Unjudged("it did not return in time; raise --timeout".to_owned());
            }
            Contrast::Same if policy::is_random(&case.call) => return Verdict::SameForm,
            Contrast::Same => return Verdict::Same,
            // Some calls refuse a view, and within one build nothing else can have made the difference.
            _ if case.had_view && (matches!(contrast, Contrast::Returns) || self.is_one_build()) => {
                return Verdict::Unjudged("an input was a view, and is replayed as a copy".to_owned());
            }
            Contrast::Raises if matches!(observed, Observed::Crashed(_)) => {
                (ChangeKind::Breaks, "now crashes".to_owned(), 0)
            }
            Contrast::Raises => (ChangeKind::Breaks, "now raises".to_owned(), 0),
            Contrast::Returns => (ChangeKind::Added, "raised, and now returns".to_owned(), 0),
            Contrast::Value(0, departed) => (ChangeKind::Silent, departed.cause.describe().to_owned(), 0),
            Contrast::Value(part, _) => (ChangeKind::Silent, format!("leaves {} different", case.parts[*part]), *part),
        };
        let [mut before, mut after] = [&case.recorded, observed].map(|side| match side {
            Observed::Value(value) => outline::value(parts(value).get(part).unwrap_or(value)),
            other => other.to_string(),
        });
        if let Contrast::Value(_, Departed { worst: Some(worst), count, total, .. }) = &contrast {
            let at = sporecheck_kernels::shape::unravel(worst.index, &worst.shape);
            let [was, is] = [worst.expected, worst.actual].map(|number| Value::element_text(worst.dtype, number));
            if !before.contains(&was) || !after.contains(&is) {
                before += &format!(", with {was} at {at:?}");
                after += &format!(", with {is} at {at:?}; {count} of {total} elements differ");
            }
        }
        Verdict::Differs(Box::new(Departure {
            kind,
            summary,
            call: outline::call(&case.call),
            reproducer: outline::reproducer(if part == 0 { &case.call } else { &case.program }),
            before,
            after,
            change: self.explain(case, kind),
        }))
    }

    fn explain(&self, case: &Case, kind: ChangeKind) -> Option<Explanation> {
        let change = self.explainer.as_ref()?.explain(&without_parameters(&case.program), kind)?;
        let crate::diff::Change { release, summary, portable, evidence, .. } = change;
        Some(Explanation { release, summary, portable, evidence })
    }
}

/// What keeps `target` from getting as far as the user's call, if that is why the case raises. A constructor that
/// raises is the user's call too.
fn fault_in_set_up(case: &Case, target: &mut Target) -> Result<Option<&'static str>> {
    let mut works = |program: Program| -> Result<bool> {
        Ok(program.steps.is_empty() || matches!(target.confirm(&program)?, Observed::Value(_)))
    };
    let mut set_up = case.set_up(case.call.subject);
    if works(set_up.clone())? {
        return Ok(None);
    }
    let Some(first_instance) = set_up.steps.iter().position(|step| matches!(step, Step::New(_))) else {
        return Ok(Some(NO_INPUTS));
    };
    for step in &mut set_up.steps {
        if let Step::New(made) = step {
            made.parameters.clear();
        }
    }
    if works(set_up)? {
        return Ok(Some("its parameters have other names or shapes there"));
    }
    Ok((!works(case.set_up(first_instance))?).then_some(NO_INPUTS))
}
