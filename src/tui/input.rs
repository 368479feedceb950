//! What the user did, without the detail of how a terminal reports it.

use std::fmt;

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind};
use ratatui::layout::Position;

/// How many rows one notch of the wheel scrolls.
const NOTCH: isize = 3;

/// A key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Alt(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    /// Left with Alt, Ctrl or Shift.
    FarLeft,
    /// Right with Alt, Ctrl or Shift.
    FarRight,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Esc,
}

/// One thing that the user did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key press.
    Key(Key),
    /// Text that arrived at once.
    Paste(String),
    /// A press of the left button.
    Click(Position),
    /// A turn of the wheel, in rows; down is positive.
    Wheel(Position, isize),
}

impl Input {
    /// The input in a terminal event, if it has any.
    pub fn from_event(event: Event) -> Option<Self> {
        match event {
            Event::Key(key) if key.kind != KeyEventKind::Release => Key::from_event(key).map(Self::Key),
            Event::Paste(text) => Some(Self::Paste(text)),
            Event::Mouse(mouse) => {
                let position = Position::new(mouse.column, mouse.row);
                match mouse.kind {
                    MouseEventKind::Down(MouseButton::Left) => Some(Self::Click(position)),
                    MouseEventKind::ScrollDown => Some(Self::Wheel(position, NOTCH)),
                    MouseEventKind::ScrollUp => Some(Self::Wheel(position, -NOTCH)),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    /// Where the mouse was, if this came from it.
    pub fn position(&self) -> Option<Position> {
        match *self {
            Self::Click(position) | Self::Wheel(position, _) => Some(position),
            Self::Key(_) | Self::Paste(_) => None,
        }
    }
}

impl Key {
    fn from_event(event: KeyEvent) -> Option<Self> {
        let (ctrl, alt) =
            (event.modifiers.contains(KeyModifiers::CONTROL), event.modifiers.contains(KeyModifiers::ALT));
        Some(match event.code {
            // In raw mode a line feed arrives as Ctrl-J.
            KeyCode::Char('j') if ctrl => Self::Enter,
            KeyCode::Char('h') if ctrl => Self::Backspace,
            // Both at once are AltGr, which types a character.
            KeyCode::Char(letter) if ctrl == alt => Self::Char(letter),
            KeyCode::Char(letter) if ctrl => Self::Ctrl(letter),
            KeyCode::Char(letter) => Self::Alt(letter),
            KeyCode::F(number) => Self::Function(number),
            KeyCode::Left if !event.modifiers.is_empty() => Self::FarLeft,
            KeyCode::Right if !event.modifiers.is_empty() => Self::FarRight,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::Enter => Self::Enter,
            KeyCode::Tab => Self::Tab,
            KeyCode::BackTab => Self::BackTab,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::Esc => Self::Esc,
            _ => return None,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Char(' ') => "space",
            Self::Char(letter) => return write!(f, "{letter}"),
            Self::Ctrl(letter) => return write!(f, "^{}", letter.to_ascii_uppercase()),
            Self::Alt(letter) => return write!(f, "alt-{letter}"),
            Self::Function(number) => return write!(f, "F{number}"),
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::FarLeft => "alt-←",
            Self::FarRight => "alt-→",
            Self::PageUp => "pgup",
            Self::PageDown => "pgdn",
            Self::Home => "home",
            Self::End => "end",
            Self::Enter => "enter",
            Self::Tab => "tab",
            Self::BackTab => "shift-tab",
            Self::Backspace => "bksp",
            Self::Delete => "del",
            Self::Esc => "esc",
        })
    }
}
