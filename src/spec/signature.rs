//! Signatures, and the types of their parameters.

use std::fmt;
use std::str::FromStr;

use sporecheck_kernels::DTypeSet;

use super::yaml::scalar;
use crate::Value;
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

    fn atom(text: &str) -> Result<Type, String> {
        let (name, items) = match text.strip_suffix(']').and_then(|text| text.split_once('[')) {
            Some((_, items)) if items.contains('[') => return Err(format!("`{text}` nests too deep")),
            Some((name, items)) => (name, items.parse::<Type>()?.classes),
            None => (text, Classes::ALL),
        };
        let of = |class: Class| Type { classes: class.into(), ..Type::default() };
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
        split(text, '|').into_iter().try_fold(Type::default(), |all, atom| Ok(all.union(Type::atom(atom)?)))
    }
}

scalar!(Type, "Types joined by |, such as `int | tuple[int] | tensor`.");

/// The pieces of `text` between each `separator` that no bracket or quote encloses.
pub(super) fn split(text: &str, separator: char) -> Vec<&str> {
    let (mut depth, mut quoted) = (0, false);
    let at_top = |c: char| {
        match c {
            '\'' => quoted = !quoted,
            '(' | '[' if !quoted => depth += 1,
            ')' | ']' if !quoted => depth -= 1,
            _ => {}
        }
        c == separator && depth == 0 && !quoted
    };
    text.split(at_top).map(str::trim).filter(|piece| !piece.is_empty()).collect()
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
    /// The type as written.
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
}

impl Signature {
    /// This signature with the receiver as its first parameter.
    pub fn with_self(mut self) -> Signature {
        let tensor = Type { classes: Class::Tensor.into(), ..Type::default() };
        let (name, written) = ("self".to_owned(), "tensor".to_owned());
        let passing = Passing::PositionalOnly;
        self.params.insert(
            0,
            Param {
                name,
                passing,
                written,
                declared: tensor,
                accepted: tensor,
                stand_ins: DTypeSet::NONE,
                default: None,
            },
        );
        self
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.params.iter().position(|param| param.name == name)
    }
}

fn parse_param(text: &str, passing: Passing) -> Result<Param, String> {
    let (head, default) = text.split_once('=').map_or((text, None), |(head, default)| (head, Some(default.trim())));
    let (name, written) = head.split_once(':').map_or((head.trim(), "any"), |(name, kind)| (name.trim(), kind.trim()));
    if name.is_empty() || !name.chars().all(|c| c.is_alphanumeric() || c == '_') {
        return Err(format!("`{text}` is not a parameter; write `name: type = default`"));
    }
    let default = default.map(crate::call::parse_literal).transpose()?;
    let mut declared: Type = written.parse()?;
    if default.as_ref().is_some_and(Value::is_none) {
        declared.classes = declared.classes.union(Class::None.into());
    }
    Ok(Param {
        name: name.to_owned(),
        passing,
        written: written.to_owned(),
        declared,
        accepted: declared,
        stand_ins: DTypeSet::NONE,
        default,
    })
}

impl FromStr for Signature {
    type Err = String;

    fn from_str(text: &str) -> Result<Signature, String> {
        let inner = text.strip_prefix('(').and_then(|text| text.strip_suffix(')'));
        let inner = inner.ok_or_else(|| format!("`{text}` is not a signature; put it in parentheses"))?;
        let (mut params, mut passing) = (Vec::<Param>::new(), Passing::Either);
        for piece in split(inner, ',') {
            match (piece, piece.strip_prefix('*')) {
                ("/", _) => params.iter_mut().for_each(|param| param.passing = Passing::PositionalOnly),
                (_, Some(rest)) => {
                    if !rest.is_empty() {
                        params.push(parse_param(rest, Passing::Variadic)?);
                    }
                    passing = Passing::KeywordOnly;
                }
                (_, None) => params.push(parse_param(piece, passing)?),
            }
        }
        Ok(Signature { params, text: text.to_owned() })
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
