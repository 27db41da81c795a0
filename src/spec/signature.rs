//! Signatures, and the types of their parameters.

use std::fmt;
use std::str::FromStr;

use ruff_python_ast::{Expr, Operator, ParameterWithDefault, Parameters, PySourceType, Stmt};
use ruff_python_parser::{ParseErrorType, parse_expression, parse_unchecked_source};
use ruff_text_size::Ranged;
use sporecheck_kernels::DTypeSet;

use super::yaml::scalar;
use crate::Value;
use crate::call::{check_size, parse_literal};
use crate::error::suggest;
use crate::kind::{Class, Classes, Kind};

/// The classes that a parameter takes, and those that a tuple or a list may hold.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Type {
    pub classes: Classes,
    pub tuple_items: Classes,
    pub list_items: Classes,
}

impl Type {
    pub const ANY: Type = Type { classes: Classes::ALL, tuple_items: Classes::ALL, list_items: Classes::ALL };

    pub fn only(class: Class) -> Type {
        Type { classes: class.into(), ..Type::default() }
    }

    /// Whether an argument has this type, if enough is known to tell.
    pub fn admits(&self, kind: &Kind) -> Option<bool> {
        let Some(class) = kind.class else { return (*self == Type::ANY).then_some(true) };
        let items = match class {
            Class::Tuple => self.tuple_items,
            Class::List => self.list_items,
            _ => Classes::ALL,
        };
        let fits = self.classes.contains(class) && items.covers(kind.items.classes);
        (!fits || !kind.items.unknown || items == Classes::ALL).then_some(fits)
    }

    /// This type with each class widened to all that `matches` gives for it.
    pub fn widened(self, matches: impl Fn(Class) -> Classes) -> Type {
        let widen = |classes: Classes| classes.iter().map(&matches).fold(classes, Classes::union);
        Type { classes: widen(self.classes), tuple_items: widen(self.tuple_items), list_items: widen(self.list_items) }
    }

    fn union(self, other: Type) -> Type {
        Type {
            classes: self.classes.union(other.classes),
            tuple_items: self.tuple_items.union(other.tuple_items),
            list_items: self.list_items.union(other.list_items),
        }
    }

    /// The type that `expr`, a part of `text`, names.
    fn of(expr: &Expr, text: &str) -> Result<Type, String> {
        alternatives(expr).into_iter().try_fold(Type::default(), |all, atom| Ok(all.union(Type::atom(atom, text)?)))
    }

