//! Rewrites an expectation file to accept a run. It edits the text, so the user's entries and comments stay as typed.

use std::ops::Range;

use indexmap::IndexMap;
use sporecheck_kernels::{DType, DTypeSet};

use super::results::{ApiResult, Failure, RunResult};
use crate::compare::Cause;
use crate::spec::DTypes;
use crate::spec::accepted::Accepted;
use crate::spec::expectations::Expectations;

/// Marks an entry as written here. Once its reason is edited, it is the user's.
pub(crate) const REASON: &str = "Not yet looked into";
const ACCEPTED: &str =
    "accepted:  # Written by --update-expect. A case that is not listed passed, and must go on passing.";
/// Other seeds meet errors somewhat larger than this one did. On this one, each case is held to its own.
const BOUND_MARGIN: f64 = 4.0;
/// A fault that shows in more dtypes than the floats are is not about the dtype.
const MAX_DTYPES: usize = 4;
/// In ULP: 1/64 of a float32. Past this a number is wrong, and not inaccurate, so its error says nothing of the next.
const MAX_BOUND: f64 = 131_072.0;

/// The dtypes of `failures`, unless they are too many to be the cause. Two of a category stand for all of it, as other
/// seeds will meet the rest.
fn dtypes(failures: &[&Failure]) -> Option<DTypes> {
    let names = failures.iter().flat_map(|failure| &failure.dtypes);
    let seen: DTypeSet = names.filter_map(|name| DType::from_name(name)).collect();
    let peers = |dtype: DType| seen.iter().filter(|other| other.category() == dtype.category()).count();
    let widened = DType::ALL.into_iter().filter(|&dtype| seen.contains(dtype) || peers(dtype) > 1).collect();
    let are_known = failures.iter().all(|it| it.cause != Cause::Missing && !it.dtypes.is_empty());
    (are_known && seen.iter().count() <= MAX_DTYPES).then_some(DTypes(widened))
}

/// The keys of one entry for `failures`, which have one cause.
fn entry(api: &str, failures: &[&Failure], gradients: bool) -> Vec<String> {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let first = failures[0];
    let overload = first.overload.as_ref().filter(|_| failures.iter().all(|it| it.overload == first.overload));
    let worst =
        failures.iter().try_fold(0.0, |worst, it| Some(it.worst_ulp?.max(worst))).filter(|ulp| *ulp < MAX_BOUND);
    // A failure in set-up is reported once, however many dtypes it has.
    let is_whole = failures.iter().all(|failure| failure.found_in.is_none());
    let keys = [
        Some(format!("api: {api}")),
        gradients.then(|| "gradient: true".to_owned()),
        overload.map(|overload| format!("overload: {}", quoted(overload))),
        dtypes(failures).filter(|_| is_whole).map(|dtypes| format!("dtype: {dtypes}")),
        Some(format!("cause: {}", first.cause.name())),
        worst.map(|ulp| format!("bound: {{ulp: {}}}", (BOUND_MARGIN * ulp).ceil())),
        Some(format!("reproducer: {}", quoted(&first.call))),
        Some(format!("reason: {REASON}")),
    ];
    keys.into_iter().flatten().collect()
}

fn new_entries(runs: &[RunResult]) -> Vec<Vec<String>> {
    let mut by_cause = IndexMap::<_, Vec<&Failure>>::new();
    for (run, result) in runs.iter().flat_map(|run| run.apis.iter().map(move |result| (run, result))) {
        for failure in result.unexpected() {
            let key = (&result.api, run.gradients, failure.cause, failure.is_measured());
            by_cause.entry(key).or_default().push(failure);
        }
    }
    by_cause.iter().map(|((api, gradients, ..), failures)| entry(api, failures, *gradients)).collect()
}

fn is_content(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// The lines of the top-level `key`, from its own to the last of its value.
fn section(lines: &[String], key: &str) -> Option<Range<usize>> {
    let start = lines.iter().position(|line| line.starts_with(key))?;
    let is_next_key = |&at: &usize| is_content(&lines[at]) && !lines[at].starts_with([' ', '-']);
    let next = (start + 1..lines.len()).find(is_next_key).unwrap_or(lines.len());
    Some(start..(start..next).rfind(|&at| is_content(&lines[at]))? + 1)
}

/// `text`, which holds `known`, with one more entry for each failure that nothing covers, without those written here
/// that no longer fail, and with how each case ended. None if the list is not in block style.
pub(crate) fn updated(text: &str, known: &Expectations, runs: &[RunResult]) -> Option<String> {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    if let Some(old) = section(&lines, "accepted:") {
        lines.drain(old);
    }
    if !lines.iter().any(|line| is_content(line)) {
        lines.push("format: 1".to_owned());
    }
    let Range { start: key, end } = section(&lines, "expect:").unwrap_or_else(|| {
        lines.push("expect:".to_owned());
        lines.len() - 1..lines.len()
    });
    lines[key] = lines[key].replacen(" []", "", 1);
    let indent = lines[key + 1..end].iter().find(|line| is_content(line)).map_or(2, |line| indent_of(line));
    let starts: Vec<usize> =
        (key + 1..end).filter(|&at| indent_of(&lines[at]) == indent && lines[at][indent..].starts_with('-')).collect();
    if starts.len() != known.entries.len() {
        return None;
    }

    let results: Vec<&ApiResult> = runs.iter().flat_map(|run| &run.apis).collect();
    let is_renewed = |old: &&Accepted| results.iter().flat_map(|it| &it.row).any(|(row, _)| row.is_about_same(old));
    let mut rows: Vec<&Accepted> = known.accepted.iter().filter(|old| !is_renewed(old)).collect();
    let is_stale = |place: usize| {
        let entry = &known.entries[place];
        let mut about = results.iter().filter(|result| entry.names(&result.api)).peekable();
        entry.reason == REASON
            && about.peek().is_some()
            && about.all(|result| result.stale.iter().any(|stale| stale.entry == place))
            && !rows.iter().any(|row| entry.names(&row.api) && row.count() > 0)
    };
    let dropped: Vec<bool> = (0..starts.len()).map(is_stale).collect();
    let is_dropped = |at: usize| {
        is_content(&lines[at]) && starts.iter().rposition(|&start| start <= at).is_some_and(|place| dropped[place])
    };
    let mut out: Vec<String> = (0..end).filter(|&at| !is_dropped(at)).map(|at| lines[at].clone()).collect();
    for (position, key) in new_entries(runs).iter().flat_map(|keys| keys.iter().enumerate()) {
        out.push(format!("{:indent$}{} {key}", "", if position == 0 { '-' } else { ' ' }));
    }
    out.extend_from_slice(&lines[end..]);

    // Only an entry can let a case off, so only the APIs whose cases call one that has an entry need a row.
    let has_entry = |api: &String| {
        known.entries.iter().zip(&dropped).any(|(entry, is_dropped)| !is_dropped && entry.names(api))
            || results.iter().any(|result| result.api == *api && result.unexpected().next().is_some())
    };
    let renewed = results.iter().flat_map(|result| &result.row);
    rows.extend(renewed.filter(|(_, called)| called.iter().any(has_entry)).map(|(row, _)| row));
    rows.sort_by_key(|row| (&row.api, &row.against, row.seed));
    out.extend((!rows.is_empty()).then(|| ACCEPTED.to_owned()));
    out.extend(rows.iter().map(|row| format!("  - {row}")));
    Some(out.join(newline) + newline)
}
