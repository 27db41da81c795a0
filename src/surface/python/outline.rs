//! Reduces a Python module to the steps that build its namespace.

use std::collections::BTreeMap;
use std::sync::Arc;

use ruff_python_ast::{self as ast, Expr, Operator, Stmt};
use ruff_text_size::Ranged;

use crate::python_source::dotted;

/// A function, a class or a variable.
#[derive(Default)]
pub(super) struct Definition {
    pub(super) module: String,
    pub(super) signature: String,
    pub(super) bases: Vec<Vec<String>>,
    pub(super) members: BTreeMap<String, String>,
    /// What `__init__` assigns on `self`.
    pub(super) fields: Vec<String>,
    /// The items of a variable that is a list of names, such as `__all__`.
    pub(super) strings: Vec<String>,
}

pub(super) enum Step {
    Define(String, Arc<Definition>),
    /// Binds a name to a module, or to one of its attributes.
    Import {
        name: String,
        module: String,
        attribute: Option<String>,
    },
    ImportAll(String),
    /// `name = a.b.c`
    Alias(String, Vec<String>),
    Delete(String),
    SetList(String, Vec<ListPart>),
    RemoveFromList(String, String),
}

pub(super) enum ListPart {
    Item(String),
    Variable(Vec<String>),
    /// A comprehension over `dir()`: every public name bound so far.
    Dir,
}

pub(super) const VARIABLE: &str = "variable";

/// `package` is what relative imports start from: the module itself for an `__init__.py`.
pub(super) fn outline(body: &[Stmt], source: &str, module: &str, package: &str) -> Vec<Step> {
    let mut reader = Reader { source, module, package, steps: Vec::new() };
    for_each_statement(body, &mut |stmt| reader.statement(stmt));
    reader.steps
}

/// Visits the statements of one scope. Every branch counts, since which one runs is not known.
fn for_each_statement<'a>(body: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for stmt in body {
        match stmt {
            Stmt::If(branch) => {
                if !is_main_guard(&branch.test) {
                    for_each_statement(&branch.body, visit);
                }
                branch.elif_else_clauses.iter().for_each(|clause| for_each_statement(&clause.body, visit));
            }
            Stmt::Try(attempt) => {
                // Handlers hold fallbacks, so the body comes later and wins.
                for ast::ExceptHandler::ExceptHandler(handler) in &attempt.handlers {
                    for_each_statement(&handler.body, visit);
                }
                for block in [&attempt.body, &attempt.orelse, &attempt.finalbody] {
                    for_each_statement(block, visit);
                }
            }
            Stmt::With(with) => for_each_statement(&with.body, visit),
            _ => visit(stmt),
        }
    }
}

fn is_main_guard(test: &Expr) -> bool {
    matches!(test, Expr::Compare(compare) if name_of(&compare.left) == Some("__name__"))
}

fn name_of(expr: &Expr) -> Option<&str> {
    expr.as_name_expr().map(|name| name.id.as_str())
}

struct Reader<'a> {
    source: &'a str,
    module: &'a str,
    package: &'a str,
    steps: Vec<Step>,
}

