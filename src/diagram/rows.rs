//! Cuts a diagram into rows of cells, and shares a width among the cells.
//!
//! A cell's width follows its number of bits, but a narrow cell grows to hold its text while the others can spare room.

use super::{Diagram, Label, Slot};
use crate::bits::Bit;
use crate::styled::{Role, Span};

/// Columns for each bit, borders included, that a diagram takes when it has all the room that it wants.
const ROOMY: usize = 3;
/// Widths are shared out in fractions of a column.
const STEPS: usize = 8;

/// Adjacent bits of one field, or of none, in one row.
pub(super) struct Cell {
    pub high: u32,
    pub low: u32,
    /// Nothing for reserved bits.
    pub label: Option<Span>,
    pub meaning: Span,
    /// Its columns, without borders.
    pub width: usize,
    /// The columns from one digit to the next.
    pub pitch: usize,
}

/// What a cell would like room for, most important first.
#[derive(Clone, Copy)]
enum Want {
    Label,
    HighNumber,
    Meaning,
    BothNumbers,
}

impl Cell {
    pub fn bits(&self) -> usize {
        (self.high - self.low + 1) as usize
    }

    fn wants(&self, want: Want) -> usize {
        let digits = |number: u32| number.max(1).ilog10() as usize + 1;
        match want {
            Want::Label => self.label.as_ref().map_or(0, Span::width),
            Want::Meaning => self.meaning.width(),
            Want::BothNumbers if self.high > self.low => digits(self.high) + 1 + digits(self.low),
            Want::HighNumber | Want::BothNumbers => digits(self.high),
        }
    }
}

/// The columns that a row takes, borders included.
fn total(widths: impl Iterator<Item = usize>) -> usize {
    widths.map(|width| width + 1).sum::<usize>() + 1
}

fn used(row: &[Cell]) -> usize {
    total(row.iter().map(|cell| cell.width))
}

impl Diagram {
    /// The rows, all equally wide. A dword is halved, and halved again, if its bits do not fit in `width`.
    pub(super) fn rows(&self, width: usize) -> Vec<Vec<Cell>> {
        let owners = self.owners();
        let cut = |each: u32| -> Vec<Vec<Cell>> {
            let words = (0..self.length).step_by(32).map(|low| (low, self.length.min(low + 32)));
            let parts = words.flat_map(|(low, end)| (low..end).step_by(each as usize).rev().map(move |at| (at, end)));
            parts.map(|(low, end)| self.cells(&owners, low, end.min(low + each))).collect()
        };
        let mut cuts = [32, 16, 8, 4, 2, 1].into_iter().map(cut);
        let mut rows = cuts.find(|rows| rows.iter().all(|row| used(row) <= width)).unwrap_or_default();
        for row in &mut rows {
            [Want::Label, Want::HighNumber, Want::Meaning, Want::BothNumbers]
                .into_iter()
                .for_each(|want| grant(row, want, width));
        }
        // Digits are spaced everywhere or nowhere.
        let spaced = |cell: &Cell| cell.width.max(2 * cell.bits() - 1);
        if self.filling.is_some() && rows.iter().all(|row| total(row.iter().map(spaced)) <= width) {
            rows.iter_mut().flatten().for_each(|cell| (cell.width, cell.pitch) = (spaced(cell), 2));
        }
        // The padding lets a crowded row breathe.
        let natural =
            |row: &Vec<Cell>| (used(row) + 2 * row.len()).max(row.iter().map(Cell::bits).sum::<usize>() * ROOMY + 1);
        let width = rows.iter().map(natural).max().unwrap_or(0).min(width);
        rows.iter_mut().for_each(|row| stretch(row, width));
        rows
    }

    /// For each bit, its slot and which bit of the slot's value it is.
    fn owners(&self) -> Vec<Option<(usize, u32)>> {
        let mut owners = vec![None; self.length as usize];
        for (index, slot) in self.slots.iter().enumerate().rev() {
            for (significance, bit) in (0..).zip(slot.bits.ranges().rev().flat_map(|(high, low)| low..=high)) {
                if let Some(owner) = owners.get_mut(bit as usize) {
                    *owner = Some((index, significance));
                }
            }
        }
        owners
    }

    /// The cells for the bits from `low` up to `end`, at their least widths.
    fn cells(&self, owners: &[Option<(usize, u32)>], low: u32, end: u32) -> Vec<Cell> {
        let bits: Vec<_> = (low..end).rev().map(|bit| (bit, owners[bit as usize])).collect();
        let runs = bits.chunk_by(|(_, left), (_, right)| *left == right.map(|(slot, place)| (slot, place + 1)));
        let cell = |run: &[(u32, Option<(usize, u32)>)]| {
            let (high, owner) = run[0];
            let count = run.len() as u32;
            let width = if self.filling.is_some() { run.len() } else { run.len().div_ceil(2) };
            let (label, meaning) = owner.map(|(slot, top)| self.slots[slot].part(top, count)).unzip();
            Cell { high, low: high + 1 - count, label, meaning: meaning.unwrap_or_default(), width, pitch: 1 }
        };
        runs.map(cell).collect()
    }

    /// The mark under a bit.
    pub(super) fn mark(&self, bit: u32) -> Option<(char, Role)> {
        let mark = self.marks.iter().find(|mark| Bit(bit as u8).is_set(&mark.bits))?;
        Some((mark.symbol, mark.legend.role))
    }
}

impl Slot {
    /// The label and the meaning for `count` bits of the value, from its bit `top` down.
    fn part(&self, top: u32, count: u32) -> (Span, Span) {
        let bottom = top + 1 - count;
        let is_whole = count == self.bits.ranges().map(|(high, low)| high - low + 1).sum::<u32>();
        let label = match &self.label {
            Label::Digits(digits) => digits.clone(),
            Label::Name(name) if is_whole => name.clone(),
            Label::Fixed(name, value) if is_whole || bottom == 0 && count > 1 => format!("{name}={value}"),
            Label::Name(name) | Label::Fixed(name, _) if count == 1 => format!("{name}[{top}]"),
            Label::Name(name) | Label::Fixed(name, _) => format!("{name}[{top}:{bottom}]"),
        };
        (Span::new(label, self.role), Span::new(if bottom == 0 { &self.meaning } else { "" }, self.role))
    }
}

/// Widens the cells that lack room for `want` while the row stays within `width`: first those that have a meaning,
/// and among them the least lacking.
fn grant(row: &mut [Cell], want: Want, width: usize) {
    let mut spare = width.saturating_sub(used(row));
    let mut lacks: Vec<_> = row.iter_mut().map(|cell| (cell.wants(want).saturating_sub(cell.width), cell)).collect();
    lacks.sort_by_key(|(lack, cell)| (cell.meaning.text.is_empty(), *lack));
    for (lack, cell) in lacks {
        let Some(left) = spare.checked_sub(lack) else { continue };
        cell.width += lack;
        spare = left;
    }
}

/// Makes the row exactly `width` wide, by widening the cells that have the least room for each bit.
fn stretch(row: &mut [Cell], width: usize) {
    if used(row) + 2 * row.len() <= width {
        let is_cramped = |cell: &&mut Cell| cell.wants(Want::Label).max(cell.wants(Want::Meaning)) == cell.width;
        row.iter_mut().filter(is_cramped).for_each(|cell| cell.width += 2);
    }
    for _ in used(row)..width {
        if let Some(cell) = row.iter_mut().min_by_key(|cell| (cell.width + 1) * STEPS / cell.bits()) {
            cell.width += 1;
        }
    }
}
