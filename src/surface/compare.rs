//! Compares two symbol tables, telling what moved from what was removed or added.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::change::{Change, Edit, Language};
use super::symbols::{COMPILED, Name, Standing, Symbol, Table};

#[derive(Default)]
pub(super) struct Differences {
    pub(super) changes: Vec<Change>,
    /// Members that left the source of a class whose compiled base may now define them.
    pub(super) unseen: Vec<String>,
}

/// `relocated` maps an old location to its new one where a whole file moved, which is reported once, elsewhere.
pub(super) fn compare(old: &Table, new: &Table, language: Language, relocated: &HashMap<&str, &str>) -> Differences {
    let mut comparison = Comparison { old, new, language, relocated, found: Differences::default() };
    let mut moved = HashSet::new();
    let mut compared = HashSet::new();
    let mut primary: Vec<_> = old.names.iter().filter(|(_, name)| name.standing == Standing::Primary).collect();
    // A class with several names has its members reported under the shortest.
    primary.sort_by_key(|(path, _)| path.len());
    for (path, &before) in primary {
        let Some(&after) = new.names.get(path) else { continue };
        comparison.same_name(path, old.symbol(before), new.symbol(after));
        if compared.insert((before.symbol, after.symbol)) {
            comparison.members(path, old.symbol(before), new.symbol(after));
        }
        if old.symbol(before).location != new.symbol(after).location {
            moved.insert(before.symbol);
        }
    }
    comparison.unmatched_names(&mut moved);
    comparison.lost_spellings(&moved);
    comparison.found
}

struct Comparison<'a> {
    old: &'a Table,
    new: &'a Table,
    language: Language,
    relocated: &'a HashMap<&'a str, &'a str>,
    found: Differences,
}

impl<'a> Comparison<'a> {
    fn report(&mut self, symbol: &str, kind: Edit, old: Option<&str>, new: Option<&str>) {
        self.found.changes.push(Change::new(symbol, kind, self.language, old, new));
    }

    fn leaf<'p>(&self, path: &'p str) -> &'p str {
        path.rsplit(self.language.separator()).next().unwrap_or(path)
    }

    fn same_name(&mut self, path: &str, before: &Symbol, after: &Symbol) {
        let expected = self.relocated.get(before.location.as_str()).copied().unwrap_or(&before.location);
        if differ(&before.signature, &after.signature) {
            self.report(path, Edit::Changed, Some(&before.signature), Some(&after.signature));
        } else if expected != after.location {
            self.report(path, Edit::Moved, Some(&before.location), Some(&after.location));
        }
    }

    fn members(&mut self, owner: &str, before: &Symbol, after: &Symbol) {
        let separator = self.language.separator();
        for (member, was) in &before.members {
            let path = format!("{owner}{separator}{member}");
            let inherited = || self.new.inherited(after, member);
            match after.members.get(member).map(|now| (now.as_str(), after)).or_else(inherited) {
                Some((now, _)) if now == COMPILED && was != COMPILED => {
                    self.report(&path, Edit::Moved, Some(&before.location), Some(COMPILED));
                }
                Some((now, _)) if differ(was, now) => self.report(&path, Edit::Changed, Some(was), Some(now)),
                Some((_, base)) if !std::ptr::eq(base, after) => {
                    self.report(&path, Edit::Moved, Some(owner), Some(&format!("a base in {}", base.location)));
                }
                Some(_) => {}
                None if after.extends_compiled || after.signature == COMPILED => self.found.unseen.push(path),
                None if is_override(was) => self.report(&path, Edit::Moved, Some(owner), Some("a base")),
                None => self.report(&path, Edit::Removed, Some(was), None),
            }
        }
        for (member, now) in after.members.iter().filter(|(member, _)| !before.members.contains_key(*member)) {
            let path = format!("{owner}{separator}{member}");
            match self.old.inherited(before, member) {
                Some((was, _)) if differ(was, now) => self.report(&path, Edit::Changed, Some(was), Some(now)),
                Some(_) => {}
                None if is_override(now) && self.new.inherited(after, member).is_none() => {}
                None => self.report(&path, Edit::Added, None, Some(now)),
            }
        }
    }

    /// Pairs a name that went with one that came when they are the only two with that last segment and signature.
    fn unmatched_names(&mut self, moved: &mut HashSet<usize>) {
        let (old, new) = (self.old, self.new);
        let mut groups = BTreeMap::<_, [Vec<(&str, Name)>; 2]>::new();
        for (side, (table, other)) in [(old, new), (new, old)].into_iter().enumerate() {
            for (path, &name) in &table.names {
                if name.standing == Standing::Primary && !other.names.contains_key(path) {
                    groups.entry((self.leaf(path), table.symbol(name).signature.as_str())).or_default()[side]
                        .push((path, name));
                }
            }
        }
        for ((_, signature), [gone, came]) in groups {
            if let ([(from, before)], [(to, after)]) = (&gone[..], &came[..]) {
                self.report(from, Edit::Moved, Some(from), Some(to));
                self.members(to, old.symbol(*before), new.symbol(*after));
                moved.insert(before.symbol);
                continue;
            }
            for (path, _) in gone {
                self.report(path, Edit::Removed, Some(signature), None);
            }
            for (path, _) in came {
                self.report(path, Edit::Added, None, Some(signature));
            }
        }
    }

    /// Reports a re-export that was dropped from a symbol that stayed where it was.
    fn lost_spellings(&mut self, moved: &HashSet<usize>) {
        let (old, new) = (self.old, self.new);
        let stayed = |(path, name): (&'a String, &Name)| {
            let stayed = name.standing == Standing::Primary && new.names.contains_key(path);
            (stayed && !moved.contains(&name.symbol)).then(|| (name.symbol, self.leaf(path)))
        };
        let survivors: HashSet<(usize, &str)> = old.names.iter().filter_map(stayed).collect();
        for (path, &name) in &old.names {
            let lost = name.standing == Standing::Spelling && !new.names.contains_key(path);
            if lost && survivors.contains(&(name.symbol, self.leaf(path))) {
                self.report(path, Edit::Removed, Some(&old.symbol(name).signature), None);
            }
        }
    }
}

fn differ(before: &str, after: &str) -> bool {
    // Writing `override` for `virtual`, or adding it, changes nothing for a caller.
    let essence = |signature: &str| -> BTreeSet<String> {
        signature.split("; ").map(|one| one.replace(" override", "").replace("virtual ", "")).collect()
    };
    before != after && before != COMPILED && after != COMPILED && essence(before) != essence(after)
}

/// A C++ member marked `override` exists in a base, whether or not that base's header was read.
fn is_override(signature: &str) -> bool {
    signature.split("; ").all(|overload| overload.contains(" override"))
}
