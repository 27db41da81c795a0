//! Branches and handlers, and which of them keep a line from the releases that it would fail on.

use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::Flow;
use crate::python_source::dotted;
use crate::scan::types::{Call, Type};
use crate::scan::uses::Guard;
use crate::spec::package::{Item, Lookup, ROOT};

/// A handler of every exception is taken to be meant for a failing call only around this few statements.
const MAX_PROBE_STATEMENTS: usize = 2;

/// What a handler of the exception classes in `classes` is ready for.
fn caught(classes: Option<&Expr>, body: &[Stmt]) -> Guard {
    let everything = if body.len() <= MAX_PROBE_STATEMENTS { Guard::ERRORS } else { Guard::IMPORT };
    match classes {
        None => everything,
        Some(Expr::Tuple(several)) => several.iter().map(|one| caught(Some(one), body)).fold(Guard::NONE, Guard::or),
        Some(class) => match dotted(class).unwrap_or_default().last().map(String::as_str) {
            Some("ImportError" | "ModuleNotFoundError") => Guard::IMPORT,
            Some("AttributeError") => Guard::ATTRIBUTE,
            Some("TypeError" | "ValueError") => everything.and(Guard::CALL),
            Some("Exception" | "BaseException") => everything,
            _ => Guard::NONE,
        },
    }
}

