//! The trace file. Opening it reads its outline; a call and its tensors are read when they are asked for.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value as Json;

use crate::DType;

const MAGIC: &[u8; 16] = b"sporecheck trace";
const FORMAT: u32 = 1;
const HEADER: u64 = 38;
/// A frame's kind, length and checksum.
const FRAME_HEAD: u64 = 13;
const MAX_JSON: u64 = 16 << 20;
const MAX_FRAMES: usize = 1 << 22;
/// The most bytes in all the tensors of one call.
pub(super) const MAX_CALL_BYTES: u64 = 512 << 20;

/// What the program ran on.
#[derive(Deserialize)]
pub(crate) struct Build {
    pub version: String,
    /// Whether it was sporecheck's own Python module.
    pub is_reference: bool,
    pub enable_mint: bool,
    /// The program's working folder.
    pub folder: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, serde::Serialize)]
pub(crate) struct Line {
    pub path: String,
    pub line: usize,
}

/// The calls of one API from one line, with arguments of the same kinds, dtypes and ranks.
#[derive(Deserialize)]
pub(crate) struct Site {
    #[serde(flatten)]
    pub place: Line,
    pub source: String,
    pub api: String,
    /// Where the user's code made the instance that is called.
    pub made: Option<Line>,
    /// How many calls the program made.
    #[serde(skip)]
    pub count: usize,
    #[serde(skip)]
    pub(super) kept: Vec<Frame>,
    /// For each call that was to be kept and is not, why.
    #[serde(skip)]
    pub(super) left_out: Vec<String>,
}

#[derive(Clone, Copy)]
pub(super) struct Frame {
    /// Where the bytes that the checksum covers start.
    start: u64,
    length: u64,
    checksum: u32,
}

pub(crate) struct Trace {
    path: PathBuf,
    file: Mutex<std::fs::File>,
    pub build: Build,
    pub sites: Vec<Site>,
    pub notes: Vec<String>,
    /// Calls from sites that did not fit the size budget.
    pub unlisted: usize,
    /// Whether the interpreter shut down in good order.
    pub has_ended: bool,
    /// Whether a child process made calls, which are not kept.
    pub has_forked: bool,
    tensors: HashMap<u64, Frame>,
}

/// A trace with no frames.
pub(super) fn empty() -> Vec<u8> {
    [MAGIC.as_slice(), &FORMAT.to_le_bytes(), &HEADER.to_le_bytes(), &[0; 10]].concat()
}

fn bytes<const N: usize>(file: &mut impl Read) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).context("it is truncated")?;
    Ok(bytes)
}

/// A count, which no file can make so large that adding up counts overflows.
fn count(file: &mut impl Read) -> Result<usize> {
    Ok(u64::from_le_bytes(bytes(file)?).min(1 << 40) as usize)
}

impl Frame {
    fn read(self, file: &mut std::fs::File) -> Result<Vec<u8>> {
        let mut payload = vec![0; self.length as usize];
        file.seek(SeekFrom::Start(self.start))?;
        file.read_exact(&mut payload)?;
        ensure!(crc32fast::hash(&payload) == self.checksum, "it is damaged after byte {}", self.start);
        Ok(payload)
    }

    fn parse<T: DeserializeOwned>(self, file: &mut std::fs::File) -> Result<T> {
        ensure!(self.length <= MAX_JSON, "a record is past the limit of {} MB", MAX_JSON >> 20);
        serde_json::from_slice(&self.read(file)?).with_context(|| format!("it is damaged after byte {}", self.start))
    }
}

impl Trace {
    /// Whether `path` starts as a trace does.
    pub fn is_at(path: &Path) -> bool {
        std::fs::File::open(path).is_ok_and(|mut file| bytes(&mut file).is_ok_and(|start| start == *MAGIC))
    }

    pub fn open(path: &Path) -> Result<Trace> {
        Trace::read_outline(path).with_context(|| unreadable(path))
    }

