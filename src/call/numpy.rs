//! The simple NumPy arrays and scalars that a call may write.

use sporecheck_kernels::{DType, Scalar, Tensor, shape};

use crate::Value;

pub(super) fn dtype_named(name: &str) -> Option<DType> {
    DType::from_name(name.trim_end_matches('_'))
}

/// `np.NAME`.
pub(super) fn attribute(name: &str) -> Option<Value> {
    match name {
        "nan" => Some(f64::NAN.into()),
        "inf" => Some(f64::INFINITY.into()),
        "pi" => Some(std::f64::consts::PI.into()),
        "newaxis" => Some(Value::None),
        _ => dtype_named(name).filter(|&dtype| dtype != DType::BFloat16).map(Value::NumpyDType),
    }
}

fn dtype_of(value: &Value) -> Result<DType, String> {
    match value {
        Value::NumpyDType(dtype) | Value::PythonType(dtype) => Ok(*dtype),
        Value::Str(name) => dtype_named(name).ok_or_else(|| format!("{value} is not a NumPy dtype")),
        _ => Err(format!("{value} is not a NumPy dtype")),
    }
}

fn array(data: &Value, dtype: Option<DType>) -> Result<Tensor, String> {
    let (shape, elements, category) = data.flatten().map_err(|error| error.message)?;
    let own = match data {
        Value::Array(array) | Value::NumpyScalar(array) => array.dtype(),
        _ => [DType::Bool, DType::Int64, DType::Float64, DType::Complex128][category as usize],
    };
    Tensor::from_scalars(dtype.unwrap_or(own), &shape, &elements).map_err(|error| error.message)
}

fn lengths(values: &[Value]) -> Result<Vec<usize>, String> {
    let values = if let [only] = values { only.items().unwrap_or(values) } else { values };
    let length = |value: &Value| usize::try_from(value.int()?).ok();
    values
        .iter()
        .map(length)
        .collect::<Option<_>>()
        .ok_or_else(|| "a NumPy shape here is whole numbers from 0 up".to_owned())
}

/// `np.NAME(*args, dtype=dtype)`.
pub(super) fn function(name: &str, args: &[Value], dtype: Option<&Value>) -> Result<Value, String> {
    let second = dtype.or(args.get(1).filter(|_| name != "arange"));
    let dtype = second.map(dtype_of).transpose()?;
    let filled = |value| {
        Tensor::full(dtype.unwrap_or(DType::Float64), &lengths(&args[..1])?, Scalar::Int(value))
            .map_err(|error| error.message)
    };
    Ok(match (name, args) {
        ("array" | "asarray", [data] | [data, _]) => Value::Array(array(data, dtype)?),
        ("zeros", [_] | [_, _]) => Value::Array(filled(0)?),
        ("ones", [_] | [_, _]) => Value::Array(filled(1)?),
        ("arange", [_] | [_, _]) if args.iter().all(|bound| matches!(bound, Value::Int(_))) => {
            let bounds: Vec<i128> = args.iter().filter_map(Value::int).map(i128::from).collect();
            let (start, stop) = if let [start, stop] = bounds[..] { (start, stop) } else { (0, bounds[0]) };
            let len = shape::count(&[(stop - start).max(0) as usize]).map_err(|error| error.message)?;
            let values: Vec<i128> = (start..stop).collect();
            Value::Array(
                Tensor::from_wide(dtype.unwrap_or(DType::Int64), &[len], &values).map_err(|error| error.message)?,
            )
        }
        ("dtype", [named]) => Value::NumpyDType(dtype_of(named)?),
        (_, [value]) if dtype_named(name).is_some() && value.number().is_some() => {
            Value::NumpyScalar(array(value, dtype_named(name))?)
        }
        _ => return Err(format!("this use of np.{name} is not supported; write the values out with np.array")),
    })
}

/// `ARRAY.NAME(*args)`.
pub(super) fn method(array: &Tensor, name: &str, args: &[Value]) -> Result<Value, String> {
    match (name, args) {
        ("astype", [dtype]) => Ok(Value::Array(array.cast(dtype_of(dtype)?))),
        ("reshape", _) => array.reshape(&lengths(args)?).map(Value::Array).map_err(|error| error.message),
        _ => Err(format!("`{name}` of a NumPy array is not supported")),
    }
}
