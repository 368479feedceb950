//! The pane that explains the selected row, and the cursor in its diagram.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::keys::BitAction;
use super::reading::{Reading, Terms};
use super::views::{Overview, Sheet, View};
use crate::bits::{Bit, Bits, Words};
use crate::decode::Decoded;
use crate::diagram::{self, Drawing, FieldValue};
use crate::reference;
use crate::styled::{Line, Role, Span, wrap};
use crate::survey;
use crate::tui::task::Task;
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
    /// The whole text on every processor, and the reading that it is for.
    overview: Task<Overview>,
    overviewed: Option<Terms>,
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
        let single = Bits::range(bit.0.into(), 1)?;
        self.has_moved = true;
        // The bits as the diagram has them: left to right, then down.
        let mut order: Vec<Bit> = (0..decoded.size * 8).map(|index| Bit(index as u8)).collect();
        order.sort_by_key(|bit| bit.0 ^ 31);
        let to = match action {
            BitAction::Bit(by) => *order.get(order.iter().position(|&it| it == bit)?.checked_add_signed(by)?)?,
            BitAction::Field(by) => {
                let fields = fields(decoded);
                let owner = |bit: &Bit| fields.iter().position(|field| bit.is_set(&field.bits.mask()));
                let runs: Vec<_> = order.chunk_by(|a, b| owner(a) == owner(b)).collect();
                *runs.get(runs.iter().position(|run| run.contains(&bit))?.checked_add_signed(by)?)?.last()?
            }
            BitAction::Row { down } => {
                let (line, column) = self.place(bit)?;
                let places = order.iter().filter_map(|&bit| Some((bit, self.place(bit)?)));
                let beyond = places.filter(|(_, to)| if down { to.0 > line } else { to.0 < line });
                beyond.min_by_key(|(_, to)| (to.0.abs_diff(line), to.1.abs_diff(column)))?.0
            }
            BitAction::Flip => return stepped(single, 1, decoded),
            BitAction::Step(by) => {
                return stepped(field_at(decoded, bit).map_or(single, |field| field.bits), by, decoded);
            }
            BitAction::Undo => bit,
        };
        self.cursor = to.0;
        None
    }

    fn update_overview(&mut self, reading: &Reading, context: &Context) {
        if self.overview.poll() {
            self.page.refresh();
        }
        if self.overviewed != Some(reading.terms) && !self.overview.is_running() {
            let (catalog, sample) = (context.catalog, reading.survey.dump().sample());
            let is_quick = sample.paste().bytes().len() <= QUICK_BYTES;
            self.overview = Task::start(context, is_quick, move |_| Some(survey::everywhere(catalog, &sample, None)));
            self.overviewed = Some(reading.terms);
        }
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
            self.update_overview(reading, context);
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
                (Some(row), View::SameBytes) => sheet.same_bytes(&row.decoded, self.overview.value()),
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

/// The fields, those that the instruction uses first, as the diagram gives them the bits that they share.
fn fields<'a>(decoded: &Decoded<'a>) -> Vec<FieldValue<'a>> {
    let mut fields = diagram::fields(decoded);
    fields.sort_by_key(|field| field.is_idle);
    fields
}

fn field_at<'a>(decoded: &Decoded<'a>, bit: Bit) -> Option<FieldValue<'a>> {
    fields(decoded).into_iter().find(|field| bit.is_set(&field.bits.mask()))
}

/// `decoded` with `by` added to `bits`, which wrap around.
fn stepped(bits: Bits, by: i64, decoded: &Decoded) -> Option<Words> {
    // A field whose low bits are not stored moves by the least amount that is.
    let stored = bits.get(&!Words::default()) ^ bits.get(&Words::default());
    let value = bits.get(&decoded.words).wrapping_add_signed(by.checked_shl(stored.trailing_zeros())?);
    Some(bits.place(value & bits.max())?.apply(decoded.words))
}

/// What the field at `bit` is for, in as many whole sentences as fit in `area`.
fn legend(decoded: &Decoded, bit: Bit, area: Rect, context: &Context) -> Vec<Line> {
    let Some((encoding, name)) = decoded.encoding.zip(field_at(decoded, bit).map(|it| it.name)) else {
        return Vec::new();
    };
    let Some(field) = encoding.fields.iter().find(|field| &*field.name == name) else { return Vec::new() };
    let text = reference::describe_field(context.target, field, encoding);
    let lay_out = |end: usize| {
        let line = vec![Span::new(format!("{name}  "), diagram::role(name)), Span::new(&text[..end], Role::Plain)];
        wrap(line, usize::from(area.width).max(1), 2)
    };
    let ends = text.match_indices(". ").map(|(stop, _)| stop + 1).chain([text.len()]);
    ends.map(lay_out)
        .reduce(|short, long| if long.len() <= area.height.into() { long } else { short })
        .unwrap_or_default()
}

fn about(decoded: &Decoded, bit: Bit) -> String {
    match field_at(decoded, bit) {
        Some(FieldValue { name, value, meaning, .. }) => {
            let meaning = if meaning.is_empty() { meaning } else { format!(": {meaning}") };
            format!("bit {} · {name} = {value} ({value:#x}){meaning}", bit.0)
        }
        None => format!("bit {} · reserved", bit.0),
    }
}
