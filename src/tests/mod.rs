//! Tests that need the crate's insides: laws over generated calls, and checks of the embedded specs.

mod calls;
mod classes;
mod generation;
mod gradients;
mod laws;
mod layers;
mod snapshots;
mod specs;
mod sum_bound;

use rayon::prelude::*;

use crate::generate::Generator;
use crate::spec::Catalog;
use crate::{Profile, Reference};

fn every_release() -> Vec<Reference> {
    Reference::in_every_release(&Catalog::standard().unwrap(), Profile::of).unwrap()
}

/// The APIs that the tests of every API look at: all, or those that the glob in SPORECHECK_TEST_APIS matches.
pub(crate) fn under_test() -> Vec<usize> {
    let glob = std::env::var("SPORECHECK_TEST_APIS").unwrap_or_else(|_| "*".to_owned());
    let (catalog, glob) = (Catalog::standard().unwrap(), globset::Glob::new(&glob).unwrap().compile_matcher());
    (0..catalog.len()).filter(|&index| glob.is_match(catalog.name(index))).collect()
}

/// Holds a test to having made more than `least` comparisons, unless it looks at only some APIs.
#[track_caller]
pub(crate) fn assert_compared(count: usize, least: usize) {
    assert!(count > least || under_test().len() < Catalog::standard().unwrap().len(), "only {count} were compared");
}

/// The problems that `check` finds with each API of `release`.
fn for_each_api(release: &str, check: impl Fn(&Reference, &Generator) -> Vec<String> + Sync) -> Vec<String> {
    let reference = Reference::new(Profile::new(release).unwrap()).unwrap();
    let one = |index| Generator::new(index, &[&reference], &[]).unwrap().map(|generator| check(&reference, &generator));
    under_test().into_par_iter().filter_map(one).flatten().collect()
}

#[track_caller]
fn assert_none(problems: Vec<String>) {
    assert!(problems.is_empty(), "{} problems:\n{}", problems.len(), problems[..problems.len().min(40)].join("\n"));
}
