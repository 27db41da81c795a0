//! Looks for one API's changes on generated calls, and shrinks a witness for each.

use indexmap::IndexMap;
use proptest::strategy::ValueTree;

use super::attribution::{Path, classify};
use super::{Change, ChangeKind, Witness};
use crate::call::{Program, plain_operator};
use crate::evidence::Evidence;
use crate::generate::{Flavour, Generator, Recipe, Shrinker};
use crate::reference::Evaluation;
use crate::run::excuse::may_excuse;
use crate::spec::Cited;
use crate::spec::expectations::{self, Expectation};
use crate::spec::schema::Backward;
use crate::{DType, Error, Outcome, Platform, compare};

const SHRINK_BUDGET: usize = 16;

/// What calls that differ for one reason have in common.
#[derive(PartialEq, Eq, Hash)]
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
}

struct Found<'a> {
    recipe: Recipe,
    program: Program,
    evaluations: [Evaluation<'a>; 2],
}

impl<'a> Search<'a> {
    /// The call of `recipe`, if it differs between the ends in a way that real builds would show.
    fn attempt(&self, recipe: Recipe) -> Option<(Signature<'a>, Found<'a>)> {
        let program = self.generator.build(&recipe);
        let [from, to] = self.path.ends();
        let evaluations = [from.evaluate(&program).ok()?, to.evaluate(&program).ok()?];
        let [before, after] = &evaluations;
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
        Some((signature, Found { recipe, program, evaluations }))
    }

    fn shrink(&self, signature: &Signature, mut best: Found<'a>) -> Found<'a> {
        let mut tree = Shrinker::for_reading(best.recipe.clone());
        let mut more = tree.simplify();
        for _ in 0..SHRINK_BUDGET {
            if !more {
                break;
            }
            more = match self.attempt(tree.current()).filter(|(found, _)| found == signature) {
                Some((_, simpler)) => {
                    best = simpler;
                    tree.simplify()
                }
                None => tree.complicate(),
            };
        }
        best
    }
}

/// How hard a witness is to read.
fn weight(found: &Found) -> (bool, bool, usize) {
    let elements: usize = found.program.inputs().map(|input| input.len()).sum();
    let is_degenerate = found.program.inputs().next().is_some_and(|input| input.len() < 2);
    (is_degenerate, found.recipe.flavour != Flavour::Plain, elements + 4 * found.recipe.oddness())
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
    let evidence =
        profiles.into_iter().map(|profile| Evidence::of(Some(api), profile)).min().unwrap_or(Evidence::Source);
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

/// Changes by their kind, their step of the path and their cause.
type Witnessed = IndexMap<(ChangeKind, usize, Option<Cited>), Change>;

/// Adds to `changes` each further one that a call of `generator` shows.
fn witness(
    path: &Path,
    generator: Generator,
    index: usize,
    cases: usize,
    defects: &[Expectation],
    changes: &mut Witnessed,
) -> Result<(), Error> {
    let (ends, gradients) = (path.ends(), generator.takes_gradients());
    let api = ends[0].catalog.name(index);
    let of_end = |end: &crate::Reference| {
        expectations::about(defects, api, &super::context::build_of(end.profile()), end.profile().mode, gradients)
    };
    let search = Search { path, generator, defects: ends.map(of_end), index };
    let [before, after] = [ends[0].api_at(index)?, ends[1].api_at(index)?];
    // Where one side lacks the API, any call that returns on the other will do. But `x /= y` works without a method.
    let is_new_or_gone = (before.overloads.is_empty() || after.overloads.is_empty()) && plain_operator(api).is_none();

    let mut distinct = IndexMap::<Signature, Found>::new();
    let attempts = search.generator.contrasting(cases).filter_map(|recipe| search.attempt(recipe));
    for (signature, found) in attempts.take(if is_new_or_gone { 1 } else { usize::MAX }) {
        if distinct.get(&signature).is_none_or(|known| weight(&found) < weight(known)) {
            distinct.insert(signature, found);
        }
    }
    distinct.sort_by_cached_key(|_, found| weight(found));

    for (signature, found) in distinct {
        let (step, cited) = path.attribute(&found.program, &found.evaluations[0], signature.kind)?;
        if let indexmap::map::Entry::Vacant(entry) = changes.entry((signature.kind, step, cited)) {
            let Found { program, evaluations, .. } = search.shrink(&signature, found);
            let [before, after] = evaluations.map(|evaluation| match evaluation.outcome {
                Outcome::Unsupported { refusal, .. } => Some(refusal.to_string()),
                outcome => outcome.to_string().lines().next().map(str::to_owned),
            });
            entry.insert(Change {
                witness: Some(Witness { call: program.to_string(), before, after }),
                ..describe(path, api, signature.kind, step, cited)?
            });
        }
    }
    Ok(())
}

pub(super) fn changes(path: &Path, index: usize, cases: usize, defects: &[Expectation]) -> Result<Vec<Change>, Error> {
    let ends = path.ends();
    let api = ends[0].catalog.name(index);
    let Some(generator) = Generator::new(index, &ends, &[])? else { return Ok(Vec::new()) };
    let mut changes = IndexMap::new();
    witness(path, generator, index, cases, defects, &mut changes)?;
    let [before, after] = [ends[0].api_at(index)?, ends[1].api_at(index)?];
    // Any other change of a gradient follows from a change of the result.
    if before.gradient
        && before.overloads.iter().chain(&after.overloads).any(|overload| overload.backward != Backward::Derivative)
        && let Some(generator) = Generator::new(index, &ends, &[])?
    {
        witness(path, generator.differentiating(ends[0]), index, cases, defects, &mut changes)?;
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
    Ok(changes)
}
