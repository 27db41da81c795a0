//! MindSpore's own names, objects and calls.

use std::sync::Arc;

use ruff_python_ast as ast;
use ruff_text_size::{Ranged, TextRange};

use super::{Flow, Frame, libraries};
use crate::scan::route::{PARAMETER, Route, Step, TENSOR, api_name, qualified};
use crate::scan::types::{Call, Family, Layout, Object, Type};
use crate::scan::uses::{NameForm, NameUse, PackageCall, Syntax, key};
use crate::spec::Form;
use crate::spec::package::{Item, Package};

const CELL: &str = "mindspore.nn.Cell";
const DATASET: &str = "mindspore.dataset.Dataset";

/// A Parameter passes for a Tensor, but it has its own members of these names, whatever the release.
const PARAMETER_MEMBERS: [&str; 6] = ["clone", "copy", "data", "requires_grad", "unique", "value"];
/// What layers call their floating-point parameters. A layer that has one gives a floating-point tensor.
const WEIGHTS: [&str; 5] = ["weight", "bias", "gamma", "beta", "embedding_table"];
/// The methods of a dataset that give another.
const DATASET_STEPS: [&str; 15] = [
    "apply",
    "batch",
    "bucket_batch_by_length",
    "concat",
    "filter",
    "flat_map",
    "map",
    "padded_batch",
    "project",
    "rename",
    "repeat",
    "shuffle",
    "skip",
    "take",
    "zip",
];

/// The methods of a cell or an operator that return it.
pub(super) const SETTINGS: [&str; 7] =
    ["set_train", "set_grad", "to_float", "shard", "add_prim_attr", "recompute", "set_device"];

const FLOATS: Layout = Layout { floating: true, ..Layout::new(None, None) };

impl<'a> Flow<'a> {
    pub(super) fn record_name(&mut self, route: &Route, range: TextRange, form: NameForm<'a>) {
        let guard = self.frame.guard;
        let here = self.module().uses.names.entry(key(range)).or_default();
        match here.iter_mut().find(|known| known.route == *route) {
            Some(known) => known.guard = known.guard.and(guard),
            None => here.push(NameUse { route: route.clone(), range, form, guard }),
        }
    }

    pub(super) fn record_call(&mut self, callee: &Route, receiver: &Type, arguments: &Call, syntax: &'a ast::ExprCall) {
        let Frame { mode, guard, .. } = self.frame;
        let made_with = if let Type::Object(object) = receiver { object.made_with.clone() } else { None };
        let (is_guess, is_statement) = (*receiver == Type::Unknown, self.frame.statement == syntax.range());
        let here = self.module().uses.calls.entry(key(syntax.range())).or_default();
        match here.iter_mut().find(|known| known.callee == *callee) {
            Some(known) => {
                known.arguments.join(arguments);
                known.made_with.take_if(|known| Some(&*known) != made_with.as_ref());
                (known.guard, known.is_guess) = (known.guard.and(guard), known.is_guess && is_guess);
            }
            None => {
                let (callee, arguments, name) = (callee.clone(), arguments.clone(), callee_name(syntax));
                here.push(PackageCall {
                    callee,
                    arguments,
                    syntax,
                    name,
                    made_with,
                    is_guess,
                    is_indirect: false,
                    is_statement,
                    mode,
                    guard,
                });
            }
        }
    }

    pub(super) fn tensor_route(&mut self, is_parameter: bool) -> Route {
        let class = if is_parameter { PARAMETER } else { TENSOR };
        self.tensors[usize::from(is_parameter)].get_or_insert_with(|| self.routes.instance_of(class)).clone()
    }

    /// The module, class or object of MindSpore in which `owner.name` is looked up, if it is. Tensors are left out.
    pub(super) fn package_owner(&mut self, owner: &Type, name: &str) -> Option<Route> {
        let may_be_subclass = matches!(owner, Type::Any(_) | Type::Object(Object { made_with: None, .. }));
        match owner {
            _ if may_be_subclass && self.assigned.contains(name) => None,
            Type::Package(route) | Type::Object(Object { route, .. }) => Some(route.clone()),
            Type::Any(Family::Layer) => Some(self.routes.instance_of(CELL)),
            Type::Any(Family::Dataset) => Some(self.routes.instance_of(DATASET)),
            Type::Instance(class) => self.inherited_from(*class, name),
            Type::Class(class) => self.inherited_from(*class, name)?.owner().cloned(),
            Type::Super(class) if self.base_method(*class, name).is_none() => self.base_with(*class, name),
            _ => None,
        }
    }

