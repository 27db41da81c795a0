//! Statements: assignment, imports and control flow.

use std::mem;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Pattern, Stmt};
use ruff_text_size::Ranged;

use super::{Flow, Variables};
use crate::scan::types::{Object, Type};
use crate::scan::uses::Assignment;

/// A loop whose variables still change after this many rounds forgets them.
const LOOP_ROUNDS: usize = 4;

impl<'a> Flow<'a> {
    pub(super) fn block(&mut self, body: &'a [Stmt]) {
        body.iter().for_each(|stmt| self.statement(stmt));
    }

    pub(super) fn bind(&mut self, name: &'a str, value: Type) {
        self.frame.variables.insert(name, value);
    }

    fn statement(&mut self, stmt: &'a Stmt) {
        match stmt {
            Stmt::FunctionDef(function) => {
                let index = self.define_function(function, None);
                self.bind(&function.name, Type::Function(index));
            }
            Stmt::ClassDef(class) => {
                let index = self.define_class(class);
                self.bind(&class.name, Type::Class(index));
            }
            Stmt::Import(import) => import.names.iter().for_each(|alias| self.import(alias)),
            Stmt::ImportFrom(import) => self.import_from(import),
            Stmt::Assign(assign) => {
                let value = self.eval(&assign.value);
                let value = self.chosen_by_release(value);
                for target in &assign.targets {
                    self.assign(target, value.clone());
                    let assignment = Assignment { target, value: assign.value.range(), function: self.frame.function };
                    self.module().uses.assignments.insert(target.start().to_u32(), assignment);
                }
            }
            Stmt::AnnAssign(assign) => {
                let value = assign.value.as_deref().map(|value| self.eval(value)).unwrap_or_default();
                let value = self.annotated(value, Some(&assign.annotation));
                self.assign(&assign.target, value);
            }
            Stmt::AugAssign(assign) => {
                let value = self.augmented(assign);
                self.assign(&assign.target, value);
            }
            Stmt::Return(exit) => {
                let value = exit.value.as_deref().map_or(Type::None, |value| self.eval(value));
                let value = self.chosen_by_release(value);
                self.frame.returned =
                    Some(self.frame.returned.as_ref().map_or(value.clone(), |known| known.join(&value)));
                self.frame.left = true;
            }
            Stmt::Break(_) | Stmt::Continue(_) => {
                self.frame.loop_exits.push(self.frame.variables.clone());
                self.frame.left = true;
            }
            Stmt::If(branch) => self.conditional(branch),
            Stmt::For(each) => {
                let element = self.eval(&each.iter).element();
                self.repeat(|flow| {
                    flow.assign(&each.target, element.clone());
                    flow.block(&each.body);
                });
                self.either(2, |flow, arm| flow.block(if arm == 0 { &each.orelse } else { &[] }));
            }
            Stmt::While(repeat) => {
                self.repeat(|flow| {
                    flow.eval(&repeat.test);
                    flow.block(&repeat.body);
                });
                self.either(2, |flow, arm| flow.block(if arm == 0 { &repeat.orelse } else { &[] }));
            }
            Stmt::With(with) => self.with(with),
            Stmt::Try(attempt) => self.attempt(attempt),
            Stmt::Match(choice) => {
                self.eval(&choice.subject);
                self.either(choice.cases.len() + 1, |flow, arm| {
                    let Some(case) = choice.cases.get(arm) else { return };
                    Operands(flow).visit_pattern(&case.pattern);
                    case.guard.iter().for_each(|guard| drop(flow.eval(guard)));
                    flow.block(&case.body);
                });
            }
            Stmt::Assert(check) => {
                self.eval(&check.test);
                self.narrow(&check.test, true);
            }
            Stmt::Expr(statement) => {
                self.frame.statement = statement.value.range();
                self.eval(&statement.value);
            }
            Stmt::Delete(_) => {}
            _ => {
                visitor::walk_stmt(&mut Operands(self), stmt);
                self.frame.left |= stmt.is_raise_stmt();
            }
        }
    }

