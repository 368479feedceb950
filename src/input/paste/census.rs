//! Counts the numbers of a block by their length, which is most of what tells one notation from another.

use std::ops::RangeInclusive;

use super::token::{Style, Token};

#[derive(Default)]
pub(super) struct Census {
    /// By their count of digits.
    pub bare: [usize; 17],
    pub prefixed: [usize; 17],
    /// Of runs too long to be one number.
    pub pieces: usize,
    /// The digits of the last number, which may be half typed.
    last: usize,
}

impl Census {
    pub fn of<'t>(numbers: impl Iterator<Item = &'t Token>) -> Self {
        let mut census = Self::default();
        numbers.for_each(|number| {
            census.last = number.digits.into();
            match number.style {
                Style::Prefixed => census.prefixed[census.last] += 1,
                Style::Bare | Style::Negative => census.bare[census.last] += 1,
                Style::Piece => census.pieces += 1,
            }
        });
        census
    }

    pub fn count(&self, digits: RangeInclusive<usize>) -> usize {
        digits.map(|digits| self.bare[digits] + self.prefixed[digits]).sum()
    }

    pub fn total(&self) -> usize {
        self.count(0..=16)
    }

    pub fn has_prefixes(&self) -> bool {
        self.prefixed.iter().any(|&count| count > 0)
    }

    /// The size of the numbers in bytes, if they are hex.
    pub fn hex_size(&self) -> usize {
        let total = self.total();
        match () {
            () if self.count(16..=16) > 0 => 8,
            () if self.count(5..=15) > 0 => 4,
            () if self.count(0..=2) * 2 > total => 1,
            () if self.count(4..=4) * 2 >= total && total > 1 => 2,
            () => 4,
        }
    }

    /// The size of the numbers in bytes, if those without `0x` are decimal.
    pub fn decimal_size(&self, addressed: bool) -> usize {
        match () {
            () if self.has_prefixes() && self.prefixed[3..].iter().any(|&count| count > 0) => self.hex_size(),
            () if self.has_prefixes() || self.count(4..=16) == 0 => 1,
            () if self.are_decimal_halves() || addressed && self.count(6..=16) == 0 => 2,
            () => 4,
        }
    }

    /// Whether the lengths of bare numbers, all of decimal digits, are unlike those of hex.
    pub fn suggests_decimal(&self) -> bool {
        let complete = |digits| self.bare[digits] > usize::from(self.last == digits);
        let bytes = self.count(4..=16) == 0 && (complete(1) || complete(3) || self.bare[3] > 0 && self.total() >= 4);
        let words = self.count(11..=16) == 0 && (self.bare[10] > 0 || complete(9) && self.bare[8] * 2 < self.total());
        bytes || words || self.are_decimal_halves()
    }

    fn are_decimal_halves(&self) -> bool {
        self.bare[5] > 0 && self.count(6..=16) == 0 && self.total() >= 4
    }

    /// Whether digits run on with no break at each word. An odd count before the end is a slip.
    pub fn is_run(&self) -> bool {
        let long = (9..=16).any(|digits| self.bare[digits] > 0 && (digits % 2 == 0 || digits == self.last));
        self.pieces > 0 || long
    }
}
