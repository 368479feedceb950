//! Encodings: the bit layouts that instructions share.

use super::{Expr, Part, Text};
use crate::bits::{Bit, Bits, Pattern, Words};

/// A named group of bits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Field {
    /// AMD's name, such as `VDST`.
    pub name: Text,
    /// Where it is.
    pub bits: Bits,
    /// The spec file's own account of it, if it has one.
    pub description: Text,
}

impl Field {
    /// A field without a description.
    pub fn new(name: impl Into<Text>, bits: Bits) -> Self {
        Self { name: name.into(), bits, description: Text::default() }
    }
}

/// A microcode format, such as `VOP2`, or a longer variant of one, such as `VOP2_DPP`.
#[derive(Clone, Debug, PartialEq)]
pub struct Encoding {
    /// AMD's name.
    pub name: Text,
    /// The encoding that this one extends, if it is a variant.
    pub base: Option<Text>,
    /// Its length, not counting a literal that a source operand calls for.
    pub dwords: usize,
    /// Its fields. Bits in none of them are reserved.
    pub fields: Vec<Field>,
    /// The bits that tell it from other encodings. A variant has its base's.
    pub identity: Pattern,
    /// What tells a variant from its base.
    pub when: Expr,
    /// The opcode; for a pair of instructions, that of the first.
    pub opcode: Bits,
    /// The opcode of the second of a pair of instructions.
    pub second_opcode: Option<Bits>,
    /// Conditions under which a literal of so many dwords follows. They give the length of an instruction that
    /// does not decode; one that does gets its length from its operands.
    pub literals: Vec<(Expr, usize)>,
    /// The spec file's own account of it, if it has one.
    pub description: Text,
}

impl Encoding {
    /// The name of its base if it is a variant, else its own.
    pub fn family(&self) -> &str {
        self.base.as_deref().unwrap_or(&self.name)
    }

    /// What a variant's name adds to its base's, such as `DPP`.
    pub fn extension(&self) -> Option<&str> {
        let base = self.base.as_deref()?;
        Some(self.name.strip_prefix(base).unwrap_or(&self.name).trim_start_matches('_'))
    }

    /// Where the opcode of `part` is.
    #[inline]
    pub fn opcode_of(&self, part: Part) -> &Bits {
        self.second_opcode.as_ref().filter(|_| part == Part::Second).unwrap_or(&self.opcode)
    }

    /// The bits that an instruction must have to be in this encoding and meet `condition`. They need not be enough.
    pub(crate) fn pattern_where(&self, condition: &Expr) -> Pattern {
        let demanded = self.when.requires(true).and(condition.requires(true));
        demanded.and_then(|demanded| self.identity.and(demanded)).unwrap_or(self.identity)
    }

    /// The field with this name.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    /// The field that holds `bit`.
    pub fn field_at(&self, bit: Bit) -> Option<&Field> {
        self.fields.iter().find(|field| bit.is_set(&field.bits.mask()))
    }

    /// The bits that are in no field.
    pub fn reserved(&self) -> Words {
        self.fields.iter().fold(Words::first(self.dwords), |left, field| left & !field.bits.mask())
    }
}
