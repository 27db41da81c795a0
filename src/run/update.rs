//! Rewrites an expectation file to cover a run. It edits the text, so the user's entries and comments stay as typed.

use std::fmt::Write;

use super::results::{Failure, RunResult};
use crate::spec::expectations::Expectation;

/// Marks an entry as written here. Once its reason is edited, it is the user's.
pub(crate) const REASON: &str = "Not yet looked into";

fn entry(api: &str, failure: &Failure, gradients: bool) -> Vec<String> {
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let is_about_dtypes = failure.cause != crate::compare::Cause::Missing && !failure.dtypes.is_empty();
    let worst = failure.worst_ulp.filter(|ulp| *ulp < 1e6);
    let keys = [
        Some(format!("api: {api}")),
        gradients.then(|| "gradient: true".to_owned()),
        failure.overload.as_ref().map(|overload| format!("overload: {}", quoted(overload))),
        is_about_dtypes.then(|| format!("dtype: {}", failure.dtypes.join(" + "))),
        Some(format!("cause: {}", failure.cause.name())),
        worst.map(|ulp| format!("bound: {{ulp: {}}}", ulp.ceil())),
        Some(format!("reproducer: {}", quoted(&failure.call))),
        Some(format!("reason: {REASON}")),
    ];
    keys.into_iter().flatten().collect()
}

fn indent_of(line: &str) -> usize {
    line.len() - line.trim_start().len()
}

/// `text`, whose entries are `entries`, with one more for each failure that nothing covers, and without those written
/// here that no longer fail. None if the list is not in block style.
pub(crate) fn updated(text: &str, entries: &[Expectation], runs: &[RunResult]) -> Option<String> {
    let newline = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let is_content = |line: &str| !line.trim().is_empty() && !line.trim_start().starts_with('#');
    if !lines.iter().any(|line| is_content(line)) {
        lines.push("format: 1".to_owned());
    }
    let key = lines.iter().position(|line| line.starts_with("expect:")).unwrap_or_else(|| {
        lines.push("expect:".to_owned());
        lines.len() - 1
    });
    lines[key] = lines[key].replacen(" []", "", 1);
    let end = (key + 1..lines.len())
        .find(|&at| is_content(&lines[at]) && !lines[at].starts_with([' ', '-']))
        .unwrap_or(lines.len());
    let indent = lines[key + 1..end].iter().find(|line| is_content(line)).map_or(2, |line| indent_of(line));
    let starts: Vec<usize> =
        (key + 1..end).filter(|&at| indent_of(&lines[at]) == indent && lines[at][indent..].starts_with('-')).collect();
    if starts.len() != entries.len() {
        return None;
    }

    let results = || runs.iter().flat_map(|run| &run.apis);
    let is_stale = |place: usize| {
        let mut about = results().filter(|result| entries[place].names(&result.api)).peekable();
        entries[place].reason == REASON
            && about.peek().is_some()
            && about.all(|result| result.stale.iter().any(|stale| stale.entry == place))
    };
    let is_dropped = |at: usize| {
        at < end && is_content(&lines[at]) && starts.iter().rposition(|&start| start <= at).is_some_and(is_stale)
    };
    let mut added = Vec::new();
    for run in runs {
        for lines in run
            .apis
            .iter()
            .flat_map(|result| result.unexpected().map(|failure| entry(&result.api, failure, run.gradients)))
        {
            if !added.contains(&lines) {
                added.push(lines);
            }
        }
    }
    let kept = |range: std::ops::Range<usize>| {
        range.filter(|&at| !is_dropped(at)).map(|at| format!("{}{newline}", lines[at])).collect::<String>()
    };
    let mut out = kept(0..end);
    for (position, key) in added.iter().flat_map(|keys| keys.iter().enumerate()) {
        let _ = write!(out, "{:indent$}{} {key}{newline}", "", if position == 0 { '-' } else { ' ' });
    }
    Some(out + &kept(end..lines.len()))
}
