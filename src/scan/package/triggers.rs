//! Matches uses of MindSpore against the triggers of the notes.

use ruff_text_size::Ranged;

use super::signatures::Passed;
use crate::scan::comparison::Comparison;
use crate::scan::finding::{Basis, Behaviour, Doubt, Finding, FindingKind};
use crate::scan::route::{Route, Step, qualified};
use crate::scan::types::{Call, Type};
use crate::scan::uses::{Guard, NameUse, PackageCall};
use crate::spec::Version;
use crate::spec::notes::Note;
use crate::spec::package::{Item, Package, Parameters};
use crate::spec::trigger::{Effect, Pattern, Shape, Trigger};

/// A note whose change lies between the releases compared.
pub(in crate::scan) struct Crossed<'a> {
    note: &'a Note,
    trigger: &'a Trigger,
    kind: FindingKind,
    home: Version,
    target: Version,
    calls: Vec<Subject<'a>>,
    reads: Vec<Subject<'a>>,
}

/// What a trigger names, as the release that the code is written for has it.
enum Subject<'a> {
    Function(Item),
    /// A constructor is the member `__init__`.
    Member {
        class: &'static str,
        name: &'a str,
    },
}

impl<'a> Subject<'a> {
    fn new(api: &'a str, package: Package) -> Option<Self> {
        let resolve = |api: &str| package.resolve(&qualified(api)).item();
        match (api.rsplit_once('.').and_then(|(owner, name)| Some((resolve(owner)?, name))), resolve(api)) {
            (Some((Item::Class(class), name)), _) => Some(Subject::Member { class, name }),
            (_, Some(Item::Class(class))) => Some(Subject::Member { class, name: "__init__" }),
            (_, function) => function.map(Subject::Function),
        }
    }

    fn is(&self, route: &Route, release: Version, place: usize) -> bool {
        let (class, name) = match self {
            Subject::Function(function) => return route.found()[place].item() == Some(*function),
            Subject::Member { class, name } => (class, *name),
        };
        let owner = match (route.step(), route.found()[place].item()) {
            (Step::Attribute(owner, taken), _) if **taken == *name => owner.found()[place].item(),
            (_, found @ Some(Item::Class(_))) if name == "__init__" => found,
            (_, found @ Some(Item::Instance(_))) if name == "__call__" => found,
            _ => None,
        };
        matches!(owner, Some(Item::Class(it) | Item::Instance(it)) if Package::at(release).lineage(it).any(|base| base == *class))
    }
}

/// None where the code does not tell.
fn fits(pattern: &Pattern, value: &Type, text: Option<&str>) -> Option<bool> {
    let one = |shape: &Shape| match (shape, value) {
        (Shape::Any, _) => Some(true),
        (Shape::Mentions(word), _) if text.is_some_and(|text| text.contains(word)) => Some(true),
        // Where the argument is a variable, only its definition would tell.
        (Shape::Mentions(_), _) => text.filter(|text| text.contains(['.', '{', '[', '(', '"', '\''])).map(|_| false),
        (_, Type::Unknown | Type::Input { .. } | Type::Release | Type::Foreign | Type::Imported(_)) => None,
        (Shape::Text(wanted), Type::Str(given)) => given.as_ref().map(|given| **given == **wanted),
        (Shape::Int(wanted), Type::Int(given)) => given.map(|given| given == *wanted),
        (Shape::Bool(wanted), Type::Bool(given)) => given.map(|given| given == *wanted),
        (Shape::Str, Type::Str(_))
        | (Shape::Sequence, Type::Sequence(_))
        | (Shape::Dict, Type::Container)
        | (Shape::Tensor, Type::Tensor(_))
        | (Shape::Array, Type::Array(_))
        | (Shape::Object, Type::Object(_) | Type::Any(_) | Type::Instance(_)) => Some(true),
        _ => Some(false),
    };
    let verdicts: Vec<Option<bool>> = pattern.0.iter().map(one).collect();
    if verdicts.contains(&Some(true)) { Some(true) } else { verdicts.into_iter().try_fold(false, |_, verdict| verdict) }
}

fn argument<'c>(call: &'c Call, parameters: Option<&Parameters>, name: &str) -> Option<&'c Type> {
    call.argument(parameters.and_then(|it| it.position(name)).unwrap_or(usize::MAX), name)
}

