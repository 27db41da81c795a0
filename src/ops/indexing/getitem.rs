//! `x[index]`.

use sporecheck_kernels::indexing::Subscript;
use sporecheck_kernels::{DType, Fault};

use super::indices;
use super::key::{Key, require_axis};
use crate::ops::{Call, Op, Result, Returns, argument, operand, option, options};
use crate::{Exception, Value};

options! {
    /// What ints and forward slices give. Any other subscript gives a copy.
    slices: Slices { Copy, View }
    /// Whether assigning into the result also assigns into `x`, be it a view or not.
    link: Link { ToParent, None }
    /// What `False`, or a list that picks nothing, gives.
    nothing: Nothing { Refused, Empty }
    /// What a negative position does in an index tensor that has other entries beside it.
    negative: Negative { Refused, FromTheBack }
    /// Which subscripts of a bfloat16 tensor have a kernel.
    bfloat16: Bfloat16 { ViewsOnly, CopiesToo }
}

pub(super) static OPS: &[Op] = &[Op::new(
    "getitem",
    &[
        operand("x").drawn(indices::indexable),
        argument("index", indices::subscript),
        option::<Slices>(),
        option::<Link>(),
        option::<Nothing>(),
        option::<Negative>(),
        option::<Bfloat16>(),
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
    if call.option::<Nothing>() == Nothing::Refused && items.iter().any(picks_nothing) {
        return Err(Fault::Index.because("`False`, and a list that picks nothing, are no subscripts").into());
    }
    let is_negative = |item: &Value| item.tensor().is_some_and(|it| it.to_vec::<i64>().iter().any(|&index| index < 0));
    let refuses_negative =
        call.option::<Negative>() == Negative::Refused && index.items().unwrap_or_default().iter().any(is_negative);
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
    if runs_kernel && x.dtype() == DType::BFloat16 && call.option::<Bfloat16>() == Bfloat16::ViewsOnly {
        call.no_kernel("bfloat16 takes only ints and forward slices");
    }
    let must_copy = result.shares_storage(x) && !(is_view && call.option::<Slices>() == Slices::View);
    let result = if must_copy { result.copy() } else { result };
    // Upstream keeps the subscript in an attribute where `None` means that there is no parent.
    let is_linked = call.option::<Link>() == Link::ToParent && !index.is_none();
    Ok(if is_linked { result.read_from(x, &key.entries) } else { result }.into())
}

fn picks_nothing(item: &Value) -> bool {
    item.items().unwrap_or(std::slice::from_ref(item)).iter().all(|item| *item == Value::Bool(false))
}
