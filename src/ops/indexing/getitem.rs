//! `x[index]`.

use sporecheck_kernels::indexing::Subscript;
use sporecheck_kernels::{DType, Fault};

use super::indices;
use super::key::{Key, require_axis};
use crate::ops::{Call, Op, Result, Returns, argument, choice, operand};
use crate::{Exception, Value};

pub(super) static OPS: &[Op] = &[Op::new(
    "getitem",
    &[
        operand("x").drawn(indices::indexable),
        argument("index", indices::subscript),
        // What ints and forward slices give. Any other subscript gives a copy.
        choice("slices", &["copy", "view"]),
        // Whether assigning into the result also assigns into `x`, be it a view or not.
        choice("link", &["to_parent", "none"]),
        // What `False`, or a list that picks nothing, gives.
        choice("nothing", &["refused", "empty"]),
        // What a negative position does in an index tensor that has other entries beside it.
        choice("negative", &["refused", "from_the_back"]),
        choice("bfloat16", &["views_only", "copies_too"]),
    ],
    getitem,
)
.returning(Returns::View)];

fn getitem(call: &mut Call) -> Result {
    let (x, index) = (call.tensor("x")?, call.value("index"));
    if matches!(index, Value::Ellipsis) || *index == Value::Tuple(Vec::new()) {
        return Ok(x.into());
    }
    let key = Key::parse(index, x)?;
    require_axis(index, x)?;
    let items = if let Value::Tuple(items) = index { items } else { std::slice::from_ref(index) };
    if call.text("nothing")? == "refused" && items.iter().any(picks_nothing) {
        return Err(Fault::Index.because("`False`, and a list that picks nothing, are no subscripts").into());
    }
    let is_negative = |item: &Value| item.tensor().is_some_and(|it| it.to_vec::<i64>().iter().any(|&index| index < 0));
    let refuses_negative =
        call.text("negative")? == "refused" && index.items().unwrap_or_default().iter().any(is_negative);
    let result = match (index, key.entries.as_slice(), key.stray) {
        (Value::Tensor(_), [Subscript::Indices(indices)], _) => {
            call.apply_tensor("ops.gather", &[x.into(), indices.into(), 0.into()])?
        }
        (_, _, Some(stray)) => return Err(Exception::RuntimeError.because(format!("index {stray} is out of range"))),
        _ if refuses_negative => return Err(Exception::RuntimeError.because("an index tensor cannot be negative here")),
        (Value::Bool(true), ..) => x.insert_axis(0)?,
        _ => key.select(x)?.read()?,
    };
    let is_view = key.is_view || *index == Value::Bool(true);
    let runs_kernel = !is_view && (!result.is_empty() || key.entries.iter().all(Subscript::is_basic));
    if runs_kernel && x.dtype() == DType::BFloat16 && call.text("bfloat16")? == "views_only" {
        call.no_kernel("bfloat16 takes only ints and forward slices");
    }
    let must_copy = result.shares_storage(x) && !(is_view && call.text("slices")? == "view");
    let result = if must_copy { result.copy() } else { result };
    // Upstream keeps the subscript in an attribute where `None` means that there is no parent.
    let is_linked = call.text("link")? == "to_parent" && !index.is_none();
    Ok(if is_linked { result.read_from(x, &key.entries) } else { result }.into())
}

fn picks_nothing(item: &Value) -> bool {
    item.items().unwrap_or(std::slice::from_ref(item)).iter().all(|item| *item == Value::Bool(false))
}
