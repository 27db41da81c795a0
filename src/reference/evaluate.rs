//! Runs a whole program, step by step, as Python would.

use sporecheck_kernels::{DType, Tensor};

use super::session::{Session, Subject, Ties};
use super::{Member, Reference};
use crate::call::{Construction, Invocation, Program, Step, Term, is_assignment, is_reflected, plain_operator};
use crate::kind::Kind;
use crate::ops::Criterion;
use crate::outcome::Stop;
use crate::spec::{Accuracy, Form};
use crate::{Error, Exception, Outcome, Value};

type Keywords<'a> = Vec<(&'a str, Value)>;

pub(crate) struct Evaluation<'a> {
    pub outcome: Outcome,
    /// Whether the program ended before the step under test.
    pub failed_in_setup: bool,
    /// Whether the set-up made a view of a tensor.
    pub has_view: bool,
    /// Whether it made one that is not contiguous.
    pub has_strided_view: bool,
    /// None if no overload fits.
    pub subject: Option<Subject<'a>>,
    pub ties: Option<Ties>,
    /// Which results of the step under test are right, where several are.
    pub criterion: Option<Criterion>,
    /// The catalog indices of the APIs that were called, by composites too.
    pub called: Vec<usize>,
    is_gradient: bool,
    /// Whether any step drew random numbers.
    pub is_random: bool,
}

impl Evaluation<'_> {
    pub fn accuracy(&self) -> Accuracy {
        let own = self.subject.as_ref().map(|subject| subject.overload.accuracy);
        match own.unwrap_or_default() {
            own @ (Accuracy::Random | Accuracy::Property) if self.criterion.is_some() => own,
            _ if self.is_random => Accuracy::Any,
            _ if self.is_gradient => Accuracy::Gradient,
            // This call has one right result, as dropout does outside training.
            Accuracy::Random | Accuracy::Property => Accuracy::Exact,
            own => own,
        }
    }
}

