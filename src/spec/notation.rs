//! Notations: the ways in which immediates and modifier values are written.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Expr, Field, Text};
use crate::bits::Bits;

/// How a number is written.
#[derive(Clone, Debug, PartialEq)]
pub enum Notation {
    /// As digits.
    Number(Number),
    /// As a distance in dwords from the next instruction, or a label.
    Branch,
    /// As a list such as `[0,1,0]`, lowest bits first, each element this many bits wide.
    Lanes(u32),
    /// By name.
    Table(Arc<Table>),
    /// As several named parts, like the counters of `s_waitcnt`.
    Packed(Arc<Packed>),
    /// As the lane pattern of `ds_swizzle_b32`.
    Swizzle {
        /// Whether the rotate and FFT modes exist.
        rotates: bool,
    },
}

impl Notation {
    /// The name of a notation that packs several values into one.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Packed(packed) => Some(&packed.name),
            Self::Swizzle { .. } => Some("swizzle"),
            _ => None,
        }
    }
}

/// A number written as digits.
#[derive(Clone, Debug, PartialEq)]
pub struct Number {
    /// The values shown in decimal; the others are in hex.
    pub decimal: RangeInclusive<i64>,
    /// Whether it can be negative.
    pub sign: Sign,
    /// What is written for a field of zero.
    pub origin: u64,
}

impl Number {
    /// Unsigned decimal.
    pub const DECIMAL: Self = Self { decimal: i64::MIN..=i64::MAX, sign: Sign::Unsigned, origin: 0 };
    /// Unsigned hex.
    pub const HEX: Self = Self { decimal: i64::MIN..=i64::MIN, sign: Sign::Unsigned, origin: 0 };
}

/// How a number's top bit is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// Never negative.
    Unsigned,
    /// Two's complement.
    Signed,
    /// Shown unsigned, but may be written either way.
    Either,
}

/// Names for values. A value with no row is invalid.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// Such as `dpp_ctrl`.
    pub name: Text,
    /// What every name starts with. Assembly may omit it.
    pub prefix: Text,
    /// The rows; the first that holds a value is the one shown.
    pub rows: Vec<Row>,
}

/// The name of one value, or of a numbered run of them.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The values.
    pub values: RangeInclusive<u64>,
    /// The name, or what comes before the number.
    pub text: Text,
    /// How a value's place in the run is written.
    pub index: Option<Notation>,
}

impl Table {
    /// The row for `value`.
    #[inline]
    pub fn row(&self, value: u64) -> Option<&Row> {
        self.rows.iter().find(|row| row.values.contains(&value))
    }
}

/// An immediate that has fields of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Packed {
    /// Such as `waitcnt`.
    pub name: Text,
    /// Its fields, counted from the immediate's lowest bit.
    pub fields: Vec<Field>,
    /// What is written, in order.
    pub parts: Vec<PackedPart>,
    /// How the parts are told apart.
    pub style: PackedStyle,
    /// What comes before the parts.
    pub open: Text,
    /// What comes between them.
    pub separator: Text,
    /// What comes after them.
    pub close: Text,
    /// How a value with bits outside the fields is written. Without this, such bits are ignored.
    pub otherwise: Option<Number>,
    /// Whether a plain number is refused, because the encodings put the parts in different orders.
    pub needs_parts: bool,
}

/// How the parts of a [`Packed`] immediate are told apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PackedStyle {
    /// Each is `name(value)`: `vmcnt(0) lgkmcnt(1)`.
    Named,
    /// By position: `hwreg(HW_REG_MODE, 0, 4)`. Adjacent parts with the same bits are alternatives for one position.
    Positional,
    /// By how their values are spelt: `gpr_idx(SRC0,DST)`.
    Set,
}

/// One part of a [`Packed`] immediate.
#[derive(Clone, Debug, PartialEq)]
pub struct PackedPart {
    /// Such as `vmcnt`.
    pub name: Text,
    /// Where it is in the immediate.
    pub bits: Bits,
    /// How its value is written.
    pub notation: Notation,
    /// Its value when the text omits it; without one, the text must give it.
    pub default: Option<u64>,
    /// When it is shown.
    pub when: Expr,
}
