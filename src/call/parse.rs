//! From call text to a [`Program`]. This is no Python interpreter: it refuses what a program cannot say.

use std::collections::HashMap;

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;
use sporecheck_kernels::{Complex, DType};

use super::syntax::{ARITHMETIC, BUILTINS, COMPARISONS, MODULES, UNARY, special};
use super::{Construction, Gradient, Invocation, Program, Step, Term, numpy};
use crate::value::Layout;
use crate::{Error, Value};

const MAX_BYTES: usize = 1 << 20;
const MAX_NESTING: usize = 100;
/// Tokens in a row that are no comma, bracket or line end. Each can deepen the tree, which is walked recursively.
const MAX_CHAIN: usize = 1000;
/// Terms that names may expand to in all: `a = [a, a]` doubles them.
const MAX_EXPANSION: usize = 1 << 20;

type Result<T> = std::result::Result<T, String>;

/// A Python literal, as specs write defaults and options. YAML's `true` and `false` count too.
pub(crate) fn parse_literal(text: &str) -> Result<Value> {
    if let Ok(flag) = text.parse::<bool>() {
        return Ok(flag.into());
    }
    let program = parse(text, Vec::new()).map_err(|reason| format!("`{text}` is not a Python literal: {reason}"))?;
    constant(&program.result).ok_or_else(|| format!("`{text}` is not a Python literal"))
}

impl Program {
    pub fn parse(text: &str) -> std::result::Result<Program, Error> {
        Program::parse_with(text, Vec::new())
    }

    /// The same where some `names` have values from the start.
    pub fn parse_with(text: &str, names: Vec<(&str, Value)>) -> std::result::Result<Program, Error> {
        parse(text, names).map_err(|reason| Error::Call(format!("cannot read the call: {reason}")))
    }
}

fn module(text: &str) -> Result<ast::ModModule> {
    check_size(text)?;
    let parsed = ruff_python_parser::parse_module(text)
        .map_err(|error| format!("{} at byte {}", error.error, error.location.start().to_u32()))?;
    Ok(parsed.into_syntax())
}

pub(crate) fn check_syntax(text: &str) -> Result<()> {
    module(text.trim()).map(drop)
}

fn parse(text: &str, names: Vec<(&str, Value)>) -> Result<Program> {
    let text = text.trim_start_matches('\u{feff}').trim();
    let module = module(text)?;
    let Some((Stmt::Expr(last), before)) = module.body.split_last() else {
        return Err("it must end with an expression".to_owned());
    };
    let mut program = Program::default();
    let names = names.into_iter().map(|(name, value)| (name, program.term(&value))).collect();
    let mut parser = Parser { text, program, names, depth: 0, expanded: 0 };
    before.iter().try_for_each(|statement| parser.statement(statement))?;
    let body = parser.gradient(&last.value)?;
    let result = parser.term(body.unwrap_or(&last.value))?;
    let mut program = Program { result, ..parser.program };
    // Making tensors and picking from a result are seldom what a call is about.
    let is_plumbing = |call: &Invocation| {
        (call.attribute && Layout::owning(&call.api).is_none())
            || ["Tensor.__init__", "Tensor.__getitem__"].contains(&call.api.as_str())
    };
    let telling = program.steps.iter().rposition(|step| matches!(step, Step::Call(call) if !is_plumbing(call)));
    program.subject = telling.unwrap_or(program.steps.len().saturating_sub(1));
    Ok(program)
}

pub(crate) fn check_size(text: &str) -> Result<()> {
    if text.len() > MAX_BYTES {
        return Err(format!("it is longer than the limit of {MAX_BYTES} bytes"));
    }
    let mut chains = vec![0];
    for c in text.chars() {
        match c {
            '(' | '[' | '{' => chains.push(0),
            ')' | ']' | '}' if chains.len() > 1 => drop(chains.pop()),
            ',' | ';' => chains.last_mut().into_iter().for_each(|chain| *chain = 0),
            '\n' if chains.len() == 1 => chains[0] = 0,
            _ => {}
        }
        chains.last_mut().into_iter().for_each(|chain| *chain += usize::from(!c.is_alphanumeric()));
        if chains.len() > MAX_NESTING || chains.iter().sum::<usize>() > MAX_CHAIN {
            return Err(format!("it nests deeper than the limit of {MAX_NESTING} brackets or {MAX_CHAIN} operators"));
        }
    }
    Ok(())
}

