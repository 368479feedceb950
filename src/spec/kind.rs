//! Operand kinds: which registers and constants the codes in an operand field select.

use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};

use super::Text;

/// The code of the first vector register.
pub const VECTORS: usize = 256;
/// The code of the first accumulator register in an operand that can also be a vector register.
pub const ACCUMULATORS: usize = 512;
const CODES: usize = 768;

/// A run of operand codes with one meaning.
#[derive(Clone, Debug, PartialEq)]
pub struct CodeRange {
    /// The codes.
    pub codes: RangeInclusive<usize>,
    /// What they select.
    pub meaning: Meaning,
    /// Another spelling that assemblers accept for the register's name or prefix.
    pub alias: Option<Text>,
    /// Whether a vector instruction reads it over the constant bus.
    pub uses_bus: bool,
    /// Whether an assembler uses it only where the text asks for it by name.
    pub on_request: bool,
}

/// What an operand code selects.
#[derive(Clone, Debug, PartialEq)]
pub enum Meaning {
    /// Registers numbered from zero.
    File {
        /// What comes before the number, such as `s`.
        prefix: Text,
        /// A range of registers starts at a multiple of this, or of its own length if that is less.
        alignment: usize,
        /// How many registers there are after the last that has a code.
        overrun: usize,
    },
    /// A 64-bit register whose halves are `_lo` and `_hi`.
    Pair(Text),
    /// One register or hardware value.
    Named {
        /// Its name.
        name: Text,
        /// The most dwords that it can supply.
        dwords: u8,
    },
    /// Inline integers.
    Integers {
        /// The value of the first code.
        first: i64,
        /// What each further code adds.
        step: i64,
    },
    /// An inline float.
    Float(FloatConstant),
    /// A constant of this many dwords after the instruction.
    Literal(usize),
}

/// An inline float at each precision.
#[derive(Clone, Debug, PartialEq)]
pub struct FloatConstant {
    /// How it is written.
    pub text: Text,
    /// How it is written in a 64-bit operand.
    pub double_text: Text,
    /// Its half-precision bits.
    pub half: u64,
    /// Its bfloat16 bits.
    pub brain: u64,
    /// Its single-precision bits.
    pub single: u64,
    /// Its double-precision bits.
    pub double: u64,
}

impl CodeRange {
    /// The most dwords that an operand starting at `code` can have.
    pub(crate) fn room(&self, code: usize) -> u8 {
        let left = (self.codes.end() + 1).saturating_sub(code);
        match self.meaning {
            _ if left == 0 => 0,
            Meaning::File { overrun, .. } => u8::try_from(left + overrun).unwrap_or(u8::MAX),
            Meaning::Pair(_) => left as u8,
            Meaning::Named { dwords, .. } => dwords,
            Meaning::Integers { .. } | Meaning::Float(_) | Meaning::Literal(_) => u8::MAX,
        }
    }

    /// What the first register's number must be a multiple of, in an operand of `dwords`.
    pub fn alignment(&self, dwords: usize) -> usize {
        match self.meaning {
            Meaning::File { alignment, .. } => alignment.min(dwords.next_power_of_two()).max(1),
            _ => 1,
        }
    }
}

/// What decoding needs to know about one code.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Entry {
    range: u16,
    room: u8,
    literal_dwords: u8,
    is_constant: bool,
}

/// The codes that some class of operand may hold.
#[derive(Clone, Debug, PartialEq)]
pub struct OperandKind {
    /// Such as `vgpr` or `src`.
    pub name: Text,
    /// The spec file's own account of it, if it has one.
    pub description: Text,
    ranges: Vec<Arc<CodeRange>>,
    entries: Vec<Entry>,
    pub(crate) spellings: Spellings,
}

/// Where printing keeps the text of every code, for operands of one to four dwords.
#[derive(Clone, Debug, Default)]
pub(crate) struct Spellings(pub [OnceLock<String>; 4]);

/// They follow from the rest of a kind, whether or not they are there yet.
impl PartialEq for Spellings {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl OperandKind {
    /// A kind that takes `ranges`. Where they overlap, the earlier wins.
    pub fn new(name: Text, ranges: Vec<Arc<CodeRange>>) -> Self {
        let count = ranges.iter().map(|range| range.codes.end().saturating_add(1)).max().unwrap_or(0);
        let mut entries = vec![Entry::default(); count.min(CODES)];
        for (index, range) in ranges.iter().enumerate().take(u16::MAX.into()).rev() {
            let literal_dwords = if let Meaning::Literal(dwords) = range.meaning { dwords as u8 } else { 0 };
            let is_constant =
                matches!(range.meaning, Meaning::Integers { .. } | Meaning::Float(_) | Meaning::Literal(_));
            for code in range.codes.clone().take_while(|&code| code < CODES) {
                entries[code] = Entry { range: index as u16, room: range.room(code), literal_dwords, is_constant };
            }
        }
        Self { name, description: Text::default(), ranges, entries, spellings: Spellings::default() }
    }

    /// The codes that it takes.
    pub fn ranges(&self) -> &[Arc<CodeRange>] {
        &self.ranges
    }

    /// One more than the highest code.
    pub(crate) fn code_count(&self) -> usize {
        self.entries.len()
    }

    /// Whether an operand of this kind can be nothing but a literal.
    pub(crate) fn is_only_literal(&self) -> bool {
        matches!(&self.ranges[..], [range] if matches!(range.meaning, Meaning::Literal(_)))
    }

    /// The range that holds `code`.
    #[inline]
    pub fn range(&self, code: usize) -> Option<&CodeRange> {
        self.entries.get(code).filter(|entry| entry.room > 0).map(|entry| &*self.ranges[usize::from(entry.range)])
    }

    /// Whether `code` is an inline constant or calls for a literal.
    #[inline]
    pub(crate) fn is_constant(&self, code: usize) -> bool {
        self.entries.get(code).is_some_and(|entry| entry.is_constant)
    }

    /// If `code` is valid for an operand of `dwords`, the length of the literal that it calls for, usually zero.
    #[inline]
    pub fn admits(&self, code: usize, dwords: u64) -> Option<usize> {
        let entry = self.entries.get(code)?;
        (dwords.max(1) <= entry.room.into()).then_some(entry.literal_dwords.into())
    }
}
