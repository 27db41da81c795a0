//! The thing under test, in another process. It can die at any call, and that costs one call.

mod process;

use std::ffi::OsString;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value as Json, json};

pub(crate) use process::{catch_interrupts, interrupted};

use self::process::{Event, Process};
use crate::Value;
use crate::call::Program;
use crate::call::wire::{self, Dialect};
use crate::{Mode, Platform};

const PROTOCOL: u64 = 1;
/// Importing MindSpore takes seconds, and far longer from a cold disk.
const START_TIMEOUT: Duration = Duration::from_secs(300);
/// In characters. The worker keeps to it by itself.
const MAX_TRACEBACK: usize = 4000;
/// The most bytes in a reply to a generated call, which returns a few thousand.
const MAX_REPLY: u64 = 8 << 20;
/// The same where tensors are of real size.
const MAX_LARGE_REPLY: u64 = 1 << 30;

/// What a target did with a call.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Observed {
    Value(Value),
    Raised {
        class: String,
        message: String,
        /// The target's own frames, as Python prints them. Only [`Target::confirm`] asks for it.
        traceback: Option<String>,
    },
    Crashed(String),
    TimedOut,
}

impl Observed {
    pub fn decode(reply: &Json) -> Option<Observed> {
        let text = |key: &str| reply.get(key)?.as_str().map(str::to_owned);
        let unreadable = |error| Value::Object(format!("unreadable: {error:#}"));
        let value = reply.get("value").map(|value| Observed::Value(wire::decode(value).unwrap_or_else(unreadable)));
        let raised = |class| Observed::Raised {
            class,
            message: text("message").unwrap_or_default(),
            traceback: text("traceback").map(|text| text.chars().take(MAX_TRACEBACK).collect()),
        };
        value
            .or_else(|| text("error").map(raised))
            .or_else(|| text("crash").map(Observed::Crashed))
            .or_else(|| reply.get("timeout").map(|_| Observed::TimedOut))
    }

    /// As recordings store it. Only an exception's class is compared, so its text is left out.
    pub fn encode(&self) -> Json {
        match self {
            Observed::Value(value) => json!({"value": wire::encode(value)}),
            Observed::Raised { class, .. } => json!({"error": class}),
            Observed::Crashed(how) => json!({"crash": how}),
            Observed::TimedOut => json!({"timeout": true}),
        }
    }
}

impl std::fmt::Display for Observed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Observed::Value(value) => write!(f, "{value}"),
            Observed::Raised { class, message, .. } if message.is_empty() => f.write_str(class),
            Observed::Raised { class, message, .. } => write!(f, "{class}: {message}"),
            Observed::Crashed(how) => write!(f, "crashed: {how}"),
            Observed::TimedOut => f.write_str("timed out"),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Launch {
    /// The embedded worker, in this interpreter, on this module.
    Python { interpreter: PathBuf, module: String },
    /// A program that speaks the protocol itself, and its arguments.
    Command(PathBuf, Vec<OsString>),
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub launch: Launch,
    pub platform: Platform,
    pub mode: Mode,
    pub enable_mint: bool,
    /// For each call.
    pub timeout: Duration,
}

enum Begun {
    Running,
    /// Its reply had to be read before another call could be made.
    Ended(Observed),
}

pub(crate) struct Target {
    settings: Settings,
    process: Option<Process>,
    /// The process that answers, where it is a fork of the one that was started.
    fork: Option<u32>,
    /// Calls made since the answering process started.
    calls: usize,
    next_id: u64,
    /// The call that [`begin`](Self::begin) started.
    begun: Option<Begun>,
    /// The version that the target says it is.
    pub version: Option<String>,
    /// Whether its `Tensor` rests on MindSpore's compiled extension, so that it is one of upstream's builds.
    pub is_compiled_mindspore: bool,
    reply_limit: Arc<AtomicU64>,
    /// Where a build may leave its dumps and caches.
    scratch: tempfile::TempDir,
}

impl Target {
    pub fn start(settings: &Settings) -> Result<Target> {
        let scratch = tempfile::tempdir().context("cannot make a temporary folder")?;
        let mut target = Target {
            settings: settings.clone(),
            process: None,
            fork: None,
            calls: 0,
            next_id: 0,
            begun: None,
            version: None,
            is_compiled_mindspore: false,
            reply_limit: Arc::new(MAX_REPLY.into()),
            scratch,
        };
        target.spawn()?;
        Ok(target)
    }

    fn spawn(&mut self) -> Result<()> {
        let Settings { launch, platform, mode, enable_mint, .. } = &self.settings;
        let (Launch::Python { interpreter: program, .. } | Launch::Command(program, _)) = launch;
        let mut command = Command::new(program);
        match launch {
            Launch::Python { module, .. } => {
                command.args(["-c", include_str!("worker.py"), module]).arg(self.scratch.path())
            }
            Launch::Command(_, args) => command.args(args),
        };
        command.env("SPORECHECK_PLATFORM", platform.to_string()).env("SPORECHECK_MODE", mode.to_string());
        if *enable_mint {
            command.env("MS_TENSOR_API_ENABLE_MINT", "1");
        }
        let name = program.display().to_string();
        self.process =
            Some(Process::spawn(command, self.reply_limit.clone()).with_context(|| format!("cannot start {name}"))?);
        self.await_greeting().with_context(|| format!("cannot use {name}"))
    }

