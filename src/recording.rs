//! Outcomes of real builds, stored with the programs that gave them. `docs/limits.md` has the format.

use std::collections::BTreeMap;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use crate::call::{Program, wire};
use crate::target::Observed;
use crate::{Mode, Platform, files};

const MAX_FILE: u64 = 64 << 20;
const MAX_TEXT: u64 = 256 << 20;
const MAX_LINE: usize = 16 << 20;
const COMPRESSION: i32 = 15;

static BUNDLED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/recording.zst"));

/// In a recording that is a folder, the file with the header. It sorts before those of the families.
const HEADER_FILE: &str = "0-builds.jsonl.zst";
const EXTENSION: &str = ".jsonl.zst";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Build {
    pub version: String,
    pub platform: Platform,
    pub mode: Mode,
    /// Whether it does not rest on MindSpore's compiled extension, so that upstream's defects do not excuse it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub port: bool,
}

#[derive(Serialize, Deserialize)]
struct Header {
    format: u32,
    builds: Vec<Build>,
}

pub(crate) struct Case {
    pub program: Program,
    /// Each distinct outcome, and the builds that had it.
    outcomes: Vec<(Vec<usize>, Observed)>,
}

impl Case {
    pub fn new(program: Program) -> Case {
        Case { program, outcomes: Vec::new() }
    }

    pub fn outcome(&self, build: usize) -> Option<&Observed> {
        self.outcomes.iter().find(|(builds, _)| builds.contains(&build)).map(|(_, observed)| observed)
    }

    pub fn set(&mut self, build: usize, observed: Observed) {
        self.outcomes.iter_mut().for_each(|(builds, _)| builds.retain(|other| *other != build));
        self.outcomes.retain(|(builds, _)| !builds.is_empty());
        // As text, since JSON values take the two zeros for equal.
        let stored = observed.encode().to_string();
        let is_same = |known: &Observed| stored.eq(&known.encode().to_string());
        match self.outcomes.iter_mut().find(|(_, known)| is_same(known)) {
            Some((builds, _)) => builds.push(build),
            None => self.outcomes.push((vec![build], observed)),
        }
    }

    fn encode(&self) -> Json {
        let outcomes: Vec<Json> =
            self.outcomes.iter().map(|(builds, observed)| json!([builds, observed.encode()])).collect();
        json!([wire::encode_program(&self.program), outcomes])
    }

    fn decode((program, outcomes): (Json, Vec<(Vec<usize>, Json)>)) -> Result<Case> {
        let outcome = |(builds, stored): (Vec<usize>, Json)| {
            Ok((builds, Observed::decode(&stored).context("an outcome is not readable")?))
        };
        Ok(Case {
            program: wire::decode_program(&program)?,
            outcomes: outcomes.into_iter().map(outcome).collect::<Result<_>>()?,
        })
    }
}

#[derive(Default)]
pub(crate) struct Recording {
    pub builds: Vec<Build>,
    /// Each API's cases as JSON, which is parsed when asked for.
    apis: BTreeMap<String, String>,
}

impl Recording {
    pub fn bundled() -> Result<Recording> {
        Recording::decode(BUNDLED).context("the bundled recording is damaged")
    }

    /// The recorded gradients if `gradients`, and else the recorded results.
    pub fn bundled_of(gradients: bool) -> Result<Recording> {
        if !gradients {
            return Recording::bundled();
        }
        Recording::decode(include_bytes!("../recordings/gradients.jsonl.zst"))
            .context("the bundled gradients are damaged")
    }

    /// Reads a file, or a folder with a file for each family of APIs.
    pub fn read(path: &Path) -> Result<Recording> {
        let bytes = if path.is_dir() { joined(path)? } else { files::read(path, MAX_FILE)? };
        Recording::decode(&bytes).with_context(|| format!("cannot read the recording {}", path.display()))
    }

    /// What is at `path`, or an empty recording if nothing has been written there.
    pub fn read_or_new(path: &Path) -> Result<Recording> {
        let is_new = !path.exists() || (path.is_dir() && !path.join(HEADER_FILE).exists());
        if is_new { Ok(Recording::default()) } else { Recording::read(path) }
    }