impl Reader<'_> {
    fn statement(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::FunctionDef(function) => {
                let signature = format!("def {}", self.parameters(&function.parameters));
                self.define(&function.name, Definition { signature, ..Definition::default() });
            }
            Stmt::ClassDef(class) => self.define(&class.name, self.class(class)),
            Stmt::Import(import) => import.names.iter().for_each(|alias| self.import(alias)),
            Stmt::ImportFrom(import) => self.import_from(import),
            Stmt::Assign(assign) => assign.targets.iter().for_each(|target| self.assign(target, Some(&assign.value))),
            Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. }) => self.assign(target, Some(value)),
            Stmt::AugAssign(assign) => self.extend_list(&assign.target, &assign.value),
            Stmt::Delete(delete) => {
                self.steps.extend(delete.targets.iter().filter_map(name_of).map(|name| Step::Delete(name.to_owned())));
            }
            Stmt::Expr(statement) => self.list_method(&statement.value),
            _ => {}
        }
    }

    fn define(&mut self, name: &str, definition: Definition) {
        let definition = Definition { module: self.module.to_owned(), ..definition };
        self.steps.push(Step::Define(name.to_owned(), Arc::new(definition)));
    }

    fn import(&mut self, alias: &ast::Alias) {
        let top = alias.name.split('.').next().unwrap_or_default();
        let (name, module) = alias.asname.as_ref().map_or((top, top), |name| (name.as_str(), alias.name.as_str()));
        self.steps.push(Step::Import { name: name.to_owned(), module: module.to_owned(), attribute: None });
    }

    fn import_from(&mut self, import: &ast::StmtImportFrom) {
        let mut segments: Vec<&str> = Vec::new();
        if import.level > 0 {
            segments.extend(self.package.split('.'));
            segments.truncate(segments.len().saturating_sub(import.level as usize - 1));
        }
        segments.extend(import.module.as_deref());
        let module = segments.join(".");
        for alias in &import.names {
            self.steps.push(if &alias.name == "*" {
                Step::ImportAll(module.clone())
            } else {
                let name = alias.asname.as_ref().unwrap_or(&alias.name).to_string();
                Step::Import { name, module: module.clone(), attribute: Some(alias.name.to_string()) }
            });
        }
    }

    fn assign(&mut self, target: &Expr, value: Option<&Expr>) {
        if let Expr::Tuple(tuple) = target {
            return tuple.elts.iter().for_each(|element| self.assign(element, None));
        }
        let Some(name) = name_of(target) else { return };
        if let Some(path) = value.and_then(dotted) {
            self.steps.push(Step::Alias(name.to_owned(), path));
        } else if let Some(parts) = value.and_then(list_parts) {
            self.steps.push(Step::SetList(name.to_owned(), parts));
        } else {
            self.define(name, Definition { signature: self.variable(value), ..Definition::default() });
        }
    }

    fn extend_list(&mut self, list: &Expr, addition: &Expr) {
        if let (Some(name), Some(parts)) = (name_of(list), list_parts(addition)) {
            self.extend_list_by(name, parts);
        }
    }

    fn extend_list_by(&mut self, name: &str, mut parts: Vec<ListPart>) {
        parts.insert(0, ListPart::Variable(vec![name.to_owned()]));
        self.steps.push(Step::SetList(name.to_owned(), parts));
    }

    fn list_method(&mut self, expr: &Expr) {
        let Expr::Call(call) = expr else { return };
        let (Expr::Attribute(method), [argument]) = (&*call.func, &*call.arguments.args) else { return };
        let Some(name) = name_of(&method.value) else { return };
        match (method.attr.as_str(), string_of(argument)) {
            ("extend", _) => self.extend_list(&method.value, argument),
            ("append", Some(item)) => self.extend_list_by(name, vec![ListPart::Item(item)]),
            ("remove", Some(item)) => self.steps.push(Step::RemoveFromList(name.to_owned(), item)),
            _ => {}
        }
    }

    fn class(&self, class: &ast::StmtClassDef) -> Definition {
        let bases = class.bases().iter().filter_map(dotted).collect();
        let mut definition = Definition { signature: "class".to_owned(), bases, ..Definition::default() };
        let members = &mut definition.members;
        for_each_statement(&class.body, &mut |stmt| match stmt {
            Stmt::FunctionDef(method) => {
                if &method.name == "__init__" {
                    definition.fields = fields(method);
                }
                members.insert(method.name.to_string(), self.method(method));
            }
            Stmt::ClassDef(inner) => drop(members.insert(inner.name.to_string(), "class".to_owned())),
            Stmt::Assign(assign) => {
                let aliased = name_of(&assign.value).and_then(|other| members.get(other).cloned());
                let signature = aliased.unwrap_or_else(|| self.variable(Some(&assign.value)));
                members.extend(assign.targets.iter().filter_map(name_of).map(|name| (name.into(), signature.clone())));
            }
            Stmt::AnnAssign(assign) => {
                members
                    .extend(name_of(&assign.target).map(|name| (name.into(), self.variable(assign.value.as_deref()))));
            }
            _ => {}
        });
        definition
    }

    fn method(&self, method: &ast::StmtFunctionDef) -> String {
        let mut decorators = method.decorator_list.iter().filter_map(|decorator| dotted(&decorator.expression)?.pop());
        if decorators.any(|name| matches!(name.as_str(), "property" | "cached_property" | "setter" | "deleter")) {
            return "property".to_owned();
        }
        format!("def {}", self.parameters(&method.parameters))
    }

    /// A number or a flag is part of the interface; other values are taken as implementation.
    fn variable(&self, value: Option<&Expr>) -> String {
        match value {
            Some(value @ (Expr::NumberLiteral(_) | Expr::BooleanLiteral(_))) => format!("= {}", self.text(value)),
            _ => VARIABLE.to_owned(),
        }
    }

    /// Annotations are left out: they change no call.
    fn parameters(&self, parameters: &ast::Parameters) -> String {
        let show = |parameter: &ast::ParameterWithDefault| match &parameter.default {
            Some(default) => format!("{}={}", parameter.name(), self.text(default)),
            None => parameter.name().to_string(),
        };
        let mut parts: Vec<String> = parameters.posonlyargs.iter().map(show).collect();
        if !parts.is_empty() {
            parts.push("/".to_owned());
        }
        parts.extend(parameters.args.iter().map(show));
        match &parameters.vararg {
            Some(rest) => parts.push(format!("*{}", rest.name)),
            None if !parameters.kwonlyargs.is_empty() => parts.push("*".to_owned()),
            None => {}
        }
        parts.extend(parameters.kwonlyargs.iter().map(show));
        parts.extend(parameters.kwarg.iter().map(|rest| format!("**{}", rest.name)));
        format!("({})", parts.join(", "))
    }

    /// Source text with the choice of quotes, spaces and digits taken out.
    fn text(&self, expr: &Expr) -> String {
        match expr {
            Expr::StringLiteral(string) => format!("{:?}", string.value.to_str()),
            Expr::NumberLiteral(ast::ExprNumberLiteral { value: ast::Number::Float(value), .. }) => {
                format!("{value:?}")
            }
            _ => self.source[expr.range()].split_whitespace().collect::<String>().replace('\'', "\""),
        }
    }
}