    fn await_greeting(&mut self) -> Result<()> {
        let process = self.process.as_mut().context("the target is not running")?;
        let greeting = match process.next(START_TIMEOUT, |line| line.get("protocol").is_some())? {
            Event::Line(greeting) => greeting,
            Event::Ended(how) => bail!("it ended before its greeting ({how}){}", process.last_words()),
            Event::TimedOut => bail!("it sent no greeting in {} s", START_TIMEOUT.as_secs()),
        };
        ensure!(
            greeting["protocol"] == PROTOCOL,
            "it speaks protocol {}, and this sporecheck speaks {PROTOCOL}",
            greeting["protocol"]
        );
        if let Some(problem) = greeting["problem"].as_str() {
            bail!("{problem}");
        }
        self.version = greeting["version"].as_str().map(str::to_owned);
        let is_worker = self.is_python();
        self.fork = greeting["fork"].as_u64().filter(|_| is_worker).and_then(|id| id.try_into().ok());
        self.is_compiled_mindspore = is_worker && greeting["compiled"] == true;
        self.calls = 0;
        Ok(())
    }

    /// From now on a reply may hold tensors of real size. Sending one has the same effect.
    pub fn expect_large_replies(&self) {
        self.reply_limit.store(MAX_LARGE_REPLY, Ordering::Relaxed);
    }

    /// Makes sure that the next call is the first of its process.
    pub fn refresh(&mut self) -> Result<()> {
        self.settle()?;
        if self.calls == 0 && self.process.is_some() {
            return Ok(());
        }
        if let (Some(fork), Some(process)) = (self.fork.take(), &self.process) {
            process.end_member(fork);
            if self.await_greeting().is_ok() {
                return Ok(());
            }
        }
        self.process = None;
        self.spawn()
    }

    pub fn run(&mut self, program: &Program) -> Result<Observed> {
        self.observe(self.request(program))
    }

    /// Starts `program`, so that the target works while the caller does. Other calls may come before [`finish`](Self::finish).
    pub fn begin(&mut self, program: &Program) -> Result<()> {
        self.send(self.request(program))?;
        self.begun = Some(Begun::Running);
        Ok(())
    }

    /// What became of the call that was begun last.
    pub fn finish(&mut self) -> Result<Observed> {
        match self.begun.take().context("no call was begun")? {
            Begun::Running => self.receive(),
            Begun::Ended(observed) => Ok(observed),
        }
    }

    fn settle(&mut self) -> Result<()> {
        if matches!(self.begun, Some(Begun::Running)) {
            self.begun = Some(Begun::Ended(self.finish()?));
        }
        Ok(())
    }

    /// Runs `program` as the first call of a process. If it raises, the reply has the traceback.
    pub fn confirm(&mut self, program: &Program) -> Result<Observed> {
        self.refresh()?;
        let mut request = self.request(program);
        if self.is_python() {
            request["traceback"] = MAX_TRACEBACK.into();
        }
        self.observe(request)
    }

    fn is_python(&self) -> bool {
        matches!(self.settings.launch, Launch::Python { .. })
    }

    fn request(&self, program: &Program) -> Json {
        if !self.is_python() {
            return json!({"program": Dialect::Protocol1.program(program)});
        }
        let source = program.source_with_data(self.settings.mode == Mode::Graph);
        let mut request = match self.settings.mode {
            Mode::Eager => json!({"statements": source.set_up(), "expression": source.expression}),
            Mode::Graph => json!({"file": source.function("@ms.jit\n") + "result = call(*inputs)\n"}),
        };
        if !source.data.is_empty() {
            self.expect_large_replies();
            request["data"] = source.data.iter().map(|tensor| Dialect::Full.tensor(tensor)).collect();
        }
        request
    }

    /// For each of `apis`, whether the target has that name at all. None where it cannot be asked, as with `--command`.
    pub fn has(&mut self, apis: &[&str]) -> Result<Option<Vec<bool>>> {
        if !self.is_python() {
            return Ok(None);
        }
        let Observed::Value(Value::List(answers)) = self.observe(json!({"has": apis}))? else { return Ok(None) };
        Ok(Some(answers.iter().map(|answer| *answer == Value::Bool(true)).collect()))
    }

    /// Runs a call as it is written.
    pub fn run_source(&mut self, source: &str) -> Result<Observed> {
        ensure!(self.is_python(), "this check needs a Python target");
        let (statements, expression) = source.rsplit_once("; ").unwrap_or(("", source));
        self.observe(json!({"statements": statements, "expression": expression}))
    }

    fn observe(&mut self, request: Json) -> Result<Observed> {
        self.send(request)?;
        self.receive()
    }

    fn send(&mut self, mut request: Json) -> Result<()> {
        self.settle()?;
        if self.process.is_none() {
            self.spawn()?;
        }
        let process = self.process.as_mut().context("the target is not running")?;
        self.next_id += 1;
        self.calls += 1;
        request["id"] = self.next_id.into();
        process.send(&request);
        Ok(())
    }

    /// The reply to the last request.
    fn receive(&mut self) -> Result<Observed> {
        let (process, id) = (self.process.as_mut().context("the target is not running")?, self.next_id);
        let observed =
            match process.next(self.settings.timeout, |line| line["id"] == id || line.get("ended").is_some())? {
                Event::Line(line) if line["id"] == id => {
                    return Ok(Observed::decode(&line)
                        .unwrap_or_else(|| Observed::Crashed("its reply has neither value nor error".to_owned())));
                }
                // The worker outlived its fork, and greets again from a new one.
                Event::Line(line) => {
                    if self.await_greeting().is_err() {
                        self.process = None;
                    }
                    return Ok(Observed::Crashed(line["ended"].as_str().unwrap_or_default().to_owned()));
                }
                Event::Ended(how) => {
                    self.process = None;
                    Observed::Crashed(how)
                }
                Event::TimedOut => Observed::TimedOut,
            };
        self.refresh()?;
        Ok(observed)
    }
}
