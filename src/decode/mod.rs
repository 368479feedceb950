//! Bytes to instructions. Bad bytes are a value with a length and a reason.
//!
//! Only the first use of a form allocates, and after [`Isa::prepare`] nothing does.

mod notes;
mod problem;

pub use notes::Note;
pub use problem::{Culprit, Problem};

use crate::bits::{Bits, MAX_WORDS, Words, sign_extend};
use crate::spec::{Encoding, Form, Instruction, Isa, Notation, Space, Value, Wave};

/// Decodes for one instruction set and wave size.
#[derive(Clone, Copy, Debug)]
pub struct Decoder<'a> {
    /// The instruction set.
    pub isa: &'a Isa,
    /// The wave size.
    pub wave: Wave,
}

/// An instruction, and which of its forms the bytes are.
#[derive(Clone, Copy, Debug)]
pub struct Matched<'a> {
    /// The instruction.
    pub instruction: &'a Instruction,
    /// The form.
    pub form: &'a Form,
}

/// What is at one offset: an instruction, a dual-issue pair, or bytes that do not decode.
#[derive(Clone, Copy, Debug)]
pub struct Decoded<'a> {
    /// Bytes from the start of the input.
    pub offset: usize,
    /// Its length in bytes.
    pub size: usize,
    /// Its dwords, and zeros after them.
    pub words: Words,
    /// The wave size that it was decoded for.
    pub wave: Wave,
    /// The encoding, as far as it could be told.
    pub encoding: Option<&'a Encoding>,
    /// The instruction, as far as it could be told: there may also be a problem.
    pub first: Option<Matched<'a>>,
    /// The other half of a dual-issue pair.
    pub second: Option<Matched<'a>>,
    /// Why the bytes do not decode, if they do not.
    pub problem: Option<Problem<'a>>,
}

/// A type of its own, since a closure could not be made to inline, and a row is slow to copy.
struct Rows<'a, 'b> {
    decoder: Decoder<'a>,
    bytes: &'b [u8],
    offset: usize,
}

impl<'a> Iterator for Rows<'a, '_> {
    type Item = Decoded<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Decoded<'a>> {
        let decoded = self.decoder.decode_at(self.bytes, self.offset)?;
        self.offset += decoded.size;
        Some(decoded)
    }
}

