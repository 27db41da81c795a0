//! The first step of a call: choose an overload from the kinds of the arguments.

use std::cell::OnceCell;
use std::ops::Range;

use smallvec::SmallVec;
use sporecheck_kernels::Fault;

use super::{Api, Overload};
use crate::Value;
use crate::kind::{Class, Items, Kind};
use crate::outcome::Stop;
use crate::spec::{Param, Passing, Signature};

/// The arguments of a call, a method's receiver first.
#[derive(Clone, Copy)]
pub(crate) struct Arguments<'a> {
    pub positional: &'a [Kind<'a>],
    pub keywords: &'a [(&'a str, Kind<'a>)],
}

/// Where a parameter's value comes from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Given {
    Positional(usize),
    /// No positional argument, or several, for a variadic parameter.
    Rest(Range<usize>),
    Keyword(usize),
    Default,
}

impl Given {
    /// The argument of `param`. `rest` keeps the tuple that a variadic parameter collects.
    #[inline]
    pub(super) fn value<'a>(
        &self,
        param: &'a Param,
        (args, kwargs): (&'a [Value], &'a [(&str, Value)]),
        rest: &'a OnceCell<Value>,
    ) -> &'a Value {
        match self {
            Given::Positional(index) => &args[*index],
            Given::Rest(range) => rest.get_or_init(|| Value::Tuple(args[range.clone()].to_vec())),
            Given::Keyword(index) => &kwargs[*index].1,
            Given::Default => param.default.as_ref().unwrap_or(&Value::None),
        }
    }
}

pub(crate) struct Binding<'a> {
    pub overload: &'a Overload,
    /// One for each parameter of [`Overload::params`].
    pub given: SmallVec<[Given; 8]>,
    /// False if an argument of unknown kind might select another overload, or none.
    pub certain: bool,
}

/// A call that binds to nothing, or whose overload then refuses its arguments.
pub(crate) struct Unbound<'a> {
    pub overload: Option<&'a Overload>,
    pub stop: Stop,
}

enum Mismatch<'a> {
    TooMany(usize),
    UnknownKeyword(&'a str),
    Twice(&'a Param),
    Missing(&'a Param),
    Type(&'a Param, Kind<'a>),
}

impl std::fmt::Display for Mismatch<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Mismatch::TooMany(extra) => {
                write!(f, "{extra} positional argument{} too many", if *extra == 1 { "" } else { "s" })
            }
            Mismatch::UnknownKeyword(name) => write!(f, "no keyword `{name}`"),
            Mismatch::Twice(param) => write!(f, "`{}` is given twice", param.name),
            Mismatch::Missing(param) => write!(f, "`{}` is missing", param.name),
            Mismatch::Type(param, kind) => {
                write!(f, "`{}` takes {}, not {}", param.name, param.written, kind.describe())
            }
        }
    }
}

