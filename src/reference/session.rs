//! One evaluation: a call or a whole program, with a record of what it used.

use sporecheck_kernels::{DType, Fault, Tensor};

use super::bind::{Arguments, bind};
use super::execute::{execute, slot_values};
use super::plan::plan;
use super::{Form, Member, Reference};
use crate::call::{Invocation, Program, Step, Term, is_assignment, is_reflected, plain_operator};
use crate::kind::Kind;
use crate::ops::Returns;
use crate::outcome::Stop;
use crate::spec::{Accuracy, Overload};
use crate::{Error, Exception, Mode, Outcome, Refusal, Value};

/// How deep composites may call each other, so that a spec that calls itself is an error.
const MAX_DEPTH: usize = 24;

/// The elements that a result's indices point into. Indices that pick equal ones are equally right.
#[derive(Clone, Debug)]
pub(crate) struct Ties {
    pub source: Tensor,
    /// None for indices into the flattened tensor.
    pub axis: Option<usize>,
}

/// How the step under test was resolved.
pub(crate) struct Subject<'a> {
    pub overload: &'a Overload,
    pub dtype: Option<DType>,
    /// The argument in each of the kernel's slots, as it was before the call.
    pub slots: Vec<Value>,
}

pub(crate) struct Evaluation<'a> {
    pub outcome: Outcome,
    /// Whether the program ended before the step under test.
    pub failed_in_setup: bool,
    /// Whether the set-up made a view of a tensor.
    pub has_view: bool,
    /// None if no overload fits.
    pub subject: Option<Subject<'a>>,
    pub ties: Option<Ties>,
    /// The catalog indices of the APIs that were called, by composites too.
    pub called: Vec<usize>,
}

impl Evaluation<'_> {
    pub fn accuracy(&self) -> Accuracy {
        self.subject.as_ref().map(|subject| subject.overload.accuracy).unwrap_or_default()
    }
}

pub(crate) struct Session<'a> {
    pub reference: &'a Reference,
    /// Whether arguments are the caller's own, which a call that raises must leave alone.
    pub strict: bool,
    depth: usize,
    pub unsupported: Option<Refusal>,
    pub ties: Option<Ties>,
    /// Whether the next call is the step under test.
    at_subject: bool,
    subject: Option<Subject<'a>>,
    called: Vec<usize>,
}

impl<'a> Session<'a> {
    pub(super) fn new(reference: &'a Reference, strict: bool) -> Self {
        Session {
            reference,
            strict,
            depth: 0,
            unsupported: None,
            ties: None,
            at_subject: false,
            subject: None,
            called: Vec::new(),
        }
    }

    pub fn apply(&mut self, name: &str, args: &[Value], kwargs: &[(&str, Value)]) -> Result<Value, Stop> {
        let passed = || args.iter().chain(kwargs.iter().map(|(_, value)| value));
        if self.reference.profile().mode == Mode::Graph && passed().any(Value::has_numpy_scalar) {
            // The compiler turns NumPy scalars into Python numbers before anything else sees them.
            let args: Vec<_> = args.iter().map(Value::with_python_numbers).collect();
            let kwargs: Vec<_> = kwargs.iter().map(|(name, value)| (*name, value.with_python_numbers())).collect();
            return self.apply(name, &args, &kwargs);
        }
        let at_subject = std::mem::take(&mut self.at_subject);
        let reference = self.reference;
        let absent = || Exception::AttributeError.because(format!("this release has no {name}"));
        let Some(index) = reference.catalog.index(name) else {
            return Err(if reference.member(name)? == Member::Absent {
                absent()
            } else {
                Error::Unmodelled(name.to_owned()).into()
            });
        };
        if !self.strict {
            self.called.push(index);
        }
        let api = reference.api_at(index)?;
        if api.overloads.is_empty() {
            return Err(absent());
        }
        if self.depth >= MAX_DEPTH {
            return Err(Error::Spec(format!("the spec of {name} calls itself without end")).into());
        }
        let positional: Vec<Kind> = args.iter().map(Kind::of).collect();
        let keywords: Vec<(&str, Kind)> = kwargs.iter().map(|(name, value)| (*name, Kind::of(value))).collect();
        let arguments = Arguments { positional: &positional, keywords: &keywords };
        // The binding borrows the arguments, and the record of the subject outlives them.
        let lasting = |overload: &Overload| api.overloads.iter().find(|known| std::ptr::eq(*known, overload));
        let binding = bind(api, arguments).map_err(|unbound| {
            if at_subject {
                self.subject = unbound.overload.and_then(lasting).map(|overload| Subject {
                    overload,
                    dtype: None,
                    slots: Vec::new(),
                });
            }
            unbound.stop
        })?;
        let overload = binding.overload;
        let values = slot_values(&binding, args, kwargs);
        let plan = plan(overload, &binding.slots(arguments));
        if at_subject {
            let first_tensor = || values.iter().find_map(Value::tensor).map(Tensor::dtype);
            let dtype = plan.as_ref().ok().and_then(|plan| plan.promoted).or_else(first_tensor);
            self.subject = lasting(overload).map(|overload| Subject {
                overload,
                dtype,
                slots: values.iter().map(Value::deep_copy).collect(),
            });
        }
        let result = plan.and_then(|plan| {
            if let Some(refusal) = &plan.unsupported {
                if self.strict && (overload.in_place || overload.op.returns == Returns::Mutation) {
                    // Other faults come first, so the call is still tried, on copies.
                    let copies: Vec<Value> = values.iter().map(Value::deep_copy).collect();
                    let tried = execute(self, overload, &plan, &copies);
                    return Err(match tried.map_err(|stop| classify(stop, |fault| overload.class(fault))) {
                        Err(stop @ Stop::Rejected(_)) => stop,
                        _ => Stop::Rejected(refusal.clone()),
                    });
                }
                self.unsupported.get_or_insert_with(|| refusal.clone());
            }
            self.depth += 1;
            let result = execute(self, overload, &plan, &values);
            self.depth -= 1;
            result
        });
        result.map_err(|stop| classify(stop, |fault| overload.class(fault)))
    }

