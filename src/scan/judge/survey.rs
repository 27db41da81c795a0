//! Finds the concrete forms of a call on which one release returns, and from them the type of its result.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::observation::Observation;
use super::space::{DTYPE, EXTENT, FIRST_ARGUMENT, MAX_RANK, Point, RANK, Space, is_argument};
use crate::call::{is_assignment, plain_operator};
use crate::kind::{Class, Items, Kind};
use crate::reference::Member;
use crate::reference::bind::{Arguments, bind};
use crate::reference::{Api, Overload};
use crate::scan::types::{Call, Layout, Type};
use crate::{Error, Outcome, Reference, Value};

/// How many points are tried in search of the first that returns.
const SEARCH_LIMIT: usize = 100;
/// Unknown arguments are tried in every combination if there are at most this many.
const COMBINATION_LIMIT: usize = 27;
/// Ints up to this size may be axes and are kept. Larger ones are lengths or operands, and are taken as unknown.
const SMALL_INT: u64 = 8;
/// Bounds the product of a call's ints, and so the size of what it can make.
const MAX_VOLUME: usize = 512;

pub(super) struct Trial {
    pub point: Point,
    pub observation: Observation,
}

pub(super) struct Survey {
    pub reference: Arc<Reference>,
    pub space: Space,
    /// Each returns. The first is the base, around which the others vary.
    pub trials: Vec<Trial>,
    /// The base with other extents. Axes of length 1 show that `squeeze` works, but hide that `transpose` changed.
    pub other_shapes: Vec<Trial>,
    pub result: Type,
}

/// The call with nothing in it that would make a trial costly.
pub(super) fn scaled_down(call: &Call) -> Call {
    fn scale(given: &Type, volume: &mut usize) -> Type {
        match given {
            Type::Int(Some(value)) => match volume.saturating_mul(value.unsigned_abs().clamp(1, SMALL_INT) as usize) {
                larger if value.unsigned_abs() <= SMALL_INT && larger <= MAX_VOLUME => {
                    *volume = larger;
                    given.clone()
                }
                _ => Type::Int(None),
            },
            Type::Float(Some(bits))
                if *bits != 0 && !(0.25..=SMALL_INT as f64).contains(&f64::from_bits(*bits).abs()) =>
            {
                Type::Float(None)
            }
            Type::Sequence(sequence) if sequence.exact => {
                Type::sequence(sequence.is_list, sequence.items.iter().map(|item| scale(item, volume)).collect())
            }
            Type::Sequence(sequence) => Type::repeated(sequence.is_list, sequence.item().without_value()),
            Type::Tensor(layout) => Type::Tensor(Layout { is_parameter: false, ..*layout }),
            Type::Imported(_) | Type::Package(_) | Type::Object(_) | Type::Any(_) | Type::Release => Type::Unknown,
            Type::Module(_) | Type::Function(_) | Type::Method(_) | Type::Class(_) | Type::Instance(_) => Type::Unknown,
            Type::Super(_) | Type::Foreign | Type::Container => Type::Unknown,
            other => other.clone(),
        }
    }
    let mut volume = 1;
    Call { arguments: call.arguments.iter().map(|argument| scale(argument, &mut volume)).collect(), ..call.clone() }
}

fn volume(arguments: &[Type]) -> usize {
    let of = |argument: &Type| match argument {
        Type::Int(Some(value)) => (*value).max(1) as usize,
        Type::Sequence(sequence) => volume(&sequence.items),
        _ => 1,
    };
    arguments.iter().map(of).product()
}

/// The API that Python calls: without an in-place special method, it falls back on the plain one.
pub(super) fn resolved<'r>(reference: &'r Reference, name: &str) -> Result<Option<&'r Api>, Error> {
    match plain_operator(name) {
        Some(plain) if !matches!(reference.member(name)?, Member::Modelled(_)) => reference.api(&plain),
        _ => reference.api(name),
    }
}

/// Whether the result takes the place of the receiver, as in `x += y` and `x[i] = y`.
pub(super) fn rebinds(name: &str) -> bool {
    is_assignment(name) || plain_operator(name).is_some()
}

