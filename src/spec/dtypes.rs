//! Dtypes and dtype sets as specs write them.

use std::str::FromStr;

use sporecheck_kernels::{Category, DType, DTypeSet};

use super::yaml::scalar;
use crate::error::suggest;

const GROUPS: [&str; 8] = ["all", "none", "real", "ints", "signed", "unsigned", "floats", "complex"];

/// The name in promotion tables, such as `f32`.
pub(crate) fn short_name(dtype: DType) -> &'static str {
    ["b", "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "f16", "bf16", "f32", "f64", "c64", "c128"]
        [dtype as usize]
}

/// A set written as names joined by `+` and `-`, from left to right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DTypes(pub DTypeSet);

fn named(name: &str) -> Result<DTypeSet, String> {
    let is_signed = |dtype: DType| dtype.integer_range().is_some_and(|(least, _)| least < 0);
    let member = |dtype: DType| match name {
        "all" => true,
        "real" => matches!(dtype.category(), Category::Integer | Category::Float),
        "ints" => dtype.category() == Category::Integer,
        "signed" => is_signed(dtype),
        "unsigned" => dtype.category() == Category::Integer && !is_signed(dtype),
        "floats" => dtype.category() == Category::Float,
        "complex" => dtype.category() == Category::Complex,
        _ => dtype.name() == name,
    };
    let set: DTypeSet = DType::ALL.into_iter().filter(|&dtype| member(dtype)).collect();
    if set.is_empty() && name != "none" {
        return Err(format!(
            "unknown dtype `{name}`{}",
            suggest(name, GROUPS.into_iter().chain(DType::ALL.map(DType::name)))
        ));
    }
    Ok(set)
}

/// With the widest groups that fit.
impl std::fmt::Display for DTypes {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (mut left, mut terms) = (self.0, Vec::new());
        for name in GROUPS.into_iter().chain(DType::ALL.map(DType::name)) {
            if let Some(members) =
                named(name).ok().filter(|members| !members.is_empty() && members.without(left).is_empty())
            {
                left = left.without(members);
                terms.push(name);
            }
        }
        f.write_str(&if terms.is_empty() { "none".to_owned() } else { terms.join(" + ") })
    }
}

impl FromStr for DTypes {
    type Err = String;

    fn from_str(text: &str) -> Result<DTypes, String> {
        let (mut set, mut adding) = (DTypeSet::NONE, true);
        if text.is_empty() || text.ends_with(['+', '-']) {
            return Err(format!("`{text}` is not a whole set of dtypes"));
        }
        for term in text.split_inclusive(['+', '-']) {
            let members = named(term.trim_end_matches(['+', '-']).trim())?;
            set = if adding { set.union(members) } else { set.without(members) };
            adding = term.ends_with('+');
        }
        Ok(DTypes(set))
    }
}

scalar!(DTypes, "Dtypes and groups (all, none, real, ints, signed, unsigned, floats, complex) joined by + and -.");

/// What a `cast` or `result` rule converts to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Fixed(DType),
    /// The dtype that the first operand came with.
    Input,
    /// The dtype that the operands were promoted to.
    Promoted,
    /// That of the only operand with axes, unless the others raise its category; else the promoted one.
    Dimensioned,
}

impl FromStr for Target {
    type Err = String;

    fn from_str(text: &str) -> Result<Target, String> {
        match text {
            "input" => Ok(Target::Input),
            "promoted" => Ok(Target::Promoted),
            "dimensioned" => Ok(Target::Dimensioned),
            _ => DType::from_name(text).map(Target::Fixed).ok_or_else(|| {
                let valid = DType::ALL.map(DType::name).into_iter().chain(["input", "promoted", "dimensioned"]);
                format!("unknown dtype `{text}`{}", suggest(text, valid))
            }),
        }
    }
}

scalar!(Target, "A dtype, `input` (the first operand's own), `promoted` or `dimensioned`.");
