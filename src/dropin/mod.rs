//! What the Python package needs to know of a release besides the outcomes of calls. It may change in any release.

mod index;
mod undated;

use std::fmt::Write;

pub use self::index::{Entry, Index};
pub use self::undated::Undated;
use crate::reference::Overload;
use crate::spec::{Param, Passing, Version, names};
use crate::{Error, Reference, Value};

/// A parameter of a modelled API.
pub struct Parameter {
    pub name: String,
    /// The name of its kind in Python's `inspect.Parameter`.
    pub kind: &'static str,
    /// Its type, as the spec writes it.
    pub written: String,
    pub default: Option<Value>,
}

/// The parameters of one overload: those of a call, and for a class those of its constructor.
pub struct Parameters {
    pub call: Vec<Parameter>,
    pub constructor: Vec<Parameter>,
}

fn described(params: &[Param]) -> Vec<Parameter> {
    let describe = |param: &Param| Parameter {
        name: param.name.clone(),
        kind: match param.passing {
            Passing::PositionalOnly => "POSITIONAL_ONLY",
            Passing::Either => "POSITIONAL_OR_KEYWORD",
            Passing::Variadic => "VAR_POSITIONAL",
            Passing::KeywordOnly => "KEYWORD_ONLY",
        },
        written: param.written.clone(),
        default: param.default.clone(),
    };
    params.iter().map(describe).collect()
}

/// The overloads of `api`, in the order tried.
pub fn overloads(reference: &Reference, api: &str) -> Result<Vec<Parameters>, Error> {
    let of = |Overload { signature, constructor, .. }: &Overload| match constructor {
        Some(made) => Parameters {
            call: described(&signature.params[..made.inputs]),
            constructor: described(&made.signature.params),
        },
        None => Parameters { call: described(&signature.params), constructor: Vec::new() },
    };
    Ok(reference.api(api)?.iter().flat_map(|api| &api.overloads).map(of).collect())
}

/// What `help` says of `api`: what it computes, and its signatures.
pub fn docstring(reference: &Reference, api: &str) -> Result<String, Error> {
    let index = reference.catalog.require(api)?;
    let mut text = format!("{}\n\n", reference.catalog.about(index)?.unwrap_or(api));
    for overload in &reference.api_at(index)?.overloads {
        let remark = if overload.deprecated { "  # deprecated" } else { "" };
        let _ = writeln!(text, "{api}{}{remark}", overload.signature);
    }
    Ok(text + &format!("\n`sporecheck show {api}` has its dtypes and its history."))
}

/// The names of `habits.txt` that the release has.
pub fn habits(reference: &Reference) -> Vec<&'static str> {
    let all = names::listed(include_str!("../../specs/habits.txt"));
    all.filter(|(_, ranges)| names::covers(ranges, reference.profile().release)).map(|(name, _)| name).collect()
}

/// Whether `release`, as the user wrote it, is a patch that is not listed and so selected another.
pub fn is_unlisted(reference: &Reference, release: &str) -> bool {
    Version::of_build(release.trim()).is_ok_and(|wanted| wanted != reference.profile().release)
}
