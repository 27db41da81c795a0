//! The functions and classes of the file: their parameters, results and attributes.

use std::collections::{BTreeMap, HashSet};
use std::mem;
use std::rc::Rc;

use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::libraries::{self, MINDSPORE};
use super::{Flow, Frame, Variables};
use crate::Mode;
use crate::scan::types::{Call, Type};

const MAX_CALL_DEPTH: usize = 10;
/// A function that has been entered with this many sets of arguments is entered once more, with unknown ones.
const MAX_VISITS: usize = 6;

pub(super) struct Function<'a> {
    definition: &'a ast::StmtFunctionDef,
    /// The class of `self`, for a method that has one.
    owner: Option<usize>,
    is_class_method: bool,
    is_property: bool,
    is_compiled: bool,
    enclosing: Rc<Variables<'a>>,
    guarded: bool,
    /// The result for each set of parameters that it was entered with.
    visits: Vec<(Variables<'a>, Mode, Type)>,
    is_running: bool,
}

#[derive(Default)]
pub(super) struct Class<'a> {
    bases: Vec<usize>,
    pub is_cell: bool,
    methods: BTreeMap<&'a str, usize>,
    attributes: BTreeMap<&'a str, Type>,
    /// Each attribute with a method that assigns it.
    assigned_by: Vec<(&'a str, usize)>,
}

/// A value, helped by an annotation where little is known of it.
pub(super) fn refine(value: Type, declared: Type) -> Type {
    if matches!(value, Type::Unknown | Type::Input) && declared != Type::Unknown { declared } else { value }
}

impl<'a> Flow<'a> {
    pub(super) fn define_function(&mut self, definition: &'a ast::StmtFunctionDef, class: Option<usize>) -> usize {
        let mut decorators = Vec::new();
        for decorator in &definition.decorator_list {
            let callee = decorator.expression.as_call_expr().map_or(&decorator.expression, |call| &call.func);
            decorators.push(match (self.eval(callee), callee) {
                (Type::Imported(path), _) => path,
                _ => self.source[callee.range()].into(),
            });
        }
        let has = |name: &str| decorators.iter().any(|decorator| decorator.rsplit('.').next() == Some(name));
        let mut enclosing = Variables::new();
        if !self.callers.is_empty() {
            enclosing.extend(
                self.frame.enclosing.iter().chain(&self.frame.variables).map(|(name, value)| (*name, value.clone())),
            );
        }
        let function = Function {
            definition,
            owner: class.filter(|_| !has("staticmethod")),
            is_class_method: has("classmethod"),
            is_property: has("property") || has("cached_property"),
            is_compiled: decorators.iter().any(|decorator| libraries::is_jit(decorator)),
            enclosing: Rc::new(enclosing),
            guarded: self.frame.guarded,
            visits: Vec::new(),
            is_running: false,
        };
        let index = *self.defined.entry(definition.start().to_u32()).or_insert(self.functions.len());
        match self.functions.get_mut(index) {
            Some(known) if known.enclosing == function.enclosing || known.is_running => {}
            Some(known) => *known = function,
            None => self.functions.push(function),
        }
        index
    }

    pub(super) fn define_class(&mut self, definition: &'a ast::StmtClassDef) -> usize {
        let index = *self.defined.entry(definition.start().to_u32()).or_insert(self.classes.len());
        if index < self.classes.len() {
            return index;
        }
        self.classes.push(Class::default());
        for base in definition.bases() {
            self.classes[index].is_cell |= match self.eval(base) {
                Type::Class(base) => {
                    self.classes[index].bases.push(base);
                    self.classes[base].is_cell
                }
                // A base from another file is taken for a cell, which matters only if the class has `construct`.
                Type::Imported(path) => path.starts_with(MINDSPORE) || self.packages.contains(MINDSPORE),
                _ => false,
            };
        }
        let outer = self.frame.variables.clone();
        for stmt in &definition.body {
            let Stmt::FunctionDef(method) = stmt else {
                self.block(std::slice::from_ref(stmt));
                continue;
            };
            let function = self.define_function(method, Some(index));
            let mut assigned = AssignedAttributes::default();
            assigned.visit_body(&method.body);
            let class = &mut self.classes[index];
            class.methods.entry(&method.name).or_insert(function);
            class.assigned_by.extend(assigned.0.into_iter().map(|name| (name, function)));
        }
        for (name, value) in mem::replace(&mut self.frame.variables, outer) {
            if self.frame.variables.get(name) != Some(&value) {
                self.store_attribute(index, name, value);
            }
        }
        index
    }

