//! Reading and writing users' files.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The bytes of `path`, which may hold at most `limit` of them.
pub(crate) fn read(path: &Path, limit: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    fs_err::File::open(path)?.take(limit + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= limit, "{} is larger than the limit of {} MB", path.display(), limit >> 20);
    Ok(bytes)
}

/// The text of `path`, without a byte-order mark.
pub(crate) fn read_text(path: &Path, limit: u64) -> Result<String> {
    let text = String::from_utf8(read(path, limit)?)
        .with_context(|| format!("{} is not UTF-8 text; save it as UTF-8", path.display()))?;
    Ok(text.trim_start_matches('\u{feff}').to_owned())
}

/// The version of the formats that are stored as JSON.
pub(crate) const JSON_FORMAT: u32 = 1;

/// Reads a stored document. Its version comes first, as a later one may have other keys.
pub(crate) fn parse_stored<T: DeserializeOwned>(text: &str) -> Result<T> {
    #[derive(Deserialize)]
    struct Versioned {
        format: u32,
    }
    let Versioned { format } = serde_json::from_str(text)?;
    ensure!(
        format == JSON_FORMAT,
        "it is format {format}, and this sporecheck reads format {JSON_FORMAT}; upgrade sporecheck"
    );
    Ok(serde_json::from_str(text)?)
}

/// Replaces `path` in one step, so that a failure leaves what was there.
pub(crate) fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    let replace = || -> std::io::Result<()> {
        // Renaming over a link or a device such as /dev/stdout would destroy it.
        let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let existing = path.metadata().ok();
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            // Whoever reads a pipe may stop early.
            let is_closed = |error: &std::io::Error| error.kind() == std::io::ErrorKind::BrokenPipe;
            return std::fs::write(&path, contents.as_ref())
                .or_else(|error| is_closed(&error).then_some(()).ok_or(error));
        }
        let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut file = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        file.as_file_mut().write_all(contents.as_ref())?;
        if let Some(existing) = existing {
            file.as_file().set_permissions(existing.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(&path)?;
        Ok(())
    };
    replace().with_context(|| format!("cannot write {}", path.display()))
}
