//! Judges one API's cases, and gathers its failures by cause.

use std::collections::BTreeSet;

use super::excuse::{self, Trial};
use super::ledger::{self, Ledger};
use super::results::{ApiResult, Failure, Idle, Stale};
use super::{Judge, presence};
use crate::call::{Program, Step};
use crate::compare::{Cause, Difference};
use crate::reference::Evaluation;
use crate::spec::accepted::Mark;
use crate::spec::expectations::{self, Expectation, Leeway};
use crate::target::Observed;
use crate::{Error, Outcome};

/// How many outcomes of an API are kept, to see afterwards which release they fit best.
const MAX_KEPT: usize = 400;
/// What makes every input.
const CONSTRUCTOR: &str = "Tensor.__init__";

pub(super) enum Verdict {
    Agrees,
    /// Both raise, with different classes.
    OtherClass,
    /// It differs, and these entries cover that.
    Known(Difference, Vec<usize>),
    /// An expectation would cover it, but for this reason it is worse than what was accepted.
    Worse(Difference, String),
    Fails(Difference),
}

impl Verdict {
    /// The difference, if it fails the run.
    pub fn failure(&self) -> Option<&Difference> {
        match self {
            Verdict::Worse(difference, _) | Verdict::Fails(difference) => Some(difference),
            Verdict::Agrees | Verdict::OtherClass | Verdict::Known(..) => None,
        }
    }
}

/// What became of an entry in one API.
#[derive(Clone, Copy, Default)]
struct Use {
    /// Whether a case that it concerns ran.
    was_tried: bool,
    has_covered: bool,
}

pub(super) struct Tally<'a> {
    judge: &'a Judge<'a>,
    /// The known defects that name this API, then the user's expectations.
    entries: Vec<&'a Expectation>,
    defects: usize,
    uses: Vec<Use>,
    kept: Vec<(Program, Observed)>,
    /// The APIs that the cases call, those around the subject too.
    called: BTreeSet<String>,
    pub ledger: Ledger<'a>,
    /// Whether the target may not have the API at all.
    pub may_lack: bool,
    pub result: ApiResult,
}

impl<'a> Tally<'a> {
    pub fn new(judge: &'a Judge<'a>, api: &str) -> Self {
        let mode = judge.reference.profile().mode;
        let about = |entries, build: String| expectations::about(entries, api, &build, mode, judge.gradients);
        let mut entries = about(judge.defects, judge.build_for_defects());
        for assumed in judge.assumed_builds().into_iter().flat_map(|build| about(judge.defects, build.to_owned())) {
            entries.extend(entries.iter().all(|&known| !std::ptr::eq(known, assumed)).then_some(assumed));
        }
        let defects = entries.len();
        entries.extend(about(judge.expectations, judge.build.clone()));
        Tally {
            judge,
            uses: vec![Use::default(); entries.len()],
            entries,
            defects,
            kept: Vec::new(),
            called: BTreeSet::new(),
            ledger: Ledger::empty(),
            may_lack: false,
            result: ApiResult::new(api),
        }
    }

    /// Looks up how the cases ended when they were accepted. `calls` gives the first so many that are in scope.
    pub fn recall<I: Iterator<Item = (usize, Program)>>(&mut self, calls: impl FnOnce(usize) -> I) {
        let (api, against) = (&self.result.api, self.judge.against(&self.result.api));
        let rows = self.judge.accepted.iter().filter(|row| row.api == *api && row.against == against);
        self.ledger = Ledger::new(rows.collect(), self.judge.seed, calls);
    }

