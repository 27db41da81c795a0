//! Expressions other than calls and operators.

use ruff_python_ast::visitor;
use ruff_python_ast::{self as ast, Expr, Number};
use ruff_text_size::{Ranged, TextRange};

use super::statements::Operands;
use super::{Flow, libraries};
use crate::scan::types::{Call, Type};
use crate::scan::uses::{NameForm, Syntax};
use crate::spec::Form;

impl<'a> Flow<'a> {
    pub(super) fn eval(&mut self, expr: &'a Expr) -> Type {
        self.module().spent += 1;
        match expr {
            Expr::NoneLiteral(_) => Type::None,
            Expr::EllipsisLiteral(_) => Type::Ellipsis,
            Expr::BooleanLiteral(literal) => Type::Bool(Some(literal.value)),
            Expr::NumberLiteral(literal) => match &literal.value {
                Number::Int(value) => Type::Int(value.as_i64()),
                Number::Float(value) => Type::Float(Some(value.to_bits())),
                Number::Complex { .. } => Type::Unknown,
            },
            // Options are short. Other strings matter only as strings.
            Expr::StringLiteral(literal) => {
                Type::Str((literal.value.len() <= 24).then(|| literal.value.to_str().into()))
            }
            Expr::Name(name) => self.lookup(&name.id).or_else(|| self.star_imported(name)).unwrap_or_default(),
            Expr::Tuple(tuple) => self.display(false, &tuple.elts),
            Expr::List(list) => self.display(true, &list.elts),
            Expr::ListComp(list) => Type::repeated(true, self.comprehension(&list.generators, None, &list.elt)),
            Expr::Generator(lazy) => Type::repeated(false, self.comprehension(&lazy.generators, None, &lazy.elt)),
            Expr::SetComp(ast::ExprSetComp { generators, elt: value, .. }) => {
                self.comprehension(generators, None, value);
                Type::Container
            }
            Expr::DictComp(dict) => {
                self.comprehension(&dict.generators, dict.key.as_deref(), &dict.value);
                Type::Container
            }
            Expr::Lambda(lambda) => self.scoped(|flow| {
                let parameters = lambda.parameters.iter().flat_map(|parameters| parameters.iter());
                parameters.for_each(|parameter| flow.bind(parameter.name(), Type::Unknown));
                flow.eval(&lambda.body);
                Type::Unknown
            }),
            Expr::Named(named) => {
                let value = self.eval(&named.value);
                self.assign(&named.target, value.clone());
                value
            }
            Expr::If(choice) => self.choice(choice),
            Expr::BoolOp(all) => self.short_circuit(all),
            Expr::Attribute(attribute) => {
                let owner = self.eval(&attribute.value);
                self.attribute(owner, attribute)
            }
            Expr::Subscript(subscript) => self.load_item(subscript),
            Expr::Call(call) => self.call(call),
            Expr::BinOp(operation) => self.binary(operation),
            Expr::UnaryOp(operation) => self.unary(operation),
            Expr::Compare(comparison) => self.comparison(comparison),
            _ => {
                visitor::walk_expr(&mut Operands(self), expr);
                match expr {
                    Expr::Slice(_) => Type::Slice,
                    Expr::Dict(_) | Expr::Set(_) => Type::Container,
                    Expr::FString(_) | Expr::BytesLiteral(_) => Type::Str(None),
                    _ => Type::Unknown,
                }
            }
        }
    }

