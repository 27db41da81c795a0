//! Takes a call through bind, plan and execute, and keeps a record of what it and its composites used.

use std::cell::OnceCell;
use std::sync::atomic::Ordering;

use sporecheck_kernels::random::Generator;
use sporecheck_kernels::{DType, Fault, Tensor};

use super::bind::{Arguments, bind};
use super::decisions::{Decision, Key};
use super::execute::{Slots, execute, slot_values};
use super::gradient::Passage;
use super::plan::{Plan, plan, refusal};
use super::{Api, Member, Overload, Reference, wide};
use crate::kind::Kind;
use crate::ops::{Call, Criterion, Host, Returns};
use crate::outcome::Stop;
use crate::spec::Facts;
use crate::spec::schema::DTypeArgument;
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
    /// The float that the operands were cast to, where the result is converted afterwards.
    pub working: Option<DType>,
    /// The argument in each of the op's slots, as it was before the call.
    pub slots: Vec<Value>,
}

impl<'a> Subject<'a> {
    fn new(overload: &'a Overload, plan: Option<&Plan>, values: &[&Value]) -> Self {
        let first_tensor = || values.iter().find_map(|value| value.tensor()).map(Tensor::dtype);
        let compute = plan.and_then(|plan| plan.compute);
        Subject {
            overload,
            dtype: plan.and_then(|plan| plan.promoted).or_else(first_tensor),
            working: compute.filter(|it| it.is_inexact() && overload.dtype_argument == DTypeArgument::Last),
            slots: values.iter().copied().map(Value::deep_copy).collect(),
        }
    }
}

/// Each of the op's slots: its name, whether it is an operand, and the kind of its argument.
fn slot_kinds<'v>(overload: &Overload, values: &[&'v Value]) -> Vec<(&'static str, bool, Kind<'v>)> {
    overload.op.slots().zip(values).map(|(slot, value)| (slot.name, slot.is_operand(), Kind::of(value))).collect()
}

pub(super) struct Session<'a> {
    pub reference: &'a Reference,
    /// Whether arguments are the caller's own, which a call that raises must leave alone.
    pub strict: bool,
    /// Whether every float is a float64, even where the release has no such call. Differences need that.
    pub is_wide: bool,
    depth: usize,
    pub unsupported: Option<Refusal>,
    pub ties: Option<Ties>,
    /// That of the last op that had several right results.
    pub criterion: Option<Criterion>,
    /// How many generators its ops have asked for.
    pub draws: u64,
    /// Whether the next call is the step under test.
    pub at_subject: bool,
    pub subject: Option<Subject<'a>>,
    /// In a program that takes a gradient, what `ms.grad` makes of the last call from outside a composite.
    pub passage: Option<Passage>,
    /// Slots of the next call, each with what it holds whatever is passed.
    pub constants: Vec<(usize, Value)>,
    /// The catalog indices of the APIs that were called.
    pub called: Vec<usize>,
}

impl<'a> Session<'a> {
    #[inline]
    pub(super) fn new(reference: &'a Reference, strict: bool) -> Self {
        Session {
            reference,
            strict,
            is_wide: false,
            depth: 0,
            unsupported: None,
            ties: None,
            criterion: None,
            draws: 0,
            at_subject: false,
            subject: None,
            passage: None,
            constants: Vec::new(),
            called: Vec::new(),
        }
    }

