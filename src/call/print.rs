//! From values and programs to Python that runs as it stands on a real build.

use std::cell::RefCell;
use std::fmt;

use sporecheck_kernels::{DType, Scalar, Tensor};

use super::syntax::{ARITHMETIC, BUILTINS, COMPARISONS, MODULES, UNARY, is_member};
use super::{Construction, Invocation, MAX_SPELLED, Program, Recompute, Step, Term};
use crate::Value;

/// The double with the fewest digits that `dtype` rounds to `value`.
pub(super) fn shortest(value: f64, dtype: DType) -> f64 {
    if dtype.real() == DType::Float64 || !value.is_finite() {
        return value;
    }
    let short = (value as f32).to_string().parse().unwrap_or(value);
    if f64::from(short as f32) == value { short } else { value }
}

/// What to pass to `Tensor` to get `tensor`: nested lists, or an array where lists would lose its shape or values.
pub(crate) fn input_data(tensor: &Tensor) -> Value {
    let loses_shape = tensor.is_empty() && tensor.rank() > 1;
    let loses_values =
        tensor.dtype() == DType::UInt64 && tensor.to_vec::<u64>().iter().any(|&value| value > i64::MAX as u64);
    match tensor.dtype() {
        DType::BFloat16 if loses_shape => Value::Array(tensor.cast(DType::Float32)),
        _ if loses_shape || loses_values => Value::Array(tensor.clone()),
        _ => lists(tensor),
    }
}

/// How a call writes the name `api`.
pub(crate) fn reference_to(api: &str) -> String {
    let (namespace, name) = api.split_once('.').unwrap_or_default();
    let module = MODULES.iter().find(|(_, known)| *known == namespace).map_or(namespace, |(module, _)| module);
    format!("{module}.{name}")
}

fn lists(tensor: &Tensor) -> Value {
    fn shorten(value: &mut Value, dtype: DType) {
        match value {
            Value::List(items) => items.iter_mut().for_each(|item| shorten(item, dtype)),
            Value::Float(float) => *float = shortest(*float, dtype),
            Value::Complex(complex) => {
                (complex.re, complex.im) = (shortest(complex.re, dtype), shortest(complex.im, dtype))
            }
            _ => {}
        }
    }
    let mut value = Value::nested(tensor);
    shorten(&mut value, tensor.dtype());
    value
}

/// NumPy has no bfloat16 of its own.
fn numpy_type(dtype: DType) -> String {
    format!("{}.{}", if dtype == DType::BFloat16 { "ml_dtypes" } else { "np" }, attribute(dtype))
}

fn attribute(dtype: DType) -> &'static str {
    if dtype == DType::Bool { "bool_" } else { dtype.name() }
}

fn float(value: f64) -> String {
    if value.is_nan() { "nan".to_owned() } else { format!("{value:?}") }
}

/// `.cells[0].weight` for `cells.0.weight`.
fn member_path(path: &str) -> String {
    let part = |part: &str| if part.parse::<usize>().is_ok() { format!("[{part}]") } else { format!(".{part}") };
    path.split('.').map(part).collect()
}

fn tuple(items: Vec<String>) -> String {
    format!("({}{})", items.join(", "), if items.len() == 1 { "," } else { "" })
}

