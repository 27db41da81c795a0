//! Tests that need the crate's insides: laws over generated calls, and checks of the embedded specs.

mod calls;
mod classes;
mod gradients;
mod laws;
mod layers;
mod long_sums;
mod snapshots;
mod specs;

use rayon::prelude::*;

use crate::generate::Generator;
use crate::spec::Catalog;
use crate::{Profile, Reference};

fn every_release() -> Vec<Reference> {
    Reference::in_every_release(&Catalog::standard().unwrap(), Profile::of).unwrap()
}

/// The problems that `check` finds with each API of `release`.
fn for_each_api(release: &str, check: impl Fn(&Reference, &Generator) -> Vec<String> + Sync) -> Vec<String> {
    let reference = Reference::new(Profile::new(release).unwrap()).unwrap();
    let one = |index| Generator::new(index, &[&reference], &[]).unwrap().map(|generator| check(&reference, &generator));
    (0..Catalog::standard().unwrap().len()).into_par_iter().filter_map(one).flatten().collect()
}

#[track_caller]
fn assert_none(problems: Vec<String>) {
    assert!(problems.is_empty(), "{} problems:\n{}", problems.len(), problems[..problems.len().min(40)].join("\n"));
}
