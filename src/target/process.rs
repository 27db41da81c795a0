//! A child process that is spoken to in JSON lines, and that leaves nothing behind.

use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use serde_json::Value as Json;

/// How much of standard error is kept, to explain a failed start.
const TAIL: usize = 2000;
const POLL: Duration = Duration::from_millis(100);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C sets [`interrupted`], and does not end the program.
pub(crate) fn catch_interrupts() {
    // The only error is that this was done before.
    let _ = ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed));
}

pub(crate) fn interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

pub(super) enum Event {
    Line(Json),
    /// The process is gone, or of no more use, for this reason.
    Ended(String),
    TimedOut,
}

pub(super) struct Process {
    child: Child,
    requests: Sender<String>,
    lines: Receiver<Event>,
    stderr: Arc<Mutex<Vec<u8>>>,
}

impl Process {
    /// `limit` is the most bytes in one reply.
    pub fn spawn(mut command: Command, limit: Arc<AtomicU64>) -> std::io::Result<Process> {
        // In a group of its own it does not get the terminal's Ctrl-C, and can be ended with all that it started.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
        let (Some(mut stdin), Some(stdout), Some(mut errors)) =
            (child.stdin.take(), child.stdout.take(), child.stderr.take())
        else {
            return Err(std::io::ErrorKind::BrokenPipe.into());
        };
        // A target that does not read must not block the caller.
        let (requests, queued) = channel::<String>();
        thread::spawn(move || queued.iter().try_for_each(|line| stdin.write_all(line.as_bytes())));
        let (sender, lines) = sync_channel(4);
        thread::spawn(move || {
            let (mut stdout, mut line, mut is_at_start) = (BufReader::with_capacity(1 << 16, stdout), Vec::new(), true);
            // The limit is read once a reply has begun, as it may rise with the request.
            while stdout.fill_buf().is_ok_and(|bytes| !bytes.is_empty()) {
                let limit = limit.load(Ordering::Relaxed);
                if stdout.by_ref().take(limit).read_until(b'\n', &mut line).is_err() {
                    return;
                }
                let is_cut = line.len() as u64 == limit && !line.ends_with(b"\n");
                let event = match serde_json::from_slice(&line) {
                    Ok(json) => Some(Event::Line(json)),
                    Err(_) if is_cut && is_at_start && line.starts_with(b"{") => {
                        Some(Event::Ended(format!("its reply is longer than the limit of {} MB", limit >> 20)))
                    }
                    // Whatever else a target prints is no concern of ours.
                    Err(_) => None,
                };
                if event.is_some_and(|event| sender.send(event).is_err()) {
                    return;
                }
                is_at_start = !is_cut;
                line.clear();
            }
        });
        let stderr = Arc::new(Mutex::new(Vec::new()));
        let tail = stderr.clone();
        thread::spawn(move || {
            let mut block = [0; 1 << 14];
            while let (Ok(read @ 1..), Ok(mut tail)) = (errors.read(&mut block), tail.lock()) {
                tail.extend_from_slice(&block[..read]);
                let excess = tail.len().saturating_sub(TAIL);
                tail.drain(..excess);
            }
        });
        Ok(Process { child, requests, lines, stderr })
    }

    /// If the target has gone, [`next`](Self::next) tells.
    pub fn send(&mut self, request: &Json) {
        let _ = self.requests.send(format!("{request}\n"));
    }

    /// The next line that is `wanted`. An interrupt is an error.
    pub fn next(&mut self, timeout: Duration, wanted: impl Fn(&Json) -> bool) -> Result<Event> {
        let start = Instant::now();
        while start.elapsed() < timeout {
            ensure!(!interrupted(), "interrupted");
            let received = self.lines.recv_timeout(POLL.min(timeout));
            match (received.as_ref().err().and_then(|_| self.child.try_wait().transpose()), received) {
                (_, Ok(Event::Line(line))) if !wanted(&line) => {}
                (_, Ok(event)) => return Ok(event),
                (Some(status), _) => return Ok(Event::Ended(status?.to_string())),
                (None, Err(RecvTimeoutError::Disconnected)) => thread::sleep(POLL / 20),
                _ => {}
            }
        }
        Ok(Event::TimedOut)
    }

    /// The last line of standard error, ready to append to a message.
    pub fn last_words(&self) -> String {
        let tail = self.stderr.lock().map(|tail| String::from_utf8_lossy(&tail).into_owned()).unwrap_or_default();
        tail.lines()
            .rfind(|line| !line.trim().is_empty())
            .map(|line| format!(": {}", line.escape_debug()))
            .unwrap_or_default()
    }

    /// Ends a fork of this process.
    pub fn end_member(&self, id: u32) {
        kill(id.into());
    }
}

/// Ends a process, or with a negative id a group.
fn kill(id: i64) {
    #[cfg(unix)]
    if let Ok(id @ (..-1 | 2..)) = libc::pid_t::try_from(id) {
        // SAFETY: `kill` takes two integers and touches no memory.
        unsafe { libc::kill(id, libc::SIGKILL) };
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        kill(-i64::from(self.child.id()));
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
