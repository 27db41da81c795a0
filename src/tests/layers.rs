//! Dependencies between the top-level modules point one way.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::assert_none;

/// A module may use those of earlier layers, and those of its own as long as that makes no cycle.
const LAYERS: [&[&str]; 11] = [
    &["error", "files", "from_text", "python_source", "sarif", "version", "wording"],
    &["value", "kind", "outcome", "profile"],
    &["call"],
    &["spec"],
    &["draw"],
    &["ops"],
    &["reference"],
    &["generate", "compare", "target", "recording", "evidence", "dropin"],
    &["run", "diff", "trace", "scan", "surface"],
    &["report"],
    &["cli", "fuzz"],
];

type Graph = BTreeMap<String, BTreeSet<String>>;

fn leading_name(text: &str) -> &str {
    text.trim_start().split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap()
}

/// The first name of each path in `path`, which may be a group in braces.
fn first_names(path: &str) -> Vec<&str> {
    let Some(group) = path.strip_prefix('{') else { return vec![leading_name(path)] };
    let (mut names, mut depth) = (vec![leading_name(group)], 0);
    for (at, c) in group.char_indices() {
        match c {
            '{' => depth += 1,
            '}' if depth == 0 => break,
            '}' => depth -= 1,
            ',' if depth == 0 => names.push(leading_name(&group[at + 1..])),
            _ => {}
        }
    }
    names
}

/// The names at the crate's root that `source` uses, outside comments and tests. It is `depth` modules down.
fn root_names(source: &str, depth: usize) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = code.lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n");
    let to_root = ["crate::".to_owned(), "super::".repeat(depth)];
    to_root.iter().flat_map(|prefix| code.split(prefix).skip(1)).flat_map(first_names).map(str::to_owned).collect()
}

fn imports() -> Graph {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let lib = std::fs::read_to_string(src.join("lib.rs")).unwrap();
    let exports = lib.split("pub use ").skip(1).map(|export| export.split_once("::").unwrap());
    let homes: BTreeMap<&str, &str> =
        exports.flat_map(|(module, path)| first_names(path).into_iter().map(move |name| (name, module))).collect();
    let mut graph = Graph::new();
    for path in ignore::Walk::new(&src).map(|entry| entry.unwrap().into_path()) {
        let inner = path.strip_prefix(&src).unwrap().with_extension("");
        let modules: Vec<&str> = inner.iter().map(|part| part.to_str().unwrap()).filter(|it| *it != "mod").collect();
        let is_rust = path.extension().is_some_and(|extension| extension == "rs");
        if is_rust && !modules.contains(&"tests") && !["lib", "main"].contains(&modules[0]) {
            let names = root_names(&std::fs::read_to_string(&path).unwrap(), modules.len());
            let used = names.iter().map(|name| homes.get(name.as_str()).copied().unwrap_or(name).to_owned());
            graph.entry(modules[0].to_owned()).or_default().extend(used.filter(|used| used != modules[0]));
        }
    }
    graph
}

fn reaches(graph: &Graph, from: &str, goal: &str, seen: &mut BTreeSet<String>) -> bool {
    let mut used = graph.get(from).into_iter().flatten();
    used.any(|next| next == goal || (seen.insert(next.clone()) && reaches(graph, next, goal, seen)))
}

fn problems(graph: &Graph) -> Vec<String> {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    let mut problems = Vec::new();
    for (module, used) in graph {
        let Some(own) = layer(module) else {
            problems.push(format!("`{module}` has no place in LAYERS"));
            continue;
        };
        let later = used.iter().filter(|used| layer(used) > Some(own));
        problems.extend(later.map(|used| format!("`{module}` uses `{used}`, of a later layer")));
        if reaches(graph, module, module, &mut BTreeSet::new()) {
            problems.push(format!("`{module}` is on a cycle"));
        }
    }
    problems
}

#[test]
fn no_module_uses_a_later_layer_or_is_on_a_cycle() {
    assert_none(problems(&imports()));
}

#[test]
fn a_planted_import_is_found() {
    let mut graph = imports();
    assert!(graph["generate"].contains("reference") && graph["kind"].contains("value"));
    let planted = root_names("use crate::{call::{Step, Term}, kind};", 1);
    assert_eq!(planted, ["call", "kind"]);
    graph.get_mut("value").unwrap().extend(planted);
    let found = problems(&graph);
    assert!(found.contains(&"`value` uses `call`, of a later layer".to_owned()));
    assert!(found.contains(&"`kind` is on a cycle".to_owned()));
}
