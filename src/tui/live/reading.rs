//! What the editor's text is as code, whether it is a dump or assembly.

use std::collections::BTreeSet;

use super::assembly::{self, Assembly, Statement};
use crate::bits::Words;
use crate::catalog::Target;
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
    assembly: Option<Assembly>,
    /// Each row of a listing that has a label above it, and the label's place among rows and labels.
    pub labelled: Vec<(usize, usize)>,
    /// How many rows do not decode or assemble.
    pub bad_rows: usize,
}

impl Reading {
    pub fn new(text: &str, terms: Terms) -> Self {
        let survey = Survey::new(&Dump::read(text, terms.order), terms.target, terms.wave);
        let assembly = assembly::read(text, &survey);
        Self::of(survey, assembly, terms)
    }

    /// The reading under `terms`, if that needs no new look at the text: the same dump on another processor.
    pub fn under(&self, terms: Terms) -> Option<Self> {
        let is_same = !self.is_assembly() && (terms.revision, terms.order) == (self.terms.revision, self.terms.order);
        is_same.then(|| Self::of(Survey::new(self.survey.dump(), terms.target, terms.wave), None, terms))
    }

    fn of(survey: Survey<'static>, assembly: Option<Assembly>, terms: Terms) -> Self {
        let is_bad = |statement: &&Statement| !statement.code.as_ref().is_ok_and(|row| row.decoded.problem.is_none());
        let bad_rows = assembly.as_ref().map_or(survey.bad_rows(), |it| it.statements.iter().filter(is_bad).count());
        let labelled = if assembly.is_none() { labelled(&survey) } else { Vec::new() };
        Self { terms, survey, assembly, labelled, bad_rows }
    }

    pub fn is_assembly(&self) -> bool {
        self.assembly.is_some()
    }

    fn statements(&self) -> Option<&[Statement]> {
        self.assembly.as_ref().map(|assembly| &*assembly.statements)
    }

    pub fn len(&self) -> usize {
        self.statements().map_or(self.survey.len(), <[_]>::len)
    }

    /// The number of rows and labels.
    pub fn lines(&self) -> usize {
        self.len() + self.labelled.len()
    }

    pub fn statement(&self, index: usize) -> Option<&Statement> {
        self.statements()?.get(index)
    }

    /// The machine code of a row, unless it is assembly with a mistake.
    pub fn row(&self, index: usize) -> Option<Row<'static>> {
        match self.statements() {
            Some(statements) => statements.get(index)?.code.as_ref().ok().copied(),
            None => self.survey.row(index),
        }
    }

    /// The nearest row after or before row `from`, round the ends, that does not decode or assemble.
    pub fn next_bad(&self, from: usize, is_forward: bool) -> Option<usize> {
        let len = if self.bad_rows == 0 { 0 } else { self.len() };
        let mut rows = (1..=len).map(|step| (from + if is_forward { step } else { len - step }) % len);
        rows.find(|&index| self.row(index).is_none_or(|row| row.decoded.problem.is_some()))
    }

    /// The bytes of the dump if a row held `words`; nothing for assembly.
    pub fn bytes_with(&self, index: usize, words: Words) -> Option<Vec<u8>> {
        let Decoded { offset, size, .. } = self.row(index).filter(|_| !self.is_assembly())?.decoded;
        let mut bytes = self.survey.paste().bytes().to_vec();
        bytes[offset..offset + size].copy_from_slice(&words.to_bytes()[..size]);
        Some(bytes)
    }

    /// The name of a row's instruction, which may be one that the processor lacks.
    pub fn mnemonic(&self, index: usize) -> Option<String> {
        let decoded = self.row(index).and_then(|row| row.decoded.first).map(|first| first.instruction.name.to_string());
        decoded.or_else(|| self.statement(index)?.code.as_ref().err()?.mnemonic.clone())
    }

    /// The name of every instruction in the rows, once each and on a line of its own.
    pub fn mnemonics(&self) -> String {
        let rows = (0..self.len()).filter_map(|index| self.row(index));
        let mut names = BTreeSet::new();
        rows.for_each(|row| names.extend(row.decoded.matches().map(|half| &*half.instruction.name)));
        let mistakes = self.statements().unwrap_or_default().iter().filter_map(|it| it.code.as_ref().err());
        names.extend(mistakes.filter_map(|mistake| mistake.mnemonic.as_deref()));
        Vec::from_iter(names).join("\n")
    }

    /// The row that the text marks as the program counter.
    pub fn pc_index(&self) -> Option<usize> {
        let marked = || self.survey.paste().mnemonics().iter().find(|mnemonic| mnemonic.is_pc);
        self.survey.pc_index().or_else(|| self.index_at((marked()?.span.line, 0)))
    }

    /// The row that is written at a place in the text.
    pub fn index_at(&self, (line, column): Place) -> Option<usize> {
        match self.statements() {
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
        let statements = self.statements().unwrap_or_default();
        let in_assembly = around(statements, near, |statement| statement.span.line).filter_map(Statement::culprit);
        let in_dump = self.survey.paste().problems().iter().filter(|it| !self.is_assembly() && !it.is_unfinished());
        in_assembly.chain(in_dump.map(|problem| problem.span.clone()))
    }

    /// The lines that were passed over: titles or prose in a dump, directives in assembly.
    pub fn skipped(&self) -> &[Span] {
        self.assembly.as_ref().map_or(self.survey.paste().skipped(), |assembly| &assembly.skipped)
    }

    /// Those of them that could be on the screen with line `near`.
    pub fn skipped_near(&self, near: usize) -> impl Iterator<Item = Span> {
        around(self.skipped(), near, |span| span.line).cloned()
    }

    /// Whether the text is laid out in columns, which wrapping would spoil.
    pub fn has_columns(&self) -> bool {
        use Shape::{Array, ByteString, Decimal, Hex, Run};
        self.is_assembly() || !matches!(self.survey.paste().shape(), Hex | Decimal | Run | Array | ByteString)
    }
}

fn labelled(survey: &Survey) -> Vec<(usize, usize)> {
    let paste = survey.paste();
    let offsets = (0..paste.bytes().len()).step_by(4).filter(|&offset| paste.labels(offset).next().is_some());
    let starting_at =
        |offset| survey.index_at(offset).filter(|&it| survey.row(it).is_some_and(|row| row.decoded.offset == offset));
    offsets.filter_map(starting_at).enumerate().map(|(before, row)| (row, row + before)).collect()
}

/// Those of `items`, which are in order of `line`, that could be on the screen with line `near`.
fn around<T>(items: &[T], near: usize, line: fn(&T) -> usize) -> impl Iterator<Item = &T> {
    items[items.partition_point(|item| line(item) + SCREENFUL < near)..].iter().take(2 * SCREENFUL)
}
