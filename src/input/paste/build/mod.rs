//! The second pass: turns rows of numbers into bytes, addresses and problems.

mod number;

use std::ops::Range;

use super::notation::Notation;
use super::scan::{Role, Row, Scan};
use super::source::Positions;
use super::token::Token;
use super::{MAX_PROBLEMS, MAX_REPEATED, Order, Paste, Problem, ProblemKind, address, labels, words};

pub(super) fn paste(mut scan: Scan, positions: Positions, order: Option<Order>) -> Paste {
    let mut builder = Builder {
        paste: Paste { positions, order: order.unwrap_or_default(), ..Paste::default() },
        problems: std::mem::take(&mut scan.problems),
        scan: &scan,
        quoting: quoting(&scan.rows),
        last_number: scan.rows.last().and_then(|row| row.data(&scan.tokens).last()).map(|token| token.start),
        settled: 0,
        repeated: 0,
    };
    builder.paste.cells.reserve(scan.tokens.len());
    let mut most = None;
    for rows in scan.rows.chunk_by(|a, b| (a.shape, a.size) == (b.shape, b.size)) {
        let notation = Notation::of(rows, &scan, order);
        let start = builder.paste.bytes.len();
        builder.block(rows, &notation);
        let paste = &mut builder.paste;
        let length = Some(paste.bytes.len() - start);
        if length > most {
            most = length;
            (paste.shape, paste.order, paste.ambiguous) = (notation.shape, notation.order, notation.ambiguous);
        }
    }
    let Builder { mut paste, mut problems, .. } = builder;
    words::sort_out(&scan, &mut paste, &mut problems);
    paste.unresolved.sort_unstable();
    labels::place(&scan, &mut paste);
    problems.sort_by_key(|(range, _)| range.start);
    paste.problem_count = problems.len();
    let locate =
        |(range, kind): (Range<usize>, _)| Problem::new(kind, paste.positions.span(range.clone()), &scan.text[range]);
    paste.problems = problems.into_iter().take(MAX_PROBLEMS).map(locate).collect();
    paste
}

/// How many marks in the margin only quote: those of most rows.
fn quoting(rows: &[Row]) -> u8 {
    let fewest = rows.iter().map(|row| row.margin.marks).min().unwrap_or(0);
    let marked = rows.iter().filter(|row| row.margin.marks > fewest).count();
    if marked * 2 > rows.len() { fewest.saturating_add(1) } else { fewest }
}

struct Builder<'a> {
    paste: Paste,
    problems: Vec<(Range<usize>, ProblemKind)>,
    scan: &'a Scan<'a>,
    quoting: u8,
    /// Where the last number of the text starts.
    last_number: Option<u32>,
    /// Bytes from here on are the start of a word that is written in pieces, and not yet turned.
    settled: usize,
    repeated: usize,
}

impl Builder<'_> {
    fn block(&mut self, rows: &[Row], notation: &Notation) {
        let tokens = &self.scan.tokens;
        let radix = address::radix(rows, self.scan);
        let address = |row: &Row| row.address(tokens)?.value(radix?.value);
        let (first, mut previous) = (self.paste.bytes.len(), 0..0);
        for (index, row) in rows.iter().enumerate() {
            let (start, numbers) = (self.paste.bytes.len(), row.data(tokens));
            if row.role == Role::Repeat {
                let (mark, until) = (tokens[row.first as usize], rows.get(index + 1).and_then(address));
                match until.and(radix) {
                    Some(radix) if radix.may_be_octal => self.problems.push((mark.range(), ProblemKind::UnclearRepeat)),
                    _ => self.repeat(mark, previous.clone(), until),
                }
                continue;
            }
            match address(row) {
                Some(end) if numbers.is_empty() => self.drop_padding(first, end, notation),
                Some(address) if self.paste.address(start) != Some(address) => {
                    self.paste.addresses.push((start, address))
                }
                _ => {}
            }
            if self.paste.pc.is_none() && (row.margin.arrow || row.margin.marks > self.quoting) {
                self.paste.pc = Some(start);
            }
            self.numbers(numbers, notation, row.addressed);
            previous = start.min(self.paste.bytes.len())..self.paste.bytes.len();
        }
        self.drop_unsettled(rows.last().is_some_and(|row| row.end as usize == tokens.len()));
    }

    /// Reports a word whose pieces stop short, and takes its bytes back.
    fn drop_unsettled(&mut self, is_end: bool) {
        let digits = 2 * (self.paste.bytes.len() - self.settled);
        let Some(cell) = self.paste.cells.last().filter(|_| digits > 0) else {
            return;
        };
        let range = cell.start as usize..cell.end as usize;
        match self.problems.last_mut() {
            Some((_, ProblemKind::Unfinished { digits: lacking })) if is_end => *lacking = 7 - digits,
            _ if is_end => self.problems.push((range, ProblemKind::Unfinished { digits: 8 - digits })),
            _ => self.problems.push((range, ProblemKind::Length { expected: 8 })),
        }
        self.truncate(self.settled);
    }

    /// od and hexdump fill their last number with zeros, and then print the true `end`. Bytes before `first` are
    /// in another notation, so none of them is padding.
    fn drop_padding(&mut self, first: usize, end: u64, notation: &Notation) {
        let length = self.paste.bytes.len();
        let padding = self.paste.address(length).and_then(|reached| reached.checked_sub(end));
        if let Some(padding) = padding.filter(|&padding| padding < notation.size as u64) {
            self.truncate(length.saturating_sub(padding as usize).max(first));
        }
    }

    fn truncate(&mut self, length: usize) {
        let paste = &mut self.paste;
        paste.bytes.truncate(length);
        paste.cells.truncate(paste.cells.partition_point(|cell| (cell.offset as usize) < length));
        paste.addresses.truncate(paste.addresses.partition_point(|&(offset, _)| offset < length));
        while paste.unresolved.pop_if(|offset| *offset >= length).is_some() {}
        paste.pc = paste.pc.filter(|&pc| pc <= length);
        self.settled = length;
    }

    /// Writes the bytes of `line` again: as often as `mark` says, or else up to the address `until`.
    fn repeat(&mut self, mark: Token, line: Range<usize>, until: Option<u64>) {
        let start = self.paste.bytes.len();
        let length = match mark.hex {
            0 => until.zip(self.paste.address(start)).and_then(|(until, reached)| until.checked_sub(reached)),
            times => Some(times.saturating_mul(line.len() as u64)),
        };
        match length.filter(|_| !line.is_empty() && self.settled == start) {
            None => self.problems.push((mark.range(), ProblemKind::OpenRepeat)),
            Some(0) => {}
            Some(length) if length > (MAX_REPEATED - self.repeated) as u64 => {
                self.problems.push((mark.range(), ProblemKind::TooManyRepeats))
            }
            Some(length) => {
                self.add_cell(mark.range());
                self.repeated += length as usize;
                self.settled = start + length as usize;
                while self.paste.bytes.len() < self.settled {
                    self.paste.bytes.extend_from_within(line.clone());
                }
                self.paste.bytes.truncate(self.settled);
            }
        }
    }
}
