//! A diff as text, Markdown and HTML. Entries with one cause are shown once, with every API that they reach.

use std::fmt::Write;

use askama::Template;
use indexmap::IndexMap;

use super::page::{Cell, Entry, Grid, Page, Row};
use super::{BAD, GOOD, NOTABLE, STRONG, code_block, counted, markdown, plain};
use crate::diff::{Change, ChangeKind, Diff};
use crate::spec::Version;

/// How many APIs a group names before it counts the rest.
const MAX_NAMED: usize = 12;

impl ChangeKind {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    fn heading(self) -> &'static str {
        match self {
            ChangeKind::Silent => "Silent changes",
            ChangeKind::Breaks => "Calls that now raise",
            ChangeKind::Added => "Calls that now work",
            ChangeKind::Deprecated => "Deprecated forms",
            ChangeKind::Defect => "Known defects that come or go",
            ChangeKind::Note => "Notes",
        }
    }

    fn tone(self) -> &'static str {
        ["bad", "warn", "good", "info", "info", "info"][self as usize]
    }
}

impl Change {
    fn date(&self) -> String {
        let short = self.release.parse().map_or(self.release.clone(), Version::short);
        let range = self.after.map_or(short.clone(), |after| format!("after {}, by {short}", after.short()));
        format!("{range}; {}", self.evidence)
    }

    fn details(&self) -> Vec<(&'static str, String)> {
        let witness = self.witness.as_ref().filter(|_| !self.minor);
        let all = [
            ("call", witness.map(|witness| &witness.call)),
            ("before", witness.and_then(|witness| witness.before.as_ref())),
            ("now", witness.and_then(|witness| witness.after.as_ref())),
            ("portable", self.portable.as_ref()),
        ];
        all.into_iter().filter_map(|(label, text)| Some((label, plain(text?)))).collect()
    }
}

/// The changes of one cause, the one with the plainest witness first.
struct Group<'a>(Vec<&'a Change>);

impl Group<'_> {
    fn apis(&self) -> String {
        let mut names: Vec<&str> = self.0.iter().map(|change| change.api.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let more = names.len().checked_sub(MAX_NAMED).filter(|more| *more > 0).map(|more| format!(" and {more} more"));
        names.truncate(MAX_NAMED);
        plain(&names.join(", ")) + &more.unwrap_or_default()
    }

    fn lines(&self) -> Vec<String> {
        self.0[0].details().into_iter().map(|(label, text)| format!("{label:<9} {text}")).collect()
    }
}

impl Diff {
    fn title(&self) -> String {
        plain(&format!("From {} to {}", self.from, self.to))
    }

    fn sections(&self) -> Vec<(ChangeKind, Vec<Group<'_>>)> {
        let mut sections = Vec::new();
        for changes in self.changes.chunk_by(|a, b| a.kind == b.kind) {
            let mut groups = IndexMap::<&str, Vec<&Change>>::new();
            changes
                .iter()
                .filter(|it| !(it.minor && it.kind == ChangeKind::Note))
                .for_each(|change| groups.entry(&change.cause).or_default().push(change));
            groups.values_mut().for_each(|group| {
                group.sort_by_key(|it| {
                    (!it.api.starts_with("Tensor."), it.witness.as_ref().map(|witness| witness.call.len()))
                })
            });
            sections.extend((!groups.is_empty()).then(|| (changes[0].kind, groups.into_values().map(Group).collect())));
        }
        sections
    }

