//! Work that may take longer than a keystroke. It shows its progress, and stops when it is dropped.

use std::cell::Cell;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use crate::styled::{Line, Role, Span};
use crate::tui::{Context, Job};

const REDRAW: Duration = Duration::from_millis(80);
const BAR: usize = 20;

/// A value that is being worked out, has been, or was given up.
pub struct Task<T> {
    running: Option<(Job<Option<T>>, Arc<AtomicUsize>)>,
    value: Option<T>,
}

/// How work reports its progress.
pub struct Meter<'a> {
    percent: Weak<AtomicUsize>,
    redraw: &'a dyn Fn(),
    drawn: Cell<Instant>,
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self { running: None, value: None }
    }
}

impl<T: Send + 'static> Task<T> {
    /// Starts `work` on another thread. What is quick is done here and now, so that keys typed ahead find it ready.
    pub fn start(context: &Context, is_quick: bool, work: impl FnOnce(&Meter) -> Option<T> + Send + 'static) -> Self {
        let percent = Arc::default();
        let watched = Arc::downgrade(&percent);
        let run = move |redraw: &dyn Fn()| work(&Meter { percent: watched, redraw, drawn: Instant::now().into() });
        if is_quick {
            return Self { running: None, value: run(&|| {}) };
        }
        Self { running: Some((context.spawn(run), percent)), value: None }
    }

    /// Takes in the result if it has just arrived, and says whether it has.
    pub fn poll(&mut self) -> bool {
        let Some(result) = self.running.as_ref().and_then(|(job, _)| job.take()) else { return false };
        *self = Self { running: None, value: result };
        true
    }

    pub fn value(&self) -> Option<&T> {
        self.value.as_ref()
    }

    pub fn take(&mut self) -> Option<T> {
        self.value.take()
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    /// Stops the work, and says whether there was any.
    pub fn cancel(&mut self) -> bool {
        self.running.take().is_some()
    }

    /// How far the work is, if it is running.
    pub fn percent(&self) -> Option<usize> {
        self.running.as_ref().map(|(_, percent)| percent.load(Ordering::Relaxed))
    }

    /// What to show in place of the value.
    pub fn progress(&self, doing: &str) -> Line {
        let Some(percent) = self.percent() else {
            return vec![Span::new("Cancelled; enter starts again.", Role::Notice)];
        };
        let done = percent * BAR / 100;
        vec![
            Span::new(format!("{doing} "), Role::Plain),
            Span::new("█".repeat(done), Role::Register),
            Span::new(format!("{} {percent}%  esc cancels", "░".repeat(BAR - done)), Role::Faint),
        ]
    }
}

/// A value that depends on a key, worked out again when that changes. One thread at most is at work on it.
pub struct Derived<K, T> {
    key: Option<K>,
    task: Task<T>,
}

impl<K, T> Default for Derived<K, T> {
    fn default() -> Self {
        Self { key: None, task: Task::default() }
    }
}

impl<K: Copy + PartialEq, T: Send + 'static> Derived<K, T> {
    /// Has `work` give the value for `key`, unless that is under way, and says whether a value has just arrived.
    pub fn update(
        &mut self,
        key: K,
        context: &Context,
        is_quick: bool,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> bool {
        let has_arrived = self.task.poll();
        if self.key != Some(key) && (is_quick || !self.task.is_running()) {
            *self = Self { key: Some(key), task: Task::start(context, is_quick, |_| Some(work())) };
        }
        has_arrived
    }

    pub fn get(&self, key: K) -> Option<&T> {
        self.task.value().filter(|_| self.key == Some(key))
    }

    /// Hands over the value for `key`, if it is ready.
    pub fn take(&mut self, key: K) -> Option<T> {
        self.task.poll();
        self.get(key)?;
        std::mem::take(self).task.take()
    }
}

impl Meter<'_> {
    /// Reports that `done` parts of `total` are. Gives nothing if the work is no longer wanted.
    pub fn report(&self, done: usize, total: usize) -> Option<()> {
        self.percent.upgrade()?.store((done as u64 * 100 / total.max(1) as u64).min(100) as usize, Ordering::Relaxed);
        if self.drawn.get().elapsed() > REDRAW {
            self.drawn.set(Instant::now());
            (self.redraw)();
        }
        Some(())
    }

    /// As [`report`](Self::report), for a loop too tight to report at every step.
    pub fn step(&self, step: usize, done: usize, total: usize) -> Option<()> {
        if step.is_multiple_of(256) { self.report(done, total) } else { Some(()) }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;
    use crate::catalog::Catalog;
    use crate::styled::plain;

    #[test]
    fn work_shows_its_progress_and_learns_that_it_is_cancelled() {
        let catalog = Box::leak(Box::new(Catalog::builtin()));
        let (context, _events) = Context::new(catalog, catalog.architectures()[0].target(), None);
        let ((report, reports), (go_on, pause)) = (mpsc::channel(), mpsc::channel());
        let mut task = Task::start(&context, false, move |meter| {
            report.send(meter.report(1, 4)).ok()?;
            pause.recv().ok()?;
            report.send(meter.report(2, 4)).ok()
        });
        assert!(reports.try_recv().is_err() && context.jobs.start());
        assert_eq!(reports.recv(), Ok(Some(())));
        assert_eq!(plain(&task.progress("Reading")), "Reading █████░░░░░░░░░░░░░░░ 25%  esc cancels");
        assert!(task.cancel());
        go_on.send(()).unwrap();
        assert_eq!(reports.recv(), Ok(None));
        assert!(!task.poll() && task.value().is_none());
    }
}
