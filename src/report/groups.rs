//! A diff as people read it: one entry for each cause, and first those that reach the most real code.

use std::cmp::Reverse;

use indexmap::IndexMap;

use super::{counted, plain};
use crate::diff::{Change, ChangeKind, Diff, Witness, call_sites};
use crate::spec::Version;

impl ChangeKind {
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(super) fn heading(self) -> &'static str {
        match self {
            ChangeKind::Silent => "Silent changes",
            ChangeKind::Breaks => "Calls that now raise",
            ChangeKind::Added => "Calls that now work",
            ChangeKind::Deprecated => "Deprecated forms",
            ChangeKind::Defect => "Known defects that come or go",
            ChangeKind::Note => "Notes",
        }
    }

    pub(super) fn tone(self) -> &'static str {
        ["bad", "warn", "good", "info", "info", "info"][self as usize]
    }

    /// Whether it changes what working code does.
    pub(super) fn hurts(self) -> bool {
        self <= ChangeKind::Breaks
    }
}

impl Change {
    /// Whether it is a note on a refactor or on documentation, which only the JSON has.
    fn is_trivial(&self) -> bool {
        self.minor && self.kind == ChangeKind::Note
    }
}

/// `names` without repeats, the most called first.
fn by_use<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut names: Vec<&str> = names.collect();
    names.sort_by_cached_key(|&name| (Reverse(call_sites(name)), name));
    names.dedup();
    names
}

/// The first `most` of `names`, and a count of the rest.
pub(super) fn listed(names: &[&str], most: usize) -> String {
    let (named, rest) = names.split_at(most.min(names.len()));
    plain(&named.join(", ")) + &if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) }
}

/// The changes of one cause.
pub(super) struct Group<'a> {
    /// The one whose witness stands for all.
    pub lead: &'a Change,
    pub apis: Vec<&'a str>,
    /// When it came, and the weakest evidence for that.
    pub date: String,
}

impl<'a> Group<'a> {
    fn of(changes: Vec<&'a Change>) -> Option<Group<'a>> {
        let lead = *changes.iter().min_by_key(|it| {
            // Of two plain calls the commoner is better, unless it is far longer.
            let length = it.witness.as_ref().map(Witness::length);
            (it.oddness, length.map(|length| length / 100), Reverse(call_sites(&it.api)), length)
        })?;
        let evidence = changes.iter().map(|change| change.evidence).min()?;
        let mut group = Group { lead, apis: by_use(changes.iter().map(|it| it.api.as_str())), date: String::new() };
        let release = group.release();
        let when = lead.after.map_or(release.clone(), |after| format!("after {}, by {release}", after.short()));
        group.date = format!("{when}; {evidence}");
        Some(group)
    }

    pub fn release(&self) -> String {
        self.lead.release.parse().map_or_else(|_| plain(&self.lead.release), Version::short)
    }

    /// Labels and their text.
    pub fn details(&self) -> Vec<(String, String)> {
        let witness = self.lead.witness.as_ref().filter(|_| !self.lead.minor);
        let all = [
            ("call", witness.map(|witness| &witness.call)),
            ("before", witness.and_then(|witness| witness.before.as_ref())),
            ("now", witness.and_then(|witness| witness.after.as_ref())),
            ("portable", self.lead.portable.as_ref()),
        ];
        all.into_iter().filter_map(|(label, text)| Some((label.to_owned(), plain(text?)))).collect()
    }
}

/// The causes of one kind.
pub(super) struct Section<'a> {
    pub kind: ChangeKind,
    pub groups: Vec<Group<'a>>,
    pub apis: Vec<&'a str>,
}

impl Section<'_> {
    pub fn size(&self) -> String {
        format!("{} in {}", counted(self.groups.len(), "change"), counted(self.apis.len(), "API"))
    }
}

/// What can hurt comes first, and additions last.
pub(super) fn sections<'a>(changes: impl IntoIterator<Item = &'a Change>) -> Vec<Section<'a>> {
    let mut kinds = IndexMap::<ChangeKind, IndexMap<_, Vec<&Change>>>::new();
    for change in changes.into_iter().filter(|change| !change.is_trivial()) {
        kinds.entry(change.kind).or_default().entry((&change.cause, change.after)).or_default().push(change);
    }
    kinds.sort_by_cached_key(|&kind, _| (kind == ChangeKind::Added, kind));
    let section = |(kind, causes): (ChangeKind, IndexMap<_, _>)| {
        let mut groups: Vec<Group> = causes.into_values().filter_map(Group::of).collect();
        groups
            .sort_by_cached_key(|it| Reverse((it.apis.iter().copied().map(call_sites).sum::<usize>(), it.apis.len())));
        Section { kind, apis: by_use(groups.iter().flat_map(|group| group.apis.iter().copied())), groups }
    };
    kinds.into_iter().map(section).collect()
}

impl Diff {
    pub(super) fn title(&self) -> String {
        plain(&format!("From {} to {}", self.from, self.to))
    }

    /// What a reader should know besides the changes.
    pub(super) fn caveats(&self) -> Vec<String> {
        let trivial = self.changes.iter().filter(|change| change.is_trivial()).count();
        let trivial = (trivial > 0)
            .then(|| format!("Only the JSON has {} on refactors or documentation.", counted(trivial, "note")));
        self.remarks.iter().map(|remark| plain(remark)).chain(trivial).collect()
    }
}
