//! The file that holds the index: a ZIP archive with one text for each subpackage, unpacked when it is first asked for.
//!
//! A text has a `[scope]` line for each module and class. Under it, each `@release` line is followed by what that release
//! changed: a name, a tab and its entry, or `-` for a name that went.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write as _;
use std::io::{Cursor, Read, Write};
use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result, ensure};
use rustc_hash::FxHashMap;
use zip::{ZipArchive, ZipWriter};

use crate::spec::Version;

const GONE: &str = "-";
/// A scope is filed under this many segments of its module's path.
const SHARD_SEGMENTS: usize = 3;
const MAX_SHARD_BYTES: u64 = 64 << 20;

/// The entries of one release, by scope and name.
pub(crate) type Snapshot = BTreeMap<String, BTreeMap<String, String>>;

pub(super) struct Line<'a> {
    pub name: &'a str,
    pub release: Version,
    /// None where the name goes.
    pub entry: Option<&'a str>,
}

/// All that happened to the names of one scope, sorted by name and then by release.
pub(super) struct History(Vec<Line<'static>>);

impl History {
    pub fn of(&self, name: &str) -> &[Line<'static>] {
        let rest = &self.0[self.0.partition_point(|line| line.name < name)..];
        &rest[..rest.iter().take_while(|line| line.name == name).count()]
    }

    pub fn entry(&self, name: &str, release: Version) -> Option<&'static str> {
        latest(self.of(name), release)
    }

    pub fn names(&self, release: Version) -> impl Iterator<Item = &'static str> {
        let by_name = self.0.chunk_by(|a, b| a.name == b.name);
        by_name.filter(move |lines| latest(lines, release).is_some()).map(|lines| lines[0].name)
    }
}

fn latest<'a>(lines: &[Line<'a>], release: Version) -> Option<&'a str> {
    lines.iter().rfind(|line| line.release <= release)?.entry
}

fn sections(text: &str) -> impl Iterator<Item = (&str, &str)> {
    text.split("\n[").filter_map(|section| section.split_once("]\n"))
}

fn lines(section: &str) -> impl Iterator<Item = Line<'_>> {
    let mut release = None;
    section.lines().filter_map(move |line| {
        if let Some(next) = line.strip_prefix('@') {
            release = next.parse().ok();
        }
        let (name, entry) = line.split_once('\t')?;
        Some(Line { name, release: release?, entry: (entry != GONE).then_some(entry) })
    })
}

fn shard_of(scope: &str) -> &str {
    let module = scope.split(':').next().unwrap_or(scope);
    module.match_indices('.').nth(SHARD_SEGMENTS - 1).map_or(module, |(end, _)| &module[..end])
}

fn unpack(archive: &mut ZipArchive<Cursor<&[u8]>>, shard: &str) -> Result<String> {
    let mut text = String::new();
    archive.by_name(shard)?.take(MAX_SHARD_BYTES + 1).read_to_string(&mut text)?;
    ensure!(text.len() as u64 <= MAX_SHARD_BYTES, "{shard} is larger than {} MiB", MAX_SHARD_BYTES >> 20);
    Ok(text)
}

pub(super) struct Section {
    text: &'static str,
    history: OnceLock<History>,
}

impl Section {
    pub fn history(&self) -> &History {
        self.history.get_or_init(|| {
            let mut all: Vec<_> = lines(self.text).collect();
            all.sort_by_key(|line| line.name);
            History(all)
        })
    }

    /// A quick test that rules out most scopes without reading their lines.
    pub fn may_have(&self, name: &str) -> bool {
        self.text.contains(name)
    }
}

type Shard = FxHashMap<&'static str, Section>;

struct Embedded {
    archive: ZipArchive<Cursor<&'static [u8]>>,
    shards: BTreeMap<String, OnceLock<Shard>>,
}

static EMBEDDED: LazyLock<Embedded> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../specs/package.zip").as_slice();
    let archive = ZipArchive::new(Cursor::new(bytes)).expect("a test opens the embedded index");
    let shards = archive.file_names().map(|name| (name.to_owned(), OnceLock::new())).collect();
    Embedded { archive, shards }
});