    pub(super) fn conclude(&mut self, result: Result<Value, Stop>) -> Result<Outcome, Error> {
        Ok(match (result.map_err(|stop| classify(stop, |_| Exception::RuntimeError)), self.unsupported.take()) {
            (Ok(value), None) => Outcome::Value(value),
            (Ok(value), Some(refusal)) => Outcome::Unsupported { refusal, value },
            (Err(Stop::Rejected(refusal)), _) => Outcome::Rejected(refusal),
            // The release raises, and a port that does not may return anything.
            (Err(Stop::Undefined(_)), Some(refusal)) if self.strict => Outcome::Rejected(refusal),
            (Err(Stop::Undefined(why)), _) => Outcome::Undefined(why),
            (Err(Stop::Error(error)), _) => return Err(error),
            (Err(Stop::Fault(error)), _) => return Err(Error::Limit(error.message)),
        })
    }

    fn term(&self, term: &Term, done: &[Value]) -> Result<Value, Stop> {
        let all = |terms: &[Term]| terms.iter().map(|term| self.term(term, done)).collect::<Result<Vec<_>, _>>();
        Ok(match term {
            Term::Const(Value::DType(dtype)) => self.existing(*dtype)?.into(),
            Term::Const(value) => value.deep_copy(),
            Term::Step(step) => {
                done.get(*step).cloned().ok_or_else(|| Error::Call(format!("step {step} is used before it is made")))?
            }
            Term::Tuple(terms) => Value::Tuple(all(terms)?),
            Term::List(terms) => Value::List(all(terms)?),
            Term::Slice(parts) => {
                let [start, stop, step] = parts.as_ref();
                Value::Slice(Box::new([self.term(start, done)?, self.term(stop, done)?, self.term(step, done)?]))
            }
        })
    }

    fn existing(&self, dtype: DType) -> Result<DType, Stop> {
        let absent = || Exception::AttributeError.because(format!("this release has no {dtype}"));
        self.reference.has_dtype(dtype).then_some(dtype).ok_or_else(absent)
    }

