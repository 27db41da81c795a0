//! What an op sees: its slots by name, and the rest of the reference.

use std::sync::Arc;

use sporecheck_kernels::random::Generator;
use sporecheck_kernels::{DType, Fault, Scalar, Tensor, shape};

use super::{Choice, Criterion, Op, Result};
use crate::Value;
use crate::kind::Kind;
use crate::outcome::Stop;

/// What an op may ask of the reference that runs it. [`Call`] has a method of the same name for each.
pub(crate) trait Host {
    fn apply(&mut self, api: &str, args: &[Value], kwargs: &[(&str, Value)]) -> Result;
    fn promoted(&self) -> Option<DType>;
    fn result_dtype(&self) -> Option<DType>;
    fn no_kernel(&mut self, reason: String);
    fn allow_ties(&mut self, source: &Tensor, axis: Option<usize>);
    fn accept(&mut self, criterion: Criterion);
    fn generator(&mut self) -> Generator;
    fn is_differentiated(&self) -> bool;
}

/// The accessors take whatever the signature let through: NumPy scalars, and tensors of one element, stand for numbers.
pub(crate) struct Call<'a> {
    host: &'a mut dyn Host,
    op: &'a Op,
    raw: &'a [&'a Value],
    converted: &'a [(usize, Value)],
}