    /// The API `name`, which then counts as called.
    pub fn find(&mut self, name: &str) -> Result<&'a Api, Stop> {
        let reference = self.reference;
        let absent = || Exception::AttributeError.because(format!("this release has no {name}"));
        let Some(index) = reference.catalog.index(name) else {
            let is_absent = reference.member(name)? == Member::Absent;
            return Err(if is_absent { absent() } else { Error::Unmodelled(name.to_owned()).into() });
        };
        if !self.strict {
            self.called.push(index);
        }
        Some(reference.api_at(index)?).filter(|api| !api.overloads.is_empty()).ok_or_else(absent)
    }

    pub fn apply(&mut self, name: &str, args: &[Value], kwargs: &[(&str, Value)]) -> Result<Value, Stop> {
        let passed = || args.iter().chain(kwargs.iter().map(|(_, value)| value));
        if self.reference.profile().mode == Mode::Graph && passed().any(Value::has_numpy_scalar) {
            // The compiler turns NumPy scalars into Python numbers before anything else sees them.
            return self.apply_converted(name, args, kwargs, Value::with_python_numbers);
        }
        if self.is_wide && passed().any(|value| wide::dtype_for(value).is_some()) {
            return self.apply_converted(name, args, kwargs, |it| wide::dtype_for(it).unwrap_or_else(|| it.clone()));
        }
        let at_subject = std::mem::take(&mut self.at_subject);
        let api = self.find(name)?;
        if self.depth >= MAX_DEPTH {
            return Err(Error::Spec(format!("the spec of {name} calls itself without end")).into());
        }
        let key = Key::of(args, kwargs);
        let (known, mut bound) = (api.decisions.find(&key), None);
        let decision = match known {
            Some(known) => known,
            None => bound.insert(self.choose(api, args, kwargs, at_subject)?),
        };
        let overload = &api.overloads[decision.overload];
        let (rest, mut planned, constants) = (OnceCell::new(), None, std::mem::take(&mut self.constants));
        let mut values = slot_values(overload, &decision.given, (args, kwargs), &rest);
        constants.iter().for_each(|(slot, value)| values[*slot] = value);
        if let (Some(passage), 0) = (&mut self.passage, self.depth) {
            *passage = Passage::of(overload, &values);
        }
        let is_as_passed = !self.is_wide && constants.is_empty();
        let plan = match &decision.plan {
            Some(known) if is_as_passed => Ok(known),
            _ if self.is_wide => planned.insert(wide::plan(overload, &slot_kinds(overload, &values))).as_ref(),
            _ => planned.insert(plan(overload, &slot_kinds(overload, &values))).as_ref(),
        };
        if known.is_none() && is_as_passed {
            let is_lasting = overload.refuses.iter().all(|rule| rule.when.sees_outlines_only());
            api.decisions
                .keep(&key, || Decision { plan: plan.ok().filter(|_| is_lasting).cloned(), ..decision.clone() });
        }
        if at_subject {
            self.subject = Some(Subject::new(overload, plan.ok(), &values));
        }
        let result = match plan {
            Ok(plan) => self.run(overload, plan, &values),
            Err(stop) => Err(stop.clone()),
        };
        result.map_err(|stop| classify(stop, |fault| overload.class(fault)))
    }

    fn apply_converted(
        &mut self,
        name: &str,
        args: &[Value],
        kwargs: &[(&str, Value)],
        convert: fn(&Value) -> Value,
    ) -> Result<Value, Stop> {
        let kwargs: Vec<_> = kwargs.iter().map(|(name, value)| (*name, convert(value))).collect();
        self.apply(name, &args.iter().map(convert).collect::<Vec<_>>(), &kwargs)
    }

    /// Binds a call of a kind that has not been seen.
    fn choose(
        &mut self,
        api: &'a Api,
        args: &[Value],
        kwargs: &[(&str, Value)],
        at_subject: bool,
    ) -> Result<Decision, Stop> {
        let positional: Vec<Kind> = args.iter().map(Kind::of).collect();
        let keywords: Vec<(&str, Kind)> = kwargs.iter().map(|(name, value)| (*name, Kind::of(value))).collect();
        // The binding borrows the arguments, and what is kept of it outlives them.
        let place = |overload: &Overload| api.overloads.iter().take_while(|it| !std::ptr::eq(*it, overload)).count();
        match bind(api, Arguments { positional: &positional, keywords: &keywords }) {
            Ok(binding) => Ok(Decision { overload: place(binding.overload), given: binding.given, plan: None }),
            Err(unbound) => {
                if at_subject {
                    self.subject = unbound.overload.map(|it| Subject::new(&api.overloads[place(it)], None, &[]));
                }
                Err(unbound.stop)
            }
        }
    }

    #[inline]
    fn run(&mut self, overload: &Overload, plan: &Plan, values: &[&Value]) -> Result<Value, Stop> {
        if let Some(refusal) = &plan.unsupported {
            if self.strict && (overload.in_place || overload.op.returns == Returns::Mutation) {
                // Other faults come first, so the call is still tried, on copies.
                let copies: Vec<Value> = values.iter().copied().map(Value::deep_copy).collect();
                let copies: Slots = copies.iter().collect();
                let tried = execute(&mut Running { session: self, overload, plan }, overload, plan, &copies);
                return Err(match tried.map_err(|stop| classify(stop, |fault| overload.class(fault))) {
                    Err(stop @ Stop::Rejected(_)) => stop,
                    _ => Stop::Rejected(refusal.clone()),
                });
            }
            self.unsupported.get_or_insert_with(|| refusal.clone());
        }
        self.depth += 1;
        let result = execute(&mut Running { session: self, overload, plan }, overload, plan, values);
        self.depth -= 1;
        result
    }

    /// Refuses what the constructor of a class refuses, given the op's `slots`, and gives what the op derives.
    pub(super) fn set_up(&mut self, overload: &Overload, slots: &[Value]) -> Result<Vec<Value>, Stop> {
        let slots: Slots = slots.iter().collect();
        let facts = Facts { dtype: None, slots: &slot_kinds(overload, &slots) };
        if let Some(rule) = overload.refuses.iter().find(|rule| rule.early && rule.when.holds(&facts)) {
            return Err(Stop::Rejected(refusal(overload, rule)));
        }
        let Some(setup) = overload.op.setup else { return Ok(Vec::new()) };
        let mut host = Running { session: self, overload, plan: &Plan::default() };
        (setup.run)(&Call::new(&mut host, overload.op, &slots, &[]))
    }

    #[inline]
    pub(super) fn conclude(&mut self, result: Result<Value, Stop>) -> Result<Outcome, Error> {
        let stop = match result {
            Ok(value) if let Some(refusal) = self.unsupported.take() => {
                return Ok(Outcome::Unsupported { refusal, value });
            }
            Ok(value) => return Ok(Outcome::Value(value)),
            Err(stop) => classify(stop, |_| Exception::RuntimeError),
        };
        Ok(match (stop, self.unsupported.take()) {
            (Stop::Rejected(refusal), _) => Outcome::Rejected(refusal),
            // The release raises, and a port that does not may return anything.
            (Stop::Undefined(_), Some(refusal)) if self.strict => Outcome::Rejected(refusal),
            (Stop::Undefined(why), _) => Outcome::Undefined(why),
            (Stop::Error(error), _) => return Err(error),
            (Stop::Fault(error), _) => return Err(Error::Limit(error.message)),
        })
    }
}

