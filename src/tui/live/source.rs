//! The editor's text and its reading, kept in step. A long text is read on another thread while typing goes on.

use super::patch::{self, Patch};
use super::reading::{Reading, Terms};
use crate::bits::Words;
use crate::input::paste::Order;
use crate::tui::widgets::Editor;
use crate::tui::{Context, Job};

/// The most text that is read again within a keystroke.
const READ_AT_ONCE: usize = 8 << 10;

pub struct Source {
    pub editor: Editor,
    /// The byte order that the user asked for.
    pub order: Option<Order>,
    /// The latest reading, which lags behind a long text.
    pub reading: Reading,
    /// It hands back the copy of the text that it read.
    job: Option<Job<(Reading, String)>>,
    /// Room for the next copy, since fresh megabytes cost more than filling them.
    copy: String,
    /// The reading before, for the next job to free.
    outdated: Option<Reading>,
    /// What undoes each change of bits.
    undo: Vec<Patch>,
    /// The revision that the last change of bits left. Any other edit ends their history.
    patched: u64,
}

impl Source {
    pub fn new(context: &Context) -> Self {
        let reading = Reading::new("", Terms { revision: 0, order: None, target: context.target, wave: context.wave });
        Self {
            editor: Editor::default(),
            order: None,
            reading,
            job: None,
            copy: String::new(),
            outdated: None,
            undo: Vec::new(),
            patched: 0,
        }
    }

    fn terms(&self, context: &Context) -> Terms {
        Terms { revision: self.editor.revision(), order: self.order, target: context.target, wave: context.wave }
    }

    /// Brings the reading up to date, however long that takes.
    pub fn read_now(&mut self, context: &Context) {
        let terms = self.terms(context);
        if terms != self.reading.terms {
            self.job = None;
            self.reading =
                self.reading.under(terms).unwrap_or_else(|| Reading::new(&self.editor.lines().join("\n"), terms));
        }
    }

    /// Brings the reading up to date or starts to, and returns whether there is a new one.
    pub fn catch_up(&mut self, context: &Context) -> bool {
        let (terms, before) = (self.terms(context), self.reading.terms);
        if let Some((reading, copy)) = self.job.as_ref().and_then(Job::take) {
            self.outdated = Some(std::mem::replace(&mut self.reading, reading));
            (self.copy, self.job) = (copy, None);
        }
        if terms != self.reading.terms {
            let mut sizes = self.editor.lines().iter().map(|line| line.len() + 1);
            let is_short = sizes.try_fold(READ_AT_ONCE, usize::checked_sub).is_some();
            // Rows for another processor must not be shown under this one's name.
            if is_short || terms != (Terms { revision: terms.revision, ..self.reading.terms }) {
                self.read_now(context);
            } else if self.job.is_none() {
                self.start_reading(terms, context);
            }
        }
        self.reading.terms != before
    }

    fn start_reading(&mut self, terms: Terms, context: &Context) {
        let (outdated, mut text) = (self.outdated.take(), std::mem::take(&mut self.copy));
        text.clear();
        for line in self.editor.lines() {
            text.push_str(line);
            text.push('\n');
        }
        text.pop();
        self.job = Some(context.spawn(move |_| {
            drop(outdated);
            (Reading::new(&text, terms), text)
        }));
    }

    /// Makes row `index` hold `words`, and returns whether the text allows it. The reading must be up to date.
    pub fn rewrite(&mut self, index: usize, words: Words, context: &Context) -> bool {
        let Some(patch) = patch::for_row(&self.reading, index, words, &self.editor) else { return false };
        // New bits must not tip the balance to the other byte order.
        let survey = &self.reading.survey;
        self.order = self.order.or(survey.dump().paste().is_ambiguous().then(|| survey.paste().order()));
        if self.patched != self.editor.revision() {
            self.undo.clear();
        }
        let wanted = self.reading.bytes_with(index, words);
        self.undo.push(patch::apply(&patch, &mut self.editor));
        self.patched = self.editor.revision();
        self.read_now(context);
        // A number may stand for more than its own bytes, as one on a line that is repeated does.
        let is_exact = wanted.is_none_or(|wanted| wanted == self.reading.survey.paste().bytes());
        if !is_exact {
            self.undo();
        }
        is_exact
    }

    /// Takes back the last [`rewrite`](Self::rewrite), and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let Some(patch) = self.undo.pop().filter(|_| self.patched == self.editor.revision()) else { return false };
        patch::apply(&patch, &mut self.editor);
        self.patched = self.editor.revision();
        true
    }
}