pub(super) fn apply(reference: &Reference, call: &Call, arguments: &[Value]) -> Result<Outcome, Error> {
    let (positional, named) = arguments.split_at(call.positional_count());
    let keywords: Vec<(&str, Value)> = call.keywords.iter().map(AsRef::as_ref).zip(named.iter().cloned()).collect();
    let name = resolved(reference, &call.api)?.map_or(&*call.api, |api| &api.name);
    reference.apply(name, positional, &keywords)
}

pub(super) fn observe(reference: &Reference, call: &Call, space: &Space, point: &Point) -> Result<Observation, Error> {
    let arguments = space.arguments(point);
    Observation::of(apply(reference, call, &arguments), arguments)
}

fn kind(given: &Type) -> Kind<'static> {
    let class = match given {
        Type::Tensor(_) => Class::Tensor,
        Type::Array(_) => Class::Array,
        Type::None => Class::None,
        Type::Bool(_) => Class::Bool,
        Type::Int(_) => Class::Int,
        Type::Float(_) => Class::Float,
        Type::Str(_) => Class::Str,
        Type::DType(_) => Class::DType,
        Type::Sequence(sequence) => {
            let class = if sequence.is_list { Class::List } else { Class::Tuple };
            return Kind { items: Items::of(sequence.items.iter().map(kind)), ..Kind::of_class(class) };
        }
        _ => return Kind::default(),
    };
    Kind::of_class(class)
}

/// The first overload that arguments of these kinds may fit, and whether they surely do.
pub(super) fn bound<'r>(api: &'r Api, call: &Call, kinds: &[Kind]) -> Option<(&'r Overload, bool)> {
    let (positional, named) = kinds.split_at(call.positional_count());
    let keywords: Vec<(&str, Kind)> = call.keywords.iter().map(AsRef::as_ref).zip(named.iter().copied()).collect();
    let (overload, certain) = match bind(api, Arguments { positional, keywords: &keywords }) {
        Ok(binding) => (binding.overload, binding.certain),
        // With unknown arguments, a later overload may take what this one refuses.
        Err(unbound) if kinds.iter().any(|kind| kind.class.is_none() || kind.items.unknown) => {
            (unbound.overload?, false)
        }
        Err(_) => return None,
    };
    Some((api.overloads.iter().find(|known| std::ptr::eq(*known, overload))?, certain))
}

/// As [`bound`], from the types of the call alone.
pub(super) fn binds(reference: &Reference, call: &Call) -> Result<Option<bool>, Error> {
    let kinds: Vec<Kind> = call.arguments.iter().map(kind).collect();
    Ok(resolved(reference, &call.api)?.and_then(|api| bound(api, call, &kinds)).map(|(_, certain)| certain))
}

impl Survey {
    /// None if no form of the call was found that returns.
    pub fn new(reference: Arc<Reference>, call: &Call) -> Result<Option<Survey>, Error> {
        let Some(api) = resolved(&reference, &call.api)? else { return Ok(None) };
        if binds(&reference, call)?.is_none() {
            return Ok(None);
        }
        let space = Space::new(call, api, |dtype| reference.has_dtype(dtype), volume(&call.arguments));
        let mut survey =
            Survey { reference, space, trials: Vec::new(), other_shapes: Vec::new(), result: Type::Unknown };
        let Some(base) =
            survey.first_returning(call, survey.space.outward(survey.space.origin(), |_| true).take(SEARCH_LIMIT))?
        else {
            return Ok(None);
        };
        let mut points: BTreeSet<Point> = survey.space.neighbours(&base.point).collect();
        let mut start = survey.space.origin();
        start[..FIRST_ARGUMENT].copy_from_slice(&base.point[..FIRST_ARGUMENT]);
        let combinations = (FIRST_ARGUMENT..start.len()).map(|variable| survey.space.choices(variable));
        let mut in_step = Vec::new();
        if combinations.fold(1, usize::saturating_mul) <= COMBINATION_LIMIT {
            points.extend(survey.space.outward(start, is_argument).filter(|point| *point != base.point));
        } else {
            // Arguments that have to agree, as the two values of `select` do, cannot change one at a time.
            for point in survey.space.in_step(&base.point) {
                in_step.extend(survey.first_returning(call, [point].into_iter())?);
            }
        }
        survey.trials.push(base);
        for point in points {
            let trial = survey.first_returning(call, [point].into_iter())?;
            survey.trials.extend(trial);
        }
        survey.result = survey.result_type(&in_step);
        let extent = survey.trials[0].point[EXTENT];
        survey.other_shapes = survey.trials.extract_if(.., |trial| trial.point[EXTENT] != extent).collect();
        Ok(Some(survey))
    }