    /// The totals, then what else a reader should know.
    fn closing(&self) -> Vec<String> {
        let count = |(kind, groups): &(ChangeKind, Vec<Group>)| format!("{} {}", groups.len(), kind.name());
        let counts: Vec<String> = self.sections().iter().map(count).collect();
        let totals = if counts.is_empty() {
            "No changes.".to_owned()
        } else {
            format!("Causes of change: {}.", counts.join(", "))
        };
        let folded = self.changes.iter().filter(|change| change.minor && change.kind == ChangeKind::Note).count();
        let folded = (folded > 0).then(|| {
            format!("{} on refactors and documentation are left out; the JSON has them.", counted(folded, "note"))
        });
        [totals].into_iter().chain(folded).chain(self.remarks.iter().map(|remark| plain(remark))).collect()
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        for (kind, groups) in self.sections() {
            let style = [BAD, NOTABLE, GOOD].get(kind as usize).copied().unwrap_or(STRONG);
            let _ = writeln!(text, "{style}{}{style:#}\n", kind.heading());
            for group in groups {
                let _ = writeln!(
                    text,
                    "{STRONG}{}{STRONG:#} ({})\n  {}",
                    group.apis(),
                    plain(&group.0[0].date()),
                    plain(&group.0[0].summary)
                );
                text.extend(group.lines().iter().map(|line| format!("    {line}\n")));
                text.push('\n');
            }
        }
        format!("{text}{STRONG}{}{STRONG:#}\n{}\n", self.title(), self.closing().join("\n"))
    }

    pub fn markdown(&self) -> String {
        let mut text = format!("# {}\n\n{}\n", markdown(&self.title()), markdown(&self.closing().join(" ")));
        for (kind, groups) in self.sections() {
            let _ = writeln!(text, "\n## {}", kind.heading());
            for group in groups {
                let _ = writeln!(
                    text,
                    "\n**{}** ({}): {}",
                    markdown(&group.apis()),
                    markdown(&group.0[0].date()),
                    markdown(&group.0[0].summary)
                );
                text.extend(
                    Some(group.lines())
                        .filter(|lines| !lines.is_empty())
                        .map(|lines| format!("\n{}", code_block(&lines))),
                );
            }
        }
        text
    }

    pub fn html(&self) -> anyhow::Result<String> {
        let shown = || self.changes.iter().filter(|change| !(change.minor && change.kind == ChangeKind::Note));
        let mut columns: Vec<&str> = shown().map(|change| change.release.as_str()).collect();
        columns.sort_by_key(|release| Version::of_build(release).ok());
        columns.dedup();
        // Changes come worst kind first, and so do the rows.
        let mut apis = IndexMap::<&str, Vec<&Change>>::new();
        shown().for_each(|change| apis.entry(&change.api).or_default().push(change));
        apis.sort_by_cached_key(|api, changes| {
            (changes.iter().all(|change| change.minor), changes[0].kind, api.to_string())
        });
        let row = |(api, changes): (&str, Vec<&Change>)| {
            let cell = |release: &&str| {
                let here = || changes.iter().enumerate().filter(|(_, change)| change.release == *release);
                let mut kinds: Vec<String> = here().map(|(_, change)| change.kind.name()).collect();
                kinds.dedup();
                let label = kinds
                    .first()
                    .map(|worst| if kinds.len() > 1 { format!("{worst} +{}", kinds.len() - 1) } else { worst.clone() });
                Cell::new(
                    here().next().map_or("", |(_, change)| change.kind.tone()),
                    label.unwrap_or_default(),
                    here().map(|(place, _)| place),
                )
            };
            let entry = |change: &&Change| {
                let details = [("when", plain(&change.date()))]
                    .into_iter()
                    .chain(change.details())
                    .chain(change.source.iter().map(|source| ("source", plain(source))));
                let heading = format!("{}: {}", change.kind.name(), plain(&change.summary));
                Entry {
                    tone: change.kind.tone(),
                    heading,
                    details: details.map(|(label, text)| (label.to_owned(), text)).collect(),
                }
            };
            Row {
                name: plain(api),
                cells: columns.iter().map(cell).collect(),
                entries: changes.iter().map(entry).collect(),
            }
        };
        let rows = apis.into_iter().map(row).collect();
        let grid = Grid {
            heading: self.title(),
            remarks: self.closing(),
            columns: columns.into_iter().map(plain).collect(),
            rows,
        };
        let legend = vec![
            ("bad", "silent: returns something else"),
            ("warn", "breaks: now raises"),
            ("good", "added: now works"),
            ("info", "deprecated, defect, note"),
        ];
        Ok(Page { title: "sporecheck diff".to_owned(), legend, grids: vec![grid] }.render()?)
    }
}