    /// As [`Judge::evaluate`], counting the case.
    pub fn admit(&mut self, program: &Program) -> Result<Option<Evaluation<'a>>, Error> {
        let evaluation = self.judge.evaluate(program)?;
        self.result.cases += 1;
        self.result.skipped += usize::from(evaluation.is_none());
        if self.judge.is_accepting {
            self.ledger.drawn(program);
            let apis = program
                .steps
                .iter()
                .filter_map(|step| if let Step::Call(call) = step { Some(call.api.clone()) } else { None });
            self.called.extend(apis.chain([program.api(), CONSTRUCTOR].map(str::to_owned)));
        }
        Ok(evaluation)
    }

    /// The verdict on a call that is none of the API's numbered cases.
    pub fn judge(&self, program: &Program, evaluation: &Evaluation, observed: &Observed) -> Result<Verdict, Error> {
        let trial = Trial { reference: &self.judge.reference, program, evaluation, observed };
        // That a missing API raises is no refusal of the call.
        let is_missing = self.may_lack && presence::lacks_name(evaluation, observed);
        let difference = if is_missing { Some(Cause::Missing.into()) } else { self.judge.difference(&trial)? };
        Ok(self.verdict(&trial, difference))
    }

    /// The verdict on a numbered case, which may not be worse than when it was accepted.
    pub fn judge_case(
        &self,
        case: usize,
        program: &Program,
        evaluation: &Evaluation,
        observed: &Observed,
    ) -> Result<Verdict, Error> {
        let verdict = self.judge(program, evaluation, observed)?;
        Ok(match &verdict {
            Verdict::Known(difference, entries) if self.has_expectation(entries) => {
                let objection = self.objection(case, ledger::mark(evaluation, observed, difference));
                objection.map(|why| Verdict::Worse(difference.clone(), why)).unwrap_or(verdict)
            }
            _ => verdict,
        })
    }

    /// Why `case` may not end as `mark`. While failures are being accepted, it may end in any way.
    pub fn objection(&self, case: usize, mark: Mark) -> Option<String> {
        self.ledger.objection(case, mark).filter(|_| !self.judge.is_accepting)
    }

    /// Whether one of `entries` is the user's own, and no known defect.
    pub fn has_expectation(&self, entries: &[usize]) -> bool {
        entries.iter().any(|&entry| entry >= self.defects)
    }

    pub fn verdict(&self, trial: &Trial, difference: Option<Difference>) -> Verdict {
        match difference {
            None => Verdict::Agrees,
            Some(difference) if difference.cause == Cause::Class && !self.judge.strict_classes => Verdict::OtherClass,
            Some(difference) => match trial.cover(&self.entries, &difference) {
                Some(entries) => Verdict::Known(difference, entries),
                None => Verdict::Fails(difference),
            },
        }
    }

    /// The failure as reports show it, if `verdict` is one.
    pub fn describe(
        &self,
        case: usize,
        program: &Program,
        evaluation: &Evaluation,
        observed: &Observed,
        verdict: &Verdict,
    ) -> Option<Failure> {
        let of = |difference| Failure { case, ..Failure::of(program, evaluation, observed, difference) };
        match verdict {
            Verdict::Agrees | Verdict::OtherClass => None,
            Verdict::Fails(difference) => Some(of(difference)),
            Verdict::Worse(difference, why) => Some(Failure { worse: Some(why.clone()), ..of(difference) }),
            Verdict::Known(difference, entries) => {
                let reason = self.loosest(entries).map(|entry| entry.reason.clone());
                Some(Failure { expected: true, reason, ..of(difference) })
            }
        }
    }

    fn loosest(&self, entries: &[usize]) -> Option<&'a Expectation> {
        entries.iter().rev().map(|&entry| self.entries[entry]).max_by_key(|entry| entry.leeway())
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
        for (entry, used) in self.entries.iter().zip(&mut self.uses).skip(self.defects) {
            used.was_tried |= excuse::concerns(entry, evaluation);
        }
        self.result.returned += usize::from(matches!(evaluation.outcome, Outcome::Value(_)));
        self.result.other_class += usize::from(matches!(verdict, Verdict::OtherClass));
        let mut let_off = None;
        if let Verdict::Known(difference, entries) = &verdict {
            entries.iter().for_each(|&entry| self.uses[entry].has_covered = true);
            let_off = self.has_expectation(entries).then_some(difference);
            *match self.loosest(entries).map(Expectation::leeway) {
                Some(Leeway::Bounded) => &mut self.result.bounded,
                _ if let_off.is_some() => &mut self.result.accepted,
                Some(Leeway::Predicted) => &mut self.result.predicted,
                _ => &mut self.result.excused,
            } += 1;
        }
        let mark = let_off.or(verdict.failure()).map(|difference| ledger::mark(evaluation, &observed, difference));
        self.ledger.ended(case, mark, let_off.is_some());
        let failure = self.describe(case, program, evaluation, &observed, &verdict);
        if self.kept.len() < MAX_KEPT {
            self.kept.push((program.clone(), observed));
        }
        self.result.add(evaluation.subject.as_ref().and_then(|subject| subject.dtype), failure)
    }

    /// Counts a case that the target's other failures keep from being judged.
    pub fn block(&mut self, case: usize) {
        self.result.skipped += 1;
        self.result.blocked += 1;
        self.ledger.ended(case, Some(Mark::Blocked), false);
    }

    pub fn finish(mut self) -> Result<ApiResult, Error> {
        let (judge, api) = (self.judge, self.result.api.clone());
        if !self.ledger.is_of_other_seeds(judge.seed) {
            self.note_unused_entries()?;
        }
        self.result.outdated = !judge.is_accepting && self.ledger.is_outdated(judge.seed);
        let commonest = self.result.failures.iter().filter(|failure| failure.expected).max_by_key(|it| it.count);
        if let Some((failure, why)) = commonest.zip(self.ledger.excess().filter(|_| !judge.is_accepting)) {
            self.result.failures.push(Failure { expected: false, reason: None, worse: Some(why), ..failure.clone() });
        }
        if self.result.unexpected().next().is_some() && !judge.gradients && !judge.is_own_build {
            for reference in &judge.releases {
                let disagrees = |(program, observed): &&(Program, Observed)| {
                    let Ok(evaluation) = &reference.evaluate(program) else { return false };
                    Trial { reference, program, evaluation, observed }.is_surprising(&self.entries)
                };
                let count = self.kept.iter().filter(disagrees).count();
                self.result.disagreements.insert(reference.profile().release(), count);
            }
        }
        let row = judge.is_accepting.then(|| (self.ledger.row(&api, &judge.against(&api), judge.seed), self.called));
        Ok(ApiResult { row, ..self.result })
    }

    /// An entry that names this API and covered nothing is stale. One that names it by a glob may still be needed for
    /// another API, which only the whole run can tell.
    fn note_unused_entries(&mut self) -> Result<(), Error> {
        let unused = self.entries.iter().zip(&self.uses).filter(|(_, used)| !used.has_covered);
        for (&entry, used) in unused {
            let Some(place) = self.judge.expectations.iter().position(|known| std::ptr::eq(known, entry)) else {
                continue;
            };
            let stale = Stale { entry: place, reason: entry.reason.clone() };
            if entry.api.0.iter().any(|glob| glob.text() == self.result.api) {
                self.result.stale.extend(used.was_tried.then_some(stale));
                continue;
            }
            let is_reached = |api: &&str| self.judge.scope.has(api) && entry.reaches_by_glob(api);
            let mut of = 0;
            for api in self.judge.reference.catalog.names().filter(is_reached) {
                of += usize::from(self.judge.has(api)?);
            }
            self.result.idle.push(Idle { stale, of, was_tried: used.was_tried });
        }
        Ok(())
    }
}
