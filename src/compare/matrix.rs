//! Every instruction by every architecture, with its name and opcode in each.

use std::ptr;

use foldhash::HashSet;

use super::rows::Rows;
use crate::catalog::{Catalog, Target};
use crate::lineage::{Found, counterpart};
use crate::search::Results;
use crate::spec::Form;
use crate::styled::{self, Line, Role, Span};

/// An instruction in one column.
#[derive(Clone, Copy, Debug)]
pub struct Cell<'a> {
    /// The instruction on the first of the column's processors that has it.
    pub found: Found<'a>,
    /// Its native form there.
    pub form: &'a Form,
    /// Whether only some of the column's processors have it.
    pub is_partial: bool,
}

/// One instruction under all its names.
#[derive(Clone, Debug)]
pub struct MatrixRow<'a> {
    /// The first place that has it.
    pub first: Found<'a>,
    /// One for each column.
    pub cells: Vec<Option<Cell<'a>>>,
    /// The row is drawn as a line of opcodes for each name and encoding that it has. These are their first cells.
    pub leaders: Vec<Cell<'a>>,
}

impl<'a> Cell<'a> {
    /// The instruction's name and the encoding of its native form.
    pub fn spelling(&self) -> (&'a str, &'a str) {
        (&self.found.instruction.name, self.form.layout.encoding.family())
    }

    /// Whether it belongs on the line of `leader`: it has its name, and its encoding or the same under a new name.
    pub fn follows(&self, leader: &Cell) -> bool {
        let lacks = |cell: &Cell, other: &Cell| cell.found.target.isa().encoding(other.spelling().1).is_none();
        let is_respelt = || {
            self.form.layout.encoding.dwords == leader.form.layout.encoding.dwords
                && lacks(self, leader)
                && lacks(leader, self)
        };
        self.spelling().0 == leader.spelling().0 && (self.spelling().1 == leader.spelling().1 || is_respelt())
    }
}

impl<'a> MatrixRow<'a> {
    fn new(first: Found<'a>, cells: Vec<Option<Cell<'a>>>) -> Self {
        let mut leaders: Vec<Cell> = Vec::new();
        for cell in cells.iter().flatten() {
            if leaders.iter().all(|leader| !cell.follows(leader)) {
                leaders.push(*cell);
            }
        }
        Self { first, cells, leaders }
    }

    /// The columns that the longest of its labels takes.
    pub fn label_width(&self) -> usize {
        self.leaders
            .iter()
            .map(Cell::spelling)
            .map(|(name, encoding)| name.len() + encoding.len() + 4)
            .max()
            .unwrap_or(0)
    }

    /// The line that `leader` starts: a label in `label` columns, then each opcode in `cell` columns.
    pub fn line(&self, leader: &Cell, label: usize, cell: usize) -> Line {
        let (name, encoding) = leader.spelling();
        let is_first = self.leaders.first().is_some_and(|first| leader.follows(first));
        let mut line = vec![Span::new(if is_first { "" } else { "↳ " }, Role::Faint), Span::new(name, Role::Plain)];
        let used = styled::width(&line);
        match label.checked_sub(used + 1) {
            Some(room) if encoding.len() < room => line.push(Span::new(format!("{encoding:>room$} "), Role::Faint)),
            Some(room) => line.push(Span::new(" ".repeat(room + 1), Role::Plain)),
            // The end of a name says more than its middle.
            None => {
                let kept = label.saturating_sub(line[0].width() + 2);
                let letters: Vec<_> = name.chars().collect();
                let (start, end) = (
                    &letters[..(kept / 3).min(letters.len())],
                    &letters[letters.len().saturating_sub(kept - kept / 3)..],
                );
                line[1].text = start.iter().chain(&['…']).chain(end).chain(&[' ']).collect();
            }
        }
        let mut last = None;
        line.extend(self.cells.iter().map(|it| {
            let (text, role) = match it {
                None if is_first => ("·".to_owned(), Role::Faint),
                Some(it) if it.follows(leader) => {
                    let is_new = last.replace(it.form.opcode).is_some_and(|last| last != it.form.opcode);
                    let text = format!("{}{:02x}", if it.is_partial { "*" } else { "" }, it.form.opcode);
                    (text, if is_new { Role::Notice } else { Role::Plain })
                }
                _ => (String::new(), Role::Plain),
            };
            Span::new(format!("{text:>cell$}"), role)
        }));
        while line.pop_if(|span| span.text.trim().is_empty()).is_some() {}
        line
    }
}

