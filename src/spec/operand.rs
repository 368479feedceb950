//! Operands: registers and constants, lists of registers, and immediates.

use std::sync::Arc;

use super::{ACCUMULATORS, Access, DataFormat, Expr, Notation, OperandKind, Text, VECTORS, Wave};
use crate::bits::{Bit, Bits, Pattern, Words};

/// The bit of a vector register's code that selects its high half in the 32-bit encodings.
const HIGH_HALF: usize = 0x80;

/// A positional operand.
#[derive(Clone, Debug)]
pub struct Operand {
    /// Such as `vdst`.
    pub name: Text,
    /// The type of its data.
    pub format: Arc<DataFormat>,
    /// Whether it is read or written.
    pub access: Access,
    /// When an input is also written, as the data of a returning atomic is.
    pub written_when: Expr,
    /// When the instruction has it.
    pub when: Expr,
    /// Whether a comma follows it, if another operand does.
    pub comma: bool,
    /// Where it is and how it is written.
    pub value: Value,
}

/// The three sorts of operand.
#[derive(Clone, Debug)]
pub enum Value {
    /// A code that selects a register or a constant.
    Register(Register),
    /// Vector registers that need not be adjacent.
    List(RegisterList),
    /// A number in the instruction itself.
    Immediate {
        /// Where it is.
        bits: Bits,
        /// How it is written.
        notation: Notation,
    },
}

impl Operand {
    /// Where its value is; for a list, the first element.
    #[inline]
    pub fn bits(&self) -> &Bits {
        match &self.value {
            Value::Register(register) => &register.bits,
            Value::List(list) => &list.first,
            Value::Immediate { bits, .. } => bits,
        }
    }

    /// The codes that it may hold, unless it is an immediate.
    pub fn kind(&self) -> Option<&Arc<OperandKind>> {
        match &self.value {
            Value::Register(register) => Some(&register.kind),
            Value::List(list) => Some(&list.kind),
            Value::Immediate { .. } => None,
        }
    }

    /// The bits of the instruction in `words` that this operand accounts for.
    pub fn mask(&self, words: &Words, wave: Wave) -> Words {
        match &self.value {
            Value::Register(register) if register.off.holds(words, wave) => register.off.mask(),
            Value::Register(register) => register.mask(),
            Value::List(list) => {
                list.elements(words, wave).fold(Words::default(), |mask, (bits, _)| mask | bits.mask())
            }
            Value::Immediate { bits, .. } => bits.mask(),
        }
    }
}

/// An operand that holds a register or a constant.
#[derive(Clone, Debug)]
pub struct Register {
    /// The code.
    pub bits: Bits,
    /// What the codes mean.
    pub kind: Arc<OperandKind>,
    /// Its length in dwords.
    pub dwords: Expr,
    /// Whether that is only the least length, the rest depending on a descriptor.
    pub may_be_longer: bool,
    /// When it is unused, and written `off`.
    pub off: Expr,
    /// The bit that negates it.
    pub neg: Option<Bit>,
    /// The bit that takes its absolute value.
    pub abs: Option<Bit>,
    /// The bit that sign-extends it.
    pub sext: Option<Bit>,
    /// The bit that turns a vector register into an accumulator.
    pub acc: Option<Bit>,
    /// How half of a vector register is selected.
    pub half: Half,
}

/// How a 16-bit operand says which half of a vector register it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Half {
    /// It does not.
    Whole,
    /// A separate bit is set for the high half.
    Bit(Bit),
    /// The same, but a listing shows the bit only in the modifier that it belongs to.
    InModifier(Bit),
    /// The top bit of the register number is set for the high half.
    InCode {
        /// Whether the low half is written `.l`, rather than as the bare register.
        marks_low: bool,
    },
}

impl Half {
    /// Whether a listing may write `.l` or `.h` after the register.
    #[inline]
    pub(crate) fn is_printed(self) -> bool {
        !matches!(self, Self::Whole | Self::InModifier(_))
    }
}