impl<'a> Arguments<'a> {
    fn kind(&self, given: &Given, param: &'a Param) -> Kind<'a> {
        match (given, &param.default) {
            (Given::Positional(index), _) => self.positional[*index],
            (Given::Keyword(index), _) => self.keywords[*index].1,
            (Given::Rest(range), _) => Kind {
                items: Items::of(self.positional[range.clone()].iter().copied()),
                ..Kind::of_class(Class::Tuple)
            },
            (Given::Default, default) => default.as_ref().map(Kind::of).unwrap_or_default(),
        }
    }

    /// Binds to the signature of a plain Python function, or says why that fails.
    pub(super) fn bind_to(&self, signature: &'a Signature) -> Result<SmallVec<[Given; 8]>, String> {
        self.fit(signature, false, true).map(|(given, _)| given).map_err(|mismatch| mismatch.to_string())
    }

    /// Python's rules for binding, then each argument against its type. Also tells whether the fit is certain.
    fn fit(
        &self,
        signature: &'a Signature,
        variadic_keyword: bool,
        with_stand_ins: bool,
    ) -> Result<(SmallVec<[Given; 8]>, bool), Mismatch<'a>> {
        let (count, mut next) = (self.positional.len(), 0);
        let mut given: SmallVec<[Given; 8]> = SmallVec::new();
        for param in &signature.params {
            let taken = match param.passing {
                Passing::KeywordOnly => 0,
                Passing::Variadic => count - next,
                _ => (count - next).min(1),
            };
            given.push(match taken {
                0 => Given::Default,
                1 => Given::Positional(next),
                _ => Given::Rest(next..count),
            });
            next += taken;
        }
        if next < count {
            return Err(Mismatch::TooMany(count - next));
        }
        for (index, &(name, _)) in self.keywords.iter().enumerate() {
            let by_name = |&position: &usize| match signature.params[position].passing {
                Passing::PositionalOnly => false,
                Passing::Variadic => variadic_keyword,
                _ => true,
            };
            let position = signature.position(name).filter(by_name).ok_or(Mismatch::UnknownKeyword(name))?;
            if std::mem::replace(&mut given[position], Given::Keyword(index)) != Given::Default {
                return Err(Mismatch::Twice(&signature.params[position]));
            }
        }
        let mut certain = true;
        for (given, param) in given.iter_mut().zip(&signature.params) {
            let mut check = |kind: Kind<'a>| match param.accepted.admits(&kind) {
                Some(false) if with_stand_ins && may_stand_in(param, &kind) => {
                    certain &= kind.shape.is_some() && kind.dtype.is_some();
                    Ok(())
                }
                Some(false) => Err(Mismatch::Type(param, kind)),
                verdict => {
                    certain &= verdict.is_some();
                    Ok(())
                }
            };
            match given {
                Given::Default if param.default.is_some() => {}
                // To the overload parser a variadic parameter is an ordinary one, which needs a value.
                Given::Default if param.passing == Passing::Variadic && !variadic_keyword => *given = Given::Rest(0..0),
                Given::Default => return Err(Mismatch::Missing(param)),
                Given::Rest(range) => self.positional[range.clone()].iter().try_for_each(|&kind| check(kind))?,
                _ => check(self.kind(given, param))?,
            }
        }
        Ok((given, certain))
    }
}

fn may_stand_in(param: &Param, kind: &Kind) -> bool {
    kind.is(Class::Tensor)
        && kind.shape.is_none_or(<[usize]>::is_empty)
        && kind.dtype.map_or(!param.stand_ins.is_empty(), |dtype| param.stand_ins.contains(dtype))
}

/// The first overload that the arguments fit, or else that they fit with tensors of rank 0 for numbers. If it then
/// fails, no other is tried.
pub(crate) fn bind<'a>(api: &'a Api, arguments: Arguments<'a>) -> Result<Binding<'a>, Unbound<'a>> {
    let attempts = [false, true].into_iter().flat_map(|lenient| api.overloads.iter().map(move |it| (it, lenient)));
    for (overload, with_stand_ins) in attempts {
        if let Ok((given, certain)) = arguments.fit(&overload.signature, overload.variadic_keyword, with_stand_ins) {
            let refuse =
                |reason| Unbound { overload: Some(overload), stop: overload.class(Fault::Binding).because(reason) };
            return rebind(Binding { overload, given, certain }, arguments).map_err(refuse);
        }
    }
    let tried = api.overloads.iter().filter_map(|overload| {
        let mismatch = arguments.fit(&overload.signature, overload.variadic_keyword, true).err()?;
        Some(format!("\n  {} {}: {mismatch}", overload.name, overload.signature))
    });
    let reason = format!("no overload of {} fits{}", api.name, tried.collect::<String>());
    // Only a lone signature can have a class of its own for this.
    let class =
        if let [only] = api.overloads.as_slice() { only.class(Fault::Binding) } else { crate::Exception::TypeError };
    Err(Unbound { overload: None, stop: class.because(reason) })
}

/// A callback gets the raw arguments, so its own names and defaults apply.
fn rebind<'a>(binding: Binding<'a>, arguments: Arguments<'a>) -> Result<Binding<'a>, String> {
    let overload = binding.overload;
    if let Some(callback) = &overload.callback {
        let (given, certain) = (arguments.fit(callback, false, false)).map_err(|mismatch| {
            format!("`{}` fits, but its callback {callback} does not: {mismatch}", overload.name)
        })?;
        return Ok(Binding { overload, given, certain: certain && binding.certain });
    }
    for ((given, param), doomed) in binding.given.iter().zip(&overload.signature.params).zip(&overload.doomed) {
        let class = (*given != Given::Default).then(|| arguments.kind(given, param).class).flatten();
        if let Some(class) = class.filter(|&class| doomed.contains(class)) {
            return Err(format!(
                "a {} selects `{}`, whose `{}` then refuses it",
                class.name(),
                overload.name,
                param.name
            ));
        }
    }
    Ok(binding)
}
