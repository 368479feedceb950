//! Layouts: where a form keeps each operand and modifier. Decoding, printing, assembling and the diagram all read these.

use std::sync::Arc;

use super::{Encoding, Expr, Notation, Operand, Operator, Text, Value, Wave};
use crate::bits::{Bits, Pattern, Words};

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
        Self {
            fixed: encoding.pattern_where(&when),
            when: Expr::binary(Operator::And, encoding.when.clone(), when),
            encoding,
            part: Part::Whole,
            suffix: Text::default(),
            shows_suffix: false,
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
        self.encoding.opcode_of(self.part)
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
