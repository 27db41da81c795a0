//! Passes an argument that is no operand in a form that callers use less: a tensor for an int, an index of few bits.

use sporecheck_kernels::{DType, Tensor};

use crate::Value;
use crate::draw::{Draw, Twist};
use crate::reference::Overload;

/// The argument in another form and in this dtype, if it has such a form.
type Change = fn(&Value, DType) -> Option<Value>;

fn as_tensor(value: &Value, dtype: DType) -> Option<Value> {
    let Value::Int(_) = value else { return None };
    Some(Tensor::scalar(dtype, value.number()?).into())
}

fn narrowed(value: &Value, dtype: DType) -> Option<Value> {
    let each = |items: &[Value]| {
        let changed: Vec<Value> = items.iter().map(|item| narrowed(item, dtype).unwrap_or(item.clone())).collect();
        (changed != items).then_some(changed)
    };
    match value {
        Value::Tensor(index) if [DType::Int32, DType::Int64].contains(&index.dtype()) => {
            let narrow = index.cast(dtype);
            (narrow.to_vec::<i64>() == index.to_vec::<i64>()).then(|| narrow.into())
        }
        Value::Tuple(items) => each(items).map(Value::Tuple),
        Value::List(items) => each(items).map(Value::List),
        _ => None,
    }
}

/// Makes `twist` in one of the arguments `given`, if it is one of these two and some argument lends itself to it.
pub(super) fn one_argument(draw: &mut Draw, twist: Twist, overload: &Overload, given: &mut [Option<Value>]) {
    let (change, dtypes): (Change, &[DType]) = match twist {
        Twist::TensorForInt => (as_tensor, &[DType::Int64, DType::Int32]),
        Twist::NarrowIndex => (narrowed, &[DType::Int16, DType::Int8, DType::UInt8]),
        _ => return,
    };
    let dtype = draw.pick(dtypes);
    let is_argument = |position: &usize| {
        overload.slot_of(*position).and_then(|slot| overload.op.slots().nth(slot)).is_some_and(|it| !it.is_operand())
    };
    let positions = (0..given.len()).filter(is_argument);
    let changed: Vec<_> = positions.filter_map(|at| Some((at, change(given[at].as_ref()?, dtype)?))).collect();
    if !changed.is_empty() {
        let (position, value) = draw.pick(&changed);
        given[position] = Some(value);
    }
}
