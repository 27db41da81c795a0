//! A call as a typed value. The generator, the reference, recordings and targets all share it.

mod gradient;
mod instance;
mod numpy;
mod parse;
mod print;
mod syntax;
pub(crate) mod wire;

pub(crate) use gradient::{Gradient, Recompute};
pub(crate) use instance::{Construction, is_format_1_class};
pub(crate) use parse::{check_size, check_syntax, parse_literal};
pub(crate) use print::{input_data, reference_to};
pub use syntax::is_assignment;
pub(crate) use syntax::{is_member, is_reflected, plain_operator};

use crate::{Tensor, Value};

/// A tensor with more elements than this travels and is stored as bytes, not as digits.
const MAX_SPELLED: usize = 1024;

/// Set-up that builds inputs, one step under test, and what to observe afterwards.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Program {
    pub steps: Vec<Step>,
    /// The index of the step under test.
    pub subject: usize,
    pub result: Term,
    /// With one, the program gives the gradient of its result, and not the result.
    pub gradient: Option<Gradient>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Step {
    /// A tensor, bit for bit.
    Input(Tensor),
    Call(Invocation),
    /// An instance of a class. [`Program::callee`] finds it from a step that calls it.
    New(Construction),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Invocation {
    pub api: String,
    /// A method's receiver comes first, and so does an instance that is called.
    pub args: Vec<Term>,
    pub kwargs: Vec<(String, Term)>,
    /// Whether the API is read, not called.
    pub attribute: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Term {
    /// A value that holds no tensor.
    Const(Value),
    /// What an earlier step gave.
    Step(usize),
    Tuple(Vec<Term>),
    List(Vec<Term>),
    Slice(Box<[Term; 3]>),
}

impl Term {
    pub fn visit_steps(&self, visit: &mut impl FnMut(usize)) {
        match self {
            Term::Const(_) => {}
            Term::Step(step) => visit(*step),
            Term::Tuple(terms) | Term::List(terms) => terms.iter().for_each(|term| term.visit_steps(visit)),
            Term::Slice(terms) => terms.iter().for_each(|term| term.visit_steps(visit)),
        }
    }

    fn uses(&self, step: usize) -> bool {
        let mut found = false;
        self.visit_steps(&mut |used| found |= used == step);
        found
    }

    /// Moves each step that it uses to its new place, unless one has none.
    fn renumber(&mut self, places: &[Option<usize>]) -> Option<()> {
        match self {
            Term::Const(_) => Some(()),
            Term::Step(step) => places.get(*step)?.map(|place| *step = place),
            Term::Tuple(terms) | Term::List(terms) => terms.iter_mut().try_for_each(|term| term.renumber(places)),
            Term::Slice(terms) => terms.iter_mut().try_for_each(|term| term.renumber(places)),
        }
    }
}

impl Step {
    /// What it passes on to an API.
    pub fn terms(&self) -> Vec<&Term> {
        match self {
            Step::Input(_) => Vec::new(),
            Step::Call(call) => call.terms().collect(),
            Step::New(made) => made.class.terms().chain(made.parameters.iter().map(|(_, term)| term)).collect(),
        }
    }

    pub fn terms_mut(&mut self) -> Vec<&mut Term> {
        match self {
            Step::Input(_) => Vec::new(),
            Step::Call(call) => call.terms_mut().collect(),
            Step::New(Construction { class, parameters, .. }) => {
                class.terms_mut().chain(parameters.iter_mut().map(|(_, term)| term)).collect()
            }
        }
    }
}

impl Invocation {
    pub fn terms_mut(&mut self) -> impl Iterator<Item = &mut Term> {
        self.args.iter_mut().chain(self.kwargs.iter_mut().map(|(_, term)| term))
    }

    fn terms(&self) -> impl Iterator<Item = &Term> {
        self.args.iter().chain(self.kwargs.iter().map(|(_, term)| term))
    }
}

impl Default for Program {
    fn default() -> Program {
        Program { steps: Vec::new(), subject: 0, result: Term::Const(Value::None), gradient: None }
    }
}

impl Program {
    pub fn push(&mut self, step: Step) -> Term {
        self.steps.push(step);
        Term::Step(self.steps.len() - 1)
    }

    pub fn call(&mut self, api: impl Into<String>, args: Vec<Term>) -> Term {
        self.push(Step::Call(Invocation { api: api.into(), args, kwargs: Vec::new(), attribute: false }))
    }

    /// `value` as a term, with each of its tensors as a new input.
    pub fn term(&mut self, value: &Value) -> Term {
        match value {
            Value::Tensor(tensor) => self.push(Step::Input(tensor.clone())),
            Value::Sparse(sparse) => {
                let parts = sparse.parts().iter().map(|part| self.term(part)).collect();
                self.call(sparse.layout().constructor(), parts)
            }
            Value::Tuple(items) => Term::Tuple(items.iter().map(|item| self.term(item)).collect()),
            Value::List(items) => Term::List(items.iter().map(|item| self.term(item)).collect()),
            Value::Slice(parts) => Term::Slice(Box::new(parts.each_ref().map(|part| self.term(part)))),
            other => Term::Const(other.clone()),
        }
    }

    /// The step under test.
    pub fn invocation(&self) -> Option<&Invocation> {
        match self.steps.get(self.subject)? {
            Step::Input(_) => None,
            Step::Call(call) => Some(call),
            Step::New(made) => Some(&made.class),
        }
    }

    /// Whether it only makes inputs and instances, calls its subject, and observes the result.
    pub fn is_one_call(&self) -> bool {
        let calls = self.steps.iter().filter(|step| matches!(step, Step::Call(_)));
        calls.count() == 1 && self.gradient.is_none() && self.result == Term::Step(self.subject)
    }

    /// The API under test, which for an instance is its class. Making an input tests the constructor.
    pub fn api(&self) -> &str {
        self.invocation().map_or("Tensor.__init__", |call| &call.api)
    }

    pub fn inputs(&self) -> impl Iterator<Item = &Tensor> {
        self.steps.iter().filter_map(|step| if let Step::Input(tensor) = step { Some(tensor) } else { None })
    }
}
