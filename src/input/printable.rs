//! Makes text from files and pastes safe to show.

use std::borrow::Cow;

/// `text` with each character that could steer a terminal or reorder a line written as an escape.
///
/// ```
/// assert_eq!(isascope::input::printable("k\x1b[2J\n"), r"k\u{1b}[2J\n");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    // The first test has no branch for each byte, and nearly always settles it.
    if text.bytes().fold(true, |all, byte| all & matches!(byte, b' '..=b'~')) || !text.contains(is_hazard) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_hazard(c) {
            safe.extend(c.escape_default());
        } else {
            safe.push(c);
        }
    }
    Cow::Owned(safe)
}

/// Control characters, then the bidirectional, zero-width and line-separating ones.
fn is_hazard(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}
