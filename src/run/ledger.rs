//! Keeps accepted failures from growing: each case is held to how it ended when they were accepted.

use indexmap::IndexMap;

use crate::call::Program;
use crate::compare::{self, Difference, Wrong};
use crate::reference::Evaluation;
use crate::spec::accepted::{Accepted, Cases, Harm, Mark};
use crate::target::Observed;
use crate::{Outcome, Value};

/// An error past this share of the right number is no matter of rounding.
const GROSS: f64 = 1.0 / 64.0;
/// On cases that were never accepted, how many standard deviations the count of known failures may rise by.
const DEVIATIONS: f64 = 5.0;

/// One API's accepted cases, and how they end this time.
pub(super) struct Ledger<'a> {
    /// The row for these very calls, and the first case that it does not reach.
    exact: Option<(&'a Accepted, usize)>,
    /// The rows for this profile and scope, whatever calls they had.
    alike: Vec<&'a Accepted>,
    /// Of the cases that `exact` does not reach: how many ran, and how many of those expectations let off.
    unseen: (usize, usize),
    calls: crc32fast::Hasher,
    cases: usize,
    failing: IndexMap<Mark, Cases>,
}

impl<'a> Ledger<'a> {
    /// `rows` are those for one API, profile and scope. `calls` gives the cases of this run, as far as they go.
    pub fn new<I: Iterator<Item = (usize, Program)>>(
        rows: Vec<&'a Accepted>,
        seed: Option<u64>,
        calls: impl FnOnce(usize) -> I,
    ) -> Ledger<'a> {
        let exact = rows.iter().copied().find(|row| row.seed == seed).and_then(|row| {
            let (mut sum, mut end) = (crc32fast::Hasher::new(), 0);
            for (case, program) in calls(row.cases) {
                sum.update(program.to_string().as_bytes());
                end = case + 1;
            }
            (sum.finalize() == row.calls).then_some((row, end))
        });
        Ledger { exact, alike: rows, ..Ledger::empty() }
    }

    pub fn empty() -> Ledger<'a> {
        let (calls, failing) = Default::default();
        Ledger { exact: None, alike: Vec::new(), unseen: (0, 0), calls, cases: 0, failing }
    }

    /// Whether cases were accepted at this seed, and were other calls than today's.
    pub fn is_outdated(&self, seed: Option<u64>) -> bool {
        self.exact.is_none() && self.alike.iter().any(|row| row.seed == seed)
    }

    /// Whether failures were accepted at other seeds only. This one may simply not meet them.
    pub fn is_of_other_seeds(&self, seed: Option<u64>) -> bool {
        self.alike.iter().all(|row| row.seed != seed) && self.alike.iter().any(|row| row.count() > 0)
    }

    /// How `case` ended when it was accepted, where it was: `Some(None)` is a pass.
    pub fn then(&self, case: usize) -> Option<Option<Mark>> {
        self.exact.filter(|(_, end)| case < *end).map(|(row, _)| row.mark(case))
    }

    /// Why `case` may not end as `mark`, whatever expectation covers that.
    pub fn objection(&self, case: usize, mark: Mark) -> Option<String> {
        match self.then(case)? {
            None => Some("it passed when the failures were accepted".to_owned()),
            Some(then) => (!then.allows(mark)).then(|| format!("it was accepted as `{then}`, and is now `{mark}`")),
        }
    }

    /// Notes a call of this run, for the row that will be written.
    pub fn drawn(&mut self, program: &Program) {
        self.calls.update(program.to_string().as_bytes());
        self.cases += 1;
    }

    /// Notes how a case ended, and whether an expectation let it off.
    pub fn ended(&mut self, case: usize, mark: Option<Mark>, is_let_off: bool) {
        if self.then(case).is_none() {
            self.unseen = (self.unseen.0 + 1, self.unseen.1 + usize::from(is_let_off));
        }
        if let Some(mark) = mark {
            self.failing.entry(mark).or_default().push(case);
        }
    }

    /// Why the cases that were never accepted fail too often for chance to explain it, if they do.
    pub fn excess(&self) -> Option<String> {
        let (failed, of) = self.alike.iter().fold((0, 0), |(failed, of), row| (failed + row.count(), of + row.cases));
        let (ran, let_off) = self.unseen;
        // Both shares are samples, and the accepted one may be 0.
        let (share, ran_f) = ((failed + 1) as f64 / (of + 2) as f64, ran as f64);
        let deviation = (ran_f * share * (1.0 - share) * (1.0 + ran_f / of as f64)).sqrt();
        (of > 0 && let_off as f64 > ran_f * share + DEVIATIONS * deviation)
            .then(|| format!("{let_off} of {ran} cases now fail as expected, where {failed} of {of} were accepted"))
    }

    pub fn row(self, api: &str, against: &str, seed: Option<u64>) -> Accepted {
        let Ledger { calls, cases, failing, .. } = self;
        Accepted { api: api.to_owned(), against: against.to_owned(), seed, cases, calls: calls.finalize(), failing }
    }
}

/// How a case fell short. A result of the wrong dtype or shape still has numbers, and they may not get worse either.
pub(super) fn mark(evaluation: &Evaluation, observed: &Observed, difference: &Difference) -> Mark {
    let reframed = || match (&evaluation.outcome, observed) {
        (Outcome::Value(expected) | Outcome::Unsupported { value: expected, .. }, Observed::Value(actual)) => {
            compare::values(expected, &in_frame_of(expected, actual)?, evaluation.accuracy())
        }
        _ => None,
    };
    let harm = match difference.elements.is_empty() {
        true => reframed().map(|difference| harm(&difference.elements)).unwrap_or_default(),
        false => harm(&difference.elements),
    };
    Mark::Failed(difference.cause, harm)
}

fn harm(wrong: &[Wrong]) -> Harm {
    let worst = wrong.iter().map(|it| it.ulps).filter(|ulps| ulps.is_finite()).reduce(f64::max);
    let is_slight = |it: &&Wrong| it.ulps.is_finite() && it.absolute() <= GROSS * it.expected.complex().norm();
    Harm {
        power: worst.map(|ulps| ulps.log2().ceil() as u32),
        gross: wrong.len() - wrong.iter().filter(is_slight).count(),
    }
}

/// The numbers of `actual` with the structure, dtypes and shapes of `expected`, if there are as many.
fn in_frame_of(expected: &Value, actual: &Value) -> Option<Value> {
    let all = |items: &[Value]| {
        let given = actual.items().filter(|given| given.len() == items.len())?;
        items.iter().zip(given).map(|(item, given)| in_frame_of(item, given)).collect::<Option<Vec<_>>>()
    };
    match (expected, actual) {
        (Value::Tensor(frame), Value::Tensor(given) | Value::Array(given) | Value::NumpyScalar(given)) => {
            Some(given.cast(frame.dtype()).reshape(frame.shape()).ok()?.into())
        }
        (Value::Tuple(items), _) => all(items).map(Value::Tuple),
        (Value::List(items), _) => all(items).map(Value::List),
        _ => Some(actual.clone()),
    }
}
