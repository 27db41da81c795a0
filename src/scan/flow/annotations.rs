//! What annotations and `isinstance` tell of a value.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

use super::{Flow, libraries};
use crate::scan::types::{Layout, Type};
use crate::scan::uses::Guard;

impl<'a> Flow<'a> {
    /// A value, helped by its annotation where little is known of it.
    pub(super) fn annotated(&mut self, value: Type, annotation: Option<&'a Expr>) -> Type {
        let Some(annotation) = annotation else { return value };
        let guard = if self.module().defers_annotations { Guard::RELEASE } else { Guard::NONE };
        let declared = self.guarded(guard, |flow| flow.described(annotation));
        if matches!(value, Type::Unknown | Type::Input { .. }) && declared != Type::Unknown { declared } else { value }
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
                // The test has been evaluated, and its names noted, under the guards that it has.
                let class = self.guarded(Guard::RELEASE, |flow| flow.described(class));
                let known = self.lookup(&name.id).unwrap_or_default();
                match (holds, class.is_tensor()) {
                    (true, true) if known.is_tensor() => {}
                    (true, _) if class != Type::Unknown => self.bind(&name.id, class),
                    (false, true) if matches!(known, Type::Input { .. }) => self.bind(&name.id, Type::Unknown),
                    _ => {}
                }
            }
            _ => {}
        }
    }

    /// The type that an annotation, or the second argument of `isinstance`, describes.
    fn described(&mut self, annotation: &'a Expr) -> Type {
        let join = |types: Vec<Type>| types.into_iter().reduce(|all, one| all.join(&one)).unwrap_or_default();
        match annotation {
            Expr::NoneLiteral(_) => Type::None,
            Expr::StringLiteral(text) => {
                let mut segments = text.value.to_str().split('.');
                let first = segments.next().and_then(|name| self.lookup(name));
                let class = segments.fold(first.unwrap_or_default(), |owner, name| match owner {
                    Type::Imported(owner) => libraries::member(&owner, name),
                    Type::Package(owner) => Type::Package(self.routes.attribute(&owner, name)),
                    Type::Module(module) => self.module_attribute(module, name),
                    other => other,
                });
                self.instance_of(class)
            }
            Expr::BinOp(union) => join(vec![self.described(&union.left), self.described(&union.right)]),
            Expr::Tuple(classes) => join(classes.elts.iter().map(|class| self.described(class)).collect()),
            Expr::Subscript(generic) => {
                let arguments =
                    generic.slice.as_tuple_expr().map_or(std::slice::from_ref(&*generic.slice), |all| &all.elts);
                let is_open = arguments.last().is_some_and(Expr::is_ellipsis_literal_expr);
                let mut types: Vec<Type> = arguments.iter().map(|argument| self.described(argument)).collect();
                match self.source()[generic.value.range()].rsplit('.').next().unwrap_or_default() {
                    "Optional" => join(types).join(&Type::None),
                    "Union" => join(types),
                    "List" | "list" => Type::repeated(true, join(types)),
                    "Sequence" | "Iterable" => Type::repeated(false, join(types)),
                    "Tuple" | "tuple" if is_open || types.len() == 1 => Type::repeated(false, types.swap_remove(0)),
                    "Tuple" | "tuple" => Type::sequence(false, types),
                    "NDArray" => Type::Array(Layout::default()),
                    _ => Type::Unknown,
                }
            }
            Expr::Name(name) if self.lookup(&name.id).is_none() && self.star_imported(name).is_none() => {
                match name.id.as_str() {
                    "bool" => Type::Bool(None),
                    "int" => Type::Int(None),
                    "float" => Type::Float(None),
                    "str" => Type::Str(None),
                    "dict" | "set" => Type::Container,
                    _ => Type::Unknown,
                }
            }
            _ => {
                let class = self.eval(annotation);
                self.instance_of(class)
            }
        }
    }

    fn instance_of(&mut self, class: Type) -> Type {
        match class {
            Type::Package(class) => self.constructed(&class, None),
            Type::Imported(path) if &*path == "numpy.ndarray" => Type::Array(Layout::default()),
            Type::Class(class) => Type::Instance(class),
            Type::Foreign => class,
            _ => Type::Unknown,
        }
    }
}
