//! The lines of a listing, as `llvm-objdump -d` lays them out. This is the hot path of `disasm`: it writes straight
//! into one buffer and allocates nothing.

use std::io::{self, Write};

use crate::bits::Bits;
use crate::cli::Output;
use crate::cli::output::{colour, digits};
use crate::listing::{Label, Row};
use crate::styled::Role;
use crate::syntax::{Sink, TokenKind};

/// The columns for an instruction's text, its leading tab counted as one.
const TEXT: usize = 60;
const BUFFER: usize = 1 << 16;

pub struct Lines {
    buffer: Vec<u8>,
    is_coloured: bool,
    /// How many bytes of the current row take no room on the screen.
    hidden: usize,
    /// Where the text of the latest token starts.
    token: usize,
}

impl Lines {
    pub fn new(is_coloured: bool) -> Self {
        Self { buffer: Vec::with_capacity(2 * BUFFER), is_coloured, hidden: 0, token: 0 }
    }

    pub fn is_full(&self) -> bool {
        self.buffer.len() >= BUFFER
    }

    pub fn flush(&mut self, out: &mut Output) -> io::Result<()> {
        out.write_all(&self.buffer).map(|()| self.buffer.clear())
    }

    pub fn heading(&mut self, address: u64, name: &str) {
        self.line(Role::Heading, format_args!("\n{address:016x} <{name}>:"));
    }

    pub fn label(&mut self, label: &Label) {
        self.line(Role::Notice, format_args!("{label}:"));
    }

    pub fn remark(&mut self, text: &str) {
        self.line(Role::Notice, format_args!("\t// {text}"));
    }

    /// Adds a row. A branch's last operand is its distance, in place of which it shows `target`.
    #[inline]
    pub fn row(&mut self, row: &Row, target: Option<Label>) {
        let start = self.buffer.len();
        self.hidden = 0;
        self.text("\t");
        row.decoded.print(self);
        if let Some(target) = target {
            self.buffer.truncate(self.token);
            _ = write!(self.buffer, "{target}");
        }
        // Writing a fixed number of spaces and cutting them back is quicker than writing the right number.
        let end = (start + self.hidden + TEXT).max(self.buffer.len());
        self.buffer.extend_from_slice(&[b' '; TEXT]);
        self.buffer.truncate(end);

        self.paint(Role::Faint);
        self.text("// ");
        let high = digits((row.address >> 32) as u32);
        if row.address >> 48 == 0 {
            self.buffer.extend_from_slice(&high[4..]);
        } else {
            self.buffer.extend_from_slice(&high);
        }
        self.buffer.extend_from_slice(&digits(row.address as u32));
        self.text(":");
        for &word in row.decoded.dwords() {
            self.text(" ");
            self.buffer.extend_from_slice(&digits(word));
        }
        if row.decoded.problem.is_some() {
            self.excuse(row);
        }
        self.paint(Role::Plain);
        self.text("\n");
    }

    #[cold]
    fn excuse(&mut self, row: &Row) {
        for byte in &row.decoded.bytes()[row.decoded.dwords().len() * 4..] {
            _ = write!(self.buffer, " {byte:02X}");
        }
        self.paint(Role::Bad);
        _ = write!(self.buffer, " ; {}", crate::input::printable(&row.decoded.error().unwrap_or_default()));
    }

    fn line(&mut self, role: Role, text: std::fmt::Arguments) {
        self.paint(role);
        _ = self.buffer.write_fmt(text);
        self.paint(Role::Plain);
        self.text("\n");
    }

    #[inline]
    fn paint(&mut self, role: Role) {
        if self.is_coloured {
            self.escape(role);
        }
    }

    #[cold]
    fn escape(&mut self, role: Role) {
        let start = self.buffer.len();
        _ = match colour(role) {
            Some(code) => write!(self.buffer, "\x1b[0;{code}m"),
            None => write!(self.buffer, "\x1b[0m"),
        };
        self.hidden += self.buffer.len() - start;
    }
}

impl Sink for Lines {
    #[inline]
    fn begin(&mut self, kind: TokenKind, _source: Option<&Bits>) {
        self.paint(match kind {
            TokenKind::Mnemonic => Role::Mnemonic,
            TokenKind::Register => Role::Register,
            TokenKind::Constant | TokenKind::Modifier => Role::Constant,
            TokenKind::Punctuation => Role::Plain,
        });
        self.token = self.buffer.len();
    }

    #[inline]
    fn text(&mut self, text: &str) {
        self.buffer.extend_from_slice(text.as_bytes());
    }
}
