//! Turns one number into bytes: decides how many it stands for, and in which order.

use std::ops::Range;

use super::Builder;
use crate::input::paste::notation::Notation;
use crate::input::paste::token::{Style, Token};
use crate::input::paste::{Cell, Order, ProblemKind, Shape};

impl Builder<'_> {
    /// Adds the numbers of one row.
    pub(super) fn numbers(&mut self, numbers: &[Token], notation: &Notation, addressed: bool) {
        if notation.size == 1 || notation.declared || notation.radix != 16 {
            return numbers.iter().for_each(|number| self.number(number, notation, addressed));
        }
        // Among words, a stretch of two-digit numbers is bytes and not small words.
        for stretch in numbers.chunk_by(|a, b| (a.digits == 2) == (b.digits == 2)) {
            let is_typing = stretch.len() > 1 && !stretch[0].is_prefixed() && self.is_last(&stretch[stretch.len() - 1]);
            let is_bytes = stretch[0].digits == 2 && (stretch.len() >= 4 || is_typing) && notation.shape != Shape::Run;
            let bytes = Notation { size: 1, order: Order::Bytes, ..*notation };
            stretch.iter().for_each(|number| self.number(number, if is_bytes { &bytes } else { notation }, addressed));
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
    fn measure(&mut self, number: &Token, notation: &Notation, addressed: bool) -> Result<(u64, usize), ProblemKind> {
        let (digits, size) = (usize::from(number.digits), notation.size);
        let is_last = self.is_last(number);
        let unfinished = |wanted: usize| ProblemKind::Unfinished { digits: wanted - digits };
        if digits == 0 {
            return Err(if is_last { unfinished(2 * size) } else { ProblemKind::NotHex });
        }
        if notation.has_fixups && number.style == Style::Bare && digits == 1 && number.hex >= 10 {
            // Read as words, the byte will move to the other end of its word.
            let turn = if notation.order == Order::Words && notation.size == 1 { 3 } else { 0 };
            self.paste.unresolved.push(self.settled + ((self.paste.bytes.len() - self.settled) ^ turn));
            return Ok((0, 1));
        }
        let radix = if number.is_prefixed() { 16 } else { notation.radix };
        if radix != 16 || notation.declared || number.style == Style::Negative {
            let is_negative = number.style == Style::Negative;
            let value = number.value(if is_negative { 10 } else { radix }).ok_or(ProblemKind::NotHex)?;
            let fits = size == 8 || if is_negative { value <= 1 << (8 * size - 1) } else { value >> (8 * size) == 0 };
            let value = if is_negative { value.wrapping_neg() } else { value };
            return if fits { Ok((value, size)) } else { Err(ProblemKind::Overflow { bytes: size }) };
        }
        // The digits of a run or a dump spell bytes, however many there are.
        let spells =
            notation.shape == Shape::Run || !number.is_prefixed() && size > 1 && notation.order == Order::Bytes;
        let ends_dump = addressed && !number.is_prefixed() && digits < 2 * size && is_last;
        let may_be_short = digits < 2 * size && (number.is_prefixed() || size == 1);
        let is_being_typed = is_last && number.end() == self.scan.text.len() && !notation.unpadded && number.is_plain();
        match digits {
            _ if digits % 2 == 0 && (spells || ends_dump || digits == 2 * size || digits == 8) => {
                Ok((number.hex, digits / 2))
            }
            3.. if notation.shape == Shape::Run && is_last => {
                let whole = Token { len: number.len - 1, ..*number };
                self.add(&whole, number.hex >> 4, digits / 2, notation);
                Err(unfinished(digits + 1))
            }
            _ if notation.shape == Shape::Run => {
                Err(if is_last { unfinished(2) } else { ProblemKind::Length { expected: digits + 1 } })
            }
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
            self.paste.cells.push(Cell { offset: offset + 4, start: second.start as u32, end: second.end as u32 });
        } else {
            self.add_cell(range);
        }
        let bytes = &mut self.paste.bytes;
        let value = if is_turned { value } else { value.swap_bytes() >> (64 - 8 * size) };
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

    pub(super) fn add_cell(&mut self, range: Range<usize>) {
        self.paste.cells.push(Cell {
            offset: self.paste.bytes.len() as u32,
            start: range.start as u32,
            end: range.end as u32,
        });
    }
}