fn fields(initializer: &ast::StmtFunctionDef) -> Vec<String> {
    let mut fields = Vec::new();
    for_each_statement(&initializer.body, &mut |stmt| {
        for target in stmt.as_assign_stmt().into_iter().flat_map(|assign| &assign.targets) {
            if let Some([owner, field]) = dotted(target).as_deref()
                && owner == "self"
            {
                fields.push(field.clone());
            }
        }
    });
    fields
}

fn string_of(expr: &Expr) -> Option<String> {
    expr.as_string_literal_expr().map(|string| string.value.to_str().to_owned())
}

fn list_parts(expr: &Expr) -> Option<Vec<ListPart>> {
    let items = |elements: &[Expr]| elements.iter().map(|element| string_of(element).map(ListPart::Item)).collect();
    match expr {
        Expr::List(list) => items(&list.elts),
        Expr::Tuple(tuple) => items(&tuple.elts),
        Expr::BinOp(sum) if sum.op == Operator::Add => {
            Some(list_parts(&sum.left)?.into_iter().chain(list_parts(&sum.right)?).collect())
        }
        Expr::ListComp(comprehension) => {
            let call = comprehension.generators.first()?.iter.as_call_expr()?;
            (name_of(&call.func) == Some("dir") && call.arguments.is_empty()).then(|| vec![ListPart::Dir])
        }
        _ => Some(vec![ListPart::Variable(dotted(expr)?)]),
    }
}
