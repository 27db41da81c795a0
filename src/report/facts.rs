//! What a porter must know of one overload, in words.

use sporecheck_kernels::{Category, DTypeSet, Fault};

use super::{plain, table};
use crate::DType;
use crate::ops::Role;
use crate::reference::{Overload, Promote};
use crate::spec::promotion::Table;
use crate::spec::schema::{Backward, FaultName, RefusalRule, Scalars, Target};
use crate::spec::{Accuracy, DTypes, short_name};

/// A label and its text.
pub(super) type Fact = (String, String);

const NUMBERS: [(Category, &str); 4] =
    [(Category::Bool, "bool"), (Category::Integer, "int"), (Category::Float, "float"), (Category::Complex, "complex")];

/// The parameter that feeds `slot`.
fn parameter(overload: &Overload, slot: Option<usize>) -> Option<String> {
    let mut params = overload.signature.params.iter().enumerate();
    params.find(|(position, _)| slot.is_some() && overload.slot_of(*position) == slot).map(|(_, it)| it.name.clone())
}

fn has_several_operands(overload: &Overload) -> bool {
    let operands = || overload.op.slots().filter(|slot| slot.is_operand());
    operands().count() > 1 || operands().any(|slot| slot.role == Role::Operands)
}

fn promotion(overload: &Overload) -> Option<String> {
    let name = |dtype: Option<DType>| dtype.map_or("an error", DType::name);
    has_several_operands(overload).then(|| match overload.promote {
        Promote::Table(table) => format!(
            "by a table, where int32 with float16 gives {}, float16 with bfloat16 gives {}, and int32 with \
             a float gives {}",
            name(table.tensors(DType::Int32, DType::Float16)),
            name(table.tensors(DType::Float16, DType::BFloat16)),
            name(table.with_number(DType::Int32, Category::Float)),
        ),
        Promote::Same => "none: tensors must have one dtype".to_owned(),
        Promote::First => "every operand is cast to the first one's dtype".to_owned(),
        Promote::None => "none: each operand keeps its dtype".to_owned(),
    })
}

/// The whole table by which the operands of `overload` meet, for the dtypes that exist.
pub(super) fn promotion_table(overload: &Overload, existing: DTypeSet) -> Option<String> {
    let promotion: &Table = match overload.promote {
        Promote::Table(promotion) if has_several_operands(overload) => promotion,
        _ => return None,
    };
    let head = [""].into_iter().chain(existing.iter().map(short_name)).chain(NUMBERS.map(|(_, name)| name));
    let row = |left: DType| {
        let cells = existing.iter().map(|right| promotion.tensors(left, right));
        let cells = cells.chain(NUMBERS.map(|(number, _)| promotion.with_number(left, number)));
        [Some(left)].into_iter().chain(cells).map(|cell| cell.map_or("-", short_name).to_owned()).collect()
    };
    Some(table(&[head.map(str::to_owned).collect()].into_iter().chain(existing.iter().map(row)).collect::<Vec<_>>()))
}

fn conversions(rules: &[(DTypeSet, Target)]) -> Option<String> {
    let one = |(from, to): &(DTypeSet, Target)| {
        let to = match to {
            Target::Fixed(dtype) => dtype.name(),
            Target::Input => "the first operand's dtype",
            Target::Promoted => "the promoted dtype",
            Target::Dimensioned => "the dtype of the operand with axes, unless another is of a higher category",
        };
        format!("{to} for {}", DTypes(*from))
    };
    (!rules.is_empty()).then(|| rules.iter().map(one).collect::<Vec<_>>().join("; "))
}

fn refusal(overload: &Overload, rule: &RefusalRule) -> String {
    let clauses = rule.when.clauses(|slot| parameter(overload, overload.op.slot(slot)).unwrap_or(slot.to_owned()));
    let when = if clauses.is_empty() { "always".to_owned() } else { format!("if {}", clauses.join(" and ")) };
    match rule.fault {
        FaultName::Undefined => format!("undefined {when}: {}", rule.why),
        fault => format!("{} {when}: {}", rule.raises.unwrap_or(overload.class(fault.into())), rule.why),
    }
}

fn exceptions(overload: &Overload) -> String {
    let faults = [(Fault::Dtype, "dtype"), (Fault::Axis, "axis"), (Fault::Shape, "shape"), (Fault::Value, "value")];
    let has_axis = ["axis", "axes"].iter().any(|slot| overload.op.slot(slot).is_some());
    let mut classes = indexmap::IndexMap::<_, Vec<&str>>::new();
    for (fault, name) in faults.into_iter().filter(|(fault, _)| has_axis || *fault != Fault::Axis) {
        classes.entry(overload.class(fault)).or_default().push(name);
    }
    let all: Vec<String> =
        classes.iter().map(|(class, what)| format!("{class} for a bad {}", what.join(" or "))).collect();
    all.join(", ")
}

