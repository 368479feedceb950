//! Machine code as text for the clipboard or the editor.

use super::keys::Notation;
use crate::survey::Row;

/// One line for each row. Bytes that are not whole dwords can only be written as bytes.
pub fn text<'a>(rows: impl Iterator<Item = Row<'a>>, notation: Notation) -> String {
    let line = |row: Row| match notation {
        Notation::Text => row.decoded.to_string(),
        Notation::Words => row.words(),
        Notation::Bytes => bytes(&row.decoded.bytes()),
        Notation::Long if row.decoded.size.is_multiple_of(4) => long(row.decoded.dwords()),
        Notation::Long => format!(".byte {}", bytes(&row.decoded.bytes())),
    };
    rows.map(line).collect::<Vec<_>>().join("\n")
}

fn bytes(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:#04x}")).collect::<Vec<_>>().join(",")
}

pub fn words(dwords: &[u32]) -> String {
    dwords.iter().map(|word| format!("{word:08x}")).collect::<Vec<_>>().join(" ")
}

pub fn long(dwords: &[u32]) -> String {
    format!(".long 0x{}", words(dwords).replace(' ', ", 0x"))
}
