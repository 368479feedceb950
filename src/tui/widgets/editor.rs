//! The text editor. Only this module knows tui-textarea, which keeps the text, the cursor and the history. Drawing is
//! done here, because a dump needs long lines wrapped, ranges marked, and more than 65,535 rows and columns.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use tui_textarea::{CursorMove, TextArea};
use unicode_width::UnicodeWidthChar;

use super::wrapping::{Wrapping, byte_at};
use super::{columns, put, row};
use crate::input::paste::{self, Span};
use crate::input::printable;
use crate::tui::Key::{self, Alt, Ctrl};
use crate::tui::keymap::{Keymap, bind};
use crate::tui::{Input, theme};

/// The most columns that the cursor is moved one at a time.
const LONGEST_WALK: usize = 200;
/// How many edits can be undone. Each key is one.
const HISTORY: usize = 1000;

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
#[derive(Debug)]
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
    rows: Vec<Span>,
    area: Rect,
}

impl Default for Editor {
    fn default() -> Self {
        let (mut text, is_wrapped, left, revision, top, rows, area): (TextArea, _, _, _, _, _, _) = Default::default();
        text.set_max_histories(HISTORY);
        Self { text, is_wrapped, left, revision, top, rows, area }
    }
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
        let line = line.min(self.lines().len() - 1);
        let column = column.min(self.lines()[line].chars().count());
        // A jump takes 16-bit numbers, so the rest of the way is walked.
        let near = |index: usize| u16::try_from(index).unwrap_or(u16::MAX);
        if line.abs_diff(self.cursor().0) > line - usize::from(near(line)) {
            self.text.move_cursor(CursorMove::Jump(near(line), near(column)));
        }
        self.walk(self.cursor().0, line, [CursorMove::Up, CursorMove::Down]);
        if self.cursor().1.abs_diff(column) > LONGEST_WALK {
            let fits = usize::from(near(line)) == line;
            self.text.move_cursor(if fits { CursorMove::Jump(near(line), near(column)) } else { CursorMove::Head });
        }
        if self.cursor().1.abs_diff(column) > LONGEST_WALK {
            // Each step counts the whole line. Typing the text between anew gets there in one.
            let between = Span { line, columns: self.cursor().1..column };
            let text = self.text_in(&between);
            self.text.delete_str(between.columns.len());
            self.text.insert_str(text);
        }
        self.walk(self.cursor().1, column, [CursorMove::Back, CursorMove::Forward]);
    }

    fn walk(&mut self, from: usize, to: usize, [back, on]: [CursorMove; 2]) {
        (0..from.abs_diff(to)).for_each(|_| self.text.move_cursor(if to < from { back } else { on }));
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
        // `select_all` stops at row and column 65,535.
        self.text.move_cursor(CursorMove::Jump(0, 0));
        self.text.start_selection();
        self.text.move_cursor(CursorMove::Bottom);
        self.text.move_cursor(CursorMove::End);
        self.revision += u64::from(self.text.cut());
    }

    /// Acts on typing, [`EDITING`], a paste, moves between rows and the mouse. Returns whether `input` was one.
    pub fn handle(&mut self, input: &Input) -> bool {
        let page = self.area.height as isize;
        match (input, EDITING.action(input)) {
            (_, Some(Action::Move(motion))) => self.text.move_cursor(motion),
            (_, Some(Action::Change(change))) => self.revision += u64::from(change(&mut self.text)),
            (Input::Key(Key::Char(letter)), _) => self.insert(letter.encode_utf8(&mut [0; 4])),
            (Input::Paste(text), _) => self.insert(&paste::plain(text)),
            (Input::Key(Key::Up), _) => self.move_rows(-1),
            (Input::Key(Key::Down), _) => self.move_rows(1),
            (Input::Key(Key::PageUp), _) => self.move_rows(-page),
            (Input::Key(Key::PageDown), _) => self.move_rows(page),
            (&Input::Wheel(at, rows), _) if self.area.contains(at) => self.move_rows(rows),
            (&Input::Click(at), _) if self.area.contains(at) => {
                if let Some(Span { line, columns }) =
                    self.rows.get(usize::from(at.y - self.area.y)).or(self.rows.last())
                {
                    self.jump((*line, (columns.start + usize::from(at.x - self.area.x)).min(columns.end - 1)));
                }
            }
            _ => return false,
        }
        true
    }

    fn wrapping(&self) -> Wrapping<'_> {
        Wrapping { lines: self.lines(), width: self.is_wrapped.then_some(usize::from(self.area.width).max(1)) }
    }

    fn move_rows(&mut self, by: isize) {
        let cursor = self.cursor();
        let rows: Vec<Span> = self.wrapping().rows_from(cursor, by > 0).take(by.unsigned_abs() + 1).collect();
        if let [from, .., to] = &rows[..] {
            self.jump((to.line, (to.columns.start + cursor.1 - from.columns.start).min(to.columns.end - 1)));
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
        let wrapping = self.wrapping();
        let below = wrapping.rows_from(cursor, true).skip(1).take(height / 2).count();
        let above = wrapping.rows_from(cursor, false).take(height - below).map(|row| (row.line, row.columns.start));
        let top = above.reduce(|lower, higher| if lower <= self.top { lower } else { higher }).unwrap_or_default();
        self.rows = wrapping.rows_from(top, true).take(height).collect();
        self.top = top;

        if !self.is_wrapped {
            // The first marks on the cursor's line are shown whole, unless that pushes the typing to the left edge.
            let width = usize::from(area.width);
            let end =
                marks.iter().take_while(|(span, _)| span.line == cursor.0).map(|(span, _)| span.columns.end).max();
            let end = end.filter(|&end| !focused || end <= cursor.1 + width / 4).unwrap_or(0).max(cursor.1 + 1);
            // Hiding a mere indent would gain little, and cut the labels that stand in it.
            let is_indent = cursor.1 <= width / 4;
            self.left = if end <= width || is_indent { 0 } else { self.left.max(end - width).min(cursor.1) };
            self.rows.iter_mut().for_each(|row| row.columns = self.left..self.left + width);
        }

        let caret = (Span { line: cursor.0, columns: cursor.1..cursor.1 + 1 }, theme::SELECTED);
        let mut letters = "".chars();
        for (y, Span { line, columns: shown }) in self.rows.iter().enumerate() {
            // A wrapped line goes on where the row above ended; finding that place anew would count the whole line.
            if y == 0 || self.rows[y - 1].line != *line {
                let text = &self.lines()[*line];
                letters = text[byte_at(text, shown.start)..].chars();
            }
            let text: String = letters.by_ref().take(shown.len()).map(one_cell).collect();
            put(row(area, y), buffer, &text, Style::new());
            for (span, style) in marks.iter().chain(focused.then_some(&caret)).filter(|(span, _)| span.line == *line) {
                let (start, end) = (span.columns.start.max(shown.start), span.columns.end.min(shown.end));
                buffer.set_style(columns(row(area, y), start - shown.start, end.saturating_sub(start)), *style);
            }
        }
    }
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
