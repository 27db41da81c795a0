//! Gradients, as central differences of the reference in float64.

use sporecheck_kernels::{Category, DType, Scalar, Tensor};

use super::session::Session;
use super::{Member, Overload, Reference, wide};
use crate::call::{Gradient, Program, Step};
use crate::kind::Kind;
use crate::outcome::Stop;
use crate::spec::schema::Backward;
use crate::{Error, Exception, Refusal, Value};

const STEP: f64 = 1e-6;
/// Over a step this many times shorter the slope must be the same, as it is not at a pole or after rounding to float32.
const FINER: f64 = 64.0;
/// Past this size, the rounding of a result swamps what a step does to it.
const MAX_TOTAL: f64 = 1e5;
/// Slopes on the two sides of a point that differ by more than this share mean a kink.
const KINK: f64 = 1e-3;
/// The most elements to differentiate by. Each costs three evaluations.
const MAX_ELEMENTS: usize = 4096;
/// Every gradient that is checked passes through these, on its way from a result to one number.
const LOSS: [&str; 3] = ["Tensor.__getitem__", "Tensor.__mul__", "Tensor.sum"];

fn is_float(tensor: &Tensor) -> bool {
    tensor.dtype().category() == Category::Float
}

fn tensors(value: &Value) -> Vec<&Tensor> {
    value.items().map_or_else(|| value.tensor().into_iter().collect(), |items| items.iter().flat_map(tensors).collect())
}

/// What `ms.grad` makes of one step.
#[derive(Default)]
pub(super) struct Passage {
    backward: Backward,
    /// The slots that it takes for constants, with their arguments in float64.
    constants: Vec<(usize, Value)>,
    cast: Cast,
}

/// The dtype that a step was told to give.
#[derive(Default, PartialEq)]
enum Cast {
    #[default]
    None,
    ToDiscrete,
    Other,
}

impl Passage {
    pub fn of(overload: &Overload, slots: &[&Value]) -> Passage {
        let constants = overload.constant.iter().map(|&slot| (slot, wide::value(slots[slot]))).collect();
        let mut told = ["dtype", "as_dtype"].into_iter().filter_map(|name| Some(slots[overload.op.slot(name)?]));
        let told = told.find(|argument| !argument.is_none()).map(Kind::of);
        let cast = match told.map(|kind| kind.dtype.or_else(|| DType::from_name(kind.text?))) {
            None => Cast::None,
            Some(Some(dtype)) if !dtype.is_inexact() => Cast::ToDiscrete,
            Some(_) => Cast::Other,
        };
        Passage { backward: overload.backward, constants, cast }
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
    passages: &'a [Passage],
    /// The steps that are computed from a variable.
    moving: Vec<usize>,
}

impl Function<'_> {
    /// The sum of the result, with `change` added to the element `index` of the variable at `place`.
    fn total(&self, place: usize, index: usize, change: f64) -> Result<f64, Stop> {
        let mut done: Vec<Value> = self.done.iter().map(wide::value).collect();
        if let Some(variable) = done[place].tensor() {
            let moved = variable.take(&[index], &[])?.to_vec::<f64>()[0] + change;
            variable.put(&[index], &Tensor::scalar(DType::Float64, Scalar::Float(moved)))?;
        }
        let mut session = Session::new(self.reference, false);
        session.is_wide = true;
        for &step in &self.moving {
            session.constants = self.passages[step].constants.iter().map(|(at, it)| (*at, it.deep_copy())).collect();
            let value = session.step(self.program, &self.program.steps[step], &done);
            let is_wide = |value: &Value| {
                tensors(value).iter().all(|it| !it.dtype().is_inexact() || it.dtype() == DType::Float64)
            };
            match value {
                Ok(value) if is_wide(&value) => done[step] = value,
                _ => return undefined("differences need float64 all the way, and a result on both sides"),
            }
        }
        let result = session.term(&self.program.result, &done)?;
        Ok(tensors(&result).into_iter().filter(|it| is_float(it)).flat_map(Tensor::to_wide::<f64>).sum())
    }

    fn gradient(&self, place: usize, variable: &Tensor) -> Result<Value, Stop> {
        let centre = if variable.is_empty() { 0.0 } else { self.total(place, 0, 0.0)? };
        if !centre.is_finite() || variable.to_wide::<f64>().iter().any(|value| !value.is_finite()) {
            return undefined("there is no derivative where a number is not finite");
        }
        let slope = |(index, value): (usize, f64)| {
            let step = STEP * value.abs().max(1.0);
            let side = |step: f64| self.total(place, index, step).map(|total| (total - centre) / step);
            let (above, below) = (side(step)?, side(-step)?);
            let (fine, scale) = (side(step / FINER)?, 1.0 + above.abs());
            let is_smooth = [below, fine].iter().all(|other| (above - other).abs() <= KINK * scale);
            match is_smooth && (above as f32).is_finite() && centre.abs() <= MAX_TOTAL * scale {
                true => Ok((above + below) / 2.0),
                false => undefined("the result has no derivative at this point"),
            }
        };
        let slopes = variable.to_wide().into_iter().enumerate().map(slope).collect::<Result<Vec<f64>, _>>()?;
        Ok(Tensor::from_wide(variable.dtype(), variable.shape(), &slopes)?.into())
    }
}

impl Session<'_> {
    /// The gradient of `program`, whose steps gave `done`.
    pub(super) fn differentiate(
        &mut self,
        program: &Program,
        gradient: &Gradient,
        done: &[Value],
        passages: &[Passage],
    ) -> Result<Value, Stop> {
        let reference = self.reference;
        if gradient.recompute.is_some() && reference.member("mindspore.recompute")? == Member::Absent {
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
        let is_discrete = |place: usize| done[place].tensor().is_some_and(|it| !it.dtype().is_inexact());
        // A mask or an index moves in steps, and passes no gradient on.
        let varies = program.varying(|place| {
            passages[place].backward == Backward::Zero || (is_discrete(place) && passages[place].cast == Cast::None)
        });
        let moving: Vec<usize> =
            (0..done.len()).filter(|&place| varies[place] && !program.is_variable(place)).collect();
        for &place in &moving {
            let api = if let Step::Call(call) = &program.steps[place] { call.api.as_str() } else { "a constructor" };
            // A release may well cut the gradient where the derivative goes on, as `asnumpy` does.
            if !LOSS.contains(&api) && !reference.api(api)?.is_some_and(|api| api.gradient) {
                return Err(Error::Unmodelled(format!("the gradient of {api}")).into());
            }
            if is_discrete(place) || passages[place].cast == Cast::ToDiscrete {
                return undefined(
                    "a release passes a gradient through a cast to integers or bools, and rounds it there",
                );
            }
            match passages[place].backward {
                Backward::Raises => {
                    return Err(Exception::RuntimeError.because(format!("{api} cannot be differentiated")));
                }
                Backward::NoKernel => {
                    let reason = format!("the platform has no kernel for the gradient of {api}");
                    self.unsupported.get_or_insert(Refusal { class: Exception::RuntimeError, reason });
                }
                Backward::Derivative | Backward::Zero => {}
            }
        }
        let function = Function { reference, program, done, passages, moving };
        let gradients = variables.into_iter().map(|(place, variable)| function.gradient(place, variable));
        let mut gradients = gradients.collect::<Result<Vec<_>, _>>()?;
        Ok(if gradients.len() == 1 { gradients.remove(0) } else { Value::Tuple(gradients) })
    }
}