/// The value of a term that uses no step.
fn constant(term: &Term) -> Option<Value> {
    let all = |terms: &[Term]| terms.iter().map(constant).collect::<Option<Vec<_>>>();
    match term {
        Term::Const(value) => Some(value.clone()),
        Term::Step(_) => None,
        Term::Tuple(terms) => all(terms).map(Value::Tuple),
        Term::List(terms) => all(terms).map(Value::List),
        Term::Slice(parts) => all(parts.as_slice())?.try_into().ok().map(Value::Slice),
    }
}

/// The number of terms in `term`, and how deep they nest.
fn extent(term: &Term) -> (usize, usize) {
    let inner = match term {
        Term::Tuple(terms) | Term::List(terms) => terms.as_slice(),
        Term::Slice(parts) => parts.as_slice(),
        _ => &[],
    };
    inner.iter().map(extent).fold((1, 1), |(count, depth), (more, below)| (count + more, depth.max(below + 1)))
}

struct Parser<'a> {
    text: &'a str,
    program: Program,
    names: HashMap<&'a str, Term>,
    depth: usize,
    expanded: usize,
}

impl<'a> Parser<'a> {
    fn refuse<T>(&self, node: &impl Ranged) -> Result<T> {
        let shown: String = self.text[node.range()].chars().take(60).collect();
        Err(format!("`{shown}` is more Python than a call may use"))
    }

    fn statement(&mut self, statement: &'a Stmt) -> Result<()> {
        match statement {
            Stmt::Expr(only) if self.configure(&only.value)? => Ok(()),
            Stmt::Expr(only) => self.term(&only.value).map(drop),
            Stmt::Assign(assign) => {
                let value = self.term(&assign.value)?;
                assign.targets.iter().try_for_each(|target| self.assign(target, value.clone()))
            }
            Stmt::AugAssign(assign) => {
                let operands = vec![self.term(&assign.target)?, self.term(&assign.value)?];
                let value = self.program.call(special(&format!("i{}", stem(assign.op))), operands);
                self.assign(&assign.target, value)
            }
            other => self.refuse(other),
        }
    }

