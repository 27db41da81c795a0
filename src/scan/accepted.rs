//! The two ways to accept a finding: a comment in the code, and a baseline file.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ruff_python_ast::token::{TokenKind, Tokens};
use ruff_text_size::Ranged;
use serde::{Deserialize, Serialize};

use super::document::Document;
use super::finding::Finding;
use crate::files;

const MARKER: &str = "sporecheck:";
const MAX_BASELINE_BYTES: u64 = 256 << 20;

/// The `# sporecheck: ignore` comments of a file: for each line, the APIs listed in brackets, or none for all.
pub(super) struct Suppressions<'a>(HashMap<usize, Vec<&'a str>>);

impl<'a> Suppressions<'a> {
    /// A comment on a line of its own applies to the next line.
    pub fn new(document: &'a Document, tokens: &Tokens) -> Self {
        let comments = tokens.iter().filter(|token| token.kind() == TokenKind::Comment);
        let parse = |token: &ruff_python_ast::token::Token| {
            let rest = document.text[token.range()].split_once(MARKER)?.1.trim_start().strip_prefix("ignore")?;
            let listed = rest.trim_start().strip_prefix('[').and_then(|list| list.split(']').next());
            let offset = token.start().to_usize();
            let line = document.line_number(offset) + usize::from(document.line(offset).trim_start().starts_with('#'));
            Some((line, listed.into_iter().flat_map(|list| list.split(',')).map(str::trim).collect()))
        };
        Suppressions(comments.filter_map(parse).collect())
    }

    pub fn cover(&self, line: usize, api: &str) -> bool {
        self.0.get(&line).is_some_and(|listed| listed.is_empty() || listed.contains(&api))
    }
}

/// A finding is known by its line's text, not its number, so that edits elsewhere in the file leave it accepted.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    /// Relative to the baseline file.
    path: String,
    api: String,
    source: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct BaselineFile {
    format: u32,
    findings: Vec<Entry>,
}

pub(crate) struct Baseline {
    folder: PathBuf,
    by_path: BTreeMap<String, Vec<Entry>>,
}

fn folder_of(file: &Path) -> Result<PathBuf> {
    let folder = std::path::absolute(file)?.parent().map(Path::to_owned).unwrap_or_default();
    Ok(folder.canonicalize().unwrap_or(folder))
}

fn relative(path: &str, folder: &Path) -> String {
    let path = Path::new(path).canonicalize().unwrap_or_else(|_| path.into());
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    let up = folder.components().skip(shared).map(|_| "..".into());
    up.chain(path.iter().skip(shared).map(|name| name.to_string_lossy())).collect::<Vec<_>>().join("/")
}

impl Baseline {
    pub fn read(file: &Path) -> Result<Baseline> {
        let read: BaselineFile = files::parse_stored(&files::read_text(file, MAX_BASELINE_BYTES)?)
            .with_context(|| format!("cannot read {} as a baseline of --write-baseline", file.display()))?;
        let mut by_path: BTreeMap<String, Vec<Entry>> = BTreeMap::new();
        read.findings.into_iter().for_each(|entry| by_path.entry(entry.path.clone()).or_default().push(entry));
        Ok(Baseline { folder: folder_of(file)?, by_path })
    }

    /// Accepts the certain findings, which are the ones that fail a scan. Returns how many there are.
    pub fn write(file: &Path, findings: &[Finding]) -> Result<usize> {
        let folder = folder_of(file)?;
        let entry = |finding: &Finding| Entry {
            path: relative(&finding.place.path, &folder),
            api: finding.api.clone(),
            source: finding.source.trim().to_owned(),
        };
        let baseline = BaselineFile {
            format: files::JSON_FORMAT,
            findings: findings.iter().filter(|it| it.is_certain()).map(entry).collect(),
        };
        files::write(file, serde_json::to_string_pretty(&baseline)? + "\n")?;
        Ok(baseline.findings.len())
    }

    /// Drops the accepted ones from the findings of the file at `path`. Each entry accepts one. Returns how many.
    pub(super) fn filter(&self, path: &str, findings: &mut Vec<Finding>) -> usize {
        let all = findings.len();
        let mut unused: Vec<&Entry> = self.by_path.get(&relative(path, &self.folder)).into_iter().flatten().collect();
        findings.retain(|finding| {
            let matches = |entry: &&Entry| {
                finding.is_certain() && entry.api == finding.api && entry.source == finding.source.trim()
            };
            unused.iter().position(matches).map(|index| unused.swap_remove(index)).is_none()
        });
        all - findings.len()
    }
}
