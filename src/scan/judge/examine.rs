//! Compares the trials of a call across releases, and says when and why they differ.

use std::sync::Arc;

use super::Judge;
use super::observation::{Difference, Observation, outline};
use super::portable;
use super::space::{DTYPE, RANK};
use super::survey::{self, Survey, Trial, observe};
use super::verdict::{Departure, Oddity, Verdict};
use crate::call::{Invocation, Program, Step, Term};
use crate::scan::comparison::{Comparison, boundary};
use crate::scan::finding::{Behaviour, Doubt, FindingKind};
use crate::scan::types::{Call, Type};
use crate::spec::schema::Change;
use crate::spec::{Cited, Selection, Version, releases};
use crate::{DType, Error, Mode, Reference, Value};

impl Judge {
    /// The surest way in which any release departs from the one that the call is written for.
    pub(super) fn strongest(&self, call: &Call, mode: Mode) -> Result<Option<Departure>, Error> {
        let Some(survey) = self.home_survey(call, mode) else { return Ok(None) };
        let home = survey.reference.profile().release;
        let mut strongest: Option<Departure> = None;
        for &release in self.releases.iter().filter(|&&release| release != home) {
            match self.departure_of(call, &survey, release)? {
                Some(certain) if certain.doubt.is_none() => return Ok(Some(certain)),
                Some(usual) if strongest.as_ref().is_none_or(|it| !it.only_with.is_empty()) => strongest = Some(usual),
                _ => {}
            }
        }
        Ok(strongest)
    }

    pub(super) fn examine(&self, call: &Call, mode: Mode) -> Result<Option<Verdict>, Error> {
        match self.home_survey(call, mode) {
            Some(survey) => self.departure(call, mode).map(|found| self.explain(call, &survey, &found)).transpose(),
            None => self.examine_binding(call, mode),
        }
    }

    /// For a call of which no trial returns, binding may still show that it stops working.
    fn examine_binding(&self, call: &Call, mode: Mode) -> Result<Option<Verdict>, Error> {
        let Comparison::Upgrade(from, to) = self.comparison else { return Ok(None) };
        let binds = |release| survey::binds(&*self.reference(release, mode)?, call);
        if binds(from)? != Some(true) || binds(to)?.is_some() {
            return Ok(None);
        }
        let behaviour = |release, does: &str| Behaviour { release, does: does.to_owned() };
        Ok(Some(Verdict {
            kind: FindingKind::Breaks,
            doubt: Some(Doubt::Circumstance("the call returns on the old release".to_owned())),
            release: boundary(from, to, |release| Ok::<_, Error>(binds(release)?.is_some()))?,
            summary: None,
            example: None,
            before: behaviour(from, "takes these arguments"),
            after: behaviour(to, "refuses them"),
            rewrite: None,
            suggestion: None,
        }))
    }

    fn departure_of(&self, call: &Call, survey: &Survey, release: Version) -> Result<Option<Departure>, Error> {
        let target = self.reference(release, survey.reference.profile().mode)?;
        let found = depart(call, survey, target.clone())?;
        // A change that could not be dated may have come as early as the start of its range.
        let [early_home, early_target] =
            [&survey.reference, &target].map(|known| self.selecting(Selection { early: true, ..known.selection }));
        let (early_home, early_target) = (early_home?, early_target?);
        match found {
            Some(mut departure) if departure.doubt.is_none() => {
                let [before, after] = [early_home, early_target]
                    .map(|early| observe(&early, call, &survey.space, &survey.trials[departure.witness].point));
                if before?.difference(&after?).is_none() {
                    departure.doubt = Some(Doubt::Undated);
                }
                Ok(Some(departure))
            }
            None if changes(&early_target, call)? != changes(&target, call)? => {
                let found = depart(call, survey, early_target)?;
                Ok(found.map(|departure| Departure {
                    doubt: departure.doubt.clone().or(Some(Doubt::Undated)),
                    ..departure
                }))
            }
            other => Ok(other),
        }
    }

