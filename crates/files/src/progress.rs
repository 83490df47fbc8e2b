//! A progress bar on a terminal, which shows only once the work turns out to be long.

use std::{
    io::{self, IsTerminal, Read, Seek, SeekFrom},
    time::Duration,
};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};
use tabuleiro_words::note;

const PATIENCE: Duration = Duration::from_millis(400);

#[derive(Clone)]
pub struct Progress {
    bar: ProgressBar,
    may_show: bool,
}

impl Progress {
    /// `is_wanted` is false when results scroll by on the same screen.
    pub fn new(label: &str, is_wanted: bool) -> Progress {
        let bar = ProgressBar::hidden().with_message(label.to_owned()).with_finish(ProgressFinish::AndClear);
        Progress { bar, may_show: is_wanted && io::stderr().is_terminal() }
    }

    /// For work that is a number of things, such as games or moves.
    pub fn counting(label: &str, total: u64) -> Progress {
        let progress = Progress::new(label, true);
        progress.bar.set_length(total);
        if let Ok(style) = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}") {
            progress.bar.set_style(style);
        }
        progress
    }

    /// Says how much work there is; without a total only the bytes are shown.
    pub(crate) fn expect(&self, total: Option<u64>) {
        if let Some(total) = total {
            self.bar.set_length(total);
        }
        let template = if total.is_some() { "{msg} {wide_bar} {percent:>3}%" } else { "{msg} {spinner} {bytes}" };
        if let Ok(style) = ProgressStyle::with_template(template) {
            self.bar.set_style(style);
        }
    }

    pub fn advance(&mut self, amount: u64) {
        self.bar.inc(amount);
        if self.may_show && self.bar.elapsed() > PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
            self.may_show = false;
        }
    }

    /// Advances as the bytes are read.
    pub(crate) fn watch<R>(self, bytes: R, size: Option<u64>) -> Watched<R> {
        self.expect(size);
        Watched { bytes, progress: self }
    }

    /// Clears the bar while something else is written.
    pub(crate) fn suspend<T>(&self, write: impl FnOnce() -> T) -> T {
        self.bar.suspend(write)
    }

    pub fn note(&self, message: &str) {
        self.suspend(|| note(message));
    }
}

pub(crate) struct Watched<R> {
    bytes: R,
    progress: Progress,
}

impl<R: Read> Read for Watched<R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.bytes.read(out).inspect(|&read| self.progress.advance(read as u64))
    }
}

impl<R: Seek> Seek for Watched<R> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}
