//! The labels of a listing, and the bytes that they name.

use std::ops::Range;

use super::scan::Scan;
use super::token::{number, skip};
use super::{Paste, Shape};
use crate::input::printable;

/// The name that the line defines from `at` on: `name:`, or llvm-objdump's `ADDRESS <name>:`.
pub(super) fn defined(line: &str, at: usize) -> Option<Range<usize>> {
    if line.as_bytes().get(at)?.is_ascii_digit() || line.ends_with(">:") {
        let start = number(line, at).map_or(at, |address| address.end() + 1);
        let name = line.get(start..)?.strip_prefix('<')?.strip_suffix(">:")?;
        return Some(start + 1..start + 1 + name.len());
    }
    let end = skip(line, at, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'$'));
    (end > at && line[end..].starts_with(':')).then_some(at..end)
}

/// Gives each label the first byte after it. Outside a listing, a word and a colon are only a caption.
pub(super) fn place(scan: &Scan, paste: &mut Paste) {
    if !matches!(paste.shape, Shape::LlvmObjdump | Shape::LlvmMc | Shape::Mesa | Shape::Directives) {
        return;
    }
    let place = |name: &Range<usize>| {
        let cell = paste.cells.get(paste.cells.partition_point(|cell| (cell.start as usize) < name.end))?;
        Some((cell.offset as usize, printable(&scan.text[name.clone()]).into_owned()))
    };
    paste.labels = scan.labels.iter().filter_map(place).collect();
}