    /// Takes an attribute of something of MindSpore, and notes the use.
    pub(super) fn package_attribute(
        &mut self,
        owner: &Route,
        name: &str,
        range: TextRange,
        form: NameForm<'a>,
    ) -> Type {
        let route = self.routes.attribute(owner, name);
        self.record_name(&route, range, form);
        let is_of_object = owner.is_instance();
        match (owner.usual_path(), libraries::dtype_named(name), route.item()) {
            ("mindspore" | "mindspore.numpy", Some(dtype), _) => Type::DType(Some(dtype)),
            _ if name == "__version__" => Type::Release,
            (.., Some(Item::Value)) if is_of_object && WEIGHTS.contains(&name) && owner.api().starts_with("nn.") => {
                Type::Tensor(Layout { is_parameter: true, ..FLOATS })
            }
            (.., Some(Item::Value) | None) if is_of_object => Type::Unknown,
            _ => Type::Package(route),
        }
    }

    /// The spec that `receiver.name` would have on a tensor. Notes the use of the name if the receiver is one.
    pub(super) fn tensor_member(
        &mut self,
        receiver: &Type,
        member: &'a ast::ExprAttribute,
    ) -> Option<(Arc<str>, Form)> {
        let (name, is_parameter) = (&member.attr, matches!(receiver, Type::Tensor(layout) if layout.is_parameter));
        let is_overridden = PARAMETER_MEMBERS.contains(&name.as_str())
            && (is_parameter || self.files[self.frame.file].mentions_parameters);
        if receiver.may_be_tensor() && (is_parameter || !is_overridden) {
            let tensor = self.tensor_route(false);
            let mut route = self.routes.attribute(&tensor, name);
            if is_parameter {
                let parameter = self.tensor_route(true);
                let own = self.routes.attribute(&parameter, name);
                route = if own.found() == route.found() { route } else { own };
            }
            self.record_name(&route, name.range(), NameForm::Attribute(member.range));
        }
        self.judge.tensor_member(name).filter(|_| !is_overridden)
    }

    /// Notes a call of a method that notes are about, on an object of which nothing is known.
    pub(super) fn guess_method(&mut self, name: &str, arguments: &Call, syntax: &'a ast::ExprCall) {
        let triggers =
            self.notes.iter().filter_map(|note| note.trigger.as_ref()).filter(|trigger| trigger.any_receiver);
        let mut methods = triggers.flat_map(|trigger| &trigger.calls).filter_map(|api| api.rsplit_once('.'));
        if let Some((class, _)) = methods.find(|(_, method)| *method == name) {
            let receiver = self.routes.instance_of(&qualified(class));
            let method = self.routes.attribute(&receiver, name);
            self.record_call(&method, &Type::Unknown, arguments, syntax);
        }
    }

    /// Notes that a library function calls a special method of its argument, as `copy.deepcopy` does.
    pub(super) fn special_call(&mut self, receiver: &Type, method: &str, syntax: &'a ast::ExprCall) {
        let owner = match receiver {
            Type::Tensor(layout) => Some(self.tensor_route(layout.is_parameter)),
            Type::Instance(class) => self.classes[*class].inherits.first().cloned(),
            _ => self.package_owner(receiver, method),
        };
        if let Some(owner) = owner {
            let callee = self.routes.attribute(&owner, method);
            self.record_call(&callee, receiver, &Call::positional("", Vec::new()), syntax);
            self.module()
                .uses
                .calls
                .entry(key(syntax.range()))
                .or_default()
                .iter_mut()
                .for_each(|it| it.is_indirect = true);
        }
    }

    /// An instance of a class of MindSpore.
    pub(super) fn constructed(&mut self, class: &Route, arguments: Option<&Call>) -> Type {
        let Some((place, Item::Class(scope))) = class.home() else { return Type::Unknown };
        let first = arguments.and_then(|call| call.arguments.first());
        match (class.usual_path(), first) {
            (PARAMETER, Some(Type::Tensor(layout))) => return Type::Tensor(Layout { is_parameter: true, ..*layout }),
            (PARAMETER, _) => return Type::Tensor(Layout { is_parameter: true, ..Layout::default() }),
            (TENSOR, _) => return Type::TENSOR,
            _ => {}
        }
        let family =
            Package::at(self.judge.releases[place]).lineage(scope).find_map(|base| match base.rsplit(':').next() {
                Some("Cell" | "Primitive") => Some(Family::Layer),
                Some("Dataset") => Some(Family::Dataset),
                _ => None,
            });
        // Objects in objects would nest without end.
        let flat = |argument: &Type| match argument {
            Type::Object(object) => Type::Object(Object { made_with: None, ..object.clone() }),
            Type::Sequence(sequence) if matches!(sequence.item(), Type::Object(_) | Type::Sequence(_)) => {
                Type::repeated(sequence.is_list, Type::Unknown)
            }
            other => other.clone(),
        };
        let made_with =
            arguments.map(|call| Call { arguments: call.arguments.iter().map(flat).collect(), ..call.clone() });
        let (route, family) = (self.routes.instance(class), family.unwrap_or(Family::Other));
        Type::Object(Object { route, made_with: made_with.map(Arc::new), family })
    }

