//! What debuggers and messages put around assembly.

use std::borrow::Cow;

use super::token::number;
use crate::input::lines;

/// Assembly with spaces in the place of each address, program-counter mark, quotation mark and Markdown fence.
/// Lines and columns stay as they are.
///
/// ```
/// assert_eq!(isascope::input::paste::unframed("=> 0x10 <k+4>: s_endpgm").trim(), "s_endpgm");
/// ```
pub fn unframed(text: &str) -> Cow<'_, str> {
    if lines(text).all(|line| frame(line).is_empty()) {
        return Cow::Borrowed(text);
    }
    let blanked = |line| {
        let frame = frame(line);
        " ".repeat(frame.chars().count()) + &line[frame.len()..]
    };
    Cow::Owned(lines(text).map(blanked).collect::<Vec<_>>().join("\n"))
}

/// The start of `line` that is not assembly.
fn frame(line: &str) -> &str {
    let start = line.trim_ascii_start();
    if !start.starts_with(|first| matches!(first, '>' | '*' | '=' | '`' | '0'..='9')) {
        return "";
    }
    let rest = start.trim_start_matches(['>', '*', ' ', '\t']);
    let rest = rest.strip_prefix("=>").unwrap_or(rest).trim_ascii_start();
    let after_address = || {
        let after = &rest[number(rest, 0).filter(|_| rest.as_bytes()[0].is_ascii_digit())?.end()..];
        after.strip_prefix(':').or_else(|| Some(after.strip_prefix(" <")?.split_once(">:")?.1))
    };
    let code = if rest.starts_with("```") { "" } else { after_address().unwrap_or(rest) };
    &line[..line.len() - code.len()]
}
