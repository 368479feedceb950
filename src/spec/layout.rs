//! Layouts: where a form keeps each operand and modifier. Decoding, printing, assembling and the diagram all read these.

use std::sync::Arc;

use super::{ACCUMULATORS, Access, DataFormat, Encoding, Expr, Notation, OperandKind, Text, VECTORS, Wave};
use crate::bits::{Bit, Bits, Pattern, Words};

/// The bit of a vector register's code that selects its high half in the 32-bit encodings.
const HIGH_HALF: usize = 0x80;

/// The operands and modifiers of a form.
#[derive(Clone, Debug)]
pub struct Layout {
    /// The encoding.
    pub encoding: Arc<Encoding>,
    /// Whether the form is a whole instruction or one of a pair.
    pub part: Part,
    /// What may follow the mnemonic to ask for this form, such as `_e64`.
    pub suffix: Text,
    /// Whether a listing shows the suffix.
    pub shows_suffix: bool,
    /// What must hold, beyond the encoding's identity and the opcode, for bits to be this form.
    pub when: Expr,
    /// The encoding's identity, and the bits that `when` demands.
    pub fixed: Pattern,
    /// The bits that an assembler writes where the text says nothing.
    pub defaults: Words,
    /// The operands in the order written. Those whose condition fails are left out.
    pub operands: Vec<Operand>,
    /// The modifiers in the order printed.
    pub modifiers: Vec<Arc<Modifier>>,
    /// What the hardware demands beyond each field being valid.
    pub rules: Vec<Rule>,
    /// The most scalar values that it may read over the constant bus, if that is limited.
    pub bus_limit: Option<usize>,
    /// The code of an implicit operand that takes a place on the constant bus.
    pub bus_code: Option<usize>,
}

impl Layout {
    /// A whole instruction in `encoding`, so far without operands, which applies when the encoding's condition and `when` hold.
    pub fn new(encoding: Arc<Encoding>, when: Expr) -> Self {
        let when = Expr::binary(super::Operator::And, encoding.when.clone(), when);
        Self {
            fixed: encoding.identity.and(when.requires(true)).unwrap_or(encoding.identity),
            encoding,
            part: Part::Whole,
            suffix: Text::default(),
            shows_suffix: false,
            when,
            defaults: Words::default(),
            operands: Vec::new(),
            modifiers: Vec::new(),
            rules: Vec::new(),
            bus_limit: None,
            bus_code: None,
        }
    }

    /// Where the form's opcode is.
    #[inline]
    pub fn opcode_bits(&self) -> &Bits {
        match (self.part, &self.encoding.second_opcode) {
            (Part::Second, Some(second)) => second,
            _ => &self.encoding.opcode,
        }
    }

    /// The bits that any use of the form gives a meaning to.
    pub fn used_bits(&self) -> Words {
        let operand = |operand: &Operand| match &operand.value {
            Value::Register(register) => register.mask(),
            Value::List(list) => list.rest.iter().fold(list.first.mask(), |mask, bits| mask | bits.mask()),
            Value::Immediate { bits, .. } => bits.mask(),
        };
        let operands = self.operands.iter().map(|it| operand(it) | it.when.mask());
        let modifiers = self.modifiers.iter().map(|modifier| modifier.bits.mask());
        let own = self.fixed.mask | self.when.mask() | self.opcode_bits().mask();
        operands.chain(modifiers).fold(own, |used, mask| used | mask)
    }

    /// The notations of its immediates and modifiers, each with the width of its value.
    pub fn notations(&self) -> impl Iterator<Item = (&Notation, u32)> {
        let operands = self.operands.iter().filter_map(|operand| match &operand.value {
            Value::Immediate { bits, notation } => Some((notation, bits.width())),
            _ => None,
        });
        operands.chain(self.modifiers.iter().filter_map(|it| Some((it.notation.as_ref()?, it.bits.width()))))
    }

    /// The operands that the instruction in `words` has.
    #[inline]
    pub fn operands_in<'a>(&'a self, words: &Words, wave: Wave) -> impl Iterator<Item = &'a Operand> {
        self.operands.iter().filter(move |operand| operand.when.holds(words, wave))
    }

    /// The modifiers that apply to the instruction in `words`, set or not.
    #[inline]
    pub fn modifiers_in<'a>(&'a self, words: &Words, wave: Wave) -> impl Iterator<Item = &'a Modifier> {
        self.modifiers.iter().map(|modifier| &**modifier).filter(move |modifier| modifier.when.holds(words, wave))
    }
}

/// A form's place in its encoding.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The only instruction.
    Whole,
    /// The X half of a dual-issue pair.
    First,
    /// The Y half of a dual-issue pair.
    Second,
}

/// A condition that an instruction must meet to run correctly.
#[derive(Clone, Debug)]
pub struct Rule {
    /// The condition.
    pub holds: Expr,
    /// The rule in words.
    pub text: Text,
    /// Whether an assembler only warns of a breach, rather than refusing it.
    pub is_warning: bool,
}

/// A way in which an instruction asks for what the hardware cannot do.
#[derive(Clone, Copy, Debug, thiserror::Error)]
pub enum Breach<'a> {
    /// It breaks a rule of its form.
    #[error("{}", .0.text)]
    Rule(&'a Rule),
    /// It reads more scalar values than this, which is all that the constant bus carries.
    #[error("too many scalar registers and literals: the constant bus carries {0} for this instruction")]
    Bus(usize),
}

impl Breach<'_> {
    /// Whether an assembler only warns of it, rather than refusing it.
    pub fn is_warning(self) -> bool {
        matches!(self, Self::Rule(rule) if rule.is_warning)
    }
}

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
    /// The top bit of the register number is set for the high half.
    InCode {
        /// Whether the low half is written `.l`, rather than as the bare register.
        marks_low: bool,
    },
}

impl Register {
    /// An operand of `dwords` with no modifier bits.
    pub fn new(bits: Bits, kind: Arc<OperandKind>, dwords: Expr) -> Self {
        let (neg, abs, sext, acc) = (None, None, None, None);
        Self { bits, kind, dwords, may_be_longer: false, off: Expr::FALSE, neg, abs, sext, acc, half: Half::Whole }
    }

    /// Its bits and those of its modifiers.
    fn mask(&self) -> Words {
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
            Half::Bit(bit) => bit.is_set(words),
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
            (Half::Bit(bit), Some(high)) => flags = flag(bit, high),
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

/// A keyword after the operands, such as `glc` or `offset:16`.
#[derive(Clone, Debug)]
pub struct Modifier {
    /// Its name.
    pub name: Text,
    /// Where it is.
    pub bits: Bits,
    /// How its value is written. Without one it is a flag: its name alone means 1.
    pub notation: Option<Notation>,
    /// Whether the value is written alone, without `name:` before it.
    pub is_bare: bool,
    /// Its value when the text omits it; without one, the text must give it.
    pub default: Option<u64>,
    /// Whether a listing shows it even at its default.
    pub always_shown: bool,
    /// When it applies.
    pub when: Expr,
}