impl Register {
    /// An operand of `dwords` with no modifier bits.
    pub fn new(bits: Bits, kind: Arc<OperandKind>, dwords: Expr) -> Self {
        let (neg, abs, sext, acc) = (None, None, None, None);
        Self { bits, kind, dwords, may_be_longer: false, off: Expr::FALSE, neg, abs, sext, acc, half: Half::Whole }
    }

    /// Its bits and those of its modifiers.
    pub(super) fn mask(&self) -> Words {
        let half = if let Half::Bit(bit) = self.half { Some(bit) } else { None };
        let flags = [self.neg, self.abs, self.sext, self.acc, half];
        flags.into_iter().flatten().fold(self.bits.mask() | self.off.mask(), |mask, bit| mask | bit.mask())
    }

    /// The code in `words`, without the choice of half.
    #[inline]
    pub fn code(&self, words: &Words) -> usize {
        let code = self.bits.get(words) as usize;
        match (self.acc, self.half) {
            (Some(acc), _) if code >= VECTORS && acc.is_set(words) => code + ACCUMULATORS - VECTORS,
            (_, Half::InCode { .. }) if code >= VECTORS => code & !HIGH_HALF,
            _ => code,
        }
    }

    /// Whether `words` selects the high half, given that it selects a vector register.
    pub fn is_high(&self, words: &Words) -> bool {
        match self.half {
            Half::Whole => false,
            Half::Bit(bit) | Half::InModifier(bit) => bit.is_set(words),
            Half::InCode { .. } => self.bits.get(words) as usize & HIGH_HALF != 0,
        }
    }

    /// The bits that select `code` and, if given, its high or low half. The inverse of [`code`](Self::code).
    pub fn place(&self, mut code: usize, high: Option<bool>) -> Option<Pattern> {
        let flag =
            |bit: Bit, set: bool| Pattern { mask: bit.mask(), value: if set { bit.mask() } else { Words::default() } };
        let mut flags = Pattern::default();
        if let Some(acc) = self.acc.filter(|_| code >= VECTORS) {
            flags = flag(acc, code >= ACCUMULATORS);
            code = VECTORS + code % VECTORS;
        }
        match (self.half, high) {
            (Half::Whole, Some(_)) => return None,
            (_, Some(_)) if code < VECTORS => return None,
            (Half::Bit(bit) | Half::InModifier(bit), Some(high)) => flags = flag(bit, high),
            (Half::InCode { .. }, _) if code >= VECTORS && code & HIGH_HALF != 0 => return None,
            (Half::InCode { .. }, Some(true)) => code |= HIGH_HALF,
            _ => {}
        }
        self.bits.place(code as u64)?.and(flags)
    }
}

/// An image instruction's address, held in registers that each have a field.
#[derive(Clone, Debug)]
pub struct RegisterList {
    /// The code of the first register.
    pub first: Bits,
    /// The codes of the others.
    pub rest: Arc<[Bits]>,
    /// What the codes mean.
    pub kind: Arc<OperandKind>,
    /// How long each element is.
    pub widths: Widths,
}

/// The lengths of the elements of a [`RegisterList`].
#[derive(Clone, Debug)]
pub enum Widths {
    /// So many dwords in all: one in each field, and what is left in the last.
    Total(Expr),
    /// So many dwords in each field.
    Each(Vec<Expr>),
}

impl RegisterList {
    /// The fields that the instruction in `words` uses, each with its length in dwords.
    pub fn elements<'a>(&'a self, words: &Words, wave: Wave) -> impl Iterator<Item = (&'a Bits, u64)> {
        let total = if let Widths::Total(total) = &self.widths { total.value(words, wave) } else { 0 };
        let fields = std::iter::once(&self.first).chain(self.rest.iter()).enumerate();
        let sized = fields.map(move |(index, bits)| match &self.widths {
            Widths::Total(_) if index == self.rest.len() => (bits, total.saturating_sub(index as u64)),
            Widths::Total(_) => (bits, (total > index as u64).into()),
            Widths::Each(each) => (bits, each.get(index).map_or(0, |width| width.value(words, wave))),
        });
        sized.filter(|&(_, dwords)| dwords > 0)
    }
}
