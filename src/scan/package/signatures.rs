//! Calls that bind to other parameters, or to none, on another release.

use crate::scan::comparison::{Comparison, changed_in};
use crate::scan::finding::{Basis, Behaviour, Doubt, Finding, FindingKind};
use crate::scan::uses::{Guard, PackageCall};
use crate::spec::Version;
use crate::spec::package::Parameters;

/// The arguments that a call shows.
pub(in crate::scan) struct Passed<'a> {
    /// How many are positional, up to the first that is unpacked.
    pub positional: usize,
    pub keywords: Vec<&'a str>,
    /// Whether `*` or `**` may pass more.
    pub is_open: bool,
}

impl<'a> Passed<'a> {
    pub fn of(call: &'a PackageCall) -> Self {
        let (args, keywords) = (&call.syntax.arguments.args, &call.syntax.arguments.keywords);
        let positional = args.iter().take_while(|argument| !argument.is_starred_expr()).count();
        let named: Vec<&str> = keywords.iter().filter_map(|keyword| keyword.arg.as_deref()).collect();
        Passed { positional, is_open: positional < args.len() || named.len() < keywords.len(), keywords: named }
    }

    fn fills(&self, parameters: &Parameters, name: &str) -> bool {
        self.keywords.contains(&name) || parameters.position(name).is_some_and(|place| place < self.positional)
    }

    fn missing(&self, parameters: &Parameters) -> Option<&'static str> {
        let required = parameters.named().filter(|parameter| parameter.default.is_none() && !self.is_open);
        required.map(|parameter| parameter.name).find(|name| !self.fills(parameters, name))
    }
}

