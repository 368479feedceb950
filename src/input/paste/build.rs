//! The second pass: turns rows of numbers into bytes, addresses and problems.

use std::ops::Range;

use super::notation::Notation;
use super::scan::{Role, Row, Scan};
use super::source::Positions;
use super::token::{Style, Token};
use super::{
    Cell, MAX_PROBLEMS, MAX_REPEATED, Order, Paste, Problem, ProblemKind, Shape, address, words,
};

pub(super) fn paste(mut scan: Scan, positions: Positions, order: Option<Order>) -> Paste {
    let mut builder = Builder {
        paste: Paste {
            positions,
            order: order.unwrap_or_default(),
            ..Paste::default()
        },
        problems: std::mem::take(&mut scan.problems),
        scan: &scan,
        quoting: quoting(&scan.rows),
        last_number: scan
            .rows
            .last()
            .and_then(|row| row.data(&scan.tokens).last())
            .map(|token| token.start),
        settled: 0,
        repeated: 0,
    };
    builder.paste.cells.reserve(scan.tokens.len());
    let mut most = None;
    for rows in scan
        .rows
        .chunk_by(|a, b| (a.shape, a.size) == (b.shape, b.size))
    {
        let notation = Notation::of(rows, &scan.tokens, order);
        let start = builder.paste.bytes.len();
        builder.block(rows, &notation);
        let paste = &mut builder.paste;
        let length = Some(paste.bytes.len() - start);
        if length > most {
            most = length;
            (paste.shape, paste.order, paste.ambiguous) =
                (notation.shape, notation.order, notation.ambiguous);
        }
    }
    let Builder {
        mut paste,
        mut problems,
        ..
    } = builder;
    words::sort_out(&scan, &mut paste, &mut problems);
    problems.sort_by_key(|(range, _)| range.start);
    paste.problem_count = problems.len();
    let locate = |(range, kind): (Range<usize>, _)| {
        Problem::new(kind, paste.positions.span(range.clone()), &scan.text[range])
    };
    paste.problems = problems
        .into_iter()
        .take(MAX_PROBLEMS)
        .map(locate)
        .collect();
    paste
}

