//! The parts that screens are made of. Each remembers where it was last drawn, to answer the mouse, and is safe to
//! draw in an area of any size.

mod editor;
mod list;
mod page;
mod search_box;
mod wrapping;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

pub use editor::{EDITING, Editor, Place};
pub use list::{List, MOTIONS, Motion};
pub use page::{LINKS, Page, Reply};
pub use search_box::SearchBox;

use super::theme;
use crate::styled::{self, Line, Role, Span};

/// Row `index` of `area`; empty if it has no such row.
pub fn row(area: Rect, index: usize) -> Rect {
    match u16::try_from(index) {
        Ok(index) if index < area.height => Rect { y: area.y + index, height: 1, ..area },
        _ => Rect { height: 0, ..area },
    }
}

/// The part of `area` that is `width` columns wide and starts `start` columns in.
pub fn columns(area: Rect, start: usize, width: usize) -> Rect {
    let start = start.min(area.width.into()) as u16;
    Rect { x: area.x + start, width: width.min((area.width - start).into()) as u16, ..area }
}

/// The first `height` rows of `area`, and the rest.
pub fn above(area: Rect, height: u16) -> [Rect; 2] {
    Layout::vertical([Length(height), Fill(1)]).areas(area)
}

/// The rest of `area`, and its last `height` rows.
pub fn below(area: Rect, height: u16) -> [Rect; 2] {
    Layout::vertical([Fill(1), Length(height)]).areas(area)
}

/// The first `width` columns of `area`, and the rest.
pub fn beside(area: Rect, width: u16) -> [Rect; 2] {
    Layout::horizontal([Length(width), Fill(1)]).areas(area)
}

/// Writes `text` on the first row of `area`, and returns what is left to its right.
pub fn put(area: Rect, buffer: &mut Buffer, text: &str, style: Style) -> Rect {
    if area.is_empty() {
        return area;
    }
    let (end, _) = buffer.set_stringn(area.x, area.y, text, area.width.into(), style);
    columns(area, (end - area.x).into(), usize::MAX)
}

/// Writes `line` on the first row of `area`. One that does not fit ends in `…`.
pub fn draw_line(area: Rect, buffer: &mut Buffer, line: &[Span]) {
    let rest = line.iter().fold(area, |rest, span| put(rest, buffer, &span.text, theme::style(span.role)));
    if rest.is_empty() && styled::width(line) > area.width.into() {
        put(columns(area, usize::from(area.width).saturating_sub(1), 1), buffer, "…", theme::style(Role::Faint));
    }
}

/// Writes as many of `lines` as `area` has rows.
pub fn draw_lines(area: Rect, buffer: &mut Buffer, lines: &[Line]) {
    lines.iter().enumerate().for_each(|(y, line)| draw_line(row(area, y), buffer, line));
}

/// Writes a sentence in place of a pane's contents.
pub fn draw_notice(area: Rect, buffer: &mut Buffer, line: Line) {
    let area = padded(area);
    draw_lines(area, buffer, &styled::wrap(line, usize::from(area.width).max(1), 0));
}

/// Writes `line` at the right end of the first row of `area`, and returns what is left before it.
pub fn draw_right(area: Rect, buffer: &mut Buffer, line: &[Span]) -> Rect {
    let start = usize::from(area.width).saturating_sub(styled::width(line));
    draw_line(columns(area, start, usize::MAX), buffer, line);
    columns(area, 0, start)
}

/// `left`, and `right` at the end of `width` columns if there is room for both.
pub fn spread(mut left: Line, right: Span, width: usize) -> Line {
    if let Some(gap @ 1..) = width.checked_sub(styled::width(&left) + right.width()) {
        left.extend([Span::new(" ".repeat(gap), Role::Plain), right]);
    }
    left
}

/// Draws a titled border, heavy if the pane has the focus, and returns the area inside it.
pub fn pane(area: Rect, buffer: &mut Buffer, title: &str, focused: bool) -> Rect {
    let (border, style) = match focused {
        true => (BorderType::Thick, theme::ACCENT),
        false => (BorderType::Rounded, theme::style(Role::Faint)),
    };
    if area.width < 2 || area.height < 2 {
        return Rect { width: 0, height: 0, ..area };
    }
    Block::bordered().border_type(border).border_style(style).render(area, buffer);
    let top = columns(row(area, 0), 1, usize::from(area.width) - 2);
    let title = [Span::new(format!(" {title} "), Role::Plain)];
    buffer.set_style(columns(top, 0, styled::width(&title)), if focused { theme::ACCENT } else { Style::reset() });
    draw_line(top, buffer, &title);
    area.inner(Margin::new(1, 1))
}

/// `area` without its first and last columns, so that text keeps clear of a border.
pub fn padded(area: Rect) -> Rect {
    columns(area, 1, usize::from(area.width).saturating_sub(2))
}

/// Shows which part of `len` rows is in `area`, on the pane border to its right.
fn scrollbar(area: Rect, buffer: &mut Buffer, top: usize, len: usize) {
    let height = usize::from(area.height);
    if len <= height || area.is_empty() {
        return;
    }
    let size = (height * height / len).max(1);
    let start = (top * (height - size)).div_ceil(len - height);
    for y in (area.top()..area.bottom()).skip(start).take(size) {
        if let Some(cell) = buffer.cell_mut((area.right(), y)).filter(|cell| matches!(cell.symbol(), "│" | "┃")) {
            cell.set_symbol(if cell.symbol() == "│" { "┃" } else { "█" });
        }
    }
}