    /// For `ms.grad(lambda x, y: BODY, positions)(a, b)`, names the arguments, sets the gradient and gives the body.
    fn gradient(&mut self, expression: &'a Expr) -> Result<Option<&'a Expr>> {
        let calls = expression.as_call_expr().and_then(|outer| Some((outer, outer.func.as_call_expr()?)));
        let Some((outer, grad)) =
            calls.filter(|(_, grad)| self.path(&grad.func).is_some_and(|it| it == ["ms", "grad"]))
        else {
            return Ok(None);
        };
        let positions = grad.arguments.find_argument_value("grad_position", 1);
        let is_plain =
            grad.arguments.len() == 1 + usize::from(positions.is_some()) && outer.arguments.keywords.is_empty();
        let Some(Expr::Lambda(function)) = grad.arguments.args.first().filter(|_| is_plain) else {
            return self.refuse(grad);
        };
        let args = self.terms(&outer.arguments.args)?;
        let Some(names) =
            function.parameters.as_ref().filter(|it| it.len() == args.len() && it.args.len() == args.len())
        else {
            return Err("the lambda of `ms.grad` needs one plain parameter for each argument".to_owned());
        };
        let positions = positions.map_or(Ok(Term::Const(0.into())), |positions| self.term(positions))?;
        let positions = constant(&positions).unwrap_or(Value::None);
        let mut inputs = Vec::new();
        for position in positions.items().unwrap_or(std::slice::from_ref(&positions)) {
            let chosen = position.int().and_then(|position| args.get(usize::try_from(position).ok()?));
            let Some(&Term::Step(place)) = chosen else { return Err(format!("`ms.grad` has no tensor at {position}")) };
            // A program knows a variable by its step, so nothing else may stand for that.
            let others = self.program.steps.iter().flat_map(Step::terms).chain(&args);
            if others.filter(|term| term.uses(place)).count() > 1 || inputs.contains(&place) {
                return Err("a tensor that `ms.grad` differentiates by can have no other use".to_owned());
            }
            self.names.retain(|_, term| !term.uses(place));
            inputs.push(place);
        }
        self.names.extend(names.args.iter().map(|parameter| parameter.name().as_str()).zip(args));
        self.program.gradient = Some(Gradient { inputs, recompute: None });
        Ok(Some(&function.body))
    }

    /// The construction of `term`. A call proves to be one when its result is called or configured.
    fn instance(&mut self, term: &Term) -> Option<&mut Construction> {
        let Term::Step(place) = term else { return None };
        if let Step::Call(call) = &self.program.steps[*place]
            && !super::is_member(&call.api)
            && !call.attribute
            && self.program.callee(call).is_none()
            && self.program.member(call).is_none()
        {
            self.program.steps[*place] = Step::New(call.clone().into());
        }
        if let Step::New(made) = &mut self.program.steps[*place] { Some(made) } else { None }
    }

    /// Takes `layer.set_train(True)` or `layer.weight.set_data(x)` into the construction of `layer`, if it is either.
    fn configure(&mut self, expression: &'a Expr) -> Result<bool> {
        let Some((call, method)) = expression.as_call_expr().and_then(|it| Some((it, it.func.as_attribute_expr()?)))
        else {
            return Ok(false);
        };
        let (name, path) = match (method.attr.as_str(), parameter_path(&method.value)) {
            ("set_train", Some((name, path))) if path.is_empty() => (name, path),
            ("set_data", Some((name, path))) if !path.is_empty() => (name, path),
            _ => return Ok(false),
        };
        let Some(&Term::Step(place)) = self.names.get(name) else { return Ok(false) };
        if self.instance(&Term::Step(place)).is_none() {
            return Ok(false);
        }
        let args = self.terms(&call.arguments.args)?;
        // The instance moves behind the tensors that it is given, so nothing may have used it yet.
        let is_used =
            self.program.steps[place..].iter().flat_map(Step::terms).chain(&args).any(|term| term.uses(place));
        let (Step::New(made), false, true) =
            (&mut self.program.steps[place], is_used, call.arguments.keywords.is_empty())
        else {
            return Err(format!("`{name}` can be configured only before it is used, and without keywords"));
        };
        match (path.is_empty(), args.as_slice()) {
            (true, []) => made.training = true,
            (true, [Term::Const(Value::Bool(flag))]) => made.training = *flag,
            (false, [data]) => made.parameters.push((path.join("."), data.clone())),
            _ => return self.refuse(call),
        }
        self.move_to_end(place);
        Ok(true)
    }

    fn move_to_end(&mut self, place: usize) {
        let last = self.program.steps.len() - 1;
        let moved = |old: usize| Some(if old == place { last } else { old - usize::from(old > place) });
        let places: Vec<_> = (0..=last).map(moved).collect();
        self.program.steps[place..].rotate_left(1);
        for term in self.program.steps[place..].iter_mut().flat_map(Step::terms_mut).chain(self.names.values_mut()) {
            term.renumber(&places);
        }
    }

    /// The API that `receiver.name` stands for, and the receiver.
    fn member(&mut self, attribute: &'a ast::ExprAttribute) -> Result<(String, Term)> {
        let receiver = self.term(&attribute.value)?;
        let makes = |layout: &Layout| matches!(receiver, Term::Step(at) if matches!(&self.program.steps[at], Step::Call(call) if call.api == layout.constructor()));
        let tensor = Layout::ALL.into_iter().find(makes).map_or("Tensor", Layout::class);
        let owner = self.program.construction(&receiver).map_or(tensor, |made| &made.class.api);
        Ok((format!("{owner}.{}", attribute.attr), receiver))
    }

    fn assign(&mut self, target: &'a Expr, value: Term) -> Result<()> {
        match target {
            Expr::Name(name) => drop(self.names.insert(name.id.as_str(), value)),
            Expr::Subscript(subscript) => {
                let args = vec![self.term(&subscript.value)?, self.term(&subscript.slice)?, value];
                self.program.call(special("setitem"), args);
            }
            Expr::Tuple(targets) => {
                for (index, target) in targets.elts.iter().enumerate() {
                    let item = self.subscript(value.clone(), Term::Const((index as i64).into()))?;
                    self.assign(target, item)?;
                }
            }
            other => return self.refuse(other),
        }
        Ok(())
    }

    fn subscript(&mut self, base: Term, index: Term) -> Result<Term> {
        match (&base, constant(&index).and_then(|index| index.int())) {
            (Term::Tuple(items) | Term::List(items), Some(index)) => {
                sporecheck_kernels::shape::index(index, items.len())
                    .map(|index| items[index].clone())
                    .map_err(|error| error.message)
            }
            _ => Ok(self.program.call(special("getitem"), vec![base, index])),
        }
    }

    fn terms(&mut self, expressions: &'a [Expr]) -> Result<Vec<Term>> {
        expressions.iter().map(|expression| self.term(expression)).collect()
    }

    fn term(&mut self, expression: &'a Expr) -> Result<Term> {
        self.depth += 1;
        if self.depth > MAX_NESTING {
            return Err(format!("it nests deeper than the limit of {MAX_NESTING}"));
        }
        let term = self.unguarded(expression);
        self.depth -= 1;
        term
    }

    fn unguarded(&mut self, expression: &'a Expr) -> Result<Term> {
        if let Some(path) = self.path(expression) {
            return match global(&path) {
                Some(value) => Ok(Term::Const(value)),
                // The bare name of an API asks whether it exists.
                None if path.len() > 1 && !["np", "ml_dtypes"].contains(&path[0]) => {
                    Ok(self.program.push(Step::Call(Invocation {
                        api: api_name(&path),
                        args: Vec::new(),
                        kwargs: Vec::new(),
                        attribute: true,
                    })))
                }
                None => Err(format!("`{}` is not a value that a call may use", path.join("."))),
            };
        }
        Ok(match expression {
            Expr::Name(name) => {
                let term = self.names.get(name.id.as_str()).ok_or_else(|| format!("`{}` is not defined", name.id))?;
                let (count, depth) = extent(term);
                self.expanded += count;
                if self.expanded > MAX_EXPANSION || depth > MAX_NESTING {
                    return Err(format!(
                        "its names expand past the limit of {MAX_EXPANSION} values or {MAX_NESTING} levels"
                    ));
                }
                term.clone()
            }
            Expr::NoneLiteral(_) => Term::Const(Value::None),
            Expr::EllipsisLiteral(_) => Term::Const(Value::Ellipsis),
            Expr::BooleanLiteral(flag) => Term::Const(flag.value.into()),
            Expr::StringLiteral(text) => Term::Const(text.value.to_str().into()),
            Expr::NumberLiteral(number) => Term::Const(match &number.value {
                ast::Number::Int(int) => {
                    Value::Int(int.to_string().parse().map_err(|_| format!("{int} is too large"))?)
                }
                ast::Number::Float(float) => Value::Float(*float),
                ast::Number::Complex { real, imag } => Value::Complex(Complex::new(*real, *imag)),
            }),
            Expr::Tuple(tuple) => Term::Tuple(self.terms(&tuple.elts)?),
            Expr::List(list) => Term::List(self.terms(&list.elts)?),
            Expr::Slice(slice) => {
                let mut part = |part: &'a Option<Box<Expr>>| {
                    part.as_deref().map_or(Ok(Term::Const(Value::None)), |part| self.term(part))
                };
                Term::Slice(Box::new([part(&slice.lower)?, part(&slice.upper)?, part(&slice.step)?]))
            }
            Expr::Subscript(subscript) => {
                let (base, index) = (self.term(&subscript.value)?, self.term(&subscript.slice)?);
                self.subscript(base, index)?
            }
            Expr::Attribute(attribute) => {
                let (api, receiver) = self.member(attribute)?;
                let args = vec![receiver];
                self.program.push(Step::Call(Invocation { api, args, kwargs: Vec::new(), attribute: true }))
            }
            Expr::UnaryOp(unary) => {
                match (UNARY.iter().find(|(_, symbol)| *symbol == unary.op.as_str()), self.term(&unary.operand)?) {
                    (Some((stem, _)), operand @ Term::Step(_)) => self.program.call(special(stem), vec![operand]),
                    (Some((_, "-")), Term::Const(Value::Int(int))) => Term::Const(Value::Int(int.saturating_neg())),
                    (Some((_, "-")), Term::Const(Value::Float(float))) => Term::Const(Value::Float(-float)),
                    (Some((_, "-")), Term::Const(Value::Complex(complex))) => Term::Const(Value::Complex(-complex)),
                    (Some((_, "+")), Term::Const(number)) if number.number().is_some() => Term::Const(number),
                    _ => return self.refuse(expression),
                }
            }
            Expr::BinOp(binary) => match (self.term(&binary.left)?, self.term(&binary.right)?, stem(binary.op)) {
                (left @ Term::Step(_), right, stem) => self.program.call(special(stem), vec![left, right]),
                (left, right @ Term::Step(_), stem) => {
                    self.program.call(special(&format!("r{stem}")), vec![right, left])
                }
                (Term::Const(left), Term::Const(right), stem) => {
                    return fold(stem, &left, &right)
                        .map_or_else(|| self.refuse(expression), |value| Ok(Term::Const(value)));
                }
                _ => return self.refuse(expression),
            },
            Expr::Compare(compare) => {
                let found = COMPARISONS
                    .iter()
                    .find(|(_, symbol, _)| *symbol == compare.ops[0].as_str())
                    .filter(|_| compare.ops.len() == 1);
                match (found, self.term(&compare.left)?, self.term(&compare.comparators[0])?) {
                    (Some((stem, ..)), left @ Term::Step(_), right) => {
                        self.program.call(special(stem), vec![left, right])
                    }
                    (Some((.., mirrored)), left, right @ Term::Step(_)) => {
                        self.program.call(special(mirrored), vec![right, left])
                    }
                    _ => return self.refuse(expression),
                }
            }
            Expr::Call(call) => self.call(call)?,
            other => return self.refuse(other),
        })
    }