    /// The result of calling a function, a method or a class of MindSpore. `call` is none if arguments are unpacked.
    pub(super) fn package_result(&mut self, callee: &Route, call: Option<Call>, syntax: &'a ast::ExprCall) -> Type {
        let (path, owner) = (callee.usual_path(), callee.owner().map(Route::step));
        if let (Some(Step::Instance(_)), Step::Attribute(object, method)) = (owner, callee.step()) {
            return method_result(object, method);
        }
        if callee.is_jit() {
            let Some(&(Type::Function(function) | Type::Method(function))) =
                call.as_ref().and_then(|it| it.arguments.first())
            else {
                return Type::Unknown;
            };
            self.compile(function);
            return Type::Any(Family::Layer);
        }
        let name = api_name(path);
        let api = if path == TENSOR { "Tensor.__init__" } else { name };
        let is_class = matches!(callee.item(), Some(Item::Class(_)));
        if is_class && path != TENSOR {
            return self.constructed(callee, call.map(|call| Call { api: api.into(), ..call }).as_ref());
        }
        let result = call.filter(|_| self.judge.is_modelled(api)).map(|call| {
            self.record(Call { api: api.into(), ..call }, syntax.range(), callee_name(syntax), Syntax::Function(syntax))
        });
        match (path, result, name.split('.').next()) {
            (TENSOR | "mindspore.tensor", result, _) => result.filter(Type::is_tensor).unwrap_or(Type::TENSOR),
            (_, Some(result), _) => result,
            (_, _, Some("Tensor" | "ops" | "mint" | "numpy")) => Type::INPUT,
            (_, _, Some("dataset")) => Type::Foreign,
            _ => Type::Unknown,
        }
    }

    /// The call of a modelled class as the reference takes it: the inputs, then the constructor's arguments by name.
    fn with_constructor(&self, object: &Object, mut call: Call) -> Option<Call> {
        let made = object.made_with.as_ref().filter(|made| self.judge.is_modelled(&made.api))?;
        let (place, class) = object.route.owner()?.home()?;
        let parameters = Package::at(self.judge.releases[place]).parameters(class)?;
        let names = parameters.positional.get(..made.positional_count())?.iter().map(|parameter| parameter.name.into());
        call.keywords.extend(names.chain(made.keywords.iter().cloned()));
        call.arguments.extend(made.arguments.iter().cloned());
        Some(Call { api: made.api.clone(), ..call })
    }

    /// The result of calling an object of MindSpore.
    pub(super) fn object_result(&mut self, object: &Object, call: Option<Call>, syntax: &'a ast::ExprCall) -> Type {
        if object.family != Family::Layer {
            return if object.route.api().starts_with("dataset.") { Type::Foreign } else { Type::Unknown };
        }
        let result = match call.and_then(|call| self.with_constructor(object, call)) {
            Some(call) => self.record(call, syntax.range(), callee_name(syntax), Syntax::Instance(syntax)),
            None => Type::INPUT,
        };
        let has_weights = |name: &&str| self.routes.attribute(&object.route, name).item().is_some();
        let gives_floats = object.route.api().starts_with("nn.") && WEIGHTS.iter().any(has_weights);
        match result {
            Type::Tensor(layout) if gives_floats && layout.dtype.is_none() => {
                Type::Tensor(Layout { floating: true, ..layout })
            }
            Type::Input { .. } | Type::Unknown if gives_floats => Type::Tensor(FLOATS),
            result => result,
        }
    }
}

fn callee_name(syntax: &ast::ExprCall) -> TextRange {
    syntax.func.as_attribute_expr().map_or(syntax.func.range(), |attribute| attribute.attr.range())
}

fn method_result(object: &Route, method: &str) -> Type {
    match method {
        "trainable_params" | "untrainable_params" | "get_parameters" => {
            Type::repeated(true, Type::Tensor(Layout { is_parameter: true, ..Layout::default() }))
        }
        _ if !object.api().starts_with("dataset.") || method.ends_with("iterator") => Type::Unknown,
        _ if DATASET_STEPS.contains(&method) => Type::Any(Family::Dataset),
        _ => Type::Foreign,
    }
}
