//! A selection in a list of any length. Only the visible rows are built.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use super::{columns, draw_line, put, row, scrollbar};
use crate::styled::Line;
use crate::tui::Key::{Char, Ctrl, Down, End, Home, PageDown, PageUp, Up};
use crate::tui::keymap::{Keymap, bind};
use crate::tui::{Input, theme};

/// A move through rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    /// By so many rows; down is positive.
    Rows(isize),
    /// By so many screenfuls.
    Pages(isize),
    /// To the first row.
    First,
    /// To the last row.
    Last,
}

/// The keys of every list and page.
pub const MOTIONS: Keymap<Motion> = Keymap {
    title: "Moving",
    bindings: &[
        bind(&[Down, Char('j'), Ctrl('n')], Motion::Rows(1), "", "down"),
        bind(&[Up, Char('k'), Ctrl('p')], Motion::Rows(-1), "", "up"),
        bind(&[PageDown, Ctrl('d')], Motion::Pages(1), "", "a screenful down"),
        bind(&[PageUp, Ctrl('u')], Motion::Pages(-1), "", "a screenful up"),
        bind(&[Home], Motion::First, "", "to the top"),
        bind(&[End, Char('G')], Motion::Last, "", "to the bottom"),
    ],
};

impl Motion {
    /// Where the move leads from row `from`, when `last` is the last row and `height` rows are visible.
    pub fn apply(self, from: usize, last: usize, height: u16) -> usize {
        let to = match self {
            Self::Rows(rows) => from.saturating_add_signed(rows),
            Self::Pages(pages) => from.saturating_add_signed(pages * (height as isize - 1).max(1)),
            Self::First => 0,
            Self::Last => last,
        };
        to.min(last)
    }
}

/// The selection and scroll position of a list. Its owner keeps the rows.
#[derive(Clone, Debug, Default)]
pub struct List {
    /// The index of the selected row.
    pub selected: usize,
    top: usize,
    area: Rect,
}

impl List {
    /// Moves the selection for [`MOTIONS`], and for a click or the wheel over the list. Returns whether it was one.
    pub fn handle(&mut self, input: &Input, len: usize) -> bool {
        let motion = match *input {
            Input::Click(at) if self.contains(at) && self.row_at(at) < len => {
                Some(Motion::Rows(self.row_at(at) as isize - self.selected as isize))
            }
            Input::Wheel(at, rows) if self.contains(at) => Some(Motion::Rows(rows)),
            _ => MOTIONS.action(input),
        };
        let Some(motion) = motion else { return false };
        self.selected = motion.apply(self.selected, len.saturating_sub(1), self.area.height);
        true
    }

    /// Whether `input` is a click on the row that is already selected, which usually means the same as Enter.
    pub fn is_second_click(&self, input: &Input) -> bool {
        matches!(*input, Input::Click(at) if self.contains(at) && self.row_at(at) == self.selected)
    }

    /// Whether the list was last drawn at `position`.
    pub fn contains(&self, position: Position) -> bool {
        self.area.contains(position)
    }

    fn row_at(&self, position: Position) -> usize {
        self.top + usize::from(position.y - self.area.y)
    }

    /// Scrolls so that the selection shows, and returns the rows that [`draw`](Self::draw) will ask for.
    pub fn visible(&mut self, area: Rect, len: usize) -> std::ops::Range<usize> {
        let height = usize::from(area.height);
        let margin = (height / 4).min(3);
        self.area = area;
        self.selected = self.selected.min(len.saturating_sub(1));
        // After a jump the middle is the best place; after a step, as little as possible moves.
        if self.selected + 1 < self.top || self.selected > self.top + height {
            self.top = self.selected.saturating_sub(height / 2);
        }
        let least = (self.selected + margin + 1).saturating_sub(height);
        self.top = self.top.min(self.selected.saturating_sub(margin)).max(least).min(len.saturating_sub(height));
        self.top..len.min(self.top + height)
    }

    /// Draws the visible rows of `len`. The first column is kept for the selection's mark.
    pub fn draw(
        &mut self,
        area: Rect,
        buffer: &mut Buffer,
        len: usize,
        focused: bool,
        mut line: impl FnMut(usize) -> Line,
    ) {
        for (y, index) in self.visible(area, len).enumerate() {
            let row = row(area, y);
            draw_line(columns(row, 1, usize::MAX), buffer, &line(index));
            if index == self.selected {
                put(row, buffer, if focused { " " } else { "▌" }, theme::ACCENT);
                buffer.set_style(row, if focused { theme::SELECTED } else { theme::MARKED });
            }
        }
        scrollbar(area, buffer, self.top, len);
    }
}