    fn read_outline(path: &Path) -> Result<Trace> {
        ensure!(path.metadata()?.is_file(), "it is not a regular file");
        ensure!(Trace::is_at(path), "it is not a file of `sporecheck trace`");
        let mut file = std::fs::File::open(path)?;
        bytes::<16>(&mut file)?;
        let format = u32::from_le_bytes(bytes(&mut file)?);
        ensure!(
            format == FORMAT,
            "it is format {format}, and this sporecheck reads format {FORMAT}; upgrade sporecheck"
        );
        let (length, unlisted) = (u64::from_le_bytes(bytes(&mut file)?), count(&mut file)?);
        let [ended, forked] = bytes(&mut file)?;
        let size = file.metadata()?.len();
        ensure!(size >= length, "it is truncated: it has {size} of its {length} bytes");

        #[derive(Deserialize)]
        struct OfSite {
            site: u64,
            reason: Option<String>,
        }
        let (mut build, mut notes, mut tensors) = (None, Vec::new(), HashMap::new());
        let (mut sites, mut place, mut frames) = (BTreeMap::new(), HEADER, 0);
        // What lies past `length` is a write that the program did not live to finish.
        while place < length {
            frames += 1;
            ensure!(frames <= MAX_FRAMES, "it has more than the limit of {MAX_FRAMES} records");
            file.seek(SeekFrom::Start(place))?;
            let [kind] = bytes(&mut file)?;
            let (size, checksum) = (u64::from_le_bytes(bytes(&mut file)?), u32::from_le_bytes(bytes(&mut file)?));
            let damaged = || format!("it is damaged after byte {place}");
            let end = (place + FRAME_HEAD).checked_add(size).filter(|&end| end <= length).with_context(damaged)?;
            let frame = Frame { start: place + FRAME_HEAD, length: size, checksum };
            match kind {
                b'B' => build = Some(frame.parse(&mut file)?),
                b'N' => notes.push(frame.parse(&mut file)?),
                b'T' => drop(tensors.insert(place, frame)),
                b'S' if size >= 8 => {
                    let count = count(&mut file)?;
                    let site = Frame { start: frame.start + 8, length: size - 8, checksum }.parse(&mut file)?;
                    sites.insert(place, Site { count, ..site });
                }
                b'C' | b'L' => {
                    let OfSite { site, reason } = frame.parse(&mut file)?;
                    let site: &mut Site = sites.get_mut(&site).with_context(damaged)?;
                    match reason {
                        Some(reason) => site.left_out.push(reason),
                        None => site.kept.push(frame),
                    }
                }
                _ => bail!(damaged()),
            }
            place = end;
        }
        Ok(Trace {
            path: path.to_owned(),
            file: Mutex::new(file),
            build: build.context("it is empty: the traced program did not import mindspore")?,
            sites: sites.into_values().collect(),
            notes,
            unlisted,
            has_ended: ended != 0,
            has_forked: forked != 0,
            tensors,
        })
    }

    /// `work`, with an error that names the file.
    pub(super) fn reading<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        work().with_context(|| unreadable(&self.path))
    }

    pub(super) fn record(&self, call: Frame) -> Result<Json> {
        call.parse(&mut self.file.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// The bytes of the tensor at `place`, if there are at most `limit`.
    pub(super) fn tensor(&self, place: u64, limit: u64) -> Result<Vec<u8>> {
        let frame = self.tensors.get(&place).with_context(|| format!("it has no tensor at byte {place}"))?;
        ensure!(frame.length <= limit, "a call's tensors are past the limit of {} MB", MAX_CALL_BYTES >> 20);
        frame.read(&mut self.file.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Each API that the program called, with the dtypes that its calls took, or where they took none, gave.
    pub fn scope(&self) -> Result<BTreeMap<String, BTreeSet<DType>>> {
        let mut scope = BTreeMap::<String, BTreeSet<DType>>::new();
        for site in &self.sites {
            let dtypes = scope.entry(site.api.clone()).or_default();
            for &call in &site.kept {
                let record = self.reading(|| self.record(call))?;
                let taken = dtypes_in(&record["program"]);
                dtypes.extend(if taken.is_empty() { dtypes_in(&record["value"]) } else { taken });
            }
        }
        Ok(scope)
    }

    /// How a report writes `line`: from the current folder if it is there, else as it can best be found.
    pub fn shown(&self, line: &Line) -> Line {
        let path = Path::new(&line.path);
        let here = std::env::current_dir().ok().and_then(|here| path.strip_prefix(here).ok());
        let moved = path.strip_prefix(&self.build.folder).ok().filter(|_| !path.exists());
        Line { path: moved.or(here).unwrap_or(path).display().to_string(), line: line.line }
    }
}

fn unreadable(path: &Path) -> String {
    format!("cannot read the trace {}", path.display())
}

fn dtypes_in(json: &Json) -> Vec<DType> {
    match json {
        Json::Array(items) => items.iter().flat_map(dtypes_in).collect(),
        Json::Object(fields) => match json["dtype"].as_str() {
            Some(name) => DType::from_name(name).into_iter().collect(),
            None => fields.values().flat_map(dtypes_in).collect(),
        },
        _ => Vec::new(),
    }
}
