//! Instruction words, and the ways of naming bits in them.

use std::array;
use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// Dwords in the longest instruction.
pub const MAX_WORDS: usize = 5;
/// Bytes in the longest instruction.
pub const MAX_BYTES: usize = MAX_WORDS * 4;
const MAX_PIECES: usize = 4;

/// The dwords of one instruction, or a mask over them. Bit 0 is the lowest bit of the first dword.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Words(pub [u32; MAX_WORDS]);

impl Words {
    /// Reads the start of `bytes`, in memory order. What is missing reads as zero.
    #[inline]
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let bytes = bytes.first_chunk().copied().unwrap_or_else(|| {
            let mut padded = [0; MAX_BYTES];
            padded[..bytes.len()].copy_from_slice(bytes);
            padded
        });
        let (words, _) = bytes.as_chunks();
        Self(array::from_fn(|index| u32::from_le_bytes(words[index])))
    }

    /// The bytes in memory order.
    #[inline]
    pub fn to_bytes(self) -> [u8; MAX_BYTES] {
        let mut bytes = [0; MAX_BYTES];
        bytes.copy_from_slice(self.0.map(u32::to_le_bytes).as_flattened());
        bytes
    }

    /// A mask of the first `count` dwords.
    #[inline]
    pub fn first(count: usize) -> Self {
        const ONES_THEN_ZEROS: [u32; 2 * MAX_WORDS] = [!0, !0, !0, !0, !0, 0, 0, 0, 0, 0];
        let start = MAX_WORDS.saturating_sub(count);
        Self(array::from_fn(|index| ONES_THEN_ZEROS[start + index]))
    }

    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(self) -> bool {
        self.0.iter().fold(0, |all, word| all | word) == 0
    }

    /// The set bits, lowest first.
    pub fn ones(self) -> impl DoubleEndedIterator<Item = Bit> {
        (0..MAX_WORDS as u8 * 32).map(Bit).filter(move |bit| bit.is_set(&self))
    }
}

macro_rules! bitwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Words {
            type Output = Self;
            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|index| self.0[index].$method(other.0[index])))
            }
        }
    )*};
}
bitwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl Not for Words {
    type Output = Self;
    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|word| !word))
    }
}

/// One bit of an instruction, by position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bit(pub u8);

impl Bit {
    /// Whether the bit is 1 in `words`.
    #[inline]
    pub fn is_set(self, words: &Words) -> bool {
        words.0.get(usize::from(self.0 / 32)).is_some_and(|word| word >> (self.0 % 32) & 1 == 1)
    }

    /// A mask of this bit alone.
    #[inline]
    pub fn mask(self) -> Words {
        Words(array::from_fn(|index| u32::from(index == usize::from(self.0 / 32)) << (self.0 % 32)))
    }
}

/// Required values for some bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pattern {
    /// The bits that matter.
    pub mask: Words,
    /// Their values; zero outside the mask.
    pub value: Words,
}

impl Pattern {
    /// Whether `words` has the required values.
    #[inline]
    pub fn matches(&self, words: &Words) -> bool {
        (*words & self.mask ^ self.value).is_zero()
    }

    /// Both patterns at once, unless they contradict each other.
    #[inline]
    pub fn and(self, other: Self) -> Option<Self> {
        let agree = ((self.value ^ other.value) & self.mask & other.mask).is_zero();
        agree.then(|| Self { mask: self.mask | other.mask, value: self.value | other.value })
    }

    /// This pattern, narrowed to the bits in `mask`.
    #[inline]
    pub fn within(self, mask: Words) -> Self {
        Self { mask: self.mask & mask, value: self.value & mask }
    }

    /// `words` with the required values written in.
    #[inline]
    pub fn apply(&self, words: Words) -> Words {
        words & !self.mask | self.value
    }
}

/// Adjacent bits of one dword, and where they go in a value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Piece {
    word: u8,
    shift: u8,
    width: u8,
    at: u8,
}

impl Piece {
    #[inline]
    fn mask(self) -> u64 {
        (1 << self.width) - 1
    }

    #[inline]
    fn get(self, words: &Words) -> u64 {
        (u64::from(words.0[usize::from(self.word)] >> self.shift) & self.mask()) << self.at
    }
}

/// A number of up to 64 bits gathered from an instruction: ranges, inverted bits and constant bits, concatenated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bits {
    /// Least significant first.
    pieces: [Piece; MAX_PIECES],
    count: u8,
    width: u8,
    /// Exclusive-ored into the value: inverts a bit that has a piece, and sets one that has none.
    flip: u64,
}

impl Bits {
    /// `width` bits starting at bit `low`, if an instruction has them.
    pub fn range(low: u32, width: u32) -> Option<Self> {
        let end = low.checked_add(width).filter(|&end| width > 0 && end <= MAX_WORDS as u32 * 32)?;
        let here = width.min(32 - low % 32);
        let mut bits = Self { count: 1, width: here as u8, ..Self::default() };
        bits.pieces[0] = Piece { word: (low / 32) as u8, shift: (low % 32) as u8, width: here as u8, at: 0 };
        if here == width { Some(bits) } else { Self::range(low + here, end - low - here)?.then(bits) }
    }

    /// A value that no bit of the instruction affects.
    pub fn constant(value: u64, width: u32) -> Self {
        Self { width: width.min(64) as u8, flip: value & low_bits(width), ..Self::default() }
    }

