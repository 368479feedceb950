//! What each role looks like. Colours are of middle brightness, so that one set reads on dark and light backgrounds,
//! and nothing is told by colour alone.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

use crate::styled::{FIELD_COLOURS, Role};

const FIELDS: [u8; FIELD_COLOURS as usize] = [32, 166, 64, 133, 30, 136, 168, 99];

/// The border and title of the pane with the focus, and the names of keys.
pub const ACCENT: Style = Style::new().fg(Color::Indexed(32)).add_modifier(Modifier::BOLD);
/// The selection in the pane with the focus, and the text cursor.
pub const SELECTED: Style = Style::new().fg(Color::Reset).add_modifier(Modifier::REVERSED);
/// The selection in any other pane.
pub const MARKED: Style = Style::new().add_modifier(Modifier::BOLD);
/// Text that leads somewhere.
pub const LINK: Style = Style::new().add_modifier(Modifier::UNDERLINED);

/// The look of a role.
pub fn style(role: Role) -> Style {
    let colour = |index| Style::new().fg(Color::Indexed(index));
    match role {
        Role::Plain => Style::new(),
        Role::Heading | Role::Mnemonic => Style::new().add_modifier(Modifier::BOLD),
        Role::Faint => colour(244),
        Role::Register => colour(32),
        Role::Constant => colour(133),
        Role::Code => colour(30),
        Role::Field(number) => colour(FIELDS[usize::from(number) % FIELDS.len()]),
        Role::Good => colour(28),
        Role::Notice => colour(136),
        Role::Bad => colour(196).add_modifier(Modifier::BOLD),
    }
}

/// Takes the colours out of a finished frame. Bold, underline and reverse stay.
pub(super) fn remove_colour(buffer: &mut Buffer) {
    for cell in &mut buffer.content {
        cell.set_fg(Color::Reset).set_bg(Color::Reset);
    }
}
