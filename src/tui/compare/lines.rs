//! What each row of a comparison says: its line in the list, its detail, and its pages.

use std::ptr;

use super::rows::{Rows, View};
use crate::catalog::Target;
use crate::compare::{Cell, EncodingPair, MatrixRow, Pair};
use crate::lineage::Places;
use crate::reference;
use crate::spec::Group;
use crate::styled::{self, Line, Link, Role, Span, Topic, wrap};
use crate::tui::Context;

/// Where the second column of a list starts, if there is room.
const NAMES: usize = 34;
/// Less of the second column than this would say nothing.
const LEAST_DIGEST: usize = 20;
/// The widths that a matrix gives its labels and each of its cells: the least and the most.
const LABELS: (usize, usize) = (12, 46);
const CELLS: (usize, usize) = (4, 5);

enum Row<'r> {
    Pair(&'r Pair<'static>),
    Encoding(&'r EncodingPair<'static>),
    Matrix(&'r MatrixRow<'static>, &'r Cell<'static>),
}

impl Rows {
    fn row(&self, index: usize) -> Option<Row<'_>> {
        let &(row, line) = self.shown.get(index)?;
        Some(match self.view {
            View::Instructions => Row::Pair(&self.comparison.pairs[row]),
            View::Encodings => Row::Encoding(&self.comparison.encodings[row]),
            View::Matrix => {
                let row = &self.matrix.as_ref()?.rows[row];
                Row::Matrix(row, &row.leaders[line])
            }
        })
    }

    /// The list's title.
    pub fn title(&self) -> String {
        let changed = || self.shown.iter().filter(|&&(row, _)| self.comparison.encodings[row].is_changed()).count();
        let count = match self.view {
            View::Instructions => format!("{} listed", self.len()),
            View::Encodings => return format!("{} of {} encodings differ", changed(), self.len()),
            View::Matrix => format!("{} instructions", self.shown.iter().filter(|&&(_, line)| line == 0).count()),
        };
        let pasted = self.listing.as_ref().filter(|_| self.view == View::Instructions).map(|_| "used in the paste");
        [&*count].into_iter().chain(self.group.map(Group::title)).chain(pasted).collect::<Vec<_>>().join(" · ")
    }

    /// The widths of the matrix's labels and cells, where it has `width` columns.
    pub fn matrix_widths(&self, width: usize) -> (usize, usize) {
        let columns = self.matrix.as_ref().map_or(0, |matrix| matrix.columns.len());
        let cell = if width >= LABELS.1 + columns * CELLS.1 { CELLS.1 } else { CELLS.0 };
        (width.saturating_sub(columns * cell).clamp(LABELS.0, LABELS.1), cell)
    }

    /// The columns that the matrix takes when it has all the room that it wants.
    pub fn matrix_width(&self) -> usize {
        self.header(usize::MAX).first().map_or(0, |line| styled::width(line))
    }

    /// What stays above the rows.
    pub fn header(&self, width: usize) -> Vec<Line> {
        let (label, cell) = self.matrix_widths(width);
        let matrix = self.matrix.as_ref().filter(|_| self.view == View::Matrix);
        matrix.into_iter().flat_map(|matrix| matrix.header(label, cell)).collect()
    }

    /// One row of a list that is `width` wide.
    pub fn line(&self, index: usize, width: usize) -> Line {
        let (mut line, digest) = match self.row(index) {
            Some(Row::Pair(pair)) => {
                let mut line = pair.headline();
                line.splice(1..2, self.results.highlighted(pair.name(), Role::Plain));
                (line, self.comparison.digest(pair))
            }
            Some(Row::Encoding(pair)) => (pair.headline(), pair.digest()),
            Some(Row::Matrix(row, leader)) => {
                let (label, cell) = self.matrix_widths(width);
                return row.line(leader, label, cell);
            }
            None => return Line::new(),
        };
        let start = NAMES.max(styled::width(&line) + 2);
        if width > start + LEAST_DIGEST {
            line.push(Span::new(" ".repeat(start - styled::width(&line)), Role::Plain));
            line.extend(digest);
        }
        line
    }

    /// What a row is called.
    pub fn name(&self, index: usize) -> &'static str {
        self.row(index).map_or("nothing selected", |row| match row {
            Row::Pair(pair) => pair.name(),
            Row::Encoding(pair) => pair.name(),
            Row::Matrix(_, leader) => leader.spelling().0,
        })
    }

    /// What a row says in full.
    pub fn detail(&self, index: usize, context: &Context, width: usize) -> Vec<Line> {
        match self.row(index) {
            Some(Row::Pair(pair)) => self.comparison.explain(pair, width),
            Some(Row::Matrix(_, Cell { found, form, .. })) => {
                let name = &found.instruction.name;
                let places = Places::of(context.catalog, found.target, found.instruction).called(name);
                let facts = format!("{} · named so on {places} · ", form.layout.encoding.family());
                let summary = reference::describe(found.target, found.instruction).summary;
                let line = [(&*facts, Role::Faint), (summary, Role::Plain)];
                wrap(line.map(|(text, role)| Span::new(text, role)).into(), width, 0)
            }
            _ => Vec::new(),
        }
    }

    /// The page that one side of a row stands for.
    fn topic(&self, index: usize, side: usize) -> Option<(Target<'static>, Topic)> {
        let target = self.sides()[side];
        Some(match self.row(index)? {
            Row::Pair(pair) => (target, Topic::Instruction(pair.sides.each()[side]?.name.to_string())),
            Row::Encoding(pair) => (target, Topic::Encoding(pair.sides.each()[side]?.name.to_string())),
            Row::Matrix(row, leader) => {
                // The processor being compared, if it is on this line.
                let is_own = |cell: &&Cell| ptr::eq(cell.found.target.architecture, target.architecture);
                let Cell { found, .. } =
                    row.cells.iter().flatten().find(is_own).filter(|it| it.follows(leader)).unwrap_or(leader);
                (found.target, Topic::Instruction(found.instruction.name.to_string()))
            }
        })
    }

    /// The processor that the links on one side of a row are meant for.
    pub fn target(&self, index: usize, side: usize) -> Option<Target<'static>> {
        self.topic(index, side).map(|(target, _)| target)
    }

    /// The way to the page of one side of a row, or of the other if that has none.
    pub fn link(&self, index: usize, side: usize) -> Option<Link> {
        let (target, topic) = self.topic(index, side).or_else(|| self.topic(index, 1 - side))?;
        Some(Link::PageOn(target.processor.name.to_string(), topic))
    }

    /// One side's page.
    pub fn page(&self, index: usize, side: usize, context: &Context, width: usize) -> Vec<Line> {
        let (catalog, target) = (context.catalog, self.sides()[side]);
        match (self.row(index), self.topic(index, side)) {
            (Some(Row::Encoding(pair)), _) => {
                let digest = wrap(pair.digest(), width, 0).into_iter().filter(|line| !line.is_empty());
                self.comparison.diagrams(pair, width).into_iter().chain([Line::new()]).chain(digest).collect()
            }
            (_, Some((target, topic))) => {
                reference::page(catalog, target, context.wave, &topic, width).unwrap_or_default()
            }
            (Some(Row::Pair(pair)), None) => {
                let places = Places::of(catalog, self.sides()[1 - side], pair.sides.first());
                let text = format!("{} does not have this instruction. It is on {places}.", target.processor.name);
                wrap(vec![Span::new(text, Role::Faint)], width, 0)
            }
            _ => Vec::new(),
        }
    }
}
