//! Conformance runs: the reference against a live target or a recording.

pub(crate) mod excuse;
mod foretold;
mod judge;
mod ledger;
mod live;
mod observer;
mod presence;
pub(crate) mod proof;
pub(crate) mod results;
mod scope;
mod slips;
mod tally;
pub(crate) mod update;

use anyhow::Result;
use rayon::prelude::*;

pub(crate) use judge::Judge;
pub(crate) use live::{Campaign, in_parallel};
pub(crate) use observer::Observer;
pub(crate) use scope::Scope;

use self::results::ApiResult;
use self::tally::Tally;
use crate::call::Program;
use crate::recording::Recording;

/// Judges the recorded outcomes of `apis`, with one judge for each of the recording's builds that is to be checked.
pub(crate) fn replay(recording: &Recording, judges: &[(usize, Judge)], apis: &[&str]) -> Result<Vec<Vec<ApiResult>>> {
    let check = |api: &&str| -> Result<Vec<Option<ApiResult>>> {
        let cases = recording.cases(api)?;
        let on_build = |(build, judge): &(usize, Judge)| {
            let mut tally = Tally::new(judge, api);
            let in_scope = || {
                let recorded =
                    cases.iter().enumerate().filter_map(|(place, it)| Some((place, it, it.outcome(*build)?)));
                let is_wanted = |program: &Program| program.gradient.is_some() == judge.gradients;
                recorded.filter(move |(_, case, _)| is_wanted(&case.program) && judge.is_in_scope(&case.program))
            };
            tally.recall(|count| in_scope().take(count).map(|(place, case, _)| (place, case.program.clone())));
            for (place, case, observed) in in_scope() {
                if let Some(evaluation) = tally.admit(&case.program)? {
                    let verdict = tally.judge_case(place, &case.program, &evaluation, observed)?;
                    tally.count(place, &case.program, &evaluation, observed.clone(), verdict);
                }
            }
            Ok((judge.has(api)? && tally.result.cases > 0).then_some(tally.finish()?))
        };
        judges.iter().map(on_build).collect()
    };
    let by_api: Vec<_> = apis.par_iter().map(check).collect::<Result<_>>()?;
    Ok((0..judges.len()).map(|build| by_api.iter().filter_map(|results| results[build].clone()).collect()).collect())
}