fn accuracy(accuracy: Accuracy) -> String {
    let meaning = match accuracy {
        Accuracy::Exact | Accuracy::Gradient => return accuracy.to_string(),
        Accuracy::Equal => "exact, but either zero will do",
        Accuracy::Ieee => "exact for real dtypes",
        Accuracy::Ulp(_) => "units in the last place, from the result in float64",
        Accuracy::Sum(_) => "units in the last place, plus the rounding of its sum",
        Accuracy::Any => "only the dtype and the shape count",
        Accuracy::Random => "any draw from the right distribution",
        Accuracy::Property => "any result that has the defining property",
    };
    format!("{accuracy} ({meaning})")
}

/// How it is called. A class is made, and then called.
pub(super) fn signature(overload: &Overload) -> String {
    let Some(constructor) = &overload.constructor else { return plain(&overload.signature.to_string()) };
    let inputs = overload.signature.params[..constructor.inputs].iter().map(|param| {
        let default = param.default.as_ref().map(|default| format!(" = {default}")).unwrap_or_default();
        format!("{}: {}{default}", param.name, param.written)
    });
    plain(&format!("{}({})", constructor.signature, inputs.collect::<Vec<_>>().join(", ")))
}

/// `existing` are the dtypes that the release has.
pub(super) fn of(overload: &Overload, existing: DTypeSet) -> Vec<Fact> {
    let present = |set: DTypeSet| set.without(DTypeSet::ALL.without(existing));
    let no_kernel = present(overload.no_kernel);
    let numbers = match overload.scalars {
        Scalars::Float32 => "a Python float passes through float32",
        Scalars::Exact => "a Python number is cast straight to the promoted dtype",
        Scalars::Tensor => "a Python number first becomes a tensor",
    };
    let gradient = match overload.backward {
        Backward::Derivative => None,
        Backward::Zero => Some("none passes through it"),
        Backward::Raises => Some("taking it raises RuntimeError"),
        Backward::NoKernel => Some("the CPU has no kernel that takes it"),
    };
    let constants = overload.constant.iter().filter_map(|&slot| parameter(overload, Some(slot)));
    let constants: Vec<String> = constants.map(|name| format!("`{name}`")).collect();
    let constants = (!constants.is_empty()).then(|| format!("none reaches {}", constants.join(" or ")));
    let storage =
        [(overload.in_place, "it writes into its first operand"), (overload.view, "the result may be a view")];
    let tensors = overload.constructor.iter().flat_map(|constructor| &constructor.parameters).map(|(name, rule)| {
        let shape: Vec<&str> = rule.shape.iter().map(|len| len.0.as_str()).collect();
        let when = rule.when.as_ref().map(|when| format!(", if `{when}`")).unwrap_or_default();
        ("parameter", Some(format!("`{name}` of shape [{}]{when}", shape.join(", "))))
    });
    let requires = overload.requires.iter().map(|&(slot, dtypes)| {
        ("requires", parameter(overload, Some(slot)).map(|name| format!("`{name}` of {}", DTypes(dtypes))))
    });
    let dtypes = [
        ("callback", overload.callback.as_ref().map(ToString::to_string)),
        ("same as", overload.agrees_with.clone()),
        ("dtypes", Some(DTypes(present(overload.dtypes).without(no_kernel)).to_string())),
        ("no kernel", (!no_kernel.is_empty()).then(|| DTypes(no_kernel).to_string())),
        ("promotion", promotion(overload)),
        ("numbers", has_several_operands(overload).then(|| numbers.to_owned())),
        ("computes in", conversions(&overload.cast)),
        ("returns", conversions(&overload.result)),
    ];
    let rest = [
        ("raises", Some(exceptions(overload))),
        ("storage", storage.iter().find(|(holds, _)| *holds).map(|(_, text)| (*text).to_owned())),
        ("gradient", gradient.map(str::to_owned).or(constants)),
        ("accuracy", Some(accuracy(overload.accuracy))),
    ];
    let refusals = overload.refuses.iter().map(|rule| ("refuses", Some(refusal(overload, rule))));
    let all = tensors.chain(dtypes).chain(requires).chain(refusals).chain(rest);
    all.filter_map(|(label, text)| Some((label.to_owned(), plain(&text?)))).collect()
}
