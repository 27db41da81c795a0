//! Calls: of tensor methods, of imported functions, of the project's own functions, and of builtins.

use ruff_python_ast::{self as ast, Expr};
use ruff_text_size::{Ranged, TextRange};

use super::package::SETTINGS;
use super::{Flow, libraries};
use crate::scan::types::{Call, Family, Layout, Type};
use crate::scan::uses::{NameForm, Syntax, key};
use crate::spec::Form;
use crate::spec::package::ROOT;

/// The arguments of a call, which are incomplete if some are unpacked with `*` or `**`.
struct Arguments {
    call: Call,
    complete: bool,
}

impl<'a> Flow<'a> {
    pub(super) fn call(&mut self, syntax: &'a ast::ExprCall) -> Type {
        let (receiver, callee) = match &*syntax.func {
            Expr::Attribute(attribute) => {
                let receiver = self.eval(&attribute.value);
                let is_namespace = matches!(
                    receiver,
                    Type::Imported(_) | Type::Module(_) | Type::Class(_) | Type::Instance(_) | Type::Super(_)
                );
                if !is_namespace && self.package_owner(&receiver, &attribute.attr).is_none() {
                    return self.method_call(receiver, attribute, syntax);
                }
                match (self.attribute(receiver.clone(), attribute), &receiver) {
                    // What `construct` calls on its own cell is a layer, wherever that was defined.
                    (Type::Unknown, Type::Instance(_)) if self.frame.is_construct => {
                        (receiver, Type::Any(Family::Layer))
                    }
                    (callee, _) => (receiver, callee),
                }
            }
            Expr::Name(name) if self.lookup(&name.id).is_none() => match self.star_imported(name) {
                Some(imported) => (Type::None, imported),
                None => return self.builtin(name, syntax),
            },
            other => (Type::None, self.eval(other)),
        };
        let Arguments { call, complete } = self.arguments(syntax);
        self.note_resolution(syntax, !matches!(callee, Type::Unknown | Type::Any(_)));
        let tells_release = call.arguments.contains(&Type::Release);
        match self.apply_callee(callee, &receiver, Arguments { call, complete }, syntax) {
            Type::Unknown | Type::Foreign | Type::Bool(_) if tells_release => Type::Release,
            result => result,
        }
    }

    fn note_resolution(&mut self, syntax: &ast::ExprCall, is_resolved: bool) {
        *self.module().uses.unresolved.entry(key(syntax.range())).or_insert(true) &= !is_resolved;
    }

