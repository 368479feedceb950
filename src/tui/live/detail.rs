//! The pane that explains the selected row, and the cursor in its diagram.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::bits::{self, about, legend};
use super::keys::BitAction;
use super::reading::{Reading, Terms};
use super::views::{Overview, Sheet, View};
use crate::bits::{Bit, Words};
use crate::decode::Decoded;
use crate::diagram::Drawing;
use crate::survey;
use crate::tui::task::Derived;
use crate::tui::widgets::{Page, below, draw_lines, padded, pane};
use crate::tui::{Context, Input, theme};

/// The lines under the bit editor that say what the field at its cursor is for: the fewest, and the most.
const LEGEND: (u16, u16) = (2, 3);
/// The lines that the text and the diagram of two dwords take.
const DIAGRAM: u16 = 11;
/// So many bytes are tried on every architecture within a keystroke.
const QUICK_BYTES: usize = 32;

#[derive(Default)]
pub struct Detail {
    pub view: View,
    pub page: Page,
    /// What the page was laid out for: the reading, the row, the view, the focus, and whether all was loaded.
    shown: Option<(Terms, usize, View, bool, bool)>,
    drawing: Option<(usize, Drawing)>,
    /// The whole text on every processor.
    overview: Derived<Terms, Overview>,
    /// The number of the bit under the cursor.
    cursor: u8,
    /// Whether the next frame should scroll to the cursor.
    has_moved: bool,
}

impl Detail {
    /// The cursor, kept inside `decoded`.
    fn bit(&self, decoded: &Decoded) -> Bit {
        let length = if usize::from(self.cursor) < decoded.size * 8 { decoded.size } else { decoded.size.min(4) };
        Bit(self.cursor % (length * 8) as u8)
    }

    /// The line and column of the page that `bit` is at.
    fn place(&self, bit: Bit) -> Option<(usize, usize)> {
        let (start, drawing) = self.drawing.as_ref()?;
        drawing.position(bit).map(|(line, column)| (start + line, column))
    }

    /// Puts the cursor on the bit that was clicked, if one was. Returns whether it was there already.
    pub fn click(&mut self, input: &Input) -> Option<bool> {
        let (&Input::Click(at), Some((start, drawing))) = (input, &self.drawing) else { return None };
        let (line, column) = self.page.place_at(at)?;
        let Bit(bit) = drawing.bit_at(line.checked_sub(*start)?, column)?;
        Some(std::mem::replace(&mut self.cursor, bit) == bit)
    }

    /// Moves the cursor, or returns the words that `action` makes of `decoded`.
    pub fn act(&mut self, action: BitAction, decoded: &Decoded) -> Option<Words> {
        let bit = self.bit(decoded);
        self.has_moved = true;
        let Bit(to) = match action {
            BitAction::Bit(by) => bits::along(decoded, bit, by)?,
            BitAction::Field(by) => bits::by_field(decoded, bit, by)?,
            BitAction::Row { down } => {
                let (line, column) = self.place(bit)?;
                let places = bits::drawn(decoded).into_iter().filter_map(|bit| Some((bit, self.place(bit)?)));
                let beyond = places.filter(|(_, to)| if down { to.0 > line } else { to.0 < line });
                beyond.min_by_key(|(_, to)| (to.0.abs_diff(line), to.1.abs_diff(column)))?.0
            }
            BitAction::Flip => return bits::flipped(decoded, bit),
            BitAction::Step(by) => return bits::stepped(decoded, bit, by),
            BitAction::Undo => bit,
        };
        self.cursor = to;
        None
    }

    pub fn draw(
        &mut self,
        area: Rect,
        buffer: &mut Buffer,
        reading: &Reading,
        index: usize,
        focused: bool,
        context: &Context,
    ) {
        let now = (reading.terms, index, self.view, focused, context.is_warm());
        match self.shown.replace(now) {
            Some(before) if before == now => {}
            Some(before) if (before.1, before.2) == (now.1, now.2) => self.page.refresh(),
            _ => self.page = Page::default(),
        }
        if self.view == View::SameBytes {
            let (catalog, sample) = (context.catalog, reading.survey.dump().sample());
            let is_quick = sample.paste().bytes().len() <= QUICK_BYTES;
            if self
                .overview
                .update(reading.terms, context, is_quick, move || survey::everywhere(catalog, &sample, None))
            {
                self.page.refresh();
            }
        }
        let edited = reading.row(index).map(|row| row.decoded).filter(|_| focused && self.view == View::Fields);
        let title = edited.map_or(self.view.title().to_owned(), |decoded| about(&decoded, self.bit(&decoded)));
        let mut inner = pane(area, buffer, &title, focused);
        if let Some(decoded) = edited.filter(|_| inner.height >= DIAGRAM) {
            let [rest, under] = below(inner, (inner.height - DIAGRAM).clamp(LEGEND.0, LEGEND.1));
            draw_lines(padded(under), buffer, &legend(&decoded, self.bit(&decoded), padded(under), context));
            inner = rest;
        }
        self.page.lay_out(inner, |width| {
            let mut sheet = Sheet::new(reading, width, context);
            match (reading.row(index), self.view) {
                (Some(row), View::Fields) => sheet.fields(&row, focused),
                (Some(row), View::SameBytes) => sheet.same_bytes(&row.decoded, self.overview.get(reading.terms)),
                (Some(row), View::SameInstruction) => sheet.same_instruction(&row.decoded),
                (None, _) => sheet.absence(index),
            }
            self.drawing = sheet.drawing;
            sheet.lines
        });
        let cursor = edited.and_then(|decoded| self.place(self.bit(&decoded)));
        if let Some((line, _)) = cursor.filter(|_| std::mem::take(&mut self.has_moved)) {
            self.page.reveal(line.saturating_sub(4)..line + 3);
        }
        self.page.paint(buffer, focused);
        if let Some(cell) = cursor.and_then(|place| self.page.position(place)) {
            buffer[cell].set_style(theme::SELECTED);
        }
    }
}
