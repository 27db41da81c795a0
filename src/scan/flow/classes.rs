//! The classes of the project: their methods, their attributes, and what they inherit from MindSpore.

use std::mem;

use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use ruff_python_ast::{self as ast, Expr, Stmt};
use ruff_text_size::Ranged;

use super::{Class, Flow};
use crate::scan::route::Route;
use crate::scan::types::{Call, Type};
use crate::scan::uses::NameForm;
use crate::spec::package::{Item, ROOT};

/// Bounds the search for an attribute.
const MAX_BASES: usize = 64;

impl<'a> Flow<'a> {
    pub(super) fn define_class(&mut self, definition: &'a ast::StmtClassDef) -> usize {
        let index = *self.defined.entry((self.frame.file, definition.start().to_u32())).or_insert(self.classes.len());
        if index < self.classes.len() {
            return index;
        }
        self.classes.push(Class { lineage: [index].into(), ..Class::default() });
        let decorators = definition.decorator_list.iter().map(|decorator| &decorator.expression);
        let options = definition.keywords().iter().map(|keyword| &keyword.value);
        decorators.chain(options).for_each(|expression| drop(self.eval(expression)));
        definition.bases().iter().for_each(|base| self.derive(index, base));

        let outer = self.frame.variables.clone();
        for stmt in &definition.body {
            match stmt {
                Stmt::FunctionDef(method) => self.define_method(index, method),
                _ => self.block(std::slice::from_ref(stmt)),
            }
        }
        for (name, value) in mem::replace(&mut self.frame.variables, outer) {
            if self.frame.variables.get(name) != Some(&value) {
                self.store_attribute(index, name, value);
            }
        }
        index
    }

    fn derive(&mut self, class: usize, base: &'a Expr) {
        // Any base that is not known is taken for a cell, which matters only if the class has `construct`.
        let (lineage, inherits, is_cell) = match self.eval(base) {
            Type::Class(base) => {
                let base = &self.classes[base];
                (base.lineage.clone(), base.inherits.clone(), base.is_cell)
            }
            Type::Package(base) => ([].into(), vec![self.routes.instance(&base)], true),
            Type::Imported(_) => ([].into(), Vec::new(), self.module().packages.contains(ROOT)),
            _ => return,
        };
        let class = &mut self.classes[class];
        let further = lineage.iter().filter(|base| !class.lineage.contains(base));
        class.lineage = class.lineage.iter().chain(further).copied().take(MAX_BASES).collect();
        class.inherits.retain(|known| !inherits.contains(known));
        class.inherits.extend(inherits);
        class.is_cell |= is_cell;
    }

    fn define_method(&mut self, class: usize, method: &'a ast::StmtFunctionDef) {
        // Python calls a special method whatever the base has.
        if !method.name.ends_with("__")
            && self.method(class, &method.name).is_none()
            && let Some(base) = self.base_with(class, &method.name)
        {
            let overridden = self.routes.attribute(&base, &method.name);
            if matches!(overridden.item(), Some(Item::Function(_))) {
                self.record_name(&overridden, method.name.range(), NameForm::Override);
            }
        }
        let function = self.define_function(method, Some(class));
        let mut assigned = AssignedAttributes::default();
        assigned.visit_body(&method.body);
        self.assigned.extend(&assigned.0);
        let class = &mut self.classes[class];
        class.methods.entry(&method.name).or_insert(function);
        assigned.0.into_iter().for_each(|name| class.assigned_by.entry(name).or_default().push(function));
    }

    pub(super) fn method(&self, class: usize, name: &str) -> Option<usize> {
        self.method_among(&self.classes[class].lineage, name)
    }

    /// What `super().name` finds in the project.
    pub(super) fn base_method(&self, class: usize, name: &str) -> Option<usize> {
        self.method_among(&self.classes[class].lineage[1..], name)
    }

    fn method_among(&self, classes: &[usize], name: &str) -> Option<usize> {
        classes.iter().find_map(|&class| self.classes[class].methods.get(name).copied())
    }

    /// The base in MindSpore that has `name` on any of the releases compared.
    pub(super) fn base_with(&mut self, class: usize, name: &str) -> Option<Route> {
        let mut bases = self.classes[class].inherits.iter();
        bases.find(|base| self.routes.attribute(base, name).item().is_some()).cloned()
    }

    /// The base in MindSpore from which an instance gets `name`, if the project's classes do not give it one.
    pub(super) fn inherited_from(&mut self, class: usize, name: &str) -> Option<Route> {
        let defines = |&class: &usize| {
            let Class { methods, attributes, assigned_by, .. } = &self.classes[class];
            methods.contains_key(name) || attributes.contains_key(name) || assigned_by.contains_key(name)
        };
        if self.classes[class].lineage.iter().any(defines) { None } else { self.base_with(class, name) }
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
        let lineage = self.classes[class].lineage.clone();
        let assigning = lineage.iter().filter_map(|&class| self.classes[class].assigned_by.get(name)).flatten();
        let is_unvisited = |flow: &Self, method: usize| flow.functions[method].visits.is_empty();
        for method in assigning.copied().filter(|&method| is_unvisited(self, method)).collect::<Vec<_>>() {
            if is_unvisited(self, method) {
                self.enter(method, None);
            }
        }
        let values = lineage.iter().filter_map(|&class| self.classes[class].attributes.get(name).cloned());
        // An attribute that is only ever `None` here is set from elsewhere.
        values.reduce(|all, value| all.join(&value)).filter(|value| *value != Type::None).unwrap_or_default()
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
