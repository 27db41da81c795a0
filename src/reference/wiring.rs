//! Connects an overload's parameters to its op's slots.

use crate::Value;
use crate::call::parse_literal;
use crate::ops::{Op, Role, Slot};
use crate::spec::schema::Definition;
use crate::spec::yaml::Mistake;
use crate::spec::{Signature, former};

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

/// The position of the slot that is or was called `name`.
pub(super) fn slot_named(op: &Op, name: &str) -> Result<usize, Mistake> {
    let found = op.slot(name).or_else(|| op.slot(former::slot(name)?));
    found.ok_or_else(|| Mistake::unknown("slot", name, op.slots().map(|slot| slot.name)))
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
    for (name, text) in definition.with.iter().flat_map(|(name, text)| former::entries(op.name, name, &text.0)) {
        let slot = slot_named(op, name)?;
        sources[slot] = (text != "auto").then(|| explicit(slots[slot], text, signature)).transpose()?;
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
            if sources[index].is_none() && !matches!(slot.role, Role::Option(_)) {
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
        (None, None) if let Role::Option(options) = slot.role => Ok(Source::Fixed(options.values().next().into())),
        (None, None) => Err(Mistake::new(overload, format!("nothing feeds the slot `{}` of `{}`", slot.name, op.name))),
    };
    sources.into_iter().zip(slots).map(or_default).collect()
}

fn explicit(slot: &Slot, text: &str, signature: &Signature) -> Result<Source, Mistake> {
    if let Role::Option(options) = slot.role {
        let values: Vec<String> = options.values().collect();
        let known = values.iter().any(|value| value == text).then(|| Source::Fixed(text.into()));
        return known.ok_or_else(|| Mistake::unknown("option", text, values.iter().map(String::as_str)));
    }
    let literal = || parse_literal(text).ok().map(Source::Fixed);
    let source = signature.position(text).map(Source::Param).or_else(literal);
    source.ok_or_else(|| Mistake::unknown("parameter", text, signature.params.iter().map(|param| param.name.as_str())))
}
