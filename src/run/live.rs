//! Checks a live target: generate, run, confirm, blame and shrink.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use proptest::strategy::ValueTree;

use super::Judge;
use super::presence::Presence;
use super::results::{ApiResult, Failure};
use super::tally::{Tally, Verdict};
use crate::call::{Program, Step, Term};
use crate::compare::Cause;
use crate::generate::{Generator, Recipe, Shrinker};
use crate::reference::Evaluation;
use crate::spec::accepted::Mark;
use crate::target::{Observed, Target, interrupted};

/// Calls spent on shrinking one cause. A crash costs a new process each time, so it gets fewer.
const SHRINK_BUDGET: usize = 150;
const CRASH_SHRINK_BUDGET: usize = 25;
/// After this many of each in one API, its other cases are skipped: they would only take time.
const MAX_TIMEOUTS: usize = 2;
const MAX_CRASHES: usize = 20;
/// Generated calls looked at for each one that is wanted, where the scope leaves some out.
const SCOPE_SEARCH: usize = 10;

/// A way to have a target run a program.
type Ask = fn(&mut Target, &Program) -> Result<Observed>;

/// Another API, whose failure keeps a case from being judged.
struct Blocker {
    api: String,
    /// Whether one of the user's expectations covers that failure.
    is_expected: bool,
}

/// Does `work` for each of `items`, each on whichever target is free. After an interrupt, returns what is done.
pub(crate) fn in_parallel<I: Sync, T: Send>(
    targets: Vec<Target>,
    items: &[I],
    work: impl Fn(&mut Target, &I) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let (next, done) = (AtomicUsize::new(0), Mutex::new(Vec::new()));
    std::thread::scope(|scope| {
        for mut target in targets {
            let (next, done, work) = (&next, &done, &work);
            scope.spawn(move || {
                while let Some((place, item)) = items.iter().enumerate().nth(next.fetch_add(1, Ordering::Relaxed)) {
                    let result = work(&mut target, item);
                    if result.is_err() {
                        next.store(items.len(), Ordering::Relaxed);
                    }
                    if let (Ok(mut done), false) = (done.lock(), result.is_err() && interrupted()) {
                        done.push((place, result));
                    }
                }
            });
        }
    });
    let mut done = done.into_inner().unwrap_or_default();
    done.sort_by_key(|(place, _)| *place);
    done.into_iter().map(|(_, result)| result).collect()
}

pub(crate) struct Campaign<'a> {
    pub judge: &'a Judge<'a>,
    pub seed: u64,
    pub cases: usize,
    /// Only this case of each API.
    pub only: Option<usize>,
}

impl Campaign<'_> {
    /// The first `count` cases that are in scope, each with the number that it has among all.
    fn draw<'g>(&'g self, generator: &'g Generator, count: usize) -> impl Iterator<Item = (usize, Recipe, Program)> {
        let all = generator.cases(self.seed, &self.judge.reference).take(count.saturating_mul(SCOPE_SEARCH));
        let built = all.enumerate().map(|(case, (recipe, program))| (case, recipe, program));
        built.filter(|(_, _, program)| self.judge.is_in_scope(program)).take(count)
    }

    /// The result for the API at `index` of the catalog, and for any other that its set-up shows to be at fault.
    pub fn check(&self, target: &mut Target, index: usize) -> Result<Vec<ApiResult>> {
        let judge = self.judge;
        let Some(generator) = Generator::new(index, &[&judge.reference], &judge.releases)? else {
            return Ok(Vec::new());
        };
        let api = judge.reference.catalog.name(index);
        let generator = match judge.scope.dtypes_of(api) {
            Some(dtypes) if dtypes.is_empty() => return Ok(vec![ApiResult::new(api)]),
            Some(dtypes) => generator.within(dtypes),
            None => generator,
        };
        let generator = if judge.gradients { generator.differentiating(&judge.reference) } else { generator };
        let has_name = target.has(&[api])?.map(|answers| answers == [true]);
        let mut tally = Tally::new(judge, api);
        tally.may_lack = has_name != Some(true);
        tally.recall(|count| self.draw(&generator, count).map(|(case, _, program)| (case, program)));
        let presence = Presence::new(has_name);
        let mut check = Check { tally, judge, generator: &generator, target, presence, blamed: Vec::new() };
        let cases = self.draw(&generator, self.only.map_or(self.cases, |only| only.saturating_add(1)));
        match check.all(cases.filter(|(case, ..)| self.only.is_none_or(|only| only == *case))) {
            Err(_) if interrupted() => {}
            other => other?,
        }
        anyhow::ensure!(!interrupted() || check.tally.result.cases > 1, "interrupted");
        let unported = check.presence.is_unported();
        if unported && judge.scope.implemented_only {
            return Ok(vec![ApiResult { unported, ..ApiResult::new(api) }]);
        }
        Ok([ApiResult { unported, ..check.tally.finish()? }].into_iter().chain(check.blamed).collect())
    }
}