    fn atom(expr: &Expr, text: &str) -> Result<Type, String> {
        let written = &text[expr.range()];
        let (name, items) = match expr {
            Expr::Subscript(generic) if text[generic.slice.range()].contains('[') => {
                return Err(format!("`{written}` nests too deep"));
            }
            Expr::Subscript(generic) => (&text[generic.value.range()], Type::of(&generic.slice, text)?.classes),
            _ => (written, Classes::ALL),
        };
        let of = Type::only;
        match (name, Class::NAMES.iter().find(|(known, _)| *known == name)) {
            ("any", _) => Ok(Type::ANY),
            ("ints", _) => "int | tuple[int] | list[int]".parse(),
            (_, Some((_, Class::Tuple))) => Ok(Type { tuple_items: items, ..of(Class::Tuple) }),
            (_, Some((_, Class::List))) => Ok(Type { list_items: items, ..of(Class::List) }),
            (_, Some((_, Class::NumpyFloat))) => Ok(of(Class::NumpyFloat).union(of(Class::NumpyFloat64))),
            (_, Some(&(_, class))) => Ok(of(class)),
            (_, None) => {
                let valid = Class::NAMES.map(|(name, _)| name).into_iter().chain(["any", "ints"]);
                Err(format!("unknown type `{name}`{}", suggest(name, valid)))
            }
        }
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Type, String> {
        Type::of(&expression(text)?, text)
    }
}

scalar!(Type, "Types joined by |, such as `int | tuple[int] | tensor`.");

pub(super) fn expression(text: &str) -> Result<Expr, String> {
    check_size(text)?;
    let parsed = parse_expression(text).map_err(|error| format!("cannot read `{text}`: {}", error.error))?;
    Ok(parsed.into_expr())
}

/// The parts of `a | b | c`.
pub(super) fn alternatives(expr: &Expr) -> Vec<&Expr> {
    match expr {
        Expr::BinOp(both) if both.op == Operator::BitOr => {
            [alternatives(&both.left), alternatives(&both.right)].concat()
        }
        one => vec![one],
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Passing {
    PositionalOnly,
    Either,
    /// `*name`: the remaining positional arguments, or one argument that holds them.
    Variadic,
    KeywordOnly,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Param {
    pub name: String,
    pub passing: Passing,
    /// The type as written, for messages.
    pub written: String,
    pub declared: Type,
    /// The type once a binder's rules have widened it.
    pub accepted: Type,
    /// The dtypes of a tensor of rank 0 that the binder takes for a number here.
    pub stand_ins: DTypeSet,
    pub default: Option<Value>,
}

/// A Python parameter list with types.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Signature {
    pub params: Vec<Param>,
    text: String,
    /// Where in `text` the first parameter ends.
    first_end: usize,
}

impl Signature {
    /// This signature with the receiver as its first parameter.
    pub fn with_self(mut self, class: Class) -> Signature {
        self.params.insert(0, Param::new("self", Passing::PositionalOnly, class.name(), Type::only(class), None));
        self
    }

    /// The parameters before `/` and those after it, which is how format 1 gives the two signatures of a class.
    pub(super) fn split_at_slash(self) -> (Signature, Signature) {
        let part = |params: Vec<Param>| {
            let written = params.iter().map(|it| match &it.default {
                Some(default) => format!("{}: {} = {default}", it.name, it.written),
                None => format!("{}: {}", it.name, it.written),
            });
            Signature { text: format!("({})", written.collect::<Vec<_>>().join(", ")), params, first_end: 1 }
        };
        let (before, after) = self.params.into_iter().partition(|param| param.passing == Passing::PositionalOnly);
        (part(before), part(after))
    }

    /// This signature of an instance's call, with the parameters of its constructor `init` after its own.
    pub fn followed_by(mut self, init: &Signature) -> Signature {
        // An instance passes them by name, however they were passed to it.
        let by_name = |param: &Param| match param.passing {
            Passing::KeywordOnly => param.clone(),
            _ => Param { passing: Passing::Either, ..param.clone() },
        };
        self.params.extend(init.params.iter().map(by_name));
        Signature { text: format!("{init}{}", self.text), ..self }
    }

    /// That of the function which takes this method's receiver as `input`.
    pub(super) fn of_function(&self) -> Result<Signature, String> {
        format!("(input: tensor{}{}", if self.params.is_empty() { "" } else { ", " }, &self.text[1..]).parse()
    }

    /// That of the method whose receiver is this function's first argument.
    pub(super) fn of_method(&self) -> Result<Signature, String> {
        format!("({}", self.text[self.first_end..].trim_start_matches([',', ' ', '/'])).parse()
    }

    /// Whether it ends in `**name`, which a constructor may have for keywords that it ignores.
    pub fn is_open(&self) -> bool {
        self.text.contains("(**") || self.text.contains(", **")
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }
}

impl Param {
    pub fn new(name: &str, passing: Passing, written: &str, mut declared: Type, default: Option<Value>) -> Param {
        if default.as_ref().is_some_and(Value::is_none) {
            declared.classes = declared.classes.union(Class::None.into());
        }
        let (name, written) = (name.to_owned(), written.to_owned());
        Param { name, passing, written, declared, accepted: declared, stand_ins: DTypeSet::NONE, default }
    }

    fn of(parsed: &ParameterWithDefault, passing: Passing, text: &str) -> Result<Param, String> {
        let default = parsed.default().map(|default| parse_literal(&text[default.range()])).transpose()?;
        let declared = parsed.annotation().map_or(Ok(Type::ANY), |annotation| Type::of(annotation, text))?;
        let written = parsed.annotation().map_or("any", |annotation| &text[annotation.range()]);
        Ok(Param::new(parsed.name(), passing, written, declared, default))
    }
}

/// The parameters of the function that `source` defines, and what Python would say against it.
fn parameters(source: &str) -> (Option<Box<Parameters>>, Option<String>) {
    let parsed = parse_unchecked_source(source, PySourceType::Python);
    // Signatures that upstream declares outside Python do have this.
    let error = parsed.errors().iter().find(|it| it.error != ParseErrorType::NonDefaultParamAfterDefaultParam);
    let function = if let [Stmt::FunctionDef(function), ..] = &parsed.suite()[..] { Some(function) } else { None };
    (function.map(|function| function.parameters.clone()), error.map(|it| it.error.to_string()))
}

impl FromStr for Signature {
    type Err = String;

    fn from_str(text: &str) -> Result<Signature, String> {
        const DEF: &str = "def f";
        if !(text.starts_with('(') && text.ends_with(')')) {
            return Err(format!("`{text}` is not a signature; put it in parentheses"));
        }
        check_size(text)?;
        let mut source = format!("{DEF}{text}: pass");
        let mut parsed = parameters(&source);
        // Python gives `*name` no default, and a spec may. As `*, name` it is the first keyword-only parameter.
        let variadic = parsed.0.as_ref().and_then(|list| Some(list.vararg.as_ref()?.name.start().to_usize()));
        if let Some(name) = variadic {
            source.insert(name, ',');
            parsed = parameters(&source);
        }
        let list = match parsed {
            (Some(list), None) => list,
            (_, error) => {
                let reason = error.unwrap_or_else(|| "it is no list of parameters".to_owned());
                return Err(format!("`{text}` is not a signature: {reason}"));
            }
        };
        let (variadic, keywords) = list.kwonlyargs.split_at(usize::from(variadic.is_some()));
        let groups = [
            (&list.posonlyargs[..], Passing::PositionalOnly),
            (&list.args[..], Passing::Either),
            (variadic, Passing::Variadic),
            (keywords, Passing::KeywordOnly),
        ];
        let params = groups.into_iter().flat_map(|(group, passing)| group.iter().map(move |param| (param, passing)));
        let params = params.map(|(param, passing)| Param::of(param, passing, &source)).collect::<Result<_, _>>()?;
        let first = list.posonlyargs.first().or(list.args.first());
        let first_end = first.map_or(1, |first| first.end().to_usize() - DEF.len());
        Ok(Signature { params, text: text.to_owned(), first_end })
    }
}

impl fmt::Display for Signature {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

scalar!(Signature, "A Python parameter list with types, such as `(axis: ints = None, *, keep: bool = False)`.");

/// A callback's signature, or `none`.
#[derive(Clone, Debug)]
pub(crate) struct Callback(pub Option<Signature>);

impl FromStr for Callback {
    type Err = String;

    fn from_str(text: &str) -> Result<Callback, String> {
        Ok(Callback((text != "none").then(|| text.parse()).transpose()?))
    }
}

scalar!(Callback, "The signature of the Python function that gets the raw arguments, or `none`.");
