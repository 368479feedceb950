//! Removes what cannot be seen from a text, and maps positions in the rest to lines and columns.

use std::borrow::Cow;
use std::ops::Range;

use memchr::{memchr, memchr2_iter, memmem};

/// A piece of one line of the text as given. All count from 0, and columns count characters.
/// A line ends at LF, CRLF or CR.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Span {
    pub line: usize,
    pub columns: Range<usize>,
}

/// Relates byte positions in the plain text to the text as given.
#[derive(Debug, Clone, Default)]
pub(super) struct Positions {
    /// Where each line starts, then one past the end of the text.
    starts: Vec<u32>,
    /// From each position on, how far the count of given characters is ahead of the position.
    shifts: Vec<(u32, i32)>,
}

/// `text` without colour codes and zero-width characters, and with ASCII spaces and quotes.
pub(super) fn plain<'t>(text: &'t str, shifts: &mut Vec<(u32, i32)>) -> Cow<'t, str> {
    let bytes = text.as_bytes();
    let coloured = memchr(0x1b, bytes).is_some() || memmem::find(bytes, b"[0m").is_some();
    if text.is_ascii() && !coloured { Cow::Borrowed(text) } else { Cow::Owned(clean(text, coloured, shifts)) }
}

/// The [`plain`] text, and how its positions relate to `text`.
pub(super) fn read(text: &str) -> (Cow<'_, str>, Positions) {
    let mut shifts = Vec::new();
    let text = plain(text, &mut shifts);
    let bytes = text.as_bytes();
    let breaks = memchr2_iter(b'\n', b'\r', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n"));
    let mut starts = vec![0];
    starts.extend(breaks.chain([bytes.len()]).map(|at| at as u32 + 1));
    (text, Positions { starts, shifts })
}

fn clean(mut rest: &str, coloured: bool, shifts: &mut Vec<(u32, i32)>) -> String {
    let mut plain = String::with_capacity(rest.len());
    let mut shift = 0;
    while let Some(at) = rest.bytes().position(|b| !b.is_ascii() || coloured && matches!(b, 0x1b | b'[' | b'^')) {
        plain.push_str(&rest[..at]);
        rest = &rest[at..];
        let before = plain.len();
        let taken = colour_code(rest).filter(|_| coloured).unwrap_or_else(|| {
            let c = rest.chars().next().unwrap_or_default();
            match c {
                '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
                '‘' | '’' => plain.push('\''),
                '“' | '”' => plain.push('"'),
                _ => plain.push(if c.is_whitespace() { ' ' } else { c }),
            }
            c.len_utf8()
        });
        let change = rest[..taken].chars().count() as i32 - (plain.len() - before) as i32;
        if change != 0 {
            shift += change;
            // Inside a wide character, so that it is apart from what is removed just after it.
            shifts.push(((before + usize::from(plain.len() > before)) as u32, shift));
        }
        rest = &rest[taken..];
    }
    plain + rest
}

/// The length of the colour code that starts `text`. Editors drop or replace its escape character.
fn colour_code(text: &str) -> Option<usize> {
    let code = ["\x1b[", "␛[", "\u{fffd}[", "^[[", "["].iter().find_map(|lead| text.strip_prefix(lead))?;
    let rest = code.trim_start_matches(|c: char| c.is_ascii_digit() || c == ';').strip_prefix(['m', 'K'])?;
    Some(text.len() - rest.len())
}

impl Positions {
    /// The positions of each line, without the last byte of its line break.
    pub fn lines(&self) -> impl ExactSizeIterator<Item = Range<usize>> + '_ {
        self.starts.windows(2).map(|pair| pair[0] as usize..pair[1] as usize - 1)
    }

    /// The positions of one line, with its line break.
    pub fn line(&self, line: usize) -> Option<Range<u32>> {
        Some(*self.starts.get(line)?..*self.starts.get(line + 1)?)
    }

    pub fn span(&self, range: Range<usize>) -> Span {
        let line = self.starts.partition_point(|&start| start as usize <= range.start) - 1;
        let start = self.starts[line];
        let first = self.column(start, range.start as u32);
        let shift = self.shift_before(range.end as u32) - self.shift_before(range.start as u32 + 1);
        Span { line, columns: first..first + range.len().saturating_add_signed(shift as isize) }
    }

    /// The position that `column` of `line` has in the plain text.
    pub fn position(&self, line: Range<u32>, column: usize) -> u32 {
        let (mut low, mut high) = (line.start, line.end);
        while low < high {
            let middle = low.midpoint(high);
            if self.column(line.start, middle) < column {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low
    }

    fn column(&self, line_start: u32, at: u32) -> usize {
        // What was removed at the very start of a line belongs to that line.
        let ahead = self.shift_before(at + 1) - self.shift_before(line_start);
        ((at - line_start) as usize).saturating_add_signed(ahead as isize)
    }

    fn shift_before(&self, at: u32) -> i32 {
        let count = self.shifts.partition_point(|&(position, _)| position < at);
        self.shifts[..count].last().map_or(0, |&(_, shift)| shift)
    }
}
