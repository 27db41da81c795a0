//! Embeds `specs/`, indexed by API name so that a spec is parsed only when it is first used, and the recordings.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn yaml_files(folder: &Path, found: &mut Vec<PathBuf>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            yaml_files(&path, found)?;
        } else if path.extension().is_some_and(|extension| extension == "yaml") {
            found.push(path);
        }
    }
    Ok(())
}

/// The files of the bundled recording, one after another: together they are one recording.
fn joined_recording(folder: &Path) -> io::Result<Vec<u8>> {
    let mut paths = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "zst"));
    paths.sort();
    Ok(paths.iter().map(fs::read).collect::<io::Result<Vec<_>>>()?.concat())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=specs");
    println!("cargo::rerun-if-changed=recordings/builds");
    let (root, out) = (PathBuf::from(env::var("CARGO_MANIFEST_DIR")?), PathBuf::from(env::var("OUT_DIR")?));
    fs::write(out.join("recording.zst"), joined_recording(&root.join("recordings/builds"))?)?;
    let mut paths = Vec::new();
    yaml_files(&root.join("specs"), &mut paths)?;
    paths.sort();
    let mut index = String::from("&[\n");
    for path in paths {
        let text = fs::read_to_string(&path)?;
        let api = text.lines().find_map(|line| line.strip_prefix("api:")).map(str::trim);
        let shown = path.strip_prefix(&root)?.to_string_lossy().replace('\\', "/");
        // Not `path`: checkouts that share a target folder also share this output.
        let included = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/", {shown:?}))"#);
        writeln!(index, "Embedded {{ api: {api:?}, path: {shown:?}, text: {included} }},")?;
    }
    index.push(']');
    Ok(fs::write(out.join("specs.rs"), index)?)
}