    fn step(&mut self, program: &Program, step: &Step, done: &[Value]) -> Result<Value, Stop> {
        let call = match step {
            // Whether an empty tensor can be made depends on the release.
            Step::Input(tensor) if tensor.is_empty() => {
                let dtype = self.existing(tensor.dtype())?;
                return self.apply("Tensor.__init__", &[crate::call::input_data(tensor), dtype.into()], &[]);
            }
            Step::Input(tensor) => return self.existing(tensor.dtype()).map(|_| tensor.copy().into()),
            Step::New(made) => return Ok(Value::Object(made.class.api.clone())),
            Step::Call(call) if program.callee(call).is_none() => call,
            Step::Call(call) => &program.as_format_1(call).ok_or_else(|| Error::Unmodelled(call.api.clone()))?,
        };
        let args = call.args.iter().map(|term| self.term(term, done)).collect::<Result<Vec<_>, _>>()?;
        let kwargs = call.kwargs.iter().map(|(name, term)| Ok((name.as_str(), self.term(term, done)?)));
        let kwargs = kwargs.collect::<Result<Vec<_>, Stop>>()?;
        let form = match self.reference.member(&call.api)? {
            Member::Modelled(_) | Member::Unmodelled if call.attribute && args.is_empty() => {
                return Ok(Value::Object(call.api.clone()));
            }
            Member::Modelled(form) => form,
            Member::Absent if let Some(plain) = plain_operator(&call.api) => return self.apply(&plain, &args, &kwargs),
            Member::Absent if is_reflected(&call.api) => {
                return Err(Exception::TypeError.because("a tensor cannot be the right operand of this operator"));
            }
            _ => return self.apply(&call.api, &args, &kwargs),
        };
        match (form, args.first()) {
            (Form::Method | Form::Property, Some(receiver)) if receiver.tensor().is_none() => {
                sequence_step(&call.api, &args)
            }
            (Form::Property, _) if !call.attribute => {
                Err(Exception::TypeError.because(format!("{} is not callable", call.api)))
            }
            (Form::Method | Form::Function, _) if call.attribute => {
                Err(Error::Call(format!("{} must be called", call.api)).into())
            }
            _ => self.apply(&call.api, &args, &kwargs),
        }
    }
}

/// `x[i] = v` is a statement. Where it gives `x` new storage, every name for that object sees the new tensor.
fn finish_assignment(call: &Invocation, result: &mut Value, done: &mut [Value]) {
    let Some(&Term::Step(target)) = call.args.first().filter(|_| is_assignment(&call.api)) else { return };
    let (new, old) = (std::mem::replace(result, Value::None), done.get(target).and_then(Value::tensor).cloned());
    let is_target = |value: &&mut Value| value.tensor().zip(old.as_ref()).is_some_and(|(a, b)| a.is_same_window(b));
    done.iter_mut().filter(is_target).for_each(|value| *value = new.clone());
}

fn classify(stop: Stop, class: impl Fn(Fault) -> Exception) -> Stop {
    match stop {
        Stop::Fault(error) if error.fault == Fault::Undefined => Stop::Undefined(error.message),
        Stop::Fault(error) if error.fault == Fault::Limit => Error::Limit(error.message).into(),
        Stop::Fault(error) => class(error.fault).because(error.message),
        other => other,
    }
}

/// The little of Python that a call may do with a result that is not a tensor.
fn sequence_step(api: &str, args: &[Value]) -> Result<Value, Stop> {
    match (api, args.first().and_then(Value::items), args.get(1)) {
        ("Tensor.__len__", Some(items), _) => Ok((items.len() as i64).into()),
        ("Tensor.__getitem__", Some(items), Some(index @ Value::Int(_))) => {
            let found = sporecheck_kernels::shape::index(index.int().unwrap_or_default(), items.len());
            found.map(|index| items[index].clone()).map_err(|error| Exception::IndexError.because(error.message))
        }
        (_, Some(_), _) if !api.contains("__") => {
            Err(Exception::AttributeError.because(format!("a sequence has no {}", &api[7..])))
        }
        _ => {
            let receiver = args.first().map(|receiver| Kind::of(receiver).describe()).unwrap_or_default();
            Err(Error::Call(format!("{api} is applied to a {receiver}; only what tensors do is modelled")).into())
        }
    }
}

impl Reference {
    pub(crate) fn evaluate(&self, program: &Program) -> Result<Evaluation<'_>, Error> {
        let mut session = Session::new(self, false);
        let (mut done, mut ties, mut setup_is_sound) = (Vec::with_capacity(program.steps.len()), None, true);
        let run = program.steps.iter().enumerate().try_for_each(|(index, step)| {
            session.at_subject = index == program.subject;
            if session.at_subject {
                (setup_is_sound, session.ties) = (session.unsupported.is_none(), None);
            }
            let mut value = session.step(program, step, &done)?;
            if let Step::Call(call) = step {
                finish_assignment(call, &mut value, &mut done);
            }
            done.push(value);
            if index == program.subject {
                ties = session.ties.take();
            }
            Ok(())
        });
        let result = run.and_then(|()| session.term(&program.result, &done));
        let failed_in_setup = !setup_is_sound || (result.is_err() && done.len() < program.subject);
        let inputs: Vec<&Tensor> = done.iter().take(program.subject).filter_map(Value::tensor).collect();
        let has_view = (0..inputs.len()).any(|last| inputs[..last].iter().any(|it| it.shares_storage(inputs[last])));
        let outcome = session.conclude(result)?;
        Ok(Evaluation { outcome, failed_in_setup, has_view, subject: session.subject, ties, called: session.called })
    }
}