/// As Python source, with the names that calls use.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let all = |items: &[Value]| items.iter().map(Value::to_string).collect::<Vec<_>>();
        match self {
            Value::None => f.write_str("None"),
            Value::Ellipsis => f.write_str("..."),
            Value::Bool(flag) => f.write_str(if *flag { "True" } else { "False" }),
            Value::Int(int) => write!(f, "{int}"),
            Value::Float(value) => f.write_str(&float(*value)),
            // A sum would lose the sign of a zero, and cannot say nan or inf.
            Value::Complex(z)
                if !z.is_finite() || [z.re, z.im].iter().any(|part| *part == 0.0 && part.is_sign_negative()) =>
            {
                write!(f, "complex({}, {})", float(z.re), float(z.im))
            }
            Value::Complex(z) => write!(f, "({:?}{:+?}j)", z.re, z.im),
            Value::Str(text) if text.chars().all(|c| c != '\'' && c != '\\' && !c.is_control()) => {
                write!(f, "'{text}'")
            }
            Value::Str(text) => write!(f, "{}", serde_json::Value::from(text.as_str())),
            Value::DType(dtype) => write!(f, "ms.{}", attribute(*dtype)),
            Value::NumpyDType(dtype) => f.write_str(&numpy_type(*dtype)),
            Value::PythonType(dtype) => f.write_str(["bool", "int", "float", "complex"][dtype.category() as usize]),
            Value::Tensor(tensor) => write!(f, "Tensor({}, ms.{})", input_data(tensor), attribute(tensor.dtype())),
            Value::Array(array) if array.is_empty() => {
                write!(f, "np.zeros({}, {})", Value::shape(array.shape()), numpy_type(array.dtype()))
            }
            Value::Array(array) => write!(f, "np.array({}, {})", lists(array), numpy_type(array.dtype())),
            Value::NumpyScalar(scalar) => write!(f, "np.{}({})", attribute(scalar.dtype()), lists(scalar)),
            Value::Tuple(items) => f.write_str(&tuple(all(items))),
            Value::List(items) => write!(f, "[{}]", all(items).join(", ")),
            Value::Slice(parts) => write!(f, "slice({})", all(parts.as_slice()).join(", ")),
            Value::Object(description) => write!(f, "<{description}>"),
            Value::Sparse(sparse) => write!(f, "ms.{}({})", sparse.class(), all(&sparse.parts()).join(", ")),
            Value::Instance(instance) => {
                let arguments = instance.attributes.iter().map(|(name, value)| format!("{name}={value}"));
                write!(f, "{}({})", reference_to(&instance.class), arguments.collect::<Vec<_>>().join(", "))
            }
        }
    }
}

impl Value {
    /// One element of a tensor of `dtype`, in the fewest digits.
    pub(crate) fn element_text(dtype: DType, element: Scalar) -> String {
        lists(&Tensor::scalar(dtype, element)).to_string()
    }
}

/// A program as Python, in parts.
pub(crate) struct Source {
    /// The names of the inputs that are assigned, and the expression for each.
    pub inputs: Vec<(String, String)>,
    pub statements: Vec<String>,
    pub expression: String,
    /// The NumPy arrays that the text calls `data[0]`, `data[1]` and so on.
    pub data: Vec<Tensor>,
}

struct Printer<'a> {
    program: &'a Program,
    /// None where every tensor is spelled out.
    data: Option<RefCell<Vec<Tensor>>>,
    /// How to write each step's value, and whether that needs parentheses inside another expression.
    texts: Vec<(String, bool)>,
    names: usize,
}

