//! Works through inputs on all cores, with results in order and a progress bar if it takes long.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use rayon::prelude::*;

use super::files::Input;
use crate::api::{Snapshot, in_pool};

/// A run that ends sooner shows no bar.
const PATIENCE: Duration = Duration::from_millis(500);
const TICK: Duration = Duration::from_millis(100);

/// The work on one input.
pub struct Job<'a> {
    pub input: &'a Input,
    is_last: bool,
    bar: &'a ProgressBar,
    done: Cell<u64>,
}

impl Job<'_> {
    /// Tells the progress bar that the input is dealt with up to `offset`.
    pub fn reached(&self, offset: u64) {
        let offset = offset.clamp(self.done.get(), self.input.size);
        self.bar.inc(offset - self.done.replace(offset));
    }

    /// Frees a document, unless the process is about to end, which does that far sooner.
    pub fn close(&self, snapshot: Snapshot) {
        if self.is_last {
            std::mem::forget(snapshot);
        }
    }
}

/// Runs `work` on each input, and gives the results to `take` on this thread, in the inputs' order.
pub fn for_each<R: Send>(inputs: &[Input], work: impl Fn(&Job<'_>) -> R + Sync, mut take: impl FnMut(R)) {
    let bar = hidden_bar(inputs);
    let (sender, receiver) = mpsc::channel();
    let run = |sender: &mut mpsc::Sender<_>, (index, input)| {
        let job = Job { input, is_last: index + 1 == inputs.len(), bar: &bar, done: Cell::new(0) };
        _ = sender.send((index, work(&job)));
        job.reached(input.size);
    };
    // A bar would draw over what is being typed, or over what the start of a pipeline prints.
    let mut may_show = inputs.iter().all(|input| input.path.is_some());
    thread::scope(|scope| {
        scope.spawn(|| in_pool(|| inputs.iter().enumerate().par_bridge().for_each_with(sender, run)));
        let mut early = BTreeMap::new();
        let mut next = 0;
        while next < inputs.len() {
            match receiver.recv_timeout(TICK) {
                Ok((index, result)) => _ = early.insert(index, result),
                Err(RecvTimeoutError::Timeout) => bar.tick(),
                Err(RecvTimeoutError::Disconnected) => break,
            }
            if early.contains_key(&next) {
                bar.suspend(|| {
                    while let Some(result) = early.remove(&next) {
                        take(result);
                        next += 1;
                    }
                });
            }
            if may_show && bar.elapsed() > PATIENCE {
                may_show = false;
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
        }
    });
    bar.finish_and_clear();
}

fn hidden_bar(inputs: &[Input]) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} [{bar:30}] {bytes} of {total_bytes}, {elapsed}");
    ProgressBar::with_draw_target(Some(inputs.iter().map(|input| input.size).sum()), ProgressDrawTarget::hidden())
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> "))
}