/// How many marks in the margin only quote: those of most rows.
fn quoting(rows: &[Row]) -> u8 {
    let fewest = rows.iter().map(|row| row.margin.marks).min().unwrap_or(0);
    let marked = rows.iter().filter(|row| row.margin.marks > fewest).count();
    if marked * 2 > rows.len() {
        fewest.saturating_add(1)
    } else {
        fewest
    }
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
        let radix = address::radix(rows, tokens);
        let address = |row: &Row| row.address(tokens)?.value(radix?);
        let mut previous = 0..0;
        for (index, row) in rows.iter().enumerate() {
            let (start, numbers) = (self.paste.bytes.len(), row.data(tokens));
            if row.role == Role::Repeat {
                self.repeat(
                    tokens[row.first as usize],
                    previous.clone(),
                    rows.get(index + 1).and_then(address),
                );
                continue;
            }
            match address(row) {
                Some(end) if numbers.is_empty() => self.drop_padding(end, notation),
                Some(address) if self.paste.address(start) != Some(address) => {
                    self.paste.addresses.push((start, address))
                }
                _ => {}
            }
            if self.paste.pc.is_none() && (row.margin.arrow || row.margin.marks > self.quoting) {
                self.paste.pc = Some(start);
            }
            if notation.size == 1 || notation.declared || notation.radix != 16 {
                numbers
                    .iter()
                    .for_each(|number| self.number(number, notation, row.addressed));
            } else {
                self.words_or_bytes(numbers, notation, row.addressed);
            }
            previous = start.min(self.paste.bytes.len())..self.paste.bytes.len();
        }
        self.drop_unsettled(
            rows.last()
                .is_some_and(|row| row.end as usize == tokens.len()),
        );
    }

    /// Among words, a stretch of two-digit numbers is bytes and not small words.
    fn words_or_bytes(&mut self, numbers: &[Token], notation: &Notation, addressed: bool) {
        for stretch in numbers.chunk_by(|a, b| (a.digits == 2) == (b.digits == 2)) {
            let is_typing = stretch.len() > 1
                && !stretch[0].is_prefixed()
                && self.is_last(&stretch[stretch.len() - 1]);
            let is_bytes = stretch[0].digits == 2
                && (stretch.len() >= 4 || is_typing)
                && notation.shape != Shape::Run;
            let bytes = Notation {
                size: 1,
                order: Order::Bytes,
                ..*notation
            };
            stretch.iter().for_each(|number| {
                self.number(number, if is_bytes { &bytes } else { notation }, addressed)
            });
        }
    }

    fn is_last(&self, number: &Token) -> bool {
        self.last_number == Some(number.start)
    }

    #[inline]
    fn number(&mut self, number: &Token, notation: &Notation, addressed: bool) {
        if number.digits == 2
            && notation.size == 1
            && notation.order == Order::Bytes
            && (notation.radix == 16 || number.is_prefixed())
        {
            self.add_cell(number.range());
            self.paste.bytes.push(number.hex as u8);
            self.settled = self.paste.bytes.len();
            return;
        }
        match self.measure(number, notation, addressed) {
            Ok((value, size)) => self.add(number, value, size, notation),
            Err(kind) => self.problems.push((number.range(), kind)),
        }
    }

    /// The value of a number and its size in bytes.
    fn measure(
        &mut self,
        number: &Token,
        notation: &Notation,
        addressed: bool,
    ) -> Result<(u64, usize), ProblemKind> {
        let (digits, size) = (usize::from(number.digits), notation.size);
        let is_last = self.is_last(number);
        let unfinished = |wanted: usize| ProblemKind::Unfinished {
            digits: wanted - digits,
        };
        if digits == 0 {
            return Err(if is_last {
                unfinished(2 * size)
            } else {
                ProblemKind::NotHex
            });
        }
        if notation.has_fixups && number.style == Style::Bare && digits == 1 && number.hex >= 10 {
            // Read as words, the byte will move to the other end of its word.
            let turn = if notation.order == Order::Words { 3 } else { 0 };
            self.paste
                .unresolved
                .push(self.settled + ((self.paste.bytes.len() - self.settled) ^ turn));
            return Ok((0, 1));
        }
        let radix = if number.is_prefixed() {
            16
        } else {
            notation.radix
        };
        if radix != 16 || notation.declared || number.style == Style::Negative {
            let is_negative = number.style == Style::Negative;
            let value = number
                .value(if is_negative { 10 } else { radix })
                .ok_or(ProblemKind::NotHex)?;
            let fits = size == 8
                || if is_negative {
                    value <= 1 << (8 * size - 1)
                } else {
                    value >> (8 * size) == 0
                };
            let value = if is_negative {
                value.wrapping_neg()
            } else {
                value
            };
            return if fits {
                Ok((value, size))
            } else {
                Err(ProblemKind::Overflow { bytes: size })
            };
        }
        // The digits of a run or a dump spell bytes, however many there are.
        let spells = notation.shape == Shape::Run
            || !number.is_prefixed() && size > 1 && notation.order == Order::Bytes;
        let ends_dump = addressed && !number.is_prefixed() && digits < 2 * size && is_last;
        let may_be_short = digits < 2 * size && (number.is_prefixed() || size == 1);
        let is_being_typed = is_last
            && number.end() == self.scan.text.len()
            && !notation.unpadded
            && number.is_plain();
        match digits {
            _ if digits % 2 == 0 && (spells || ends_dump || digits == 2 * size || digits == 8) => {
                Ok((number.hex, digits / 2))
            }
            3.. if notation.shape == Shape::Run && is_last => {
                let whole = Token {
                    len: number.len - 1,
                    ..*number
                };
                self.add(&whole, number.hex >> 4, digits / 2, notation);
                Err(unfinished(digits + 1))
            }
            _ if notation.shape == Shape::Run => Err(if is_last {
                unfinished(2)
            } else {
                ProblemKind::Length {
                    expected: digits + 1,
                }
            }),
            _ if may_be_short && !is_being_typed => Ok((number.hex, size)),
            _ if is_last && digits < 2 * size => Err(unfinished(2 * size)),
            _ => Err(ProblemKind::Length { expected: 2 * size }),
        }
    }

    fn add(&mut self, number: &Token, value: u64, size: usize, notation: &Notation) {
        let is_piece = notation.shape == Shape::Run || notation.size == 1 && size == 1;
        let is_turned = notation.order == Order::Words && !is_piece;
        if !is_piece {
            self.drop_unsettled(false);
        }
        let range = number.range();
        if size > 4 && usize::from(number.digits) >= 2 * size && number.is_plain() {
            // Each half may belong to another instruction.
            let middle = range.end - 2 * (size - 4);
            let halves = [range.start..middle, middle..range.end];
            let offset = self.paste.bytes.len() as u32;
            self.add_cell(halves[usize::from(is_turned)].clone());
            let second = &halves[usize::from(!is_turned)];
            self.paste.cells.push(Cell {
                offset: offset + 4,
                start: second.start as u32,
                end: second.end as u32,
            });
        } else {
            self.add_cell(range);
        }
        let bytes = &mut self.paste.bytes;
        let value = if is_turned {
            value
        } else {
            value.swap_bytes() >> (64 - 8 * size)
        };
        bytes.extend_from_slice(&value.to_le_bytes());
        bytes.truncate(bytes.len() - (8 - size));
        if is_piece && notation.order == Order::Words {
            for word in bytes[self.settled..].chunks_exact_mut(4) {
                word.reverse();
                self.settled += 4;
            }
        } else {
            self.settled = bytes.len();
        }
    }

    fn add_cell(&mut self, range: Range<usize>) {
        self.paste.cells.push(Cell {
            offset: self.paste.bytes.len() as u32,
            start: range.start as u32,
            end: range.end as u32,
        });
    }

    /// Reports a word whose pieces stop short, and takes its bytes back.
    fn drop_unsettled(&mut self, is_end: bool) {
        let digits = 2 * (self.paste.bytes.len() - self.settled);
        let Some(cell) = self.paste.cells.last().filter(|_| digits > 0) else {
            return;
        };
        let range = cell.start as usize..cell.end as usize;
        match self.problems.last_mut() {
            Some((_, ProblemKind::Unfinished { digits: lacking })) if is_end => {
                *lacking = 7 - digits
            }
            _ if is_end => self
                .problems
                .push((range, ProblemKind::Unfinished { digits: 8 - digits })),
            _ => self
                .problems
                .push((range, ProblemKind::Length { expected: 8 })),
        }
        self.truncate(self.settled);
    }

    /// od and hexdump fill their last number with zeros, and then print the true `end`.
    fn drop_padding(&mut self, end: u64, notation: &Notation) {
        let length = self.paste.bytes.len();
        let padding = self
            .paste
            .address(length)
            .and_then(|reached| reached.checked_sub(end));
        if let Some(padding) = padding.filter(|&padding| padding < notation.size as u64) {
            self.truncate(length.saturating_sub(padding as usize));
        }
    }

    fn truncate(&mut self, length: usize) {
        let paste = &mut self.paste;
        paste.bytes.truncate(length);
        paste.cells.truncate(
            paste
                .cells
                .partition_point(|cell| (cell.offset as usize) < length),
        );
        paste.addresses.truncate(
            paste
                .addresses
                .partition_point(|&(offset, _)| offset < length),
        );
        while paste
            .unresolved
            .pop_if(|offset| *offset >= length)
            .is_some()
        {}
        paste.pc = paste.pc.filter(|&pc| pc <= length);
        self.settled = length;
    }

    /// Writes the bytes of `line` again: as often as `mark` says, or else up to the address `until`.
    fn repeat(&mut self, mark: Token, line: Range<usize>, until: Option<u64>) {
        let start = self.paste.bytes.len();
        let length = match mark.hex {
            0 => until
                .zip(self.paste.address(start))
                .and_then(|(until, reached)| until.checked_sub(reached)),
            times => Some(times.saturating_mul(line.len() as u64)),
        };
        match length.filter(|_| !line.is_empty() && self.settled == start) {
            None => self.problems.push((mark.range(), ProblemKind::OpenRepeat)),
            Some(0) => {}
            Some(length) if length > (MAX_REPEATED - self.repeated) as u64 => self
                .problems
                .push((mark.range(), ProblemKind::TooManyRepeats)),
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
