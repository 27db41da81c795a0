//! The functions of the project: their parameters and results.

use std::mem;
use std::rc::Rc;

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;
use rustc_hash::FxHashSet;

use super::{Flow, Frame, Function, Variables};
use crate::Mode;
use crate::scan::types::{Call, Type};
use crate::scan::uses::Guard;

const MAX_CALL_DEPTH: usize = 10;
/// A function that has been entered with this many sets of arguments is entered once more, with unknown ones.
const MAX_VISITS: usize = 6;

impl<'a> Flow<'a> {
    pub(super) fn define_function(&mut self, definition: &'a ast::StmtFunctionDef, class: Option<usize>) -> usize {
        let (mut decorators, mut is_compiled) = (Vec::new(), false);
        for ast::Decorator { expression, .. } in &definition.decorator_list {
            let callee = expression.as_call_expr().map_or(expression, |call| &call.func);
            is_compiled |= matches!(self.eval(callee), Type::Package(route) if route.is_jit());
            self.eval(expression);
            decorators.extend(self.source()[callee.range()].rsplit('.').next());
        }
        let defaults = definition.parameters.iter_non_variadic_params().filter_map(|parameter| parameter.default());
        defaults.filter(|default| !is_constant(default)).for_each(|default| drop(self.eval(default)));
        let has = |name: &str| decorators.contains(&name);
        let mut enclosing = Variables::new();
        if self.frame.function.is_some() {
            enclosing.extend(
                self.frame.enclosing.iter().chain(&self.frame.variables).map(|(name, value)| (*name, value.clone())),
            );
        }
        let function = Function {
            definition,
            file: self.frame.file,
            owner: class.filter(|_| !has("staticmethod")),
            is_class_method: has("classmethod"),
            is_property: has("property") || has("cached_property"),
            is_compiled,
            enclosing: Rc::new(enclosing),
            // A handler catches nothing once the `try` has ended.
            guard: if self.frame.guard == Guard::RELEASE { Guard::RELEASE } else { Guard::NONE },
            visits: Vec::new(),
            is_running: false,
        };
        let index = *self.defined.entry((self.frame.file, definition.start().to_u32())).or_insert(self.functions.len());
        match self.functions.get_mut(index) {
            Some(known) if known.enclosing == function.enclosing || known.is_running => {}
            Some(known) => *known = function,
            None => self.functions.push(function),
        }
        index
    }

    /// Enters the functions that no call has reached. Those that nothing calls go first, as they lead to the rest.
    pub(super) fn visit_remaining_functions(&mut self, called: &FxHashSet<&str>) {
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
        if function.is_running || self.frame.depth >= MAX_CALL_DEPTH || (self.is_out_of_fuel() && !is_new) {
            return Type::Unknown;
        }
        let mode = match call {
            _ if function.is_compiled => Mode::Graph,
            Some(_) => self.frame.mode,
            None => self.mode,
        };
        // A test guards the helper that it calls. It guards no more, or one before `main()` would hide everything.
        let guard = if call.is_some() && self.frame.on_release { Guard::RELEASE } else { function.guard };
        let definition = function.definition;
        let is_construct =
            &definition.name == "construct" && function.owner.is_some_and(|class| self.classes[class].is_cell);
        let frame = Frame {
            file: function.file,
            enclosing: function.enclosing.clone(),
            mode,
            guard,
            function: Some(index),
            is_construct,
            depth: self.frame.depth + 1,
            ..Frame::default()
        };
        let (call, takes_inputs) =
            (call.filter(|_| function.visits.len() < MAX_VISITS), is_construct || function.is_compiled);
        self.within(frame, |flow| {
            let parameters = flow.parameters(index, call, takes_inputs);
            let function = &mut flow.functions[index];
            let earlier =
                function.visits.iter().find(|visit| (visit.1, visit.2, &visit.0) == (mode, guard, &parameters));
            if let Some((.., result)) = earlier {
                return result.clone();
            }
            function.is_running = true;
            flow.frame.variables = parameters.clone();
            flow.block(&definition.body);
            let returned = flow.frame.returned.take().unwrap_or_default();
            let result = flow.annotated(returned, definition.returns.as_deref());
            let function = &mut flow.functions[index];
            function.is_running = false;
            function.visits.push((parameters, mode, guard, result.clone()));
            result
        })
    }

    fn parameters(&mut self, index: usize, call: Option<&Call>, takes_inputs: bool) -> Variables<'a> {
        let Function { definition, owner, is_class_method, .. } = self.functions[index];
        let parameters = &definition.parameters;
        let fallback = if takes_inputs { Type::INPUT } else { Type::Unknown };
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
            variables.insert(parameter.name(), self.annotated(value, parameter.annotation()));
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