    fn display(&mut self, is_list: bool, elements: &'a [Expr]) -> Type {
        let item = |element: &'a Expr| match element {
            Expr::Starred(starred) => self.eval(&starred.value).element(),
            _ => self.eval(element),
        };
        match Type::sequence(is_list, elements.iter().map(item).collect()) {
            Type::Sequence(sequence) if elements.iter().any(Expr::is_starred_expr) => sequence.extended(&[]),
            exact => exact,
        }
    }

    /// Evaluates in a scope whose bindings are then dropped.
    pub(super) fn scoped(&mut self, inside: impl FnOnce(&mut Self) -> Type) -> Type {
        let outer = self.frame.variables.clone();
        let value = inside(self);
        self.frame.variables = outer;
        value
    }

    fn comprehension(&mut self, generators: &'a [ast::Comprehension], key: Option<&'a Expr>, value: &'a Expr) -> Type {
        self.scoped(|flow| {
            for generator in generators {
                let element = flow.eval(&generator.iter).element();
                flow.assign(&generator.target, element);
                for test in &generator.ifs {
                    flow.eval(test);
                    flow.narrow(test, true);
                }
            }
            key.into_iter().for_each(|key| drop(flow.eval(key)));
            flow.eval(value)
        })
    }

    pub(super) fn attribute(&mut self, owner: Type, attribute: &'a ast::ExprAttribute) -> Type {
        let name = &attribute.attr;
        if let Some(owner) = self.package_owner(&owner, name) {
            return self.package_attribute(&owner, name, name.range(), NameForm::Attribute(attribute.range));
        }
        match owner {
            Type::Imported(path) => libraries::member(&path, name),
            Type::Module(module) => self.module_attribute(module, name),
            Type::Instance(class) => self.load_attribute(class, name),
            Type::Super(class) => self.base_method(class, name).map_or(Type::Unknown, Type::Method),
            Type::Class(class) => self.method(class, name).map_or(Type::Unknown, Type::Function),
            Type::Tensor(_) | Type::Input { .. } | Type::Unknown => match self.tensor_member(&owner, attribute) {
                Some((api, Form::Property)) => {
                    let syntax = Syntax::Property(&attribute.value);
                    self.record(Call::positional(api, vec![owner]), attribute.range, name.range(), syntax)
                }
                _ => Type::Unknown,
            },
            Type::Array(_) if name == "shape" => Type::repeated(false, Type::Int(None)),
            Type::Array(_) | Type::NumpyScalar(_) | Type::Foreign => Type::Foreign,
            Type::Release => Type::Release,
            _ => Type::Unknown,
        }
    }

    fn load_item(&mut self, subscript: &'a ast::ExprSubscript) -> Type {
        let (owner, index) = (self.eval(&subscript.value), self.eval(&subscript.slice));
        match (&owner, &index) {
            (Type::Input { .. }, Type::Str(_)) => Type::Unknown,
            (Type::Input { .. }, Type::Int(_) | Type::Slice | Type::Unknown) => owner,
            (Type::Tensor(_) | Type::Input { .. }, _) => {
                self.index("Tensor.__getitem__", subscript, vec![owner, plain(&index)])
            }
            (Type::Sequence(sequence), Type::Int(Some(position))) => sequence.get(*position),
            (Type::Sequence(sequence), Type::Slice) => sequence.extended(&[]),
            (Type::Sequence(sequence), _) => sequence.item(),
            _ => owner.element(),
        }
    }

    pub(super) fn store_item(&mut self, subscript: &'a ast::ExprSubscript, value: Type) {
        let (owner, index) = (self.eval(&subscript.value), self.eval(&subscript.slice));
        match (&owner, &*subscript.value) {
            (Type::Tensor(_) | Type::Input { .. }, _) if owner.is_tensor() || matches!(index, Type::Sequence(_)) => {
                drop(self.index("Tensor.__setitem__", subscript, vec![owner, plain(&index), value]))
            }
            (Type::Sequence(list), Expr::Name(name)) => self.bind(&name.id, list.extended(&[value])),
            _ => {}
        }
    }

    fn index(&mut self, api: &str, subscript: &'a ast::ExprSubscript, mut arguments: Vec<Type>) -> Type {
        // Only a tensor takes such an index, so an input is one.
        arguments[0] = arguments[0].as_tensor();
        let brackets = TextRange::new(subscript.value.end(), subscript.end());
        self.record(Call::positional(api, arguments), subscript.range, brackets, Syntax::Operator(&subscript.value))
    }
}

/// An index with each position set to 0, which is valid for any tensor that is not empty.
fn plain(index: &Type) -> Type {
    match index {
        Type::Int(_) => Type::Int(Some(0)),
        Type::Sequence(parts) if parts.exact => Type::sequence(parts.is_list, parts.items.iter().map(plain).collect()),
        other => other.clone(),
    }
}
