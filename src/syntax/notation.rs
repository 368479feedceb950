//! Immediates and modifier values: numbers, lane lists and names.

use super::{Cursor, Mismatch, Reason, Sink, swizzle};
use crate::bits::{low_bits, sign_extend};
use crate::spec::{Notation, Number, Row, Sign, Table};

/// LLVM shows a branch's distance as the unsigned field.
const BRANCH: Number = Number { sign: Sign::Either, ..Number::DECIMAL };

impl Notation {
    /// Whether `value` has a spelling.
    #[inline]
    pub fn admits(&self, value: u64) -> bool {
        match self {
            Self::Table(table) => table.row(value).is_some(),
            _ => true,
        }
    }

    /// Writes the value of a field of `width` bits.
    pub fn print(&self, value: u64, width: u32, sink: &mut impl Sink) {
        match self {
            Self::Number(number) => number.print(value, width, sink),
            Self::Branch => BRANCH.print(value, width, sink),
            Self::Lanes(each) => {
                for lane in 0..width / each {
                    sink.text(if lane == 0 { "[" } else { "," });
                    sink.decimal((value >> (lane * each) & low_bits(*each)) as i64);
                }
                sink.text("]");
            }
            Self::Table(table) => table.print(value, sink),
            Self::Packed(packed) => packed.print(value, width, sink),
            Self::Swizzle { rotates } => swizzle::print(value, *rotates, sink),
        }
    }

    pub(crate) fn parse(&self, width: u32, cursor: &mut Cursor) -> Result<u64, Mismatch<'_>> {
        match self {
            Self::Number(number) => number.parse(width, cursor),
            Self::Branch => BRANCH.parse(width, cursor),
            Self::Lanes(each) => {
                cursor.expect("[")?;
                let mut value = 0;
                for lane in 0..width / each {
                    // A list of flags may stop early; a list of lane numbers may not.
                    if lane > 0 && *each == 1 && cursor.peek() == Some(b']') {
                        break;
                    } else if lane > 0 {
                        cursor.expect(",")?;
                    }
                    value |= Number::DECIMAL.parse(*each, cursor)? << (lane * each);
                }
                // People write a flag for each of four operands, even where there are fewer.
                while *each == 1
                    && cursor.attempt(|cursor| (cursor.eat(",") && cursor.eat_word("0")).then_some(())).is_some()
                {
                }
                cursor.expect("]").map(|()| value)
            }
            Self::Table(table) => table.parse(cursor),
            Self::Packed(packed) => packed.parse(width, cursor),
            Self::Swizzle { rotates } => swizzle::parse(*rotates, cursor),
        }
    }
}

impl Number {
    #[inline]
    pub(super) fn print(&self, value: u64, width: u32, sink: &mut impl Sink) {
        let value = if self.sign == Sign::Signed { sign_extend(value, width) } else { (value + self.origin) as i64 };
        // Only a whole dword looks negative without being declared signed.
        let as_dword = if self.sign == Sign::Either { i64::from(value as i32) } else { value };
        if self.decimal.contains(&as_dword) {
            sink.decimal(as_dword);
        } else {
            let is_negative = self.sign == Sign::Signed && value < 0;
            if is_negative {
                sink.text("-");
            }
            sink.hex(if is_negative { value.unsigned_abs() } else { value as u64 });
        }
    }

    pub(crate) fn parse(&self, width: u32, cursor: &mut Cursor) -> Result<u64, Mismatch<'static>> {
        let (all, half) = (low_bits(width), low_bits(width.saturating_sub(1)));
        let (least, most) = match self.sign {
            Sign::Unsigned => (self.origin as i64, all.saturating_add(self.origin)),
            Sign::Signed => (!half as i64, half),
            Sign::Either => (!half as i64, all),
        };
        within(least, most, cursor).map(|value| value.wrapping_sub(self.origin) & all)
    }
}

/// Takes an integer from `least` to `most`, as two's complement.
pub(super) fn within(least: i64, most: u64, cursor: &mut Cursor) -> Result<u64, Mismatch<'static>> {
    let value = cursor.attempt(|cursor| cursor.integer().filter(|value| (least.into()..=most.into()).contains(value)));
    value.map(|value| value as u64).ok_or_else(|| cursor.mismatch(Reason::Range { least, most }))
}

impl Row {
    fn last_index(&self) -> u64 {
        self.values.end() - self.values.start()
    }

    fn index_width(&self) -> u32 {
        u64::BITS - self.last_index().leading_zeros()
    }
}

impl Table {
    /// How a row is written, with `N` for a number.
    pub fn spelling(&self, row: &Row) -> String {
        let prefix = if row.text.is_empty() { "" } else { &self.prefix };
        let index = match row.index {
            Some(Notation::Lanes(_)) => "[N,...]",
            Some(_) => "N",
            None => "",
        };
        format!("{prefix}{}{index}", row.text)
    }

    fn print(&self, value: u64, sink: &mut impl Sink) {
        let Some(row) = self.row(value) else { return sink.decimal(value as i64) };
        if !row.text.is_empty() {
            sink.text(&self.prefix);
            sink.text(&row.text);
        }
        if let Some(index) = &row.index {
            index.print(value - row.values.start(), row.index_width(), sink);
        }
    }

    fn parse(&self, cursor: &mut Cursor) -> Result<u64, Mismatch<'_>> {
        let mut failure = cursor.mismatch(Reason::Table(self));
        let mut unprefixed = *cursor;
        unprefixed.eat(&self.prefix);
        for row in &self.rows {
            let mut ahead = unprefixed;
            let index = match &row.index {
                None if !row.text.is_empty() && ahead.eat_word(&row.text) => Ok(0),
                Some(Notation::Number(Number { origin, .. })) if ahead.eat(&row.text) => {
                    within(*origin as i64, origin + row.last_index(), &mut ahead).map(|number| number - origin)
                }
                Some(index) if ahead.eat(&row.text) => index.parse(row.index_width(), &mut ahead),
                _ => continue,
            };
            match index {
                Ok(index) => {
                    *cursor = ahead;
                    return Ok(row.values.start() + index);
                }
                Err(mismatch) if mismatch.at > unprefixed.at() => failure = mismatch,
                Err(_) => {}
            }
        }
        Err(failure)
    }
}