fn shard(name: &str) -> Option<&'static Shard> {
    Some(EMBEDDED.shards.get(name)?.get_or_init(|| {
        let text = unpack(&mut EMBEDDED.archive.clone(), name).expect("a test unpacks the embedded index");
        sections(text.leak()).map(|(scope, text)| (scope, Section { text, history: OnceLock::new() })).collect()
    }))
}

/// The history of a scope that some release has, with its name as the index holds it.
pub(super) fn history(scope: &str) -> Option<(&'static str, &'static History)> {
    shard(shard_of(scope))?.get_key_value(scope).map(|(scope, section)| (*scope, section.history()))
}

/// Every scope of every release, in no order. This unpacks the whole index.
pub(super) fn all() -> impl Iterator<Item = (&'static str, &'static Section)> {
    EMBEDDED.shards.keys().filter_map(|name| shard(name)).flatten().map(|(scope, section)| (*scope, section))
}

/// An index in which `release` is `snapshot`, and every other release is what it was in `index`.
pub(crate) fn updated(index: Option<&[u8]>, release: Version, snapshot: &Snapshot) -> Result<Vec<u8>> {
    let mut texts = Vec::new();
    let mut releases = BTreeSet::from([release]);
    if let Some(index) = index {
        let mut archive = ZipArchive::new(Cursor::new(index))?;
        let listed = String::from_utf8_lossy(archive.comment()).into_owned();
        let listed = listed.strip_prefix("releases ").context("it does not list its releases")?;
        releases.extend(
            listed.split(' ').map(str::parse).collect::<Result<Vec<Version>, _>>().map_err(anyhow::Error::msg)?,
        );
        for shard in archive.file_names().map(str::to_owned).collect::<Vec<_>>() {
            texts.push(unpack(&mut archive, &shard)?);
        }
    }
    let mut scopes: BTreeMap<&str, &str> = snapshot.keys().map(|scope| (scope.as_str(), "")).collect();
    scopes.extend(texts.iter().flat_map(|text| sections(text)));

    let mut shards: BTreeMap<&str, String> = BTreeMap::new();
    for (scope, section) in scopes {
        let changes = differences(section, &releases, release, snapshot.get(scope))?;
        if !changes.is_empty() {
            write!(shards.entry(shard_of(scope)).or_default(), "\n[{scope}]\n{changes}")?;
        }
    }
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.set_comment(format!("releases {}", releases.iter().map(Version::to_string).collect::<Vec<_>>().join(" ")));
    for (name, text) in shards {
        writer.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(9)))?;
        writer.write_all(text.as_bytes())?;
    }
    Ok(writer.finish()?.into_inner())
}

/// A scope's section, with `names` in place of what it said of `replaced`.
fn differences(
    section: &str,
    releases: &BTreeSet<Version>,
    replaced: Version,
    names: Option<&BTreeMap<String, String>>,
) -> Result<String> {
    let mut text = String::new();
    let (mut stored, mut previous) = (BTreeMap::new(), BTreeMap::new());
    let mut unread = lines(section).peekable();
    for &release in releases {
        while let Some(line) = unread.next_if(|line| line.release <= release) {
            match line.entry {
                Some(entry) => stored.insert(line.name, entry),
                None => stored.remove(line.name),
            };
        }
        let current: BTreeMap<&str, &str> = if release == replaced {
            names.into_iter().flatten().map(|(name, entry)| (name.as_str(), entry.as_str())).collect()
        } else {
            stored.clone()
        };
        if current != previous {
            writeln!(text, "@{release}")?;
            for name in previous.keys().chain(current.keys()).collect::<BTreeSet<_>>() {
                if previous.get(name) != current.get(name) {
                    writeln!(text, "{name}\t{}", current.get(name).unwrap_or(&GONE))?;
                }
            }
        }
        previous = current;
    }
    Ok(text)
}
