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

static BUNDLED: &[u8] = include_bytes!("../recordings/builds.jsonl.zst");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Build {
    pub version: String,
    pub platform: Platform,
    pub mode: Mode,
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
        let stored = observed.encode();
        match self.outcomes.iter_mut().find(|(_, known)| known.encode() == stored) {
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

    pub fn read(path: &Path) -> Result<Recording> {
        Recording::decode(&files::read(path, MAX_FILE)?)
            .with_context(|| format!("cannot read the recording {}", path.display()))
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

    pub fn write(&self, path: &Path) -> Result<()> {
        let mut text =
            serde_json::to_string(&Header { format: files::JSON_FORMAT, builds: self.builds.clone() })? + "\n";
        // An API compresses best next to its other forms: Tensor.abs, mint.abs, ops.abs.
        let mut apis: Vec<_> = self.apis.iter().collect();
        apis.sort_by_key(|(api, _)| api.rsplit('.').next());
        for (api, cases) in apis {
            text += &format!("{{\"{api}\":{cases}}}\n");
        }
        files::write(path, zstd::encode_all(text.as_bytes(), COMPRESSION)?)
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
