//! Connects an overload's parameters to its kernel's slots.

use super::Signature;
use super::schema::Definition;
use super::yaml::Mistake;
use crate::Value;
use crate::call::parse_literal;
use crate::ops::{Op, Role, Slot};

/// What feeds a slot.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Source {
    Param(usize),
    Fixed(Value),
}

/// Names that upstream uses for one thing, so that specs need not map them.
const SYNONYMS: [&[&str]; 3] =
    [&["axis", "axes", "dim", "dims"], &["keep", "keepdim", "keepdims", "keep_dims"], &["as_dtype", "dtype"]];

fn are_synonyms(a: &str, b: &str) -> bool {
    SYNONYMS.iter().any(|names| names.contains(&a) && names.contains(&b))
}

/// Fills each slot from `with`; else from the parameter of its name, unless it is an operand; else, if it has no
/// default, from the next parameter left; else from its default.
pub(super) fn wire(
    overload: &str,
    op: &Op,
    signature: &Signature,
    definition: &Definition,
) -> Result<Vec<Source>, Mistake> {
    let slots: Vec<&Slot> = op.slots().collect();
    let mut sources: Vec<Option<Source>> = vec![None; slots.len()];
    for (name, text) in &definition.with {
        let slot = op.slot(name).ok_or_else(|| Mistake::unknown("slot", name, slots.iter().map(|slot| slot.name)))?;
        sources[slot] = (text.0 != "auto").then(|| explicit(slots[slot], &text.0, signature)).transpose()?;
    }
    let is_free = |sources: &[Option<Source>], param: usize| {
        !sources.contains(&Some(Source::Param(param)))
            && !definition.ignore.iter().flatten().any(|name| *name == signature.params[param].name)
    };
    type Fits<'a> = &'a dyn Fn(&Slot, &str) -> bool;
    // Upstream calls a method's second operand `x` as often as its first, so required operands go by position.
    let by_name: Fits = &|slot, name| slot.name == name && (!slot.is_operand() || slot.default.is_some());
    let passes: [Fits; 3] = [by_name, &|slot, name| are_synonyms(slot.name, name), &|slot, _| slot.default.is_none()];
    for fits in passes {
        for (index, slot) in slots.iter().enumerate() {
            if sources[index].is_none() && !matches!(slot.role, Role::Choice(_)) {
                let mut free = (0..signature.params.len()).filter(|&param| is_free(&sources, param));
                sources[index] = free.find(|&param| fits(slot, &signature.params[param].name)).map(Source::Param);
            }
        }
    }
    if let Some(param) = (0..signature.params.len()).find(|&param| is_free(&sources, param)) {
        let name = &signature.params[param].name;
        return Err(Mistake::new(
            name,
            format!("`{name}` feeds no slot of `{}`; map it in `with`, or list it in `ignore`", op.name),
        ));
    }
    let or_default = |(source, slot): (Option<Source>, &Slot)| match (source, slot.default) {
        (Some(source), _) => Ok(source),
        (None, Some(default)) => explicit(slot, default, signature),
        (None, None) => Err(Mistake::new(overload, format!("nothing feeds the slot `{}` of `{}`", slot.name, op.name))),
    };
    sources.into_iter().zip(slots).map(or_default).collect()
}

fn explicit(slot: &Slot, text: &str, signature: &Signature) -> Result<Source, Mistake> {
    if let Role::Choice(options) = slot.role {
        let known = options.contains(&text).then(|| Source::Fixed(text.into()));
        return known.ok_or_else(|| Mistake::unknown("option", text, options.iter().copied()));
    }
    let literal = || parse_literal(text).ok().map(Source::Fixed);
    let source = signature.position(text).map(Source::Param).or_else(literal);
    source.ok_or_else(|| Mistake::unknown("parameter", text, signature.params.iter().map(|param| param.name.as_str())))
}
