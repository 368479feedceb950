//! The lines of a listing, as `llvm-objdump -d` lays them out. This is the hot path of `disasm`: without colour it
//! writes straight into one buffer and allocates nothing.

use std::fmt::{self, Display};
use std::io::{self, Write};

use crate::cli::Output;
use crate::cli::output::{digits, paint};
use crate::cli::recent::{Key, Recent};
use crate::listing::{Extent, Row};
use crate::reference;
use crate::styled::{self, Role, Span};
use crate::syntax::Sink;

/// As wide as the column for an instruction's text.
const BLANK: &str = "                                                           ";
const BUFFER: usize = 1 << 16;

pub struct Lines {
    buffer: Vec<u8>,
    is_coloured: bool,
    recent: Recent,
}

impl Lines {
    pub fn new(is_coloured: bool) -> Self {
        Self { buffer: Vec::with_capacity(2 * BUFFER), is_coloured, recent: Recent::new() }
    }

    /// Says that the rows from here on are for another processor.
    pub fn change_processor(&mut self) {
        self.recent = Recent::new();
    }

    pub fn is_full(&self) -> bool {
        self.buffer.len() >= BUFFER
    }

    pub fn flush(&mut self, out: &mut Output) -> io::Result<()> {
        out.write_all(&self.buffer).map(|()| self.buffer.clear())
    }

    pub fn heading(&mut self, address: u64, name: &str) {
        self.buffer.push(b'\n');
        self.line(Role::Heading, format_args!("{address:016x} <{name}>:"));
    }

    pub fn label(&mut self, label: impl Display) {
        self.line(Role::Notice, format_args!("{label}:"));
    }

    pub fn remark(&mut self, text: &str) {
        self.line(Role::Notice, format_args!("\t// {text}"));
    }

    /// Adds the row at `extent` without decoding it, if one with the same bytes came lately. Says whether one did.
    #[inline(always)]
    pub fn repeat(&mut self, extent: &Extent) -> bool {
        let Some(key) = key(extent) else { return false };
        if !self.recent.recall(key, &mut self.buffer) {
            return false;
        }
        // The line has the other's address. A colon, the words and a line break follow it.
        let end = self.buffer.len() - 2 - extent.bytes.len() / 4 * " 00000000".len();
        self.buffer[end - 8..end].copy_from_slice(&digits(extent.address as u32));
        true
    }

    /// Adds a row that is no branch, for [`repeat`](Self::repeat) to find.
    #[inline]
    pub fn repeatable(&mut self, row: &Row, extent: &Extent) {
        let start = self.buffer.len();
        self.row(row, None::<&str>);
        if let Some(key) = key(extent).filter(|_| !self.is_coloured && row.decoded.problem.is_none()) {
            self.recent.remember(key, &self.buffer[start..]);
        }
    }

    /// Adds a row, naming `target` if it is a branch.
    pub fn row(&mut self, row: &Row, target: Option<impl Display>) {
        if self.is_coloured {
            self.coloured(row, target);
        } else {
            plain(row, target, &mut self.buffer);
        }
        if row.decoded.problem.is_some() {
            self.excuse(row);
        }
        self.buffer.push(b'\n');
    }

    /// Adds what is left of a row that is no instruction, and why it is none.
    #[cold]
    fn excuse(&mut self, row: &Row) {
        for byte in &row.decoded.bytes()[row.decoded.dwords().len() * 4..] {
            self.paint(Role::Faint, format_args!(" {byte:02X}"));
        }
        let role = if row.is_bad() { Role::Bad } else { Role::Faint };
        self.paint(role, format_args!(" ; {}", Span::new(row.decoded.error().unwrap_or_default(), role).text));
    }

    #[cold]
    fn coloured(&mut self, row: &Row, target: Option<impl Display>) {
        let mut spans = reference::styled(&row.decoded);
        if let (Some(target), Some(distance)) = (target, spans.last_mut()) {
            *distance = Span::new(target.to_string(), Role::Notice);
        }
        self.buffer.push(b'\t');
        spans.iter().for_each(|span| self.paint(span.role, format_args!("{}", span.text)));
        pad(styled::width(&spans), &mut self.buffer);
        let mut comment = Vec::new();
        place(row, &mut comment);
        self.paint(Role::Faint, format_args!("{}", comment.escape_ascii()));
    }

    fn line(&mut self, role: Role, text: fmt::Arguments) {
        self.paint(role, text);
        self.buffer.push(b'\n');
    }

    fn paint(&mut self, role: Role, text: fmt::Arguments) {
        // Writing to memory cannot fail.
        _ = paint(&mut self.buffer, if self.is_coloured { role } else { Role::Plain }, text);
    }
}

/// Lines are remembered only for code whose address is eight digits.
#[inline(always)]
fn key(extent: &Extent) -> Option<Key> {
    Key::of(extent.bytes, extent.wave?).filter(|_| u32::try_from(extent.address).is_ok())
}

/// Adds a row's text and comment, without colour.
#[inline]
fn plain(row: &Row, target: Option<impl Display>, buffer: &mut Vec<u8>) {
    buffer.push(b'\t');
    let start = buffer.len();
    row.decoded.print(buffer);
    if let Some(target) = target {
        // A branch's last operand is its distance.
        buffer.truncate(memchr::memrchr(b' ', buffer).map_or(start, |space| space + 1));
        _ = write!(buffer, "{target}");
    }
    pad(buffer.len() - start, buffer);
    place(row, buffer);
}

/// Fills the text column, of which `used` is.
#[inline]
fn pad(used: usize, buffer: &mut Vec<u8>) {
    buffer.padded(BLANK, BLANK.len().saturating_sub(used));
}

/// Adds the comment with a row's address and words.
#[inline]
fn place(row: &Row, buffer: &mut Vec<u8>) {
    let words = row.decoded.dwords();
    let mut comment = *b"// 000000000000: 00000000 00000000";
    let [first, second, ..] = row.decoded.words.0;
    for (at, number) in [(7, row.address as u32), (17, first), (26, second)] {
        comment[at..at + 8].copy_from_slice(&digits(number));
    }
    let (start, length) = (buffer.len(), 16 + 9 * words.len().min(2));
    buffer.extend_from_slice(&comment);
    buffer.truncate(start + length);
    if let high @ 1.. = row.address >> 32 {
        buffer.splice(start + 3..start + 7, format!("{high:04X}").into_bytes());
    }
    for &word in words.iter().skip(2) {
        buffer.push(b' ');
        buffer.extend_from_slice(&digits(word));
    }
}