    /// These bits followed by the less significant bits `low`, unless that is too wide or in too many pieces.
    pub fn then(self, mut low: Self) -> Option<Self> {
        if self.width + low.width > 64 {
            return None;
        }
        for piece in self.pieces() {
            *low.pieces.get_mut(usize::from(low.count))? = Piece { at: piece.at + low.width, ..*piece };
            low.count += 1;
        }
        low.flip |= self.flip.unbounded_shl(low.width.into());
        low.width += self.width;
        Some(low)
    }

    /// `width` bits of the value, starting at its bit `low`.
    pub fn slice(self, low: u32, width: u32) -> Option<Self> {
        let end = low.checked_add(width).filter(|&end| end <= self.width())? as u8;
        let mut slice = Self::constant(self.flip.unbounded_shr(low), width);
        for piece in self.pieces() {
            let (from, to) = (piece.at.max(low as u8), (piece.at + piece.width).min(end));
            if from < to {
                let shift = piece.shift + from - piece.at;
                slice.pieces[usize::from(slice.count)] =
                    Piece { shift, width: to - from, at: from - low as u8, ..*piece };
                slice.count += 1;
            }
        }
        Some(slice)
    }

    /// The complement of the value.
    pub fn inverted(self) -> Self {
        Self { flip: self.flip ^ self.max(), ..self }
    }

    /// The width of the value, constant bits included.
    #[inline]
    pub fn width(&self) -> u32 {
        self.width.into()
    }

    /// The value with every bit set.
    #[inline]
    pub fn max(&self) -> u64 {
        low_bits(self.width())
    }

    /// The value in `words`.
    #[inline(always)]
    pub fn get(&self, words: &Words) -> u64 {
        // Nearly every value is one piece, and an unused piece reads as zero.
        (if self.count > 1 { self.gather(words) } else { self.pieces[0].get(words) }) ^ self.flip
    }

    #[inline(never)]
    fn gather(&self, words: &Words) -> u64 {
        self.pieces().iter().fold(0, |value, piece| value | piece.get(words))
    }

    /// The bits that make the value `value`, if any do.
    #[inline]
    pub fn place(&self, value: u64) -> Option<Pattern> {
        let mut pattern = Pattern::default();
        let mut rest = value ^ self.flip;
        for piece in self.pieces() {
            let mask = piece.mask();
            pattern.mask.0[usize::from(piece.word)] |= (mask as u32) << piece.shift;
            pattern.value.0[usize::from(piece.word)] |= ((rest >> piece.at & mask) as u32) << piece.shift;
            rest &= !(mask << piece.at);
        }
        (rest == 0).then_some(pattern)
    }

    /// The bits of the instruction that the value depends on.
    #[inline]
    pub fn mask(&self) -> Words {
        self.place(self.flip).unwrap_or_default().mask
    }

    /// The ranges as `(highest, lowest)` positions, most significant first. None crosses a dword.
    pub fn ranges(&self) -> impl DoubleEndedIterator<Item = (u32, u32)> + '_ {
        self.pieces().iter().rev().map(|piece| {
            let low = u32::from(piece.word * 32 + piece.shift);
            (low + u32::from(piece.width) - 1, low)
        })
    }

    /// The widest of the ranges: where the value lives, if it borrows a bit or two from elsewhere.
    pub fn home(&self) -> Words {
        let widest = self.ranges().max_by_key(|(high, low)| high - low);
        widest.and_then(|(high, low)| Self::range(low, high - low + 1)).unwrap_or_default().mask()
    }

    /// The position of the value's lowest bit that comes from the instruction.
    pub fn lowest(&self) -> Option<Bit> {
        self.ranges().next_back().map(|(_, low)| Bit(low as u8))
    }

    #[inline]
    fn pieces(&self) -> &[Piece] {
        &self.pieces[..usize::from(self.count)]
    }
}

/// As AMD's manuals write them: `24:17`, `15`, `53,18:16`.
impl fmt::Display for Bits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (high, low)) in self.ranges().enumerate() {
            let comma = if index == 0 { "" } else { "," };
            if high == low { write!(f, "{comma}{low}")? } else { write!(f, "{comma}{high}:{low}")? }
        }
        Ok(())
    }
}

/// A mask of the lowest `count` bits.
#[inline]
pub fn low_bits(count: u32) -> u64 {
    !u64::MAX.unbounded_shl(count)
}

/// Reads the lowest `width` bits of `value` as two's complement.
#[inline]
pub fn sign_extend(value: u64, width: u32) -> i64 {
    let spare = 64 - width.clamp(1, 64);
    (value << spare) as i64 >> spare
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_may_span_dwords() {
        let bits = Bits::range(28, 8).unwrap();
        assert_eq!(bits.get(&Words([0xb000_0000, 0xa, 0, 0, 0])), 0xab);
        assert_eq!(bits.to_string(), "35:32,31:28");
        assert_eq!(Bits::range(158, 3), None);
        assert_eq!(Bits::range(0, 65), None);
    }

    #[test]
    fn constant_and_inverted_bits_limit_what_can_be_placed() {
        let low = Bits::range(4, 1).unwrap().inverted();
        let bits = Bits::constant(1, 1).then(Bits::range(8, 2).unwrap()).unwrap().then(low).unwrap();
        let placed = bits.place(0b1100).unwrap();
        assert_eq!(placed.value.0[0], 0x210);
        assert_eq!(bits.get(&placed.value), 0b1100);
        assert_eq!(bits.place(0b0100), None);
        assert_eq!(bits.slice(1, 3).unwrap().get(&placed.value), 0b110);
    }
}
