//! One call in several releases, side by side.

use super::{spans, table};
use crate::call::Program;
use crate::evidence::Evidence;
use crate::spec::{Selection, Version};
use crate::{Error, Outcome, Profile, Reference, Value};

const MAX_PRINTED: usize = 1 << 20;

fn element_count(value: &Value) -> usize {
    match value {
        Value::Tensor(tensor) | Value::Array(tensor) => tensor.len(),
        other => other.items().map_or(1, |items| items.iter().map(element_count).sum()),
    }
}

fn printed(outcome: &Outcome) -> Result<String, Error> {
    if let Outcome::Value(value) | Outcome::Unsupported { value, .. } = outcome
        && element_count(value) > MAX_PRINTED
    {
        let advice = "index the result, or take its repr";
        return Err(Error::Limit(format!("over {MAX_PRINTED} elements are too many to print; {advice}")));
    }
    Ok(outcome.to_string())
}

/// A table with a row for each distinct overload and result of `program`.
pub(crate) fn side_by_side(program: &Program, references: &[Reference]) -> Result<String, Error> {
    tabulated(program, references, printed)
}

/// The same without the further lines of a refusal, which go through the signatures.
pub(super) fn in_brief(program: &Program, references: &[Reference]) -> Result<String, Error> {
    tabulated(program, references, |outcome| Ok(printed(outcome)?.lines().take(1).collect()))
}

fn tabulated(
    program: &Program,
    references: &[Reference],
    printed: fn(&Outcome) -> Result<String, Error>,
) -> Result<String, Error> {
    let mut groups: Vec<(Vec<Version>, [String; 2])> = Vec::new();
    for reference in references {
        let evaluation = reference.evaluate(program)?;
        let early = Reference::selecting(&reference.catalog, Selection { early: true, ..reference.selection })?;
        let (mut result, other) = (printed(&evaluation.outcome)?, printed(&early.evaluate(program)?.outcome)?);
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
    let note = |(levels, what): (&[Evidence], &str)| {
        let releases: Vec<Version> = profiles
            .iter()
            .filter(|profile| levels.contains(&Evidence::of(Some(api), **profile)))
            .map(|profile| profile.release)
            .collect();
        (!releases.is_empty()).then(|| format!("{}: {what}.\n", spans(&releases)))
    };
    let notes: [(&[Evidence], _); 3] = [
        (&[Evidence::Source, Evidence::Tested], "read from source, not measured"),
        (&[Evidence::Tested], "upstream's own tests of it pass on the reference"),
        (&[Evidence::Nightly], "measured on nightly builds"),
    ];
    notes.into_iter().filter_map(note).collect()
}
