//! Looks for one API's changes on generated calls, and shrinks a witness for each.

use std::cell::RefCell;
use std::collections::BTreeSet;

use indexmap::IndexMap;
use proptest::strategy::ValueTree;

use super::attribution::{Path, classify};
use super::{Change, ChangeKind, Witness, plain};
use crate::call::{Program, plain_operator};
use crate::evidence::Evidence;
use crate::generate::{Flavour, Generator, Recipe, Shrinker};
use crate::reference::Evaluation;
use crate::run::excuse::may_excuse;
use crate::spec::Cited;
use crate::spec::expectations::{self, Expectation};
use crate::{DType, Error, Outcome, Platform, compare};

const SHRINK_BUDGET: usize = 16;
/// How many characters longer than a generated call a spec's example may be, and still be the witness.
const EXAMPLE_LEAD: usize = 40;

/// What calls that differ for one reason have in common.
#[derive(PartialEq)]
struct Signature<'a> {
    kind: ChangeKind,
    overloads: [Option<&'a str>; 2],
    /// Without its numbers, which are shapes and axes.
    refusal: String,
    cause: Option<compare::Cause>,
    dtypes: [Option<DType>; 2],
}

struct Search<'a> {
    path: &'a Path,
    generator: Generator<'a>,
    /// For each end, its known defects in this API.
    defects: [Vec<&'a Expectation>; 2],
    index: usize,
    reach: &'a RefCell<Reach>,
}

/// The catalog indices of the APIs that an API's calls went through.
pub(super) type Reach = BTreeSet<usize>;

struct Found<'a> {
    signature: Signature<'a>,
    /// None for a spec's example, or a call that was edited.
    recipe: Option<Recipe>,
    program: Program,
    evaluations: [Evaluation<'a>; 2],
}

/// A change's kind, its step of the path, and its cause.
type Identity = (ChangeKind, usize, Option<Cited>);

impl<'a> Search<'a> {
    fn attempt(&self, recipe: Recipe) -> Option<Found<'a>> {
        self.judge(self.generator.build(&recipe), Some(recipe))
    }

    /// `program`, if it differs between the ends in a way that real builds would show.
    fn judge(&self, program: Program, recipe: Option<Recipe>) -> Option<Found<'a>> {
        let [from, to] = self.path.ends();
        let evaluations = [from.evaluate(&program).ok()?, to.evaluate(&program).ok()?];
        let [before, after] = &evaluations;
        self.reach.borrow_mut().extend(&after.called);
        let kind = classify(before, after)?;
        // That a dtype is new is one change, of `Tensor` itself, and not one of every API that takes a dtype.
        let lacks_dtype = |it: &Evaluation| it.subject.is_none() && !it.called.contains(&self.index);
        let is_masked = |(evaluation, defects): (&Evaluation, &Vec<&Expectation>)| {
            defects.iter().any(|defect| may_excuse(defect, evaluation))
        };
        if (evaluations.iter().any(lacks_dtype) && program.api() != "Tensor.__init__")
            || evaluations.iter().zip(&self.defects).any(is_masked)
        {
            return None;
        }
        let (refusal, cause) = match (&before.outcome, &after.outcome) {
            (Outcome::Value(a), Outcome::Value(b)) => {
                ("", compare::values(a, b, after.accuracy()).map(|difference| difference.cause))
            }
            (Outcome::Rejected(refusal) | Outcome::Unsupported { refusal, .. }, _)
            | (_, Outcome::Rejected(refusal) | Outcome::Unsupported { refusal, .. }) => (refusal.reason.as_str(), None),
            _ => ("", None),
        };
        let subjects = evaluations.each_ref().map(|evaluation| evaluation.subject.as_ref());
        let signature = Signature {
            kind,
            overloads: subjects.map(|subject| subject.map(|subject| subject.overload.name.as_str())),
            refusal: refusal.chars().filter(|c| c.is_alphabetic()).collect(),
            cause,
            dtypes: subjects.map(|subject| subject.filter(|_| cause == Some(compare::Cause::Dtype))?.dtype),
        };
        Some(Found { signature, recipe, program, evaluations })
    }

    fn identify(&self, found: &Found) -> Result<Identity, Error> {
        let (step, cited) = self.path.attribute(&found.program, &found.evaluations[0], found.signature.kind)?;
        Ok((found.signature.kind, step, cited))
    }

    /// A smaller call that differs in the same way, if there is one.
    fn shrink(&self, found: &Found) -> Option<Found<'a>> {
        let mut tree = Shrinker::for_reading(found.recipe.clone()?);
        let (mut best, mut more) = (None, tree.simplify());
        for _ in 0..SHRINK_BUDGET {
            if !more {
                break;
            }
            let simpler = self.attempt(tree.current()).filter(|simpler| simpler.signature == found.signature);
            more = if simpler.is_some() { tree.simplify() } else { tree.complicate() };
            best = simpler.or(best);
        }
        best
    }

    /// The same with fewer arguments, smaller numbers or a commoner dtype.
    fn polish(&self, found: &Found) -> Option<Found<'a>> {
        let mut best = None::<Found>;
        for edit in plain::edits(&found.program) {
            let mut program = best.as_ref().map_or(&found.program, |best| &best.program).clone();
            let is_alike = |edited: &Found| {
                let (a, b) = (&edited.signature, &found.signature);
                (a.kind, &a.refusal, a.cause) == (b.kind, &b.refusal, b.cause)
            };
            if edit(&mut program) {
                best = self.judge(program, None).filter(is_alike).or(best);
            }
        }
        best
    }

    /// The plainest form of `found` that still turns on the same change.
    fn simplest(&self, found: Found<'a>, identity: Identity) -> Found<'a> {
        let shrunk = self.shrink(&found);
        let polished = self.polish(shrunk.as_ref().unwrap_or(&found));
        let mut simpler = polished.into_iter().chain(shrunk);
        simpler.find(|simpler| self.identify(simpler).is_ok_and(|its| its == identity)).unwrap_or(found)
    }
}

