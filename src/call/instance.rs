//! Instances of operator classes and layers: one step makes one, and others call it.

use super::{Invocation, Program, Step, Term};

/// Makes an instance, and puts it in the state in which it is called.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Construction {
    /// The class and its constructor's arguments.
    pub class: Invocation,
    /// The tensors that replace its initial parameters, each by its path: `weight`, `cell_list.0.bias`.
    pub parameters: Vec<(String, Term)>,
    pub training: bool,
}

impl From<Invocation> for Construction {
    fn from(class: Invocation) -> Self {
        Construction { class, parameters: Vec::new(), training: false }
    }
}

/// Format 1 of specs, recordings and the protocol has no instances. There, a capital letter marks an operator class,
/// and one step has its inputs and then its options.
pub(crate) fn is_format_1_class(api: &str) -> bool {
    api.strip_prefix("ops.").is_some_and(|name| name.starts_with(char::is_uppercase))
}

impl Program {
    /// Makes an instance and calls it.
    pub fn call_new(&mut self, construction: Construction, inputs: Vec<Term>) -> Term {
        let api = construction.class.api.clone();
        let instance = self.push(Step::New(construction));
        self.call(api, [instance].into_iter().chain(inputs).collect())
    }

    /// Adds a step as format 1 means it.
    fn push_format_1(&mut self, mut call: Invocation) -> Term {
        if !is_format_1_class(&call.api) || call.attribute {
            return self.push(Step::Call(call));
        }
        let inputs = std::mem::take(&mut call.args);
        self.call_new(call.into(), inputs)
    }

    /// How `term` was made, if it is an instance.
    pub fn construction(&self, term: &Term) -> Option<&Construction> {
        let Term::Step(step) = term else { return None };
        if let Some(Step::New(construction)) = self.steps.get(*step) { Some(construction) } else { None }
    }

    /// The instance that `call` calls. Such a call has the name of the class, and the instance as its receiver.
    pub fn callee(&self, call: &Invocation) -> Option<&Construction> {
        self.construction(call.args.first()?).filter(|made| made.class.api == call.api && !call.attribute)
    }

    /// The member of an instance that `call` uses: `to_float` for `nn.Dense.to_float`.
    pub fn member<'a>(&self, call: &'a Invocation) -> Option<&'a str> {
        call.api.strip_prefix(&self.construction(call.args.first()?)?.class.api)?.strip_prefix('.')
    }

    /// A call of an instance as the one step that format 1 has for it, if that can say it.
    fn as_format_1(&self, call: &Invocation) -> Option<Invocation> {
        let Construction { class, parameters, training } = self.callee(call)?;
        let is_plain = is_format_1_class(&class.api) && parameters.is_empty() && !training && call.kwargs.is_empty();
        is_plain.then(|| Invocation { args: [&call.args[1..], &class.args].concat(), ..class.clone() })
    }

    /// The same program without instances, if format 1 can say all of it.
    pub(super) fn in_format_1(&self) -> Option<Program> {
        if self.gradient.is_some() {
            return None;
        }
        let (mut flat, mut places) = (Program::default(), Vec::new());
        for step in &self.steps {
            let mut step = match step {
                Step::New(_) => {
                    places.push(None);
                    continue;
                }
                Step::Call(call) if is_format_1_class(&call.api) && !call.attribute => {
                    Step::Call(self.as_format_1(call)?)
                }
                other => other.clone(),
            };
            step.terms_mut().into_iter().try_for_each(|term| term.renumber(&places))?;
            places.push(Some(flat.steps.len()));
            flat.steps.push(step);
        }
        flat.subject = (*places.get(self.subject)?)?;
        flat.result = self.result.clone();
        flat.result.renumber(&places)?;
        Some(flat)
    }

    /// What a program in format 1 means.
    pub(super) fn upgraded_from_format_1(self) -> Option<Program> {
        let (mut program, mut places) = (Program::default(), Vec::new());
        for step in self.steps {
            match step {
                Step::Call(mut call) => {
                    call.terms_mut().try_for_each(|term| term.renumber(&places))?;
                    program.push_format_1(call)
                }
                other => program.push(other),
            };
            places.push(Some(program.steps.len() - 1));
        }
        program.subject = (*places.get(self.subject)?)?;
        program.result = self.result;
        program.result.renumber(&places)?;
        Some(program)
    }
}
