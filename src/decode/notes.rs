//! What is odd about an instruction that decodes.

use std::fmt;

use super::{Decoded, Matched};
use crate::bits::Words;
use crate::spec::{Access, Breach, Encoding, Meaning, Operand, Value};

/// Something odd about an instruction that decodes.
#[derive(Clone, Copy, Debug)]
pub enum Note<'a> {
    /// Bits are set that no operand or modifier uses.
    StrayBits(Words, &'a Encoding),
    /// The literal has this high half, which the text leaves out because the operand is 16 bits.
    HighHalf(u16),
    /// A range of registers does not start at a multiple of this.
    Misaligned(&'a Operand, usize),
    /// The instruction breaks a rule of the hardware.
    Breach(Breach<'a>),
}

impl<'a> Decoded<'a> {
    /// What is odd about the instruction.
    pub fn notes(&self) -> Vec<Note<'a>> {
        let strays = Some(self.stray_bits()).filter(|strays| !strays.is_zero());
        let strays = strays.zip(self.encoding).map(|(strays, encoding)| Note::StrayBits(strays, encoding));
        let operands = self.matches().flat_map(|half| half.form.layout.operands_in(&self.words, self.wave));
        strays
            .into_iter()
            .chain(self.high_half())
            .chain(operands.filter_map(|operand| self.misalignment(operand)))
            .chain(self.breaches().map(Note::Breach))
            .collect()
    }

    /// The set bits that no operand or modifier uses, but for those that assemblers set in unused fields.
    pub fn stray_bits(&self) -> Words {
        let (words, wave) = (&self.words, self.wave);
        let unexplained = |Matched { form, .. }| {
            let layout = &form.layout;
            let operands = layout.operands_in(words, wave).map(|operand| operand.mask(words, wave));
            let modifiers = layout.modifiers_in(words, wave).map(|it| it.bits.mask() | it.when.mask());
            let conditions = layout.operands.iter().map(|operand| operand.when.mask());
            let used = operands.chain(modifiers).chain(conditions).fold(layout.when.mask(), |used, mask| used | mask);
            *words & !form.blank() & !used & Words::first(layout.encoding.dwords)
        };
        self.matches().map(unexplained).reduce(|first, second| first & second).unwrap_or_default()
    }

    /// The rules of the hardware that the instruction breaks.
    pub(crate) fn breaches(&self) -> impl Iterator<Item = Breach<'a>> {
        let rules = self.matches().flat_map(|half| &half.form.layout.rules);
        let broken = rules.filter(|rule| !rule.holds.holds(&self.words, self.wave)).map(Breach::Rule);
        let limit = self.matches().filter_map(|half| half.form.layout.bus_limit).min();
        broken.chain(limit.filter(|&limit| self.bus_reads() > limit).map(Breach::Bus))
    }

    /// The number of different scalar values that the instruction reads.
    fn bus_reads(&self) -> usize {
        let operands = self.matches().flat_map(|half| half.form.layout.operands_in(&self.words, self.wave));
        let explicit = operands.filter(|operand| operand.access == Access::In).filter_map(|operand| {
            let Value::Register(register) = &operand.value else { return None };
            let code = register.code(&self.words);
            let range = register.kind.range(code).filter(|range| range.uses_bus)?;
            // `s0` and `s[0:1]` are two reads.
            let is_register = matches!(range.meaning, Meaning::File { .. } | Meaning::Pair(_));
            Some((code, if is_register { register.dwords.value(&self.words, self.wave) } else { 0 }))
        });
        let mut seen = [None; 8];
        for read in explicit {
            if let Some(slot) = seen.iter_mut().find(|slot| slot.is_none_or(|earlier| earlier == read)) {
                *slot = Some(read);
            }
        }
        let implicit = self.matches().filter_map(|half| half.form.layout.bus_code);
        let mask_dwords = u64::from(self.wave.lanes() / 32);
        let covers = |code| seen.iter().flatten().any(|&read| read.0 == code && !(1..mask_dwords).contains(&read.1));
        let unseen = implicit.filter(|&code| !covers(code));
        seen.iter().flatten().count() + unseen.take(1).count()
    }

    fn high_half(&self) -> Option<Note<'a>> {
        let literal = self.literal().filter(|bits| bits.width() == 32)?.get(&self.words) as u32;
        let is_narrow = |operand: &Operand| match &operand.value {
            Value::Register(register) if operand.format.bits() == 16 && !register.kind.is_only_literal() => {
                register.kind.admits(register.code(&self.words), 1) == Some(1)
            }
            _ => false,
        };
        let mut operands = self.matches().flat_map(|half| half.form.layout.operands_in(&self.words, self.wave));
        let is_extension = literal >> 16 == 0 || literal as i32 == i32::from(literal as i16);
        (!is_extension && operands.any(is_narrow)).then_some(Note::HighHalf((literal >> 16) as u16))
    }

    fn misalignment(&self, operand: &'a Operand) -> Option<Note<'a>> {
        let Value::Register(register) = &operand.value else { return None };
        let code = register.code(&self.words);
        let range = register.kind.range(code).filter(|_| !register.off.holds(&self.words, self.wave))?;
        let multiple = range.alignment(register.dwords.value(&self.words, self.wave) as usize);
        (!(code - range.codes.start()).is_multiple_of(multiple)).then_some(Note::Misaligned(operand, multiple))
    }
}

impl fmt::Display for Note<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::StrayBits(strays, encoding) => {
                let fields = encoding.fields.iter().filter(|field| !(field.bits.mask() & strays).is_zero());
                let reserved = (strays & encoding.reserved()).ones().map(|bit| format!("reserved bit {}", bit.0));
                let places: Vec<_> =
                    fields.map(|field| format!("unused field {}", field.name)).chain(reserved).collect();
                write!(f, "stray bits in {}", places.join(", "))
            }
            Self::HighHalf(half) => write!(f, "the operand is 16 bits, but its literal has the high half {half:#x}"),
            Self::Misaligned(operand, multiple) => {
                write!(f, "{} is not encoded at a multiple of {multiple} registers", operand.name)
            }
            Self::Breach(breach) => breach.fmt(f),
        }
    }
}