    fn explain(&self, call: &Call, survey: &Survey, departure: &Departure) -> Result<Verdict, Error> {
        let (target, witness, difference) =
            (&departure.target, &survey.trials[departure.witness], departure.difference);
        let (home, release, mode) =
            (survey.reference.profile().release, target.profile().release, target.profile().mode);
        let look = |reference: &Reference| observe(reference, call, &survey.space, &witness.point);
        let (now, arguments) = (look(target)?, survey.space.arguments(&witness.point));
        let is_apart = |a: &Observation, b: &Observation| {
            a.difference(b).or(b.difference(a)).is_some_and(|it| it != Difference::Aliasing || it == difference)
        };
        let changed_in = boundary(home, release, |release| {
            Ok::<_, Error>(is_apart(&now, &look(&*self.reference(release, mode)?)?))
        })?;

        let first_with_change = self.reference(changed_in, mode)?;
        let mut causes = self.changes_behind(&first_with_change, call, &arguments)?;
        causes.retain(|(_, change)| change.release == changed_in);
        let with_change = look(&first_with_change)?;
        let mut cause = None;
        for &(cited, change) in causes.iter().rev() {
            let without = self.selecting(Selection { without: Some(cited), ..first_with_change.selection });
            // Other changes may build on this one, so that the spec does not resolve without it.
            let undone = without.and_then(|without| look(&without));
            if undone.is_ok_and(|undone| is_apart(&undone, &with_change)) {
                cause = Some(change);
                break;
            }
        }

        let describe = |release, seen: &Observation, other| Behaviour {
            release,
            does: seen.describe(other, difference, &arguments),
        };
        let mut sides = [describe(home, &witness.observation, &now), describe(release, &now, &witness.observation)];
        let is_addition = matches!(self.comparison, Comparison::Support(_)) && release < home;
        if is_addition {
            sides.reverse();
        }
        let [before, after] = sides;
        let own =
            changes(target, call)?.iter().map(|&cited| self.catalog.change(cited)).collect::<Result<Vec<_>, _>>()?;
        let templates: Vec<&str> =
            cause.into_iter().chain(own).filter_map(|change| change.portable.as_deref()).collect();
        let suggestion = cause.and_then(|change| change.portable.clone());
        Ok(Verdict {
            kind: match difference {
                Difference::Raises if is_addition => FindingKind::Added,
                Difference::Raises => FindingKind::Breaks,
                _ => FindingKind::Silent,
            },
            release: changed_in,
            summary: cause.map(|change| change.summary.clone()),
            example: Some(arguments.iter().map(outline).collect::<Vec<_>>().join(", ")),
            before,
            after,
            rewrite: match difference {
                Difference::Aliasing => None,
                _ => {
                    portable::find(call, survey, witness, &templates, &self.compared(mode)?, departure.doubt.is_none())?
                }
            },
            suggestion,
            doubt: departure.doubt.clone(),
        })
    }

    /// The changes that `reference` has to the rules, to the APIs that a composite calls, and last to the call's own.
    fn changes_behind(
        &self,
        reference: &Reference,
        call: &Call,
        arguments: &[Value],
    ) -> Result<Vec<(Cited, &Change)>, Error> {
        let mut program = Program::default();
        let mut args: Vec<Term> = arguments.iter().map(|argument| program.term(argument)).collect();
        let kwargs =
            call.keywords.iter().map(ToString::to_string).zip(args.split_off(call.positional_count())).collect();
        program.push(Step::Call(Invocation { api: call.api.to_string(), args, kwargs, attribute: false }));
        let mut behind = reference.selection.pick(releases()?.cited());
        let called = reference.evaluate(&program).map(|evaluation| evaluation.called).unwrap_or_default();
        let callees = called.into_iter().rev().map(|index| reference.api_at(index)).collect::<Result<Vec<_>, _>>()?;
        for &cited in callees.iter().flat_map(|api| &api.changes).chain(changes(reference, call)?) {
            behind.retain(|(known, _)| *known != cited);
            behind.push((cited, self.catalog.change(cited)?));
        }
        Ok(behind)
    }
}

fn changes<'r>(reference: &'r Reference, call: &Call) -> Result<&'r [Cited], Error> {
    Ok(survey::resolved(reference, &call.api)?.map_or(&[], |api| &api.changes))
}