    /// The dotted name, if `expression` is one that starts with a global name.
    fn path(&self, expression: &'a Expr) -> Option<Vec<&'a str>> {
        let (mut path, mut expression) = (Vec::new(), expression);
        while let Expr::Attribute(attribute) = expression {
            path.insert(0, attribute.attr.as_str());
            expression = &attribute.value;
        }
        let root = expression.as_name_expr()?.id.as_str();
        let is_global = ["Tensor", "np", "ml_dtypes", "nan", "inf", "complex", "slice"].contains(&root)
            || BUILTINS.contains(&root)
            || MODULES.iter().any(|(name, _)| *name == root);
        path.insert(0, root);
        (is_global && !self.names.contains_key(root)).then_some(path)
    }

    fn call(&mut self, call: &'a ast::ExprCall) -> Result<Term> {
        let path = self.path(&call.func);
        let (received, mut args) = match (&path, call.func.as_ref()) {
            (Some(_), _) => (String::new(), Vec::new()),
            (None, Expr::Attribute(method)) => self.member(method).map(|(api, receiver)| (api, vec![receiver]))?,
            (None, other) => {
                let callee = self.term(other)?;
                let Some(made) = self.instance(&callee) else { return self.refuse(other) };
                (made.class.api.clone(), vec![callee])
            }
        };
        args.extend(self.terms(&call.arguments.args)?);
        let mut kwargs = Vec::new();
        for keyword in &call.arguments.keywords {
            let Some(name) = &keyword.arg else { return self.refuse(keyword) };
            kwargs.push((name.to_string(), self.term(&keyword.value)?));
        }
        let constants = || args.iter().map(constant).collect::<Option<Vec<_>>>();
        let method = call.func.as_attribute_expr().map_or("", |method| method.attr.as_str());
        let api = match path.as_deref() {
            None => match (args.first(), constants()) {
                (Some(Term::Const(Value::Array(array))), Some(values)) => {
                    return numpy::method(array, method, &values[1..]).map(Term::Const);
                }
                _ => received,
            },
            Some(["np", name]) => {
                let (Some(values), true) = (constants(), kwargs.iter().all(|(name, _)| name == "dtype")) else {
                    return self.refuse(call);
                };
                return numpy::function(name, &values, kwargs.first().and_then(|(_, dtype)| constant(dtype)).as_ref())
                    .map(Term::Const);
            }
            Some(["slice"]) => {
                let none = || Term::Const(Value::None);
                return match args.as_slice() {
                    [stop] => Ok(Term::Slice(Box::new([none(), stop.clone(), none()]))),
                    [start, stop, step @ ..] if step.len() < 2 => Ok(Term::Slice(Box::new([
                        start.clone(),
                        stop.clone(),
                        step.first().cloned().unwrap_or_else(none),
                    ]))),
                    _ => self.refuse(call),
                };
            }
            Some([builtin]) if *builtin != "Tensor" => match (*builtin, constants().as_deref()) {
                ("float", Some([Value::Str(text)])) => {
                    return text.parse().map(|float| Term::Const(Value::Float(float))).or_else(|_| self.refuse(call));
                }
                ("complex", Some([re, im])) => {
                    let Some((re, im)) = re.number().zip(im.number()) else { return self.refuse(call) };
                    return Ok(Term::Const(Complex::new(re.real(), im.real()).into()));
                }
                (_, None) if BUILTINS.contains(builtin) => special(builtin),
                _ => return self.refuse(call),
            },
            Some(path) => api_name(path),
        };
        Ok(self.program.push(Step::Call(Invocation { api, args, kwargs, attribute: false })))
    }
}

/// The name that `layer.cells[0].weight` starts with, and the path from there.
fn parameter_path(expression: &Expr) -> Option<(&str, Vec<String>)> {
    let (mut path, mut expression) = (Vec::new(), expression);
    loop {
        let (owner, part) = match expression {
            Expr::Name(name) => return Some((name.id.as_str(), path)),
            Expr::Attribute(attribute) => (&attribute.value, attribute.attr.to_string()),
            Expr::Subscript(item) => (&item.value, item.slice.as_number_literal_expr()?.value.as_int()?.to_string()),
            _ => return None,
        };
        path.insert(0, part);
        expression = owner;
    }
}

fn stem(operator: ast::Operator) -> &'static str {
    ARITHMETIC.iter().find(|(_, symbol)| *symbol == operator.as_str()).map_or("", |(stem, _)| stem)
}

