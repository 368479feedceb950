//! Markdown, as GitHub reads it.

use std::io::{self, Write};

use crate::input::printable;

/// `text` with nothing in it that Markdown would act on. An underscore inside a word is harmless, and stays.
pub fn text(text: &str) -> String {
    let escaped = |letter| "\\`*[]<>|&~#".contains(letter).then_some('\\').into_iter().chain([letter]);
    printable(text).chars().flat_map(escaped).collect()
}

/// A name as code, unless it has something that would end the code or the cell.
pub fn code(name: &str) -> String {
    if name.contains(['`', '|']) { text(name) } else { format!("`{}`", printable(name)) }
}

/// Writes a table of cells that are already Markdown.
pub fn table(head: &[&str], rows: impl Iterator<Item = Vec<String>>, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "| {} |\n|{}", head.join(" | "), "---|".repeat(head.len()))?;
    rows.into_iter().try_for_each(|cells| writeln!(out, "| {} |", cells.join(" | ")))
}
