//! Compares the C and C++ headers of two packages.

mod declarations;
mod skeleton;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use anyhow::Result;
use rayon::prelude::*;

use self::declarations::{add_overload, declarations};
use super::change::{Change, Edit, Language};
use super::compare::compare;
use super::package::Package;
use super::symbols::{Name, Standing, Symbol, Table};
use crate::python_source::decode;

/// From path to skeleton.
type Skeletons<'a> = BTreeMap<&'a str, String>;

pub(super) fn changes(old: &Package, new: &Package) -> Result<Vec<Change>> {
    let (mut before, mut after) = differing_skeletons(old, new)?;
    let gone: Vec<&str> = old.headers().filter(|path| !new.contains(path)).collect();
    let mut came: BTreeSet<&str> = new.headers().filter(|path| !old.contains(path)).collect();

    let mut relocated = namesakes(&gone, &came, &before, &after);
    for (from, to) in &relocated {
        if before.get(from) == after.get(to) {
            before.remove(from);
            after.remove(to);
        }
    }
    let (before, after) = (read_table(before)?, read_table(after)?);
    for (from, to) in destinations(&before, &after) {
        if !new.contains(from) {
            relocated.entry(from).or_insert(to);
        }
    }

    let mut changes = compare(&before, &after, Language::Cpp, &relocated).changes;
    for path in gone {
        changes.push(match relocated.get(path) {
            Some(to) => {
                came.remove(to);
                Change::new(path, Edit::Moved, Language::Cpp, Some(path), Some(to))
            }
            None => Change::new(path, Edit::Removed, Language::Cpp, Some("header"), None),
        });
    }
    changes.extend(came.into_iter().map(|path| Change::new(path, Edit::Added, Language::Cpp, None, Some("header"))));
    Ok(changes)
}

/// Leaves out each header that declares the same on both sides.
fn differing_skeletons<'a>(old: &'a Package, new: &'a Package) -> Result<(Skeletons<'a>, Skeletons<'a>)> {
    let paths: BTreeSet<&str> = old.headers().chain(new.headers()).collect();
    let read_pair = |path: &'a str| {
        let read = |package: &Package| package.contains(path).then(|| package.read(path)).transpose();
        let sources = [read(old)?, read(new)?];
        if sources[0] == sources[1] {
            return Ok(None);
        }
        let [before, after] = sources.map(|source| source.map(|bytes| skeleton::skeleton(&decode(&bytes))));
        Ok((before != after).then_some((path, before, after)))
    };
    let pairs: Vec<_> = paths.into_par_iter().map(read_pair).collect::<Result<_>>()?;
    let (mut before, mut after) = (Skeletons::new(), Skeletons::new());
    for (path, old, new) in pairs.into_iter().flatten() {
        before.extend(old.map(|skeleton| (path, skeleton)));
        after.extend(new.map(|skeleton| (path, skeleton)));
    }
    Ok((before, after))
}

/// Pairs each header that went with one that came under the same file name and with the same skeleton.
fn namesakes<'a>(
    gone: &[&'a str],
    came: &BTreeSet<&'a str>,
    before: &Skeletons,
    after: &Skeletons,
) -> HashMap<&'a str, &'a str> {
    let file_name = |path: &'a str| path.rsplit('/').next();
    let mut arrivals: HashMap<_, Vec<&str>> = HashMap::new();
    for &path in came.iter().rev() {
        arrivals.entry((file_name(path), after.get(path))).or_default().push(path);
    }
    gone.iter()
        .filter_map(|&path| Some((path, arrivals.get_mut(&(file_name(path), before.get(path)))?.pop()?)))
        .collect()
}

/// For each old header, the new one that took at least half of its declarations.
fn destinations<'a>(before: &'a Table, after: &'a Table) -> Vec<(&'a str, &'a str)> {
    let mut tallies: BTreeMap<&str, (usize, BTreeMap<&str, usize>)> = BTreeMap::new();
    for (path, &name) in &before.names {
        let (declared, taken) = tallies.entry(&before.symbol(name).location).or_default();
        *declared += 1;
        if let Some(&now) = after.names.get(path) {
            *taken.entry(&after.symbol(now).location).or_default() += 1;
        }
    }
    let destination = |(from, (declared, taken)): (&'a str, (usize, BTreeMap<&'a str, usize>))| {
        let (to, count) = taken.into_iter().max_by_key(|&(_, count)| count)?;
        (2 * count >= declared).then_some((from, to))
    };
    tallies.into_iter().filter_map(destination).collect()
}

fn read_table(skeletons: Skeletons) -> Result<Table> {
    let parsed: Vec<_> = skeletons
        .into_par_iter()
        .map(|(path, skeleton)| Ok((path, declarations(&skeleton)?)))
        .collect::<Result<_>>()?;
    let mut table = Table::default();
    let mut base_names = Vec::new();
    for (path, declarations) in parsed {
        for declaration in declarations {
            let fresh = Name { symbol: table.symbols.len(), standing: Standing::Primary };
            let index = table.names.entry(declaration.name.clone()).or_insert(fresh).symbol;
            if index == fresh.symbol {
                table.symbols.push(Symbol { location: path.to_owned(), ..Symbol::default() });
            }
            let symbol = &mut table.symbols[index];
            add_overload(&mut symbol.signature, &declaration.signature);
            symbol.members.extend(declaration.members);
            base_names.extend(declaration.bases.into_iter().map(|base| (declaration.name.clone(), index, base)));
        }
    }
    for (class, index, base) in base_names {
        // C++ looks in the enclosing scopes, innermost first.
        let mut candidates = class.rmatch_indices("::").map(|(end, _)| format!("{}::{base}", &class[..end]));
        let found = candidates.find_map(|name| table.names.get(&name)).or_else(|| table.names.get(&base));
        table.symbols[index].bases.extend(found.map(|name| name.symbol));
    }
    Ok(table)
}
