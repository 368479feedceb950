//! Reads hex in whatever shape a tool printed it, and remembers where each byte was written.
//!
//! `source` removes colour codes. `line` matches each line against a table of shapes, which gives
//! rows of numbers. What one line cannot tell is settled across lines: `address` finds the address
//! column and `notation` the radix, width and byte order. `build` then writes the bytes.
//!
//! ```
//! use isascope::input::paste::{Order, Paste};
//!
//! let paste = Paste::read("s_endpgm // 000000001600: BF810000", None);
//! assert_eq!(paste.bytes(), [0x00, 0x00, 0x81, 0xbf]);
//! assert_eq!((paste.order(), paste.address(0)), (Order::Words, Some(0x1600)));
//! ```

mod address;
mod build;
mod census;
mod frame;
mod labels;
mod line;
mod notation;
mod numbers;
mod problem;
mod scan;
mod shape;
mod source;
mod string;
mod text_column;
mod token;
mod words;

use std::ops::Range;

pub use frame::unframed;
pub use problem::{Problem, ProblemKind};
pub use shape::{Order, Shape};
pub use source::Span;

use source::Positions;

/// The longest text that is read, in bytes.
pub const MAX_TEXT: usize = 64 << 20;
/// The most bytes that the repeat lines of one paste may stand for.
pub const MAX_REPEATED: usize = 16 << 20;
/// How many problems are listed; [`Paste::problem_count`] counts them all.
pub const MAX_PROBLEMS: usize = 100;

/// What a text holds.
#[derive(Debug, Clone, Default)]
pub struct Paste {
    bytes: Vec<u8>,
    shape: Shape,
    order: Order,
    ambiguous: bool,
    /// In the order of the bytes.
    cells: Vec<Cell>,
    /// Each offset whose address does not follow from the bytes before it.
    addresses: Vec<(usize, u64)>,
    /// In the order of the bytes.
    labels: Vec<(usize, String)>,
    pc: Option<usize>,
    unresolved: Vec<usize>,
    problems: Vec<Problem>,
    problem_count: usize,
    mnemonics: Vec<Mnemonic>,
    skipped: Vec<Span>,
    positions: Positions,
}

/// The text behind the bytes from `offset` up to the next cell's: at most a word, or a repeat line.
#[derive(Debug, Clone, Copy)]
struct Cell {
    offset: u32,
    start: u32,
    end: u32,
}

/// Bytes that lie together in memory. No instruction crosses from one segment to the next.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Segment {
    /// Offsets into [`Paste::bytes`].
    pub range: Range<usize>,
    /// The address that the dump gives for the first byte.
    pub address: Option<u64>,
}

/// The word that leads a line of assembly with no hex. It may name no instruction.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mnemonic {
    /// As written: ASCII letters, digits and underscores.
    pub name: String,
    pub span: Span,
    /// The line's address, in a debugger's listing.
    pub address: Option<u64>,
    /// Whether the line carries the program-counter mark.
    pub is_pc: bool,
}

/// `text` as it is read: without colour codes and zero-width characters, and with ASCII spaces and quotes.
pub fn plain(text: &str) -> std::borrow::Cow<'_, str> {
    source::plain(text, &mut Vec::new())
}

impl Paste {
    /// Reads `text`, in the given byte order or else the one that its shape implies.
    /// What cannot be read becomes a [`Problem`], and the rest is still read.
    pub fn read(text: &str, order: Option<Order>) -> Self {
        if text.len() > MAX_TEXT {
            let problem = Problem::new(ProblemKind::TooLong, Span::default(), "");
            return Self { problems: vec![problem], problem_count: 1, ..Self::default() };
        }
        let (text, positions) = source::read(text);
        let mut scan = scan::Scan::of(&text, &positions);
        address::find_columns(&mut scan.rows, &scan.tokens);
        build::paste(scan, positions, order)
    }

    /// The code, in memory order. Unresolved bytes are zero.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The layout that gave most of the bytes.
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The byte order in which that layout was read.
    pub fn order(&self) -> Order {
        self.order
    }

    /// Whether the text leaves the order open, so that only decoding both can tell.
    /// Never true when an order was given.
    pub fn is_ambiguous(&self) -> bool {
        self.ambiguous
    }

    /// The bytes, split wherever the dump's addresses jump.
    pub fn segments(&self) -> impl Iterator<Item = Segment> + '_ {
        let addressed = self.addresses.iter().map(|&(offset, address)| (offset, Some(address)));
        let starts = std::iter::once((0, None)).chain(addressed);
        let ends = self.addresses.iter().map(|&(offset, _)| offset).chain([self.bytes.len()]);
        starts
            .zip(ends)
            .map(|((start, address), end)| Segment { range: start..end, address })
            .filter(|segment| !segment.range.is_empty())
    }

    /// The address that the dump gives to the byte at `offset`.
    pub fn address(&self, offset: usize) -> Option<u64> {
        let after = self.addresses.partition_point(|&(start, _)| start <= offset);
        let (start, address) = self.addresses[..after].last()?;
        Some(address.wrapping_add((offset - start) as u64))
    }

    /// The labels that a listing puts before the byte at `offset`. They are safe to print.
    pub fn labels(&self, offset: usize) -> impl DoubleEndedIterator<Item = &str> {
        let [first, end] = [offset, offset + 1].map(|bound| self.labels.partition_point(|&(at, _)| at < bound));
        self.labels[first..end].iter().map(|(_, name)| name.as_str())
    }

    /// The offset of the line marked as the program counter. An instruction starts there.
    pub fn pc(&self) -> Option<usize> {
        self.pc
    }

    /// The offsets of bytes that the assembler left to the linker (llvm-mc's `A`), ascending.
    pub fn unresolved(&self) -> &[usize] {
        &self.unresolved
    }

    /// The first [`MAX_PROBLEMS`] problems, in the order of the text.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// How many problems there are, listed or not.
    pub fn problem_count(&self) -> usize {
        self.problem_count
    }

    /// One for each line of assembly with no hex, and two for a dual-issue line.
    pub fn mnemonics(&self) -> &[Mnemonic] {
        &self.mnemonics
    }

    /// Lines passed over as titles or prose.
    pub fn skipped(&self) -> &[Span] {
        &self.skipped
    }

    /// The offset of the byte or word nearest to a cursor, if its line has any.
    pub fn offset_at(&self, line: usize, column: usize) -> Option<usize> {
        let within = self.positions.line(line)?;
        let cursor = self.positions.position(within.clone(), column);
        let cells = &self.cells[self.cells.partition_point(|cell| cell.start < within.start)..];
        let cells = &cells[..cells.partition_point(|cell| cell.start < within.end)];
        // Just after a number, where typing leaves the cursor, counts as on it.
        let distance =
            |cell: &&Cell| (cell.start.saturating_sub(cursor) + cursor.saturating_sub(cell.end), cursor == cell.end);
        cells.iter().min_by_key(distance).map(|cell| cell.offset as usize)
    }

    /// Where the bytes at `offsets` are written: a span for each number, in the order of the bytes.
    pub fn spans(&self, offsets: Range<usize>) -> impl Iterator<Item = Span> + '_ {
        let end = offsets.end.min(self.bytes.len());
        let first = self.cells.partition_point(|cell| cell.offset as usize <= offsets.start);
        self.cells[first.saturating_sub(1)..]
            .iter()
            .take_while(move |cell| offsets.start.max(cell.offset as usize) < end)
            .map(|cell| self.positions.span(cell.start as usize..cell.end as usize))
    }
}