    /// The class and its bases in this file, nearest first.
    fn lineage(&self, class: usize) -> Vec<usize> {
        let (mut lineage, mut next) = (vec![class], 0);
        while let Some(&class) = lineage.get(next) {
            let unseen: Vec<usize> =
                self.classes[class].bases.iter().copied().filter(|base| !lineage.contains(base)).collect();
            lineage.extend(unseen);
            next += 1;
        }
        lineage
    }

    pub(super) fn method(&self, class: usize, name: &str) -> Option<usize> {
        self.lineage(class).into_iter().find_map(|class| self.classes[class].methods.get(name).copied())
    }

    pub(super) fn store_attribute(&mut self, class: usize, name: &'a str, value: Type) {
        // Any code may fill a list that an object holds.
        let value = match value {
            Type::Sequence(list) if list.is_list => list.extended(&[]),
            other => other,
        };
        self.classes[class].attributes.entry(name).and_modify(|known| *known = known.join(&value)).or_insert(value);
    }

    /// What `self.name` is: all that the methods assign to it, joined.
    pub(super) fn load_attribute(&mut self, class: usize, name: &str) -> Type {
        if let Some(method) = self.method(class, name) {
            let is_property = self.functions[method].is_property;
            return if is_property {
                self.enter(method, Some(&Call::positional("", Vec::new())))
            } else {
                Type::Method(method)
            };
        }
        let lineage = self.lineage(class);
        let assigned_by = lineage.iter().flat_map(|&class| &self.classes[class].assigned_by);
        let methods: Vec<usize> =
            assigned_by.filter(|(assigned, _)| *assigned == name).map(|(_, method)| *method).collect();
        for method in methods {
            if self.functions[method].visits.is_empty() {
                self.enter(method, None);
            }
        }
        let values = lineage.iter().filter_map(|&class| self.classes[class].attributes.get(name).cloned());
        // An attribute that is only ever `None` here is set from elsewhere.
        values.reduce(|all, value| all.join(&value)).filter(|value| *value != Type::None).unwrap_or_default()
    }

    /// Enters the functions that no call has reached. Those that the file never calls go first, as they lead to the rest.
    pub(super) fn visit_remaining_functions(&mut self, called: &HashSet<&str>) {
        for include_called in [false, true] {
            let mut index = 0;
            while let Some(function) = self.functions.get(index) {
                let name = function.definition.name.as_str();
                if function.visits.is_empty() && (include_called || name == "construct" || !called.contains(name)) {
                    self.enter(index, None);
                }
                index += 1;
            }
        }
    }

    /// Follows a function that `jit` is called on, in graph mode. Plain calls of it stay as they are.
    pub(super) fn compile(&mut self, index: usize) {
        let was_compiled = mem::replace(&mut self.functions[index].is_compiled, true);
        self.enter(index, None);
        self.functions[index].is_compiled = was_compiled;
    }

    /// As [`enter`](Self::enter), for a call that passes `self` itself if the function is a method.
    pub(super) fn enter_unbound(&mut self, index: usize, call: Option<&Call>) -> Type {
        let function = &self.functions[index];
        self.enter(index, call.filter(|_| function.owner.is_none() || function.is_class_method))
    }

