//! Work on other threads. It starts only once the frame that asked for it is out, since a new thread may take the core.

use std::cell::RefCell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use super::context::Event;

/// Work on another thread. The screen is drawn again when it ends; dropping the job discards the result.
#[derive(Debug)]
pub struct Job<T>(Receiver<T>);

impl<T> Job<T> {
    /// The result, once.
    pub fn take(&self) -> Option<T> {
        self.0.try_recv().ok()
    }
}

#[derive(Default)]
pub struct Jobs {
    waiting: RefCell<Vec<Box<dyn FnOnce() + Send>>>,
    /// Has one more clone for each job that has not ended.
    unfinished: Arc<()>,
}

impl Jobs {
    pub fn add<T: Send + 'static>(
        &self,
        events: Sender<Event>,
        work: impl FnOnce(&dyn Fn()) -> T + Send + 'static,
    ) -> Job<T> {
        let ((result, receiver), unfinished) = (mpsc::channel(), self.unfinished.clone());
        self.waiting.borrow_mut().push(Box::new(move || {
            // Sending fails only when nobody waits for the answer any more.
            let redraw = || _ = events.send(Event::Redraw);
            _ = result.send(work(&redraw));
            drop(unfinished);
            redraw();
        }));
        Job(receiver)
    }

    /// Starts those that are waiting, and returns whether there were any.
    pub fn start(&self) -> bool {
        self.waiting.take().into_iter().map(thread::spawn).count() > 0
    }

    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.unfinished) > 1
    }
}
