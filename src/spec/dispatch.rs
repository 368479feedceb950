//! Tables that lead from an instruction's bits to its form without a search.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::Arc;

use super::{Encoding, Form, Instruction, Isa, LazyLayout, Part, Wave};
use crate::bits::{Bits, Pattern, Words};

/// The top bits of the first dword, which narrow it to one encoding or very few.
pub(super) const TOP_BITS: u32 = 9;
/// How many candidates that match nothing come before the others.
pub(super) const PADDING: usize = 4;

#[derive(Debug)]
pub(crate) struct Dispatch {
    /// For each value of the top bits, its part of `choices`.
    by_top_bits: Vec<Range<usize>>,
    /// Indices of spaces, the most specific first.
    choices: Vec<usize>,
    spaces: Vec<Space>,
    /// Sorted by opcode field and opcode, and within one the most specific first.
    pub(super) candidates: Vec<Candidate>,
}

/// The encodings that share an identity, and so share opcodes.
#[derive(Debug)]
pub(crate) struct Space {
    pub(super) identity: Pattern,
    pub encodings: Vec<Arc<Encoding>>,
    pub first: Opcodes,
    pub second: Option<Opcodes>,
}

/// Forms by the value of one opcode field.
#[derive(Debug)]
pub(crate) struct Opcodes {
    pub bits: Bits,
    /// Where each opcode's candidates start, and where the last one's end.
    starts: Vec<u32>,
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    /// The form's pattern in the first two dwords: a quick way to pass over most variants.
    mask: u64,
    value: u64,
    /// The form's own, to be had without going through the instruction. Padding has none.
    pub layout: Option<Arc<LazyLayout>>,
    instruction: u32,
    form: u32,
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

        // For each space, the forms under its first opcode field and under its second.
        let mut members = vec![[Vec::new(), Vec::new()]; spaces.len()];
        for (instruction, it) in (0..).zip(&isa.instructions) {
            for (form, Form { opcode, layout }) in (0..).zip(&it.forms) {
                let Some(space) = spaces.iter().position(|space| space.holds(&layout.encoding)) else { continue };
                let is_second = layout.part == Part::Second && spaces[space].second.is_some();
                let specificity = Reverse(leading(&layout.fixed.mask).count_ones());
                members[space][usize::from(is_second)].push((*opcode, specificity, instruction, form));
            }
        }
        let mut candidates = vec![Candidate { mask: 0, value: 1, layout: None, instruction: 0, form: 0 }; PADDING];
        candidates.reserve_exact(members.iter().flatten().map(Vec::len).sum());
        for (space, members) in spaces.iter_mut().zip(members) {
            for (opcodes, mut members) in [&mut space.first].into_iter().chain(&mut space.second).zip(members) {
                members.sort();
                for (opcode, _, instruction, form) in members {
                    opcodes.starts.resize(opcode as usize + 1, candidates.len() as u32);
                    candidates.push(Candidate::new(isa, instruction, form));
                }
                opcodes.starts.push(candidates.len() as u32);
            }
        }

        let (shift, mut choices) = (32 - TOP_BITS, Vec::new());
        let spaces_under = |top: u32| {
            let agrees = |identity: &Pattern| (top << shift & identity.mask.0[0] ^ identity.value.0[0]) >> shift == 0;
            let start = choices.len();
            choices.extend((0..spaces.len()).filter(|&index| agrees(&spaces[index].identity)));
            start..choices.len()
        };
        Self { by_top_bits: (0..1 << TOP_BITS).map(spaces_under).collect(), choices, spaces, candidates }
    }

    /// The spaces that `words` may be in, the most specific first.
    #[inline]
    pub fn spaces(&self, words: &Words) -> impl Iterator<Item = &Space> {
        self.under(words).filter(|space| space.identity.matches(words))
    }

    /// The spaces that the top bits of `words` allow.
    #[inline]
    pub fn under(&self, words: &Words) -> impl Iterator<Item = &Space> + use<'_> {
        let choices = self.by_top_bits[(words.0[0] >> (32 - TOP_BITS)) as usize].clone();
        self.choices[choices].iter().map(|&index| &self.spaces[index])
    }
}

impl Space {
    fn new(encoding: &Arc<Encoding>) -> Self {
        let opcodes = |bits| Opcodes { bits, starts: Vec::new() };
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
    /// Which of the dispatch's candidates have the opcode in `words`.
    #[inline]
    pub(super) fn candidates(&self, words: &Words) -> Range<usize> {
        match self.starts.get(self.bits.get(words) as usize..) {
            Some([start, end, ..]) => *start as usize..*end as usize,
            _ => 0..0,
        }
    }

    /// The form that `words` is.
    #[inline]
    pub fn find<'a>(&self, isa: &'a Isa, words: &Words, wave: Wave) -> Option<(&'a Instruction, &'a Form)> {
        let candidates = isa.dispatch().candidates[self.candidates(words)].iter().filter(|it| it.matches(words));
        candidates.map(|candidate| candidate.resolve(isa)).find(|(_, form)| form.layout.when.holds(words, wave))
    }

    /// The least specific form with the opcode in `words`, whether or not its condition holds.
    pub fn nearest<'a>(&self, isa: &'a Isa, words: &Words) -> Option<(&'a Instruction, &'a Form)> {
        isa.dispatch().candidates[self.candidates(words)].last().map(|candidate| candidate.resolve(isa))
    }
}

impl Candidate {
    fn new(isa: &Isa, instruction: u32, form: u32) -> Self {
        let own = &isa.instructions[instruction as usize].forms[form as usize];
        let Pattern { mask, value } = own.pattern();
        Self { mask: leading(&mask), value: leading(&value), layout: Some(own.layout.clone()), instruction, form }
    }

    #[inline(always)]
    pub fn matches(&self, words: &Words) -> bool {
        leading(words) & self.mask == self.value
    }

    #[inline(always)]
    pub fn resolve<'a>(&self, isa: &'a Isa) -> (&'a Instruction, &'a Form) {
        let instruction = &isa.instructions[self.instruction as usize];
        (instruction, &instruction.forms[self.form as usize])
    }
}