fn depart(call: &Call, survey: &Survey, target: Arc<Reference>) -> Result<Option<Departure>, Error> {
    let compare = |trial: &Trial| {
        let difference = trial.observation.difference(&observe(&target, call, &survey.space, &trial.point)?);
        // Where the result becomes `x`, only another tensor can tell whether the old storage was changed.
        let is_hidden = difference == Some(Difference::Effect) && survey::rebinds(&call.api);
        Ok::<_, Error>(if is_hidden { Some(Difference::Aliasing) } else { difference })
    };
    let differences = survey.trials.iter().map(compare).collect::<Result<Vec<_>, _>>()?;
    let is_visible = |difference: &Option<Difference>| difference.is_some_and(|it| it != Difference::Aliasing);
    let differing = || survey.trials.iter().zip(&differences).enumerate().filter(|(_, (_, it))| it.is_some());
    let odd = |trial: &Trial| oddity(call, &survey.space.arguments(&trial.point));
    let Some((index, _)) = differing().min_by_key(|(_, (trial, it))| (odd(trial).is_some(), !is_visible(it))) else {
        return Ok(None);
    };
    let only_with = differing().map(|(_, (trial, _))| odd(trial)).collect::<Option<Vec<_>>>().unwrap_or_default();
    let visible: Vec<bool> = differences.iter().map(is_visible).collect();
    let condition = if !visible[index] {
        let shared = "the tensor has another name or a view";
        Some(
            if survey::rebinds(&call.api) { shared } else { "the result or its operand is later changed in place" }
                .to_owned(),
        )
    } else if visible.contains(&false) {
        Some(condition(call, survey, &visible))
    } else {
        let all_visible = |trials: &[Trial]| {
            trials.iter().try_fold(true, |all, trial| Ok::<_, Error>(all && is_visible(&compare(trial)?)))
        };
        let by_shape = differences[index] == Some(Difference::Raises) && !all_visible(&survey.other_shapes)?;
        let is_partial = by_shape || !all_visible(&survey.every_layout(call)?)?;
        is_partial.then(|| format!("the arguments have certain {}", if by_shape { "shapes" } else { "types" }))
    };
    let needs_write = differences[index] == Some(Difference::Aliasing) && !survey::rebinds(&call.api);
    // The first trial has the likeliest arguments.
    let doubt = condition.map(match (visible[index], visible[0]) {
        (false, _) => Doubt::Sharing,
        (true, true) => Doubt::Circumstance,
        (true, false) => Doubt::Arguments,
    });
    let only_with = if doubt.is_some() { only_with } else { Vec::new() };
    Ok(differences[index].map(|difference| Departure {
        target,
        witness: index,
        difference,
        doubt,
        needs_write,
        only_with,
    }))
}

/// What is unusual about the arguments that a trial chose for the call's unknown ones.
fn oddity(call: &Call, arguments: &[Value]) -> Option<Oddity> {
    const USUAL: [DType; 6] = [DType::Float32, DType::Float16, DType::Float64, DType::Int32, DType::Int64, DType::Bool];
    let is_arithmetic = call.api.ends_with("__") && !call.api.ends_with("item__") && !call.api.ends_with("__init__");
    let named: Vec<DType> = (call.arguments.iter())
        .filter_map(|given| if let Type::Tensor(known) | Type::Array(known) = given { known.dtype } else { None })
        .collect();
    call.arguments.iter().zip(arguments).find_map(|(given, chosen)| match (given, chosen) {
        (Type::Unknown | Type::Input { .. }, Value::Tuple(_)) if is_arithmetic => Some(Oddity::Sequence),
        (_, Value::Tensor(tensor)) => {
            Some(tensor.dtype()).filter(|it| !USUAL.contains(it) && !named.contains(it)).map(Oddity::DType)
        }
        _ => None,
    })
}

/// Words for the choices under which trials differ, one clause for each variable that matters.
fn condition(call: &Call, survey: &Survey, differs: &[bool]) -> String {
    let (space, base) = (&survey.space, &survey.trials[0].point);
    let clause = |variable: usize| {
        let on_axis =
            |trial: &Trial| trial.point.iter().zip(base).enumerate().all(|(other, (a, b))| other == variable || a == b);
        let line: Vec<_> = survey.trials.iter().zip(differs).filter(|(trial, _)| on_axis(trial)).collect();
        let matters = line.iter().any(|(_, differs)| **differs) && line.iter().any(|(_, differs)| !**differs);
        let subject = match variable {
            _ if !matters => return None,
            DTYPE => "the dtype".to_owned(),
            RANK => "the rank".to_owned(),
            _ => argument_name(call, space.argument_of(variable)),
        };
        let word = |trial: &Trial| match variable {
            DTYPE => space.dtype(&trial.point).to_string(),
            RANK => space.rank(&trial.point).to_string(),
            _ => outline(&space.arguments(&trial.point)[space.argument_of(variable)]),
        };
        let mut words: Vec<String> =
            line.into_iter().filter(|(_, differs)| **differs).map(|(trial, _)| word(trial)).collect();
        words.dedup();
        Some(format!("{subject} is {}{}", if variable > RANK { "like " } else { "" }, words.join(" | ")))
    };
    let clauses: Vec<String> = (0..base.len()).filter_map(clause).collect();
    if clauses.is_empty() {
        "the arguments have certain values".to_owned()
    } else {
        clauses.join(if differs[0] { " and " } else { ", or " })
    }
}

fn argument_name(call: &Call, index: usize) -> String {
    call.keyword(index).map_or_else(
        || format!("argument {}", index + usize::from(!call.has_receiver())),
        |keyword| format!("`{keyword}`"),
    )
}
