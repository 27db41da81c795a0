//! The Python values that calls take and return.

mod instance;
mod sparse;

pub use instance::{Instance, Parameter};
pub(crate) use sparse::Layout;
pub use sparse::Sparse;
use sporecheck_kernels::{Category, Complex, DType, Fault, Scalar, Tensor, shape};

/// An argument or a result.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Value {
    /// `None`.
    None,
    /// A Python bool.
    Bool(bool),
    /// A Python int.
    Int(i128),
    /// A Python float.
    Float(f64),
    /// A Python complex number.
    Complex(Complex),
    /// A Python string.
    Str(String),
    /// A MindSpore dtype.
    DType(DType),
    /// A MindSpore tensor.
    Tensor(Tensor),
    /// A tuple.
    Tuple(Vec<Value>),
    /// A list.
    List(Vec<Value>),
    /// A slice: start, stop and step.
    Slice(Box<[Value; 3]>),
    /// `...`.
    Ellipsis,
    /// A NumPy array.
    Array(Tensor),
    /// A NumPy scalar such as `np.float32(1)`, held as a tensor of rank 0.
    NumpyScalar(Tensor),
    /// A NumPy dtype, or a scalar type such as `np.float32`.
    NumpyDType(DType),
    /// One of the types `bool`, `int`, `float` and `complex`, by the dtype that NumPy gives it.
    PythonType(DType),
    /// Any other object, by its description.
    Object(String),
    /// An operator or a layer.
    Instance(Box<Instance>),
    /// A `COOTensor` or a `CSRTensor`.
    Sparse(Box<Sparse>),
}

impl Value {
    /// The Python number for one element of a tensor of `dtype`.
    pub(crate) fn from_element(dtype: DType, element: Scalar) -> Value {
        match element {
            Scalar::Int(value) if dtype == DType::Bool => Value::Bool(value != 0),
            Scalar::Int(value) => Value::Int(value),
            Scalar::Float(value) => Value::Float(value),
            Scalar::Complex(value) => Value::Complex(value),
        }
    }

    /// The elements of `tensor` as nested lists, or as one number at rank 0.
    pub(crate) fn nested(tensor: &Tensor) -> Value {
        fn nest(dtype: DType, shape: &[usize], elements: &mut impl Iterator<Item = Scalar>) -> Value {
            match shape.split_first() {
                Some((&len, inner)) => Value::List((0..len).map(|_| nest(dtype, inner, elements)).collect()),
                None => elements.next().map_or(Value::None, |element| Value::from_element(dtype, element)),
            }
        }
        nest(tensor.dtype(), tensor.shape(), &mut tensor.to_scalars().into_iter())
    }

    pub(crate) fn ints(values: impl IntoIterator<Item = i64>) -> Value {
        Value::Tuple(values.into_iter().map(Value::from).collect())
    }

    pub(crate) fn shape(shape: &[usize]) -> Value {
        Value::ints(shape.iter().map(|&len| len as i64))
    }

    pub(crate) fn is_none(&self) -> bool {
        matches!(self, Value::None)
    }

    /// The items of a tuple or list.
    pub(crate) fn items(&self) -> Option<&[Value]> {
        match self {
            Value::Tuple(items) | Value::List(items) => Some(items),
            _ => None,
        }
    }

    pub(crate) fn tensor(&self) -> Option<&Tensor> {
        if let Value::Tensor(tensor) = self { Some(tensor) } else { None }
    }

    /// The value of a Python or NumPy number, or of a tensor or array of one element.
    pub(crate) fn number(&self) -> Option<Scalar> {
        match self {
            Value::Bool(value) => Some(Scalar::Int((*value).into())),
            Value::Int(value) => Some(Scalar::Int(*value)),
            Value::Float(value) => Some(Scalar::Float(*value)),
            Value::Complex(value) => Some(Scalar::Complex(*value)),
            Value::NumpyScalar(tensor) | Value::Tensor(tensor) | Value::Array(tensor) => tensor.item(),
            _ => None,
        }
    }

    /// As [`number`](Self::number), for a bool or an integer. One past the range of `i64` saturates.
    pub(crate) fn int(&self) -> Option<i64> {
        match self.number()? {
            Scalar::Int(value) => Some(value.clamp(i64::MIN.into(), i64::MAX.into()) as i64),
            _ => None,
        }
    }

    /// The shape and row-major elements of a number, an array, a tensor, or sequences of them nested evenly, with the
    /// widest category among them. An empty sequence counts as floats.
    pub(crate) fn flatten(&self) -> Result<(Vec<usize>, Vec<Scalar>, Category), sporecheck_kernels::Error> {
        if let Value::Tensor(tensor) | Value::Array(tensor) | Value::NumpyScalar(tensor) = self {
            return Ok((tensor.shape().to_vec(), tensor.to_scalars(), tensor.dtype().category()));
        }
        let Some(items) = self.items() else {
            let category = match self {
                Value::Bool(_) => Category::Bool,
                Value::Int(_) => Category::Integer,
                Value::Float(_) => Category::Float,
                _ => Category::Complex,
            };
            return match self.number() {
                Some(number) => Ok((Vec::new(), vec![number], category)),
                None => Err(Fault::Binding.because(format!("{self} is not a number"))),
            };
        };
        let mut widest = if items.is_empty() { Category::Float } else { Category::Bool };
        let (mut inner, mut elements) = (None, Vec::new());
        for item in items {
            let (shape, more, category) = item.flatten()?;
            if *inner.get_or_insert_with(|| shape.clone()) != shape {
                return Err(Fault::Shape.because("the nested sequences differ in length"));
            }
            shape::count(&[items.len(), more.len()])?;
            elements.extend(more);
            widest = widest.max(category);
        }
        Ok(([items.len()].into_iter().chain(inner.unwrap_or_default()).collect(), elements, widest))
    }

    /// Whether this is a NumPy scalar, or a sequence with one.
    pub(crate) fn has_numpy_scalar(&self) -> bool {
        matches!(self, Value::NumpyScalar(_))
            || self.items().is_some_and(|items| items.iter().any(Value::has_numpy_scalar))
    }

    /// The same value with a Python number for each NumPy scalar.
    pub(crate) fn with_python_numbers(&self) -> Value {
        match self {
            Value::NumpyScalar(scalar) => Value::nested(scalar),
            Value::Tuple(items) => Value::Tuple(items.iter().map(Value::with_python_numbers).collect()),
            Value::List(items) => Value::List(items.iter().map(Value::with_python_numbers).collect()),
            other => other.clone(),
        }
    }

    /// The same value with no storage in common.
    pub(crate) fn deep_copy(&self) -> Value {
        match self {
            Value::Tensor(tensor) => Value::Tensor(tensor.copy()),
            Value::Array(array) => Value::Array(array.copy()),
            Value::Tuple(items) => Value::Tuple(items.iter().map(Value::deep_copy).collect()),
            Value::List(items) => Value::List(items.iter().map(Value::deep_copy).collect()),
            other => other.clone(),
        }
    }
}

macro_rules! conversions {
    ($($type:ty => $variant:ident),*) => {
        $(impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Value::$variant(value.into())
            }
        })*
    };
}

conversions!(bool => Bool, i32 => Int, i64 => Int, f64 => Float, Complex => Complex, &str => Str, String => Str);
conversions!(DType => DType, Tensor => Tensor);

impl From<&Tensor> for Value {
    fn from(tensor: &Tensor) -> Self {
        Value::Tensor(tensor.clone())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Value::None, Into::into)
    }
}
