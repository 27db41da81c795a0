//! Calls: of tensor methods, of imported functions, of the file's own functions, and of builtins.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::Ranged;

use super::libraries::{self, PARAMETER, TENSOR};
use super::{Flow, Syntax};
use crate::reference::Member;
use crate::scan::types::{Call, Layout, Type};
use crate::spec::Form;

/// The arguments of a call, which are incomplete if some are unpacked with `*` or `**`.
struct Arguments {
    call: Call,
    complete: bool,
}

impl<'a> Flow<'a> {
    pub(super) fn call(&mut self, syntax: &'a ast::ExprCall) -> Type {
        let callee = match &*syntax.func {
            Expr::Attribute(attribute) => match self.eval(&attribute.value) {
                Type::Instance(class) => match self.load_attribute(class, &attribute.attr) {
                    // What `construct` calls on its own cell is a layer, wherever that was defined.
                    Type::Unknown if self.frame.is_construct => Type::Layer,
                    known => known,
                },
                owner @ (Type::Imported(_) | Type::Class(_)) => self.attribute(owner, attribute),
                receiver => return self.method_call(receiver, attribute, syntax),
            },
            Expr::Name(name) if self.lookup(&name.id).is_none() => match self.star_imported(name) {
                Some(imported) => imported,
                None => return self.builtin(name, syntax),
            },
            other => self.eval(other),
        };
        let Arguments { call, complete } = self.arguments(syntax);
        let known = complete.then_some(&call);
        match callee {
            Type::Imported(path) => self.imported_call(&path, Arguments { call, complete }, syntax),
            Type::Method(function) => self.enter(function, known),
            Type::Function(function) => self.enter_unbound(function, known),
            Type::Class(class) => {
                if let Some(initializer) = self.method(class, "__init__") {
                    self.enter(initializer, known);
                }
                Type::Instance(class)
            }
            Type::Instance(class) => {
                let is_cell = self.classes[class].is_cell;
                let method =
                    self.method(class, "__call__").or_else(|| self.method(class, "construct").filter(|_| is_cell));
                match method.map(|method| self.enter(method, known)).unwrap_or_default() {
                    Type::Unknown if is_cell => Type::Input,
                    result => result,
                }
            }
            Type::Layer if call.arguments.iter().any(holds_tensor) => Type::Input,
            Type::NumpyDType(dtype) if matches!(call.arguments[..], [Type::Int(_) | Type::Float(_)]) => {
                Type::NumpyScalar(dtype)
            }
            Type::NumpyDType(_) | Type::Foreign => Type::Foreign,
            Type::Dataset => Type::Dataset,
            _ => Type::Unknown,
        }
    }

    fn arguments(&mut self, syntax: &'a ast::ExprCall) -> Arguments {
        let mut call = Call::positional("", syntax.arguments.args.iter().map(|argument| self.eval(argument)).collect());
        let mut complete = !syntax.arguments.args.iter().any(Expr::is_starred_expr);
        for keyword in &syntax.arguments.keywords {
            call.arguments.push(self.eval(&keyword.value));
            call.keywords.push(keyword.arg.as_deref().unwrap_or_default().into());
            complete &= keyword.arg.is_some();
        }
        Arguments { call, complete }
    }

    fn method_call(&mut self, receiver: Type, method: &'a ast::ExprAttribute, syntax: &'a ast::ExprCall) -> Type {
        let Arguments { mut call, complete } = self.arguments(syntax);
        let other_result = self.plain_method_result(&receiver, method, &call);
        let is_tensor = receiver.may_be_tensor();
        let result = match self.tensor_member(&receiver, &method.attr) {
            // The call is noted for any receiver, as another visit may find a tensor there.
            Some((api, Member::Modelled(Form::Method))) if complete => {
                call.api = api;
                call.arguments.insert(0, receiver);
                self.record(call, syntax.range(), method.attr.range(), Syntax::Method(syntax))
            }
            Some(_) => Type::Input,
            None => Type::Unknown,
        };
        if is_tensor { result } else { other_result }
    }