impl<'a> Decoder<'a> {
    /// Decodes all of `bytes`. The rows cover them exactly, in order.
    #[inline]
    pub fn decode<'b>(self, bytes: &'b [u8]) -> impl Iterator<Item = Decoded<'a>> + use<'a, 'b> {
        Rows { decoder: self, bytes, offset: 0 }
    }

    /// Decodes one instruction given as dwords, first dword first.
    pub fn decode_words(self, words: &[u32]) -> Option<Decoded<'a>> {
        let words = &words[..words.len().min(MAX_WORDS)];
        let mut padded = Words::default();
        padded.0[..words.len()].copy_from_slice(words);
        self.decode_at(&padded.to_bytes()[..words.len() * 4], 0)
    }

    /// Decodes the instruction at `offset`, unless `bytes` ends there.
    #[inline(always)]
    pub fn decode_at(self, bytes: &[u8], offset: usize) -> Option<Decoded<'a>> {
        let rest = bytes.get(offset..).filter(|rest| !rest.is_empty())?;
        let words = Words::from_bytes(rest);
        // Both ways end in one literal, so that the row is written once, in place, rather than copied.
        let (size, encoding, first, second, problem) = match self.isa.plain(&words) {
            Some((instruction, form, dwords)) if dwords * 4 <= rest.len() => {
                (dwords * 4, Some(&*form.layout.encoding), Some(Matched { instruction, form }), None, None)
            }
            _ => {
                let full = self.decode_fully(words, rest.len());
                (full.size, full.encoding, full.first, full.second, full.problem)
            }
        };
        let words = words & Words::first(size.div_ceil(4));
        Some(Decoded { offset, size, words, wave: self.wave, encoding, first, second, problem })
    }

    #[inline]
    fn blank(self, offset: usize, size: usize, words: Words) -> Decoded<'a> {
        Decoded { offset, size, words, wave: self.wave, encoding: None, first: None, second: None, problem: None }
    }

    /// Decodes `words`, of which `available` bytes are input.
    #[inline(never)]
    fn decode_fully(self, words: Words, available: usize) -> Decoded<'a> {
        let mut decoded = self.blank(0, 4, words);
        if available >= 4 {
            self.identify(&mut decoded);
        }
        if let Some(missing @ 1..) = decoded.size.checked_sub(available) {
            decoded.problem = Some(Problem::Truncated { missing });
            decoded.size = available;
        }
        decoded
    }

    /// The bytes from `offset` on, or as many as one row holds, as something that is known to be no instruction.
    #[inline(always)]
    pub fn pass_over(self, bytes: &[u8], offset: usize, reason: Problem<'a>) -> Option<Decoded<'a>> {
        let rest = bytes.get(offset..).filter(|rest| !rest.is_empty())?;
        let (size, words) = (rest.len().min(MAX_WORDS * 4), Words::from_bytes(rest));
        Some(Decoded { problem: Some(reason), ..self.blank(offset, size, words) })
    }

    #[inline]
    fn identify(self, decoded: &mut Decoded<'a>) {
        let words = &{ decoded.words };
        let matched = |(instruction, form)| Matched { instruction, form };
        for space in self.isa.dispatch().spaces(words) {
            let Some(first) = space.first.find(self.isa, words, self.wave).map(matched) else { continue };
            let encoding = &*first.form.layout.encoding;
            decoded.first = Some(first);
            let mut literal = self.check(first.form, words);
            if let Some(opcodes) = &space.second {
                decoded.second = opcodes.find(self.isa, words, self.wave).map(matched);
                let Some(second) = decoded.second else {
                    return self.reject(space, Problem::Opcode(&opcodes.bits), decoded);
                };
                literal = literal.and_then(|first| Ok(first.max(self.check(second.form, words)?)));
            }
            match literal {
                Ok(literal) if encoding.dwords + literal <= MAX_WORDS => {
                    decoded.encoding = Some(encoding);
                    decoded.size = (encoding.dwords + literal) * 4;
                }
                Ok(_) => self.reject(space, Problem::NoSuchForm, decoded),
                Err(culprit) => self.reject(space, Problem::Invalid(culprit), decoded),
            }
            return;
        }
        match self.isa.dispatch().spaces(words).next() {
            Some(space) => {
                decoded.first = space.first.nearest(self.isa, words).map(matched);
                let problem =
                    if decoded.first.is_some() { Problem::NoSuchForm } else { Problem::Opcode(&space.first.bits) };
                self.reject(space, problem, decoded);
            }
            // The top bits may tell the length although a field further on rules the encoding out.
            None => match self.isa.dispatch().under(words).last() {
                Some(space) => self.reject(space, Problem::Encoding, decoded),
                None => decoded.problem = Some(Problem::Encoding),
            },
        }
    }

    /// Checks each field's value, and gives the length of the literal that the operands call for.
    #[inline]
    fn check(self, form: &'a Form, words: &Words) -> Result<usize, Culprit<'a>> {
        let mut literal = 0;
        for operand in form.layout.operands_in(words, self.wave) {
            let admitted = match &operand.value {
                Value::Register(register) if register.off.holds(words, self.wave) => Some(0),
                Value::Register(register) => {
                    register.kind.admits(register.code(words), register.dwords.value(words, self.wave))
                }
                Value::List(list) => list
                    .elements(words, self.wave)
                    .try_fold(0, |_, (bits, dwords)| list.kind.admits(bits.get(words) as usize, dwords)),
                Value::Immediate { bits, notation } => notation.admits(bits.get(words)).then_some(0),
            };
            // Operands may share a literal, but only if they agree on its length.
            let agreed = admitted.filter(|&dwords| dwords == 0 || literal == 0 || dwords == literal);
            literal = agreed.ok_or(Culprit::Operand(operand))?.max(literal);
        }
        for modifier in &form.layout.modifiers {
            if let Some(Notation::Table(table)) = &modifier.notation {
                let value = modifier.bits.get(words);
                if modifier.is_shown(value) && table.row(value).is_none() && modifier.when.holds(words, self.wave) {
                    return Err(Culprit::Modifier(modifier));
                }
            }
        }
        Ok(literal)
    }

    /// Makes `decoded` a bad instruction as long as its encoding says, so that what follows stays in step.
    #[cold]
    fn reject(self, space: &'a Space, problem: Problem<'a>, decoded: &mut Decoded<'a>) {
        let words = &decoded.words;
        let own = decoded.first.map(|first| &*first.form.layout.encoding);
        // A variant without a condition is only for the instructions that name it.
        let general = space
            .encodings
            .iter()
            .map(|encoding| &**encoding)
            .filter(|it| it.base.is_none() || it.when.constant().is_none());
        let applicable = general.chain(own).filter(|it| it.when.holds(words, self.wave));
        // The longest variant; among equals the instruction's own encoding, else the first.
        let encoding = applicable.rev().max_by_key(|&it| (it.dwords, own.is_some_and(|own| std::ptr::eq(own, it))));
        let encoding = encoding.or(space.encodings.first().map(|encoding| &**encoding));
        let literals = encoding.iter().flat_map(|it| &it.literals).filter(|(when, _)| when.holds(words, self.wave));
        let literal = literals.map(|&(_, dwords)| dwords).max().unwrap_or(0);
        decoded.size = (encoding.map_or(1, |it| it.dwords) + literal).clamp(1, MAX_WORDS) * 4;
        decoded.encoding = encoding;
        decoded.problem = Some(problem);
    }
}

impl<'a> Decoded<'a> {
    /// The row for `size` bytes that are known to be `first`, and valid.
    #[inline]
    pub(crate) fn known(first: Matched<'a>, words: Words, size: usize, wave: Wave) -> Self {
        let encoding = Some(&*first.form.layout.encoding);
        Self { offset: 0, size, words, wave, encoding, first: Some(first), second: None, problem: None }
    }

    /// The instruction, or both halves of a pair; nothing if the bytes do not decode.
    #[inline]
    pub fn matches(&self) -> impl Iterator<Item = Matched<'a>> + use<'a> {
        let halves = if self.problem.is_none() { [self.first, self.second] } else { [None; 2] };
        halves.into_iter().flatten()
    }

    /// The bytes, in memory order.
    pub fn bytes(&self) -> Vec<u8> {
        self.words.to_bytes()[..self.size].to_vec()
    }

    /// The whole dwords.
    #[inline]
    pub fn dwords(&self) -> &[u32] {
        &self.words.0[..self.size / 4]
    }

    /// Where the literal is, if one follows the encoding's own dwords.
    pub fn literal(&self) -> Option<Bits> {
        let start = self.encoding?.dwords;
        Bits::range(start as u32 * 32, self.dwords().len().checked_sub(start)? as u32 * 32)
    }

    /// For a direct branch or call, the distance in bytes from this instruction to its target.
    #[inline(always)]
    pub fn branch_distance(&self) -> Option<i64> {
        let first = self.first.filter(|first| first.instruction.flow.branch && self.problem.is_none())?;
        Some(dwords_to_target(first.form, self.words)?.wrapping_mul(4).wrapping_add(self.size as i64))
    }
}

/// How far the target of a branch is from the next instruction.
fn dwords_to_target(form: &Form, words: Words) -> Option<i64> {
    form.layout.operands.iter().find_map(|operand| match &operand.value {
        Value::Immediate { bits, notation: Notation::Branch } => Some(sign_extend(bits.get(&words), bits.width())),
        _ => None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::Catalog;

    #[test]
    fn the_shortcut_agrees_with_the_full_check() {
        let (mut catalog, mut rng, mut shortened) = (Catalog::builtin(), fastrand::Rng::with_seed(1), 0);
        // AMD's files lay forms out in another way.
        let xml = crate::export::to_xml(catalog.find("rdna1").unwrap());
        catalog.add_spec(crate::Spec::parse("rdna1.xml", xml.as_bytes()).unwrap());
        for target in catalog.architectures().iter().map(|architecture| architecture.target()) {
            let forms = target.isa().instructions.iter().flat_map(|instruction| &instruction.forms);
            for form in rng.choose_multiple(forms, 100).into_iter().flat_map(|form| [form; 100]) {
                let decoder = target.decoder(Some(if rng.bool() { Wave::Wave32 } else { Wave::Wave64 }));
                let words =
                    form.pattern().apply(Words(std::array::from_fn(|_| rng.u32(..) | rng.u32(..) & rng.u32(..))));
                let essence =
                    |it: Decoded| (it.size, it.problem.is_some(), it.first.map(|first| std::ptr::from_ref(first.form)));
                let (quick, full) =
                    (decoder.decode_words(&words.0).unwrap(), decoder.decode_fully(words, MAX_WORDS * 4));
                assert_eq!(essence(quick), essence(full), "{} {words:x?}", target.processor.name);
                shortened += usize::from(decoder.isa.plain(&words).is_some());
            }
        }
        assert!(shortened > 10_000);
    }
}
