//! Gradients, as central differences of the reference in float64.

use sporecheck_kernels::{Category, DType, Scalar, Tensor};

use super::session::Session;
use super::{Member, Reference};
use crate::call::{Gradient, Program, Step};
use crate::outcome::Stop;
use crate::spec::schema::Backward;
use crate::{Error, Exception, Value};

const STEP: f64 = 1e-6;
/// Slopes on the two sides of a point that differ by more than this share mean a kink.
const KINK: f64 = 1e-3;
/// The most elements to differentiate by. Each costs two evaluations.
const MAX_ELEMENTS: usize = 4096;
/// Every gradient that is checked passes through these, on its way from a result to one number.
const LOSS: [&str; 3] = ["Tensor.__getitem__", "Tensor.__mul__", "Tensor.sum"];

fn is_float(tensor: &Tensor) -> bool {
    tensor.dtype().category() == Category::Float
}

fn tensors(value: &Value) -> Vec<&Tensor> {
    value.items().map_or_else(|| value.tensor().into_iter().collect(), |items| items.iter().flat_map(tensors).collect())
}

/// A copy of `value` with its floats in float64.
fn widened(value: &Value) -> Value {
    let widen = |tensor: &Tensor| if is_float(tensor) { tensor.cast(DType::Float64).copy() } else { tensor.copy() };
    match value {
        Value::Tensor(tensor) => widen(tensor).into(),
        Value::Tuple(items) => Value::Tuple(items.iter().map(widened).collect()),
        Value::List(items) => Value::List(items.iter().map(widened).collect()),
        Value::Instance(instance) => {
            let mut wide = instance.clone();
            wide.parameters.iter_mut().for_each(|parameter| parameter.data = widen(&parameter.data));
            Value::Instance(wide)
        }
        other => other.clone(),
    }
}

fn undefined<T>(why: &str) -> Result<T, Stop> {
    Err(Stop::Undefined(why.to_owned()))
}

/// A program as a function of its variables.
struct Function<'a> {
    reference: &'a Reference,
    program: &'a Program,
    /// What each step gave.
    done: &'a [Value],
    /// The steps that are computed from a variable.
    moving: Vec<usize>,
}

impl Function<'_> {
    /// The sum of the result, with `change` added to the element `index` of the variable at `place`.
    fn total(&self, place: usize, index: usize, change: f64) -> Result<f64, Stop> {
        let mut done: Vec<Value> = self.done.iter().map(widened).collect();
        if let Some(variable) = done[place].tensor() {
            let moved = variable.take(&[index], &[])?.to_vec::<f64>()[0] + change;
            variable.put(&[index], &Tensor::scalar(DType::Float64, Scalar::Float(moved)))?;
        }
        let mut session = Session::new(self.reference, false);
        for &step in &self.moving {
            let value = session.step(self.program, &self.program.steps[step], &done);
            let is_wide = |value: &Value| {
                tensors(value).iter().all(|it| !it.dtype().is_inexact() || it.dtype() == DType::Float64)
            };
            match value {
                Ok(value) if is_wide(&value) && session.unsupported.is_none() => done[step] = value,
                _ => return undefined("differences need float64 all the way, and a result on both sides"),
            }
        }
        let result = session.term(&self.program.result, &done)?;
        Ok(tensors(&result).into_iter().filter(|it| is_float(it)).flat_map(Tensor::to_wide::<f64>).sum())
    }

    fn gradient(&self, place: usize, variable: &Tensor) -> Result<Value, Stop> {
        let centre = if variable.is_empty() { 0.0 } else { self.total(place, 0, 0.0)? };
        let slope = |(index, value): (usize, f64)| {
            let step = STEP * value.abs().max(1.0);
            let side = |step: f64| self.total(place, index, step).map(|total| (total - centre) / step);
            let (above, below) = (side(step)?, side(-step)?);
            let is_smooth = above.is_finite() && (above - below).abs() <= KINK * (1.0 + above.abs());
            if is_smooth { Ok((above + below) / 2.0) } else { undefined("the result has no derivative at this point") }
        };
        let slopes = variable.to_wide().into_iter().enumerate().map(slope).collect::<Result<Vec<f64>, _>>()?;
        Ok(Tensor::from_wide(variable.dtype(), variable.shape(), &slopes)?.into())
    }
}

impl Reference {
    /// The gradient of `program`, whose steps gave `done`, each by an overload with its rule in `backward`.
    pub(super) fn differentiate(
        &self,
        program: &Program,
        gradient: &Gradient,
        done: &[Value],
        backward: &[Backward],
    ) -> Result<Value, Stop> {
        if gradient.recompute.is_some() && self.member("mindspore.recompute")? == Member::Absent {
            return Err(Exception::AttributeError.because("this release has no mindspore.recompute"));
        }
        let variables =
            gradient.inputs.iter().map(|&place| Some((place, done[place].tensor().filter(|it| is_float(it))?)));
        let Some(variables) = variables.collect::<Option<Vec<_>>>().filter(|variables| !variables.is_empty()) else {
            return Err(Error::Unmodelled("a gradient by anything but float tensors".to_owned()).into());
        };
        if variables.iter().map(|(_, variable)| variable.len()).sum::<usize>() > MAX_ELEMENTS {
            return Err(Error::Limit(format!("a gradient is past the limit of {MAX_ELEMENTS} elements")).into());
        }
        let varies = program.varying(|place| backward[place] == Backward::Zero);
        let moving: Vec<usize> =
            (0..done.len()).filter(|&place| varies[place] && !program.is_variable(place)).collect();
        for &place in &moving {
            let api = if let Step::Call(call) = &program.steps[place] { call.api.as_str() } else { "a constructor" };
            // A release may well cut the gradient where the derivative goes on, as `asnumpy` does.
            if !LOSS.contains(&api) && !self.api(api)?.is_some_and(|api| api.gradient) {
                return Err(Error::Unmodelled(format!("the gradient of {api}")).into());
            }
            if backward[place] == Backward::Raises {
                return Err(Exception::RuntimeError.because(format!("{api} cannot be differentiated")));
            }
        }
        let function = Function { reference: self, program, done, moving };
        let gradients = variables.into_iter().map(|(place, variable)| function.gradient(place, variable));
        let mut gradients = gradients.collect::<Result<Vec<_>, _>>()?;
        Ok(if gradients.len() == 1 { gradients.remove(0) } else { Value::Tuple(gradients) })
    }
}