    pub(super) fn assign(&mut self, target: &'a Expr, value: Type) {
        match target {
            Expr::Name(name) => self.bind(&name.id, value),
            Expr::Tuple(ast::ExprTuple { elts, .. }) | Expr::List(ast::ExprList { elts, .. }) => {
                let items = match &value {
                    Type::Sequence(sequence) if sequence.exact && sequence.items.len() == elts.len() => {
                        &sequence.items[..]
                    }
                    _ => &[],
                };
                for (index, element) in elts.iter().enumerate() {
                    self.assign(element, items.get(index).cloned().unwrap_or_else(|| value.element()));
                }
            }
            Expr::Starred(rest) => self.assign(&rest.value, Type::repeated(true, value)),
            Expr::Attribute(attribute) => match self.eval(&attribute.value) {
                Type::Instance(class) => self.store_attribute(class, &attribute.attr, value),
                Type::Package(owner) | Type::Object(Object { route: owner, .. }) => {
                    let patched = self.routes.attribute(&owner, &attribute.attr);
                    self.shared.patched.insert(patched.api().to_owned());
                }
                _ => {}
            },
            Expr::Subscript(subscript) => self.store_item(subscript, value),
            _ => {}
        }
    }

    /// Runs each of `count` arms from the same state, and joins those that reach their end.
    pub(super) fn either(&mut self, count: usize, mut arm: impl FnMut(&mut Self, usize)) {
        let (before, had_left) = (self.frame.variables.clone(), mem::take(&mut self.frame.left));
        let mut joined: Option<Variables> = None;
        for index in 0..count {
            arm(self, index);
            let after = mem::replace(&mut self.frame.variables, before.clone());
            if !mem::take(&mut self.frame.left) {
                match &mut joined {
                    Some(joined) => merge(joined, after),
                    None => joined = Some(after),
                }
            }
        }
        self.frame.left = had_left || joined.is_none();
        self.frame.variables = joined.unwrap_or(before);
    }

    /// Runs a loop's body until what is known of the variables stops changing.
    fn repeat(&mut self, mut body: impl FnMut(&mut Self)) {
        let (outer_exits, had_left) = (mem::take(&mut self.frame.loop_exits), mem::take(&mut self.frame.left));
        for round in 1..=LOOP_ROUNDS + 1 {
            let before = self.frame.variables.clone();
            body(self);
            let mut after = before.clone();
            let reached_end = (!mem::take(&mut self.frame.left)).then(|| mem::take(&mut self.frame.variables));
            self.frame.loop_exits.drain(..).chain(reached_end).for_each(|exit| merge(&mut after, exit));
            let mut settled = true;
            for (name, value) in &mut after {
                if before.get(name).is_some_and(|was| was != value) {
                    settled = false;
                    *value = if round < LOOP_ROUNDS { value.clone() } else { Type::Unknown };
                }
            }
            self.frame.variables = after;
            if settled || self.is_out_of_fuel() {
                break;
            }
        }
        (self.frame.loop_exits, self.frame.left) = (outer_exits, had_left);
    }
}

/// A variable that only one side binds keeps its type, as using it on the other would raise.
fn merge<'a>(into: &mut Variables<'a>, other: Variables<'a>) {
    for (name, value) in other {
        into.entry(name).and_modify(|known| *known = known.join(&value)).or_insert(value);
    }
}

/// Evaluates the expressions directly under a node that has no rule of its own.
pub(super) struct Operands<'f, 'a>(pub &'f mut Flow<'a>);

impl<'a> Visitor<'a> for Operands<'_, 'a> {
    fn visit_expr(&mut self, expr: &'a Expr) {
        self.0.eval(expr);
    }

    fn visit_pattern(&mut self, pattern: &'a Pattern) {
        if let Pattern::MatchAs(ast::PatternMatchAs { name: Some(name), .. })
        | Pattern::MatchStar(ast::PatternMatchStar { name: Some(name), .. }) = pattern
        {
            self.0.bind(name, Type::Unknown);
        }
        visitor::walk_pattern(self, pattern);
    }
}
