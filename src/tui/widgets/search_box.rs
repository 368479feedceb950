//! One line of text that narrows a list as it is typed.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Editor, draw_line, put};
use crate::styled::{Role, Span};
use crate::tui::{Input, Key, theme};

/// No name or question is longer, and matching takes time in proportion.
const MAX_QUERY: usize = 200;

/// A query, and whether it is being typed.
#[derive(Debug, Default)]
pub struct SearchBox {
    editor: Editor,
    /// Whether keys go into it.
    pub is_active: bool,
}

impl SearchBox {
    /// The query.
    pub fn text(&self) -> &str {
        &self.editor.lines()[0]
    }

    /// Empties the box and leaves it.
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    /// While active, takes typing and pastes; Enter leaves the box and Esc also empties it. Returns false for what is
    /// left to the list below it, such as the arrows and the mouse.
    pub fn handle(&mut self, input: &Input) -> bool {
        let room = MAX_QUERY.saturating_sub(self.text().chars().count());
        match input {
            _ if !self.is_active => return false,
            Input::Key(Key::Enter) => self.is_active = false,
            Input::Key(Key::Esc) => self.clear(),
            Input::Key(Key::Up | Key::Down | Key::PageUp | Key::PageDown) | Input::Click(_) | Input::Wheel(..) => {
                return false;
            }
            Input::Key(Key::Char(_)) if room == 0 => {}
            Input::Key(_) => return self.editor.handle(input),
            Input::Paste(text) => {
                let line = text.trim().split(['\r', '\n']).next().unwrap_or_default();
                self.editor.insert(&line.chars().take(room).collect::<String>());
            }
        }
        true
    }

    /// Draws `prompt` and the query on the first row of `area`, or `placeholder` if there is no query.
    pub fn draw(&mut self, area: Rect, buffer: &mut Buffer, prompt: &str, placeholder: &str) {
        let style = if self.is_active { theme::ACCENT } else { theme::style(Role::Faint) };
        let rest = put(super::row(area, 0), buffer, prompt, style);
        if self.editor.is_empty() {
            draw_line(rest, buffer, &[Span::new(placeholder, Role::Faint)]);
        }
        self.editor.draw(rest, buffer, self.is_active, &[]);
    }
}