impl Printer<'_> {
    fn value(&self, value: &Value) -> String {
        let (Some(data), Value::Tensor(tensor) | Value::Array(tensor)) = (&self.data, value) else {
            return value.to_string();
        };
        if tensor.len() <= MAX_SPELLED {
            return value.to_string();
        }
        let array = format!("data[{}]", data.borrow().len());
        data.borrow_mut().push(tensor.clone());
        if value.tensor().is_some() { format!("Tensor({array}, ms.{})", attribute(tensor.dtype())) } else { array }
    }

    /// The statements that put the instance `name` in its state.
    fn configuration(&self, name: &str, made: &Construction) -> Vec<String> {
        let set = |(path, data): &(String, Term)| format!("{name}{}.set_data({})", member_path(path), self.term(data));
        // A layer starts out of training, but saying so tells the parser that it is an instance.
        let is_said = made.training || made.parameters.is_empty() && made.class.api.contains("nn.");
        let training = is_said.then(|| format!("{name}.set_train({})", Value::Bool(made.training)));
        made.parameters.iter().map(set).chain(training).collect()
    }

    /// `step` as one expression.
    fn step(&self, step: &Step) -> String {
        match step {
            Step::Input(tensor) => self.value(&tensor.into()),
            Step::Call(call) | Step::New(Construction { class: call, .. }) => self.expression(call).0,
        }
    }

    fn new_name(&mut self) -> String {
        self.names += 1;
        ["x", "y", "z"].get(self.names - 1).map_or_else(|| format!("t{}", self.names), |name| (*name).to_owned())
    }

    fn term(&self, term: &Term) -> String {
        let all = |terms: &[Term]| terms.iter().map(|term| self.term(term)).collect::<Vec<_>>();
        match term {
            Term::Const(value) => self.value(value),
            Term::Step(step) => self.texts.get(*step).map(|(text, _)| text.clone()).unwrap_or_default(),
            Term::Tuple(terms) => tuple(all(terms)),
            Term::List(terms) => format!("[{}]", all(terms).join(", ")),
            Term::Slice(parts) => format!("slice({})", all(parts.as_slice()).join(", ")),
        }
    }

    fn operand(&self, term: &Term) -> String {
        let text = self.term(term);
        let is_loose = matches!(term, Term::Step(step) if self.texts.get(*step).is_some_and(|(_, loose)| *loose));
        if is_loose || text.starts_with('-') { format!("({text})") } else { text }
    }

    fn index(&self, term: &Term) -> String {
        let one = |term: &Term| match term {
            Term::Slice(parts) => {
                let [start, stop, step] = parts
                    .each_ref()
                    .map(|part| if *part == Term::Const(Value::None) { String::new() } else { self.term(part) });
                if step.is_empty() { format!("{start}:{stop}") } else { format!("{start}:{stop}:{step}") }
            }
            other => self.term(other),
        };
        match term {
            Term::Tuple(terms) if !terms.is_empty() => {
                terms.iter().map(one).collect::<Vec<_>>().join(", ") + if terms.len() == 1 { "," } else { "" }
            }
            other => one(other),
        }
    }

    /// The call as an operator or a built-in function, if it is one.
    fn operator(&self, stem: &str, args: &[Term]) -> Option<(String, bool)> {
        let symbol = |table: &[(&str, &'static str)], stem: &str| {
            table.iter().find(|(known, _)| *known == stem).map(|(_, symbol)| *symbol)
        };
        let infix = |left, symbol, right| (format!("{} {symbol} {}", self.operand(left), self.operand(right)), true);
        match args {
            [only] if BUILTINS.contains(&stem) => Some((format!("{stem}({})", self.term(only)), false)),
            [only] => symbol(&UNARY, stem).map(|symbol| (format!("{symbol}{}", self.operand(only)), true)),
            [base, index] if stem == "getitem" => {
                Some((format!("{}[{}]", self.operand(base), self.index(index)), false))
            }
            [left, right] => {
                let plain =
                    symbol(&ARITHMETIC, stem).or(symbol(&COMPARISONS.map(|(stem, symbol, _)| (stem, symbol)), stem));
                // Python reflects an operator only when the left operand is no tensor, and does not handle it itself.
                let defers = matches!(
                    right,
                    Term::Tuple(_)
                        | Term::List(_)
                        | Term::Const(Value::Bool(_) | Value::Int(_) | Value::Float(_) | Value::Complex(_))
                );
                let reflected = stem.strip_prefix('r').and_then(|stem| symbol(&ARITHMETIC, stem)).filter(|_| defers);
                plain.map(|symbol| infix(left, symbol, right)).or(reflected.map(|symbol| infix(right, symbol, left)))
            }
            _ => None,
        }
    }

    fn expression(&self, call: &Invocation) -> (String, bool) {
        if let Some(text) = stem(call).and_then(|stem| self.operator(stem, &call.args)) {
            return text;
        }
        let (namespace, name) = call.api.split_once('.').unwrap_or_default();
        let (callee, args) = match (namespace, call.args.split_first()) {
            (_, Some((instance, rest))) if self.program.callee(call).is_some() => (self.operand(instance), rest),
            (_, Some((instance, rest))) if let Some(member) = self.program.member(call) => {
                (self.operand(instance) + &member_path(member), rest)
            }
            ("Tensor", _) if name == "__init__" => ("Tensor".to_owned(), call.args.as_slice()),
            (_, Some((receiver @ Term::Step(_), rest))) if is_member(&call.api) => {
                (format!("{}.{name}", self.operand(receiver)), rest)
            }
            _ => (reference_to(&call.api), call.args.as_slice()),
        };
        let keywords = call.kwargs.iter().map(|(name, term)| format!("{name}={}", self.term(term)));
        let all: Vec<String> = args.iter().map(|term| self.term(term)).chain(keywords).collect();
        (if call.attribute { callee } else { format!("{callee}({})", all.join(", ")) }, false)
    }
}

