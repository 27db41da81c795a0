//! One call in several releases, side by side.

use super::{spans, table};
use crate::call::Program;
use crate::evidence::Evidence;
use crate::spec::{Selection, Version};
use crate::{Error, Profile, Reference};

/// A table with a row for each distinct overload and result of `program`.
pub(crate) fn side_by_side(program: &Program, references: &[Reference]) -> Result<String, Error> {
    let mut groups: Vec<(Vec<Version>, [String; 2])> = Vec::new();
    for reference in references {
        let evaluation = reference.evaluate(program)?;
        let early = Reference::selecting(&reference.catalog, Selection { early: true, ..reference.selection })?;
        let (mut result, other) = (evaluation.outcome.to_string(), early.evaluate(program)?.outcome.to_string());
        if other != result {
            result += &format!("\nor, if an undated change came earlier: {}", other.lines().next().unwrap_or_default());
        }
        let cells = [evaluation.subject.map_or("-".to_owned(), |subject| subject.overload.label()), result];
        match groups.iter_mut().find(|(_, known)| *known == cells) {
            Some((releases, _)) => releases.push(reference.profile().release),
            None => groups.push((vec![reference.profile().release], cells)),
        }
    }
    let rows = groups.into_iter().map(|(releases, [overload, result])| vec![spans(&releases), overload, result]);
    Ok(table(
        &[["release", "overload", "result"].map(str::to_owned).to_vec()].into_iter().chain(rows).collect::<Vec<_>>(),
    ))
}

/// Which of `profiles` have no release build behind what they say of `api`.
pub(crate) fn evidence_note(api: &str, profiles: &[Profile]) -> String {
    let note = |(evidence, what): (Evidence, &str)| {
        let releases: Vec<Version> = profiles
            .iter()
            .filter(|profile| Evidence::of(Some(api), **profile) == evidence)
            .map(|profile| profile.release)
            .collect();
        (!releases.is_empty()).then(|| format!("{}: {what}.\n", spans(&releases)))
    };
    [(Evidence::Source, "read from source, not measured"), (Evidence::Nightly, "measured on nightly builds")]
        .into_iter()
        .filter_map(note)
        .collect()
}
