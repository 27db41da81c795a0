//! Progress on standard error: a bar on a terminal, and now and then a plain line in a log.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const LOG_INTERVAL: Duration = Duration::from_secs(10);

pub(crate) struct Progress {
    bar: ProgressBar,
    last_line: Mutex<Instant>,
}

impl Progress {
    pub fn new(apis: usize) -> Progress {
        let style = ProgressStyle::with_template("{bar:30} {pos}/{len} APIs, {eta} left  {wide_msg}");
        let bar = ProgressBar::new(apis as u64).with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
        Progress { bar, last_line: Mutex::new(Instant::now()) }
    }

    pub fn done(&self, api: &str) {
        self.bar.set_message(api.to_owned());
        self.bar.inc(1);
        if let Some(mut last) =
            self.last_line.lock().ok().filter(|last| self.bar.is_hidden() && last.elapsed() >= LOG_INTERVAL)
        {
            *last = Instant::now();
            super::note(format_args!("{} of {} APIs done", self.bar.position(), self.bar.length().unwrap_or(0)));
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