impl<'a> Flow<'a> {
    pub(super) fn guarded<T>(&mut self, guard: Guard, inside: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.frame.guard, self.frame.on_release);
        self.frame.guard = outer.0.or(guard);
        let result = inside(self);
        (self.frame.guard, self.frame.on_release) = outer;
        result
    }

    /// Evaluates a condition. If it tells the release, what follows is guarded until the enclosing guard ends.
    fn test(&mut self, condition: &'a Expr) -> Type {
        let value = self.eval(condition);
        if value == Type::Release {
            (self.frame.guard, self.frame.on_release) = (Guard::RELEASE, true);
        }
        value
    }

    /// A flag that is set by the release tells the release.
    pub(super) fn chosen_by_release(&self, value: Type) -> Type {
        if self.frame.on_release && matches!(value, Type::Bool(Some(_))) { Type::Release } else { value }
    }

    /// Whether `hasattr` or `getattr` with these arguments may give another answer on another release.
    pub(super) fn probes_release(&mut self, arguments: &Call, name: Option<&str>) -> bool {
        let owner = match (arguments.arguments.first(), name) {
            (Some(Type::Package(route)), _) if !matches!(route.item(), Some(Item::Instance(_))) => return true,
            (Some(Type::Tensor(_) | Type::Input { .. } | Type::Unknown), Some(_)) => Some(self.tensor_route(false)),
            (Some(owner), Some(name)) => self.package_owner(owner, name),
            _ => None,
        };
        owner.zip(name).is_some_and(|(owner, name)| {
            let member = self.routes.attribute(&owner, name);
            member.item().is_some() && member.found().contains(&Lookup::Missing)
        })
    }

    pub(super) fn conditional(&mut self, branch: &'a ast::StmtIf) {
        let first = (Some(&*branch.test), &branch.body[..]);
        let others = branch.elif_else_clauses.iter().map(|clause| (clause.test.as_ref(), &clause.body[..]));
        let mut arms: Vec<(Option<&Expr>, &[Stmt])> = std::iter::once(first).chain(others).collect();
        if arms.last().is_some_and(|(test, _)| test.is_some()) {
            arms.push((None, &[]));
        }
        let outer = (self.frame.guard, self.frame.on_release);
        let (mut by_release, mut guards_the_rest) = (false, false);
        self.either(arms.len(), |flow, index| {
            let (test, body) = arms[index];
            // A test before this one that leads nowhere tells the most here: `if not isinstance(x, Tensor): raise`.
            if let Some((Some(failed), _)) = index.checked_sub(1).map(|previous| arms[previous]) {
                flow.narrow(failed, false);
            }
            let mut guard = Guard::NONE;
            if let Some(test) = test {
                match flow.test(test) {
                    Type::Release => by_release = true,
                    Type::Imported(path) if path.ends_with(".TYPE_CHECKING") => guard = Guard::RELEASE,
                    _ => {}
                }
                flow.narrow(test, true);
            }
            flow.guarded(guard, |flow| flow.block(body));
            guards_the_rest |= by_release && matches!(body.last(), Some(Stmt::Return(_) | Stmt::Continue(_)));
        });
        if !guards_the_rest {
            (self.frame.guard, self.frame.on_release) = outer;
        }
    }

    pub(super) fn choice(&mut self, choice: &'a ast::ExprIf) -> Type {
        self.guarded(Guard::NONE, |flow| {
            flow.test(&choice.test);
            let [chosen, other] = [(true, &choice.body), (false, &choice.orelse)].map(|(holds, arm)| {
                flow.scoped(|flow| {
                    flow.narrow(&choice.test, holds);
                    flow.eval(arm)
                })
            });
            flow.chosen_by_release(chosen).join(&other)
        })
    }

    /// `a and b`, or `a or b`.
    pub(super) fn short_circuit(&mut self, all: &'a ast::ExprBoolOp) -> Type {
        let values: Vec<Type> = self.guarded(Guard::NONE, |flow| all.values.iter().map(|it| flow.test(it)).collect());
        if values.contains(&Type::Release) {
            return Type::Release;
        }
        values.into_iter().reduce(|all, value| all.join(&value)).unwrap_or_default()
    }

    pub(super) fn attempt(&mut self, attempt: &'a ast::StmtTry) {
        let handlers = attempt.handlers.iter().map(|ast::ExceptHandler::ExceptHandler(handler)| handler);
        // A handler that raises again only rewords the failure.
        let recovering = handlers.clone().filter(|handler| !handler.body.last().is_some_and(Stmt::is_raise_stmt));
        let guard = recovering.map(|it| caught(it.type_.as_deref(), &attempt.body)).fold(Guard::NONE, Guard::or);
        // If the body tries something of MindSpore, the release decides whether it or a handler has its way.
        let is_probe = guard != Guard::NONE && attempt.body.first().is_some_and(|first| self.mentions_package(first));
        let alternative = |flow: &mut Self, body| {
            flow.guarded(if is_probe { Guard::RELEASE } else { Guard::NONE }, |flow| {
                flow.frame.on_release |= is_probe;
                flow.block(body);
            })
        };
        self.either(attempt.handlers.len() + 1, |flow, arm| match handlers.clone().nth(arm) {
            Some(handler) => {
                handler.type_.iter().for_each(|classes| drop(flow.eval(classes)));
                handler.name.iter().for_each(|name| flow.bind(name, Type::Foreign));
                alternative(flow, &handler.body);
            }
            None => {
                flow.guarded(guard, |flow| flow.block(&attempt.body));
                alternative(flow, &attempt.orelse);
            }
        });
        self.block(&attempt.finalbody);
    }

    /// Whether a statement imports from MindSpore or names something of it.
    fn mentions_package(&self, stmt: &Stmt) -> bool {
        let mut words = self.source()[stmt.range()].split(|c: char| !c.is_alphanumeric() && c != '_');
        words.any(|word| word == ROOT || matches!(self.lookup(word), Some(Type::Package(_) | Type::Object(_))))
    }

    pub(super) fn with(&mut self, with: &'a ast::StmtWith) {
        let mut guard = Guard::NONE;
        for item in &with.items {
            if let Expr::Call(call) = &item.context_expr
                && self.source()[call.func.range()].rsplit('.').next() == Some("suppress")
            {
                guard = call.arguments.args.iter().map(|class| caught(Some(class), &with.body)).fold(guard, Guard::or);
            }
            let manager = self.eval(&item.context_expr);
            let entered = if matches!(manager, Type::Foreign | Type::Object(_)) { manager } else { Type::Unknown };
            item.optional_vars.iter().for_each(|target| self.assign(target, entered.clone()));
        }
        self.guarded(guard, |flow| flow.block(&with.body));
    }
}