fn stem(call: &Invocation) -> Option<&str> {
    call.api.strip_prefix("Tensor.__")?.strip_suffix("__").filter(|_| call.kwargs.is_empty() && !call.attribute)
}

impl Program {
    /// With `name_inputs`, no input is written inside an expression.
    pub fn source(&self, name_inputs: bool) -> Source {
        self.print(name_inputs, None)
    }

    /// As [`source`](Self::source), with large tensors left out of the text and put in [`Source::data`].
    pub fn source_with_data(&self, name_inputs: bool) -> Source {
        self.print(name_inputs, Some(RefCell::default()))
    }

    fn print(&self, name_inputs: bool, data: Option<RefCell<Vec<Tensor>>>) -> Source {
        // Who uses each step, where the result counts as one more step.
        let mut users = vec![Vec::new(); self.steps.len()];
        for (index, step) in self.steps.iter().enumerate() {
            step.terms().into_iter().for_each(|term| term.visit_steps(&mut |used| users[used].push(index)));
        }
        self.result.visit_steps(&mut |used| users[used].push(self.steps.len()));
        let is_call = |index: usize| self.steps.get(index).is_none_or(|step| matches!(step, Step::Call(_)));

        let mut printer = Printer { program: self, data, texts: Vec::new(), names: 0 };
        let (mut inputs, mut statements) = (Vec::new(), Vec::new());
        // What varies is written inside the lambda of `ms.grad`, which has room for no statement.
        let (varies, mut variables) = (self.varying(|_| false), Vec::new());
        for (index, step) in self.steps.iter().enumerate() {
            let call = match step {
                _ if self.is_variable(index) => {
                    let (name, mut value) = (printer.new_name(), printer.step(step));
                    if name_inputs && matches!(step, Step::Input(_)) {
                        inputs.push((name.clone(), std::mem::replace(&mut value, name.clone())));
                    }
                    variables.push(Variable { place: index, name: name.clone(), value });
                    printer.texts.push((name, false));
                    continue;
                }
                Step::Call(call) if varies[index] => {
                    let recompute =
                        self.gradient.as_ref().and_then(|it| it.recompute).filter(|_| index == self.subject);
                    let mut text = printer.expression(call);
                    if let Some(recompute) = recompute {
                        statements.push(block(&variables, &text.0));
                        text = (recomputed(&variables, recompute), false);
                    }
                    printer.texts.push(text);
                    continue;
                }
                Step::New(_) if varies[index] => {
                    printer.texts.push((printer.step(step), false));
                    continue;
                }
                Step::Call(call) => call,
                Step::New(made) => {
                    let is_called =
                        |user| matches!(self.steps.get(user), Some(Step::Call(call)) if self.callee(call).is_some());
                    let is_inline = matches!(users[index][..], [only] if is_called(only));
                    let mut text = printer.expression(&made.class).0;
                    if !is_inline || made.training || !made.parameters.is_empty() {
                        let name = printer.new_name();
                        statements.push(format!("{name} = {text}"));
                        statements.extend(printer.configuration(&name, made));
                        text = name;
                    }
                    printer.texts.push((text, false));
                    continue;
                }
                Step::Input(tensor) => {
                    let is_target = |&user: &usize| matches!(self.steps.get(user), Some(Step::Call(call)) if augmented(call).is_some() || stem(call) == Some("setitem"));
                    let mut text = printer.value(&tensor.into());
                    if name_inputs || users[index].len() != 1 || users[index].iter().any(is_target) {
                        let name = printer.new_name();
                        inputs.push((name.clone(), std::mem::replace(&mut text, name)));
                    }
                    printer.texts.push((text, false));
                    continue;
                }
            };
            let text = match (stem(call), augmented(call), call.args.as_slice()) {
                (Some("setitem"), _, [base, position, value]) => {
                    statements.push(format!(
                        "{}[{}] = {}",
                        printer.operand(base),
                        printer.index(position),
                        printer.term(value)
                    ));
                    ("None".to_owned(), false)
                }
                (_, Some(symbol), [target, value]) => {
                    let name = printer.new_name();
                    statements.extend([
                        format!("{name} = {}", printer.term(target)),
                        format!("{name} {symbol}= {}", printer.term(value)),
                    ]);
                    (name, false)
                }
                // Writing a call inside the next one keeps their order.
                _ if matches!(users[index][..], [only] if !(index + 1..only).any(is_call)) => printer.expression(call),
                _ => {
                    let name = if users[index].is_empty() { String::new() } else { printer.new_name() };
                    let assignment = if name.is_empty() { "" } else { " = " };
                    statements.push(format!("{name}{assignment}{}", printer.expression(call).0));
                    (name, false)
                }
            };
            printer.texts.push(text);
        }
        let mut expression = printer.term(&self.result);
        if let Some(gradient) = &self.gradient {
            variables.sort_by_key(|variable| gradient.inputs.iter().position(|&input| input == variable.place));
            expression = differentiated(&variables, &expression);
        }
        Source { inputs, statements, expression, data: printer.data.unwrap_or_default().into_inner() }
    }
}