    /// Follows a function with the arguments of `call`, without `self`, or with none known. Returns its result.
    pub(super) fn enter(&mut self, index: usize, call: Option<&Call>) -> Type {
        let function = &self.functions[index];
        let is_new = function.visits.is_empty();
        if function.is_running || self.callers.len() >= MAX_CALL_DEPTH || (self.fuel == 0 && !is_new) {
            return Type::Unknown;
        }
        let module_mode = self.callers.first().unwrap_or(&self.frame).mode;
        let mode = match call {
            _ if function.is_compiled => Mode::Graph,
            Some(_) => self.frame.mode,
            None => module_mode,
        };
        let definition = function.definition;
        let is_construct =
            &definition.name == "construct" && function.owner.is_some_and(|class| self.classes[class].is_cell);
        let mut frame = Frame {
            enclosing: function.enclosing.clone(),
            mode,
            guarded: function.guarded,
            function: Some(index),
            is_construct,
            ..Frame::default()
        };
        let (call, takes_inputs) =
            (call.filter(|_| function.visits.len() < MAX_VISITS), is_construct || function.is_compiled);
        frame.variables = self.parameters(index, call, takes_inputs);
        let function = &mut self.functions[index];
        if let Some((.., result)) = function.visits.iter().find(|visit| visit.1 == mode && visit.0 == frame.variables) {
            return result.clone();
        }

        let parameters = frame.variables.clone();
        function.is_running = true;
        self.callers.push(mem::replace(&mut self.frame, frame));
        self.block(&definition.body);
        let caller = self.callers.pop().unwrap_or_default();
        let finished = mem::replace(&mut self.frame, caller);
        let declared = definition.returns.as_deref().map(|annotation| self.annotation(annotation)).unwrap_or_default();
        let result = refine(finished.returned.unwrap_or_default(), declared);
        let function = &mut self.functions[index];
        function.is_running = false;
        function.visits.push((parameters, mode, result.clone()));
        result
    }

    fn parameters(&mut self, index: usize, call: Option<&Call>, takes_inputs: bool) -> Variables<'a> {
        let Function { definition, owner, is_class_method, .. } = self.functions[index];
        let parameters = &definition.parameters;
        let fallback = if takes_inputs { Type::Input } else { Type::Unknown };
        let mut variables = Variables::new();
        let mut named = parameters.iter_non_variadic_params();
        if let Some((class, first)) = owner.and_then(|class| Some((class, named.next()?))) {
            variables.insert(first.name(), if is_class_method { Type::Class(class) } else { Type::Instance(class) });
        }
        let positional = (parameters.posonlyargs.len() + parameters.args.len()).saturating_sub(variables.len());
        for (position, parameter) in named.enumerate() {
            let default = parameter.default().filter(|default| is_constant(default)).map(|default| self.eval(default));
            let passed = call
                .map(|call| call.argument(if position < positional { position } else { usize::MAX }, parameter.name()));
            let value = match (passed, default) {
                (Some(Some(value)), _) if *value != Type::Unknown => value.clone(),
                (Some(None), Some(default)) => default,
                (_, None | Some(Type::None)) => fallback.clone(),
                (_, Some(default)) => default.without_value(),
            };
            let declared = parameter.annotation().map(|annotation| self.annotation(annotation)).unwrap_or_default();
            variables.insert(parameter.name(), refine(value, declared));
        }
        variables
            .extend(parameters.vararg.iter().map(|rest| (rest.name.as_str(), Type::repeated(false, fallback.clone()))));
        variables.extend(parameters.kwarg.iter().map(|rest| (rest.name.as_str(), Type::Container)));
        variables
    }
}

fn is_constant(expr: &Expr) -> bool {
    match expr {
        Expr::UnaryOp(negated) => negated.operand.is_literal_expr(),
        Expr::Tuple(tuple) => tuple.elts.iter().all(is_constant),
        _ => expr.is_literal_expr(),
    }
}

#[derive(Default)]
struct AssignedAttributes<'a>(Vec<&'a str>);

impl<'a> AssignedAttributes<'a> {
    fn target(&mut self, target: &'a Expr) {
        match target {
            Expr::Attribute(attribute) if attribute.value.is_name_expr() => self.0.push(&attribute.attr),
            Expr::Tuple(tuple) => tuple.elts.iter().for_each(|element| self.target(element)),
            _ => {}
        }
    }
}

impl<'a> StatementVisitor<'a> for AssignedAttributes<'a> {
    fn visit_stmt(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::Assign(assign) => assign.targets.iter().for_each(|target| self.target(target)),
            Stmt::AnnAssign(assign) => self.target(&assign.target),
            Stmt::AugAssign(assign) => self.target(&assign.target),
            _ => statement_visitor::walk_stmt(self, stmt),
        }
    }
}
