//! Carries a call out in float64, whichever floats the release takes and gives.

use sporecheck_kernels::{Category, DType, Tensor};

use super::Overload;
use super::plan::{self, Plan};
use crate::Value;
use crate::kind::Kind;
use crate::outcome::Stop;

fn with_floats_as(float: DType, dtype: DType) -> DType {
    if dtype.category() == Category::Float { float } else { dtype }
}

/// A copy of `value` with its floats in float64.
pub(super) fn value(value: &Value) -> Value {
    let widen = |tensor: &Tensor| tensor.cast(with_floats_as(DType::Float64, tensor.dtype())).copy();
    match value {
        Value::Tensor(tensor) => widen(tensor).into(),
        Value::Tuple(items) => Value::Tuple(items.iter().map(self::value).collect()),
        Value::List(items) => Value::List(items.iter().map(self::value).collect()),
        Value::Instance(instance) => {
            let mut wide = instance.clone();
            wide.parameters.iter_mut().for_each(|parameter| parameter.data = widen(&parameter.data));
            Value::Instance(wide)
        }
        other => other.clone(),
    }
}

/// What stands for `argument`, if that names a narrower float.
pub(super) fn dtype_for(argument: &Value) -> Option<Value> {
    let Value::DType(named) = *argument else { return None };
    Some(with_floats_as(DType::Float64, named)).filter(|&wide| wide != named).map(Value::DType)
}

/// The plan that the call has in float32, or else as it is, with float64 for each float in it.
pub(super) fn plan(overload: &Overload, slots: &[(&'static str, bool, Kind)]) -> Result<Plan, Stop> {
    let narrow = |dtype| with_floats_as(DType::Float32, dtype);
    let mut narrowed = slots.to_vec();
    for (_, _, kind) in &mut narrowed {
        (kind.dtype, kind.items.dtypes) = (kind.dtype.map(narrow), kind.items.dtypes.iter().map(narrow).collect());
    }
    let usual = plan::plan(overload, &narrowed).or_else(|_| plan::plan(overload, slots))?;
    let widen = |dtype: Option<DType>| dtype.map(|dtype| with_floats_as(DType::Float64, dtype));
    let Plan { promoted, compute, result, .. } = usual;
    Ok(Plan { promoted: widen(promoted), compute: widen(compute), result: widen(result), unsupported: None })
}
