//! Judges one API's cases, and gathers its failures by cause.

use sporecheck_kernels::shape;

use super::results::{ApiResult, Element, Failure, Stale};
use super::{Judge, excuse};
use crate::call::Program;
use crate::compare::{self, Cause, Difference};
use crate::reference::Evaluation;
use crate::spec::expectations::{self, Expectation};
use crate::target::Observed;
use crate::{Error, Outcome, Value};

/// How many outcomes of an API are kept, to see afterwards which release they fit best.
const MAX_KEPT: usize = 400;

pub(super) enum Verdict {
    Agrees,
    /// Both raise, with different classes.
    OtherClass,
    /// It differs, and these entries cover that.
    Known(Difference, Vec<usize>),
    Fails(Difference),
}

pub(super) struct Tally<'a> {
    judge: &'a Judge<'a>,
    /// The known defects that name this API, then the user's expectations.
    entries: Vec<&'a Expectation>,
    defects: usize,
    /// For each entry, whether a case that it concerns ran, and whether it covered a failure.
    used: Vec<(bool, bool)>,
    kept: Vec<(Program, Observed)>,
    pub result: ApiResult,
}

impl<'a> Tally<'a> {
    pub fn new(judge: &'a Judge<'a>, api: &str) -> Self {
        let mode = judge.reference.profile().mode;
        let about = |entries| expectations::about(entries, api, &judge.build, mode, judge.gradients);
        let mut entries = about(judge.defects);
        let defects = entries.len();
        entries.extend(about(judge.expectations));
        Tally {
            judge,
            used: vec![(false, false); entries.len()],
            entries,
            defects,
            kept: Vec::new(),
            result: ApiResult::new(api),
        }
    }

    /// What the reference makes of `program`, or nothing if there is no outcome to hold a target to.
    pub fn evaluate(&self, program: &Program) -> Result<Option<Evaluation<'a>>, Error> {
        match self.judge.reference.evaluate(program) {
            Ok(evaluation) => Ok((!evaluation.failed_in_setup && !matches!(evaluation.outcome, Outcome::Undefined(_)))
                .then_some(evaluation)),
            Err(Error::Call(_) | Error::Limit(_) | Error::Unmodelled(_)) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// As [`evaluate`](Self::evaluate), counting the case.
    pub fn admit(&mut self, program: &Program) -> Result<Option<Evaluation<'a>>, Error> {
        let evaluation = self.evaluate(program)?;
        self.result.cases += 1;
        self.result.skipped += usize::from(evaluation.is_none());
        Ok(evaluation)
    }

    pub fn judge(&self, program: &Program, evaluation: &Evaluation, observed: &Observed) -> Result<Verdict, Error> {
        Ok(self.verdict(evaluation, self.judge.difference(program, evaluation, observed)?))
    }

    pub fn verdict(&self, evaluation: &Evaluation, difference: Option<Difference>) -> Verdict {
        match difference {
            None => Verdict::Agrees,
            Some(difference) if difference.cause == Cause::Class && !self.judge.strict_classes => Verdict::OtherClass,
            Some(difference) => match excuse::cover(&self.entries, evaluation, &difference) {
                Some(entries) => Verdict::Known(difference, entries),
                None => Verdict::Fails(difference),
            },
        }
    }

    /// The failure as reports show it.
    pub fn describe(
        &self,
        case: usize,
        program: &Program,
        evaluation: &Evaluation,
        observed: &Observed,
        difference: &Difference,
    ) -> Failure {
        let subject = evaluation.subject.as_ref();
        let element = difference.elements.first().map(|wrong| Element {
            index: shape::unravel(wrong.index, &wrong.shape).to_vec(),
            reference: Value::element_text(wrong.dtype, wrong.expected),
            target: Value::element_text(wrong.dtype, wrong.actual),
            ulp: (wrong.dtype.is_inexact() && wrong.ulps.is_finite()).then_some(wrong.ulps),
        });
        Failure {
            overload: subject
                .filter(|_| difference.cause != Cause::Missing)
                .map(|subject| subject.overload.name.clone()),
            dtypes: subject.and_then(|subject| subject.dtype).map(|dtype| dtype.to_string()).into_iter().collect(),
            case,
            element,
            worst_ulp: difference
                .elements
                .iter()
                .map(|wrong| if wrong.dtype.is_inexact() { wrong.ulps } else { f64::INFINITY })
                .reduce(f64::max)
                .filter(|ulps| ulps.is_finite()),
            ..Failure::new(difference.cause, program.to_string(), evaluation.outcome.to_string(), observed.to_string())
        }
    }

    /// Counts a judged case. Returns the place of its failure, if that is the first of its cause.
    pub fn count(
        &mut self,
        case: usize,
        program: &Program,
        evaluation: &Evaluation,
        observed: Observed,
        verdict: Verdict,
    ) -> Option<usize> {
        for (entry, used) in self.entries.iter().zip(&mut self.used).skip(self.defects) {
            used.0 |= excuse::concerns(entry, evaluation);
        }
        self.result.returned += usize::from(matches!(evaluation.outcome, Outcome::Value(_)));
        self.result.other_class += usize::from(matches!(verdict, Verdict::OtherClass));
        let failure = match &verdict {
            Verdict::Agrees | Verdict::OtherClass => None,
            Verdict::Fails(difference) => Some(self.describe(case, program, evaluation, &observed, difference)),
            Verdict::Known(difference, entries) => {
                entries.iter().for_each(|&entry| self.used[entry].1 = true);
                self.result.excused += usize::from(
                    entries.iter().any(|&entry| entry < self.defects && self.entries[entry].bound.is_none()),
                );
                let reason = entries.first().map(|&entry| self.entries[entry].reason.clone());
                Some(Failure {
                    expected: true,
                    reason,
                    ..self.describe(case, program, evaluation, &observed, difference)
                })
            }
        };
        if self.kept.len() < MAX_KEPT {
            self.kept.push((program.clone(), observed));
        }
        self.result.add(evaluation.subject.as_ref().and_then(|subject| subject.dtype), failure)
    }

    pub fn finish(mut self) -> Result<ApiResult, Error> {
        let stale = self.entries.iter().zip(&self.used).filter(|(_, used)| **used == (true, false));
        let place = |entry: &Expectation| self.judge.expectations.iter().position(|known| std::ptr::eq(known, entry));
        self.result.stale =
            stale.filter_map(|(entry, _)| Some(Stale { entry: place(entry)?, reason: entry.reason.clone() })).collect();
        if self.result.unexpected().next().is_some() && !self.judge.gradients {
            for other in &self.judge.releases {
                let disagrees = |(program, observed): &&(Program, Observed)| {
                    let Ok(evaluation) = other.evaluate(program) else { return false };
                    let difference =
                        compare::outcomes(other, program, &evaluation, observed).filter(|it| it.cause != Cause::Class);
                    difference
                        .is_some_and(|difference| excuse::cover(&self.entries, &evaluation, &difference).is_none())
                };
                self.result.disagreements.insert(other.profile().release(), self.kept.iter().filter(disagrees).count());
            }
        }
        Ok(self.result)
    }
}