fn api_name(path: &[&str]) -> String {
    match path {
        ["ms", rest @ ..] if matches!(rest, ["Tensor", ..] | ["ops" | "mint" | "nn" | "numpy", _, ..]) => {
            api_name(rest)
        }
        ["Tensor"] => special("init"),
        [root, rest @ ..] => {
            let namespace = MODULES.iter().find(|(name, _)| name == root).map_or(*root, |(_, namespace)| namespace);
            format!("{namespace}.{}", rest.join("."))
        }
        [] => String::new(),
    }
}

fn global(path: &[&str]) -> Option<Value> {
    match path {
        [name @ ("nan" | "inf")] | ["np", name] => numpy::attribute(name),
        ["ms", name] | ["ms", "dtype", name] => numpy::dtype_named(name).map(Value::DType),
        ["ml_dtypes", "bfloat16"] => Some(Value::NumpyDType(DType::BFloat16)),
        ["bool"] => Some(Value::PythonType(DType::Bool)),
        ["int"] => Some(Value::PythonType(DType::Int64)),
        ["float"] => Some(Value::PythonType(DType::Float64)),
        ["complex"] => Some(Value::PythonType(DType::Complex128)),
        _ => None,
    }
}

/// Arithmetic on two Python numbers, as in `1 + 2j` and `2**31 - 1`.
fn fold(stem: &str, left: &Value, right: &Value) -> Option<Value> {
    let is_python = |value: &Value| matches!(value, Value::Int(_) | Value::Float(_) | Value::Complex(_));
    let (a, b) = (left.number()?, right.number().filter(|_| is_python(left) && is_python(right))?);
    Some(match (stem, left, right) {
        ("add", Value::Int(a), Value::Int(b)) => Value::Int(a.checked_add(*b)?),
        ("sub", Value::Int(a), Value::Int(b)) => Value::Int(a.checked_sub(*b)?),
        ("mul", Value::Int(a), Value::Int(b)) => Value::Int(a.checked_mul(*b)?),
        ("pow", Value::Int(a), Value::Int(b @ 0..)) => Value::Int(a.checked_pow(u32::try_from(*b).ok()?)?),
        ("add", Value::Complex(_), _) | ("add", _, Value::Complex(_)) => (a.complex() + b.complex()).into(),
        ("sub", Value::Complex(_), _) | ("sub", _, Value::Complex(_)) => (a.complex() - b.complex()).into(),
        (_, Value::Complex(_), _) | (_, _, Value::Complex(_)) => return None,
        ("add", ..) => (a.real() + b.real()).into(),
        ("sub", ..) => (a.real() - b.real()).into(),
        ("mul", ..) => (a.real() * b.real()).into(),
        ("truediv", ..) if b.real() != 0.0 => (a.real() / b.real()).into(),
        ("pow", ..) if a.real() > 0.0 => a.real().powf(b.real()).into(),
        _ => return None,
    })
}