impl Found<'_> {
    /// How hard it is to read, among calls that differ in one way.
    fn weight(&self) -> (usize, bool, usize) {
        let elements: usize = self.program.inputs().map(|input| input.len()).sum();
        let (is_extreme, oddness) =
            self.recipe.as_ref().map_or((false, 0), |it| (it.flavour != Flavour::Plain, it.oddness()));
        (plain::oddness(&self.program, ""), is_extreme, elements + 4 * oddness)
    }

    fn witness(&self) -> Witness {
        let [before, after] = self.evaluations.each_ref().map(|evaluation| match &evaluation.outcome {
            Outcome::Unsupported { refusal, .. } => Some(refusal.to_string()),
            outcome => outcome.to_string().lines().next().map(str::to_owned),
        });
        Witness { call: self.program.to_string(), before, after }
    }
}

pub(super) fn describe(
    path: &Path,
    api: &str,
    kind: ChangeKind,
    step: usize,
    cited: Option<Cited>,
) -> Result<Change, Error> {
    let [from, to] = path.ends();
    let newer = path.steps[step].profile().release.max(path.steps[step - 1].profile().release);
    let change = cited.map(|cited| from.catalog.change(cited)).transpose()?;
    let profiles = [from.profile(), to.profile(), to.profile().at(newer)];
    // Upstream's tests of an API need not make the call that changed, so only builds count here.
    let measured = |profile| Evidence::measured(Some(api), profile, false).map(|(evidence, _)| evidence);
    let evidence = profiles.into_iter().map(measured).min().flatten().unwrap_or(Evidence::Source);
    let Some(change) = change else {
        let summary = match profiles.iter().any(|profile| profile.platform == Platform::Ascend) {
            true => "The CPU has no kernel for this call, and Ascend has one.",
            false => UNEXPLAINED,
        };
        return Ok(Change::new(api, kind, newer, evidence, summary));
    };
    Ok(Change {
        after: change.after,
        portable: change.portable.clone().filter(|_| kind != ChangeKind::Added),
        source: change.source.clone(),
        ..Change::new(api, kind, newer, evidence, &change.summary)
    })
}

pub(super) const UNEXPLAINED: &str = "No spec explains this difference.";

