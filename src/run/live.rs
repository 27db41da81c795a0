//! Checks a live target: generate, run, confirm, blame and shrink.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use anyhow::Result;
use proptest::strategy::ValueTree;

use super::Judge;
use super::results::{ApiResult, Failure};
use super::tally::{Tally, Verdict};
use crate::call::{Program, Step, Term};
use crate::compare::Cause;
use crate::generate::{Generator, Recipe, Shrinker};
use crate::target::{Observed, Target, interrupted};

/// Calls spent on shrinking one cause. A crash costs a new process each time, so it gets fewer.
const SHRINK_BUDGET: usize = 150;
const CRASH_SHRINK_BUDGET: usize = 25;
/// After this many of each in one API, its other cases are skipped: they would only take time.
const MAX_TIMEOUTS: usize = 2;
const MAX_CRASHES: usize = 20;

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
    /// The result for the API at `index` of the catalog, and for any other that its set-up shows to be at fault.
    pub fn check(&self, target: &mut Target, index: usize) -> Result<Vec<ApiResult>> {
        let judge = self.judge;
        let Some(generator) = Generator::new(index, &[&judge.reference], &judge.releases)? else {
            return Ok(Vec::new());
        };
        let api = judge.reference.catalog.name(index);
        let mut check =
            Check { tally: Tally::new(judge, api), judge, generator: &generator, target, blamed: Vec::new() };
        let cases =
            generator.recipes(self.seed, self.only.map_or(self.cases, |only| only.saturating_add(1))).enumerate();
        for (case, recipe) in cases.skip(self.only.unwrap_or(0)) {
            match check.case(case, recipe) {
                Err(_) if interrupted() => break,
                other => other?,
            }
        }
        anyhow::ensure!(!interrupted() || check.tally.result.cases > 1, "interrupted");
        Ok([check.tally.finish()?].into_iter().chain(check.blamed).collect())
    }
}

struct Check<'a> {
    judge: &'a Judge<'a>,
    generator: &'a Generator<'a>,
    target: &'a mut Target,
    tally: Tally<'a>,
    blamed: Vec<ApiResult>,
}

impl Check<'_> {
    fn has_given_up(&self) -> bool {
        let failures = || self.tally.result.failures.iter();
        let timeouts: usize = failures().filter(|it| it.cause == Cause::Timeout).map(|it| it.count).sum();
        let crashes: usize = failures().filter(|it| it.cause == Cause::Crash && !it.expected).map(|it| it.count).sum();
        timeouts >= MAX_TIMEOUTS || crashes >= MAX_CRASHES
    }

    fn case(&mut self, case: usize, recipe: Recipe) -> Result<()> {
        let program = self.generator.build(&recipe);
        let Some(evaluation) = self.tally.admit(&program)? else { return Ok(()) };
        if self.has_given_up() {
            self.tally.result.skipped += 1;
            return Ok(());
        }
        let mut observed = self.target.run(&program)?;
        let mut verdict = self.tally.judge(&program, &evaluation, &observed)?;
        if let Verdict::Fails(difference) = &verdict {
            // An earlier call may have poisoned the process.
            if self.tally.result.lacks(&self.tally.describe(case, &program, &evaluation, &observed, difference)) {
                self.target.refresh()?;
                observed = self.target.run(&program)?;
                verdict = self.tally.judge(&program, &evaluation, &observed)?;
            }
        }
        if matches!(verdict, Verdict::Fails(_))
            && observed != Observed::TimedOut
            && self.blames_another(case, &program)?
        {
            self.tally.result.skipped += 1;
            return Ok(());
        }
        let is_unexpected = matches!(verdict, Verdict::Fails(_));
        if let Some(place) = self.tally.count(case, &program, &evaluation, observed, verdict).filter(|_| is_unexpected)
        {
            let first = self.tally.result.failures[place].clone();
            if let Some(shrunk) = self.shrink(recipe, &first)? {
                self.tally.result.failures[place] =
                    Failure { dtypes: first.dtypes, worst_ulp: first.worst_ulp, ..shrunk };
            }
        }
        Ok(())
    }

    /// The failure of `program` under `tally`'s known failures, if it has one that they do not cover.
    fn failure(target: &mut Target, tally: &Tally, case: usize, program: &Program) -> Result<Option<Failure>> {
        let Some(evaluation) = tally.evaluate(program)? else { return Ok(None) };
        let observed = target.run(program)?;
        Ok(match tally.judge(program, &evaluation, &observed)? {
            Verdict::Fails(difference) => Some(tally.describe(case, program, &evaluation, &observed, &difference)),
            _ => None,
        })
    }

    /// Whether a step around the subject fails by itself. If so, the failure goes to that step's API.
    fn blames_another(&mut self, case: usize, program: &Program) -> Result<bool> {
        for control in controls(program).into_iter().filter(|control| control.api() != program.api()) {
            let mut tally = Tally::new(self.judge, control.api());
            let Some(evaluation) = tally.evaluate(&control)? else { continue };
            let judge = |target: &mut Target| -> Result<_> {
                let observed = target.run(&control)?;
                Ok((tally.judge(&control, &evaluation, &observed)?, observed))
            };
            let (mut verdict, mut observed) = judge(self.target)?;
            let is_new = !self.blamed.iter().any(|result| result.api == control.api());
            if matches!(verdict, Verdict::Fails(_)) && is_new {
                self.target.refresh()?;
                (verdict, observed) = judge(self.target)?;
            }
            match verdict {
                Verdict::Fails(difference) if is_new => {
                    let failure = tally.describe(case, &control, &evaluation, &observed, &difference);
                    tally.result.failures.push(Failure { found_in: Some(program.api().to_owned()), ..failure });
                    self.blamed.push(tally.result);
                }
                Verdict::Fails(_) | Verdict::Known(..) => {}
                Verdict::Agrees | Verdict::OtherClass => continue,
            }
            return Ok(true);
        }
        Ok(false)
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
            let fails = match tried.contains(&program) {
                true => false,
                false => Self::failure(self.target, &self.tally, first.case, &program)?
                    .is_some_and(|failure| failure.has_cause_of(first)),
            };
            best = if fails { Some(program.clone()) } else { best };
            if !tried.contains(&program) {
                tried.push(program);
            }
            more = if fails { tree.simplify() } else { tree.complicate() };
        }
        let Some(best) = best else { return Ok(None) };
        self.target.refresh()?;
        Ok(Self::failure(self.target, &self.tally, first.case, &best)?.filter(|failure| failure.has_cause_of(first)))
    }
}

/// For each step of `program` but its subject, a program that tests that step alone.
fn controls(program: &Program) -> Vec<Program> {
    let control = |(place, step): (usize, &Step)| {
        let mut control = Program::default();
        match step {
            Step::Input(_) => control.result = control.push(step.clone()),
            Step::Call(_) if place < program.subject => {
                control =
                    Program { steps: program.steps[..=place].to_vec(), subject: place, result: Term::Step(place) };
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
