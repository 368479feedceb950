//! The text of a kind's codes, worked out once. Looking one up has none of the branches of spelling it.

use std::iter;

use super::Sink;
use crate::spec::{DataFormat, Meaning, OperandKind};

/// The bytes for one code: its text, padding, and last its length, which is zero if it has to be spelt each time.
const CELL: usize = 16;

impl OperandKind {
    /// Writes the register or inline constant with this code, as an operand of `dwords`.
    pub fn print(&self, code: usize, dwords: usize, format: &DataFormat, sink: &mut impl Sink) {
        match self.spelling(code, dwords) {
            Some((cell, length)) => sink.padded(cell, length),
            None => self.spell(code, dwords, format.element_bits == 64, sink),
        }
    }

    /// The padded text of a code and its length, if it is short and the same in every instruction.
    #[inline(always)]
    pub(super) fn spelling(&self, code: usize, dwords: usize) -> Option<(&str, usize)> {
        let table = self.spellings.0.get(dwords.wrapping_sub(1))?.get_or_init(|| self.tabulate(dwords));
        let cell = table.get(code * CELL..)?.get(..CELL)?;
        Some((cell, cell.as_bytes()[CELL - 1].into())).filter(|&(_, length)| length > 0)
    }

    fn tabulate(&self, dwords: usize) -> String {
        let mut table = String::with_capacity(self.code_count() * CELL);
        for code in 0..self.code_count() {
            let start = table.len();
            let varies = |meaning: &Meaning| match meaning {
                Meaning::Float(constant) => constant.text != constant.double_text,
                meaning => matches!(meaning, Meaning::Literal(_)),
            };
            if self.range(code).is_some_and(|range| !varies(&range.meaning)) {
                self.spell(code, dwords, false, &mut table);
            }
            let length = Some(table.len() - start).filter(|&length| length < CELL).unwrap_or(0);
            table.truncate(start + length);
            table.extend(iter::repeat_n(char::from(length as u8), CELL - length));
        }
        table
    }
}
