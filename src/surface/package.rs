//! The Python files and headers of a `mindspore` package, in a wheel or in a folder.

use std::collections::BTreeSet;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use zip::ZipArchive;

pub(super) const ROOT_MODULE: &str = "mindspore";

// Real packages stay far below each limit. Bytes are counted as they are read, since an archive can lie.
const MAX_FILES: usize = 200_000;
pub(super) const MAX_FILE_BYTES: u64 = 32 << 20;
const MAX_TOTAL_BYTES: u64 = 1 << 30;

pub(super) struct Package {
    origin: PathBuf,
    store: Store,
    /// Relative to the package, with `/` between components.
    paths: BTreeSet<String>,
    bytes_read: AtomicU64,
}

enum Store {
    Folder(PathBuf),
    Wheel(Mutex<ZipArchive<BufReader<fs_err::File>>>),
}

impl Package {
    /// Opens a wheel, a `mindspore` folder, or the folder that holds one.
    pub(super) fn open(origin: &Path) -> Result<Self> {
        let (store, paths) = if origin.is_dir() { list_folder(origin)? } else { list_wheel(origin)? };
        ensure!(paths.contains("__init__.py"), "{} holds no `{ROOT_MODULE}` package", origin.display());
        ensure!(paths.len() <= MAX_FILES, "{} holds more than {MAX_FILES} source files", origin.display());
        Ok(Self { origin: origin.to_owned(), store, paths, bytes_read: AtomicU64::new(0) })
    }

    pub(super) fn origin(&self) -> &Path {
        &self.origin
    }

    pub(super) fn python_files(&self) -> impl Iterator<Item = &str> {
        self.paths.iter().map(String::as_str).filter(|path| is_python(path))
    }

    pub(super) fn headers(&self) -> impl Iterator<Item = &str> {
        self.paths.iter().map(String::as_str).filter(|path| is_header(path))
    }

    pub(super) fn contains(&self, path: &str) -> bool {
        self.paths.contains(path)
    }

    pub(super) fn read(&self, path: &str) -> Result<Vec<u8>> {
        self.read_within_limits(path).with_context(|| format!("cannot read {path} in {}", self.origin.display()))
    }

    fn read_within_limits(&self, path: &str) -> Result<Vec<u8>> {
        let mut bytes = Vec::with_capacity(8 << 10);
        let mut fill = |source: &mut dyn Read| source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes);
        let length = match &self.store {
            Store::Folder(root) => fill(&mut fs_err::File::open(root.join(path))?)?,
            Store::Wheel(archive) => {
                let mut archive = archive.lock().unwrap_or_else(PoisonError::into_inner);
                fill(&mut archive.by_name(&format!("{ROOT_MODULE}/{path}"))?)?
            }
        } as u64;
        ensure!(length <= MAX_FILE_BYTES, "the file is larger than {} MiB", MAX_FILE_BYTES >> 20);
        let total = self.bytes_read.fetch_add(length, Ordering::Relaxed) + length;
        ensure!(total <= MAX_TOTAL_BYTES, "the sources are larger than {} MiB in all", MAX_TOTAL_BYTES >> 20);
        Ok(bytes)
    }
}

fn is_python(path: &str) -> bool {
    path.ends_with(".py")
}

fn is_header(path: &str) -> bool {
    path.starts_with("include/") && [".h", ".hpp", ".hh", ".cuh"].iter().any(|ending| path.ends_with(ending))
}

fn is_source(path: &str) -> bool {
    is_python(path) || is_header(path)
}

fn list_folder(origin: &Path) -> Result<(Store, BTreeSet<String>)> {
    let nested = origin.join(ROOT_MODULE);
    let root = if nested.join("__init__.py").is_file() { nested } else { origin.to_owned() };
    let mut paths = BTreeSet::new();
    if !root.join("__init__.py").is_file() {
        return Ok((Store::Folder(root), paths));
    }
    for entry in ignore::WalkBuilder::new(&root).standard_filters(false).build() {
        let entry = entry?;
        let relative = entry.path().strip_prefix(&root)?.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        if is_source(&relative) && entry.path().is_file() {
            paths.insert(relative);
        }
    }
    Ok((Store::Folder(root), paths))
}

fn list_wheel(origin: &Path) -> Result<(Store, BTreeSet<String>)> {
    let archive = match ZipArchive::new(BufReader::new(fs_err::File::open(origin)?)) {
        Ok(archive) => archive,
        Err(error) => bail!("{} is neither a folder nor a wheel: {error}", origin.display()),
    };
    let paths = archive
        .file_names()
        .filter_map(|name| name.strip_prefix(ROOT_MODULE)?.strip_prefix('/'))
        .filter(|path| is_source(path))
        .map(str::to_owned)
        .collect();
    Ok((Store::Wheel(Mutex::new(archive)), paths))
}
