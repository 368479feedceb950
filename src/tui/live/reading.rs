//! What the editor's text is as code, whether it is a dump or assembly.

use std::cell::OnceCell;

use super::assembly::{self, Statement};
use crate::bits::Words;
use crate::catalog::{Catalog, Target};
use crate::decode::Decoded;
use crate::input::paste::{Order, Shape, Span};
use crate::spec::Wave;
use crate::survey::{Dump, Row, Survey};
use crate::tui::widgets::Place;

/// More lines than a terminal has.
const SCREENFUL: usize = 200;

/// Everything that a reading depends on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Terms {
    /// The editor's revision.
    pub revision: u64,
    pub order: Option<Order>,
    pub target: Target<'static>,
    pub wave: Option<Wave>,
}

pub struct Reading {
    pub terms: Terms,
    pub survey: Survey<'static>,
    /// The rows, if the text is assembly. Otherwise the survey has them.
    pub statements: Option<Vec<Statement>>,
    /// How many rows do not decode or assemble.
    pub bad_rows: usize,
    better: OnceCell<Option<Target<'static>>>,
}

impl Reading {
    pub fn new(text: &str, terms: Terms) -> Self {
        let survey = Survey::new(&Dump::read(text, terms.order), terms.target, terms.wave);
        let statements = assembly::read(text, &survey);
        let is_bad = |statement: &&Statement| !statement.code.as_ref().is_ok_and(|row| row.decoded.problem.is_none());
        let bad_rows = statements.as_ref().map_or(survey.bad_rows(), |all| all.iter().filter(is_bad).count());
        Self { terms, survey, statements, bad_rows, better: OnceCell::new() }
    }

    pub fn len(&self) -> usize {
        self.statements.as_ref().map_or(self.survey.len(), Vec::len)
    }

    pub fn statement(&self, index: usize) -> Option<&Statement> {
        self.statements.as_ref()?.get(index)
    }

    /// The machine code of a row, unless it is assembly with a mistake.
    pub fn row(&self, index: usize) -> Option<Row<'static>> {
        match &self.statements {
            Some(statements) => statements.get(index)?.code.as_ref().ok().copied(),
            None => self.survey.row(index),
        }
    }

    /// The bytes of the dump if a row held `words`; nothing for assembly.
    pub fn bytes_with(&self, index: usize, words: Words) -> Option<Vec<u8>> {
        let Decoded { offset, size, .. } = self.row(index).filter(|_| self.statements.is_none())?.decoded;
        let mut bytes = self.survey.paste().bytes().to_vec();
        bytes[offset..offset + size].copy_from_slice(&words.to_bytes()[..size]);
        Some(bytes)
    }

    /// The name of a row's instruction, which may be one that the processor lacks.
    pub fn mnemonic(&self, index: usize) -> Option<String> {
        let decoded = self.row(index).and_then(|row| row.decoded.first).map(|first| first.instruction.name.to_string());
        decoded.or_else(|| self.statement(index)?.code.as_ref().err()?.mnemonic.clone())
    }

    /// The row that the text marks as the program counter.
    pub fn pc_index(&self) -> Option<usize> {
        let marked = || self.survey.paste().mnemonics().iter().find(|mnemonic| mnemonic.is_pc);
        self.survey.pc_index().or_else(|| self.index_at((marked()?.span.line, 0)))
    }

    /// The row that is written at a place in the text.
    pub fn index_at(&self, (line, column): Place) -> Option<usize> {
        match &self.statements {
            Some(statements) => statements.binary_search_by_key(&line, |statement| statement.span.line).ok(),
            None => self.survey.index_at(self.survey.paste().offset_at(line, column)?),
        }
    }

    /// Where in the text a row is written.
    pub fn spans(&self, index: usize) -> Vec<Span> {
        match (self.statement(index), self.row(index)) {
            (Some(statement), _) => vec![statement.span.clone()],
            (None, Some(Row { decoded, .. })) => {
                self.survey.paste().spans(decoded.offset..decoded.offset + decoded.size).collect()
            }
            (None, None) => Vec::new(),
        }
    }

    /// What cannot be read, as far as it could be on the screen with line `near`.
    pub fn mistakes(&self, near: usize) -> impl Iterator<Item = Span> {
        let statements = self.statements.as_deref().unwrap_or_default();
        let in_assembly = around(statements, near, |statement| statement.span.line).filter_map(Statement::culprit);
        let in_dump =
            self.survey.paste().problems().iter().filter(|it| self.statements.is_none() && !it.is_unfinished());
        in_assembly.chain(in_dump.map(|problem| problem.span.clone()))
    }

    /// The lines of a dump that were passed over as titles or prose, as far as they could be on the same screen.
    pub fn skipped(&self, near: usize) -> impl Iterator<Item = Span> {
        let all = if self.statements.is_none() { self.survey.paste().skipped() } else { &[] };
        around(all, near, |span| span.line).cloned()
    }

    /// Whether the text is laid out in columns, which wrapping would spoil.
    pub fn has_columns(&self) -> bool {
        use Shape::{Array, ByteString, Decimal, Hex, Run};
        self.statements.is_some() || !matches!(self.survey.paste().shape(), Hex | Decimal | Run | Array | ByteString)
    }

    /// A processor that decodes the dump cleanly, if this one does not.
    pub fn better_target(&self, catalog: &'static Catalog) -> Option<Target<'static>> {
        *self.better.get_or_init(|| self.statements.is_none().then(|| self.survey.better_target(catalog)).flatten())
    }
}

/// Those of `items`, which are in order of `line`, that could be on the screen with line `near`.
fn around<T>(items: &[T], near: usize, line: fn(&T) -> usize) -> impl Iterator<Item = &T> {
    items[items.partition_point(|item| line(item) + SCREENFUL < near)..].iter().take(2 * SCREENFUL)
}