impl<'a> Crossed<'a> {
    pub fn new(note: &'a Note, comparison: &Comparison) -> Option<Self> {
        let (trigger, releases) = (note.trigger.as_ref()?, comparison.releases());
        let (first, last) = (*releases.first()?, *releases.last()?);
        let (older, newer) = (first.min(last), first.max(last));
        if older >= note.release || note.after.map_or(newer < note.release, |after| newer <= after) {
            return None;
        }
        let (home, target) = match trigger.effect {
            Effect::Silent => (first, last),
            Effect::Breaks => (older, newer),
            Effect::Added => (newer, older),
        };
        if older == newer || (comparison.is_upgrade() && home != first) {
            return None;
        }
        let kind =
            if trigger.effect == Effect::Silent { FindingKind::Silent } else { comparison.failure(home, target) };
        let subjects =
            |apis: &'a [String]| apis.iter().filter_map(|api| Subject::new(api, Package::at(home))).collect();
        Some(Crossed {
            note,
            trigger,
            kind,
            home,
            target,
            calls: subjects(&trigger.calls),
            reads: subjects(&trigger.reads),
        })
    }

    fn names(&self, subjects: &[Subject], route: &Route, releases: &[Version]) -> bool {
        let place = if releases[0] == self.home { 0 } else { releases.len() - 1 };
        subjects.iter().any(|subject| subject.is(route, self.home, place))
    }

    pub fn read(&self, used: &NameUse, releases: &[Version]) -> Option<Finding> {
        self.names(&self.reads, &used.route, releases).then(|| self.finding(used.route.api(), used.guard))
    }

    pub fn call(&self, call: &PackageCall, releases: &[Version], source: &str) -> Option<Finding> {
        if !self.names(&self.calls, &call.callee, releases) || (self.trigger.result_used && call.is_statement) {
            return None;
        }
        let (parameters, is_open) = (call.callee.parameters_at(self.home, call.mode), Passed::of(call).is_open);
        let given = |name: &str| argument(&call.arguments, parameters.as_ref(), name);
        let is_keyword = |name: &String| call.arguments.keywords.iter().any(|keyword| **keyword == **name);
        if !self.trigger.passes_any.is_empty() && !self.trigger.passes_any.iter().any(is_keyword) {
            return None;
        }
        let mut doubts = Vec::new();
        let mut require = |holds: Option<bool>, what: String| {
            doubts.extend(holds.is_none().then_some(what));
            (holds != Some(false)).then_some(())
        };
        for (name, pattern) in &self.trigger.passes {
            let place = parameters.as_ref().and_then(|it| it.position(name)).unwrap_or(usize::MAX);
            let text = call.syntax.arguments.find_argument_value(name, place).map(|value| &source[value.range()]);
            require(fits(pattern, given(name)?, text), format!("`{name}` is {pattern}"))?;
        }
        for (name, pattern) in &self.trigger.unless {
            let holds = given(name).map_or(Some(false), |value| fits(pattern, value, None));
            require(holds.map(|it| !it), format!("`{name}` is not {pattern}"))?;
        }
        for name in &self.trigger.omits {
            let is_omitted = given(name).is_none();
            require((!is_omitted || !is_open).then_some(is_omitted), format!("`{name}` is left out"))?;
        }
        let constructor = call.callee.owner().and_then(Route::owner).and_then(|class| class.at(self.home).item());
        let constructor = constructor.and_then(|class| Package::at(self.home).parameters(class));
        for (name, pattern) in &self.trigger.made_with {
            let holds = call.made_with.as_ref().and_then(|made| {
                argument(made, constructor.as_ref(), name).map_or(Some(false), |value| fits(pattern, value, None))
            });
            require(holds, format!("it was made with a `{name}` that is {pattern}"))?;
        }
        let mut finding = self.finding(call.api(), call.guard);
        if call.is_guess {
            finding.doubt(Doubt::Receiver(call.callee.owner()?.api().to_owned()));
        }
        doubts.into_iter().for_each(|what| finding.doubt(Doubt::Circumstance(what)));
        Some(finding)
    }

    fn finding(&self, api: &str, guard: Guard) -> Finding {
        let Crossed { note, trigger, home, target, .. } = *self;
        let side = |release| Behaviour::new(release, note.outcome_on(release).unwrap_or_default());
        let mut finding = Finding::new(api, Basis::Note, self.kind, note.release, [side(home), side(target)]);
        finding.summary = Some(note.summary.clone());
        finding.example = Some(format!("the program of `sporecheck notes {}`", note.id));
        trigger.condition.iter().for_each(|what| finding.doubt(Doubt::Circumstance(what.clone())));
        if [home, target].iter().any(|&end| note.after.is_some_and(|after| after < end && end < note.release)) {
            finding.doubt(Doubt::Undated);
        }
        if trigger.rare {
            finding.set_aside();
        }
        if guard.covers(if self.kind == FindingKind::Silent { Guard::RELEASE } else { Guard::CALL }) {
            finding.doubt(Doubt::Guarded);
        }
        finding
    }
}