#[derive(PartialEq)]
enum Mismatch<'a> {
    Keyword(&'a str),
    TooMany,
    Twice(&'a str),
    Required(&'static str),
    Shifted(usize),
    Default(&'static str),
    /// The keyword has no parameter of its own any more, and `**kwargs` gets it.
    Swallowed(&'a str),
}

fn takes(parameters: &Parameters, keyword: &str) -> bool {
    parameters.more_keywords || parameters.get(keyword).is_some()
}

fn is_same_default(old: &str, new: &str) -> bool {
    let numbers = old.parse::<f64>().ok().zip(new.parse::<f64>().ok());
    // Options are read without regard to case.
    old.eq_ignore_ascii_case(new) || old.contains('?') || new.contains('?') || numbers.is_some_and(|(a, b)| a == b)
}

/// The gravest way in which a call that was written for `old` fares otherwise with `new`.
fn mismatch<'a>(passed: &Passed<'a>, old: &Parameters, new: &Parameters) -> Option<Mismatch<'a>> {
    let keywords = || passed.keywords.iter().copied();
    let has_room = |it: &Parameters| it.more_positional || passed.positional <= it.positional.len();
    let is_doubled = |it: &Parameters, keyword| it.position(keyword).is_some_and(|place| place < passed.positional);
    let is_shifted = |&place: &usize| {
        let Some((was, is)) = old.positional.get(place).zip(new.positional.get(place)) else { return false };
        // With neither name elsewhere, the parameter was only renamed.
        was.name != is.name && (new.get(was.name).is_some() || old.get(is.name).is_some())
    };
    let changed_defaults = || {
        let relied_on = old.named().filter(|it| !passed.is_open && !passed.fills(old, it.name));
        let both = relied_on.filter_map(|it| Some((it.name, it.default?, new.get(it.name)?.default?)));
        both.filter(|(_, was, is)| !is_same_default(was, is))
    };
    let lost = keywords().find(|keyword| takes(old, keyword) && !takes(new, keyword));
    lost.map(Mismatch::Keyword)
        .or_else(|| (has_room(old) && !has_room(new)).then_some(Mismatch::TooMany))
        .or_else(|| keywords().find(|it| is_doubled(new, it) && !is_doubled(old, it)).map(Mismatch::Twice))
        .or_else(|| {
            passed
                .missing(new)
                .filter(|_| passed.missing(old).is_none() && !old.more_positional)
                .map(Mismatch::Required)
        })
        .or_else(|| (0..passed.positional).find(is_shifted).map(Mismatch::Shifted))
        .or_else(|| keywords().find(|it| old.get(it).is_some() && new.get(it).is_none()).map(Mismatch::Swallowed))
        .or_else(|| {
            changed_defaults()
                .min_by_key(|(_, was, is)| [*was, *is].contains(&"None"))
                .map(|it| Mismatch::Default(it.0))
        })
}

pub(in crate::scan) fn finding(
    call: &PackageCall,
    all: &[Option<Parameters>],
    comparison: &Comparison,
) -> Option<Finding> {
    if all.iter().all(|one| *one == all[0]) {
        return None;
    }
    let (passed, releases) = (Passed::of(call), comparison.releases());
    let known = || releases.iter().zip(all).filter_map(|(&release, one)| Some((release, one.as_ref()?)));
    let fits = |(_, it): &(Version, &Parameters)| {
        passed.keywords.iter().all(|key| takes(it, key)) && passed.missing(it).is_none()
    };
    let (home, old) =
        if comparison.is_upgrade() { (releases[0], all[0].as_ref()?) } else { known().find(fits).or(known().next())? };
    let departures = known().filter_map(|(release, new)| Some((release, new, mismatch(&passed, old, new)?)));
    let (target, new, found) =
        departures.min_by_key(|(.., it)| matches!(it, Mismatch::Default(_) | Mismatch::Swallowed(_)))?;

    let default = |it: &Parameters, name| it.get(name).and_then(|parameter| parameter.default).unwrap_or_default();
    let [before, after] = match found {
        Mismatch::Keyword(name) | Mismatch::Swallowed(name) => {
            [format!("takes `{name}`"), format!("has no parameter `{name}`")]
        }
        Mismatch::TooMany => {
            [format!("takes {} by position", passed.positional), format!("takes at most {}", new.positional.len())]
        }
        Mismatch::Twice(name) => [format!("gets `{name}` by keyword"), format!("gets `{name}` by position as well")],
        Mismatch::Required(name) => ["takes these arguments".to_owned(), format!("also requires `{name}`")],
        Mismatch::Shifted(place) => {
            [old, new].map(|it| format!("takes argument {} as `{}`", place + 1, it.positional[place].name))
        }
        Mismatch::Default(name) => [old, new].map(|it| format!("defaults to `{name}={}`", default(it, name))),
    };
    let is_silent = matches!(found, Mismatch::Shifted(_) | Mismatch::Default(_));
    let kind = if is_silent { FindingKind::Silent } else { comparison.failure(home, target) };
    let release = changed_in(home, target, |release| {
        call.callee
            .parameters_at(release, call.mode)
            .is_none_or(|between| mismatch(&passed, old, &between).as_ref() != Some(&found))
    });
    let sides = [Behaviour::new(home, before), Behaviour::new(target, after)];
    let mut finding = Finding::new(call.api(), Basis::Signature, kind, release, sides);
    match found {
        Mismatch::Keyword(name) => {
            let successor = old.position(name).and_then(|place| new.positional.get(place));
            let successor = successor.filter(|parameter| old.get(parameter.name).is_none());
            finding.summary = successor.map(|it| format!("`{}` is in the place of `{name}`.", it.name));
        }
        Mismatch::Swallowed(_) => {
            finding.doubt(Doubt::Arguments("its `**kwargs` refuses or ignores the keyword".to_owned()))
        }
        Mismatch::Default(name) => {
            finding.suggestion = Some(format!("{name}={}", default(old, name)));
            if [default(old, name), default(new, name)].contains(&"None") {
                finding.doubt(Doubt::Arguments("`None` does not stand for the other default".to_owned()));
            }
        }
        _ => {}
    }
    if call.guard.covers(if is_silent { Guard::RELEASE } else { Guard::CALL }) {
        finding.doubt(Doubt::Guarded);
    }
    Some(finding)
}