    fn apply_callee(&mut self, callee: Type, receiver: &Type, arguments: Arguments, syntax: &'a ast::ExprCall) -> Type {
        let Arguments { call, complete } = arguments;
        let known = complete.then_some(&call);
        match callee {
            Type::Package(route) => {
                self.record_call(&route, receiver, &call, syntax);
                let is_setting = syntax.func.as_attribute_expr().is_some_and(|it| SETTINGS.contains(&it.attr.as_str()));
                if is_setting && (receiver.family() == Family::Layer || matches!(receiver, Type::Instance(_))) {
                    return receiver.clone();
                }
                self.package_result(&route, complete.then_some(call), syntax)
            }
            Type::Object(object) => {
                self.record_call(&object.route, &Type::Object(object.clone()), &call, syntax);
                self.object_result(&object, complete.then_some(call), syntax)
            }
            Type::Imported(path) => self.library_call(&path, call, syntax),
            Type::Method(function) => self.enter(function, known),
            Type::Function(function) => self.enter_unbound(function, known),
            Type::Class(class) => {
                if let Some(initializer) = self.method(class, "__init__") {
                    self.enter(initializer, known);
                } else if let Some(base) = self.base_with(class, "__init__").and_then(|base| base.owner().cloned()) {
                    self.record_call(&base, &Type::None, &call, syntax);
                }
                Type::Instance(class)
            }
            Type::Instance(class) => {
                let is_cell = self.classes[class].is_cell;
                let method =
                    self.method(class, "__call__").or_else(|| self.method(class, "construct").filter(|_| is_cell));
                match method.map(|method| self.enter(method, known)).unwrap_or_default() {
                    Type::Unknown if is_cell => Type::INPUT,
                    result => result,
                }
            }
            Type::Any(Family::Layer) if call.arguments.iter().any(holds_tensor) => Type::INPUT,
            Type::NumpyDType(dtype) if matches!(call.arguments[..], [Type::Int(_) | Type::Float(_)]) => {
                Type::NumpyScalar(dtype)
            }
            Type::NumpyDType(_) | Type::Foreign => Type::Foreign,
            Type::Release => Type::Release,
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
        self.note_resolution(syntax, receiver != Type::Unknown);
        let other_result = self.plain_method_result(&receiver, method, &call);
        let (modelled, is_tensor) = (self.tensor_member(&receiver, method), receiver.may_be_tensor());
        let mut result = Type::Unknown;
        if is_tensor {
            let tensor = self.tensor_route(matches!(receiver, Type::Tensor(layout) if layout.is_parameter));
            let callee = self.routes.attribute(&tensor, &method.attr);
            if callee.item().is_some() {
                self.record_call(&callee, &receiver, &call, syntax);
                result = Type::INPUT;
            }
        } else if receiver == Type::Unknown {
            self.guess_method(&method.attr, &call, syntax);
        }
        // The call is noted for any receiver, as another visit may find a tensor there.
        if let Some((api, Form::Method)) = modelled.filter(|_| complete) {
            call.api = api;
            call.arguments.insert(0, receiver);
            result = self.record(call, syntax.range(), method.attr.range(), Syntax::Method(syntax));
        }
        if is_tensor { result } else { other_result }
    }

    /// The result of a method of anything but a tensor.
    fn plain_method_result(&mut self, receiver: &Type, method: &'a ast::ExprAttribute, call: &Call) -> Type {
        match (receiver, method.attr.as_str()) {
            (Type::Array(layout), "reshape") => Type::Array(Layout { rank: None, ..*layout }),
            (Type::Array(_) | Type::Foreign, "astype") => match call.arguments.first() {
                Some(Type::NumpyDType(dtype)) => Type::Array(Layout::new(Some(*dtype), None)),
                _ => Type::Foreign,
            },
            _ if *receiver == Type::Release || call.arguments.contains(&Type::Release) => Type::Release,
            (Type::Array(_) | Type::NumpyScalar(_) | Type::Foreign | Type::Str(_), _) => Type::Foreign,
            (Type::Unknown, "asnumpy" | "numpy") => Type::Array(Layout::default()),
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

    fn library_call(&mut self, path: &str, call: Call, syntax: &'a ast::ExprCall) -> Type {
        if let Some(function) = path.strip_prefix("numpy.") {
            return libraries::numpy_result(function, &call);
        }
        let named = literal(syntax, 0).filter(|(name, _)| name.split(['.', '-']).next() == Some(ROOT));
        match (path, named, call.arguments.into_iter().next().unwrap_or_default()) {
            ("copy.copy", _, original) => original,
            ("copy.deepcopy", _, original) => {
                self.special_call(&original, "__deepcopy__", syntax);
                original
            }
            ("pickle.dump" | "pickle.dumps", _, object) => {
                self.special_call(&object, "__reduce_ex__", syntax);
                Type::Foreign
            }
            ("importlib.import_module", Some((module, range)), _) => {
                let route = self.routes.import(module);
                self.record_name(&route, range, NameForm::Other);
                Type::Package(route)
            }
            (_, Some(_), _) if path.starts_with("importlib") || path.starts_with("pkg_resources") => Type::Release,
            (_, _, Type::Package(_)) if path.starts_with("inspect.") => Type::Release,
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
            self.record(call, syntax.range(), name.range, Syntax::Operator(&syntax.arguments.args[0]))
        });
        let attribute = literal(syntax, 1);
        match name.id.as_str() {
            _ if positional.contains(&Type::Release) => Type::Release,
            "super" => {
                let method = self.frame.function.and_then(|function| self.functions.get(function));
                method.and_then(|method| method.owner).map_or(Type::Unknown, Type::Super)
            }
            "hasattr" if self.probes_release(&call, attribute.map(|(name, _)| name)) => Type::Release,
            "dir" if matches!(first, Type::Package(_)) => Type::Release,
            "getattr" => {
                match attribute.and_then(|(name, range)| Some((self.package_owner(&first, name)?, name, range))) {
                    Some((owner, name, range)) if positional.len() == 2 => {
                        self.package_attribute(&owner, name, range, NameForm::Other)
                    }
                    Some((_, name, _)) if self.probes_release(&call, Some(name)) => Type::Release,
                    _ => Type::Unknown,
                }
            }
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

/// The argument at `position`, if it is a string.
fn literal(call: &ast::ExprCall, position: usize) -> Option<(&str, TextRange)> {
    let string = call.arguments.args.get(position)?.as_string_literal_expr()?;
    Some((string.value.to_str(), string.range()))
}

fn holds_tensor(argument: &Type) -> bool {
    argument.may_be_tensor() || matches!(argument, Type::Sequence(sequence) if sequence.item().may_be_tensor())
}
