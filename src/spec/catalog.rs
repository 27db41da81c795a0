//! Every spec by name: the embedded ones, and a user's own.

use std::borrow::Cow;
use std::path::Path;
use std::sync::OnceLock;

use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use super::resolve::MAX_DEPTH;
use super::schema::{Change, Spec};
use super::yaml::{self, Mistake};
use super::{Cited, releases};
use crate::error::suggest;
use crate::{Error, files};

struct Embedded {
    api: Option<&'static str>,
    path: &'static str,
    text: &'static str,
}

static EMBEDDED: &[Embedded] = include!(concat!(env!("OUT_DIR"), "/specs.rs"));

/// The text of an embedded file, or nothing if there is none.
pub(crate) fn embedded(path: &str) -> &'static str {
    EMBEDDED.iter().find(|file| file.path == path).map_or("", |file| file.text)
}

/// The paths of the embedded files in a folder.
pub(super) fn embedded_under(folder: &str) -> impl Iterator<Item = &'static str> {
    EMBEDDED.iter().map(|file| file.path).filter(move |path| path.starts_with(folder))
}

#[derive(Clone)]
pub(crate) struct File {
    pub path: Cow<'static, str>,
    pub text: Cow<'static, str>,
}

impl File {
    fn embedded(file: &Embedded) -> File {
        File { path: file.path.into(), text: file.text.into() }
    }
}

struct Entry {
    file: File,
    parsed: OnceLock<Result<Spec, Error>>,
}

/// The specs in use. Each is parsed once, when first needed.
pub(crate) struct Catalog {
    entries: IndexMap<Cow<'static, str>, Entry, FxBuildHasher>,
    /// The files of known defects.
    pub defects: Vec<File>,
}

fn is_in(path: &Path, folder: &str) -> bool {
    path.parent().is_some_and(|parent| parent.ends_with(folder))
}

/// Whether `path` is one of the embedded files of defects, or a copy of them. Format 1 had them in one file.
pub(super) fn is_upstreams_defects(path: &Path) -> bool {
    is_in(path, "specs/defects") || path.ends_with("specs/defects.yaml")
}

fn is_defects(path: &Path) -> bool {
    path.ends_with("defects.yaml") || is_upstreams_defects(path)
}

impl Catalog {
    fn embedded() -> Catalog {
        let entry = |file| Entry { file: File::embedded(file), parsed: OnceLock::new() };
        let entries = EMBEDDED.iter().filter_map(|file| Some((file.api?.into(), entry(file))));
        let defects = EMBEDDED.iter().filter(|file| is_defects(Path::new(file.path))).map(File::embedded);
        let mut catalog = Catalog { entries: entries.collect(), defects: defects.collect() };
        catalog.entries.sort_keys();
        catalog
    }

    /// The embedded specs and those in `folders`. One that has the name of another replaces it. Also gives
    /// the APIs that the folders define, which have yet to be checked against the ops.
    pub fn read(folders: &[impl AsRef<Path>]) -> Result<(Catalog, Vec<String>), Error> {
        let mut catalog = Catalog::embedded();
        let mut added = IndexMap::new();
        for folder in folders {
            for file in yaml_files(folder.as_ref()).map_err(|error| Error::Spec(format!("{error:#}")))? {
                catalog.add(file, &mut added)?;
            }
        }
        catalog.entries.sort_keys();
        Ok((catalog, added.into_keys().collect()))
    }

    fn add(&mut self, file: File, added: &mut IndexMap<String, String>) -> Result<(), Error> {
        let path = Path::new(file.path.as_ref());
        if is_defects(path) {
            // An edited copy of the specs folder stands in for the embedded one.
            let is_whole = path.ends_with("specs/defects.yaml");
            self.defects.retain(|known| {
                !(path.ends_with(known.path.as_ref()) || is_whole && is_upstreams_defects(Path::new(&*known.path)))
            });
            self.defects.push(file);
            return Ok(());
        }
        let is_copy = |known: &Embedded| path.ends_with(known.path) && (known.api.is_none() || known.text == file.text);
        if EMBEDDED.iter().any(is_copy) || is_in(path, "notes") {
            return Ok(());
        }
        let spec = parse(&file)?;
        if let Some(other) = added.insert(spec.api.clone(), file.path.to_string()) {
            return Err(
                Mistake::new(&spec.api, format!("{other} also defines {}", spec.api)).within(&file.path, &file.text)
            );
        }
        self.entries.insert(spec.api.clone().into(), Entry { file, parsed: Ok(spec).into() });
        Ok(())
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    /// The names, sorted.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.entries.keys().map(AsRef::as_ref)
    }

    pub fn index(&self, api: &str) -> Option<usize> {
        self.entries.get_index_of(api)
    }

    pub fn name(&self, index: usize) -> &str {
        self.entries.get_index(index).map_or("", |(name, _)| name)
    }

    /// The index of `api`, or an error that suggests another name.
    pub fn require(&self, api: &str) -> Result<usize, Error> {
        self.index(api).ok_or_else(|| Error::Call(format!("no spec models `{api}`{}", suggest(api, self.names()))))
    }

    pub fn spec(&self, index: usize) -> Result<&Spec, Error> {
        let entry = &self.entries[index];
        entry.parsed.get_or_init(|| parse(&entry.file)).as_ref().map_err(Error::clone)
    }

    /// What the API computes, in one line: its spec's own, or that of the API whose computation it shares.
    pub fn about(&self, index: usize) -> Result<Option<&str>, Error> {
        let mut spec = self.spec(index)?;
        for _ in 0..MAX_DEPTH {
            let Some(model) = spec.computes_as().and_then(|api| self.index(api)).filter(|_| spec.about.is_none())
            else {
                break;
            };
            spec = self.spec(model)?;
        }
        Ok(spec.about.as_deref())
    }

    pub fn change(&self, cited: Cited) -> Result<&Change, Error> {
        match cited.spec {
            Some(spec) => Ok(&self.spec(spec)?.changes[cited.index]),
            None => Ok(&releases()?.changes[cited.index]),
        }
    }

    pub fn file(&self, index: usize) -> &File {
        &self.entries[index].file
    }

    pub fn blame(&self, index: usize, mistake: Mistake) -> Error {
        mistake.within(&self.file(index).path, &self.file(index).text)
    }
}

fn yaml_files(folder: &Path) -> anyhow::Result<Vec<File>> {
    anyhow::ensure!(fs_err::metadata(folder)?.is_dir(), "{} is not a folder of specs", folder.display());
    let mut found = Vec::new();
    for entry in
        ignore::WalkBuilder::new(folder).standard_filters(false).hidden(true).sort_by_file_path(Ord::cmp).build()
    {
        let path = entry?.into_path();
        if path.extension().is_some_and(|extension| extension == "yaml" || extension == "yml") {
            found.push(File {
                text: files::read_text(&path, yaml::MAX_BYTES)?.into(),
                path: path.display().to_string().into(),
            });
        }
    }
    anyhow::ensure!(!found.is_empty(), "{} holds no .yaml file", folder.display());
    Ok(found)
}

fn parse(file: &File) -> Result<Spec, Error> {
    let mut spec: Spec = yaml::parse(&file.path, &file.text)?;
    spec.complete(releases()?).map_err(|mistake| mistake.within(&file.path, &file.text))?;
    Ok(spec)
}