    /// The result of a method of anything but a tensor.
    fn plain_method_result(&mut self, receiver: &Type, method: &'a ast::ExprAttribute, call: &Call) -> Type {
        match (receiver, method.attr.as_str()) {
            (Type::Array(layout), "reshape") => Type::Array(Layout { rank: None, ..*layout }),
            (Type::Array(_) | Type::Foreign, "astype") => match call.arguments.first() {
                Some(Type::NumpyDType(dtype)) => Type::Array(Layout { dtype: Some(*dtype), rank: None }),
                _ => Type::Foreign,
            },
            (Type::Array(_) | Type::NumpyScalar(_) | Type::Foreign | Type::Str(_), _) => Type::Foreign,
            (Type::Dataset, name) if !name.ends_with("iterator") => Type::Dataset,
            (Type::Unknown, "asnumpy" | "numpy") => Type::Array(Layout::default()),
            (Type::Layer, _) => Type::Layer,
            (Type::Sequence(list), name) if list.is_list => {
                let added = match (name, call.arguments.last()) {
                    ("append" | "insert", Some(item)) => Some(item.clone()),
                    ("extend", Some(items)) => Some(items.element()),
                    _ => None,
                };
                if let Expr::Name(variable) = &*method.value {
                    self.bind(&variable.id, list.extended(added.as_slice()));
                }
                if name == "pop" { list.item() } else { Type::Unknown }
            }
            _ => Type::Unknown,
        }
    }

    fn imported_call(&mut self, path: &str, arguments: Arguments, syntax: &'a ast::ExprCall) -> Type {
        let Arguments { mut call, complete } = arguments;
        if let Some(function) = path.strip_prefix("numpy.") {
            return libraries::numpy_result(function, &call);
        }
        let Some(name) = libraries::api_name(path) else {
            let is_copy = matches!(path, "copy.copy" | "copy.deepcopy");
            return call.arguments.into_iter().next().filter(|_| is_copy).unwrap_or_default();
        };
        if libraries::is_jit(path) {
            let Some(&(Type::Function(function) | Type::Method(function))) = call.arguments.first() else {
                return Type::Unknown;
            };
            self.compile(function);
            return Type::Layer;
        }
        let api = if path == TENSOR { "Tensor.__init__" } else { name };
        let result = (complete && self.judge.is_modelled(api)).then(|| {
            let name = syntax.func.as_attribute_expr().map_or(syntax.func.range(), |attribute| attribute.attr.range());
            call.api = api.into();
            self.record(call.clone(), syntax.range(), name, Syntax::Function(syntax))
        });
        let is_class = name.rsplit('.').next().is_some_and(|last| last.starts_with(char::is_uppercase));
        match (path, result, name.split('.').next()) {
            (TENSOR | "mindspore.tensor", result, _) => result.filter(Type::is_tensor).unwrap_or(Type::TENSOR),
            (PARAMETER, ..) => call.arguments.into_iter().next().filter(Type::is_tensor).unwrap_or(Type::TENSOR),
            (_, Some(result), _) => result,
            (_, _, Some("nn" | "ops" | "mint")) if is_class => Type::Layer,
            (_, _, Some("Tensor" | "ops" | "mint" | "numpy")) => Type::Input,
            _ => Type::Unknown,
        }
    }

    fn builtin(&mut self, name: &'a ast::ExprName, syntax: &'a ast::ExprCall) -> Type {
        let Arguments { call, complete } = self.arguments(syntax);
        let positional = &call.arguments[..call.positional_count()];
        let first = positional.first().cloned().unwrap_or_default();
        let special = matches!(name.id.as_str(), "abs" | "bool" | "int" | "float" | "len") && positional.len() == 1;
        let converted = (special && first.is_tensor()).then(|| {
            let call = Call::positional(format!("Tensor.__{}__", name.id), vec![first.clone()]);
            self.record(call, syntax.range(), name.range, Syntax::Operator)
        });
        match name.id.as_str() {
            "abs" => converted.unwrap_or_else(|| first.without_value()),
            "bool" | "isinstance" | "hasattr" => Type::Bool(None),
            "int" | "len" => Type::Int(None),
            "float" => Type::Float(None),
            "str" | "repr" | "input" => Type::Str(None),
            "open" => Type::Foreign,
            "dict" | "set" => Type::Container,
            "slice" => Type::Slice,
            "range" => Type::repeated(false, Type::Int(None)),
            "tuple" | "reversed" => Type::repeated(false, first.element()),
            "list" if positional.is_empty() => Type::sequence(true, Vec::new()),
            "list" | "sorted" => Type::repeated(true, first.element()),
            "enumerate" => Type::repeated(false, Type::sequence(false, vec![Type::Int(None), first.element()])),
            "zip" if complete => {
                Type::repeated(false, Type::sequence(false, positional.iter().map(Type::element).collect()))
            }
            _ => Type::Unknown,
        }
    }
}

fn holds_tensor(argument: &Type) -> bool {
    argument.may_be_tensor() || matches!(argument, Type::Sequence(sequence) if sequence.item().may_be_tensor())
}