/// Adds to `changes` each further one that a call of `generator` shows.
fn witness(
    path: &Path,
    generator: Generator,
    index: usize,
    cases: usize,
    defects: &[Expectation],
    reach: &RefCell<Reach>,
    changes: &mut IndexMap<Identity, Change>,
) -> Result<(), Error> {
    let (ends, gradients) = (path.ends(), generator.takes_gradients());
    let api = ends[0].catalog.name(index);
    let of_end = |end: &crate::Reference| {
        expectations::about(defects, api, &super::context::build_of(end.profile()), end.profile().mode, gradients)
    };
    let search = Search { path, generator, defects: ends.map(of_end), index, reach };
    let [before, after] = [ends[0].api_at(index)?, ends[1].api_at(index)?];
    // Where one side lacks the API, any call that returns on the other will do. But `x /= y` works without a method.
    let is_new_or_gone = (before.overloads.is_empty() || after.overloads.is_empty()) && plain_operator(api).is_none();

    let mut distinct = Vec::<Found>::new();
    let attempts = search.generator.contrasting(cases).filter_map(|recipe| search.attempt(recipe));
    for found in attempts.take(if is_new_or_gone { 1 } else { usize::MAX }) {
        match distinct.iter_mut().find(|known| known.signature == found.signature) {
            Some(known) if found.weight() < known.weight() => *known = found,
            Some(_) => {}
            None => distinct.push(found),
        }
    }
    distinct.sort_by_cached_key(Found::weight);
    let mut candidates = IndexMap::<Identity, Vec<Found>>::new();
    for found in distinct {
        candidates.entry(search.identify(&found)?).or_default().push(found);
    }
    candidates.retain(|identity, _| !changes.contains_key(identity));
    // An example was written to show what a summary says, where a generated call may hit on a side of it.
    let examples = ends[0].catalog.spec(index)?.examples.iter().filter(|_| !candidates.is_empty());
    let examples = examples.filter_map(|text| plain::with_inputs(text, ends[0]));
    let examples = examples.filter(|it| it.is_one_call() && it.api() == api);
    for found in examples.filter_map(|program| search.judge(program, None)).collect::<Vec<_>>() {
        if let Some(others) = candidates.get_mut(&search.identify(&found)?) {
            others.push(found);
        }
    }

    for (identity @ (kind, step, cited), found) in candidates {
        let change = describe(path, api, kind, step, cited)?;
        let oddness = |found: &Found| plain::oddness(&found.program, &change.summary);
        let length = |found: &Found| found.witness().length() + found.recipe.as_ref().map_or(0, |_| EXAMPLE_LEAD);
        if let Some(best) = found.into_iter().min_by_key(|found| (oddness(found), length(found))) {
            let best = search.simplest(best, identity);
            changes.insert(identity, Change { witness: Some(best.witness()), oddness: oddness(&best), ..change });
        }
    }
    Ok(())
}

/// The changes of the API at `index`, and what its calls went through at the end of the path.
pub(super) fn changes(
    path: &Path,
    index: usize,
    cases: usize,
    defects: &[Expectation],
) -> Result<(Vec<Change>, Reach), Error> {
    let ends = path.ends();
    let api = ends[0].catalog.name(index);
    let Some(generator) = Generator::new(index, &ends, &[])? else { return Ok(Default::default()) };
    let (mut changes, reach) = (IndexMap::new(), RefCell::default());
    witness(path, generator, index, cases, defects, &reach, &mut changes)?;
    let [before, after] = [ends[0].api_at(index)?, ends[1].api_at(index)?];
    // Any other change of a gradient follows from a change of the result.
    if before.is_differentiated_unlike(after)
        && let Some(generator) = Generator::new(index, &ends, &[])?
    {
        witness(path, generator.differentiating(ends[0]), index, cases, defects, &reach, &mut changes)?;
    }
    let mut changes: Vec<Change> = changes.into_values().collect();

    let was_current =
        |name: &str| before.overloads.iter().any(|overload| overload.name == name && !overload.deprecated);
    for overload in after.overloads.iter().filter(|overload| overload.deprecated && was_current(&overload.name)) {
        let is_deprecated = |step: &usize| {
            path.steps[*step]
                .api_at(index)
                .is_ok_and(|api| api.overloads.iter().any(|it| it.name == overload.name && it.deprecated))
        };
        let step = (1..path.steps.len()).find(is_deprecated).unwrap_or(1);
        let summary = format!("The form {} is deprecated.", overload.signature);
        let Change { release, evidence, .. } = describe(path, api, ChangeKind::Deprecated, step, None)?;
        changes.push(Change::new(api, ChangeKind::Deprecated, release, evidence, &summary));
    }
    Ok((changes, reach.into_inner()))
}
