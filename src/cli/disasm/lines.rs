//! The lines of a listing, as `llvm-objdump -d` lays them out. This is the hot path of `disasm`: without colour it
//! writes straight into one buffer and allocates nothing.

use std::fmt::{self, Display};
use std::io::{self, Write};

use crate::cli::Output;
use crate::cli::output::{digits, paint};
use crate::listing::Row;
use crate::reference;
use crate::styled::{self, Role, Span};
use crate::syntax::Sink;

/// The columns for an instruction's text.
const TEXT: usize = 59;
const BUFFER: usize = 1 << 16;
/// Where the low eight digits of the address are in a line whose text fits its column.
const ADDRESS: usize = 1 + TEXT + 7;
/// The length of such a line, for an instruction of two dwords.
const LINE: usize = ADDRESS + 8 + 1 + 2 * 9 + 1;
/// How many lines are remembered, as a power of two.
const REMEMBERED: u32 = 13;

/// What decides a short instruction's line, but for the low half of its address.
#[derive(Clone, Copy, Default, PartialEq)]
struct Key {
    words: u64,
    /// The form's address tells the processor.
    form: usize,
    /// The high half of the address, and the wave size.
    rest: u64,
}

pub struct Lines {
    buffer: Vec<u8>,
    is_coloured: bool,
    /// Compiled code repeats itself, so most lines are a copy of an earlier one with a new address.
    recent: Vec<(Key, [u8; LINE])>,
}

impl Lines {
    pub fn new(is_coloured: bool) -> Self {
        Self {
            buffer: Vec::with_capacity(2 * BUFFER),
            is_coloured,
            recent: vec![(Key::default(), [0; LINE]); 1 << REMEMBERED],
        }
    }

    pub fn is_full(&self) -> bool {
        self.buffer.len() >= BUFFER
    }

    pub fn flush(&mut self, out: &mut Output) -> io::Result<()> {
        out.write_all(&self.buffer).map(|()| self.buffer.clear())
    }

    pub fn heading(&mut self, address: u64, name: &str) {
        self.text("\n");
        self.line(Role::Heading, format_args!("{address:016x} <{name}>:"));
    }

    pub fn label(&mut self, label: impl Display) {
        self.line(Role::Notice, format_args!("{label}:"));
    }

    pub fn remark(&mut self, text: &str) {
        self.line(Role::Notice, format_args!("\t// {text}"));
    }

    /// Adds a row, naming `target` if it is a branch.
    #[inline]
    pub fn row(&mut self, row: &Row, target: Option<impl Display>) {
        let decoded = &row.decoded;
        let is_plain = !self.is_coloured && target.is_none() && decoded.problem.is_none() && decoded.size <= 8;
        let Some(first) = decoded.first.filter(|_| is_plain) else { return self.compose(row, target) };
        let key = Key {
            words: u64::from(decoded.words.0[0]) | u64::from(decoded.words.0[1]) << 32,
            form: std::ptr::from_ref(first.form).addr(),
            rest: row.address >> 32 << 32 | u64::from(decoded.wave.lanes()),
        };
        let slot = (key.words.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - REMEMBERED)) as usize;
        let (start, length) = (self.buffer.len(), LINE - 9 * (2 - decoded.size / 4));
        let (known, line) = &self.recent[slot];
        if *known == key {
            self.buffer.extend_from_slice(line);
            self.buffer.truncate(start + length);
            self.buffer[start + ADDRESS..][..8].copy_from_slice(&digits(row.address as u32));
        } else {
            self.compose(row, target);
            if self.buffer.len() == start + length {
                self.recent[slot].0 = key;
                self.recent[slot].1[..length].copy_from_slice(&self.buffer[start..]);
            }
        }
    }

    #[inline(never)]
    fn compose(&mut self, row: &Row, target: Option<impl Display>) {
        self.text("\t");
        let start = self.buffer.len();
        if self.is_coloured {
            self.coloured(row, target);
        } else {
            row.decoded.print(self);
            if let Some(target) = target {
                // A branch's last operand is its distance.
                self.buffer.truncate(memchr::memrchr(b' ', &self.buffer).map_or(start, |space| space + 1));
                _ = write!(self.buffer, "{target}");
            }
            self.pad(self.buffer.len() - start);
            self.place(row);
        }
        if row.decoded.problem.is_some() {
            self.excuse(row);
        }
        self.text("\n");
    }

    /// Fills the text column, of which `used` is.
    #[inline]
    fn pad(&mut self, used: usize) {
        self.add(&[b' '; TEXT], TEXT.saturating_sub(used));
    }

    /// Adds the first `count` of `bytes`. Copying a fixed number and cutting back is quicker than copying just those.
    #[inline]
    fn add<const N: usize>(&mut self, bytes: &[u8; N], count: usize) {
        let end = self.buffer.len() + count;
        self.buffer.extend_from_slice(bytes);
        self.buffer.truncate(end);
    }

    /// Adds the comment with a row's address and words.
    #[inline]
    fn place(&mut self, row: &Row) {
        let mut comment = *b"// 000000000000: 00000000 00000000";
        let [first, second, ..] = row.decoded.words.0;
        comment[3..7].copy_from_slice(&digits((row.address >> 32) as u32)[4..]);
        comment[7..15].copy_from_slice(&digits(row.address as u32));
        comment[17..25].copy_from_slice(&digits(first));
        comment[26..].copy_from_slice(&digits(second));
        let words = row.decoded.dwords();
        if row.address >> 48 == 0 {
            self.add(&comment, 16 + 9 * words.len().min(2));
        } else {
            _ = write!(self.buffer, "// {:X}", row.address);
            self.buffer.extend_from_slice(&comment[15..16 + 9 * words.len().min(2)]);
        }
        for &word in words.iter().skip(2) {
            self.text(" ");
            self.buffer.extend_from_slice(&digits(word));
        }
    }

    #[cold]
    fn coloured(&mut self, row: &Row, target: Option<impl Display>) {
        let mut spans = reference::styled(&row.decoded);
        if let (Some(target), Some(distance)) = (target, spans.last_mut()) {
            *distance = Span::new(target.to_string(), Role::Notice);
        }
        spans.iter().for_each(|span| self.paint(span.role, format_args!("{}", span.text)));
        self.pad(styled::width(&spans));
        let start = self.buffer.len();
        self.place(row);
        let comment = self.buffer.split_off(start);
        self.paint(Role::Faint, format_args!("{}", comment.escape_ascii()));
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

    fn line(&mut self, role: Role, text: fmt::Arguments) {
        self.paint(role, text);
        self.text("\n");
    }

    fn paint(&mut self, role: Role, text: fmt::Arguments) {
        // Writing to memory cannot fail.
        _ = paint(&mut self.buffer, if self.is_coloured { role } else { Role::Plain }, text);
    }
}

impl Sink for Lines {
    #[inline]
    fn text(&mut self, text: &str) {
        match *text.as_bytes() {
            [letter] => self.buffer.push(letter),
            _ => self.buffer.extend_from_slice(text.as_bytes()),
        }
    }

    #[inline]
    fn decimal(&mut self, value: i64) {
        let digit = |value: i64| b'0' + (value % 10) as u8;
        match value {
            0..10 => self.buffer.push(digit(value)),
            10..100 => self.buffer.extend_from_slice(&[digit(value / 10), digit(value)]),
            _ => self.text(itoa::Buffer::new().format(value)),
        }
    }
}
