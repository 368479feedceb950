//! What every screen shares, and what it can ask of the shell.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};

use super::Input;
use super::job::{Job, Jobs};
use crate::catalog::{Architecture, Catalog, Target};
use crate::compare::Matrix;
use crate::decode::Decoder;
use crate::search::Index;
use crate::spec::Wave;
use crate::styled::Link;

/// The state that is the same on every screen.
pub struct Context {
    /// The architectures.
    pub catalog: &'static Catalog,
    /// The chosen processor.
    pub target: Target<'static>,
    /// The wave size asked for, which the processor may not run.
    pub wave: Option<Wave>,
    pub(super) requests: VecDeque<Request>,
    pub(super) events: Sender<Event>,
    pub(super) tables: Arc<Tables>,
    pub(super) jobs: Jobs,
}

/// What covers every architecture. Each is built by whichever thread needs it first.
pub(super) struct Tables {
    catalog: &'static Catalog,
    index: OnceLock<Index<'static>>,
    matrix: OnceLock<Arc<Matrix<'static>>>,
}

impl Tables {
    pub fn index(&self) -> &Index<'static> {
        self.index.get_or_init(|| Index::new(self.catalog.architectures().iter().flat_map(Architecture::variants)))
    }

    pub fn matrix(&self) -> &Arc<Matrix<'static>> {
        self.matrix.get_or_init(|| Matrix::of_all(self.catalog).into())
    }
}

/// Something that only the shell can do.
#[derive(Clone, Debug)]
pub enum Request {
    /// Goes to the Browse screen and opens a page, or puts an example in the live pane.
    Follow(Link),
    /// Goes to the Browse screen and puts a dump in the live pane.
    Load(String),
    /// Goes to the Compare screen, asks for a second processor, and lists only the instructions that this text names.
    Compare(String),
    /// Puts text on the clipboard.
    Copy(String),
    /// Shows a message in the footer until the next input.
    Say(String),
    /// Opens the architecture picker with this title, on this processor; the answer goes to
    /// [`Screen::picked`](super::Screen::picked).
    Pick(&'static str, Target<'static>),
}

/// Why the main loop wakes.
#[derive(Debug)]
pub(super) enum Event {
    Input(Input),
    Redraw,
    /// The process is to stop until it is continued.
    Suspend,
    /// This signal is to end the process.
    #[cfg(unix)]
    Signal(i32),
    /// The program cannot go on.
    Failure(std::io::Error),
}

impl Context {
    pub(super) fn new(
        catalog: &'static Catalog,
        target: Target<'static>,
        wave: Option<Wave>,
    ) -> (Self, Receiver<Event>) {
        let (events, receiver) = mpsc::channel();
        let (requests, jobs) = Default::default();
        let tables = Arc::new(Tables { catalog, index: OnceLock::new(), matrix: OnceLock::new() });
        (Self { catalog, target, wave, requests, events, tables, jobs }, receiver)
    }

    /// The decoder for the chosen processor and wave size.
    pub fn decoder(&self) -> Decoder<'static> {
        self.target.decoder(self.wave)
    }

    /// Whether every architecture is loaded, so that a question about all of them is answered at once.
    pub fn is_warm(&self) -> bool {
        self.catalog.targets().all(Target::is_loaded)
    }

    /// Starts loading, on another thread, all that the first frame did without.
    pub(super) fn warm(&self) {
        let (catalog, tables) = (self.catalog, self.tables.clone());
        self.spawn(move |redraw| {
            // The first decode builds the tables, and the first name the map.
            catalog.targets().for_each(|it| _ = (it.decoder(None).decode_words(&[0]), it.isa().instruction("")));
            redraw();
            tables.index();
            tables.matrix();
        });
    }

    /// The wave size other than `now` that `target` runs. If there is none, the footer says so.
    pub(super) fn other_wave(&mut self, target: Target, now: Wave) -> Option<Wave> {
        let other = target.architecture.waves.iter().copied().find(|&wave| wave != now);
        if other.is_none() {
            self.say(format!("{} runs only wave{}", target.architecture.name, now.lanes()));
        }
        other
    }

    /// Asks the shell to do something once the current input has been handled.
    pub fn request(&mut self, request: Request) {
        self.requests.push_back(request);
    }

    /// Shows a message in the footer until the next input.
    pub fn say(&mut self, message: impl Into<String>) {
        self.request(Request::Say(message.into()));
    }

    /// Has `work` done on another thread after this frame. It may call its argument to have the screen drawn again.
    pub fn spawn<T: Send + 'static>(&self, work: impl FnOnce(&dyn Fn()) -> T + Send + 'static) -> Job<T> {
        self.jobs.add(self.events.clone(), work)
    }
}