/// A session while it runs the op of one overload.
struct Running<'s, 'a> {
    session: &'s mut Session<'a>,
    overload: &'s Overload,
    plan: &'s Plan,
}

impl Host for Running<'_, '_> {
    fn apply(&mut self, api: &str, args: &[Value], kwargs: &[(&str, Value)]) -> Result<Value, Stop> {
        self.session.apply(api, args, kwargs)
    }

    fn promoted(&self) -> Option<DType> {
        self.plan.promoted
    }

    fn result_dtype(&self) -> Option<DType> {
        self.plan.result
    }

    fn no_kernel(&mut self, reason: String) {
        self.session.unsupported.get_or_insert(Refusal { class: self.overload.class(Fault::NoKernel), reason });
    }

    fn allow_ties(&mut self, source: &Tensor, axis: Option<usize>) {
        self.session.ties = (!self.session.strict).then(|| Ties { source: source.copy(), axis });
    }

    fn accept(&mut self, criterion: Criterion) {
        self.session.criterion = Some(criterion);
    }

    fn is_differentiated(&self) -> bool {
        self.session.is_wide
    }

    /// The caller's own calls go on from the reference's state. A program starts afresh, and so has one outcome.
    fn generator(&mut self) -> Generator {
        let Session { reference, strict, draws, .. } = self.session;
        *draws += 1;
        Generator::new(if *strict { reference.random_state.fetch_add(1, Ordering::Relaxed) } else { *draws })
    }
}

/// Gives a kernel's fault the exception that `class` names for it, unless it is no exception at all.
pub(super) fn classify(stop: Stop, class: impl Fn(Fault) -> Exception) -> Stop {
    match stop {
        Stop::Fault(error) if error.fault == Fault::Undefined => Stop::Undefined(error.message),
        Stop::Fault(error) if error.fault == Fault::Limit => Error::Limit(error.message).into(),
        Stop::Fault(error) => class(error.fault).because(error.message),
        other => other,
    }
}
