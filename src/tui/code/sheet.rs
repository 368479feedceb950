//! One function as the lines of the listing pane.

use std::cell::Cell;

use super::arrows::Arrows;
use crate::catalog::Target;
use crate::listing::{Function, Listing, Mix, Row};
use crate::spec::Wave;
use crate::tui::task::Meter;

/// The longest function that is shown, in bytes.
pub const MAX_CODE: usize = 256 << 20;

pub struct Sheet {
    pub listing: Listing<'static>,
    /// The offset of each line's row. A label is a line of its own, with the offset of the row beneath.
    lines: Vec<u32>,
    pub arrows: Arrows,
    pub mix: Mix<'static>,
}

impl Sheet {
    /// Lays out a function of at most [`MAX_CODE`], unless that is cancelled.
    pub fn new(function: Function, target: Target<'static>, wave: Option<Wave>, meter: &Meter) -> Option<Self> {
        // There are two passes: one traces the branches, and one makes the lines.
        let (size, is_whole) = (function.bytes().len(), Cell::new(true));
        let listing = Listing::watched(function, target, wave, &|done| _ = meter.report(done, 2 * size));
        let (function, mut lines, mut branches) = (listing.function(), Vec::new(), Vec::new());
        let rows = listing.rows().enumerate().map_while(|(step, row)| {
            let offset = row.decoded.offset;
            is_whole.set(meter.step(step, size + offset, 2 * size).is_some());
            // The pane's title names the function itself.
            let is_labelled = listing.label_of(&row).is_some() && (offset > 0 || function.symbol().is_none());
            lines.extend(std::iter::repeat_n(offset as u32, 1 + usize::from(is_labelled)));
            let target = row.branch_target().filter(|_| listing.branch_label(&row).is_some());
            branches.extend(target.and_then(|address| function.offset_of(address)).map(|to| (to, lines.len() - 1)));
            is_whole.get().then_some(row.decoded)
        });
        let mix = rows.collect();
        let mut sheet = is_whole.get().then_some(Self { listing, lines, arrows: Arrows::default(), mix })?;
        sheet.arrows = Arrows::new(branches.into_iter().map(|(to, from)| (sheet.line_at(to), from)).collect());
        Some(sheet)
    }

    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// The row on `line`, or beneath it if the line is a label.
    pub fn row(&self, line: usize) -> Option<Row<'static>> {
        self.listing.row(*self.lines.get(line)? as usize)
    }

    pub fn is_label(&self, line: usize) -> bool {
        matches!(self.lines.get(line..), Some([this, next, ..]) if this == next)
    }

    /// The line of the row that holds `address`, if the function does.
    pub fn line_of(&self, address: u64) -> Option<usize> {
        self.listing.function().offset_of(address).map(|offset| self.line_at(offset))
    }

    fn line_at(&self, offset: usize) -> usize {
        self.lines.partition_point(|&start| start as usize <= offset).saturating_sub(1)
    }

    /// The text of `line`, as search and copying see it.
    pub fn text(&self, line: usize) -> String {
        let Some(row) = self.row(line) else { return String::new() };
        if let Some(label) = self.listing.label_of(&row).filter(|_| self.is_label(line)) {
            return format!("{label}:");
        }
        let text = row.decoded.to_string();
        match (self.listing.branch_label(&row), text.rsplit_once(' ')) {
            (Some(label), Some((start, _distance))) => format!("{start} {label}"),
            _ => text,
        }
    }
}
