//! The text editor. Only this module knows tui-textarea, which keeps the text, the cursor and the history. Drawing is
//! done here, because a dump needs long lines wrapped, ranges marked, and more than 65,535 rows and columns.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use tui_textarea::{CursorMove, TextArea};
use unicode_width::UnicodeWidthChar;

use super::{columns, put, row};
use crate::input::paste::Span;
use crate::input::printable;
use crate::tui::Key::{self, Alt, Ctrl};
use crate::tui::keymap::{Keymap, bind};
use crate::tui::{Input, theme};

/// What a key does to the text or the cursor.
#[derive(Clone, Copy, Debug)]
pub enum Action {
    /// Moves the cursor.
    Move(CursorMove),
    /// Changes the text, and says whether it did.
    Change(fn(&mut TextArea<'static>) -> bool),
}

/// The keys of every text box.
pub const EDITING: Keymap<Action> = Keymap {
    title: "Editing text",
    bindings: &[
        bind(&[Key::Left], Action::Move(CursorMove::Back), "", ""),
        bind(&[Key::Right], Action::Move(CursorMove::Forward), "", ""),
        bind(&[Key::Enter], Action::Change(|text| text.insert_str("\n")), "", ""),
        bind(&[Key::Backspace], Action::Change(TextArea::delete_char), "", ""),
        bind(&[Key::Delete], Action::Change(TextArea::delete_next_char), "", ""),
        bind(&[Key::FarLeft, Alt('b')], Action::Move(CursorMove::WordBack), "", "a word back"),
        bind(&[Key::FarRight, Alt('f')], Action::Move(CursorMove::WordForward), "", "a word on"),
        bind(&[Key::Home, Ctrl('a')], Action::Move(CursorMove::Head), "", "to the start of the line"),
        bind(&[Key::End, Ctrl('e')], Action::Move(CursorMove::End), "", "to the end of the line"),
        bind(&[Ctrl('w')], Action::Change(TextArea::delete_word), "", "delete a word"),
        bind(&[Ctrl('k')], Action::Change(TextArea::delete_line_by_end), "", "delete to the end of the line"),
        bind(&[Ctrl('u')], Action::Change(TextArea::undo), "", "undo"),
        bind(&[Ctrl('r')], Action::Change(TextArea::redo), "", "redo"),
    ],
};

/// A line and a column in characters, both from 0.
pub type Place = (usize, usize);

/// Text with a cursor.
#[derive(Debug, Default)]
pub struct Editor {
    text: TextArea<'static>,
    /// Whether a long line goes on in the next row. If not, the view moves sideways.
    pub is_wrapped: bool,
    /// The first visible column, if lines are not wrapped.
    left: usize,
    revision: u64,
    /// Where the first visible row starts.
    top: Place,
    /// The line and columns of each row that was drawn.
    rows: Vec<(usize, Range<usize>)>,
    area: Rect,
}

impl Editor {
    /// The text, line by line.
    pub fn lines(&self) -> &[String] {
        self.text.lines()
    }

    /// The text in `span`.
    pub fn text_in(&self, span: &Span) -> String {
        let line = self.lines().get(span.line).map_or("", String::as_str);
        line[byte_at(line, span.columns.start)..].chars().take(span.columns.len()).collect()
    }

    /// Whether there is no text.
    pub fn is_empty(&self) -> bool {
        self.text.is_empty()
    }

    /// A number that changes whenever the text does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Where the cursor is.
    pub fn cursor(&self) -> Place {
        self.text.cursor()
    }

    /// Puts the cursor at `place`, or as near as the text allows.
    pub fn jump(&mut self, (line, column): Place) {
        let near = |index: usize| u16::try_from(index).unwrap_or(u16::MAX);
        let line = line.min(self.lines().len() - 1);
        if line.abs_diff(self.cursor().0) > line - usize::from(near(line)) {
            self.text.move_cursor(CursorMove::Jump(near(line), 0));
        }
        // A jump takes 16-bit numbers, so the rest of the way is walked.
        let step = if line < self.cursor().0 { CursorMove::Up } else { CursorMove::Down };
        (0..line.abs_diff(self.cursor().0)).for_each(|_| self.text.move_cursor(step));
        self.text.move_cursor(CursorMove::Head);
        let before = &self.lines()[line][..byte_at(&self.lines()[line], column)];
        if before.len() <= u16::MAX.into() {
            (0..before.chars().count()).for_each(|_| self.text.move_cursor(CursorMove::Forward));
        } else {
            // Each step would count the line again. Typing its start anew gets there in one.
            let before = before.to_owned();
            self.text.delete_str(before.chars().count());
            self.text.insert_str(before);
        }
    }

    /// Inserts `text` at the cursor. Terminals send a pasted line break as a bare CR.
    pub fn insert(&mut self, text: &str) {
        self.revision += u64::from(self.text.insert_str(text.replace("\r\n", "\n").replace('\r', "\n")));
    }

    /// Puts `text` in the place of `span`, and the cursor after it.
    pub fn replace(&mut self, span: &Span, text: &str) {
        self.jump((span.line, span.columns.start));
        self.revision += u64::from(self.text.delete_str(span.columns.len()));
        self.insert(text);
    }

    /// Deletes all the text, in a way that can be undone.
    pub fn clear(&mut self) {
        self.text.select_all();
        self.revision += u64::from(self.text.cut());
    }

    /// Acts on typing, [`EDITING`], a paste, moves between rows and the mouse. Returns whether `input` was one.
    pub fn handle(&mut self, input: &Input) -> bool {
        let page = self.area.height as isize;
        match (input, EDITING.action(input)) {
            (_, Some(Action::Move(motion))) => self.text.move_cursor(motion),
            (_, Some(Action::Change(change))) => self.revision += u64::from(change(&mut self.text)),
            (Input::Key(Key::Char(letter)), _) => self.insert(letter.encode_utf8(&mut [0; 4])),
            (Input::Paste(text), _) => self.insert(text),
            (Input::Key(Key::Up), _) => self.move_rows(-1),
            (Input::Key(Key::Down), _) => self.move_rows(1),
            (Input::Key(Key::PageUp), _) => self.move_rows(-page),
            (Input::Key(Key::PageDown), _) => self.move_rows(page),
            (&Input::Wheel(at, rows), _) if self.area.contains(at) => self.move_rows(rows),
            (&Input::Click(at), _) if self.area.contains(at) => {
                if let Some((line, columns)) = self.rows.get(usize::from(at.y - self.area.y)).or(self.rows.last()) {
                    self.jump((*line, (columns.start + usize::from(at.x - self.area.x)).min(columns.end - 1)));
                }
            }
            _ => return false,
        }
        true
    }

    /// The columns of the row that holds `place`. The last row of a line has one more, for the cursor.
    fn row_at(&self, (line, column): Place) -> Range<usize> {
        let width = usize::from(self.area.width).max(1);
        let text = &self.lines()[line];
        if !self.is_wrapped {
            return 0..text.chars().count() + 1;
        }
        // Wrapping starts afresh at each multiple of this, so that a huge line is never walked from its start.
        let block = width * 64;
        let mut start = column / block * block;
        let letters: Vec<char> = text[byte_at(text, start)..].chars().chain([' ']).take(block).collect();
        let mut rest = &letters[..];
        loop {
            let space = rest.get(..=width).and_then(|_| rest[..width].iter().rposition(|&it| it == ' ' || it == ','));
            let len = space.map_or(width.min(rest.len()), |space| space + 1);
            if column < start + len || len == rest.len() {
                return start..start + len;
            }
            (start, rest) = (start + len, &rest[len..]);
        }
    }

    /// The start of the row after or before the one that holds `place`.
    fn next_row(&self, place: Place, down: bool) -> Option<Place> {
        let (line, row) = (place.0, self.row_at(place));
        let len = |line: usize| self.lines()[line].chars().count();
        let inside = match down {
            true if row.end <= len(line) => return Some((line, row.end)),
            true => return (line + 1 < self.lines().len()).then_some((line + 1, 0)),
            false if row.start > 0 => (line, row.start - 1),
            false => (line.checked_sub(1)?, len(line - 1)),
        };
        Some((inside.0, self.row_at(inside).start))
    }

    /// The starts of the row that holds `place` and of those after or before it.
    fn rows_from(&self, place: Place, down: bool) -> impl Iterator<Item = Place> {
        std::iter::successors(Some((place.0, self.row_at(place).start)), move |&place| self.next_row(place, down))
    }

    fn move_rows(&mut self, by: isize) {
        let cursor = self.cursor();
        let indent = cursor.1 - self.row_at(cursor).start;
        if let Some(to) = self.rows_from(cursor, by > 0).take(by.unsigned_abs() + 1).last() {
            self.jump((to.0, (to.1 + indent).min(self.row_at(to).end - 1)));
        }
    }

    /// Draws the rows around the cursor, with `marks` laid over them in order.
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, focused: bool, marks: &[(Span, Style)]) {
        self.area = area;
        if area.is_empty() {
            return self.rows.clear();
        }
        let (cursor, height) = (self.cursor(), usize::from(area.height));
        // Some of what follows the cursor stays in view.
        let below = self.rows_from(cursor, true).skip(1).take(height / 2).count();
        let above: Vec<Place> = self.rows_from(cursor, false).take(height - below).collect();
        self.top = above.iter().copied().find(|&start| start <= self.top).or(above.last().copied()).unwrap_or_default();
        self.rows = self.rows_from(self.top, true).take(height).map(|start| (start.0, self.row_at(start))).collect();

        if !self.is_wrapped {
            // Without the focus, the first marks on the cursor's line are shown whole if they can be.
            let width = usize::from(area.width);
            let end =
                marks.iter().take_while(|(span, _)| span.line == cursor.0).map(|(span, _)| span.columns.end).max();
            let end = end.filter(|_| !focused).unwrap_or(0).max(cursor.1 + 1);
            self.left = if end <= width { 0 } else { self.left.max(end - width).min(cursor.1) };
            self.rows.iter_mut().for_each(|(_, columns)| *columns = self.left..self.left + width);
        }

        let caret = (Span { line: cursor.0, columns: cursor.1..cursor.1 + 1 }, theme::SELECTED);
        for (y, (line, shown)) in self.rows.iter().enumerate() {
            let text: String =
                self.text_in(&Span { line: *line, columns: shown.clone() }).chars().map(one_cell).collect();
            put(row(area, y), buffer, &text, Style::new());
            for (span, style) in marks.iter().chain(focused.then_some(&caret)).filter(|(span, _)| span.line == *line) {
                let (start, end) = (span.columns.start.max(shown.start), span.columns.end.min(shown.end));
                buffer.set_style(columns(row(area, y), start - shown.start, end.saturating_sub(start)), *style);
            }
        }
    }
}

/// The index of the byte at which character `column` of `text` starts, or else the text's length.
fn byte_at(text: &str, column: usize) -> usize {
    let mut rest = text.chars();
    if let Some(last) = column.checked_sub(1) {
        rest.nth(last);
    }
    text.len() - rest.as_str().len()
}

/// Every character takes one cell, so that columns of the text are columns of the screen.
fn one_cell(letter: char) -> char {
    match letter {
        '\t' => ' ',
        ' '..='~' => letter,
        _ if letter.width() == Some(1) && printable(&letter.to_string()).len() == letter.len_utf8() => letter,
        _ => char::REPLACEMENT_CHARACTER,
    }
}