/// Instructions by architectures.
#[derive(Debug)]
pub struct Matrix<'a> {
    /// The processors of each column: an architecture's variants, or one processor.
    pub columns: Vec<Vec<Target<'a>>>,
    /// In order of first name.
    pub rows: Vec<MatrixRow<'a>>,
    index: Rows,
}

impl<'a> Matrix<'a> {
    /// What the lines of a matrix mean.
    pub const LEGEND: &'static str = "opcodes in hex · ↳ another name or encoding · * some processors only";

    /// The matrix with a column for each architecture. It loads them all.
    pub fn of_all(catalog: &'a Catalog) -> Self {
        _ = catalog.load_all();
        Self::new(catalog.architectures().iter().map(|architecture| architecture.variants().collect()))
    }

    /// The matrix of `columns`, which it loads. Empty columns are left out.
    pub fn new(columns: impl IntoIterator<Item = Vec<Target<'a>>>) -> Self {
        let columns: Vec<_> = columns.into_iter().filter(|column| !column.is_empty()).collect();
        let (mut rows, mut seen) = (Vec::new(), HashSet::default());
        for &target in columns.iter().flatten() {
            for instruction in &target.isa().instructions {
                if seen.contains(&ptr::from_ref(instruction)) {
                    continue;
                }
                let mut held = Vec::new();
                let cell = |column: &Vec<Target<'a>>| {
                    let start = held.len();
                    let on =
                        |&other| Some(Found { target: other, instruction: counterpart(target, instruction, other)? });
                    held.extend(column.iter().filter_map(on));
                    let found: Found = *held.get(start)?;
                    Some(Cell {
                        found,
                        form: found.instruction.forms.first()?,
                        is_partial: held.len() - start < column.len(),
                    })
                };
                let row = MatrixRow::new(Found { target, instruction }, columns.iter().map(cell).collect());
                seen.extend(held.iter().map(|found| ptr::from_ref(found.instruction)));
                rows.push((row, held));
            }
        }
        rows.sort_by_key(|(row, _)| &row.first.instruction.name);
        let index = Rows::new(rows.iter().map(|(_, held)| held.iter().map(|found| found.instruction)));
        Self { columns, rows: rows.into_iter().map(|(row, _)| row).collect(), index }
    }

    /// Every processor in a column.
    pub fn targets(&self) -> impl Iterator<Item = Target<'a>> {
        self.columns.iter().flatten().copied()
    }

    /// The positions in [`rows`](Self::rows) of what a search found, best first.
    pub fn found(&self, results: &Results) -> Vec<usize> {
        self.index.found(results)
    }

    /// Two lines that name the columns of [`MatrixRow::line`]: `CDNA` above `1 2 3`.
    pub fn header(&self, label: usize, cell: usize) -> [Line; 2] {
        let parts = |column: &Vec<Target<'a>>| {
            let Target { architecture, processor } = column[0];
            let is_family = column[0] == architecture.target();
            let parts = match processor.name.find(|letter: char| letter.is_ascii_digit()) {
                Some(number) if !is_family => Some(processor.name.split_at(number)),
                _ => architecture.series_and_generation(),
            };
            parts.unwrap_or(("file", &architecture.id))
        };
        let (names, room): (Vec<_>, _) = (self.columns.iter().map(parts).collect(), cell.saturating_sub(1));
        let series = names.chunk_by(|a, b| a.0 == b.0).map(|run| {
            let (name, room) = (run[0].0, (run.len() * cell).saturating_sub(1));
            format!(" {name:─^room$.room$}")
        });
        let numbers = names.iter().map(|(_, number)| format!(" {number:>room$.room$}"));
        [series.collect(), numbers.collect()]
            .map(|text: String| vec![Span::new(" ".repeat(label) + &text, Role::Heading)])
    }
}