/// A tensor that a gradient is taken by.
struct Variable {
    place: usize,
    name: String,
    value: String,
}

fn listed(variables: &[Variable], text: impl Fn(&Variable) -> String) -> String {
    variables.iter().map(text).collect::<Vec<_>>().join(", ")
}

/// `ms.recompute` takes a cell, and this makes one that computes `expression`.
fn block(variables: &[Variable], expression: &str) -> String {
    let names = listed(variables, |it| it.name.clone());
    format!("block = type('Block', (ms.nn.Cell,), {{'construct': lambda self, {names}: {expression}}})()")
}

fn recomputed(variables: &[Variable], recompute: Recompute) -> String {
    let passed = |it: &Variable| match recompute {
        Recompute::Positional => it.name.clone(),
        Recompute::Keywords => format!("{0}={0}", it.name),
    };
    format!("ms.recompute(block, {})", listed(variables, passed))
}

fn differentiated(variables: &[Variable], expression: &str) -> String {
    let (names, values) = (listed(variables, |it| it.name.clone()), listed(variables, |it| it.value.clone()));
    let positions = Value::ints(0..variables.len() as i64);
    let positions = if variables.len() == 1 { String::new() } else { format!(", {positions}") };
    format!("ms.grad(lambda {names}: {expression}{positions})({values})")
}

fn augmented(call: &Invocation) -> Option<&'static str> {
    let stem = stem(call)?.strip_prefix('i')?;
    ARITHMETIC.iter().find(|(known, _)| *known == stem).map(|(_, symbol)| *symbol)
}

impl Source {
    /// All that comes before the expression, on one line.
    pub fn set_up(&self) -> String {
        let inputs = self.inputs.iter().map(|(name, text)| format!("{name} = {text}; "));
        inputs.chain(self.statements.iter().map(|statement| format!("{statement}; "))).collect()
    }

    /// Python that defines `call`, under `decorator`, and the tuple `inputs` to pass to it. The inputs must be named.
    pub fn function(&self, decorator: &str) -> String {
        let (names, values): (Vec<_>, Vec<_>) = self.inputs.iter().cloned().unzip();
        let body: String = self.statements.iter().map(|statement| format!("    {statement}\n")).collect();
        let (names, expression) = (names.join(", "), &self.expression);
        format!("{decorator}def call({names}):\n{body}    return {expression}\ninputs = {}\n", tuple(values))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let source = self.source(false);
        write!(f, "{}{}", source.set_up(), source.expression)
    }
}