impl<'a> Call<'a> {
    /// `raw` has each slot's argument, and `converted` the operands that had to change, with their places.
    pub fn new(host: &'a mut dyn Host, op: &'a Op, raw: &'a [&'a Value], converted: &'a [(usize, Value)]) -> Self {
        Call { host, op, raw, converted }
    }

    fn index(&self, slot: &str) -> usize {
        self.op.slot(slot).unwrap_or_else(|| panic!("`{}` reads `{slot}`, which it does not declare", self.op.name))
    }

    /// The argument as it was passed.
    pub fn raw(&self, slot: &str) -> &'a Value {
        self.raw[self.index(slot)]
    }

    /// The argument, converted if it is an operand.
    pub fn value(&self, slot: &str) -> &'a Value {
        let index = self.index(slot);
        self.converted.iter().find(|(place, _)| *place == index).map_or(self.raw[index], |(_, value)| value)
    }

    fn read<T>(&self, slot: &str, wanted: &str, read: impl FnOnce(&'a Value) -> Option<T>) -> Result<T> {
        let value = self.value(slot);
        read(value).ok_or_else(|| {
            Fault::Binding.because(format!("`{slot}` takes {wanted}, not {}", Kind::of(value).describe())).into()
        })
    }

    /// What `read` gives, unless the argument is `None`: `call.optional("axis", Call::int)`.
    pub fn optional<T>(&self, slot: &str, read: impl FnOnce(&Self, &str) -> Result<T>) -> Result<Option<T>> {
        (!self.value(slot).is_none()).then(|| read(self, slot)).transpose()
    }

    pub fn tensor(&self, slot: &str) -> Result<&'a Tensor> {
        self.read(slot, "a tensor", Value::tensor)
    }

    pub fn tensors(&self, slot: &str) -> Result<Vec<&'a Tensor>> {
        self.read(slot, "a sequence of tensors", |value| value.items()?.iter().map(Value::tensor).collect())
    }

    pub fn number(&self, slot: &str) -> Result<Scalar> {
        self.read(slot, "a number", Value::number)
    }

    pub fn float(&self, slot: &str) -> Result<f64> {
        Ok(self.number(slot)?.real())
    }

    /// A number as an operator's attribute holds it: in float32.
    pub fn single(&self, slot: &str) -> Result<f64> {
        Ok(self.number(slot)?.cast(DType::Float32).real())
    }

    pub fn int(&self, slot: &str) -> Result<i64> {
        self.read(slot, "an int", Value::int)
    }

    /// One int, a sequence of them, or the elements of an integer tensor.
    pub fn ints(&self, slot: &str) -> Result<Vec<i64>> {
        self.read(slot, "ints", |value| match value {
            Value::Tuple(items) | Value::List(items) => items.iter().map(Value::int).collect(),
            Value::Tensor(tensor) | Value::Array(tensor) => (!tensor.dtype().is_inexact()).then(|| tensor.to_vec()),
            other => Some(vec![other.int()?]),
        })
    }

    /// An int that may not be negative.
    pub fn length(&self, slot: &str) -> Result<usize> {
        length(slot, self.int(slot)?)
    }

    /// As [`ints`](Self::ints), where none may be negative.
    pub fn lengths(&self, slot: &str) -> Result<Vec<usize>> {
        self.ints(slot)?.into_iter().map(|int| length(slot, int)).collect()
    }

    /// The tensor `x` and the axis that `axis` names. If that is `None`, `x` as a vector and its one axis.
    pub fn along_or_flat(&self) -> Result<(Tensor, usize)> {
        let x = self.tensor("x")?;
        Ok(match self.optional("axis", Call::int)? {
            Some(axis) => (x.clone(), shape::axis(axis, x.rank())?),
            None => (x.reshape(&[x.len()])?, 0),
        })
    }

    /// Python's truth of a number or `None`.
    pub fn flag(&self, slot: &str) -> Result<bool> {
        Ok(self.optional(slot, Self::float)?.is_some_and(|number| number != 0.0))
    }

    /// What the spec picked for one of the op's options.
    pub fn option<T: Choice>(&self) -> T {
        T::picked(self.raw(T::OPTION.name))
    }

    pub fn text(&self, slot: &str) -> Result<&'a str> {
        self.read(slot, "a string", |value| if let Value::Str(text) = value { Some(text.as_str()) } else { None })
    }

    /// The dtype that a MindSpore, NumPy or Python type names.
    pub fn dtype(&self, slot: &str) -> Result<DType> {
        self.read(slot, "a dtype", |value| match value {
            Value::DType(dtype) | Value::NumpyDType(dtype) | Value::PythonType(dtype) => Some(*dtype),
            Value::Str(name) => DType::from_name(name),
            _ => None,
        })
    }

    /// The dtype in which the operands met, before the spec's `cast`.
    pub fn promoted(&self) -> Option<DType> {
        self.host.promoted()
    }

    /// The dtype that the result will be cast to, if the spec names one.
    pub fn result_dtype(&self) -> Option<DType> {
        self.host.result_dtype()
    }

    /// Calls another API at the same profile, with its promotion, refusals and changes.
    pub fn apply(&mut self, api: &str, args: &[Value]) -> Result {
        self.apply_with(api, args, &[])
    }

    pub fn apply_with(&mut self, api: &str, args: &[Value], kwargs: &[(&str, Value)]) -> Result {
        self.host.apply(api, args, kwargs)
    }

    /// As [`apply`](Self::apply), for an API that returns one tensor.
    pub fn apply_tensor(&mut self, api: &str, args: &[Value]) -> Result<Tensor> {
        match self.apply(api, args)? {
            Value::Tensor(tensor) => Ok(tensor),
            other => Err(Stop::from(Fault::Binding.because(format!("{api} gave a {}", Kind::of(&other).describe())))),
        }
    }

    /// Says that the platform has no kernel for this call. The op goes on to compute what one would return.
    pub fn no_kernel(&mut self, reason: impl Into<String>) {
        self.host.no_kernel(reason.into());
    }

    /// Says that the result's last tensor holds positions in `source`, along `axis` or flat, and that positions of
    /// equal elements are equally right.
    pub fn allow_ties(&mut self, source: &Tensor, axis: Option<usize>) {
        self.host.allow_ties(source, axis);
    }

    /// Says which results are right, for a spec whose accuracy is `random` or `property`. See [`Criterion`].
    pub fn accept(&mut self, criterion: impl Fn(&[Tensor]) -> bool + Send + Sync + 'static) {
        self.host.accept(Arc::new(criterion));
    }

    /// Random numbers that no earlier call has had.
    pub fn generator(&mut self) -> Generator {
        self.host.generator()
    }

    /// Whether the result is wanted for its derivative.
    pub fn is_differentiated(&self) -> bool {
        self.host.is_differentiated()
    }
}

fn length(slot: &str, int: i64) -> Result<usize> {
    usize::try_from(int).map_err(|_| Fault::Value.because(format!("`{slot}` cannot be {int}")).into())
}
