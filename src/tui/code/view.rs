//! The state of the Code screen with a file open, and the work that keeps it in step with the selection.

use std::sync::Arc;

use ratatui::layout::Rect;

use super::kernels::{Kernel, Kernels};
use super::porting::Porting;
use super::reader::Reader;
use super::sheet::{MAX_CODE, Sheet};
use crate::catalog::Target;
use crate::input::file::Resources;
use crate::listing::{Build, Row};
use crate::spec::Wave;
use crate::tui::Context;
use crate::tui::task::Task;
use crate::tui::widgets::{List, Page};

/// A function of at most so many bytes is laid out within a keystroke.
const QUICK_BYTES: usize = 16 << 10;
/// So many lines are tried on another processor within a keystroke.
const QUICK_PORT: usize = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Targets,
    Kernels,
    Listing,
    Instruction,
    Figures,
}

/// What the architecture picker was opened for.
#[derive(Clone, Copy)]
pub enum Question {
    Processor,
    Against,
}

pub struct View {
    pub name: String,
    pub builds: Vec<Build<'static>>,
    pub targets: List,
    /// The build whose kernels are listed.
    loaded: Option<usize>,
    pub kernels: Kernels,
    /// The selected kernel's index, sheet and resources.
    pub current: Option<usize>,
    pub sheet: Task<Arc<Sheet>>,
    pub resources: Task<Result<Resources, String>>,
    pub reader: Reader,
    /// An address to select once the sheet is there.
    pub destination: Option<u64>,
    /// The kernels and addresses that jumps have left.
    pub history: Vec<(usize, u64)>,

    pub instruction: Page,
    /// The line that `instruction` explains.
    explained: Option<usize>,
    pub figures: Page,
    /// Whether the listing shows, rather than the kernels.
    pub is_reading: bool,
    pub focus: Pane,
    /// The pane under the listing where only one fits.
    pub detail: Pane,
    pub is_zoomed: bool,
    /// Where each pane was last drawn.
    pub areas: Vec<(Pane, Rect)>,

    /// A wave size that overrides the file's.
    pub wave: Option<Wave>,
    /// The processor that the kernel is to move to, and what that takes.
    pub against: Option<Target<'static>>,
    pub porting: Task<Porting>,
    pub question: Question,
}

impl View {
    pub fn new(name: String, builds: Vec<Build<'static>>, chosen: Option<usize>, context: &mut Context) -> Self {
        let mut view = Self {
            name,
            focus: if builds.len() > 1 && chosen.is_none() { Pane::Targets } else { Pane::Kernels },
            builds,
            targets: List::default(),
            loaded: None,
            kernels: Kernels::default(),
            current: None,
            sheet: Task::default(),
            resources: Task::default(),
            reader: Reader::default(),
            destination: None,
            history: Vec::new(),
            instruction: Page::default(),
            explained: None,
            figures: Page::default(),
            is_reading: false,
            detail: Pane::Instruction,
            is_zoomed: false,
            areas: Vec::new(),
            wave: context.wave,
            against: None,
            porting: Task::default(),
            question: Question::Processor,
        };
        view.targets.selected = chosen.unwrap_or(0).min(view.builds.len() - 1);
        view.refresh(context);
        if view.builds.len() == 1 && view.kernels.all().len() == 1 {
            view.go(Pane::Listing);
        }
        view.announce(context);
        view
    }

    pub fn build(&self) -> &Build<'static> {
        &self.builds[self.targets.selected]
    }

    pub fn kernel(&self) -> Option<&Kernel> {
        self.kernels.all().get(self.current?)
    }

    /// The row under the listing's cursor.
    pub fn row(&self) -> Option<Row<'static>> {
        self.sheet.value()?.row(self.reader.list.selected)
    }

    /// Moves the focus, and shows the panes that go with it.
    pub fn go(&mut self, pane: Pane) {
        self.focus = pane;
        match pane {
            Pane::Targets | Pane::Kernels => self.is_reading = false,
            Pane::Listing => self.is_reading = true,
            Pane::Instruction | Pane::Figures if self.is_reading => self.detail = pane,
            Pane::Instruction | Pane::Figures => {}
        }
    }

    /// Makes the header, and the other screens, say what this one shows.
    pub fn announce(&self, context: &mut Context) {
        context.target = self.build().target.unwrap_or(context.target);
        if let Some(wave) = self.sheet.value().map(|sheet| sheet.listing.wave()) {
            // A processor's default is no choice, and must not follow the user to another architecture.
            context.wave = Some(wave).filter(|&wave| wave != context.target.wave(None));
        }
    }

    /// Has the kernels loaded again.
    pub fn reload(&mut self) {
        self.loaded = None;
    }

    /// Has the sheet laid out again, keeping the place in it.
    pub fn lay_out_again(&mut self) {
        self.destination = self.row().map(|row| row.address);
        self.current = None;
    }

    /// Takes in finished work, and starts what the selection now calls for.
    pub fn refresh(&mut self, context: &Context) {
        if self.loaded.replace(self.targets.selected) != Some(self.targets.selected) {
            self.kernels.load(self.build().clone(), context);
            (self.current, self.sheet, self.resources, self.porting, self.history) = Default::default();
        }
        self.kernels.refresh(context);
        if self.current != self.kernels.selected() {
            self.start_kernel(context);
        }
        if self.sheet.poll() | self.resources.poll() | self.porting.poll() {
            self.figures.refresh();
        }
        let Some(sheet) = self.sheet.value() else { return };
        if let Some(to) = self.against.filter(|_| self.porting.value().is_none() && !self.porting.is_running()) {
            let (sheet, is_quick) = (sheet.clone(), sheet.len() <= QUICK_PORT);
            self.porting = Task::start(context, is_quick, move |meter| Porting::new(&sheet, to, meter));
        }
        if let Some(line) = self.destination.take().and_then(|address| sheet.line_of(address)) {
            self.reader.list.selected = line;
        }
        if self.is_reading {
            self.reader.refresh(sheet, context);
        }
        if self.explained.replace(self.reader.list.selected) != Some(self.reader.list.selected) {
            self.instruction = Page::default();
        }
    }

    fn start_kernel(&mut self, context: &Context) {
        // The first kernel of a code object has to wait for all its metadata to be read.
        let informed = self.kernel().filter(|_| self.resources.value().is_some()).map(|it| it.function.clone());
        self.current = self.kernels.selected();
        (self.sheet, self.resources, self.porting, self.figures, self.explained) = Default::default();
        self.reader.reset();
        let Some(function) = self.kernel().map(|kernel| kernel.function.clone()) else { return };

        let (size, own) = (function.bytes().len(), function.clone());
        let is_quick = informed.is_some_and(|other| other.is_beside(&function));
        self.resources = Task::start(context, is_quick, move |_| Some(own.resources().map_err(|it| it.to_string())));
        if let Some(target) = self.build().target.filter(|_| size <= MAX_CODE) {
            let (wave, is_quick) = (self.wave, size <= QUICK_BYTES);
            self.sheet =
                Task::start(context, is_quick, move |meter| Sheet::new(function, target, wave, meter).map(Arc::new));
        }
    }
}