struct Case<'a> {
    number: usize,
    recipe: Recipe,
    program: Program,
    evaluation: Evaluation<'a>,
}

struct Check<'a> {
    judge: &'a Judge<'a>,
    generator: &'a Generator<'a>,
    target: &'a mut Target,
    tally: Tally<'a>,
    presence: Presence,
    blamed: Vec<ApiResult>,
}

impl Check<'_> {
    fn has_given_up(&self) -> bool {
        let failures = || self.tally.result.failures.iter();
        let timeouts: usize = failures().filter(|it| it.cause == Cause::Timeout).map(|it| it.count).sum();
        let crashes: usize = failures().filter(|it| it.cause == Cause::Crash && !it.expected).map(|it| it.count).sum();
        timeouts >= MAX_TIMEOUTS || crashes >= MAX_CRASHES
    }

    /// While the target runs one case, the one before it is judged and the one after it is made.
    fn all(&mut self, cases: impl Iterator<Item = (usize, Recipe, Program)>) -> Result<()> {
        let mut running = None;
        for (number, recipe, program) in cases {
            let Some(evaluation) = self.tally.admit(&program)? else { continue };
            let mut ended = running.take().map(|case| self.target.finish().map(|it| (case, it))).transpose()?;
            // These decide whether to go on.
            let is_grave = |(_, observed): &mut _| matches!(observed, Observed::Crashed(_) | Observed::TimedOut);
            ended.take_if(is_grave).map_or(Ok(()), |(case, observed)| self.judge(case, observed))?;
            if self.has_given_up() {
                self.tally.block(number);
            } else {
                self.target.begin(&program)?;
                running = Some(Case { number, recipe, program, evaluation });
            }
            ended.map_or(Ok(()), |(case, observed)| self.judge(case, observed))?;
        }
        let Some(last) = running else { return Ok(()) };
        let observed = self.target.finish()?;
        self.judge(last, observed)
    }

    fn judge(&mut self, case: Case, mut observed: Observed) -> Result<()> {
        let Case { number: case, recipe, ref program, evaluation } = case;
        let mut verdict = self.tally.judge_case(case, program, &evaluation, &observed)?;
        if let Some(difference) = verdict.failure().filter(|_| observed != Observed::TimedOut)
            && let Some(blocker) = self.blocker(case, program)?
        {
            let Some(why) = self.tally.objection(case, Mark::Blocked).filter(|_| blocker.is_expected) else {
                self.tally.block(case);
                return Ok(());
            };
            verdict = Verdict::Worse(difference.clone(), format!("{why}, and now {} fails in it", blocker.api));
        } else if verdict.failure().is_some() {
            let failure = self.tally.describe(case, program, &evaluation, &observed, &verdict);
            // An earlier call may have poisoned the process.
            if failure.is_some_and(|failure| self.tally.result.lacks(&failure)) {
                observed = self.target.confirm(program)?;
                verdict = self.tally.judge_case(case, program, &evaluation, &observed)?;
            }
        }
        self.presence.note(&evaluation, &observed);
        // A simpler call has no number, so nothing says whether it is worse than what was accepted.
        let may_shrink = matches!(verdict, Verdict::Fails(_));
        if let Some(place) = self.tally.count(case, program, &evaluation, observed, verdict).filter(|_| may_shrink) {
            let first = self.tally.result.failures[place].clone();
            if let Some(shrunk) = self.shrink(recipe, &first)? {
                self.tally.result.failures[place] =
                    Failure { dtypes: first.dtypes, worst_ulp: first.worst_ulp, ..shrunk };
            }
        }
        Ok(())
    }

    /// The failure of `program`, when `ask` runs it, if that has the cause of `first`.
    fn fails_as(&mut self, first: &Failure, program: &Program, ask: Ask) -> Result<Option<Failure>> {
        let evaluation = self.judge.evaluate(program)?.filter(|_| self.judge.is_in_scope(program));
        let Some(evaluation) = evaluation else { return Ok(None) };
        let observed = ask(self.target, program)?;
        let verdict = self.tally.judge(program, &evaluation, &observed)?;
        let failure = self.tally.describe(first.case, program, &evaluation, &observed, &verdict);
        Ok(failure.filter(|failure| failure.has_cause_of(first)))
    }

    /// The step around the subject that fails by itself, if one does. Its failure goes to that step's API.
    fn blocker(&mut self, case: usize, program: &Program) -> Result<Option<Blocker>> {
        let was_blocked = self.tally.ledger.then(case) == Some(Some(Mark::Blocked)) && !self.judge.is_accepting;
        for control in controls(program).into_iter().filter(|control| control.api() != program.api()) {
            let (api, scope) = (control.api(), &self.judge.scope);
            let mut tally = Tally::new(self.judge, api);
            let Some(evaluation) = self.judge.evaluate(&control)? else { continue };
            let mut observed = self.target.run(&control)?;
            let mut verdict = tally.judge(&control, &evaluation, &observed)?;
            let is_reported = self.blamed.iter().any(|result| result.api == api);
            if verdict.failure().is_some() && !is_reported && !was_blocked && !scope.is_excluded(api) {
                let mut presence = Presence::new(self.target.has(&[api])?.map(|answers| answers == [true]));
                presence.note(&evaluation, &observed);
                if !(scope.implemented_only && presence.is_unported()) {
                    observed = self.target.confirm(&control)?;
                    verdict = tally.judge(&control, &evaluation, &observed)?;
                    let failure = tally.describe(case, &control, &evaluation, &observed, &verdict);
                    if let Some(failure) = failure.filter(|failure| !failure.expected) {
                        tally.result.failures.push(Failure { found_in: Some(program.api().to_owned()), ..failure });
                        self.blamed.push(tally.result.clone());
                    }
                }
            }
            let is_expected = match verdict {
                Verdict::Agrees | Verdict::OtherClass => continue,
                Verdict::Known(_, entries) => tally.has_expectation(&entries),
                Verdict::Worse(..) | Verdict::Fails(_) => false,
            };
            return Ok(Some(Blocker { api: api.to_owned(), is_expected }));
        }
        Ok(None)
    }

    /// A simpler call that fails as `first` does, in a fresh process too.
    fn shrink(&mut self, recipe: Recipe, first: &Failure) -> Result<Option<Failure>> {
        let budget = match first.cause {
            Cause::Timeout => 0,
            Cause::Crash => CRASH_SHRINK_BUDGET,
            _ => SHRINK_BUDGET,
        };
        let mut tried = vec![self.generator.build(&recipe)];
        let (mut tree, mut best) = (Shrinker::new(recipe), None);
        let mut more = tree.simplify();
        while more && tried.len() <= budget {
            let program = self.generator.build(&tree.current());
            let fails = !tried.contains(&program) && self.fails_as(first, &program, Target::run)?.is_some();
            best = if fails { Some(program.clone()) } else { best };
            if !tried.contains(&program) {
                tried.push(program);
            }
            more = if fails { tree.simplify() } else { tree.complicate() };
        }
        best.map_or(Ok(None), |best| self.fails_as(first, &best, Target::confirm))
    }
}

/// For each step of `program` but its subject, a program that tests that step alone.
fn controls(program: &Program) -> Vec<Program> {
    let control = |(place, step): (usize, &Step)| {
        let mut control = Program::default();
        match step {
            Step::Input(_) => control.result = control.push(step.clone()),
            Step::Call(_) if place < program.subject => {
                control = Program {
                    steps: program.steps[..=place].to_vec(),
                    subject: place,
                    result: Term::Step(place),
                    gradient: None,
                };
            }
            // A write through the result is tried on the first input.
            Step::Call(call) if place > program.subject && call.args.len() == 3 => {
                control.result = control.push(Step::Input(program.inputs().next()?.clone()));
                control.call(
                    &call.api,
                    [control.result.clone()].into_iter().chain(call.args[1..].iter().cloned()).collect(),
                );
                control.subject = 1;
            }
            Step::Call(_) | Step::New(_) => return None,
        }
        Some(control)
    };
    program.steps.iter().enumerate().filter_map(control).collect()
}