impl Session<'_> {
    pub(super) fn term(&self, term: &Term, done: &[Value]) -> Result<Value, Stop> {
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

    fn arguments<'c>(&self, call: &'c Invocation, done: &[Value]) -> Result<(Vec<Value>, Keywords<'c>), Stop> {
        let args = call.args.iter().map(|term| self.term(term, done)).collect::<Result<_, _>>()?;
        let kwargs = call.kwargs.iter().map(|(name, term)| Ok((name.as_str(), self.term(term, done)?)));
        Ok((args, kwargs.collect::<Result<_, Stop>>()?))
    }

    fn make(&mut self, made: &Construction, done: &[Value]) -> Result<Value, Stop> {
        let (args, kwargs) = self.arguments(&made.class, done)?;
        let mut instance = self.construct(&made.class.api, &args, &kwargs)?;
        for (name, data) in &made.parameters {
            instance.set_parameter(name, &self.term(data, done)?)?;
        }
        instance.set_training(made.training);
        Ok(Value::Instance(instance.into()))
    }

    pub(super) fn step(&mut self, program: &Program, step: &Step, done: &[Value]) -> Result<Value, Stop> {
        let call = match step {
            // Whether an empty tensor can be made depends on the release.
            Step::Input(tensor) if tensor.is_empty() => {
                let dtype = self.existing(tensor.dtype())?;
                return self.apply("Tensor.__init__", &[crate::call::input_data(tensor), dtype.into()], &[]);
            }
            Step::Input(tensor) => return self.existing(tensor.dtype()).map(|_| tensor.copy().into()),
            Step::New(made) => return self.make(made, done),
            Step::Call(call) => call,
        };
        let (args, kwargs) = self.arguments(call, done)?;
        match (args.split_first(), program.member(call)) {
            (Some((Value::Instance(instance), inputs)), _) if program.callee(call).is_some() => {
                return self.call(instance, inputs, &kwargs);
            }
            (Some((Value::Instance(instance), _)), Some(member)) if call.attribute => return instance.member(member),
            (Some((Value::Instance(_), _)), Some(_)) => return Err(Error::Unmodelled(call.api.clone()).into()),
            // Nothing showed the parser that this was a sparse tensor.
            (Some((Value::Sparse(sparse), _)), _) if let Some(member) = call.api.strip_prefix("Tensor.") => {
                let own = Invocation { api: format!("{}.{member}", sparse.class()), ..call.clone() };
                return self.step(program, &Step::Call(own), done);
            }
            // Nothing showed the parser that this was an instance.
            (Some((Value::Instance(instance), _)), None) if let Some(member) = call.api.strip_prefix("Tensor.") => {
                let unmodelled = || Err(Error::Unmodelled(format!("{}.{member}", instance.class)).into());
                return if call.attribute { instance.member(member) } else { unmodelled() };
            }
            _ => {}
        }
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
            (Form::Method | Form::Property, Some(receiver))
                if !matches!(receiver, Value::Tensor(_) | Value::Sparse(_)) =>
            {
                sequence_step(&call.api, &args)
            }
            (Form::Class, _) => Ok(Value::Instance(self.construct(&call.api, &args, &kwargs)?.into())),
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

/// Where a call such as `x[i] = v` gives its receiver new storage, every name for that object sees the new tensor.
fn rebind(call: &Invocation, new: &Value, done: &mut [Value]) {
    let Some(&Term::Step(target)) = call.args.first() else { return };
    let old = done.get(target).and_then(Value::tensor).cloned();
    let is_target = |value: &&mut Value| value.tensor().zip(old.as_ref()).is_some_and(|(a, b)| a.is_same_window(b));
    done.iter_mut().filter(is_target).for_each(|value| *value = new.clone());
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
        self.evaluate_with(program, Vec::new())
    }

    /// The same with other arguments in some slots of the subject's op.
    pub(crate) fn evaluate_with(
        &self,
        program: &Program,
        mut slots: Vec<(usize, Value)>,
    ) -> Result<Evaluation<'_>, Error> {
        let mut session = Session::new(self, false);
        let (mut done, mut ties, mut setup_is_sound) = (Vec::with_capacity(program.steps.len()), None, true);
        let (mut criterion, mut has_random_setup) = (None, false);
        let (mut passages, mut variables) = (Vec::new(), Vec::new());
        session.passage = program.gradient.as_ref().map(|_| Default::default());
        let run = program.steps.iter().enumerate().try_for_each(|(index, step)| {
            session.at_subject = index == program.subject;
            if session.at_subject {
                (setup_is_sound, session.ties) = (session.unsupported.is_none(), None);
                (has_random_setup, session.criterion) = (session.draws > 0, None);
                session.constants = std::mem::take(&mut slots);
            }
            let mut value = session.step(program, step, &done)?;
            if let Step::Call(call) = step {
                if is_assignment(&call.api) {
                    rebind(call, &std::mem::replace(&mut value, Value::None), &mut done);
                } else if self.rebinds(&call.api) {
                    rebind(call, &value, &mut done);
                }
            }
            // A later step may write into it.
            variables.extend(program.is_variable(index).then(|| (index, value.deep_copy())));
            done.push(value);
            passages.extend(session.passage.as_mut().map(std::mem::take));
            if index == program.subject {
                (ties, criterion) = (session.ties.take(), session.criterion.take());
            }
            Ok(())
        });
        let result = run.and_then(|()| session.term(&program.result, &done));
        // The constructor of the class under test is under test too.
        let is_tested =
            matches!(program.steps.get(done.len()), Some(Step::New(made)) if made.class.api == program.api());
        let failed_in_setup = !setup_is_sound || (result.is_err() && done.len() < program.subject && !is_tested);
        let inputs: Vec<&Tensor> = done.iter().take(program.subject).filter_map(Value::tensor).collect();
        let has_view = (0..inputs.len()).any(|last| inputs[..last].iter().any(|it| it.shares_storage(inputs[last])));
        let has_strided_view = has_view && inputs.iter().any(|input| !input.is_contiguous());
        variables.into_iter().for_each(|(place, value)| done[place] = value);
        let result = match &program.gradient {
            Some(gradient) => result.and_then(|_| session.differentiate(program, gradient, &done, &passages)),
            None => result,
        };
        let outcome = session.conclude(result)?;
        Ok(Evaluation {
            outcome,
            failed_in_setup,
            has_view,
            has_strided_view,
            subject: session.subject,
            ties: ties.filter(|_| program.gradient.is_none()),
            criterion: criterion.filter(|_| program.gradient.is_none() && !has_random_setup),
            is_gradient: program.gradient.is_some(),
            is_random: session.draws > 0,
            called: session.called,
        })
    }
}
