//! Passes one argument in a form that callers use less: a NumPy scalar or a tensor for a number, a list for a tuple, an
//! index of few bits.

use sporecheck_kernels::{DType, Tensor};

use crate::Value;
use crate::draw::{Draw, Recipe, Twist};
use crate::reference::Overload;

fn numpy_scalar(value: &Value) -> Option<Value> {
    let scalar = |dtype| Some(Value::NumpyScalar(Tensor::scalar(dtype, value.number()?)));
    match value {
        Value::Int(_) => scalar(DType::Int64),
        Value::Float(_) => scalar(DType::Float32),
        Value::Tuple(items) if !items.is_empty() => {
            items.iter().map(numpy_scalar).collect::<Option<_>>().map(Value::Tuple)
        }
        _ => None,
    }
}

fn other_sequence(value: &Value) -> Option<Value> {
    match value {
        Value::Tuple(items) => Some(Value::List(items.clone())),
        Value::List(items) => Some(Value::Tuple(items.clone())),
        _ => None,
    }
}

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

/// Makes the twist of `recipe` in one of the arguments `given`: its target, or else another that lends itself to it.
/// Tells whether there was one.
pub(super) fn one_argument(draw: &mut Draw, recipe: &Recipe, overload: &Overload, given: &mut [Option<Value>]) -> bool {
    let (wide, narrow) =
        (draw.pick(&[DType::Int64, DType::Int32]), draw.pick(&[DType::Int16, DType::Int8, DType::UInt8]));
    let is_argument = |position: usize| {
        overload.slot_of(position).and_then(|slot| overload.op.slots().nth(slot)).is_some_and(|it| !it.is_operand())
    };
    let change = |position: usize| {
        let value = given[position].as_ref()?;
        match recipe.twist {
            Twist::NumpyScalar => numpy_scalar(value),
            Twist::Malformed => other_sequence(value),
            Twist::TensorForInt if is_argument(position) => as_tensor(value, wide),
            Twist::NarrowIndex if is_argument(position) => narrowed(value, narrow),
            _ => None,
        }
    };
    let mut changed: Vec<_> = (0..given.len()).filter_map(|position| Some((position, change(position)?))).collect();
    if changed.iter().any(|(position, _)| Some(*position) == recipe.target) {
        changed.retain(|(position, _)| Some(*position) == recipe.target);
    }
    if !changed.is_empty() {
        let (position, value) = draw.pick(&changed);
        given[position] = Some(value);
    }
    !changed.is_empty()
}
