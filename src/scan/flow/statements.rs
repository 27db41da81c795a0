//! Statements: assignment, imports and control flow.

use std::mem;

use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Expr, Pattern, Stmt};
use ruff_text_size::Ranged;

use super::{Flow, Variables};
use crate::scan::types::Type;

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
                assign.targets.iter().for_each(|target| self.assign(target, value.clone()));
            }
            Stmt::AnnAssign(assign) => {
                let value = assign.value.as_deref().map(|value| self.eval(value)).unwrap_or_default();
                let declared = self.annotation(&assign.annotation);
                self.assign(&assign.target, super::definitions::refine(value, declared));
            }
            Stmt::AugAssign(assign) => {
                let value = self.augmented(assign);
                self.assign(&assign.target, value);
            }
            Stmt::Return(exit) => {
                let value = exit.value.as_deref().map_or(Type::None, |value| self.eval(value));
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
            Stmt::With(with) => {
                for item in &with.items {
                    let manager = self.eval(&item.context_expr);
                    let entered = if manager == Type::Foreign { manager } else { Type::Unknown };
                    item.optional_vars.iter().for_each(|target| self.assign(target, entered.clone()));
                }
                self.block(&with.body);
            }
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
            Expr::Attribute(attribute) => {
                if let Type::Instance(class) = self.eval(&attribute.value) {
                    self.store_attribute(class, &attribute.attr, value);
                }
            }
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

    fn conditional(&mut self, branch: &'a ast::StmtIf) {
        let first = (Some(&*branch.test), &branch.body[..]);
        let others = branch.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body[..]));
        let mut arms: Vec<(Option<&Expr>, &[Stmt])> = std::iter::once(first).chain(others).collect();
        if arms.last().is_some_and(|(test, _)| test.is_some()) {
            arms.push((None, &[]));
        }
        let was_guarded = self.frame.guarded;
        let mut guards_the_rest = false;
        self.either(arms.len(), |flow, index| {
            let (test, body) = arms[index];
            // A test before this one that leads nowhere tells the most here: `if not isinstance(x, Tensor): raise`.
            if let Some((Some(failed), _)) = index.checked_sub(1).map(|previous| arms[previous]) {
                flow.narrow(failed, false);
            }
            if let Some(test) = test {
                flow.frame.guarded |= flow.checks_release(test);
                flow.eval(test);
                flow.narrow(test, true);
            }
            flow.block(body);
            guards_the_rest |= flow.frame.guarded && body.last().is_some_and(Stmt::is_return_stmt);
        });
        self.frame.guarded = was_guarded || guards_the_rest;
    }

    /// Whether a condition looks like a check of the release, so that either arm may be meant for one release only.
    pub(super) fn checks_release(&self, test: &Expr) -> bool {
        let text = &self.source[test.range()];
        let probes_module = text.split("hasattr(").skip(1).any(|rest| {
            let owner = rest.trim_start().split([',', '.']).next().unwrap_or_default();
            matches!(self.lookup(owner), Some(Type::Imported(_) | Type::Tensor(_)))
        });
        probes_module || text.contains("version") || text.contains("VERSION")
    }

    /// Learns from `isinstance(name, class)` having the value `holds`.
    pub(super) fn narrow(&mut self, test: &'a Expr, holds: bool) {
        match test {
            Expr::UnaryOp(not) if not.op == ast::UnaryOp::Not => self.narrow(&not.operand, !holds),
            Expr::BoolOp(all) if all.op.is_and() == holds => {
                all.values.iter().for_each(|test| self.narrow(test, holds))
            }
            Expr::Call(call) if call.func.as_name_expr().is_some_and(|name| name.id == "isinstance") => {
                let [Expr::Name(name), class] = &*call.arguments.args else { return };
                let (known, class) = (self.lookup(&name.id).unwrap_or_default(), self.annotation(class));
                match (holds, class.is_tensor()) {
                    (true, true) if known.is_tensor() => {}
                    (true, _) if class != Type::Unknown => self.bind(&name.id, class),
                    (false, true) if known == Type::Input => self.bind(&name.id, Type::Unknown),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    fn attempt(&mut self, attempt: &'a ast::StmtTry) {
        let catches_missing_name = attempt.handlers.iter().any(|ast::ExceptHandler::ExceptHandler(handler)| {
            let caught = handler.type_.as_deref().map_or("", |class| &self.source[class.range()]);
            ["ImportError", "ModuleNotFoundError", "AttributeError"].iter().any(|class| caught.contains(class))
        });
        let was_guarded = self.frame.guarded;
        self.frame.guarded |= catches_missing_name;
        self.either(attempt.handlers.len() + 1, |flow, arm| match attempt.handlers.get(arm) {
            Some(ast::ExceptHandler::ExceptHandler(handler)) => {
                handler.name.iter().for_each(|name| flow.bind(name, Type::Foreign));
                flow.block(&handler.body);
            }
            None => {
                flow.block(&attempt.body);
                flow.block(&attempt.orelse);
            }
        });
        self.frame.guarded = was_guarded;
        self.block(&attempt.finalbody);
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
            if settled || self.fuel == 0 {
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
