//! Tables that lead from an instruction's bits to its form without a search.

use std::cmp::Reverse;
use std::sync::Arc;

use super::{Encoding, Form, Instruction, Isa, Part, Wave};
use crate::bits::{Bits, Pattern, Words};

/// The top bits of the first dword, which narrow it to one encoding or very few.
const TOP_BITS: u32 = 9;

#[derive(Debug)]
pub(crate) struct Dispatch {
    /// For each value of the top bits, the spaces that it may be in, the most specific first.
    by_top_bits: Vec<Vec<usize>>,
    spaces: Vec<Space>,
}

/// The encodings that share an identity, and so share opcodes.
#[derive(Debug)]
pub(crate) struct Space {
    identity: Pattern,
    pub encodings: Vec<Arc<Encoding>>,
    pub first: Opcodes,
    pub second: Option<Opcodes>,
}

/// Forms by the value of one opcode field.
#[derive(Debug)]
pub(crate) struct Opcodes {
    pub bits: Bits,
    /// Sorted by opcode, and within one the most specific first.
    candidates: Vec<Candidate>,
    /// Where each opcode's candidates start.
    starts: Vec<u32>,
}

#[derive(Debug)]
struct Candidate {
    /// What the form's condition demands of the first two dwords: a quick way to pass over most variants.
    mask: u64,
    value: u64,
    opcode: u32,
    instruction: u32,
    form: u32,
    /// The encoding's length.
    dwords: u16,
    /// The bits in `mask`.
    specificity: u16,
}

fn specificity(pattern: &Pattern) -> Reverse<u32> {
    Reverse(pattern.mask.0.iter().map(|word| word.count_ones()).sum())
}

#[inline]
fn leading(words: &Words) -> u64 {
    u64::from(words.0[0]) | u64::from(words.0[1]) << 32
}

impl Dispatch {
    pub fn new(isa: &Isa) -> Self {
        let mut spaces: Vec<Space> = Vec::new();
        for encoding in &isa.encodings {
            match spaces.iter_mut().find(|space| space.holds(encoding)) {
                Some(space) => space.encodings.push(encoding.clone()),
                None => spaces.push(Space::new(encoding)),
            }
        }
        spaces.sort_by_key(|space| specificity(&space.identity));

        for (instruction, it) in (0..).zip(&isa.instructions) {
            for (form, Form { opcode, layout }) in (0..).zip(&it.forms) {
                let Some(space) = spaces.iter_mut().find(|space| space.holds(&layout.encoding)) else { continue };
                let opcodes = match (layout.part, &mut space.second) {
                    (Part::Second, Some(second)) => second,
                    _ => &mut space.first,
                };
                let (mask, value) = (leading(&layout.fixed.mask), leading(&layout.fixed.value));
                let (dwords, specificity) = (layout.encoding.dwords as u16, mask.count_ones() as u16);
                opcodes.candidates.push(Candidate {
                    mask,
                    value,
                    opcode: *opcode,
                    instruction,
                    form,
                    dwords,
                    specificity,
                });
            }
        }
        for space in &mut spaces {
            space.first.index();
            space.second.iter_mut().for_each(Opcodes::index);
        }

        let shift = 32 - TOP_BITS;
        let spaces_under = |top: u32| {
            let agrees = |identity: &Pattern| (top << shift & identity.mask.0[0] ^ identity.value.0[0]) >> shift == 0;
            (0..spaces.len()).filter(|&index| agrees(&spaces[index].identity)).collect()
        };
        Self { by_top_bits: (0..1 << TOP_BITS).map(spaces_under).collect(), spaces }
    }

    /// The form that `words` is and its length in dwords, if it is plainly one valid instruction without a literal.
    #[inline(always)]
    pub fn plain<'a>(&self, isa: &'a Isa, words: &Words) -> Option<(&'a Instruction, &'a Form, usize)> {
        // The candidate's own pattern covers the rest of the identity.
        let agrees = |space: &&Space| words.0[0] & space.identity.mask.0[0] == space.identity.value.0[0];
        let space = self.under(words).find(agrees).filter(|space| space.second.is_none())?;
        let candidate = space.first.candidates(words).next()?;
        let (instruction, form) = candidate.resolve(isa);
        form.layout.shortcut.admits(&form.layout, words).then_some((instruction, form, candidate.dwords as usize))
    }

    /// The spaces that `words` may be in, the most specific first.
    #[inline]
    pub fn spaces(&self, words: &Words) -> impl Iterator<Item = &Space> {
        self.under(words).filter(|space| space.identity.matches(words))
    }

    /// The spaces that the top bits of `words` allow.
    #[inline(always)]
    pub fn under(&self, words: &Words) -> impl Iterator<Item = &Space> + use<'_> {
        self.by_top_bits[(words.0[0] >> (32 - TOP_BITS)) as usize].iter().map(|&index| &self.spaces[index])
    }
}

impl Space {
    fn new(encoding: &Arc<Encoding>) -> Self {
        let opcodes = |bits| Opcodes { bits, candidates: Vec::new(), starts: Vec::new() };
        Self {
            identity: encoding.identity,
            encodings: vec![encoding.clone()],
            first: opcodes(encoding.opcode),
            second: encoding.second_opcode.map(opcodes),
        }
    }

    fn holds(&self, encoding: &Encoding) -> bool {
        self.identity.value.0[0] == encoding.identity.value.0[0] && self.identity == encoding.identity
    }
}

impl Opcodes {
    fn index(&mut self) {
        self.candidates.sort_by_key(|candidate| (candidate.opcode, Reverse(candidate.specificity)));
        for (index, candidate) in (0..).zip(&self.candidates) {
            self.starts.resize(candidate.opcode as usize + 1, index);
        }
        self.starts.push(self.candidates.len() as u32);
    }

    #[inline]
    fn with_opcode(&self, words: &Words) -> &[Candidate] {
        match self.starts.get(self.bits.get(words) as usize..) {
            Some([start, end, ..]) => &self.candidates[*start as usize..*end as usize],
            _ => &[],
        }
    }

    /// The forms with the opcode in `words` whose patterns it has.
    #[inline]
    fn candidates(&self, words: &Words) -> impl Iterator<Item = &Candidate> {
        self.with_opcode(words).iter().filter(|candidate| leading(words) & candidate.mask == candidate.value)
    }

    /// The form that `words` is.
    #[inline]
    pub fn find<'a>(&self, isa: &'a Isa, words: &Words, wave: Wave) -> Option<(&'a Instruction, &'a Form)> {
        self.candidates(words)
            .map(|candidate| candidate.resolve(isa))
            .find(|(_, form)| form.layout.when.holds(words, wave))
    }

    /// The least specific form with the opcode in `words`, whether or not its condition holds.
    pub fn nearest<'a>(&self, isa: &'a Isa, words: &Words) -> Option<(&'a Instruction, &'a Form)> {
        self.with_opcode(words).last().map(|candidate| candidate.resolve(isa))
    }
}

impl Candidate {
    #[inline]
    fn resolve<'a>(&self, isa: &'a Isa) -> (&'a Instruction, &'a Form) {
        let instruction = &isa.instructions[self.instruction as usize];
        (instruction, &instruction.forms[self.form as usize])
    }
}
