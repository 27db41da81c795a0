//! Summaries and behaviour must account for each other.

use rayon::prelude::*;

use super::search::UNEXPLAINED;
use super::*;
use crate::generate::Generator;
use crate::spec::schema::Variant;
use crate::spec::{Cited, Selection, releases};
use crate::tests::{assert_compared, under_test};
use crate::{Mode, Platform, Reference};

#[test]
fn a_summary_explains_every_difference() {
    let catalog = Catalog::standard().unwrap();
    let all: Vec<Profile> = releases().unwrap().all().map(Profile::of).collect();
    let (first, last) = (all[0], all[all.len() - 1]);
    let chosen = under_test();
    let is_chosen = |api: &str| catalog.index(api).is_none_or(|index| chosen.binary_search(&index).is_ok());
    for (from, to) in [(first, last), (last, last.mode(Mode::Graph))] {
        let diff = Diff::of_profiles(&catalog, from, to, 0, &is_chosen).unwrap();
        let unexplained: Vec<_> = diff.changes.iter().filter(|change| change.summary == UNEXPLAINED).collect();
        assert!(unexplained.is_empty(), "{unexplained:#?}");
        assert_compared(diff.changes.iter().filter(|change| change.kind == ChangeKind::Silent).count(), 0);
    }
}

/// Whether some call comes out otherwise, if only in its exception class, when `cited` is left out.
fn has_effect(catalog: &Arc<Catalog>, cited: Cited) -> bool {
    let change = catalog.change(cited).unwrap();
    let plain = Profile::of(change.release);
    let profile = match change.when {
        None => plain,
        Some(Variant::Graph) => plain.mode(Mode::Graph),
        Some(Variant::Ascend) => plain.platform(Platform::Ascend),
        Some(Variant::Mint) => plain.enable_mint(true),
    };
    let with = Reference::at(catalog, profile).unwrap();
    let without = Reference::selecting(catalog, Selection { without: Some(cited), ..with.selection }).unwrap();
    // The difference may show only in another API that refers to this one.
    let is_reached = |api: &usize| cited.spec.is_none() || with.api_at(*api).unwrap().changes.contains(&cited);
    let others = (0..catalog.len()).filter(|api| cited.spec != Some(*api)).filter(is_reached);
    cited.spec.into_iter().chain(others).any(|api| differs(api, &with, &without))
}

fn differs(api: usize, with: &Reference, without: &Reference) -> bool {
    // Another change may rest on this one, so that the spec does not resolve without it.
    let Ok(generator) = Generator::new(api, &[with, without], &[]) else { return true };
    let Some(generator) = generator else { return false };
    let examples =
        with.catalog.spec(api).unwrap().examples.iter().map(|example| crate::call::Program::parse(example).unwrap());
    let has_other_rule = with.api_at(api).unwrap().is_differentiated_unlike(without.api_at(api).unwrap());
    let differentiating = Generator::new(api, &[with], &[]).unwrap().filter(|_| has_other_rule);
    let generators: Vec<_> =
        differentiating.map(|it| it.differentiating(with)).into_iter().chain([generator]).collect();
    let calls = generators.iter().flat_map(|it| it.contrasting(1500).map(|recipe| it.build(&recipe)));
    examples.chain(calls).any(|program| {
        let outcome = |reference: &Reference| {
            reference.evaluate(&program).map(|evaluation| evaluation.outcome).ok().map(strip_reason)
        };
        outcome(with) != outcome(without)
    })
}

fn strip_reason(mut outcome: Outcome) -> Outcome {
    if let Outcome::Rejected(crate::Refusal { reason, .. })
    | Outcome::Unsupported { refusal: crate::Refusal { reason, .. }, .. }
    | Outcome::Undefined(reason) = &mut outcome
    {
        reason.clear();
    }
    outcome
}

#[test]
fn every_summary_has_a_difference_behind_it() {
    let catalog = Catalog::standard().unwrap();
    let of_spec =
        |api: usize| (0..catalog.spec(api).unwrap().changes.len()).map(move |index| Cited { spec: Some(api), index });
    let all: Vec<Cited> =
        under_test().into_iter().flat_map(of_spec).chain(releases().unwrap().cited().map(|(cited, _)| cited)).collect();
    let is_idle =
        |cited: &&Cited| catalog.change(**cited).unwrap().deprecate.is_empty() && !has_effect(&catalog, **cited);
    let describe = |cited: &Cited| {
        let change = catalog.change(*cited).unwrap();
        format!(
            "{} {} {:?}: {}",
            cited.spec.map_or("releases.yaml", |api| catalog.name(api)),
            change.release,
            change.when,
            change.summary
        )
    };
    let idle: Vec<String> = all.par_iter().filter(is_idle).map(describe).collect();
    assert!(idle.is_empty(), "no generated call or example shows these:\n{}", idle.join("\n"));
}
