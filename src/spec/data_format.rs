//! What the bits of an operand stand for.

use super::{Field, Text};

/// The type of an operand's data: `count` elements of `element_bits` each.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct DataFormat {
    /// Such as `f32` or `bf16x2`.
    pub name: Text,
    /// The name of one element's format, such as `bf16`.
    pub element: Text,
    /// The width of one element.
    pub element_bits: u32,
    /// The number of elements.
    pub count: u32,
    /// How a constant becomes an element.
    pub numeric: Numeric,
    /// The parts of one element, such as sign, exponent and mantissa.
    pub fields: Vec<Field>,
    /// The spec file's own account of it, if it has one.
    pub description: Text,
}

/// The arithmetic types that constants distinguish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Numeric {
    /// Integers, plain bits, and floats too small to have constants of their own.
    #[default]
    Integer,
    /// IEEE half, single or double precision.
    Float,
    /// bfloat16.
    BrainFloat,
    /// Two halves that a constant fills both of.
    RepeatedHalf,
}

impl DataFormat {
    /// The width of all elements together.
    pub fn bits(&self) -> u32 {
        self.element_bits.saturating_mul(self.count)
    }

    /// The registers needed to hold it.
    pub fn dwords(&self) -> u32 {
        self.bits().div_ceil(32)
    }
}