    fn first_returning(&self, call: &Call, points: impl Iterator<Item = Point>) -> Result<Option<Trial>, Error> {
        for point in points {
            let observation = observe(&self.reference, call, &self.space, &point)?;
            if observation.value().is_some() {
                return Ok(Some(Trial { point, observation }));
            }
        }
        Ok(None)
    }

    /// A returning trial for every dtype and rank that has one, and for each choice of argument that the base ruled out.
    pub fn every_layout(&self, call: &Call) -> Result<Vec<Trial>, Error> {
        const TRIES: usize = 12;
        let base = &self.trials[0].point;
        let mut trials = Vec::new();
        for (dtype, rank) in (0..self.space.choices(DTYPE))
            .flat_map(|dtype| (0..self.space.choices(RANK)).map(move |rank| (dtype, rank)))
        {
            let (mut like_base, mut start) = (base.clone(), self.space.origin());
            (like_base[DTYPE], like_base[RANK]) = (dtype, rank);
            start[..FIRST_ARGUMENT].copy_from_slice(&like_base[..FIRST_ARGUMENT]);
            let others = self.space.outward(start, is_argument).filter(|point| *point != like_base).take(TRIES);
            trials.extend(self.first_returning(call, std::iter::once(like_base.clone()).chain(others))?);
        }
        for variable in FIRST_ARGUMENT..base.len() {
            for choice in (0..self.space.choices(variable))
                .filter(|&choice| self.trials.iter().all(|it| it.point[variable] != choice))
            {
                let mut start = self.space.origin();
                start[variable] = choice;
                let points = self.space.outward(start, |other| other != variable && other != EXTENT);
                trials.extend(self.first_returning(call, points.take(SEARCH_LIMIT))?);
            }
        }
        Ok(trials)
    }

    /// What the results have in common, less what only seems so because few trials returned.
    fn result_type(&self, more: &[Trial]) -> Type {
        let results = self.trials.iter().chain(more).filter_map(|trial| trial.observation.value()).map(Type::of);
        let base = &self.trials[0].point;
        let is_pinned = |variable| {
            self.space.choices(variable) > 1 && self.trials.iter().all(|trial| trial.point[variable] == base[variable])
        };
        let keep_dtype = !is_pinned(DTYPE);
        let may_take_higher_ranks = is_pinned(RANK) && self.space.rank(base) == MAX_RANK;
        let keep_rank = !self.space.hides_rank && !may_take_higher_ranks;
        forget(&results.reduce(|all, result| all.join(&result)).unwrap_or_default(), keep_dtype, keep_rank)
    }
}

fn forget(result: &Type, keep_dtype: bool, keep_rank: bool) -> Type {
    let less = |layout: &Layout| Layout {
        dtype: layout.dtype.filter(|_| keep_dtype),
        rank: layout.rank.filter(|_| keep_rank),
        floating: layout.is_floating() && (!keep_dtype || layout.dtype.is_none()),
        is_parameter: false,
    };
    match result {
        Type::Tensor(layout) => Type::Tensor(less(layout)),
        Type::Array(layout) => Type::Array(less(layout)),
        Type::Sequence(sequence) => {
            let items = sequence.items.iter().map(|item| forget(item, keep_dtype, keep_rank)).collect();
            Type::Sequence(crate::scan::types::Sequence { items, ..sequence.clone() })
        }
        other => other.clone(),
    }
}
