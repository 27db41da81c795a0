//! Finds the files to scan.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use anyhow::Result;
use globset::GlobSet;

use super::document::warning;
use super::finding::Warning;

#[derive(Default)]
pub(super) struct Sources {
    /// Each as it is shown, and as an absolute path with no links.
    pub files: Vec<(PathBuf, PathBuf)>,
    /// How many of the files that were named one by one are excluded.
    pub excluded: usize,
    pub warnings: Vec<Warning>,
}

fn is_source(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| ["py", "pyw", "ipynb"].iter().any(|known| extension.eq_ignore_ascii_case(known)))
}

/// The files named, and the Python files and notebooks under the folders named, each once.
pub(super) fn find(paths: &[PathBuf], exclude: &GlobSet) -> Result<Sources> {
    let (mut found, mut sources) = (BTreeMap::new(), Sources::default());
    for root in paths {
        let real_root = fs_err::canonicalize(root)?;
        let shown_root = root.strip_prefix(".").unwrap_or(root);
        if real_root.is_file() {
            // A hook names each file, and a pattern for its folder has to reach it.
            let folders = shown_root.ancestors().take(if root.is_absolute() { 1 } else { usize::MAX });
            let mut spellings = folders.flat_map(|path| [path, path.file_name().unwrap_or_default().as_ref()]);
            if exclude.is_match(root) || spellings.any(|path| path != Path::new("") && exclude.is_match(path)) {
                sources.excluded += 1;
            } else {
                found.entry(real_root).or_insert_with(|| shown_root.to_owned());
            }
            continue;
        }
        if exclude.is_match(root) {
            continue;
        }
        let (exclude, top) = (exclude.clone(), root.clone());
        let is_wanted = move |entry: &ignore::DirEntry| {
            let is_environment =
                entry.file_type().is_some_and(|kind| kind.is_dir()) && entry.path().join("pyvenv.cfg").exists();
            let spellings =
                [entry.path(), entry.path().strip_prefix(&top).unwrap_or(entry.path()), entry.file_name().as_ref()];
            !is_environment && !spellings.iter().any(|path| exclude.is_match(path))
        };
        // A .gitignore counts outside a repository too, but then those of the folders above do not.
        let in_repository = real_root.ancestors().any(|folder| folder.join(".git").exists());
        let mut walk = ignore::WalkBuilder::new(root);
        for entry in walk.require_git(in_repository).parents(in_repository).filter_entry(is_wanted).build() {
            match entry {
                Ok(entry) if is_source(entry.path()) && entry.path().is_file() => {
                    let path = entry.path().strip_prefix(".").unwrap_or(entry.path());
                    let real = if entry.path_is_symlink() {
                        path.canonicalize()?
                    } else {
                        real_root.join(entry.path().strip_prefix(root)?)
                    };
                    found.entry(real).or_insert_with(|| path.to_owned());
                }
                Ok(_) => {}
                Err(error) => sources.warnings.push(warning(&root.display().to_string(), 1, error.to_string())),
            }
        }
    }
    sources.files = found.into_iter().map(|(real, shown)| (shown, real)).collect();
    sources.files.sort();
    Ok(sources)
}