    fn decode(bytes: &[u8]) -> Result<Recording> {
        let mut text = String::new();
        zstd::Decoder::new(bytes)?
            .take(MAX_TEXT + 1)
            .read_to_string(&mut text)
            .context("it is not a whole file of `sporecheck record`")?;
        ensure!(text.len() as u64 <= MAX_TEXT, "it expands past the limit of {} MB", MAX_TEXT >> 20);
        ensure!(
            text.lines().all(|line| line.len() <= MAX_LINE),
            "one API's cases are past the limit of {} MB",
            MAX_LINE >> 20
        );
        let mut lines = text.lines();
        let header: Header = files::parse_stored(lines.next().context("it is empty")?).context("in its header")?;
        let apis = lines.map(|line| {
            let (api, cases) = line
                .strip_prefix("{\"")
                .and_then(|line| line.strip_suffix('}')?.split_once("\":"))
                .context("a line names no API")?;
            Ok((api.to_owned(), cases.to_owned()))
        });
        Ok(Recording { builds: header.builds, apis: apis.collect::<Result<_>>()? })
    }

    /// Writes one file or, if `path` is a folder, those of its files that have changed.
    pub fn write(&self, path: &Path) -> Result<()> {
        let header = serde_json::to_string(&Header { format: files::JSON_FORMAT, builds: self.builds.clone() })? + "\n";
        let mut parts = BTreeMap::from([(HEADER_FILE.to_owned(), header)]);
        for (api, cases) in &self.apis {
            *parts.entry(family(api) + EXTENSION).or_default() += &format!("{{\"{api}\":{cases}}}\n");
        }
        let compressed = |text: &str| zstd::encode_all(text.as_bytes(), COMPRESSION);
        if !path.is_dir() {
            return files::write(path, compressed(&parts.into_values().collect::<String>())?);
        }
        for (name, text) in parts {
            let file = path.join(name);
            let stored = std::fs::File::open(&file).and_then(zstd::decode_all);
            if !stored.is_ok_and(|stored| stored == text.as_bytes()) {
                files::write(&file, compressed(&text)?)?;
            }
        }
        Ok(())
    }

    pub fn apis(&self) -> impl Iterator<Item = &str> {
        self.apis.keys().map(String::as_str)
    }

    /// The cases of `api`, or none if it was not recorded.
    pub fn cases(&self, api: &str) -> Result<Vec<Case>> {
        let decode =
            |text: &String| serde_json::from_str::<Vec<_>>(text)?.into_iter().map(Case::decode).collect::<Result<_>>();
        self.apis
            .get(api)
            .map_or(Ok(Vec::new()), decode)
            .with_context(|| format!("the recorded cases of {api} are damaged"))
    }

    pub fn encode_cases(cases: &[Case]) -> String {
        cases.iter().map(Case::encode).collect::<Json>().to_string()
    }

    /// `cases` is what [`encode_cases`](Self::encode_cases) gave.
    pub fn set_cases(&mut self, api: &str, cases: String) {
        self.apis.insert(api.to_owned(), cases);
    }

    /// The place of `build`, which is added if it is new.
    pub fn place(&mut self, build: Build) -> usize {
        self.builds.iter().position(|known| *known == build).unwrap_or_else(|| {
            self.builds.push(build);
            self.builds.len() - 1
        })
    }
}

/// What the forms of one operation have in common: `add` for `Tensor.add_`, `mint.add` and `ops.Add`. They compress best
/// side by side.
fn family(api: &str) -> String {
    let name: String = api.rsplit('.').next().unwrap_or(api).chars().filter(char::is_ascii_alphanumeric).collect();
    name.to_lowercase()
}

/// The files of `folder` in the order of their names. Zstandard reads frames in a row as one text.
fn joined(folder: &Path) -> Result<Vec<u8>> {
    let mut paths = fs_err::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    paths.retain(|path| path.to_string_lossy().ends_with(EXTENSION));
    paths.sort();
    let mut bytes = Vec::new();
    for path in paths {
        bytes.extend(files::read(&path, MAX_FILE)?);
        ensure!(bytes.len() as u64 <= MAX_FILE, "{} is past the limit of {} MB", folder.display(), MAX_FILE >> 20);
    }
    Ok(bytes)
}
